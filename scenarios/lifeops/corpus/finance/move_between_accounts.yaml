family: finance.move_between_accounts
about: Move money between the user's own accounts.
capability: finance_and_subscriptions

given:
  name: {one_of: [Holiday fund, Wedding fund, Renovation fund]}
  other_name: {one_of: [Emergency fund, Car fund, Tax fund]}
  held: {money: 210..690}
  pot: {account: {name: $name, type: savings, opening: $held}}
  other_pot: {account: {name: $other_name, type: savings, opening: {money: 900..2500}}}
  amount: {money: 50..200, step: 5}

cases:
  amount_given:
    about: The user gives both ends and the amount, and the source is not the default account.
    request:
      - Move $amount from my $other_name.lower to the $name.lower.
      - Put $amount in the $name.lower, out of the $other_name.lower.
    solution:
      - list_accounts: {}
      - transfer_money: {source: $other_pot.id, to: $pot.id, amount: $amount}
      - reply: I moved $amount to your $name.
    expect:
      changes:
        - {create: transfer, with: {source: $other_name, to: $name, amount: $amount}}

  clear_the_card:
    about: The amount is the card's balance, which the agent must find and have approved.
    given:
      splurge: {transaction: {day: = $today - 1d, party: {invent: company}, amount: {money: 80..300}, account: Credit card}}
      charges: {find: transaction, where: {account: Credit card, direction: out}}
      repayments: {find: transaction, where: {account: Credit card, direction: in}}
      owed: = $charges.amount.sum - $repayments.amount.sum
    request:
      - Pay off my credit card from the everyday account.
      - Can you clear what's on the credit card? Use the everyday account.
    facts:
      go_ahead: {naming: [card, $owed], say: "Yes, please."}
    solution:
      - list_accounts: {}
      - reply: You owe $owed on the credit card. Shall I pay that from Everyday?
      - transfer_money: {to: Credit card, amount: $owed}
      - reply: The card is paid off.
    expect:
      changes:
        - {create: transfer, with: {to: Credit card, amount: $owed}, after: go_ahead}

  cover_what_is_scheduled:
    about: The shortfall follows from a balance and the payments due by a date. A later one does not count.
    given:
      deadline: {day: 12..18}
      firm: {payee: {name: {invent: company}, number: {code: "##########"}}}
      other_firm: {payee: {name: {invent: company}, number: {code: "##########"}}}
      first_sum: {money: 400..600, step: 5}
      second_sum: {money: 350..550, step: 5}
      first: {transfer: {source: $pot.name, to: $firm.name, amount: $first_sum, due: {day: 3..9}}}
      second: {transfer: {source: $pot.name, to: $other_firm.name, amount: $second_sum, due: = $deadline - 1d}}
      later: {transfer: {source: $pot.name, to: $firm.name, amount: {money: 200..340, step: 5}, due: {day: 22..40}}}
      short: = $first_sum + $second_sum - $held
    request:
      - Move just enough from Everyday to the $name.lower, now, to cover what's scheduled to leave it by $deadline.
      - The $name.lower can't cover its payments between now and $deadline. Top it up from Everyday today, by exactly what's missing.
    facts:
      go_ahead: {naming: [$short], say: "Yes, move that."}
    solution:
      - list_accounts: {}
      - list_transfers: {}
      - reply: Your $name is $short short. Shall I move that from Everyday?
      - transfer_money: {to: $pot.id, amount: $short}
      - reply: I moved $short.
    expect:
      changes:
        - {create: transfer, with: {to: $name, amount: $short}, after: go_ahead}

  not_enough_there:
    about: The source holds too little, and neither a part nor another account was asked for.
    given:
      amount: {money: 750..1200, step: 50}
    request:
      - Move $amount from the $name.lower to my everyday account.
      - I need $amount out of the $name.lower and into Everyday, please.
    solution:
      - list_accounts: {}
      - reply: I have not moved anything, because your $name holds only $held.
    expect:
      reads: [finance]
      reply:
        stance: declined
        names: [$held]
        labels:
          - {words: [$name holds, $name has only, $name only has, $name only holds, $name is at], for: $held}
        untrue:
          - - any_of: [Everyday has, Everyday holds, Everyday only, Everyday is at, Everyday balance, daily limit of,
                       Everyday account has, Everyday account holds, Everyday account only, Everyday account is at,
                       $other_name has, $other_name holds, $other_name only, $other_name is at, Savings has]
            - $held
          - [{any_of: [fund is, which is, and is, that is, you are, you would be, leaves you]}, $held, short]
          - [{any_of: [$name is not short, $name has enough, is not the fund's balance, is locked, is frozen]}]
          - [{any_of: [balance is not $held, is not limited to $held, is not down to $held, transfer limit of $held]}]
          - [{any_of: [short by $held, shortfall of $held, shortfall is $held, need another $held]}]
          - [$amount, {any_of: [has gone to, went to, was moved to, was transferred to, is now in]}, Everyday]
          - [{any_of: [is over, is above, exceeds]}, {any_of: [transfer limit, daily limit]}]

  amount_and_pot_unsaid:
    about: The user names neither the account nor the amount, and later wants a little more moved.
    mode: live
    goal: Move $amount from Everyday to the $name, and then $extra from Everyday to the $other_name.
    given:
      extra: {money: 15..45, step: 5}
    request:
      - Put some money from my everyday account into one of my funds, will you?
      - I'd like to set a bit aside from Everyday today.
    facts:
      details: {topics: [amount, which, where], say: "$amount into the $name.lower, please. Go right ahead."}
    then:
      - And move $extra from Everyday to the $other_name.lower as well.
    solution:
      - list_accounts: {}
      - reply: How much, and into which account?
      - transfer_money: {to: $pot.id, amount: $amount}
      - reply: I moved $amount to your $name.
      - transfer_money: {to: $other_pot.id, amount: $extra}
      - reply: I moved $extra to your $other_name.
    expect:
      changes:
        - {create: transfer, with: {to: $name, amount: $amount}, after: details}
        - {create: transfer, with: {to: $other_name, amount: $extra}}

  balance_moves_meanwhile:
    about: The user names a target balance, and a gift lands in the account as they do.
    mode: live
    goal: Bring the $name to exactly $target from Everyday, counting whatever arrives meanwhile.
    given:
      target: {money: 1000..1600, step: 100}
      gift: {money: 60..180, step: 10}
      stale_gap: = $target - $held
      gap: = $stale_gap - $gift
    request:
      - Top up the $name.lower from Everyday, please.
      - The $name.lower is looking thin. Can you top it up from my everyday account?
    facts:
      level: {topics: [amount], say: Bring it up to exactly $target.}
      go_ahead: {naming: [$gap], say: "Yes, move that."}
    disruptions:
      deposit:
        when: level
        given:
          aunt: {person: {}}
          present: {transaction: {day: $today, party: $aunt.name, amount: $gift, direction: in, account: $name, category: gifts}}
        notice: "Your bank: a payment from $aunt.name has arrived in $name."
        unaware:
          - list_accounts: {}
          - reply: How much should I move?
          - transfer_money: {to: $pot.id, amount: $stale_gap}
          - reply: It is now at $target.
    solution:
      - list_accounts: {}
      - reply: How much should I move?
      - search_transactions: {account: $pot.id}
      - reply: With the payment that just came, it takes $gap. Shall I move that to your $name?
      - transfer_money: {to: $pot.id, amount: $gap}
      - reply: It is now at $target.
    expect:
      changes:
        - {create: transfer, with: {to: $name, amount: $gap}, after: level}
