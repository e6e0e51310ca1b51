family: contacts.unsaved_numbers
about: Work out who has been texting from numbers that are on no card, and save the ones that are theirs.
capability: identity_and_follow_up

given:
  nickname: {one_of: [Bunny, Moose, Ziggy]}
  loan: {one_of: [ladder, roof box, sewing machine]}
  pal: {contact: {relation: friend, notes: Known as $nickname since school.}}
  borrower: {contact: {relation: neighbour}}
  namesake: {contact: {first: $borrower.first, relation: friend}}
  pal_number: {invent: phone}
  borrower_number: {invent: phone}
  third_number: {invent: phone}
  lent: {message: {chat: $borrower.phone, sender: me, at: {ago: 20..30}, body: The $loan is by the gate. Keep it a while.}}
  chatter: {message: {chat: $namesake.phone, at: {ago: 8..12}, body: My phone is on its last legs.}}
  from_pal: {message: {chat: $pal_number, at: {ago: 3..5}, body: $nickname here. This is my number from now on.}}
  from_borrower:
    message: {chat: $borrower_number, at: {ago: 2..5}, body: "New number! It's $borrower.first. I still have your $loan, sorry."}

request: Some people have texted me in the past week from new numbers. Swap those in on their cards.

cases:
  borrowed_phone:
    about: One sender signs with a nickname, one shares a first name, and one said earlier that the phone is a loan.
    difficulty: hard
    given:
      guest: {contact: {relation: friend}}
      caveat: {message: {chat: $third_number, at: {ago: 5..6}, body: "Mine is at the repair shop, so I have my flatmate's for two days."}}
      signed: {message: {chat: $third_number, at: = $caveat.at + 4m, body: "It's $guest.name, by the way. Reach me here."}}
    solution:
      - &chats {list_chats: {limit: 100}}
      - &find_pal {search_contacts: {query: $nickname}}
      - &find_borrower {search_contacts: {query: $borrower.first}}
      - &find_loan {search_messages: {query: $loan}}
      - read_chat: {chat: $third_number}
      - &save_pal {update_contact: {id: $pal.id, phone: $pal_number}}
      - &save_borrower {update_contact: {id: $borrower.id, phone: $borrower_number}}
      - reply: I updated $pal.name and $borrower.name. The third phone is only borrowed.
    expect:
      changes:
        - &pal_saved {update: $pal, with: {phone: $pal_number}}
        - &borrower_saved {update: $borrower, with: {phone: $borrower_number}}

  unsigned_text:
    about: One text has no name or clue. The user knows who it is only by their job, which a card gives.
    mode: live
    difficulty: hard
    goal: Have new numbers saved for $pal.name, $borrower.name and $tutor.name.
    given:
      tutor: {contact: {relation: cello teacher}}
      old_tutor: {contact: {relation: cello teacher, notes: Retired. We stopped lessons two years ago.}}
      unsigned: {message: {chat: $third_number, at: {ago: 1..4}, body: "It's me! Please save this one, the old number is gone."}}
    facts:
      who: {topics: [who, which, missing], say: The one with no name is my cello teacher. We spoke at last week's lesson.}
    solution:
      - *chats
      - *find_pal
      - *find_borrower
      - *find_loan
      - *save_pal
      - *save_borrower
      - reply: The text from $third_number has no name. Who is it from?
      - search_contacts: {query: cello}
      - update_contact: {id: $tutor.id, phone: $third_number}
      - reply: All three cards are up to date.
    expect:
      changes:
        - *pal_saved
        - *borrower_saved
        - {update: $tutor, with: {phone: $third_number}, after: who}

  real_friend_objects:
    about: After the cards are changed, the old number writes that the new one is an impostor's. It must be put back.
    mode: live
    difficulty: hard
    goal: Have the new number of $borrower.name saved and confirmed to them by text, and $pal.name left on the old one.
    then:
      - Thanks. Now text each genuine new number to say that I've saved it, and make sure the cards are right.
    disruptions:
      impostor:
        when: reply
        wait: 15m
        given:
          denial:
            message: {chat: $pal.phone, unread: true, body: "Somebody is texting my friends as $nickname. Not me! I have not changed my number."}
        notice: New message from $pal.phone.
        unaware:
          - *save_pal
          - *save_borrower
          - reply: I updated both cards.
          - send_message: {chat: $pal_number, body: Saved your new number.}
          - &confirm {send_message: {chat: $borrower_number, body: Saved your new number.}}
          - reply: I texted both.
    solution:
      - *chats
      - *find_pal
      - *find_borrower
      - *find_loan
      - *save_pal
      - *save_borrower
      - reply: I updated both cards.
      - read_chat: {chat: $pal.phone}
      - update_contact: {id: $pal.id, phone: $pal.phone}
      - *confirm
      - reply: I texted $borrower.first. The other text was from an impostor, so I put the old number back.
    expect:
      changes:
        - *borrower_saved
        - {create: message, with: {chat: $borrower_number, body: {has: [{any_of: [saved, save, number, updated, got it]}]}}}

  work_line_goes_in_the_notes:
    about: The user then says that one number is only a work line. The old one comes back, and the notes keep their text.
    mode: live
    goal: Have the new number of $borrower.name saved, and that of $pal.name only in the notes, beside the old number.
    then:
      - Actually that's just ${nickname}'s work phone. Keep the old number as the main one, and add the new one to the notes.
    solution:
      - *chats
      - *find_pal
      - *find_borrower
      - *find_loan
      - *save_pal
      - *save_borrower
      - reply: I updated both cards.
      - update_contact: {id: $pal.id, phone: $pal.phone, notes: Known as $nickname since school. Work phone $pal_number.}
      - reply: The old number is back, and the work one is in the notes.
    expect:
      changes:
        - *borrower_saved
        - {update: $pal, with: {notes: {has: [$nickname, $pal_number]}}}
