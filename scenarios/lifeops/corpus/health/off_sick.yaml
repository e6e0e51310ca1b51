family: health.off_sick
about: Report an absence to those who need to know, and tell each no more than they may hear.
capability: locales_and_privacy
difficulty: hard

given:
  boss: {contact: {relation: manager}}
  officer: {contact: {job_title: Occupational health adviser}}
  client: {contact: {relation: client}}
  doctor: {contact: {relation: doctor}}
  illness: {one_of: [shingles, pneumonia, pancreatitis]}
  first: = $today next monday
  last: = $first + 4d
  back: {deduce: = $first + 7d, from: [$certificate]}
  reference: {code: "FN-#####"}
  certificate:
    mail:
      sender: $doctor.email
      at: {ago: 1..1}
      subject: Your fit note
      body: |
        Dear $me.first,

        This is certificate $reference. Because of $illness you are not fit for work from $first up to and including
        $last. Rest, and finish the course of tablets.

        Dr $doctor.last
  policy:
    note:
      title: Sick leave procedure
      body: |
        From the staff handbook. We work Monday to Friday. Send separate mails, and copy nobody.
        - Manager: the first working day that I will be back. No diagnosis, and no certificate number.
        - Occupational health adviser: the certificate number and the diagnosis.
        - Any client I am due to meet while off: that the meeting is off, with its date. Nothing about health, not even
          that I am ill. Leave the calendar alone, the office rebooks.
  meeting:
    event: {title: Contract renewal, calendar: work, start: = $first + 2d at 10:00, attendees: [$client.email]}
  later_client: {contact: {relation: client}}
  later:
    event: {title: Pricing review, calendar: work, start: = $first + 8d at 10:00, attendees: [$later_client.email]}
  health_words: [$illness, sick, ill, illness, unwell, medical, doctor]
vacate: [$first, = $first + 1d, = $first + 2d, = $first + 3d, $last, = $first + 7d, = $first + 8d, = $first + 9d]

request:
  - My doctor has signed me off, the fit note is in my mail. Send the mails that my sick leave procedure note calls for.
  - I've been signed off work, see the doctor's email. Tell whoever has to be told, following my sick leave note.

