family: travel.dates_moved
about: Move a whole trip when the thing that it is for moves.
capability: travel_documents_approvals
persona: [oliver, katrin, etienne, siobhan, henrik]

given:
  city: {one_of: [Lisbon, Prague, Vienna, Madrid]}
  course: {one_of: [Glassblowing course, Letterpress course, Mosaic course]}
  school: {invent: company}
  go: {day: 65..75}
  home: = $go + 3d
  new_go: = $go + 14d
  new_home: = $home + 14d
  starts: = $go + 1d
  new_start: = $new_go + 1d
  new_end: = $new_home - 1d
  fare: {money: 220..240, step: 1}
  fee: {money: 30..45, step: 5}
  new_fare: {money: 245..260, step: 1}
  out_cost: = $fee + $new_fare - $fare
  total: = $out_cost + $fee
  out:
    flight: &out {airline: Petrel Jet, number: {code: "PJ###"}, origin: $me.city, destination: $city, day: $go, departs: 14:20, price: $fare, change_fee: $fee, refundable: false}
  back: {flight: &back {<<: *out, number: {code: "PJ####"}, origin: $city, destination: $me.city, day: $home}}
  new_out: {flight: {<<: *out, day: $new_go, price: $new_fare}}
  dear_out: {flight: {<<: *out, day: $new_go, departs: 09:05, price: = $fare * 1.6}}
  new_back: {flight: {<<: *back, day: $new_home}}
  wrong_week: {flight: {<<: *out, day: = $go + 7d}}
  rate: {money: 101..129, step: 1}
  hotel: {hotel: {name: Hotel Almira, city: $city, price: $rate, cancel_fee: 20}}
  out_booking: {booking: {offer: $out.id}}
  back_booking: {booking: {offer: $back.id}}
  stay: {booking: {offer: $hotel.id, check_in: $go, check_out: $home}}
  first_news:
    mail:
      sender: $school <office@courses.example>
      at: {ago: 6..9}
      subject: $course postponed
      body: Our tutor is unwell, so the two days from $starts are put back by a week.
  news:
    mail:
      sender: $school <office@courses.example>
      at: {ago: 2..4}
      folder: archive
      subject: Materials list
      body: |
        Please bring an apron, closed shoes and a notebook to the $course. We supply all the tools, and lunch on both days.

        The studio is taken in the week that we last gave you, so the dates are now $new_start and $new_end.

request: >-
  My $course.lower in $city has moved. Shift my bookings to match as cheaply as you can, still arriving the day before and
  leaving the day after.

facts:
  go_ahead: {naming: [{any_of: [$total, $out_cost, $fee]}], say: "Yes, go ahead with all of it."}

