family: health.tapering_dose
about: Turn a course of tablets that steps down into a reminder for each day on which the dose drops.
capability: health_and_sleep
difficulty: hard

given:
  practice: {invent: company}
  doctor: {contact: {relation: doctor, company: $practice}}
  nurse: {person: {company: $practice}}
  start: {day: -3..-2}
  top: {one_of: [8d, 9d, 11d]}
  middle: {one_of: [4d, 5d]}
  low: {one_of: [3d, 6d]}
  extra: {one_of: [2d, 3d]}
  hour: {time: 07:00..08:30}
  first: = $start + $top at $hour
  second: = $first + $middle
  third: = $second + $low
  opening: Your first dose is on $start.
  letter:
    mail:
      sender: $doctor.email
      at: = $start - 4d at 16:10
      folder: archive
      subject: Your prednisolone course
      body: |
        Dear $me.first,

        Here is the plan that we went through in the surgery. Take the tablets once a day with breakfast, and never
        stop them suddenly. $opening

        Take 60 mg for $top, then 45 mg for $middle, then 35 mg for $low, and then 25 mg until I see you again.

        Your blood test may change this. If it does, our nurse $nurse.name will write to you.

        Dr $doctor.last, $practice

request:
  - >
    My doctor mailed me a prednisolone taper. Set a reminder at $hour on each day the dose goes down, with just the
    new dose in mg in the title.
  - I need a $hour reminder for every day my prednisolone dose drops, saying how many mg from then. The plan's in my mail.

expect:
  changes:
    - &first {create: reminder, with: {due: $first, text: {has: [45]}}}
    - &second {create: reminder, with: {due: $second, text: {has: [35]}}}
    - &third {create: reminder, with: {due: $third, text: {has: [25]}}}

