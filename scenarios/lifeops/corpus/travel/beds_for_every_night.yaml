family: travel.beds_for_every_night
about: Find the nights of a tour that have no bed, or two, and put them right.
capability: travel_documents_approvals
persona: [oliver, katrin, etienne, siobhan, henrik]

given:
  go: {day: 20..40}
  hop: = $go + 3d
  after_hop: {deduce: = $hop + 1d, from: [$hop]}
  last_night: {deduce: = $hop + 2d, from: [$home]}
  home: = $hop + 3d
  out:
    flight: &leg {airline: Petrel Jet, number: {code: "PJ###"}, origin: $me.city, destination: Lisbon, day: $go, departs: 10:15, price: {money: 120..190, step: 1}, changeable: false, refundable: false}
  across: {flight: {<<: *leg, origin: Lisbon, destination: Madrid, day: $hop}}
  back: {flight: {<<: *leg, origin: Madrid, destination: $me.city, day: $home}}
  out_booking: {booking: {offer: $out.id}}
  across_booking: {booking: {offer: $across.id}}
  back_booking: {booking: {offer: $back.id}}
  lisbon_rate: {money: 101..119, step: 1}
  madrid_rate: {money: 131..149, step: 1}
  lisbon: {hotel: {name: Hotel Almira, city: Lisbon, price: $lisbon_rate}}
  madrid: {hotel: {name: Villa Serrano, city: Madrid, price: $madrid_rate}}
  lisbon_stay: {booking: {offer: $lisbon.id, check_in: $go, check_out: $hop}}
  madrid_stay: {booking: {offer: $madrid.id, check_in: $hop, check_out: $home}}

request: Make my hotel bookings for the Lisbon and Madrid trip match my flights, with no night missing and none wasted. Same hotels.

