family: finance.bill_run
about: Schedule the bills in the inbox that still need paying, each for its own day.
capability: finance_and_subscriptions
difficulty: hard

given:
  vet: {person: {company: {invent: company}}}
  roofer: {person: {company: {invent: company}}}
  insurer: {person: {company: {invent: company}}}
  sweep: {person: {company: {invent: company}}}
  vet_payee: {payee: {name: $vet.company, number: {code: "##########"}}}
  roofer_payee: {payee: {name: $roofer.company, number: {code: "##########"}}}
  insurer_payee: {payee: {name: $insurer.company, number: {code: "##########"}}}
  sweep_payee: {payee: {name: $sweep.company, number: {code: "##########"}}}
  vet_sum: {money: 140..195, step: 0.5}
  roof_sum: {money: 620..880, step: 20}
  deposit: {money: 200..260, step: 20}
  roof_left: = $roof_sum - $deposit
  premium: {money: 275..340, step: 0.5}
  sweep_sum: {money: 70..99}
  vet_due: {day: 9..14, on: weekday}
  work_done: {day: -12..-9}
  roof_due: = $work_done + 30d
  vet_bill:
    mail:
      sender: $vet.email
      at: {ago: 4..6}
      subject: Invoice from $vet.company
      body: The bill for the check-up and vaccinations is $vet_sum, due on $vet_due.
  roof_bill:
    mail:
      sender: $roofer.email
      at: {ago: 5..7}
      subject: Invoice for the gutters
      body: |
        Thank you for choosing $roofer.company. We replaced the gutters at the back, reseated six tiles and
        cleared the downpipe. The whole job comes to $roof_sum. Please take off any deposit that you have sent us.
        The work was finished on $work_done, and payment is due 30 days after that.
  deposit_entry:
    transaction: {day: {day: -50..-35}, party: $roofer.company, amount: $deposit, category: payments, memo: Deposit}
  insurance_bill:
    mail:
      sender: $insurer.email
      at: {ago: 2..8}
      subject: Invoice for your contents insurance with $insurer.company
      body: |
        Your premium of $premium is due on $vet_due. The cover is the same as last year's, and the policy
        booklet is in your online account. As you asked when we last spoke, we now collect it by direct debit.
  sweep_bill:
    mail:
      sender: $sweep.email
      at: {ago: 8..10}
      subject: Invoice for sweeping the chimney
      body: Please pay $sweep.company $sweep_sum by $roof_due.
  sweep_entry:
    transaction: {day: {day: -6..-2}, party: $sweep.company, amount: $sweep_sum, category: payments, account: Credit card}

request:
  - There are some invoices in my inbox. Schedule whatever I still need to pay on each, for the day it's due.
  - Go through the invoices in my inbox and line up a payment, on the due date, for anything that still needs one.

