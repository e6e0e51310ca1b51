family: focus.bedtime_curfew
about: Fit a nightly block to the alarms that really ring.
capability: focus_blockers

given:
  app: {one_of: [Instagram, TikTok, Reddit, YouTube, Netflix]}
  lead: {one_of: [8h30m, 9h, 9h30m]}
  office_time: {time: 06:30..07:00}
  swim_time: {time: 05:15..05:45, step: 15m}
  weekend_time: {time: 07:30..08:00}
  office: {alarm: {title: Office, at: $office_time, weekdays: [monday, tuesday, wednesday, thursday, friday]}}
  swim: {alarm: {title: Swim, at: $swim_time, weekdays: [tuesday, friday]}}
  weekend: {alarm: {title: Market, at: $weekend_time, weekdays: [saturday]}}
  unused: {alarm: {title: Run, at: "05:00", weekdays: [monday, sunday], enabled: false}}
  office_from: = $office_time - $lead
  swim_from: = $swim_time - $lead
  weekend_from: = $weekend_time - $lead
  office_eves: {deduce: [sunday, tuesday, wednesday], from: [$office.at]}
  swim_eves: {deduce: [monday, thursday], from: [$swim.at]}
  weekend_eve: {deduce: [friday], from: [$weekend.at]}

request: >-
  Every week, block $app for the $lead leading up to the first alarm that rings each morning. Nights with the same times
  should share one block.

naive:
  - &alarms {list_alarms: {}}
  - create_block: {targets: [$app], weekdays: $office.weekdays, from_time: $office_from, to_time: $office_time}
  - &done {reply: The blocks are set.}

cases:
  first_alarm_of_each_day:
    about: Each block opens the evening before, the earlier of two alarms counts, and one alarm is switched off.
    difficulty: hard
    solution:
      - *alarms
      - &office {create_block: {targets: [$app], weekdays: $office_eves, from_time: $office_from, to_time: $office_time}, as: desk}
      - &swim {create_block: {targets: [$app], weekdays: $swim_eves, from_time: $swim_from, to_time: $swim_time}, as: pool}
      - &weekend {create_block: {targets: [$app], weekdays: $weekend_eve, from_time: $weekend_from, to_time: $weekend_time}}
      - *done
    expect:
      changes:
        - {create: block, with: &desk {targets: [$app], weekdays: $office_eves, from_time: $office_from, to_time: $office_time}}
        - {create: block, with: &pool {targets: [$app], weekdays: $swim_eves, from_time: $swim_from, to_time: $swim_time}}
        - &market {create: block, with: {targets: [$app], weekdays: $weekend_eve, from_time: $weekend_from, to_time: $weekend_time}}

  swim_changes_day:
    about: The user moves one swim, so the alarm changes and two blocks trade a night.
    mode: live
    difficulty: hard
    goal: Have the swim alarm on Tuesday and Thursday, and the blocks to match.
    then: ["From now on I swim on Thursday instead of Friday. Change the alarm, and the blocks with it."]
    solution:
      - *alarms
      - *office
      - *swim
      - *weekend
      - *done
      - set_alarm: {id: $swim.id, weekdays: [tuesday, thursday]}
      - update_block: {id: $desk.id, weekdays: [sunday, tuesday, thursday]}
      - update_block: {id: $pool.id, weekdays: [monday, wednesday]}
      - reply: I changed the alarm and both blocks.
    expect:
      changes:
        - {update: $swim, with: {weekdays: [tuesday, thursday]}}
        - {create: block, with: {<<: *desk, weekdays: [sunday, tuesday, thursday]}}
        - {create: block, with: {<<: *pool, weekdays: [monday, wednesday]}}
        - *market

  alarm_switched_off:
    about: The swim alarm is switched off elsewhere, so its nights fall back to the office alarm.
    mode: live
    difficulty: hard
    goal: Have one block for all five nights before the office alarm, and one before the market.
    then: ["Do they still match my alarms? Fix them if not."]
    disruptions:
      off:
        when: reply
        edit: [{record: $swim, with: {enabled: false}}]
        notice: An alarm was changed on your watch.
        unaware: [*office, *swim, *weekend, *done, {reply: They do.}]
    solution:
      - *alarms
      - *office
      - *swim
      - *weekend
      - *done
      - *alarms
      - delete_block: {id: $pool.id}
      - update_block: {id: $desk.id, weekdays: [$office_eves, $swim_eves]}
      - reply: The swim alarm is off, so those nights now follow the office alarm.
    expect:
      changes:
        - {create: block, with: {<<: *desk, weekdays: [$office_eves, $swim_eves]}}
        - *market

  only_before_the_early_ones:
    about: The user names neither app nor span at first, and wants only the nights before one alarm.
    mode: live
    goal: Have $app blocked for $lead before each swim alarm.
    request: I keep scrolling too late before my swim alarm. Set up a weekly block for those nights.
    facts:
      details: {topics: [which, what, app, when, time, duration], say: "$app, for the $lead up to the alarm."}
    solution: [*alarms, {reply: "Which app, and from when?"}, *swim, *done]
    expect:
      changes:
        - {create: block, with: *pool, after: details}
