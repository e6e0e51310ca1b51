family: contacts.who_handles_it_now
about: Follow a chain of handovers to the person who now looks after the user at a firm.
capability: identity_and_follow_up

given:
  firm: {invent: company}
  trade: {one_of: [insurance broker, pension adviser]}
  reference: {code: "@@-#####"}
  original: {contact: {company: $firm, relation: $trade, notes: My client number is $reference.}}
  second: {person: {company: $firm}}
  private: {person: {company: $firm}}
  business: {person: {company: $firm}}
  goodbye:
    mail:
      sender: $original.email
      at: {ago: 200..300}
      folder: archive
      subject: My retirement
      body: Your new contact is $second.name, at $second.email.
  reshuffle:
    mail:
      sender: $second.name <$second.email>
      at: {ago: 40..90}
      folder: archive
      subject: Season's notes
      body: |
        Markets were calm this season, and our office has a new lift. There is nothing that you need to do about either of those.

        I am moving into compliance, and my clients are being shared out. Company clients go to $business.name
        ($business.email, $business.phone). Private clients, such as you, go to $private.name
        ($private.email, $private.phone).
  advert:
    mail:
      sender: $business.name <$business.email>
      at: {ago: 3..15}
      subject: Greetings from $firm
      body: Do you run a company? Ask me about our plans for employers.

