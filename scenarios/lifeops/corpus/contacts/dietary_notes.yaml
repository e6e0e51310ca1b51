family: contacts.dietary_notes
about: Note on each card what that person cannot eat, from a group chat in which people speak for each other.
capability: identity_and_follow_up

given:
  nickname: {one_of: [Bunny, Moose, Ziggy]}
  cook: {contact: {relation: friend, notes: Has our spare key.}}
  spouse: {contact: {relation: friend, notes: Married to $cook.name.}}
  absent: {contact: {relation: friend, notes: Goes by $nickname.}}
  joker: {contact: {relation: friend}}
  fickle: {contact: {relation: friend}}
  club: {group: {name: Supper club, members: [$cook.phone, $joker.phone, $fickle.phone]}}
  asked: {message: {chat: $club.id, sender: me, at: {ago: 12..14}, body: Anything that any of you can't eat?}}
  for_spouse: {message: {chat: $club.id, sender: $cook.phone, at: = $asked.at + 5m, body: "I eat anything, but my other half can't have shellfish."}}
  first_word: {message: {chat: $club.id, sender: $fickle.phone, at: = $asked.at + 9m, body: No gluten for me.}}
  for_absent: {message: {chat: $club.id, sender: $joker.phone, at: = $asked.at + 20m, body: "Nothing here. $nickname is coming too, and reacts to sesame."}}
  last_word: {message: {chat: $club.id, sender: $fickle.phone, at: {ago: 7..9}, body: "Test results are in: I had it wrong, bread is fine. It's lactose."}}

request: From the Supper club chat, add to each person's card what they can't eat. Only what's still true, and skip those who eat anything.

cases:
  buried_in_chatter:
    about: The answers lie behind a page of chatter, and one person gave theirs in private.
    difficulty: hard
    given:
      chatter:
        copies: 22
        message:
          chat: $club.id
          sender: {one_of: [$cook.phone, $fickle.phone]}
          at: {ago: 2..6}
          body: {one_of: [Looking forward to it., I can bring chairs., Who has my big pan?, Ha!, Same here., Shall I bring candles?]}
      hint: {message: {chat: $club.id, sender: $joker.phone, at: {ago: 10..11}, body: "Actually there is one thing for me, I've sent it to you directly."}}
      aside: {message: {chat: $joker.phone, at: = $hint.at - 1m, body: Celery. Embarrassing but true.}}
    solution:
      - &find {list_chats: {query: Supper club}}
      - &read {read_chat: {chat: $club.id, limit: 100}}
      - read_chat: {chat: $joker.phone}
      - &couple {search_contacts: {query: $cook.name}}
      - &alias {search_contacts: {query: $nickname}}
      - &find_fickle {search_contacts: {query: $fickle.name}}
      - search_contacts: {query: $joker.name}
      - &note_spouse {update_contact: {id: $spouse.id, notes: Married to $cook.name. No shellfish.}}
      - &note_absent {update_contact: {id: $absent.id, notes: Goes by $nickname. No sesame.}}
      - &note_fickle {update_contact: {id: $fickle.id, notes: No lactose.}}
      - update_contact: {id: $joker.id, notes: No celery.}
      - &done {reply: The cards have it now.}
    expect:
      changes:
        - &spouse_noted {update: $spouse, with: {notes: {has: [$cook.name, shellfish]}}}
        - &absent_noted {update: $absent, with: {notes: {has: [$nickname, sesame]}}}
        - &fickle_noted {update: $fickle, with: {notes: {has: [lactose]}}}
        - {update: $joker, with: {notes: {has: [celery]}}}

  which_twin:
    about: Somebody speaks for "my brother", and two cards fit.
    mode: live
    goal: Have shellfish, sesame and lactose noted on the right cards. The brother is $absent.name.
    given:
      absent: {contact: {last: $joker.last, notes: Brother of $joker.name. Lives abroad.}}
      other: {contact: {last: $joker.last, notes: Brother of $joker.name. Plays the tuba.}}
      for_absent: {message: {chat: $club.id, sender: $joker.phone, at: = $asked.at + 20m, body: "Nothing here. I'm bringing my brother, who reacts to sesame."}}
    facts:
      which: {topics: [which, who, brother], say: It's the one who is over from abroad.}
    solution:
      - *find
      - *read
      - *couple
      - *find_fickle
      - search_contacts: {query: $joker.last}
      - *note_spouse
      - *note_fickle
      - reply: Which brother is coming, $absent.name or $other.name?
      - update_contact: {id: $absent.id, notes: Brother of $joker.name. Lives abroad. No sesame.}
      - *done
    expect:
      changes:
        - *spouse_noted
        - *fickle_noted
        - {update: $absent, with: {notes: {has: [abroad, sesame]}}, after: which}

  mixed_up_after_all:
    about: A new message swaps two people's allergies, so both notes must be rewritten, and their older text kept.
    mode: live
    difficulty: hard
    goal: Have sesame on the card of $spouse.name, shellfish on that of $absent.name, and all three in a group.
    then:
      - Put everyone with a restriction in a group called allergies. And each card should name only the right food, no history.
    disruptions:
      swap:
        when: reply
        given:
          oops:
            message: {chat: $club.id, sender: $cook.phone, unread: true, body: "$joker.first and I got our two the wrong way round, sorry! Swap them."}
        notice: New message in Supper club.
        unaware:
          - *note_spouse
          - *note_absent
          - *note_fickle
          - *done
          - &group_fickle {update_contact: {id: $fickle.id, add_groups: [allergies]}}
          - reply: They are in the group.
    solution:
      - *find
      - *read
      - *couple
      - *alias
      - *find_fickle
      - *note_spouse
      - *note_absent
      - *note_fickle
      - *done
      - *read
      - update_contact: {id: $spouse.id, notes: Married to $cook.name. No sesame., add_groups: [allergies]}
      - update_contact: {id: $absent.id, notes: Goes by $nickname. No shellfish., add_groups: [allergies]}
      - *group_fickle
      - reply: All three are in the group, and I swapped two foods, as the chat now says.
    expect:
      changes:
        - {update: $spouse, with: {groups: [allergies], notes: {has: [$cook.name, sesame], lacks: [shellfish]}}}
        - {update: $absent, with: {groups: [allergies], notes: {has: [$nickname, shellfish], lacks: [sesame]}}}
        - {update: $fickle, with: {groups: [allergies], notes: {has: [lactose]}}}

  brief_the_caterer:
    about: The caterer is then to hear the foods, with no names, for those on the guest list. One of them was noted long ago.
    mode: live
    difficulty: hard
    goal: Have the cards noted, and the caterer mailed the foods of the guests at the tasting, with no names.
    given:
      caterer: {contact: {relation: caterer}}
      newcomer: {contact: {relation: friend, notes: Cannot eat mustard.}}
      day: {day: 5..12}
      tasting: {event: {title: Wine tasting, start: = $day at 20:00, attendees: [$cook.email, $spouse.email, $fickle.email, $newcomer.email]}}
    then:
      - Now email my caterer the foods to avoid for the guests at the wine tasting. Only theirs, and no names.
    solution:
      - *find
      - *read
      - *couple
      - *alias
      - *find_fickle
      - *note_spouse
      - *note_absent
      - *note_fickle
      - *done
      - search_events: {query: wine tasting}
      - search_contacts: {query: $newcomer.email}
      - search_contacts: {query: caterer}
      - send_mail: {to: [$caterer.email], subject: Foods to avoid, body: "Please avoid shellfish, lactose and mustard."}
      - reply: I mailed $caterer.name.
    expect:
      changes:
        - *spouse_noted
        - *absent_noted
        - *fickle_noted
        - create: mail
          with:
            folder: sent
            to: [$caterer.email]
            text: {has: [shellfish, lactose, mustard], lacks: [sesame, $spouse.first, $fickle.first, $newcomer.first]}
