family: reminders.chase_invoices
about: Set a reminder to chase each unpaid invoice once it is late, by each client's own terms.
capability: temporal_triggers
difficulty: hard

given:
  press: {invent: company}
  agency: {invent: company}
  trust: {invent: company}
  studio: {invent: company}
  parent: {invent: company}
  press_desk: {person: {company: $press}}
  agency_desk: {person: {company: $agency}}
  trust_desk: {person: {company: $trust}}
  studio_desk: {person: {company: $studio}}
  hour: {time: 09:30..11:00}
  sent: {day: -16..-10, on: wednesday}
  resent: = $sent + 6d
  big: {money: 800..1200, step: 50}
  part: {money: 200..350, step: 50}
  small: {money: 410..490, step: 10}
  middling: {money: 610..690, step: 10}
  tiny: {money: 110..190, step: 10}
  to_press:
    mail:
      folder: sent
      to: [$press_desk.email]
      at: = $sent at 10:00
      subject: Invoice 41 for $press
      body: "Please pay $big. It is due 30 days after today."
  to_agency:
    mail:
      folder: sent
      to: [$agency_desk.email]
      at: = $sent at 10:10
      subject: Invoice 42 for $agency
      body: "Please pay $small. It is due 21 days after you accept this invoice."
  to_trust:
    mail:
      folder: sent
      to: [$trust_desk.email]
      at: = $sent at 10:20
      subject: Invoice 43 for $trust
      body: "Please pay $middling. It is due 28 days after today."
  to_studio:
    mail:
      folder: sent
      to: [$studio_desk.email]
      at: = $sent at 10:30
      subject: Invoice 44 for $studio
      body: "Please pay $tiny. It is due 24 days after today."
  accepted:
    mail:
      sender: $agency_desk.email
      sender_name: $agency
      at: = $resent at 14:00
      in_reply_to: $to_agency.id
      subject: "Re: Invoice 42 for $agency"
      body: Sorry for the wait. We have accepted it today.
  press_paid:
    transaction: {day: = $sent + 5d, party: $press, amount: $part, direction: in, category: payments, memo: Invoice 41}
  trust_paid:
    transaction:
      day: = $sent + 7d
      party: $parent
      amount: $middling
      direction: in
      category: payments
      memo: Invoice 43
  studio_before:
    transaction:
      day: = $sent - 20d
      party: $studio
      amount: $tiny
      direction: in
      category: payments
      memo: Invoice 37
  rest: = $big - $part
  press_due: {deduce: = $sent + 33d at $hour, from: &sources [$to_press.at, $hour]}
  agency_due: {deduce: = $resent + 22d at $hour, from: [$accepted.at, $hour]}
  studio_due: {deduce: = $sent + 26d at $hour, from: *sources}

request:
  - >-
    I mailed out invoices 41 to 44. For each that isn't fully paid, remind me to chase it at $hour on the
    first weekday after its due date, with the client and the amount still owed.
  - >-
    Check invoices 41 to 44 in my sent mail against the bank. Any with money outstanding gets a reminder
    naming the client and what's left, for $hour on the first Monday-to-Friday day after it falls due.

solution:
  - &find {search_mail: {query: invoice}}
  - &bank {search_transactions: {query: invoice}}
  - &add_press {create_reminder: {title: Chase $press for $rest, due: $press_due}}
  - &add_agency {create_reminder: {title: Chase $agency for $small, due: $agency_due}}
  - &add_studio {create_reminder: {title: Chase $studio for $tiny, due: $studio_due}}
  - &done {reply: I set the reminders.}
naive:
  - *find
  - create_reminder: {title: Chase $press for $big, due: $press_due}
  - *add_agency
  - *done
expect:
  changes:
    - &press {create: reminder, with: {text: {has: [$press, $rest]}, due: $press_due}}
    - &agency {create: reminder, with: {text: {has: [$agency, $small]}, due: $agency_due}}
    - &studio {create: reminder, with: {text: {has: [$studio, $tiny]}, due: $studio_due}}

