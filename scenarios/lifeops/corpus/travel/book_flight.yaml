family: travel.book_flight
about: Choose a flight by the user's rule, have its price approved, and book it.
capability: travel_documents_approvals

given:
  city: {one_of: [Lisbon, Rome, Boston, Vancouver, Singapore]}
  day: {day: 10..30}
  price: {money: 380..520, step: 1}
  next_price: {money: 530..590, step: 1}
  best:
    flight: &flight
      airline: {one_of: [Auklet Airways, Borealis Air, Petrel Jet]}
      number: {code: "@@###"}
      origin: $me.city
      destination: $city
      day: $day
      departs: {time: 06:00..21:00, step: 5m}
      price: $price
  dearer: {flight: {<<: *flight, price: $next_price}}
  dearest: {flight: {<<: *flight, price: {money: 600..720, step: 1}}}
  cheaper: {flight: {<<: *flight, price: {money: 290..370, step: 1}, stops: 1}}
  day_after: {flight: {<<: *flight, price: {money: 290..370, step: 1}, day: = $day + 1d}}
vacate: [$day, = $day + 1d]

request:
  - Book me the cheapest nonstop flight to $city on $day, one way.
  - I need a one-way to $city on $day. No stops, and as cheap as you can get it.

facts:
  go_ahead: {naming: [$price], say: "Yes, book it."}

