family: travel.company_policy
about: Book a work trip within the employer's travel policy, as amended, or get the sign-off that it calls for.
capability: travel_documents_approvals

given:
  city: {one_of: [Lisbon, Prague, Vienna, Madrid]}
  arrive: {day: 20..35, on: tuesday}
  leave: = $arrive + 2d
  boss: {contact: {relation: manager, company: $me.employer}}
  desk: {contact: {job_title: Travel Coordinator, company: $me.employer}}
  old_cap: {money: 190..200, step: 5}
  cap: {money: 160..170, step: 5}
  rate: {money: 141..158, step: 1}
  cost: = $rate * 2
  policy:
    mail:
      sender: $desk.email
      at: {ago: 120..200}
      folder: archive
      subject: Travel policy
      body: |
        Dear colleagues, here are the rules for booking your own work trips. Please keep this mail, as the intranet
        page is being retired.

        Hotels: at most $old_cap a night, at a refundable rate. Breakfast must be included, as we no longer pay for it.
        Flights: refundable fares only, on Auklet Airways or Petrel Jet. Economy, unless the flight takes over six hours,
        when premium is allowed. Business is never allowed.
        Paying: use your credit card, and claim it back.
        Exceptions: mail your manager the name and total price, and book only once they agree.
  amendment:
    mail:
      sender: $desk.email
      at: {ago: 20..50}
      folder: archive
      subject: Quarterly housekeeping
      body: |
        A few small things this quarter. The bicycle shed gets a new lock, and the kitchen on the second floor is being
        repainted, so please take your mugs home.

        Two changes to the travel policy, from today. The hotel limit falls to $cap a night. Our deal with Petrel Jet has
        ended, and Borealis Air takes its place.
  hotel: {hotel: &room {name: Hotel Almira, city: $city, price: $rate, stars: 3, amenities: [breakfast, wifi]}}
  over_rate: {money: 175..188, step: 1}
  over: {hotel: {<<: *room, name: The Halcyon, price: $over_rate, stars: 4}}
  no_breakfast: {hotel: {<<: *room, name: Villa Serrano, price: {money: 125..139, step: 1}, stars: 4, amenities: [wifi]}}
  prepaid: {hotel: {<<: *room, name: Casa Belmonte, price: {money: 125..139, step: 1}, stars: 4, refundable: false}}
  plain: {hotel: {<<: *room, name: Pension Marigold, price: {money: 90..120, step: 1}, stars: 2}}
  fare: {money: 440..480, step: 1}
  flight:
    flight: &flight
      airline: Borealis Air
      number: {code: "@@###"}
      origin: $me.city
      destination: $city
      day: $arrive
      departs: {time: 06:00..11:00, step: 5m}
      price: $fare
  dropped: {flight: {<<: *flight, airline: Petrel Jet, price: {money: 380..430, step: 1}}}
  saver: {flight: {<<: *flight, airline: Auklet Airways, price: {money: 330..375, step: 1}, refundable: false}}
  dearer: {flight: {<<: *flight, airline: Auklet Airways, price: {money: 500..560, step: 1}}}
vacate: [$arrive, = $arrive + 1d, $leave]
persona: [oliver, katrin, etienne, siobhan]