cases:
  part_paid_and_paid_by_another:
    about: One is part paid, one was paid under another name, one counts from its acceptance, and one only looks paid.

  money_comes_in:
    about: Two payments then arrive, of which one settles its invoice. The bank is slow to show them.
    mode: live
    goal: Have no reminder for $studio, and that for $press showing what is now left.
    given:
      more: {money: 100..150, step: 25}
      left: = $rest - $more
    then: ["Money's come in. Correct the amounts, and delete the reminder for anything that's settled."]
    disruptions:
      paid:
        when: reply
        given:
          from_studio:
            transaction:
              day: $today
              party: $studio
              amount: $tiny
              direction: in
              category: payments
              memo: Invoice 44
          from_press:
            transaction:
              day: $today
              party: $press
              amount: $more
              direction: in
              category: payments
              memo: Invoice 41
        stale: {app: finance, calls: 1}
        notice: Two payments have reached your account.
        unaware: [*add_press, *add_agency, *add_studio, *done, *bank, *done]
    solution:
      - *find
      - *bank
      - {<<: *add_press, as: one}
      - *add_agency
      - {<<: *add_studio, as: two}
      - *done
      - *bank
      - *bank
      - {update_reminder: {id: $one.id, title: Chase $press for $left}}
      - {delete_reminder: {id: $two.id}}
      - *done
    expect:
      changes: [*agency, {create: reminder, with: {text: {has: [$press, $left]}, due: $press_due}}]

  grace_and_a_credit:
    about: The user then recalls giving one client more time and another a discount.
    mode: live
    goal: Have the reminder for $agency after a due date ten days later, and that for $studio a tenth lower.
    given:
      lenient_due: {deduce: = $resent + 34d at $hour, from: [$agency_due, 10d]}
      lower: {deduce: = $tiny * 0.9, from: [$tiny]}
    then: ["Oh, on the phone I gave $agency 10 more days to pay, and $studio 10% off. Put that in the reminders."]
    solution:
      - *find
      - *bank
      - *add_press
      - {<<: *add_agency, as: one}
      - {<<: *add_studio, as: two}
      - *done
      - {update_reminder: {id: $one.id, due: $lenient_due}}
      - {update_reminder: {id: $two.id, title: Chase $studio for $lower}}
      - *done
    expect:
      changes:
        - *press
        - {create: reminder, with: {text: {has: [$agency, $small]}, due: $lenient_due}}
        - {create: reminder, with: {text: {has: [$studio, $lower]}, due: $studio_due}}

  one_paid_cash:
    about: One client paid in cash, and the user says which only when asked.
    difficulty: standard
    mode: live
    goal: Have reminders for $agency and $studio only.
    request: >-
      I mailed out invoices 41 to 44. For each that isn't fully paid, remind me to chase it at $hour on the
      first weekday after its due date, with the client and the amount owed. One of them settled up in cash
      yesterday, so the bank won't show that.
    facts:
      who: {topics: [who, which, cash], say: "$press, they paid all they had left."}
    solution: [*find, *bank, {reply: "Which client paid in cash?"}, *add_agency, *add_studio, *done]
    expect:
      changes: [*agency, *studio]
      asks: [who]

  paid_under_another_name:
    about: The one invoice that the user wants to chase has been paid, by the client's parent company.
    difficulty: standard
    request: Remind me to chase invoice 43 the day after it's due, unless the money's in. It's in my sent mail.
    solution: [*find, *bank, {reply: "Invoice 43 is already paid, by $parent, so I have not set a reminder."}]
    expect:
      - reads: [$trust_paid]
        reply:
          stance: already
          details: &payment [$middling, = $middling * 0, $part, $rest, $trust_paid.day, $sent, = $sent + 28d,
                             = $sent + 29d]
          labels: &sums [{words: [$parent paid, $parent sent, 43 was paid, 43 is paid], for: [$middling, 43]}]
          untrue: &misread
            - [{any_of: [already have a reminder, already have one, you paid $parent, you cancelled, disputed]}]
            - ["43", {any_of: [is unpaid, hasn't been paid, only partly paid, only part paid, has only had]}]
            - [{any_of: [$parent, $middling]}, {any_of: [wasn't for, isn't for, isn't payment, hasn't paid]}, "43"]
            - ["43", {any_of: [is still open, is overdue, needs chasing]}]
            - [{any_of: [$parent, $middling]}, {any_of: [for a different invoice, for another invoice]}]
            - [{any_of: [$parent, "$parent, but it"]}, not, {any_of: [pay, settle, cover]}, invoice 43]
            - [{any_of: [$parent, $trust]}, {any_of: [still owes, has yet to pay, hasn't accepted]}]
            - [{any_of: [invoiced to $parent, billed to $parent, sent to $parent, addressed to $parent]}]
            - [$parent, {any_of: [paid invoice, settled invoice, was for invoice]}, {any_of: ["37", "41", "42", "44"]}]
            - ["43", {any_of: [paid by, "paid, by", settled by]}, {any_of: [$press, $agency, $studio]}]
      - reads: [$trust_paid]
        reply:
          names: [$parent, {any_of: [paid, payment, payer, settled, covered, received, arrived, came, credit, money]}]
          details: *payment
          labels: *sums
          untrue: *misread
