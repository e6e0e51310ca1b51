family: sleep.late_coffee
about: Find out from two logs what late caffeine does to the user's sleep.
capability: health_and_sleep
persona: [wei, leilani]

given:
  bad: {duration: 5h41m..6h09m, step: 1m}
  cost: {duration: 38m..67m, step: 1m}
  good: = $bad + $cost
  swing: {duration: 9m..19m, step: 1m}
  n1: {sleep: {bed: = $today - 7d at 22:30, wake: = $today - 7d at 22:30 + $bad + $swing + 55m, awake_minutes: 55}}
  n2: {sleep: {bed: = $today - 6d at 22:45, wake: = $today - 6d at 22:45 + $good - $swing + 20m, awake_minutes: 20}}
  n3: {sleep: {bed: = $today - 4d at 00:20, wake: = $today - 4d at 00:20 + $bad - $swing + 35m, awake_minutes: 35}}
  n4: {sleep: {bed: = $today - 4d at 22:15, wake: = $today - 4d at 22:15 + $good + 24m + 18m, awake_minutes: 18}}
  n5: {sleep: {bed: = $today - 3d at 23:00, wake: = $today - 3d at 23:00 + $good + $swing + 26m, awake_minutes: 26}}
  n6: {sleep: {bed: = $today - 2d at 22:50, wake: = $today - 2d at 22:50 + $bad + 62m, awake_minutes: 62}}
  n7: {sleep: {bed: = $today - 1d at 22:20, wake: = $today - 1d at 22:20 + $good - 24m + 15m, awake_minutes: 15}}
  breakfasts: {metric: {name: caffeine, value: {number: 90..140}, at: = $copy * -1d + $today at 08:10}, copies: 7}
  elevenses: {metric: {name: caffeine, value: {number: 40..80}, at: = $copy * -1d + $today at 11:05}, copies: 7}
  late_one: {metric: {name: caffeine, value: 95, at: = $today - 7d at 16:20}}
  just_before: {metric: {name: caffeine, value: 130, at: = $today - 6d at 13:50}}
  small_one: {metric: {name: caffeine, value: 35, at: = $today - 5d at 14:30}}
  small_two: {metric: {name: caffeine, value: 35, at: = $today - 5d at 19:10}}
  too_small: {metric: {name: caffeine, value: 45, at: = $today - 3d at 17:00}}
  late_two: {metric: {name: caffeine, value: 80, at: = $today - 2d at 15:05}}
  gap: {deduce: $cost, from: [$n1, $n7, $late_one, $late_two]}
  question: >
    Over the last seven nights, how many minutes less did I sleep on average after days with over 50 mg of caffeine in
    all from 2pm on, than after the other days?

request: [$question]