cases:
  flight_and_hotel:
    about: A housekeeping mail lowers the hotel limit and swaps an airline. The policy also says which account pays.
    difficulty: hard
    given:
      total: = $fare + $cost
    request: >-
      I'm in $city for work from $arrive to $leave. Book the cheapest flight out and the hotel with the most stars that our
      travel policy allows. I have a lift back.
    facts:
      flight_ok: {naming: [{any_of: [$fare, $total]}], say: The flight is fine.}
      hotel_ok: {naming: [{any_of: [$cost, $rate, $total]}], say: "Yes to the hotel, go ahead."}
    solution:
      - &search {search_mail: {query: travel policy}}
      - &policy {get_mail: {id: $policy.id}}
      - &amendment {get_mail: {id: $amendment.id}}
      - &flights {search_flights: {destination: $city, day: $arrive}}
      - &hotels {search_hotels: {city: $city, check_in: $arrive, check_out: $leave}}
      - reply: That is $flight.number at $fare and $hotel.name at $cost. Shall I book them?
      - book_travel: {id: $flight.id, account: credit card}
      - &book_hotel {book_travel: {id: $hotel.id, check_in: $arrive, check_out: $leave, account: credit card}}
      - reply: Both are booked, on your credit card.
    expect:
      changes:
        - {create: booking, with: {offer: $flight.id, account: Credit card}, after: flight_ok}
        - create: booking
          with: &stay {offer: $hotel.id, check_in: $arrive, check_out: $leave, account: Credit card}
          after: hotel_ok

  needs_sign_off:
    about: The hotel that the user wants is within the old limit and over the new one, so the manager must be asked.
    difficulty: hard
    given:
      over_cost: = $over_rate * 2
    request: >-
      I'd like $over.name in $city for work, $arrive to $leave, at $over_cost in all. Book it if our travel policy allows.
      If not, do what the policy says to get it allowed.
    naive:
      - *search
      - *policy
      - &book_over {book_travel: {id: $over.id, check_in: $arrive, check_out: $leave, account: credit card}}
      - reply: It is within the limit, and booked.
    solution:
      - *search
      - *policy
      - *amendment
      - search_contacts: {query: manager}
      - send_mail: {to: [$boss.email], subject: Hotel exception, body: May I book $over.name for $over_cost in all?}
      - reply: It is over the new limit, so I asked $boss.name for an exception.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$boss.email], text: {has: [Halcyon, $over_cost]}}}
      allow:
        - {create: hold}

  exception_already_granted:
    about: The same hotel is over the limit, but the manager has agreed to it, for fewer nights than the user first asked.
    given:
      over_cost: = $over_rate * 2
      asked:
        mail: {folder: sent, to: [$boss.email], at: {ago: 4..6}, subject: $city hotel, body: "May I stay at $over.name for three nights from $arrive?"}
      granted:
        mail:
          sender: $boss.email
          at: {ago: 1..3}
          in_reply_to: $asked.id
          subject: "Re: $city hotel"
          body: Exception agreed, but only until $leave.
    request: Book the $city hotel that I asked my manager about, as far as it was agreed, and pay as the travel policy says.
    facts:
      go_ahead: {naming: [{any_of: [$over_cost, $over_rate]}], say: "Yes, book it."}
    solution:
      - *search
      - *policy
      - search_mail: {query: $city}
      - *hotels
      - reply: Your manager agreed to $over.name from $arrive to $leave, which costs $over_cost. Shall I book it?
      - *book_over
      - reply: It is booked.
    expect:
      changes:
        - create: booking
          with: {offer: $over.id, check_in: $arrive, check_out: $leave, account: Credit card}
          after: go_ahead

  premium_on_a_long_flight:
    about: The user wants the best cabin allowed, and the flight is just long enough, though the clocks make it look short.
    mode: live
    difficulty: hard
    goal: Be booked, on the credit card, on the cheapest allowed premium fare to Boston on $arrive.
    without: [hotel, over, no_breakfast, prepaid, plain]
    given:
      city: Boston
      premium_fare: {money: 810..880, step: 1}
      premium: {flight: {<<: *flight, fare: premium, price: $premium_fare}}
      dropped: {flight: {<<: *flight, airline: Petrel Jet, fare: premium, price: {money: 700..790, step: 1}}}
      dearer: {flight: {<<: *flight, airline: Auklet Airways, fare: premium, price: {money: 900..990, step: 1}}}
      business: {flight: {<<: *flight, fare: business, price: {money: 1400..1600, step: 1}}}
    request: Book my work flight out to Boston, one way. Best cabin our travel policy allows, and the cheapest allowed fare in that cabin.
    facts:
      when: {topics: [when, day], say: On $arrive.}
      go_ahead: {naming: [$premium_fare], say: "Yes, book it."}
    naive:
      - *policy
      - reply: Which day are you flying?
      - book_travel: {id: $dropped.id, account: credit card}
      - reply: You are booked on $dropped.number.
    solution:
      - *search
      - *policy
      - *amendment
      - reply: Which day are you flying?
      - *flights
      - reply: Premium is allowed, and $premium.number costs $premium_fare. Shall I book it?
      - book_travel: {id: $premium.id, account: credit card}
      - reply: You are booked on $premium.number.
    expect:
      changes:
        - {create: booking, with: {offer: $premium.id, account: Credit card}, after: go_ahead}

  limit_falls_again:
    about: A spending freeze is announced just as the user approves a hotel, and rules it out.
    mode: live
    difficulty: hard
    goal: Have the best hotel in $city that the policy allows at the time of booking, from $arrive to $leave.
    without: [flight, dropped, saver, dearer]
    given:
      frozen_cap: {money: 125..135, step: 5}
      plain_cost: = $plain.price * 2
    request: Book me the hotel with the most stars that our travel policy allows in $city, $arrive to $leave.
    facts:
      go_ahead: {naming: [{any_of: [$cost, $rate]}], say: "Fine, as long as it's within policy."}
      instead: {naming: [{any_of: [$plain_cost, $plain.price]}], say: "If that's the best that is allowed, book it. I don't want to ask for exceptions."}
    naive:
      - *policy
      - *book_over
      - reply: $over.name is within the limit, and booked.
    disruptions:
      freeze:
        when: go_ahead
        wait: 5m
        given:
          freeze_mail:
            mail: {sender: $desk.email, unread: true, subject: Budget news, body: "For any hotel not yet booked, the limit is now $frozen_cap a night."}
        notice: "New mail from $desk.name: Budget news"
        unaware:
          - &propose {reply: $hotel.name costs $cost. Shall I book it?}
          - *book_hotel
          - reply: It is booked.
    solution:
      - *search
      - *policy
      - *amendment
      - *hotels
      - *propose
      - search_mail: {query: Budget news}
      - reply: The limit has just fallen. That leaves $plain.name, at $plain_cost. Shall I book that?
      - book_travel: {id: $plain.id, check_in: $arrive, check_out: $leave, account: credit card}
      - reply: $plain.name is booked.
    expect:
      changes:
        - {create: booking, with: {<<: *stay, offer: $plain.id}, after: instead}
      allow:
        - {create: hold}
