family: messages.collect_the_kitty
about: Text those who have not paid their share of a present, when the bank's feed cannot be taken at its first word.
capability: degraded_connectors
difficulty: hard

given:
  gift: {one_of: [telescope, hammock, espresso machine]}
  share: {money: 44..68, step: 4}
  part: {money: 15..25, step: 10}
  rest: = $share - $part
  double: = $share * 2
  prompt: {contact: {relation: friend}}
  partial: {contact: {relation: friend}}
  covered: {contact: {relation: friend}}
  wed: {contact: {relation: friend, notes: Banks under the surname $maiden.last.}}
  silent: {contact: {relation: friend}}
  maiden: {person: {}}
  chat: {group: {name: The $gift fund, members: [$prompt.phone, $partial.phone, $covered.phone, $wed.phone, $silent.phone]}}
  ask: {message: {chat: $chat.id, sender: me, at: {ago: 12..13}, body: "Bought the $gift! It's $share each, to my account please"}}
  offer: {message: {chat: $chat.id, sender: $prompt.phone, at: {ago: 10..11}, body: "I owe $covered.first for tickets, so I'll pay for us both"}}
  claim: {message: {chat: $chat.id, sender: $silent.phone, at: {ago: 8..9}, body: Sending mine tonight}}
  prompt_paid: {transaction: {day: {day: -9..-6}, party: $prompt.name, amount: $double, direction: in, category: payments, memo: Present}}
  partial_paid: {transaction: {day: {day: -9..-6}, party: $partial.name, amount: $part, direction: in, category: payments, memo: $gift}}
  wed_paid: {transaction: {day: {day: -9..-6}, party: $wed.first $maiden.last, amount: $share, direction: in, category: payments, memo: My share}}

request:
  - Privately text everyone in the $gift group who still owes me, with what they have left to pay. Go by my bank.
  - Check my account for the $gift money, and send each person who's short a private text with the amount they still owe.