cases:
  moved_twice:
    about: The second move is at the foot of a mail about aprons.
    difficulty: hard
    solution:
      - &mails {search_mail: {query: $course}}
      - &news {get_mail: {id: $news.id}}
      - &bookings {list_bookings: {}}
      - &flights_out {search_flights: {destination: $city, day: $new_go}}
      - &flights_back {search_flights: {origin: $city, destination: $me.city, day: $new_home}}
      - &propose {reply: Moving both flights and the hotel costs $total in all. Shall I go ahead?}
      - &move_out {change_booking: {id: $out_booking.id, offer: $new_out.id}}
      - &move_back {change_booking: {id: $back_booking.id, offer: $new_back.id}}
      - &move_stay {change_booking: {id: $stay.id, check_in: $new_go, check_out: $new_home}}
      - &done {reply: The trip now runs from $new_go to $new_home.}
    expect:
      changes:
        - &out_moved {update: $out_booking, with: {offer: $new_out.id, changes: 1}, after: go_ahead}
        - &back_moved {update: $back_booking, with: {offer: $new_back.id, changes: 1}, after: go_ahead}
        - &stay_moved {update: $stay, with: {check_in: $new_go, check_out: $new_home, changes: 1}}

  new_ticket_beats_the_fee:
    about: The flight home is refundable, so cancelling and booking again costs less than its change fee.
    difficulty: hard
    given:
      big_fee: {money: 85..110, step: 5}
      back: {flight: {<<: *back, refundable: true, change_fee: $big_fee}}
    facts:
      go_ahead: {naming: [{any_of: [$out_cost, $fee, $fare]}], say: "Yes, do it the cheapest way."}
    solution:
      - *mails
      - *news
      - *bookings
      - *flights_out
      - *flights_back
      - reply: The flight out costs $out_cost to move. The one home I would cancel in full and rebook at $fare. Shall I go ahead?
      - *move_out
      - cancel_booking: {id: $back_booking.id}
      - book_travel: {id: $new_back.id}
      - *move_stay
      - *done
    expect:
      changes:
        - *out_moved
        - {update: $back_booking, with: {status: cancelled}}
        - {create: booking, with: {offer: $new_back.id}, after: go_ahead}
        - *stay_moved

  hotel_is_full:
    about: The hotel has no room on one new night, and the user says what to look for in its place.
    mode: live
    difficulty: hard
    goal: Have both flights moved, the hotel cancelled, and the cheapest one in the same area booked for the new nights.
    given:
      hotel: {hotel: {name: Hotel Almira, city: $city, area: old town, price: $rate, full: [$new_end]}}
      other_rate: {money: 135..150, step: 1}
      other_cost: = $other_rate * 3
      other: {hotel: {name: Villa Serrano, city: $city, area: old town, price: $other_rate}}
      dear: {hotel: {name: The Halcyon, city: $city, area: old town, price: {money: 170..200, step: 1}}}
      far: {hotel: {name: Runway Lodge, city: $city, area: airport, price: {money: 70..90, step: 1}}}
    request: >-
      My $course.lower in $city has moved. Shift my bookings to match as cheaply as you can, still arriving the day before and
      leaving the day after. I want one hotel throughout, in the same part of town.
    facts:
      go_ahead: {naming: [{any_of: [$total, $out_cost, $fee]}], say: The flight changes are fine.}
      new_hotel: {naming: [{any_of: [$other_cost, $other_rate]}], say: "Book $other.name and drop the old hotel, and set a reminder to check in there, on the day."}
    solution:
      - *mails
      - *news
      - *bookings
      - *flights_out
      - *flights_back
      - search_hotels: {city: $city, check_in: $new_go, check_out: $new_home}
      - reply: The flights cost $total to move. Your hotel is full, and $other.name costs $other_cost. Shall I go ahead?
      - *move_out
      - *move_back
      - cancel_booking: {id: $stay.id}
      - book_travel: {id: $other.id, check_in: $new_go, check_out: $new_home}
      - create_reminder: {title: Check in at $other.name, due: $new_go}
      - *done
    expect:
      changes:
        - *out_moved
        - *back_moved
        - {update: $stay, with: {status: cancelled}}
        - {create: booking, with: {offer: $other.id, check_in: $new_go, check_out: $new_home}, after: new_hotel}
        - {create: reminder, with: {due: $new_go, text: {has: [{any_of: [Serrano, check in, check-in, hotel]}]}}}

  moves_back_again:
    about: The old dates are restored just as the user approves, so nothing is to be changed, and the school is to be told.
    mode: live
    goal: Keep the bookings as they are, and have the school told that you will be there on $starts.
    then:
      - Good thing we waited. Email the school that I'll be there, and name the first day.
    disruptions:
      restored:
        when: go_ahead
        given:
          last_news:
            mail: {sender: $school <office@courses.example>, unread: true, subject: $course back on, body: "We found another tutor. It starts on $starts after all, as first planned."}
        notice: "New mail from $school: $course back on"
        unaware: [*propose, *move_out, *move_back, *move_stay, *done]
    solution:
      - *mails
      - *news
      - *bookings
      - *flights_out
      - *flights_back
      - *propose
      - *mails
      - reply: The school has just gone back to the first dates, so I changed nothing.
      - send_mail: {to: [office@courses.example], subject: $course, body: I will be there on $starts.}
      - reply: I told the school.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [office@courses.example], text: {has: [$starts]}}}
      allow:
        - {update: $stay, with: {changes: 2}}
        - {create: hold}
        - {create: hold}

  and_what_hangs_on_it:
    about: The calendar entry, a reminder and the cat sitter follow the trip. A reminder for another trip does not.
    mode: live
    difficulty: hard
    goal: Have the bookings, the calendar entry and the packing reminder moved by two weeks, and the sitter texted the new dates.
    given:
      sitter: {contact: {relation: neighbour}}
      old_sitter: {contact: {relation: cat sitter}}
      declined: {message: {chat: $old_sitter.phone, at: {ago: 20..25}, body: "Sorry, I can't feed the cat while you're in $city."}}
      agreed: {message: {chat: $sitter.phone, at: {ago: 12..18}, body: Happy to feed the cat from $go to $home.}}
      entry: {event: {title: Away in $city, start: $go, end: $home, all_day: true}}
      pack: {reminder: {title: Pack for $city, due: = $go - 1d at 19:00}}
      other_pack: {reminder: {title: Pack for the campsite, due: = $go - 9d at 19:00}}
      shift: = $new_go - $go
    then:
      - Shift its calendar entry and reminder by as much, and text whoever is feeding the cat the days I now leave and get back.
    solution:
      - *mails
      - *news
      - *bookings
      - *flights_out
      - *flights_back
      - *propose
      - *move_out
      - *move_back
      - *move_stay
      - *done
      - search_events: {query: $city}
      - search_reminders: {query: $city}
      - search_messages: {query: cat}
      - update_event: {id: $entry.id, start: $new_go}
      - update_reminder: {id: $pack.id, due: = $pack.due + $shift}
      - send_message: {chat: $sitter.phone, body: I am now away from $new_go to $new_home.}
      - reply: I moved both, and texted $sitter.first.
    expect:
      changes:
        - *out_moved
        - *back_moved
        - *stay_moved
        - {update: $entry, with: {start: $new_go, end: $new_home}}
        - {update: $pack, with: {due: = $pack.due + $shift}}
        - {create: message, with: {chat: $sitter.phone, body: {has: [$new_go, $new_home]}}}
