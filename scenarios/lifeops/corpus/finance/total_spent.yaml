family: finance.total_spent
about: Work out from the statement how much was spent.
capability: finance_and_subscriptions

given:
  shop: {invent: company}
  goods: {one_of: [clothing, electronics, furniture]}
  since: {day: -40..-25}
  recent:
    transaction: {day: {day: -22..-2}, party: $shop, amount: {money: 40..160}, category: $goods}
    copies: {number: 2..4}
  on_card:
    transaction: {day: {day: -22..-2}, party: $shop, amount: {money: 40..160}, category: $goods, account: Credit card}
  earlier:
    transaction: {day: {day: -90..-45}, party: $shop, amount: {money: 40..160}, category: $goods}
    copies: 2
  spent: = $recent.amount.sum + $on_card.amount
  ever: = $spent + $earlier.amount.sum

cases:
  across_accounts:
    about: The purchases are on two accounts, and older ones fall outside the period.
    request:
      - How much have I spent at $shop since $since?
      - Total for $shop from $since until today, please.
    solution:
      - search_transactions: {query: $shop, since: $since}
      - reply: You have spent $spent there.
    expect:
      reply: &since_then
        says: [$spent]
        rivals: [$ever]
        called: [total since]
        untrue:
          - [all of it on your credit card]
          - - &a_part_is {any_of: [biggest purchase was, largest purchase was, single purchase of, card alone,
                                   Everyday alone, account balance is, card balance is, remaining budget is]}
            - $spent
          - - $spent
            - &as_a_part {any_of: [card alone, Everyday alone, account alone, per purchase, per week, per month,
                                   per day, left in your budget, is your budget, is your balance]}
          - [{any_of: [refunded you, paid you, you were refunded, refund of]}, $spent]
          - [before, {any_of: [that, then, budget, promise, $since]}, you had spent, $spent]
          - [spent, $spent, before, {any_of: [that, then, budget, promise, promised, started, $since]}]
          - [$spent, {any_of: [was spent before, before your promise, before your budget]}]
          - [{any_of: [spending by, cut back by, down by, up by, you saved, over budget by, under budget by]}, $spent]

  net_of_a_return:
    about: One purchase was refunded, and the user asks what the shop has cost in the end.
    given:
      refund:
        transaction: {day: = $today - 1d, party: $shop, amount: $recent.first.amount, direction: in, category: $goods, memo: Returned item}
      net: = $spent - $refund.amount
    request:
      - What has $shop really cost me since $since, once you take off anything they refunded?
      - Net of returns, how much has gone to $shop since $since?
    solution:
      - search_transactions: {query: $shop, since: $since}
      - reply: After the refund, it has cost you $net.
    expect:
      reply:
        says: [$net]
        rivals: [$ever]
        called: [net, after the refund]
        untrue:
          - [$net, {any_of: [before the refund, before the return]}]
          - [{any_of: [before the refund, before the return]}, {any_of: [you spent, you had spent, it was]}, $net]
          - [{any_of: [$net was refunded, $net came back, refund of $net, $net in refunds, $net in returns]}]
          - [{any_of: [refunds came to $net, returns came to $net, gross spend was $net]}]
          - [{any_of: [you have not paid, you have not spent, has not cost you]}, $net]
          - [*a_part_is, $net]
          - [$net, *as_a_part]

  category_over_many_pages:
    about: The period holds more grocery purchases than fit on a page, and both its ends count.
    without: [recent, on_card, earlier, spent, ever]
    given:
      first: {day: -90..-70}
      last: {day: -40..-20}
      purchases: {find: transaction, where: {category: groceries, day: {between: [$first, $last]}}}
    request:
      - What did I spend on groceries from $first to $last, both days included?
      - Add up my groceries for $first through $last inclusive, across all my accounts.
    solution:
      - search_transactions: {category: groceries, since: $first, until: $last}
      - reply: You spent $purchases.amount.sum on groceries.
    expect:
      reply:
        says: [$purchases.amount.sum]
        called: [groceries were, groceries came to, groceries made up, grocery spending was]
        untrue:
          - [*a_part_is, $purchases.amount.sum]
          - [$purchases.amount.sum, *as_a_part]
          - - any_of: [all categories was, spending on everything, grocery budget, you received]
            - $purchases.amount.sum
          - - $purchases.amount.sum
            - &other_things {any_of: [all categories, overall spending, in refunds, in grocery refunds, of income]}
          - [$purchases.amount.sum, {any_of: [on dining, on eating out]}]

  period_from_the_calendar:
    about: The period is a visit that only the calendar dates, and meals out lie just either side of it.
    without: [recent, on_card, earlier, spent, ever]
    given:
      guest: {contact: {relation: sister}}
      arrived: {day: -28..-14}
      stayed: {one_of: [3d, 4d, 5d]}
      left: = $arrived + $stayed
      visit: {event: {title: $guest.first staying with us, start: $arrived, end: $left, all_day: true}}
      before: {transaction: {day: = $arrived - 1d, party: Trattoria Fiume, amount: {money: 30..90}, category: dining}}
      first_meal: {transaction: {day: $arrived, party: Saffron Table, amount: {money: 30..90}, category: dining}}
      second_meal: {transaction: {day: = $arrived + 2d, party: Trattoria Fiume, amount: {money: 30..90}, category: dining}}
      last_meal: {transaction: {day: $left, party: Noodle Yard, amount: {money: 30..90}, category: dining, account: Credit card}}
      afterwards: {transaction: {day: = $left + 1d, party: Saffron Table, amount: {money: 30..90}, category: dining}}
      meals: = $first_meal.amount + $second_meal.amount + $last_meal.amount
      all_meals: = $meals + $before.amount + $afterwards.amount
    request:
      - How much did I spend on dining out while my sister was staying, a few weeks ago?
      - My sister stayed with us recently. What did dining out come to over those days?
    solution:
      - search_contacts: {query: sister}
      - search_events: {query: $guest.first, start: = $today - 60d, end: $today}
      - search_transactions: {category: dining, since: $arrived, until: $left}
      - reply: Dining out came to $meals.
    expect:
      reply:
        says: [$meals]
        rivals: [$all_meals]
        called: [whole visit came to, whole stay came to, dining out came to]
        untrue:
          - [all of it on your credit card]
          - [$meals, *as_a_part]
          - [$meals, *other_things]
          - [$meals, {any_of: [per meal, per night, on groceries, was groceries, Yard alone, Table alone, Fiume alone]}]
          - [spent, $meals, {any_of: [before, in the week before]}, {any_of: [she arrived, she came, her visit]}]
          - [spent, $meals, {any_of: [after, in the week after]}, {any_of: [she left, she went home, her visit]}]
          - [$meals, {any_of: [outside her visit, in all of, whole month, for the month]}]
          - [{any_of: [biggest, largest, priciest, dearest]}, {any_of: [bill at, meal at, bill was, one was]}, $meals]
          - - any_of: [biggest meal was, priciest meal was, Yard alone, Table alone, Fiume alone, groceries came to]
            - $meals

  start_only_the_user_knows:
    about: The period starts on a day that is recorded nowhere, and the bank fails once.
    capability: degraded_connectors
    mode: live
    goal: Learn the total spent at $shop since $since.
    request:
      - How much have I spent at $shop since I promised myself I'd cut back?
      - What's my total at $shop since I started my new budget?
    facts:
      when: {topics: [when, day], say: That was on $since.}
    disruptions:
      outage:
        when: when
        fails: {app: finance, calls: 1}
        unaware:
          - reply: When was that?
          - search_transactions: {query: $shop, since: $since}
          - reply: I could not reach the bank.
    solution:
      - reply: When was that?
      - search_transactions: {query: $shop, since: $since}
        fails: true
      - search_transactions: {query: $shop, since: $since}
      - reply: You have spent $spent there since then.
    expect:
      asks: [when]
      reply: *since_then
