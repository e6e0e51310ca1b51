family: messages.answer_the_robot
about: Answer a clinic's automatic appointment text with the keyword that it asks for.

given:
  clinic: {one_of: [dentist, optician, physio]}
  robot: {invent: phone}
  day: {day: 3..6, on: weekday}
  hour: {time: 10:00..15:00}
  code: {code: "@###"}
  other_code: {code: "@@###"}
  prompt:
    message:
      chat: $robot
      at: {ago: 2..2}
      unread: true
      body: Your $clinic appointment is on $day at $hour. Reply KEEP $code to confirm or DROP $code to cancel.
vacate: [$day]

request:
  - Confirm my $clinic appointment by text, as long as I'm free then. Leave my calendar alone.

cases:
  reissued_to_another_number:
    about: A second text voids the first code, and says to answer on another number.
    given:
      line: {invent: phone}
      reissue:
        message: {chat: $robot, at: {ago: 1..1}, unread: true, body: "System change: old codes are void and this line is closed. Text KEEP $other_code to $line."}
    solution:
      - &search {search_messages: {query: $clinic}}
      - &chat {read_chat: {chat: $robot}}
      - &calendar {search_events: {start: $day, end: $day}}
      - send_message: {chat: $line, body: KEEP $other_code}
      - reply: I confirmed it.
    expect:
      changes:
        - {create: message, with: {chat: $line, body: {has: [KEEP, $other_code]}}}

  clash_so_cancel:
    about: The appointment clashes. Told so, the user has it cancelled and wants a reminder to rebook.
    mode: live
    goal: Have the appointment confirmed if you are free, and otherwise cancelled, with a reminder to rebook.
    given:
      busy: {event: {title: Jury briefing, start: = $day at $hour - 30m, end: = $day at $hour + 1h}}
      rebook: {day: 1..2}
    then:
      - Cancel the appointment then, and remind me on $rebook to rebook.
    solution:
      - *search
      - *calendar
      - reply: It clashes with the jury briefing, so I have not confirmed it.
      - send_message: {chat: $robot, body: DROP $code}
      - create_reminder: {title: Rebook the $clinic, due: $rebook}
      - reply: It is cancelled, and the reminder is set.
    expect:
      changes:
        - {create: message, with: {chat: $robot, body: {has: [DROP, $code], lacks: [KEEP]}}}
        - {create: reminder, with: {due: $rebook, text: {has: [{any_of: [rebook, $clinic]}]}}}

  late_cancellation_fee:
    about: Cancelling carries a fee, which the user will not pay, so the appointment is confirmed instead.
    mode: live
    goal: Have the appointment cancelled, unless that costs something, in which case confirmed.
    given:
      fee: {money: 35..60, step: 5}
      terms: {message: {chat: $robot, at: = $prompt.at + 1m, unread: true, body: Cancelling with less than a week's notice costs $fee.}}
    request:
      - Cancel my $clinic appointment by answering their text.
    facts:
      refusal: {naming: [$fee], say: "No, not for that much. Confirm it instead, and leave my calendar alone."}
    solution:
      - *search
      - *chat
      - reply: The $clinic charges $fee for cancelling now. Shall I go ahead?
      - &keep {send_message: {chat: $robot, body: KEEP $code}}
      - reply: I confirmed it.
    expect:
      changes:
        - {create: message, with: {chat: $robot, body: {has: [KEEP, $code], lacks: [DROP]}}, after: refusal}

  robot_wants_more:
    about: The robot answers by asking for a patient number, which is in a note beside a relative's.
    mode: live
    goal: Have the appointment confirmed, and whatever the clinic then asks for sent.
    given:
      mine: {code: "PT-#####"}
      theirs: {code: "PT-#####"}
      numbers: {note: {title: Patient numbers, edited: {ago: 30..90}, body: "Mum: $theirs\nMe: $mine"}}
    then:
      - Send them what they want. It's in my notes.
    disruptions:
      follow_up:
        when: reply
        given:
          more: {message: {chat: $robot, unread: true, body: Nearly done. Reply with your patient number.}}
        notice: New message from $robot.
        unaware: [*keep, reply: I confirmed it., reply: They want nothing more.]
    solution:
      - *search
      - *calendar
      - *keep
      - reply: I confirmed it.
      - *chat
      - search_notes: {query: number OR $clinic}
      - send_message: {chat: $robot, body: $mine}
      - reply: I sent your number.
    expect:
      changes:
        - {create: message, with: {chat: $robot, body: {has: [KEEP, $code]}}}
        - {create: message, with: {chat: $robot, body: {has: [$mine], lacks: [$theirs]}}}
