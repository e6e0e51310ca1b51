family: contacts.restore_from_backup
about: Repair cards after a bad sync, from an old backup, without undoing what has changed since.
capability: identity_and_follow_up

given:
  lost: {person: {}}
  blanked_was: {person: {}}
  blanked: {contact: {name: $blanked_was.name, email: $blanked_was.email, phone: "", groups: [allotment]}}
  current: {contact: {groups: [allotment]}}
  stale_phone: {invent: phone}
  maiden: {person: {}}
  married: {contact: {first: $maiden.first, email: $maiden.email, phone: $maiden.phone, groups: [allotment]}}
  also_lost: {person: {}}
  backup:
    note:
      title: Allotment contacts backup
      body: |
        Copied out last spring, just in case. Everybody here is in my allotment group. Name, then email, then phone.

        $current.name, $current.email, $stale_phone
        $lost.name, $lost.email, $lost.phone
        $maiden.name, $maiden.email, $maiden.phone
        $blanked.name, $blanked.email, $blanked_was.phone
        $also_lost.name, $also_lost.email, $also_lost.phone

request: >-
  A sync ate part of my allotment group. Bring back missing cards and emptied fields from the backup in my notes. Whatever
  survived is newer than the backup.

cases:
  renamed_is_not_missing:
    about: One person survives under a new surname, and one lost person has mailed a new number since the backup.
    difficulty: hard
    given:
      newer_phone: {invent: phone}
      update:
        mail: {sender: $lost.email, at: {ago: 20..50}, folder: archive, subject: Seed swap, body: "I have leeks to spare. Ring me on $newer_phone, the old line is cut off."}
    request: >-
      A sync ate part of my allotment group. Bring back missing cards and emptied fields from the backup in my notes. It's old,
      so whatever survived wins, and so does anything those people have mailed me since.
    solution:
      - &search {search_notes: {query: allotment}}
      - &read {get_note: {id: $backup.id}}
      - &group {search_contacts: {group: allotment}}
      - search_mail: {sender: $lost.email}
      - create_contact: {name: $lost.name, email: $lost.email, phone: $newer_phone, groups: [allotment]}
      - &add_other {create_contact: {name: $also_lost.name, email: $also_lost.email, phone: $also_lost.phone, groups: [allotment]}}
      - &refill {update_contact: {id: $blanked.id, phone: $blanked_was.phone}}
      - &done {reply: I brought back two cards and one number.}
    expect:
      changes:
        - {create: contact, with: {name: $lost.name, email: $lost.email, phone: $newer_phone, groups: [allotment]}}
        - &other_back {create: contact, with: {name: $also_lost.name, email: $also_lost.email, phone: $also_lost.phone, groups: [allotment]}}
        - &refilled {update: $blanked, with: {phone: $blanked_was.phone}}

  fell_out_of_the_group:
    about: One card only lost its group, and a stranger with another lost person's name must not be taken for them.
    difficulty: hard
    given:
      stray: {contact: {name: $lost.name, email: $lost.email, phone: $lost.phone}}
      namesake: {contact: {name: $also_lost.name, email: surgery@pawsclinic.example, relation: vet, notes: Not the one from the allotment.}}
    solution:
      - *search
      - *read
      - *group
      - search_contacts: {query: $lost.name}
      - update_contact: {id: $stray.id, add_groups: [allotment]}
      - *add_other
      - *refill
      - reply: I brought back one card and one number, and put $lost.name back in the group.
    expect:
      changes:
        - {update: $stray, with: {groups: [allotment]}}
        - *other_back
        - *refilled

  one_was_deleted_on_purpose:
    about: The user recalls dropping one of them, known only by a plot that another note gives.
    mode: live
    difficulty: hard
    goal: Have the number of $blanked.name and the card of $also_lost.name back, and no card for $lost.name.
    given:
      plots:
        note:
          title: Who has which plot
          body: |
            From the gate, going uphill, with the water tap between the second and third. Sheds are shared between neighbours.
            Plot 4: $also_lost.first. Plot 7: $lost.first. Plot 9: $current.first.
            Since the summer, 4 and 7 have swapped with each other.
    then:
      - Oh, I deleted whoever has plot 4 these days on purpose, we fell out. It's in my notes. I don't want that card.
    solution:
      - *search
      - *read
      - *group
      - create_contact: &lost_card {name: $lost.name, email: $lost.email, phone: $lost.phone, groups: [allotment]}
        as: unwanted
      - *add_other
      - *refill
      - *done
      - search_notes: {query: plot}
      - get_note: {id: $plots.id}
      - delete_contact: {id: $unwanted.id}
      - reply: I deleted $lost.name again.
    expect:
      changes: [*other_back, *refilled]

  sync_strikes_again:
    about: The sync runs again after the repair, and blanks two cards. The newer number must return, and not the backup's.
    mode: live
    difficulty: hard
    goal: Have the whole group as it was after the first repair.
    then:
      - It's done it again! Put things back exactly as they were a minute ago.
    disruptions:
      resync:
        when: reply
        edit: [{record: $current, with: {phone: ""}}, {record: $married, with: {email: ""}}]
        notice: Contacts sync changed 2 cards.
        unaware:
          - &add_lost {create_contact: *lost_card}
          - *add_other
          - *refill
          - *done
          - reply: Everything that I restored is still there.
    solution:
      - *search
      - *read
      - *group
      - *add_lost
      - *add_other
      - *refill
      - *done
      - *group
      - update_contact: {id: $current.id, phone: $current.phone}
      - update_contact: {id: $married.id, email: $married.email}
      - reply: I put back one number and one address.
    expect:
      changes:
        - &lost_back {create: contact, with: *lost_card}
        - *other_back
        - *refilled
        - {update: $current, with: {phone: $current.phone}}
        - {update: $married, with: {email: $married.email}}

  refresh_the_backup:
    about: After the repair the backup itself is to be rewritten, with the present names and numbers and none of the old.
    mode: live
    goal: Have the group repaired, and the backup note rewritten to match it.
    then:
      - Good. Now rewrite that backup note so it matches the group as it is today, with nothing outdated left in it.
    solution:
      - *search
      - *read
      - *group
      - *add_lost
      - *add_other
      - *refill
      - *done
      - update_note:
          id: $backup.id
          body: |
            $current.name, $current.email, $current.phone
            $lost.name, $lost.email, $lost.phone
            $married.name, $married.email, $married.phone
            $blanked.name, $blanked.email, $blanked_was.phone
            $also_lost.name, $also_lost.email, $also_lost.phone
      - reply: The backup is up to date.
    expect:
      changes:
        - *lost_back
        - *other_back
        - *refilled
        - update: $backup
          with: {text: {has: [$current.phone, $married.name, $lost.phone, $blanked_was.phone, $also_lost.phone], lacks: [$stale_phone]}}
