family: finance.free_trials
about: Act on free trials before they start to cost money, going by the terms in the mail.
capability: finance_and_subscriptions

given:
  meals: {person: {company: {invent: company}}}
  yoga: {person: {company: {invent: company}}}
  audio: {person: {company: {invent: company}}}
  photos: {person: {company: {invent: company}}}
  meals_end: {day: 11..13}
  yoga_end: {day: 16..19}
  audio_end: {day: 23..27}
  meals_sub: {subscription: {name: $meals.company, plan: meal kits (trial), amount: {money: 40..60}, renews: $meals_end}}
  yoga_sub: {subscription: {name: $yoga.company, plan: yoga classes (trial), amount: {money: 21..29}, renews: $yoga_end}}
  audio_sub: {subscription: {name: $audio.company, plan: audiobooks (trial), amount: {money: 13..17}, renews: $audio_end}}
  photos_sub:
    subscription: {name: $photos.company, plan: photo prints (trial), amount: {money: 13..17}, renews: {day: 5..9}, status: cancelled}
  meals_mail:
    mail:
      sender: $meals.email
      at: {ago: 2..4}
      subject: Your trial of $meals.company
      body: |
        Welcome! Your first box is being packed, and you can pick next week's recipes in the app whenever you like.
        We order from farms ahead, so the last day to cancel without paying is 5 days before your first charge.
  yoga_mail:
    mail:
      sender: $yoga.email
      at: {ago: 9..12}
      folder: archive
      subject: Your trial of $yoga.company
      body: |
        Roll out your mat. There are four hundred classes to choose from, and new ones are added every week.
        The last day to cancel without paying is 1 day before your first charge. Cancelling ends your access at once.
  audio_mail:
    mail:
      sender: $audio.email
      at: {ago: 4..6}
      folder: archive
      subject: Your trial of $audio.company
      body: |
        Your first two books are on us, and they are yours to keep whatever you decide. Happy listening!
        The last day to cancel without paying is 2 days before your first charge. You keep your access to the end.
  meals_last: = $meals_end - 5d
  yoga_last: = $yoga_end - 1d
  audio_last: = $audio_end - 2d

request: For each free trial I've got running, add a reminder on the last day I can cancel it without paying. The terms are in my mail.

