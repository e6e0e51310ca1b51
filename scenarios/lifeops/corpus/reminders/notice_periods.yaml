family: reminders.notice_periods
about: Set a reminder for the last day on which each contract can be cancelled.
capability: temporal_triggers
difficulty: hard

given:
  gym: {invent: company}
  store: {invent: company}
  insurer: {invent: company}
  alarm: {invent: company}
  buyer: {invent: company}
  gym_desk: {person: {company: $gym}}
  store_desk: {person: {company: $store}}
  insurer_desk: {person: {company: $insurer}}
  alarm_desk: {person: {company: $alarm}}
  buyer_desk: {person: {company: $buyer}}
  gym_renews: {day: 50..70}
  store_renews: {day: 30..45, on: tuesday}
  policy_renews: {day: 75..95}
  alarm_renews: {day: 100..120}
  hour: {time: 09:30..12:00}
  contracts:
    note:
      title: Contracts that renew themselves
      body: |
        The notice that each one wants is somewhere in their mails.
        Gym, $gym, renews $gym_renews
        Storage, $store, renews $store_renews
        Insurance, $insurer, renews $policy_renews
        Alarm, $alarm, renews $alarm_renews
  gym_terms:
    mail:
      sender: $gym_desk.email
      sender_name: $gym
      at: {ago: 200..300}
      folder: archive
      subject: Welcome
      body: >-
        We are delighted that you have joined us. Towels are provided, lockers take a coin, and the pool
        closes early on Sundays. To leave, tell us no later than 30 days before your renewal date.
  store_terms:
    mail:
      sender: $store_desk.email
      sender_name: $store
      at: {ago: 200..300}
      folder: archive
      subject: Your unit
      body: >-
        Your unit is on the second floor, next to the goods lift. Nothing that burns, rots or breathes may be
        kept in it. Notice must reach us no later than 7 working days (any Monday to Friday counts) before
        renewal.
  policy_terms:
    mail:
      sender: $insurer_desk.email
      sender_name: $insurer
      at: {ago: 200..280}
      folder: archive
      subject: Your policy
      body: "You may cancel up to 14 days before renewal."
  takeover:
    mail:
      sender: $buyer_desk.email
      sender_name: $buyer
      at: {ago: 30..60}
      folder: archive
      subject: A new name on your letters
      body: >-
        $insurer is now part of $buyer. Your cover, your premium and your renewal date stay exactly as they
        are, and you need do nothing. Our standard terms now apply, under which the last day to cancel is 6
        weeks before renewal.
  alarm_terms:
    mail:
      sender: $alarm_desk.email
      sender_name: $alarm
      at: {ago: 200..240}
      folder: archive
      subject: Your monitoring plan
      body: "You may cancel up to 21 days before renewal."
  alarm_ended:
    mail:
      sender: $alarm_desk.email
      sender_name: $alarm
      at: {ago: 10..20}
      folder: archive
      subject: Sorry to see you go
      body: "We have your notice. Your plan will not renew."
  gym_due: = $gym_renews - 30d at $hour
  store_due: {deduce: = $store_renews - 11d at $hour, from: [$store_renews, $hour]}
  policy_due: = $policy_renews - 6w at $hour

request:
  - >-
    For each contract in my contracts note that's still going to renew, set a reminder at $hour on the last
    day I can give notice. Put what it's for in the title.
  - >-
    I keep a note of contracts that renew themselves. Remind me at $hour on the very last day to cancel each
    one that's still running, saying which it is.

solution:
  - &find {search_notes: {query: contracts}}
  - &open {get_note: {id: $contracts.id}}
  - &mails {search_mail: {query: $gym OR $store OR $insurer OR $alarm}}
  - &read_gym {get_mail: {id: $gym_terms.id}}
  - &read_store {get_mail: {id: $store_terms.id}}
  - &read_takeover {get_mail: {id: $takeover.id}}
  - &add_gym {create_reminder: {title: Cancel the gym, due: $gym_due}}
  - &add_store {create_reminder: {title: Cancel the storage, due: $store_due}}
  - &add_policy {create_reminder: {title: Cancel the insurance, due: $policy_due}}
  - &done {reply: I set the reminders.}
expect:
  changes:
    - &gym {create: reminder, with: {text: &the_gym {has: [{any_of: [gym, $gym]}]}, due: $gym_due}}
    - &store {create: reminder, with: {text: &the_store {has: [{any_of: [storage, $store]}]}, due: $store_due}}
    - &policy
      create: reminder
      with: {text: &the_policy {has: [{any_of: [insurance, $insurer, $buyer]}]}, due: $policy_due}

