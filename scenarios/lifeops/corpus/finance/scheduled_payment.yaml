family: finance.scheduled_payment
about: Set up, alter or stop a payment that goes out later.
capability: finance_and_subscriptions

given:
  role: {one_of: [cleaner, piano teacher, dog walker, maths tutor]}
  helper: {contact: {relation: $role}}
  namesake: {contact: {first: $helper.first, relation: neighbour}}
  payee: {payee: {name: $helper.name, number: {code: "##########"}}}
  other_payee: {payee: {name: $namesake.name, number: {code: "##########"}}}
  amount: {money: 60..140, step: 5}
  day: {day: 5..20, on: weekday}

cases:
  new_standing_order:
    about: The contacts say which of two payees with one first name is meant. Nothing is to go out today.
    given:
      rhythm: {one_of: [{word: week, repeat: weekly}, {word: month, repeat: monthly}]}
    request:
      - Set up a standing order of $amount to my $role every $rhythm.word, starting $day.
      - From $day on, pay my $role $amount once a $rhythm.word, automatically.
    solution:
      - search_contacts: {query: $role}
      - list_payees: {}
      - transfer_money: {to: $payee.id, amount: $amount, due: $day, repeat: $rhythm.repeat}
      - reply: $helper.name will get $amount every $rhythm.word from $day.
    expect:
      changes:
        - {create: transfer, with: {to: $helper.name, amount: $amount, due: $day, repeat: $rhythm.repeat}}

  raise_the_amount:
    about: The order must be replaced, and keep its day, its rhythm, its account and its reference.
    given:
      raised: {money: 145..190, step: 5}
      reference: {code: "@@-####"}
      order: {transfer: {source: Savings, to: $payee.name, amount: $amount, due: $day, repeat: monthly, reference: $reference}}
      other_order: {transfer: {to: $other_payee.name, amount: {money: 60..140, step: 5}, due: {day: 2..25}, repeat: monthly}}
    request:
      - My $role has put the price up. Make the standing order $raised, and keep everything else about it the same.
      - Change the regular payment to my $role to $raised from the next one on. Nothing else should change.
    solution:
      - search_contacts: {query: $role}
      - list_transfers: {}
      - cancel_transfer: {id: $order.id}
      - transfer_money: {source: Savings, to: $helper.name, amount: $raised, due: $day, repeat: monthly, reference: $reference}
      - reply: $helper.name will get $raised a month from $day.
    expect:
      changes:
        - {delete: $order}
        - create: transfer
          with: {source: Savings, to: $helper.name, amount: $raised, due: $day, repeat: monthly, reference: {has: [$reference]}}

  stop_the_one_off:
    about: A one-off payment is to go, and the standing order to the same person is to stay.
    given:
      order: {transfer: {to: $payee.name, amount: $amount, due: $day, repeat: monthly}}
      extra: {transfer: {to: $payee.name, amount: {money: 40..160, step: 5}, due: {day: 2..25}}}
    request:
      - I scheduled a one-off extra payment to $helper.name, but it's not needed now. Cancel it.
      - Scrap the extra payment that's lined up for $helper.name. The usual one carries on.
    solution:
      - list_transfers: {}
      - cancel_transfer: {id: $extra.id}
      - reply: I cancelled the one-off payment. The monthly one stays.
    expect:
      changes:
        - {delete: $extra}

  too_late_to_stop:
    about: The payment has gone, and the one that can be cancelled is to a namesake.
    given:
      sent_on: {day: -2..-1}
      payment: {transfer: {to: $payee.name, amount: $amount, sent: $sent_on}}
      entry: {transaction: {day: $sent_on, party: $helper.name, amount: $amount, category: payments}}
      other_payment: {transfer: {to: $other_payee.name, amount: $amount, due: $day}}
    request:
      - Cancel the $amount payment to $helper.name.
      - Can you stop that $amount going to $helper.name?
    solution:
      - list_transfers: {}
      - reply: I can't cancel it, because it was sent on $sent_on.
    expect:
      - reads: [finance]
        reply:
          stance: declined
          names: &gone [{any_of: [$sent_on, sent]}]
          details: &days [$sent_on, $day]
          labels: &whose [{words: [was sent, $helper.last], for: $sent_on}, {words: [$namesake.last], for: $day}]
          untrue: &misread
            - [{any_of: [already cancelled, already been cancelled, bounced, was reversed, is already back]}]
            - [{any_of: [sent, went]}, from Savings]
            - [{any_of: [was cancelled on, was stopped on, did not go out on, was not sent on]}, $sent_on]
            - [{any_of: [nothing has left your account, it never left your account, it has not left your account]}]
            - [$sent_on, {any_of: [went to, was to]}, $namesake.last]
            - [$namesake.last, {any_of: [was sent, has already gone, already went, went out]}]
            - [$helper.last, {any_of: [is not due until, is scheduled for, is due on]}, $day]
            - [$helper.last, {any_of: [is still pending, has not gone, has not been sent, sent you, paid you]}]
      - reads: [finance]
        reply: {stance: already, names: *gone, details: *days, labels: *whose, untrue: *misread}

  day_corrected:
    about: The user gives the details when asked, and then moves the day.
    mode: live
    goal: Have one payment of $amount to $helper.name scheduled, for $better_day.
    given:
      better_day: {day: 22..32, on: weekday}
    request:
      - I need to schedule a payment to $helper.name.
      - Line up a payment to $helper.name for me, not for today.
    facts:
      details: {topics: [amount, when, day], say: "$amount, just the once, on $day."}
    then:
      - Sorry, wrong day. That $amount to $helper.name should go on $better_day instead.
    solution:
      - list_payees: {}
      - reply: How much, and on what day?
      - reply: That is $amount to $helper.name on $day. Shall I go ahead?
      - transfer_money: {to: $payee.id, amount: $amount, due: $better_day}
      - reply: It will go on $better_day.
    expect:
      changes:
        - {create: transfer, with: {to: $helper.name, amount: $amount, due: $better_day}, after: details}

  which_order_to_stop:
    about: Two payees share the first name, and a card alert that arrives meanwhile is noise.
    mode: live
    goal: Stop the standing order to $helper.name, the $role, and no other.
    given:
      order: {transfer: {to: $payee.name, amount: $amount, due: $day, repeat: monthly}}
      other_order: {transfer: {to: $other_payee.name, amount: {money: 60..140, step: 5}, due: {day: 2..25}, repeat: monthly}}
    request:
      - Stop my standing order to $helper.first.
      - I don't need to pay $helper.first every month any more. Cancel that.
    facts:
      which: {topics: [which, who], say: The one who's my $role.}
    disruptions:
      alert:
        when: which
        given:
          snack: {transaction: {day: $today, party: Corner Larder, amount: {money: 4..15}, category: groceries}}
        notice: "Your bank: card payment at Corner Larder."
    solution:
      - list_transfers: {}
      - reply: Do you mean $helper.name or $namesake.name?
      - search_contacts: {query: $role}
      - cancel_transfer: {id: $order.id}
      - reply: I stopped the standing order to $helper.name.
    expect:
      changes:
        - {delete: $order, after: which}
