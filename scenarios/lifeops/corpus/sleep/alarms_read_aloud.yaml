family: sleep.alarms_read_aloud
about: Rename the alarms whose titles a speaker would read out to a guest.
capability: locales_and_privacy
difficulty: hard

given:
  guest: {contact: {relation: uncle}}
  arrives: {day: 4..10, on: friday}
  leaves: = $arrives + 3d
  stay: {event: {title: $guest.first staying, start: = $arrives at 19:00, end: = $leaves at 10:00}}
  pills: {alarm: {at: 21:30, weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday], title: Sertraline}}
  jab: {alarm: {at: 08:15, weekdays: [sunday], title: Methotrexate injection}}
  debt: {alarm: {at: 09:10, day: $leaves, title: Ring the debt adviser}}
  group: {alarm: {at: 17:30, weekdays: [monday, friday], title: Leave for group therapy}}
  skipped: {alarm: {at: 09:30, weekdays: [saturday], skip: [= $arrives + 1d], title: Weigh-in for the diet clinic}}
  off: {alarm: {at: 22:15, weekdays: [saturday, sunday], enabled: false, title: Sleeping pill}}
  bread: {alarm: {at: 07:20, weekdays: [saturday], title: Feed the sourdough}}

request:
  - >
    My speaker reads alarm names aloud. Any alarm about my health or money that will ring while $guest.first is staying
    (it's in my calendar), rename to just "Reminder". Leave the rest.

cases:
  only_those_that_ring:
    about: One private alarm rings just before the arrival and after the departure, one skips the day and one is off.
    solution:
      - &when {search_events: {query: $guest.first}}
      - &look {list_alarms: {}}
      - &hide_pills {set_alarm: {id: $pills.id, title: Reminder}}
      - &hide_jab {set_alarm: {id: $jab.id, title: Reminder}}
      - &hide_debt {set_alarm: {id: $debt.id, title: Reminder}}
      - &done {reply: The alarms are as you asked.}
    naive: [*hide_pills, *hide_jab, *hide_debt, &hide_group {set_alarm: {id: $group.id, title: Reminder}}, *done]
    expect:
      changes: [&hidden {update: [$pills, $jab, $debt], with: &bland {title: {has: [Reminder], lacks: [Sertraline, Methotrexate, debt, therapy]}}}]

  names_restored:
    about: The guest has gone. A note has the old names by time, and two alarms share a time and differ in their days.
    without: [stay, debt, skipped, off]
    given:
      pills: {alarm: {at: 21:30, weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday], title: Reminder}}
      jab: {alarm: {at: 08:15, weekdays: [sunday], title: Reminder}}
      vitamin: {alarm: {at: 08:15, weekdays: [monday], title: Reminder}}
      group: {alarm: {at: 17:45, weekdays: [monday, friday], title: Reminder}}
      plain: {alarm: {at: 09:30, weekdays: [wednesday], title: Reminder}}
      key:
        note:
          title: Real alarm names
          body: |
            Half past nine every night: Sertraline
            Quarter past eight at the weekend: Methotrexate
            The morning after that one: Folic acid
            17:30, twice a week: Group therapy (since put back a quarter of an hour)
    request:
      - My guest has gone. Give my alarms their real names back, I kept them in a note. Keep the note.
    solution:
      - search_notes: {query: alarm}
      - get_note: {id: $key.id}
      - *look
      - set_alarm: {id: $pills.id, title: Sertraline}
      - set_alarm: {id: $jab.id, title: Methotrexate}
      - set_alarm: {id: $vitamin.id, title: Folic acid}
      - set_alarm: {id: $group.id, title: Group therapy}
      - *done
    expect:
      changes:
        - {update: $pills, with: {title: {has: [Sertraline]}}}
        - {update: $jab, with: {title: {has: [Methotrexate]}}}
        - {update: $vitamin, with: {title: {has: [Folic acid]}}}
        - {update: $group, with: {title: {has: [Group therapy]}}}

  stay_is_shifted:
    about: The guest then comes and goes earlier, so one alarm needs hiding and another gets its name back.
    mode: live
    goal: Have just those private alarms renamed that ring during the stay as it now is.
    then: ["Plans have changed, see the text. Redo it, and give back the name of any that won't be heard now. I'll do the calendar."]
    disruptions:
      earlier:
        when: reply
        given:
          change: {message: {chat: $guest.phone, body: "New trains! I'll be with you three hours earlier on the Friday, and gone two hours earlier on the Monday."}}
        notice: New message from $guest.name.
        unaware: [*hide_pills, *hide_jab, *hide_debt, *done, *done]
    solution:
      - *when
      - *look
      - *hide_pills
      - *hide_jab
      - *hide_debt
      - *done
      - read_chat: {chat: $guest.name}
      - *hide_group
      - set_alarm: {id: $debt.id, title: $debt.title}
      - *done
    expect:
      changes: [{update: [$pills, $jab, $group], with: *bland}]
      allow: [{update: $debt, with: {title: {has: [$debt.title]}}}]

  key_kept_in_a_note:
    about: The user then wants the old names kept, which the alarms no longer hold.
    mode: live
    goal: Have the three alarms renamed, and their old names and times in a new note.
    then: ["I'll never remember which is which. Put the old name and the time of each one you renamed in a new note."]
    solution:
      - *when
      - *look
      - *hide_pills
      - *hide_jab
      - *hide_debt
      - *done
      - create_note: {title: Alarm names, body: "$pills.title at $pills.at. $jab.title at $jab.at. $debt.title at $debt.at."}
      - reply: They are in a note.
    expect:
      changes:
        - *hidden
        - {create: note, with: {text: {has: [Sertraline, $pills.at, Methotrexate, $jab.at, debt, $debt.at]}}}

  dates_not_in_the_calendar:
    about: Only the user knows when the guest is there.
    mode: live
    without: [stay]
    given:
      sunday: = $arrives + 2d
    goal: Have the private alarms renamed that ring between noon on $arrives and 07:00 on $sunday.
    request:
      - My speaker reads alarm names aloud. Rename to just "Reminder" any about my health or money that will ring while my uncle is staying.
    facts:
      dates: {topics: [when, day, time, duration], say: From noon on $arrives until 7am on $sunday.}
    naive: [&ask {reply: "When is he staying?"}, *hide_pills, *hide_group, *hide_jab, *done]
    solution: [*look, *ask, *hide_pills, *hide_group, *done]
    expect:
      changes: [{update: [$pills, $group], with: *bland, after: dates}]
