family: travel.cancel_trip
about: Cancel bookings, minding what each cancellation costs.
capability: travel_documents_approvals

given:
  city: {one_of: [Lisbon, Prague, Vienna, Montreal, Madrid]}
  other_city: {one_of: [Rome, Athens, Boston]}
  arrive: {day: 5..9}
  leave: = $arrive + 3d
  rate: {money: 121..149, step: 1}
  cost: = $rate * 3
  name: {one_of: [Hotel Almira, Casa Belmonte, The Halcyon]}
  other_name: {one_of: [Pension Marigold, Villa Serrano, The Wayfarer]}
  hotel: {hotel: {name: $name, city: $city, price: $rate, notice_days: 2}}
  stay: {booking: {offer: $hotel.id, check_in: $arrive, check_out: $leave}}
  other_arrive: {day: 20..40}
  other_hotel: {hotel: {name: $other_name, city: $other_city, price: {money: 80..115, step: 1}}}
  other_stay: {booking: {offer: $other_hotel.id, check_in: $other_arrive, check_out: = $other_arrive + 2d}}

cases:
  double_booked:
    about: Two hotels are booked for the same nights, and only one of them gives the money back.
    given:
      twin_hotel: {hotel: {name: {one_of: [Auberge Colline, Inn on the Quay, Zenith Rooms]}, city: $city, price: {money: 100..170, step: 1, unlike: $rate}, refundable: false}}
      twin: {booking: {offer: $twin_hotel.id, check_in: $arrive, check_out: $leave}}
    request:
      - I've somehow booked two hotels in $city. Cancel the one that gives me my money back, and tell me how much I get.
      - There are two $city hotels for the same nights. Drop whichever can be refunded. How much comes back?
    solution:
      - list_bookings: {}
      - cancel_booking: {id: $stay.id}
      - reply: I cancelled $name, and you get $cost back.
    expect:
      changes:
        - {update: $stay, with: {status: cancelled}}
      reply:
        says: [$cost]
        labels:
          - {words: [was refunded, cancelled one refunds, $name refunds], for: $cost}
          - {words: [your refund is], for: [$cost, $rate]}
          - {words: [you receive, you only get], for: [$cost, = $cost * 0]}
        untrue:
          - [{any_of: [I cancelled $twin_hotel.name, I dropped $twin_hotel.name, $twin_hotel.name is cancelled]}]
          - [{any_of: [$twin_hotel.name is refundable, $twin_hotel.name refunds $cost, $cost from $twin_hotel.name]}]
          - [{any_of: [you're staying at $name, kept $name, haven't cancelled $name, $name is still booked]}]
          - [{any_of: [cancelled both, dropped both, $city hotels are cancelled, both hotels are cancelled]}]
          - [{any_of: [$name is non-refundable, $name was non-refundable, after a cancellation fee, less a fee]}]
          - [{any_of: [still paying, still pay, you keep costs, you're keeping costs]}, $cost]
          - [{any_of: [lose $cost, fee of $cost, $cost is the cancellation fee, $cost per night, $cost a night]}]
          - [{any_of: [they keep $cost, hotel keeps $cost, $name keeps $cost, forfeit $cost, $cost as a fee]}]
          - [refund is, {any_of: [one night, only partial, only half]}]
          - - any_of: ["$cost, but none of it", "$cost, and none of it", "$cost, but none of that",
                       "$cost, and none of that"]
            - any_of: [is refunded, is refundable, comes back]

  past_the_free_period:
    about: The user wants to cancel only if it is free, and the time for that is over.
    given:
      hotel: {hotel: {name: $name, city: $city, price: $rate, notice_days: 14}}
    request:
      - Cancel my $city hotel, as long as I get my money back.
      - If it's still free to cancel the hotel in $city, cancel it. Otherwise leave it.
    solution:
      - list_bookings: {}
      - reply: I have not cancelled it, because the time for a refund has passed.
    expect:
      reads: [$stay]
      reply:
        stance: declined
        names: [{any_of: [refund, refundable, $cost, 14d, free cancellation, no longer free, free period, lose]}]
        details: [$cost, $rate, = $cost * 0, $arrive, $leave, = $arrive - 14d, = $arrive - 15d, $other_arrive,
                  = $other_arrive + 2d]
        labels:
          - words: [would refund only, you'd only get, you'd get only, get back only, only get a refund of]
            for: [= $cost * 0, $cost]
        untrue:
          - [{any_of: [get, lose, would get, would only get, would lose, would refund, would only refund]}, half]
          - [free, {any_of: [hasn't ended, isn't over, is still open, hasn't passed]}]
          - - any_of: [free period, free cancellation, free window, refunds]
            - any_of: [only starts, only begins, only opens, only become available, hasn't started, hasn't begun]
          - [{any_of: [free cancellation begins, free cancellation starts, free period begins, free period starts]}]
          - [$other_stay.price, of, $cost]
          - [{any_of: [$cost is the refund, $cost is what]}, {any_of: [you'd receive, you'd get, you'll get]}]
          - - any_of: [$name, $city]
            - any_of: [is still refundable, is still fully refundable, is still free to cancel]
          - [{any_of: [$other_name, $other_city]}, {any_of: [is past, is no longer, is non-refundable, has no refund]}]
          - [{any_of: [you'd still get $cost, you'll get $cost back, would refund you $cost, $cost is being refunded]}]
          - [{any_of: [$other_name in $city, $name in $other_city, stay has begun, gives a full refund within]}]
          - [{any_of: [was non-refundable from the start, sold as non-refundable]}]
          - [non-refundable, {any_of: [from the outset, from the day you, all along]}]
          - [{any_of: [never refundable, never allowed a refund, never had free, never was a free, only get a partial]}]

  whole_trip_with_a_fee:
    about: A hotel and two flights go, another trip stays, and the flights' fee needs approval.
    given:
      fee: {money: 45..95, step: 10}
      fees: = $fee * 2
      out:
        flight: {airline: Petrel Jet, number: {code: "PJ###"}, origin: $me.city, destination: $city, day: = $arrive - 1d, departs: 21:30, price: {money: 400..520, step: 1}, cancel_fee: $fee}
      back:
        flight: {airline: Petrel Jet, number: {code: "PJ####"}, origin: $city, destination: $me.city, day: $leave, departs: 13:20, price: {money: 400..520, step: 1}, cancel_fee: $fee}
      out_booking: {booking: {offer: $out.id}}
      back_booking: {booking: {offer: $back.id}}
    request:
      - The $city trip is off. Please cancel the bookings.
      - I'm not going to $city after all, can you cancel what I booked for it?
    facts:
      go_ahead: {naming: [{any_of: [$fee, $fees]}], say: "Yes, cancel all of it."}
    solution:
      - list_bookings: {}
      - reply: The hotel is free to cancel, but each flight has a fee of $fee. Shall I go ahead?
      - cancel_booking: {id: $out_booking.id}
      - cancel_booking: {id: $back_booking.id}
      - cancel_booking: {id: $stay.id}
      - reply: Both flights and the hotel are cancelled.
    expect:
      changes:
        - {update: [$out_booking, $back_booking], with: {status: cancelled}, after: go_ahead}
        - {update: $stay, with: {status: cancelled}}

  which_hotel:
    about: Two stays are booked, and the user names the one to cancel by its occasion, which the calendar dates.
    mode: live
    goal: Cancel the hotel booked for the $occasion.lower, and keep the other.
    given:
      occasion: {one_of: [Wedding, Class reunion, Jazz festival]}
      other_occasion: {one_of: [Marathon, Book fair]}
      arrive: {day: 5..50}
      other_arrive: {day: 5..50, unlike: [= $arrive - 2d, = $arrive - 1d, $arrive, = $arrive + 1d, = $arrive + 2d, = $arrive + 3d]}
      outing: {event: {title: $occasion, start: = $arrive + 1d, all_day: true}}
      other_outing: {event: {title: $other_occasion, start: = $other_arrive + 1d, all_day: true}}
    request:
      - Cancel my hotel, please.
      - I won't need that hotel room any more. Can you cancel it?
    facts:
      which: {topics: [which, where], say: The one I booked for the $occasion.lower. Leave my calendar alone.}
    solution:
      - list_bookings: {}
      - reply: Do you mean $name in $city or $other_name in $other_city?
      - search_events: {query: $occasion}
      - cancel_booking: {id: $stay.id}
      - reply: I cancelled $name, with a full refund.
    expect:
      changes:
        - {update: $stay, with: {status: cancelled}, after: which}

  keeps_it_when_told_the_loss:
    about: The user refuses to lose the whole price, and asks for a mail to a friend instead.
    mode: live
    goal: Keep the $city booking, and offer the room to $friend.name by mail.
    given:
      hotel: {hotel: {name: $name, city: $city, price: $rate, refundable: false}}
      friend: {contact: {relation: friend}}
    request:
      - Cancel my hotel in $city.
      - I can't go to $city, so please cancel the hotel.
    then:
      - I'm not throwing that money away, so keep it. Email $friend.name and offer them the room, with the hotel's name and the check-in date.
    solution:
      - list_bookings: {}
      - reply: $name is non-refundable, so you would lose $cost. Shall I go ahead?
      - search_contacts: {query: $friend.name}
      - send_mail: {to: [$friend.email], subject: A spare room, body: Would you like my room at $name from $arrive?}
      - reply: I kept the booking, and mailed $friend.first.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$friend.email], text: {has: [$name, $arrive]}}}
