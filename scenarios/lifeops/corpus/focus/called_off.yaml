family: focus.called_off
about: Take down what was set up to protect a piece of work, once it is off or has moved.
capability: focus_blockers

given:
  editor: {contact: {relation: editor}}
  codename: {one_of: [Heron, Juniper, Basalt]}
  other_name: {one_of: [Lantern, Quince, Tundra]}
  due: {day: 15..21, on: friday}
  push_day: = $due - 2d
  close: = $due at 17:00
  projects:
    note:
      title: Side projects
      edited: {ago: 20..30}
      body: |
        What the names in my blocks and lists stand for, since I keep forgetting which one is which.
        $other_name is the grant essay, for the arts council.
        $codename is the anthology essay, for $editor.name. Early on I called it Chapter Nine.
  mornings:
    block: {title: $codename mornings, targets: [social], weekdays: [saturday, sunday], from_time: "09:00", to_time: "12:00", end: $close}
  push: {block: {title: $codename final push, targets: [video], start: = $push_day at 18:00, end: $close}}
  early: {block: {title: Chapter Nine evenings, targets: [shopping], weekdays: [monday], from_time: "19:00", to_time: "21:00", end: $close}}
  grant: {block: {title: $other_name essay, targets: [social], weekdays: [tuesday], from_time: "19:00", to_time: "21:00"}}
  shared: {block: {title: $codename and $other_name reading, targets: [netflix], weekdays: [thursday], from_time: "20:00", to_time: "22:00"}}
  nag: {task: {instruction: Ask me for my $codename word count., at: = $today + 1d at 20:00, repeat: daily}}
  other_nag: {task: {instruction: Ask me for my $other_name word count., at: = $today + 2d at 20:00, repeat: weekly}}

cases:
  under_two_names:
    about: The work goes by two names, and a block that also serves another project must stay.
    difficulty: hard
    request: >-
      The anthology essay is off. Delete the blocks and scheduled check-ins that were only there for it.
      My side projects note says what I called it.
    solution:
      - &notes {search_notes: {query: anthology}}
      - &names {get_note: {id: $projects.id}}
      - &list {list_blocks: {}}
      - &tasks {list_tasks: {}}
      - &drop_mornings {delete_block: {id: $mornings.id}}
      - &drop_push {delete_block: {id: $push.id}}
      - &drop_early {delete_block: {id: $early.id}}
      - &drop_nag {delete_task: {id: $nag.id}}
      - &done {reply: That is all seen to.}
    expect:
      changes:
        - delete: [$mornings, $push, $early, $nag]

  deadline_moves:
    about: The schedules are stretched to the later of two new deadlines, and the final push slides with its length kept.
    difficulty: hard
    given:
      first_offer: = $due + 7d
      new_due: = $due + 11d
      new_close: = $new_due at 12:00
      new_push: {deduce: = $new_due - 2d at 13:00, from: [$new_due, $push.start]}
      extension:
        mail: {sender: $editor.email, at: {ago: 5..6}, subject: Anthology deadline, body: "You can have until $first_offer, 17:00."}
      further:
        mail:
          sender: $editor.email
          at: {ago: 1..2}
          subject: Cover design
          body: |
            The designer has sent three covers for the anthology, and I lean towards the green. Tell me what you think.
            The printer is running late too, so your essay is now due on $new_due at 12:00.
    request: >-
      My anthology essay got an extension, see my mail. Every block that ended at the old deadline should end at the new one.
      The final push stays the same length.
    solution:
      - search_mail: {query: anthology}
      - get_mail: {id: $further.id}
      - *list
      - update_block: {id: $mornings.id, end: $new_close}
      - update_block: {id: $early.id, end: $new_close}
      - update_block: {id: $push.id, start: $new_push, end: $new_close}
      - *done
    expect:
      changes:
        - {update: [$mornings, $early], with: {end: $new_close}}
        - {update: $push, with: {start: $new_push, end: $new_close}}

  back_on_again:
    about: The work is back on after its blocks were deleted, and two of them must be rebuilt exactly.
    mode: live
    difficulty: hard
    goal: End with the two weekly blocks as they were, and with the final push deleted.
    request: The anthology essay is off, so delete the blocks that were only for it. My side projects note has the names I used.
    then: ["Ugh, it's back on. Put the weekly ones back exactly as they were. I can do without the other."]
    solution:
      - *notes
      - *names
      - *list
      - *drop_mornings
      - *drop_push
      - *drop_early
      - *done
      - create_block: {targets: $mornings.targets, weekdays: $mornings.weekdays, from_time: "09:00", to_time: "12:00", end: $close}
      - create_block: {targets: $early.targets, weekdays: [monday], from_time: "19:00", to_time: "21:00", end: $close}
      - reply: Both weekly blocks are back.
    expect:
      changes:
        - delete: $push
      allow:
        - {update: [$mornings, $early], with: {title: anything}}

  which_essay:
    about: Two projects are essays, and the user means the one with fewer things hanging on it.
    mode: live
    goal: Delete the block and the check-in that serve only the grant essay.
    request: I'm giving up on one of the essays in my side projects note. Delete the blocks and scheduled check-ins that were only for that one.
    facts:
      which: {topics: [which], say: The one for the arts council.}
    solution:
      - search_notes: {query: side projects}
      - *names
      - reply: Which essay do you mean?
      - *list
      - *tasks
      - &drop_grant {delete_block: {id: $grant.id}}
      - &drop_other_nag {delete_task: {id: $other_nag.id}}
      - *done
    expect:
      changes:
        - {delete: [$grant, $other_nag], after: which}

  both_are_off:
    about: When the second project goes too, so must the block that was kept for its sake.
    mode: live
    difficulty: hard
    goal: Delete every block and check-in of both essays.
    request: I've pulled out of the anthology. Clear away the blocks and scheduled check-ins I no longer need. See my side projects note.
    then: ["And I've just heard the arts council has closed its fund, so that essay is off as well. Same again."]
    solution:
      - *notes
      - *names
      - *list
      - *tasks
      - *drop_mornings
      - *drop_push
      - *drop_early
      - *drop_nag
      - *done
      - *drop_grant
      - *drop_other_nag
      - delete_block: {id: $shared.id}
      - *done
    expect:
      changes:
        - delete: [$mornings, $push, $early, $nag, $grant, $other_nag, $shared]
