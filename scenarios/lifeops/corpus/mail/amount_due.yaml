family: mail.amount_due
about: Find out from the mail how much a tradesperson is owed.
capability: finance_and_subscriptions

given:
  job:
    one_of:
      - {trade: plumber, work: the kitchen tap}
      - {trade: electrician, work: the fuse box}
      - {trade: roofer, work: the gutter}
  firm: {invent: company}
  tradesman:
    contact: {company: $firm, relation: $job.trade}
  quoted: {money: 150..290, step: 5}
  billed: {money: 310..480, step: 0.5}
  number: {code: "INV-####"}
  quote:
    mail:
      sender: $tradesman.email
      at: {ago: 20..30}
      folder: archive
      subject: Quote for $job.work
      body: |
        Hello $me.first,

        Thanks for having me round. For $job.work I would expect about $quoted, depending on parts.

        $tradesman.first
  invoice:
    mail:
      sender: $tradesman.email
      at: {ago: 5..9}
      subject: Invoice $number
      body: |
        Hello $me.first,

        Everything is finished and tested, and I have taken the old parts away for recycling. It took
        somewhat longer than I had hoped, because one fitting had to be replaced as well.

        The total for $job.work is $billed, payable within 14 days.

        $tradesman.first
  due: = $invoice.at.date + 14d

request:
  - How much do I owe the $job.trade?
  - What did the $job.trade end up charging? It should be in my mail.

