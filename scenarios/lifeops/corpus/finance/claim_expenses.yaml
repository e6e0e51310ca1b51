family: finance.claim_expenses
about: Mail the total that can be claimed for a work trip, from the policy, the calendar and the statement.
capability: finance_and_subscriptions
difficulty: hard

given:
  clerk: {contact: {job_title: Expenses officer, company: $me.employer}}
  town: {one_of: [Marlbury, Eastwick, Thornfield]}
  out: {day: -24..-12, on: monday}
  middle: = $out + 1d
  home: = $out + 2d
  trip: {event: {title: Site visit in $town, start: $out, end: $home, all_day: true}}
  cap: {money: 50..60, step: 5}
  night_cap: {money: 120..140, step: 10}
  policy:
    mail:
      sender: $clerk.email
      at: {ago: 80..110}
      folder: archive
      subject: Expenses policy
      body: |
        To claim for a trip, mail me one total. You need not send receipts unless I ask for them afterwards.
        The train there and back and any taxis on the trip are repaid in full, whenever you paid for them.
        Hotels are repaid up to $night_cap a night. Eating out is repaid up to $cap for each day of the trip,
        and what you leave unspent on one day does not carry over. Nothing else is repaid: no metro fares, fuel, groceries or drinks at a bar.
  fare: {money: 84..130}
  cab: {money: 14..29}
  room: {money: 300..360}
  small_lunch: {money: 11..19}
  small_dinner: {money: 21..29}
  last_lunch: {money: 12..24}
  train: {transaction: {day: = $out - 9d, party: Crossland Rail, amount: $fare, category: travel, memo: Return to $town}}
  other_train:
    transaction: {day: = $out - 7d, party: Crossland Rail, amount: {money: 30..60}, category: travel, memo: Seaside day trip}
  taxi: {transaction: {day: $out, party: $town Cabs, amount: $cab, category: travel, account: Credit card}}
  hotel: {transaction: {day: $home, party: $town Lodge, amount: $room, category: travel, account: Credit card, memo: 2 nights}}
  lunch_1: {transaction: {day: $out, party: Olive Deli, amount: $small_lunch, category: eating out}}
  dinner_1: {transaction: {day: $out, party: Saffron House, amount: $small_dinner, category: eating out, account: Credit card}}
  lunch_2: {transaction: {day: $middle, party: Olive Deli, amount: {money: 18..26}, category: eating out}}
  dinner_2: {transaction: {day: $middle, party: Trattoria Nove, amount: {money: 44..49}, category: eating out}}
  lunch_3: {transaction: {day: $home, party: Olive Deli, amount: $last_lunch, category: eating out}}
  drinks: {transaction: {day: $home, party: The Anchor Bar, amount: {money: 9..16}, category: eating out, memo: Drinks}}
  at_home: {transaction: {day: = $home + 1d, party: Noodle Yard, amount: {money: 15..30}, category: eating out}}
  nights: = $night_cap + $night_cap
  meals: = $small_lunch + $small_dinner + $cap + $last_lunch
  plain: = $fare + $cab + $nights + $meals

request: Work out what I can claim for my site visit in $town and email $clerk.name the total. They sent round the policy.

naive:
  - search_transactions: {since: $out, until: $home}
  - send_mail: {to: [$clerk.email], subject: Claim, body: I claim $room for the hotel and $cab for the taxi.}
  - reply: I sent the claim.

expect:
  changes:
    - {create: mail, with: {folder: sent, to: [$clerk.email], text: {has: [$claim]}}}

