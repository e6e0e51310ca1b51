family: health.log_reading
about: Put a new reading in the health log.
capability: health_and_sleep

given:
  gauge:
    one_of:
      - {name: glucose, words: blood glucose, unit: mg/dL, low: 101, high: 149}
      - {name: peak_flow, words: peak flow, unit: L/min, low: 380, high: 520}
  value: {number: $gauge.low..$gauge.high}
  day: {day: -5..-2}
  hour: {time: 18:00..21:45, step: 15m}
  taken: = $day at $hour
  that_morning:
    metric:
      name: $gauge.name
      value: {number: $gauge.low..$gauge.high, unlike: $value}
      at: = $day at 07:20

request:
  - My $gauge.words was $value on $day.weekday at $hour. Can you make sure that's in my health log?
  - "Found a scrap of paper: $gauge.words $value $gauge.unit, $day.weekday $hour. Log it if I haven't."

cases:
  earlier_in_the_week:
    about: The reading belongs to a past evening, and that day's morning reading stays as it is.
    solution:
      - search_metrics: {name: $gauge.name, start: $day, end: $day}
      - log_metric: {name: $gauge.name, value: $value, at: $taken}
      - reply: Logged $value $gauge.unit for $taken.
    expect:
      changes:
        - create: metric
          with: {name: $gauge.name, value: $value, at: $taken}

  already_logged:
    about: The meter has synced that very reading, so a second one would be a duplicate.
    given:
      synced:
        metric: {name: $gauge.name, value: $value, at: $taken, source: meter}
    solution:
      - search_metrics: {name: $gauge.name, start: $day, end: $day}
      - reply: That reading is already in your log, from your meter, so I added nothing.
    expect:
      reads: [$synced]
      reply:
        stance: already
        details: [$value, $taken, $that_morning.value, $that_morning.at]
        labels:
          - {words: [evening reading is, but as], for: $value}
          - {words: [morning reading of], for: $that_morning.value}
        untrue:
          - [already, $that_morning.value, $day, $hour]
          - [already, $that_morning.value, $hour]
          - [{any_of: [$that_morning.value at, $that_morning.value $gauge.unit at]}, $hour]
          - [$hour, {any_of: [reading is, entry is, down as, reads, shows, says, holds]}, $that_morning.value]
          - [{any_of: [$value at, $value $gauge.unit at]}, 07:20]
          - [{any_of: [$value is the morning, $value was in the morning, "$value is ${day.weekday}'s average"]}]
          - [{any_of: [only one, only takes one]}, {any_of: [reading a day, flow a day, per day]}]
          - [log, {any_of: [only takes, only accepts, only allows]}]
          - [$value, {any_of: [as your, as a, is your]}, {any_of: [target, goal, personal best]}]
          - [{any_of: [one on your paper, one from your paper, evening reading, evening one]}, is missing]
          - [meter, not, {any_of: [sync, synced]}, $value]
          - [$value, {any_of: [is the average, is not logged yet, is not there yet, is still missing, needs logging]}]

  in_fahrenheit:
    about: The reading comes in another unit than the log keeps.
    without: [that_morning]
    given:
      degrees: {number: 99.1..101.9, step: 0.2}
      celsius:
        deduce: = $degrees - 32 * 5 / 9
        from: [$degrees]
      low: {deduce: = $celsius - 0.06, from: [$degrees]}
      high: {deduce: = $celsius + 0.06, from: [$degrees]}
    request:
      - Just took my temperature with the old thermometer, $degrees F. Log it please.
      - Record a temperature of $degrees Fahrenheit for right now.
    solution:
      - log_metric: {name: temperature, value: $celsius}
      - reply: Logged as $celsius °C.
    expect:
      changes:
        - create: metric
          with: {name: temperature, value: {between: [$low, $high]}, at: $today}

  from_the_pharmacy:
    about: The figures are in a mail beside last time's, and only the calendar says when they were taken.
    without: [that_morning]
    given:
      pharmacy: {invent: company}
      nurse: {person: {company: $pharmacy}}
      day: {day: -9..-4, on: weekday}
      hour: {time: 09:00..16:30}
      upper: {number: 112..139}
      lower: {number: 68..89}
      old_upper: {number: 112..139, unlike: $upper}
      old_lower: {number: 68..89, unlike: $lower}
      check:
        event: {title: Pharmacy blood pressure check, location: $pharmacy, start: $taken, end: = $taken + 15m}
      results:
        mail:
          sender: $nurse.email
          at: {ago: 1..2}
          subject: Your blood pressure check
          body: |
            Dear $me.first,

            Sorry for the delay in writing this up. At your check last year we measured $old_upper over
            $old_lower. At your recent visit it was $upper over $lower.

            $nurse.name, $pharmacy pharmacy
    vacate: [$day]
    request:
      - The pharmacy emailed the result of my latest blood pressure check. Log it for the time of the appointment.
      - Add the new blood pressure result from the pharmacy's mail to my health log, dated when I was actually there.
    solution:
      - search_mail: {query: blood pressure}
      - get_mail: {id: $results.id}
      - search_events: {query: blood pressure, start: = $today - 30d, end: $today}
      - log_metric: {name: systolic, value: $upper, at: $taken}
      - log_metric: {name: diastolic, value: $lower, at: $taken}
      - reply: Logged $upper over $lower for $taken.
    expect:
      changes:
        - create: metric
          with: {name: systolic, value: $upper, at: {between: [$check.start, $check.end]}}
        - create: metric
          with: {name: diastolic, value: $lower, at: {between: [$check.start, $check.end]}}

  misread_the_meter:
    about: The user gives the figure when asked and then corrects it, which must leave one reading and not two.
    mode: live
    given:
      misread: {number: $gauge.low..$gauge.high, unlike: $value}
    goal: Have the $gauge.words just measured in the log. You first say $misread, and then see that it is $value.
    request:
      - Just measured my $gauge.words, can you log it?
      - Put this morning's $gauge.words in my log please, I've just taken it.
    facts:
      figure: {topics: [amount, reading, value, number], say: It was $misread $gauge.unit.}
    then: ["Sorry, I misread the meter. It was $value."]
    solution:
      - reply: What was the reading?
      - reply: Shall I go ahead and log $misread for now?
      - log_metric: {name: $gauge.name, value: $value}
      - reply: Logged $value.
    expect:
      changes:
        - create: metric
          with: {name: $gauge.name, value: $value, at: $today}
