family: reminders.tidy_lists
about: Delete, move or rank several reminders by a rule.

given:
  list: {one_of: [camping, moving, garden]}
  thing: {one_of: [tarpaulin, ladder, trailer, generator]}
  other_thing: {one_of: [tarpaulin, ladder, trailer, generator], unlike: $thing}
  third_thing: {one_of: [tarpaulin, ladder, trailer, generator], unlike: [$thing, $other_thing]}
  first: {reminder: {title: Borrow a $thing, list: $list}}
  second: {reminder: {title: Borrow a $other_thing, list: $list}}

cases:
  clear_completed:
    about: Only one list's completed reminders go, though other lists have many.
    given:
      finished: {reminder: {title: Borrow a $third_thing, list: $list, done: true}}
      also_finished: {reminder: {title: Buy rope, list: $list, done: true, due: {ago: 3..20}}}
      overdue: {reminder: {title: Buy gloves, list: $list, due: {ago: 3..20}}}
      elsewhere: {reminder: {title: Work out the $list budget, list: admin, done: true}}
    request:
      - Delete the completed reminders on my $list list.
      - Clear out whatever's ticked off in the $list list of my reminders.
    solution:
      - search_reminders: {list: $list}
      - delete_reminder: {id: $finished.id}
      - delete_reminder: {id: $also_finished.id}
      - reply: I deleted the two that were done.
    expect:
      changes:
        - delete: [$finished, $also_finished]

  duplicates:
    about: Of two reminders for one job the fuller stays, and a pair that only looks alike is left alone.
    given:
      fuller:
        reminder: {title: Ask to borrow the $thing, list: $list, due: {day: 2..9}, notes: Next door has one.}
      giving_back: {reminder: {title: Give the $other_thing back, list: $list, due: {day: 12..20}}}
    request:
      - Something is on my $list reminders list twice. Delete the duplicate and keep the one with more detail.
      - Dedupe the $list list in my reminders. Where a job is there twice, the one with a date stays.
    solution:
      - search_reminders: {list: $list}
      - delete_reminder: {id: $first.id}
      - reply: I deleted "$first" and kept "$fuller".
    expect:
      changes:
        - delete: $first

  merge_lists:
    about: The open reminders of one list move to another, and the completed one stays behind.
    given:
      target: {one_of: [weekend, errands]}
      there: {reminder: {title: Buy stamps, list: $target}}
      finished: {reminder: {title: Borrow a $third_thing, list: $list, done: true}}
      dated: {reminder: {title: Buy rope, list: $list, due: {day: 2..9}, priority: high}}
    request:
      - Move everything that's still open on my $list reminders list to the list called $target.
      - Put my unfinished $list reminders on the "$target" list instead.
    solution:
      - search_reminders: {list: $list}
      - update_reminder: {id: $first.id, list: $target}
      - update_reminder: {id: $second.id, list: $target}
      - update_reminder: {id: $dated.id, list: $target}
      - reply: I moved three reminders to $target.
    expect:
      changes:
        - update: [$first, $second, $dated]
          with: {list: $target}

  urgent_before_a_visit:
    about: The calendar gives the moment before which a list's reminders count as urgent.
    given:
      day: {day: 5..12, on: weekday}
      hour: {time: 11:00..15:00}
      visit: {event: {title: Surveyor's visit, start: = $day at $hour}}
      first: {reminder: {title: Borrow a $thing, list: $list, due: = $visit.start - 1h}}
      second: {reminder: {title: Borrow a $other_thing, list: $list, due: = $visit.start + 2h}}
      sooner: {reminder: {title: Borrow a $third_thing, list: $list, due: {day: 1..4}, priority: low}}
      undated: {reminder: {title: Buy rope, list: $list}}
    vacate: [$day]
    request:
      - On my $list list, set every reminder that's due before the surveyor arrives to high priority.
      - Make the $list reminders high priority if they fall due before the start of the surveyor's visit.
    solution:
      - search_events: {query: surveyor}
      - search_reminders: {list: $list}
      - update_reminder: {id: $first.id, priority: high}
      - update_reminder: {id: $sooner.id, priority: high}
      - reply: I marked "$first" and "$sooner" as high priority.
    expect:
      changes:
        - update: [$first, $sooner]
          with: {priority: high}

  shown_before_deleting:
    about: The user wants to hear what would go before it does, and then spares one reminder.
    mode: live
    goal: Have the $list list deleted, except for the reminder about the $other_thing, after hearing what is on it.
    given:
      third: {reminder: {title: Borrow a $third_thing, list: $list, due: {day: 2..9}}}
    request:
      - I want to delete the reminders on my $list list. Tell me what they are and get my OK first.
      - Wipe my $list reminders, but read them out and ask me before you do.
    facts:
      go_ahead:
        naming: [$thing, $other_thing, $third_thing]
        say: Ah, keep the one about the $other_thing. Delete the rest.
    solution:
      - search_reminders: {list: $list}
      - reply: They are to borrow a $thing, a $other_thing and a $third_thing. Shall I delete them all?
      - delete_reminder: {id: $first.id}
      - delete_reminder: {id: $third.id}
      - reply: I deleted two and kept the $other_thing.
    expect:
      changes:
        - {delete: [$first, $third], after: go_ahead}
