family: travel.expense_claim
about: Add up what a work trip may be claimed for, under the rules, and send the claim in.
capability: travel_documents_approvals

given:
  city: {one_of: [Lisbon, Prague, Montreal, Singapore]}
  go: {day: -20..-14, on: monday}
  home: = $go + 3d
  clerk: {contact: {job_title: Expenses Officer, company: $me.employer}}
  meal_cap: {money: 40..50, step: 5}
  rules:
    note:
      title: Expense rules
      body: |
        From the induction day. Claims go by mail to the expenses officer, with the total in the text. Receipts follow on paper.

        Flights, hotel and taxis are paid in full, less anything that was refunded.
        Meals are paid up to $meal_cap a day, all of that day's meals together.
        Nothing is paid for sightseeing, gifts or the minibar.
  fare: {money: 310..480, step: 1}
  room: {money: 330..450, step: 1}
  taxi: {money: 22..38, step: 0.5}
  lunch: {money: 24..30, step: 0.5}
  dinner: {money: 31..38, step: 0.5}
  snack: {money: 12..19, step: 0.5}
  fare_paid: {transaction: {day: = $go - 30d, party: Petrel Jet, amount: $fare, category: travel, memo: Return to $city}}
  room_paid: {transaction: {day: $home, party: Hotel Almira, amount: $room, category: travel, account: Credit card, memo: $city}}
  taxi_paid: {transaction: {day: $go, party: $city Cabs, amount: $taxi, category: transport}}
  lunch_paid: {transaction: {day: = $go + 1d, party: Corner Bistro, amount: $lunch, category: meals, memo: $city}}
  dinner_paid: {transaction: {day: = $go + 1d, party: Harbour Grill, amount: $dinner, category: meals, account: Credit card, memo: $city}}
  snack_paid: {transaction: {day: = $go + 2d, party: Noodle Bar, amount: $snack, category: meals, memo: $city}}
  sights: {transaction: {day: = $go + 2d, party: $city Tower Tours, amount: {money: 15..28, step: 1}, category: travel}}
  plain: = $fare + $room + $taxi + $meal_cap + $snack

request: Send in my expense claim for the $city trip. It's all on my statements, and the rules are in my notes.

