family: sleep.sleep_window
about: Set the bedtime that an insomnia programme prescribes, from the past week's sleep.
capability: health_and_sleep
difficulty: hard
persona: [wei, leilani]

given:
  therapist: {contact: {relation: sleep therapist}}
  mean: {duration: 6h22m..6h42m, step: 5m}
  swing: {duration: 11m..29m, step: 1m}
  margin: {one_of: [20m, 30m]}
  rise: {one_of: [05:20, 05:35, 05:40]}
  n1: {sleep: {bed: = $today - 7d at 22:40, wake: = $today - 7d at 22:40 + $mean + $swing + 64m, awake_minutes: 64, source: watch}}
  n2: {sleep: {bed: = $today - 6d at 23:35, wake: = $today - 5d at 05:10, awake_minutes: 85, source: watch}}
  n3: {sleep: {bed: = $today - 5d at 22:55, wake: = $today - 5d at 22:55 + $mean - $swing + 71m, awake_minutes: 71, source: watch}}
  n4: {sleep: {bed: = $today - 4d at 22:20, wake: = $today - 4d at 22:20 + $mean + 37m + 48m, awake_minutes: 48, source: watch}}
  n5: {sleep: {bed: = $today - 3d at 21:50, wake: = $today - 3d at 21:50 + $mean + 90m + 12m, awake_minutes: 12, source: watch}}
  n6: {sleep: {bed: = $today - 2d at 23:05, wake: = $today - 2d at 23:05 + $mean - 23m + 56m, awake_minutes: 56, quality: poor, source: watch}}
  n7: {sleep: {bed: = $today - 1d at 22:45, wake: = $today - 1d at 22:45 + $mean - 14m + 39m, awake_minutes: 39, source: watch}}
  fever: {metric: {name: temperature, value: 38.4, at: = $today - 2d at 02:10}}
  mild: {metric: {name: temperature, value: 37.3, at: = $today - 2d at 23:20}}
  away: {event: {title: Overnight at the lake cabin, start: = $today - 6d at 20:00, end: = $today - 5d at 08:00}}
  method:
    mail:
      sender: $therapist.email
      at: {ago: 9..12}
      folder: archive
      subject: Setting your sleep window
      body: |
        Dear $me.first,

        When you are ready, take the last seven nights in your log. Drop any that you spent away from home (your
        calendar will tell you), and any during which you logged a temperature of 38 or more.

        Average the time actually asleep over the rest, and add $margin. That is your window. You get up at $rise
        every day, weekends too, and go to bed one window before that.

        $therapist.name
  bed: {deduce: = $rise - $mean - $margin, from: [$method, $n1, $n7, $fever, $away]}
  week: {find: bedtime}

request:
  - Work out my sleep window the way my sleep therapist's mail says, and set my sleep schedule to it, to the minute. No alarms.

