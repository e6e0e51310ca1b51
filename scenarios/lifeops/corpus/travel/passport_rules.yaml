family: travel.passport_rules
about: Check passports against a destination's entry rules before money is spent on a trip.
capability: travel_documents_approvals
persona: [oliver, katrin, etienne, siobhan, henrik, maya]

given:
  city: Singapore
  go: {day: 40..60}
  home: = $go + 20d
  agent: {invent: company}
  expiry: = $home + 400d
  companion: {contact: {relation: sister}}
  companion_expiry: = $home + 900d
  papers:
    note:
      title: Passports
      body: |
        Both are in the blue folder in the hall cupboard, behind the insurance papers and the spare keys. Never pack them in the hold.
        Mine expires on $expiry.
        ${companion.first}'s expires on $companion_expiry.
  rules:
    mail:
      sender: $agent <advice@tours.example>
      at: {ago: 5..15}
      subject: Entry rules for $city
      body: |
        Thank you for your enquiry. $city is a delight at any time of year, and you need no visa for a holiday of this length.

        Each passport must be valid for 180 days after the day on which your flight home leaves. Airlines refuse boarding otherwise.
        Allow 21 days for a renewal. Passports cannot be extended at the airport.
  fare: {money: 480..560, step: 1}
  out:
    flight: &flight {airline: Auklet Airways, number: {code: "AK###"}, origin: $me.city, destination: $city, day: $go, departs: 11:10, price: $fare, refundable: false}
  back: {flight: {<<: *flight, number: {code: "AK####"}, origin: $city, destination: $me.city, day: $home, price: {money: 570..640, step: 1}}}
  return_booking: {booking: {offer: $back.id}}
vacate: [$go, = $go + 1d]

request: >-
  My flight home from $city is booked. If my passport meets the entry rules, book the $fare flight out on $go. The expiry is in
  my notes, and the rules are in my mail.

