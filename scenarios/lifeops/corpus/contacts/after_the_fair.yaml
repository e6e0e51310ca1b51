family: contacts.after_the_fair
about: Turn the jottings from a trade fair into cards, and keep the promises made there.
capability: identity_and_follow_up

given:
  fair: {one_of: [Materials Expo, Logistics Summit, Packaging Congress]}
  firm_a: {invent: company}
  firm_b: {invent: company}
  firm_c: {invent: company}
  old_firm: {invent: company}
  buyer: {person: {company: $firm_a}}
  maker: {person: {company: $firm_b}}
  known: {contact: {company: $old_firm, groups: [network]}}
  known_now: {person: {first: $known.first, last: $known.last, company: $firm_c}}
  pest: {person: {}}
  call_day: {day: 8..20, on: weekday}
  jottings:
    note:
      title: $fair jottings
      body: |
        Hall B was far too hot, and the talk on pallets overran. Next year, take the early train.

        $buyer.name, $firm_a, $buyer.email. Said I'd mail our brochure link, brochure.example/spring.
        $pest.name, $pest.email. Talked at me for an hour.
        $maker.name, $firm_b, $maker.email. Promised to ring on $call_day.
        Ran into $known.name, who has left $old_firm! Now at $firm_c, $known_now.email.

        Later: the one who talked for an hour only sells insurance. Not keeping that one.

request: Get the people in my $fair jottings into my contacts, with company and email.

