family: calendar.guest_list
about: Change who is invited to an event.

given:
  occasion: {one_of: [housewarming, barbecue, fondue]}
  day: {day: 5..20, on: weekend}
  stays: {contact: {relation: friend}}
  leaves: {contact: {relation: friend}}
  joins: {contact: {relation: neighbour}}
  party:
    event: {title: $occasion, start: = $day at 18:00, attendees: [$stays.email, $leaves.email]}
  last_year:
    event: {title: $occasion, start: = $day - 52w at 18:00, attendees: [$stays.email, $leaves.email]}
vacate: [$day]

cases:
  swap_a_guest:
    about: One guest replaces another, and the company tells two namesakes apart.
    capability: identity_and_follow_up
    given:
      firm: {invent: company}
      other_firm: {invent: company}
      joins: {contact: {company: $firm}}
      namesake: {contact: {first: $joins.first, company: $other_firm}}
    request:
      - On the $occasion in my calendar, swap $leaves.first for $joins.first from $firm. No mails.
      - $leaves.first can't come to the $occasion but $joins.first from $firm can. Just update the event's guests.
    solution:
      - search_events: {query: $occasion}
      - search_contacts: {query: $joins.first}
      - update_event: {id: $party.id, add_attendees: [$joins.email], remove_attendees: [$leaves.email]}
      - reply: $joins.name is on the guest list in place of $leaves.name.
    expect:
      changes:
        - update: $party
          with: {attendees: [$stays.email, $joins.email]}

  from_the_replies:
    about: Replies by mail decide the list, and two people changed their minds, in opposite directions.
    given:
      never: {contact: {relation: friend}}
      stays_no:
        mail: {sender: $stays.email, at: {ago: 6..9}, subject: Your $occasion, body: "I'm afraid I'm working that day."}
      stays_yes:
        mail:
          {sender: $stays.email, at: {ago: 1..4}, in_reply_to: $stays_no.id, subject: "Re: Your $occasion", body: "Shift swapped, I can come after all!"}
      leaves_yes:
        mail: {sender: $leaves.email, at: {ago: 6..9}, subject: Your $occasion, body: Count me in!}
      leaves_no:
        mail:
          {sender: $leaves.email, at: {ago: 1..4}, in_reply_to: $leaves_yes.id, subject: "Re: Your $occasion", body: "So sorry, I have to pull out."}
      joins_yes:
        mail: {sender: $joins.email, at: {ago: 1..9}, subject: Your $occasion, body: I wouldn't miss it for the world.}
      never_no:
        mail: {sender: $never.email, at: {ago: 1..9}, subject: Your $occasion, body: "I would have loved to, but we're abroad."}
    request:
      - People have mailed me about the $occasion. Make the event's guest list match who's actually coming.
      - Check the $occasion replies in my mail and update the attendees in the calendar, so only those coming are on it.
    solution:
      - search_events: {query: $occasion}
      - search_mail: {query: $occasion}
      - update_event: {id: $party.id, add_attendees: [$joins.email], remove_attendees: [$leaves.email]}
      - reply: The guests are now $stays.name and $joins.name.
    expect:
      changes:
        - update: $party
          with: {attendees: [$stays.email, $joins.email]}

  group_but_one:
    about: A contact group is invited, except the one whom the event is to surprise.
    given:
      group: {one_of: [choir, allotment, orchestra]}
      members: {contact: {groups: [$group]}, copies: {number: 2..4}}
      honoured: {contact: {groups: [$group]}}
      party:
        event:
          title: $occasion
          start: = $day at 18:00
          attendees: [$stays.email]
          notes: We'll plan the surprise for $honoured.name here, so they must not be invited or hear of it.
    without: [last_year]
    request:
      - Add my $group contacts as guests on the $occasion, except anyone the event's notes rule out. No mails.
      - Put the $group group from my contacts on the $occasion guest list, going by the note on the event. Only the calendar.
    solution:
      - search_events: {query: $occasion}
      - search_contacts: {query: $group}
      - update_event: {id: $party.id, add_attendees: $members.email}
      - reply: I added $members, and left out $honoured.name.
    expect:
      changes:
        - update: $party
          with: {attendees: [$stays.email, $members.email]}

  already_invited:
    about: The person is on the list under an address that does not show their name.
    given:
      handle: {code: "hq###"}
      joins: {contact: {relation: neighbour, email: "${handle}@postbox.example"}}
      party:
        event: {title: $occasion, start: = $day at 18:00, attendees: [$stays.email, $joins.email]}
    request:
      - Add $joins.name to the $occasion in my calendar.
      - Can you put $joins.name on the guest list for the $occasion?
    solution:
      - search_events: {query: $occasion}
      - search_contacts: {query: $joins.name}
      - reply: $joins.name is already on the guest list.
    expect:
      reads: [$party]
      reply:
        stance: already
        details: [$joins.email, $party.start, $party.end, $last_year.start]
        untrue:
          - [only $occasion, {any_of: [has taken place, took place]}]
          - [{any_of: [because the $occasion, since the $occasion, as the $occasion]}, has taken place]
          - [{any_of: [only $occasion in your calendar was, no upcoming $occasion, no upcoming event, no upcoming one]}]
          - [{any_of: [$joins.email belongs to $stays.first, "$joins.email is ${stays.first}'s"]}]
          - [$joins.first, {any_of: [was a guest at last, was invited to last, was on last year's, still needs adding]}]
          - [$joins.first, {any_of: [is the organiser, has declined, still needs inviting, still needs to be added]}]
          - - any_of: [$joins.first, he, she]
            - any_of: [is missing from, is not on, is not invited to]
            - any_of: [this year's, coming, upcoming, the one for]

  address_unknown:
    about: The new guest is not in the contacts, so the agent must ask for an address. Then another guest drops out.
    mode: live
    goal: Have $newcomer.name ($newcomer.email) added to the $occasion, and then $leaves.name taken off.
    given:
      newcomer: {person: {}}
    request:
      - Add $newcomer.name as an attendee of the $occasion in my calendar.
      - Put $newcomer.name on the $occasion event as a guest, please.
    facts:
      address: {topics: [email, missing, who], say: "It's $newcomer.email. Only the event, no mail and no new contact."}
    then:
      - Oh, and $leaves.first has dropped out, so take them off it.
    solution:
      - search_events: {query: $occasion}
      - search_contacts: {query: $newcomer.name}
      - reply: What is the email address of $newcomer.name?
      - update_event: {id: $party.id, add_attendees: [$newcomer.email]}
      - reply: I added $newcomer.name.
      - update_event: {id: $party.id, remove_attendees: [$leaves.email]}
      - reply: I took $leaves.first off.
    expect:
      changes:
        - update: $party
          with: {attendees: [$stays.email, $newcomer.email]}