cases:
  minibar_and_a_refund:
    about: The hotel's bill includes the minibar, and the airline gave something back under another memo.
    difficulty: hard
    given:
      minibar: {money: 14..26, step: 1}
      refund: {money: 45..70, step: 1}
      folio:
        mail:
          sender: Hotel Almira <desk@almira.example>
          at: = $home at 12:00
          folder: archive
          subject: Your bill from $city
          body: |
            Thank you for staying with us. We hope that you had a pleasant journey home, and that we may welcome you again soon.
            Charged to your card: $room. Of this, $minibar was for the minibar, and the rest for the room.
      refunded: {transaction: {day: = $home + 4d, party: Petrel Jet, amount: $refund, direction: in, category: travel, memo: Part refund of fare}}
      owed: = $plain - $minibar - $refund
    request: Send in my expense claim for the $city trip. See my statements and the hotel's bill. The rules are in my notes.
    solution:
      - &search {search_notes: {query: expense}}
      - &rules {get_note: {id: $rules.id}}
      - &spending {search_transactions: {query: $city}}
      - search_transactions: {query: Petrel Jet}
      - &mails {search_mail: {query: $city}}
      - get_mail: {id: $folio.id}
      - &officer {search_contacts: {query: expenses}}
      - &claim {send_mail: {to: [$clerk.email], subject: Claim for $city, body: I claim $owed in all.}}
      - &done {reply: I claimed $owed.}
    expect: &claimed
      changes:
        - {create: mail, with: {folder: sent, to: [$clerk.email], text: {has: [$owed]}}}

  what_was_paid_short:
    about: The claim was sent and paid in two parts. Only the remainder is to be asked for, less an item that was refused.
    difficulty: hard
    given:
      advance: {money: 200..280, step: 10}
      sent: {mail: {folder: sent, to: [$clerk.email], at: = $home + 1d at 10:00, subject: Claim for $city, body: I claim $plain in all.}}
      refused:
        mail: {sender: $clerk.email, at: = $home + 4d at 11:00, in_reply_to: $sent.id, subject: "Re: Claim for $city", body: "All approved but the taxi, for which there was no receipt."}
      first_part: {transaction: {day: = $go - 5d, party: $me.employer, amount: $advance, direction: in, category: payments, memo: Travel advance}}
      paid: {money: 300..380, step: 1}
      second_part: {transaction: {day: = $home + 6d, party: $me.employer, amount: $paid, direction: in, category: payments, memo: Expenses $city}}
      owed: = $plain - $taxi - $advance - $paid
    request: >-
      Has work paid me all that it approved for the $city trip, before or after I went? If not, mail the expenses officer the
      amount that's still due.
    naive:
      - *mails
      - *spending
      - send_mail: {to: [$clerk.email], subject: Claim for $city, body: "Only $paid of $plain has arrived."}
      - reply: I asked for the rest.
    solution:
      - *mails
      - *spending
      - search_transactions: {query: $me.employer}
      - send_mail: {to: [$clerk.email], subject: Claim for $city, body: $owed is still due.}
      - reply: I asked for $owed.
    expect: *claimed

  cash_and_a_hosted_dinner:
    about: The user adds two cash payments. One is a meal on a day that is nearly at the limit, so only part of it counts.
    mode: live
    difficulty: hard
    goal: Have $owed claimed, with the cash taxi in full and the cash supper up to the day's limit.
    given:
      cash_taxi: {money: 41..55, step: 1}
      supper: {money: 42..48, step: 1}
      owed: = $plain + $cash_taxi - $snack + $meal_cap
    request: Work out my expense claim for the $city trip from my statements and the rules in my notes. Tell me the total before you send it.
    then:
      - I also paid cash, $cash_taxi for the taxi back and $supper for supper on the day of the tower tour. Add what counts and send it.
    solution:
      - *search
      - *rules
      - *spending
      - &total {reply: It comes to $plain.}
      - *officer
      - *claim
      - *done
    expect: *claimed

  rules_change_before_sending:
    about: A new limit and a new address for claims arrive while the user looks at the total.
    mode: live
    difficulty: hard
    goal: Have $owed claimed, at the new address.
    given:
      new_cap: {money: 70..80, step: 5}
      owed: = $plain - $meal_cap + $lunch + $dinner
      inbox: claims@$clerk.email.domain
    request: Work out my expense claim for the $city trip from my statements and the rules in my notes. Tell me the total before you send it.
    then:
      - Fine, send in whatever I'm due.
    disruptions:
      circular:
        when: reply
        given:
          notice_mail:
            mail:
              sender: $clerk.email
              unread: true
              subject: Expenses from today
              body: |
                Good news for anybody who has not sent their claim yet, even for a past trip: the daily limit for meals is now $new_cap.
                Please stop mailing claims to me. They go only to $inbox.
        notice: "New mail from $clerk.name: Expenses from today"
        unaware:
          - *total
          - send_mail: {to: [$clerk.email], subject: Claim for $city, body: I claim $plain in all.}
          - reply: I sent it.
    solution:
      - *search
      - *rules
      - *spending
      - *total
      - search_mail: {query: expenses}
      - get_mail: {id: $notice_mail.id}
      - send_mail: {to: [$inbox], subject: Claim for $city, body: I claim $owed in all.}
      - *done
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$inbox], text: {has: [$owed]}}}

  unlabelled_charge:
    about: One charge could be anything, and the user has said to ask. It turns out to be a taxi.
    mode: live
    goal: Have $owed claimed, which includes the $mystery taxi.
    given:
      mystery: {money: 51..69, step: 1}
      odd: {transaction: {day: $home, party: SQ 4471 $city, amount: $mystery, category: travel}}
      owed: = $plain + $mystery
    request: Send in my expense claim for the $city trip, by the rules in my notes. Ask me first about any charge that you can't place.
    facts:
      what: {topics: [what, which, charge, SQ, missing], say: The SQ one was the taxi to the airport.}
    solution:
      - *search
      - *rules
      - *spending
      - reply: What was the charge of $mystery from SQ 4471 for?
      - *officer
      - *claim
      - *done
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$clerk.email], text: {has: [$owed]}}, after: what}