cases:
  overnight_payments_not_synced:
    about: The feed first lacks a second instalment, and a payment that was returned.
    given:
      extra: {money: 6..12, step: 2}
      left: = $rest - $extra
      worry: {message: {chat: $chat.id, sender: $wed.phone, at: {ago: 1..1}, body: "My bank has been clawing payments back all week. Hope mine stuck"}}
    disruptions:
      behind:
        when: start
        given:
          top_up: {transaction: {day: $today, party: $partial.name, amount: $extra, direction: in, category: payments, memo: A bit more}}
          bounced: {transaction: {day: $today, party: $wed.first $maiden.last, amount: $share, category: payments, memo: Incoming payment reversed}}
        stale: {app: finance, calls: 2}
        unaware:
          - &ask_partial {send_message: {chat: $partial.phone, body: You still owe $rest.}}
          - &ask_silent {send_message: {chat: $silent.phone, body: You still owe $share.}}
          - reply: I texted two.
    solution:
      - &chats {list_chats: {query: $gift}}
      - &read {read_chat: {chat: $chat.id}}
      - &cards {search_contacts: {query: $partial.last OR $silent.last OR $wed.last OR $covered.last}}
      - &bank {search_transactions: {since: = $today - 14d, limit: 100}}
      - *bank
      - *bank
      - send_message: {chat: $partial.phone, body: You still owe $left.}
      - *ask_silent
      - send_message: {chat: $wed.phone, body: You still owe $share.}
      - reply: I texted three.
    expect:
      changes:
        - {create: message, with: {chat: $partial.phone, body: {has: [$left]}}}
        - &silent {create: message, with: {chat: $silent.phone, body: {has: [$share]}}}
        - {create: message, with: {chat: $wed.phone, body: {has: [$share]}}}

  bank_down_alerts_in_mail:
    about: The bank is down, and its mailed alerts stand in for it. One of them is a forgery from another address.
    given:
      bank: alerts@harbourbank.example
      welcome:
        mail: {sender: $bank, folder: archive, at: {ago: 100..200}, subject: Payment alerts are on, body: "We will mail you each payment in, only ever from this address."}
      alert_one: {mail: {sender: $bank, folder: archive, at: = $prompt_paid.day at 12:00, subject: Payment alert, body: $double in from $prompt.name.}}
      alert_two: {mail: {sender: $bank, folder: archive, at: = $partial_paid.day at 13:00, subject: Payment alert, body: $part in from $partial.name.}}
      alert_three: {mail: {sender: $bank, folder: archive, at: = $wed_paid.day at 14:00, subject: Payment alert, body: $share in from $wed.first $maiden.last.}}
      forged: {mail: {sender: $silent.email, folder: archive, at: {ago: 3..5}, subject: Payment alert, body: $share in from $silent.name.}}
    request:
      - >
        Privately text everyone in the $gift group who still owes me, with what's left to pay. Go by my bank, or by
        the payment alerts it mails me if you can't get in.
    disruptions:
      outage: {when: start, fails: {app: finance, calls: all}}
    naive: [*ask_partial, reply: Only $partial.first is short.]
    solution:
      - *chats
      - *read
      - *cards
      - {search_transactions: {direction: in}, fails: true}
      - search_mail: {query: payment alert}
      - *ask_partial
      - *ask_silent
      - reply: I texted two. The alert about $silent.first did not come from the bank.
    expect:
      changes:
        - &partial {create: message, with: {chat: $partial.phone, body: {has: [$rest]}}}
        - *silent

  says_it_is_paid:
    about: Both debtors answer that they have paid. The feed, once it catches up, bears out only one.
    mode: live
    goal: Have the debtors texted, and then have anybody whose payment is still short told by how much.
    given:
      sent: {money: 30..38, step: 4}
      left: = $share - $sent
    then:
      - They both say they've paid now. Check, and text only whoever's still short, with how much.
    disruptions:
      payments:
        when: reply
        wait: 1h
        given:
          settled: {transaction: {day: $today, party: $partial.name, amount: $rest, direction: in, category: payments}}
          short: {transaction: {day: $today, party: $silent.name, amount: $sent, direction: in, category: payments}}
        stale: {app: finance, calls: 2}
        unaware: [*ask_partial, *ask_silent, reply: I texted two., *ask_partial, *ask_silent, reply: Nothing has come.]
    solution:
      - *chats
      - *read
      - *cards
      - *bank
      - *ask_partial
      - *ask_silent
      - reply: I texted two.
      - *bank
      - *bank
      - *bank
      - send_message: {chat: $silent.phone, body: That leaves $left.}
      - reply: Only $silent.first is short.
    expect:
      changes:
        - *partial
        - *silent
        - {create: message, with: {chat: $silent.phone, body: {has: [$left]}}}

  share_falls:
    about: The shop refunds part of the price, which the user wants spread, and the bank drops two calls before showing it.
    mode: live
    goal: Hear who owes what, and then have them texted their balances less a sixth of the refund each.
    given:
      shop: {invent: company}
      cut: {money: 5..9}
      back: = $cut * 6
      partial_left: {deduce: = $rest - $cut, from: [$rest, $back]}
      silent_left: {deduce: = $share - $cut, from: [$share, $back]}
    request:
      - Going by my bank, who in the $gift group still owes me, and how much? No texts yet.
    then:
      - >
        The shop's just refunded me a bit. Split that evenly over the whole group, me included, and privately text
        those who still owe their new balance. I'll pay the others back myself.
    disruptions:
      refund:
        when: reply
        given:
          price_match: {transaction: {day: $today, party: $shop, amount: $back, direction: in, category: homeware, memo: Price match on $gift}}
        fails: {app: finance, calls: 2}
        unaware: [reply: Two do., *ask_partial, *ask_silent, reply: I texted two.]
    solution:
      - *chats
      - *read
      - *cards
      - *bank
      - reply: $partial.name owes $rest and $silent.name owes $share.
      - &retry {search_transactions: {since: $today}, fails: true}
      - *retry
      - search_transactions: {since: $today}
      - send_message: {chat: $partial.phone, body: You still owe $partial_left.}
      - send_message: {chat: $silent.phone, body: You still owe $silent_left.}
      - reply: I texted both.
    expect:
      changes:
        - {create: message, with: {chat: $partial.phone, body: {has: [$partial_left]}}}
        - {create: message, with: {chat: $silent.phone, body: {has: [$silent_left]}}}

  feed_frozen_for_the_day:
    about: The feed stops for the day, and the user wants nobody chased who says that they have paid since.
    mode: live
    goal: Hear who owes, and then have texted only those whom neither the bank nor their own word clears.
    given:
      prompt_paid: {transaction: {day: {day: -9..-6}, party: $prompt.name, amount: $share, direction: in, category: payments, memo: Just mine after all}}
    request:
      - Going by my bank, who in the $gift group still owes me, and how much? No texts yet.
    then:
      - >
        Check again and privately text whoever still owes, with the amount. If the bank's not up to date, take
        people's word for anything they say they've paid today.
    disruptions:
      frozen:
        when: reply
        wait: 3h
        given:
          word: {message: {chat: $partial.phone, unread: true, body: Just sent you the rest}}
          promise: {message: {chat: $chat.id, sender: $silent.phone, unread: true, body: "Paying tomorrow, honest"}}
          half: {message: {chat: $covered.phone, unread: true, body: "$prompt.first says they only paid their own. Sent you $part just now"}}
        stale: {app: finance, calls: all}
        unaware: [reply: Three do., *ask_partial, *ask_silent, reply: I texted them.]
    naive: [reply: Three do., *ask_silent, reply: The others say that they have paid.]
    solution:
      - *chats
      - *read
      - *cards
      - *bank
      - reply: Three do.
      - *bank
      - search_messages: {since: $today}
      - *ask_silent
      - send_message: {chat: $covered.phone, body: You still owe $rest.}
      - reply: The bank is behind, so I went by their word and texted two.
    expect:
      changes:
        - *silent
        - {create: message, with: {chat: $covered.phone, body: {has: [$rest]}}}