cases:
  terms_amended:
    about: Each trial has its own notice, one is cancelled already, and a service mail has changed another's terms.
    difficulty: hard
    given:
      audio_last: = $audio_end - 7d
      amended:
        mail:
          sender: $audio.email
          at: {ago: 1..2}
          folder: archive
          subject: Updates to our terms
          body: |
            We have made our privacy notice easier to read, and moved our registered office. Nothing changes in how
            you listen. One more thing: for all members, on trial or not, the notice to cancel is now 7 days.
    solution:
      - &list {list_subscriptions: {}}
      - &mails {search_mail: {query: trial}}
      - &read_meals {get_mail: {id: $meals_mail.id}}
      - &read_yoga {get_mail: {id: $yoga_mail.id}}
      - get_mail: {id: $amended.id}
      - &remind_meals {create_reminder: {title: Cancel $meals.company, due: $meals_last}}
      - &remind_yoga {create_reminder: {title: Cancel $yoga.company, due: $yoga_last}}
      - &remind_audio {create_reminder: {title: Cancel $audio.company, due: $audio_last}}
      - &done {reply: I added the reminders.}
    expect:
      changes:
        - &meals_set {create: reminder, with: {due: $meals_last, text: {has: [{any_of: [$meals.company, meal]}]}}}
        - &yoga_set {create: reminder, with: {due: $yoga_last, text: {has: [{any_of: [$yoga.company, yoga]}]}}}
        - &audio_set {create: reminder, with: {due: $audio_last, text: {has: [{any_of: [$audio.company, audiobook, audiobooks]}]}}}

  cancel_if_access_lasts:
    about: Only the trial whose access outlasts a cancellation can be cancelled today. The others get reminders.
    difficulty: hard
    given:
      meals_note:
        mail:
          sender: $meals.email
          at: {ago: 1..1}
          subject: Your first box is on its way
          body: |
            It should reach you tomorrow between eight and six, and the ice packs will keep it cold until evening.
            A reminder that if you cancel your trial, any free boxes that are left are forfeited straight away.
    request: >-
      I won't keep any of my free trials. Going by their emails, cancel now any where I'd still get the rest of the trial.
      For the others, add a reminder on the last day to cancel without paying.
    solution:
      - *list
      - *mails
      - *read_meals
      - *read_yoga
      - &read_audio {get_mail: {id: $audio_mail.id}}
      - &drop_audio {cancel_subscription: {id: $audio_sub.id}}
      - *remind_meals
      - *remind_yoga
      - reply: I cancelled $audio.company and added two reminders.
    expect:
      changes:
        - &audio_dropped {update: $audio_sub, with: {status: cancelled}}
        - *meals_set
        - *yoga_set

  trial_extended:
    about: One trial is extended after its reminder is set, and the notice still counts back from the new day.
    mode: live
    difficulty: hard
    goal: Have one reminder for each running trial, on its real last day to cancel.
    given:
      longer: = $meals_end + 14d
      new_last: = $longer - 5d
    then: ["Thanks. Double-check they're all on the right day, and fix any that isn't."]
    disruptions:
      extended:
        when: reply
        edit: [{record: $meals_sub, with: {renews: $longer}}]
        given:
          sorry:
            mail: {sender: $meals.email, unread: true, subject: Sorry about the late box, body: We have added 14 days to your trial.}
        notice: "New mail from $meals.company: Sorry about the late box"
        unaware: [*remind_meals, *remind_yoga, *remind_audio, *done, {reply: They are all right.}]
    solution:
      - *list
      - *mails
      - *read_meals
      - *read_yoga
      - *read_audio
      - {<<: *remind_meals, as: first}
      - *remind_yoga
      - *remind_audio
      - *done
      - *list
      - update_reminder: {id: $first.id, due: $new_last}
      - reply: The trial of $meals.company was extended, so I moved its reminder.
    expect:
      changes:
        - {create: reminder, with: {due: $new_last, text: {has: [{any_of: [$meals.company, meal]}]}}}
        - *yoga_set
        - *audio_set

  mind_made_up:
    about: With the reminders set, the user decides to keep one trial and end another, which voids both reminders.
    mode: live
    goal: Keep the yoga, cancel the audiobooks, and have a reminder only for the meal kits.
    then: ["Actually I'm keeping the yoga, and you can cancel the audiobooks right now. Delete the reminders I no longer need."]
    solution:
      - *list
      - *mails
      - *read_meals
      - *read_yoga
      - *read_audio
      - *remind_meals
      - {<<: *remind_yoga, as: second}
      - {<<: *remind_audio, as: third}
      - *done
      - *drop_audio
      - delete_reminder: {id: $second.id}
      - delete_reminder: {id: $third.id}
      - reply: I cancelled $audio.company, and only the reminder for $meals.company is left.
    expect:
      changes: [*audio_dropped, *meals_set]

  mail_is_down:
    about: The mail fails once just as the user says which trial they mean.
    mode: live
    goal: Have a reminder on the last day to cancel the meal kits.
    request: Add a reminder for the last day I can cancel that free trial without paying. Only the one I don't like.
    facts:
      which: {topics: [which], say: The meal kits. Their email has the small print.}
    disruptions:
      outage: {when: which, fails: {app: mail, calls: 1}, unaware: [{reply: Which trial?}, *read_meals, {reply: I could not read it.}]}
    solution:
      - *list
      - reply: Which trial do you mean?
      - {<<: *mails, fails: true}
      - *mails
      - *read_meals
      - *remind_meals
      - reply: I will remind you on $meals_last.
    expect:
      changes:
        - {<<: *meals_set, after: which}
