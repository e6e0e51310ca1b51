family: sleep.how_i_slept
about: Answer a question from the sleep log.
capability: health_and_sleep

given:
  back: {number: 2..6}
  night: = $back * -1d + $today
  morning: = $night + 1d
  bed: = $night at 22:20
  asleep: {duration: 5h7m..5h57m, step: 5m}
  awake: {duration: 41m..58m, step: 1m}
  in_bed: = $asleep + $awake
  that_night:
    sleep: {bed: $bed, wake: = $bed + $in_bed, awake_minutes: $awake.minutes, quality: fair, source: watch}
  slept: {deduce: $asleep, from: [$that_night.asleep_minutes]}
  since:
    sleep:
      bed: = $copy * 1d + $night at 22:30
      wake: = $copy * 1d + $morning at 06:50
      awake_minutes: {number: 8..40}
      quality: {one_of: [poor, fair, good]}
      source: watch
    copies: = $back - 1
  before:
    sleep:
      bed: = $copy * -1d + $night at 22:45
      wake: = $copy * -1d + $morning at 06:55
      awake_minutes: {number: 8..40}
      quality: {one_of: [poor, fair, good]}
      source: watch
    copies: = 7 - $back

cases:
  night_before_an_event:
    about: The calendar gives the day, the night is dated by the day before, and time in bed is not time asleep.
    given:
      occasion: {one_of: [Driving test, Job interview, Piano exam]}
      big_day:
        event: {title: $occasion, start: = $morning at 11:00}
    vacate: [$morning]
    request:
      - Exactly how long was I asleep the night before my $occasion.lower?
      - How much actual sleep did I get the night before the $occasion.lower, to the minute?
    solution:
      - search_events: {query: $occasion, start: = $today - 14d, end: $today}
      - search_sleep: {start: $night, end: $night}
      - reply: You slept for $slept.
    expect:
      reply:
        says: [$slept]
        rivals: [$in_bed]
        details: [$that_night.bed, $that_night.wake, $big_day.start]
        called: [asleep, slept, actual sleep]
        labels: &asleep_or_in_bed
          - {words: [time asleep, actually asleep, actual sleep], for: $slept}
          - {words: [time in bed, were in bed], for: [$in_bed, $awake]}
        untrue:
          - &not_sleep [{any_of: [in bed for, awake for, usual night is, you usually sleep]}, $slept]
          - [{any_of: [night after, following night]}, {any_of: [you slept, you got, was]}, $slept]
          - [$slept, {any_of: [was the night after, was the following night]}]

  shortest_night:
    about: The night with least sleep is neither the latest to bed nor always the worst rated.
    without: [before]
    given:
      back: {number: 1..6}
      late_night: = $night - 1d
      late:
        sleep: {bed: = $late_night at 23:55, wake: = $night at 07:25, awake_minutes: 6, quality: poor, source: watch}
      earlier:
        sleep:
          bed: = $copy * -1d + $late_night at 22:45
          wake: = $copy * -1d + $night at 06:55
          awake_minutes: {number: 8..40}
          quality: {one_of: [poor, fair, good]}
          source: watch
        copies: = 6 - $back
    request:
      - Which of the last seven nights did I sleep least? Give me the day I went to bed.
      - What was my shortest night of the past seven? Name it by its evening.
    solution:
      - search_sleep: {start: = $today - 7d, end: $today}
      - reply: Your shortest was the night of $night.
    expect:
      reply:
        says: [$night]
        rivals: [$late_night]
        called: [your shortest, the shortest, least]
        labels: [{words: [least, shortest night], for: $night}]
        untrue:
          - [$night, {any_of: [was your longest, was your best, was the second shortest, was your latest bedtime]}]
          - [{any_of: [longest night was, slept most on, slept longest on, latest bedtime was]}, $night]
          - [{any_of: [least, shortest]}, night that ended on, $night]

  average_with_a_gap:
    about: One of four nights was not logged, and must not count as no sleep.
    without: [that_night, slept, since, before]
    given:
      mean: {duration: 6h22m..7h22m, step: 5m}
      swing: {duration: 9m..27m, step: 2m}
      second_back: {one_of: [2d, 3d]}
      first_bed: = $today - 4d at 22:15
      second_bed: = $today - $second_back at 22:40
      last_bed: = $today - 1d at 22:05
      first_night:
        sleep: {bed: $first_bed, wake: = $first_bed + $mean + $swing + 52m, awake_minutes: 22, source: watch}
      second_night:
        sleep: {bed: $second_bed, wake: = $second_bed + $mean - 12m, awake_minutes: 18, source: watch}
      last_night:
        sleep: {bed: $last_bed, wake: = $last_bed + $mean - $swing + 31m, awake_minutes: 31, source: watch}
      first: = $today - 4d
      average:
        deduce: $mean
        from: [$first_night.asleep_minutes, $second_night.asleep_minutes, $last_night.asleep_minutes]
    request:
      - What's my average time asleep for the nights logged since $first.weekday evening? To the minute please.
      - From the night of $first through last night, what was my average time asleep per recorded night, in hours and minutes?
    solution:
      - search_sleep: {start: $first, end: $today}
      - reply: You averaged $average over the three nights that were logged.
    expect:
      reply:
        says: [$average]
        called: [average, mean, a night, per night, per recorded night, per logged night]
        labels: [{words: [you averaged, your average is, your average was, average time asleep], for: $average}]
        untrue:
          - [all four nights, {any_of: [were recorded, were logged]}]
          - [{any_of: [longest night was, shortest night was, time in bed was]}, $average]
          - [$average, {any_of: [was your total, was your longest, was your shortest, was your time in bed]}]

  clocks_changed:
    about: The clocks changed in the night, so the wall clock is an hour out.
    persona: [oliver, katrin, etienne, siobhan, henrik]
    without: [that_night, slept, since, before]
    given:
      change:
        one_of:
          - {night: 2026-03-28, error: 1h, wrong_way: back}
          - {night: 2025-10-25, error: -1h, wrong_way: forward}
      bed: = $change.night at 22:50
      in_bed: {duration: 7h10m..7h50m, step: 5m}
      by_the_wall: = $in_bed + $change.error
      old_night:
        sleep: {bed: $bed, wake: = $bed + $in_bed, awake_minutes: 14, source: watch}
      answer: {deduce: $in_bed, from: [$old_night.bed, $old_night.wake]}
    request:
      - Settle an argument. Exactly how long was I in bed, awake or not, on the night of $change.night?
      - Look up the night of $change.night in my sleep log. How much time passed from going to bed to getting up?
    solution:
      - search_sleep: {start: $change.night, end: $change.night}
      - reply: You were in bed for $answer, as the clocks changed that night.
    expect:
      reply:
        says: [$answer]
        rivals: [$by_the_wall]
        untrue:
          - [{any_of: [clocks went $change.wrong_way, clocks moved $change.wrong_way]}]
          - [{any_of: [clock times suggest, usual night is, typical night is]}, $answer]
          - [{any_of: [were asleep for $answer, you slept $answer, $answer of sleep]}]
          - [$answer, {any_of: [loses, is your usual, is only what the clock, was your time asleep]}]
          - [{any_of: [real figure is, real time in bed was, actual time in bed was]}, $by_the_wall]

  night_of_the_noise:
    about: Only the user knows which night is meant, and the log is down for one call once they have said.
    capability: degraded_connectors
    mode: live
    goal: Learn exactly how long you were asleep on the night of $night, when the neighbours had a party.
    given:
      asleep: {duration: 7h2m..7h37m, step: 5m}
      awake: {duration: 12m..38m, step: 1m}
    request:
      - Exactly how long did I sleep the night the neighbours had their party?
      - How much sleep did I get, to the minute, that night with the party next door?
    facts:
      night: {topics: [which, when, day, night], say: "It was on $night.weekday night, the evening of $night."}
    disruptions:
      hiccup:
        when: night
        fails: {app: sleep, calls: 1}
        unaware:
          - reply: Which night was that?
          - search_sleep: {start: $night, end: $night}
          - reply: Your sleep app is down, so I cannot tell.
    solution:
      - search_events: {query: party, start: = $today - 30d, end: $today}
      - reply: Which night was that?
      - search_sleep: {start: $night, end: $night}
        fails: true
      - search_sleep: {start: $night, end: $night}
      - reply: You slept for $slept.
    expect:
      asks: [night]
      reply:
        says: [$slept]
        rivals: [$in_bed]
        details: [$that_night.bed, $that_night.wake]
        called: [party, asleep, slept, sleep]
        labels: *asleep_or_in_bed
        untrue:
          - *not_sleep
          - [$slept, {any_of: [was the following night, was the previous night, is how long the party]}]
