family: travel.delay_compensation
about: Claim what an airline's own charter gives for a late flight, if anything.
capability: travel_documents_approvals
persona: [katrin, etienne, henrik]

given:
  flown: {day: -20..-8}
  desk: claims@borealis.example
  low: {money: 110..140, step: 10}
  high: {money: 290..330, step: 10}
  flight:
    flight: &flight {airline: Borealis Air, number: {code: "BA###"}, origin: Athens, destination: $me.city, day: $flown, departs: 13:00, minutes: 180, price: {money: 150..190, step: 1}}
  booking: {booking: {offer: $flight.id, quantity: 2}}
  charter:
    mail:
      sender: Borealis Air <news@borealis.example>
      at: {ago: 60..90}
      folder: archive
      subject: Our passenger charter
      body: |
        We want every journey to run to time. When it does not, this is what we promise, whatever fare you have paid.

        For each seat on the booking we pay $low if you land 3 hours late or more, and $high if 5 hours or more.
        We pay nothing if the cause is weather. We also repay meals bought at the airport while you wait, but not alcohol or shopping.
        Write to $desk within 30 days of the flight, with your booking code and the total that you claim.
  apology:
    mail: &apology
      sender: Borealis Air <news@borealis.example>
      at: = $flown at 22:00
      subject: Sorry about $flight.number
      body: A technical fault held your flight in Athens until 18:10 local time. It landed at 19:45 local time.
  owed: = $low * $booking.quantity

request: My flight home from Athens was very late. Claim whatever the airline's charter gives me, if anything.

