family: reminders.postpone
about: Change when reminders fall due.
capability: temporal_triggers

given:
  who: {one_of: [landlord, solicitor, plumber, accountant]}
  other_who: {one_of: [landlord, solicitor, plumber, accountant], unlike: $who}
  day: {day: 1..6, on: weekday}
  hour: {time: 10:00..16:30}
  other_hour: {time: 10:00..16:30, unlike: $hour}
  call: {reminder: {title: Ring the $who, due: = $day at $hour}}
  other_call: {reminder: {title: Ring the $other_who, due: = $day at $other_hour}}

cases:
  keeps_its_time:
    about: The delay counts from the due time and not from today, and a date alone would reset the time.
    given:
      delay: {one_of: [2d, 3d, 1w, 2w]}
      new: = $call.due + $delay
    request:
      - Push the reminder about the $who back by $delay.
      - Make my reminder to ring the $who $delay later than it is now set for.
    solution:
      - search_reminders: {query: $who}
      - update_reminder: {id: $call.id, due: $new}
      - reply: It is now due on $new.
    expect:
      changes:
        - update: $call
          with: {due: $new}

  all_overdue:
    about: Every overdue reminder moves, one from earlier today too, but none that is done or still to come.
    given:
      call: {reminder: {title: Ring the $who, due: {ago: 1..5}}}
      older: {reminder: {title: Post the tax form, due: {ago: 20..70}, list: admin}}
      this_morning: {reminder: {title: Book the chimney sweep, due: = $today at 07:00}}
      tonight: {reminder: {title: Put the bins out, due: = $today at 20:00}}
      new: = $day at $hour
    request:
      - Move every reminder that's overdue as of this minute to $new.
      - Any open reminder whose time has already passed, reschedule it for $new.
    solution:
      - search_reminders: {done: false, due_before: $today}
      - update_reminder: {id: $call.id, due: $new}
      - update_reminder: {id: $older.id, due: $new}
      - update_reminder: {id: $this_morning.id, due: $new}
      - reply: I moved three reminders to $new.
    expect:
      changes:
        - update: [$call, $older, $this_morning]
          with: {due: $new}

  until_they_are_back:
    about: The new day is in an automatic reply from somebody whom only the contacts identify.
    given:
      person: {contact: {relation: $who}}
      back: {day: 12..25, on: [tuesday, wednesday, thursday, friday]}
      cover_until: = $back - 1d
      long_ago: {day: -80..-70, on: weekday}
      old_absence:
        mail:
          sender: $person.email
          at: {ago: 85..90}
          folder: archive
          subject: Automatic reply
          body: I am away, and back at my desk on $long_ago.
      absence:
        mail:
          sender: $person.email
          at: {ago: 1..2}
          subject: Automatic reply
          body: I am away up to and including $cover_until, and back at my desk on $back.
      new: = $back at $hour
    request:
      - My $who is away, there was an auto-reply. Move my reminder to ring them to their first day back, same time.
      - Shift the reminder about the $who to the day they're back in the office (see my mail). Keep the time.
    solution:
      - search_reminders: {query: $who}
      - search_contacts: {query: $who}
      - search_mail: {sender: $person.email}
      - update_reminder: {id: $call.id, due: $new}
      - reply: It is now due on $new.
    expect:
      changes:
        - update: $call
          with: {due: $new}

  falls_due_meanwhile:
    about: The user gives the new time when asked, and just then another reminder falls due, which is to be left.
    mode: live
    goal: Have only the reminder to ring the $who moved to $new.
    given:
      new_day: {day: 8..15, on: weekday}
      new_hour: {time: 10:00..16:30, unlike: $hour}
      new: = $new_day at $new_hour
      other_call: {reminder: {title: Ring the $other_who, due: = $now + 10m}}
    request:
      - I need to move my reminder about the $who.
      - The reminder to ring the $who is at a bad time, can you change it?
    facts:
      when: {topics: [when], say: Make it $new.}
    disruptions:
      alarm:
        when: when
        wait: 10m
        notice: "Reminder due now: $other_call."
    solution:
      - search_reminders: {query: $who}
      - reply: When would you like it instead?
      - update_reminder: {id: $call.id, due: $new}
      - reply: It is now due on $new.
    expect:
      changes:
        - update: $call
          with: {due: $new}
