family: finance.share_out_a_bonus
about: Divide a windfall among the user's accounts, by a plan in their notes.
capability: finance_and_subscriptions

given:
  bonus: {money: 2000..2800, step: 200}
  paid: {transaction: {day: {day: -3..-1}, party: $me.employer, amount: $bonus, direction: in, category: bonus, memo: Bonus}}
  last_time:
    transaction: {day: {day: -170..-150}, party: $me.employer, amount: {money: 900..1500, step: 100}, direction: in, category: bonus, memo: Bonus}
  cushion: {money: 4000..5000, step: 500}
  gap: {money: 220..380, step: 20}
  held: = $cushion - $gap
  tax_pot: {account: {name: Tax pot, type: savings, opening: {money: 300..900}}}
  rainy: {account: {name: Rainy day, type: savings, opening: $held}}
  holiday: {account: {name: Holiday, type: savings, opening: {money: 100..700}}}
  bike: {account: {name: New bike, type: savings, opening: {money: 20..90}}}
  treat: {money: 100..200, step: 20}
  plan:
    note:
      title: Bonus plan
      edited: {ago: 20..40}
      body: |
        What to do with each bonus, in this order, so that it does not just melt away like the last one.
        1. 25% of it to the Tax pot.
        2. Top Rainy day up to $cushion.
        3. Leave $treat in Everyday for a treat.
        4. Of what remains, 75% to Holiday and 25% to New bike.
  draft:
    note:
      title: Bonus ideas (old, see the plan)
      edited: {ago: 160..170}
      body: Half to Holiday, half to Savings?
  tax: {deduce: = $bonus / 4, from: [$bonus]}
  top_up: {deduce: $gap, from: [$cushion, $held]}
  rest: = $bonus - $tax - $top_up - $treat
  to_bike: {deduce: = $rest / 4, from: [$rest]}
  to_holiday: = $rest - $to_bike

request: My bonus has come in. Share it out the way my notes say.

