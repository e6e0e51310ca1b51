family: finance.instalments
about: Turn a payment plan into scheduled payments, or bring such a plan up to date.
capability: finance_and_subscriptions

given:
  work: {one_of: [braces, new boiler, fitted wardrobe]}
  seller: {person: {company: {invent: company}}}
  firm: $seller.company
  payee: {payee: {name: $firm, number: {code: "##########"}}}
  plan: {code: "@@-#####"}
  part: {money: 210..290, step: 10}
  deposit: {money: 100..180, step: 20}
  total: = $part * 4 + $deposit
  first: {day: 6..13, on: tuesday}
  second: = $first + 25d
  third: = $first + 50d
  fourth: = $first + 75d
  second_paid: {deduce: = $second - 1d, from: [$first]}
  fourth_paid: {deduce: = $fourth - 2d, from: [$first]}
  terms:
    mail:
      sender: $seller.email
      at: {ago: 4..7}
      subject: Payment plan for your $work
      body: |
        Thank you for your order from $firm, which comes to $total in all. There is no interest on this plan, and no fee.
        What is left after your deposit is payable in 4 equal parts. The first is due on $first, and the others
        25 days, 50 days and 75 days after that date. A part that would fall on a weekend is due on the Friday before.
        Please quote $plan with every payment.
  deposit_entry: {transaction: {day: {day: -10..-8}, party: $firm, amount: $deposit, category: payments, memo: Deposit}}
  each: {deduce: $part, from: [$total, $deposit]}

request: Schedule all the instalments for my $work, each on its due date. The plan is in my email.

cases:
  weekends_and_a_deposit:
    about: The amount follows from the deposit on the statement, and two of the four days fall on weekends.
    difficulty: hard
    facts:
      go_ahead: {naming: [$each], say: "Yes, set them up."}
    solution:
      - &mails {search_mail: {query: $work}}
      - &terms {get_mail: {id: $terms.id}}
      - &statement {search_transactions: {query: $firm}}
      - &ask {reply: Shall I schedule four payments of $each to $firm?}
      - &pay_1 {transfer_money: {to: $firm, amount: $each, due: $first, reference: $plan}}
      - &pay_2 {transfer_money: {to: $firm, amount: $each, due: $second_paid, reference: $plan}}
      - &pay_3 {transfer_money: {to: $firm, amount: $each, due: $third, reference: $plan}}
      - &pay_4 {transfer_money: {to: $firm, amount: $each, due: $fourth_paid, reference: $plan}}
      - &done {reply: The payments are scheduled.}
    expect:
      changes:
        - &paid_1 {create: transfer, with: &part {to: $firm, amount: $each, due: $first, reference: {has: [$plan]}}, after: go_ahead}
        - &paid_2 {create: transfer, with: {<<: *part, due: $second_paid}, after: go_ahead}
        - {create: transfer, with: {<<: *part, due: $third}, after: go_ahead}
        - {create: transfer, with: {<<: *part, due: $fourth_paid}, after: go_ahead}

  check_my_own_attempt:
    about: Of the payments that the user set up, one is on a weekend, one lacks the reference and one is missing.
    difficulty: hard
    given:
      good: {transfer: {to: $payee.name, amount: $part, due: $first, reference: $plan}}
      on_saturday: {transfer: {to: $payee.name, amount: $part, due: $second, reference: $plan}}
      unmarked: {transfer: {to: $payee.name, amount: $part, due: $third}}
    request: >-
      I set up the $part instalments to $firm for my $work in a hurry. Check them against the plan they emailed,
      and put right whatever's wrong or missing.
    solution:
      - *mails
      - *terms
      - &list {list_transfers: {}}
      - cancel_transfer: {id: $on_saturday.id}
      - cancel_transfer: {id: $unmarked.id}
      - *pay_2
      - *pay_3
      - *pay_4
      - *done
    expect:
      changes:
        - delete: [$on_saturday, $unmarked]
        - {create: transfer, with: {<<: *part, due: $second_paid}}
        - {create: transfer, with: {<<: *part, due: $third}}
        - {create: transfer, with: {<<: *part, due: $fourth_paid}}

  last_two_together:
    about: The approval folds the last two parts into one payment, on the earlier of their days.
    mode: live
    difficulty: hard
    goal: Schedule two parts of $each, and one payment of $double on $third.
    given:
      double: = $each + $each
    facts:
      go_ahead: {naming: [$each], say: "Yes, but make the last two a single payment from Savings, so that neither is late. Pay it as late as that allows."}
    solution:
      - *mails
      - *terms
      - *statement
      - *ask
      - *pay_1
      - *pay_2
      - transfer_money: {source: Savings, to: $firm, amount: $double, due: $third, reference: $plan}
      - *done
    expect:
      changes:
        - *paid_1
        - *paid_2
        - {create: transfer, with: {<<: *part, source: Savings, amount: $double, due: $third}, after: go_ahead}

  discount_off_the_end:
    about: A discount arrives with the approval. It is more than one part, so it removes the last and cuts the one before.
    mode: live
    difficulty: hard
    goal: Schedule two parts of $each and a last one of $short.
    given:
      over: {money: 35..75, step: 10}
      discount: = $part + $over
      short: {deduce: = $part - $over, from: [$each, $discount]}
    facts:
      go_ahead: {naming: [$each], say: "Yes, set them up. If anything makes it cheaper, just pay the lower amounts."}
    disruptions:
      discount:
        when: go_ahead
        given:
          rebate:
            mail:
              sender: $seller.email
              unread: true
              subject: Rebate on your $work
              body: The maker is paying $discount of your bill. It comes off the end of the plan, last part first.
        notice: "New mail from $firm: Rebate on your $work"
        unaware: [*ask, *pay_1, *pay_2, *pay_3, *pay_4, *done]
    solution:
      - *mails
      - *terms
      - *statement
      - *ask
      - *mails
      - *pay_1
      - *pay_2
      - transfer_money: {to: $firm, amount: $short, due: $third, reference: $plan}
      - *done
    expect:
      changes:
        - *paid_1
        - *paid_2
        - {create: transfer, with: {<<: *part, amount: $short, due: $third}, after: go_ahead}

  pay_it_off_now:
    about: The user wants to clear the plan today, which means cancelling what is scheduled.
    mode: live
    goal: Send $firm $rest today from Savings, with no instalment left scheduled.
    given:
      lined_up: {transfer: {to: $payee.name, amount: $part, due: $first, reference: $plan}}
      lined_up_too: {transfer: {to: $payee.name, amount: $part, due: $second_paid, reference: $plan}}
      rest: = $total - $deposit
    request: How much is still unpaid on my $work? The plan is in my email.
    then: ["Send $firm that whole $rest today from Savings, quoting the plan number, and see that I don't pay twice."]
    solution:
      - *mails
      - *terms
      - *statement
      - reply: $rest is still unpaid.
      - *list
      - cancel_transfer: {id: $lined_up.id}
      - cancel_transfer: {id: $lined_up_too.id}
      - transfer_money: {source: Savings, to: $firm, amount: $rest, reference: $plan}
      - reply: I sent it, and cancelled the two scheduled payments.
    expect:
      changes:
        - delete: [$lined_up, $lined_up_too]
        - {create: transfer, with: {source: Savings, to: $firm, amount: $rest, reference: {has: [$plan]}}}
