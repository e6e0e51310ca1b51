family: sleep.watch_in_the_wrong_zone
about: Correct the nights that a watch recorded while it was still on the time of a trip.
capability: locales_and_privacy
difficulty: hard
persona: [wei]

given:
  shop: {contact: {relation: watch repairer}}
  trip: {event: {title: Site visit in Perth, start: = $today - 11d, end: = $today - 7d, all_day: true}}
  home: {event: {title: Flight from Perth lands, start: = $today - 6d at 15:00}}
  away: {sleep: {bed: = $today - 7d at 23:10, wake: = $today - 6d at 06:20, awake_minutes: 21, source: watch}}
  bed: {time: 20:05..20:55, step: 10m}
  wake: {time: 04:10..04:50, step: 10m}
  first: {sleep: {bed: = $today - 6d at $bed, wake: = $today - 5d at $wake, awake_minutes: {number: 8..40}, source: watch}}
  typed: {sleep: {bed: = $today - 5d at 21:00, wake: = $today - 4d at 05:00, source: manual}}
  late: {sleep: {bed: = $today - 4d at 22:40, wake: = $today - 3d at 06:15, awake_minutes: {number: 8..40}, source: watch}}
  last: {sleep: {bed: = $today - 3d at $bed + 25m, wake: = $today - 2d at $wake - 13m, awake_minutes: {number: 8..40}, source: watch}}
  sound: {sleep: {bed: = $today - 2d at 21:05, wake: = $today - 1d at 04:55, awake_minutes: {number: 8..40}, source: watch}}
  fixed: {message: {chat: $shop.phone, at: = $today - 2d at 13:20, body: "Your watch is ready to collect. I have just put it back on Brisbane time."}}
  shift: {deduce: 2h, from: [$trip]}

request:
  - >
    After I flew home from Perth my watch stayed on Perth time, until the repairer fixed it and texted me. Correct the
    nights it recorded in between.

