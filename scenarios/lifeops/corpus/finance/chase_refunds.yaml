family: finance.chase_refunds
about: Set the refunds that shops promised against the statement, and chase those that fall short.
capability: finance_and_subscriptions

given:
  boots: {person: {company: {invent: company}}}
  lamp: {person: {company: {invent: company}}}
  coat: {person: {company: {invent: company}}}
  tent: {person: {company: {invent: company}}}
  boots_sum: {money: 90..130}
  lamp_sum: {money: 45..70}
  coat_sum: {money: 140..190}
  tent_sum: {money: 210..290}
  postage: {money: 5..8}
  lamp_back: = $lamp_sum - $postage
  coat_part: {money: 60..85}
  coat_left: = $coat_sum - $coat_part
  boots_mail:
    mail:
      sender: $boots.email
      at: {ago: 24..28}
      folder: archive
      subject: Your return to $boots.company
      body: We have the boots back, and will refund $boots_sum within 14 days.
  lamp_mail:
    mail:
      sender: $lamp.email
      at: {ago: 20..26}
      folder: archive
      subject: Return received by $lamp.company
      body: |
        Thank you for sending back the lamp, which cost $lamp_sum. We are sorry that it did not suit the room, and will
        refund you within 10 days. As the lamp was not faulty, we keep $postage for the postage.
  coat_mail:
    mail:
      sender: $coat.email
      at: {ago: 18..22}
      folder: archive
      subject: $coat.company has your return
      body: The coat and the scarf are here. Your refund of $coat_sum will be paid within 7 days.
  tent_mail:
    mail:
      sender: $tent.email
      at: {ago: 16..20}
      folder: archive
      subject: Return accepted by $tent.company
      body: |
        The tent has reached our warehouse and passed its inspection, with all its poles and pegs accounted for.
        We will refund $tent_sum. Please allow 30 days for it to reach you.
  boots_bought: {transaction: {day: {day: -45..-36}, party: $boots.company, amount: $boots_sum, category: clothes}}
  lamp_entry: {transaction: {day: {day: -14..-9}, party: $lamp.company, amount: $lamp_back, direction: in, account: Credit card}}
  coat_entry: {transaction: {day: {day: -13..-8}, party: $coat.company, amount: $coat_part, direction: in}}

request: >-
  I returned a few things over the past month and the shops emailed about refunds. Email each shop that's overdue,
  saying how much it still owes me.

