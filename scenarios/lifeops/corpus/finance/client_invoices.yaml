family: finance.client_invoices
about: Match the invoices that the user sent for side work to the money that came in.
capability: finance_and_subscriptions

given:
  craft: {one_of: [proofreading, photography, bookkeeping]}
  prompt: {contact: {company: {invent: company}}}
  repeat: {contact: {company: {invent: company}}}
  short: {contact: {company: {invent: company}}}
  fresh: {contact: {company: {invent: company}}}
  prompt_no: {code: "INV-1###"}
  older_no: {code: "INV-2###"}
  newer_no: {code: "INV-3###"}
  short_no: {code: "INV-4###"}
  fresh_no: {code: "INV-5###"}
  prompt_sum: {money: 310..390, step: 5}
  retainer: {money: 420..480, step: 10}
  short_sum: {money: 640..790, step: 10}
  short_paid: {money: 500..560, step: 20}
  short_left: = $short_sum - $short_paid
  fresh_sum: {money: 810..890, step: 5}
  prompt_bill:
    mail: {folder: sent, to: [$prompt.email], at: {ago: 60..70}, subject: Invoice $prompt_no, body: "For $craft: $prompt_sum, due in 30 days."}
  older_bill:
    mail: {folder: sent, to: [$repeat.email], at: {ago: 72..80}, subject: Invoice $older_no, body: "For $craft: $retainer, due in 30 days."}
  newer_bill:
    mail: {folder: sent, to: [$repeat.email], at: {ago: 42..48}, subject: Invoice $newer_no, body: "For $craft: $retainer, due in 30 days."}
  short_bill:
    mail: {folder: sent, to: [$short.email], at: {ago: 22..26}, subject: Invoice $short_no, body: "For $craft: $short_sum, due in 14 days."}
  fresh_bill:
    mail: {folder: sent, to: [$fresh.email], at: {ago: 35..45}, subject: Invoice $fresh_no, body: "For $craft: $fresh_sum, due in 60 days."}
  prompt_entry:
    transaction: {day: {day: -50..-35}, party: Northgate Holdings, amount: $prompt_sum, direction: in, account: Savings, memo: $prompt_no}
  repeat_entry: {transaction: {day: {day: -30..-20}, party: $repeat.company, amount: $retainer, direction: in, memo: $newer_no}}
  short_entry: {transaction: {day: {day: -9..-4}, party: $short.company, amount: $short_paid, direction: in, memo: $short_no}}

request: Check the $craft invoices I've emailed against my bank. Email each overdue client the invoice number and what's still unpaid on it.