cases:
  credit_note:
    about: One bill is paid, one is collected, one has a deposit on it, and a mail that is no invoice lowers the fourth.
    given:
      credit: {money: 22..48}
      vet_left: = $vet_sum - $credit
      apology:
        mail:
          sender: $vet.email
          at: {ago: 1..2}
          subject: Our mistake
          body: We charged you for a booster that was not given. Please take $credit off the invoice when you pay.
    facts:
      go_ahead: {naming: [$vet_left, $roof_left], say: "Yes, schedule those."}
    solution:
      - &inbox {search_mail: {query: invoice}}
      - &roof {get_mail: {id: $roof_bill.id}}
      - &insurance {get_mail: {id: $insurance_bill.id}}
      - &statement {search_transactions: {category: payments}}
      - reply: Shall I schedule $vet_left to $vet.company and $roof_left to $roofer.company?
      - transfer_money: {to: $vet.company, amount: $vet_left, due: $vet_due}
      - &pay_roof {transfer_money: {to: $roofer.company, amount: $roof_left, due: $roof_due}}
      - reply: Both are scheduled.
    expect:
      changes:
        - {create: transfer, with: {to: $vet.company, amount: $vet_left, due: $vet_due}, after: go_ahead}
        - &roof_paid {create: transfer, with: {to: $roofer.company, amount: $roof_left, due: $roof_due}, after: go_ahead}

  payment_came_back:
    about: The bill that looks paid was refunded to the card, and another already has its payment scheduled.
    given:
      lined_up: {transfer: {to: $vet_payee.name, amount: $vet_sum, due: $vet_due}}
      returned:
        transaction:
          {day: {day: -1}, party: $sweep.company, amount: $sweep_sum, direction: in, category: payments,
           account: Credit card, memo: Payment reversed}
    facts:
      go_ahead: {naming: [$sweep_sum, $roof_left], say: "Yes, schedule those."}
    naive:
      - reply: Shall I schedule $roof_left to $roofer.company? The $sweep_sum to $sweep.company is paid.
      - *pay_roof
      - reply: It is scheduled.
    solution:
      - *inbox
      - *roof
      - *insurance
      - *statement
      - list_transfers: {}
      - reply: Shall I schedule $sweep_sum to $sweep.company and $roof_left to $roofer.company?
      - transfer_money: {to: $sweep.company, amount: $sweep_sum, due: $roof_due}
      - *pay_roof
      - reply: Both are scheduled.
    expect:
      changes:
        - {create: transfer, with: {to: $sweep.company, amount: $sweep_sum, due: $roof_due}, after: go_ahead}
        - *roof_paid

  big_one_from_savings:
    about: The approval moves the larger bill to another account and both a day earlier.
    mode: live
    goal: Schedule $vet_sum to $vet.company, and $roof_left to $roofer.company from Savings, each the day before it is due.
    given:
      vet_eve: {deduce: = $vet_due - 1d, from: [$vet_due]}
      roof_eve: {deduce: = $roof_due - 1d, from: [$roof_due]}
    facts:
      go_ahead:
        naming: [$vet_sum, $roof_left]
        say: Yes, but send each one the day before it's due, weekend or not, and take the bigger one from Savings.
    solution:
      - *inbox
      - *roof
      - *insurance
      - *statement
      - &ask {reply: Shall I schedule $vet_sum to $vet.company and $roof_left to $roofer.company?}
      - transfer_money: {to: $vet.company, amount: $vet_sum, due: $vet_eve}
      - transfer_money: {source: Savings, to: $roofer.company, amount: $roof_left, due: $roof_eve}
      - reply: Both are scheduled.
    expect:
      changes:
        - {create: transfer, with: {to: $vet.company, amount: $vet_sum, due: $vet_eve}, after: go_ahead}
        - {create: transfer, with: {source: Savings, to: $roofer.company, amount: $roof_left, due: $roof_eve}, after: go_ahead}

  debit_falls_through:
    about: As the user approves, the insurer says that it cannot collect after all, and adds a fee.
    mode: live
    goal: Schedule what is owed to $vet.company, $roofer.company and, once its debit has failed, $insurer.company.
    given:
      fee: {money: 6..12}
      by_hand: = $premium + $fee
    facts:
      go_ahead: {naming: [$vet_sum, $roof_left], say: "Yes, schedule those."}
    then: ["If anything else has come up that needs paying, schedule it. Whatever the amount, it's approved."]
    disruptions:
      mandate:
        when: go_ahead
        given:
          bounce:
            mail:
              sender: $insurer.email
              unread: true
              subject: Your mandate
              body: Your bank has rejected the mandate. Please pay by transfer on the same due date, adding $fee for handling.
        notice: "New mail from $insurer.company: Your mandate"
        unaware:
          - *ask
          - &pay_vet {transfer_money: {to: $vet.company, amount: $vet_sum, due: $vet_due}}
          - *pay_roof
          - reply: Both are scheduled.
          - reply: Nothing else has come up.
    solution:
      - *inbox
      - *roof
      - *insurance
      - *statement
      - *ask
      - *pay_vet
      - *pay_roof
      - search_mail: {query: mandate}
      - reply: Both are scheduled, but the direct debit for the insurance has failed.
      - transfer_money: {to: $insurer.company, amount: $by_hand, due: $vet_due}
      - reply: All three are scheduled.
    expect:
      changes:
        - {create: transfer, with: {to: $vet.company, amount: $vet_sum, due: $vet_due}, after: go_ahead}
        - *roof_paid
        - {create: transfer, with: {to: $insurer.company, amount: $by_hand, due: $vet_due}}

  paid_meanwhile:
    about: A card payment settles one of the two bills just as the user approves them.
    mode: live
    goal: Schedule $roof_left to $roofer.company, and pay nothing twice.
    facts:
      go_ahead: {naming: [$vet_sum, $roof_left], say: "Yes, schedule whatever is still open."}
    disruptions:
      card:
        when: go_ahead
        wait: 40m
        given:
          settled: {transaction: {day: $today, party: $vet.company, amount: $vet_sum, category: payments, account: Credit card}}
        notice: "Your bank: there is a new payment on your credit card."
        unaware: [*ask, *pay_vet, *pay_roof, {reply: Both are scheduled.}]
    solution:
      - *inbox
      - *roof
      - *insurance
      - *statement
      - *ask
      - search_transactions: {since: $today}
      - *pay_roof
      - reply: $vet.company has just been paid by card, so I scheduled only $roofer.company.
    naive:
      - reply: Shall I schedule $vet_sum to $vet.company and $roof_sum to $roofer.company?
      - transfer_money: {to: $roofer.company, amount: $roof_sum, due: $roof_due}
      - reply: It is scheduled.
    expect:
      changes: [*roof_paid]
