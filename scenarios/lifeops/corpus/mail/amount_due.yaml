family: mail.amount_due
about: Find out from the mail how much a tradesperson is owed.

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
      reply: {says: [$billed], rivals: [$quoted]}

  corrected:
    about: A later mail corrects the invoice.
    given:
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
      reply: {says: [$corrected], rivals: [$billed, $quoted]}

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
      reply: {says: [$owed], rivals: [$billed, $quoted]}
