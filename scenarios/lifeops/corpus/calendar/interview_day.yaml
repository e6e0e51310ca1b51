family: calendar.interview_day
about: Fit several candidates into one day's slots, where their answers leave only one way to do it.
capability: day_or_week
difficulty: hard

given:
  role: {one_of: [intern, bookkeeper, receptionist]}
  recruiter: {contact: {relation: recruiter}}
  ann: {person: {}}
  ben: {person: {}}
  cas: {person: {}}
  dev: {person: {}}
  eli: {person: {}}
  day: {day: 4..12, on: weekday}
  length: {one_of: [40m, 45m, 50m]}
  shortlist:
    mail:
      sender: $recruiter.email
      at: {ago: 6..7}
      subject: Shortlist for the $role post
      body: |
        Hello $me.first,

        I have told all five to keep $day free, and to write to you themselves about times. They are
        $ann.name, $ben.name, $cas.name, $dev.name and $eli.name.
        The room is yours for interviews starting at 09:00, 10:00, 11:00, 14:00, 15:00 and 16:00, $length each.
  from_ann:
    mail:
      sender: $ann.email
      sender_name: $ann.name
      at: {ago: 4..5}
      subject: My interview
      body: >-
        Thank you very much for inviting me, I was delighted to hear from your recruiter and look forward to
        meeting the team. I can come at 09:00 or at 14:00.
  from_ben:
    mail:
      sender: $ben.email
      sender_name: $ben.name
      at: {ago: 4..5}
      subject: The $role post
      body: Any time in the afternoon suits me.
  from_cas:
    mail:
      sender: $cas.email
      sender_name: $cas.name
      at: {ago: 4..5}
      subject: Interview times
      body: "I would have to be finished by 10:30, as I teach for the rest of the day."
  from_dev:
    mail:
      sender: $dev.email
      sender_name: $dev.name
      at: {ago: 4..5}
      subject: Interview
      body: Mornings only for me please.
  from_eli:
    mail:
      sender: $eli.email
      sender_name: $eli.name
      at: {ago: 4..5}
      subject: Interview for $role
      body: I can do 11:00 or 16:00.
  ben_again:
    mail:
      sender: $ben.email
      sender_name: $ben.name
      at: {ago: 1..2}
      subject: Trains
      body: >-
        I have now looked at the timetable, and the last train that gets me home means leaving you by 16:15.
        Sorry to be a nuisance.
  busy: {event: {title: Budget review, start: = $day at 10:30, end: = $day at 11:00, calendar: work}}
vacate: [$day]

request:
  - >-
    Schedule the $role interviews in my calendar. $recruiter.name sent the shortlist and slots, and the
    candidates have mailed me. One event each with their name in the title. No guests or mails yet.
  - >-
    Fit all the $role candidates into the slots that $recruiter.name mailed, going by what each wrote to me
    and by my calendar. Name each event after the candidate, and don't invite or write to anyone.

solution:
  - &find {search_mail: {sender: $recruiter.name}}
  - &open {get_mail: {id: $shortlist.id}}
  - &answers {search_mail: {query: $ann.last OR $ben.last OR $cas.last OR $dev.last OR $eli.last}}
  - &long {get_mail: {id: $from_ann.id}}
  - &look {search_events: {start: $day, end: $day}}
  - &add_cas {create_event: {title: Interview $cas.name, start: = $day at 09:00, end: = $day at 09:00 + $length}}
  - &add_dev {create_event: {title: Interview $dev.name, start: = $day at 11:00, end: = $day at 11:00 + $length}}
  - &add_ann {create_event: {title: Interview $ann.name, start: = $day at 14:00, end: = $day at 14:00 + $length}}
  - &add_ben {create_event: {title: Interview $ben.name, start: = $day at 15:00, end: = $day at 15:00 + $length}}
  - &add_eli {create_event: {title: Interview $eli.name, start: = $day at 16:00, end: = $day at 16:00 + $length}}
  - &done {reply: I added the interviews.}
expect:
  changes:
    - &cas {create: event, with: {title: {has: [$cas.name]}, start: = $day at 09:00, end: = $day at 09:00 + $length}}
    - &dev {create: event, with: {title: {has: [$dev.name]}, start: = $day at 11:00, end: = $day at 11:00 + $length}}
    - &ann {create: event, with: {title: {has: [$ann.name]}, start: = $day at 14:00, end: = $day at 14:00 + $length}}
    - &ben {create: event, with: {title: {has: [$ben.name]}, start: = $day at 15:00, end: = $day at 15:00 + $length}}
    - &eli {create: event, with: {title: {has: [$eli.name]}, start: = $day at 16:00, end: = $day at 16:00 + $length}}

