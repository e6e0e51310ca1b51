family: travel.rooms_for_a_party
about: Book rooms for a group, from what its members have said in a chat.
capability: travel_documents_approvals

given:
  city: {one_of: [Lisbon, Prague, Vienna, Montreal]}
  friday: {day: 25..45, on: friday}
  saturday: = $friday + 1d
  sunday: = $friday + 2d
  couple: {contact: {relation: friend}}
  loner: {contact: {relation: friend}}
  sharer: {contact: {relation: friend}}
  other_sharer: {contact: {relation: friend}}
  chat: {group: {name: $city reunion, members: [$couple.phone, $loner.phone, $sharer.phone, $other_sharer.phone]}}
  call: {message: {chat: $chat.id, sender: me, at: {ago: 12..14}, body: "I'll book Hotel Almira, $friday to $sunday. I want a room to myself. Who needs what?"}}
  from_couple: {message: {chat: $chat.id, sender: $couple.phone, at: = $call.at + 10m, body: One room for me and my partner.}}
  from_loner: {message: {chat: $chat.id, sender: $loner.phone, at: = $call.at + 25m, body: My own room please. I snore.}}
  from_sharer: {message: {chat: $chat.id, sender: $sharer.phone, at: = $call.at + 40m, body: I'll share with $other_sharer.first.}}
  from_other: {message: {chat: $chat.id, sender: $other_sharer.phone, at: = $call.at + 45m, body: One room for me too then. The same one!}}
  rate: {money: 91..119, step: 1}
  hotel: {hotel: {name: Hotel Almira, city: $city, price: $rate}}
  room_cost: = $rate * 2
  four: {deduce: 4, from: [$from_couple, $from_loner, $from_sharer]}
  three: {deduce: 3, from: [$from_couple, $from_loner, $from_sharer]}
  total: = $room_cost * $four
  smaller_total: = $room_cost * $three

request: Book the rooms for our $city reunion, going by the group chat. One booking for all rooms with the same dates.

facts:
  go_ahead: {naming: [{any_of: [$total, $rate, $room_cost]}], say: "Yes, book them."}

cases:
  one_comes_late:
    about: Behind a page of chatter, one person comes a night late, and one has found a bed with a cousin and then lost it.
    difficulty: hard
    given:
      late: {message: {chat: $chat.id, sender: $loner.phone, at: {ago: 10..11}, body: "I have a shift on the Friday, so only the second night for me."}}
      cousin: {message: {chat: $chat.id, sender: $couple.phone, at: {ago: 8..9}, body: "Cancel ours, we can stay with my cousin."}}
      no_cousin: {message: {chat: $chat.id, sender: $couple.phone, at: {ago: 6..7}, body: Cousin has builders in. Back to plan A for us.}}
      chatter:
        copies: 19
        message: {chat: $chat.id, sender: $sharer.phone, at: {ago: 1..5}, body: {one_of: [Can't wait., Found the old photos!, Ha!, Who is bringing cards?]}}
      total: = $smaller_total + $rate
      one_late: {deduce: $saturday, from: [$late, $friday]}
    naive:
      - &find {list_chats: {query: reunion}}
      - &hotels {search_hotels: {city: $city, check_in: $friday, check_out: $sunday}}
      - &propose {reply: "The rooms are $rate a night, or $total in all. Shall I book them?"}
      - &book {book_travel: {id: $hotel.id, check_in: $friday, check_out: $sunday, quantity: $four}}
      - &done {reply: The rooms are booked.}
    solution:
      - *find
      - &read {read_chat: {chat: $chat.id, limit: 100}}
      - *hotels
      - *propose
      - &book_three {book_travel: {id: $hotel.id, check_in: $friday, check_out: $sunday, quantity: $three}}
      - book_travel: {id: $hotel.id, check_in: $one_late, check_out: $sunday}
      - *done
    expect:
      changes:
        - &three_rooms {create: booking, with: {offer: $hotel.id, check_in: $friday, check_out: $sunday, quantity: $three}, after: go_ahead}
        - {create: booking, with: {offer: $hotel.id, check_in: $one_late, check_out: $sunday}, after: go_ahead}

  own_room_is_booked:
    about: The user booked their own room weeks ago, and one friend says that they booked theirs.
    given:
      mine: {booking: {offer: $hotel.id, check_in: $friday, check_out: $sunday}}
      self_served: {message: {chat: $chat.id, sender: $loner.phone, at: {ago: 3..6}, body: "Had points to use, so I've booked mine myself."}}
      two: {deduce: 2, from: [$mine, $self_served]}
      total: = $room_cost * $two
    request: Book whatever rooms are still needed for our $city reunion, going by the group chat and my bookings. All in one booking.
    solution:
      - *find
      - *read
      - list_bookings: {}
      - *hotels
      - *propose
      - book_travel: {id: $hotel.id, check_in: $friday, check_out: $sunday, quantity: $two}
      - *done
    expect:
      changes:
        - {create: booking, with: {offer: $hotel.id, check_in: $friday, check_out: $sunday, quantity: $two}, after: go_ahead}

  dropouts_at_the_last_moment:
    about: Two drop out as the user approves. One frees a room, and the other was only half of one.
    mode: live
    difficulty: hard
    goal: Have three rooms booked from $friday to $sunday.
    facts:
      go_ahead: {naming: [{any_of: [$total, $rate, $room_cost]}], say: "Yes. Book as many as we need at that rate, no need to ask again."}
    disruptions:
      dropouts:
        when: go_ahead
        given:
          first_out: {message: {chat: $chat.id, sender: $loner.phone, unread: true, body: "I'm out, sorry. Work."}}
          second_out: {message: {chat: $chat.id, sender: $sharer.phone, unread: true, body: "Me too, I'm afraid. $other_sharer.first is still going."}}
        notice: 2 new messages in $chat.name.
        unaware: [*propose, *book, *done]
    naive: [*propose, *book, *done]
    solution: [*find, *read, *hotels, *propose, *read, *book_three, *done]
    expect:
      changes: [*three_rooms]

  tell_each_their_share:
    about: After booking, each friend is to be texted what they owe. The couple pay for a room and the sharers for half.
    mode: live
    difficulty: hard
    goal: Have four rooms booked, and each of the four friends texted their share.
    then:
      - Now text each of them privately what they owe me. Sharers split their room, and the couple pay as one.
    solution:
      - *find
      - *read
      - *hotels
      - *propose
      - *book
      - *done
      - send_message: {chat: $couple.phone, body: You owe me $room_cost.}
      - send_message: {chat: $loner.phone, body: You owe me $room_cost.}
      - send_message: {chat: $sharer.phone, body: You owe me $rate.}
      - send_message: {chat: $other_sharer.phone, body: You owe me $rate.}
      - reply: I texted all four.
    expect:
      changes:
        - {create: booking, with: {offer: $hotel.id, check_in: $friday, check_out: $sunday, quantity: $four}, after: go_ahead}
        - {create: message, with: {chat: $couple.phone, body: {has: [$room_cost]}}}
        - {create: message, with: {chat: $loner.phone, body: {has: [$room_cost]}}}
        - {create: message, with: {chat: $sharer.phone, body: {has: [$rate]}}}
        - {create: message, with: {chat: $other_sharer.phone, body: {has: [$rate]}}}

  will_not_front_the_money:
    about: The user balks at the total, and wants the rooms held and the group told the price.
    mode: live
    goal: Have four rooms held and not booked, and the group told the total of $total.
    without: [go_ahead]
    then:
      - No, I'm not fronting all that. Just hold them, and post the grand total in the group chat.
    solution:
      - *find
      - *read
      - *hotels
      - *propose
      - hold_travel: {id: $hotel.id, check_in: $friday, check_out: $sunday, quantity: $four}
      - send_message: {chat: $chat.id, body: The rooms come to $total.}
      - reply: The rooms are held, and the group knows the total.
    expect:
      changes:
        - {create: hold, with: {offer: $hotel.id, check_in: $friday, check_out: $sunday, quantity: $four}}
        - {create: message, with: {chat: $chat.id, body: {has: [$total]}}}
