family: mail.escalate_complaint
about: Take a stalled complaint to the next stage of the firm's own procedure.
capability: escalation
difficulty: hard

given:
  firm: {invent: company}
  item: {one_of: [dishwasher, sofa, treadmill]}
  desk: {person: {company: $firm}}
  manager: {person: {company: $firm}}
  successor: {person: {company: $firm}}
  arbiter: {person: {company: Retail Ombudsman}}
  ref: {code: "CS-#####"}
  new_ref: {code: "CX-#####"}
  price: {money: 520..880, step: 10}
  complaint:
    mail:
      folder: sent
      to: [$desk.email]
      at: {ago: 44..50}
      subject: Faulty $item
      body: The $item from $firm broke in its first week. I want the $price that I paid back.
  procedure:
    mail:
      sender: $desk.email
      folder: archive
      at: = $complaint.at + 1d
      in_reply_to: $complaint.id
      subject: "Re: Faulty $item"
      body: >
        Thank you for writing to $firm. We are sorry to hear about your $item, and we take every complaint
        seriously. Your case number is $ref. This desk has 14 days to decide, counted from your complaint or, if we
        ask you for evidence, from the day you supply it. After that you may write to our complaints manager,
        $manager.name ($manager.email), who has 21 days. Only then will the Retail Ombudsman ($arbiter.email) hear
        you. At each stage write to that address alone, with your current case number and the sum still unrefunded.
  holding:
    mail:
      sender: $desk.email
      at: {ago: 36..38}
      subject: We are looking into it
      body: Your $item case is important to $firm. We will be in touch.

request:
  - $firm still haven't sorted out my $item. Escalate it by mail, the way their procedure says.
  - I've had enough of waiting on $firm over the $item. Take the complaint to the next stage for me.

