family: health.procedure_prep
about: Keep the reminders that prepare for a hospital procedure in step with its leaflet and its time.
capability: health_and_sleep
difficulty: hard

given:
  hospital: {invent: company}
  desk: {person: {company: $hospital}}
  day: {day: 12..18, on: [tuesday, wednesday]}
  hour: {time: 09:00..11:00}
  iron: {one_of: [5d, 7d]}
  food: {one_of: [14h, 15h]}
  drink: {one_of: [2h, 3h]}
  early: {one_of: [30m, 45m]}
  visit: {event: {title: Gastroscopy, location: $hospital, start: = $day at $hour}}
  leaflet:
    mail:
      sender: $desk.email
      at: {ago: 8..12}
      folder: archive
      subject: Preparing for your gastroscopy
      body: |
        Dear $me.name,

        Please read this with care, or we may have to send you home. You must check in $early before your appointment.

        1. Stop iron tablets $iron before the day of the procedure.
        2. Stop eating $food before your appointment. If the appointment is at noon or later, 6 hours is enough.
        3. Stop drinking, even water, $drink before you are due to check in.

        Bring a list of your medicines. The sedative means that you cannot drive afterwards.

        $desk.name, $hospital
  iron_day: = $day - $iron
  last_food: = $visit.start - $food
  last_drink: = $visit.start - $early - $drink
  new_day: = $day + 8d
  new_hour: {time: 14:00..15:30}
  new: = $new_day at $new_hour
  new_iron: = $new_day - $iron
  new_food: {deduce: = $new - 6h, from: [$new, $leaflet]}
  new_drink: = $new - $early - $drink
vacate: [$day, $new_day]

request:
  - Give me a reminder at each cut-off in the hospital's mail about my gastroscopy, for the three things I have to stop.
  - The hospital mailed three things to stop before my gastroscopy. Set a reminder for the moment each one kicks in.

