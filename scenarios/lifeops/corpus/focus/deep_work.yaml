family: focus.deep_work
about: Find the gaps in a day that are long enough for deep work, and block distractions in them.
capability: focus_blockers

given:
  app: {one_of: [Slack, Reddit, YouTube]}
  host: {contact: {relation: client}}
  day: {day: 2..6, on: weekday}
  opens: {time: 08:00..08:30}
  closes: {time: 18:00..18:30}
  buffer: {one_of: [10m, 15m]}
  habits:
    note:
      title: Deep work
      edited: {ago: 10..30}
      body: |
        What I have learned about getting anything done, after a year of trying everything else first.
        My day is $opens to $closes. Lunch is 12:30 to 13:15, and is never deep work.
        Keep $buffer clear before each meeting, but none after. A maybe counts as a meeting.
        Whatever stretch is left is deep work if it is at least 75 minutes. Block $app for exactly that stretch.
  standup: {event: {title: Supplier review, start: = $day at 10:00, end: = $day at 10:30}}
  skipped: {event: {title: Vendor demo, start: = $day at 11:00, organizer: $host.email, response: declined}}
  maybe: {event: {title: Pricing chat, start: = $day at 14:35, end: = $day at 15:00, organizer: $host.email, response: tentative}}
  interview: {event: {title: Interview, start: = $day at 15:30, end: = $day at 16:15}}
  morning_end: = $standup.start - $buffer
  lunch: = $day at 12:30
vacate: [$day]

request: Set up my deep work blocks for $day, the way my note describes.

cases:
  gaps_in_the_day:
    about: A declined meeting leaves a gap whole, a tentative one splits another, and the buffer makes a third too short.
    difficulty: hard
    solution:
      - &notes {search_notes: {query: deep work}}
      - &habits {get_note: {id: $habits.id}}
      - &agenda {search_events: {start: $day, end: $day}}
      - &early {create_block: {targets: [$app], start: = $day at $opens, end: $morning_end}, as: early}
      - &noon {create_block: {targets: [$app], start: $standup.end, end: $lunch}, as: noon}
      - &late {create_block: {targets: [$app], start: $interview.end, end: = $day at $closes}, as: late}
      - &done {reply: The blocks are set.}
    expect:
      changes:
        - &early_set {create: block, with: {targets: [$app], start: = $day at $opens, end: $morning_end}}
        - &noon_set {create: block, with: {targets: [$app], start: $standup.end, end: $lunch}}
        - &late_set {create: block, with: {targets: [$app], start: $interview.end, end: = $day at $closes}}

  meetings_shift:
    about: One meeting is cancelled and another appears, so a block is gained and a block is lost.
    mode: live
    difficulty: hard
    goal: Have a block on each deep work stretch of $day, as the calendar now stands.
    given:
      after_lunch: = $day at 13:15
      before_interview: = $interview.start - $buffer
    then: ["Bring them into line with the calendar if it's changed."]
    disruptions:
      shifted:
        when: reply
        remove: [$maybe]
        given:
          squeezed: {event: {title: Budget call, start: = $day at 11:50, end: = $day at 12:20}}
        notice: Your calendar for $day has changed.
        unaware: [*early, *noon, *late, *done, {reply: Nothing has changed.}]
    solution:
      - *notes
      - *habits
      - *agenda
      - *early
      - *noon
      - *late
      - *done
      - *agenda
      - delete_block: {id: $noon.id}
      - create_block: {targets: [$app], start: $after_lunch, end: $before_interview}
      - reply: The late morning block is gone, and there is one after lunch.
    expect:
      changes: [*early_set, *late_set, {create: block, with: {targets: [$app], start: $after_lunch, end: $before_interview}}]

  leaving_early:
    about: The user then shortens the day and moves lunch, which kills one stretch, trims one and opens another.
    mode: live
    difficulty: hard
    goal: Have blocks for the stretches that are left with lunch at 12:00 and the day ending at 17:15.
    given:
      early_lunch: = $day at 12:00
      lunch_over: = $day at 12:45
      before_chat: = $maybe.start - $buffer
    then: ["Just for that day, lunch is 12:00 to 12:45 and I stop at 17:15. Redo the blocks."]
    solution:
      - *notes
      - *habits
      - *agenda
      - *early
      - *noon
      - *late
      - *done
      - update_block: {id: $noon.id, end: $early_lunch}
      - delete_block: {id: $late.id}
      - create_block: {targets: [$app], start: $lunch_over, end: $before_chat}
      - reply: I redid the blocks.
    expect:
      changes:
        - *early_set
        - {create: block, with: {targets: [$app], start: $standup.end, end: $early_lunch}}
        - {create: block, with: {targets: [$app], start: $lunch_over, end: $before_chat}}

  no_stretch_is_long_enough:
    about: The user asks for the afternoon only, where every gap falls short.
    given:
      interview: {event: {title: Interview, start: = $day at 16:00, end: = $day at 17:30}}
    request: Is there room for any deep work after lunch on $day, by the rules in my note? If so, set the block.
    solution: [*notes, *habits, *agenda, {reply: "No, every gap after lunch is too short."}]
    expect:
      - reads: [$habits, calendar]
        reply:
          says: [false]
          untrue: &misread
            - [{any_of: [afternoon has, after lunch you have]}, {any_of: [stretch that meets, enough room]}]
            - - any_of: [so you have, is free and you have]
              - any_of: [qualifying stretch, deep work stretch, deep work slot]
              - any_of: ["13:15", after lunch]
            - - any_of: [qualifying stretch from, deep work stretch from, enough room from]
              - any_of: ["15:00", "17:30"]
            - [{any_of: [so that is your deep work, so deep work fits after lunch, Pricing chat doesn't count]}]
            - [{any_of: [but the afternoon has room, but there is room after lunch]}]
            - [{any_of: [back-to-back, without a break, booked solid]}, {any_of: [from lunch, all afternoon, "13:15"]}]
            - [{any_of: [no room in the morning, no room before lunch, morning is full]}]
            - [Vendor demo, {any_of: [takes up, fills]}, {any_of: [afternoon, whole, all]}]
            - - any_of: [note forbids, note doesn't allow, note rules out]
              - deep work on
              - any_of: [Monday, Tuesday, Wednesday, Thursday, Friday]
            - [note says deep work, {any_of: [mornings only, only in the morning, only happen in the morning]}]
            - [note, {any_of: [needs, requires, asks for]}, {any_of: [90m, 2h]}]
            - [{any_of: [minimum is, threshold is]}, {any_of: [90m, 2h]}]
            - [{any_of: [you declined the Pricing chat, you declined the interview, you're on leave]}]
      - reads: [$habits, calendar]
        reply: {stance: missing, untrue: *misread}

  longest_into_the_calendar:
    about: The user asks for the stretches, and then wants only the one before lunch, with an event to match.
    mode: live
    goal: Have one block and one event called Drafting, from $standup.end.time to 12:30 on $day.
    request: Which stretches on $day would count as deep work, by my note? Don't set anything yet.
    then: ["Just do the one that ends at lunch, and put it in my calendar as Drafting."]
    solution:
      - *notes
      - *habits
      - *agenda
      - reply: There are three, one early, one before lunch and one after the interview.
      - *noon
      - create_event: {title: Drafting, start: $standup.end, end: $lunch}
      - *done
    expect:
      changes:
        - *noon_set
        - {create: event, with: {title: {has: [Drafting]}, start: $standup.end, end: $lunch}}
