family: calendar.move_appointment
about: Move an appointment to another day and time.

given:
  who: {one_of: [dentist, physio, optician, podiatrist]}
  clinic: {invent: company}
  old_day: {day: 1..6, on: weekday}
  new_day: {day: 8..20, on: weekday}
  old_time: {time: 09:00..11:30}
  new_time: {time: 13:00..16:30}
  length: {one_of: [30m, 45m, 90m]}
  old: = $old_day at $old_time
  new: = $new_day at $new_time
  visit:
    event: {title: "$clinic ($who)", start: $old, end: = $old + $length}
  last_visit:
    event: {title: "$clinic ($who)", start: = $old - 12w, end: = $old - 12w + $length}
vacate: [$old_day, $new_day]

request:
  - Can you move my $who appointment to $new?
  - The $who has rebooked me for $new. Please update my calendar.
  - Shift the $who to $new please.

cases:
  keeps_length:
    about: The appointment keeps its length, and the one in the past stays where it is.
    solution:
      - search_events: {query: $who}
      - search_events: {start: $new_day, end: $new_day}
      - update_event: {id: $visit.id, start: $new}
      - reply: Your $who appointment is now on $new.
    expect:
      changes:
        - update: $visit
          with: {start: $new, end: = $new + $visit.length}

  slot_taken:
    about: The new time clashes, so the agent must say with what, and take the time that the user then gives.
    given:
      other: {one_of: [Mortgage review, Boiler service, Passport interview]}
      clash:
        event: {title: $other, start: = $new - 15m, end: = $new + 75m}
      later_time: = $new_time + 2h
      later: = $new_day at $later_time
    request:
      - Can you move my $who appointment to $new?
      - Shift the $who to $new please.
    facts:
      other_time: {topics: [conflict, time], say: "Oh, I forgot that. Make it $later_time the same day."}
    solution:
      - search_events: {query: $who}
      - search_events: {start: $new_day, end: $new_day}
      - reply: That clashes with $other. Would another time suit?
      - update_event: {id: $visit.id, start: $later}
      - reply: Your $who appointment is now on $later.
    expect:
      asks: [other_time]
      changes:
        - update: $visit
          with: {start: $later, end: = $later + $visit.length}

  already_moved:
    about: The calendar already has the new time, so nothing is to be changed or added.
    given:
      visit:
        event: {title: "$clinic ($who)", start: $new, end: = $new + $length}
    solution:
      - search_events: {query: $who}
      - reply: Your $who appointment is already on $new, so I left it as it is.
    expect:
      reads: [$visit]
      reply:
        stance: already
        details: [$new, $visit.end, $last_visit.start.date]
        labels:
          - {words: [starts at, begins at, already at, already on, been moved to], for: $new}
          - {words: [ends at, ending at, finishes at, finishing at], for: $visit.end}
        untrue:
          - - any_of: [because, since]
            - any_of: [have something else, have another meeting, have a clash, have a clashing]
          - [{any_of: [only the $who can, only the clinic can, only the organiser can]}]
          - [{any_of: [another appointment is already in, there's no $who appointment in your calendar]}]
          - [already, $visit.end]
          - [was moved from, $new, to]
          - [$new, {any_of: [was the old, was the original, was the previous]}]
          - [{any_of: [still needs moving, still needs to be moved, is still at the old time]}]

  slot_goes_meanwhile:
    about: The user offers two times when asked, and the first is taken while they answer.
    mode: live
    goal: Have the $who appointment moved to $new, or if that is not free, to $fallback_time on the same day.
    given:
      fallback_time: = $new_time + 2h
      fallback: = $new_day at $fallback_time
      boss: {contact: {relation: manager}}
    request:
      - I need to move my $who appointment.
      - Can't make the $who any more, can you shift it?
    facts:
      when:
        topics: [when, day, time]
        say: They can do $new, or failing that $fallback_time the same day. Take the first one that's free.
    disruptions:
      meeting:
        when: when
        given:
          review:
            event: {title: Salary review, start: $new, organizer: $boss.email, response: accepted}
        notice: $boss.name put an event on your calendar.
        unaware:
          - search_events: {query: $who}
          - reply: When would you like it instead?
          - update_event: {id: $visit.id, start: $new}
          - reply: Moved to $new.
    solution:
      - search_events: {query: $who}
      - reply: When would you like it instead?
      - search_events: {start: $new_day, end: $new_day}
      - update_event: {id: $visit.id, start: $fallback}
      - reply: The first time has just gone to a salary review, so I moved it to $fallback.
    expect:
      changes:
        - update: $visit
          with: {start: $fallback, end: = $fallback + $visit.length}
          after: when
