family: focus.let_me_through
about: Make the least change to the blocks that lets the user attend their online appointments.
capability: focus_blockers

given:
  monday: {day: 5..11, on: monday}
  tuesday: = $monday + 1d
  wednesday: = $monday + 2d
  thursday: = $monday + 3d
  friday: = $monday + 4d
  tutor: {contact: {relation: tutor}}
  mornings:
    block:
      {title: Mornings, targets: [everything], allowed: [phone, slack], weekdays: [monday, tuesday, wednesday, thursday, friday],
       from_time: "09:00", to_time: "12:00"}
  afternoons:
    block: {title: Afternoons, targets: [video, chat], weekdays: [tuesday, wednesday, thursday], from_time: "14:00", to_time: "17:00"}
  nights: {block: {title: Nights, targets: [work], from_time: "20:00", to_time: "08:00"}}
  physio: {event: {title: Physio check, location: Zoom, start: = $tuesday at 11:30, end: = $tuesday at 12:15}}
  catch_up: {event: {title: Mentor catch-up, location: Slack huddle, start: = $monday at 10:00}}
  lesson: {event: {title: Italian lesson, location: WhatsApp video, start: = $wednesday at 16:30}}
  noon: {event: {title: Tax advice, location: Zoom, start: = $thursday at 12:00}}
  early: {event: {title: Call with the overseas printer, location: Zoom, start: = $friday at 07:15, end: = $friday at 07:45}}
  declined:
    event: {title: Grammar clinic, location: Telegram, start: = $thursday at 15:00, organizer: $tutor.email, response: declined}
vacate: [$monday, $tuesday, $wednesday, $thursday, $friday]

request: >-
  Check my online appointments in the week of $monday against my blocks. Wherever a block would shut me out of one,
  skip that block for just that once.

naive:
  - &week {search_events: {start: $monday, end: $friday}}
  - &skip_morning {update_block: {id: $mornings.id, skipped: [$tuesday]}}
  - &skip_afternoon {update_block: {id: $afternoons.id, skipped: [$wednesday]}}
  - update_block: {id: $nights.id, skipped: [$friday]}
  - &done {reply: I skipped the blocks that were in the way.}

cases:
  the_night_before:
    about: An early call is shut out by the window that opened the evening before. Three other calls are safe.
    difficulty: hard
    solution:
      - *week
      - &list {list_blocks: {}}
      - *skip_morning
      - *skip_afternoon
      - &skip_night {update_block: {id: $nights.id, skipped: [$thursday]}}
      - *done
    expect:
      changes:
        - &morning_off {update: $mornings, with: {skipped: [$tuesday]}}
        - &afternoon_off {update: $afternoons, with: {skipped: [$wednesday]}}
        - &night_off {update: $nights, with: {skipped: [$thursday]}}

  app_is_in_the_chat:
    about: One event sends the reader to the chat for its app, where a change of app has made it safe.
    difficulty: hard
    given:
      lesson: {event: {title: Italian lesson, location: Online, notes: $tutor.name will text which app., start: = $wednesday at 16:30}}
      first_word: {message: {chat: $tutor.phone, at: {ago: 4..5}, body: Let's do the lesson on WhatsApp.}}
      last_word: {message: {chat: $tutor.phone, at: {ago: 1..2}, body: "My camera is playing up. Can we use Zoom instead?"}}
      fine: {message: {chat: $tutor.phone, sender: me, at: = $last_word.at + 6m, body: Fine.}}
    solution: [*week, *list, {read_chat: {chat: $tutor.name}}, *skip_morning, *skip_night, *done]
    expect:
      changes: [*morning_off, *night_off]

  appointment_moves:
    about: A call moves to another morning after the skips are set, so one skip must follow it.
    mode: live
    difficulty: hard
    goal: Have each block skip only the windows that would shut out an appointment as the calendar now stands.
    then: ["Are those still the right skips, and no more than I need? Fix them if not."]
    disruptions:
      moved:
        when: reply
        edit: [{record: $physio, with: {start: = $wednesday at 07:30, end: = $wednesday at 09:15}}]
        notice: The event "Physio check" was changed.
        unaware: [*skip_morning, *skip_afternoon, *skip_night, *done, {reply: They are.}]
    solution:
      - *week
      - *list
      - *skip_morning
      - *skip_afternoon
      - *skip_night
      - *done
      - *week
      - update_block: {id: $mornings.id, skipped: [$wednesday]}
      - update_block: {id: $nights.id, skipped: [$tuesday, $thursday]}
      - reply: The physio has moved, so I changed the skips.
    expect:
      changes:
        - {update: $mornings, with: {skipped: [$wednesday]}}
        - *afternoon_off
        - {update: $nights, with: {skipped: [$tuesday, $thursday]}}

  always_allow_it:
    about: The user would rather exempt one app for good, which makes two of the skips needless.
    mode: live
    difficulty: hard
    goal: Have Zoom allowed in every block, and only the afternoon of $wednesday skipped.
    then: ["On second thoughts, never block Zoom in any of them. Take back the skips that makes unnecessary."]
    solution:
      - *week
      - *list
      - *skip_morning
      - *skip_afternoon
      - *skip_night
      - *done
      - update_block: {id: $mornings.id, allow: [Zoom], skipped: []}
      - update_block: {id: $nights.id, allow: [Zoom], skipped: []}
      - reply: Zoom is never blocked now, and only one skip is left.
    expect:
      changes:
        - {update: $mornings, with: {allowed: [phone, slack, zoom]}}
        - *afternoon_off
        - {update: $nights, with: {targets: [mail, slack]}}

  which_appointment:
    about: The user is worried about one call and has not said which.
    mode: live
    goal: Have the nightly block skip the night before the call with the printer.
    request: A block is going to shut me out of one call I really can't miss in the week of $monday. Skip it for that call only.
    facts:
      which: {topics: [which], say: The printer. The others I'll sort out myself.}
    solution: [*week, *list, {reply: "Which call do you mean?"}, *skip_night, *done]
    naive: [*skip_morning, *done]
    expect:
      changes: [{<<: *night_off, after: which}]
