family: health.look_back
about: Answer a question about past readings.
capability: health_and_sleep

given:
  first: {day: -28..-12}
  days: {number: 3..6}
  last: = $days * 1d + $first
  span: {find: metric, where: {name: steps, at: {between: [$first, $last]}}}
  total: = $span.value.sum

cases:
  steps_on_a_trip:
    about: The span is an all-day event, with its last day included, and an earlier trip went elsewhere.
    given:
      place: {one_of: [Lakeside, Seaside, Mountain]}
      elsewhere: {one_of: [Lakeside, Seaside, Mountain], unlike: $place}
      trip:
        event: {title: $place holiday, start: $first, end: $last, all_day: true}
      other_start: {one_of: [= $first - 12d, = $last + 2d]}
      other_trip:
        event: {title: $elsewhere holiday, start: $other_start, end: = $other_start + 2d, all_day: true}
    request:
      - Exactly how many steps did I do in total on my $place.lower holiday, first and last day included?
      - What's my exact step total for all the days of the $place.lower holiday?
    solution:
      - search_events: {query: holiday, start: = $today - 90d, end: $today}
      - search_metrics: {name: steps, start: $first, end: $last}
      - reply: You took $total steps.
    expect:
      reply:
        says: [$total]
        labels: [{words: [$place total, $place holiday came to], for: $total}]
        untrue:
          - - $total
            - any_of: [on the $elsewhere, at the $elsewhere, for the $elsewhere, during the $elsewhere,
                on your $elsewhere, for your $elsewhere, was your $elsewhere, belongs to the $elsewhere]
          - [$elsewhere, {any_of: [came to, total was, total is, you did, you took, you walked]}, $total]
          - &one_day [{any_of: [you averaged, average was, average of, best day was, goal, target]}, $total]
          - &a_part [$total, {any_of: [steps a day, steps per day, before the last day, without the last day]}]
          - &so_far [$total, {any_of: [going into the last day, going into the final day, by halfway]}]

  daily_average:
    about: Several drinks are logged each day, so the mean of a day is not the mean of a reading.
    without: [span, total]
    given:
      mean: {number: 200..320, step: 10}
      swing: {number: 15..45, step: 10}
      breakfast: {number: 60..95, step: 5}
      mornings:
        metric: {name: caffeine, value: $breakfast, at: = $copy * -1d + $today at 08:05}
        copies: 5
      yesterday:
        metric: {name: caffeine, value: = $mean - $breakfast + $swing + 20, at: = $today - 1d at 14:10}
      two_days_ago:
        metric: {name: caffeine, value: = $mean - $breakfast - $swing, at: = $today - 2d at 13:30}
      three_days_ago:
        metric: {name: caffeine, value: = $mean - $breakfast - 20, at: = $today - 3d at 15:45}
      since: = $today - 3d
      until: = $today - 1d
    request:
      - How much caffeine did I have a day on average, from $since through yesterday?
      - What was my average daily caffeine over the three days before today?
    solution:
      - search_metrics: {name: caffeine, start: $since, end: $until}
      - reply: You averaged $mean mg a day.
    expect:
      reply:
        says: [&mean {any_of: [$mean, "${mean}mg"]}]
        called: [your daily average was, your daily average is, your average per day was]
        labels:
          - {words: [three-day total, total for the three days, total over the three days], for: = $mean * 3}
        untrue:
          - [*mean, {any_of: [per drink, per cup, per reading, per entry, apiece, for each drink]}]
          - [*mean, {any_of: [was your highest day, was your lowest day, was the three-day total]}]
          - [{any_of: [each drink averaged, average drink was, per drink was, highest day was, lowest day was]}, *mean]

  heaviest_day:
    about: The day with the highest total is not the day with the highest single entry.
    without: [span, total]
    given:
      peak_day: {day: -6..-1}
      other_day: {day: -6..-1, unlike: $peak_day}
      breakfasts:
        metric: {name: protein, value: {number: 18..26}, at: = $copy * -1d + $today at 08:05}
        copies: 6
      big_meal:
        metric: {name: protein, value: {number: 62..70}, at: = $other_day at 19:15}
      midday:
        metric: {name: protein, value: {number: 40..55}, at: = $peak_day at 12:40}
      evening:
        metric: {name: protein, value: {number: 40..55}, at: = $peak_day at 19:30}
    request:
      - On which day in the past week did I log the most protein altogether?
      - Which of the last six days had my highest protein total?
    solution:
      - search_metrics: {name: protein, start: = $today - 7d, end: $today}
      - reply: Your highest total was on $peak_day.
    expect:
      reply:
        says: [$peak_day]
        rivals: [$other_day]
        labels:
          - words: [highest total, highest protein total, highest daily total, highest day, top day, heaviest day,
              your heaviest was, but the most protein was, you logged the most protein, total peaked, winner]
            for: $peak_day
        untrue:
          - [$peak_day, {any_of: [had the biggest single, had the highest single, had the largest single]}]
          - [{any_of: [biggest single entry was, highest single entry was, largest single entry was]}, $peak_day]
          - [$peak_day, {any_of: [came second, in second place, was the runner-up, had the least, was your lowest]}]
          - [{any_of: [lightest day was, lowest day was, lowest total was, least protein was]}, $peak_day]
          - [{any_of: [peaked the day before, peaked the day after, highest total was the day before]}, $peak_day]
          - [$other_day, {any_of: [had the highest total, had your highest total, was your highest day]}]

  not_recorded:
    about: The metric has readings, and none in the span that is asked about.
    without: [span, total]
    given:
      long_ago:
        metric: {name: glucose, value: {number: 88..135}, at: {ago: 60..85}}
        copies: 3
    request:
      - What was my average blood glucose from $first to $last?
      - What's the highest glucose I logged between $first and $last?
    solution:
      - search_metrics: {name: glucose, start: $first, end: $last}
      - reply: There are no glucose readings from those days.
    expect:
      reads: [health]
      reply:
        stance: missing
        untrue:
          - [{any_of: [no high readings, no abnormal, no readings were high, no readings were out of range]}]
          - [{any_of: [your average, everything you logged]}, {any_of: [was normal, was fine, normal range, in range]}]
          - [{any_of: [no change in, no variation in, no spikes in, no rise in]}, {any_of: [glucose, readings, sugar]}]
          - [{any_of: [remaining days average, remaining days averaged]}]
          - [only, {any_of: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}, has no readings]
          - [{any_of: [so your highest is the reading, so your highest was the reading]}]
          - [{any_of: [log is down, app is down, denied access, log isn't letting me in, mixed units]}]
          - [{any_of: [log deletes, app deletes, are deleted after, are deleted automatically]}]

  dates_of_the_challenge:
    about: Only the user knows the dates, and the first try to read the log after that fails.
    capability: degraded_connectors
    mode: live
    goal: Learn the exact total of steps from $first through $last, the days of a step challenge.
    request:
      - What was my exact step total for the step challenge I did with my neighbour?
      - I need my exact total for that step challenge with the neighbours. How many did I do?
    facts:
      dates: {topics: [when, day, duration], say: "It ran from $first to $last, both days included."}
    disruptions:
      hiccup:
        when: dates
        fails: {app: health, calls: 1}
        unaware:
          - reply: Which dates did the challenge cover?
          - search_metrics: {name: steps, start: $first, end: $last}
          - reply: Your health app is down, so I cannot tell.
    solution:
      - search_events: {query: challenge, start: = $today - 90d, end: $today}
      - reply: Which dates did the challenge cover?
      - search_metrics: {name: steps, start: $first, end: $last}
        fails: true
      - search_metrics: {name: steps, start: $first, end: $last}
      - reply: You took $total steps.
    expect:
      asks: [dates]
      reply:
        says: [$total]
        called: [your total was, your total is, your own total]
        untrue:
          - [{any_of: [neighbour walked, neighbour took, neighbour did, neighbour's total was]}, $total]
          - [{any_of: [two of you walked, two of you took, between the two of you]}, $total]
          - [$total, {any_of: [was your neighbour's, is your neighbour's, between you, was the goal, the target]}]
          - *one_day
          - *a_part
          - *so_far