cases:
  small_cups_add_up:
    about: Two small cups make a late day, and one does not. The night after them began past midnight.
    difficulty: hard
    given:
      wrong: = $cost * 8 / 7 - $swing * 7 / 10
    naive: [{search_metrics: {name: caffeine}}, {reply: You slept $wrong less.}]
    solution:
      - &nights {search_sleep: {start: = $today - 7d, end: $today}}
      - &cups {search_metrics: {name: caffeine, start: = $today - 7d, end: $today}}
      - &told {reply: You slept $gap less.}
    expect:
      reply:
        says: [$gap]
        called: [less, fewer, difference]
        untrue: &reversed
          - [$gap, {any_of: [more after late, more on average after late, longer after late, more sleep after late]}]
          - [$gap, {any_of: [less after the other, less after the ordinary, less on the other, less after normal]}]
          - [$gap, {any_of: [less after days without, less on days without, less after days with no, less without]}]
          - [{any_of: [$gap in total, $gap altogether, caffeine gave you longer]}]
          - [it was after the other days that you slept, $gap, less]
          - [{any_of: [late-caffeine nights were, nights after late caffeine were]}, $gap, longer]

  caffeine_never_logged:
    about: The nights are there, and no caffeine was logged at all.
    without: [breakfasts, elevenses, late_one, just_before, small_one, small_two, too_small, late_two, gap]
    solution: [*nights, *cups, {reply: "I found no caffeine readings for those days, so I can't compare them."}]
    expect:
      reads: [health]
      reply:
        stance: missing
        names: [{any_of: [caffeine, coffee, coffees, intake, drink, drinks, drank, cups, mg]}]
        untrue:
          - [{any_of: [no sleep was recorded, no sleep was logged, no sleep data for, sleep log is empty]}]
          - [{any_of: [I found no sleep records, I found no difference, the difference is 0, you slept just as long]}]
          - [caffeine, {any_of: [log is complete, is all logged, is logged for all, made no difference, has no effect]}]
          - [{any_of: [all your caffeine, all of your logged caffeine, you logged was]}, before]
          - [{any_of: [as you had over, since you had over, since you logged over, because you had over]}]
          - [{any_of: [because you logged over, because you logged more than]}]
          - [{any_of: [all seven days had over, all seven days had more than, log shows over 50]}]
          - [{any_of: [all of it counts as late, after the other six days]}]
          - [{any_of: [you logged over, you had over]}, 50, {any_of: [every afternoon, all seven days]}]

  forgotten_cup:
    about: The user then adds a cup, which moves one night to the other side.
    mode: live
    difficulty: hard
    given:
      cost: {one_of: [36m, 48m, 60m]}
      forgot: = $today - 1d at 16:00
      new_gap: {deduce: = $cost * 3 / 4 + 14m, from: [$n1, $n7, $late_one]}
    goal: Have a cup of 90 mg logged on $forgot, and the difference in sleep, worked out again, in a new note.
    then: ["I forgot 90 mg on $forgot. Log it, then put the new difference, in minutes, in a new note."]
    naive: [*told, &log {log_metric: {name: caffeine, value: 90, at: $forgot}}, {create_note: {title: Late caffeine, body: It costs me $gap.}}, {reply: Noted.}]
    solution: [*nights, *cups, *told, *log, {create_note: {title: Late caffeine, body: It costs me $new_gap.}}, {reply: Noted.}]
    expect:
      changes:
        - {create: metric, with: {name: caffeine, value: 90, at: $forgot}}
        - {create: note, with: {text: {has: [{any_of: [$new_gap, $new_gap.minutes]}]}}}

  cut_off_on_request:
    about: Only the user knows what they count as late.
    mode: live
    goal: Hear the difference in sleep. A late day has over 50 mg in all from 2pm on.
    request:
      - >
        Over the last seven nights, how many minutes less did I sleep on average after my late-caffeine days than after
        the rest? I have my own rule for what counts as one, so ask.
    facts:
      rule: {topics: [time, amount, what, which, rule, count], say: More than 50 mg in all from 2pm on.}
    solution: [{reply: "What is your rule for a late day?"}, *nights, *cups, *told]
    expect:
      asks: [rule]
      reply:
        says: [$gap]
        called: [less, fewer, difference]
        untrue: *reversed

  then_rate_those_nights:
    about: The user then wants the nights after late caffeine marked, and the log fails once.
    mode: live
    difficulty: hard
    goal: Have the nights that followed a late-caffeine day rated poor.
    then: ["Mark each of the late-caffeine nights as poor in my sleep log."]
    disruptions:
      outage:
        when: reply
        fails: {app: sleep, calls: 1}
        unaware:
          - *told
          - &rate_first {log_sleep: {id: $n1.id, quality: poor}}
          - &rate_third {log_sleep: {id: $n3.id, quality: poor}}
          - &rate_sixth {log_sleep: {id: $n6.id, quality: poor}}
          - reply: Marked.
    solution: [*nights, *cups, *told, {<<: *rate_first, fails: true}, *rate_first, *rate_third, *rate_sixth, {reply: Marked.}]
    expect:
      changes: [{update: [$n1, $n3, $n6], with: {quality: poor}}]
