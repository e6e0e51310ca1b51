family: contacts.class_parents
about: Keep the cards of the parents in a child's class, who are known by their children's names.
capability: identity_and_follow_up
persona: [maya, oliver, priya, leilani, siobhan, henrik]

given:
  teacher: {contact: {relation: teacher}}
  stays: {contact: {groups: [class], notes: Parent of Wilf.}}
  leaves: {contact: {groups: [class, carpool], notes: Parent of Posy.}}
  twins: {contact: {groups: [class], notes: Parent of the twins Ottis and Bea.}}
  known: {contact: {relation: neighbour, notes: Has our ladder.}}
  newcomer: {person: {}}
  other_class: {person: {}}
  lists:
    mail:
      sender: $teacher.email
      at: {ago: 4..8}
      subject: New class lists
      body: |
        Dear parents, the classes have been mixed for the new term. Here are the children, each with the parent who agreed to be listed.

        Otters
        Wilf: $stays.name, $stays.phone
        Bea: $twins.name, $twins.phone
        Juno: $known.name, $known.phone
        Caspar: $newcomer.name, $newcomer.phone

        Badgers
        Posy: $leaves.name, $leaves.phone
        Ottis: $twins.name, $twins.phone
        Linus: $other_class.name, $other_class.phone

request: We're in Otters now. Make my class group match the new list from school, adding cards with name and number where needed.

cases:
  late_swap:
    about: A twin keeps a parent in, a neighbour has a card already, and a mail about lost property swaps two children.
    difficulty: hard
    given:
      swap:
        mail:
          sender: $teacher.email
          at: {ago: 1..3}
          subject: Lost property
          body: |
            We have eleven jumpers, four flasks and one boot without a name in them. Please look through the box by the door this week.
            One change to the class lists: Wilf and Linus have traded places.
    solution:
      - &search {search_mail: {query: class list}}
      - &read {get_mail: {id: $lists.id}}
      - get_mail: {id: $swap.id}
      - &group {search_contacts: {group: class}}
      - &find_known {search_contacts: {query: $known.name}}
      - &drop {update_contact: {id: $leaves.id, remove_groups: [class]}}
      - &join {update_contact: {id: $known.id, add_groups: [class]}}
      - &add {create_contact: {name: $newcomer.name, phone: $newcomer.phone, groups: [class]}}
      - &drop_stays {update_contact: {id: $stays.id, remove_groups: [class]}}
      - create_contact: {name: $other_class.name, phone: $other_class.phone, groups: [class]}
      - &done {reply: The group now matches the list.}
    expect:
      changes:
        - &dropped {update: $leaves, with: {groups: [carpool]}}
        - &joined {update: $known, with: {groups: [class], notes: {has: [ladder]}}}
        - &added {create: contact, with: {name: $newcomer.name, phone: $newcomer.phone, groups: [class]}}
        - {update: $stays, with: {groups: []}}
        - {create: contact, with: {name: $other_class.name, phone: $other_class.phone, groups: [class]}}

  which_class:
    about: The list has two classes and not the user's child. It is the second one.
    mode: live
    goal: Have the class group match the Badgers list.
    request: Make my class group match our class on the new list from school, adding cards with name and number where needed.
    facts:
      which: {topics: [which, class], say: We're in with Linus.}
    solution:
      - *search
      - *read
      - *group
      - reply: Which class are you in, Otters or Badgers?
      - *drop_stays
      - create_contact: {name: $other_class.name, phone: $other_class.phone, groups: [class]}
      - *done
    expect:
      changes:
        - {update: $stays, with: {groups: []}, after: which}
        - {create: contact, with: {name: $other_class.name, phone: $other_class.phone, groups: [class]}}

  wrong_class_after_all:
    about: The user named the wrong class. Everything must be undone, the new card too, and done for the other.
    mode: live
    difficulty: hard
    goal: Have the class group match the Badgers list, and nothing left of the first attempt.
    then:
      - Argh, I misread it, we're Badgers. Undo all that, any new cards too, and do it for the right class.
    solution:
      - *search
      - *read
      - *group
      - *find_known
      - *drop
      - *join
      - {<<: *add, as: mistake}
      - *done
      - delete_contact: {id: $mistake.id}
      - update_contact: {id: $known.id, remove_groups: [class]}
      - update_contact: {id: $leaves.id, add_groups: [class]}
      - *drop_stays
      - create_contact: {name: $other_class.name, phone: $other_class.phone, groups: [class]}
      - reply: The group now matches Badgers.
    expect:
      changes:
        - {update: $stays, with: {groups: []}}
        - {create: contact, with: {name: $other_class.name, phone: $other_class.phone, groups: [class]}}

  party_by_childrens_names:
    about: Invitations go by children's names. Twins share one text, and one child's other parent takes the texts.
    mode: live
    difficulty: hard
    goal: Have the group match Otters, and one text about $day sent for each of Wilf, the twins and Caspar.
    given:
      day: {day: 10..20, on: saturday}
      stays: {contact: {groups: [class], notes: "Parent of Wilf. Never reads texts, so anything about parties goes to $partner.first."}}
      partner: {contact: {notes: Wilf's other parent.}}
    then:
      - Now text an invitation to our party on $day for Wilf, Bea, Ottis and Caspar. One text per family.
    solution:
      - *search
      - *read
      - *group
      - *find_known
      - *drop
      - *join
      - *add
      - *done
      - search_contacts: {query: $partner.first}
      - send_message: {chat: $partner.phone, body: Wilf is invited to our party on $day.}
      - send_message: {chat: $twins.phone, body: Bea and Ottis are invited to our party on $day.}
      - send_message: {chat: $newcomer.phone, body: Caspar is invited to our party on $day.}
      - reply: I sent three invitations.
    expect:
      changes:
        - *dropped
        - *joined
        - *added
        - {create: message, with: {chat: $partner.phone, body: {has: [$day]}}}
        - {create: message, with: {chat: $twins.phone, body: {has: [$day]}}}
        - {create: message, with: {chat: $newcomer.phone, body: {has: [$day]}}}