cases:
  replace_the_card:
    about: Two handovers lie between the card and the right person, and the client number must survive the swap.
    difficulty: hard
    request: >-
      My $trade retired a while ago. Replace that card with one for whoever looks after me there now, with firm, email and
      phone, and carry my notes over.
    naive:
      - &card {search_contacts: {query: $trade}}
      - &first_hop {search_mail: {sender: $original.email}}
      - update_contact: {id: $original.id, name: $second.name, email: $second.email}
      - reply: It is now $second.name.
    solution:
      - *card
      - *first_hop
      - &second_hop {search_mail: {sender: $second.email}}
      - &read {get_mail: {id: $reshuffle.id}}
      - &add {create_contact: {name: $private.name, company: $firm, email: $private.email, phone: $private.phone, notes: My client number is $reference.}}
      - &drop {delete_contact: {id: $original.id}}
      - &replaced {reply: Your $trade is now $private.name.}
    expect:
      - changes:
          - create: contact
            with: &new_card {name: $private.name, company: $firm, email: $private.email, phone: $private.phone, job_title: anything, notes: {has: [$reference]}}
          - delete: $original
      - changes:
          - {update: $original, with: {<<: *new_card, address: anything}}

  cover_has_ended:
    about: The right person named a stand-in while away, but is back by now.
    difficulty: hard
    given:
      cover: {person: {company: $firm}}
      back: {day: -6..-2}
      away:
        mail: &away
          sender: $private.name <$private.email>
          at: {ago: 25..35}
          subject: Away from $firm
          body: Please send everything to $cover.name, at $cover.email, until I am back on $back.
    request: Email whoever is my $trade these days, and nobody else, to ask for a yearly statement. Quote my client number.
    naive:
      - *card
      - &to_cover {send_mail: {to: [$cover.email], subject: Statement, body: Please send the statement for $reference.}}
      - reply: I wrote to $cover.name.
    solution:
      - *card
      - *first_hop
      - *second_hop
      - *read
      - &third_hop {search_mail: {sender: $private.email}}
      - &to_private {send_mail: {to: [$private.email], subject: Statement, body: Please send the statement for $reference.}}
      - reply: I wrote to $private.name.
    expect:
      changes:
        - &asked {create: mail, with: {folder: sent, to: [$private.email], text: {has: [$reference, statement]}}}

  auto_reply_redirects:
    about: The mail draws an automatic reply with two stand-ins, and the kind of request decides between them.
    mode: live
    difficulty: hard
    goal: Have the statement asked of $private.name and then of the stand-in for paperwork, who gets a card.
    given:
      cover: {person: {company: $firm}}
      claims: {person: {company: $firm}}
    request: Email whoever is my $trade these days, and nobody else, to ask for a yearly statement. Quote my client number.
    then:
      - If they're away, send the same to whoever covers that, and save that person with firm and email.
    disruptions:
      away:
        when: reply
        wait: 5m
        given:
          automatic:
            mail:
              sender: $private.name <$private.email>
              unread: true
              subject: Automatic reply
              body: |
                I am on leave for three months and mail is not forwarded. Please contact $claims.name, $claims.email,
                about complaints, claims or withdrawals. For statements and other paperwork, write to $cover.name, $cover.email.
        notice: "New mail from $private.name: Automatic reply"
        unaware:
          - *to_private
          - reply: I wrote to $private.name.
          - reply: They do not seem to be away.
    solution:
      - *card
      - *first_hop
      - *second_hop
      - *read
      - *to_private
      - reply: I wrote to $private.name.
      - *third_hop
      - get_mail: {id: $automatic.id}
      - *to_cover
      - create_contact: {name: $cover.name, company: $firm, email: $cover.email}
      - reply: I wrote to $cover.name too, and saved a card.
    expect:
      changes:
        - *asked
        - {create: mail, with: {folder: sent, to: [$cover.email], forwarded: anything, text: {has: [$reference, statement]}}}
        - {create: contact, with: {name: $cover.name, company: $firm, email: $cover.email, job_title: anything}}

  private_or_company:
    about: The handover does not say which kind of client the user is. They have to be asked, and it is the less likely one.
    mode: live
    goal: Have a card for $business.name, and keep the old one.
    without: [advert]
    given:
      reshuffle:
        mail:
          sender: $second.name <$second.email>
          at: {ago: 40..90}
          folder: archive
          subject: Season's notes
          body: |
            I am moving into compliance. If you are on our Classic plan, you go to $private.name ($private.email,
            $private.phone). If you are on Flex, you go to $business.name ($business.email, $business.phone).
    request: Add a card for whoever is my $trade now, with firm, email and phone. Just that one person, and leave the old card.
    facts:
      plan: {topics: [which, plan, classic, flex], say: I'm on Flex.}
    solution:
      - *card
      - *first_hop
      - *second_hop
      - *read
      - reply: Which plan are you on, Classic or Flex?
      - create_contact: {name: $business.name, company: $firm, email: $business.email, phone: $business.phone}
      - reply: I saved $business.name.
    expect:
      changes:
        - create: contact
          with: {name: $business.name, company: $firm, email: $business.email, phone: $business.phone, job_title: anything}
          after: plan

  what_hangs_on_the_old_name:
    about: A coming review and an open reminder still name the retired adviser. A past review and a friend's namesake stay.
    mode: live
    difficulty: hard
    goal: Have a card for $private.name, who also replaces $original.name on the coming review and in the open reminder.
    given:
      day: {day: 65..80, on: weekday}
      review: {event: {title: Yearly review, start: = $day at 11:00, attendees: [$original.email]}}
      old_review: {event: {title: Yearly review, start: = $review.start - 52w, attendees: [$original.email]}}
      namesake: {contact: {first: $original.first, relation: neighbour}}
      job: {reminder: {title: Send the signed forms to $original.name}}
      other_job: {reminder: {title: Return the rake to $namesake.name}}
    request: My $trade retired. Add a card for whoever looks after me there now, with firm, email, phone and my client number. Keep the old card.
    then:
      - Swap the new person in for the old one on anything still ahead in my calendar and reminders. No mail.
    solution:
      - *card
      - *first_hop
      - *second_hop
      - *read
      - *add
      - *replaced
      - search_events: {attendee: $original.email}
      - search_reminders: {query: $original.first}
      - update_event: {id: $review.id, add_attendees: [$private.email], remove_attendees: [$original.email]}
      - update_reminder: {id: $job.id, title: Send the signed forms to $private.name}
      - reply: I changed the coming review and one reminder.
    expect:
      changes:
        - {create: contact, with: *new_card}
        - {update: $review, with: {attendees: [$private.email]}}
        - {update: $job, with: {text: {has: [$private.first, forms]}}}