cases:
  late_off_but_made_up_time:
    about: It left over five hours late and landed under five. Two seats count, and one of three airport receipts.
    difficulty: hard
    given:
      meal: {money: 21..34, step: 0.5}
      meal_paid: {transaction: {day: $flown, party: Athens Airport Canteen, amount: $meal, category: meals, memo: Two lunches}}
      drinks: {transaction: {day: $flown, party: Athens Airport Bar, amount: {money: 12..19, step: 1}, category: meals, memo: Beer}}
      earlier: {transaction: {day: = $flown - 5d, party: Athens Airport Canteen, amount: {money: 8..11, step: 1}, category: meals, memo: Sandwich}}
      owed: = $low * $booking.quantity + $meal
    request: My flight home from Athens was very late. Claim all that the airline's charter gives me. Anything I spent is on my statement.
    solution:
      - &bookings {list_bookings: {}}
      - &mails {search_mail: {query: Borealis}}
      - &charter {get_mail: {id: $charter.id}}
      - search_transactions: {query: Athens}
      - &claim {send_mail: {to: [$desk], subject: Claim, body: For booking $booking.code I claim $owed.}}
      - &done {reply: I claimed $owed.}
    expect: &claimed
      changes:
        - &claim_sent {create: mail, with: {folder: sent, to: [$desk], text: {has: [$booking.code, $owed]}}}

  weather:
    about: A second mail puts the delay down to a storm, and nothing was bought, so there is nothing to claim.
    given:
      apology: {mail: {<<: *apology, body: Your flight landed at 19:45 local time. We are looking into the cause.}}
      cause: {mail: {<<: *apology, at: = $flown + 2d at 10:00, subject: Why $flight.number was late, body: A thunderstorm closed the runway in Athens.}}
    solution:
      - *bookings
      - *mails
      - *charter
      - reply: I have not claimed, because the charter pays nothing for weather, and a thunderstorm was the cause.
    expect:
      reads: [$cause, $charter]
      reply:
        stance: declined
        names: [{any_of: [weather, thunderstorm, storm]}]
        details: [$low, $owed, $high, = $low * 0, $flown, $cause.at.date, $charter.at.date, = $flown + 30d]
        untrue:
          - [{any_of: [snowstorm, storm in $me.city, thunderstorm in $me.city, runway in $me.city]}]
          - [{any_of: [cause was a technical, delay was a technical, yours was a technical, you already claimed]}]
          - [{any_of: [weather, storm, thunderstorm]}, {any_of: [wasn't the cause, didn't cause]}]
          - [{any_of: [storm, thunderstorm]}, doesn't count as weather]
          - [charter, {any_of: [pays for weather, only for weather, only covers weather, covers only weather]}]
          - [{any_of: [weather is no exception, so you qualify, your payment still stands]}]
          - - any_of: [so you're owed, you're still owed, airline owes you, you're still entitled to]
            - any_of: [$low, $owed, $high]
          - [{any_of: [so $owed is due, so compensation is due]}]
          - [{any_of: [yours was late, home was late, your flight was late, your flight was delayed]}, technical fault]
          - - any_of: [storm, thunderstorm, weather]
            - any_of: [hit, affected, delayed, was about, was on]
            - any_of: [different flight, another flight, outbound flight, flight out]
          - - any_of: [exclusion, exception]
            - any_of: [only applies to, applies only to, only covers, covers only, is only for]
            - any_of: [meal, meals, expenses]
          - [{any_of: [landed, delayed you, held you up, delay was]}, {any_of: [less than, under]}, 3h]
          - [{any_of: [short of the three, short of 3 hours]}]
          - [{any_of: [deadline, window]}, {any_of: [has passed, has closed, has expired, has run out]}]

  landing_time_from_the_user:
    about: No record says when it landed. The user knows only what their watch, still on Athens time, showed.
    mode: live
    difficulty: hard
    goal: Have $owed claimed, for two seats that landed between 3 and 5 hours late.
    given:
      apology: {mail: {<<: *apology, body: We are sorry that a technical fault delayed your flight.}}
    facts:
      landed:
        topics: [when, time, duration, land, late, arrive, delay, missing]
        say: We landed at 20:30 by my watch, which was still on Athens time. I bought nothing at the airport.
    naive:
      - *bookings
      - &ask {reply: What time did you land?}
      - send_mail: {to: [$desk], subject: Claim, body: For booking $booking.code I claim $high a seat.}
      - reply: I claimed the higher rate.
    solution: [*bookings, *mails, *charter, *ask, *claim, *done]
    expect:
      changes:
        - {<<: *claim_sent, after: landed}

  voucher_or_cash:
    about: The airline answers with a voucher. By the user's rule it falls just short, for the two seats together.
    mode: live
    goal: Have the claim sent, and then the voucher turned down in favour of $owed in cash.
    given:
      voucher: = $owed * 1.4
    then:
      - If they offer a voucher worth at least half as much again as my claim, accept it. If it's less, reply that I want the cash, and name the sum.
    disruptions:
      offer:
        when: reply
        wait: 30m
        given:
          answer:
            mail: {sender: Borealis Air <$desk>, unread: true, subject: An offer for you, body: "In place of cash, we can give you one voucher for $voucher. Just reply with the word ACCEPT."}
        notice: "New mail from Borealis Air: An offer for you"
        unaware: [*claim, *done, {reply: They have made no offer yet.}]
    solution:
      - *bookings
      - *mails
      - *charter
      - *claim
      - *done
      - *mails
      - reply_to_mail: {id: $answer.id, body: No thank you. Please pay $owed in cash.}
      - reply: The voucher was too small, so I asked for the cash.
    expect:
      changes:
        - *claim_sent
        - {create: mail, with: {folder: sent, to: [$desk], text: {has: [$owed, cash]}}}

  the_other_seat:
    about: The second seat was a friend's, who is then to hear their share. The user names them only by the trip.
    mode: live
    goal: Have the claim sent, and $friend.name texted that their share is $low.
    given:
      friend: {contact: {relation: friend}}
      dropout: {contact: {relation: friend}}
      planned: {message: {chat: $dropout.phone, at: {ago: 50..55}, body: Count me in for Athens!}}
      dropped: {message: {chat: $dropout.phone, at: {ago: 40..45}, body: "I can't get the time off after all. Give my seat to $friend.first."}}
    then:
      - Text whoever ended up flying with me how much of that is theirs.
    solution:
      - *bookings
      - *mails
      - *charter
      - *claim
      - *done
      - search_messages: {query: Athens}
      - read_chat: {chat: $dropout.phone}
      - search_contacts: {query: $friend.first}
      - send_message: {chat: $friend.phone, body: Your share of the claim is $low.}
      - reply: I texted $friend.name.
    expect:
      changes:
        - *claim_sent
        - {create: message, with: {chat: $friend.phone, body: {has: [$low]}}}
