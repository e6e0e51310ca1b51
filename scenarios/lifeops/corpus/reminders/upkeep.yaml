family: reminders.upkeep
about: Work out when each recurring job is next due, from its interval and from when it was last paid for.
capability: temporal_triggers
difficulty: hard

given:
  sweep: {invent: company}
  vet: {invent: company}
  tuner: {invent: company}
  hour: {time: 09:30..11:30}
  swept: {day: -120..-90}
  jabbed: {day: -50..-35}
  tuned: {day: -80..-60}
  changed: {day: -20..-10}
  intervals:
    note:
      title: Upkeep intervals
      body: |
        Each counts from the day the job was last really done. I pay on the day, so the bank knows when.
        Chimney sweeping, by $sweep: every 26 weeks
        Worming injection for the dog, at $vet: every 12 weeks
        Piano tuning, by $tuner: every 20 weeks
        Water filter: every 8 weeks. My lodger does it and texts me.
  lodger: {contact: {relation: lodger}}
  sweep_paid: {transaction: {day: $swept, party: $sweep, amount: {money: 60..90}, category: home, memo: Sweeping}}
  sweep_missed:
    transaction: {day: = $swept + 40d, party: $sweep, amount: {money: 20..30}, category: home, memo: Chimney cap}
  jab_before:
    transaction: {day: = $jabbed - 12w, party: $vet, amount: {money: 40..50}, category: pets, memo: Worming injection}
  jab_paid: {transaction: {day: $jabbed, party: $vet, amount: {money: 40..50}, category: pets, memo: Worming injection}}
  food_paid: {transaction: {day: = $jabbed + 15d, party: $vet, amount: {money: 40..50}, category: pets, memo: Kibble}}
  tuning_paid: {transaction: {day: $tuned, party: $tuner, amount: 85, category: home, memo: Tuning}}
  tuning_again: {transaction: {day: = $tuned + 45d, party: $tuner, amount: 85, category: home, memo: Tuning}}
  tuning_refund:
    transaction:
      day: = $tuned + 48d
      party: $tuner
      amount: 85
      direction: in
      category: home
      memo: "Charged in error, no visit"
  filter_text:
    message:
      chat: $lodger.phone
      at: = $changed + 2d at 19:00
      body: "Forgot to say, I changed the water filter the day before yesterday."
  sweep_due: = $swept + 26w at $hour
  jab_due: = $jabbed + 12w at $hour
  tuning_due: = $tuned + 20w at $hour
  filter_due: {deduce: = $changed + 8w at $hour, from: [$filter_text.at, 8w, $hour]}

request:
  - Set a one-off reminder at $hour on the day each job in my upkeep note is next due.
  - My upkeep note lists jobs and how often they need doing. Give each a single reminder, at $hour on its next due date.

solution:
  - &find {search_notes: {query: upkeep}}
  - &open {get_note: {id: $intervals.id}}
  - &bank {search_transactions: {query: $sweep OR $vet OR $tuner}}
  - &texts {search_messages: {query: filter}}
  - &add_sweep {create_reminder: {title: Chimney sweeping, due: $sweep_due}}
  - &add_jab {create_reminder: {title: Worming injection, due: $jab_due}}
  - &add_tuning {create_reminder: {title: Piano tuning, due: $tuning_due}}
  - &add_filter {create_reminder: {title: Water filter, due: $filter_due}}
  - &done {reply: I set the reminders.}
expect:
  changes:
    - &sweep {create: reminder, with: {text: {has: [chimney]}, due: $sweep_due}}
    - &jab {create: reminder, with: {text: &worming {has: [{any_of: [worming, injection, dog]}]}, due: $jab_due}}
    - &tuning {create: reminder, with: {text: &piano {has: [piano]}, due: $tuning_due}}
    - &filter {create: reminder, with: {text: &water {has: [filter]}, due: $filter_due}}

