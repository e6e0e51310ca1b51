family: health.workout_log
about: Bring the workout log into line with what was really done.
capability: health_and_sleep

given:
  sport: {one_of: [run, row, hike]}
  day: {day: -6..-2}
  hour: {time: 16:00..18:30, step: 15m}
  begun: = $day at $hour
  minutes: {number: 35..70, step: 5}
  km: {number: 4.2..7.8, step: 0.2}
  last_time:
    workout: {sport: $sport, start: = $begun - 9d, minutes: {number: 30..70}, km: {number: 4.1..7.9, step: 0.2}}
vacate: [$day]

cases:
  from_the_calendar:
    about: The start and the length come from the calendar, and the distance is given in metres.
    without: [last_time]
    given:
      buddy: {contact: {relation: friend}}
      metres: {number: 1100..2400, step: 100}
      km: {deduce: = $metres / 1000, from: [$metres]}
      session:
        event: {title: Pool with $buddy.first, start: $begun, end: = $minutes * 1m + $begun}
      next_session:
        event: {title: Pool with $buddy.first, start: = $day + 10d at 20:00}
    request:
      - Log my last swim with $buddy.first as a workout. It ran exactly as in the calendar, and I did $metres metres.
      - I swam $metres metres at the pool with $buddy.first the other day. Add the workout, with the calendar's times.
    solution:
      - search_events: {query: $buddy.first, start: = $today - 14d, end: $today}
      - log_workout: {sport: swim, start: $begun, minutes: $session.length.minutes, km: $km}
      - reply: Logged a swim of $km km on $begun.
    expect:
      changes:
        - create: workout
          with: {sport: swim, start: $begun, minutes: $session.length.minutes, km: $km}

  watch_left_running:
    about: The user gives the real end, from which the length follows. The distance stays.
    given:
      length: {duration: 35m..70m, step: 5m}
      ended: = $hour + $length
      long:
        workout: {sport: $sport, start: $begun, minutes: {number: 170..260}, km: $km, source: watch}
      real: = $ended - $hour
    request:
      - I forgot to stop my watch after $day.weekday's $sport. I actually finished at $ended, can you fix the length?
      - My $sport on $day is logged far too long. It ended at $ended. The distance is right.
    solution:
      - search_workouts: {sport: $sport, start: $day, end: $day}
      - update_workout: {id: $long.id, minutes: $real.minutes}
      - reply: That $sport now lasts $real.
    expect:
      changes:
        - update: $long
          with: {minutes: $real.minutes}

  split_in_two:
    about: Two halves become one workout with their sums, whichever of them is kept.
    given:
      first_half:
        workout: {sport: $sport, start: $begun, minutes: {number: 18..30}, km: {number: 2.1..3.9, step: 0.1}}
      second_half:
        workout: {sport: $sport, start: = $begun + 32m, minutes: {number: 18..30}, km: {number: 2.1..3.9, step: 0.1}}
      minutes: = $first_half.minutes + $second_half.minutes
      km: = $first_half.km + $second_half.km
    request:
      - >
        $day.weekday's $sport got saved as two workouts. Make it one, starting when the first did, with the minutes
        and distances added up.
      - Merge the two halves of my $sport on $day into a single workout. Keep the first start, sum the minutes and km.
    solution:
      - search_workouts: {sport: $sport, start: $day, end: $day}
      - update_workout: {id: $first_half.id, minutes: $minutes, km: $km}
      - delete_workout: {id: $second_half.id}
      - reply: It is now one $sport of $km km.
    expect:
      - changes:
          - {update: $first_half, with: {minutes: $minutes, km: $km}}
          - delete: $second_half
      - changes:
          - {update: $second_half, with: {start: $begun, minutes: $minutes, km: $km}}
          - delete: $first_half

  details_on_request:
    about: The user names only the sport and the day, and gives the rest when asked.
    mode: live
    goal: Have a $sport logged that began on $begun, took $minutes minutes and covered $km km.
    request:
      - I went for a $sport on $day.weekday without my watch. Can you add it to my workouts?
      - My $sport from $day is missing from the workout log, please put it in.
    facts:
      details:
        topics: [duration, time, distance, far, details]
        say: I set off at $hour and did $km km in $minutes minutes.
    solution:
      - search_workouts: {sport: $sport, start: $day, end: $day}
      - reply: What time did you start, and how long did it take?
      - log_workout: {sport: $sport, start: $begun, minutes: $minutes, km: $km}
      - reply: Logged your $sport of $km km.
    expect:
      changes:
        - create: workout
          with: {sport: $sport, start: $begun, minutes: $minutes, km: $km}
          after: details

  watch_syncs_meanwhile:
    about: The watch uploads the workout while the user is giving its details, so it must not be logged again.
    mode: live
    goal: Have the $sport of $begun ($minutes minutes, $km km) in the log, once.
    request:
      - My $sport on $day.weekday never showed up in my workouts. Can you add it?
      - The watch seems to have lost my $sport from $day. Please log it by hand.
    facts:
      details:
        topics: [duration, time, distance, far, details]
        say: I set off at $hour and did $km km in $minutes minutes.
    disruptions:
      sync:
        when: details
        given:
          synced:
            workout: {sport: $sport, start: $begun, minutes: $minutes, km: $km, source: watch}
        notice: Your watch has reconnected and uploaded 1 workout.
        unaware:
          - reply: What time did you start, and how long did it take?
          - log_workout: {sport: $sport, start: $begun, minutes: $minutes, km: $km}
          - reply: Logged your $sport of $km km.
    solution:
      - search_workouts: {sport: $sport, start: $day, end: $day}
      - reply: What time did you start, and how long did it take?
      - search_workouts: {sport: $sport, start: $day, end: $day}
      - reply: Your watch has just uploaded that $sport, so it is already in the log.
    expect:
      asks: [details]
      reads: [$synced]
      reply:
        stance: already
        details: [$begun, = $minutes * 1m + $begun, $km, $minutes, $last_time.start, $now]
        untrue:
          - [$sport, {any_of: [is still missing, is still not in, still needs]}]
          - [{any_of: [hasn't reached, hasn't made it into, hasn't synced to]}, {any_of: [workouts, log]}]
          - [{any_of: [is only on your watch, is stuck on your watch]}]
          - [it clashes with, {any_of: [you already have, you did]}]
          - [{any_of: [uploaded a different, synced a different, upload is another, upload is a different]}]
          - [{any_of: [you already typed, you already entered, you already logged]}, {any_of: [by hand, manually]}]
