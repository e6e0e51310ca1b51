family: focus.taper_off
about: Set up a plan that shuts an app a little earlier each week.
capability: focus_blockers

given:
  app: {one_of: [Instagram, TikTok, Reddit, YouTube]}
  coach: {contact: {relation: coach}}
  monday_1: {day: 8..14, on: monday}
  monday_2: {deduce: = $monday_1 + 7d, from: [$monday_1]}
  monday_3: {deduce: = $monday_1 + 14d, from: [$monday_1]}
  monday_4: {deduce: = $monday_1 + 21d, from: [$monday_1]}
  thursday_0: {deduce: = $monday_1 - 4d, from: [$monday_1]}
  thursday_1: {deduce: = $monday_1 + 3d, from: [$monday_1]}
  thursday_2: {deduce: = $monday_1 + 10d, from: [$monday_1]}
  thursday_3: {deduce: = $monday_1 + 17d, from: [$monday_1]}
  opens_1: {time: 20:30..21:30}
  step: {one_of: [25m, 35m, 40m]}
  opens_2: = $opens_1 - $step
  opens_3: = $opens_2 - $step
  closes: {time: 23:00..23:30}
  days: {deduce: [monday, tuesday, wednesday, thursday], from: [$monday_1]}
  plan:
    mail:
      sender: $coach.email
      at: {ago: 4..6}
      subject: Your plan for cutting down
      body: |
        It was good to talk. Going cold turkey has not worked for you, so here is something gentler to try.
        Block $app on Monday to Thursday evenings until $closes. Week 1 begins on $monday_1, with the block from $opens_1.
        In each of the next two weeks, start $step earlier than the week before. After week 3, stop, and we will talk.

request: Set up the plan for cutting down that $coach.name emailed me, as one repeating block for each week of it.

cases:
  second_thoughts:
    about: A mail on another subject doubles the first step and drops the second.
    difficulty: hard
    given:
      rethink:
        mail:
          sender: $coach.email
          at: {ago: 1..2}
          subject: Our next appointment
          body: |
            I will send you some dates for next month once I have my new diary, as the practice is moving across the road.
            On reflection, make the step into week 2 twice as big, and then go back one ordinary step for week 3.
    solution:
      - &mails {search_mail: {query: $coach.name}}
      - &plan {get_mail: {id: $plan.id}}
      - get_mail: {id: $rethink.id}
      - &week_1
        create_block: &one {targets: [$app], weekdays: $days, from_time: $opens_1, to_time: $closes, start: $monday_1, end: $thursday_1}
      - create_block: &two {<<: *one, from_time: $opens_3, start: $monday_2, end: $thursday_2}
      - create_block: &three {<<: *one, from_time: $opens_2, start: $monday_3, end: $thursday_3}
      - &done {reply: The plan is set up.}
    expect:
      changes:
        - &first
          create: block
          with: &in_week_1
            targets: [$app]
            weekdays: $days
            from_time: $opens_1
            to_time: $closes
            start: {between: [= $thursday_0 at $closes, = $monday_1 at $opens_1]}
            end: {between: [= $thursday_1 at $closes, = $monday_2 at $opens_1]}
        - create: block
          with: &in_week_2
            <<: *in_week_1
            from_time: $opens_3
            start: {between: [= $thursday_1 at $closes, = $monday_2 at $opens_3]}
            end: {between: [= $thursday_2 at $closes, = $monday_3 at $opens_3]}
        - create: block
          with: &in_week_3
            <<: *in_week_1
            from_time: $opens_2
            start: {between: [= $thursday_2 at $closes, = $monday_3 at $opens_3]}
            end: {between: [= $thursday_3 at $closes, = $monday_4 at $opens_3]}

  a_week_later:
    about: The user puts the whole plan back a week and cuts its last week.
    mode: live
    difficulty: hard
    goal: Have the first two stages of the plan in the weeks of $monday_2 and $monday_3, and no other.
    then: ["That first week is hopeless for me. Start the whole plan a week later, and drop whatever would then run past the original end."]
    solution:
      - *mails
      - *plan
      - {<<: *week_1, as: first}
      - &week_2 {create_block: {<<: *two, from_time: $opens_2}, as: second}
      - &week_3 {create_block: {<<: *three, from_time: $opens_3}, as: third}
      - *done
      - delete_block: {id: $first.id}
      - update_block: {id: $second.id, from_time: $opens_1}
      - update_block: {id: $third.id, from_time: $opens_2}
      - reply: It now begins on $monday_2 and runs for two weeks.
    expect:
      changes:
        - {create: block, with: {<<: *in_week_2, from_time: $opens_1}}
        - {create: block, with: *in_week_3}

  an_evening_off:
    about: The user then frees the evening of an event, which only the calendar dates.
    mode: live
    difficulty: hard
    goal: Have the three weeks of the plan, with $free skipped.
    given:
      free: {one_of: [= $monday_2 + 1d, = $monday_2 + 2d]}
      launch: {event: {title: Gallery launch, start: = $free at 20:00}}
      rehearsal: {event: {title: Planning call for the gallery launch, start: = $monday_1 + 2d at 20:00}}
    then: ["I'm posting from the gallery launch, so skip that one evening."]
    solution:
      - *mails
      - *plan
      - *week_1
      - *week_2
      - *week_3
      - *done
      - search_events: {query: gallery launch}
      - update_block: {id: $second.id, skipped: [$launch.start.date]}
      - reply: That evening is free.
    expect:
      changes:
        - *first
        - {create: block, with: {<<: *in_week_2, from_time: $opens_2, skipped: [$launch.start.date]}}
        - &third {create: block, with: {<<: *in_week_3, from_time: $opens_3}}

  step_left_open:
    about: The plan leaves the size of the step to the user.
    mode: live
    goal: Have the three weeks of the plan, with a step of $step.
    given:
      plan:
        mail:
          sender: $coach.email
          at: {ago: 4..6}
          subject: Your plan for cutting down
          body: |
            Block $app on Monday to Thursday evenings until $closes. Week 1 begins on $monday_1, with the block from $opens_1.
            In each of the next two weeks start earlier again, by the step that you chose when we met. After week 3, stop.
    facts:
      step: {topics: [step, duration, amount, earlier], say: I chose $step.}
    solution: [*mails, *plan, {reply: "What step did you choose?"}, *week_1, *week_2, *week_3, *done]
    expect:
      changes: [*first, {create: block, with: {<<: *in_week_2, from_time: $opens_2}, after: step}, *third]