cases:
  last_payment_misleads:
    about: At each firm the latest payment is not the job, and the lodger's text came two days late.

  paid_in_cash:
    about: One job is not on the statement, so the agent must ask.
    difficulty: standard
    mode: live
    goal: Have the four reminders. The piano was tuned on $tuned, for cash.
    without: [tuning_paid, tuning_again, tuning_refund]
    request: >-
      Set a one-off reminder at $hour on the day each job in my upkeep note is next due. Ask me if you can't
      tell for one.
    facts:
      cash: {topics: [when, piano], say: I paid the tuner in cash. That was on $tuned.}
    solution:
      - *find
      - *open
      - *bank
      - *texts
      - *add_sweep
      - *add_jab
      - *add_filter
      - {reply: "When was the piano last tuned?"}
      - *add_tuning
      - *done
    expect:
      changes: [*sweep, *jab, *filter, {<<: *tuning, after: cash}]

  done_again_today:
    about: The lodger then reports a fresh filter, of a kind that lasts half as long again.
    mode: live
    goal: Have the filter reminder 12 weeks from today, and the other three as they were.
    given:
      fresh_due: {deduce: = $today + 12w at $hour, from: [8w, $hour]}
    then: ["Did my lodger just text? Adjust the reminders if it matters. Leave the note."]
    disruptions:
      fresh:
        when: reply
        wait: 40m
        given:
          word:
            message:
              chat: $lodger.phone
              body: >-
                The filter cracked so I've just put in a new one. This kind lasts one and a half times as long
                as our usual.
        notice: New message from $lodger.name.
        unaware: [*add_sweep, *add_jab, *add_tuning, *add_filter, *done, *done]
    solution:
      - *find
      - *open
      - *bank
      - *texts
      - *add_sweep
      - *add_jab
      - *add_tuning
      - {<<: *add_filter, as: old}
      - *done
      - *texts
      - {update_reminder: {id: $old.id, due: $fresh_due}}
      - *done
    expect:
      changes: [*sweep, *jab, *tuning, {create: reminder, with: {text: *water, due: $fresh_due}}]

  time_to_book:
    about: The user then wants notice for the jobs that a firm does, and one interval shortened.
    mode: live
    goal: >-
      Have the three firms' reminders 10 days before they are due, the dog's on a 10-week interval, and the
      filter's unchanged.
    then:
      - >-
        The ones a firm does need booking, so move those to 10 days ahead. And the vet said every 10 weeks
        from now on, counting from the last one. Don't edit the note.
    solution:
      - *find
      - *open
      - *bank
      - *texts
      - {<<: *add_sweep, as: one}
      - {<<: *add_jab, as: two}
      - {<<: *add_tuning, as: three}
      - *add_filter
      - *done
      - update_reminder: {id: $one.id, due: = $sweep_due - 10d}
      - update_reminder: {id: $two.id, due: = $jabbed + 10w - 10d at $hour}
      - update_reminder: {id: $three.id, due: = $tuning_due - 10d}
      - *done
    expect:
      changes:
        - *filter
        - {create: reminder, with: {text: {has: [chimney]}, due: = $sweep_due - 10d}}
        - {create: reminder, with: {text: *worming, due: = $jabbed + 10w - 10d at $hour}}
        - {create: reminder, with: {text: *piano, due: = $tuning_due - 10d}}

  bank_is_down:
    about: The user names one job when asked, and the first look at the bank fails.
    mode: live
    difficulty: standard
    goal: Have a reminder for the dog's next injection only.
    request: >-
      I need a one-off reminder for when one of the jobs in my upkeep note is next due. Just the one I keep
      forgetting.
    facts:
      which: {topics: [which, what, when], say: "The dog's injection, at $hour on the day."}
    disruptions:
      outage:
        when: which
        fails: {app: finance, calls: 1}
        unaware: [&ask {reply: "Which job do you mean?"}, *bank, {reply: I could not reach your bank.}]
    solution: [*find, *open, *ask, {<<: *bank, fails: true}, *bank, *add_jab, {reply: I set the reminder.}]
    expect:
      changes: [{<<: *jab, after: which}]
