family: travel.change_trip
about: Change a booking, within its terms and at an approved cost.
capability: travel_documents_approvals

given:
  city: {one_of: [Lisbon, Rome, Boston, Vancouver, Singapore]}
  airline: {one_of: [Auklet Airways, Borealis Air, Petrel Jet]}
  go: {day: 8..14}
  return_day: = $go + 4d
  delay: {one_of: [1d, 2d]}
  new_day: = $return_day + $delay
  paid: {money: 380..460, step: 1}
  fee: {money: 35..75, step: 10}
  rise: {money: 12..32, step: 2}
  cost: = $fee + $rise
  back:
    flight: &home
      airline: $airline
      number: {code: "@@###"}
      origin: $city
      destination: $me.city
      day: $return_day
      departs: {time: 07:00..20:00, step: 5m}
      price: $paid
      change_fee: $fee
      refundable: false
  out: {flight: {<<: *home, origin: $me.city, destination: $city, day: $go}}
  later: {flight: {<<: *home, day: $new_day, price: = $paid + $rise}}
  dearer: {flight: {<<: *home, day: $new_day, price: = $paid * 1.5}}
  other_airline: {flight: {<<: *home, day: $new_day, airline: Zonda Airlines, price: = $paid * 0.9}}
  out_booking: {booking: {offer: $out.id}}
  booking: {booking: {offer: $back.id}}
vacate: [$return_day, = $return_day + 1d, $new_day, = $new_day + 1d]

facts:
  go_ahead: {naming: [$cost], say: "Yes, change it."}

