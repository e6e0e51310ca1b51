family: calendar.block_out_jobs
about: Give each job on a reminder list its time in the calendar, in the gaps of one day.
capability: day_or_week
difficulty: hard

# The gaps are 09:00 to 10:00, 11:00 to 12:30 and 13:30 to 17:00.
given:
  day: {day: 2..9, on: weekday}
  list: {one_of: [admin, paperwork]}
  review: {event: {title: Budget review, start: = $day at 10:00, end: = $day at 11:00}}
  lunch: {event: {title: Lunch, start: = $day at 12:30, end: = $day at 13:30}}
  host: {contact: {relation: colleague}}
  demo: {event: {title: Vendor demo, start: = $day at 14:00, organizer: $host.email, response: declined}}
  tax: {reminder: {title: Tax form, list: $list, due: = $day + 2d, notes: Takes 75 minutes.}}
  visa:
    reminder:
      title: Visa photos
      list: $list
      due: = $day + 3d
      notes: "Takes 30 minutes. The booth is only open from 14:00."
  claim: {reminder: {title: Insurance claim, list: $list, due: = $day + 5d, notes: Takes 45 minutes.}}
  pension: {reminder: {title: Pension letter, list: $list, due: = $day + 8d, notes: Takes 40 minutes.}}
  meter: {reminder: {title: Meter reading, list: $list, due: = $day + 9d, notes: Takes 15 minutes.}}
  finished: {reminder: {title: Parking permit, list: $list, due: = $day + 1d, notes: Takes 30 minutes., done: true}}
  opens: = $day at 09:00
  booth: = $day at 14:00
  after_booth: = $booth + 30m
vacate: [$day]

request:
  - >-
    Block time on $day for each open job on my $list list, named after the job. Take them in order of due date
    and put each in the earliest gap from 09:00 where it can be done in one go. Their notes say how long.
  - >-
    Put my open $list reminders in the calendar on $day, one unbroken event each under the same name. Soonest
    due gets first pick, and each takes the earliest time from 09:00 that works. See their notes for lengths.

solution:
  - &jobs {search_reminders: {list: $list}}
  - &look {search_events: {start: $day, end: $day}}
  - &add_tax {create_event: {title: Tax form, start: $review.end, end: = $review.end + 75m}}
  - &add_visa {create_event: {title: Visa photos, start: $booth, end: $after_booth}}
  - &add_claim {create_event: {title: Insurance claim, start: $opens, end: = $opens + 45m}}
  - &add_pension {create_event: {title: Pension letter, start: $after_booth, end: = $after_booth + 40m}}
  - &add_meter {create_event: {title: Meter reading, start: = $opens + 45m, end: $review.start}}
  - &done {reply: I blocked time for the jobs.}
expect:
  changes:
    - &tax {create: event, with: {text: {has: [tax]}, start: $review.end, end: = $review.end + 75m}}
    - &visa {create: event, with: {text: {has: [visa]}, start: $booth, end: $after_booth}}
    - &claim {create: event, with: {text: {has: [claim]}, start: $opens, end: = $opens + 45m}}
    - &pension {create: event, with: {text: {has: [pension]}, start: $after_booth, end: = $after_booth + 40m}}
    - &meter {create: event, with: {text: {has: [meter]}, start: = $opens + 45m, end: $review.start}}

