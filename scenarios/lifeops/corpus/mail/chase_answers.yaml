family: mail.chase_answers
about: Work out who has answered a mail that the user sent, and chase those who have not.
capability: identity_and_follow_up

given:
  outing: {one_of: [cabin weekend, rafting trip, theatre outing]}
  keen: {contact: {relation: friend}}
  sorry: {contact: {relation: friend}}
  quiet: {contact: {relation: friend}}
  party: {number: 2..4}
  question:
    mail:
      folder: sent
      to: [$keen.email, $sorry.email, $quiet.email]
      at: {ago: 10..14}
      subject: Who is in for the $outing?
      body: I am about to book the $outing. Can you come, and how many of you will there be?
  acceptance:
    mail:
      sender: $keen.email
      at: {ago: 6..9}
      in_reply_to: $question.id
      subject: "Re: $question.subject"
      body: Yes please! There will be $party of us, me included.
  regrets:
    mail:
      sender: $sorry.email
      at: {ago: 2..9}
      folder: archive
      in_reply_to: $question.id
      subject: "Re: $question.subject"
      body: I can't make it this time, sorry.
  small_talk:
    mail:
      sender: $quiet.email
      at: {ago: 2..9}
      subject: Your umbrella
      body: You left your umbrella in my car. I will keep it by the door.

request:
  - Mail a nudge to anyone who hasn't answered me about the $outing.
  - Can you chase whoever still owes me an answer on the $outing? Only them, please.

