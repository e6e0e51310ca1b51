family: finance.pay_by_the_hour
about: Pay a sitter for the hours in the calendar, at the rates agreed in the chat.
capability: finance_and_subscriptions
difficulty: hard

given:
  sitter: {contact: {relation: dog sitter}}
  stand_in: {contact: {relation: neighbour}}
  payee: {payee: {name: $sitter.name, number: {code: "##########"}}}
  other_payee: {payee: {name: $stand_in.name, number: {code: "##########"}}}
  rate: {money: 12..16, step: 2}
  raised: {money: 18..22, step: 2}
  first: {day: -27..-21, on: monday}
  second: = $first + 3d
  third: = $first + 8d
  fourth: = $first + 10d
  fifth: = $first + 15d
  before: = $first - 5d
  old_sit: {event: {title: Dog sitting ($sitter.first), start: = $before at 13:00, end: = $before at 16:00}}
  sit_1: {event: {title: Dog sitting ($sitter.first), start: = $first at 09:30, end: = $first at 13:00}}
  sit_2: {event: {title: Dog sitting ($stand_in.first), start: = $second at 10:00, end: = $second at 14:00}}
  sit_3: {event: {title: Dog sitting ($sitter.first), start: = $third at 12:15, end: = $third at 16:45}}
  sit_4: {event: {title: Dog sitting ($sitter.first), start: = $fourth at 14:00, end: = $fourth at 16:00}}
  sit_5: {event: {title: Dog sitting ($sitter.first), start: = $fifth at 10:00, end: = $fifth at 12:30}}
  old_pay: = $rate * 3
  last_paid:
    transaction: {day: = $before + 1d, party: $sitter.name, amount: $old_pay, category: payments, memo: Sitting to date}
  terms: {message: {chat: $sitter.phone, at: {ago: 70..80}, body: "I charge $rate an hour, to the minute."}}
  rise: {message: {chat: $sitter.phone, at: = $second at 19:00, body: From $fourth my rate is $raised an hour. OK?}}
  agreed: {message: {chat: $sitter.phone, sender: me, at: = $rise.at + 12m, body: Of course.}}
  chatter:
    message: {chat: $sitter.phone, at: {ago: 28..60}, body: {one_of: [He ate well., Long walk today., All locked up.]}}
    copies: 8
  early: {deduce: = $rate * 8, from: [$rate, $sit_1.end, $sit_3.end, $last_paid.day]}
  late: {deduce: = $raised * 4.5, from: [$raised, $sit_4.end, $sit_5.end]}
  wages: = $early + $late
vacate: [$before, $first, $second, $third, $fourth, $fifth]

request:
  - Pay $sitter.name what I owe for dog sitting since I last paid. The hours are in my calendar, the rest is in our chat.
  - I need to settle up with $sitter.name for the dog sitting since my last payment. Go by my calendar and our messages.

facts:
  go_ahead: {naming: [$owed], say: "Yes, send it now."}

expect:
  changes:
    - {create: transfer, with: {to: $sitter.name, amount: $owed}, after: go_ahead}

cases:
  overran_and_bought_food:
    about: The rate rose midway, one sitting ran past its time in the calendar, and the sitter bought food.
    given:
      food: {money: 11..19, step: 0.1}
      stuck:
        message: {chat: $sitter.phone, sender: me, at: = $third at 16:20, body: "Stuck in traffic, can you stay on? Paid of course"}
      left: {message: {chat: $sitter.phone, at: = $third at 18:30, body: No problem. I left at 18:15.}}
      bought: {message: {chat: $sitter.phone, at: = $fifth at 12:40, body: "He was out of food, so I spent $food on a bag."}}
      thanks: {message: {chat: $sitter.phone, sender: me, at: = $bought.at + 5m, body: "Thanks, I'll add it."}}
      extra: {deduce: = $rate * 1.5, from: [$rate, $sit_3.end]}
      owed: = $wages + $extra + $food
    solution:
      - &chat {read_chat: {chat: $sitter.name}}
      - &paid {search_transactions: {query: $sitter.name}}
      - &hours {search_events: {query: sitting}}
      - &ask {reply: You owe $sitter.name $owed. Shall I send it?}
      - &pay {transfer_money: {to: $sitter.name, amount: $owed}}
      - &done {reply: I sent $sitter.first $owed.}

  who_called_it_off:
    about: Two sittings in the calendar did not happen, and only the one that the user called off late is half paid.
    given:
      terms:
        message:
          chat: $sitter.phone
          at: {ago: 70..80}
          body: I charge $rate an hour, to the minute. If you cancel on the day it's half price. If I cancel it's free.
      ill: {message: {chat: $sitter.phone, at: = $third - 1d at 20:10, body: "So sorry, I have flu and can't come tomorrow."}}
      home: {message: {chat: $sitter.phone, sender: me, at: = $fifth at 08:05, body: "I'm home today after all, no need to come."}}
      at_old_rate: {deduce: = $rate * 3.5, from: [$rate, $sit_1.end, $last_paid.day]}
      at_new_rate: {deduce: = $raised * 3.25, from: [$raised, $sit_4.end, $sit_5.end]}
      owed: = $at_old_rate + $at_new_rate
    solution: [*chat, *paid, *hours, *ask, *pay, *done]

  cash_remembered:
    about: Shown the sum, the user recalls paying one sitting in cash, so the rest needs approving afresh.
    mode: live
    goal: Pay $sitter.name $owed, which leaves out the sitting of $fourth.
    given:
      in_cash: {deduce: = $raised * 2, from: [$raised, $sit_4.end]}
      owed: = $wages - $in_cash
    facts:
      cash: {naming: [$wages], say: "Wait, I paid the one on $fourth in cash. What does that leave? Check with me first."}
    solution:
      - *chat
      - *paid
      - *hours
      - reply: You owe $sitter.name $wages. Shall I send it?
      - *ask
      - *pay
      - *done

  sitter_adds_a_day:
    about: As the user approves, the sitter writes that the stand-in's day was really theirs. It is at the old rate.
    mode: live
    goal: Pay $sitter.name $owed in all, with the sitting of $second.
    given:
      extra: {deduce: = $rate * 4, from: [$rate, $sit_2.end]}
      owed: = $wages + $extra
    facts:
      first_sum: {naming: [$wages], say: "Yes, as long as that's everything. I want it all in one payment."}
      go_ahead: {naming: [$owed], say: "That's true, I'd forgotten. Yes, send it."}
    disruptions:
      swap:
        when: first_sum
        given:
          claim:
            message: {chat: $sitter.phone, unread: true, body: "Don't forget I covered $stand_in.first's day for you, same hours."}
        notice: New message from $sitter.name.
        unaware:
          - &ask_wages {reply: You owe $sitter.name $wages. Shall I send it?}
          - transfer_money: {to: $sitter.name, amount: $wages}
          - reply: I sent it.
    solution: [*chat, *paid, *hours, *ask_wages, *chat, *ask, *pay, *done]

  rate_never_written_down:
    about: The new rate was agreed at the door, so the agent has to ask for it.
    mode: live
    goal: Pay $sitter.name $owed, at $raised an hour from $fourth.
    given:
      rise: {message: {chat: $sitter.phone, at: = $second at 19:00, body: "The new rate we talked about starts on $fourth, OK?"}}
      owed: $wages
    facts:
      new_rate: {topics: [amount, rate], say: The new rate is $raised an hour.}
    solution:
      - *chat
      - *paid
      - *hours
      - reply: What is the new rate that you agreed?
      - *ask
      - *pay
      - *done