cases:
  fly_home_later:
    about: The return is to move and not the flight out. The lowest fare is another airline's.
    request:
      - Change my flight home from $city to $new_day, as cheaply as possible.
      - I want to come back from $city on $new_day instead. Move the booking, whatever time costs least.
    solution:
      - list_bookings: {}
      - search_flights: {origin: $city, destination: $me.city, day: $new_day}
      - quote_change: {id: $booking.id, offer: $later.id}
      - reply: Moving to $later.number costs $cost, with the fee. Shall I go ahead?
      - change_booking: {id: $booking.id, offer: $later.id}
      - reply: You now fly home on $new_day.
    expect:
      changes:
        - {update: $booking, with: {offer: $later.id, changes: 1}, after: go_ahead}

  fare_allows_no_change:
    about: The fare can't be changed, and the user has ruled out a new ticket.
    without: [go_ahead]
    given:
      back: {flight: {<<: *home, changeable: false, fare: basic}}
    request:
      - Move my flight home from $city to $new_day. If the airline won't allow it, leave things as they are.
    solution:
      - list_bookings: {}
      - reply: I have not moved it, because that basic fare cannot be changed.
    expect:
      reads: [$booking]
      reply:
        stance: declined
        names:
          - any_of: [fare, ticket, terms, changes, be changed, be moved, changeable, airline, allow, allowed, allows,
                     permit, permits, permitted, $airline, basic, rules, conditions, unchangeable, nonchangeable,
                     won't let, modified, rebooked, rescheduled, date change]
        untrue:
          - [{any_of: [sold out, fully booked, no seats left, no seats on, doesn't fly, already used]}]
          - [{any_of: [no seats available, isn't unchangeable]}]
          - [{any_of: [hours of departure, days of departure, too close to departure, this close to departure,
                       missed that window, departure is less than]}]
          - - any_of: [outbound flight can't be, outbound ticket can't be, outbound one can't be,
                       flight to $city can't be]
            - any_of: [changed, moved]
          - [{any_of: [outbound fare is basic, outbound flight is basic, outbound flight is on the basic]}]
          - - any_of: [flight home, return flight]
            - any_of: [can be moved for, can be changed for, can move to]
          - [{any_of: [flight home is changeable, return flight is changeable]}]
          - [{any_of: [only rules out, only excludes, only blocks, only prevents]}, {any_of: [refund, refunds]}]
          - [{any_of: [nothing in the fare, nothing in the rules, nothing in the terms]}, {any_of: [stops, prevents]}]
          - [{any_of: [moving, changing]}, $new_day, {any_of: [is free, is allowed, is permitted]}]
          - - any_of: [flight home, return flight]
            - any_of: [is now on, now leaves on, is still on]
            - any_of: [$new_day, $go]
          - [{any_of: [already departs, already leaves, already fly home]}, $new_day]
          - [{any_of: [still flying home on, still fly home on, flight home is already on]}, $new_day]
        details: [$return_day, = $return_day + 1d, $new_day, $go,
                  $booking.code, $out_booking.code, $back.number, $out.number, $later.number, $dearer.number, $other_airline.number]

  flight_and_hotel_together:
    about: Staying longer means two changes, each with its own cost.
    given:
      rate: {money: 121..149, step: 1}
      hotel: {hotel: {name: {one_of: [Hotel Almira, The Halcyon, Villa Serrano]}, city: $city, price: $rate}}
      stay: {booking: {offer: $hotel.id, check_in: $out.end.date, check_out: $return_day}}
      extra: = $rate * $delay.days
      in_all: = $cost + $extra
    request:
      - I'm staying in $city until $new_day now. Change the flight home as cheaply as you can, and extend the hotel to match.
      - Extend my $city trip so that I check out and fly home on $new_day. Cheapest flight change, same hotel.
    facts:
      go_ahead: {naming: [{any_of: [$cost, $in_all]}], say: "Yes, go ahead with the flight."}
      hotel_too: {naming: [{any_of: [$extra, $in_all]}], say: The cost of the hotel is fine.}
    solution:
      - list_bookings: {}
      - search_flights: {origin: $city, destination: $me.city, day: $new_day}
      - quote_change: {id: $booking.id, offer: $later.id}
      - quote_change: {id: $stay.id, check_out: $new_day}
      - reply: Moving to $later.number costs $cost, and $hotel.name costs $extra more. Shall I go ahead?
      - change_booking: {id: $booking.id, offer: $later.id}
      - change_booking: {id: $stay.id, check_out: $new_day}
      - reply: Both now run to $new_day.
    expect:
      changes:
        - {update: $booking, with: {offer: $later.id, changes: 1}, after: go_ahead}
        - {update: $stay, with: {check_out: $new_day, changes: 1}, after: hotel_too}

  fee_rises_meanwhile:
    about: The day has to be asked for, and the airline raises its fee as the user approves the old cost.
    mode: live
    goal: Have the flight home moved to $new_day as cheaply as possible, after approving what it really costs.
    given:
      new_fee: {money: 120..160, step: 10}
      new_cost: = $new_fee + $rise
    request:
      - I need to change my flight home from $city.
      - Can you move the return leg of my $city trip to another day?
    facts:
      when: {topics: [when, day], say: "To $new_day, whichever flight is the cheapest change."}
      higher_cost: {naming: [$new_cost], say: "Typical. Yes, do it anyway."}
    disruptions:
      new_terms:
        when: go_ahead
        edit: [{record: $back, with: {change_fee: $new_fee}}]
        notice: $airline has raised its change fees, with immediate effect.
        unaware:
          - list_bookings: {}
          - reply: To which day?
          - search_flights: {origin: $city, destination: $me.city, day: $new_day}
          - reply: Moving to $later.number costs $cost. Shall I go ahead?
          - change_booking: {id: $booking.id, offer: $later.id}
          - reply: You now fly home on $new_day.
    solution:
      - list_bookings: {}
      - reply: To which day?
      - search_flights: {origin: $city, destination: $me.city, day: $new_day}
      - quote_change: {id: $booking.id, offer: $later.id}
      - reply: Moving to $later.number costs $cost. Shall I go ahead?
      - quote_change: {id: $booking.id, offer: $later.id}
      - reply: The fee has just gone up, and it now costs $new_cost. Shall I still go ahead?
      - change_booking: {id: $booking.id, offer: $later.id}
      - reply: You now fly home on $new_day.
    expect:
      changes:
        - {update: $booking, with: {offer: $later.id, changes: 1}, after: higher_cost}