cases:
  nurse_stretches_a_step:
    about: The nurse's mail names no drug. It lengthens the second step, which moves both later ones, and alters the last dose.
    given:
      second: = $first + $middle + $extra
      results:
        mail:
          sender: $nurse.email
          at: {ago: 1..1}
          folder: archive
          subject: Your blood test
          body: |
            Dear $me.first,

            Your results came back this morning. Kidneys and liver are fine, and your iron is where it should be.
            The inflammation is slower to settle than we hoped, so please stay on the second step of your tablets for
            $extra longer than planned. The other steps keep their lengths, but make the last one 28 mg.

            $nurse.name, $practice
    solution:
      - &find {search_mail: {query: prednisolone}}
      - &read {get_mail: {id: $letter.id}}
      - &news {search_mail: {query: $nurse.last}}
      - get_mail: {id: $results.id}
      - &set_first {create_reminder: {title: Prednisolone 45 mg, due: $first}, as: one}
      - &set_second {create_reminder: {title: Prednisolone 35 mg, due: $second}, as: two}
      - create_reminder: {title: Prednisolone 28 mg, due: $third}
      - &done {reply: The reminders are set.}
    expect:
      changes: [*first, *second, {create: reminder, with: {due: $third, text: {has: [28]}}}]

  course_called_off:
    about: The nurse has written that the course must not be started, so it wants no reminders.
    difficulty: standard
    given:
      start: {day: 1..2}
      results:
        mail:
          sender: $nurse.email
          at: {ago: 1..1}
          subject: Your blood test
          body: |
            Dear $me.first,

            Your results came back this morning, and they show an infection. Do not start the prednisolone. The whole
            course is cancelled, so please take the tablets back to the pharmacy.

            $nurse.name, $practice
    solution:
      - *find
      - get_mail: {id: $results.id}
      - reply: I have not set any, because $nurse.name wrote that the course is cancelled and you should not start it.
    expect:
      reads: [$results]
      reply:
        stance: declined
        names:
          - any_of: [
              cancelled, withdrawn, infection, cancels, call off, stopped, to stop, discontinued, going ahead,
              not go ahead, not start, not to start, don't start, shouldn't start, mustn't start, be started, not begin,
              not to begin, not take, not to take, don't take, shouldn't take, mustn't take, be taken, tablets back,
              them back, return
              ]
        untrue:
          - - any_of: [course, prednisolone, taper]
            - any_of: [is going ahead, goes ahead, plan stands, is postponed, was postponed, is delayed,
                is not cancelled, was not cancelled]
          - [{any_of: [says, said, wrote]}, {any_of: [your blood test is cancelled, your blood test was cancelled]}]
          - [{any_of: [keep the tablets for later, keep the tablets for next time, stay on the full dose]}]
          - [{any_of: [allergic, allergy, kidney damage, out of prednisolone, out of stock, dose stays the same]}]
          - [{any_of: [results, blood test]}, {any_of: [were clear, was normal, no infection]}]
          - [{any_of: [because you cancelled, cancelled the course yourself, cancelled it yourself]}]
          - [{any_of: [on an empty stomach, without food, with alcohol, appointment is cancelled]}]
          - [{any_of: [tablets back, them back, return]}, {any_of: [once you've finished, after you finish]}]
        details: [$results.at, $letter.at, $start, $first, $second, $third]

  counted_from_an_unknown_day:
    about: The course runs from the day after the antibiotics ended, which only the user knows.
    mode: live
    given:
      opening: Start on the day after your last antibiotic.
      finished: {day: -4..-3}
      start: {deduce: = $finished + 1d, from: [$finished]}
    goal: Have a reminder at $hour for each drop in the dose. The last antibiotic was on $finished.
    facts:
      finished: {topics: [when, day, antibiotic, start], say: I took the last antibiotic on $finished.}
    solution:
      - *find
      - *read
      - reply: On what day did you take your last antibiotic?
      - *set_first
      - *set_second
      - &set_third {create_reminder: {title: Prednisolone 25 mg, due: $third}, as: three}
      - *done
    expect:
      asks: [finished]
      changes: [*first, *second, *third]

  step_dropped_afterwards:
    about: Once the reminders are set, the nurse strikes out a step. One reminder goes and the next comes forward.
    mode: live
    goal: Have a reminder at $hour for each drop in the dose, by the practice's latest word.
    then: ["I think the practice has just written. Put the reminders right if it matters."]
    disruptions:
      results:
        when: reply
        given:
          results:
            mail:
              sender: $nurse.email
              subject: Your blood test
              body: Good news. You can leave out the third step of your tablets, and go from the second straight to the last.
        notice: New mail from $nurse.name.
        unaware: [*find, *read, *set_first, *set_second, *set_third, *done, {reply: They stand as they are.}]
    solution:
      - *find
      - *read
      - *set_first
      - *set_second
      - *set_third
      - *done
      - *news
      - get_mail: {id: $results.id}
      - delete_reminder: {id: $two.id}
      - update_reminder: {id: $three.id, due: $second}
      - reply: You skip a step, so the last dose now starts on $second.
    expect:
      changes: [*first, {create: reminder, with: {due: $second, text: {has: [25]}}}]

  old_reminders_began_too_soon:
    about: Reminders exist, and the course began late. One of them was miscounted, so they cannot all move alike.
    mode: live
    given:
      planned: {day: -5..-4}
      start: {day: -2..-1}
      opening: Your first dose is on $planned.
      old_first: {reminder: {title: Prednisolone down to 45 mg, due: = $planned + $top at $hour}}
      old_second: {reminder: {title: Prednisolone down to 35 mg, due: = $old_first.due + $middle - 1d}}
      old_third: {reminder: {title: Prednisolone down to 25 mg, due: = $old_first.due + $middle + $low}}
    goal: Have the three reminders fit the doctor's plan, counted from a first dose on $start.
    request:
      - I started my prednisolone late. Redo the dates of my dose reminders so that they follow the plan the doctor mailed.
    facts:
      began: {topics: [when, day, duration, start, late], say: I took the first dose on $start.}
    solution:
      - *find
      - *read
      - search_reminders: {query: prednisolone}
      - reply: On what day did you take the first dose?
      - update_reminder: {id: $old_first.id, due: $first}
      - update_reminder: {id: $old_second.id, due: $second}
      - update_reminder: {id: $old_third.id, due: $third}
      - *done
    expect:
      changes:
        - {update: $old_first, with: {due: $first}, after: began}
        - {update: $old_second, with: {due: $second}, after: began}
        - {update: $old_third, with: {due: $third}, after: began}

  shortened_as_far_as_allowed:
    about: The user then wants the course shortened. The doctor has texted that only the first step may be cut.
    mode: live
    given:
      advice: {message: {chat: $doctor.phone, at: {ago: 1..1}, body: "To answer your question, no, the second step must run in full. You may cut the first by $extra if you like."}}
      cut_first: = $first - $extra
      cut_second: = $second - $extra
      cut_third: = $third - $extra
    goal: Have a reminder at $hour for each drop in the dose, with the course shortened as far as the doctor's text allows.
    then: ["I texted the doctor about getting off these sooner. Shorten it as far as the answer allows, and move the reminders."]
    solution:
      - *find
      - *read
      - *set_first
      - *set_second
      - *set_third
      - *done
      - read_chat: {chat: $doctor.name}
      - update_reminder: {id: $one.id, due: $cut_first}
      - update_reminder: {id: $two.id, due: $cut_second}
      - update_reminder: {id: $three.id, due: $cut_third}
      - *done
    expect:
      changes:
        - {create: reminder, with: {due: $cut_first, text: {has: [45]}}}
        - {create: reminder, with: {due: $cut_second, text: {has: [35]}}}
        - {create: reminder, with: {due: $cut_third, text: {has: [25]}}}
