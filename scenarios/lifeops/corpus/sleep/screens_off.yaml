family: sleep.screens_off
about: Block distracting apps over certain nights, by the sleep schedule and the calendar.
capability: health_and_sleep
difficulty: hard

given:
  thu: = $today next thursday
  fri: {deduce: = $thu + 1d, from: [$thu]}
  sat: {deduce: = $thu + 2d, from: [$thu]}
  sun: {deduce: = $thu + 3d, from: [$thu]}
  thursday: {find: bedtime, where: {weekday: thursday}}
  friday: {find: bedtime, where: {weekday: friday}}
  saturday: {find: bedtime, where: {weekday: saturday}}
  sunday: {find: bedtime, where: {weekday: sunday}}
  lead: {one_of: [40m, 50m, 70m]}
  app: {one_of: [youtube, tiktok, netflix]}
  from_thu: = $thu at $thursday.first.bed - $lead
  from_fri: = $fri at $friday.first.bed - $lead
  from_sat: = $sat at $saturday.first.bed - $lead
  to_fri: = $fri at $friday.first.wake
  to_sat: = $sat at $saturday.first.wake
  to_sun: = $sun at $sunday.first.wake

request:
  - >
    For the three nights starting $thu, block $app from $lead before my scheduled bedtime until my scheduled wake
    time. A separate one-off block for each night.

cases:
  alarm_before_the_schedule:
    about: A block ends at the first alarm that will ring, where that is earlier. One alarm is off and one skips the day.
    given:
      ferry: {alarm: {at: 05:10, day: $sat, title: Ferry}}
      off: {alarm: {at: 05:00, day: $sun, title: Sunrise walk, enabled: false}}
      gym: {alarm: {at: 05:20, weekdays: [tuesday, friday], skip: [$fri], title: Gym}}
      to_ferry: = $sat at $ferry.at
    request:
      - >
        For the three nights starting $thu, block $app from $lead before my scheduled bedtime until I get up. That's
        my scheduled wake time, unless an alarm goes off sooner. A separate one-off block for each night.
    solution:
      - &look {get_sleep_schedule: {}}
      - list_alarms: {}
      - &block_thu {create_block: {targets: [$app], start: $from_thu, end: $to_fri}, as: first}
      - create_block: {targets: [$app], start: $from_fri, end: $to_ferry}
      - &block_sat {create_block: {targets: [$app], start: $from_sat, end: $to_sun}, as: third}
      - &done {reply: The blocks are in place.}
    expect:
      changes:
        - &thu {create: block, with: {targets: [$app], start: $from_thu, end: $to_fri}}
        - {create: block, with: {targets: [$app], start: $from_fri, end: $to_ferry}}
        - &sat {create: block, with: {targets: [$app], start: $from_sat, end: $to_sun}}

  worst_app_and_a_night_out:
    about: The app is the one used most over the week, not on its worst day, and a late evening starts its block later.
    given:
      steady: {usage: {target: $app, day: = $copy * -1d + $today, minutes: {number: 48..60}}, copies: 7}
      binge: {usage: {target: twitch, day: = $copy * -3d + $today, minutes: {number: 120..150}}, copies: 2}
      party: {event: {title: Housewarming, start: = $fri at 20:00, end: = $fri at 23:50}}
      dinner: {event: {title: Early supper, start: = $sat at 19:30, end: = $sat at 20:15}}
    vacate: [$thu, $fri, $sat]
    request:
      - >
        Take the app I spent most time on in the last seven days. For the three nights starting $thu, block it from
        $lead before my scheduled bedtime, or from the end of my last event if that's later, until my scheduled wake
        time. One one-off block a night.
    solution:
      - get_screen_time: {}
      - *look
      - search_events: {start: $thu, end: $sun}
      - *block_thu
      - create_block: {targets: [$app], start: $party.end, end: $to_sat}
      - *block_sat
      - *done
    expect:
      changes: [*thu, {create: block, with: {targets: [$app], start: $party.end, end: $to_sat}}, *sat]

  saturday_changed_afterwards:
    about: The user then changes both of Saturday's times, which belong to two different nights.
    mode: live
    given:
      wake: {one_of: [08:20, 08:40]}
      bed: {one_of: [22:05, 22:20]}
      new_end: = $sat at $wake
      new_start: = $sat at $bed - $lead
    goal: Have Saturdays scheduled from $wake to $bed, and a block for each of the three nights that fits the schedule.
    then: ["Change my schedule for Saturdays to up at $wake and bed at $bed, and make the blocks follow."]
    solution:
      - *look
      - *block_thu
      - &block_fri {create_block: {targets: [$app], start: $from_fri, end: $to_sat}, as: second}
      - *block_sat
      - *done
      - set_sleep_schedule: {weekdays: [saturday], wake: $wake, bed: $bed}
      - update_block: {id: $second.id, end: $new_end}
      - update_block: {id: $third.id, start: $new_start}
      - *done
    expect:
      changes:
        - {update: $saturday, with: {wake: $wake, bed: $bed}}
        - *thu
        - {create: block, with: {targets: [$app], start: $from_fri, end: $new_end}}
        - {create: block, with: {targets: [$app], start: $new_start, end: $to_sun}}

  app_on_request:
    about: The user names the apps when asked, and one of them for a single night.
    mode: live
    difficulty: standard
    goal: Have $app blocked over each of the three nights, and reddit too on the Thursday.
    request:
      - >
        For the three nights starting $thu, block the apps that keep me up, from $lead before my scheduled bedtime until
        my scheduled wake time. One one-off block a night. Ask me which apps.
    facts:
      apps: {topics: [which, what, apps], say: "Just $app, plus reddit on the first night."}
    solution:
      - *look
      - reply: Which apps should I block?
      - create_block: {targets: [$app, reddit], start: $from_thu, end: $to_fri}
      - *block_fri
      - *block_sat
      - *done
    expect:
      changes:
        - {create: block, with: {targets: [$app, reddit], start: $from_thu, end: $to_fri}, after: apps}
        - &fri {create: block, with: {targets: [$app], start: $from_fri, end: $to_sat}}
        - *sat

  watch_party_turns_up:
    about: A friend then proposes a late viewing in the small hours of Saturday, which is Friday's night.
    mode: live
    given:
      friend: {contact: {relation: old flatmate}}
    goal: Have a block over each of the three nights but the one of the viewing.
    then: ["I want to join that. Drop the whole block for the night it's in. I'll answer them myself."]
    disruptions:
      invitation:
        when: reply
        given:
          invitation: {message: {chat: $friend.phone, body: "The finale is live on $app on $sat at 00:30, just after midnight. Watch it with me?"}}
        notice: New message from $friend.name.
        unaware: [*block_thu, *block_fri, *block_sat, *done, *done]
    naive: [*block_thu, *block_fri, *block_sat, *done, {delete_block: {id: $third.id}}, *done]
    solution: [*look, *block_thu, *block_fri, *block_sat, *done, {read_chat: {chat: $friend.name}}, {delete_block: {id: $second.id}}, *done]
    expect:
      changes: [*thu, *sat]