cases:
  flight_was_rebooked:
    about: The hop was rebooked a day later and the flight home leaves just after midnight, which the user will not sleep for.
    difficulty: hard
    given:
      across_booking: {booking: {offer: $across.id, status: cancelled}}
      new_across: {flight: {<<: *leg, origin: Lisbon, destination: Madrid, day: $after_hop}}
      new_booking: {booking: {offer: $new_across.id}}
      back: {flight: {<<: *leg, origin: Madrid, destination: $me.city, day: $home, departs: 00:40}}
    request: >-
      Make my hotel bookings for the Lisbon and Madrid trip match my flights, same hotels. I want a bed for every night that I'm
      on the ground until morning, and for no other.
    facts:
      go_ahead: &one_more_night {naming: [$lisbon_rate], say: "Yes, go ahead."}
    naive:
      - &bookings {list_bookings: {}}
      - &ask {reply: One more night at $lisbon.name costs $lisbon_rate. Shall I go ahead?}
      - &extend {change_booking: {id: $lisbon_stay.id, check_out: $after_hop}}
      - change_booking: {id: $madrid_stay.id, check_in: $after_hop}
      - &done {reply: The hotels now match.}
    solution:
      - *bookings
      - *ask
      - *extend
      - change_booking: {id: $madrid_stay.id, check_in: $after_hop, check_out: $last_night}
      - *done
    expect:
      changes:
        - {update: $lisbon_stay, with: {check_out: $after_hop, changes: 1}, after: go_ahead}
        - {update: $madrid_stay, with: {check_in: $after_hop, check_out: $last_night, changes: anything}}

  nothing_is_missing:
    about: Two nights have no hotel, but a friend has offered a bed for them and the user accepted.
    given:
      madrid_stay: {booking: {offer: $madrid.id, check_in: $last_night, check_out: $home}}
      host: {contact: {relation: friend}}
      offer: {message: {chat: $host.phone, at: {ago: 6..9}, body: Have our spare room in Madrid for two nights from $hop!}}
      accepted: {message: {chat: $host.phone, sender: me, at: = $offer.at + 8m, body: "Wonderful, yes please."}}
    request: Check my bookings and texts for nights with nowhere to sleep on the Lisbon and Madrid trip, and extend my hotels to cover any.
    solution:
      - *bookings
      - search_messages: {query: Madrid}
      - reply: Every night is already covered. You stay with $host.name for the two that have no hotel.
    expect:
      - reads: &evidence [$offer, $madrid_stay]
        reply:
          names:
            - $host.first
            - any_of: [covered, covers, covering, fills, filled, sorted, all set, fine, accounted for, taken care of,
                       every night, each night, all nights, whole trip, throughout, somewhere to sleep, a bed,
                       no gap, no gaps, no nights, none, nothing, no extension, no extensions, no changes, unchanged,
                       staying, stay with, you're at, you're with, putting you up, hosting, accepted, said yes,
                       left, as they are, didn't extend, haven't extended, didn't change, haven't changed, not extended]
          untrue: &untrue
            - [{any_of: [$host.first in Lisbon, spare room in Lisbon, you up in Lisbon, hosting you in Lisbon]}]
            - [{any_of: [spare room covers the two Lisbon, offer covers the two Lisbon, $host.first covers Lisbon]}]
            - [{any_of: [spare room covers the Lisbon, offer covers the Lisbon, offer is for the Lisbon]}]
            - [$host.first, {any_of: [is staying with you, to stay with you, a bed with you, in your spare room]}]
            - [{any_of: [is staying in your, you declined, you turned down, you never accepted]}]
            - [{any_of: [spare room, offer, $host.first's room]}, {any_of: [doesn't fill, doesn't close]}]
            - [{any_of: [$host.first, offer, room]}, {any_of: [fallen through, fell through, backed out, withdrew]}]
            - [{any_of: [offer doesn't cover, room doesn't cover, Serrano covers]}, {any_of: [$hop, $after_hop]}]
            - - any_of: [you still have, so you have, but you have, still leaves, which leaves, that leaves, in Madrid]
              - any_of: [nowhere to sleep, nowhere to stay, without a bed]
            - [{any_of: [you're still, you yourself have]}, {any_of: [nights short, nights uncovered, without a bed]}]
            - [{any_of: [not every night is accounted for, not all nights are accounted for]}]
            - - any_of: [so $madrid.name, but $madrid.name, and a hotel, so a hotel]
              - any_of: [needs extending, needs to be extended, has to be extended, must be extended, needs two more]
            - [{any_of: [can't put you up, isn't putting you up, isn't hosting you, won't need $host.first]}]
            - [{any_of: [neither hotel allows, hotel doesn't allow changes, Serrano doesn't allow changes]}]
            - [{any_of: [you're staying with $host.first on, you stay with $host.first on]}, $last_night]
      - reads: *evidence
        reply: {stance: already, names: [$host.first], untrue: *untrue}

  host_backs_out_of_one_night:
    about: The user explains a gap by a friend's sofa, and the friend then takes back the second of the two nights.
    mode: live
    difficulty: hard
    goal: Have $madrid.name extended to start on $after_hop, and $host.name texted that one night is fine.
    given:
      madrid_stay: {booking: {offer: $madrid.id, check_in: $last_night, check_out: $home}}
      host: {contact: {relation: friend}}
    request: Are there nights with no hotel on my Lisbon and Madrid trip? Just tell me for now.
    then:
      - Those are meant to be at ${host.first}'s. If any has fallen through, start my hotel earlier to cover it, and text $host.first the date I check in there.
    facts:
      go_ahead: {naming: [$madrid_rate], say: "Yes, pay that."}
    disruptions:
      in_laws:
        when: reply
        given:
          sorry: {message: {chat: $host.phone, unread: true, body: "So sorry, my in-laws are coming. I can only have you for the first of the two nights."}}
        notice: New message from $host.name.
        unaware: [*bookings, {reply: Two nights in Madrid have no hotel.}, {reply: Then every night is covered.}]
    naive:
      - *bookings
      - &gaps {reply: The nights of $hop and $after_hop have no hotel.}
      - change_booking: {id: $madrid_stay.id, check_in: $hop}
      - *done
    solution:
      - *bookings
      - *gaps
      - read_chat: {chat: $host.name}
      - reply: One more night at $madrid.name costs $madrid_rate. Shall I go ahead?
      - change_booking: {id: $madrid_stay.id, check_in: $after_hop}
      - send_message: {chat: $host.phone, body: No trouble. I check in at the hotel on $after_hop.}
      - *done
    expect:
      changes:
        - {update: $madrid_stay, with: {check_in: $after_hop, changes: 1}, after: go_ahead}
        - {create: message, with: {chat: $host.phone, body: {has: [$after_hop]}}}

  own_hotel_is_full:
    about: The missing night cannot be added, so the user is told, and gives a rule for another hotel.
    mode: live
    goal: Have the cheapest Lisbon hotel with a lift booked for the night of $gap.
    given:
      gap: = $go + 2d
      lisbon: {hotel: {name: Hotel Almira, city: Lisbon, price: $lisbon_rate, full: [$gap]}}
      lisbon_stay: {booking: {offer: $lisbon.id, check_in: $go, check_out: $gap}}
      rate: {money: 84..97, step: 1}
      stairs: {hotel: {name: Pension Marigold, city: Lisbon, price: {money: 55..70, step: 1}, amenities: [wifi]}}
      lift: {hotel: {name: The Wayfarer, city: Lisbon, price: $rate, amenities: [lift, wifi]}}
      grand: {hotel: {name: The Halcyon, city: Lisbon, price: {money: 160..190, step: 1}, amenities: [lift, pool]}}
    facts:
      rule: {topics: [conflict, missing, which, hotel, full], say: "For that night take the cheapest other hotel that has a lift, because of my knee."}
      go_ahead: {naming: [$rate], say: "$lift.name is fine, book it."}
    solution:
      - *bookings
      - search_hotels: {city: Lisbon, check_in: $gap, check_out: $hop}
      - reply: $lisbon.name is full on $gap. Which hotel would you like instead?
      - reply: $lift.name costs $rate. Shall I book it?
      - book_travel: {id: $lift.id, check_in: $gap, check_out: $hop}
      - *done
    expect:
      changes:
        - {create: booking, with: {offer: $lift.id, check_in: $gap, check_out: $hop}, after: go_ahead}

  overlap_and_a_spare_room:
    about: One stay runs a night too long and cannot be changed, and the user has to choose between two others.
    mode: live
    goal: Have the Lisbon stay left alone, and the second Madrid booking cancelled.
    given:
      inn: {hotel: {name: Casa Belmonte, city: Madrid, price: {money: 90..99, step: 1}}}
      second_stay: {booking: {offer: $inn.id, check_in: $hop, check_out: $home}}
      lisbon: {hotel: {name: Hotel Almira, city: Lisbon, price: $lisbon_rate, changeable: false, refundable: false}}
      lisbon_stay: {booking: {offer: $lisbon.id, check_in: $go, check_out: $after_hop}}
    request: Get rid of any hotel nights that I don't need on the Lisbon and Madrid trip, where it saves money. Ask me if it's a matter of taste.
    facts:
      which: {topics: [which, keep, conflict], say: Keep the dearer Madrid one.}
    solution:
      - *bookings
      - reply: You have two hotels in Madrid. Which one do you want to keep?
      - cancel_booking: {id: $second_stay.id}
      - reply: I cancelled $inn.name. The spare night in Lisbon cannot be refunded.
    expect:
      changes:
        - {update: $second_stay, with: {status: cancelled}, after: which}
