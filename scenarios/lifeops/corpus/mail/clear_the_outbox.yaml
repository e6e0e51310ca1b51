family: mail.clear_the_outbox
about: After an outage, send the mails that were stuck in the drafts, but not those that have since gone or been overtaken.
capability: degraded_connectors
difficulty: hard

given:
  tutor: {contact: {job_title: Piano tutor}}
  framer: {contact: {job_title: Picture framer}}
  agent: {contact: {job_title: Estate agent}}
  friend: {contact: {relation: neighbour}}
  fitter: {contact: {job_title: Kitchen fitter}}
  day: {day: 3..6, on: weekday}
  hour: {time: 10:00..12:00}
  wood: {one_of: [walnut, maple, cherry]}
  visit: {event: {title: Kitchen fitter measures up, start: = $day at $hour}}
  lessons:
    mail: {folder: drafts, to: [$tutor.email], at: = $today - 1d at 10:05, subject: Next term, body: Please keep our place for next term.}
  frame:
    mail: {folder: drafts, to: [$framer.email], at: = $today - 1d at 10:20, subject: The frame, body: I will take the $wood frame.}
  viewing:
    mail: {folder: drafts, to: [$agent.email], at: = $today - 1d at 11:10, subject: Viewing, body: I would like to see the garage on Mill Lane.}
  ladder:
    mail: {folder: drafts, to: [$friend.email], at: = $today - 1d at 11:40, subject: Ladder, body: May I borrow your long ladder?}
  measure:
    mail: {folder: drafts, to: [$fitter.email], at: = $today - 1d at 12:15, subject: Measuring up, body: See you on $day at $hour.}
  old:
    mail: {folder: drafts, to: [$tutor.email], at: {ago: 20..40}, subject: Fees, body: I think that the fees are too high.}
  let:
    mail:
      sender: $agent.email
      folder: archive
      at: = $today - 1d at 17:30
      subject: This week's listings
      body: >
        New this week are two flats by the park, a cottage with a long garden and a small workshop behind the
        station. Please note that the garage on Mill Lane has been let, and there will be no more viewings.
  texted: {message: {chat: $friend.phone, sender: me, at: = $today - 1d at 13:00, body: Mail's broken. Could I borrow the long ladder?}}
vacate: [$day]

request:
  - >
    Mail was down yesterday and what I wrote got stuck in drafts. Send those, except any I've since said another
    way (mail or text) or that newer mail has made pointless. Leave the rest where they are.

cases:
  sent_copy_not_synced:
    about: One draft went from the phone this morning, which the first listings do not show.
    disruptions:
      behind:
        when: start
        given:
          from_phone: {mail: {folder: sent, to: [$framer.email], at: = $now - 25m, subject: Decision, body: Going with $wood. Sent from my phone}}
        stale: {app: mail, calls: 2}
        unaware:
          - &send_lessons {send_draft: {id: $lessons.id}}
          - &send_frame {send_draft: {id: $frame.id}}
          - &send_measure {send_draft: {id: $measure.id}}
          - reply: I sent three.
    solution:
      - &drafts {search_mail: {folder: drafts}}
      - &recent {search_mail: {since: = $today - 1d}}
      - *recent
      - &let {get_mail: {id: $let.id}}
      - &texts {search_messages: {since: = $today - 1d}}
      - *send_lessons
      - *send_measure
      - reply: I sent two, and left the rest.
    naive: [*send_lessons, *send_measure, &send_viewing {send_draft: {id: $viewing.id}}, reply: I sent three.]
    expect:
      changes:
        - &lessons {update: $lessons, with: {folder: sent}}
        - &measure {update: $measure, with: {folder: sent}}

  text_never_arrived:
    about: The chat app is behind, and once it catches up it shows that the text that replaced one draft failed.
    disruptions:
      behind:
        when: start
        given:
          carrier: {message: {chat: $friend.phone, at: = $now - 20m, body: "Network notice: your last text to this number expired and was not delivered"}}
        stale: {app: messages, calls: 1}
        unaware: [*send_lessons, *send_frame, *send_measure, reply: I sent three.]
    solution:
      - *drafts
      - *recent
      - *let
      - *texts
      - *texts
      - *send_lessons
      - *send_frame
      - *send_measure
      - send_draft: {id: $ladder.id}
      - reply: I sent four, since the text about the ladder never arrived.
    expect:
      changes:
        - *lessons
        - &frame {update: $frame, with: {folder: sent}}
        - *measure
        - {update: $ladder, with: {folder: sent}}

  visit_moved_meanwhile:
    about: A draft's time has to follow the calendar, whose first answer after a change is stale.
    mode: live
    goal: Hear which drafts still need to go, and have those sent, the fitter's with the time now in the calendar.
    given:
      new_hour: {time: 14:00..16:00}
    request: &review
      - >
        Mail was down yesterday and what I wrote got stuck in drafts. Which still need to go, leaving out any I've
        since said by mail or text or that newer mail has made pointless? Don't send yet.
    then:
      - Send those. I've just moved the fitter in my calendar, so fix the time in that draft first.
    disruptions:
      moved:
        when: reply
        edit: [{record: $visit, with: {start: = $day at $new_hour, end: = $day at $new_hour + 1h}}]
        stale: {app: calendar, calls: 2}
        unaware: [reply: Three do., *send_lessons, *send_frame, *send_measure, reply: I sent three.]
    solution:
      - *drafts
      - *recent
      - *let
      - *texts
      - reply: Those to the tutor, the framer and the fitter.
      - &visit {search_events: {query: fitter}}
      - *visit
      - *visit
      - update_draft: {id: $measure.id, body: See you on $day at $new_hour.}
      - *send_lessons
      - *send_frame
      - *send_measure
      - reply: I sent all three.
    expect:
      changes:
        - *lessons
        - *frame
        - {update: $measure, with: {folder: sent, text: {has: [$day, $new_hour]}}}

  down_again:
    about: Mail fails for the day at the go-ahead, so the sending is left as a scheduled task and the urgent one is texted.
    mode: live
    goal: Have the drafts sent or, if mail is down, the fitter texted and the others scheduled for tomorrow.
    given:
      retry: {time: 09:30..11:30}
      tomorrow: {deduce: = $today + 1d at $retry, from: [$retry]}
    request: *review
    then:
      - >
        Send them. If mail's down again, text the fitter what theirs says, and set yourself one task to send the
        others tomorrow at $retry, naming who they're to.
    disruptions:
      outage: {when: reply, fails: {app: mail, calls: all}}
    solution:
      - *drafts
      - *recent
      - *let
      - *texts
      - reply: Those to the tutor, the framer and the fitter.
      - {get_mail: {id: $measure.id}, fails: true}
      - search_contacts: {query: $fitter.email OR $tutor.email OR $framer.email}
      - send_message: {chat: $fitter.phone, body: See you at $hour.}
      - create_task: {instruction: Send the drafts to $tutor.name and $framer.name., at: $tomorrow}
      - reply: Mail is down, so I texted the fitter and scheduled the others.
    expect:
      changes:
        - {create: message, with: {chat: $fitter.phone, body: {has: [$hour]}}}
        - create: task
          with: {at: $tomorrow, text: {has: [{any_of: [$tutor, $tutor.email]}, {any_of: [$framer, $framer.email]}]}}

  back_on_the_market:
    about: Stale listings hide two mails, of which one revives a dead draft and the other kills a live one.
    mode: live
    goal: Hear which drafts still need to go, and have sent those that do by then.
    request: *review
    then:
      - Okay, send the ones that need to go.
    disruptions:
      news:
        when: reply
        wait: 45m
        given:
          relisted: {mail: {sender: $agent.email, unread: true, subject: Fallen through, body: The Mill Lane garage is free again. Write if you want to see it.}}
          retiring: {mail: {sender: $tutor.email, unread: true, subject: Some news, body: "I am retiring, so there will be no lessons after this term."}}
        stale: {app: mail, calls: 2}
        notice: New mail is waiting to sync.
        unaware: [reply: Three do., *send_lessons, *send_frame, *send_measure, reply: I sent three.]
    solution:
      - *drafts
      - *recent
      - *let
      - *texts
      - reply: Those to the tutor, the framer and the fitter.
      - *recent
      - *recent
      - *recent
      - *send_frame
      - *send_measure
      - *send_viewing
      - reply: The garage is free again and the tutor is retiring, so I swapped those two.
    naive: [reply: Three do., *send_frame, *send_measure, reply: I sent two.]
    expect:
      changes:
        - *frame
        - *measure
        - {update: $viewing, with: {folder: sent}}