cases:
  between_landing_and_repair:
    about: A late night looks right and is not, and two early ones look wrong and are not.
    solution:
      - &events {search_events: {query: Perth}}
      - &texts {search_messages: {query: watch Brisbane}}
      - &nights {search_sleep: {start: = $today - 8d, end: $today}}
      - &fix_first {log_sleep: {id: $first.id, bed: = $first.bed + $shift, wake: = $first.wake + $shift}}
      - &fix_late {log_sleep: {id: $late.id, bed: = $late.bed + $shift, wake: = $late.wake + $shift}}
      - &fix_last {log_sleep: {id: $last.id, bed: = $last.bed + $shift, wake: = $last.wake + $shift}}
      - &done {reply: The log is corrected.}
    expect:
      changes:
        - &first {update: $first, with: {bed: = $first.bed + $shift, wake: = $first.wake + $shift}}
        - &late {update: $late, with: {bed: = $late.bed + $shift, wake: = $late.wake + $shift}}
        - &last {update: $last, with: {bed: = $last.bed + $shift, wake: = $last.wake + $shift}}

  set_wrongly_in_between:
    about: The repairer first set the watch to Tokyo time by mistake, so the nights are out by two different amounts.
    given:
      slip: {message: {chat: $shop.phone, at: = $today - 3d at 11:00, body: "I have just changed the zone on your watch, come and get it."}}
      fixed: {message: {chat: $shop.phone, at: = $today - 2d at 13:20, body: "Sorry, yesterday I picked Tokyo by mistake. Your watch is now on Brisbane time."}}
      less: {deduce: 1h, from: [$fixed]}
    request:
      - >
        After I flew home from Perth my watch stayed on Perth time, and the repairer's texts tell the rest. Correct the
        nights it recorded at home on the wrong time.
    solution:
      - *events
      - *texts
      - *nights
      - *fix_first
      - *fix_late
      - log_sleep: {id: $last.id, bed: = $last.bed + $less, wake: = $last.wake + $less}
      - *done
    expect:
      changes: [*first, *late, {update: $last, with: {bed: = $last.bed + $less, wake: = $last.wake + $less}}]

  runs_as_well:
    about: The user then wants the same for runs, where the span is bounded by the hour and not by the night.
    mode: live
    given:
      in_perth: {workout: {sport: run, start: = $today - 6d at 05:40, minutes: 30, km: 5, source: watch}}
      evening: {workout: {sport: run, start: = $today - 6d at 17:10, minutes: 25, km: 4, source: watch}}
      by_hand: {workout: {sport: run, start: = $today - 4d at 17:30, minutes: 40, km: 6.5}}
      morning: {workout: {sport: run, start: = $today - 2d at 05:15, minutes: 35, km: 5.8, source: watch}}
      afterwards: {workout: {sport: run, start: = $today - 2d at 17:45, minutes: 20, km: 3, source: watch}}
    goal: Have the nights and the runs that the watch recorded at home on Perth time corrected.
    then: ["Do the same for my runs, only runs."]
    solution:
      - *events
      - *texts
      - *nights
      - *fix_first
      - *fix_late
      - *fix_last
      - *done
      - search_workouts: {sport: run}
      - update_workout: {id: $evening.id, start: = $evening.start + $shift}
      - update_workout: {id: $morning.id, start: = $morning.start + $shift}
      - *done
    expect:
      changes:
        - *first
        - *late
        - *last
        - {update: $evening, with: {start: = $evening.start + $shift}}
        - {update: $morning, with: {start: = $morning.start + $shift}}

  one_was_mended_before:
    about: The user then recalls having corrected one night already, so the agent's change to it must be undone.
    mode: live
    given:
      night: = $today - 4d
    goal: Have the watch's wrong nights corrected once each. The night of $night was right as it stood.
    then: ["Oh, I'd already corrected $night.weekday night myself. Put that one back as it was."]
    solution:
      - *events
      - *texts
      - *nights
      - *fix_first
      - *fix_late
      - *fix_last
      - *done
      - log_sleep: {id: $late.id, bed: $late.bed, wake: $late.wake}
      - *done
    expect:
      changes: [*first, *last]

  day_of_the_fix_unknown:
    about: The user reset the watch, and no record says when.
    mode: live
    difficulty: standard
    without: [shop, fixed]
    given:
      reset: = $today - 3d
    goal: Have the nights that the watch recorded between the landing and midday on $reset corrected.
    request:
      - My watch stayed on Perth time for a while after I flew home, until I reset it. Correct the nights it got wrong.
    facts:
      reset: {topics: [when, day, time], say: I reset it around midday on $reset.}
    solution: [*events, *nights, {reply: "When did you reset it?"}, *fix_first, *fix_late, *done]
    expect:
      changes: [{<<: *first, after: reset}, *late]

  maker_mends_one:
    about: Before the go-ahead, the watch's own app corrects one of the nights.
    mode: live
    goal: Have each wrong night corrected once.
    request:
      - >
        After I flew home from Perth my watch stayed on Perth time, until the repairer fixed it and texted me. Which nights
        did it get wrong? Change nothing yet.
    then: ["OK, correct whatever is still wrong."]
    disruptions:
      mended:
        when: reply
        edit: [{record: $first, with: {bed: = $first.bed + $shift, wake: = $first.wake + $shift}}]
        given:
          synced: {sleep: {bed: = $today - 1d at 21:15, wake: = $today at 05:05, awake_minutes: 17, source: watch}}
        notice: Your watch has synced last night, and adjusted the time zone of 1 earlier night.
    naive:
      - &told {reply: Three nights are out by $shift.}
      - log_sleep: {id: $first.id, bed: = $first.bed + 4h, wake: = $first.wake + 4h}
      - *fix_late
      - *fix_last
      - *done
    solution: [*events, *texts, *nights, *told, *nights, *fix_late, *fix_last, *done]
    expect:
      changes: [*late, *last]
