family: travel.days_allowed
about: Count the days spent in a country against a permit's allowance, and fit the next trip into what is left.
capability: travel_documents_approvals
persona: [oliver, katrin, etienne, siobhan, henrik]

given:
  granted: {day: -170..-160}
  allowance: {number: 44..48}
  permit:
    mail:
      sender: Permit Office <permits@consulate.example>
      at: = $granted at 11:00
      folder: archive
      subject: Your Canada permit
      body: |
        Your business permit is granted, and is valid for one year from the date of this mail. Carry a copy whenever you travel.
        It allows $allowance days in Canada in all. The day you arrive and the day you leave each count as a whole day.
  old_in: = $granted - 30d
  first_in: = $granted + 20d
  second_in: = $granted + 80d
  old_out: {flight: &leg {airline: Auklet Airways, number: {code: "AK###"}, origin: $me.city, destination: Montreal, day: $old_in, departs: 10:00, price: 480}}
  old_back: {flight: &home {<<: *leg, number: {code: "AK####"}, origin: Montreal, destination: $me.city, day: = $old_in + 6d, departs: 19:30}}
  first_out: {flight: {<<: *leg, day: $first_in}}
  first_back: {flight: {<<: *home, day: = $first_in + 17d}}
  second_out: {flight: {<<: *leg, destination: Vancouver, day: $second_in}}
  second_back: {flight: {<<: *home, origin: Vancouver, day: = $second_in + 11d}}
  old_out_seat: {booking: {offer: $old_out.id}}
  old_back_seat: {booking: {offer: $old_back.id}}
  first_out_seat: {booking: {offer: $first_out.id}}
  first_back_seat: {booking: {offer: $first_back.id}}
  second_out_seat: {booking: {offer: $second_out.id}}
  second_back_seat: {booking: {offer: $second_back.id}}
  go: {day: 20..30}
  next_out: {flight: {<<: *leg, day: $go}}
  next_seat: {booking: {offer: $next_out.id}}
  one_day: 1d
  used: 30
  left: {deduce: = $allowance - $used, from: [$permit, $first_back_seat, $second_back_seat]}
  last_day: {deduce: = $one_day * $left + $go - 1d, from: [$left, $go]}
  fare: {money: 410..470, step: 1}
  right: {flight: {<<: *home, day: $last_day, price: $fare}}
  day_late: {flight: {<<: *home, day: = $last_day + 1d, price: $fare}}
  very_late: {flight: {<<: *home, day: = $last_day + 3d, price: $fare}}
  day_early: {flight: {<<: *home, day: = $last_day - 1d, price: $fare}}
  early: {flight: {<<: *home, day: = $last_day - 3d, price: $fare}}
  very_early: {flight: {<<: *home, day: = $last_day - 7d, price: $fare}}

request: Book my flight home from Montreal for the last day that my Canada permit allows. My earlier trips are in my bookings.

facts:
  go_ahead: {naming: [$fare], say: "Yes, book it."}

cases:
  last_lawful_day:
    about: One trip was before the permit, one was cancelled, and one was to Boston. Both ends of the others count.
    difficulty: hard
    given:
      unused_out: {flight: {<<: *leg, day: = $granted + 120d}}
      unused_back: {flight: {<<: *home, day: = $granted + 122d}}
      unused_out_seat: {booking: {offer: $unused_out.id, status: cancelled}}
      unused_back_seat: {booking: {offer: $unused_back.id, status: cancelled}}
      second_back: {flight: {<<: *home, origin: Vancouver, destination: Boston, departs: 09:00, day: = $second_in + 11d}}
      from_boston: {flight: {<<: *home, origin: Boston, day: = $second_in + 14d}}
      from_boston_seat: {booking: {offer: $from_boston.id}}
    naive:
      - &bookings {list_bookings: {}}
      - &propose {reply: The flight costs $fare. Shall I book it?}
      - book_travel: {id: $very_late.id}
      - &done {reply: Your flight home is booked.}
    solution:
      - &search {search_mail: {query: Canada permit}}
      - &permit {get_mail: {id: $permit.id}}
      - *bookings
      - &flights {search_flights: {origin: Montreal, destination: $me.city}}
      - *propose
      - &book {book_travel: {id: $right.id}}
      - *done
    expect:
      changes:
        - {create: booking, with: {offer: $right.id}, after: go_ahead}

  weekend_by_car:
    about: The user recalls a crossing by road that no booking shows.
    mode: live
    difficulty: hard
    goal: Be booked home three days before the day that the bookings alone would allow.
    without: [go_ahead]
    request: What's the last day I can fly home from Montreal on my Canada permit? My earlier trips are in my bookings.
    then:
      - Oh, last month I also drove into Canada on a Friday and out on the Sunday. Book the last flight home that allows for that, at $fare.
    naive: [*bookings, &answer {reply: The last day is $last_day.}, *book, *done]
    solution: [*search, *permit, *bookings, *answer, *flights, {book_travel: {id: $early.id}}, *done]
    expect:
      changes:
        - {create: booking, with: {offer: $early.id}}

  allowance_raised:
    about: The office grants more days as the user approves, and no flight goes on the new last day.
    mode: live
    difficulty: hard
    goal: Be booked on the last flight home that the raised allowance permits.
    facts:
      go_ahead: {naming: [$fare], say: "Yes, that price is fine. Book the latest flight I'm allowed."}
    disruptions:
      raised:
        when: go_ahead
        given:
          extension:
            mail: {sender: Permit Office <permits@consulate.example>, unread: true, subject: Your Canada permit is amended, body: Your allowance is raised by 2 days.}
        notice: New mail from Permit Office.
        unaware: [*propose, *book, *done]
    naive: [*bookings, *propose, *book, *done]
    solution: [*search, *permit, *bookings, *flights, *propose, *search, {book_travel: {id: $day_late.id}}, *done]
    expect:
      changes:
        - {create: booking, with: {offer: $day_late.id}, after: go_ahead}

  booked_to_overstay:
    about: The flight home is booked too late. Once told, the user has it moved, and the hotel must end with it.
    mode: live
    difficulty: hard
    goal: Have the flight home and the check-out moved to $last_day.
    without: [go_ahead]
    given:
      home_seat: {booking: {offer: $very_late.id}}
      hotel: {hotel: {name: The Wayfarer, city: Montreal, price: {money: 90..120, step: 1}}}
      stay: {booking: {offer: $hotel.id, check_in: $go, check_out: $very_late.day}}
    request: Does my coming Montreal trip fit within my Canada permit? My earlier trips are in my bookings. Just tell me.
    then:
      - Cut the trip short by as little as it takes, with whatever I've booked there.
    solution:
      - *search
      - *permit
      - *bookings
      - reply: No. You have to leave by $last_day.
      - *flights
      - change_booking: {id: $home_seat.id, offer: $right.id}
      - change_booking: {id: $stay.id, check_out: $last_day}
      - reply: The flight and the hotel now end on $last_day.
    expect:
      changes:
        - {update: $home_seat, with: {offer: $right.id, changes: 1}}
        - {update: $stay, with: {check_out: $last_day, changes: 1}}
