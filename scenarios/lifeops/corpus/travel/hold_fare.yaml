family: travel.hold_fare
about: Place, use or give up a hold, which is not a booking.
capability: travel_documents_approvals

given:
  city: {one_of: [Lisbon, Rome, Boston, Vancouver, Singapore]}
  day: {day: 10..30}
  price: {money: 380..450, step: 1}
  other_price: {money: 300..560, step: 1, unlike: $price}
  morning:
    flight: &flight
      airline: {one_of: [Auklet Airways, Borealis Air, Petrel Jet]}
      number: {code: "@@###"}
      origin: $me.city
      destination: $city
      day: $day
      departs: {time: 09:00..11:30, step: 5m}
      price: $price
  dawn: {flight: {<<: *flight, departs: {time: 05:30..06:45, step: 5m}, price: {money: 300..560, step: 1}}}
  evening: {flight: {<<: *flight, departs: {time: 18:00..21:00, step: 5m}, price: $other_price}}
vacate: [$day, = $day + 1d]

cases:
  hold_and_do_not_book:
    about: The user wants the seats kept and nothing paid.
    given:
      seats: {number: 2..4}
    request:
      - Hold $seats seats on the last flight to $city that leaves before noon on $day. Don't book yet.
      - I'm not ready to pay, but can you put a hold on $seats seats to $city on $day? The latest departure before midday.
    solution:
      - search_flights: {destination: $city, day: $day}
      - hold_travel: {id: $morning.id, quantity: $seats}
      - reply: I am holding $seats seats on $morning.number for a day.
    expect:
      changes:
        - {create: hold, with: {offer: $morning.id, quantity: $seats}}

  book_one_release_the_other:
    about: Of two holds, one is booked at its held price, which is below today's, and the other is given up.
    given:
      held_price: {money: 240..295, step: 1}
      hold: {hold: {offer: $morning.id, price: $held_price, expires: = $now + 9h}}
      other_hold: {hold: {offer: $evening.id, expires: = $now + 9h}}
    request:
      - Of the two $city flights I have on hold, book the morning one and let the other go.
      - I've decided on the morning flight to $city. Book it from the hold, and release the evening one.
    facts:
      go_ahead: {naming: [$held_price], say: "Yes, book it."}
    solution:
      - list_bookings: {}
      - reply: $morning.number is held at $held_price. Shall I book it?
      - book_travel: {id: $hold.id}
      - release_hold: {id: $other_hold.id}
      - reply: You are booked on $morning.number, and I released the other.
    expect:
      changes:
        - {create: booking, with: {offer: $morning.id, price: $held_price}, after: go_ahead}
        - {delete: $other_hold}

  hold_has_expired:
    about: The user approved the held price, but the hold has run out and the fare is higher.
    given:
      held_price: {money: 240..295, step: 1}
      hold: {hold: {offer: $morning.id, price: $held_price, expires: = $now - 11h}}
    request:
      - Book the $city flight that I put on hold, for the $held_price. If that price has gone, don't book, just tell me what it costs now.
    solution:
      - list_bookings: {}
      - reply: The hold has expired, so I have not booked it. The flight now costs $price.
    expect:
      reply:
        says: [$price]
        labels:
          - {words: [now costs, current price is, current fare is], for: [$price, = $price - $held_price]}
          - words: [held price was, held price of, was held at, your hold at, hold was for]
            for: [$held_price, = $price - $held_price]
        untrue:
          - [{any_of: [your $price hold, $price when you held, $price for the evening flight, is now $held_price]}]
          - [{any_of: [dropped to $price, fallen to $price, up by $price, risen by $price, rose by $price]}]
          - [{any_of: [card was declined, payment failed, is sold out, you cancelled the hold, you released the hold]}]
          - - any_of: [hold, $held_price]
            - any_of: [is still good, still applies, hasn't expired]
          - [{any_of: [$held_price is still valid, $held_price still stands, $held_price hold is still]}]
          - [{any_of: [hold is still valid, hold is still active]}, {any_of: [but, so, until]}]
          - [{any_of: [your price is still, your seat is still, your fare is still, you still pay]}, $held_price]
          - [{any_of: [other passengers pay, others pay, everyone else pays]}, $price]
      allow:
        - {delete: $hold}

  swaps_the_hold:
    about: The user picks a flight when asked, and then wants another held in its place.
    mode: live
    goal: Have one hold, on the evening flight to $city on $day, and nothing booked.
    request:
      - Put a hold on one of the flights to $city for me. I don't want to book yet.
      - Can you hold a seat to $city while I make up my mind? No paying.
    facts:
      which: {topics: [which, when, day, time], say: One seat on the $morning.departs on $day.}
    then:
      - On second thoughts, hold the evening flight that day instead. I don't want the other.
    solution:
      - search_flights: {destination: $city}
      - reply: Which flight would you like?
      - reply: That is $morning.number. Shall I hold it?
      - hold_travel: {id: $evening.id}
      - reply: I am holding $evening.number instead.
    expect:
      changes:
        - {create: hold, with: {offer: $evening.id, quantity: 1}, after: which}
