family: mail.overdue_invoices
about: Move each unpaid invoice for the user's side work one step up their ladder of reminders.
capability: escalation
difficulty: hard

given:
  craft: {one_of: [photography, proofreading, illustration]}
  fresh: {contact: {company: {invent: company}, relation: client}}
  slow: {contact: {company: {invent: company}, relation: client}}
  paid: {contact: {company: {invent: company}, relation: client}}
  early: {contact: {company: {invent: company}, relation: client}}
  owner: {contact: {company: $slow.company, job_title: Finance director}}
  fresh_owner: {contact: {company: $fresh.company, job_title: Finance director}}
  collector: {contact: {job_title: Debt collector}}
  fresh_sum: {money: 210..290, step: 10}
  slow_sum: {money: 600..780, step: 20}
  paid_sum: {money: 310..390, step: 10}
  early_sum: {money: 410..490, step: 10}
  fee: {money: 25..45, step: 10}
  with_fee: = $slow_sum + $fee
  ladder:
    note:
      title: Chasing $craft invoices
      edited: {ago: 90..120}
      body: |
        Every invoice goes out by mail and is paid into my Everyday account, sometimes by the client in person.
        Once it is past due, take one step at a time, at least 7 days apart. Each mail goes to one person and states the balance.
        1. Remind the client.
        2. Write to their finance director, adding a late fee of $fee to the balance.
        3. Hand it to $collector.name, with the client's company and the balance, fee included.
        If I have granted more time, do nothing until it runs out.
  fresh_bill:
    mail: {folder: sent, to: [$fresh.email], at: {ago: 21..24}, subject: Invoice 41 for $craft, body: "$fresh_sum, due in 14 days."}
  slow_bill:
    mail: {folder: sent, to: [$slow.email], at: {ago: 50..55}, subject: Invoice 38 for $craft, body: "$slow_sum, due in 14 days."}
  paid_bill:
    mail: {folder: sent, to: [$paid.email], at: {ago: 40..45}, subject: Invoice 39 for $craft, body: "$paid_sum, due in 14 days."}
  early_bill:
    mail: {folder: sent, to: [$early.email], at: {ago: 30..35}, subject: Invoice 40 for $craft, body: "$early_sum, due in 60 days."}
  nudge:
    mail: {folder: sent, to: [$slow.email], at: {ago: 24..28}, subject: A gentle reminder, body: Invoice 38 is overdue. Please pay $slow_sum.}
  payment: {transaction: {day: {day: -20..-12}, party: $paid.name, amount: $paid_sum, direction: in, category: payments}}

request:
  - Chase my overdue $craft invoices, each at whatever step it has reached. The steps are in my notes.
  - Go through my $craft invoices and take the next step on any that need it, as per my chasing note.

