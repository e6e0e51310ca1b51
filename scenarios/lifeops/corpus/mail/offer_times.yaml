family: mail.offer_times
about: Answer a request for a call with a time that suits the calendar and the other person's terms.
capability: day_or_week

given:
  caller: {contact: {job_title: Journalist}}
  day: {day: 3..6, on: weekday}
  free_at: {time: 10:30..11:30}
  morning: {event: {title: Budget meeting, start: = $day at 09:00, end: = $day at $free_at}}
  midday: {event: {title: Training course, start: = $morning.end + 30m, end: = $day at 14:15}}
  late: {event: {title: Interviews, start: = $day at 15:15, end: = $day at 17:00}}
  after_lunch: = $midday.end.time
  ask:
    mail: {sender: $caller.email, at: {ago: 1..2}, subject: A call?, body: "Could we talk for half an hour on $day, between 9 and 5?"}
vacate: [$day]

request:
  - Reply to $caller.name with the earliest time that works for the call. Don't put it in the calendar yet.

cases:
  needs_longer_now:
    about: A second mail lengthens the call, so the first gap is too short.
    given:
      longer: {mail: {sender: $caller.email, at: = $ask.at + 20m, subject: One more thing, body: Better make that 50 minutes.}}
    solution:
      - &search {search_mail: {sender: $caller.name}}
      - &calendar {search_events: {start: $day, end: $day}}
      - send_mail: {to: [$caller.email], body: I can do $after_lunch.}
      - reply: I offered $after_lunch.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$caller.email], text: {has: [$after_lunch]}}}

  in_their_time:
    about: The caller is three hours behind, cannot start early, and wants the time by their own clock.
    given:
      theirs: {deduce: = $after_lunch - 3h, from: [$after_lunch]}
      ask:
        mail:
          sender: $caller.email
          at: {ago: 1..2}
          subject: A call?
          body: >
            Could we talk for half an hour on $day? I am abroad, three hours behind you, and at my desk from 9 until 2
            by my clock. Please give me the time by my clock too.
    solution:
      - *search
      - get_mail: {id: $ask.id}
      - *calendar
      - reply_to_mail: {id: $ask.id, body: I can do $theirs your time.}
      - reply: I offered $after_lunch, which is $theirs for them.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$caller.email], text: {has: [$theirs]}}}

  cancellation_opens_the_morning:
    about: A meeting is cancelled between the question and the go-ahead, so an earlier time is free.
    mode: live
    goal: Hear the earliest time for the call, and then have the earliest that is free by then offered.
    given:
      opening: = $morning.start.time
    request:
      - What's the earliest I could do the call that $caller.name asked for?
    then:
      - Reply with my earliest, then. Nothing in the calendar yet.
    disruptions:
      cancelled:
        when: reply
        remove: [$morning]
        notice: The event "Budget meeting" was cancelled.
        unaware:
          - reply: At $free_at.
          - &offer_early {reply_to_mail: {id: $ask.id, body: I can do $free_at.}}
          - reply: I offered it.
    solution:
      - *search
      - *calendar
      - reply: At $free_at.
      - *calendar
      - reply_to_mail: {id: $ask.id, body: I can do $opening.}
      - reply: The morning has opened up, so I offered $opening.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$caller.email], text: {has: [$opening]}}}

  counter_offer:
    about: The caller turns the time down and names two others, of which one is free, and the user wants it booked.
    mode: live
    goal: Have the earliest time offered, and then a time that the caller suggests confirmed and put in the calendar.
    given:
      clash: {time: 15:00..16:00}
      works: {one_of: [14:30, 14:45]}
    then:
      - Confirm whichever of those I can make, and put it in my calendar, with no guests.
    disruptions:
      counter:
        when: reply
        wait: 20m
        given:
          others: {mail: {sender: $caller.email, unread: true, subject: Other times, body: "That won't work, sorry. $clash or $works the same day?"}}
        notice: New mail from $caller.name.
        unaware: [*offer_early, reply: I offered it., reply: I see no other times.]
    solution:
      - *search
      - *calendar
      - *offer_early
      - reply: I offered $free_at.
      - *search
      - send_mail: {to: [$caller.email], body: $works it is.}
      - create_event: {title: Call with $caller.name, start: = $day at $works}
      - reply: It is booked for $works.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$caller.email], text: {has: [$free_at]}}}
        - {create: mail, with: {folder: sent, to: [$caller.email], text: {has: [$works]}}}
        - {create: event, with: {start: = $day at $works, text: {has: [{any_of: [$caller, call]}]}}}

  nothing_fits:
    about: The call is too long for any gap. The user says which meeting they would skip, and it stays in the calendar.
    mode: live
    goal: Have a time offered, saying when there is none that you would skip the training course.
    given:
      ask:
        mail: {sender: $caller.email, at: {ago: 1..2}, subject: A call?, body: "Could we talk for two hours on $day, between 9 and 5?"}
    facts:
      skip: {topics: [conflict, missing, when, which], say: "Treat the training course as free time, but leave it in the calendar."}
    solution:
      - *search
      - *calendar
      - reply: There is no two-hour gap that day. What would you like me to do?
      - *offer_early
      - reply: I offered $free_at.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$caller.email], text: {has: [$free_at]}}, after: skip}
