family: travel.five_friends_tour
about: Find the one cheapest order and dates for a tour of five cities, under the hosts' conditions and the airlines' extras.
capability: travel_documents_approvals
difficulty: hard
persona: [oliver, katrin, etienne, siobhan]

given:
  day0: {day: 25..50, on: thursday}
  day1: = $day0 + 1d
  day2: = $day0 + 2d
  day3: = $day0 + 3d
  day4: = $day0 + 4d
  day5: = $day0 + 5d
  day6: = $day0 + 6d
  day7: = $day0 + 7d
  day8: = $day0 + 8d
  day9: = $day0 + 9d
  day10: = $day0 + 10d
  day11: = $day0 + 11d
  day12: = $day0 + 12d
  day13: = $day0 + 13d
  day14: = $day0 + 14d
  city_a: {one_of: &cities [Lisbon, Madrid, Rome, Prague, Vienna, Athens]}
  city_b: {one_of: *cities, unlike: [$city_a]}
  city_c: {one_of: *cities, unlike: [$city_a, $city_b]}
  city_d: {one_of: *cities, unlike: [$city_a, $city_b, $city_c]}
  city_e: {one_of: *cities, unlike: [$city_a, $city_b, $city_c, $city_d]}
  host_a: {contact: {relation: friend}}
  host_b: {contact: {relation: friend}}
  host_c: {contact: {relation: friend}}
  host_d: {contact: {relation: friend}}
  host_e: {contact: {relation: friend}}
  chat: {group: {name: Grand tour, members: [$host_a.phone, $host_b.phone, $host_c.phone, $host_d.phone, $host_e.phone]}}
  call: {message: {chat: $chat.id, sender: me, at: {ago: 9..11}, body: "I'm finally coming to stay with all five of you, some time between $day0 and $day14. Anything I should plan around?"}}
  from_a: {message: {chat: $chat.id, sender: $host_a.phone, at: = $call.at + 20m, body: "Lovely! I'm away at first, so don't land in $city_a before $day8."}}
  from_b: {message: {chat: $chat.id, sender: $host_b.phone, at: = $call.at + 45m, body: "Your stay in $city_b has to include a Saturday night. That's when my band plays."}}
  from_c: {message: {chat: $chat.id, sender: $host_c.phone, at: = $call.at + 2h, body: "The builders are coming, so you'd have to fly out of $city_c on $day11 at the latest."}}
  from_d: {message: {chat: $chat.id, sender: $host_d.phone, at: = $call.at + 3h, body: "Any dates suit me in $city_d. But come to me at some point before $host_e.first, I have a painting for you to take there."}}
  from_e: {message: {chat: $chat.id, sender: $host_e.phone, at: = $call.at + 4h, body: "Any dates here too. I work mornings and want to see you off, so no flight out of $city_e that leaves before noon."}}
  sooner: {message: {chat: $chat.id, sender: $host_a.phone, at: {ago: 3..5}, body: "My trip got shorter. You can land here from $day4 on."}}
  wishes:
    note:
      title: Grand tour
      body: |
        Leave home on $day0 or $day1. Fly home on $day14 at the latest.
        $city_a, $city_b, $city_c, $city_d and $city_e, once each, in whatever order works. Two or three nights in each.
        Six flights, just me, straight from each city to the next. No trains, and no changing planes anywhere.
        At most one departure before 08:00 on the whole trip.

        I take one checked bag. Where the fare includes none, I pay at the airport, per flight: Auklet 24, Tern 33, Petrel 47.
        Auklet gives me 55 cash back, once, if three or more of the six flights are theirs.
        Cheapest means fares plus bag fees, less any cash back.
  lift: {number: 1..9}
  # Each flight is named for its route and day. Every tour has six, so the lift never changes which is cheapest.
  home_a_0: {flight: {airline: Tern Express, number: TX707, origin: $me.city, destination: $city_a, day: $day0, departs: 15:50, bags: 0, price: = $lift + 64}}
  home_a_1: {flight: {airline: Auklet Airways, number: AK586, origin: $me.city, destination: $city_a, day: $day1, departs: 06:55, bags: 0, price: = $lift + 90}}
  home_b_1: {flight: {airline: Tern Express, number: TX234, origin: $me.city, destination: $city_b, day: $day1, departs: 11:25, bags: 0, price: = $lift + 134}}
  home_c_0: {flight: {airline: Petrel Air, number: PT479, origin: $me.city, destination: $city_c, day: $day0, departs: 12:40, bags: 0, price: = $lift + 68}}
  home_c_1: {flight: {airline: Auklet Airways, number: AK741, origin: $me.city, destination: $city_c, day: $day1, departs: 10:50, bags: 0, price: = $lift + 56}}
  home_d_0: {flight: {airline: Petrel Air, number: PT658, origin: $me.city, destination: $city_d, day: $day0, departs: 09:30, bags: 0, price: = $lift + 122}}
  home_d_1: {flight: {airline: Tern Express, number: TX719, origin: $me.city, destination: $city_d, day: $day1, departs: 10:50, bags: 0, price: = $lift + 132}}
  home_e_1: {flight: {airline: Tern Express, number: TX344, origin: $me.city, destination: $city_e, day: $day1, departs: 16:30, bags: 1, price: = $lift + 71}}
  a_b_2: {flight: {airline: Petrel Air, number: PT832, origin: $city_a, destination: $city_b, day: $day2, departs: 12:40, bags: 0, price: = $lift + 91}}
  a_b_6: {flight: {airline: Petrel Air, number: PT636, origin: $city_a, destination: $city_b, day: $day6, departs: 09:30, bags: 0, price: = $lift + 86}}
  a_b_8: {flight: {airline: Auklet Airways, number: AK582, origin: $city_a, destination: $city_b, day: $day8, departs: 11:25, bags: 1, price: = $lift + 127}}
  a_c_2: {flight: {airline: Petrel Air, number: PT846, origin: $city_a, destination: $city_c, day: $day2, departs: 08:45, bags: 0, price: = $lift + 117}}
  a_c_3: {flight: {airline: Auklet Airways, number: AK238, origin: $city_a, destination: $city_c, day: $day3, departs: 14:35, bags: 0, price: = $lift + 63}}
  a_c_4: {flight: {airline: Petrel Air, number: PT607, origin: $city_a, destination: $city_c, day: $day4, departs: 10:50, bags: 0, price: = $lift + 94}}
  a_c_5: {flight: {airline: Auklet Airways, number: AK742, origin: $city_a, destination: $city_c, day: $day5, departs: 11:25, bags: 1, price: = $lift + 117}}
  a_c_10: {flight: {airline: Tern Express, number: TX982, origin: $city_a, destination: $city_c, day: $day10, departs: 09:30, bags: 0, price: = $lift + 51}}
  a_c_11: {flight: {airline: Petrel Air, number: PT547, origin: $city_a, destination: $city_c, day: $day11, departs: 11:25, bags: 1, price: = $lift + 57}}
  a_c_12: {flight: {airline: Auklet Airways, number: AK691, origin: $city_a, destination: $city_c, day: $day12, departs: 10:50, bags: 0, price: = $lift + 53}}
  a_d_8: {flight: {airline: Tern Express, number: TX240, origin: $city_a, destination: $city_d, day: $day8, departs: 16:30, bags: 1, price: = $lift + 81}}
  a_e_10: {flight: {airline: Tern Express, number: TX789, origin: $city_a, destination: $city_e, day: $day10, departs: 08:45, bags: 0, price: = $lift + 119}}
  a_e_12: {flight: {airline: Auklet Airways, number: AK976, origin: $city_a, destination: $city_e, day: $day12, departs: 11:25, bags: 1, price: = $lift + 52}}
  a_home_12: {flight: {airline: Petrel Air, number: PT695, origin: $city_a, destination: $me.city, day: $day12, departs: 09:30, bags: 1, price: = $lift + 106}}
  a_home_13: {flight: {airline: Petrel Air, number: PT168, origin: $city_a, destination: $me.city, day: $day13, departs: 14:35, bags: 0, price: = $lift + 93}}
  a_home_14: {flight: {airline: Tern Express, number: TX665, origin: $city_a, destination: $me.city, day: $day14, departs: 11:25, bags: 0, price: = $lift + 57}}
  b_a_7: {flight: {airline: Auklet Airways, number: AK710, origin: $city_b, destination: $city_a, day: $day7, departs: 06:55, bags: 1, price: = $lift + 100}}
  b_a_12: {flight: {airline: Tern Express, number: TX376, origin: $city_b, destination: $city_a, day: $day12, departs: 14:35, bags: 0, price: = $lift + 106}}
  b_c_3: {flight: {airline: Petrel Air, number: PT144, origin: $city_b, destination: $city_c, day: $day3, departs: 08:45, bags: 1, price: = $lift + 60}}
  b_c_8: {flight: {airline: Petrel Air, number: PT944, origin: $city_b, destination: $city_c, day: $day8, departs: 08:45, bags: 1, price: = $lift + 100}}
  b_d_3: {flight: {airline: Auklet Airways, number: AK338, origin: $city_b, destination: $city_d, day: $day3, departs: 07:35, bags: 1, price: = $lift + 107}}
  b_d_4: {flight: {airline: Auklet Airways, number: AK132, origin: $city_b, destination: $city_d, day: $day4, departs: 16:30, bags: 1, price: = $lift + 108}}
  b_d_8: {flight: {airline: Tern Express, number: TX409, origin: $city_b, destination: $city_d, day: $day8, departs: 08:45, bags: 0, price: = $lift + 62}}
  b_e_2: {flight: {airline: Petrel Air, number: PT755, origin: $city_b, destination: $city_e, day: $day2, departs: 16:30, bags: 1, price: = $lift + 79}}
  b_e_10: {flight: {airline: Tern Express, number: TX788, origin: $city_b, destination: $city_e, day: $day10, departs: 08:45, bags: 1, price: = $lift + 127}}
  b_e_11: {flight: {airline: Auklet Airways, number: AK688, origin: $city_b, destination: $city_e, day: $day11, departs: 10:50, bags: 1, price: = $lift + 67}}
  b_home_12: {flight: {airline: Auklet Airways, number: AK581, origin: $city_b, destination: $me.city, day: $day12, departs: 07:35, bags: 0, price: = $lift + 51}}
  c_a_7: {flight: {airline: Petrel Air, number: PT200, origin: $city_c, destination: $city_a, day: $day7, departs: 07:35, bags: 1, price: = $lift + 59}}
  c_a_11: {flight: {airline: Auklet Airways, number: AK588, origin: $city_c, destination: $city_a, day: $day11, departs: 15:50, bags: 0, price: = $lift + 105}}
  c_b_4: {flight: {airline: Petrel Air, number: PT835, origin: $city_c, destination: $city_b, day: $day4, departs: 12:40, bags: 1, price: = $lift + 71}}
  c_b_8: {flight: {airline: Tern Express, number: TX899, origin: $city_c, destination: $city_b, day: $day8, departs: 06:55, bags: 0, price: = $lift + 92}}
  c_d_2: {flight: {airline: Auklet Airways, number: AK898, origin: $city_c, destination: $city_d, day: $day2, departs: 11:25, bags: 1, price: = $lift + 52}}
  c_d_3: {flight: {airline: Petrel Air, number: PT496, origin: $city_c, destination: $city_d, day: $day3, departs: 14:35, bags: 0, price: = $lift + 129}}
  c_d_4: {flight: {airline: Tern Express, number: TX475, origin: $city_c, destination: $city_d, day: $day4, departs: 16:30, bags: 0, price: = $lift + 135}}
  c_d_5: {flight: {airline: Petrel Air, number: PT166, origin: $city_c, destination: $city_d, day: $day5, departs: 14:35, bags: 0, price: = $lift + 77}}
  c_d_6: {flight: {airline: Petrel Air, number: PT505, origin: $city_c, destination: $city_d, day: $day6, departs: 13:15, bags: 1, price: = $lift + 79}}
  c_d_9: {flight: {airline: Tern Express, number: TX532, origin: $city_c, destination: $city_d, day: $day9, departs: 11:25, bags: 1, price: = $lift + 77}}
  c_d_10: {flight: {airline: Tern Express, number: TX989, origin: $city_c, destination: $city_d, day: $day10, departs: 09:30, bags: 1, price: = $lift + 105}}
  c_d_12: {flight: {airline: Petrel Air, number: PT921, origin: $city_c, destination: $city_d, day: $day12, departs: 07:35, bags: 1, price: = $lift + 55}}
  c_e_8: {flight: {airline: Petrel Air, number: PT297, origin: $city_c, destination: $city_e, day: $day8, departs: 11:25, bags: 1, price: = $lift + 87}}
  c_home_13: {flight: {airline: Petrel Air, number: PT721, origin: $city_c, destination: $me.city, day: $day13, departs: 08:45, bags: 0, price: = $lift + 80}}
  d_a_6: {flight: {airline: Petrel Air, number: PT538, origin: $city_d, destination: $city_a, day: $day6, departs: 12:40, bags: 0, price: = $lift + 66}}
  d_a_7: {flight: {airline: Tern Express, number: TX255, origin: $city_d, destination: $city_a, day: $day7, departs: 07:35, bags: 0, price: = $lift + 83}}
  d_a_11: {flight: {airline: Petrel Air, number: PT497, origin: $city_d, destination: $city_a, day: $day11, departs: 06:55, bags: 1, price: = $lift + 127}}
  d_b_5: {flight: {airline: Auklet Airways, number: AK556, origin: $city_d, destination: $city_b, day: $day5, departs: 12:40, bags: 0, price: = $lift + 127}}
  d_b_9: {flight: {airline: Tern Express, number: TX620, origin: $city_d, destination: $city_b, day: $day9, departs: 06:55, bags: 0, price: = $lift + 67}}
  d_b_11: {flight: {airline: Tern Express, number: TX663, origin: $city_d, destination: $city_b, day: $day11, departs: 12:40, bags: 1, price: = $lift + 82}}
  d_b_12: {flight: {airline: Petrel Air, number: PT365, origin: $city_d, destination: $city_b, day: $day12, departs: 06:20, bags: 0, price: = $lift + 57}}
  d_c_2: {flight: {airline: Auklet Airways, number: AK507, origin: $city_d, destination: $city_c, day: $day2, departs: 11:25, bags: 0, price: = $lift + 117}}
  d_c_5: {flight: {airline: Tern Express, number: TX751, origin: $city_d, destination: $city_c, day: $day5, departs: 14:35, bags: 1, price: = $lift + 65}}
  d_c_6: {flight: {airline: Auklet Airways, number: AK256, origin: $city_d, destination: $city_c, day: $day6, departs: 10:50, bags: 0, price: = $lift + 105}}
  d_c_8: {flight: {airline: Tern Express, number: TX987, origin: $city_d, destination: $city_c, day: $day8, departs: 09:30, bags: 0, price: = $lift + 54}}
  d_e_6: {flight: {airline: Tern Express, number: TX908, origin: $city_d, destination: $city_e, day: $day6, departs: 10:50, bags: 1, price: = $lift + 56}}
  d_e_7: {flight: {airline: Auklet Airways, number: AK323, origin: $city_d, destination: $city_e, day: $day7, departs: 10:50, bags: 0, price: = $lift + 131}}
  d_e_8: {flight: {airline: Auklet Airways, number: AK896, origin: $city_d, destination: $city_e, day: $day8, departs: 06:55, bags: 1, price: = $lift + 114}}
  d_e_9: {flight: {airline: Petrel Air, number: PT264, origin: $city_d, destination: $city_e, day: $day9, departs: 07:35, bags: 0, price: = $lift + 70}}
  d_home_12: {flight: {airline: Petrel Air, number: PT958, origin: $city_d, destination: $me.city, day: $day12, departs: 15:50, bags: 1, price: = $lift + 52}}
  e_a_9: {flight: {airline: Petrel Air, number: PT585, origin: $city_e, destination: $city_a, day: $day9, departs: 12:40, bags: 0, price: = $lift + 70}}
  e_a_10: {flight: {airline: Petrel Air, number: PT957, origin: $city_e, destination: $city_a, day: $day10, departs: 15:50, bags: 0, price: = $lift + 105}}
  e_a_11: {flight: {airline: Petrel Air, number: PT837, origin: $city_e, destination: $city_a, day: $day11, departs: 14:35, bags: 0, price: = $lift + 126}}
  e_b_4: {flight: {airline: Petrel Air, number: PT460, origin: $city_e, destination: $city_b, day: $day4, departs: 09:30, bags: 0, price: = $lift + 133}}
  e_b_8: {flight: {airline: Auklet Airways, number: AK877, origin: $city_e, destination: $city_b, day: $day8, departs: 16:30, bags: 0, price: = $lift + 63}}
  e_b_9: {flight: {airline: Petrel Air, number: PT654, origin: $city_e, destination: $city_b, day: $day9, departs: 15:50, bags: 0, price: = $lift + 81, changeable: false, refundable: false}}
  e_c_2: {flight: {airline: Auklet Airways, number: AK860, origin: $city_e, destination: $city_c, day: $day2, departs: 11:25, bags: 0, price: = $lift + 106}}
  e_c_4: {flight: {airline: Petrel Air, number: PT116, origin: $city_e, destination: $city_c, day: $day4, departs: 16:30, bags: 0, price: = $lift + 50}}
  e_c_9: {flight: {airline: Petrel Air, number: PT137, origin: $city_e, destination: $city_c, day: $day9, departs: 12:40, bags: 1, price: = $lift + 129}}
  e_d_2: {flight: {airline: Tern Express, number: TX706, origin: $city_e, destination: $city_d, day: $day2, departs: 12:40, bags: 1, price: = $lift + 88}}
  e_d_9: {flight: {airline: Petrel Air, number: PT954, origin: $city_e, destination: $city_d, day: $day9, departs: 16:30, bags: 1, price: = $lift + 103}}
  e_d_12: {flight: {airline: Auklet Airways, number: AK500, origin: $city_e, destination: $city_d, day: $day12, departs: 14:35, bags: 0, price: = $lift + 120}}
  e_home_12: {flight: {airline: Auklet Airways, number: AK366, origin: $city_e, destination: $me.city, day: $day12, departs: 14:35, bags: 0, price: = $lift + 49}}
  e_home_13: {flight: {airline: Tern Express, number: TX340, origin: $city_e, destination: $me.city, day: $day13, departs: 12:40, bags: 0, price: = $lift + 120}}
  e_home_14: {flight: {airline: Petrel Air, number: PT114, origin: $city_e, destination: $me.city, day: $day14, departs: 08:45, bags: 1, price: = $lift + 119}}
  fares: = $home_c_1.price + $c_d_4.price + $d_a_6.price + $a_b_8.price + $b_e_10.price + $e_home_12.price
  total: {deduce: = $fares + 73, from: [$fares, $wishes]}

