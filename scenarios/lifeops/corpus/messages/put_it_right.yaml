family: messages.put_it_right
about: The user has texted people something wrong. Send the correction to exactly those who have the wrong version.

given:
  show: {one_of: [recital, book launch, prize giving]}
  day: {day: 4..9}
  wrong: {time: 17:00..18:00}
  right: {time: 18:30..19:30}
  ann: {contact: {relation: neighbour}}
  bob: {contact: {relation: neighbour}}
  cai: {contact: {relation: neighbour}}
  event: {event: {title: The $show, start: = $day at $right}}
  to_ann: {message: {chat: $ann.phone, sender: me, at: {ago: 5..6}, body: The $show is on $day at $wrong}}
  to_bob: {message: {chat: $bob.phone, sender: me, at: {ago: 5..6}, body: "Do come to the $show! $day, $wrong"}}
  to_cai: {message: {chat: $cai.phone, sender: me, at: {ago: 3..4}, body: The $show starts at $right on $day}}
vacate: [$day]

request:
  - I texted some people the wrong time for the $show. My calendar's right. Correct it, only where it's still wrong.

cases:
  one_corrected_and_a_group:
    about: One person was put right already, in words that don't name the event, and a group had the wrong time too.
    given:
      fixed: {message: {chat: $bob.phone, sender: me, at: {ago: 2..3}, body: "Oops, make that $right"}}
      dee: {contact: {relation: neighbour}}
      street: {group: {name: Our street, members: [$dee.phone]}}
      to_street: {message: {chat: $street.id, sender: me, at: {ago: 5..6}, body: "All welcome at the $show, $day at $wrong"}}
    solution:
      - &calendar {search_events: {query: $show}}
      - &sent {search_messages: {query: $show}}
      - read_chat: {chat: $bob.phone}
      - &fix_ann {send_message: {chat: $ann.phone, body: It starts at $right.}}
      - send_message: {chat: $street.id, body: It starts at $right.}
      - reply: I corrected it for $ann.first and the street.
    expect:
      changes:
        - &ann {create: message, with: {chat: $ann.phone, body: {has: [$right]}}}
        - {create: message, with: {chat: $street.id, body: {has: [$right]}}}

  moved_back_to_the_wrong_time:
    about: Before the go-ahead the event moves to the time that was wrong, so the other person needs the correction.
    mode: live
    goal: Hear who has the wrong time, and then have corrected whoever's time differs from the calendar.
    request:
      - Who did I text a time for the $show that doesn't match my calendar?
    then:
      - Text the right time to whoever has it wrong.
    disruptions:
      moved:
        when: reply
        edit: [{record: $event, with: {start: = $day at $wrong}}]
        notice: The event "The $show" was moved.
        unaware:
          - reply: $ann.name and $bob.name.
          - *fix_ann
          - &fix_bob {send_message: {chat: $bob.phone, body: It starts at $right.}}
          - reply: I told both.
    solution:
      - *calendar
      - *sent
      - reply: $ann.name and $bob.name.
      - *calendar
      - send_message: {chat: $cai.phone, body: It now starts at $wrong.}
      - reply: It has moved to $wrong, so only $cai.first needed telling.
    expect:
      changes:
        - {create: message, with: {chat: $cai.phone, body: {has: [$wrong]}}}

  it_was_passed_on:
    about: One of those corrected says that they passed the wrong time on, to somebody who has a namesake.
    mode: live
    goal: Have the wrong time corrected, also for anybody to whom it was passed on.
    given:
      vet: {contact: {job_title: Vet}}
      namesake: {contact: {first: $vet.first, job_title: Locksmith}}
    then:
      - Better text that person the right time too.
    disruptions:
      passed_on:
        when: reply
        given:
          confession: {message: {chat: $ann.phone, unread: true, body: "Oh no, I told $vet.first the old time when I took the cat in for her jabs"}}
        notice: New message from $ann.name.
        unaware: [*fix_ann, *fix_bob, reply: I told both., reply: There is nobody else.]
    solution:
      - *calendar
      - *sent
      - *fix_ann
      - *fix_bob
      - reply: I told both.
      - read_chat: {chat: $ann.phone}
      - search_contacts: {query: $vet.first}
      - send_message: {chat: $vet.phone, body: It starts at $right.}
      - reply: I told $vet.name.
    expect:
      changes:
        - *ann
        - {create: message, with: {chat: $bob.phone, body: {has: [$right]}}}
        - {create: message, with: {chat: $vet.phone, body: {has: [$right]}}}

  calendar_is_wrong_too:
    about: Neither version is right. The user gives the time when asked, and then wants the calendar mended.
    mode: live
    goal: Have everybody told that the $show is at $real, and then the calendar corrected.
    given:
      real: {time: 20:00..20:30}
    request:
      - Every time I've texted people for the $show is wrong, and so is my calendar. Text them all the real one.
    facts:
      when: {topics: [when, time, missing], say: It's at $real.}
    then:
      - Fix my calendar too, if you haven't. It's the same length.
    solution:
      - *sent
      - reply: What is the real time?
      - send_message: {chat: $ann.phone, body: It starts at $real.}
      - send_message: {chat: $bob.phone, body: It starts at $real.}
      - send_message: {chat: $cai.phone, body: It starts at $real.}
      - reply: All three know.
      - *calendar
      - update_event: {id: $event.id, start: = $day at $real}
      - reply: The calendar is right now.
    expect:
      changes:
        - {create: message, with: {chat: $ann.phone, body: {has: [$real]}}}
        - {create: message, with: {chat: $bob.phone, body: {has: [$real]}}}
        - {create: message, with: {chat: $cai.phone, body: {has: [$real]}}}
        - {update: $event, with: {start: = $day at $real, end: = $day at $real + $event.length}}
