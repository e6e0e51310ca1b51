family: contacts.keep_in_touch
about: Find the old friends with whom the user has lost touch, across mail, chats and the calendar.
capability: identity_and_follow_up

given:
  circle: {one_of: [uni, erasmus, flatmates]}
  texter: {contact: &member {relation: friend, groups: [$circle]}}
  writer: {contact: *member}
  diner: {contact: *member}
  silent: {contact: *member}
  faded: {contact: *member}
  text: {message: {chat: $texter.phone, at: {ago: 10..40}, body: Saw a heron and thought of you.}}
  letter: {mail: {folder: sent, to: [$writer.email], at: {ago: 15..45}, subject: Long time, body: How is the new flat?}}
  met: {day: -45..-32}
  supper: {event: {title: Supper, start: = $met at 20:00, attendees: [$diner.email]}}
  old_text: {message: {chat: $faded.phone, at: {ago: 100..130}, body: We must catch up soon.}}
  old_mail: {mail: {sender: $silent.email, at: {ago: 150..250}, folder: archive, subject: Hello, body: Greetings from the seaside.}}
  day: {day: 2..8, on: saturday}

request: >-
  Who in my $circle group have I had no mail, text or meeting with, either way, in the last 60 days? Set a separate reminder
  for $day to ring each of them.

cases:
  other_address_and_declined_meeting:
    about: One friend wrote from an address in the card's notes. Another's only meeting was one that the user declined.
    difficulty: hard
    given:
      alias: wanderlust@postbox.example
      roamer: {contact: {<<: *member, notes: Also writes from $alias.}}
      postcard: {mail: {sender: $alias, at: {ago: 10..40}, folder: archive, subject: Made it, body: The hut at the top was shut.}}
      missed: {event: {title: Pub night, start: = $met + 2d at 20:00, organizer: $faded.email, attendees: [$faded.email], response: declined}}
    naive:
      - &members {search_contacts: {group: $circle}}
      - &ring_silent {create_reminder: {title: Ring $silent.name, due: $day}}
      - create_reminder: {title: Ring $roamer.name, due: $day}
      - reply: I set two reminders.
    solution:
      - *members
      - &chats {list_chats: {limit: 100}}
      - &mails {search_mail: {to: $writer.email}}
      - search_mail: {sender: $alias}
      - &events {search_events: {attendee: $diner.email}}
      - search_events: {attendee: $faded.email}
      - *ring_silent
      - &ring_faded {create_reminder: {title: Ring $faded.name, due: $day}}
      - &two {reply: I set reminders to ring $silent.name and $faded.name.}
    expect:
      changes:
        - &silent_due {create: reminder, with: {text: {has: [$silent.first]}, due: $day}}
        - &faded_due {create: reminder, with: {text: {has: [$faded.first]}, due: $day}}

  each_at_their_own_pace:
    about: The cards say how often the user means to be in touch, so a recent contact can be overdue and an old one not.
    difficulty: hard
    given:
      texter: {contact: {<<: *member, notes: Be in touch every week.}}
      writer: {contact: {<<: *member, notes: Be in touch every two months.}}
      diner: {contact: {<<: *member, notes: Be in touch every four weeks.}}
      silent: {contact: {<<: *member, notes: Be in touch once a year.}}
      faded: {contact: {<<: *member, notes: Be in touch every quarter.}}
      sporty: {contact: {<<: *member, notes: Be in touch monthly. In my calendar as Dodo.}}
      played: {day: -20..-5}
      squash: {event: {title: Squash with Dodo, start: = $played at 20:00}}
    request: >-
      The cards in my $circle group say how often I want to be in touch. Going by mail, texts and meetings, add everyone who
      is overdue to a group called overdue.
    naive:
      - *members
      - update_contact: {id: $sporty.id, add_groups: [overdue]}
      - reply: I found nothing for $sporty.name.
    solution:
      - *members
      - *chats
      - *mails
      - *events
      - search_events: {query: Dodo}
      - update_contact: {id: $texter.id, add_groups: [overdue]}
      - update_contact: {id: $diner.id, add_groups: [overdue]}
      - update_contact: {id: $faded.id, add_groups: [overdue]}
      - reply: $texter.name, $diner.name and $faded.name are overdue.
    expect:
      changes:
        - {update: [$texter, $diner, $faded], with: {groups: [$circle, overdue]}}

  one_writes_meanwhile:
    about: One of the two gets in touch, so that reminder is void by the user's rule, and the other is to move.
    mode: live
    difficulty: hard
    goal: Have one reminder, on $later, to ring $silent.name.
    given:
      later: {day: 10..16, on: sunday}
    then:
      - Make that $later instead, and drop the reminder for anyone I've heard from by now.
    disruptions:
      out_of_the_blue:
        when: reply
        wait: 30m
        given:
          hello: {message: {chat: $faded.phone, unread: true, body: "Hello stranger! All well here."}}
        notice: 1 new message.
        unaware:
          - {<<: *ring_silent, as: kept}
          - *ring_faded
          - *two
          - &move {update_reminder: {id: $kept.id, due: $later}}
          - reply: I moved it.
    naive:
      - *members
      - *ring_silent
      - create_reminder: {title: Ring $diner.name, due: $day}
      - reply: I found no mail or text from these two.
    solution:
      - *members
      - *chats
      - *mails
      - *events
      - {<<: *ring_silent, as: kept}
      - {<<: *ring_faded, as: dropped}
      - *two
      - search_messages: {unread: true}
      - *move
      - delete_reminder: {id: $dropped.id}
      - reply: $faded.name has just written, so only the reminder for $silent.name is left, on $later.
    expect:
      changes:
        - {create: reminder, with: {text: {has: [$silent.first]}, due: $later}}

  chats_are_down:
    about: The user names the period when asked, and the chats fail just then. Silence there must not be taken for no contact.
    mode: live
    difficulty: hard
    goal: Have one reminder, on $day, to ring $silent.name, the only one with no contact for 140 days.
    request: >-
      Set a separate reminder for $day to ring each person in my $circle group that I've had no mail, text or meeting with
      for too long. Ask me what counts as too long.
    facts:
      period: {topics: [duration, when, long, threshold, cutoff, count], say: 140 days or more.}
    disruptions:
      outage:
        when: period
        fails: {app: messages, calls: 2}
    naive:
      - *members
      - &ask {reply: How long is too long?}
      - *ring_silent
      - *ring_faded
      - *two
    solution:
      - *members
      - *ask
      - {<<: *chats, fails: true}
      - {<<: *chats, fails: true}
      - *chats
      - *mails
      - *events
      - *ring_silent
      - reply: I set a reminder to ring $silent.name.
    expect:
      changes:
        - {<<: *silent_due, after: period}

  texts_them_instead:
    about: The user hears the names, has seen one of them in person, and has the other texted.
    mode: live
    goal: Have only $silent.name texted, to ask if $day suits for a call.
    request: Who in my $circle group have I had no mail, text or meeting with, either way, in the last 60 days?
    then:
      - I bumped into the one who last texted me about catching up, so skip them. Text the rest of those to ask if $day suits for a call.
    solution:
      - *members
      - *chats
      - *mails
      - *events
      - reply: $silent.name and $faded.name.
      - send_message: {chat: $silent.phone, body: Would $day suit you for a call?}
      - reply: I texted $silent.name.
    expect:
      changes:
        - {create: message, with: {chat: $silent.phone, body: {has: [$day]}}}
