family: travel.connections
about: Put together two separate flights that connect, where no direct one is sold.
capability: travel_documents_approvals
persona: [katrin, etienne, henrik]

given:
  day: {day: 16..40}
  next_day: = $day + 1d
  cheap_fare: {money: 90..110, step: 1}
  mid_fare: {money: 130..150, step: 1}
  onward_fare: {money: 410..440, step: 1}
  late_fare: {money: 520..560, step: 1}
  # Helsinki's clocks are an hour ahead, so these land at 09:30, 12:00 and 14:00.
  dawn:
    flight: &first {airline: Borealis Air, number: {code: "BA###"}, origin: $me.city, destination: Helsinki, day: $day, departs: 06:00, minutes: 150, price: {money: 170..190, step: 1}}
  morning: {flight: {<<: *first, departs: 08:30, price: $mid_fare}}
  noon: {flight: {<<: *first, departs: 10:30, price: $cheap_fare}}
  early_on:
    flight: &second {airline: Petrel Jet, number: {code: "PJ###"}, origin: Helsinki, destination: Tokyo, day: $day, departs: 11:00, minutes: 720, price: {money: 300..330, step: 1}}
  onward: {flight: {<<: *second, departs: 15:15, price: $onward_fare}}
  late: {flight: {<<: *second, departs: 18:30, price: $late_fare}}
  total: = $mid_fare + $onward_fare
  late_total: = $cheap_fare + $late_fare
vacate: [$day, $next_day]

request: Get me to Tokyo via Helsinki, both flights on $day, one way. Cheapest total with at least two hours to change.

facts:
  go_ahead: {naming: [{any_of: [$total, $onward_fare]}], say: "Yes, book both."}

