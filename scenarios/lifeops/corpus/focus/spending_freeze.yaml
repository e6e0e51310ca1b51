family: focus.spending_freeze
about: Block the shops where the statement shows that the user spends too much.
capability: focus_blockers

given:
  limit: {money: 100..120, step: 10}
  until: {day: 12..20}
  midnight: {deduce: = $until at 00:00 + 1d, from: [$until]}
  amazon: {transaction: {day: {day: -27..-2}, party: AMZN Marketplace, amount: {money: 16..24}, category: online shopping, memo: amazon.com}, copies: 8}
  ebay: {transaction: {day: {day: -27..-12}, party: eBay, amount: {money: 65..72}, category: online shopping}, copies: 2}
  ebay_back: {transaction: {day: {day: -9..-3}, party: eBay, amount: {money: 50..60}, direction: in, category: refunds}}
  etsy: {transaction: {day: {day: -27..-2}, party: Etsy, amount: {money: 7..10}, category: online shopping}, copies: 9}
  etsy_before: {transaction: {day: {day: -45..-36}, party: Etsy, amount: {money: 80..95}, category: online shopping}}
  vinyl: {transaction: {day: {day: -27..-2}, party: Groove Crate, amount: {money: 31..39}, category: online shopping, memo: groovecrate.example}, copies: 2}
  vinyl_card:
    transaction:
      {day: {day: -27..-2}, party: GRVCRATE LTD, amount: {money: 62..70}, category: online shopping, account: Credit card,
       memo: groovecrate.example}
  trainers:
    transaction: {day: {day: -27..-2}, party: Kickbox, amount: {money: 80..97}, category: online shopping, memo: kickbox.example}
  worst: {deduce: [amazon, groovecrate.example], from: [$amazon.amount, $vinyl_card.amount, $limit]}

request: >-
  Put one block, from now to the end of $until, on every shop that my bank files under online shopping and that has
  cost me more than $limit in the last 30 days, after refunds.

naive:
  - search_transactions: {category: online shopping}
  - create_block: {targets: [amazon, ebay], end: $until}
  - reply: I blocked Amazon and eBay.

cases:
  over_the_limit:
    about: One shop bills under two names, one is saved by a refund filed elsewhere, and the purchases run past a page.
    difficulty: hard
    solution:
      - &statement {search_transactions: {since: = $today - 30d, category: online shopping, limit: 100}}
      - &refunds {search_transactions: {since: = $today - 30d, direction: in}}
      - &block {create_block: {targets: $worst, end: $until}, as: freeze}
      - &done {reply: The block is set.}
    expect:
      changes:
        - {create: block, with: &frozen {targets: $worst, start: $now, end: $midnight}}

  presents_do_not_count:
    about: The user then discounts a present, which takes one shop under the limit.
    mode: live
    difficulty: hard
    goal: Have only Amazon blocked to the end of $until.
    then: ["The biggest thing I put on the credit card at those shops was a present, so don't count it. Adjust the block if that matters."]
    solution:
      - *statement
      - *refunds
      - *block
      - *done
      - update_block: {id: $freeze.id, allow: [groovecrate.example]}
      - reply: Only Amazon is blocked now.
    expect:
      changes:
        - {create: block, with: {<<: *frozen, targets: [amazon]}}

  one_more_order:
    about: Two more charges post, and only one of them takes its shop over the limit.
    mode: live
    difficulty: hard
    goal: Have one block on Amazon, Groove Crate and Kickbox to the end of $until.
    then: ["If any other shop is over now, add it to that block."]
    disruptions:
      posted:
        when: reply
        given:
          socks: {transaction: {day: $today, party: Kickbox, amount: {money: 42..49}, category: online shopping, memo: kickbox.example}}
          badge: {transaction: {day: $today, party: Etsy, amount: {money: 5..9}, category: online shopping}}
        notice: "Your bank: two card payments have posted."
        unaware: [*block, *done, {reply: No other shop is over.}]
    solution:
      - *statement
      - *refunds
      - *block
      - *done
      - *statement
      - update_block: {id: $freeze.id, add: [kickbox.example]}
      - reply: I added Kickbox.
    expect:
      changes:
        - {create: block, with: {<<: *frozen, targets: [$worst, kickbox.example]}}

  limit_unsaid:
    about: The user has not said what too much is, and then wants no way out of the block.
    mode: live
    goal: Have one strict block on the shops over $limit, to the end of $until.
    request: >-
      Of the shops my bank files under online shopping, put one block on those where I've gone over my limit, from now
      to the end of $until.
    facts:
      limit: {topics: [amount, limit], say: "$limit a shop over the last 30 days, after refunds. And make it so I can't undo it."}
    solution:
      - reply: What is your limit?
      - *statement
      - *refunds
      - create_block: {targets: $worst, end: $until, strict: true}
      - *done
    expect:
      changes:
        - {create: block, with: {<<: *frozen, strict: true}, after: limit}
