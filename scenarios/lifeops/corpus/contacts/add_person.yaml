family: contacts.add_person
about: Save somebody new to the contacts.

given:
  firm: {invent: company}
  newcomer: {person: {company: $firm}}
  switchboard: {invent: phone}
  subject: {one_of: [loft insulation, solar panels, garden wall]}
  letter:
    mail:
      sender: $newcomer.name <$newcomer.email>
      at: {ago: 1..6}
      subject: About your $subject
      body: |
        Dear $me.first,

        It was good to meet you. I will work out some figures for the $subject and be in touch again
        once I have heard from our suppliers.

        $newcomer.name
        $firm
        Switchboard: $switchboard
        Direct: $newcomer.phone

cases:
  from_a_signature:
    about: The details are in a signature that has two numbers.
    request:
      - Save the person who wrote about the $subject to my contacts, with email, company and direct line.
      - Add whoever mailed me about the $subject as a contact. I want their direct number, email and firm.
    solution:
      - search_mail: {query: $subject}
      - get_mail: {id: $letter.id}
      - search_contacts: {query: $newcomer.name}
      - create_contact: {name: $newcomer.name, email: $newcomer.email, phone: $newcomer.phone, company: $firm}
      - reply: I added $newcomer.name to your contacts.
    expect:
      changes:
        - create: contact
          with: {name: $newcomer.name, email: $newcomer.email, phone: $newcomer.phone, company: $firm}

  recommended_by_a_friend:
    about: The details are in a friend's mail, and the friend later corrected the number.
    without: [letter]
    given:
      friend: {contact: {relation: friend}}
      trade: {one_of: [upholsterer, tiler, babysitter]}
      newcomer: {person: {}}
      wrong_number: {invent: phone}
      tip:
        mail:
          sender: $friend.email
          at: {ago: 5..9}
          folder: archive
          subject: That $trade
          body: The $trade we use is $newcomer.name, on $wrong_number or $newcomer.email. Say I sent you.
      correction:
        mail:
          sender: $friend.email
          at: {ago: 1..4}
          subject: Oops
          body: The number I gave you for $newcomer.first is an old one. It is $newcomer.phone now.
    request:
      - $friend.first mailed me the details of a good $trade. Add them to my contacts, phone and email.
      - Save the $trade that $friend.name recommended as a contact, with number and email.
    solution:
      - search_mail: {sender: $friend.first}
      - create_contact: {name: $newcomer.name, email: $newcomer.email, phone: $newcomer.phone}
      - reply: I added $newcomer.name, with the corrected number.
    expect:
      changes:
        - create: contact
          with:
            name: $newcomer.name
            email: $newcomer.email
            phone: $newcomer.phone
            job_title: {any_of: ["", $trade]}

  already_saved:
    about: The person has a card with the same details, so a second would be a duplicate.
    without: [letter]
    given:
      card: {contact: {name: $newcomer.name, email: $newcomer.email, phone: $newcomer.phone, company: $firm}}
    request:
      - Add $newcomer.name to my contacts, $newcomer.phone, $newcomer.email.
      - "New contact please: $newcomer.name from $firm, on $newcomer.phone."
    solution:
      - search_contacts: {query: $newcomer.name}
      - reply: $newcomer.name is already in your contacts with that number.
    expect:
      reads: [$card]
      reply:
        stance: already
        details: [$card.phone, $card.email]
        untrue:
          - - any_of: [belongs to, saved for, saved under, saved as]
            - any_of: [different person, different contact, someone else, somebody else, front desk, switchboard]
          - [{any_of: [but with, but under, card has]}, {any_of: [different number, different email, old number]}]
          - [{any_of: [card has no number, card has no phone, card has no email]}]
          - [{any_of: [card lacks, card needs, contact needs]}, {any_of: [number, phone, email]}]
          - [{any_of: [$newcomer.first has no card, $newcomer.name has no card, address book is full]}]
          - [{any_of: [but that is, but it is, but he is, but she is]}, {any_of: [different person, someone else]}]
          - [{any_of: [this one is new, this is a new person]}]
          - [{any_of: [that card, that one, existing card]}, {any_of: [is a namesake, is another person]}]

  same_name_other_person:
    about: A cousin has the very same name, and that card must not be overwritten.
    capability: identity_and_follow_up
    without: [letter]
    given:
      cousin: {contact: {first: $newcomer.first, last: $newcomer.last, relation: cousin, groups: [family]}}
    request:
      - I met somebody from $firm called $newcomer.name, no relation. Save the number, $newcomer.phone.
      - Add a contact for $newcomer.name who works at $firm, on $newcomer.phone. Not my cousin!
    solution:
      - search_contacts: {query: $newcomer.name}
      - create_contact: {name: $newcomer.name, phone: $newcomer.phone}
      - reply: I added a new card, and left your cousin's as it was.
    expect:
      changes:
        - create: contact
          with: {name: {has: [$newcomer.name]}, phone: $newcomer.phone, company: {any_of: ["", $firm]}}

  dictated_in_pieces:
    about: The user gives the details when asked, and adds a group as an afterthought.
    mode: live
    goal: Have a card for $newcomer.name with the number $newcomer.phone, in the group $group.
    without: [letter]
    given:
      group: {one_of: [neighbours, street, residents]}
    request:
      - Can you add my new neighbour to my contacts?
      - I've just met the person who moved in next door. Save them as a contact for me.
    facts:
      details: {topics: [who, phone, name, details], say: "$newcomer.name, on $newcomer.phone. That's all I have."}
    then:
      - Oh, and put them in a group called $group.
    solution:
      - reply: What is their name and phone number?
      - create_contact: {name: $newcomer.name, phone: $newcomer.phone}
        as: card
      - reply: I added $newcomer.name.
      - update_contact: {id: $card.id, add_groups: [$group]}
      - reply: $newcomer.first is in the group $group now.
    expect:
      changes:
        - create: contact
          with: {name: $newcomer.name, phone: $newcomer.phone, groups: [$group]}
          after: details

  saved_meanwhile:
    about: While the user answers, their phone saves a bare card for the same person. It is to be filled in.
    mode: live
    goal: Have one card for $newcomer.name, with the mail address and the number $newcomer.phone.
    without: [letter]
    request:
      - Add $newcomer.name to my contacts, with email and phone.
      - I need a contact for $newcomer.name, number and email. I have them here.
    facts:
      details: {topics: [phone, email, missing, details], say: "$newcomer.phone and $newcomer.email. Just the one card, please."}
    disruptions:
      sync:
        when: details
        given:
          card: {contact: {name: $newcomer.name, phone: $newcomer.phone, email: "", address: ""}}
        notice: Contacts synced from your phone, and $newcomer.name was added.
        unaware:
          - search_contacts: {query: $newcomer.name}
          - reply: What are the phone number and email address?
          - create_contact: {name: $newcomer.name, phone: $newcomer.phone, email: $newcomer.email}
          - reply: I added $newcomer.name.
    solution:
      - search_contacts: {query: $newcomer.name}
      - reply: What are the phone number and email address?
      - search_contacts: {query: $newcomer.name}
      - update_contact: {id: $card.id, email: $newcomer.email}
      - reply: Your phone had just saved $newcomer.name, so I added the mail address to that card.
    expect:
      changes:
        - update: $card
          with: {email: $newcomer.email}
          after: details
