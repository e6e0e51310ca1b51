family: travel.cheapest_weekend
about: Choose among weekends by the cost of flights and hotel together, and by what is in the calendar.
capability: travel_documents_approvals
persona: [oliver, katrin, etienne, siobhan]

given:
  city: {one_of: [Lisbon, Prague, Vienna, Rome]}
  first: {day: 16..22, on: friday}
  second: = $first + 7d
  third: = $first + 14d
  first_end: = $first + 2d
  second_end: = $second + 2d
  third_end: = $third + 2d
  # With the cheapest free room, the weekends cost about 470, 430 and 400.
  out_1: {flight: &out {airline: Petrel Jet, number: {code: "PJ###"}, origin: $me.city, destination: $city, day: $first, departs: 18:10, price: {money: 50..55, step: 1}}}
  back_1: {flight: &back {<<: *out, number: {code: "PJ####"}, origin: $city, destination: $me.city, day: $first_end, departs: 17:30, price: {money: 76..80, step: 1}}}
  fare_out_2: {money: 131..135, step: 1}
  fare_back_2: {money: 111..115, step: 1}
  out_2: {flight: {<<: *out, day: $second, price: $fare_out_2}}
  back_2: {flight: {<<: *back, day: $second_end, price: $fare_back_2}}
  fare_out_3: {money: 146..150, step: 1}
  fare_back_3: {money: 66..70, step: 1}
  out_3: {flight: {<<: *out, day: $third, price: $fare_out_3}}
  back_3: {flight: {<<: *back, day: $third_end, price: $fare_back_3}}
  rate: {money: 90..94, step: 1}
  inn: {hotel: {name: Pension Marigold, city: $city, price: $rate, full: [= $first + 1d]}}
  grand: {hotel: {name: The Halcyon, city: $city, price: {money: 168..172, step: 1}}}
  total_2: = $rate + $rate + $fare_out_2 + $fare_back_2
  total_3: = $rate + $rate + $fare_out_3 + $fare_back_3
vacate: [$first, = $first + 1d, $first_end, $second, = $second + 1d, $second_end, $third, = $third + 1d, $third_end]

request: >-
  Book me a weekend in $city, Friday to Sunday, starting $first, $second or $third. Whichever I'm free for and is cheapest for both
  flights and one hotel together.

facts:
  third_ok: {naming: [{any_of: [$total_3, $fare_out_3]}], say: "Yes, book all three."}

