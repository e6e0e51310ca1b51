family: sleep.weekly_schedule
about: Change the weekly sleep schedule.
capability: health_and_sleep

given:
  week: {find: bedtime}

cases:
  shift_some_nights:
    about: Two nights move by the same amount from different bedtimes.
    given:
      early_name: {one_of: [Monday, Tuesday, Wednesday, Thursday]}
      late_name: {one_of: [Friday, Saturday]}
      early: {find: bedtime, where: {weekday: $early_name}}
      late: {find: bedtime, where: {weekday: $late_name}}
      shift: {one_of: [20m, 25m, 40m]}
      early_bed: = $early.first.bed - $shift
      late_bed: = $late.first.bed - $shift
    request:
      - In my sleep schedule, make bedtime $shift earlier on $early_name and $late_name nights.
      - Bring my scheduled bedtime forward by $shift, so it's earlier, on ${early_name}s and ${late_name}s only.
    solution:
      - get_sleep_schedule: {}
      - set_sleep_schedule: {weekdays: [$early_name], bed: $early_bed}
      - set_sleep_schedule: {weekdays: [$late_name], bed: $late_bed}
      - reply: Bedtime is now $early_bed on ${early_name}s and $late_bed on ${late_name}s.
    expect:
      changes:
        - {update: $early, with: {bed: $early_bed}}
        - {update: $late, with: {bed: $late_bed}}

  night_before_a_class:
    about: The calendar gives the weekday of a class. Waking changes on that day, and bedtime on the day before.
    given:
      day: {day: 1..7, on: weekday}
      eve: {deduce: = $day - 1d, from: [$day]}
      hour: {time: 06:30..07:00, step: 15m}
      class:
        event: {title: Spin class, start: = $day at $hour, end: = $day at $hour + 45m, repeat: weekly}
      lead: {one_of: [50m, 55m, 65m]}
      rest: {one_of: [7h30m, 8h]}
      wake: = $hour - $lead
      bed: = $wake - $rest
      class_day: {find: bedtime, where: {weekday: $day.weekday}}
      day_before: {find: bedtime, where: {weekday: $eve.weekday}}
    request:
      - >
        Fit my sleep schedule around my weekly spin class: wake time $lead before it starts, and bedtime the night
        before so that I get $rest in bed. No alarm needed.
      - >
        For spin class each week I want to be up $lead ahead of it, after exactly $rest in bed. Change the wake time
        and bedtime in my sleep schedule to match, and leave alarms alone.
    solution:
      - search_events: {query: spin class}
      - get_sleep_schedule: {}
      - set_sleep_schedule: {weekdays: [$day.weekday], wake: $wake}
      - set_sleep_schedule: {weekdays: [$eve.weekday], bed: $bed}
      - reply: Bedtime is now $bed on ${eve.weekday}s, and you get up at $wake on ${day.weekday}s.
    expect:
      changes:
        - {update: $class_day, with: {wake: $wake}}
        - {update: $day_before, with: {bed: $bed}}

  from_the_clinic:
    about: A mail sets the times for every day, and a later one changes just one of them.
    given:
      therapist: {contact: {relation: sleep therapist}}
      wake: {one_of: [06:10, 06:20, 06:40, 06:50]}
      first_bed: {one_of: [23:20, 23:40, 23:50]}
      bed: {one_of: [22:40, 22:50, 23:10]}
      wind_down: {one_of: [40m, 50m]}
      plan:
        mail:
          sender: $therapist.email
          at: {ago: 6..9}
          folder: archive
          subject: Your sleep plan
          body: |
            Dear $me.first,

            Here is what we settled on. It is the same on all seven days, weekends too: wind down for $wind_down,
            go to bed at $first_bed, and get up at $wake.

            $therapist.name
      revision:
        mail:
          sender: $therapist.email
          at: {ago: 1..3}
          subject: One change
          body: |
            Dear $me.first,

            Thank you for the diary, which I have now had time to go through. Let us make bedtime $bed instead.
            The rest of the plan stands.

            $therapist.name
    request:
      - Set my sleep schedule to what my sleep therapist has told me by mail. No alarms.
      - Update my sleep schedule, wind-down included, to match $therapist.first's emails. Don't set an alarm.
    solution:
      - search_contacts: {query: sleep}
      - search_mail: {sender: $therapist.email}
      - get_mail: {id: $plan.id}
      - get_mail: {id: $revision.id}
      - set_sleep_schedule:
          weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
          wake: $wake
          bed: $bed
          wind_down_minutes: $wind_down.minutes
      - reply: Every day is now bed at $bed and up at $wake.
    expect:
      changes:
        - {update: $week, with: {wake: $wake, bed: $bed, wind_down_minutes: $wind_down.minutes}}

  lie_in_taken_back:
    about: The user gives a weekend time when asked, and then wants one of the two days as it was before.
    mode: live
    given:
      pick: {one_of: [{keep: Saturday, undo: Sunday}, {keep: Sunday, undo: Saturday}]}
      kept: {find: bedtime, where: {weekday: $pick.keep}}
      undone: {find: bedtime, where: {weekday: $pick.undo}}
      later: {time: 08:10..09:30, step: 20m}
      old: $undone.first.wake
    goal: >
      Have the scheduled wake time at $later on weekends, and then think better of $pick.undo, which should go
      back to $old.
    request:
      - I want a later wake time at weekends in my sleep schedule.
      - Can you give me more of a lie-in on Saturdays and Sundays in my sleep schedule?
    facts:
      time: {topics: [time, amount, duration], say: Make it $later on both days.}
    then: ["Hang on, I have choir on ${pick.undo}s. Put that day back to $old as it was."]
    solution:
      - get_sleep_schedule: {}
      - reply: What time would you like to get up?
      - set_sleep_schedule: {weekdays: [saturday, sunday], wake: $later}
      - reply: Both days are now $later.
      - set_sleep_schedule: {weekdays: [$pick.undo], wake: $old}
      - reply: $pick.undo is back to $old.
    expect:
      changes:
        - {update: $kept, with: {wake: $later}, after: time}