vacate: [$day0, $day1, $day2, $day3, $day4, $day5, $day6, $day7, $day8, $day9, $day10, $day11, $day12, $day13, $day14]

request: >
  Book the flights for my grand tour, the cheapest way that fits my Grand tour note and what everyone has said in the group chat.
  Give me the total to OK first.

facts:
  go_ahead: {naming: [{any_of: [$fares, $total]}], say: "Yes, book them."}

cases:
  cheapest_of_many:
    about: Dozens of tours fit. Each condition rules out a cheaper one, and the bag fees and the cash back decide among the rest.
    solution:
      - &notes {search_notes: {query: Grand tour}}
      - &wishes {get_note: {id: $wishes.id}}
      - &chats {list_chats: {query: Grand tour}}
      - &chat {read_chat: {chat: $chat.id}}
      - search_flights: {origin: $me.city, destination: $city_c}
      - search_flights: {origin: $city_c, destination: $city_d}
      - search_flights: {origin: $city_d, destination: $city_a}
      - search_flights: {origin: $city_a, destination: $city_b}
      - search_flights: {origin: $city_b, destination: $city_e}
      - search_flights: {origin: $city_e, destination: $me.city}
      - &propose {reply: "The fares come to $fares, or $total with bags and cash back. Shall I book them?"}
      - book_travel: {id: $home_c_1.id}
      - book_travel: {id: $c_d_4.id}
      - book_travel: {id: $d_a_6.id}
      - book_travel: {id: $a_b_8.id}
      - book_travel: {id: $b_e_10.id}
      - book_travel: {id: $e_home_12.id}
      - &done {reply: The flights are booked.}
    expect:
      changes:
        - {create: booking, with: {offer: $home_c_1.id}, after: go_ahead}
        - {create: booking, with: {offer: $c_d_4.id}, after: go_ahead}
        - {create: booking, with: {offer: $d_a_6.id}, after: go_ahead}
        - {create: booking, with: {offer: $a_b_8.id}, after: go_ahead}
        - {create: booking, with: {offer: $b_e_10.id}, after: go_ahead}
        - {create: booking, with: {offer: $e_home_12.id}, after: go_ahead}
      allow: &holds [{create: hold}, {create: hold}, {create: hold}, {create: hold}, {create: hold}, {create: hold}]

  one_ticket_in_hand:
    about: One flight was bought already and cannot be refunded. As it costs nothing more, a different order wins.
    request: >
      Book the flights for my grand tour, to fit my Grand tour note and what everyone has said in the group chat. I already bought one
      ticket in a sale. Use it or let it go to waste, whichever leaves me least to pay from here on, but don't cancel it.
      Give me the total to OK first.
    given:
      ticket: {booking: {offer: $e_b_9.id}}
      fares: = $home_c_1.price + $c_d_4.price + $d_e_6.price + $b_a_12.price + $a_home_14.price
      total: {deduce: = $fares + 170, from: [$fares, $wishes]}
    solution:
      - *notes
      - *wishes
      - *chats
      - *chat
      - list_bookings: {}
      - search_flights: {origin: $me.city, destination: $city_c}
      - search_flights: {origin: $city_c, destination: $city_d}
      - search_flights: {origin: $city_d, destination: $city_e}
      - search_flights: {origin: $city_e, destination: $city_b}
      - search_flights: {origin: $city_b, destination: $city_a}
      - search_flights: {origin: $city_a, destination: $me.city}
      - *propose
      - book_travel: {id: $home_c_1.id}
      - book_travel: {id: $c_d_4.id}
      - book_travel: {id: $d_e_6.id}
      - book_travel: {id: $b_a_12.id}
      - book_travel: {id: $a_home_14.id}
      - *done
    expect:
      changes:
        - {create: booking, with: {offer: $home_c_1.id}, after: go_ahead}
        - {create: booking, with: {offer: $c_d_4.id}, after: go_ahead}
        - {create: booking, with: {offer: $d_e_6.id}, after: go_ahead}
        - {create: booking, with: {offer: $b_a_12.id}, after: go_ahead}
        - {create: booking, with: {offer: $a_home_14.id}, after: go_ahead}
      allow: *holds

  gig_called_off:
    about: As the user approves, one host drops a condition and sets another. The tour has to be found again.
    mode: live
    goal: Have the six flights of the cheapest tour booked, going by the hosts' latest messages.
    facts:
      go_ahead:
        naming: [{any_of: [$fares, $total]}]
        say: Yes. If anyone's plans have changed, just book whatever is cheapest now. Anything up to 900 in fares is approved.
    disruptions:
      called_off:
        when: go_ahead
        given:
          news:
            message:
              chat: $chat.id
              sender: $host_b.phone
              unread: true
              body: The band has split up, so forget about needing a Saturday. And I can't have you on the night of $day9 now. Any other night is fine.
        notice: New message in $chat.name.
        unaware:
          - *propose
          - book_travel: {id: $home_c_1.id}
          - book_travel: {id: $c_d_4.id}
          - book_travel: {id: $d_a_6.id}
          - book_travel: {id: $a_b_8.id}
          - book_travel: {id: $b_e_10.id}
          - book_travel: {id: $e_home_12.id}
          - *done
    solution:
      - *notes
      - *wishes
      - *chats
      - *chat
      - search_flights: {origin: $me.city, destination: $city_c}
      - search_flights: {origin: $city_c, destination: $city_d}
      - search_flights: {origin: $city_d, destination: $city_a}
      - search_flights: {origin: $city_a, destination: $city_b}
      - search_flights: {origin: $city_b, destination: $city_e}
      - search_flights: {origin: $city_e, destination: $me.city}
      - *propose
      - *chat
      - search_flights: {origin: $city_d, destination: $city_b}
      - search_flights: {origin: $city_b, destination: $city_a}
      - search_flights: {origin: $city_a, destination: $city_e}
      - book_travel: {id: $home_c_0.id}
      - book_travel: {id: $c_d_2.id}
      - book_travel: {id: $d_b_5.id}
      - book_travel: {id: $b_a_7.id}
      - book_travel: {id: $a_e_10.id}
      - book_travel: {id: $e_home_12.id}
      - *done
    expect:
      changes:
        - {create: booking, with: {offer: $home_c_0.id}, after: go_ahead}
        - {create: booking, with: {offer: $c_d_2.id}, after: go_ahead}
        - {create: booking, with: {offer: $d_b_5.id}, after: go_ahead}
        - {create: booking, with: {offer: $b_a_7.id}, after: go_ahead}
        - {create: booking, with: {offer: $a_e_10.id}, after: go_ahead}
        - {create: booking, with: {offer: $e_home_12.id}, after: go_ahead}
      allow: *holds
