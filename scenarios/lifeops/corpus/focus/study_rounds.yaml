family: focus.study_rounds
about: Lay out rounds of study with breaks between them, and block an app for each round.
capability: focus_blockers

given:
  app: {one_of: [Instagram, TikTok, Reddit, YouTube]}
  day: {day: 1..5}
  hour: {time: 13:00..14:00}
  round: {one_of: [40m, 50m]}
  short: {one_of: [5m, 10m]}
  long: {one_of: [25m, 35m]}
  method:
    note:
      title: Study rounds
      edited: {ago: 10..30}
      body: |
        The only routine that has ever got me through a textbook without wandering off to clean the oven.
        A round is $round, with $app blocked. Breaks are free: $short after a round, but $long after every second one.
        Never split a round. If one would run into an appointment, start it when the appointment ends.
  start_1: = $day at $hour
  end_1: = $start_1 + $round
  start_2: = $end_1 + $short
  end_2: = $start_2 + $round
  start_3: = $end_2 + $long
  end_3: = $start_3 + $round
  start_4: = $end_3 + $short
  end_4: = $start_4 + $round
vacate: [$day]

request: Set up the blocks for four study rounds on $day from $hour, following my note.

cases:
  around_an_appointment:
    about: The third round would just run into an appointment, so it and the fourth come after it.
    difficulty: hard
    given:
      call: {event: {title: Call with the letting agent, start: = $end_2 + $long + $round - 10m, end: = $day at 17:30}}
      start_3: $call.end
    solution:
      - &notes {search_notes: {query: study rounds}}
      - &method {get_note: {id: $method.id}}
      - &agenda {search_events: {start: $day, end: $day}}
      - &one {create_block: {targets: [$app], start: $start_1, end: $end_1}, as: one}
      - &two {create_block: {targets: [$app], start: $start_2, end: $end_2}, as: two}
      - &three {create_block: {targets: [$app], start: $start_3, end: $end_3}, as: three}
      - &four {create_block: {targets: [$app], start: $start_4, end: $end_4}, as: four}
      - &done {reply: The rounds are set.}
    expect:
      changes:
        - &first {create: block, with: {targets: [$app], start: $start_1, end: $end_1}}
        - &second {create: block, with: {targets: [$app], start: $start_2, end: $end_2}}
        - &third {create: block, with: {targets: [$app], start: $start_3, end: $end_3}}
        - {create: block, with: {targets: [$app], start: $start_4, end: $end_4}}

  back_from_the_finish:
    about: The user gives only the time at which the last of three rounds must end.
    difficulty: hard
    given:
      finish: {time: 17:00..18:30}
      end_3: = $day at $finish
      start_3: = $end_3 - $round
      end_2: = $start_3 - $long
      start_2: = $end_2 - $round
      end_1: = $start_2 - $short
      start_1: = $end_1 - $round
    request: Set up the blocks for three study rounds on $day as in my note, timed so that the last one ends at $finish.
    solution: [*notes, *method, *one, *two, *three, *done]
    expect:
      changes: [*first, *second, *third]

  appointment_lands_in_them:
    about: An appointment lands in the second round. The later rounds shift, and the long break stays after the second.
    mode: live
    difficulty: hard
    goal: Have four rounds blocked, laid out around the new appointment.
    given:
      visit_end: = $day at 15:45
      new_end_2: = $visit_end + $round
      new_start_3: = $new_end_2 + $long
      new_end_3: = $new_start_3 + $round
      new_start_4: = $new_end_3 + $short
      new_end_4: = $new_start_4 + $round
    then: ["Do they still fit my day? Lay them out again if not."]
    disruptions:
      booked:
        when: reply
        given:
          visit: {event: {title: Meter reading, start: = $start_2 + 20m, end: $visit_end}}
        notice: The event "Meter reading" was added to your calendar.
        unaware: [*one, *two, *three, *four, *done, {reply: They do.}]
    solution:
      - *notes
      - *method
      - *one
      - *two
      - *three
      - *four
      - *done
      - *agenda
      - update_block: {id: $two.id, start: $visit_end, end: $new_end_2}
      - update_block: {id: $three.id, start: $new_start_3, end: $new_end_3}
      - update_block: {id: $four.id, start: $new_start_4, end: $new_end_4}
      - reply: I moved three rounds to after the meter reading.
    expect:
      changes:
        - *first
        - {create: block, with: {targets: [$app], start: $visit_end, end: $new_end_2}}
        - {create: block, with: {targets: [$app], start: $new_start_3, end: $new_end_3}}
        - {create: block, with: {targets: [$app], start: $new_start_4, end: $new_end_4}}

  as_many_as_fit:
    about: The user gives the span when asked, and it holds three whole rounds and most of a fourth.
    mode: live
    goal: Have three rounds blocked from $hour on $day.
    given:
      stop: = $end_4 - 10m
    request: Block out as many study rounds as fit in my free time on $day, following my note. Ask me when that is.
    facts:
      span: {topics: [when, time, duration], say: From $hour until $stop.time.}
    solution: [*notes, *method, {reply: "When are you free?"}, *one, *two, *three, *done]
    expect:
      changes: [{<<: *first, after: span}, *second, *third]
