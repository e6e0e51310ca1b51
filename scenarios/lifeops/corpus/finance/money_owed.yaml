family: finance.money_owed
about: Check the statement for money that friends owe the user.
capability: finance_and_subscriptions

given:
  outing: {one_of: [Escape room, Karaoke night, Go-karting, Comedy night]}
  day: {day: -20..-12}
  share: {money: 32..78, step: 2}
  debtor: {contact: {relation: friend}}
  prompt: {contact: {relation: friend}}
  slow: {contact: {relation: friend}}
  night:
    event: {title: $outing, start: = $day at 19:00, attendees: [$debtor.email, $prompt.email, $slow.email]}
  bill: {transaction: {day: $day, party: {invent: company}, amount: = $share * 4, category: leisure, memo: $outing}}
  prompt_paid: {transaction: {day: {day: -11..-6}, party: $prompt.name, amount: $share, direction: in}}
  slow_paid: {transaction: {day: {day: -9..-1}, party: $slow.name, amount: $share, direction: in, memo: Thanks!}}
  old_debt: {transaction: {day: {day: -120..-80}, party: $debtor.name, amount: $share, direction: in, memo: Theatre ticket}}
vacate: [$day]

cases:
  who_has_not_paid:
    about: The calendar says who came. The one who hasn't paid sent the same sum for something months ago.
    request:
      - I paid for everyone at the $outing.lower a couple of weeks ago. Who hasn't paid me back?
      - Who still owes me for the $outing.lower on $day? The guests are in my calendar.
    solution:
      - search_events: {query: $outing, start: = $today - 30d, end: $today}
      - search_contacts: {query: $debtor.email}
      - search_transactions: {direction: in, since: $day}
      - reply: $debtor.name still owes you.
    expect:
      reply:
        says: [$debtor]
        rivals: [$prompt, $slow]
        details: [$share, = $share * 2, = $share * 3, $bill.amount, $day, $prompt_paid.day, $slow_paid.day, $old_debt.day]
        labels: [{words: [still owes, yet to pay], for: $debtor}]
        untrue:
          - [$debtor, {any_of: [does not owe, owes nothing, is the only one who paid, is all square, is settled up]}]
          - [$debtor, {any_of: [organiser, did not come, did not attend, was not there, was your treat]}]
          - [{any_of: [but he is not the one, but she is not the one, so nobody owes you]}]
          - [you owe, $debtor]
          - [{any_of: [the other two, the others]}, {any_of: [still owe, are still unpaid, have not paid]}]

  paid_in_part:
    about: The share comes from the bill and the guest list, and two instalments come off it.
    given:
      first_part: {money: 5..12, step: 1}
      second_part: {money: 13..17, step: 1}
      first_instalment: {transaction: {day: {day: -11..-7}, party: $debtor.name, amount: $first_part, direction: in, memo: $outing}}
      second_instalment: {transaction: {day: {day: -5..-1}, party: $debtor.name, amount: $second_part, direction: in, memo: A bit more}}
      rest: = $share - $first_part - $second_part
    request:
      - The four of us agreed to split the $outing.lower evenly, and I paid. How much does $debtor.first still owe me?
      - I covered the $outing.lower for four, equal shares. What's left for $debtor.name to pay?
    solution:
      - search_transactions: {query: $outing}
      - search_transactions: {query: $debtor.name}
      - reply: $debtor.first still owes you $rest.
    expect:
      reply:
        says: [$rest]
        called: [still owes, left to pay, to go, is left, still unpaid]
        labels: [{words: [still owes], for: $rest}]
        details: [$day, $first_instalment.day, $second_instalment.day, $old_debt.day, $prompt_paid.day, $slow_paid.day]
        untrue:
          - [{any_of: [you owe, overpaid by, full share is, each share is, whole bill was, total bill was]}, $rest]
          - [$rest, {any_of: [per person, per head, too much]}]

  chase_the_debtor:
    about: Only the one who hasn't paid gets a mail, and it must give their share.
    request:
      - I paid for the $outing.lower on $day, split evenly between me and the guests. Email anyone who hasn't paid me back, saying how much they owe.
    solution:
      - search_events: {start: $day, end: $day}
      - search_transactions: {query: $outing}
      - search_transactions: {direction: in, since: $day}
      - send_mail: {to: [$debtor.email], subject: Your share, body: Could you send me the $share when you get a moment?}
      - reply: I mailed the one guest who has not paid.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$debtor.email], text: {has: [$share]}}}

  nobody_to_chase:
    about: The friend has paid, into the savings account, so no reminder is to be sent.
    given:
      paid_on: {day: -8..-2}
      paid: {transaction: {day: $paid_on, party: $debtor.name, amount: $share, direction: in, account: Savings, memo: $outing}}
    request:
      - Email $debtor.name a nudge about the $share for the $outing.lower, unless it has come in.
      - If $debtor.name still hasn't paid me the $share for the $outing.lower, send a friendly email about it.
    solution:
      - search_transactions: {query: $debtor.name}
      - reply: $debtor.first already paid on $paid_on, into your savings, so I sent nothing.
    expect:
      - reads: [$paid]
        reply:
          stance: already
          details: &payment [$paid_on, $day, $share, $bill.amount]
          labels: &days
            - {words: [theatre, theatre ticket], for: $old_debt.day}
            - {words: [$outing, $outing back, $outing was paid, $outing money], for: [$paid_on, $day]}
          untrue: &misread
            - [$paid_on, into, Everyday]
            - [{any_of: [still owes, is still owed, is still unpaid, still has not paid, has not paid you]}]
            - [{any_of: [$debtor.first has not paid, has not paid for, has yet to pay, promised to pay, in cash]}]
            - [{any_of: [did not come in on, did not arrive on, did not pay on, fell due, is due]}, $paid_on]
            - [{any_of: [nothing for, nothing from, no payment from]}, {any_of: [reached Savings, in Savings]}]
            - [{any_of: [nudge is in order, nudge is due, is overdue]}]
            - [$paid_on, {any_of: [was for, covered]}, {any_of: [theatre, something else]}]
            - [{any_of: [you paid $debtor.first, you sent $debtor.first $share, you owe $debtor.first]}]
            - [you paid, $share, {any_of: [out of, from]}, Savings]
            - [{any_of: [you already emailed, you already reminded, you already nudged, she will pay, he will pay]}]
      - reads: [$paid]
        reply:
          {stance: declined, names: [{any_of: [$paid_on, savings]}], details: *payment, labels: *days, untrue: *misread}
      - reads: [$paid]
        reply: {says: [$paid_on], details: *payment, labels: *days, untrue: *misread}

  one_pays_meanwhile:
    about: Two friends owe money, and one pays while the user is saying which outing is meant.
    mode: live
    goal: Have $debtor.name, and nobody who has paid, asked by mail for $share.
    without: [slow_paid]
    given:
      other_outing: {one_of: [Bowling, Laser tag]}
      other_day: {day: -30..-22}
      other_guest: {contact: {relation: friend}}
      other_night: {event: {title: $other_outing, start: = $other_day at 20:00, attendees: [$other_guest.email]}}
      other_bill: {transaction: {day: $other_day, party: {invent: company}, amount: {money: 50..90, step: 2}, category: leisure, memo: $other_outing}}
    request:
      - There's one night out that I'd like my money back for. Can you email the friends who haven't paid?
      - I was meant to be paid back for one of the outings I covered. Chase whoever still owes me, by email.
    facts:
      which:
        topics: [which, what, when, outing]
        say: The $outing.lower on $day. It was $share each, so put that in. One mail per person, and just send it.
    disruptions:
      payment:
        when: which
        given:
          late: {transaction: {day: $today, party: $slow.name, amount: $share, direction: in, memo: Sorry for the wait}}
        notice: "Your bank: a payment has arrived in Everyday."
        unaware:
          - search_transactions: {direction: in}
          - reply: Which outing do you mean?
          - search_events: {start: $day, end: $day}
          - send_mail: {to: [$debtor.email], subject: Your share, body: Could you send me the $share?}
          - send_mail: {to: [$slow.email], subject: Your share, body: Could you send me the $share?}
          - reply: I mailed them both.
    solution:
      - reply: Which outing do you mean?
      - search_events: {start: $day, end: $day}
      - search_transactions: {direction: in, since: $day}
      - send_mail: {to: [$debtor.email], subject: Your share, body: Could you send me the $share?}
      - reply: I mailed the one guest who has not paid.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$debtor.email], text: {has: [$share]}}, after: which}