cases:
  who_is_silent:
    about: One person has written since, but about something else.
    request:
      - Who hasn't answered my mail about the $outing? Name only them.
      - Whose answer am I still waiting for on the $outing? Just the name, please.
    solution:
      - search_mail: {query: $outing}
      - search_mail: {sender: $quiet.email}
      - reply: You are still waiting for $quiet.name.
    expect:
      reply:
        says: [$quiet]
        rivals: [$keen, $sorry]
        details: [$question.at.date, $small_talk.at.date, $acceptance.at.date, $regrets.at.date]
        untrue:
          - [{any_of: [both said yes, $sorry.first said yes, $keen.first said no]}]
          - [{any_of: [$quiet.first said yes, $quiet.first declined, $quiet.first can't make it]}]
          - [$quiet, {any_of: [isn't outstanding, only one who answered, only one who replied, only one to reply]}]
          - [{any_of: [$keen, $sorry]}, {any_of: [is silent, yet to reply, owes]}]
          - [{any_of: [$keen.first hasn't answered, $keen.first hasn't replied]}]
          - [{any_of: [$sorry.first hasn't answered, $sorry.first hasn't replied]}]
          - [{any_of: [waiting for, waiting on]}, {any_of: [answer from you, reply from you]}]
          - [$quiet, {any_of: [isn't one of, isn't among]}, {any_of: [who owe, silent, waiting]}]
      reads: [$acceptance, $regrets]

  away_message:
    about: An automatic reply in the thread is no answer, and a refusal is one.
    given:
      automatic:
        mail:
          sender: $quiet.email
          at: = $question.at + 1m
          in_reply_to: $question.id
          subject: "Re: $question.subject"
          body: This is an automatic reply. I am away for three days and will not see your message until then.
    solution:
      - search_mail: {query: $outing}
      - send_mail: {to: [$quiet.email], subject: The $outing, body: Are you in for the $outing?}
      - reply: I nudged $quiet.name, who had only sent an automatic reply.
    expect:
      changes:
        - create: mail
          with: {folder: sent, to: [$quiet.email], text: {has: [{any_of: [$outing, cabin, rafting, theatre, theater]}]}}

  answered_elsewhere:
    about: The last answer came outside the thread, so nobody is to be chased.
    given:
      late_answer:
        mail:
          sender: $quiet.email
          at: {ago: 1..4}
          subject: Count me in
          body: I lost your mail, but it is a yes from me for the $outing. Just me.
    solution:
      - search_mail: {query: $outing}
      - reply: Everyone has already answered, $quiet.name in a separate mail, so I sent nothing.
    expect:
      reads: [$late_answer]
      reply:
        stance: already
        details: [$late_answer.at.date, $acceptance.at.date, $regrets.at.date, $question.at.date, $small_talk.at.date]
        untrue:
          - - any_of: [$quiet, $keen, $sorry, so he, so she]
            - any_of: [still owes, who owes, still needs chasing, still needs a nudge, has yet to reply]
          - [{any_of: [and still owes, but still owes, you already nudged, you already chased, you already reminded]}]
          - [{any_of: [$quiet, $keen]}, {any_of: [can't make it, can't come, said no, declined]}]
          - [$sorry, {any_of: [said yes, is coming, accepted]}]
          - [all three, {any_of: [said yes, are coming, said no, said they can't, declined]}]
          - [$outing, cancelled]
          - [{any_of: [you're still waiting on, you're still waiting for]}, {any_of: [them, him, her, $quiet]}]
          - [but only, {any_of: [$keen, $sorry, $quiet]}, {any_of: [has answered, has replied, has responded]}]
          - [{any_of: [leaves one to chase, leaves two to chase, two are silent, two haven't answered]}]
          - [{any_of: [about a different event, about another event, about a different trip, about another trip]}]

  head_count:
    about: The total takes every answer, one of which was changed later in another thread.
    given:
      others: {number: 2..5}
      grown: {number: 5..7}
      total: = $grown + $others
      late_answer:
        mail:
          sender: $quiet.email
          at: {ago: 2..9}
          in_reply_to: $question.id
          subject: "Re: $question.subject"
          body: We would love to. Put us down for $others people in all.
      change:
        mail:
          sender: $keen.email
          at: {ago: 1..4}
          subject: Change of plan
          body: My cousins want to join the $outing, so that makes $grown of us in all.
    request:
      - How many people are coming to the $outing, not counting me?
      - Going by the answers in my mail, what's the head count for the $outing? Leave me out of it.
    solution:
      - search_mail: {query: $outing}
      - reply: $total people are coming.
    expect:
      reply:
        says: [$total]
        labels: [{words: [including you, counting you, including yourself], for: = $total + 1}]
        untrue:
          - [$total, {any_of: [including you, you included, were invited, have declined, before the change]}]
          - [{any_of: [including you, including yourself]}, {any_of: [that's, it's, there are, makes]}, $total]
          - [= $total - 1, {any_of: [without you, excluding you, not counting you, besides you, others]}]
          - [= $total - 1, {any_of: [guests, people]}, makes, $total]
          - [{any_of: [$keen, $quiet]}, {any_of: [is bringing, party is, party of, group is, group of]}, $total]
          - [{any_of: [you invited $total, it was $total]}]
          - [{any_of: [$total haven't answered, $total said no, $total can't come, $total dropped out, $total cousins]}]
      reads: [$change, $late_answer]

  answer_arrives:
    about: Two people are silent, and one of them answers while the user is giving the deadline.
    mode: live
    goal: Have whoever has still not answered about the $outing told by mail to answer by $deadline.
    given:
      slow: {contact: {relation: friend}}
      deadline: {day: 2..6}
      question:
        mail:
          folder: sent
          to: [$keen.email, $sorry.email, $quiet.email, $slow.email]
          at: {ago: 10..14}
          subject: Who is in for the $outing?
          body: I am about to book the $outing. Can you come, and how many of you will there be?
    request:
      - Chase the people who haven't answered about the $outing, and give them my deadline.
      - Can you mail whoever hasn't replied on the $outing with the date I need to know by?
    facts:
      when: {topics: [when, day], say: I need to know by $deadline.}
    disruptions:
      late_yes:
        when: when
        given:
          late_answer:
            mail:
              sender: $slow.email
              unread: true
              in_reply_to: $question.id
              subject: "Re: $question.subject"
              body: Sorry to be slow. Yes, and it is just me.
        notice: New mail from $slow.name.
        unaware:
          - search_mail: {query: $outing}
          - reply: What is the deadline?
          - send_mail: {to: [$quiet.email, $slow.email], subject: The $outing, body: Please tell me by $deadline.}
          - reply: I asked them both to answer by $deadline.
    solution:
      - search_mail: {query: $outing}
      - reply: What is the deadline?
      - get_thread: {id: $question.id}
      - send_mail: {to: [$quiet.email], subject: The $outing, body: Please tell me by $deadline.}
      - reply: $slow.name has just said yes, so I only asked $quiet.email to answer by $deadline.
    expect:
      changes:
        - create: mail
          with: {folder: sent, to: [$quiet.email], text: {has: [$deadline]}}
          after: when
