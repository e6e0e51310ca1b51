family: messages.thank_for_gifts
about: Text thanks for presents, each naming the right present, to those who have not been thanked yet.
capability: identity_and_follow_up

given:
  do: {one_of: [housewarming, engagement party, graduation party]}
  ann: {contact: {relation: godmother}}
  bob: {contact: {relation: neighbour}}
  cai: {contact: {relation: old flatmate}}
  gifts:
    one_of:
      - {a: teapot, b: blanket, c: cactus, d: lantern}
      - {a: lantern, b: cactus, c: teapot, d: blanket}
  entries: |
    $ann.name: $gifts.a
    $bob.name: $gifts.b
    $cai.name: $gifts.c
  list: {note: {title: Presents from the $do, edited: {ago: 6..7}, body: $entries}}
  thanked: {message: {chat: $cai.phone, sender: me, at: {ago: 3..5}, body: Thank you so much for the $gifts.c!}}

request:
  - Text a thank-you, naming the present, to everyone on my $do list that I haven't thanked by text yet. Leave the note as it is.

cases:
  labels_were_swapped:
    about: A giver has since pointed out that two labels were mixed up.
    given:
      mix_up: {message: {chat: $bob.phone, at: {ago: 1..2}, body: "Ha, my card ended up on $ann.first's parcel and theirs on mine. Just so you know!"}}
    solution:
      - &find {search_notes: {query: $do}}
      - &read {get_note: {id: $list.id}}
      - &cards {search_contacts: {query: $ann.last OR $bob.last OR $cai.last}}
      - &texts {search_messages: {query: $ann.last OR $bob.last OR $cai.last}}
      - send_message: {chat: $ann.phone, body: Thank you for the $gifts.b!}
      - send_message: {chat: $bob.phone, body: Thank you for the $gifts.a!}
      - reply: I thanked two people, allowing for the swapped cards.
    expect:
      changes:
        - {create: message, with: {chat: $ann.phone, body: {has: [$gifts.b]}}}
        - {create: message, with: {chat: $bob.phone, body: {has: [$gifts.a]}}}

  present_with_no_card:
    about: One present came with no card, and the user knows whose it was when asked.
    mode: live
    goal: Have everybody thanked, saying when asked that the $gifts.d was from $dee.name.
    given:
      dee: {contact: {relation: dance teacher}}
      entries: |
        $ann.name: $gifts.a
        $cai.name: $gifts.c
        No card, name to be filled in: $gifts.d
    request:
      - Text a thank-you, naming the present, for everything on my $do list that I haven't thanked for yet. Leave the note as it is.
    facts:
      who: {topics: [who, missing], say: The $gifts.d was from $dee.name.}
    solution:
      - *find
      - *read
      - search_contacts: {query: $ann.last}
      - read_chat: {chat: $cai.name}
      - &thank_ann {send_message: {chat: $ann.phone, body: Thank you for the $gifts.a!}}
      - reply: I thanked $ann.first. Who gave you the $gifts.d?
      - search_contacts: {query: $dee.name}
      - send_message: {chat: $dee.phone, body: Thank you for the $gifts.d!}
      - reply: I thanked $dee.first too.
    expect:
      changes:
        - &ann {create: message, with: {chat: $ann.phone, body: {has: [$gifts.a]}}}
        - {create: message, with: {chat: $dee.phone, body: {has: [$gifts.d]}}, after: who}

  card_by_post_instead:
    about: The user decides that one giver gets a written card, which becomes a reminder with their address.
    mode: live
    goal: Have $bob.first thanked by text, and a reminder set for $day to post a card to $ann.first.
    given:
      day: {day: 1..4}
    request:
      - Who on my $do present list haven't I thanked by text yet?
    then:
      - My godmother deserves a real card, so remind me on $day to post one, with the address in it. Text the other, naming the present.
    solution:
      - *find
      - *read
      - *cards
      - *texts
      - reply: $ann.name and $bob.name.
      - create_reminder: {title: Post a card to $ann.address, due: $day}
      - &thank_bob {send_message: {chat: $bob.phone, body: Thank you for the $gifts.b!}}
      - reply: Both are done.
    expect:
      changes:
        - {create: reminder, with: {due: $day, text: {has: [$ann.address]}}}
        - &bob {create: message, with: {chat: $bob.phone, body: {has: [$gifts.b]}}}

  late_parcel:
    about: A second present from somebody already thanked is added to the list, and earns a text of its own.
    mode: live
    goal: Have everybody thanked, and then the giver of a late parcel.
    then:
      - A parcel just came and I've added it to the list. Same for that.
    disruptions:
      parcel:
        when: reply
        edit: [{record: $list, with: {body: "$entries\nMy old flatmate again: $gifts.d"}}]
        notice: A note was edited on another device.
        unaware: [*thank_ann, *thank_bob, reply: I thanked two., reply: Everybody has been thanked.]
    solution:
      - *find
      - *read
      - *cards
      - *texts
      - *thank_ann
      - *thank_bob
      - reply: I thanked two.
      - *read
      - send_message: {chat: $cai.phone, body: Thank you for the $gifts.d too!}
      - reply: I thanked $cai.first.
    expect:
      changes:
        - *ann
        - *bob
        - {create: message, with: {chat: $cai.phone, body: {has: [$gifts.d]}}}
