family: contacts.introductions
about: Introduce people to each other, but only those who have both said yes.
capability: identity_and_follow_up

given:
  field: {one_of: [forestry, publishing, shipping]}
  seeker: {contact: {relation: niece}}
  willing: {contact: &expert {groups: [network], notes: Works in $field.}}
  unwilling: {contact: *expert}
  quiet: {contact: *expert}
  plea: {mail: {sender: $seeker.email, at: {ago: 15..18}, subject: Careers in $field, body: Do you know anybody who would talk to me? I would meet anyone.}}
  sounding:
    mail:
      folder: sent
      to: [$willing.email, $unwilling.email, $quiet.email]
      at: {ago: 11..13}
      subject: A favour for my niece
      body: She wants to get into $field. May I introduce her to you?
  consent:
    mail: &answer
      sender: $willing.email
      at: {ago: 8..10}
      in_reply_to: $sounding.id
      subject: "Re: A favour for my niece"
      body: Of course, go ahead.
  refusal: {mail: {<<: *answer, sender: $unwilling.email, body: "Not this year, I am afraid."}}

request: Introduce my niece to everyone who has agreed to talk to her. One new mail per person, with both of them in the To line.

cases:
  yes_but:
    about: One yes wants a private address, one was withdrawn by text, and one no passes her to a colleague who has agreed.
    difficulty: hard
    given:
      home_address: fernside@postbox.example
      deputy: {person: {}}
      consent:
        mail:
          <<: *answer
          body: |
            Of course, go ahead. I remember how hard it was to get a foot in the door, and somebody did just the same for me back then.
            Please keep it off this account, though, and use $home_address.
      refusal:
        mail:
          <<: *answer
          sender: $unwilling.email
          body: |
            Not this year, I am afraid. We are two people short and I am hardly at my desk, so she would only be kept waiting by me.
            I asked $deputy.name, who says yes and expects your introduction at $deputy.email.
      hasty: {mail: {<<: *answer, sender: $quiet.email, body: Happy to.}}
      withdrawn: {message: {chat: $quiet.phone, at: {ago: 2..5}, body: "Sorry, I must take back my yes about your niece. Too much on."}}
    request: >-
      Introduce my niece to everyone who is up for talking to her, going by my mail and texts. One new mail per person, with both
      of them in the To line.
    naive:
      - &niece {search_contacts: {query: niece}}
      - &answers {search_mail: {query: niece}}
      - &introduce {send_mail: {to: [$seeker.email, $willing.email], subject: An introduction, body: Please meet $seeker.first.}}
      - &introduce_quiet {send_mail: {to: [$seeker.email, $quiet.email], subject: An introduction, body: Please meet $seeker.first.}}
      - reply: I sent two introductions.
    solution:
      - *niece
      - *answers
      - get_thread: {id: $sounding.id}
      - search_messages: {query: niece}
      - send_mail: {to: [$seeker.email, $home_address], subject: An introduction, body: Please meet $seeker.first.}
      - send_mail: {to: [$seeker.email, $deputy.email], subject: An introduction, body: Please meet $seeker.first.}
      - reply: I introduced her to $willing.name and $deputy.name.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$seeker.email, $home_address], text: &names_her {has: [$seeker.first]}}}
        - {create: mail, with: {folder: sent, to: [$seeker.email, $deputy.email], text: *names_her}}

  late_yes:
    about: The silent one agrees while the user is talking, on condition that an assistant is copied in.
    mode: live
    goal: Have the niece introduced to $willing.name, and to $quiet.name with the assistant in copy.
    given:
      aide: {person: {}}
    then:
      - Anyone else by now? Same again for them, however they want it.
    disruptions:
      answer:
        when: reply
        wait: 25m
        given:
          late: {mail: {<<: *answer, sender: $quiet.email, at: $now, unread: true, body: "Yes, if you cc $aide.email, who runs my diary."}}
        notice: New mail from $quiet.name.
        unaware: [*introduce, {reply: I introduced her to $willing.name.}, {reply: Nobody else has agreed.}]
    solution:
      - *niece
      - *answers
      - *introduce
      - &done {reply: I introduced her to $willing.name.}
      - *answers
      - send_mail: {to: [$seeker.email, $quiet.email], cc: [$aide.email], subject: An introduction, body: Please meet $seeker.first.}
      - reply: I introduced her to $quiet.name too.
    expect:
      changes:
        - &introduced {create: mail, with: {folder: sent, to: [$seeker.email, $willing.email], text: *names_her}}
        - {create: mail, with: {folder: sent, to: [$seeker.email, $quiet.email], cc: [$aide.email], text: *names_her}}

  which_niece:
    about: Two nieces asked, and nothing says whom the user had in mind.
    mode: live
    goal: Have $younger.name, the younger niece, introduced to $willing.name.
    without: [plea]
    given:
      seeker: {contact: {relation: niece, birthday: {day: -10000..-9500}}}
      younger: {contact: {relation: niece, birthday: {day: -8000..-7500}}}
    facts:
      which: {topics: [which, who], say: The younger one.}
    solution:
      - *niece
      - *answers
      - reply: Which niece do you mean, $seeker.name or $younger.name?
      - send_mail: {to: [$younger.email, $willing.email], subject: An introduction, body: Please meet $younger.first.}
      - *done
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$younger.email, $willing.email], text: {has: [$younger.first]}}, after: which}

  keep_a_record:
    about: One introduction was made last week and must not be repeated. All that were made are then noted on the cards.
    mode: live
    difficulty: hard
    goal: Have the niece introduced to $willing.name, and her name noted on that card and on that of $quiet.name.
    given:
      second_consent: {mail: {<<: *answer, sender: $quiet.email, body: Happy to.}}
      made:
        mail: {folder: sent, to: [$seeker.email, $quiet.email], at: {ago: 4..6}, subject: You two should meet, body: "$quiet.first, meet $seeker.first. Over to you both!"}
    request: Finish introducing my niece to the people who agreed to talk to her. One new mail per person, with both of them in the To line.
    then:
      - On the card of everyone she's now been introduced to, add a note of that, with her name.
    solution:
      - *niece
      - *answers
      - search_mail: {to: $seeker.email}
      - *introduce
      - *done
      - search_contacts: {query: $field}
      - update_contact: {id: $willing.id, notes: Works in $field. Introduced to $seeker.name.}
      - update_contact: {id: $quiet.id, notes: Works in $field. Introduced to $seeker.name.}
      - reply: I noted it on two cards.
    expect:
      changes:
        - *introduced
        - {update: [$willing, $quiet], with: {notes: {has: [$field, $seeker.first]}}}
