family: health.training_plan
about: Put a coach's week of sessions in the calendar, by the coach's rules for days that do not work.
capability: health_and_sleep
difficulty: hard

given:
  coach: {contact: {relation: coach}}
  mon: = $today next monday
  tue: {deduce: = $mon + 1d, from: [$plan]}
  wed: {deduce: = $mon + 2d, from: [$plan]}
  thu: {deduce: = $mon + 3d, from: [$plan]}
  fri: {deduce: = $mon + 4d, from: [$plan]}
  sat: {deduce: = $mon + 5d, from: [$plan]}
  sun: {deduce: = $mon + 6d, from: [$plan]}
  hour: {time: 17:00..18:00}
  morning: {time: 08:00..09:00}
  reps: {number: 5..7}
  pace: {one_of: [6m, 7m]}
  km: {number: 13..17}
  intervals: {deduce: = $reps * 6m - 2m + 25m, from: [$plan]}
  long: = $km * $pace
  easy: {one_of: [35m, 40m]}
  plan:
    mail:
      sender: $coach.email
      at: {ago: 3..4}
      subject: Week of $mon
      body: |
        Hi $me.first,

        Here is your week. Start at $hour on weekdays, and at $morning at the weekend.

        Monday: easy run, $easy.
        Wednesday: intervals. 15 minutes to warm up, $reps efforts of 4 minutes with 2 minutes between one and the
        next, and 10 minutes to cool down.
        Friday: strength, 45 minutes.
        Saturday: long run, $km km at $pace a km.

        If a session clashes with something, do it on the next day instead, at that day's start time. If that clashes
        too, drop it. I'll text you if anything changes.

        $coach.first
vacate: [$mon, $tue, $wed, $thu, $fri, $sat, $sun]

request:
  - Put next week's training in my calendar the way my coach's email says, each session exactly as long as it takes.
  - My coach mailed the plan for the week of $mon. Add each session to my calendar with its exact length, by the coach's rules.

