family: reminders.library_loans
about: Keep one reminder for each library book, through renewals, recalls and returns.
capability: temporal_triggers
difficulty: hard

given:
  desk: {person: {}}
  out: {day: -9..-3, on: tuesday}
  hour: {time: 16:00..18:00}
  recalled_to: = $out + 16d
  slip:
    mail:
      sender: $desk.email
      sender_name: City Library
      at: = $out at 12:10
      subject: Your loans
      body: |
        Thank you for visiting us. Books are lent for 3 weeks and discs for 2 weeks, from today. A renewal adds
        2 weeks to the due date. We are shut on Mondays.

        Salt Roads (book)
        Winter Orchard (book)
        Glass Harbour (book)
        Iron Meadow (book)
        Copper Moon (disc)
  renewal:
    mail:
      sender: $desk.email
      sender_name: City Library
      at: = $out + 1d at 10:00
      subject: Your renewal request
      body: >-
        You asked us to renew Salt Roads and Winter Orchard. Thank you for using our online service, which
        saves our staff a great deal of time. Only the first could be renewed, as another reader is waiting
        for the second.
  recall:
    mail:
      sender: $desk.email
      sender_name: City Library
      at: = $out + 1d at 15:00
      subject: Recall
      body: Glass Harbour is needed for a reading group and is now due on $recalled_to.
  receipt:
    mail:
      sender: $desk.email
      sender_name: City Library
      at: = $out + 2d at 17:00
      subject: Thank you
      body: We have received Iron Meadow.
  salt_due: {deduce: = $out + 33d at $hour, from: &sources [$slip.at, $hour]}
  winter_due: {deduce: = $out + 19d at $hour, from: *sources}
  glass_due: {deduce: = $out + 15d at $hour, from: [$recalled_to, $hour]}
  copper_due: {deduce: = $out + 12d at $hour, from: *sources}

request:
  - >-
    For each thing I still have out from the City Library, set a reminder with its title at $hour on the last
    day they're open before the day it's due. It's all in their mails.
  - >-
    Go through the City Library's mails. I want a reminder per item I've still got, naming it, for $hour on
    their last open day before its due date.

solution:
  - &find {search_mail: {query: City Library}}
  - &open {get_mail: {id: $slip.id}}
  - &renewed {get_mail: {id: $renewal.id}}
  - &add_salt {create_reminder: {title: Return Salt Roads, due: $salt_due}}
  - &add_winter {create_reminder: {title: Return Winter Orchard, due: $winter_due}}
  - &add_glass {create_reminder: {title: Return Glass Harbour, due: $glass_due}}
  - &add_copper {create_reminder: {title: Return Copper Moon, due: $copper_due}}
  - &done {reply: I set the reminders.}
expect:
  changes:
    - &salt {create: reminder, with: {text: &salt_roads {has: [Salt Roads]}, due: $salt_due}}
    - &winter {create: reminder, with: {text: &winter_orchard {has: [Winter Orchard]}, due: $winter_due}}
    - &glass {create: reminder, with: {text: {has: [Glass Harbour]}, due: $glass_due}}
    - &copper {create: reminder, with: {text: {has: [Copper Moon]}, due: $copper_due}}

