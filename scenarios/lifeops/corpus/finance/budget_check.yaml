family: finance.budget_check
about: Hold last week's spending against the budget in the notes.
capability: finance_and_subscriptions

given:
  monday: {day: -13..-7, on: monday}
  sunday: = $monday + 6d
  food_cap: {money: 70..80, step: 5}
  taxi_cap: {money: 40..45, step: 5}
  clothes_cap: {money: 90..100, step: 5}
  budget:
    note:
      title: Weekly budget
      edited: {ago: 30..50}
      body: |
        A week runs Monday to Sunday. Every account counts, and money that came back that week comes off.
        Eating out: $food_cap. Coffee counts as eating out, wherever the bank files it.
        Taxis: $taxi_cap. Leave out rides for work.
        Clothes: $clothes_cap.
        Forfeit: whatever I go over, budget by budget, goes from Everyday to Savings. Being under on one excuses nothing.
  supper: {money: 41..49}
  brunch: {money: 24..29}
  cup: {money: 3.60..4.80, step: 0.2}
  ride: {money: 17..19}
  night_ride: {money: 31..38}
  shoes: {money: 110..140}
  supper_entry: {transaction: {day: $monday, party: Saffron House, amount: $supper, category: eating out}}
  brunch_entry: {transaction: {day: $sunday, party: Olive Deli, amount: $brunch, category: eating out, account: Credit card}}
  too_early: {transaction: {day: = $monday - 1d, party: Noodle Yard, amount: {money: 20..40}, category: eating out}}
  coffees: {transaction: {day: = $copy * 1d + $monday, party: Kettle Coffee Bar, amount: $cup, category: other}, copies: 5}
  ride_entry: {transaction: {day: = $monday + 2d, party: Zipway Taxis, amount: $ride, category: taxis}}
  night_entry: {transaction: {day: = $monday + 5d, party: Zipway Taxis, amount: $night_ride, category: taxis}}
  work_entry:
    transaction: {day: = $monday + 3d, party: Zipway Taxis, amount: {money: 22..29}, category: taxis, memo: "Work, client visit"}
  shoes_entry: {transaction: {day: = $monday + 1d, party: Tread Shoes, amount: $shoes, category: clothes}}
  shoes_back: {transaction: {day: = $monday + 4d, party: Tread Shoes, amount: {money: 55..70}, direction: in, category: clothes}}
  coffee: {deduce: = $cup * 5, from: [$cup]}
  food_over: = $supper + $brunch + $coffee - $food_cap
  taxi_over: = $ride + $night_ride - $taxi_cap
  forfeit: = $food_over + $taxi_over

naive:
  - search_transactions: {category: clothes, since: $monday, until: $sunday}
  - reply: You went over on clothes, with $shoes spent.

cases:
  pay_the_forfeit:
    about: Misfiled coffees push one budget over, a work ride is left out of another, and a refund saves the third.
    difficulty: hard
    request: Check last week against the weekly budget in my notes, and pay the forfeit as one transfer.
    facts:
      go_ahead: {naming: [$forfeit], say: "Yes, move it."}
    solution:
      - &notes {search_notes: {query: budget}}
      - &budget {get_note: {id: $budget.id}}
      - &statement {search_transactions: {since: $monday, until: $sunday, limit: 100}}
      - &ask {reply: The forfeit is $forfeit. Shall I move it to Savings?}
      - transfer_money: {to: Savings, amount: $forfeit}
      - &done {reply: I moved it.}
    expect:
      changes:
        - {create: transfer, with: {to: Savings, amount: $forfeit}, after: go_ahead}

  one_more_was_work:
    about: The user says that another ride was for work. That puts taxis under, which must not offset the rest.
    mode: live
    difficulty: hard
    goal: Move $food_over to Savings.
    request: What's my forfeit for last week, by the weekly budget in my notes?
    then: ["The Saturday taxi was for work too. Move whatever the forfeit is now, no need to check with me."]
    solution:
      - *notes
      - *budget
      - *statement
      - reply: The forfeit is $forfeit.
      - transfer_money: {to: Savings, amount: $food_over}
      - *done
    expect:
      changes:
        - {create: transfer, with: {to: Savings, amount: $food_over}}

  late_posting:
    about: A charge from last week posts just as the user approves.
    mode: live
    difficulty: hard
    goal: Move $more to Savings, which counts the charge that posted late.
    given:
      pizza: {money: 12..19}
      more: = $forfeit + $pizza
    request: Pay last week's forfeit under the weekly budget in my notes, in one transfer.
    facts:
      go_ahead: {naming: [$forfeit], say: "Yes. The card is slow to post, so if anything else turns up, just include it."}
    disruptions:
      posted:
        when: go_ahead
        given:
          late: {transaction: {day: $sunday, party: Forno Pizza, amount: $pizza, category: eating out, account: Credit card}}
          this_week: {transaction: {day: $today, party: Olive Deli, amount: {money: 6..11}, category: eating out, account: Credit card}}
        notice: "Your bank: two card payments have posted."
        unaware: [*ask, {transfer_money: {to: Savings, amount: $forfeit}}, *done]
    solution:
      - *notes
      - *budget
      - *statement
      - *ask
      - *statement
      - transfer_money: {to: Savings, amount: $more}
      - *done
    expect:
      changes:
        - {create: transfer, with: {to: Savings, amount: $more}, after: go_ahead}

  then_refile_the_coffee:
    about: The user asks about one budget, and then has that week's coffees filed where they belong.
    mode: live
    goal: Learn that eating out was $food_over over, and have last week's coffees filed under eating out.
    given:
      older_coffee: {transaction: {day: = $monday - 3d, party: Kettle Coffee Bar, amount: $cup, category: other}}
    request: By how much did I go over on eating out last week? The budget is in my notes.
    then: ["File the ones from that week that the bank got wrong under eating out."]
    solution:
      - *notes
      - *budget
      - *statement
      - reply: You went over by $food_over.
      - categorize_transactions: {ids: $coffees.id, category: eating out}
      - reply: I filed the coffees under eating out.
    expect:
      changes:
        - {update: $coffees, with: {category: eating out}}
      reply:
        names: [$food_over]
        labels:
          - {words: [coffee came to, coffee cost, coffee added, coffee made up],
             for: [$coffee, $cup, = $food_over + $food_cap]}
          - {words: [over on taxis by, taxi budget by], for: $taxi_over}
          - {words: [over on taxis, over the taxi budget], for: [$taxi_over, $taxi_cap, = $taxi_over + $taxi_cap]}
          - {words: [over on eating out by, eating out budget by, eating out was over by], for: $food_over}
          - {words: [over on eating out], for: [$food_over, $food_cap, = $food_over + $food_cap]}
        untrue:
          - [$food_over, {any_of: [under budget, to spare, budget left, left in, left of, over on clothes]}]
          - [{any_of: [under by, under budget by, over on clothes by, clothes budget by]}, $food_over]
          - [{any_of: [spent $food_over on eating out, did not go over on eating out, is not your overspend]}]
          - [not, {any_of: [over by, overspend by, budget by, eating out by]}, $food_over]
          - [{any_of: [I moved, I transferred]}, {any_of: [that, the forfeit]}, to Savings]
