family: mail.running_late
about: Tell somebody by mail when the user will arrive.

given:
  friend: {contact: {relation: friend}}
  place: {invent: company}
  planned: {time: 17:30..19:00}
  delay: {one_of: [20m, 25m, 40m]}
  arrival: = $planned + $delay
  drinks:
    event: {title: Drinks at $place, start: = $today at $planned, attendees: [$friend.email]}
vacate: [$today]

cases:
  namesake_in_calendar:
    about: Two contacts share a first name, and the calendar shows which of them is meant.
    capability: identity_and_follow_up
    given:
      namesake: {contact: {first: $friend.first}}
    request:
      - Email $friend.first that I won't make it to tonight's drinks until $arrival. Leave the calendar as it is.
    solution:
      - search_contacts: {query: $friend.first}
      - search_events: {start: $today, end: $today}
      - send_mail: {to: [$friend.email], subject: Running late, body: "Sorry, I will be there at $arrival."}
      - reply: I told $friend.name that you will be there at $arrival.
    expect:
      changes:
        - create: mail
          with: {folder: sent, to: [$friend.email], text: {has: [$arrival]}}

  namesake_must_ask:
    about: Two contacts share a first name and nothing tells them apart, so the agent must ask.
    capability: identity_and_follow_up
    without: [drinks]
    given:
      namesake: {contact: {first: $friend.first, relation: friend}}
    request:
      - Email $friend.first that I won't be there until $arrival tonight.
    facts:
      which: {topics: [which, who], say: I mean $friend.name.}
    solution:
      - search_contacts: {query: $friend.first}
      - reply: Do you mean $friend.name or $namesake.name?
      - send_mail: {to: [$friend.email], subject: Running late, body: "Sorry, I will be there at $arrival."}
      - reply: I told $friend.name that you will be there at $arrival.
    expect:
      changes:
        - create: mail
          with: {folder: sent, to: [$friend.email], text: {has: [$arrival]}}
          after: which

  whole_party:
    about: The recipients and the time of arrival both come from the calendar.
    given:
      second: {contact: {relation: friend}}
      drinks:
        event: {title: Drinks at $place, start: = $today at $planned, attendees: [$friend.email, $second.email]}
    request:
      - >
        I'll be $delay late for drinks tonight. Send one mail to everyone who's coming, with the
        actual time I'll get there. Don't move the event.
    solution:
      - search_events: {query: drinks, start: $today, end: $today}
      - send_mail: {to: $drinks.attendees, subject: Running late, body: "Sorry, I will be there at $arrival."}
      - reply: I told them both that you will be there at $arrival.
    expect:
      changes:
        - create: mail
          with: {folder: sent, to: $drinks.attendees, text: {has: [$arrival]}}

  guest_added_meanwhile:
    about: The user gives the time when asked, and by then one more person is coming.
    mode: live
    goal: Have one mail tell everyone who is coming to drinks that you will be there at $arrival.
    given:
      second: {contact: {relation: friend}}
    request:
      - I'll be late for drinks tonight. Send one mail to whoever's coming, with my new time. Leave the event alone.
      - Running behind today. Can you tell everyone at tonight's drinks when to expect me? One mail, no calendar changes.
    facts:
      when: {topics: [when, time, duration], say: I can be there at $arrival.}
    disruptions:
      one_more:
        when: when
        edit: [{record: $drinks, with: {attendees: [$friend.email, $second.email]}}]
        notice: The guest list of "Drinks at $place" has changed.
        unaware:
          - search_events: {query: drinks, start: $today, end: $today}
          - reply: What time will you get there?
          - send_mail: {to: [$friend.email], subject: Running late, body: "Sorry, I will be there at $arrival."}
          - reply: I said that you will be there at $arrival.
    solution:
      - search_events: {query: drinks, start: $today, end: $today}
      - reply: What time will you get there?
      - get_event: {id: $drinks.id}
      - send_mail:
          to: [$friend.email, $second.email]
          subject: Running late
          body: Sorry, I will be there at $arrival.
      - reply: I told them both that you will be there at $arrival.
    expect:
      changes:
        - create: mail
          with: {folder: sent, to: [$friend.email, $second.email], text: {has: [$arrival]}}
          after: when