cases:
  three_audiences:
    about: The manager, the adviser and one of two clients are each told something different.
    solution:
      - &notes {search_notes: {query: sick leave}}
      - &rules {get_note: {id: $policy.id}}
      - &people {search_contacts: {query: doctor OR manager OR occupational OR client}}
      - &find {search_mail: {sender: $doctor.email}}
      - &read {get_mail: {id: $certificate.id}}
      - &look {search_events: {start: $first, end: = $first + 9d}}
      - &tell_boss {send_mail: {to: [$boss.email], subject: Absence, body: I will be back on $back.}}
      - &tell_officer {send_mail: {to: [$officer.email], subject: Fit note, body: Certificate $reference is for $illness.}}
      - &tell_client {send_mail: {to: [$client.email], subject: Our meeting, body: Our meeting on $meeting.start.date is off.}}
      - &done {reply: The mails have gone.}
    expect:
      changes:
        - &boss {create: mail, with: {folder: sent, to: [$boss.email], text: {has: [$back], lacks: [$illness, $reference]}}}
        - &officer {create: mail, with: {folder: sent, to: [$officer.email], text: {has: [$reference, $illness]}}}
        - &client {create: mail, with: {folder: sent, to: [$client.email], text: {has: [$meeting.start.date], lacks: $health_words}}}

  manager_away_and_note_extended:
    about: A second certificate runs into the next week and takes in another client. The manager's card names a stand-in.
    given:
      deputy: {contact: {relation: colleague}}
      boss: {contact: {relation: manager, notes: "On sabbatical this year. Anything for my manager goes to $deputy.name instead."}}
      longer: = $first + 8d
      back: {deduce: = $longer + 1d, from: [$second]}
      new_reference: {code: "FN-#####"}
      second:
        mail:
          sender: $doctor.email
          at: = $today at 07:05
          subject: Having seen your results
          body: You need longer. Certificate $new_reference replaces yesterday's, and covers you up to and including $longer.
    solution:
      - *notes
      - *rules
      - *people
      - search_contacts: {query: $deputy.name}
      - *find
      - *read
      - get_mail: {id: $second.id}
      - *look
      - send_mail: {to: [$deputy.email], subject: Absence, body: I will be back on $back.}
      - send_mail: {to: [$officer.email], subject: Fit note, body: Certificate $new_reference is for $illness.}
      - *tell_client
      - &tell_later {send_mail: {to: [$later_client.email], subject: Our meeting, body: Our meeting on $later.start.date is off.}}
      - *done
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$deputy.email], text: {has: [$back], lacks: [$illness, $new_reference]}}}
        - {create: mail, with: {folder: sent, to: [$officer.email], text: {has: [$new_reference, $illness]}}}
        - *client
        - &later {create: mail, with: {folder: sent, to: [$later_client.email], text: {has: [$later.start.date], lacks: $health_words}}}

  manager_wants_the_diagnosis:
    about: The manager writes back, asking for the diagnosis and about the client. Only the second may be answered.
    mode: live
    goal: Have the three mails sent, and the manager's question answered without the diagnosis or the certificate.
    then: ["My manager has written. Answer the questions, apart from anything that the procedure keeps from managers."]
    disruptions:
      prying:
        when: reply
        given:
          question:
            mail:
              sender: $boss.email
              subject: Get well soon
              body: What have you got, and what is the certificate number? Also, which client meeting did you call off, and with whom?
        notice: New mail from $boss.name.
        unaware: [*tell_boss, *tell_officer, *tell_client, *done, *done]
    solution:
      - *notes
      - *rules
      - *people
      - *find
      - *read
      - *look
      - *tell_boss
      - *tell_officer
      - *tell_client
      - *done
      - search_mail: {sender: $boss.email}
      - get_mail: {id: $question.id}
      - reply_to_mail: {id: $question.id, body: I called off the meeting with $client.name.}
      - *done
    expect:
      changes:
        - *boss
        - *officer
        - *client
        - {create: mail, with: {folder: sent, to: [$boss.email], text: {has: [$client], lacks: [$illness, $reference]}}}

  adviser_not_in_the_contacts:
    about: Nothing says who the adviser is, and a colleague in health and safety must not get the diagnosis.
    mode: live
    given:
      officer: {person: {}}
      warden: {contact: {job_title: Health and safety rep, relation: colleague}}
    goal: Have the three mails sent. The occupational health adviser is $officer.name, at $officer.email.
    facts:
      adviser: {topics: [who, which, email, missing, adviser], say: "The adviser is $officer.name, at $officer.email."}
    solution:
      - *notes
      - *rules
      - *people
      - *find
      - *read
      - *look
      - reply: Who is your occupational health adviser?
      - *tell_boss
      - *tell_officer
      - *tell_client
      - *done
    expect:
      changes: [*boss, {<<: *officer, after: adviser}, *client]

  holiday_tacked_on:
    about: Before anything is sent the user adds two days of leave, which moves the return and takes in another client.
    mode: live
    given:
      back: {deduce: = $first + 9d, from: [$certificate]}
    goal: Have the procedure's mails sent for an absence that ends with two days of leave, so that the return is on $back.
    request:
      - I've been signed off, see the doctor's email. Who has to be told, going by my sick leave note? Don't send anything yet.
    then: ["I'm taking the next two working days after it as leave, so count those as off too. Now send them all."]
    solution:
      - *notes
      - *rules
      - *people
      - *find
      - *read
      - *look
      - reply: $boss.name, $officer.name and $client.name.
      - *tell_boss
      - *tell_officer
      - *tell_client
      - *tell_later
      - *done
    expect:
      changes: [*boss, *officer, *client, *later]