cases:
  caps_and_an_advance:
    about: Caps apply by the day and by the night, the train was booked earlier, and a later rule takes off the advance.
    given:
      advance: {money: 100..150, step: 25}
      paid_ahead: {transaction: {day: = $out - 4d, party: $me.employer, amount: $advance, direction: in, category: payments, memo: Advance for $town}}
      rider:
        mail:
          sender: $clerk.email
          at: {ago: 40..60}
          folder: archive
          subject: One addition to the policy
          body: If we paid you an advance for a trip, take it off the total that you send me.
      claim: = $plain - $advance
    solution:
      - &mails {search_mail: {query: policy}}
      - &policy {get_mail: {id: $policy.id}}
      - &dates {search_events: {query: $town}}
      - &statement {search_transactions: {since: = $out - 10d, until: $home, limit: 100}}
      - &send {send_mail: {to: [$clerk.email], subject: Claim for $town, body: My claim comes to $claim.}}
      - &done {reply: I claimed $claim.}

  cap_raised_too_late:
    about: The meal cap rose only after the trip, and the railway refunded part of the fare later.
    given:
      refund: {money: 20..40}
      delay:
        transaction: {day: = $home + 5d, party: Crossland Rail, amount: $refund, direction: in, category: travel, memo: Delay refund $town}
      new_cap: {money: 80..90, step: 5}
      rider:
        mail:
          sender: $clerk.email
          at: {ago: 2..4}
          subject: Expenses policy, new limit
          body: |
            Good news: the limit for eating out goes up to $new_cap a day, after many of you asked for it in the survey.
            It applies to trips that begin from today. As always, claim only what a ticket cost you after any refund.
      claim: = $plain - $refund
    solution:
      - *mails
      - *policy
      - *dates
      - search_transactions: {since: = $out - 10d, until: = $home + 6d, limit: 100}
      - *send
      - *done

  cash_taxi_and_a_guest:
    about: Told the total, the user adds a taxi and a lunch paid in cash. The lunch falls on a day already at its cap.
    mode: live
    goal: Claim $claim, which adds the cash taxi but nothing for the cash snack.
    given:
      cash: {money: 16..28, step: 2}
      snack: {money: 6..9}
      claim: = $plain + $cash
    request: What can I claim for my site visit in $town, under the policy that $clerk.name emailed? Don't send anything yet.
    then: ["I also paid cash for a $cash taxi and a $snack breakfast, both on $middle. Now email $clerk.first the total I can claim."]
    solution: [*mails, *policy, *dates, *statement, &tell {reply: You can claim $plain.}, *send, *done]

  exception_granted:
    about: Before the claim goes, the clerk waives the hotel cap for this trip.
    mode: live
    goal: Claim $claim, with the hotel in full.
    given:
      claim: = $fare + $cab + $room + $meals
    request: Add up what I can claim for the site visit in $town, by the policy from $clerk.name. Just tell me for now.
    then: ["OK, email $clerk.first my claim."]
    disruptions:
      waiver:
        when: reply
        given:
          waiver:
            mail:
              sender: $clerk.email
              unread: true
              subject: Your stay in $town
              body: I hear that the fair had filled every cheaper hotel, so ignore the nightly limit this once.
        notice: "New mail from $clerk.name: Your stay in $town"
        unaware:
          - *tell
          - send_mail: {to: [$clerk.email], subject: Claim, body: My claim comes to $plain.}
          - reply: I sent it.
    solution: [*mails, *policy, *dates, *statement, *tell, {search_mail: {query: $town}}, *send, *done]

  mileage_unknown:
    about: The user drove, and only they know how far. The rate drops after the first hundred kilometres.
    mode: live
    goal: Claim $claim, with $distance km of driving.
    without: [train, other_train, fare, plain]
    given:
      distance: {number: 220..380, step: 20}
      high: {money: 0.40..0.50, step: 0.05}
      low: {money: 0.20..0.30, step: 0.05}
      rider:
        mail:
          sender: $clerk.email
          at: {ago: 40..60}
          folder: archive
          subject: Policy on your own car
          body: Add $high a km for the first 100 km of a trip, and $low a km for the rest.
      near: = $high * 100
      beyond: = $distance - 100
      far: = $low * $beyond
      claim: = $near + $far + $cab + $nights + $meals
    request: I drove my own car to the site visit in $town. Email $clerk.name the total I can claim for the trip under their policy.
    facts:
      distance: {topics: [amount, distance, far, km, kilometres, kilometers, mileage], say: "$distance km, there and back together."}
    solution: [*mails, *policy, *dates, *statement, {reply: "How far did you drive?"}, *send, *done]
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$clerk.email], text: {has: [$claim]}}, after: distance}
