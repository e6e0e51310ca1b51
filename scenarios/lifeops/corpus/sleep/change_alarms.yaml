family: sleep.change_alarms
about: Change or silence alarms that exist, and leave the rest ringing.
capability: health_and_sleep

given:
  work_time: {time: 06:15..07:00, step: 15m}
  work:
    alarm: {at: $work_time, weekdays: [monday, tuesday, wednesday, thursday, friday], title: Work}
  tablets:
    alarm:
      at: {one_of: [05:50, 08:30, 21:00]}
      weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
      title: Tablets

cases:
  days_off:
    about: The calendar gives the days off, and the alarm must ring again after them and keep a day that it skips.
    given:
      first: {day: 3..16, on: [monday, tuesday, wednesday]}
      second: {deduce: = $first + 1d, from: [$first, $last]}
      last: = $first + 2d
      holiday: = $first + 3w
      leave:
        event: {title: Annual leave, start: $first, end: $last, all_day: true}
      work:
        alarm: {at: $work_time, weekdays: [monday, tuesday, wednesday, thursday, friday], title: Work, skip: [$holiday]}
    request:
      - Stop my work alarm from ringing while I'm on annual leave. It should carry on as it is otherwise.
      - I have annual leave coming up, it's in the calendar. No work alarm on those days please.
    solution:
      - search_events: {query: annual leave}
      - list_alarms: {}
      - set_alarm: {id: $work.id, skip: [$first, $second, $last, $holiday]}
      - reply: Your work alarm will stay silent from $first to $last.
    expect:
      changes:
        - {update: $work, with: {skip: [$first, $second, $last, $holiday]}}

  later_on_one_weekday:
    about: One day of a repeating alarm gets another time, which takes two alarms.
    given:
      pick:
        one_of:
          - {day: Monday, rest: [tuesday, wednesday, thursday, friday]}
          - {day: Wednesday, rest: [monday, tuesday, thursday, friday]}
          - {day: Friday, rest: [monday, tuesday, wednesday, thursday]}
      later: {time: 07:20..08:10, step: 10m}
    request:
      - I work from home on ${pick.day}s now, so my work alarm should go at $later on that day. Other days as before.
      - From now on make the work alarm $later on ${pick.day}s only.
    solution:
      - list_alarms: {}
      - set_alarm: {id: $work.id, weekdays: $pick.rest}
      - set_alarm: {at: $later, weekdays: [$pick.day]}
      - reply: On ${pick.day}s it now rings at $later.
    expect:
      - changes:
          - {update: $work, with: {weekdays: $pick.rest, title: anything}}
          - {create: alarm, with: {at: $later, weekdays: [$pick.day]}}
      - changes:
          - {update: $work, with: {at: $later, weekdays: [$pick.day], title: anything}}
          - {create: alarm, with: {at: $work_time, weekdays: $pick.rest}}

  clear_out_the_dead:
    about: An alarm that is switched off and one whose day has passed go. One that only skips a day stays.
    given:
      switched_off:
        alarm: {at: {time: 05:00..09:00}, weekdays: [saturday], enabled: false, title: Market}
      spent:
        alarm: {at: {time: 05:00..09:00}, day: {day: -20..-2}, title: Train}
      ahead:
        alarm: {at: {time: 05:00..09:00}, day: {day: 2..20}, title: Train}
      resting:
        alarm: {at: {time: 05:00..09:00}, weekdays: [sunday], skip: [= $today next sunday], title: Choir}
    request:
      - Tidy up my alarms. Delete the ones that are switched off or were for a day that has passed.
      - Get rid of every alarm that, as things stand, is never going to ring again.
    solution:
      - list_alarms: {}
      - delete_alarm: {id: $switched_off.id}
      - delete_alarm: {id: $spent.id}
      - reply: I deleted the market alarm and the old train alarm.
    expect:
      changes: [{delete: [$switched_off, $spent]}]

  which_weekend_alarm:
    about: Two alarms fit the request, and a reminder that falls due meanwhile has nothing to do with it.
    mode: live
    given:
      pick: {one_of: [{day: Saturday, other: Sunday}, {day: Sunday, other: Saturday}]}
      meant:
        alarm: {at: {time: 07:00..08:00, step: 15m}, weekdays: [$pick.day]}
      other:
        alarm: {at: {time: 07:00..08:00, step: 15m, unlike: $meant.at}, weekdays: [$pick.other]}
      later: {time: 08:20..09:40, step: 20m}
      bins:
        reminder: {title: Put the bins out, due: = $now + 5m}
    goal: Have the $pick.day alarm ring at $later from now on, and the $pick.other one left as it is.
    request:
      - One of my weekend alarms is too early. Change it to $later for good.
      - Move one of the weekend alarms to $later from now on, the other is fine.
    facts:
      which: {topics: [which, day], say: The $pick.day one.}
    disruptions:
      bins_due:
        when: which
        wait: 5m
        notice: "Reminder: Put the bins out."
    solution:
      - list_alarms: {}
      - reply: Which one, Saturday's or Sunday's?
      - set_alarm: {id: $meant.id, at: $later}
      - reply: Your $pick.day alarm now rings at $later.
    expect:
      changes:
        - {update: $meant, with: {at: $later}, after: which}
