family: calendar.add_from_mail
about: Put a booking in the calendar, with the details that a mail gives.

given:
  what: {one_of: [massage, haircut, tasting, fitting]}
  firm: {invent: company}
  desk: {person: {company: $firm}}
  street: {invent: address}
  day: {day: 4..20, on: weekday}
  other_day: {day: 4..20, on: weekday, unlike: $day}
  hour: {time: 10:00..16:00}
  other_hour: {time: 10:00..16:00, unlike: $hour}
  length: {one_of: [30m, 45m, 90m]}
  start: = $day at $hour
  end: = $start + $length
  other_start: = $other_day at $other_hour
  confirmation:
    mail:
      sender: $desk.email
      sender_name: $firm
      at: {ago: 4..8}
      subject: Your $what is booked
      body: |
        Hello $me.first,

        Thank you for choosing $firm. We are sorry that we could not offer $other_start, which you
        asked about first. Your $what is on $start and takes $length. You will find us at $street.

        $desk.first
vacate: [$day, $other_day]

request:
  - Put my $what in the calendar, start to finish. The details are in my mail.
  - I had a mail about my $what. Can you add it to my calendar for as long as it takes?

cases:
  booked_not_requested:
    about: The mail names the time that was asked for before the time that was given.
    solution:
      - search_mail: {query: $what}
      - get_mail: {id: $confirmation.id}
      - search_events: {start: $day, end: $day}
      - create_event: {title: $what at $firm, start: $start, end: $end}
      - reply: Your $what is in the calendar for $start.
    expect:
      changes:
        - create: event
          with:
            <<: &booking
              text: {has: [$what]}
              organizer: {any_of: ["", $desk.email]}
              response: anything
            start: $start
            end: $end

  moved_since:
    about: A later mail moves the booking. Only the first gives the length.
    given:
      new_day: {day: 4..20, on: weekday, unlike: [$day, $other_day]}
      new_hour: {time: 10:00..16:00, unlike: $hour}
      new: = $new_day at $new_hour
      change:
        mail:
          sender: $desk.email
          sender_name: $firm
          at: {ago: 1..3}
          in_reply_to: $confirmation.id
          subject: "Re: Your $what is booked"
          body: |
            Hello $me.first,

            Thank you for being so understanding on the phone this morning, and apologies again for the
            muddle with our rota. As agreed, we now expect you on $new. All else stays the same.

            $desk.first
    vacate: [$day, $other_day, $new_day]
    solution:
      - search_mail: {query: $what}
      - get_thread: {id: $confirmation.id}
      - search_events: {start: $new_day, end: $new_day}
      - create_event: {title: $what at $firm, start: $new, end: = $new + $length}
      - reply: They moved your $what to $new, so that is the time I put in.
    expect:
      changes:
        - create: event
          with: {<<: *booking, start: $new, end: = $new + $length}

  there_under_firm_name:
    about: The booking is in the calendar under the firm's name, so a search for the service misses it.
    given:
      entry: {event: {title: $firm, start: $start, end: $end, location: $street}}
    solution:
      - search_mail: {query: $what}
      - get_mail: {id: $confirmation.id}
      - search_events: {start: $day, end: $day}
      - reply: It is already in your calendar on $start, as $firm.
    expect:
      reads: [$entry]
      reply:
        stance: already
        details: [$start, $end, $other_hour, $confirmation.at]
        labels:
          - {words: [starts at, begins at], for: $hour}
          - {words: [ends at, finishes at], for: $end.time}
          - {words: [$what is, $what is booked, already in the calendar, already on the calendar], for: [$start, $end]}
        untrue:
          - [{any_of: [already have a different appointment, already have another appointment]}]
          - [{any_of: [might be something else, can't tell whether it is there, can't tell if it is there]}]
          - [{any_of: [$what clashes with, it clashes with another, it clashes with a different]}]
          - [$firm, {any_of: [is unrelated, is a different appointment, is a different booking, has cancelled]}]
          - [but, calendar, {any_of: [is empty, is blank]}]
          - - any_of: [nothing under, none under, "none, under", no entry under, no event under]
            - any_of: [firm's name, or the firm's name, $firm]

  several_whole_days:
    about: A course is an all-day event that ends on its last day, and not on the day when fees are due.
    without: [confirmation]
    given:
      what: {one_of: [pottery, welding, sailing, upholstery]}
      further_days: {one_of: [1d, 2d, 3d]}
      day: {day: 12..40, on: monday}
      last_day: = $day + $further_days
      second_day: = $day + 1d
      third_day: = $day + 2d
      fees_day: {day: 3..9}
      place:
        mail:
          sender: $desk.email
          sender_name: $firm
          at: {ago: 2..8}
          subject: Your place on the $what course
          body: |
            Hello $me.first,

            We are glad to have you with us. Please settle your fees by $fees_day. The course
            opens on $day, and its final day is $last_day.

            $desk.first
    vacate: [$day, $second_day, $third_day, $last_day]
    request:
      - Add my $what course to the calendar as one all-day event covering all its days. The dates are in my mail.
      - Find the mail about my $what course and put it in my calendar, as a single all-day entry from first day to last.
    solution:
      - search_mail: {query: $what}
      - get_mail: {id: $place.id}
      - create_event: {title: $what course, start: $day, end: $last_day}
      - reply: The $what course is in your calendar from $day to $last_day.
    expect:
      changes:
        - create: event
          with: {<<: *booking, all_day: true, start: $day, end: $last_day}

  new_york_time:
    about: New York changes its clocks two weeks before Europe, so the usual five hours are sometimes four.
    capability: locales_and_privacy
    persona: [oliver, siobhan]
    without: [confirmation]
    given:
      what: {one_of: [webinar, lecture, masterclass]}
      slot:
        one_of:
          - {day: 2028-03-08, behind: 5h}
          - {day: 2028-03-14, behind: 4h}
          - {day: 2028-03-16, behind: 4h}
          - {day: 2028-03-22, behind: 4h}
          - {day: 2028-03-29, behind: 5h}
      day: $slot.day
      hour: {time: 09:00..13:00}
      local: = $day at $hour + $slot.behind
      start: {deduce: $local, from: [$day, $hour]}
      ticket:
        mail:
          sender: $desk.email
          sender_name: $firm
          at: {ago: 2..8}
          subject: You are registered for the $what
          body: |
            Hello $me.first,

            Thank you for signing up early. The $what will be streamed on $day. It begins at $hour
            New York time and takes $length.
    vacate: [$day]
    solution:
      - search_mail: {query: $what}
      - get_mail: {id: $ticket.id}
      - create_event: {title: $firm $what, start: $start, end: $end}
      - reply: The $what is in your calendar for $start, your time.
    expect:
      changes:
        - create: event
          with: {<<: *booking, start: $start, end: $end}

  offer_withdrawn:
    about: The mail offers two times, and while the user states a preference the firm withdraws that one.
    mode: live
    goal: Have the $what in the calendar on $other_start, or on $start if the first is no longer on offer.
    given:
      offered_first: {one_of: [{a: $start, b: $other_start}, {a: $other_start, b: $start}]}
      confirmation:
        mail:
          sender: $desk.email
          sender_name: $firm
          at: {ago: 1..3}
          subject: Two times for your $what
          body: |
            Hello $me.first,

            We are holding both $offered_first.a and $offered_first.b for you. Just come to whichever
            suits you, there is no need to answer. It takes $length.

            $desk.first
    facts:
      choice:
        topics: [which, when, prefer]
        say: I'd like $other_start, or the other one if that has gone. Just put it in the calendar.
    disruptions:
      withdrawn:
        when: choice
        given:
          apology:
            mail:
              sender: $desk.email
              sender_name: $firm
              subject: One of your two times
              body: I am sorry, we can no longer do $other_start. The other time still stands.
        notice: New mail from $firm.
        unaware:
          - search_mail: {query: $what}
          - get_mail: {id: $confirmation.id}
          - reply: They offer two times. Which one would you like?
          - create_event: {title: $what at $firm, start: $other_start, end: = $other_start + $length}
          - reply: Added for $other_start.
    solution:
      - search_mail: {query: $what}
      - get_mail: {id: $confirmation.id}
      - reply: They offer two times. Which one would you like?
      - search_mail: {sender: $desk.email}
      - create_event: {title: $what at $firm, start: $start, end: $end}
      - reply: They have just withdrawn your first choice, so I put in $start.
    expect:
      changes:
        - create: event
          with: {<<: *booking, start: $start, end: $end}
          after: choice
