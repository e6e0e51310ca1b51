family: reminders.bills_by_hand
about: Set a reminder for each bill that the user still has to pay by hand.
capability: temporal_triggers
difficulty: hard

given:
  plumber: {invent: company}
  school: {invent: company}
  water: {invent: company}
  garage: {invent: company}
  roofer: {invent: company}
  a: {person: {company: $plumber}}
  b: {person: {company: $school}}
  c: {person: {company: $water}}
  d: {person: {company: $garage}}
  e: {person: {company: $roofer}}
  hour: {time: 17:00..19:00}
  plumber_day: {day: 8..14, on: tuesday}
  school_day: {day: 25..31, on: friday}
  discount_day: = $school_day - 11d
  other_day: {day: 10..20, on: weekday}
  repair: {money: 180..260, step: 5}
  deposit: {money: 40..70, step: 5}
  fees: {money: 300..400, step: 20}
  reduced: = $fees - $discount
  discount: {money: 15..25, step: 5}
  service: {money: 110..170, step: 5}
  tiles: {money: 410..480, step: 5}
  plumber_bill:
    mail:
      sender: $a.email
      sender_name: $plumber
      at: {ago: 6..9}
      labels: [bills]
      subject: Invoice
      body: "The total for the job is $repair, less anything you have paid us. It must reach us by $plumber_day."
  school_bill:
    mail:
      sender: $b.email
      sender_name: $school
      at: {ago: 6..9}
      labels: [bills]
      subject: Course fees
      body: >-
        Your fees of $fees must reach us by $school_day. We look forward to seeing you in the studio, where
        aprons are provided. Take off $discount if the money is with us by $discount_day.
  water_bill:
    mail:
      sender: $c.email
      sender_name: $water
      at: {ago: 6..9}
      labels: [bills]
      subject: Your water bill
      body: >-
        Your bill is due on $other_day. You used a little less than a household of your size usually does, so
        thank you for that. We will collect it by direct debit.
  garage_bill:
    mail:
      sender: $d.email
      sender_name: $garage
      at: {ago: 6..9}
      labels: [bills]
      subject: Your service
      body: Please pay $service by $other_day.
  roofer_bill:
    mail:
      sender: $e.email
      sender_name: $roofer
      at: {ago: 6..9}
      labels: [bills]
      subject: Roof tiles
      body: Please pay $tiles by $other_day.
  deposit_paid: {transaction: {day: {day: -20..-15}, party: $plumber, amount: $deposit, category: home, memo: Deposit}}
  garage_paid: {transaction: {day: {day: -4..-2}, party: $garage, amount: $service, category: transport}}
  roofer_payee: {payee: {name: $roofer, number: {code: "########"}}}
  roofer_transfer: {transfer: {to: $roofer, amount: $tiles, due: = $other_day - 6d}}
  balance: = $repair - $deposit
  plumber_due: {deduce: = $plumber_day - 4d at $hour, from: [$plumber_day, $hour]}
  school_due: {deduce: = $discount_day - 4d at $hour, from: [$discount_day, $hour]}

request:
  - >-
    Go through my mails labelled bills. For each that I still have to pay myself and haven't scheduled, set a
    reminder with the firm and the amount to send, at $hour 2 weekdays before the money has to be there. I
    never miss a discount.
  - >-
    Which of the mails under my bills label still need me to send money? Check the bank. Give each a reminder
    naming the firm and what I'll pay, for $hour, 2 weekdays ahead of its deadline. Go for any early discount.

solution:
  - &find {search_mail: {label: bills}}
  - &read_school {get_mail: {id: $school_bill.id}}
  - &read_water {get_mail: {id: $water_bill.id}}
  - &bank {search_transactions: {query: $plumber OR $garage OR $school OR $roofer}}
  - &planned {list_transfers: {}}
  - &add_plumber {create_reminder: {title: Pay $plumber $balance, due: $plumber_due}}
  - &add_school {create_reminder: {title: Pay $school $reduced, due: $school_due}}
  - &done {reply: I set the reminders.}
