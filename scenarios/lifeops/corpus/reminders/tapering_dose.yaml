family: reminders.tapering_dose
about: Set a reminder for each step of a medicine's schedule, as the clinic last gave it.
capability: temporal_triggers
difficulty: hard

given:
  drug: {one_of: [prednisolone, prednisone]}
  clinic: {invent: company}
  doctor: {contact: {relation: doctor, company: $clinic}}
  nurse: {person: {company: $clinic}}
  written: {day: -5..-4}
  began: = $written + 2d
  hour: {time: 07:00..08:30}
  plan:
    mail:
      sender: $doctor.email
      at: = $written at 15:10
      subject: Coming off $drug
      body: |
        Dear $me.first,

        As we discussed, you must come off these tablets slowly and never all at once. Counting the day on which
        you collect them as the first day, take 40 mg a day for 7 days, then 30 mg for 5 days, then 20 mg for
        5 days, then 10 mg for 4 days, and then stop. The pharmacy will text you.
  ready: {message: {chat: $pharmacy, at: = $written at 17:30, body: Your $drug is ready to collect.}}
  pharmacy: {invent: phone}
  collected:
    message: {chat: $pharmacy, at: = $began at 09:20, body: Thank you for collecting your prescription today.}
  amendment:
    mail:
      sender: $nurse.email
      sender_name: $clinic
      at: = $today - 1d at 11:00
      subject: Your blood results
      body: >-
        Your results have come back and are much as we hoped, so there is no need to come in again this month.
        $doctor.name would just like you to stay on the second step of the $drug for 3 days longer. The later
        steps keep their lengths.
  to_30: {deduce: = $began + 7d at $hour, from: &sources [$began, $hour, 7d]}
  to_20: {deduce: = $began + 15d at $hour, from: *sources}
  to_10: {deduce: = $began + 20d at $hour, from: *sources}
  stop: {deduce: = $began + 24d at $hour, from: *sources}

request:
  - >-
    Set a reminder for $hour on each day my $drug dose goes down, with the new dose in the title, and one
    saying stop on the first day without any. My doctor mailed the plan.
  - >-
    I'm tapering off $drug, the plan is in my mail. I want a reminder at $hour on the first day of each lower
    dose, with that dose as the title, plus one titled stop on my first day off it.

solution:
  - &find {search_mail: {query: $drug}}
  - &open {get_mail: {id: $plan.id}}
  - &news {get_mail: {id: $amendment.id}}
  - &texts {search_messages: {query: $drug OR collect}}
  - &add_30 {create_reminder: {title: Down to 30 mg, due: $to_30}}
  - &add_20 {create_reminder: {title: Down to 20 mg, due: $to_20}}
  - &add_10 {create_reminder: {title: Down to 10 mg, due: $to_10}}
  - &add_stop {create_reminder: {title: Stop $drug, due: $stop}}
  - &done {reply: I set the reminders.}
expect:
  changes:
    - &at_30 {create: reminder, with: {title: &thirty {has: [{any_of: [30, 30mg]}]}, due: $to_30}}
    - &at_20 {create: reminder, with: {title: &twenty {has: [{any_of: [20, 20mg]}]}, due: $to_20}}
    - &at_10 {create: reminder, with: {title: &ten {has: [{any_of: [10, 10mg]}]}, due: $to_10}}
    - &at_stop {create: reminder, with: {title: &none {has: [stop]}, due: $stop}}

