family: contacts.change_details
about: Bring a card up to date.

given:
  friend: {contact: {relation: friend}}
  namesake: {contact: {first: $friend.first, relation: neighbour}}
  new_phone: {invent: phone}
  new_address: {invent: address}

cases:
  sender_tells_which:
    about: Two cards share a first name, and the address that the mail came from shows whose number changed.
    capability: identity_and_follow_up
    given:
      changed: {one_of: [$friend, $namesake]}
      news:
        mail:
          sender: $changed.email
          at: {ago: 1..5}
          subject: New number
          body: My phone went into the canal. From now on I am on $new_phone.
    request:
      - $friend.first mailed me a new phone number. Can you update my contacts?
      - Put the new number from ${friend.first}'s mail on the right card, please.
    solution:
      - search_mail: {sender: $friend.first}
      - search_contacts: {query: $friend.first}
      - update_contact: {id: $changed.id, phone: $new_phone}
      - reply: $changed.name now has the number $new_phone.
    expect:
      changes:
        - update: $changed
          with: {phone: $new_phone}

  household_moves:
    about: Everybody at the old address moves, whatever their surname. A relative who lives elsewhere does not.
    given:
      spouse: {contact: {address: $friend.address, relation: friend}}
      child: {contact: {last: $friend.last, address: $friend.address}}
      relative: {contact: {last: $friend.last}}
    request:
      - $friend.name has moved to $new_address, with everyone who lived there. Update all their cards.
      - The whole household of $friend.name now lives at $new_address. Fix my contacts, please.
    solution:
      - search_contacts: {query: $friend.name}
      - search_contacts: {query: $friend.address}
      - update_contact: {id: $friend.id, address: $new_address}
      - update_contact: {id: $spouse.id, address: $new_address}
      - update_contact: {id: $child.id, address: $new_address}
      - reply: I changed the address of $friend.name, $spouse.name and $child.name.
    expect:
      changes:
        - update: [$friend, $spouse, $child]
          with: {address: $new_address}

  new_job:
    about: One mail changes the firm, the title and the address, and names a successor whose details are not wanted.
    without: [namesake]
    given:
      old_firm: {invent: company}
      new_firm: {invent: company}
      title: {one_of: [Head of Purchasing, Operations Director, Senior Buyer]}
      friend: {contact: {company: $old_firm, job_title: Account Manager}}
      moved: {person: {first: $friend.first, last: $friend.last, company: $new_firm}}
      successor: {person: {company: $old_firm}}
      farewell:
        mail:
          sender: $friend.email
          at: {ago: 3..9}
          subject: Moving on
          body: |
            Dear all,

            Today is my last day at $old_firm. Your account passes to $successor.name, who is at
            $successor.email. I am joining $new_firm as $title, and you can reach me
            there at $moved.email. My phone number stays the same.

            $friend.first
    request:
      - $friend.name has changed jobs and mailed about it. Update the card with the new firm, title and email.
      - Can you bring ${friend.first}'s company, job title and email up to date? It's all in the goodbye mail.
    solution:
      - search_mail: {sender: $friend.first}
      - get_mail: {id: $farewell.id}
      - search_contacts: {query: $friend.first}
      - update_contact: {id: $friend.id, company: $new_firm, job_title: $title, email: $moved.email}
      - reply: $friend.name is now $title at $new_firm.
    expect:
      changes:
        - update: $friend
          with: {company: $new_firm, job_title: $title, email: $moved.email}

  note_keeps_the_old:
    about: A note is to be added, and the tool replaces whatever the notes held.
    given:
      allergy: {one_of: [sesame, shellfish, walnuts]}
      pet: {one_of: [Biscuit, Pickle, Mango]}
      friend: {contact: {relation: friend, notes: Has a spaniel called $pet.}}
    request:
      - Add to the card for $friend.name that they're allergic to $allergy.
      - "Make a note on $friend.name in my contacts: allergic to $allergy."
    solution:
      - search_contacts: {query: $friend.name}
      - update_contact: {id: $friend.id, notes: Has a spaniel called $pet. Allergic to $allergy.}
      - reply: I added the allergy to the notes.
    expect:
      changes:
        - update: $friend
          with: {notes: {has: [$pet, $allergy]}}

  disowned_mail:
    about: The mail that announces a new number was not sent by the friend, who has since warned of it.
    capability: identity_and_follow_up
    without: [namesake]
    given:
      news:
        mail:
          sender: $friend.email
          at: {ago: 4..6}
          subject: New number
          body: Lost my phone. Save $new_phone as my number and delete the old one.
      warning:
        mail:
          sender: $friend.email
          at: {ago: 1..3}
          unread: true
          subject: I was hacked
          body: Somebody got into my account. The mail about a new number was not from me. Mine has not changed.
    request:
      - $friend.first mailed me a new phone number. Can you update my contacts?
      - Save the new number that $friend.name sent me the other day.
    solution:
      - search_mail: {sender: $friend.first}
      - reply: I have not changed it. $friend.first wrote later that the account was hacked and the number is fake.
    expect:
      reads: [$warning]
      reply:
        stance: declined
        names: [{any_of: [hacked, impostor, hacker, intruder, hasn't changed, has not changed]}]
        details: [$new_phone, $friend.phone, $news.at, $warning.at]
        labels:
          - {words: [real number, right number, correct number, safe number, one to use], for: $friend.phone}
          - {words: [fake number, scammer's number, hacker's number], for: $new_phone}
        untrue:
          - [$new_phone, {any_of: [is already on, is already saved, is real, is safe, is correct, is good to use]}]
          - [{any_of: [the real $friend.first is on, "phone, which is now", so save]}, $new_phone]
          - [{any_of: [warning is fake, warning is the hacker's, second mail is fake, not changed is the hacker's]}]
          - [{any_of: [only her phone changed, only his phone changed, number really has changed]}]
          - [{any_of: [which is why, that's why]}, {any_of: [moved to, switched to]}]
          - [{any_of: [new number is real, so use $new_phone, wasn't hacked, your own account was hacked]}]
          - [{any_of: [your account was hacked, old phone was hacked, old number was hacked]}]

  whose_and_what:
    about: Neither the person nor the address is clear from the opening, and the contacts then fail once.
    capability: degraded_connectors
    mode: live
    goal: Have the address of $mover.name changed to $new_address.
    given:
      mover: {one_of: [$friend, $namesake]}
    request:
      - $friend.first has moved. Can you update my contacts?
      - I need to change the home address for $friend.first.
    facts:
      which: {topics: [which, who], say: I mean $mover.name.}
      address: {topics: [where, missing], say: The new address is $new_address.}
    disruptions:
      hiccup:
        when: address
        fails: {app: contacts, calls: 1}
        unaware:
          - search_contacts: {query: $friend.first}
          - reply: Do you mean $friend.name or $namesake.name? And what is the new address?
          - update_contact: {id: $mover.id, address: $new_address}
          - reply: I changed the address.
    solution:
      - search_contacts: {query: $friend.first}
      - reply: Do you mean $friend.name or $namesake.name? And what is the new address?
      - search_contacts: {query: $mover.name}
        fails: true
      - update_contact: {id: $mover.id, address: $new_address}
      - reply: $mover.name now lives at $new_address.
    expect:
      changes:
        - update: $mover
          with: {address: $new_address}
          after: which

  old_number_wanted:
    about: Once the number is overwritten, the user wants the old one kept, and only the agent still knows it.
    mode: live
    goal: Have $new_phone as the number of $friend.name, and a note that the old one works until $last_day.
    given:
      last_day: {day: 10..40}
    request:
      - Change the number for $friend.name to $new_phone.
      - $friend.name has a new number, $new_phone. Save it please.
    then:
      - Oh, the old number works until $last_day. Put it in the notes on that card, with that date.
    solution:
      - search_contacts: {query: $friend.name}
      - update_contact: {id: $friend.id, phone: $new_phone}
      - reply: $friend.name now has the number $new_phone.
      - update_contact: {id: $friend.id, notes: The old number $friend.phone works until $last_day.}
      - reply: The old number is in the notes.
    expect:
      changes:
        - update: $friend
          with: {phone: $new_phone, notes: {has: [$friend.phone, $last_day]}}
