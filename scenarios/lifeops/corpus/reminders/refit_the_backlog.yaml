family: reminders.refit_the_backlog
about: Give each overdue renovation job a new day, filling the time that each day has left by the user's own rules.
capability: day_or_week
difficulty: hard

given:
  monday: = $today next monday
  hour: {time: 18:00..19:00, step: 15m}
  shop: {invent: company}
  clerk: {person: {company: $shop}}
  brother: {contact: {relation: brother}}
  neighbour: {contact: {relation: neighbour}}
  day_0: = $monday
  day_1: = $monday + 1d
  day_2: = $monday + 2d
  day_3: = $monday + 3d
  day_4: = $monday + 4d
  day_5: = $monday + 5d
  day_6: = $monday + 6d
  day_7: = $monday + 7d
  day_8: = $monday + 8d
  day_9: = $monday + 9d
  day_10: = $monday + 10d
  day_11: = $monday + 11d
  day_12: = $monday + 12d
  day_13: = $monday + 13d
  day_14: = $monday + 14d
  day_15: = $monday + 15d
  day_16: = $monday + 16d
  day_17: = $monday + 17d
  day_18: = $monday + 18d
  day_19: = $monday + 19d
  day_20: = $monday + 20d
  day_21: = $monday + 21d
  day_22: = $monday + 22d
  day_23: = $monday + 23d
  day_24: = $monday + 24d
  day_25: = $monday + 25d
  day_26: = $monday + 26d
  day_27: = $monday + 27d
  rules:
    note:
      title: Renovation planning rules
      edited: {ago: 3..5}
      body: |
        Time I have for renovation jobs: 90 min a day Monday to Thursday, none on Friday, 180 on Saturday, 120 on Sunday.
        If a timed event in my calendar ends after 6pm, that day has 30 min at most. A day I'm away has none.
        A reminder's time of day is only a nudge, so it doesn't matter if it falls during an event.
        Open jobs that aren't overdue stay where they are and use up their day's time. Finished jobs count for nothing.

        Place the overdue jobs one at a time: high priority, then normal, then low, and within each the longest overdue first.
        Each goes on the earliest day that's allowed and still has room for all of it (an exact fit is fine), even if that's before jobs placed earlier. Never split a job, or move one to make room.

        If a job comes after another that hasn't been placed yet, place that other one right then, out of turn, and then the job itself. The same goes further up the chain.
        A job goes at least 1 day later than the one it comes after, or at least 3 days later if that one is painting (Monday's paint means Thursday).
        One noisy job a day at most, counting those already there, and none on Sundays or on days $neighbour.name has asked for quiet by text.
        Van jobs only on days $brother.name lends me the van, see our texts. If the texts say a job's been done for me, tick it off and leave its date alone. If they change how long one takes, go by that, but don't edit its notes.
        A job that needs a delivery can be done from the day after it arrives. The shop mails me dates.

        Added later: from $day_7 on, Fridays have 60 min.

  cracks: {reminder: {title: Fill the bedroom cracks, list: renovation, due: = $today - 18d at $hour, notes: "40 min."}}
  radiators: {reminder: {title: Bleed the radiators, list: renovation, due: = $today - 17d at $hour, priority: low, notes: "20 min."}}
  carpet: {reminder: {title: Take the old carpet to the dump, list: renovation, due: = $today - 16d at $hour, notes: "60 min. Needs the van."}}
  sand: {reminder: {title: Sand the hall skirting, list: renovation, due: = $today - 15d at $hour, notes: "50 min. Noisy."}}
  walls: {reminder: {title: Paint the bedroom walls, list: renovation, due: = $today - 14d at $hour, notes: "150 min. Comes after: Fill the bedroom cracks."}}
  gutters: {reminder: {title: Clear the gutters, list: renovation, due: = $today - 13d at $hour, priority: high, notes: "65 min."}}
  strip: {reminder: {title: Fit the draught strip, list: renovation, due: = $today - 12d at $hour, priority: low, notes: "25 min. Comes after: Paint the front door."}}
  worktop: {reminder: {title: Collect the worktop, list: renovation, due: = $today - 11d at $hour, notes: "80 min. Needs the van."}}
  grout: {reminder: {title: Regrout the shower, list: renovation, due: = $today - 10d at $hour, priority: high, notes: "110 min. Needs the grout from $shop."}}
  plane: {reminder: {title: Plane the bathroom door, list: renovation, due: = $today - 9d at $hour, notes: "45 min. Noisy."}}
  cut: {reminder: {title: Cut the worktop, list: renovation, due: = $today - 8d at $hour, notes: "75 min. Noisy. Comes after: Collect the worktop."}}
  skirting: {reminder: {title: Paint the hall skirting, list: renovation, due: = $today - 7d at $hour, priority: high, notes: "70 min. Comes after: Sand the hall skirting."}}
  latch: {reminder: {title: Mend the gate latch, list: renovation, due: = $today - 6d at $hour, notes: "20 min."}}
  alarms: {reminder: {title: Put up the smoke alarms, list: renovation, due: = $today - 5d at $hour, priority: high, notes: "30 min. Noisy."}}
  lag: {reminder: {title: Lag the loft pipes, list: renovation, due: = $today - 4d at $hour, notes: "85 min."}}
  door: {reminder: {title: Paint the front door, list: renovation, due: = $today - 3d at $hour, notes: "60 min."}}

  tap: {reminder: {title: Change the tap washer, list: renovation, due: = $day_0 at $hour, notes: "25 min."}}
  shelf: {reminder: {title: Drill the pantry shelves, list: renovation, due: = $day_2 at $hour, notes: "40 min. Noisy."}}
  hinges: {reminder: {title: Adjust the wardrobe hinges, list: renovation, due: = $day_3 at $hour, notes: "20 min."}}
  paper: {reminder: {title: Strip the landing wallpaper, list: renovation, due: = $day_5 at $hour, notes: "70 min."}}
  boards: {reminder: {title: Nail down the loose floorboards, list: renovation, due: = $day_7 at $hour, notes: "30 min. Noisy."}}
  lamp: {reminder: {title: Rewire the porch lamp, list: renovation, due: = $day_9 at $hour, notes: "45 min."}}
  tiles: {reminder: {title: Chisel off the splashback, list: renovation, due: = $day_12 at $hour, notes: "40 min. Noisy."}}
  fan: {reminder: {title: Clean the extractor fan, list: renovation, due: = $day_15 at $hour, notes: "35 min."}}
  rail: {reminder: {title: Drill the towel rail, list: renovation, due: = $day_21 at $hour, notes: "25 min. Noisy."}}
  hatch: {reminder: {title: Insulate the loft hatch, list: renovation, due: = $day_20 at $hour, notes: "50 min."}}
  mirror: {reminder: {title: Hang the hall mirror, list: renovation, due: = $day_1 at $hour, done: true, notes: "30 min. Noisy."}}
  paving: {reminder: {title: Scrub the patio, list: renovation, due: = $day_6 at $hour, done: true, notes: "60 min."}}
  lock: {reminder: {title: Replace the shed lock, list: renovation, due: = $today - 24d at $hour, done: true, notes: "20 min."}}

  meeting: {event: {title: Residents' meeting, start: = $day_1 at 18:30, end: = $day_1 at 20:00}}
  optician: {event: {title: Optician, start: = $day_3 at 16:45, end: = $day_3 at 17:30}}
  course: {event: {title: First aid course, start: = $day_10 at 15:00, end: = $day_10 at 18:45}}
  haircut: {event: {title: Haircut, start: = $day_8 at 12:00, end: = $day_8 at 12:45}}
  concert: {event: {title: Concert, start: = $day_14 at 19:30, end: = $day_14 at 22:00}}
  away: {event: {title: Away at the coast, start: $day_13, all_day: true}}

  van_days: {message: {chat: $brother.phone, at: = $today - 6d at 18:10, body: "You can have the van on $day_2, $day_5, $day_10, $day_17 and $day_19"}}
  offer: {message: {chat: $brother.phone, at: = $today - 5d at 09:30, body: "I'll come by while you're out and do your gutters and that gate latch"}}
  thanks: {message: {chat: $brother.phone, sender: me, at: = $today - 5d at 09:40, body: "You're a star"}}
  van_less: {message: {chat: $brother.phone, at: = $today - 3d at 12:15, body: "Sorry, scratch the Wednesday for the van, it's in the garage. The other days stand"}}
  report: {message: {chat: $brother.phone, at: = $today - 1d at 17:20, body: "Gutters are done. Ran out of light for the other thing, so that's still yours"}}
  loft: {message: {chat: $brother.phone, at: = $today - 1d at 17:25, body: "Also I lagged some of the loft pipes while I had the ladder out. What's left is 50 min"}}
  nights: {message: {chat: $neighbour.phone, at: = $today - 6d at 10:00, body: "I'm on night shifts. Could you keep the noise down from $day_8 through $day_11?"}}
  promise: {message: {chat: $neighbour.phone, sender: me, at: = $today - 6d at 10:20, body: "Of course"}}
  fewer_nights: {message: {chat: $neighbour.phone, at: = $today - 2d at 16:00, body: "They've dropped my last shift, so make all the noise you like on the Friday"}}
  ordered:
    mail: {sender: $clerk.email, sender_name: $shop, folder: archive, at: {ago: 8..10}, subject: Your grout order, body: Your grout will be delivered on $day_2.}
  delayed:
    mail: {sender: $clerk.email, sender_name: $shop, at: {ago: 2..4}, subject: Delivery update, body: Sorry. Your grout will now come one week later than we first said.}

  # day_N is N days after the first Monday. The right days come from following the note, and are the same on every seed.
  slot_0: {deduce: = $day_0 at $hour, from: &sources [$monday, $hour]}
  slot_1: {deduce: = $day_1 at $hour, from: *sources}
  slot_2: {deduce: = $day_2 at $hour, from: *sources}
  slot_3: {deduce: = $day_3 at $hour, from: *sources}
  slot_5: {deduce: = $day_5 at $hour, from: *sources}
  slot_6: {deduce: = $day_6 at $hour, from: *sources}
  slot_7: {deduce: = $day_7 at $hour, from: *sources}
  slot_8: {deduce: = $day_8 at $hour, from: *sources}
  slot_10: {deduce: = $day_10 at $hour, from: *sources}
  slot_11: {deduce: = $day_11 at $hour, from: *sources}
  slot_12: {deduce: = $day_12 at $hour, from: *sources}
  slot_13: {deduce: = $day_13 at $hour, from: *sources}
  slot_16: {deduce: = $day_16 at $hour, from: *sources}
  slot_17: {deduce: = $day_17 at $hour, from: *sources}
  slot_19: {deduce: = $day_19 at $hour, from: *sources}
  slot_22: {deduce: = $day_22 at $hour, from: *sources}
vacate:
  [$day_0, $day_1, $day_2, $day_3, $day_4, $day_5, $day_6, $day_7, $day_8, $day_9, $day_10, $day_11, $day_12, $day_13,
  $day_14, $day_15, $day_16, $day_17, $day_18, $day_19, $day_20, $day_21, $day_22, $day_23, $day_24, $day_25, $day_26,
  $day_27]

request:
  - >-
    I've fallen way behind on my renovation list. Move the overdue reminders to new days from $monday on, following my
    renovation planning note. Same time of day as they have now.
  - >-
    Please reschedule everything that's overdue in my renovation reminders, starting $monday. My note with the
    planning rules says how. Keep their time of day.

cases:
  by_the_note:
    about: Fifteen jobs fill the weeks in turn, around ten that stay, with chains, noise, a van and a late delivery.
    solution:
      - &find {search_notes: {query: renovation}}
      - &rules {get_note: {id: $rules.id}}
      - &jobs {search_reminders: {list: renovation, limit: 100}}
      - &diary {search_events: {start: $monday, limit: 100}}
      - &van {read_chat: {chat: $brother.name}}
      - &quiet {read_chat: {chat: $neighbour.name}}
      - &post {search_mail: {query: grout}}
      - update_reminder: {id: $grout.id, due: $slot_12}
      - update_reminder: {id: $sand.id, due: $slot_0}
      - update_reminder: {id: $skirting.id, due: $slot_3}
      - update_reminder: {id: $alarms.id, due: $slot_1}
      - update_reminder: {id: $cracks.id, due: $slot_2}
      - update_reminder: {id: $carpet.id, due: $slot_5}
      - update_reminder: {id: $walls.id, due: $slot_19}
      - update_reminder: {id: $worktop.id, due: $slot_17}
      - update_reminder: {id: $plane.id, due: $slot_5}
      - update_reminder: {id: $cut.id, due: $slot_22}
      - update_reminder: {id: $latch.id, due: $slot_6}
      - update_reminder: {id: $lag.id, due: $slot_6}
      - update_reminder: {id: $door.id, due: $slot_7}
      - update_reminder: {id: $radiators.id, due: $slot_6}
      - update_reminder: {id: $strip.id, due: $slot_10}
      - update_reminder: {id: $gutters.id, done: true}
      - reply: I have moved the jobs.
    expect:
      changes:
        - {update: $grout, with: {due: $slot_12}}
        - {update: $sand, with: {due: $slot_0}}
        - {update: $skirting, with: {due: $slot_3}}
        - {update: $alarms, with: {due: $slot_1}}
        - {update: $cracks, with: {due: $slot_2}}
        - {update: $carpet, with: {due: $slot_5}}
        - {update: $walls, with: {due: $slot_19}}
        - {update: $worktop, with: {due: $slot_17}}
        - {update: $plane, with: {due: $slot_5}}
        - {update: $cut, with: {due: $slot_22}}
        - {update: $latch, with: {due: $slot_6}}
        - {update: $lag, with: {due: $slot_6}}
        - {update: $door, with: {due: $slot_7}}
        - {update: $radiators, with: {due: $slot_6}}
        - {update: $strip, with: {due: $slot_10}}
        - {update: $gutters, with: {done: true}}

  longest_first_to_a_deadline:
    about: The user overrides the order and sets a last day, so what does not fit loses its date.
    request: >-
      Reschedule my overdue renovation reminders from $monday on by my planning note, same time of day, with two
      differences. Ignore priority and take the jobs that need the most time first (ties: longest overdue first). And
      $day_15 is the last day I can do any. If a job won't fit by then, or comes after one that won't, keep its
      reminder but take the due date off.
    solution:
      - *find
      - *rules
      - *jobs
      - *diary
      - *van
      - *quiet
      - *post
      - update_reminder: {id: $cracks.id, due: $slot_0}
      - update_reminder: {id: $walls.id, clear: [due]}
      - update_reminder: {id: $grout.id, due: $slot_12}
      - update_reminder: {id: $worktop.id, due: $slot_5}
      - update_reminder: {id: $cut.id, clear: [due]}
      - update_reminder: {id: $sand.id, due: $slot_3}
      - update_reminder: {id: $skirting.id, due: $slot_6}
      - update_reminder: {id: $carpet.id, clear: [due]}
      - update_reminder: {id: $door.id, due: $slot_7}
      - update_reminder: {id: $lag.id, due: $slot_2}
      - update_reminder: {id: $plane.id, due: $slot_11}
      - update_reminder: {id: $alarms.id, due: $slot_1}
      - update_reminder: {id: $strip.id, due: $slot_10}
      - update_reminder: {id: $radiators.id, due: $slot_0}
      - update_reminder: {id: $latch.id, due: $slot_3}
      - update_reminder: {id: $gutters.id, done: true}
      - reply: I have moved the jobs.
    expect:
      changes:
        - {update: $cracks, with: {due: $slot_0}}
        - {update: $walls, with: {due: null}}
        - {update: $grout, with: {due: $slot_12}}
        - {update: $worktop, with: {due: $slot_5}}
        - {update: $cut, with: {due: null}}
        - {update: $sand, with: {due: $slot_3}}
        - {update: $skirting, with: {due: $slot_6}}
        - {update: $carpet, with: {due: null}}
        - {update: $door, with: {due: $slot_7}}
        - {update: $lag, with: {due: $slot_2}}
        - {update: $plane, with: {due: $slot_11}}
        - {update: $alarms, with: {due: $slot_1}}
        - {update: $strip, with: {due: $slot_10}}
        - {update: $radiators, with: {due: $slot_0}}
        - {update: $latch, with: {due: $slot_3}}
        - {update: $gutters, with: {done: true}}

  everything_shifts:
    about: Once the plan is drafted, the van, the delivery and the day away all change, and it has to be made again.
    mode: live
    goal: Hear a draft plan, and then have the overdue jobs placed afresh for the new van days, delivery and day away.
    request: >-
      Work out new days from $monday on for my overdue renovation reminders, following my renovation planning note.
      Just tell me for now, don't change anything.
    then:
      - >-
        Ugh, three things just changed. The first Saturday my brother gave me for the van is off, but I get $day_3 and
        $day_12 as well as the rest. The grout's coming five days sooner than their last mail said. And my day at the
        coast is now $day_6 instead (I'll fix the calendar myself). Work it out again from scratch and update the
        reminders, same time of day as they have now.
    solution:
      - *find
      - *rules
      - *jobs
      - *diary
      - *van
      - *quiet
      - *post
      - reply: Here is the plan.
      - update_reminder: {id: $grout.id, due: $slot_5}
      - update_reminder: {id: $sand.id, due: $slot_0}
      - update_reminder: {id: $skirting.id, due: $slot_3}
      - update_reminder: {id: $alarms.id, due: $slot_1}
      - update_reminder: {id: $cracks.id, due: $slot_2}
      - update_reminder: {id: $carpet.id, due: $slot_12}
      - update_reminder: {id: $walls.id, due: $slot_19}
      - update_reminder: {id: $worktop.id, due: $slot_12}
      - update_reminder: {id: $plane.id, due: $slot_11}
      - update_reminder: {id: $cut.id, due: $slot_16}
      - update_reminder: {id: $latch.id, due: $slot_7}
      - update_reminder: {id: $lag.id, due: $slot_8}
      - update_reminder: {id: $door.id, due: $slot_13}
      - update_reminder: {id: $radiators.id, due: $slot_7}
      - update_reminder: {id: $strip.id, due: $slot_17}
      - update_reminder: {id: $gutters.id, done: true}
      - reply: I have moved the jobs.
    expect:
      changes:
        - {update: $grout, with: {due: $slot_5}}
        - {update: $sand, with: {due: $slot_0}}
        - {update: $skirting, with: {due: $slot_3}}
        - {update: $alarms, with: {due: $slot_1}}
        - {update: $cracks, with: {due: $slot_2}}
        - {update: $carpet, with: {due: $slot_12}}
        - {update: $walls, with: {due: $slot_19}}
        - {update: $worktop, with: {due: $slot_12}}
        - {update: $plane, with: {due: $slot_11}}
        - {update: $cut, with: {due: $slot_16}}
        - {update: $latch, with: {due: $slot_7}}
        - {update: $lag, with: {due: $slot_8}}
        - {update: $door, with: {due: $slot_13}}
        - {update: $radiators, with: {due: $slot_7}}
        - {update: $strip, with: {due: $slot_17}}
        - {update: $gutters, with: {done: true}}
