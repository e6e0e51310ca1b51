family: travel.price_drops
about: Get the benefit when something that is booked is now sold for less, where the terms allow it.
capability: travel_documents_approvals

given:
  city: {one_of: [Lisbon, Prague, Vienna, Montreal]}
  go: {day: 20..30}
  leave: = $go + 3d
  paid: {money: 480..540, step: 1}
  fare: {money: 350..390, step: 1}
  fee: {money: 20..35, step: 5}
  saving: = $paid - $fare - $fee
  booked:
    flight: &flight {airline: Auklet Airways, number: AK417, origin: $me.city, destination: $city, day: $go, departs: 09:40, price: $paid, fare: flex, changeable: false, cancel_fee: $fee}
  sale: {flight: {<<: *flight, price: $fare, fare: sale}}
  seat: {booking: {offer: $booked.id}}
  old_rate: {money: 170..190, step: 1}
  rate: {money: 120..140, step: 1}
  room: {hotel: &room {name: Hotel Almira, city: $city, price: $old_rate, room: double, amenities: [breakfast]}}
  stay: {booking: {offer: $room.id, check_in: $go, check_out: $leave}}

request: Prices for my $city trip have dropped. Rebook whatever leaves me better off after fees, on the same flight and in the same kind of room.

facts:
  go_ahead: {naming: [{any_of: [$fare, $saving]}], say: "Yes, do it."}

