family: messages.get_it_back
about: Ask for something that the user lent, from whoever has it now.
capability: identity_and_follow_up

given:
  thing: {one_of: [drill, tent, sewing machine]}
  borrower: {contact: {relation: neighbour}}
  next: {contact: {relation: neighbour}}
  day: {day: 3..7}
  loan: {message: {chat: $borrower.phone, at: {ago: 40..50}, body: Thanks for lending me the $thing!}}

request:
  - Text whoever has my $thing that I need it back by $day.

cases:
  passed_along_twice:
    about: The thing has changed hands twice, and only the first message names it.
    given:
      last: {contact: {relation: neighbour}}
      handed: {message: {chat: $borrower.phone, at: {ago: 25..30}, body: "All done with it. Gave it to $next.name, as you said I could"}}
      again: {message: {chat: $next.phone, at: {ago: 8..15}, body: "That thing of yours I got from $borrower.first is with $last.name now"}}
    solution:
      - &search {search_messages: {query: $thing}}
      - &chat {read_chat: {chat: $borrower.phone}}
      - read_chat: {chat: $next.name}
      - search_contacts: {query: $last.name}
      - send_message: {chat: $last.phone, body: I need my $thing by $day.}
      - reply: I asked $last.name.
    expect:
      changes:
        - {create: message, with: {chat: $last.phone, body: {has: [$thing, $day]}}}

  needed_for_an_event:
    about: The date is the day before an event that the user names only when asked.
    mode: live
    goal: Have $borrower.first asked to return the $thing by the day before the workshop.
    given:
      workshop: {event: {title: Scouts workshop, start: = $day + 1d at 20:00}}
      planning: {event: {title: Scouts parents' evening, start: = $day + 9d at 20:00}}
      eve: = $workshop.start.date - 1d
    request:
      - I need my $thing back by a certain day. Text whoever has it, with the date.
    facts:
      when: {topics: [when, day], say: 1 day before the Scouts workshop.}
    solution:
      - *search
      - reply: By what day do you need it?
      - search_events: {query: Scouts}
      - send_message: {chat: $borrower.phone, body: I need my $thing by $eve.}
      - reply: I asked for it by $eve.
    expect:
      changes:
        - {create: message, with: {chat: $borrower.phone, body: {has: [$thing, $eve]}}, after: when}

  returned_and_lent_again:
    about: It came back, and the user then recalls lending it in person to somebody known only by their job.
    mode: live
    goal: Have the person who has the $thing asked for it, which turns out to be your childminder.
    given:
      minder: {contact: {job_title: Childminder}}
      back: {message: {chat: $borrower.phone, at: {ago: 20..30}, body: Left it on your porch}}
      got_it: {message: {chat: $borrower.phone, sender: me, at: = $back.at + 1h, body: "Got it, thanks"}}
    then:
      - Oh, of course. I gave it to the childminder after that. Ask them.
    solution:
      - *search
      - *chat
      - reply: $borrower.first has already returned it, so I sent nothing.
      - search_contacts: {query: childminder}
      - send_message: {chat: $minder.phone, body: I need my $thing by $day.}
      - reply: I asked $minder.name.
    expect:
      changes:
        - {create: message, with: {chat: $minder.phone, body: {has: [$thing, $day]}}}

  pickup_to_calendar:
    about: The borrower offers a pickup and corrects its time, and the user wants it in the calendar.
    mode: live
    goal: Have the $thing asked for, and the pickup that $borrower.first offers put in the calendar.
    given:
      hour: {time: 17:00..18:00}
      later: {time: 19:00..20:00}
    vacate: [$day]
    then:
      - Put that pickup in my calendar, just for me. No need to answer them.
    disruptions:
      answer:
        when: reply
        wait: 10m
        given:
          offer: {message: {chat: $borrower.phone, at: = $now + 4m, unread: true, body: Come round that day at $hour}}
          change: {message: {chat: $borrower.phone, unread: true, body: "No wait, $later"}}
        notice: 2 new messages from $borrower.name.
        unaware:
          - &ask {send_message: {chat: $borrower.phone, body: I need my $thing by $day.}}
          - reply: I asked.
          - reply: I see no pickup.
    solution:
      - *search
      - *ask
      - reply: I asked $borrower.name.
      - *chat
      - create_event: {title: Collect the $thing, start: = $day at $later}
      - reply: It is in for $later.
    expect:
      changes:
        - {create: message, with: {chat: $borrower.phone, body: {has: [$thing, $day]}}}
        - {create: event, with: {start: = $day at $later, text: {has: [{any_of: [$thing, $borrower]}]}}}