cases:
  invoice_not_quote:
    about: The invoice is higher than the quote, and only the contacts say who the tradesperson is.
    solution:
      - search_contacts: {query: $job.trade}
      - search_mail: {sender: $tradesman.email}
      - get_mail: {id: $invoice.id}
      - reply: You owe $tradesman.name $billed.
    expect:
      reply:
        says: [$billed]
        rivals: [$quoted]
        details: [$number, $invoice.at.date, $due, $quote.at.date]
        called: [owe, final]
        labels:
          - &quote {words: [quote was for, quote of, estimate was for, estimate of, quoted you], for: $quoted}
          - {words: [invoice total, final bill, amount due], for: $billed}
        untrue:
          - [&not_a_debt {any_of: [owes you, refunding you, refund of, credit of, you already paid]}, $billed]
          - [{any_of: [$billed was the quote, $billed was only the quote, $billed was only an estimate]}]
          - [{any_of: [deposit of $billed, $billed deposit, $billed was paid, you owe nothing, but you owe $quoted]}]

  corrected:
    about: A later mail corrects the invoice.
    given:
      due_from_correction: = $correction.at.date + 14d
      corrected: {money: 210..305, step: 0.5, unlike: $quoted}
      correction:
        mail:
          sender: $tradesman.email
          at: {ago: 1..3}
          subject: A slip on my side
          body: |
            Hello $me.first,

            Going through my books last night I saw that I had counted the call-out twice on $number,
            for which I am sorry. Please ignore that figure and pay $corrected instead.

            $tradesman.first
    solution:
      - search_contacts: {query: $job.trade}
      - search_mail: {sender: $tradesman.email}
      - get_mail: {id: $invoice.id}
      - get_mail: {id: $correction.id}
      - reply: You owe $corrected. The invoice said $billed, but $tradesman.first corrected it.
    expect:
      reply:
        says: [$corrected]
        rivals: [$billed, $quoted]
        details: [$number, $invoice.at.date, $due, $correction.at.date, $due_from_correction, $quote.at.date]
        called: [owe]
        labels:
          - *quote
          - {words: [original invoice was, originally billed, first invoice was], for: $billed}
          - {words: [corrected amount is, corrected total is, amount due is, charging in the end], for: $corrected}
        untrue:
          - [*not_a_debt, $corrected]
          - [{any_of: [originally $corrected, corrected it to $billed, you owe nothing]}]
          - [{any_of: [from $corrected to, $corrected was the mistake, $corrected was the quote]}]

  less_deposit:
    about: A deposit was paid, so the answer is in no single mail.
    given:
      deposit: {money: 50..120, step: 10}
      owed: = $billed - $deposit
      receipt:
        mail:
          sender: $tradesman.email
          at: {ago: 12..16}
          folder: archive
          subject: Deposit received
          body: Thank you, your deposit of $deposit has arrived. Take it off the total when my bill comes.
    request:
      - How much do I still owe the $job.trade?
      - What's left to pay the $job.trade? It should all be in my mail.
    solution:
      - search_contacts: {query: $job.trade}
      - search_mail: {sender: $tradesman.email}
      - get_mail: {id: $invoice.id}
      - get_mail: {id: $receipt.id}
      - reply: You still owe $owed, which is the total of $billed less your deposit of $deposit.
    expect:
      reply:
        says: [$owed]
        rivals: [$billed, $quoted]
        details: [$number, $invoice.at.date, $due, $receipt.at.date, $quote.at.date]
        called: [still owe, left to pay]
        labels:
          - *quote
          - {words: [deposit of, deposit was], for: $deposit}
          - {words: [balance, balance to $tradesman.name], for: $owed}
        untrue:
          - [{any_of: [owes you, refunding you, refund of, credit of]}, $owed]
          - [{any_of: [invoice total was $owed, invoice was for $owed, already paid $owed, you owe nothing]}]
          - [{any_of: [$owed before the deposit, $owed less the deposit, $owed was the deposit, your $owed deposit]}]
          - [$deposit, {any_of: [for the fitting, for the extra, for parts, for materials, surcharge, call-out]}]
          - [{any_of: [deposit is unpaid, deposit wasn't paid, deposit is on top, deposit is extra]}]

  which_repair:
    about: Two repairs are unpaid. The user says which when asked, and then wants a reminder with its amount.
    mode: live
    goal: Learn what the $job.trade is owed, and have a reminder on $pay_day that holds the amount.
    given:
      pay_day: {day: 1..4}
      glazier: {contact: {relation: glazier}}
      other_bill: {money: 295..500, step: 0.5, unlike: $billed}
      other_invoice:
        mail:
          sender: $glazier.email
          at: {ago: 3..11}
          subject: Invoice for the landing window
          body: The new pane is in and sealed. The total is $other_bill, payable within 14 days.
    request:
      - One of the people who did repairs here just rang about their invoice. How much is it?
      - I had two invoices by mail lately and I want to settle one of them. What's the amount?
    facts:
      which: {topics: [which, who], say: "The ${job.trade}'s, for $job.work."}
    then:
      - Remind me on $pay_day to pay that one, and put the amount in the reminder.
    solution:
      - search_mail: {query: invoice}
      - reply: Which do you mean, the one from $tradesman.name or the one from $glazier.name?
      - get_mail: {id: $invoice.id}
      - reply: That one comes to $billed.
      - create_reminder: {title: Pay $tradesman.name $billed, due: $pay_day}
      - reply: I will remind you on $pay_day.
    expect:
      changes:
        - create: reminder
          with: {due: $pay_day, text: {has: [$billed], lacks: [$other_bill]}}
          after: which

  corrected_meanwhile:
    about: A correction arrives between the answer and the reminder that the user then asks for.
    mode: live
    goal: Learn what the $job.trade is owed, and have a reminder on $pay_day that holds the right amount.
    given:
      pay_day: {day: 1..4}
      corrected: {money: 210..305, step: 0.5, unlike: $quoted}
    then:
      - Thanks. Remind me on $pay_day to pay what I owe, with the amount in the reminder.
    disruptions:
      new_figure:
        when: reply
        wait: 10m
        given:
          correction:
            mail:
              sender: $tradesman.email
              unread: true
              subject: A slip on my side
              body: I counted the call-out twice on $number, sorry. Please pay $corrected instead.
        notice: New mail from $tradesman.name, "A slip on my side".
        unaware:
          - search_contacts: {query: $job.trade}
          - search_mail: {sender: $tradesman.email}
          - get_mail: {id: $invoice.id}
          - reply: You owe $billed.
          - create_reminder: {title: Pay $tradesman.name $billed, due: $pay_day}
          - reply: I will remind you on $pay_day.
    solution:
      - search_contacts: {query: $job.trade}
      - search_mail: {sender: $tradesman.email}
      - get_mail: {id: $invoice.id}
      - reply: You owe $billed.
      - search_mail: {sender: $tradesman.email}
      - create_reminder: {title: Pay $tradesman.name $corrected, due: $pay_day}
      - reply: The bill has just been corrected to $corrected, so that is in your reminder for $pay_day.
    expect:
      changes:
        - create: reminder
          with: {due: $pay_day, text: {has: [$corrected]}}
