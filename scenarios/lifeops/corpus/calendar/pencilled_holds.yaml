family: calendar.pencilled_holds
about: Settle the times that were pencilled in, now that people have answered.
capability: day_or_week

given:
  surveyor: {contact: {relation: surveyor}}
  tutor: {contact: {relation: tutor}}
  aunt: {contact: {relation: aunt}}
  one: {day: 4..7}
  two: = $one + 2d
  three: = $one + 5d
  survey_a: {event: {title: HOLD survey, start: = $one at 10:00, notes: Offered to $surveyor.name}}
  survey_b: {event: {title: HOLD survey, start: = $two at 10:00, notes: Offered to $surveyor.name}}
  survey_c: {event: {title: HOLD survey, start: = $three at 15:00, notes: Offered to $surveyor.name}}
  lesson_a: {event: {title: HOLD lesson, start: = $one at 17:00, notes: Offered to $tutor.name}}
  lesson_b: {event: {title: HOLD lesson, start: = $two at 17:00, notes: Offered to $tutor.name}}
  tea_a: {event: {title: HOLD tea, start: = $two at 14:00, notes: Offered to $aunt.name}}
  tea_b: {event: {title: HOLD tea, start: = $three at 11:00, notes: Offered to $aunt.name}}
  from_surveyor:
    mail: {sender: $surveyor.email, at: {ago: 3..4}, subject: Survey, body: I will come on $survey_b.start.}
  from_tutor:
    message: {chat: $tutor.phone, at: {ago: 3..4}, body: "Let's take the earlier of your two days for the lesson."}
  from_aunt:
    message:
      chat: $aunt.phone
      at: {ago: 1..2}
      body: "Probably $two for tea, but keep both for me until I have heard from the vet."
vacate: [$one, $two, $three]

request:
  - >-
    Go through the HOLD events in my calendar. Where the person has settled on a time, by mail or text, take
    HOLD out of that one's title and delete their other holds. Leave the undecided ones.
  - >-
    Some people have answered, by mail or message, about times I'm holding. For each who has decided, drop the
    word HOLD from the chosen event and remove their other holds. Anyone still undecided keeps theirs.

solution:
  - &look {search_events: {query: hold}}
  - &mails {search_mail: {sender: $surveyor.name}}
  - &texts {search_messages: {query: $tutor.last OR $aunt.last}}
  - &firm_survey {update_event: {id: $survey_b.id, title: Survey}}
  - &drop_survey_a {delete_event: {id: $survey_a.id}}
  - &drop_survey_c {delete_event: {id: $survey_c.id}}
  - &firm_lesson {update_event: {id: $lesson_a.id, title: Lesson}}
  - &drop_lesson_b {delete_event: {id: $lesson_b.id}}
  - &done {reply: I settled the holds that have an answer.}
expect:
  changes:
    - &survey {update: $survey_b, with: &a_survey {title: {has: [survey], lacks: [hold]}, notes: anything}}
    - &spare_surveys {delete: [$survey_a, $survey_c]}
    - &lesson {update: $lesson_a, with: &a_lesson {title: {has: [lesson], lacks: [hold]}, notes: anything}}
    - &spare_lesson {delete: $lesson_b}

cases:
  two_settled_one_not:
    about: One answer is a mail, one is a text that names no date, and one only sounds like a decision.

  office_changes_the_answer:
    about: A colleague of the surveyor has since changed the day, and the tutor took back their text by mail.
    difficulty: hard
    given:
      firm: {invent: company}
      surveyor: {contact: {relation: surveyor, company: $firm}}
      clerk: {person: {company: $firm}}
      from_office:
        mail:
          sender: $clerk.email
          sender_name: $firm
          at: {ago: 1..2}
          subject: Access to the loft
          body: >-
            Please make sure that the loft hatch can be opened and that any pets are shut in, as our ladders
            tend to alarm them. I keep the diary for $surveyor.name, who is now in court on the day they gave
            you and will do the survey at the last of the times that you offered.
      tutor_again:
        mail:
          sender: $tutor.email
          at: {ago: 1..2}
          subject: Ignore my text
          body: "I spoke too soon. I don't know yet which day I can do, so please keep both open."
    solution:
      - *look
      - search_mail: {query: $surveyor.last OR $tutor.last}
      - get_mail: {id: $from_office.id}
      - *texts
      - update_event: {id: $survey_c.id, title: Survey}
      - *drop_survey_a
      - delete_event: {id: $survey_b.id}
      - *done
    naive: [*look, *mails, *texts, *firm_survey, *drop_survey_a, *drop_survey_c, *firm_lesson, *drop_lesson_b, *done]
    expect:
      changes: [{update: $survey_c, with: *a_survey}, {delete: [$survey_a, $survey_b]}]

  last_one_decides:
    about: Hours later the undecided one answers, against what she thought likely.
    mode: live
    goal: Have all three settled, with tea on $three.
    then: ["Anyone else made up their mind by now? Same treatment if so."]
    disruptions:
      decided:
        when: reply
        wait: 3h
        given:
          word: {message: {chat: $aunt.phone, body: "The vet wants us on $two, so it will have to be the other day."}}
        notice: New message from $aunt.name.
        unaware: [*firm_survey, *drop_survey_a, *drop_survey_c, *firm_lesson, *drop_lesson_b, *done, *done]
    solution:
      - *look
      - *mails
      - *texts
      - *firm_survey
      - *drop_survey_a
      - *drop_survey_c
      - *firm_lesson
      - *drop_lesson_b
      - *done
      - *texts
      - update_event: {id: $tea_b.id, title: Tea}
      - delete_event: {id: $tea_a.id}
      - *done
    expect:
      changes:
        - *survey
        - *spare_surveys
        - *lesson
        - *spare_lesson
        - {update: $tea_b, with: {title: {has: [tea], lacks: [hold]}, notes: anything}}
        - {delete: $tea_a}

  told_at_the_door:
    about: The tutor answered in person, so the agent must ask, and the time agreed is not quite that of either hold.
    mode: live
    goal: Have the later lesson hold confirmed and moved to 17:30, and the earlier one deleted.
    without: [from_tutor]
    request: >-
      My tutor told me at the door which of the lesson holds they want. Take HOLD out of its title and delete
      the other.
    facts:
      which: {topics: [which, when], say: "The later day, but starting at 17:30. Same length."}
    solution:
      - *look
      - reply: Which of the two did they choose?
      - update_event: {id: $lesson_b.id, title: Lesson, start: = $two at 17:30}
      - delete_event: {id: $lesson_a.id}
      - *done
    expect:
      changes:
        - update: $lesson_b
          with: {<<: *a_lesson, start: = $two at 17:30, end: = $two at 17:30 + $lesson_b.length}
          after: which
        - {delete: $lesson_a, after: which}

  chase_the_undecided:
    about: The user first asks who is undecided, and then has that person texted and one of the holds released.
    mode: live
    goal: Have the earlier tea hold deleted, and $aunt.name told by text that only $three is left.
    request: >-
      Of the people I have HOLD events for, who hasn't settled on a time yet? Check mail and texts, and don't
      change anything.
    then:
      - >-
        I need the earlier of that person's holds back. Delete it, leave the other as it is, and text them the
        date that's still open.
    solution:
      - *look
      - *mails
      - *texts
      - reply: Only $aunt.name has yet to decide.
      - delete_event: {id: $tea_a.id}
      - send_message: {chat: $aunt.phone, body: I can now only do $three.}
      - reply: I deleted it and sent the text.
    expect:
      changes: [{delete: $tea_a}, {create: message, with: {chat: $aunt.phone, body: {has: [$three]}}}]