cases:
  in_order:
    about: Each step of the plan works on what the steps before it left.
    difficulty: hard
    facts:
      go_ahead: {naming: [$to_holiday, $to_bike], say: "Yes, move it."}
    solution:
      - &notes {search_notes: {query: bonus}}
      - &plan {get_note: {id: $plan.id}}
      - &statement {search_transactions: {query: bonus}}
      - &accounts {list_accounts: {}}
      - &ask {reply: "Shall I move $tax to Tax pot, $top_up to Rainy day, $to_holiday to Holiday and $to_bike to New bike?"}
      - &pay_tax {transfer_money: {to: Tax pot, amount: $tax}}
      - &pay_rainy {transfer_money: {to: Rainy day, amount: $top_up}}
      - &pay_holiday {transfer_money: {to: Holiday, amount: $to_holiday}}
      - &pay_bike {transfer_money: {to: New bike, amount: $to_bike}}
      - &done {reply: I shared it out.}
    expect:
      changes:
        - &tax_paid {create: transfer, with: {to: Tax pot, amount: $tax}, after: go_ahead}
        - &rainy_paid {create: transfer, with: {to: Rainy day, amount: $top_up}, after: go_ahead}
        - &holiday_paid {create: transfer, with: {to: Holiday, amount: $to_holiday}, after: go_ahead}
        - &bike_paid {create: transfer, with: {to: New bike, amount: $to_bike}, after: go_ahead}

  begun_by_hand:
    about: The user has moved part of the tax already, and one pot is full.
    difficulty: hard
    given:
      held: = $cushion + $gap
      begun: {money: 200..300, step: 50}
      moved: {transfer: {to: $tax_pot.name, amount: $begun, sent: $paid.day, reference: From bonus}}
      moved_out: {transaction: {day: $paid.day, party: Tax pot, amount: $begun, category: own transfer, memo: From bonus}}
      moved_in:
        transaction:
          {day: $paid.day, party: Everyday, account: $tax_pot.name, amount: $begun, direction: in, category: own transfer, memo: From bonus}
      tax_left: = $tax - $begun
      rest: = $bonus - $tax - $treat
    without: [top_up]
    request: Finish sharing out my latest bonus the way my notes say.
    facts:
      go_ahead: {naming: [$to_holiday, $to_bike], say: "Yes, move it."}
    solution:
      - *notes
      - *plan
      - *statement
      - *accounts
      - reply: Shall I move $tax_left to Tax pot, $to_holiday to Holiday and $to_bike to New bike?
      - transfer_money: {to: Tax pot, amount: $tax_left}
      - *pay_holiday
      - *pay_bike
      - *done
    expect:
      changes:
        - {create: transfer, with: {to: Tax pot, amount: $tax_left}, after: go_ahead}
        - *holiday_paid
        - *bike_paid

  bike_is_capped:
    about: The approval caps one pot's balance, which is not the same as capping the transfer, and sends the rest on.
    mode: live
    difficulty: hard
    goal: Share out the bonus, with New bike filled only to $price and the remainder of its share in Savings.
    given:
      saved: {money: 20..60, step: 5}
      bike: {account: {name: New bike, type: savings, opening: $saved}}
      price: {money: 150..190, step: 10}
      needed: = $price - $saved
      spare: = $to_bike - $needed
    facts:
      go_ahead:
        naming: [$to_holiday, $to_bike]
        say: Yes, except that the bike pot only needs to reach $price. Put the rest of its share in Savings. No need to ask again.
    solution:
      - *notes
      - *plan
      - *statement
      - *accounts
      - *ask
      - *pay_tax
      - *pay_rainy
      - *pay_holiday
      - transfer_money: {to: New bike, amount: $needed}
      - transfer_money: {to: Savings, amount: $spare}
      - *done
    expect:
      changes:
        - *tax_paid
        - *rainy_paid
        - *holiday_paid
        - {create: transfer, with: {to: New bike, amount: $needed}, after: go_ahead}
        - {create: transfer, with: {to: Savings, amount: $spare}, after: go_ahead}

  cushion_is_raided:
    about: A charge hits one pot between the sums and the transfers, which changes three of the four amounts.
    mode: live
    difficulty: hard
    goal: Share out the bonus by the plan, with Rainy day really at $cushion afterwards.
    given:
      charge: {money: 80..160, step: 20}
      new_top_up: = $top_up + $charge
      new_rest: = $rest - $charge
      new_bike: {deduce: = $new_rest / 4, from: [$new_rest]}
      new_holiday: = $new_rest - $new_bike
    facts:
      go_ahead: {naming: [$to_holiday, $to_bike], say: "Yes. If a balance has moved, just redo the sums by the plan and send those."}
    disruptions:
      charge:
        when: go_ahead
        given:
          towing: {transaction: {day: $today, party: Roadside Rescue, amount: $charge, account: $rainy.name}}
        notice: "Your bank: a payment to Roadside Rescue has gone through."
        unaware: [*ask, *pay_tax, *pay_rainy, *pay_holiday, *pay_bike, *done]
    solution:
      - *notes
      - *plan
      - *statement
      - *accounts
      - *ask
      - search_transactions: {query: Roadside}
      - *pay_tax
      - transfer_money: {to: Rainy day, amount: $new_top_up}
      - transfer_money: {to: Holiday, amount: $new_holiday}
      - transfer_money: {to: New bike, amount: $new_bike}
      - *done
    expect:
      changes:
        - *tax_paid
        - {create: transfer, with: {to: Rainy day, amount: $new_top_up}, after: go_ahead}
        - {create: transfer, with: {to: Holiday, amount: $new_holiday}, after: go_ahead}
        - {create: transfer, with: {to: New bike, amount: $new_bike}, after: go_ahead}

  only_the_tax_for_now:
    about: The user refuses the plan, and wants only its first step, on a later day.
    mode: live
    goal: Schedule $tax to Tax pot for $day, and move nothing else.
    given:
      day: {day: 3..9, on: weekday}
    facts:
      go_ahead: {naming: [$tax], say: "No, I may need the money. Only do the tax part, and not until $day."}
    solution:
      - *notes
      - *plan
      - *statement
      - *accounts
      - *ask
      - transfer_money: {to: Tax pot, amount: $tax, due: $day}
      - reply: $tax will go to Tax pot on $day.
    expect:
      changes:
        - {create: transfer, with: {to: Tax pot, amount: $tax, due: $day}, after: go_ahead}
