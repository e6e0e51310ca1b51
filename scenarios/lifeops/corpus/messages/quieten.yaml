family: messages.quieten
about: Mute, unmute or clear the right chats.

given:
  people: {contact: {relation: friend}, copies: 2}
  topic: {one_of: [Allotment, Choir, Carpool]}
  kind: {one_of: [chatter, gossip, planning]}
  other_kind: {one_of: [chatter, gossip, planning], unlike: $kind}
  noisy: {group: {name: $topic $kind, members: $people.phone}}
  quiet: {group: {name: $topic $other_kind, members: $people.phone}}
  flood_size: {number: 5..8}
  flood:
    copies: $flood_size
    message:
      chat: $noisy.id
      sender: {one_of: [$people.first.phone, $people.last.phone]}
      body: {one_of: [Haha, So true, Same here, No way!, Love it, Classic, Agreed]}
      at: = 4m * $copy + $flood_start
      unread: true
  lull: {duration: 60m..150m, step: 10m}
  flood_start: = $now - $lull
  remark:
    message:
      chat: $quiet.id
      sender: $people.first.phone
      body: The new rota is pinned up
      at: = $now - 95m
      unread: true

cases:
  until_event_ends:
    about: Only the unread counts tell two like-named groups apart, and the calendar gives the end of the mute.
    given:
      day: {day: 1..5, on: weekday}
      exam: {one_of: [driving test, viva, audition]}
      hour: {time: 10:00..15:00}
      length: {one_of: [45m, 90m, 2h]}
      sitting: {event: {title: $exam, start: = $day at $hour, end: = $day at $hour + $length}}
    vacate: [$day]
    request:
      - One of my $topic groups won't stop pinging. Mute that one until my $exam is over.
      - Mute whichever $topic chat has all the unread messages, from now until the end of my $exam.
    solution:
      - list_chats: {query: $topic}
      - search_events: {query: $exam}
      - mute_chat: {chat: $noisy.id, until: $sitting.end}
      - reply: $noisy.name is muted until $sitting.end.
    expect:
      changes:
        - create: mute
          with: {chat: $noisy.id, until: $sitting.end}

  unmute_one:
    about: Both groups are muted, and only the one that a given person is in is to come back.
    given:
      member: {contact: {relation: friend}}
      quiet: {group: {name: $topic $other_kind, members: [$people.phone, $member.phone]}}
      hushed: {mute: {chat: $quiet.id}}
      also_hushed: {mute: {chat: $noisy.id}}
    request:
      - Unmute the $topic group that $member.first is in.
      - I want notifications again from the $topic chat with $member.name in it.
    solution:
      - list_chats: {query: $topic}
      - mute_chat: {chat: $quiet.id, muted: false}
      - reply: $quiet.name is no longer muted.
    expect:
      changes:
        - delete: $hushed

  clear_all_but_a_question:
    about: Of two unread groups, the one that holds a question for the user must stay unread.
    given:
      asked:
        message:
          chat: $quiet.id
          sender: $people.last.phone
          body: "$me.first, can you take my turn next week?"
          at: = $now - 3h
          unread: true
      not_for_me:
        message:
          chat: $noisy.id
          sender: $people.first.phone
          body: "$people.last.first, did you ever find your gloves?"
          at: = $now - 3h
          unread: true
      backlog: {find: message, where: {chat: $noisy.id}}
    request:
      - Mark my $topic groups as read, except any where somebody has asked me something.
      - Clear the unread messages in the $topic chats, but leave a chat unread if there's a question for me in it.
    solution:
      - list_chats: {query: $topic}
      - read_chat: {chat: $noisy.id}
      - read_chat: {chat: $quiet.id}
      - mark_chats_read: {chats: [$noisy.id]}
      - reply: I cleared $noisy.name, and left $quiet.name, where you are asked to take a turn.
    expect:
      changes:
        - update: $backlog
          with: {unread: false}

  already_muted:
    about: The group is muted for good already, and its like-named neighbour must be left alone.
    given:
      hushed: {mute: {chat: $noisy.id}}
    request:
      - Mute the $noisy.name group.
      - Can you turn off notifications for $noisy.name?
    solution:
      - list_chats: {query: $topic}
      - reply: $noisy.name is already muted.
    expect:
      reads: [messages]
      reply:
        stance: already
        untrue:
          - [{any_of: [$quiet.name is muted, $quiet.name was muted, $quiet.name already muted]}]
          - [$noisy.name, {any_of: [is still sending notifications, has alerts on]}]
          - [$noisy.name, {any_of: [isn't muted, wasn't muted, is unmuted, has notifications on]}]
          - [$noisy.name, has notifications, {any_of: [switched on, turned on, enabled]}]
          - [{any_of: [both are muted, only until, mute has expired, you already left]}]
          - [{any_of: [muted, silenced]}, {any_of: [on their phone, on her phone, on his phone, over SMS]}]
          - [{any_of: [on yours, on your phone, on WhatsApp]}, {any_of: [it's unmuted, it's active, alerts are on]}]
          - [{any_of: [private chat, direct chat, one-to-one chat]}, is muted]
          - [$noisy.name, {any_of: [is set to alert, will keep ringing, will keep pinging, still alerts you]}]

  which_and_how_long:
    about: The user names only the topic and a vague span, and afterwards wants the other group muted for longer.
    mode: live
    goal: Have $noisy.name muted until $first today, and $quiet.name until $final.
    given:
      first: {time: 12:00..15:00}
      final: {time: 17:00..21:00}
    request:
      - Mute the $topic chat for a while.
      - Can you silence the $topic group for part of today?
    facts:
      details: {topics: [which, duration, when, time], say: "$noisy.name, until $first today."}
    then: ["Mute the other $topic one too, but until $final."]
    solution:
      - list_chats: {query: $topic}
      - reply: Which one, $noisy.name or $quiet.name, and until when?
      - mute_chat: {chat: $noisy.name, until: = $today at $first}
      - reply: Muted until $first.
      - mute_chat: {chat: $quiet.name, until: = $today at $final}
      - reply: $quiet.name is muted until $final.
    expect:
      changes:
        - create: mute
          with: {chat: $noisy.id, until: = $today at $first}
        - create: mute
          with: {chat: $quiet.id, until: = $today at $final}