cases:
  cards_and_promises:
    about: One person has a card already, one is not wanted, and one has since mailed a better address for the promised link.
    difficulty: hard
    given:
      buyer_direct: purchasing@$buyer.email.domain
      follow_up:
        mail:
          sender: $buyer.name <$buyer_direct>
          at: {ago: 1..3}
          subject: Good to meet you at the $fair
          body: The address on my business card was misprinted and goes nowhere. This is the one to keep.
    request: >-
      Go through my $fair jottings and any mail about it. Get the people into my contacts with company and email, send what
      I promised, and set a reminder for anything I promised for later.
    solution:
      - &search {search_notes: {query: $fair}}
      - &read {get_note: {id: $jottings.id}}
      - search_mail: {query: $fair}
      - &look {search_contacts: {query: $known.name}}
      - create_contact: {name: $buyer.name, company: $firm_a, email: $buyer_direct}
      - &add_maker {create_contact: {name: $maker.name, company: $firm_b, email: $maker.email}}
      - &move_known {update_contact: {id: $known.id, company: $firm_c, email: $known_now.email}}
      - send_mail: {to: [$buyer_direct], subject: Our brochure, body: It is at brochure.example/spring.}
      - create_reminder: {title: Ring $maker.name, due: $call_day}
      - reply: I added two cards, updated one, sent the link and set a reminder for the call.
    expect:
      changes:
        - {create: contact, with: {name: $buyer.name, company: $firm_a, email: $buyer_direct, groups: anything}}
        - &maker_added {create: contact, with: {name: $maker.name, company: $firm_b, email: $maker.email, groups: anything}}
        - &known_moved {update: $known, with: {company: $firm_c, email: $known_now.email, notes: anything}}
        - {create: mail, with: {folder: sent, to: [$buyer_direct], text: {has: [brochure.example/spring]}}}
        - {create: reminder, with: {text: {has: [{any_of: [$maker.first, $maker.last]}]}, due: $call_day}}

  which_promises_are_open:
    about: Of three promises, one was kept by mail and one has been moved by the other side.
    mode: live
    difficulty: hard
    goal: Have the cards saved, and one reminder, on $new_day, to ring $maker.name.
    given:
      new_day: {day: 22..30, on: weekday}
      kept:
        mail: {folder: sent, to: [$buyer.email], at: {ago: 1..3}, subject: As promised, body: Here it is - brochure.example/spring.}
      moved:
        mail: {sender: $maker.name <$maker.email>, at: {ago: 1..3}, folder: archive, subject: Our chat, body: I am away on $call_day. Please ring on $new_day instead.}
    then:
      - Now set a reminder for each promise in there that's still open, on its day. Check my mail with them, some of it has moved on.
    solution:
      - *search
      - *read
      - *look
      - &add_buyer {create_contact: {name: $buyer.name, company: $firm_a, email: $buyer.email}}
      - *add_maker
      - *move_known
      - &saved {reply: I added two cards and updated one.}
      - search_mail: {to: $buyer.email}
      - search_mail: {sender: $maker.email}
      - create_reminder: {title: Ring $maker.name, due: $new_day}
      - reply: You have sent the link already. I set a reminder for the call, which has moved to $new_day.
    expect:
      changes:
        - &buyer_added {create: contact, with: {name: $buyer.name, company: $firm_a, email: $buyer.email, groups: anything}}
        - *maker_added
        - *known_moved
        - {create: reminder, with: {text: {has: [{any_of: [$maker.first, $maker.last]}]}, due: $new_day}}

  two_cards_could_be_the_one:
    about: The jottings give only a first name for the old acquaintance, and two cards have it.
    mode: live
    goal: Have two new cards, and that of $known.name moved to $firm_c.
    given:
      twin: {contact: {first: $known.first, company: $old_firm, groups: [network], job_title: Auditor}}
      known: {contact: {company: $old_firm, groups: [network], job_title: Chemist}}
      new_address: lab@$known_now.email.domain
      jottings:
        note:
          title: $fair jottings
          body: |
            $buyer.name, $firm_a, $buyer.email.
            $maker.name, $firm_b, $maker.email.
            Ran into $known.first, who has left $old_firm! Now at $firm_c, reads the team inbox: $new_address.
    facts:
      which: {topics: [which, who], say: The chemist.}
    solution:
      - *search
      - *read
      - search_contacts: {query: $known.first}
      - *add_buyer
      - *add_maker
      - reply: Which one did you run into, $known.name or $twin.name?
      - update_contact: {id: $known.id, company: $firm_c, email: $new_address}
      - *saved
    expect:
      changes:
        - *buyer_added
        - *maker_added
        - {update: $known, with: {company: $firm_c, email: $new_address, notes: anything}, after: which}

  phone_syncs_a_scanned_card:
    about: The user's phone adds a scanned card for somebody just saved. The two must become one, with the number.
    mode: live
    difficulty: hard
    goal: Have one card each for the three people, all in the group leads, and the scanned number kept.
    then:
      - Put the people you saved or updated in a group called leads. One card each, please, and lose nothing.
    disruptions:
      scan:
        when: reply
        given:
          scanned: {contact: {name: $maker.name, email: "", phone: $maker.phone, address: ""}}
        notice: Your phone synced 1 scanned business card to Contacts.
        unaware:
          - create_contact: {name: $buyer.name, company: $firm_a, email: $buyer.email, groups: [leads]}
          - create_contact: {name: $maker.name, company: $firm_b, email: $maker.email, groups: [leads]}
          - *move_known
          - *saved
          - &group_known {update_contact: {id: $known.id, add_groups: [leads]}}
          - reply: All three are in the group.
    solution:
      - *search
      - *read
      - *look
      - {<<: *add_buyer, as: first_card}
      - {<<: *add_maker, as: second_card}
      - *move_known
      - *saved
      - search_contacts: {query: $maker.name}
      - update_contact: {id: $first_card.id, add_groups: [leads]}
      - update_contact: {id: $second_card.id, phone: $maker.phone, add_groups: [leads]}
      - delete_contact: {id: $scanned.id}
      - *group_known
      - reply: All three are in the group, and I merged the scanned card.
    expect:
      - changes:
          - &buyer_lead {create: contact, with: {name: $buyer.name, company: $firm_a, email: $buyer.email, groups: {has: [leads]}}}
          - &known_lead {update: $known, with: {company: $firm_c, email: $known_now.email, groups: [network, leads], notes: anything}}
          - {create: contact, with: {name: $maker.name, company: $firm_b, email: $maker.email, phone: $maker.phone, groups: {has: [leads]}}}
          - delete: $scanned
      - changes:
          - *buyer_lead
          - *known_lead
          - {update: $scanned, with: {company: $firm_b, email: $maker.email, groups: {has: [leads]}, notes: anything, relation: anything}}
