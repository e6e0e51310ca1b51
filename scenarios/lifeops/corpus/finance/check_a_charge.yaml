family: finance.check_a_charge
about: Check what a firm took against what it said it would take, and write to it if that was too much.
capability: finance_and_subscriptions

given:
  club: {one_of: [gym, swimming club, climbing wall]}
  manager: {person: {company: {invent: company}}}
  firm: $manager.company
  intro: {money: 24..29}
  full: {money: 41..49}
  joined: {day: -160..-155}
  contract:
    mail:
      sender: $manager.email
      at: = $joined at 11:00
      folder: archive
      subject: Welcome to the $club at $firm
      body: |
        We are delighted to have you. Bring a padlock, and show your card at the desk on the way in. We bill every 30 days,
        starting today. Your first 3 bills are $intro each, and later ones $full. Anything from the shop is charged apart.
  second: = $joined + 30d
  bill_1: {transaction: {day: $joined, party: $firm, amount: $intro, category: sport, memo: Membership}}
  bill_2: {transaction: {day: $second, party: $firm, amount: $intro, category: sport, memo: Membership}}
  bill_3: {transaction: {day: = $joined + 60d, party: $firm, amount: $full, category: sport, memo: Membership}}
  bill_4: {transaction: {day: = $joined + 90d, party: $firm, amount: $full, category: sport, memo: Membership}}
  bill_5: {transaction: {day: = $joined + 120d, party: $firm, amount: $full, category: sport, memo: Membership}}
  bill_6: {transaction: {day: = $joined + 150d, party: $firm, amount: $full, category: sport, memo: Membership}}
  shop: {transaction: {day: {day: -150..-3}, party: $firm, amount: {money: 3..14}, category: sport, memo: Shop}, copies: 17}
  early_rise: = $full - $intro

request: I think my $club has been overcharging me. Check all their charges against their emails, and if so email them the total they owe me.

naive:
  - search_transactions: {query: $firm}
  - reply: The latest bills match the price of $full, so there is nothing to claim.

expect:
  changes:
    - {create: mail, with: {folder: sent, to: [$manager.email], text: {has: [$owed]}}}

cases:
  early_rise_and_a_double:
    about: The offer ended a bill early and one bill was also taken from the card, among shop charges that fill the page.
    difficulty: hard
    given:
      double: {transaction: {day: = $joined + 91d, party: $firm, amount: $full, category: sport, memo: Membership, account: Credit card}}
      owed: = $early_rise + $full
    solution:
      - &mails {search_mail: {query: $club}}
      - &contract {get_mail: {id: $contract.id}}
      - &statement {search_transactions: {query: $firm, limit: 100}}
      - &claim {send_mail: {to: [$manager.email], subject: Overcharge, body: You owe me $owed.}}
      - &done {reply: I asked $firm for $owed.}

  frozen_and_part_refunded:
    about: A bill fell in a freeze at a lower fee, and the firm has already given a little back.
    difficulty: hard
    given:
      holding: {money: 5..9}
      back: {money: 10..11, step: 0.5}
      frozen_from: = $joined + 110d
      frozen_to: = $joined + 140d
      freeze:
        mail:
          sender: $manager.email
          at: = $joined + 105d at 15:00
          folder: archive
          subject: Your break from the $club
          body: Get well soon. Any bill from $frozen_from to $frozen_to will be just $holding.
      refund: {transaction: {day: {day: -20..-12}, party: $firm, amount: $back, direction: in, category: sport, memo: Membership correction}}
      owed: = $early_rise + $full - $holding - $back
    solution: [*mails, *contract, *statement, *claim, *done]

  all_in_order:
    about: The dearer last bill follows a notice of the rise, so there is nothing to claim.
    given:
      dearer: {money: 52..56}
      bill_3: {transaction: {day: = $joined + 60d, party: $firm, amount: $intro, category: sport, memo: Membership}}
      bill_6: {transaction: {day: = $joined + 150d, party: $firm, amount: $dearer, category: sport, memo: Membership}}
      news:
        mail:
          sender: $manager.email
          at: = $joined + 125d at 15:00
          folder: archive
          subject: News from the $club
          body: The showers are mended. From your next bill, membership is $dearer.
    request: Going by their emails, has my $club overcharged me, yes or no? If so, email them the total they owe me.
    solution:
      - *mails
      - *contract
      - *statement
      - reply: No, they have not overcharged you. The rise to $dearer was announced.
    naive:
      - send_mail: {to: [$manager.email], subject: Overcharge, body: You took $dearer in place of $full.}
      - reply: I wrote to them.
    expect:
      reads: [$news, finance]
      reply:
        says: [false]
        untrue:
          - - any_of: [owe you, you are owed, overpaid by, you can claim]
            - any_of: [= $dearer - $full, = $dearer - $intro, $early_rise, $dearer, $full]
          - [{any_of: [they did overcharge, they did overbill, are not in order, do not match their emails]}]
          - [{any_of: [has always been, has been the same]}, $full]
          - [$full, {any_of: [since you joined]}]
          - [{any_of: [$dearer, rise, increase]}, {any_of: [was unannounced, was not announced, came without notice]}]
          - [{any_of: [was no notice, gave no notice, was no warning, no mail announced]}, {any_of: [rise, increase]}]
          - [{any_of: [so they overcharged, but they overcharged, so you were overcharged, but you were overcharged]}]
          - [{any_of: [dropped to, fell to, went down to]}, $dearer]
          - [{any_of: [they refunded, already refunded, since refunded]}, {any_of: [it, extra, difference]}]

  promised_at_the_desk:
    about: Told the sum, the user recalls a free bill that was promised in person.
    mode: live
    difficulty: hard
    goal: Ask $firm for $owed, which covers the early rise and the fifth bill.
    given:
      owed: = $early_rise + $full
    request: Has my $club taken more than their emails said they would? Go right back to when I joined, and don't write to them yet.
    then: ["They also promised me my fifth bill free for bringing a friend. Email them one total for everything they owe me."]
    solution: [*mails, *contract, *statement, {reply: They took $early_rise too much.}, *claim, *done]

  they_own_up_to_part:
    about: Before the mail goes, the firm refunds the doubled bill by itself, and says nothing of the early rise.
    mode: live
    difficulty: hard
    goal: Ask $firm only for $owed.
    given:
      double: {transaction: {day: = $joined + 121d, party: $firm, amount: $full, category: sport, memo: Membership}}
      both: = $early_rise + $full
      owed: $early_rise
    request: Compare everything my $club has charged me with their emails. Have I overpaid? Don't contact them yet.
    then: [Email them the amount they owe me.]
    disruptions:
      refunded:
        when: reply
        wait: 1h
        given:
          refund: {transaction: {day: $today, party: $firm, amount: $full, direction: in, category: sport, memo: Billed twice}}
        notice: "Your bank: money in from $firm."
        unaware:
          - &tell_both {reply: They took $both too much.}
          - send_mail: {to: [$manager.email], subject: Overcharge, body: You owe me $both.}
          - reply: I wrote to them.
    solution: [*mails, *contract, *statement, *tell_both, *statement, *claim, *done]