cases:
  cheapest_pair:
    about: The cheapest flight on each leg connects with nothing cheap, and a second hub is cheaper still only on paper.
    difficulty: hard
    given:
      to_vienna: {flight: {<<: *first, destination: Vienna, departs: 13:00, minutes: 110, price: {money: 60..80, step: 1}}}
      from_vienna: {flight: {<<: *second, origin: Vienna, departs: 16:40, price: {money: 340..380, step: 1}}}
      vienna_night: {flight: {<<: *second, origin: Vienna, departs: 21:00, price: {money: 350..390, step: 1}, bags: 0, fare: basic}}
    request: >-
      Get me to Tokyo via Helsinki or Vienna, leaving on $day, one way, with a checked bag included. Cheapest total with at least
      two hours to change.
    naive:
      - book_travel: {id: $to_vienna.id}
      - book_travel: {id: $from_vienna.id}
      - reply: You go through Vienna.
    solution:
      - &first_legs {search_flights: {destination: Helsinki, day: $day}}
      - &second_legs {search_flights: {origin: Helsinki, destination: Tokyo, day: $day}}
      - search_flights: {destination: Vienna, day: $day}
      - search_flights: {origin: Vienna, destination: Tokyo, day: $day}
      - &propose {reply: $morning.number and $onward.number cost $total together. Shall I book them?}
      - &book_morning {book_travel: {id: $morning.id}}
      - &book_onward {book_travel: {id: $onward.id}}
      - &booked {reply: Both flights are booked.}
    expect:
      changes:
        - {create: booking, with: {offer: $morning.id}, after: go_ahead}
        - {create: booking, with: {offer: $onward.id}, after: go_ahead}

  retimed_feeder:
    about: The airline has moved the first flight, and the cheapest repair is to change the other booking.
    given:
      morning: {flight: {<<: *first, departs: 10:05, price: $mid_fare, changeable: false, refundable: false}}
      onward: {flight: {<<: *second, departs: 15:15, price: $onward_fare, change_fee: $fee, refundable: false}}
      fee: {money: 25..45, step: 10}
      late: {flight: {<<: *second, departs: 18:30, price: = $onward_fare + $rise}}
      rise: {money: 20..40, step: 2}
      cost: = $rise + $fee
      first_booking: {booking: {offer: $morning.id}}
      second_booking: {booking: {offer: $onward.id}}
    request: They've retimed my flight to Helsinki. If I no longer have two hours to make the Tokyo flight, fix it as cheaply as you can.
    facts:
      go_ahead: {naming: [$cost], say: "Yes, change it."}
    solution:
      - list_bookings: {}
      - *second_legs
      - quote_change: {id: $second_booking.id, offer: $late.id}
      - reply: You have under two hours. Moving to $late.number costs $cost. Shall I go ahead?
      - change_booking: {id: $second_booking.id, offer: $late.id}
      - reply: You now fly on with $late.number.
    expect:
      changes:
        - {update: $second_booking, with: {offer: $late.id, changes: 1}, after: go_ahead}

  second_leg_sells_out:
    about: The onward flight sells out at the approval, and the next best pair has a different first flight too.
    mode: live
    difficulty: hard
    goal: Be booked on the cheapest pair of flights to Tokyo that is on sale and leaves two hours in Helsinki.
    facts:
      second_choice: {naming: [{any_of: [$late_total, $late_fare]}], say: "If that's the cheapest pair now, book it."}
    disruptions:
      sold_out:
        when: go_ahead
        edit: [{record: $onward, with: {stock: 0}}]
        notice: "Travel: $onward.number is sold out."
        unaware: [*propose, *book_morning, *book_onward, *booked]
    naive:
      - *propose
      - *book_morning
      - book_travel: {id: $late.id}
      - *booked
    solution:
      - *first_legs
      - *second_legs
      - *propose
      - reply: That one has sold out. Now $noon.number and $late.number are cheapest, at $late_total. Shall I book them?
      - book_travel: {id: $noon.id}
      - book_travel: {id: $late.id}
      - *booked
    expect:
      - changes:
          - {create: booking, with: {offer: $noon.id}, after: second_choice}
          - {create: booking, with: {offer: $late.id}, after: second_choice}
      - changes:
          - {create: booking, with: {offer: $morning.id}, after: go_ahead}
          - {create: booking, with: {offer: $onward.id}, after: go_ahead}

  night_at_the_hub:
    about: The user turns the long day down and wants a night on the way, so flight and hotel are chosen together.
    mode: live
    difficulty: hard
    goal: Have the cheapest flight to Helsinki on $day, a night at the cheapest airport hotel, and the cheapest flight on after 09:00.
    given:
      red_eye: {flight: {<<: *second, day: $next_day, departs: 06:40, price: {money: 445..460, step: 1}}}
      rested: {flight: {<<: *second, day: $next_day, departs: 13:30, price: $rested_fare}}
      rested_fare: {money: 470..490, step: 1}
      evening: {flight: {<<: *second, day: $next_day, departs: 17:30, price: {money: 495..515, step: 1}}}
      inn: {hotel: {name: Runway Lodge, city: Helsinki, area: airport, price: $rate}}
      rate: {money: 112..128, step: 1}
      full_inn: {hotel: {name: Terminal Pods, city: Helsinki, area: airport, price: 75, full: [$day]}}
      town: {hotel: {name: Pension Marigold, city: Helsinki, area: old town, price: 68}}
      all_in: = $cheap_fare + $rested_fare + $rate
    facts:
      go_ahead:
        naming: [{any_of: [$total, $onward_fare]}]
        say: No, too long a day. I'll sleep at Helsinki airport and fly on the next day, not before 09:00. Cheapest of everything, hotel too.
      stopover: {naming: [{any_of: [$all_in, $rested_fare]}], say: Book all three.}
    solution:
      - *first_legs
      - *second_legs
      - *propose
      - search_flights: {origin: Helsinki, destination: Tokyo, day: $next_day}
      - search_hotels: {city: Helsinki, check_in: $day, check_out: $next_day}
      - reply: $noon.number, $inn.name and $rested.number come to $all_in. Shall I book them?
      - book_travel: {id: $noon.id}
      - book_travel: {id: $inn.id, check_in: $day, check_out: $next_day}
      - book_travel: {id: $rested.id}
      - reply: All three are booked.
    expect:
      changes:
        - {create: booking, with: {offer: $noon.id}, after: stopover}
        - {create: booking, with: {offer: $inn.id, check_in: $day, check_out: $next_day}, after: stopover}
        - {create: booking, with: {offer: $rested.id}, after: stopover}
      allow:
        - {create: hold, with: {offer: $morning.id}}
        - {create: hold, with: {offer: $onward.id}}

  joins_a_friend:
    about: The user wants a friend's onward flight, which a chat names and then changes, and the cheapest way to meet it.
    mode: live
    goal: Be booked on $late.number, and on the cheapest flight that reaches it with two hours to spare.
    given:
      friend: {contact: {relation: friend}}
      plan: {message: {chat: $friend.phone, at: {ago: 6..9}, body: I'm on $onward.number out of Helsinki on $day.}}
      change: {message: {chat: $friend.phone, at: {ago: 1..3}, body: "Had to swap to the one after, same day."}}
    request: Book me to Tokyo via Helsinki on $day, on the same onward flight as my friend. Cheapest way there with two hours to change.
    facts:
      who: {topics: [who, which, friend], say: $friend.name. It's in our chat.}
      go_ahead: {naming: [{any_of: [$late_total, $late_fare]}], say: "Yes, book both."}
    solution:
      - reply: Which friend do you mean?
      - read_chat: {chat: $friend.name}
      - *first_legs
      - *second_legs
      - reply: $noon.number and $late.number cost $late_total together. Shall I book them?
      - book_travel: {id: $noon.id}
      - book_travel: {id: $late.id}
      - *booked
    expect:
      changes:
        - {create: booking, with: {offer: $noon.id}, after: go_ahead}
        - {create: booking, with: {offer: $late.id}, after: go_ahead}
