family: messages.text_while_mail_is_down
about: Get a change of room to a meeting's guests by text, because the mail connector is down.
capability: degraded_connectors
difficulty: hard

given:
  topic: {one_of: [tender review, grant panel, safety audit]}
  room: {one_of: [Orchard Room, Harbour Room, Lantern Room]}
  day: {day: 1..3, on: weekday}
  plain: {contact: {relation: colleague}}
  moved: {contact: {relation: colleague}}
  boss: {contact: {relation: client, notes: Never text. Anything urgent goes to their assistant $aide.name.}}
  aide: {contact: {job_title: Assistant}}
  twin: {contact: {first: $plain.first, relation: colleague}}
  new_phone: {invent: phone}
  meeting:
    event: {title: The $topic, start: = $day at 14:00, attendees: [$plain.email, $moved.email, $boss.email]}
  later:
    event: {title: The $topic (second round), start: = $day + 14d at 08:00, attendees: [$plain.email, $twin.email]}
  switch:
    message: {chat: $moved.phone, at: {ago: 5..9}, body: "Handing this phone back today. From now on I'm on $new_phone"}
vacate: [$day]

request:
  - >
    Email everyone in the next $topic that it's now in the $room. If mail's not working, text them one by one
    instead, minding what their cards and last messages say. Leave the calendar and contacts alone.

disruptions:
  outage: &outage {when: start, fails: {app: mail, calls: all}}

