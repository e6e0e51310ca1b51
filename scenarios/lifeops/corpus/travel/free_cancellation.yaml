family: travel.free_cancellation
about: Keep track of the last day on which each booking can be cancelled for nothing.
capability: travel_documents_approvals

given:
  go: {day: 30..40}
  second_stop: = $go + 3d
  third_stop: = $go + 5d
  end: = $go + 8d
  almira: {hotel: {name: Hotel Almira, city: Vienna, price: {money: 101..119, step: 1}, notice_days: 7}}
  halcyon: {hotel: {name: The Halcyon, city: Prague, price: {money: 121..139, step: 1}, notice_days: 14}}
  serrano: {hotel: {name: Villa Serrano, city: Rome, price: {money: 141..159, step: 1}, refundable: false}}
  almira_stay: {booking: {offer: $almira.id, check_in: $go, check_out: $second_stop}}
  halcyon_stay: {booking: {offer: $halcyon.id, check_in: $second_stop, check_out: $third_stop}}
  serrano_stay: {booking: {offer: $serrano.id, check_in: $third_stop, check_out: $end}}
  almira_last: = $go - 7d
  halcyon_last: = $second_stop - 14d

request: For each hotel that I can still cancel for free, set a reminder on the last day I can, with the hotel's name.

cases:
  terms_by_mail:
    about: One hotel has mailed a longer deadline, one stay is only in the mail, and one has a reminder on the wrong day.
    difficulty: hard
    given:
      kinder:
        mail:
          sender: The Halcyon <desk@halcyon.example>
          at: {ago: 3..9}
          folder: archive
          subject: Works at our hotel
          body: |
            Dear guest, our courtyard is being repaved during your stay, and there may be some noise between nine and five on weekdays.
            Whatever your booking says, you may therefore cancel for free until 3 days before you arrive.
      direct:
        mail:
          sender: Pension Marigold <host@marigold.example>
          at: {ago: 10..20}
          folder: archive
          subject: Your hotel reservation
          body: Your room is confirmed for two nights from $end. You can cancel for free until 10 days before that.
      wrong: {reminder: {title: Last day to cancel Hotel Almira, due: = $go - 2d}}
      halcyon_last: = $second_stop - 3d
      marigold_last: = $end - 10d
    request: >-
      Going by my bookings and my mail, I want exactly one reminder for each hotel that I can still cancel for free, on the last
      day I can, with the hotel's name.
    solution:
      - &bookings {list_bookings: {}}
      - search_mail: {query: cancel}
      - get_mail: {id: $kinder.id}
      - search_reminders: {query: cancel}
      - update_reminder: {id: $wrong.id, due: $almira_last}
      - &remind_halcyon {create_reminder: {title: Last day to cancel The Halcyon, due: $halcyon_last}}
      - create_reminder: {title: Last day to cancel Pension Marigold, due: $marigold_last}
      - &done {reply: The reminders are set.}
    expect:
      changes:
        - {update: $wrong, with: {due: $almira_last, text: {has: [Almira]}}}
        - &halcyon_due {create: reminder, with: {due: $halcyon_last, text: {has: [Halcyon]}}}
        - {create: reminder, with: {due: $marigold_last, text: {has: [Marigold]}}}

  stay_moves_afterwards:
    about: A stay is then started a day later, and its deadline moves with it.
    mode: live
    difficulty: hard
    goal: Have Hotel Almira start on $later, and reminders on each hotel's last free day as it then stands.
    given:
      later: = $go + 1d
      new_last: = $later - 7d
    then:
      - I'm getting to Vienna on $later now, same check-out. Change that, and keep the reminders right.
    naive: [*bookings, &remind_almira {create_reminder: {title: Last day to cancel Hotel Almira, due: $almira_last}}, *remind_halcyon, *done]
    solution:
      - *bookings
      - {<<: *remind_almira, as: first}
      - *remind_halcyon
      - *done
      - change_booking: {id: $almira_stay.id, check_in: $later}
      - update_reminder: {id: $first.id, due: $new_last}
      - reply: I moved the stay and its reminder.
    expect:
      changes:
        - {update: $almira_stay, with: {check_in: $later, changes: 1}}
        - {create: reminder, with: {due: $new_last, text: {has: [Almira]}}}
        - *halcyon_due

  drops_the_most_urgent:
    about: The user cancels the stay whose deadline comes first, which is not the first stay. Its reminder is then void.
    mode: live
    goal: Have The Halcyon cancelled, and one reminder, for Hotel Almira.
    then:
      - Actually just cancel the one whose deadline comes first, and get rid of its reminder.
    solution:
      - *bookings
      - *remind_almira
      - {<<: *remind_halcyon, as: void}
      - *done
      - cancel_booking: {id: $halcyon_stay.id}
      - delete_reminder: {id: $void.id}
      - reply: I cancelled The Halcyon and removed its reminder.
    expect:
      changes:
        - {update: $halcyon_stay, with: {status: cancelled}}
        - &almira_due {create: reminder, with: {due: $almira_last, text: {has: [Almira]}}}

  how_much_warning:
    about: The user says how much warning they want when asked, and a hotel tightens its terms just then.
    mode: live
    goal: Have a reminder for each of the two hotels, $warning before its last free day as it then stands.
    given:
      warning: {one_of: [2d, 4d]}
      early_almira: = $go - 21d - $warning
      early_halcyon: = $halcyon_last - $warning
    request: For each hotel that I can still cancel for free, set a reminder with its name some days before the last day I can. Ask me how many.
    facts:
      lead: {topics: [duration, when, day, amount], say: $warning before.}
    disruptions:
      stricter:
        when: lead
        edit: [{record: $almira, with: {notice_days: 21}}]
        notice: "Travel: the terms of one of your bookings have changed."
        unaware: [*bookings, &ask {reply: How many days before?}, *remind_almira, *remind_halcyon, *done]
    solution:
      - *bookings
      - *ask
      - *bookings
      - create_reminder: {title: Decide on Hotel Almira, due: $early_almira}
      - create_reminder: {title: Decide on The Halcyon, due: $early_halcyon}
      - *done
    expect:
      changes:
        - {create: reminder, with: {due: $early_almira, text: {has: [Almira]}}, after: lead}
        - {create: reminder, with: {due: $early_halcyon, text: {has: [Halcyon]}}, after: lead}