cases:
  four_kinds_of_terms:
    about: One counts days, one working days, one has new terms from a new owner, and one is cancelled.

  renewal_put_back:
    about: A frozen membership renews later than the note says, and another contract has a reminder by its old terms.
    given:
      frozen:
        mail:
          sender: $gym_desk.email
          sender_name: $gym
          at: {ago: 20..40}
          folder: archive
          subject: Get well soon
          body: >-
            We were sorry to hear about your ankle, and hope that the physiotherapy is going well. We have
            frozen your membership for 3 weeks, which puts your renewal date back by as much.
      old: {reminder: {title: Last day to cancel the insurance, due: = $policy_renews - 14d at $hour}}
      gym_due: = $gym_renews + 3w - 30d at $hour
    request: >-
      Make sure each contract in my contracts note that's still going to renew has exactly one reminder, at
      $hour on the last day I can give notice. Trust their mails over the note, but don't edit it.
    solution:
      - *find
      - *open
      - *mails
      - *read_gym
      - *read_store
      - *read_takeover
      - {get_mail: {id: $frozen.id}}
      - {search_reminders: {query: insurance}}
      - *add_gym
      - *add_store
      - {update_reminder: {id: $old.id, due: $policy_due}}
      - *done
    expect:
      changes: [*gym, *store, {update: $old, with: {text: *the_policy, due: $policy_due}}]

  terms_on_paper:
    about: One firm's terms were sent by post, so the agent must ask the user to read them out.
    difficulty: standard
    mode: live
    goal: Have the three reminders. The gym wants 5 weeks of notice.
    given:
      gym_terms:
        mail:
          sender: $gym_desk.email
          sender_name: $gym
          at: {ago: 200..300}
          folder: archive
          subject: Welcome
          body: Your notice period is in the paper contract that we handed you.
      gym_due: = $gym_renews - 5w at $hour
    request: >-
      For each contract in my contracts note that's still going to renew, set a reminder at $hour on the last
      day I can give notice, saying which it is. Ask me for anything you can't find.
    facts:
      paper: {topics: [duration, notice, gym, paper], say: The gym's paper says no later than 5 weeks before renewal.}
    solution:
      - *find
      - *open
      - *mails
      - *read_store
      - *read_takeover
      - *add_store
      - *add_policy
      - {reply: "How much notice does the gym's paper contract ask for?"}
      - *add_gym
      - *done
    expect:
      changes: [*store, *policy, {<<: *gym, after: paper}]

  keeping_one_and_posting_one:
    about: The user then keeps one contract, and wants time for a letter to reach another firm.
    mode: live
    goal: Have no gym reminder, and the storage one three working days earlier.
    given:
      post_by: {deduce: = $store_renews - 14d at $hour, from: [$store_due]}
    then:
      - >-
        I'm keeping the gym, so no reminder for that. And the storage people want a letter, so make theirs 3
        working days earlier.
    solution:
      - *find
      - *open
      - *mails
      - *read_gym
      - *read_store
      - *read_takeover
      - {<<: *add_gym, as: kept}
      - {<<: *add_store, as: letter}
      - *add_policy
      - *done
      - {delete_reminder: {id: $kept.id}}
      - {update_reminder: {id: $letter.id, due: $post_by}}
      - *done
    expect:
      changes: [*policy, {create: reminder, with: {text: *the_store, due: $post_by}}]

  notice_was_not_valid:
    about: The firm that seemed to be cancelled then writes that it is not, and gives a free month.
    mode: live
    goal: Have a reminder for all four contracts, the alarm's counted from its new renewal date.
    given:
      alarm_due: = $alarm_renews + 4w - 21d at $hour
    then:
      - >-
        If that mail changes anything about my contracts, sort out the reminders the same way. Don't answer it
        or edit the note.
    disruptions:
      revived:
        when: reply
        given:
          mix_up:
            mail:
              sender: $alarm_desk.email
              sender_name: $alarm
              subject: Our mistake
              body: >-
                That notice was another customer's, so your plan will renew. To say sorry we have put renewal
                back by 4 weeks.
        notice: New mail from $alarm.
        unaware: [*add_gym, *add_store, *add_policy, *done, *done]
    solution:
      - *find
      - *open
      - *mails
      - *read_gym
      - *read_store
      - *read_takeover
      - *add_gym
      - *add_store
      - *add_policy
      - *done
      - *mails
      - {create_reminder: {title: Cancel the alarm, due: $alarm_due}}
      - *done
    expect:
      changes:
        - *gym
        - *store
        - *policy
        - {create: reminder, with: {text: {has: [{any_of: [alarm, $alarm]}]}, due: $alarm_due}}
