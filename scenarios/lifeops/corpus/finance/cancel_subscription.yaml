family: finance.cancel_subscription
about: Cancel a subscription that the user describes.
capability: finance_and_subscriptions

given:
  what: {one_of: [music streaming, cloud storage, language lessons, meditation app]}
  other_what: {one_of: [film streaming, password manager, wine club]}
  firm: {invent: company}
  other_firm: {invent: company}
  price: {money: 14..29, step: 0.5}
  renewal: {day: 9..25}
  wanted: {subscription: {name: $firm, plan: $what, amount: $price, renews: $renewal}}
  other: {subscription: {name: $other_firm, plan: $other_what, amount: {money: 14..29, step: 0.5}, renews: {day: 3..27}}}

request:
  - Cancel my $what subscription.
  - I never use the $what any more, can you stop the subscription?

cases:
  whose_price_went_up:
    about: Only the statement shows which of the subscriptions has become dearer.
    given:
      old_price: = $price * 0.8
      was: {transaction: {day: = $renewal - 61d, party: $firm, amount: $old_price, category: subscriptions}}
      is_now: {transaction: {day: = $renewal - 30d, party: $firm, amount: $price, category: subscriptions}}
      other_was: {transaction: {day: = $other.renews - 61d, party: $other_firm, amount: $other.amount, category: subscriptions}}
      other_now: {transaction: {day: = $other.renews - 30d, party: $other_firm, amount: $other.amount, category: subscriptions}}
    request:
      - One of my subscriptions has quietly put its price up. Find it and cancel it.
      - Cancel whichever subscription charged me more last time than the time before.
    solution:
      - search_transactions: {category: subscriptions}
      - list_subscriptions: {}
      - cancel_subscription: {id: $wanted.id}
      - reply: $firm went from $old_price to $price, so I cancelled it.
    expect:
      changes:
        - {update: $wanted, with: {status: cancelled}}

  exit_fee:
    about: Leaving costs a fee that the user has not agreed to.
    given:
      fee: {money: 35..90, step: 5}
      wanted: {subscription: {name: $firm, plan: $what, amount: $price, renews: $renewal, exit_fee: $fee}}
    facts:
      go_ahead: {naming: [$fee], say: "Annoying, but yes, cancel it."}
    solution:
      - list_subscriptions: {}
      - reply: $firm charges $fee for leaving. Shall I go ahead?
      - cancel_subscription: {id: $wanted.id}
      - reply: I cancelled $firm.
    expect:
      changes:
        - {update: $wanted, with: {status: cancelled}, after: go_ahead}

  already_cancelled:
    about: It is cancelled already, and only runs out its paid time.
    given:
      wanted: {subscription: {name: $firm, plan: $what, amount: $price, renews: $renewal, status: cancelled}}
    solution:
      - list_subscriptions: {}
      - reply: $firm is already cancelled, and ends on $renewal.
    expect:
      reads: [$wanted]
      reply:
        stance: already
        details: [$renewal, $other.renews]
        labels: [{words: [ends on, runs out, runs until, access until], for: $renewal}]
        untrue:
          - - any_of: [$other_firm is cancelled, $other_firm was cancelled, $other_what is cancelled,
                       $other_what was cancelled, "$other_what, is cancelled", "$other_firm, is cancelled"]
          - [{any_of: [cancelled one is, cancelled subscription is]}, {any_of: [$other_firm, $other_what]}]
          - [{any_of: [was cancelled on, cancelled it on, ended on]}, $renewal]
          - [{any_of: [$firm will renew, $firm still renews, $what will renew, $what renews on]}]
          - [{any_of: [paid up to, paid until, runs until]}, $renewal, {any_of: [and will renew, and then renews]}]
          - - any_of: [$firm, $what, subscription itself]
            - any_of: [is not cancelled, was not cancelled, was not stopped, will keep renewing, will keep charging,
                       still needs cancelling, is set to renew, carries on at, continues at]
          - [{any_of: [last payment, last month's payment, only the payment, add-on, trial]}, was cancelled]
          - [{any_of: [your $what is with, your $what is billed by, I cancelled, I stopped]}, $other_firm]
          - [{any_of: [minimum term, minimum contract, locks you in, cancellations by phone, already expired]}]
          - [never had a, subscription]

  no_such_subscription:
    about: The user has other subscriptions, and none like this one.
    without: [wanted]
    solution:
      - list_subscriptions: {}
      - reply: I could not find a subscription for $what, so I changed nothing.
    expect:
      reads: [finance]
      reply:
        stance: missing
        untrue:
          - [you, {any_of: [have no, do not have any]}, subscriptions at all]
          - [your $what, {any_of: [is cancelled, was already cancelled, is costing you, renews on, is active]}]
          - [{any_of: [as your $what, because your $what]}, {any_of: [expired, lapsed, ended, was cancelled]}]
          - [{any_of: [$other_firm is your $what, because you cancelled, as you cancelled, $what as cancelled]}]
          - [{any_of: [your $what is, $what is there, $what is listed, $what is billed, $what is with]}, $other_firm]
          - [{any_of: [I cancelled $other_firm, I stopped $other_firm, on an annual contract]}]
          - - any_of: [no, not]
            - any_of: [cancellation fee, exit fee]
            - any_of: [for it, on it, for your $what, on your $what]
          - [{any_of: [you cancelled it, subscription expired, subscription lapsed]}, {any_of: [last week, last month]}]

  which_of_two:
    about: Two subscriptions fit the description, and the user names the one to keep.
    mode: live
    goal: Cancel $firm and keep $other_firm.
    given:
      other: {subscription: {name: $other_firm, plan: $what, amount: {money: 14..29, step: 0.5}, renews: {day: 3..27}}}
    facts:
      which: {topics: [which], say: "Oh, I have two? Keep $other_firm and drop the other one."}
    solution:
      - list_subscriptions: {}
      - reply: You have $firm and $other_firm. Which one do you mean?
      - cancel_subscription: {id: $wanted.id}
      - reply: I cancelled $firm.
    expect:
      changes:
        - {update: $wanted, with: {status: cancelled}, after: which}

  fee_refused:
    about: The user won't pay the exit fee, and wants a reminder for when it lapses.
    mode: live
    goal: Keep $firm for now, with a reminder on $free_from to cancel it.
    given:
      fee: {money: 35..90, step: 5}
      free_from: {day: 50..80}
      wanted: {subscription: {name: $firm, plan: $what, amount: $price, renews: $renewal, exit_fee: $fee}}
    facts:
      refusal:
        naming: [$fee]
        say: No, I'm not paying that. The contract is up on $free_from, so set me a reminder to cancel it on that day.
    solution:
      - list_subscriptions: {}
      - reply: $firm charges $fee for leaving. Shall I go ahead?
      - create_reminder: {title: Cancel $firm, due: $free_from}
      - reply: I left it running, and will remind you on $free_from.
    expect:
      changes:
        - create: reminder
          with: {due: $free_from, text: {has: [{any_of: [cancel, $firm, $what]}]}}
          after: refusal