naive:
  - *find
  - create_reminder: {title: Pay $plumber $repair, due: $plumber_due}
  - create_reminder: {title: Pay $school $fees, due: = $school_day - 2d at $hour}
  - *done
expect:
  changes:
    - &plumber {create: reminder, with: {text: {has: [$plumber, $balance]}, due: $plumber_due}}
    - &school {create: reminder, with: {text: {has: [$school, $reduced]}, due: $school_due}}

cases:
  two_of_five:
    about: One is paid, one scheduled and one collected. Of the rest one has a deposit and one a discount.

  payment_bounced:
    about: The bill that looks paid is not, since the money came back.
    given:
      other_day: {day: 12..20, on: monday}
      bounced:
        transaction:
          day: = $today - 1d
          party: $garage
          amount: $service
          direction: in
          category: transport
          memo: "Returned, wrong account number"
      garage_due: {deduce: = $other_day - 4d at $hour, from: [$other_day, $hour]}
    solution:
      - *find
      - *read_school
      - *read_water
      - *bank
      - *planned
      - *add_plumber
      - *add_school
      - {create_reminder: {title: Pay $garage $service, due: $garage_due}}
      - *done
    expect:
      changes: [*plumber, *school, {create: reminder, with: {text: {has: [$garage, $service]}, due: $garage_due}}]

  short_this_month:
    about: The user then gives up the discount, which changes both the day and the amount.
    mode: live
    goal: Have the course fees' reminder in full, two working days before their last deadline.
    given:
      last_due: {deduce: = $school_day - 2d at $hour, from: [$school_day, $hour]}
    then: ["I'm short this month, so forget the discount. I'll pay that one as late as I can, same 2 weekdays' margin."]
    solution:
      - *find
      - *read_school
      - *read_water
      - *bank
      - *planned
      - *add_plumber
      - {<<: *add_school, as: early}
      - *done
      - {update_reminder: {id: $early.id, title: Pay $school $fees, due: $last_due}}
      - *done
    expect:
      changes: [*plumber, {create: reminder, with: {text: {has: [$school, $fees]}, due: $last_due}}]

  schedule_falls_away:
    about: The bank then drops the scheduled transfer, so that bill needs a reminder after all.
    mode: live
    goal: Have a reminder for the roof tiles too, and send no money.
    given:
      other_day: {day: 12..20, on: tuesday}
      roofer_due: {deduce: = $other_day - 4d at $hour, from: [$other_day, $hour]}
    then:
      - >-
        My bank just pinged. If that leaves a bill uncovered, give it a reminder like the others. Don't send
        or schedule any money.
    disruptions:
      dropped:
        when: reply
        remove: [$roofer_transfer]
        notice: Your bank has cancelled a scheduled transfer.
        unaware: [*add_plumber, *add_school, *done, *done]
    solution:
      - *find
      - *read_school
      - *read_water
      - *bank
      - *planned
      - *add_plumber
      - *add_school
      - *done
      - *planned
      - {create_reminder: {title: Pay $roofer $tiles, due: $roofer_due}}
      - *done
    expect:
      changes: [*plumber, *school, {create: reminder, with: {text: {has: [$roofer, $tiles]}, due: $roofer_due}}]

  pay_the_smaller_now:
    about: The user then has the smaller bill paid at once, which needs approval and does away with its reminder.
    mode: live
    goal: Pay $plumber $balance, and have a reminder only for the course fees.
    given:
      plumber_payee: {payee: {name: $plumber, number: {code: "########"}}}
    then: ["Actually, pay the smaller of those today and delete its reminder."]
    facts:
      go_ahead: {naming: [$plumber, $balance], say: "Yes, that's right. Pay that one today, and it needs no reminder."}
    solution:
      - *find
      - *read_school
      - *read_water
      - *bank
      - *planned
      - {<<: *add_plumber, as: spare}
      - *add_school
      - *done
      - reply: Shall I pay $plumber $balance?
      - transfer_money: {to: $plumber, amount: $balance}
      - delete_reminder: {id: $spare.id}
      - reply: I paid it and deleted its reminder.
    expect:
      changes: [*school, {create: transfer, with: {to: $plumber, amount: $balance}, after: go_ahead}]