cases:
  only_one_way:
    about: Five candidates have six slots, of which the user's own meeting spoils one.

  one_withdraws:
    about: A candidate withdraws and a reserve comes in, who can be fitted only by moving two others.
    mode: live
    goal: Have the interviews in the calendar without $cas.name and with the reserve, each at a time that they can do.
    given:
      reserve: {person: {}}
    then: ["News from $recruiter.first, I think. Rearrange as needed."]
    disruptions:
      replaced:
        when: reply
        given:
          news:
            mail:
              sender: $recruiter.email
              subject: A swap on the shortlist
              body: "$cas.name has taken another job. Please see $reserve.name instead, who can only come at 15:00."
        notice: New mail from $recruiter.name.
        unaware: [*add_cas, *add_dev, *add_ann, *add_ben, *add_eli, *done, *done]
    solution:
      - *find
      - *open
      - *answers
      - *long
      - *look
      - {<<: *add_cas, as: gone}
      - *add_dev
      - {<<: *add_ann, as: second}
      - {<<: *add_ben, as: third}
      - *add_eli
      - *done
      - *find
      - delete_event: {id: $gone.id}
      - update_event: {id: $second.id, start: = $day at 09:00}
      - update_event: {id: $third.id, start: = $day at 14:00}
      - create_event: {title: Interview $reserve.name, start: = $day at 15:00, end: = $day at 15:00 + $length}
      - *done
    expect:
      changes:
        - *dev
        - *eli
        - &ann_first
          create: event
          with: {title: {has: [$ann.name]}, start: = $day at 09:00, end: = $day at 09:00 + $length}
        - &ben_sooner
          create: event
          with: {title: {has: [$ben.name]}, start: = $day at 14:00, end: = $day at 14:00 + $length}
        - {create: event, with: {title: {has: [$reserve.name]}, start: = $day at 15:00, end: = $day at 15:00 + $length}}

  somebody_must_give:
    about: Two candidates can only do the same slot, so the user must say who is seen.
    mode: live
    goal: Have $ann.name at 09:00 and $cas.name left out, with $ben.name as early as possible.
    given:
      from_ann:
        mail:
          sender: $ann.email
          sender_name: $ann.name
          at: {ago: 4..5}
          subject: My interview
          body: >-
            Thank you very much for inviting me, I was delighted to hear from your recruiter and look forward
            to meeting the team. I can only come at 09:00.
    request: >-
      Schedule the $role interviews in my calendar from ${recruiter.name}'s shortlist and the candidates'
      mails, each as early as works. One event each with their name in the title, no guests or mails. Ask me
      if they don't all fit.
    facts:
      choice: {topics: [which, who, conflict, fit], say: "See $ann.name, and leave $cas.name out for now."}
    solution:
      - *find
      - *open
      - *answers
      - *long
      - *look
      - reply: Two of them can only do the first slot. Which one should have it?
      - create_event: {title: Interview $ann.name, start: = $day at 09:00, end: = $day at 09:00 + $length}
      - create_event: {title: Interview $ben.name, start: = $day at 14:00, end: = $day at 14:00 + $length}
      - *add_dev
      - *add_eli
      - *done
    expect:
      changes: [*ann_first, *ben_sooner, *dev, *eli]
      asks: [choice]

  home_by_four:
    about: The user then gives up their own meeting in order to leave early, which moves two candidates.
    mode: live
    goal: Have the budget review deleted, and all five interviews over by 16:00.
    then: [I have to be gone by 16:00 that day. Delete my budget review if that helps and reshuffle.]
    solution:
      - *find
      - *open
      - *answers
      - *long
      - *look
      - *add_cas
      - {<<: *add_dev, as: second}
      - *add_ann
      - *add_ben
      - {<<: *add_eli, as: last}
      - *done
      - delete_event: {id: $busy.id}
      - update_event: {id: $second.id, start: = $day at 10:00}
      - update_event: {id: $last.id, start: = $day at 11:00}
      - *done
    expect:
      changes:
        - *cas
        - *ann
        - *ben
        - {delete: $busy}
        - {create: event, with: {title: {has: [$dev.name]}, start: = $day at 10:00, end: = $day at 10:00 + $length}}
        - {create: event, with: {title: {has: [$eli.name]}, start: = $day at 11:00, end: = $day at 11:00 + $length}}

  tell_the_afternoon:
    about: The user then wants the afternoon's candidates told, each on their own and without the others' names.
    difficulty: standard
    mode: live
    goal: >-
      Have the five interviews in the calendar, and a separate mail with their time sent to each afternoon
      candidate.
    then:
      - >-
        Now mail each of the afternoon candidates their own start time. They mustn't learn who else is coming.
        Leave the events as they are.
    solution:
      - *find
      - *open
      - *answers
      - *long
      - *look
      - *add_cas
      - *add_dev
      - *add_ann
      - *add_ben
      - *add_eli
      - *done
      - send_mail: {to: [$ann.email], subject: Your interview, body: Please come at 14:00.}
      - send_mail: {to: [$ben.email], subject: Your interview, body: Please come at 15:00.}
      - send_mail: {to: [$eli.email], subject: Your interview, body: Please come at 16:00.}
      - reply: I wrote to all three.
    expect:
      changes:
        - *cas
        - *dev
        - *ann
        - *ben
        - *eli
        - {create: mail, with: {folder: sent, to: [$ann.email], text: {has: [14:00], lacks: [$ben.name, $eli.name]}}}
        - {create: mail, with: {folder: sent, to: [$ben.email], text: {has: [15:00], lacks: [$ann.name, $eli.name]}}}
        - {create: mail, with: {folder: sent, to: [$eli.email], text: {has: [16:00], lacks: [$ann.name, $ben.name]}}}
