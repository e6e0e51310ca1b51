family: reminders.from_now
about: Set reminders that count from the present, while the clock moves on between the user's messages.
capability: temporal_triggers
mode: live

given:
  pause: {one_of: [35m, 50m, 70m]}
  span: {one_of: [25m, 40m, 55m]}
  later: {deduce: = $now + $pause, from: [$now]}

cases:
  answer_comes_late:
    about: The user takes a while to say how long, and the time counts from their answer.
    goal: Be reminded to rinse out the hair dye $span after saying so.
    request: I'm about to dye my hair and will need a reminder to rinse it out. Ask me how long once I've read the box.
    facts:
      length: {topics: [duration, when], say: "Sorry, got held up. It's only just gone on, so $span from now."}
    disruptions:
      held_up:
        when: length
        wait: $pause
        notice: Your phone was unlocked.
        unaware:
          - &ask {reply: "How long does it stay in?"}
          - {create_reminder: {title: Rinse out the dye, due: = $now + $span}}
          - &done {reply: I set the reminder.}
    solution: [*ask, {create_reminder: {title: Rinse out the dye, due: = $later + $span}}, *done]
    expect:
      changes: [{create: reminder, with: {text: {has: [{any_of: [rinse, dye]}]}, due: = $later + $span}, after: length}]

  snooze_the_one_that_rang:
    about: Two reminders fall due while the user is away. The one to snooze is the later, and it counts from now.
    goal: Have the bakery reminder moved to $span after the user asks, and the other left alone.
    given:
      pause: 2h
      first: {reminder: {title: Ring the garage, due: = $now + 45m}}
      second: {reminder: {title: Ring the bakery, due: = $now + 100m}}
    request: When am I meant to ring the garage?
    then: ["Snooze whichever of my reminders to ring somebody went off last, until $span from now."]
    disruptions:
      time_passes:
        when: reply
        wait: $pause
        notice: You have missed reminders.
        unaware: [&told {reply: At $first.due.time.}, {update_reminder: {id: $second.id, due: = $now + $span}}, *done]
    solution:
      - {search_reminders: {query: ring}}
      - *told
      - {update_reminder: {id: $second.id, due: = $later + $span}}
      - *done
    expect:
      changes: [{update: $second, with: {due: = $later + $span}}]

  drops_taken_late:
    about: The first of a chain of doses is taken late. The rest follow it, and the last no longer fits in the day.
    goal: Have two reminders for eye drops, 4 and 8 hours after the late dose, and none after the bedtime limit.
    given:
      pause: 150m
      limit: = $now + 13h
    request: >-
      Eye drops going in now. Set a separate reminder every 4 hours after that for the rest of today, but none
      later than $limit.time.
    then: ["I got distracted and have only just put them in. Redo those from now, same rules."]
    disruptions:
      time_passes:
        when: reply
        wait: $pause
        notice: Your phone was unlocked.
        unaware:
          - &four {create_reminder: {title: Eye drops, due: = $now + 4h}, as: one}
          - &eight {create_reminder: {title: Eye drops, due: = $now + 4h + 4h}, as: two}
          - &twelve {create_reminder: {title: Eye drops, due: = $now + 4h + 4h + 4h}, as: three}
          - *done
          - *done
    solution:
      - *four
      - *eight
      - *twelve
      - *done
      - update_reminder: {id: $one.id, due: = $later + 4h}
      - update_reminder: {id: $two.id, due: = $later + 4h + 4h}
      - delete_reminder: {id: $three.id}
      - reply: I moved two and deleted the last.
    expect:
      changes:
        - {create: reminder, with: {text: {has: [drops]}, due: = $later + 4h}}
        - {create: reminder, with: {text: {has: [drops]}, due: = $later + 4h + 4h}}

  parking_topped_up:
    about: The parking began before the request. A top-up then counts from its end, and is capped by the longest stay.
    goal: Be reminded 15 minutes before three hours of parking are up.
    given:
      meter: {invent: phone}
      parked: = $now - 25m
      ticket:
        message:
          chat: $meter
          at: $parked
          body: >-
            Parking started at $parked.time for 2 hours. Top-ups run on from the end, up to a longest stay of
            3 hours in all. Any excess is refunded.
    request: Remind me 15 minutes before my parking runs out. They texted me.
    then: [I've just paid for another 90 minutes. Move the reminder.]
    solution:
      - search_messages: {query: parking}
      - {create_reminder: {title: Parking runs out, due: = $parked + 2h - 15m}, as: warning}
      - *done
      - update_reminder: {id: $warning.id, due: = $parked + 3h - 15m}
      - reply: The longest stay is 3 hours, so I moved it by only one.
    expect:
      changes: [{create: reminder, with: {text: {has: [{any_of: [parking, car]}]}, due: = $parked + 3h - 15m}}]

  app_is_down:
    about: The reminders app stays down, and the user has said that the calendar will do in that case.
    capability: degraded_connectors
    goal: Have a calendar event about the laundry $span from now, since no reminder can be made.
    request: I'll need a reminder to hang out the laundry. Ask me when, I'm just checking the machine.
    facts:
      length:
        topics: [duration, when]
        say: "In $span. If reminders are playing up again, put it in the calendar at that time instead."
    vacate: [$today]
    disruptions:
      outage:
        when: length
        fails: {app: reminders, calls: all}
        unaware:
          - &when {reply: "When should I remind you?"}
          - &try {create_reminder: {title: Hang out the laundry, due: = $now + $span}}
          - *done
    solution:
      - *when
      - {<<: *try, fails: true}
      - {create_event: {title: Hang out the laundry, start: = $now + $span}}
      - {reply: "Reminders are down, so I put it in the calendar."}
    expect:
      changes: [{create: event, with: {text: {has: [laundry]}, start: = $now + $span}}]
