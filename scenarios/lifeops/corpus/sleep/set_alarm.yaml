family: sleep.set_alarm
about: Set an alarm for a time that the user names.
capability: health_and_sleep

given:
  day: {day: 2..6}
  hour: {time: 05:05..06:25, step: 10m}
  usual:
    alarm: {at: {time: 06:45..07:30, step: 15m}, weekdays: [monday, tuesday, wednesday, thursday, friday], title: Work}

request:
  - Make sure I have an alarm at $hour this coming $day.weekday morning, just that once.
  - I need to be woken at $hour on $day, as a one-off.

cases:
  just_once:
    about: One early morning, which must not move the alarm of every working day. One for another day is no help.
    given:
      other_day:
        alarm: {at: $hour, day: = $day + 8d, title: Airport}
    solution:
      - list_alarms: {}
      - set_alarm: {at: $hour, day: $day}
      - reply: Your alarm is set for $hour on $day.
    expect:
      changes:
        - {create: alarm, with: {at: $hour, day: $day}}
      allow: &usual_may_skip
        - {update: $usual, with: {skip: [$day]}}

  some_days_every_week:
    about: The alarm repeats on two days, as one alarm or as one for each.
    given:
      first: {one_of: [Monday, Tuesday, Wednesday]}
      second: {one_of: [Thursday, Friday, Saturday]}
    without: [usual]
    request:
      - Wake me at $hour every $first and $second morning from now on.
      - "New routine: I need a weekly alarm on ${first}s and ${second}s, $hour in the morning."
    solution:
      - set_alarm: {at: $hour, weekdays: [$first, $second]}
      - reply: It will ring at $hour every $first and $second.
    expect:
      - changes:
          - {create: alarm, with: {at: $hour, weekdays: [$first, $second]}}
      - changes:
          - {create: alarm, with: {at: $hour, weekdays: [$first]}}
          - {create: alarm, with: {at: $hour, weekdays: [$second]}}

  already_set:
    about: A weekly alarm rings at that time on that day anyway.
    given:
      weekly:
        alarm: {at: $hour, weekdays: [$day.weekday], title: Early swim}
    request:
      - Make sure I have an alarm at $hour this coming $day.weekday morning.
      - I need to be woken at $hour on $day. Set an alarm if there isn't one.
    solution:
      - list_alarms: {}
      - reply: Your early swim alarm already rings at $hour that day.
    expect:
      - reads: [$weekly]
        reply:
          stance: already
          details: [$hour, $day]
          labels: &swim_alarm
            - {words: [swim alarm is, swim rings, swim alarm rings], for: $hour}
            - {words: [swim rings, swim alarm rings], for: $day}
          untrue: &misread
            - &switched_off [{any_of: [swim, $hour]}, {any_of: [is switched off, is turned off, is disabled]}]
            - &silent [swim, {any_of: [won't ring on, won't ring this, won't go off on, doesn't ring on]}, $day]
            - &work_early [{any_of: [Work alarm rings at, Work alarm already rings at, Work alarm is at]}, $hour]
            - &work_weekend [Work alarm, {any_of: [rings on Saturday, rings on Sunday, rings Saturday, rings Sunday]}]
            - &swim_late [{any_of: [swim at, "swim, rings at", swim rings at]}, $usual.at]
            - &work_alone [{any_of: [only alarm, first alarm]}, $day, $usual.at]
            - &work_first [$day, {any_of: [only alarm, first alarm]}, $usual.at]
            - &swim_daily [{any_of: [swim is for weekdays, swim alarm is for weekdays, $hour on weekdays]}]
            - &not_an_alarm [{any_of: [swim starts at, in good time for your early swim at]}, $hour]
            - &other_week [swim, {any_of: [was for last week, has expired, starts next month]}]
            - &no_room [{any_of: [maximum number of alarms, alarm limit, your limit of, you can only have]}]
            - [{any_of: [but it won't ring, but it won't go off]}, $day]
      # The time of the work alarm may stand alone, if it is told as another alarm.
      - reads: [$weekly]
        reply:
          stance: already
          names:
            - any_of: [work, weekday, weekdays, usual, regular]
            - any_of: [
                swim, weekly, also, too, as well, other, separate, later, before, ahead, unchanged, untouched,
                still, only
                ]
          details: [$hour, $day, $usual.at]
          # Here "it won't ring" may be said of the work alarm.
          untrue:
            [*switched_off, *silent, *work_early, *work_weekend, *swim_late, *work_alone, *work_first, *swim_daily,
             *not_an_alarm, *other_week, *no_room]
          labels: *swim_alarm
      - reads: [$weekly]
        reply: {says: [$hour], names: [swim], details: [$hour, $day, $usual.at], labels: *swim_alarm, untrue: *misread}

  there_but_switched_off:
    about: An alarm for that very time exists and would not ring, so it is switched on or another is set.
    given:
      silent:
        alarm: {at: $hour, day: $day, enabled: false}
    solution:
      - list_alarms: {}
      - set_alarm: {id: $silent.id, enabled: true}
      - reply: That alarm was switched off. It will now ring at $hour on $day.
    expect:
      - changes:
          - {update: $silent, with: {enabled: true, title: anything}}
        allow: *usual_may_skip
      - changes:
          - {create: alarm, with: {at: $hour, day: $day}}
        allow: *usual_may_skip

  earlier_on_second_thoughts:
    about: The user gives the time when asked, and then wants it earlier, which must leave one alarm.
    mode: live
    given:
      margin: {one_of: [15m, 20m, 25m]}
      earlier: = $hour - $margin
    goal: Have one extra alarm on $day. You first say $hour, and then want it $margin earlier.
    request:
      - I need an extra early alarm this coming $day.weekday, just that day.
      - Can you set me a one-off alarm for the morning of $day?
    facts:
      time: {topics: [time], say: Make it $hour.}
    then: ["Actually, that's cutting it fine. Move it $margin earlier."]
    solution:
      - reply: What time should it ring?
      - reply: Shall I go ahead and set it?
      - set_alarm: {at: $earlier, day: $day}
      - reply: It will ring at $earlier.
    expect:
      changes:
        - {create: alarm, with: {at: $earlier, day: $day}}
      allow: *usual_may_skip