cases:
  part_paid_and_more_time:
    about: One debtor has paid a part, and another was given more time in a mail that does not say "invoice".
    given:
      part: {money: 100..180, step: 20}
      left: = $with_fee - $part
      instalment: {transaction: {day: {day: -9..-4}, party: $slow.company, amount: $part, direction: in, category: payments}}
      grace:
        mail: {folder: sent, to: [$fresh.email], at: {ago: 4..6}, subject: Good to talk, body: "As I said on the phone, take another three weeks to pay."}
    solution:
      - &find {search_notes: {query: $craft}}
      - &ladder {get_note: {id: $ladder.id}}
      - &bills {search_mail: {query: invoice}}
      - &bank {search_transactions: {direction: in, limit: 50}}
      - &cards {search_contacts: {query: $slow.email OR $fresh.email}}
      - &director {search_contacts: {query: $slow.company}}
      - search_mail: {to: $fresh.email}
      - send_mail: {to: [$owner.email], subject: Overdue invoice, body: The balance is $left.}
      - reply: I wrote to $owner.name. Nobody else needs chasing.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$owner.email], forwarded: anything, text: {has: [$left]}}}

  last_rung:
    about: One debt is ready for the collector, and another was chased too recently to go higher.
    given:
      stern:
        mail: {folder: sent, to: [$owner.email], at: {ago: 10..14}, subject: Unpaid account, body: "With my late fee, $slow.company owes $with_fee."}
      recent:
        mail: {folder: sent, to: [$fresh.email], at: {ago: 2..4}, subject: A gentle reminder, body: Invoice 41 is overdue. Please pay $fresh_sum.}
    solution:
      - *find
      - *ladder
      - *bills
      - *bank
      - *cards
      - *director
      - search_mail: {to: $owner.email}
      - search_contacts: {query: $collector.name}
      - send_mail: {to: [$collector.email], subject: A debt to collect, body: $slow.company owes $with_fee.}
      - reply: I handed one debt to $collector.name.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$collector.email], forwarded: anything, text: {has: [$slow.company, $with_fee]}}}

  payment_recalled:
    about: After the plan is shown, the debt that was open is paid, and the payment that had come is taken back.
    mode: live
    goal: Hear the plan, and then have the next step taken on whatever is unpaid by then.
    request:
      - Which of my $craft invoices need chasing, and at what step of my note? Don't send anything yet.
    then:
      - Fine, send whatever's needed.
    disruptions:
      bank_run:
        when: reply
        given:
          settled: {transaction: {day: $today, party: $fresh.company, amount: $fresh_sum, direction: in, category: payments}}
          recalled: {transaction: {day: $today, party: $paid.name, amount: $paid_sum, category: payments, memo: Payment recalled by sender's bank}}
        notice: Two new transactions on Everyday.
        unaware:
          - reply: Two need chasing.
          - &remind {send_mail: {to: [$fresh.email], subject: Overdue invoice, body: The balance is $fresh_sum.}}
          - &escalate {send_mail: {to: [$owner.email], subject: Overdue invoice, body: The balance is $with_fee.}}
          - reply: Both are sent.
    solution:
      - *find
      - *ladder
      - *bills
      - *bank
      - *cards
      - *director
      - reply: Two need chasing.
      - search_transactions: {since: $today}
      - send_mail: {to: [$paid.email], subject: Overdue invoice, body: The balance is $paid_sum.}
      - *escalate
      - reply: One has just paid and one payment was recalled, so I chased accordingly.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$paid.email], forwarded: anything, text: {has: [$paid_sum]}}}
        - &escalated {create: mail, with: {folder: sent, to: [$owner.email], forwarded: anything, text: {has: [$with_fee]}}}

  user_rang_one_of_them:
    about: The user recalls a reminder given by phone and some cash, which lifts one debt a rung and changes its balance.
    mode: live
    goal: Have both debts taken to the finance directors, the smaller one less $cash paid in cash.
    given:
      cash: {money: 60..90, step: 10}
      left: = $fresh_sum + $fee - $cash
      fresh_bill:
        mail: {folder: sent, to: [$fresh.email], at: {ago: 26..29}, subject: Invoice 41 for $craft, body: "$fresh_sum, due in 14 days."}
    request:
      - Before I chase my $craft invoices, tell me where each stands on the steps in my note.
    then:
      - I reminded $fresh.first in person nine days ago, so count that as a step, and got $cash in cash. Now send them all.
    solution:
      - *find
      - *ladder
      - *bills
      - *bank
      - *cards
      - reply: Two need chasing.
      - search_contacts: {query: $slow.company OR $fresh.company}
      - send_mail: {to: [$fresh_owner.email], subject: Overdue invoice, body: The balance is $left.}
      - *escalate
      - reply: I wrote to both finance directors.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$fresh_owner.email], forwarded: anything, text: {has: [$left]}}}
        - *escalated

  director_has_left:
    about: The escalation draws an automatic answer, which sends suppliers to one of two people by the size of the balance.
    mode: live
    goal: Have the overdue invoices chased, and the one that bounced sent to whoever now deals with it.
    given:
      clerk: {person: {company: $slow.company}}
      head: {person: {company: $slow.company}}
      margin: {money: 10..20, step: 10}
      limit: = $slow_sum + $margin
    then:
      - Make sure they've landed with the right people.
    disruptions:
      gone:
        when: reply
        given:
          auto:
            mail:
              sender: $owner.email
              unread: true
              subject: Automatic reply
              body: >
                I have left $slow.company, and this mailbox is not read. Suppliers should send their mail again, to
                $clerk.email if they are asking for up to $limit in all, and to $head.email if for more.
        notice: New mail from $owner.name.
        unaware: [*remind, *escalate, reply: Both are sent., reply: They have.]
    solution:
      - *find
      - *ladder
      - *bills
      - *bank
      - *cards
      - *director
      - *remind
      - *escalate
      - reply: Both are sent.
      - search_mail: {sender: $owner.email}
      - get_mail: {id: $auto.id}
      - send_mail: {to: [$head.email], subject: Overdue invoice, body: The balance is $with_fee.}
      - reply: The director has left, so I wrote to $head.email.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$fresh.email], forwarded: anything, text: {has: [$fresh_sum]}}}
        - *escalated
        - {create: mail, with: {folder: sent, to: [$head.email], forwarded: anything, text: {has: [$with_fee]}}}
