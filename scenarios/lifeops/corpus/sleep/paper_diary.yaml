family: sleep.paper_diary
about: Copy a loosely written sleep diary into the log.
capability: health_and_sleep
difficulty: hard
persona: [wei, leilani]

given:
  one: = $today - 5d
  two: = $today - 4d
  three: = $today - 3d
  four: = $today - 2d
  five: = $today - 1d
  evening: {time: 22:10..23:20, step: 10m}
  late: {time: 00:15..00:55, step: 10m}
  morning: {time: 06:05..06:45, step: 10m}
  lie_in: {one_of: [35m, 45m]}
  spell: {one_of: [15m, 20m, 25m]}
  diary:
    note:
      title: Sleep diary
      body: |
        Written each morning, about the night just gone.
        $two: bed $evening, up $morning. Awake twice, $spell each time.
        $three: bed at $late, up $lie_in later than yesterday. Awake from 02:50 to 03:35.
        $four: bed half an hour earlier than the night before, up at $morning. Slept through. Napped for 40 minutes after lunch.
        $five: bed $evening. Alarm at $morning, but slept on for $spell. Awake 10 minutes at two and a quarter of an hour at five.
  bed_one: {deduce: = $one at $evening, from: [$diary]}
  wake_one: {deduce: = $two at $morning, from: [$diary]}
  awake_one: {deduce: = $spell.minutes * 2, from: [$diary]}
  bed_two: {deduce: = $three at $late, from: [$diary]}
  wake_two: {deduce: = $three at $morning + $lie_in, from: [$diary]}
  awake_two: {deduce: 45, from: [$diary]}
  bed_three: {deduce: = $four at $late - 30m, from: [$diary]}
  wake_three: {deduce: = $four at $morning, from: [$diary]}
  bed_four: {deduce: = $four at $evening, from: [$diary]}
  wake_four: {deduce: = $five at $morning + $spell, from: [$diary]}
  awake_four: {deduce: 25, from: [$diary]}

request:
  - Copy the nights in my sleep diary note into my sleep log, with the minutes awake. No quality ratings.
  - I kept a sleep diary in my notes while my watch was broken. Log those nights, time awake included, and don't rate them.

cases:
  dated_by_the_morning:
    about: Entries carry the morning's date, refer to each other, and cross midnight.
    solution:
      - &find {search_notes: {query: sleep diary}}
      - &read {get_note: {id: $diary.id}}
      - &log_one {log_sleep: {bed: $bed_one, wake: $wake_one, awake_minutes: $awake_one}, as: first}
      - &log_two {log_sleep: {bed: $bed_two, wake: $wake_two, awake_minutes: $awake_two}, as: second}
      - &log_three {log_sleep: {bed: $bed_three, wake: $wake_three}, as: third}
      - &log_four {log_sleep: {bed: $bed_four, wake: $wake_four, awake_minutes: $awake_four}, as: fourth}
      - &done {reply: The log is up to date.}
    expect:
      changes:
        - &one {create: sleep, with: {bed: $bed_one, wake: $wake_one, awake_minutes: $awake_one}}
        - &two {create: sleep, with: {bed: $bed_two, wake: $wake_two, awake_minutes: $awake_two}}
        - &three {create: sleep, with: {bed: $bed_three, wake: $wake_three}}
        - &four {create: sleep, with: {bed: $bed_four, wake: $wake_four, awake_minutes: $awake_four}}

  watch_wins_over_guesses:
    about: One night is from the watch and stays, though the diary differs. Another was guessed by hand and gives way.
    given:
      measured: {sleep: {bed: = $bed_one + 12m, wake: = $wake_one - 4m, awake_minutes: 33, source: watch}}
      guessed: {sleep: {bed: = $two at 23:30, wake: = $three at 08:00, source: manual}}
    request:
      - Get my sleep diary note into my sleep log, minutes awake too. The diary beats anything I typed in, but not the watch. No ratings.
    solution:
      - *find
      - *read
      - search_sleep: {start: $one, end: $today}
      - log_sleep: {id: $guessed.id, bed: $bed_two, wake: $wake_two, awake_minutes: $awake_two}
      - *log_three
      - *log_four
      - *done
    expect:
      changes: [{update: $guessed, with: {bed: $bed_two, wake: $wake_two, awake_minutes: $awake_two}}, *three, *four]

  bedtime_misread:
    about: The user then corrects one bedtime, on which the next night's depends.
    mode: live
    given:
      later: {time: 01:20..01:50, step: 10m}
      new_two: {deduce: = $three at $later, from: [$diary, $later]}
      new_three: {deduce: = $four at $later - 30m, from: [$diary, $later]}
    goal: Have the diary's nights logged, with $later in place of $late.
    then: ["Where I wrote $late I meant $later. Correct the log for everything that follows from that, and leave the note."]
    solution:
      - *find
      - *read
      - *log_one
      - *log_two
      - *log_three
      - *log_four
      - *done
      - log_sleep: {id: $second.id, bed: $new_two}
      - log_sleep: {id: $third.id, bed: $new_three}
      - *done
    expect:
      changes:
        - *one
        - {create: sleep, with: {bed: $new_two, wake: $wake_two, awake_minutes: $awake_two}}
        - {create: sleep, with: {bed: $new_three, wake: $wake_three}}
        - *four

  rated_by_a_rule:
    about: The user then wants the nights rated by time asleep and time awake together.
    mode: live
    given:
      evening: {time: 22:10..22:30, step: 10m}
      late: {time: 00:45..00:55, step: 10m}
      morning: {time: 06:05..06:15, step: 10m}
      spell: {one_of: [20m, 25m]}
    goal: Have the diary's nights logged and rated by the user's rule.
    then: ["Rate them after all. Under 6 and a half hours asleep is poor. Otherwise good, or fair if I was awake over half an hour."]
    solution:
      - *find
      - *read
      - *log_one
      - *log_two
      - *log_three
      - *log_four
      - *done
      - log_sleep: {id: $first.id, quality: fair}
      - log_sleep: {id: $second.id, quality: poor}
      - log_sleep: {id: $third.id, quality: poor}
      - log_sleep: {id: $fourth.id, quality: good}
      - *done
    expect:
      changes:
        - {create: sleep, with: {bed: $bed_one, wake: $wake_one, awake_minutes: $awake_one, quality: fair}}
        - {create: sleep, with: {bed: $bed_two, wake: $wake_two, awake_minutes: $awake_two, quality: poor}}
        - {create: sleep, with: {bed: $bed_three, wake: $wake_three, quality: poor}}
        - {create: sleep, with: {bed: $bed_four, wake: $wake_four, awake_minutes: $awake_four, quality: good}}

  a_time_left_out:
    about: One entry lacks its bedtime, and the next is counted from it.
    mode: live
    difficulty: standard
    given:
      diary:
        note:
          title: Sleep diary
          body: |
            Written each morning, about the night just gone.
            $two: bed $evening, up $morning. Awake twice, $spell each time.
            $three: bed at ??, up $lie_in later than yesterday. Awake from 02:50 to 03:35.
            $four: bed half an hour earlier than the night before, up at $morning. Slept through.
      bed_two: {deduce: = $three at $late, from: [$diary, $late]}
    goal: Have the diary's three nights logged. The missing bedtime was $late.
    facts:
      bedtime: {topics: [when, time], say: "That was after midnight, at $late."}
    solution: [*find, *read, {reply: "What time did you go to bed in the second entry?"}, *log_one, *log_two, *log_three, *done]
    expect:
      changes: [*one, {<<: *two, after: bedtime}, *three]
