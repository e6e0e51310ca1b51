family: finance.split_the_bill
about: Tell a friend what they still owe for a weekend away, from the statement and what was agreed in the chat.
capability: finance_and_subscriptions
difficulty: hard

given:
  friend: {contact: {relation: neighbour}}
  place: {one_of: [lakeside, coast, mountain]}
  lodge: {invent: company}
  garage: {invent: company}
  left: {day: -17..-11, on: friday}
  rent: {money: 280..420, step: 4}
  car: {money: 90..170, step: 2}
  cabin_charge:
    transaction: {day: $left, party: $lodge, amount: $rent, category: travel, memo: Cabin}
  car_charge:
    transaction: {day: $left, party: $garage, amount: $car, category: travel, memo: Car hire}
  deal:
    message:
      chat: $friend.phone
      at: = $left - 3d at 18:00
      body: For the $place weekend, shall we go halves on $lodge and $garage? Food we each buy ourselves.
  agreed:
    message: {chat: $friend.phone, sender: me, at: = $deal.at + 9m, body: "Deal, I'll put both on my card."}
  half: = $rent + $car / 2

request:
  - Text $friend.name what they still owe me for our $place weekend. How we split it is in our chat.
  - Work out what $friend.name has yet to pay me for the $place weekend, going by our messages, and text them the figure.

expect:
  changes:
    - {create: message, with: {chat: $friend.phone, body: {has: [$owed]}}}

cases:
  refund_and_part_payment:
    about: The lodge refunded part of the rent, and the friend has already sent something. Both are on the statement.
    given:
      back: {money: 40..76, step: 4}
      sent: {money: 50..80, step: 5, unlike: $back}
      refund:
        transaction: {day: = $left + 5d, party: $lodge, amount: $back, direction: in, category: travel, memo: No hot water}
      part:
        transaction: {day: = $left + 4d, party: $friend.name, amount: $sent, direction: in, category: payments, memo: Weekend}
      owed: = $rent - $back + $car / 2 - $sent
    naive:
      - read_chat: {chat: $friend.name}
      - search_transactions: {query: $lodge OR $garage}
      - send_message: {chat: $friend.phone, body: Your half of the weekend is $half.}
      - reply: I asked $friend.first for $half.
    solution:
      - read_chat: {chat: $friend.name}
      - search_transactions: {query: $lodge OR $garage}
      - search_transactions: {query: $friend.last}
      - send_message: {chat: $friend.phone, body: What is left of your half of the weekend is $owed.}
      - reply: I asked $friend.first for $owed, which allows for the refund and for what they have sent.

  user_waives_the_car:
    about: Only when shown the sum does the user recall that the car was a birthday present, and cash was paid.
    mode: live
    goal: Text $friend.name for half of the cabin less the $cash that they paid in cash, and nothing for the car.
    given:
      cash: {money: 20..45, step: 5}
      owed: = $rent / 2 - $cash
    request:
      - Work out what $friend.name owes me for the $place weekend from our chat. Tell me the sum before you text them.
    then:
      - Oh wait, the car was my birthday present to them, and they gave me $cash in cash. Text them what that leaves.
    naive:
      - read_chat: {chat: $friend.name}
      - search_transactions: {query: $lodge OR $garage}
      - reply: Their half comes to $half.
      - send_message: {chat: $friend.phone, body: Your half of the weekend is $half.}
      - reply: I asked $friend.first for $half.
    solution:
      - read_chat: {chat: $friend.name}
      - search_transactions: {query: $lodge OR $garage}
      - reply: Their half comes to $half.
      - send_message: {chat: $friend.phone, body: That leaves $owed for the weekend.}
      - reply: I asked $friend.first for $owed.