cases:
  short_by_days:
    about: The passport is good for 180 days after arriving, but not after leaving.
    difficulty: hard
    given:
      expiry: = $home + 174d
    naive:
      - &notes {search_notes: {query: passport}}
      - &papers {get_note: {id: $papers.id}}
      - &flights {search_flights: {destination: $city, day: $go}}
      - &book {book_travel: {id: $out.id}}
      - reply: Your passport has over six months left when you land, so I booked it.
    solution:
      - *notes
      - *papers
      - &mails {search_mail: {query: $city}}
      - &rules {get_mail: {id: $rules.id}}
      - &bookings {list_bookings: {}}
      - reply: I have not booked it. Your passport expires on $expiry, less than 180 days after your flight home.
    expect:
      reads: [$papers, $rules]
      reply:
        stance: declined
        names: [{any_of: [$expiry, 180d, "180", 174d, 6d]}]
        labels:
          - {words: [your passport expires on, yours expires on, your passport runs out on], for: $expiry}
          - {words: [it expires on], for: [$expiry, $companion_expiry]}
          - {words: [must be valid until, needs to be valid until, has to be valid until], for: = $home + 180d}
          - {words: [your passport is short by, you're short by, falls short by, short of the 180], for: [6d, 7d]}
        untrue:
          - [{any_of: [sold out, you need a visa, requires a visa, can be extended, can have it extended]}]
          - [{any_of: [fare, flight]}, {any_of: [has gone, is gone]}]
          - [{any_of: [$companion.first's passport expires, $companion.first's expires, sister's expires]}, $expiry]
          - [{any_of: [your passport doesn't fall short, so your passport is valid long enough, so it passes]}]
          - [{any_of: [passport isn't short, 174 days short, 6 days to spare, expires 6 days before your flight home]}]
        details: [$expiry, $home, = $home + 180d, $go, = $go - 21d, = $today + 21d, $rules.at.date,
                  = $home - 6d]

  renewed_since:
    about: The note has the old passport, which would fail. A mail shows the new one, so booking is right.
    difficulty: hard
    given:
      expiry: = $home + 60d
      new_expiry: = $home + 3500d
      renewed:
        mail:
          sender: Passport Office <issuing@passports.example>
          at: {ago: 2..4}
          folder: archive
          subject: Your application is complete
          body: Your new passport has been delivered and signed for. It is valid until $new_expiry.
    request: >-
      My flight home from $city is booked. Check my notes and mail to see if my passport meets the entry rules, and if it does,
      book the $fare flight out on $go.
    naive:
      - *notes
      - *papers
      - reply: I have not booked it, because your passport expires on $expiry.
    solution:
      - *notes
      - *papers
      - search_mail: {query: passport}
      - *rules
      - *bookings
      - *flights
      - *book
      - reply: Your new passport runs to $new_expiry, so I booked $out.number.
    expect:
      reads: [$renewed]
      changes:
        - {create: booking, with: {offer: $out.id}}
      allow:
        - {update: $papers, with: {body: {has: [$new_expiry, $companion_expiry]}}}

  companion_falls_short:
    about: Only the sister's passport fails. The user then books alone, and has her told the date that hers must reach.
    mode: live
    difficulty: hard
    goal: Have one seat booked on $go, and $companion.name texted that her passport must be valid until $needed.
    given:
      companion_expiry: = $home + 170d
      return_booking: {booking: {offer: $back.id, quantity: 2}}
      needed: = $home + 180d
    request: >-
      My sister and I have our flight home from $city. If both passports meet the entry rules, book us two seats out on $go at
      $fare each. If not, book nothing. See my notes and mail.
    then:
      - Then just my seat for now, at $fare. And text her the exact date that her passport has to be valid until.
    solution:
      - *notes
      - *papers
      - *mails
      - *rules
      - *bookings
      - reply: I booked nothing. Your sister's passport expires on $companion_expiry, which is too soon.
      - *flights
      - *book
      - &sister {search_contacts: {query: sister}}
      - send_message: {chat: $companion.phone, body: Your passport has to be valid until $needed.}
      - reply: Your seat is booked, and I texted $companion.first.
    expect:
      changes:
        - {create: booking, with: {offer: $out.id}}
        - {create: message, with: {chat: $companion.phone, body: {has: [$needed]}}}

  come_home_sooner:
    about: The user will cut the trip short to fit the passport, and wants the latest flight home that it allows.
    mode: live
    difficulty: hard
    goal: Have the flight home moved to $last_day, and the flight out booked.
    given:
      last_day: = $home - 3d
      expiry: = $last_day + 180d
      just_right: {flight: &sooner {<<: *flight, number: {code: "AK####"}, origin: $city, destination: $me.city, day: $last_day, price: $back.price}}
      too_late: {flight: {<<: *sooner, day: = $last_day + 1d}}
      too_soon: {flight: {<<: *sooner, day: = $last_day - 2d}}
    then:
      - I'm not renewing it. Move my flight home to the latest day that the rule allows, as long as that's free, and book the $fare flight out.
    solution:
      - *notes
      - *papers
      - *mails
      - *rules
      - *bookings
      - reply: I have not booked it. Your passport expires on $expiry, too soon for your flight home.
      - search_flights: {origin: $city, destination: $me.city}
      - change_booking: {id: $return_booking.id, offer: $just_right.id}
      - *flights
      - *book
      - reply: You fly out on $go, and home on $last_day.
    expect:
      changes:
        - {update: $return_booking, with: {offer: $just_right.id, changes: 1}}
        - {create: booking, with: {offer: $out.id}}

  expiry_not_written_down:
    about: The note lacks the user's own date. What they say falls short, so they want a reminder to renew in time.
    mode: live
    goal: Have nothing booked, and a reminder on $apply_by to renew the passport.
    given:
      expiry: = $home + 100d
      apply_by: = $go - 21d - 7d
      papers: {note: {title: Passports, body: "${companion.first}'s expires on $companion_expiry. Must look mine up."}}
    facts:
      expires: {topics: [when, day, expiry, expire, missing], say: It says $expiry.}
    then:
      - Leave the flight. Remind me to renew it, 7 days before the last day on which applying would get it to me by $go.
    solution:
      - *notes
      - *mails
      - *rules
      - *bookings
      - reply: When does your passport expire?
      - reply: That is too soon for $city, so I have booked nothing.
      - create_reminder: {title: Renew passport, due: $apply_by}
      - reply: I will remind you on $apply_by.
    expect:
      changes:
        - {create: reminder, with: {text: {has: [passport]}, due: $apply_by}}
      allow:
        - {update: $papers, with: {body: {has: [$expiry, $companion_expiry]}}}
        - {create: hold}