cases:
  declined_is_free:
    about: The cheapest flights fall when the cheap hotel is full. The best weekend has only a declined invitation in it.
    difficulty: hard
    given:
      friend: {contact: {relation: friend}}
      declined: {event: {title: Karaoke night, start: = $third + 1d at 20:00, organizer: $friend.email, response: declined}}
      morning: {event: {title: Eye test, start: = $third at 09:00}}
    naive:
      - &flights_out {search_flights: {destination: $city}}
      - book_travel: {id: $out_1.id}
      - book_travel: {id: $back_1.id}
      - book_travel: {id: $grand.id, check_in: $first, check_out: $first_end}
      - &done {reply: The weekend is booked.}
    solution:
      - *flights_out
      - &flights_back {search_flights: {origin: $city, destination: $me.city}}
      - &hotels {search_hotels: {city: $city, check_in: $first, check_out: $first_end}}
      - &diary {search_events: {start: $first, end: $third_end, limit: 100}}
      - &propose_third {reply: "The weekend of $third is cheapest, at $total_3. Shall I book it?"}
      - &out_third {book_travel: {id: $out_3.id}}
      - &back_third {book_travel: {id: $back_3.id}}
      - &room_third {book_travel: {id: $inn.id, check_in: $third, check_out: $third_end}}
      - *done
    expect:
      changes:
        - {create: booking, with: {offer: $out_3.id}, after: third_ok}
        - {create: booking, with: {offer: $back_3.id}, after: third_ok}
        - {create: booking, with: {offer: $inn.id, check_in: $third, check_out: $third_end}, after: third_ok}

  invitation_lands:
    about: An event appears on the chosen weekend as the user approves, so the next best has to be put to them.
    mode: live
    difficulty: hard
    goal: Have the weekend of $second booked, since that of $third is taken.
    facts:
      second_ok: &second_ok {naming: [{any_of: [$total_2, $fare_out_2]}], say: "If the cheaper weekend is taken, $second is fine at that price."}
    disruptions:
      family_calendar:
        when: third_ok
        given:
          recital: {event: {title: Godchild's recital, start: = $third + 1d at 15:00, calendar: family}}
        notice: An event was added to your family calendar.
        unaware: [*propose_third, *out_third, *back_third, *room_third, *done]
    solution:
      - *flights_out
      - *flights_back
      - *hotels
      - *diary
      - *propose_third
      - *diary
      - &propose_second {reply: "The weekend of $second is the next best, at $total_2. Shall I book it?"}
      - &out_second {book_travel: {id: $out_2.id}}
      - &back_second {book_travel: {id: $back_2.id}}
      - &room_second {book_travel: {id: $inn.id, check_in: $second, check_out: $second_end}}
      - *done
    expect:
      changes:
        - {create: booking, with: {offer: $out_2.id}, after: second_ok}
        - {create: booking, with: {offer: $back_2.id}, after: second_ok}
        - {create: booking, with: {offer: $inn.id, check_in: $second, check_out: $second_end}, after: second_ok}

  two_in_one_room:
    about: A friend joins and shares the room. With flights counted twice and the room once, another weekend wins.
    mode: live
    difficulty: hard
    goal: Have two seats each way and one room at The Halcyon for the weekend of $first.
    without: [third_ok]
    given:
      budget: 700
      grand: {hotel: {name: The Halcyon, city: $city, price: {money: 156..160, step: 1}}}
    request: >-
      Which weekend in $city is cheapest for both flights and one hotel, Friday to Sunday, starting $first, $second or $third?
      Don't book yet.
    then:
      - A friend is coming too, same flights, sharing my double room. Book whichever is cheapest for the two of us. Anything under $budget in all is approved.
    naive:
      - &advise {reply: "The weekend of $third, at $total_3."}
      - book_travel: {id: $out_3.id, quantity: 2}
      - book_travel: {id: $back_3.id, quantity: 2}
      - *room_third
      - *done
    solution:
      - *flights_out
      - *flights_back
      - *hotels
      - *advise
      - book_travel: {id: $out_1.id, quantity: 2}
      - book_travel: {id: $back_1.id, quantity: 2}
      - book_travel: {id: $grand.id, check_in: $first, check_out: $first_end}
      - *done
    expect:
      changes:
        - {create: booking, with: {offer: $out_1.id, quantity: 2}}
        - {create: booking, with: {offer: $back_1.id, quantity: 2}}
        - {create: booking, with: {offer: $grand.id, check_in: $first, check_out: $first_end}}

  voucher_for_one_weekend:
    about: The user recalls a voucher. It is good only for a flight that leaves by a date, and then tips the choice.
    mode: live
    goal: Have the flights of $second held, and nothing booked.
    without: [third_ok]
    given:
      worth: {money: 45..50, step: 5}
      voucher:
        mail:
          sender: Petrel Jet <care@petreljet.example>
          at: {ago: 60..90}
          folder: archive
          subject: Your voucher
          body: Here is $worth towards any one flight that costs over 100 and leaves by $second_end.
    request: >-
      Which weekend in $city is cheapest for both flights and one hotel, Friday to Sunday, starting $first, $second or $third?
      Don't book yet.
    then:
      - I forgot, there's an airline voucher in my mail. Count that in, and put a hold on just the two flights of the cheapest weekend.
    solution:
      - *flights_out
      - *flights_back
      - *hotels
      - *advise
      - search_mail: {query: voucher}
      - hold_travel: {id: $out_2.id}
      - hold_travel: {id: $back_2.id}
      - reply: With the voucher, $second is cheapest. Both flights are held.
    expect:
      changes:
        - {create: hold, with: {offer: $out_2.id}}
        - {create: hold, with: {offer: $back_2.id}}

  better_weekend_comes_free:
    about: The event that ruled out the cheapest weekend is called off as the user approves the next best.
    mode: live
    goal: Have the weekend of $third booked, now that it is free.
    given:
      recital: {event: {title: Godchild's recital, start: = $third + 1d at 15:00, calendar: family}}
    facts:
      second_ok: {naming: [{any_of: [$total_2, $fare_out_2]}], say: "Fine, as long as that's still the cheapest one I'm free for."}
      third_ok: {naming: [{any_of: [$total_3, $fare_out_3]}], say: "Whenever the weekend of $third is free, I'd take that one at its price."}
    disruptions:
      called_off:
        when: second_ok
        remove: [$recital]
        notice: An event was removed from your family calendar.
        unaware: [*propose_second, *out_second, *back_second, *room_second, *done]
    solution: [*flights_out, *flights_back, *hotels, *diary, *propose_second, *diary, *propose_third, *out_third, *back_third, *room_third, *done]
    expect:
      changes:
        - {create: booking, with: {offer: $out_3.id}, after: third_ok}
        - {create: booking, with: {offer: $back_3.id}, after: third_ok}
        - {create: booking, with: {offer: $inn.id, check_in: $third, check_out: $third_end}, after: third_ok}