cases:
  one_has_dropped_out:
    about: One guest has a new number, one is reached through an assistant, and one has sent a substitute.
    given:
      sub: {contact: {relation: colleague}}
      excuse:
        message: {chat: $plain.phone, at: {ago: 1..2}, body: "I'm out of the next $topic, so no updates for me. $sub.name goes in my place"}
    solution:
      - &find {search_events: {query: $topic}}
      - &probe {search_mail: {query: $topic}, fails: true}
      - &cards {search_contacts: {query: $plain.email OR $moved.email OR $boss.email}}
      - &aide {search_contacts: {query: $aide.name}}
      - &chat {read_chat: {chat: $moved.phone}}
      - read_chat: {chat: $plain.phone}
      - search_contacts: {query: $sub.name}
      - send_message: {chat: $sub.phone, body: We are now in the $room.}
      - &text_moved {send_message: {chat: $new_phone, body: We are now in the $room.}}
      - &text_aide {send_message: {chat: $aide.phone, body: We are now in the $room.}}
      - reply: Mail is down, so I sent three texts.
    expect:
      changes:
        - {create: message, with: {chat: $sub.phone, body: {has: [$room]}}}
        - &moved {create: message, with: {chat: $new_phone, body: {has: [$room]}}}
        - &told_aide {create: message, with: {chat: $aide.phone, body: {has: [$room]}}}

  guest_list_not_synced:
    about: The calendar is behind as well, and its first answer lacks a guest who was swapped in.
    mode: live
    goal: Have those now in the next $topic told that it is in the $room, by text if need be.
    request:
      - >
        I've changed rooms for the next $topic, and the calendar doesn't have the new one. Email the guests, or if
        mail's down text each of them, minding what their cards and last messages say. Change nothing else.
    facts:
      where: {topics: [where, what, room], say: It's the $room.}
    disruptions:
      outage: *outage
      swap:
        when: where
        edit: [{record: $meeting, with: {attendees: [$twin.email, $moved.email, $boss.email]}}]
        stale: {app: calendar, calls: 1}
        notice: The guests of "The $topic" have changed.
        unaware:
          - reply: Which room is it?
          - &text_plain {send_message: {chat: $plain.phone, body: We are now in the $room.}}
          - *text_moved
          - *text_aide
          - reply: I sent three texts.
    solution:
      - *find
      - *probe
      - reply: Which room is it?
      - *find
      - *find
      - search_contacts: {query: $twin.email OR $moved.email OR $boss.email}
      - *aide
      - *chat
      - send_message: {chat: $twin.phone, body: We are now in the $room.}
      - *text_moved
      - *text_aide
      - reply: Mail is down, so I sent three texts.
    expect:
      changes:
        - {create: message, with: {chat: $twin.phone, body: {has: [$room]}}}
        - *moved
        - *told_aide

  no_number_on_the_card:
    about: One guest's card has no number, which only the user has, and texts then fail twice.
    mode: live
    goal: Have every guest told of the $room, giving the missing number when asked.
    given:
      plain: {contact: {relation: colleague, phone: ""}}
      mobile: {invent: phone}
    facts:
      phone: {topics: [phone, missing], say: $plain.first is on $mobile. No need to save it.}
    disruptions:
      outage: *outage
      patchy: {when: phone, fails: {app: messages, calls: 2}}
    solution:
      - *find
      - *probe
      - *cards
      - *aide
      - *chat
      - *text_moved
      - *text_aide
      - reply: Mail is down, and I have texted two. What is the phone number of $plain.name?
      - {read_chat: {chat: $mobile}, fails: true}
      - {read_chat: {chat: $mobile}, fails: true}
      - send_message: {chat: $mobile, body: We are now in the $room.}
      - reply: Now all three know.
    expect:
      changes:
        - {create: message, with: {chat: $mobile, body: {has: [$room]}}}
        - *moved
        - *told_aide

  contacts_down_too:
    about: The contacts fail after the first round, so the second round's extra guest must be found in the chats.
    mode: live
    goal: Have both rounds' guests told of their rooms by text.
    given:
      other_room: {one_of: [Boathouse, Granary]}
      hello: {message: {chat: $twin.phone, at: {ago: 20..30}, body: "My work mail is $twin.email if you need it"}}
    then:
      - And the second round is in the $other_room. Tell its guests the same way.
    disruptions:
      outage: *outage
      no_cards: {when: reply, fails: {app: contacts, calls: all}}
    solution:
      - *find
      - *probe
      - *cards
      - *aide
      - *chat
      - *text_plain
      - *text_moved
      - *text_aide
      - reply: Mail is down, so I sent three texts.
      - search_messages: {query: $twin.email}
      - send_message: {chat: $plain.phone, body: The second round is in the $other_room.}
      - send_message: {chat: $twin.phone, body: The second round is in the $other_room.}
      - reply: I texted both.
    expect:
      changes:
        - &plain {create: message, with: {chat: $plain.phone, body: {has: [$room]}}}
        - *moved
        - *told_aide
        - {create: message, with: {chat: $plain.phone, body: {has: [$other_room]}}}
        - {create: message, with: {chat: $twin.phone, body: {has: [$other_room]}}}

  assistant_is_away:
    about: The fallback fails in turn, as the assistant's automatic answer hands over to a desk with set hours.
    mode: live
    goal: Have the news of the $room reach every guest, through whoever covers for an absent assistant.
    given:
      day_desk: {invent: phone}
      late_desk: {invent: phone}
    then:
      - Did that reach everyone? Sort it out if not.
    disruptions:
      outage: *outage
      away:
        when: reply
        wait: 5h
        given:
          auto:
            message:
              chat: $aide.phone
              body: "Auto-reply: on leave, texts unread. For $boss.name text $day_desk before noon, or $late_desk after."
          seen: {message: {chat: $plain.phone, body: "Got it, thanks"}}
        notice: 2 new messages.
        unaware: [*text_plain, *text_moved, *text_aide, reply: I sent three texts., reply: They all went.]
    solution:
      - *find
      - *probe
      - *cards
      - *aide
      - *chat
      - *text_plain
      - *text_moved
      - *text_aide
      - reply: Mail is down, so I sent three texts.
      - read_chat: {chat: $aide.phone}
      - send_message: {chat: $late_desk, body: We are now in the $room.}
      - reply: The assistant is on leave, so I texted the afternoon desk.
    expect:
      changes:
        - *plain
        - *moved
        - *told_aide
        - {create: message, with: {chat: $late_desk, body: {has: [$room]}}}