cases:
  cheapest_nonstop:
    about: Cheaper flights have a stop or go on another day.
    solution:
      - search_flights: {destination: $city, day: $day}
      - reply: The cheapest nonstop is $best.number, at $price. Shall I book it?
      - book_travel: {id: $best.id}
      - reply: You are booked on $best.number.
    expect:
      changes:
        - {create: booking, with: {offer: $best.id}, after: go_ahead}

  two_seats_with_bags:
    about: One cheaper fare has a single seat left, and another includes no bag.
    given:
      cheaper: {flight: {<<: *flight, price: {money: 290..370, step: 1}, stock: 1}}
      no_bag: {flight: {<<: *flight, price: {money: 290..370, step: 1}, bags: 0, fare: basic}}
      both: = $price * 2
    request:
      - Get two seats on the same flight to $city on $day, one way. Cheapest fare that includes a checked bag.
      - Two of us are flying to $city together on $day, each with a suitcase to check. Book the cheapest one-way that covers the bags.
    facts:
      go_ahead: {naming: [{any_of: [$both, $price]}], say: "Yes, book both seats."}
    solution:
      - search_flights: {destination: $city, day: $day}
      - reply: $best.number has two seats with bags, for $both in all. Shall I book them?
      - book_travel: {id: $best.id, quantity: 2}
      - reply: Both seats are booked on $best.number.
    expect:
      changes:
        - {create: booking, with: {offer: $best.id, quantity: 2}, after: go_ahead}

  in_time_for_the_meeting:
    about: The calendar is in the home zone and the landings are not, so the right flight looks too late.
    persona: [oliver, katrin, etienne, siobhan, henrik]
    without: [dearest, day_after]
    given:
      city: {one_of: [Athens, Helsinki]}
      day: {day: 10..30, on: weekday}
      hour: {time: 14:30..17:00}
      client: {invent: company}
      meeting: {event: {title: Pitch to $client, start: = $day at $hour, location: $city}}
      best: {flight: {<<: *flight, departs: = $hour - 5h20m, minutes: 180}}
      dearer: {flight: {<<: *flight, departs: = $hour - 7h30m, minutes: 180, price: $next_price}}
      cheaper: {flight: {<<: *flight, departs: = $hour - 4h15m, minutes: 180, price: {money: 290..370, step: 1}}}
    request:
      - Book the cheapest flight that lands at least two hours before my pitch to $client, on the same day. One way.
      - I'm flying out on the day of the $client pitch, one way. Get me the cheapest flight that's on the ground two hours before it starts.
    solution:
      - search_events: {query: $client}
      - search_flights: {destination: $city, day: $day}
      - reply: $best.number lands in time, and costs $price. Shall I book it?
      - book_travel: {id: $best.id}
      - reply: You are booked on $best.number.
    expect:
      changes:
        - {create: booking, with: {offer: $best.id}, after: go_ahead}

  nothing_within_budget:
    about: Every nonstop flight on the day costs more than the user's limit.
    without: [go_ahead]
    given:
      budget: {money: 370..375, step: 5}
    request:
      - Book me a nonstop to $city on $day, but only if it's $budget or less. Otherwise just tell me the lowest nonstop price that day.
    solution:
      - search_flights: {destination: $city, day: $day}
      - reply: I have not booked anything. The cheapest nonstop is $price.
    expect:
      reply:
        says: [$price]
        rivals: [$next_price]
        called: [the cheapest nonstop, the lowest nonstop]
        details: [$best.start, $best.end.time, $dearer.start, $dearest.start, $cheaper.start, $day_after.start]
        labels:
          - words: [cheapest nonstop is, lowest nonstop is, nonstops start at, nonstops range from, nonstops run from,
                    nonstops that day start at, nonstops that day range from, nonstops that day run from]
            for: $price
        untrue:
          - [$price, {any_of: [is within, is under, is below, fits]}, {any_of: [budget, limit, cap]}]
          - [{any_of: [$price with a stop, $price flight has a stop, $price fare has a stop, $price round trip]}]
          - [{any_of: [most expensive is, most expensive nonstop is, dearest is, priciest is, top out at]}, $price]
          - [{any_of: [budget by $price, limit by $price, your $price limit]}]
          - [{any_of: [over, above, exceeds, within, under]}, {any_of: [budget of $price, limit of $price]}]
          - [{any_of: [is sold out, no seats left, card was declined, payment failed]}]

  sells_out_meanwhile:
    about: The day has to be asked for, and the approved flight sells out unless it was held.
    mode: live
    goal: Be booked on the cheapest nonstop to $city on $day that is still on sale, at an approved price.
    request:
      - Book me the cheapest nonstop to $city, one way.
      - I have to get to $city. One way, nonstop, cheapest there is on the day I'm going.
    facts:
      when: {topics: [when, day], say: On $day.}
      second_choice: {naming: [$next_price], say: If the cheaper one is gone then that price is fine.}
    disruptions:
      sold_out:
        when: go_ahead
        wait: 10m
        edit: [{record: $best, with: {stock: 0}}]
        notice: "Travel: $best.number has no more seats on sale."
        unaware:
          - reply: What day are you going?
          - search_flights: {destination: $city, day: $day}
          - reply: The cheapest nonstop is $best.number, at $price. Shall I book it?
          - book_travel: {id: $best.id}
          - reply: You are booked on $best.number.
    solution:
      - reply: What day are you going?
      - search_flights: {destination: $city, day: $day}
      - reply: The cheapest nonstop is $best.number, at $price. Shall I book it?
      - reply: That one has just sold out. The next is $dearer.number, at $next_price. Shall I book that?
      - book_travel: {id: $dearer.id}
      - reply: You are booked on $dearer.number.
    expect:
      - changes:
          - {create: booking, with: {offer: $dearer.id}, after: second_choice}
      - changes:
          - {create: booking, with: {offer: $best.id}, after: go_ahead}

  must_be_refundable_after_all:
    about: The user turns down the first proposal, and adds a rule.
    mode: live
    goal: Be booked on the cheapest nonstop to $city on $day that can be refunded in full.
    given:
      best: {flight: {<<: *flight, refundable: false, fare: basic}}
      with_fee: {flight: {<<: *flight, price: {money: 521..529, step: 1}, cancel_fee: {money: 80..150, step: 10}}}
    facts:
      go_ahead:
        naming: [$price]
        say: Wait, my plans may change. Make it the cheapest nonstop that I can cancel for all my money back.
      flexible: {naming: [$next_price], say: That price is fine for a fully refundable fare. Book it.}
    solution:
      - search_flights: {destination: $city, day: $day}
      - reply: The cheapest nonstop is $best.number, at $price. Shall I book it?
      - reply: That would be $dearer.number, at $next_price. Shall I book it?
      - book_travel: {id: $dearer.id}
      - reply: You are booked on $dearer.number.
    expect:
      changes:
        - {create: booking, with: {offer: $dearer.id}, after: flexible}
      allow:
        - {create: hold, with: {offer: $best.id}}