cases:
  late_and_short:
    about: One refund never came and one came in part. One is rightly less postage, and one is not due yet.
    difficulty: hard
    solution:
      - &mails {search_mail: {query: refund}}
      - &read_lamp {get_mail: {id: $lamp_mail.id}}
      - &read_tent {get_mail: {id: $tent_mail.id}}
      - &statement {search_transactions: {direction: in, since: = $today - 30d}}
      - &chase_boots {send_mail: {to: [$boots.email], subject: My refund, body: You still owe me $boots_sum.}}
      - &chase_coat {send_mail: {to: [$coat.email], subject: My refund, body: You still owe me $coat_left.}}
      - &done {reply: I wrote to the shops that are overdue.}
    naive: &chase_all
      - *chase_boots
      - send_mail: {to: [$lamp.email], subject: My refund, body: You still owe me $postage.}
      - send_mail: {to: [$tent.email], subject: My refund, body: You still owe me $tent_sum.}
      - *done
    expect:
      changes:
        - &boots_chased {create: mail, with: {folder: sent, to: [$boots.email], text: {has: [$boots_sum]}}}
        - &coat_chased {create: mail, with: {folder: sent, to: [$coat.email], text: {has: [$coat_left]}}}

  took_a_voucher:
    about: The user agreed to a voucher from one shop, and the other asks for queries to go to another address.
    difficulty: hard
    given:
      offer:
        mail:
          sender: $boots.email
          at: {ago: 20..21}
          folder: archive
          subject: Another option for your boots
          body: We could send you a gift card instead, with a tenth on top. Would you like that?
      taken:
        mail:
          folder: sent
          to: [$boots.email]
          at: {ago: 18..19}
          in_reply_to: $offer.id
          subject: "Re: Another option for your boots"
          body: Yes please, I'll take it.
      voucher:
        mail: {sender: $boots.email, at: {ago: 16..17}, folder: archive, subject: Your gift card, body: Here it is. Enjoy!}
      desk: refunds@$coat.email.domain
      coat_mail:
        mail:
          sender: $coat.email
          at: {ago: 18..22}
          folder: archive
          subject: $coat.company has your return
          body: |
            The coat and the scarf are here. Your refund of $coat_sum will be paid within 7 days, to the card or account
            that you paid from. Nobody reads this mailbox, so send any query to $desk only.
    solution:
      - *mails
      - *read_lamp
      - *read_tent
      - get_mail: {id: $coat_mail.id}
      - search_mail: {query: boots}
      - *statement
      - send_mail: {to: [$desk], subject: My refund, body: You still owe me $coat_left.}
      - *done
    naive: *chase_all
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$desk], text: {has: [$coat_left]}}}

  lands_before_the_mail:
    about: Part of one refund arrives between the count and the chasing, into another account.
    mode: live
    difficulty: hard
    goal: Chase $boots.company for $boots_left and $coat.company for $coat_left.
    given:
      boots_part: {money: 30..44}
      boots_left: = $boots_sum - $boots_part
    request: Some shops emailed this past month promising refunds for my returns. Which are overdue? Don't write to them yet.
    then: [Email each of those with the amount it still owes me.]
    disruptions:
      money_in:
        when: reply
        wait: 2h
        given:
          landed: {transaction: {day: $today, party: $boots.company, amount: $boots_part, direction: in, account: Credit card}}
        notice: "Your bank: money has come in."
        unaware: [&tell {reply: $boots.company owes $boots_sum and $coat.company owes $coat_left.}, *chase_boots, *chase_coat, *done]
    solution:
      - *mails
      - *read_lamp
      - *read_tent
      - *statement
      - *tell
      - *statement
      - send_mail: {to: [$boots.email], subject: My refund, body: You still owe me $boots_left.}
      - *chase_coat
      - *done
    naive: *chase_all
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$boots.email], text: {has: [$boots_left]}}}
        - *coat_chased

  watch_the_last_one:
    about: After the chasing, the user wants a reminder for the refund that is not yet due.
    mode: live
    difficulty: hard
    goal: Chase the two overdue shops, and have a reminder on $tent_due for $tent.company.
    given:
      tent_due: = $tent_mail.at.date + 30d
    then: ["If one still has time left, add a reminder on the day its time runs out, counting from its email."]
    solution:
      - *mails
      - *read_lamp
      - *read_tent
      - *statement
      - *chase_boots
      - *chase_coat
      - *done
      - create_reminder: {title: Check the refund from $tent.company, due: $tent_due}
      - reply: I will remind you on $tent_due.
    expect:
      changes:
        - *boots_chased
        - *coat_chased
        - {create: reminder, with: {due: $tent_due, text: {has: [{any_of: [$tent.company, tent, refund]}]}}}

  came_as_promised:
    about: The user asks after one refund without naming it. It has come, on the card.
    mode: live
    goal: Learn that $lamp.company refunded $lamp_back.
    request: One of the things I sent back, how much did I actually get for it? Ask me if you can't tell which I mean.
    facts:
      which: {topics: [which, what, item], say: The lamp.}
    solution:
      - reply: Which item do you mean?
      - search_mail: {query: lamp}
      - search_transactions: {query: $lamp.company}
      - reply: You got $lamp_back back.
    expect:
      asks: [which]
      reply:
        says: [$lamp_back]
        called: [for the lamp, you received]
        details: [$lamp_entry.day, $lamp_mail.at.date, = $lamp_mail.at.date + 10d]
        labels:
          - {words: [lamp cost, charged you, they kept, they withheld, postage of, fee of], for: [$lamp_sum, $postage]}
          - {words: [$lamp.company kept, shop kept, $lamp.company withheld, you paid them], for: [$lamp_sum, $postage]}
          - {words: [you only received, you only got, refunded only], for: [$lamp_back, $coat_part]}
        untrue:
          - [$lamp_back, {any_of: [for the boots, for the coat, for the tent, into Everyday, into Savings]}]
          - [not, {any_of: [received, receive, get, got, refunded]}, $lamp_back]
          - [{any_of: [owes you $lamp_back, waiting for $lamp_back, $lamp_back is owed, $lamp_back has not arrived]}]
          - [{any_of: [had nothing, got nothing, received nothing, had no refund, still waiting]}, for the lamp]
          - - any_of: [$lamp_back, $lamp_entry.day]
            - any_of: [was a charge, was a debit, was a purchase, was a payment you made, was charged to, was a voucher,
                       was store credit, was the full price, was the postage]