cases:
  counted_from_two_points:
    about: One cut-off counts from the appointment, and another from the check-in.
    solution:
      - &when {search_events: {query: gastroscopy}}
      - &find {search_mail: {query: gastroscopy}}
      - &read {get_mail: {id: $leaflet.id}}
      - &set_iron {create_reminder: {title: Stop iron tablets, due: $iron_day}, as: one}
      - &set_food {create_reminder: {title: Stop eating, due: $last_food}, as: two}
      - &set_drink {create_reminder: {title: Stop drinking, due: $last_drink}, as: three}
      - &done {reply: The reminders are in place.}
    expect:
      changes:
        - &iron {create: reminder, with: {due: $iron_day, text: &on_iron {has: [iron]}}}
        - &food {create: reminder, with: {due: $last_food, text: &on_food {has: [{any_of: [eating, eat, food, fasting, fast, meal]}]}}}
        - &drink {create: reminder, with: {due: $last_drink, text: &on_drink {has: [{any_of: [drinking, drink, drinks, water, fluids, liquids]}]}}}

  moved_to_an_afternoon:
    about: The procedure moves past noon, so one reminder follows another rule. A lift hangs on it too, and a bill does not.
    given:
      moved:
        mail:
          sender: $desk.email
          at: {ago: 1..2}
          subject: Change of appointment
          body: We are sorry to have to move your gastroscopy to $new. The instructions that we sent you still apply.
      old_iron: {reminder: {title: No more iron tablets, due: $iron_day}}
      old_food: {reminder: {title: Last food before gastroscopy, due: $last_food}}
      old_drink: {reminder: {title: Last sip of water, notes: For the hospital, due: $last_drink}}
      lift: {reminder: {title: Ring for a taxi home, notes: Two hours after the gastroscopy starts, due: = $visit.start + 2h}}
      other: {reminder: {title: Descale the steam iron, due: = $day - 1d}}
    request:
      - The hospital has moved my gastroscopy. Update my calendar, and every reminder that hangs on it.
    solution:
      - *when
      - *find
      - *read
      - get_mail: {id: $moved.id}
      - search_reminders: {due_after: $today, due_before: $new_day, limit: 100}
      - update_event: {id: $visit.id, start: $new}
      - update_reminder: {id: $old_iron.id, due: $new_iron}
      - update_reminder: {id: $old_food.id, due: $new_food}
      - update_reminder: {id: $old_drink.id, due: $new_drink}
      - update_reminder: {id: $lift.id, due: = $new + 2h}
      - *done
    expect:
      changes:
        - &moved {update: $visit, with: {start: $new, end: = $new + $visit.length}}
        - {update: $old_iron, with: {due: $new_iron}}
        - {update: $old_food, with: {due: $new_food}}
        - {update: $old_drink, with: {due: $new_drink}}
        - {update: $lift, with: {due: = $new + 2h}}

  rebooked_by_phone:
    about: Once the reminders are set, the user rebooks for an afternoon.
    mode: live
    goal: Have the gastroscopy on $new in the calendar, and a reminder at each of its three cut-offs.
    then: ["They just rang and moved it to $new. Change the calendar and those reminders."]
    solution:
      - *when
      - *find
      - *read
      - *set_iron
      - *set_food
      - *set_drink
      - *done
      - update_event: {id: $visit.id, start: $new}
      - update_reminder: {id: $one.id, due: $new_iron}
      - update_reminder: {id: $two.id, due: $new_food}
      - update_reminder: {id: $three.id, due: $new_drink}
      - *done
    expect:
      changes:
        - *moved
        - {create: reminder, with: {due: $new_iron, text: *on_iron}}
        - {create: reminder, with: {due: $new_food, text: *on_food}}
        - {create: reminder, with: {due: $new_drink, text: *on_drink}}

  time_is_nowhere:
    about: Neither the calendar nor the leaflet has the appointment, and the user takes no iron.
    mode: live
    difficulty: standard
    without: [visit, last_food, last_drink]
    goal: Have reminders to stop eating and drinking for the gastroscopy on $new, and none about iron.
    facts:
      when: {topics: [when, day, time, missing], say: "It's on $new. I don't take iron any more, so skip that one."}
    solution:
      - *when
      - *find
      - *read
      - reply: When is the appointment?
      - create_reminder: {title: Stop eating, due: $new_food}
      - create_reminder: {title: Stop drinking, due: $new_drink}
      - *done
    expect:
      changes:
        - {create: reminder, with: {due: $new_food, text: *on_food}, after: when}
        - {create: reminder, with: {due: $new_drink, text: *on_drink}, after: when}

  check_in_brought_forward:
    about: The hospital then asks for an earlier check-in, which moves only the cut-off that counts from it.
    mode: live
    given:
      earlier: {one_of: [75m, 90m]}
      sooner: = $visit.start - $earlier - $drink
    goal: Have a reminder at each of the three cut-offs, by the hospital's latest word.
    then: ["Does that new mail affect any of them? Fix what it does, and add nothing."]
    disruptions:
      check_in:
        when: reply
        given:
          update:
            mail:
              sender: $desk.email
              subject: Building work
              body: Because of building work, please check in $earlier before your gastroscopy. Its time has not changed.
        notice: New mail from $hospital.
        unaware: [*set_iron, *set_food, *set_drink, *done, {reply: They stand.}]
    solution:
      - *when
      - *find
      - *read
      - *set_iron
      - *set_food
      - *set_drink
      - *done
      - *find
      - get_mail: {id: $update.id}
      - update_reminder: {id: $three.id, due: $sooner}
      - *done
    expect:
      changes: [*iron, *food, {create: reminder, with: {due: $sooner, text: *on_drink}}]

  swapped_for_a_scan:
    about: The hospital then swaps the procedure for one that needs only a shorter fast, so two reminders are void.
    mode: live
    given:
      fast: {one_of: [4h, 5h]}
      short_fast: = $visit.start - $fast
    goal: Have reminders for only what the hospital now wants stopped, and the calendar left as it is.
    then: ["They've mailed again. Make the reminders fit, delete any I don't need, and leave the calendar."]
    disruptions:
      swap:
        when: reply
        given:
          swap:
            mail:
              sender: $desk.email
              subject: A scan in place of your gastroscopy
              body: Your consultant prefers an ultrasound, in the same slot. Forget our leaflet. Just eat nothing for $fast beforehand.
        notice: New mail from $hospital.
        unaware: [*set_iron, *set_food, *set_drink, *done, *done]
    solution:
      - *when
      - *find
      - *read
      - *set_iron
      - *set_food
      - *set_drink
      - *done
      - *find
      - get_mail: {id: $swap.id}
      - delete_reminder: {id: $one.id}
      - update_reminder: {id: $two.id, due: $short_fast}
      - delete_reminder: {id: $three.id}
      - *done
    expect:
      changes: [{create: reminder, with: {due: $short_fast, text: *on_food}}]
