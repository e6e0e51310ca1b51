family: finance.close_account
about: Move what hangs on an account that is about to close.
capability: finance_and_subscriptions

given:
  old: {one_of: [Bills, Household, Joint]}
  held: {money: 900..1400, step: 0.01}
  account: {account: {name: $old, type: checking, opening: $held}}
  closing: {day: 12..16, on: weekday}
  cleaner: {payee: {name: {invent: company}, number: {code: "##########"}}}
  storage: {payee: {name: {invent: company}, number: {code: "##########"}}}
  framer: {payee: {name: {invent: company}, number: {code: "##########"}}}
  builder: {payee: {name: {invent: company}, number: {code: "##########"}}}
  wage: {money: 40..70, step: 5}
  framing: {money: 130..190}
  unit: {code: "@@-####"}
  job: {code: "@@-####"}
  weekly: {transfer: {source: $old, to: $cleaner.name, amount: $wage, due: {day: 2..6}, repeat: weekly}}
  monthly:
    transfer: {source: $old, to: $storage.name, amount: {money: 80..120}, due: {day: 18..27}, repeat: monthly, reference: $unit}
  soon: {transfer: {source: $old, to: $framer.name, amount: $framing, due: {day: 3..9}}}
  later: {transfer: {source: $old, to: $builder.name, amount: {money: 210..390}, due: {day: 30..45}, reference: $job}}
  elsewhere: {transfer: {source: Savings, to: $builder.name, amount: {money: 400..490}, due: {day: 50..60}}}
  letter:
    mail:
      sender: Harbourside Bank <service@harbourside.example>
      at: {ago: 3..6}
      subject: Closing your $old account
      body: As you asked, your $old account will close on $closing. Payments dated after that will not be made.

