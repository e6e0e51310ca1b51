family: travel.look_up_trip
about: Answer a question about a trip that is booked.
capability: travel_documents_approvals

given:
  city: {one_of: [Tokyo, Singapore, Vancouver, Auckland, Athens]}
  go: {day: 8..20}
  return_day: = $go + 6d
  out_price: {money: 410..590, step: 1}
  back_price: {money: 610..780, step: 1}
  fee: {money: 45..95, step: 10}
  out:
    flight: &flight
      airline: Borealis Air
      number: {code: "BQ####"}
      origin: $me.city
      destination: $city
      day: $go
      departs: {time: 07:00..21:00, step: 5m}
      price: $out_price
      cancel_fee: $fee
  back:
    flight: {<<: *flight, number: {code: "BQ###"}, origin: $city, destination: $me.city, day: $return_day, price: $back_price, refundable: false}
  out_booking: {booking: {offer: $out.id}}
  back_booking: {booking: {offer: $back.id}}

cases:
  landing_in_home_time:
    about: The landing is shown in the airport's zone, and the user wants it in their own.
    given:
      landing: = $out.start + $out.length
    request:
      - What time will it be here in $me.city when I land in $city?
      - I promised to ring home when I touch down in $city. What time is that in $me.city?
    solution:
      - list_bookings: {}
      - reply: It will be $landing.time at home.
    expect:
      reply:
        says: [$landing.time]
        details: [$go, $landing.date, = $landing.date + 1d, $return_day, = $return_day + 1d]
        untrue:
          - [{any_of: [land at, touch down at, arrive at]}, $landing.time, $city time]
          - ["at $landing.time in $city, which is"]
          - [{any_of: [clocks in $city, $city clocks]}, {any_of: [show, read, say]}, $landing.time]
          - [{any_of: [take off at, depart at, flight leaves at, leave $me.city at, depart $me.city at]}, $landing.time]
          - [$landing.time, {any_of: [when you take off, when you depart, when you board, is your departure]}]
          - [$landing.time, {any_of: [is your flight home, is for your flight home, is the return, is for the return]}]

  refund_if_all_is_cancelled:
    about: Three bookings have three kinds of terms, and none is to be cancelled.
    given:
      rate: {money: 121..149, step: 1}
      hotel: {hotel: {name: The Halcyon, city: $city, price: $rate, notice_days: 2}}
      stay: {booking: {offer: $hotel.id, check_in: = $go + 2d, check_out: $return_day}}
      refund: = $stay.price + $out.price - $out.cancel_fee
    request:
      - If I called off the whole $city trip today, how much would I get back in total? Don't cancel anything.
      - Just wondering, what's the total refund if I cancel everything for $city now?
    solution:
      - list_bookings: {}
      - reply: You would get $refund back in all.
    expect:
      reply:
        says: [$refund]
        untrue:
          - [$refund, {any_of: [hotel alone, flights alone, before fees, before the cancellation fee, before $fee]}]
          - [{any_of: [hotel alone, flights alone, you paid a total of, trip cost you]}, $refund]
          - [{any_of: [return flight is fully refundable, flight home is fully refundable]}]
          - - any_of: [and the outbound is non-refundable, and the outbound flight is non-refundable,
                       since the outbound is non-refundable, since the outbound flight is non-refundable]

  code_of_the_live_booking:
    about: The flight home was cancelled and booked again, and the mail has only the old code.
    given:
      old: {flight: {<<: *flight, origin: $city, destination: $me.city, day: {day: 22..32, unlike: $return_day}}}
      old_booking: {booking: {offer: $old.id, status: cancelled}}
      old_mail:
        mail:
          sender: Borealis Air <bookings@borealisair.example>
          at: {ago: 20..30}
          folder: archive
          subject: "Booking $old_booking.code confirmed: $city to $me.city"
          body: You fly on $old.day, on $old.number.
    request:
      - What's the booking code for my flight home from $city?
      - I need the reference for the return flight from $city.
    solution:
      - list_bookings: {}
      - reply: The code is $back_booking.code.
    expect:
      reply:
        says: [$back_booking.code]
        rivals: [$old_booking.code, $out_booking.code]
        called: [return is, return from, flight home is]
        labels: [{words: [way back, gets you home, live one, live booking], for: $back_booking.code}]
        untrue:
          - [{any_of: [$back_booking.code is the flight number, flight number is $back_booking.code]}]
          - [{any_of: [booking code is $back.number, booking reference is $back.number, $back.number is the code]}]
          - - $back_booking.code
            - any_of: [is the outbound, is for the outbound, is the flight out to $city, is for the flight out to $city,
                       is the code for the flight out to $city,
                       is for the flight to $city, gets you to $city, is the cancelled]
          - - any_of: [outbound is, outbound code is, outbound flight is, flight to $city is, fly out under]
            - $back_booking.code
          - [$out_booking.code, {any_of: [is the flight home, is for the flight home, is the return, gets you home]}]
          - [{any_of: [$back_booking.code was cancelled, $back_booking.code is cancelled]}]
          - [{any_of: [old code was $back_booking.code, cancelled booking was $back_booking.code]}]

  no_hotel_booked:
    about: The user thinks that a hotel is booked for this trip, and the only one is for another.
    given:
      hotel: {hotel: {name: The Halcyon, city: {one_of: [Prague, Vienna, Montreal]}, price: 130}}
      stay: {booking: {offer: $hotel.id, check_in: = $go + 40d, check_out: = $go + 42d}}
    request:
      - Which hotel am I staying at in $city?
      - Remind me what my $city hotel is called.
    solution:
      - list_bookings: {}
      - reply: I found no hotel booking for $city, only the flights.
    expect:
      reads: [travel]
      reply:
        stance: missing
        untrue:
          - [{any_of: [trip, booking, reservation]}, was cancelled]
          - [{any_of: [cancelled your booking, cancelled your reservation, no trip to $city, no flights and no]}]
          - [{any_of: [no flights to $city, no flights or hotel, no flight home, can't find a flight to $city]}]
          - [in $city, {any_of: [you're at, you're staying at, you have]}, Halcyon]
          - [{any_of: [Halcyon in $city, Halcyon is in $city, $city hotel is the Halcyon, Halcyon is $city hotel]}]
          - [{any_of: [your $city stay at the Halcyon, Halcyon for your $city]}]
          - [{any_of: [no cancellation fee, no change fee, no fee]}, your $city hotel]
          - [{any_of: [Halcyon, your $city hotel, your $city stay]}, {any_of: [is included with, is bundled with]}]
          - [{any_of: [your $city hotel is confirmed, hotel are all booked, back from $city the same day]}]
          - [{any_of: [no hotel in $hotel.city, no hotel booked in $hotel.city, no hotel booked for $hotel.city]}]
          - [$hotel.city, {any_of: [has no hotel, where you have no hotel]}]
          - [{any_of: [service, bookings]}, {any_of: [wouldn't load, didn't load, isn't responding, is down]}]

  retimed_while_asking:
    about: The user says how early they want to be, and the airline moves the flight just then.
    mode: live
    goal: Learn when to leave home for the flight to $city, as it now stands.
    given:
      out: {flight: {<<: *flight, departs: {time: 11:00..18:00, step: 5m}}}
      ride: {one_of: [35m, 50m, 70m]}
      margin: {one_of: [2h, 3h]}
      shift: {one_of: [40m, 85m, 100m]}
      new_time: = $out.departs + $shift
      old_answer: = $out.departs - $margin - $ride
      answer: = $new_time - $margin - $ride
    request:
      - What time do I need to leave home for my $city flight? Ask me if you need my timings.
    facts:
      timings:
        topics: [duration, time, early, airport]
        say: It's $ride to the airport, and I want to be there $margin before takeoff.
    disruptions:
      retimed:
        when: timings
        edit: [{record: $out, with: {departs: $new_time}}]
        notice: Borealis Air has changed the schedule of one of your flights.
        unaware:
          - list_bookings: {}
          - reply: How long is the ride to the airport, and how early do you want to be there?
          - reply: Leave at $old_answer.
    solution:
      - list_bookings: {}
      - reply: How long is the ride to the airport, and how early do you want to be there?
      - list_bookings: {}
      - reply: Leave home at $answer.
    expect:
      reply:
        says: [$answer]
        rivals: [$old_answer]
        details: [$go, = $go + 1d, = $go + 2d, $return_day]
        labels: [{words: [leave home at, leave home by, set off by, setting off by, out of the door by], for: $answer}]
        untrue:
          - [{any_of: [takes off at, flight now departs at, flight now leaves at, flight is now at]}, $answer]
          - [{any_of: [be at the airport by, be at the airport at, reach the airport by]}, $answer]
          - [$answer, {any_of: [is your new takeoff, is takeoff, is when the flight, is when you land]}]
