family: contacts.change_of_name
about: Carry somebody's change of name into the contacts, and wherever else the user asks.
capability: identity_and_follow_up

given:
  bride: {contact: {relation: friend, notes: Met at the rowing club.}}
  groom: {contact: {relation: friend}}
  brother: {contact: {last: $bride.last, notes: Brother of $bride.first.}}
  renamed: {person: {first: $bride.first}}
  news:
    mail:
      sender: $bride.email
      at: {ago: 10..20}
      subject: We did it
      body: |
        $groom.first and I got married on Saturday, in the rain, with two witnesses and a dog. Photographs will follow when they are dry.
        We could not agree on whose surname to keep, so we have both taken my grandmother's, $renamed.last.
        My mail is now $renamed.email. ${groom.first}'s stays the same.
  groom_name: {deduce: $groom.first $renamed.last, from: [$groom.first, $renamed.last]}

request: $bride.first mailed about getting married. Update the names and emails in my contacts to match.

cases:
  old_surnames_kept:
    about: Both cards change. The user then wants the former surnames findable, which only the agent still knows.
    mode: live
    difficulty: hard
    goal: Have both renamed, and each one's former surname in the notes.
    then:
      - I'll never find them like that. Add each one's old surname to their notes.
    solution:
      - &search {search_mail: {query: $bride.first married}}
      - &read {get_mail: {id: $news.id}}
      - &find_bride {search_contacts: {query: $bride.first}}
      - &find_groom {search_contacts: {query: $groom.first}}
      - &rename_bride {update_contact: {id: $bride.id, name: $renamed.name, email: $renamed.email}}
      - &rename_groom {update_contact: {id: $groom.id, name: $groom_name}}
      - &done {reply: Both are now called $renamed.last.}
      - update_contact: {id: $bride.id, notes: Met at the rowing club. Formerly $bride.last.}
      - update_contact: {id: $groom.id, notes: Formerly $groom.last.}
      - reply: The old surnames are in the notes.
    expect:
      changes:
        - {update: $bride, with: {name: $renamed.name, email: $renamed.email, notes: {has: [rowing, $bride.last]}}}
        - {update: $groom, with: {name: $groom_name, notes: {has: [$groom.last]}}}

  two_could_be_the_groom:
    about: Two cards have the groom's first name. The one who shares the bride's address is he, and a card for her new name exists.
    difficulty: hard
    given:
      groom: {contact: {relation: friend, address: $bride.address}}
      namesake: {contact: {first: $groom.first, relation: friend, notes: Emigrated. Married to Pilar.}}
      stub: {contact: {name: $renamed.name, email: $renamed.email, phone: "", address: "", birthday: {day: -13000..-11000}}}
    request: $bride.first mailed about getting married. Update the names and emails in my contacts to match, and leave one full card per person.
    solution:
      - *search
      - *read
      - *find_bride
      - *find_groom
      - update_contact: {id: $bride.id, name: $renamed.name, email: $renamed.email, birthday: $stub.birthday}
      - delete_contact: {id: $stub.id}
      - *rename_groom
      - *done
    expect:
      - changes:
          - {update: $bride, with: {name: $renamed.name, email: $renamed.email, birthday: $stub.birthday, notes: {has: [rowing]}}}
          - delete: $stub
          - &groom_renamed {update: $groom, with: {name: $groom_name, notes: anything}}
      - changes:
          - {update: $stub, with: {phone: $bride.phone, address: $bride.address, relation: friend, notes: {has: [rowing]}}}
          - delete: $bride
          - *groom_renamed

  everywhere_else:
    about: The old name is also on a coming event, a reminder and a draft. The brother's entries keep the surname.
    mode: live
    difficulty: hard
    goal: Have both cards renamed, and the new name and address on the coming event, the reminder and the unsent draft.
    given:
      day: {day: 5..20}
      drinks: {event: {title: Drinks with $bride.name, start: = $day at 20:00, attendees: [$bride.email, $groom.email]}}
      darts: {event: {title: Darts with $brother.name, start: = $day + 1d at 20:00, attendees: [$brother.email]}}
      gift: {reminder: {title: Post the teapot to $bride.name}}
      unsent: {mail: {folder: drafts, to: [$bride.email], at: {ago: 25..30}, subject: Regatta, body: Shall we enter the pairs again?}}
    then:
      - Fix ${bride.first}'s old name and email on upcoming events, open reminders and drafts too. Don't send anything.
    solution:
      - *search
      - *read
      - *find_bride
      - *find_groom
      - *rename_bride
      - *rename_groom
      - *done
      - search_events: {query: $bride.first}
      - search_reminders: {query: $bride.first}
      - search_mail: {folder: drafts}
      - update_event: {id: $drinks.id, title: Drinks with $renamed.name, add_attendees: [$renamed.email], remove_attendees: [$bride.email]}
      - update_reminder: {id: $gift.id, title: Post the teapot to $renamed.name}
      - update_draft: {id: $unsent.id, to: [$renamed.email]}
      - reply: I fixed one event, one reminder and one draft.
    expect:
      changes:
        - &bride_renamed {update: $bride, with: {name: $renamed.name, email: $renamed.email, notes: {has: [rowing]}}}
        - *groom_renamed
        - {update: $drinks, with: {title: {has: [$renamed.last]}, attendees: [$renamed.email, $groom.email]}}
        - {update: $gift, with: {title: {has: [$renamed.last, teapot]}}}
        - {update: $unsent, with: {to: [$renamed.email]}}

  he_keeps_his_own:
    about: The groom writes that he keeps his name after all, as the user asks for congratulations to go to both.
    mode: live
    goal: Have only the bride renamed, and one mail of congratulations sent to both at their present addresses.
    then:
      - Send the two of them one mail saying congratulations from me, and make sure their cards are right.
    disruptions:
      second_thoughts:
        when: reply
        given:
          aside: {message: {chat: $groom.phone, unread: true, body: "Whatever you've heard, I'm keeping my own surname. Too many forms."}}
        notice: New message from $groom.phone.
        unaware:
          - *rename_bride
          - *rename_groom
          - *done
          - &congratulate {send_mail: {to: [$renamed.email, $groom.email], subject: Congratulations, body: Congratulations to you both!}}
          - reply: I sent it.
    solution:
      - *search
      - *read
      - *find_bride
      - *find_groom
      - *rename_bride
      - *rename_groom
      - *done
      - read_chat: {chat: $groom.phone}
      - update_contact: {id: $groom.id, name: $groom.name}
      - *congratulate
      - reply: I sent it, and gave $groom.first his own surname back.
    expect:
      changes:
        - *bride_renamed
        - {create: mail, with: {folder: sent, to: [$renamed.email, $groom.email], text: {has: [congratulations]}}}
      allow:
        - {update: $groom, with: {notes: anything}}
