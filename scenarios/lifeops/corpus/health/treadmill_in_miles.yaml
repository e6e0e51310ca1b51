family: health.treadmill_in_miles
about: Log the workouts from a gym abroad, whose summary is in miles and in its own time zone.
capability: locales_and_privacy
difficulty: hard
persona: [wei]

given:
  gym: {invent: company}
  desk: {person: {company: $gym}}
  one: {day: -13..-11}
  two: = $one + 2d
  three: = $one + 3d
  four: = $one + 5d
  dawn: {time: 06:05..07:35, step: 10m}
  dusk: {time: 17:05..19:35, step: 10m}
  short: {number: 3.1..3.9, step: 0.1}
  far: {number: 5.2..6.8, step: 0.1}
  yards: {number: 1500..2200, step: 100}
  metres: {number: 4200..5800, step: 100}
  summary:
    mail:
      sender: $desk.email
      at: = $four + 2d at 10:00
      subject: Your guest pass summary
      body: |
        Aloha $me.first,

        Thanks for training with $gym in Honolulu. Here is what our machines recorded. Times are local, and each is
        the time at which you finished.

        $one, $dawn: treadmill run, 34 min, $short mi
        $two, $dusk: pool swim, 42 min, $yards yd
        $three, $dawn: rower, 24 min, $metres m
        $four, $dusk: treadmill run, 1 h 05 min, $far mi
  start_one: {deduce: = $one at $dawn + 20h - 34m, from: [$summary]}
  start_two: {deduce: = $two at $dusk + 20h - 42m, from: [$summary]}
  start_three: {deduce: = $three at $dawn + 20h - 24m, from: [$summary]}
  start_four: {deduce: = $four at $dusk + 20h - 65m, from: [$summary]}
  km_one: {deduce: = $short * 1.609344, from: [$summary]}
  km_two: {deduce: = $yards * 0.9144 / 1000, from: [$summary]}
  km_three: {deduce: = $metres / 1000, from: [$summary]}
  km_four: {deduce: = $far * 1.609344, from: [$summary]}
  long: {deduce: 65, from: [$summary]}
  low_one: {deduce: = $km_one - 0.06, from: [$summary]}
  high_one: {deduce: = $km_one + 0.06, from: [$summary]}
  low_two: {deduce: = $km_two - 0.06, from: [$summary]}
  high_two: {deduce: = $km_two + 0.06, from: [$summary]}
  low_four: {deduce: = $km_four - 0.06, from: [$summary]}
  high_four: {deduce: = $km_four + 0.06, from: [$summary]}

request:
  - The gym I used in Honolulu mailed me a summary. Get those workouts into my log, at the moments they really began.
  - Make sure my workout log has everything in the guest pass summary from Honolulu, with true start times and distances.

cases:
  miles_yards_and_metres:
    about: Three units, times that mark the end, and a date line between the gym and home.
    solution:
      - &find {search_mail: {query: Honolulu}}
      - &read {get_mail: {id: $summary.id}}
      - &log_one {log_workout: {sport: run, start: $start_one, minutes: 34, km: $km_one}, as: first}
      - &log_two {log_workout: {sport: swim, start: $start_two, minutes: 42, km: $km_two}, as: second}
      - &log_three {log_workout: {sport: row, start: $start_three, minutes: 24, km: $km_three}, as: third}
      - &log_four {log_workout: {sport: run, start: $start_four, minutes: $long, km: $km_four}, as: fourth}
      - &done {reply: The log now has them all.}
    expect:
      changes:
        - &one {create: workout, with: {sport: run, start: $start_one, minutes: 34, km: {between: [$low_one, $high_one]}}}
        - &two {create: workout, with: {sport: swim, start: $start_two, minutes: 42, km: {between: [$low_two, $high_two]}}}
        - &three {create: workout, with: {sport: row, start: $start_three, minutes: 24, km: $km_three}}
        - &four {create: workout, with: {sport: run, start: $start_four, minutes: $long, km: {between: [$low_four, $high_four]}}}

  watch_caught_one:
    about: The watch has logged one session, which at home falls on the next date.
    given:
      caught: {workout: {sport: run, start: $start_four, minutes: 65, km: $km_four, source: watch}}
    request:
      - My watch missed most of my workouts in Honolulu. Fill the gaps from the gym's mail, with true start times.
    solution: [*find, *read, {search_workouts: {start: $one, end: $today}}, *log_one, *log_two, *log_three, *done]
    expect:
      changes: [*one, *two, *three]

  pool_was_metric:
    about: The user then says that the pool was in metres and that one session was somebody else's.
    mode: live
    given:
      metric: {deduce: = $yards / 1000, from: [$summary]}
    goal: Have the two runs and the swim logged, the swim as $yards metres, and not the row.
    then: ["Their pool is in metres whatever the mail says, same number. And I never rowed, I'd lent my pass to a friend."]
    solution:
      - *find
      - *read
      - *log_one
      - *log_two
      - *log_three
      - *log_four
      - *done
      - update_workout: {id: $second.id, km: $metric}
      - delete_workout: {id: $third.id}
      - reply: I corrected the swim and removed the row.
    expect:
      changes: [*one, {create: workout, with: {sport: swim, start: $start_two, minutes: 42, km: $metric}}, *four]

  clock_was_fast:
    about: The gym then writes that the treadmills' clock was fast, which moves the two runs and nothing else.
    mode: live
    given:
      fast: {one_of: [25m, 40m]}
    goal: Have all four workouts logged at their true start, by the gym's latest word.
    then: ["They've written again. Sort out whatever that changes."]
    disruptions:
      correction:
        when: reply
        given:
          correction:
            mail: {sender: $desk.email, subject: A correction from Honolulu, body: "Sorry! The clock on our treadmills was $fast fast all that week."}
        notice: New mail from $gym.
        unaware: [*log_one, *log_two, *log_three, *log_four, *done, *done]
    solution:
      - *find
      - *read
      - *log_one
      - *log_two
      - *log_three
      - *log_four
      - *done
      - *find
      - get_mail: {id: $correction.id}
      - update_workout: {id: $first.id, start: = $start_one - $fast}
      - update_workout: {id: $fourth.id, start: = $start_four - $fast}
      - reply: Both runs now start $fast earlier.
    expect:
      changes:
        - {create: workout, with: {sport: run, start: = $start_one - $fast, minutes: 34, km: {between: [$low_one, $high_one]}}}
        - *two
        - *three
        - {create: workout, with: {sport: run, start: = $start_four - $fast, minutes: $long, km: {between: [$low_four, $high_four]}}}

  city_not_named:
    about: The chain's summary gives local times and no city, so the zone has to be asked for.
    mode: live
    given:
      summary:
        mail:
          sender: $desk.email
          at: = $four + 2d at 10:00
          subject: Your guest pass summary
          body: |
            Thanks for visiting one of the 400 $gym clubs worldwide. Times are local to the club, and each is the time
            at which you finished.

            $one, $dawn: treadmill run, 34 min, $short mi
            $two, $dusk: pool swim, 42 min, $yards yd
    goal: Have both workouts logged at their true start. The club was in Honolulu.
    request:
      - Log the workouts in the guest pass summary from my trip abroad, at the moments they really began.
    facts:
      city: {topics: [where, which, zone, city, country, club], say: That was in Honolulu.}
    solution: [{search_mail: {query: guest pass}}, *read, {reply: "Which city was the club in?"}, *log_one, *log_two, *done]
    expect:
      changes: [{<<: *one, after: city}, {<<: *two, after: city}]
    difficulty: standard
