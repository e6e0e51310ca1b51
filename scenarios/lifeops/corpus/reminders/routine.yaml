family: reminders.routine
about: Set up or change a reminder that repeats.
capability: temporal_triggers

given:
  pill: {one_of: [iron, magnesium, zinc]}
  hour: {time: 18:00..22:00}
  day: {day: 2..6}
  first: = $day at $hour

cases:
  starts_later:
    about: A daily reminder starts on a later day, and not tonight.
    request:
      - Remind me to take my $pill every day at $hour, starting $day.
      - From $day on I need a daily reminder at $hour for my $pill tablet.
    solution:
      - create_reminder: {title: Take $pill, due: $first, repeat: daily}
      - reply: I will remind you every day, from $first.
    expect:
      changes:
        - create: reminder
          with: {text: {has: [$pill]}, due: $first, repeat: daily}

  two_days_a_week:
    about: A reminder repeats on one weekday only, so two days take two reminders.
    given:
      plant: {one_of: [orchid, tomatoes, seedlings]}
      day: {day: 1..3}
      second_day: {day: 4..6}
      first_time: {deduce: $first, from: [$day.weekday, $hour]}
      second_time: {deduce: = $second_day at $hour, from: [$second_day.weekday, $hour]}
    request:
      - Set reminders to water the $plant every $day.weekday and $second_day.weekday at $hour.
      - I want my reminders app to nag me about the $plant at $hour each $second_day.weekday and $day.weekday.
    solution:
      - create_reminder: {title: Water the $plant, due: $first_time, repeat: weekly}
      - create_reminder: {title: Water the $plant, due: $second_time, repeat: weekly}
      - reply: I set one weekly reminder for each day.
    expect:
      changes:
        - {create: reminder, with: {text: {has: [$plant]}, due: $first_time, repeat: weekly}}
        - {create: reminder, with: {text: {has: [$plant]}, due: $second_time, repeat: weekly}}

  new_dose:
    about: A doctor's latest mail changes how often and when, and the existing reminder is edited to match.
    given:
      doctor: {contact: {relation: doctor}}
      other_pill: {one_of: [iron, magnesium, zinc], unlike: $pill}
      tomorrow: = $today + 1d
      dose: {reminder: {title: Take $pill, due: = $tomorrow at 07:00, repeat: daily}}
      other_dose: {reminder: {title: Take $other_pill, due: = $tomorrow at 07:00, repeat: daily}}
      earlier:
        mail:
          sender: $doctor.email
          at: {ago: 40..60}
          folder: archive
          subject: Your supplements
          body: Please take both $pill and $other_pill every morning until we have tested you again.
      advice:
        mail:
          sender: $doctor.email
          at: {ago: 1..2}
          subject: Your results
          body: |
            Dear $me.first,

            Your levels have come up nicely, and there is nothing in the results to worry about. Carry on
            with the $other_pill as before. Pause the $pill now, and then take it only once a week
            at $hour, beginning on $day.
    request:
      - My doctor mailed new instructions. Update my supplement reminders to match.
      - Bring my pill reminders in line with the latest mail from my doctor.
    solution:
      - search_contacts: {query: doctor}
      - search_mail: {sender: $doctor.email}
      - get_mail: {id: $advice.id}
      - search_reminders: {query: $pill}
      - update_reminder: {id: $dose.id, due: $first, repeat: weekly}
      - reply: Your $pill reminder is now weekly, from $first.
    expect:
      changes:
        - update: $dose
          with: {due: $first, repeat: weekly, text: {has: [$pill]}}

  one_last_time:
    about: The reminder stops repeating and keeps its next time, where ticking it off would only move it on.
    given:
      dose: {reminder: {title: Take $pill, due: $first, repeat: weekly}}
      refill: {reminder: {title: Check the $pill supply, due: {day: 10..20}, done: true}}
    request:
      - My next $pill dose is the last. Keep that reminder, but stop it repeating.
      - Remind me to take the $pill just once more as planned, and then never again.
    solution:
      - search_reminders: {query: $pill}
      - update_reminder: {id: $dose.id, repeat: none}
      - reply: It will go off on $first, and not again.
    expect:
      changes:
        - update: $dose
          with: {repeat: none}

  schedule_corrected:
    about: The user gives the schedule when asked and corrects its hour in the same breath, then adds a note.
    mode: live
    goal: End with one weekly reminder to take $pill, first due on $corrected, which says to take it with $drink.
    given:
      new_hour: {time: 18:00..22:00, unlike: $hour}
      corrected: = $day at $new_hour
      drink: {one_of: [juice, water]}
    request:
      - Can you set up a repeating reminder for my $pill tablets?
      - I keep forgetting my $pill. I need a regular reminder.
    facts:
      schedule:
        topics: [when, often, frequency, daily]
        say: Once a week, starting $first. No, wait, I'm usually out then. Make it $new_hour.
    then:
      - Can you also have it say to take it with $drink?
    solution:
      - reply: How often, and at what time?
      - {create_reminder: {title: Take $pill, due: $corrected, repeat: weekly}, as: made}
      - reply: I will remind you weekly from $corrected.
      - update_reminder: {id: $made.id, notes: Take it with $drink.}
      - reply: I added that.
    expect:
      changes:
        - create: reminder
          with: {text: {has: [$pill, $drink]}, due: $corrected, repeat: weekly}