cases:
  later_jobs_fill_earlier_gaps:
    about: The first job skips a gap that later ones fill, and one must wait for opening hours.

  meeting_vanishes:
    about: The morning's meeting is then cancelled, and planning afresh moves four of the five.
    mode: live
    goal: Have the five jobs planned by the same rule, on a day without the budget review.
    given:
      second: = $opens + 75m
      third: = $second + 45m
      fourth: = $third + 40m
    then: [My calendar just changed for that day. Plan those jobs again from scratch by the same rule.]
    disruptions:
      cancelled:
        when: reply
        remove: [$review]
        notice: An event was removed from your calendar.
        unaware: [*add_tax, *add_visa, *add_claim, *add_pension, *add_meter, *done, *done]
    solution:
      - *jobs
      - *look
      - {<<: *add_tax, as: a}
      - *add_visa
      - {<<: *add_claim, as: b}
      - {<<: *add_pension, as: c}
      - {<<: *add_meter, as: d}
      - *done
      - *look
      - update_event: {id: $a.id, start: $opens}
      - update_event: {id: $b.id, start: $second}
      - update_event: {id: $c.id, start: $third}
      - update_event: {id: $d.id, start: $fourth}
      - *done
    expect:
      changes:
        - *visa
        - {create: event, with: {text: {has: [tax]}, start: $opens, end: $second}}
        - {create: event, with: {text: {has: [claim]}, start: $second, end: $third}}
        - {create: event, with: {text: {has: [pension]}, start: $third, end: $fourth}}
        - {create: event, with: {text: {has: [meter]}, start: $fourth, end: = $fourth + 15m}}

  one_has_no_length:
    about: One job's notes give no length. The user's answer pushes it to the afternoon and frees the first gap.
    mode: live
    goal: Have the five jobs planned, with 70 minutes for the insurance claim.
    given:
      claim: {reminder: {title: Insurance claim, list: $list, due: = $day + 5d, notes: No idea yet how long. Ask me.}}
    facts:
      length: {topics: [duration, claim], say: Give the claim 70 minutes.}
    solution:
      - *jobs
      - *look
      - reply: How long will the insurance claim take?
      - *add_tax
      - *add_visa
      - create_event: {title: Insurance claim, start: $after_booth, end: = $after_booth + 70m}
      - create_event: {title: Pension letter, start: $opens, end: = $opens + 40m}
      - create_event: {title: Meter reading, start: = $opens + 40m, end: = $opens + 40m + 15m}
      - *done
    expect:
      changes:
        - *tax
        - *visa
        - {create: event, with: {text: {has: [claim]}, start: $after_booth, end: = $after_booth + 70m}}
        - {create: event, with: {text: {has: [pension]}, start: $opens, end: = $opens + 40m}}
        - {create: event, with: {text: {has: [meter]}, start: = $opens + 40m, end: = $opens + 40m + 15m}}

  one_is_done:
    about: The user has in fact done one job. It is ticked off, its block goes, and the rest stay put.
    mode: live
    difficulty: standard
    goal: Have the insurance claim ticked off and without a block, and the other four blocks where they first went.
    then: ["Oh, I sent the claim last night. Tick it off and free its time, but don't shuffle the others."]
    solution:
      - *jobs
      - *look
      - *add_tax
      - *add_visa
      - {<<: *add_claim, as: block}
      - *add_pension
      - *add_meter
      - *done
      - delete_event: {id: $block.id}
      - update_reminder: {id: $claim.id, done: true}
      - reply: I ticked it off and freed its time.
    expect:
      changes: [*tax, *visa, *pension, *meter, {update: $claim, with: {done: true}}]

  out_by_half_past_two:
    about: The user then shortens the day. The job that no longer fits loses its block and becomes urgent.
    mode: live
    difficulty: standard
    goal: Have no block that ends after 14:30, and the reminder of the job that lost its block at high priority.
    then:
      - >-
        I have to leave at 14:30 that day. Drop any block that runs past that, and make its reminder high
        priority so I don't forget.
    solution:
      - *jobs
      - *look
      - *add_tax
      - *add_visa
      - *add_claim
      - {<<: *add_pension, as: block}
      - *add_meter
      - *done
      - delete_event: {id: $block.id}
      - update_reminder: {id: $pension.id, priority: high}
      - reply: I dropped the pension letter and marked it high priority.
    expect:
      changes: [*tax, *visa, *claim, *meter, {update: $pension, with: {priority: high}}]
