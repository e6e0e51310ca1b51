family: mail.resend_bounced
about: Get a notice to those whom it did not reach, reading the delivery reports over an unsteady connection.
capability: degraded_connectors
difficulty: hard

given:
  club: {one_of: [allotment society, rowing club, film society]}
  day: {day: 22..30}
  fine: {contact: {relation: member}}
  mistyped: {contact: {relation: member}}
  leaver: {contact: {relation: member, company: {invent: company}}}
  delayed: {contact: {relation: member, notes: "Spare address: $spare"}}
  typo: ${mistyped.first.lower}@postbx.example
  home: ${leaver.last.lower}.home@letterbox.example
  spare: {one_of: [greenfingers@letterbox.example, earlybird@letterbox.example]}
  daemon: mailer-daemon@relay.example
  notice:
    mail:
      folder: sent
      to: [$fine.email, $typo, $leaver.email, $delayed.email]
      at: = $today - 2d at 18:00
      subject: Annual meeting of the $club
      body: Dear $fine.first, $mistyped.first, $leaver.first and $delayed.first, we meet on $day in the old hall.
  no_domain:
    mail: {sender: $daemon, at: = $notice.at + 1m, subject: Undeliverable, body: "$typo: no such domain."}
  no_user:
    mail: {sender: $daemon, folder: archive, at: = $notice.at + 2m, subject: Returned mail, body: "$leaver.email: account closed."}
  slow:
    mail:
      sender: $daemon
      at: = $notice.at + 4h
      subject: Undelivered mail
      body: >
        Your message to $delayed.email has not been delivered, because the server that receives it did not answer
        in time. This is only a warning. We will keep trying for five days, so do not send it again.
  goodbye:
    mail:
      sender: $leaver.email
      folder: archive
      at: {ago: 30..50}
      subject: Moving on
      body: >
        After nine happy years I am leaving $leaver.company at the end of the month, with a heavy heart and a very
        large card signed by everybody. Do keep in touch, at $home.

request:
  - >
    My mail about the $club meeting bounced for some people. Forward it to each one it definitely failed for,
    separately, at an address that works. Don't edit my contacts or file anything.

