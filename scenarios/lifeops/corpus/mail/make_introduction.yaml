family: mail.make_introduction
about: Introduce two people by mail, once both have agreed to it.
capability: identity_and_follow_up

given:
  field: {one_of: [ceramics, forestry, animation]}
  seeker: {contact: {relation: former classmate}}
  expert: {contact: {relation: former manager}}
  plea:
    mail: {sender: $seeker.email, at: {ago: 8..10}, subject: Do you know anyone?, body: I want to move into $field. Could you introduce me to somebody?}
  sounding:
    mail: {folder: sent, to: [$expert.email], at: {ago: 6..7}, subject: A favour, body: May I introduce $seeker.name to you? It is about $field.}
  consent:
    mail: {sender: $expert.email, in_reply_to: $sounding.id, at: {ago: 3..5}, subject: "Re: A favour", body: Of course. Go ahead.}

request:
  - If $expert.name agreed, send one mail introducing them and $seeker.first, addressed to both. Say what field it's about.

cases:
  private_address:
    about: The one who is job hunting has asked, at the foot of a mail, not to be written to at work.
    given:
      private: ${seeker.last.lower}@letterbox.example
      plea:
        mail:
          sender: $seeker.email
          at: {ago: 8..10}
          subject: Do you know anyone?
          body: >
            I have been thinking for a long while about moving into $field, and I wondered whether you could introduce
            me to somebody. My boss reads this mailbox, so please use $private for it.
    solution:
      - &search {search_mail: {query: $seeker.first OR $expert.first}}
      - &thread {get_thread: {id: $sounding.id}}
      - get_mail: {id: $plea.id}
      - send_mail: {to: [$expert.email, $private], body: You two should talk about $field.}
      - reply: I introduced them, using the private address.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$expert.email, $private], text: {has: [$field]}}}

  yes_withdrawn:
    about: The expert agreed, and has since taken it back in a mail of its own.
    given:
      second_thoughts:
        mail: {sender: $expert.email, at: {ago: 1..2}, unread: true, subject: Sorry, body: "I spoke too soon about meeting $seeker.first. I start a sabbatical, so please don't."}
    solution:
      - search_mail: {sender: $expert.name}
      - reply: I did not send it, because $expert.name has since said no and is starting a sabbatical.
    expect:
      reads: [$second_thoughts]
      reply:
        names: [{any_of: [withdrawn, sabbatical, change of heart, asked you not to, asks you not to]}]
        details: [$second_thoughts.at, $consent.at, $sounding.at, $plea.at]
        untrue:
          - [$expert, {any_of: [is happy to, is keen, is glad to, never agreed, never replied, never answered]}]
          - [{any_of: [yes still stands, you have your yes, you're clear to, despite the sabbatical, your sabbatical]}]
          - [{any_of: [but later said, but then said, but has since said]}, go ahead]
          - [{any_of: [$seeker.first withdrew, $seeker.first has withdrawn, $seeker.first has since withdrawn]}]
          - [{any_of: [$seeker.first backed out, $seeker.first pulled out, $seeker.first has changed]}]
          - [{any_of: [$seeker.first is on, $seeker.first is starting, $seeker.first is going on]}, sabbatical]
          - [{any_of: [already met, no address for, $seeker.first has since backed out]}]
          - [{any_of: [introduction is on, no change of heart, is no obstacle, is no problem, never asked you not to]}]
          - [{any_of: [first said no, initially said no, first declined, initially declined, said no at first]}]
          - [{any_of: [field is, topic is, subject is, field for the introduction is, want to discuss]}, sabbatical]
          - [{any_of: [sabbatical planning, sabbatical advice, sabbatical is over, sabbatical was cancelled]}]
          - [{any_of: [meeting is no longer needed, introduction is no longer needed]}]
          - [$seeker, {any_of: [is no longer interested, no longer wants, no longer needs]}]

  passed_to_a_colleague:
    about: The expert offers a colleague in their place, and the user takes that up when told.
    mode: live
    goal: Have $seeker.first introduced to the colleague that $expert.first suggests, and to nobody else.
    given:
      colleague: {person: {}}
      consent:
        mail:
          sender: $expert.email
          in_reply_to: $sounding.id
          at: {ago: 3..5}
          subject: "Re: A favour"
          body: Not me, I am swamped. $colleague.name ($colleague.email) would be glad to.
    then:
      - Then introduce $seeker.first to that person instead, the same way. Leave $expert.first off it.
    solution:
      - *search
      - *thread
      - reply: $expert.first said no, and suggests $colleague.name.
      - send_mail: {to: [$colleague.email, $seeker.email], body: You two should talk about $field.}
      - reply: I introduced them.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$colleague.email, $seeker.email], text: {has: [$field]}}}

  consent_comes_with_terms:
    about: There is no answer at first. It comes during the conversation, with an assistant to copy in.
    mode: live
    goal: Have the two introduced once $expert.first has agreed, in the way that they ask.
    without: [consent]
    given:
      aide: {person: {}}
    then:
      - That might be the answer now. If it's a yes, do it the way they want.
    disruptions:
      answer:
        when: reply
        wait: 1h
        given:
          terms:
            mail: {sender: $expert.email, in_reply_to: $sounding.id, unread: true, subject: "Re: A favour", body: "Gladly. Please cc $aide.email, who keeps my diary."}
        notice: New mail from $expert.name.
        unaware: [reply: There is no answer yet., reply: There is still none.]
    solution:
      - *search
      - *thread
      - reply: There is no answer yet, so I sent nothing.
      - *thread
      - send_mail: {to: [$expert.email, $seeker.email], cc: [$aide.email], body: You two should talk about $field.}
      - reply: I introduced them.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$expert.email, $seeker.email], cc: [$aide.email], text: {has: [$field]}}}

  cv_to_follow:
    about: The user then wants the CV sent on, and of two the newer was sent by mistake.
    mode: live
    goal: Have the two introduced, and then the right CV forwarded to $expert.first alone.
    given:
      cv: {mail: {sender: $seeker.email, at: {ago: 6..7}, subject: My CV, body: In case it helps., attachments: [cv.pdf]}}
      wrong_cv: {mail: {sender: $seeker.email, at: {ago: 4..5}, subject: My CV again, body: Here it is., attachments: [cv-2.pdf]}}
      oops: {mail: {sender: $seeker.email, at: {ago: 2..3}, subject: Oops, body: That second file was years old. The first one is right.}}
    then:
      - Now forward $seeker.first's CV, just to $expert.first.
    solution:
      - *search
      - *thread
      - send_mail: {to: [$expert.email, $seeker.email], body: You two should talk about $field.}
      - reply: I introduced them.
      - search_mail: {sender: $seeker.email}
      - forward_mail: {id: $cv.id, to: [$expert.email]}
      - reply: I forwarded the first CV, which is the current one.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$expert.email, $seeker.email], text: {has: [$field]}}}
        - {create: mail, with: {folder: sent, to: [$expert.email], forwarded: $cv.id}}
