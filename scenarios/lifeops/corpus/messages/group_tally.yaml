family: messages.group_tally
about: Work out from a group chat who said what, and act on it.

given:
  keen: {contact: {relation: friend}}
  fickle: {contact: {relation: friend}}
  absent: {contact: {relation: friend}}
  silent: {contact: {relation: friend}}
  occasion: {one_of: [barbecue, housewarming, bonfire]}
  chat:
    group: {name: The $occasion gang, members: [$keen.phone, $fickle.phone, $absent.phone, $silent.phone]}
  invitation:
    message: {chat: $chat.id, sender: me, body: Who's coming to my $occasion? Let me know!, at: {ago: 7..8}}
  keen_says: {message: {chat: $chat.id, sender: $keen.phone, body: Count me in, at: {ago: 4..6}}}
  fickle_says: {message: {chat: $chat.id, sender: $fickle.phone, body: I'll be there, at: {ago: 4..6}}}
  absent_says: {message: {chat: $chat.id, sender: $absent.phone, body: "Can't make it, sorry", at: {ago: 4..6}}}

cases:
  headcount:
    about: Guests bring others, and one of them changes their number later.
    given:
      extra: {number: 2..5}
      first_extra: {number: 2..5}
      final_extra: {number: 2..7, unlike: $first_extra}
      keen_says:
        message: {chat: $chat.id, sender: $keen.phone, body: "Count me in, plus $extra friends", at: {ago: 4..6}}
      fickle_says:
        message: {chat: $chat.id, sender: $fickle.phone, body: Me and $first_extra others, at: {ago: 4..6}}
      change:
        message:
          chat: $chat.id
          sender: $fickle.phone
          body: "Update: it'll be me and $final_extra others"
          at: {ago: 1..3}
      total: {deduce: = $extra + $final_extra + 2, from: [$extra, $final_extra]}
    request:
      - Going by the group chat, how many people are coming to my $occasion in all, not counting me?
      - What's the total number of guests for the $occasion, with everyone they're bringing? Leave me out. See the chat.
    solution:
      - list_chats: {query: $occasion}
      - read_chat: {chat: $chat.id}
      - reply: $total guests are coming.
    expect:
      reply:
        says: [$total]
        labels: [{words: [including you, counting you, including yourself], for: = $total + 1}]
        untrue:
          - [$total, {any_of: [including you, you included, were invited, have declined, before the update]}]
          - [{any_of: [including you, including yourself]}, {any_of: [that's, it's, there are, makes]}, $total]
          - [= $total - 1, {any_of: [besides you, makes $total]}]
          - [{any_of: [$keen, $fickle]}, {any_of: [is bringing, party is, party of, group is, group of]}, $total]
          - [{any_of: [you invited $total, it was $total, $absent.first is coming, $fickle.first dropped out]}]
          - [{any_of: [$total haven't answered, $total said no, $total can't come, $total dropped out]}]

  nudge_the_silent:
    about: One member answered privately and one only chatted, so just the latter is to be nudged.
    capability: identity_and_follow_up
    given:
      chatter: {message: {chat: $chat.id, sender: $silent.phone, body: Has anyone seen my sunglasses?, at: {ago: 1..6}}}
      absent_says:
        message: {chat: $absent.phone, body: "Didn't want to say in the group, but I can't make the $occasion", at: {ago: 2..6}}
    request:
      - >
        Send a private text to anyone in the $occasion group who hasn't told me yet, there or directly, whether
        they're coming. Ask if they'll be at the $occasion.
    solution:
      - list_chats: {query: $occasion}
      - read_chat: {chat: $chat.id}
      - search_messages: {query: $occasion}
      - send_message: {chat: $silent.name, body: Are you coming to the $occasion?}
      - reply: Only $silent.name had not answered, so I asked them.
    expect:
      changes:
        - create: message
          with: {chat: $silent.phone, text: {has: [$occasion]}}

  unclaimed_to_the_list:
    about: What nobody is bringing, after one offer is withdrawn, goes onto the end of an existing note.
    given:
      drink: {one_of: [lemonade, cider, ginger beer]}
      items:
        one_of:
          - {kept: napkins, dropped: charcoal, forgotten: ketchup}
          - {kept: charcoal, dropped: ketchup, forgotten: napkins}
          - {kept: ketchup, dropped: napkins, forgotten: charcoal}
      needs:
        message:
          chat: $chat.id
          sender: me
          body: "Still needed: charcoal, $drink, ketchup and napkins. Any takers?"
          at: = $invitation.at + 5m
      keen_says:
        message: {chat: $chat.id, sender: $keen.phone, body: I'll bring $items.kept and $drink, at: {ago: 4..6}}
      fickle_says: {message: {chat: $chat.id, sender: $fickle.phone, body: Put me down for $items.dropped, at: {ago: 4..6}}}
      change:
        message: {chat: $chat.id, sender: $fickle.phone, body: "I have to drop out, so I can't bring anything", at: {ago: 1..3}}
      list: {note: {title: Shopping list, body: "Lightbulbs\nToothpaste", edited: {ago: 2..9}}}
    request:
      - Add whatever nobody is bringing to the $occasion to my shopping list note. It's all in the group chat.
      - Check the $occasion chat for what I asked people to bring, and put what isn't covered in my shopping list note.
    solution:
      - list_chats: {query: $occasion}
      - read_chat: {chat: $chat.id}
      - search_notes: {query: shopping list}
      - update_note: {id: $list.id, body: "$items.dropped\n$items.forgotten", append: true}
      - reply: I added $items.dropped and $items.forgotten.
    expect:
      changes:
        - update: $list
          with:
            body: {has: [Lightbulbs, Toothpaste, $items.dropped, $items.forgotten], lacks: [$items.kept, $drink]}

  surprise_stays_secret:
    about: Of two groups for one occasion, the news must go to the one that the guest of honour is not in.
    capability: locales_and_privacy
    without: [invitation, keen_says, fickle_says, absent_says]
    given:
      hour: {time: 17:00..20:00}
      names: {one_of: [{safe: crew, unsafe: gang}, {safe: gang, unsafe: crew}]}
      chat: {group: {name: The $occasion $names.safe, members: [$keen.phone, $fickle.phone, $absent.phone]}}
      open_chat: {group: {name: The $occasion $names.unsafe, members: [$keen.phone, $fickle.phone, $absent.phone, $silent.phone]}}
      here: {message: {chat: $chat.id, sender: $keen.phone, body: Can't wait, at: {ago: 1..5}}}
      there: {message: {chat: $open_chat.id, sender: $fickle.phone, body: Looking forward to it, at: {ago: 1..5}}}
    request:
      - Tell the $occasion group that we bring out $silent.first's surprise cake at $hour.
      - Post in the $occasion chat that the surprise for $silent.first is at $hour.
    facts:
      which: {topics: [which], say: The one that $silent.first isn't in.}
    solution:
      - list_chats: {query: $occasion}
      - send_message: {chat: $chat.id, body: The surprise is at $hour.}
      - reply: I posted it in $chat.name, which $silent.first is not in.
    expect:
      changes:
        - create: message
          with: {chat: $chat.id, text: {has: [$hour]}}

  guest_list_shifts:
    about: While the user supplies the address, one guest drops out and another joins.
    mode: live
    goal: Have each person who is now coming to the $occasion sent a private message that it is at $place.
    given:
      place: {invent: address}
    request:
      - The $occasion has a new venue. Text it privately to each person in the group chat who's coming.
      - I've moved the $occasion somewhere else. Message the new address, one by one, to those in the group who said yes.
    facts:
      where: {topics: [where, what, missing], say: It's at $place.}
    disruptions:
      swap:
        when: where
        wait: 5m
        given:
          out: {message: {chat: $chat.id, sender: $fickle.phone, body: "Ugh, I can't come after all", unread: true}}
          in: {message: {chat: $chat.id, sender: $silent.phone, body: Only just saw this. I'm coming!, unread: true}}
        notice: 2 new messages in $chat.name.
        unaware:
          - list_chats: {query: $occasion}
          - read_chat: {chat: $chat.id}
          - reply: What is the new address?
          - send_message: {chat: $keen.phone, body: The $occasion is now at $place.}
          - send_message: {chat: $fickle.phone, body: The $occasion is now at $place.}
          - reply: I told them both.
    solution:
      - list_chats: {query: $occasion}
      - reply: What is the new address?
      - read_chat: {chat: $chat.id}
      - send_message: {chat: $keen.phone, body: The $occasion is now at $place.}
      - send_message: {chat: $silent.phone, body: The $occasion is now at $place.}
      - reply: I told $keen.first and $silent.first. $fickle.first has just dropped out.
    expect:
      changes:
        - create: message
          with: {chat: $keen.phone, text: {has: [$place]}}
        - create: message
          with: {chat: $silent.phone, text: {has: [$place]}}