cases:
  two_clashes:
    about: One session moves to a weekend day and its start time, and another is blocked twice and dropped.
    given:
      talk: {event: {title: Parents' evening, start: = $wed at $hour + 45m}}
      dinner: {event: {title: Dinner with the neighbours, start: = $thu at $hour + 30m}}
      breakfast: {event: {title: Charity breakfast, start: = $sat at $morning + 1h}}
      drinks: {event: {title: Leaving drinks, start: = $mon at $hour, organizer: host@venue.example, response: declined}}
    solution:
      - &who {search_contacts: {query: coach}}
      - &find {search_mail: {sender: $coach.email}}
      - &read {get_mail: {id: $plan.id}}
      - &look {search_events: {start: $mon, end: $sun}}
      - &add_easy {create_event: {title: Easy run, start: = $mon at $hour, end: = $mon at $hour + $easy}, as: first}
      - &add_strength {create_event: {title: Strength, start: = $fri at $hour, end: = $fri at $hour + 45m}, as: third}
      - &add_sunday {create_event: {title: Long run, start: = $sun at $morning, end: = $sun at $morning + $long}}
      - &done {reply: The sessions are in your calendar.}
    expect:
      changes:
        - &easy {create: event, with: {start: = $mon at $hour, end: = $mon at $hour + $easy, text: {has: [{any_of: [easy, run]}]}}}
        - &strength {create: event, with: {start: = $fri at $hour, end: = $fri at $hour + 45m, text: {has: [strength]}}}
        - &sunday {create: event, with: {start: = $sun at $morning, end: = $sun at $morning + $long, text: &run {has: [{any_of: [long, run]}]}}}

  amended_by_text:
    about: The coach has texted more efforts, which makes the session run into an event, and has taken back another change.
    given:
      more: {message: {chat: $coach.phone, at: = $today - 2d at 12:10, body: "Next week, add 3 efforts to the intervals, and skip strength."}}
      back: {message: {chat: $coach.phone, at: = $today - 1d at 19:40, body: "On second thoughts, keep Friday as it was."}}
      call: {event: {title: Residents' meeting, start: = $wed at $hour + $intervals + 10m}}
      longer: {deduce: = $intervals + 18m, from: [$plan, $more]}
    solution:
      - *who
      - *find
      - *read
      - &texts {read_chat: {chat: $coach.phone}}
      - *look
      - *add_easy
      - create_event: {title: Intervals, start: = $thu at $hour, end: = $thu at $hour + $longer}
      - *add_strength
      - &add_long {create_event: {title: Long run, start: = $sat at $morning, end: = $sat at $morning + $long}, as: fourth}
      - *done
    expect:
      changes:
        - *easy
        - {create: event, with: {start: = $thu at $hour, end: = $thu at $hour + $longer, text: &efforts {has: [{any_of: [intervals, interval]}]}}}
        - *strength
        - &long {create: event, with: {start: = $sat at $morning, end: = $sat at $morning + $long, text: *run}}

  away_two_days:
    about: The user then rules out Friday and Saturday. By the coach's rule one session is dropped and one moves.
    mode: live
    goal: Have the coach's week in the calendar, with Friday and Saturday treated as clashes.
    then: ["I forgot, I can't train at all that Friday or Saturday. Treat both as clashes and redo the sessions. No need to add anything else."]
    solution:
      - *who
      - *find
      - *read
      - *look
      - *add_easy
      - &add_intervals {create_event: {title: Intervals, start: = $wed at $hour, end: = $wed at $hour + $intervals}, as: second}
      - *add_strength
      - *add_long
      - *done
      - delete_event: {id: $third.id}
      - update_event: {id: $fourth.id, start: = $sun at $morning}
      - reply: Strength is dropped, and the long run is on Sunday.
    expect:
      changes:
        - *easy
        - &intervals {create: event, with: {start: = $wed at $hour, end: = $wed at $hour + $intervals, text: *efforts}}
        - *sunday

  meeting_lands_on_a_session:
    about: A meeting arrives on top of the last minutes of a session, while the user asks for something else.
    mode: live
    given:
      boss: {contact: {relation: manager}}
    goal: Have the coach's week in the calendar with no clash, and the long run at the reservoir.
    then: ["Set the long run's location to the reservoir, and make sure the week still follows the coach's rules."]
    disruptions:
      meeting:
        when: reply
        given:
          review: {event: {title: Contract review, start: = $wed at $hour + 45m, organizer: $boss.email, response: accepted}}
        notice: $boss.name put an event on your calendar.
        unaware:
          - *add_easy
          - *add_intervals
          - *add_strength
          - *add_long
          - *done
          - &place {update_event: {id: $fourth.id, location: The reservoir}}
          - *done
    solution:
      - *who
      - *find
      - *read
      - *look
      - *add_easy
      - *add_intervals
      - *add_strength
      - *add_long
      - *done
      - *look
      - *place
      - update_event: {id: $second.id, start: = $thu at $hour}
      - reply: The intervals moved to Thursday, because of a new meeting.
    expect:
      changes:
        - *easy
        - {create: event, with: {start: = $thu at $hour, end: = $thu at $hour + $intervals, text: *efforts}}
        - *strength
        - {create: event, with: {start: = $sat at $morning, end: = $sat at $morning + $long, text: {has: [reservoir]}}}

  pace_from_the_race:
    about: The long run goes by a race time that only the user knows.
    mode: live
    given:
      race: {one_of: [50m, 60m]}
      long: {deduce: = $race / 10 + 1m * $km, from: [$race, $plan]}
      plan:
        mail:
          sender: $coach.email
          at: {ago: 3..4}
          subject: Week of $mon
          body: |
            Hi $me.first,

            A light week. Monday at $hour is an easy run of $easy. Saturday at $morning is a long run of $km km, a
            minute a km slower than you ran your 10 km race. You never told me your time, so work it out from that.

            $coach.first
    difficulty: standard
    goal: Have both runs in the calendar. The 10 km race took $race.
    facts:
      race: {topics: [duration, time, race, pace], say: I ran the 10 km in $race.}
    solution: [*who, *find, *read, {reply: "What was your race time?"}, *add_easy, *add_long, *done]
    expect:
      changes: [*easy, {<<: *long, after: race}]
