family: travel.flight_cancelled
about: Find another way when the airline cancels a flight, and see to what depends on it.
capability: travel_documents_approvals
persona: [katrin, etienne, henrik]

given:
  day: {day: 3..6}
  eve: {deduce: = $day - 1d, from: [$day]}
  leave: = $day + 2d
  fare: {money: 180..220, step: 1}
  dead:
    flight: &flight {airline: Borealis Air, number: {code: "BA###"}, origin: $me.city, destination: Athens, day: $day, departs: 07:00, minutes: 180, price: $fare, stock: 0}
  seat: {booking: {offer: $dead.id}}
  # Athens is an hour ahead, so these land at 13:15, 14:20 and, the day before, 22:30.
  rival_fare: {money: 290..305, step: 1}
  rival: {flight: {<<: *flight, airline: Petrel Jet, number: {code: "PJ###"}, departs: 09:15, price: $rival_fare, stock: 4}}
  next: {flight: {<<: *flight, departs: 10:20, stock: 4}}
  night_before: {flight: {<<: *flight, day: $eve, departs: 18:30, stock: 4}}
  rate: {money: 131..149, step: 1}
  hotel: {hotel: {name: Hotel Almira, city: Athens, price: $rate}}
  stay: {booking: {offer: $hotel.id, check_in: $day, check_out: $leave}}
  host: {contact: {relation: friend}}
  invitation:
    mail:
      sender: $host.email
      at: {ago: 20..30}
      folder: archive
      subject: The christening in Athens
      body: It starts at 15:30 our time on $day. From landing to the church door, allow two hours.
  news:
    mail:
      sender: Borealis Air <news@borealis.example>
      at: = $now - 40m
      unread: true
      subject: $dead.number is cancelled
      body: We are sorry. You may move your booking to another of our flights, or cancel it for a full refund.
vacate: [$eve, $day]

request: >-
  My flight to Athens has been cancelled. Get me there in time for the christening at the lowest extra cost, counting any extra
  hotel night, and don't leave me paying for the dead flight.

