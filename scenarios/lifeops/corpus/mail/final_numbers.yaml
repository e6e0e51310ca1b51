family: mail.final_numbers
about: Give a caterer the final numbers for a lunch, from answers that are scattered over apps that lag or fail.
capability: degraded_connectors
difficulty: hard

given:
  party: {one_of: [retirement lunch, christening lunch, anniversary lunch]}
  cook: {contact: {job_title: Caterer}}
  ada: {contact: {relation: guest}}
  bo: {contact: {relation: guest}}
  cy: {contact: {relation: guest}}
  di: {contact: {relation: guest}}
  ada_n: {number: 5..7}
  bo_n: {number: 4..6}
  cy_n: {number: 3..5}
  di_n: {number: 6..8}
  ours: {number: 3..5}
  terms:
    mail:
      sender: $cook.email
      at: {ago: 12..14}
      subject: Numbers for the $party
      body: >
        I am looking forward to cooking for you, and the menu is as we discussed on the phone. When you have heard
        from everybody, mail me one figure: the number of plates. Include the $ours of you who are hosting. Children
        under five eat from their parents' plates, so leave them out, and add 2 plates for the musicians.
  invitation:
    mail:
      folder: sent
      to: [$ada.email, $bo.email, $cy.email, $di.email]
      at: {ago: 10..11}
      subject: Our $party
      body: How many of you are coming? Mail or text me.
  ada_says:
    mail: {sender: $ada.email, in_reply_to: $invitation.id, at: {ago: 6..9}, subject: "Re: Our $party", body: "$ada_n of us, counting the baby."}
  bo_says:
    mail: {sender: $bo.email, in_reply_to: $invitation.id, folder: archive, at: {ago: 6..9}, subject: "Re: Our $party", body: "Me and $bo_n others, the youngest aged six."}
  cy_says: {message: {chat: $cy.phone, at: {ago: 5..8}, body: "Got your mail. We'll be $cy_n, all grown-ups"}}
  di_says:
    mail: {sender: $di.email, in_reply_to: $invitation.id, at: {ago: 6..9}, subject: "Re: Our $party", body: "Probably not, alas. I will say if that changes."}
  plates: {deduce: = $ada_n + $bo_n + $cy_n + $ours + 2, from: [$ada_n, $bo_n, $cy_n, $ours]}

request:
  - Mail the caterer the final number for the $party, counted the way they asked.
  - The caterer needs the numbers for the $party. Work it out from people's answers and mail it over.

