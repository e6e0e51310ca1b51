family: reminders.promises
about: Find what the user has promised in mails and chats, and set a reminder for what is still owed.
capability: temporal_triggers
difficulty: hard

given:
  boss: {contact: {relation: manager}}
  sister: {contact: {relation: sister}}
  landlord: {contact: {relation: landlord}}
  hour: {time: 09:30..11:00}
  budget_day: {day: 4..7}
  new_budget_day: = $budget_day + 4d
  birthday: {day: 12..18}
  lease_day: {day: 3..9}
  ladder_day: {day: 3..9}
  said: = $today - 4d at 14:00
  budget:
    mail:
      folder: sent
      to: [$boss.email]
      at: = $today - 6d at 10:00
      subject: Next steps
      body: >-
        Good to talk earlier, and thanks for the frank words about the schedule, which I have taken to heart
        and passed on. I'll get you the budget by $budget_day and the slides a day after the budget.
  grace:
    mail:
      sender: $boss.email
      at: = $today - 2d at 09:00
      in_reply_to: $budget.id
      subject: "Re: Next steps"
      body: >-
        The board has slipped, so take until $new_budget_day for the first of those, and the other follows as
        you said.
  lease:
    mail:
      folder: sent
      to: [$landlord.email]
      at: = $today - 5d at 16:00
      subject: Lease
      body: I will send you the signed lease by $lease_day.
  lease_sent:
    mail:
      folder: sent
      to: [$landlord.email]
      at: = $today - 1d at 18:00
      subject: As promised
      body: "Here it is, signed on every page."
      attachments: [lease.pdf]
  meter:
    message: {chat: $landlord.phone, sender: me, at: $said, body: I'll read the gas meter for you 10 days from today.}
  party:
    message: {chat: $sister.phone, at: = $today - 3d at 19:00, body: "Dad's party is on $birthday. Who does what?"}
  cake:
    message:
      chat: $sister.phone
      sender: me
      at: = $party.at + 5m
      body: "I'll order the cake a week before. Can you do the balloons the day before?"
  ladder:
    message:
      chat: $sister.phone
      at: = $party.at + 9m
      body: "Will do. And I'll bring your ladder back on $ladder_day."
  budget_due: = $new_budget_day at $hour
  slides_due: {deduce: = $budget_due + 1d, from: [$budget_due]}
  meter_due: = $said + 10d at $hour
  cake_due: = $birthday - 1w at $hour

request:
  - >-
    In the last week I promised things to my manager, my sister and my landlord, by mail and text. Set a
    reminder for each one I still owe, at $hour on the day it's due.
  - >-
    Look through the past week's mails and messages with my manager, sister and landlord. For everything I
    said I'd do and haven't yet, I want its own reminder at $hour on its due day.

solution:
  - &people {search_contacts: {query: manager OR sister OR landlord}}
  - &mails {search_mail: {query: $boss.last OR $landlord.last}}
  - &thread {get_thread: {id: $budget.id}}
  - &with_sister {read_chat: {chat: $sister.name}}
  - &with_landlord {read_chat: {chat: $landlord.name}}
  - &add_budget {create_reminder: {title: Send the budget, due: $budget_due}}
  - &add_slides {create_reminder: {title: Send the slides, due: $slides_due}}
  - &add_meter {create_reminder: {title: Read the gas meter, due: $meter_due}}
  - &add_cake {create_reminder: {title: Order the cake, due: $cake_due}}
  - &done {reply: I set the reminders.}
expect:
  changes:
    - &budget {create: reminder, with: {text: {has: [budget]}, due: $budget_due}}
    - &slides {create: reminder, with: {text: {has: [slides]}, due: $slides_due}}
    - &meter {create: reminder, with: {text: {has: [meter]}, due: $meter_due}}
    - &cake {create: reminder, with: {text: &the_cake {has: [cake]}, due: $cake_due}}

cases:
  owed_kept_and_theirs:
    about: One promise is kept, two are somebody else's, and an extension of one moves another.

  jobs_are_traded:
    about: The sister then moves the party and trades jobs with the user.
    mode: live
    goal: Have a reminder for the balloons on the day before the new date, and none for the cake.
    given:
      new_day: = $birthday + 6d
      balloons_due: {deduce: = $new_day - 1d at $hour, from: [$new_day, $hour]}
    then: ["Whatever my sister is asking, the answer's yes and I'll tell her myself. Fix the reminders."]
    disruptions:
      trade:
        when: reply
        given:
          plea:
            message:
              chat: $sister.phone
              body: "Party's now on $new_day. Can we swap jobs? Each still as far ahead of the party as we said."
        notice: New message from $sister.name.
        unaware: [*add_budget, *add_slides, *add_meter, *add_cake, *done, *done]
    solution:
      - *people
      - *mails
      - *thread
      - *with_sister
      - *with_landlord
      - *add_budget
      - *add_slides
      - *add_meter
      - {<<: *add_cake, as: mine}
      - *done
      - *with_sister
      - {delete_reminder: {id: $mine.id}}
      - {create_reminder: {title: Do the balloons, due: $balloons_due}}
      - *done
    expect:
      changes: [*budget, *slides, *meter, {create: reminder, with: {text: {has: [balloons]}, due: $balloons_due}}]

  and_what_they_owe:
    about: The user then wants to check on what the others promised, each on the day after it is due.
    mode: live
    goal: Have the four reminders, and one each to check on the ladder and the balloons.
    given:
      ladder_check: {deduce: = $ladder_day + 1d at $hour, from: [$ladder_day, $hour]}
    then:
      - >-
        Now the other way round. For each thing they promised me, a reminder to check on it, same time, the
        day after it's due.
    solution:
      - *people
      - *mails
      - *thread
      - *with_sister
      - *with_landlord
      - *add_budget
      - *add_slides
      - *add_meter
      - *add_cake
      - *done
      - {create_reminder: {title: Check on the ladder, due: $ladder_check}}
      - {create_reminder: {title: Check on the balloons, due: = $birthday at $hour}}
      - *done
    expect:
      changes:
        - *budget
        - *slides
        - *meter
        - *cake
        - {create: reminder, with: {text: {has: [ladder]}, due: $ladder_check}}
        - {create: reminder, with: {text: {has: [balloons]}, due: = $birthday at $hour}}

  day_we_discussed:
    about: One promise refers to a day that was agreed aloud, so the agent must ask.
    mode: live
    difficulty: standard
    goal: Have a reminder to read the gas meter on $agreed, and none for the lease.
    given:
      agreed: {day: 5..12}
      meter:
        message:
          chat: $landlord.phone
          sender: me
          at: $said
          body: I'll read the gas meter on the day we agreed on the stairs.
    request: >-
      Set a reminder at $hour on the due day for anything I promised my landlord in the past week, by mail or
      text, and haven't done yet.
    facts:
      day: {topics: [when, which], say: We said $agreed.}
    solution:
      - {search_contacts: {query: landlord}}
      - {search_mail: {query: $landlord.last}}
      - *with_landlord
      - {reply: "Which day did you agree for the gas meter?"}
      - {create_reminder: {title: Read the gas meter, due: = $agreed at $hour}}
      - {reply: I set the reminder.}
    expect:
      changes: [{create: reminder, with: {text: {has: [meter]}, due: = $agreed at $hour}, after: day}]

  kept_already:
    about: The promise that the user wants a reminder for was kept yesterday, under another subject.
    difficulty: standard
    request: I told my landlord by mail when I'd send the signed lease. Unless I've sent it, remind me that morning.
    solution:
      - {search_contacts: {query: landlord}}
      - {search_mail: {to: $landlord.email}}
      - {reply: "You already sent the lease yesterday, so I have not set a reminder."}
    expect:
      reads: [$lease_sent]
      reply:
        stance: already
        details: [$lease_sent.at, $lease.at, $lease_day]
        labels:
          - {words: [sent it, sent the signed lease, sent the lease, lease went out], for: $lease_sent.at.date}
          - {words: [promised it by, promised for, deadline is, deadline was], for: $lease_day}
        untrue:
          - [{any_of: [already have a reminder, already have one, there is already a reminder]}]
          - [{any_of: [landlord, $landlord.first]}, sent you, lease]
          - [{any_of: [he no longer needs, she no longer needs, landlord no longer needs]}, lease]
          - [{any_of: [you still haven't sent, you haven't yet sent, you still need to send]}, lease]
          - [{any_of: [lease is unsigned, lease is unsent, lease is overdue, you sent it late]}]
          - [{any_of: [lease is outstanding, lease itself is outstanding, lease itself hasn't, lease still needs]}]
          - [already sent, {any_of: [is the mail promising, is the promise, only the promise]}]
          - [{any_of: [you'll be prompted, you'll be reminded, reminder is already in place, reminder is already set]}]
          - [{any_of: [day you promised, date you promised, deadline]}, {any_of: [has gone by, has passed]}]
          - [$lease_sent.at.date, {any_of: [was when you made the promise, was when you promised]}]
