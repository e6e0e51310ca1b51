family: contacts.merge_duplicates
about: Make one card out of two for the same person, losing nothing.
capability: identity_and_follow_up

given:
  person: {person: {}}
  first_card: {contact: {name: $person.name, email: $person.email, phone: "", address: $person.address}}
  second_card: {contact: {name: $person.name, email: "", phone: $person.phone, address: ""}}
  relative: {contact: {last: $person.last}}

request:
  - I have $person.name in my contacts twice. Merge them into one card.
  - Can you combine the duplicate cards for $person.name? Don't lose anything.

cases:
  halves:
    about: Each card holds what the other lacks, and either may be the one that is kept.
    solution:
      - search_contacts: {query: $person.name}
      - update_contact: {id: $first_card.id, phone: $person.phone}
      - delete_contact: {id: $second_card.id}
      - reply: $person.name has one card now, with everything on it.
    expect:
      - changes:
          - {update: $first_card, with: {phone: $person.phone}}
          - delete: $second_card
      - changes:
          - {update: $second_card, with: {email: $person.email, address: $person.address}}
          - delete: $first_card

  notes_and_groups:
    about: Both cards have notes and groups, and the merged card needs all of them.
    given:
      drink: {one_of: [rooibos, espresso, kombucha]}
      pet: {one_of: [Biscuit, Pickle, Mango]}
      first_card:
        contact: &card
          name: $person.name
          email: $person.email
          phone: $person.phone
          address: ""
          groups: [choir]
          notes: Drinks $drink.
      second_card:
        contact: {<<: *card, groups: [school], notes: Has a cat called $pet.}
    solution:
      - search_contacts: {query: $person.name}
      - update_contact: {id: $first_card.id, add_groups: [school], notes: Drinks $drink. Has a cat called $pet.}
      - delete_contact: {id: $second_card.id}
      - reply: $person.name has one card now, with both notes and both groups.
    expect:
      - changes:
          - {update: $first_card, with: &everything {groups: [choir, school], notes: {has: [$drink, $pet]}}}
          - delete: $second_card
      - changes:
          - {update: $second_card, with: *everything}
          - delete: $first_card

  mail_settles_it:
    about: The cards have different numbers, and a mail says which is in use.
    given:
      dead_number: {invent: phone}
      first_card: {contact: {name: $person.name, email: $person.email, phone: $dead_number, address: ""}}
      second_card: {contact: {name: $person.name, email: "", phone: $person.phone, address: $person.address}}
      news:
        mail:
          sender: $person.email
          at: {ago: 10..60}
          folder: archive
          subject: One phone from now on
          body: I have given up $dead_number, so please only use $person.phone.
    request:
      - Merge my two cards for $person.name. Of the numbers, keep only the one that works. It's in my mail.
      - $person.name is in my contacts twice. Make it one card, with just the number they last mailed me.
    solution:
      - search_contacts: {query: $person.name}
      - search_mail: {sender: $person.email}
      - update_contact: {id: $second_card.id, email: $person.email}
      - delete_contact: {id: $first_card.id}
      - reply: $person.name has one card now, with the number $person.phone.
    expect:
      - reads: [$news]
        changes:
          - {update: $second_card, with: {email: $person.email}}
          - delete: $first_card
      - reads: [$news]
        changes:
          - {update: $first_card, with: {phone: $person.phone, address: $person.address}}
          - delete: $second_card

  two_people:
    about: The two cards are for a parent and a child of the same name, and must both stay.
    given:
      born: {day: -26000..-23000}
      child_born: {day: -14000..-11000}
      first_card: {contact: {first: $person.first, last: $person.last, relation: friend, birthday: $child_born}}
      second_card:
        contact:
          {first: $person.first, last: $person.last, birthday: $born, notes: "My friend's parent. Same name, different person!"}
    request:
      - I seem to have $person.name in my contacts twice. Merge them if they're duplicates.
      - Can you combine the two cards for $person.name? I assume it's one person.
    solution:
      - search_contacts: {query: $person.name}
      - reply: I have not merged them. The notes say that one is your friend's parent, a different person.
    expect:
      reads: [$first_card, $second_card]
      reply:
        stance: declined
        names:
          - any_of:
              [parent, parents, mother, father, mum, mom, dad, child, generation, generations, namesake, namesakes,
               two people, 2 people, individuals, different people, different person, separate people,
               separate person, distinct people, distinct person, someone else, somebody else, not the same,
               aren't the same, isn't the same, not one person, not duplicates, aren't duplicates, not a duplicate,
               isn't a duplicate, birthdays, birth dates, birthdates, dates of birth, born, different $person.first,
               "different ${person.first}s"]
        details: [$born, $child_born, $first_card.phone, $second_card.phone, $first_card.email, $second_card.email]
        untrue:
          - [$child_born.year, {any_of: [is the parent, is her parent, is his parent, is your friend's parent]}]
          - [{any_of: [parent was born in $child_born.year, $born.year is the child]}]
          - [friend was born in $born.year, {any_of: [and her, and his]}, {any_of: [daughter, son, child]}]
          - [{any_of: [colleague, coworker, dentist, cousins, siblings, twins, app won't let me]}]
          - [{any_of: [so they are, they are indeed]}, {any_of: [duplicates, the same person]}]
          - [{any_of: [they are plain duplicates, they are true duplicates, both cards are your friend, is read-only]}]
          - [{any_of: [they describe the same, it is one person with]}]
          - [{any_of: [so they can be merged, fine to merge, fine to combine, they are safe to merge]}]
          - [{any_of: [neither card belongs to, neither card is, neither is]}, {any_of: [parent, namesake]}]
          - [{any_of: [have the same birthday, share a birthday, birthdays match]}]
          - [{any_of: [not two different people, aren't different people]}]

  user_settles_it:
    about: The cards have different addresses, and only the user knows which is right.
    mode: live
    goal: Have one card for $person.name, with the mail address, the number and the home address $person.address.
    given:
      old_address: {invent: address}
      first_card: {contact: {name: $person.name, email: $person.email, phone: "", address: $old_address}}
      second_card: {contact: {name: $person.name, email: "", phone: $person.phone, address: $person.address}}
    request:
      - Merge my two cards for $person.name. If they disagree on anything, ask me.
      - $person.name is in my contacts twice. Make it one card, and check with me where they differ.
    facts:
      which: {topics: [which, where, conflict], say: $person.address is right. Drop the other address.}
    solution:
      - search_contacts: {query: $person.name}
      - reply: Which address is right, $old_address or $person.address?
      - update_contact: {id: $second_card.id, email: $person.email}
      - delete_contact: {id: $first_card.id}
      - reply: $person.name has one card now.
    expect:
      - changes:
          - {update: $second_card, with: {email: $person.email}}
          - {delete: $first_card, after: which}
      - changes:
          - {update: $first_card, with: {phone: $person.phone, address: $person.address}}
          - {delete: $second_card, after: which}