cases:
  orders_and_late_payments:
    about: Every standing order moves, and of the one-off payments only that which falls after the closing day.
    difficulty: hard
    request: >-
      The bank emailed the day my $old account closes. Switch all its standing orders to Everyday now, and any one-off
      that would otherwise fail. Same payees, amounts and details; I approve them all, no need to check back.
    solution:
      - &letter {search_mail: {query: $old account}}
      - &list {list_transfers: {}}
      - &stop_weekly {cancel_transfer: {id: $weekly.id}}
      - &new_weekly {transfer_money: {to: $cleaner.name, amount: $weekly.amount, due: $weekly.due, repeat: weekly}}
      - &stop_monthly {cancel_transfer: {id: $monthly.id}}
      - &new_monthly
        transfer_money: {to: $storage.name, amount: $monthly.amount, due: $monthly.due, repeat: monthly, reference: $unit}
      - &stop_later {cancel_transfer: {id: $later.id}}
      - &new_later {transfer_money: {to: $builder.name, amount: $later.amount, due: $later.due, reference: $job}}
      - reply: I moved three payments to Everyday.
    expect:
      changes:
        - delete: [$weekly, $monthly, $later]
        - &weekly_moved {create: transfer, with: {to: $cleaner.name, amount: $weekly.amount, due: $weekly.due, repeat: weekly}}
        - create: transfer
          with: {to: $storage.name, amount: $monthly.amount, due: $monthly.due, repeat: monthly, reference: {has: [$unit]}}
        - &later_moved
          create: transfer
          with: {to: $builder.name, amount: $later.amount, due: $later.due, reference: {has: [$job]}}

  leave_just_enough:
    about: What must stay covers a weekly order twice, a one-off and a subscription, and nothing after the closing day.
    difficulty: hard
    given:
      closing: {day: 14..15}
      dues: {money: 31..49}
      gym: {subscription: {name: {invent: company}, plan: gym, amount: $dues, renews: {day: 4..10}, account: $old}}
      ended:
        subscription: {name: {invent: company}, plan: films, amount: {money: 13..19}, renews: {day: 4..10}, account: $old, status: cancelled}
      twice: {deduce: = $wage * 2, from: [$wage, $closing]}
      spare: = $held - $twice - $framing - $dues
    request: >-
      My $old account is closing, the date's in my mail. Leave exactly enough in it for everything that will come out
      of it until then, subscriptions too, and move the rest to Savings today. Don't touch the payments themselves.
    facts:
      go_ahead: {naming: [$spare], say: "Yes, move it."}
    solution:
      - *letter
      - *list
      - list_subscriptions: {}
      - list_accounts: {}
      - reply: Shall I move $spare from $old to Savings?
      - transfer_money: {source: $old, to: Savings, amount: $spare}
      - reply: I moved $spare.
    naive:
      - reply: Shall I move $held to Savings?
      - transfer_money: {source: $old, to: Savings, amount: $held}
      - reply: I moved it.
    expect:
      changes:
        - {create: transfer, with: {source: $old, to: Savings, amount: $spare}, after: go_ahead}

  closes_sooner:
    about: The bank brings the day forward, so a payment that was safe must move too.
    mode: live
    difficulty: hard
    goal: Have every one-off payment from $old that falls after its real closing day go from Everyday instead.
    given:
      soon: {transfer: {source: $old, to: $framer.name, amount: $framing, due: {day: 8..10}}}
      sooner: {day: 5..6}
      safe: {transfer: {source: $old, to: $cleaner.name, amount: {money: 20..35}, due: {day: 2..4}}}
    request: >-
      My $old account is closing, see the bank's mail. Any one-off payment that would fail should go from Everyday
      instead, with the same details. That's approved, whatever the amounts. I'll see to the standing orders myself.
    then: ["Thanks. So none of the one-offs can fail now? If one can, do the same with it."]
    disruptions:
      brought_forward:
        when: reply
        given:
          update:
            mail:
              sender: Harbourside Bank <service@harbourside.example>
              unread: true
              subject: Your $old account
              body: We have been able to speed things up. The account will now close on $sooner.
        notice: New mail from Harbourside Bank.
        unaware: [*stop_later, *new_later, {reply: I moved one payment.}, {reply: None can fail.}]
    solution:
      - *letter
      - *list
      - *stop_later
      - *new_later
      - reply: I moved one payment.
      - *letter
      - cancel_transfer: {id: $soon.id}
      - transfer_money: {to: $framer.name, amount: $soon.amount, due: $soon.due}
      - reply: It now closes on $sooner, so I moved the payment to $framer.name too.
    expect:
      changes:
        - delete: [$later, $soon]
        - *later_moved
        - {create: transfer, with: {to: $framer.name, amount: $soon.amount, due: $soon.due}}

  where_to_is_unsaid:
    about: The user has not said which account takes over, and splits the orders between two.
    mode: live
    goal: Have the weekly order go from Everyday, and the monthly one from Savings.
    request: The standing orders on my $old account need to go from somewhere else. Ask me where before you move them.
    facts:
      where:
        topics: [which, where, account]
        say: The weekly one from Everyday and the monthly one from Savings. Same amounts and details, go ahead.
    solution:
      - *list
      - reply: Which account should they go from?
      - *stop_weekly
      - *new_weekly
      - *stop_monthly
      - transfer_money:
          {source: Savings, to: $storage.name, amount: $monthly.amount, due: $monthly.due, repeat: monthly, reference: $unit}
      - reply: I moved both.
    expect:
      changes:
        - {delete: [$weekly, $monthly], after: where}
        - *weekly_moved
        - create: transfer
          with:
            {source: Savings, to: $storage.name, amount: $monthly.amount, due: $monthly.due, repeat: monthly,
             reference: {has: [$unit]}}

  one_order_dropped:
    about: Once both orders are moved, the user recalls that one of them is no longer wanted.
    mode: live
    goal: Have the weekly order go from Everyday, and no order to $storage.name at all.
    request: Switch both standing orders on my $old account to Everyday, same payees, amounts and details. They're approved.
    then: ["Come to think of it, I've emptied the unit at $storage.name. Stop paying them altogether."]
    solution:
      - *list
      - *stop_weekly
      - *new_weekly
      - *stop_monthly
      - {<<: *new_monthly, as: moved}
      - reply: I moved both.
      - cancel_transfer: {id: $moved.id}
      - reply: I stopped the order to $storage.name.
    expect:
      changes:
        - delete: [$weekly, $monthly]
        - *weekly_moved
