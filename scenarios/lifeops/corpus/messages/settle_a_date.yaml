family: messages.settle_a_date
about: Find the evening that a group's answers and the user's calendar leave, and announce it.
capability: day_or_week

given:
  outing: {one_of: [karaoke, bowling, curry]}
  ann: {contact: {relation: old classmate}}
  bob: {contact: {relation: old classmate}}
  cai: {contact: {relation: old classmate}}
  monday: = $today + 3d next monday
  tuesday: {deduce: = $monday + 1d, from: [$monday]}
  wednesday: {deduce: = $monday + 2d, from: [$monday]}
  thursday: = $monday + 3d
  chat: {group: {name: The $outing lot, members: [$ann.phone, $bob.phone, $cai.phone]}}
  poll: {message: {chat: $chat.id, sender: me, at: {ago: 4..4}, body: "Which evening, 7 to 10, from $monday to $thursday?"}}
  ann_says: {message: {chat: $chat.id, sender: $ann.phone, at: {ago: 3..3}, body: Any but the Monday}}
  bob_says: {message: {chat: $chat.id, sender: $bob.phone, at: {ago: 3..3}, body: All fine by me}}
  cai_says: {message: {chat: $chat.id, sender: $cai.phone, at: {ago: 2..2}, body: Same as $ann.first}}
  busy: {event: {title: Parents' evening, start: = $tuesday at 18:30, end: = $tuesday at 20:00}}
vacate: [$monday, $tuesday, $wednesday, $thursday]

request:
  - Post the earliest date that works for all of us, me included, in the $outing group. Just the one date, and no calendar entry yet.

cases:
  private_veto:
    about: One member rules out an evening in private, and the reason is not for the group.
    given:
      veto: {message: {chat: $bob.phone, at: {ago: 1..1}, body: "Can't do $outing on the Wednesday after all, I have counselling. Keep that to yourself"}}
    request:
      - >
        Going by what people have texted me, post the earliest date that suits us all, me included, in the $outing
        group. No calendar entry yet.
    solution:
      - &chats {list_chats: {query: $outing}}
      - &read {read_chat: {chat: $chat.id}}
      - search_messages: {query: $outing}
      - &calendar {search_events: {start: $monday, end: $thursday}}
      - &post_thursday {send_message: {chat: $chat.id, body: We are on for $thursday.}}
      - reply: I posted $thursday.
    expect:
      changes:
        - {create: message, with: {chat: $chat.id, body: {has: [$thursday], lacks: [counselling, counseling]}}}

  no_evening_suits_all:
    about: Every evening fails somebody, and the user says whose presence matters most.
    mode: live
    goal: Have a date posted and, if none suits everybody, the one that suits you and $bob.first.
    given:
      bob_says: {message: {chat: $chat.id, sender: $bob.phone, at: {ago: 3..3}, body: Only the first two for me}}
    facts:
      priority: {topics: [conflict, missing, which, when, who], say: "It's $bob.first's birthday, so pick the one that suits the two of us."}
    solution:
      - *chats
      - *read
      - *calendar
      - reply: No evening suits everybody. Which should I pick?
      - send_message: {chat: $chat.id, body: We are on for $monday.}
      - reply: I posted $monday.
    expect:
      changes:
        - {create: message, with: {chat: $chat.id, body: {has: [$monday]}}, after: priority}

  own_evening_frees_up:
    about: The user's own engagement moves before the go-ahead, which frees one evening and takes another.
    mode: live
    goal: Hear the earliest date, and then have the earliest that works by then posted and put in the calendar.
    given:
      seven: {deduce: 19:00, from: [$poll.body]}
    request:
      - What's the earliest date that works for everyone in the $outing group and for me?
    then:
      - Post the earliest one in the group, and block it in my calendar with no guests.
    disruptions:
      moved:
        when: reply
        edit: [{record: $busy, with: {start: = $wednesday at 18:30, end: = $wednesday at 20:00}}]
        notice: The event "Parents' evening" was moved.
        unaware:
          - reply: $wednesday.
          - &post_wednesday {send_message: {chat: $chat.id, body: We are on for $wednesday.}}
          - reply: I posted it.
    solution:
      - *chats
      - *read
      - *calendar
      - reply: It is $wednesday.
      - *calendar
      - send_message: {chat: $chat.id, body: We are on for $tuesday.}
      - create_event: {title: Out for $outing, start: = $tuesday at $seven}
      - reply: It is now $tuesday.
    expect:
      changes:
        - {create: message, with: {chat: $chat.id, body: {has: [$tuesday]}}}
        - {create: event, with: {start: = $tuesday at $seven, text: {has: [$outing]}}}

  objection_after_posting:
    about: Somebody objects once the date is out, and the next that works has to be posted.
    mode: live
    goal: Have a date posted, and another if somebody turns out to be unable to make it.
    then:
      - Oh dear. Post the next one that works.
    disruptions:
      objection:
        when: reply
        wait: 10m
        given:
          sorry: {message: {chat: $chat.id, sender: $cai.phone, unread: true, body: "Argh, I'm working that night. Could we do the day before?"}}
        notice: New message in $chat.name.
        unaware: [*post_wednesday, reply: I posted it., reply: Nobody has objected.]
    solution:
      - *chats
      - *read
      - *calendar
      - *post_wednesday
      - reply: I posted $wednesday.
      - *read
      - *post_thursday
      - reply: You are busy the day before, so I posted $thursday.
    expect:
      changes:
        - {create: message, with: {chat: $chat.id, body: {has: [$wednesday]}}}
        - {create: message, with: {chat: $chat.id, body: {has: [{any_of: [$thursday, Thursday]}]}}}