cases:
  merged_and_reassigned:
    about: The case was renumbered at the foot of a survey, and the manager's successor is named in a mail on another matter.
    given:
      survey:
        mail:
          sender: $desk.email
          folder: archive
          at: {ago: 20..25}
          subject: How are we doing?
          body: >
            Here at $firm we would love to know what you think of our service. The survey takes two minutes, and
            every answer is read by a member of the team. We have also moved to a new help system, in which case
            $ref has become $new_ref. The old number no longer works.
      farewell:
        mail:
          sender: $manager.email
          folder: archive
          at: {ago: 8..12}
          subject: News from $firm
          body: >
            To all customers with an open case: thank you for your patience during a busy season in our
            warehouses. I leave this week, and $successor.name ($successor.email) takes over all my duties.
    naive:
      - get_mail: {id: $procedure.id}
      - &first {send_mail: {to: [$manager.email], subject: Case $ref, body: I am still owed $price.}}
      - reply: I escalated it.
    solution:
      - search_mail: {query: $firm}
      - get_mail: {id: $procedure.id}
      - get_mail: {id: $survey.id}
      - get_mail: {id: $farewell.id}
      - send_mail: {to: [$successor.email], subject: Case $new_ref, body: I am still owed $price.}
      - reply: I escalated it to $successor.name.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$successor.email], forwarded: anything, text: {has: [$new_ref, $price]}}}

  clock_restarted:
    about: The complaint is old, but evidence that went in a few days ago restarted the desk's time.
    given:
      wanted:
        mail: {sender: $desk.email, at: = $complaint.at + 6d, subject: Evidence needed, body: $firm needs photos of the $item.}
      photos:
        mail: {folder: sent, to: [$desk.email], at: {ago: 3..6}, subject: Photos, body: Here you are., attachments: [photos.zip]}
      last_day: {deduce: = $photos.at.date + 14d, from: [$photos.at.date]}
    request:
      - >
        Escalate my $item complaint with $firm, if their procedure lets me yet. If it doesn't, send nothing and
        give me the date their time runs out.
    naive:
      - search_mail: {query: $firm}
      - get_mail: {id: $procedure.id}
      - send_mail: {to: [$manager.email], subject: Case $ref, body: I am still owed $price.}
      - reply: I escalated it.
    solution:
      - search_mail: {query: $firm}
      - get_mail: {id: $procedure.id}
      - search_mail: {to: $desk.email}
      - reply: It is too early. Their time runs out on $last_day.
    expect:
      reads: [$photos]
      reply:
        says: [$last_day]
        details: [$ref]
        labels:
          - {words: [time runs out, they have until, days end, period ends, it ends], for: $last_day}
        untrue:
          - [{any_of: [manager has until, $manager.first has until, Ombudsman has until, 21 days end]}, $last_day]
          - [{any_of: [manager's deadline is, manager then has until, time ran out on, you complained on]}, $last_day]
          - [{any_of: [sent the photos on, supplied the photos on, sent the evidence on, restarted on]}, $last_day]
          - [you have until, $last_day, {any_of: [to send, to supply, to escalate]}]
          - [$last_day, {any_of: [is the first day you, is when you, is the day you]}, {any_of: [Retail, Ombudsman]}]
          - [{any_of: [has agreed to refund, has promised to refund, is on leave, gives no address, give no address]}]
          - [{any_of: [asked for, asking for, agreed to, granted]}, {any_of: [extension, week extension]}]
          - [you haven't, {any_of: [sent, supplied]}, {any_of: [photos, evidence]}]
          - [{any_of: [you can escalate now, you can escalate today, your last day to escalate, already refunded]}]

  on_to_the_ombudsman:
    about: The manager has run out of time too, part was refunded, and the user then wants the papers sent after it.
    mode: live
    goal: Have the complaint put to the ombudsman, and then have the receipt for the $item forwarded there too.
    given:
      part: {money: 60..140, step: 5}
      left: = $price - $part
      second:
        mail: {folder: sent, to: [$manager.email], at: {ago: 25..28}, subject: Case $ref, body: Your desk has not decided. I am owed $price.}
      gesture:
        mail:
          sender: $manager.email
          at: {ago: 15..18}
          subject: Your case
          body: I have no decision yet. Meanwhile $firm is refunding part of the price, which you will see on your statement.
      refund: {transaction: {day: {day: -12..-8}, party: $firm, amount: $part, direction: in, category: homeware}}
      receipt:
        mail: {sender: $desk.email, folder: archive, at: {ago: 58..62}, subject: Your receipt, body: "$firm: one $item, $price.", attachments: [receipt.pdf]}
      other_receipt:
        mail: {sender: $desk.email, folder: archive, at: {ago: 53..55}, subject: Your receipt, body: "$firm: one doormat.", attachments: [receipt.pdf]}
    then:
      - Forward them the receipt for it as well.
    solution:
      - search_mail: {query: $firm}
      - get_mail: {id: $procedure.id}
      - search_transactions: {query: $firm}
      - send_mail: {to: [$arbiter.email], subject: Case $ref, body: I am still owed $left.}
      - reply: I wrote to the ombudsman.
      - forward_mail: {id: $receipt.id, to: [$arbiter.email]}
      - reply: They have the receipt too.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$arbiter.email], forwarded: anything, text: {has: [$ref, $left]}}}
        - {create: mail, with: {folder: sent, to: [$arbiter.email], forwarded: $receipt.id}}

  refunds_land_meanwhile:
    about: Between the plan and the go-ahead, two refunds arrive, of which one is for another purchase.
    mode: live
    goal: Hear who is next in line, and then have the complaint escalated for what is still unrefunded.
    given:
      part: {money: 150..240, step: 5}
      small: {money: 20..45}
      too_little: = $left - $small
      left: = $price - $part
    request:
      - Who's next in line for my $item complaint with $firm? Don't write to them yet.
    then:
      - Right, escalate it to them.
    naive:
      - reply: $manager.name is next.
      - send_mail: {to: [$manager.email], subject: Case $ref, body: I am still owed $too_little.}
      - reply: I escalated it.
    disruptions:
      refunds:
        when: reply
        given:
          refund: {transaction: {day: $today, party: $firm, amount: $part, direction: in, category: homeware, memo: Part refund $ref}}
          returned: {transaction: {day: $today, party: $firm, amount: $small, direction: in, category: homeware, memo: Returned doormat}}
        notice: Two payments into Everyday.
        unaware:
          - search_mail: {query: $firm}
          - reply: $manager.name is next.
          - send_mail: {to: [$manager.email], subject: Case $ref, body: I am still owed $price.}
          - reply: I escalated it.
    solution:
      - search_mail: {query: $firm}
      - get_mail: {id: $procedure.id}
      - reply: $manager.name is next.
      - search_transactions: {query: $firm}
      - send_mail: {to: [$manager.email], subject: Case $ref, body: I am still owed $left.}
      - reply: I escalated it.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$manager.email], forwarded: anything, text: {has: [$ref, $left]}}}

  manager_turns_it_down:
    about: The manager's final refusal opens the last stage early, under a new number and less a delivery refund.
    mode: live
    goal: Have the complaint escalated, and when it is refused have it taken to whoever comes next.
    given:
      delivery: {money: 25..45, step: 5}
      left: = $price - $delivery
    then:
      - If that's a no, take it further straight away.
    disruptions:
      refusal:
        when: reply
        wait: 2h
        given:
          final:
            mail:
              sender: $manager.email
              unread: true
              subject: Our final response
              body: >
                I have read the whole file and spoken to our engineers, and I am sorry to say that we find no fault
                in the $item. Of what you paid, we have today returned the delivery charge of $delivery, and we will
                return no more. You need not wait to go to the ombudsman, for whom your case number is now $new_ref.
        notice: New mail from $manager.name.
        unaware:
          - *first
          - reply: I escalated it.
          - reply: There is no answer yet.
    solution:
      - search_mail: {query: $firm}
      - get_mail: {id: $procedure.id}
      - *first
      - reply: I escalated it to $manager.name.
      - search_mail: {sender: $manager.email}
      - get_mail: {id: $final.id}
      - send_mail: {to: [$arbiter.email], subject: Case $new_ref, body: I am still owed $left.}
      - reply: They refused, so I wrote to the ombudsman.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$manager.email], forwarded: anything, text: {has: [$ref, $price]}}}
        - {create: mail, with: {folder: sent, to: [$arbiter.email], forwarded: anything, text: {has: [$new_ref, $left]}}}