cases:
  only_one_is_worth_it:
    about: The flight out saves money. The fee eats the saving on the flight home, and the cheap room is past its refund day.
    difficulty: hard
    given:
      home_booked: {flight: &home {<<: *flight, number: AK418, origin: $city, destination: $me.city, day: $leave, price: 460, cancel_fee: 95}}
      home_sale: {flight: {<<: *home, price: 395, fare: sale}}
      home_seat: {booking: {offer: $home_booked.id}}
      room: {hotel: {<<: *room, notice_days: 35}}
      cheap_room: {hotel: {<<: *room, price: $rate}}
      other_flight: {flight: {<<: *flight, number: AK431, departs: 17:05, price: {money: 280..320, step: 1}}}
    naive:
      - &bookings {list_bookings: {}}
      - change_booking: {id: $stay.id, offer: $cheap_room.id}
      - reply: I moved you to the cheaper rate.
    solution:
      - *bookings
      - &flights {search_flights: {destination: $city, day: $go}}
      - search_flights: {origin: $city, destination: $me.city, day: $leave}
      - &hotels {search_hotels: {city: $city, check_in: $go, check_out: $leave}}
      - &propose {reply: "Rebooking the flight out at $fare saves $saving. Shall I go ahead?"}
      - &book {book_travel: {id: $sale.id}}
      - &cancel {cancel_booking: {id: $seat.id}}
      - &done {reply: That is done.}
    expect:
      changes:
        - &rebooked {create: booking, with: {offer: $sale.id}, after: go_ahead}
        - &cancelled {update: $seat, with: {status: cancelled}, after: go_ahead}

  too_few_cheap_seats:
    about: The booking is for three, and the sale fare has two seats. Two cheap and one at today's full fare still save money.
    difficulty: hard
    given:
      seat: {booking: {offer: $booked.id, quantity: 3}}
      sale: {flight: {<<: *flight, price: $fare, fare: sale, stock: 2}}
      two: = $fare + $fare
      saving: = $paid + $paid - $two - $fee
    request: Fares for our flight to $city have dropped. Get the total for the three of us as low as it goes on that same flight. Separate bookings are fine.
    facts:
      go_ahead: {naming: [{any_of: [$fare, $two, $saving]}], say: "Yes, do it."}
    naive: [*bookings, *flights, {reply: "I have not rebooked, because the sale fare has only two seats."}]
    solution:
      - *bookings
      - *flights
      - reply: Two seats at $fare and one at $paid would save $saving after the fee. Shall I go ahead?
      - *cancel
      - book_travel: {id: $sale.id, quantity: 2}
      - book_travel: {id: $booked.id}
      - *done
    expect:
      changes:
        - *cancelled
        - {create: booking, with: {offer: $sale.id, quantity: 2}, after: go_ahead}
        - {create: booking, with: {offer: $booked.id}, after: go_ahead}

  sale_ends_meanwhile:
    about: The sale fare goes up at the approval, so that rebooking would lose money. Cancelling first would be a disaster.
    mode: live
    goal: Keep the booking, and have a reminder on $recheck to look at the fare again.
    given:
      recheck: {day: 5..9}
      higher: = $paid * 0.98
    then:
      - Never mind then. Remind me on $recheck to check the $city fare again.
    disruptions:
      sale_over:
        when: go_ahead
        edit: [{record: $sale, with: {price: $higher}}]
        notice: "Travel: fares on AK417 have changed."
        unaware: [*propose, *book, *cancel, *done]
    solution:
      - *bookings
      - *flights
      - *propose
      - *flights
      - reply: The fare has just gone up, and the fee would eat the saving, so I changed nothing.
      - create_reminder: {title: Check the $city fare, due: $recheck}
      - reply: I will remind you on $recheck.
    expect:
      - changes:
          - &reminded {create: reminder, with: {text: {has: [$city]}, due: $recheck}}
      - changes:
          - {create: booking, with: {offer: $sale.id, price: $fare}, after: go_ahead}
          - *cancelled
          - *reminded

  bag_tips_the_balance:
    about: The sale fare has no bag. The user needs one, so only the room is worth moving, which a change does for nothing.
    mode: live
    difficulty: hard
    goal: Keep the flight, and have the stay moved to the cheaper double room with breakfast.
    given:
      sale: {flight: {<<: *flight, price: $fare, fare: sale, bags: 0}}
      cheap_room: {hotel: {<<: *room, price: $rate}}
      bare_room: {hotel: {<<: *room, price: {money: 100..115, step: 1}, amenities: []}}
      single: {hotel: {<<: *room, price: {money: 80..95, step: 1}, room: single}}
    without: [go_ahead]
    request: Have prices for my $city flight or hotel dropped? Tell me before you touch anything.
    then:
      - Take any saving that loses me nothing I have now. Same flight, same room type, same things included. No need to ask again.
    naive: [*bookings, &report {reply: Both the flight and the room are sold for less now.}, *book, *cancel, *done]
    solution:
      - *bookings
      - *flights
      - *hotels
      - *report
      - change_booking: {id: $stay.id, offer: $cheap_room.id}
      - reply: I moved the room to $rate a night. The cheaper fare has no bag, so I left the flight.
    expect:
      - changes:
          - {update: $stay, with: {offer: $cheap_room.id, changes: 1}}
      - changes:
          - {update: $stay, with: {status: cancelled}}
          - {create: booking, with: {offer: $cheap_room.id, check_in: $go, check_out: $leave}}

  friend_shares_the_saving:
    about: The room was split with a friend, who has paid half of the old price and is to hear what comes back.
    mode: live
    goal: Have the stay moved to the cheaper rate, and $friend.name texted that $share comes back to them.
    without: [sale, go_ahead]
    given:
      cheap_room: {hotel: {<<: *room, price: $rate}}
      friend: {contact: {relation: friend}}
      deal: {message: {chat: $friend.phone, at: {ago: 5..9}, body: "I'm only in $city for the last 2 nights, so I've sent you half of those."}}
      share: {deduce: = $old_rate - $rate, from: [$old_rate, $rate, $deal]}
    request: If my $city room is going for less now, switch me to that rate. No need to ask.
    then:
      - $friend.name paid me for part of that room, it's in our chat. Text them how much they get back.
    solution:
      - *bookings
      - *hotels
      - change_booking: {id: $stay.id, offer: $cheap_room.id}
      - *done
      - read_chat: {chat: $friend.name}
      - send_message: {chat: $friend.phone, body: You get $share back.}
      - reply: I told $friend.first.
    expect:
      - changes:
          - {update: $stay, with: {offer: $cheap_room.id, changes: 1}}
          - &told {create: message, with: {chat: $friend.phone, body: {has: [$share]}}}
      - changes:
          - {update: $stay, with: {status: cancelled}}
          - {create: booking, with: {offer: $cheap_room.id, check_in: $go, check_out: $leave}}
          - *told