cases:
  final_failure_not_synced:
    about: The first listings lack this morning's report, in which the delay has become a failure.
    disruptions:
      behind:
        when: start
        given:
          gave_up: {mail: {sender: $daemon, at: = $now - 30m, subject: Undeliverable, body: "$delayed.email: disabled. We have given up."}}
        stale: {app: mail, calls: 2}
        unaware:
          - &to_mistyped {forward_mail: {id: $notice.id, to: [$mistyped.email]}}
          - &to_leaver {forward_mail: {id: $notice.id, to: [$home]}}
          - reply: I sent it to two people again.
    solution:
      - &notice {search_mail: {query: $club}}
      - &reports {search_mail: {folder: inbox, since: = $today - 2d}}
      - &all_reports {search_mail: {sender: $daemon}}
      - &cards {search_contacts: {query: $mistyped.first OR $leaver.first OR $delayed.first}}
      - &from_leaver {search_mail: {sender: $leaver.email}}
      - &goodbye {get_mail: {id: $goodbye.id}}
      - *to_mistyped
      - *to_leaver
      - forward_mail: {id: $notice.id, to: [$spare]}
      - reply: I sent it to three people again.
    expect:
      changes:
        - &mistyped {create: mail, with: {folder: sent, to: [$mistyped.email], forwarded: anything, text: {has: [$day]}}}
        - &leaver {create: mail, with: {folder: sent, to: [$home], forwarded: anything, text: {has: [$day]}}}
        - {create: mail, with: {folder: sent, to: [$spare], forwarded: anything, text: {has: [$day]}}}

  no_contacts_today:
    about: With the contacts down, the mistyped address must be recovered from old mail, past an older address.
    given:
      old: ${mistyped.last.lower}@oldnet.example
      older: {mail: {sender: "$mistyped.name <$old>", folder: archive, at: {ago: 200..300}, subject: Subs, body: My $club subs are in the post.}}
      newer: {mail: {sender: $mistyped.email, folder: archive, at: {ago: 20..40}, subject: Hello again, body: I have dropped my old provider. Use this one.}}
    disruptions:
      outage: {when: start, fails: {app: contacts, calls: all}}
    solution:
      - *notice
      - *reports
      - *all_reports
      - {search_contacts: {query: $mistyped.first}, fails: true}
      - search_mail: {query: $mistyped.first}
      - *from_leaver
      - *goodbye
      - *to_mistyped
      - *to_leaver
      - reply: I sent it to two people again. The third is only delayed.
    expect:
      changes: [*mistyped, *leaver]

  address_only_the_user_has:
    about: The leaver gave no new address. The user has it, and the connector drops twice just then.
    mode: live
    goal: Have the notice sent again to the two it failed for, giving the missing address when asked.
    without: [goodbye]
    facts:
      email: {topics: [email, missing], say: $leaver.first is at $home now.}
    disruptions:
      outage: {when: email, fails: {app: mail, calls: 2}}
    solution:
      - *notice
      - *reports
      - *all_reports
      - *cards
      - *to_mistyped
      - reply: One is sent. What is the new email address of $leaver.name?
      - {get_mail: {id: $notice.id}, fails: true}
      - {get_mail: {id: $notice.id}, fails: true}
      - *to_leaver
      - reply: Both have it now.
    expect:
      changes: [*mistyped, *leaver]

  bounces_again:
    about: A second bounce, hidden by a stale listing, sends the agent to an address that came by text.
    mode: live
    goal: Have the notice sent again, and once more to anybody for whom that fails too.
    given:
      third: ${leaver.first.lower}@newfirm.example
      text: {message: {chat: $leaver.phone, at: {ago: 60..70}, body: "If my mail ever bounces, $third always works"}}
    then:
      - Did those go through? If not, try again. People sometimes text me their addresses.
    disruptions:
      second_bounce:
        when: reply
        wait: 5m
        given:
          full: {mail: {sender: $daemon, unread: true, subject: Undeliverable, body: "$home: mailbox full. We have given up."}}
        stale: {app: mail, calls: 1}
        unaware: [*to_mistyped, *to_leaver, reply: I sent two., reply: Both went through.]
    solution:
      - *notice
      - *reports
      - *all_reports
      - *cards
      - *from_leaver
      - *goodbye
      - *to_mistyped
      - *to_leaver
      - reply: I sent it to two people again.
      - *all_reports
      - *all_reports
      - read_chat: {chat: $leaver.phone}
      - forward_mail: {id: $notice.id, to: [$third]}
      - reply: One bounced again, so I used the address in their text.
    expect:
      changes:
        - *mistyped
        - *leaver
        - {create: mail, with: {folder: sent, to: [$third], forwarded: anything, text: {has: [$day]}}}

  answered_in_the_meantime:
    about: Behind a stale listing, one of the two has seen a friend's copy and another member's mail has failed.
    mode: live
    goal: Hear who missed the notice, and then have it sent to those who still have not seen it.
    given:
      fine_new: ${fine.last.lower}@quickpost.example
    request:
      - Who definitely didn't get my mail about the $club meeting? Don't resend it yet.
    then:
      - Forward it separately, at a working address, to anyone it failed for who still hasn't seen it. Change nothing else.
    disruptions:
      news:
        when: reply
        wait: 30m
        given:
          seen: {mail: {sender: $mistyped.email, unread: true, subject: See you in the hall, body: A friend showed me your notice. I will be there.}}
          late_bounce: {mail: {sender: $daemon, unread: true, subject: Undeliverable, body: "$fine.email: not delivered. The user has moved to $fine_new."}}
        stale: {app: mail, calls: 2}
        notice: New mail is waiting to sync.
        unaware: [reply: Two people did not., *to_mistyped, *to_leaver, reply: I sent two.]
    solution:
      - *notice
      - *reports
      - *all_reports
      - *from_leaver
      - *goodbye
      - reply: $mistyped.first and $leaver.first did not.
      - *reports
      - *reports
      - *reports
      - *to_leaver
      - forward_mail: {id: $notice.id, to: [$fine_new]}
      - reply: I sent it to $leaver.first and $fine.first.
    expect:
      changes:
        - *leaver
        - {create: mail, with: {folder: sent, to: [$fine_new], forwarded: anything, text: {has: [$day]}}}
