family: focus.night_shifts
about: Protect the user's daytime sleep after each night on a volunteer rota.
capability: focus_blockers

given:
  lead: {contact: {relation: helpline coordinator}}
  mate: {contact: {relation: fellow volunteer}}
  namesake: {person: {first: $me.first}}
  monday: {day: 5..11, on: monday}
  tuesday: = $monday + 1d
  wednesday: = $monday + 2d
  thursday: = $monday + 3d
  friday: = $monday + 4d
  saturday: = $monday + 5d
  sunday: = $monday + 6d
  ends: {time: 05:30..06:30}
  weekend_ends: {time: 07:00..08:00}
  rest: {one_of: [6h, 7h]}
  rota:
    mail:
      sender: $lead.email
      at: {ago: 6..8}
      subject: Helpline rota
      body: |
        Nights start at 22:00 on the date shown and end at $ends. Those that start on a Friday or Saturday end at $weekend_ends.
        $monday: evening $mate.name, night $me.name
        $tuesday: evening $me.name, night $namesake.name
        $wednesday: evening $namesake.name, night $me.name
        $thursday: evening $lead.name, night $mate.name
        $friday: evening $me.name, night $mate.name
        $saturday: evening $mate.name, night $me.name
        $sunday: evening $lead.name, night $namesake.name
  after_monday: = $tuesday at $ends
  after_wednesday: = $thursday at $ends
  after_thursday: = $friday at $ends
  after_friday: = $saturday at $weekend_ends
  after_saturday: = $sunday at $weekend_ends

request: After each of my nights on the helpline rota, block everything but the phone for $rest from the end of the shift.

cases:
  swapped_in_the_chat:
    about: Of two swaps that were put to the user, only one was agreed. A namesake has nights too.
    difficulty: hard
    given:
      ask: {message: {chat: $mate.phone, at: {ago: 4..4}, body: "Helpline swap? You take my Thursday night, I take your Monday."}}
      no_deal: {message: {chat: $mate.phone, sender: me, at: = $ask.at + 20m, body: "Can't do Thursday, sorry."}}
      again: {message: {chat: $mate.phone, at: {ago: 2..2}, body: "Then my other night for your Wednesday?"}}
      deal: {message: {chat: $mate.phone, sender: me, at: = $again.at + 20m, body: Done.}}
    request: >-
      After each of my nights on the helpline, block everything but the phone for $rest from the end of the shift.
      The rota came by email, and $mate.first and I have texted about it since.
    solution:
      - &mails {search_mail: {query: helpline}}
      - &rota {get_mail: {id: $rota.id}}
      - {read_chat: {chat: $mate.name}}
      - &block_monday {create_block: {targets: [everything], allowed: [phone], start: $after_monday, end: = $after_monday + $rest}}
      - {create_block: {targets: [everything], allowed: [phone], start: $after_friday, end: = $after_friday + $rest}}
      - &block_saturday {create_block: {targets: [everything], allowed: [phone], start: $after_saturday, end: = $after_saturday + $rest}}
      - &done {reply: The blocks are set.}
    expect:
      changes:
        - &monday {create: block, with: &quiet {targets: [everything], allowed: [phone], start: $after_monday, end: = $after_monday + $rest}}
        - {create: block, with: {<<: *quiet, start: $after_friday, end: = $after_friday + $rest}}
        - &saturday {create: block, with: {<<: *quiet, start: $after_saturday, end: = $after_saturday + $rest}}

  cut_short_by_the_calendar:
    about: One rest must end early for an appointment, and not for an event that the user declined.
    difficulty: hard
    given:
      visit: {event: {title: Optician, start: = $thursday at 11:15}}
      declined: {event: {title: Volunteers' brunch, start: = $tuesday at 10:30, organizer: $lead.email, response: declined}}
      woken: = $visit.start - 45m
    vacate: [$tuesday, $thursday, $sunday]
    request: >-
      After each of my nights on the helpline rota, block everything but the phone for $rest from the end of the shift.
      If I have to be somewhere, end it 45 minutes before that instead.
    solution:
      - *mails
      - *rota
      - search_events: {start: $monday, end: $sunday}
      - *block_monday
      - create_block: {targets: [everything], allowed: [phone], start: $after_wednesday, end: $woken}
      - *block_saturday
      - *done
    expect:
      changes: [*monday, {create: block, with: {<<: *quiet, start: $after_wednesday, end: $woken}}, *saturday]

  asked_to_cover:
    about: A night that the user takes on afterwards is named only by whose it was.
    mode: live
    difficulty: hard
    goal: Have a block after the nights of $monday, $thursday and $saturday.
    then: ["I've just traded my middle night for the first of $mate.first's nights. Sort the blocks out."]
    solution:
      - *mails
      - *rota
      - *block_monday
      - &block_wednesday
        create_block: {targets: [everything], allowed: [phone], start: $after_wednesday, end: = $after_wednesday + $rest}
        as: middle
      - *block_saturday
      - *done
      - update_block: {id: $middle.id, start: $after_thursday, end: = $after_thursday + $rest}
      - reply: I moved the middle block by a day.
    expect:
      changes: [*monday, {create: block, with: {<<: *quiet, start: $after_thursday, end: = $after_thursday + $rest}}, *saturday]

  coordinator_must_get_through:
    about: The coordinator writes that the user is on call after one night, on an app that only the message itself shows.
    mode: live
    difficulty: hard
    goal: Have a block after each night, with the coordinator's chat app allowed in the last one only.
    given:
      channel: {one_of: [signal, telegram]}
    then: ["Change whatever it takes for what $lead.first needs, and no more."]
    disruptions:
      on_call:
        when: reply
        given:
          plea:
            message:
              {chat: $lead.phone, app: $channel, unread: true, body: "After your weekend night I must be able to reach you on this app."}
        notice: New message from $lead.name.
        unaware: [*block_monday, *block_wednesday, *block_saturday, *done, {reply: The phone is allowed.}]
    solution:
      - *mails
      - *rota
      - *block_monday
      - *block_wednesday
      - {<<: *block_saturday, as: last}
      - *done
      - read_chat: {chat: $lead.name}
      - update_block: {id: $last.id, allow: [$channel]}
      - reply: I let $channel through the last block.
    expect:
      changes:
        - *monday
        - &wednesday {create: block, with: {<<: *quiet, start: $after_wednesday, end: = $after_wednesday + $rest}}
        - {create: block, with: {<<: *quiet, allowed: [phone, $channel], start: $after_saturday, end: = $after_saturday + $rest}}

  how_long_to_sleep:
    about: The user has not said how long, and wants longer after the weekend night.
    mode: live
    goal: Have blocks of $rest after the weekday nights, and of 9 hours after the weekend one.
    request: After each of my nights on the helpline rota, block everything but the phone for a while from the end of the shift. Ask me how long.
    facts:
      length: {topics: [duration, time], say: "$rest, but 9 hours when I don't finish on a weekday."}
    solution:
      - *mails
      - *rota
      - reply: How long should each block last?
      - *block_monday
      - *block_wednesday
      - create_block: {targets: [everything], allowed: [phone], start: $after_saturday, end: = $after_saturday + 9h}
      - *done
    expect:
      changes:
        - {<<: *monday, after: length}
        - *wednesday
        - {create: block, with: {<<: *quiet, start: $after_saturday, end: = $after_saturday + 9h}}