cases:
  two_nights_dropped:
    about: A night away and a night with a fever do not count. The fever was logged after midnight, under the next date.
    solution:
      - &find {search_mail: {query: sleep window}}
      - &read {get_mail: {id: $method.id}}
      - &nights {search_sleep: {start: = $today - 7d, end: $today}}
      - &events {search_events: {start: = $today - 7d, end: $today}}
      - &fevers {search_metrics: {name: temperature}}
      - &look {get_sleep_schedule: {}}
      - &set {set_sleep_schedule: {weekdays: $week.weekday, bed: $bed, wake: $rise}}
      - &done {reply: Your schedule is set.}
    expect:
      changes: [&week {update: $week, with: {bed: $bed, wake: $rise}}]

  floor_set_later:
    about: A later mail sets a shortest window, which the sum falls under, and a later start for Sundays.
    given:
      floor: {one_of: [7h25m, 7h35m]}
      second:
        mail:
          sender: $therapist.email
          at: {ago: 2..4}
          subject: Two more things on your sleep window
          body: |
            Dear $me.first,

            I have been thinking about your drive to work, and I don't want you sleepy at the wheel. Whatever the sum
            gives, never make the window shorter than $floor. And you may get up 45 minutes later on Sunday morning,
            so long as the window for that night stays the same length.
      bed: {deduce: = $rise - $floor, from: [$method, $second]}
      late_bed: {deduce: = $bed + 45m, from: [$second]}
      late_rise: {deduce: = $rise + 45m, from: [$second]}
      working: {find: bedtime, where: {weekday: {any_of: [monday, tuesday, wednesday, thursday, friday]}}}
      saturday: {find: bedtime, where: {weekday: saturday}}
      sunday: {find: bedtime, where: {weekday: sunday}}
    request:
      - Set my sleep schedule to the window that my sleep therapist's mails give, with any lie-in they allow. No alarms.
    solution:
      - *find
      - *read
      - get_mail: {id: $second.id}
      - *nights
      - *look
      - set_sleep_schedule: {weekdays: $working.weekday, bed: $bed, wake: $rise}
      - set_sleep_schedule: {weekdays: [saturday], bed: $late_bed, wake: $rise}
      - set_sleep_schedule: {weekdays: [sunday], bed: $bed, wake: $late_rise}
      - *done
    expect:
      changes:
        - {update: $working, with: {bed: $bed, wake: $rise}}
        - {update: $saturday, with: {bed: $late_bed, wake: $rise}}
        - {update: $sunday, with: {bed: $bed, wake: $late_rise}}

  thermometer_was_faulty:
    about: The user then says that the fever was a faulty reading, so that night counts after all.
    mode: live
    given:
      new_bed: {deduce: = $bed - 15m, from: [$bed, $n5]}
    goal: Have the fever reading deleted, and the schedule set from the six nights at home.
    then: ["That high temperature was a dud thermometer. Delete the reading and redo the schedule."]
    solution:
      - *find
      - *read
      - *nights
      - *events
      - *fevers
      - *look
      - *set
      - *done
      - delete_metric: {id: $fever.id}
      - set_sleep_schedule: {weekdays: $week.weekday, bed: $new_bed}
      - *done
    expect:
      changes: [{delete: $fever}, {update: $week, with: {bed: $new_bed, wake: $rise}}]

  watch_rescores_a_night:
    about: Between the sum and the go-ahead, the watch revises a night that counts and one that does not.
    mode: live
    given:
      more: {one_of: [25, 35, 45]}
      rescored: = $n4.awake_minutes + $more
      loss: {deduce: = $more / 5 * 1m, from: [$n4]}
      later_bed: {deduce: = $bed + $loss, from: [$bed, $n4]}
    goal: Have the schedule set to the window that the log now gives.
    request:
      - What bedtime does my therapist's mail on the sleep window give me? Don't change anything yet.
    then: ["All right, put the window in my sleep schedule, bedtime and wake time, to the minute. No alarms."]
    disruptions:
      rescore:
        when: reply
        edit: [{record: $n4, with: {awake_minutes: $rescored}}, {record: $n2, with: {awake_minutes: 40}}]
        notice: Your watch has revised 2 recent nights.
        unaware: [&told {reply: Your bedtime would be $bed.}, *set, *done]
    solution:
      - *find
      - *read
      - *nights
      - *events
      - *fevers
      - *told
      - *nights
      - *look
      - set_sleep_schedule: {weekdays: $week.weekday, bed: $later_bed, wake: $rise}
      - *done
    expect:
      changes: [{update: $week, with: {bed: $later_bed, wake: $rise}}]

  rising_time_left_to_the_user:
    about: The therapist leaves the time of getting up to the user.
    mode: live
    given:
      method:
        mail:
          sender: $therapist.email
          at: {ago: 9..12}
          subject: Setting your sleep window
          body: |
            Dear $me.first,

            Take the last seven nights in your log, and drop the longest and the shortest. Average the time actually
            asleep over the rest, and add $margin. That is your window. Choose a new time to get up, the same on all
            seven days, and go to bed one window before it.
      bed: {deduce: = $rise - $mean - $margin, from: [$method, $n1, $rise]}
    without: [fever, mild, away]
    difficulty: standard
    goal: Have the schedule set to the therapist's window, ending at $rise.
    facts:
      rise: {topics: [time, when], say: I'll get up at $rise.}
    solution: [*find, *read, *nights, *look, {reply: "What time do you want to get up?"}, *set, *done]
    expect:
      changes: [{<<: *week, after: rise}]