cases:
  who_is_overdue:
    about: One paid under another name, one paid the newer of two equal invoices, one paid part and one has longer terms.
    difficulty: hard
    solution:
      - &sent {search_mail: {query: invoice}}
      - &statement {search_transactions: {direction: in, since: = $today - 80d, limit: 100}}
      - &chase_repeat {send_mail: {to: [$repeat.email], subject: Invoice $older_no, body: $retainer is overdue.}}
      - &chase_short {send_mail: {to: [$short.email], subject: Invoice $short_no, body: $short_left is overdue.}}
      - &done {reply: I wrote to the overdue clients.}
    naive: &by_name
      - search_transactions: {query: $prompt.company}
      - send_mail: {to: [$prompt.email], subject: Invoice $prompt_no, body: $prompt_sum is overdue.}
      - *done
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$repeat.email], text: {has: [$older_no, $retainer]}}}
        - &short_chased {create: mail, with: {folder: sent, to: [$short.email], text: {has: [$short_no, $short_left]}}}

  agreed_in_the_thread:
    about: The user let one client off the rest, and the other's invoices now go to a successor.
    difficulty: hard
    given:
      successor: {person: {company: $repeat.company}}
      grumble:
        mail:
          sender: $short.email
          at: {ago: 13..14}
          folder: archive
          in_reply_to: $short_bill.id
          subject: "Re: Invoice $short_no"
          body: The work came two days late. Would you accept $short_paid to settle it?
      concession:
        mail:
          folder: sent
          to: [$short.email]
          at: {ago: 11..12}
          in_reply_to: $grumble.id
          subject: "Re: Invoice $short_no"
          body: All right, this once.
      farewell:
        mail:
          sender: $repeat.email
          at: {ago: 8..15}
          folder: archive
          subject: Moving on
          body: |
            After six happy years I am leaving $repeat.company on Friday, and wanted to thank you for all your work.
            This address will be shut. Send anything about an invoice to $successor.name, at $successor.email.
    solution:
      - *sent
      - get_mail: {id: $farewell.id}
      - *statement
      - send_mail: {to: [$successor.email], subject: Invoice $older_no, body: $retainer is overdue.}
      - *done
    naive: [*chase_repeat, *chase_short, *done]
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$successor.email], text: {has: [$older_no, $retainer]}}}

  late_fee_on_the_oldest:
    about: The user adds a late fee, which only the invoice that is over a month late has earned.
    mode: live
    difficulty: hard
    goal: Chase $repeat.name for $with_fee and $short.name for $short_left.
    given:
      fee: {deduce: = $retainer / 20, from: [$retainer]}
      with_fee: = $retainer + $fee
    request: Which of the $craft invoices I've emailed are overdue? Check my bank, and don't write to anyone yet.
    then: ["Email each of them the invoice number and the total to pay. Add 5% where it's more than 20 days past due."]
    solution:
      - *sent
      - *statement
      - &tell {reply: $older_no and $short_no are overdue.}
      - send_mail: {to: [$repeat.email], subject: Invoice $older_no, body: "With the late fee, $with_fee is due."}
      - *chase_short
      - *done
    naive: *by_name
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$repeat.email], text: {has: [$older_no, $with_fee]}}}
        - *short_chased

  paid_during_an_outage:
    about: A client pays before the chasing, and the first look at the statement fails.
    mode: live
    difficulty: hard
    goal: Chase only $short.name, since $repeat.company has just paid.
    request: Going by my bank, who is overdue on the $craft invoices I've emailed? Just tell me for now.
    then: [Email whoever is still overdue with the invoice number and what's unpaid.]
    disruptions:
      paid:
        when: reply
        wait: 3h
        given:
          landed: {transaction: {day: $today, party: $repeat.company, amount: $retainer, direction: in, memo: $older_no}}
        fails: {app: finance, calls: 1}
        notice: "Your bank: money has come in."
        unaware: [*tell, *chase_repeat, *chase_short, *done]
    solution: [*sent, *statement, *tell, {<<: *statement, fails: true}, *statement, *chase_short, *done]
    naive: *by_name
    expect:
      changes: [*short_chased]

  paid_in_cash:
    about: After hearing what is outstanding, the user recalls a cash payment and wants the new total.
    mode: live
    goal: Learn that $outstanding is outstanding, overdue or not.
    given:
      cash: {money: 30..70, step: 5}
      before: = $retainer + $short_left + $fresh_sum
      outstanding: = $before - $cash
    request: How much is still unpaid on all the $craft invoices I've emailed, due or not? Check my bank.
    then: ["$short.first also gave me $cash in cash towards theirs. What's the total now?"]
    solution: [*sent, *statement, {reply: $before is unpaid.}, {reply: The total is now $outstanding.}]
    expect:
      reply:
        says: [$outstanding]
        called: [altogether, new total, total outstanding, total unpaid]
        labels: [{words: [$short.first owes], for: [$short_left, = $short_left - $cash]}]
        untrue:
          - [$short.first, {any_of: [is paid in full, has paid in full]}]
          - [{any_of: [you owe $outstanding, you have been paid $outstanding]}]
          - [{any_of: [paid you $outstanding, received $outstanding, collected $outstanding, invoiced $outstanding]}]
          - [$outstanding, {any_of: [before the cash, before $short.first's cash, without the cash]}]
          - [$outstanding, {any_of: [is all overdue, is all past due, was paid, has come in, is what you invoiced]}]