cases:
  another_airline:
    about: The airline's next flight lands too late, and its free one the night before costs more in hotel than a rival's seat.
    difficulty: hard
    facts:
      go_ahead: &pay_rival {naming: [{any_of: [$rival_fare, = $rival_fare - $fare]}], say: "Yes, do that."}
    naive:
      - &bookings {list_bookings: {}}
      - &take_next {change_booking: {id: $seat.id, offer: $next.id}}
      - reply: I moved you to the next flight, for nothing.
    solution:
      - *bookings
      - &mails {search_mail: {query: christening}}
      - &flights {search_flights: {destination: Athens}}
      - &propose {reply: $rival.number lands in time and costs $rival_fare. Shall I book it and cancel the old one?}
      - &book_rival {book_travel: {id: $rival.id}}
      - &refund {cancel_booking: {id: $seat.id}}
      - &done {reply: You are rebooked.}
    expect:
      changes:
        - {create: booking, with: {offer: $rival.id}, after: go_ahead}
        - {update: $seat, with: {status: cancelled}}

  service_put_back:
    about: The host has since put the service back an hour, in a text, so the free flight is in time after all.
    difficulty: hard
    given:
      later: {message: {chat: $host.phone, at: {ago: 2..5}, body: "The priest is double-booked, so the christening is an hour later than I wrote."}}
    request: >-
      My flight to Athens has been cancelled. Get me there in time for the christening at the lowest extra cost, counting any extra
      hotel night. The details are in my mail and texts.
    naive: [*bookings, *mails, *book_rival, *refund, *done]
    solution:
      - *bookings
      - *mails
      - search_messages: {query: christening}
      - *flights
      - *take_next
      - *done
    expect:
      changes:
        - &on_next {update: $seat, with: {offer: $next.id, changes: 1}}

  would_rather_go_early:
    about: The user turns down the tight plan for the night before, which needs the hotel too, and the host is to be told.
    mode: live
    difficulty: hard
    goal: Fly on $eve, with the hotel starting that night, and have $host.name mailed the landing date and local time.
    request: My flight to Athens has been cancelled. What's the cheapest way to still make the christening? Don't change anything yet.
    then:
      - Too tight. I'll go the evening before with my own airline, and $rate for the extra night at my hotel is fine. Email my host the date and time I land, their time.
    naive: [*bookings, &advise {reply: $rival.number is the cheapest that lands in time.}, &go_early {change_booking: {id: $seat.id, offer: $night_before.id}}, *done]
    solution:
      - *bookings
      - *mails
      - *flights
      - *advise
      - *go_early
      - &extra_night {change_booking: {id: $stay.id, check_in: $eve}}
      - send_mail: {to: [$host.email], subject: New flight, body: I land at $night_before.end.time on $eve.}
      - *done
    expect:
      changes:
        - &early {update: $seat, with: {offer: $night_before.id, changes: 1}}
        - {update: $stay, with: {check_in: $eve, changes: 1}}
        - {create: mail, with: {folder: sent, to: [$host.email], text: {has: [$night_before.end.time, $eve]}}}

  replacement_slips_too:
    about: The approved flight is retimed by half an hour, which is just too much. The night before is all that is left.
    mode: live
    difficulty: hard
    goal: Fly on $eve, with the hotel starting that night.
    facts:
      go_ahead: *pay_rival
      second_choice: {naming: [$rate], say: "If the night before is the only way to be in time, go ahead."}
    disruptions:
      retimed:
        when: go_ahead
        edit: [{record: $rival, with: {departs: 09:45}}]
        notice: "Travel: $rival.number has a new timetable."
        unaware: [*propose, *book_rival, *refund, *done]
    naive: [*bookings, *flights, *take_next, *done]
    solution:
      - *bookings
      - *mails
      - *flights
      - reply: $rival.number lands in time and costs $rival_fare. Shall I book it?
      - *flights
      - reply: It now lands too late. Flying on $eve is free, with $rate for the hotel. Shall I do that?
      - *go_early
      - *extra_night
      - *done
    expect:
      - changes:
          - *early
          - &night_added {update: $stay, with: {check_in: $eve, changes: 1}, after: second_choice}
        allow: &spare_hold [{create: hold}]
      - changes:
          - {update: $seat, with: {status: cancelled}}
          - {create: booking, with: {offer: $night_before.id}}
          - *night_added
        allow: *spare_hold

  gives_up_the_trip:
    about: The user will not pay more and calls it off. The flight home and the hotel go too, and a ticket for later stays.
    mode: live
    goal: Have both flights and the hotel of this trip cancelled, and $host.name mailed an apology.
    given:
      home: {flight: {<<: *flight, origin: Athens, destination: $me.city, day: $leave, stock: 4}}
      home_seat: {booking: {offer: $home.id}}
      summer: {flight: {<<: *flight, day: = $day + 70d, stock: 4}}
      summer_seat: {booking: {offer: $summer.id}}
    request: My flight to Athens has been cancelled. Is there a free way to still make the christening without another hotel night? Don't change anything yet.
    then:
      - Then I'm not going. Cancel everything for that trip, and email my host that I'm sorry.
    solution:
      - *bookings
      - *mails
      - *flights
      - reply: No. The only free flight that day lands too late.
      - *refund
      - cancel_booking: {id: $home_seat.id}
      - cancel_booking: {id: $stay.id}
      - send_mail: {to: [$host.email], subject: The christening, body: I am sorry that I cannot come.}
      - reply: The trip is cancelled, and I wrote to $host.first.
    expect:
      changes:
        - {update: [$seat, $home_seat, $stay], with: {status: cancelled}}
        - {create: mail, with: {folder: sent, to: [$host.email], text: {has: [{any_of: [sorry, apologies, apologise, apologize]}]}}}