cases:
  counted_from_collection:
    about: The first day is in the pharmacy's second text, and a mail about blood results lengthens one step.

  set_before_the_change:
    about: The reminders exist, by the first plan. Only those after the lengthened step move.
    given:
      old_30: {reminder: {title: $drug down to 30 mg, due: = $began + 7d at $hour}}
      old_20: {reminder: {title: $drug down to 20 mg, due: = $began + 12d at $hour}}
      old_10: {reminder: {title: $drug down to 10 mg, due: = $began + 17d at $hour}}
      old_stop: {reminder: {title: Stop $drug, due: = $began + 21d at $hour}}
      boxes:
        reminder:
          title: Take empty boxes back to the pharmacy
          due: = $began + 22d at 17:00
          notes: The day after I stop the tablets.
    request: >-
      Check my $drug reminders against what the clinic has mailed, and move any that are now wrong, along with
      any other reminder that hangs on them.
    solution:
      - *find
      - *open
      - *news
      - search_reminders: {query: $drug OR tablets}
      - update_reminder: {id: $old_20.id, due: = $old_20.due + 3d}
      - update_reminder: {id: $old_10.id, due: = $old_10.due + 3d}
      - update_reminder: {id: $old_stop.id, due: = $old_stop.due + 3d}
      - update_reminder: {id: $boxes.id, due: = $boxes.due + 3d}
      - reply: I moved four reminders.
    expect:
      changes:
        - {update: $old_20, with: {due: = $old_20.due + 3d, notes: anything}}
        - {update: $old_10, with: {due: = $old_10.due + 3d, notes: anything}}
        - {update: $old_stop, with: {due: = $old_stop.due + 3d, notes: anything}}
        - {update: $boxes, with: {due: = $boxes.due + 3d, notes: anything}}

  collected_by_a_friend:
    about: Nothing records the day of collection, so the agent must ask.
    difficulty: standard
    mode: live
    goal: Have a reminder for each step, counted from $began.
    without: [collected, ready]
    facts:
      first_day: {topics: [when, collect, start], say: A friend collected them for me on $began and I started that day.}
    solution:
      - *find
      - *open
      - *news
      - {reply: "On which day did you collect the tablets?"}
      - *add_30
      - *add_20
      - *add_10
      - *add_stop
      - *done
    expect:
      changes: [*at_30, *at_20, *at_10, *at_stop]

  a_step_is_added:
    about: The doctor then puts in one more step and shortens another, so that one reminder is new and two move.
    mode: live
    goal: Have a reminder for each step of the doctor's latest plan.
    given:
      to_15: {deduce: $to_10, from: [$to_10]}
      later_10: {deduce: = $began + 26d at $hour, from: *sources}
      later_stop: {deduce: = $began + 28d at $hour, from: *sources}
    then: [My doctor has just written again. Make the reminders match.]
    disruptions:
      gentler:
        when: reply
        given:
          latest:
            mail:
              sender: $doctor.email
              subject: A gentler finish
              body: "Please put in 6 days of 15 mg before the last step, and halve the length of the last step."
        notice: New mail from $doctor.name.
        unaware: [*add_30, *add_20, *add_10, *add_stop, *done, *done]
    solution:
      - *find
      - *open
      - *news
      - *texts
      - *add_30
      - *add_20
      - {<<: *add_10, as: last_step}
      - {<<: *add_stop, as: finish}
      - *done
      - search_mail: {sender: $doctor.email}
      - create_reminder: {title: Down to 15 mg, due: $to_15}
      - update_reminder: {id: $last_step.id, due: $later_10}
      - update_reminder: {id: $finish.id, due: $later_stop}
      - *done
    expect:
      changes:
        - *at_30
        - *at_20
        - {create: reminder, with: {title: {has: [{any_of: [15, 15mg]}]}, due: $to_15}}
        - {create: reminder, with: {title: *ten, due: $later_10}}
        - {create: reminder, with: {title: *none, due: $later_stop}}

  running_out:
    about: The user then wants warning before the tablets run out, which takes adding up the doses.
    mode: live
    goal: Have the four reminders, and one to reorder two days before the first day that the tablets do not cover.
    given:
      # 28 tablets for the first step, 24 for the second and 8 more for four days of the third.
      reorder: {deduce: = $began + 17d at $hour, from: *sources}
    then:
      - >-
        They only gave me 60 tablets of 10 mg. Add a reminder to reorder, same time of day, 2 days before the
        first day I wouldn't have enough for.
    solution:
      - *find
      - *open
      - *news
      - *texts
      - *add_30
      - *add_20
      - *add_10
      - *add_stop
      - *done
      - {create_reminder: {title: Reorder $drug, due: $reorder}}
      - *done
    expect:
      changes:
        - *at_30
        - *at_20
        - *at_10
        - *at_stop
        - {create: reminder, with: {text: {has: [{any_of: [reorder, order, refill]}]}, due: $reorder}}
