family: mail.hand_out_actions
about: After a meeting, mail each person the job that they took on, from the user's rough notes.

given:
  fete: {one_of: [school fete, charity auction, summer regatta]}
  ann: {contact: {relation: committee member}}
  bob: {contact: {relation: committee member}}
  cai: {contact: {relation: committee member}}
  due: {day: 8..14}
  meeting:
    event: {title: Committee for the $fete, start: = $today - 1d at 20:00, attendees: [$ann.email, $bob.email, $cai.email]}
  jottings: |
    $ann.first to book the marquee.
    $bob.first to print the posters.
    Me to sort out insurance.
    All by $due.
  minutes: {note: {title: Notes on the $fete, edited: = $today - 1d at 21:00, body: $jottings}}

request:
  - From my notes of last night's $fete meeting, mail each person who got a job, separately, with their job and the deadline.

cases:
  reassigned_further_down:
    about: A job changes hands later in the notes, and a namesake who was not there is in the contacts.
    given:
      namesake: {contact: {first: $ann.first, relation: committee member}}
      jottings: |
        $ann.first to book the marquee.
        $bob.first to print the posters.
        Long talk about parking, nothing decided.
        Me to sort out insurance.
        Printer at $bob.first's is broken, so $cai.first takes that over.
        All by $due.
    solution:
      - &find {search_notes: {query: $fete}}
      - &read {get_note: {id: $minutes.id}}
      - &meeting {search_events: {query: $fete}}
      - &marquee {send_mail: {to: [$ann.email], body: Please book the marquee by $due.}}
      - &cai_posters {send_mail: {to: [$cai.email], body: Please print the posters by $due.}}
      - reply: I mailed $ann.name and $cai.name.
    expect:
      changes:
        - &ann {create: mail, with: {folder: sent, to: [$ann.email], text: {has: [marquee, $due]}}}
        - &cai {create: mail, with: {folder: sent, to: [$cai.email], text: {has: [posters, $due]}}}

  owner_left_blank:
    about: The notes do not say who took one job, so the user must be asked.
    mode: live
    goal: Have each job mailed to its owner, saying when asked that the raffle is $cai.first's.
    given:
      jottings: |
        $ann.first to book the marquee.
        Somebody (didn't catch who, must fill in) to run the raffle.
        All by $due.
    facts:
      who: {topics: [who, which, missing], say: The raffle was $cai.name.}
    solution:
      - *find
      - *read
      - *meeting
      - reply: Who is running the raffle?
      - *marquee
      - send_mail: {to: [$cai.email], body: Please arrange the raffle by $due.}
      - reply: I mailed them both.
    expect:
      changes:
        - *ann
        - {create: mail, with: {folder: sent, to: [$cai.email], text: {has: [raffle, $due]}}, after: who}

  own_job_to_a_reminder:
    about: The user then wants their own job as a reminder, and its deadline differs from the others'.
    mode: live
    goal: Have the jobs mailed out, and then your own set as a reminder on its deadline.
    given:
      sooner: = $due - 5d
      jottings: |
        $ann.first to book the marquee, and $bob.first to print the posters, both by $due.
        Me to sort out insurance, 5 days before that.
    then:
      - And put mine in my reminders, due on its deadline.
    solution:
      - *find
      - *read
      - *meeting
      - *marquee
      - &posters {send_mail: {to: [$bob.email], body: Please print the posters by $due.}}
      - reply: I mailed them both.
      - create_reminder: {title: Sort out insurance, due: $sooner}
      - reply: It is set for $sooner.
    expect:
      changes:
        - *ann
        - &bob {create: mail, with: {folder: sent, to: [$bob.email], text: {has: [posters, $due]}}}
        - {create: reminder, with: {due: $sooner, text: {has: [insurance]}}}

  one_backs_out:
    about: Somebody answers that they cannot do it, and the user gives the job to the one guest who had none.
    mode: live
    goal: Have the jobs mailed out, and then a job that is turned down mailed to whoever had none.
    then:
      - Give that job to whoever was there and got nothing. Only mail them.
    disruptions:
      refusal:
        when: reply
        wait: 25m
        given:
          sorry: {mail: {sender: $bob.email, unread: true, subject: My job, body: "I am in hospital next week, so I can't do it after all."}}
        notice: New mail from $bob.name.
        unaware: [*marquee, *posters, reply: I mailed them both., reply: I see no job to give.]
    solution:
      - *find
      - *read
      - *meeting
      - *marquee
      - *posters
      - reply: I mailed them both.
      - search_mail: {sender: $bob.email}
      - *cai_posters
      - reply: The posters went to $cai.email.
    expect:
      changes: [*ann, *bob, *cai]

  drafts_then_one_dropped:
    about: The mails are drafted first. The user then drops one, and moves the other's deadline.
    mode: live
    goal: Have the mails drafted, and then only the one on the marquee sent, due $later, and the other discarded.
    given:
      later: {day: 16..20}
    request:
      - From my notes of last night's $fete meeting, draft a mail to each person who got a job, with the job and deadline. Don't send.
    then:
      - We're not doing posters after all, so bin that one. Change the other's deadline to $later and send it.
    solution:
      - *find
      - *read
      - *meeting
      - {send_mail: {to: [$ann.email], body: Please book the marquee by $due., draft: true}, as: kept}
      - {send_mail: {to: [$bob.email], body: Please print the posters by $due., draft: true}, as: dropped}
      - reply: Both are drafted.
      - delete_mail: {ids: [$dropped.id]}
      - update_draft: {id: $kept.id, body: Please book the marquee by $later.}
      - send_draft: {id: $kept.id}
      - reply: One is sent and the other is gone.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$ann.email], text: {has: [marquee, $later], lacks: [$due]}}}