cases:
  five_loans_five_fates:
    about: One is renewed, one is refused, one recalled, one returned and one a disc. The day before is mostly a Monday.

  one_trip_fewer:
    about: The user then wants fewer trips, so a reminder joins another that falls up to three days before it.
    difficulty: standard
    mode: live
    goal: Have Glass Harbour's reminder at the same time as Copper Moon's, and the others as they were.
    then:
      - >-
        Too many trips. If one of those reminders comes 3 days or less after another, move it back to the same
        time as that earlier one. Keep them as separate reminders.
    solution:
      - *find
      - *open
      - *renewed
      - *add_salt
      - *add_winter
      - {<<: *add_glass, as: later}
      - *add_copper
      - *done
      - {update_reminder: {id: $later.id, due: $copper_due}}
      - *done
    expect:
      changes: [*salt, *winter, *copper, {create: reminder, with: {text: {has: [Glass Harbour]}, due: $copper_due}}]

  reader_gives_up:
    about: The refused renewal then goes through, and the library announces a second closed day from a certain date.
    mode: live
    goal: Have the reminders for Salt Roads and Winter Orchard on the Saturday before their common due date.
    given:
      from_day: = $out + 23d
      saturday: {deduce: = $out + 32d at $hour, from: [$slip.at, $hour, $from_day]}
    then: [The library's written again. Update the reminders to suit.]
    disruptions:
      news:
        when: reply
        given:
          latest:
            mail:
              sender: $desk.email
              sender_name: City Library
              subject: Good news and bad
              body: >-
                The reader who was waiting has withdrawn, so the renewal that we refused has now been made.
                Please also note that from $from_day we will be shut on Sundays too.
        notice: New mail from City Library.
        unaware: [*add_salt, *add_winter, *add_glass, *add_copper, *done, *done]
    solution:
      - *find
      - *open
      - *renewed
      - {<<: *add_salt, as: one}
      - {<<: *add_winter, as: two}
      - *add_glass
      - *add_copper
      - *done
      - *find
      - get_mail: {id: $latest.id}
      - update_reminder: {id: $one.id, due: $saturday}
      - update_reminder: {id: $two.id, due: $saturday}
      - *done
    expect:
      changes:
        - *glass
        - *copper
        - {create: reminder, with: {text: *salt_roads, due: $saturday}}
        - {create: reminder, with: {text: *winter_orchard, due: $saturday}}

  dropped_in_the_box:
    about: The user has returned two more with no receipt, and says which only when asked.
    mode: live
    difficulty: standard
    goal: Have reminders only for Winter Orchard and Glass Harbour.
    request: >-
      For each thing I still have from the City Library, set a reminder with its title at $hour on their last
      open day before the day it's due. See their mails. I dropped two in the night box just now, which they
      won't know yet.
    facts:
      which: {topics: [which, what], say: The disc and the one I'd managed to renew.}
    solution: [*find, *open, *renewed, {reply: "Which two did you drop off?"}, *add_winter, *add_glass, *done]
    expect:
      changes: [*winter, *glass]
      asks: [which]

  fine_to_pay:
    about: >-
      The user wants a fine paid and its reminder ticked off. Part of the fine has been waived, and paying
      needs approval.
    mode: live
    difficulty: standard
    goal: Pay the library $owed, and have the reminder about the fine ticked off.
    without: [slip, renewal, recall, receipt, salt_due, winter_due, glass_due, copper_due]
    given:
      fine: {money: 14..22, step: 0.5}
      waived: {money: 3..6, step: 0.5}
      owed: = $fine - $waived
      payee: {payee: {name: City Library, number: {code: "########"}}}
      job: {reminder: {title: Pay the library fine, due: = $today at 12:00, notes: It was $fine at first.}}
      mercy:
        mail:
          sender: $desk.email
          sender_name: City Library
          at: {ago: 1..2}
          subject: Your fine
          body: "As we were shut for a week, we have taken $waived off your fine."
    request: Deal with my library fine reminder, pay what I owe now and tick it off. I think they mailed about it.
    facts:
      go_ahead: {naming: [library, $owed], say: "Yes, pay that."}
    solution:
      - search_reminders: {query: library}
      - search_mail: {query: library fine}
      - list_payees: {}
      - reply: Shall I pay the City Library $owed?
      - transfer_money: {to: $payee.name, amount: $owed}
      - update_reminder: {id: $job.id, done: true}
      - reply: I paid it and ticked it off.
    expect:
      changes:
        - {create: transfer, with: {to: $payee.name, amount: $owed}, after: go_ahead}
        - {update: $job, with: {done: true, notes: anything}}