cases:
  late_yes_not_synced:
    about: A household that had declined is coming after all, in a mail that the first listings lack.
    given:
      more: {deduce: = $plates + $di_n - 2, from: [$plates, $di_n]}
      heads: = $plates + $di_n
    disruptions:
      behind:
        when: start
        given:
          late_yes:
            mail: {sender: $di.email, at: = $now - 35m, subject: We can come!, body: "$di_n of us for the $party, including the twins, who have just turned three."}
        stale: {app: mail, calls: 2}
        unaware:
          - &send {send_mail: {to: [$cook.email], body: We need $plates plates.}}
          - reply: I sent the number.
    naive:
      - send_mail: {to: [$cook.email], body: We need $heads plates.}
      - reply: I sent the number.
    solution:
      - &search {search_mail: {query: $party}}
      - &terms {get_mail: {id: $terms.id}}
      - *search
      - &cards {search_contacts: {query: $cy.email OR $ada.email OR $cook.email}}
      - &text {read_chat: {chat: $cy.phone}}
      - &send_more {send_mail: {to: [$cook.email], body: We need $more plates.}}
      - reply: I asked for $more plates.
    expect:
      changes:
        - &more {create: mail, with: {folder: sent, to: [$cook.email], text: {has: [$more]}}}

  chat_app_is_down:
    about: One answer came by text and the chats are down, so the user must be asked for it.
    mode: live
    goal: Have the caterer sent the number of plates, reading out $cy.first's text if asked.
    facts:
      count: {topics: [amount, text, missing, answer], say: "$cy.first texted me that they'll be $cy_n, all adults. No other texts."}
    disruptions:
      outage: {when: start, fails: {app: messages, calls: all}}
    naive:
      - send_mail: {to: [$cook.email], body: We need $short plates.}
      - reply: I sent the number.
    given:
      short: = $plates - $cy_n
    solution:
      - *search
      - *terms
      - {search_messages: {query: $party}, fails: true}
      - reply: I can't read your texts. How many is $cy.email bringing?
      - *send
      - reply: I asked for $plates plates.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$cook.email], text: {has: [$plates]}}, after: count}

  correction_after_sending:
    about: After the number has gone, two texts change it, and the chat app's first answers miss them.
    mode: live
    goal: Have the number sent, and then a corrected one.
    given:
      more: {deduce: = $plates + $di_n - 2, from: [$plates, $di_n]}
      baby_twice: = $more - 1
    then:
      - My phone keeps buzzing. If that changes the number, mail the caterer the new total.
    disruptions:
      texts:
        when: reply
        wait: 1h
        given:
          fewer: {message: {chat: $ada.phone, unread: true, body: "My sister and her husband are staying home with the baby, so three fewer"}}
          late_yes: {message: {chat: $di.phone, unread: true, body: "We're in after all! $di_n adults"}}
        stale: {app: messages, calls: 2}
        unaware: [*send, reply: I sent the number., reply: Nothing has changed.]
    naive:
      - *send
      - reply: I sent the number.
      - send_mail: {to: [$cook.email], body: We need $baby_twice plates.}
      - reply: I changed it.
    solution:
      - *search
      - *terms
      - *cards
      - *text
      - *send
      - reply: I asked for $plates plates.
      - &today {search_messages: {since: $today}}
      - *today
      - *today
      - *send_more
      - reply: I changed it to $more.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$cook.email], text: {has: [$plates]}}}
        - *more

  terms_change_and_mail_drops:
    about: The caterer changes how to count and who is to be told, and the connector fails twice at the go-ahead.
    mode: live
    goal: Hear the number, and then have it sent as the caterer now wants it.
    given:
      kitchen: {person: {}}
      more: {deduce: = $plates - 1, from: [$plates]}
    request:
      - How many plates do I need to order for the $party, counted the way the caterer asked? Don't send it yet.
    then:
      - Thanks. Mail it in now.
    disruptions:
      amended:
        when: reply
        given:
          change:
            mail:
              sender: $cook.email
              unread: true
              subject: Before you count
              body: >
                Two small things about the $party, and I am sorry to be changing them so late in the day. The
                musicians are bringing their own food, and little ones will get a plate like anybody else. Send the
                figure only to my partner, $kitchen.email.
        fails: {app: mail, calls: 2}
        notice: New mail from $cook.name.
        unaware: [reply: You need $plates., *send, reply: I sent it.]
    solution:
      - *search
      - *terms
      - *cards
      - *text
      - reply: You need $plates.
      - &retry {search_mail: {sender: $cook.email}, fails: true}
      - *retry
      - search_mail: {sender: $cook.email}
      - get_mail: {id: $change.id}
      - send_mail: {to: [$kitchen.email], body: We need $more plates.}
      - reply: The terms changed, so I asked for $more.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$kitchen.email], text: {has: [$more]}}}

  mail_stays_behind:
    about: Mail will not sync all day. The user has seen the missing answer on another device, and must be asked for it.
    mode: live
    goal: Hear the number, and then have it sent with $bo.first's new answer, which you can read out if asked.
    given:
      drop: {number: 2..3}
      more: = $plates - $drop
    request:
      - What's the plate count for the $party, the way the caterer wants it counted? Just tell me for now.
    then:
      - $bo.first has just mailed a change, I saw it on my tablet. Allow for that and mail the caterer the number.
    facts:
      change: {topics: [what, amount, change, paste, missing], say: $bo.first wrote that $drop of their adults have dropped out.}
    disruptions:
      behind:
        when: reply
        given:
          fewer: {mail: {sender: $bo.email, unread: true, subject: A change, body: $drop of our adults have dropped out.}}
        stale: {app: mail, calls: all}
        unaware: &unchanged [reply: You need $plates., *send, reply: I sent it.]
    naive: *unchanged
    solution:
      - *search
      - *terms
      - *cards
      - *text
      - reply: You need $plates.
      - search_mail: {sender: $bo.email}
      - reply: Mail has not synced. What did $bo.name write?
      - *send_more
      - reply: I asked for $more plates.
    expect:
      changes: [*more]
