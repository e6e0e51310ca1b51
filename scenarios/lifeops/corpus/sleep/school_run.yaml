family: sleep.school_run
about: Silence the school-run alarm on the mornings when the user has no child to take.
capability: health_and_sleep
difficulty: hard

given:
  school: {invent: company}
  office: {person: {company: $school}}
  sister: {contact: {relation: sister}}
  child: {one_of: [Tilly, Rufus, Nell]}
  mon: = $today next monday
  ring: {time: 06:10..06:40, step: 10m}
  run: {alarm: {at: $ring, weekdays: [monday, tuesday, thursday, friday], skip: [$kept], title: School run with $child}}
  pills: {alarm: {at: 07:55, weekdays: [monday, tuesday, wednesday, thursday, friday], title: Vitamins}}
  kept: = $mon + 24d
  training: = $mon + 1d
  juniors: = $mon + 3d
  break_from: = $mon + 11d
  back_on: = $mon + 15d
  break_monday: {deduce: = $mon + 14d, from: [$letter]}
  trip: = $mon + 7d
  letter:
    mail:
      sender: $office.email
      at: {ago: 4..7}
      subject: Dates for $child's school (Year 4)
      body: |
        Dear families,

        The book fair raised more than ever, thank you. Lost property is overflowing again, so do come and look.

        $training is a staff training day, and no pupils attend. On $juniors Years 1 and 2 stay at home while their
        rooms are painted. Year 4 visits the museum on $trip, leaving from school at the usual time. The short break
        begins on $break_from, and lessons start again on $back_on.

        $office.name, $school

request:
  - I take my sister's child $child to school. Silence that alarm on the days off in the school's mail, and keep it otherwise.

cases:
  closures_and_a_correction:
    about: A second mail moves the training day. A closure for other years does not count, and a day already skipped stays.
    given:
      moved: {deduce: = $training + 7d, from: [$training, $correction]}
      correction:
        mail:
          sender: $office.email
          at: {ago: 1..2}
          subject: School lunches, and a correction
          body: |
            Dear families,

            The new lunch menu is on the noticeboard, with a vegetarian choice every day. Please label water bottles.
            Our trainer is unwell, so the training day is put back by exactly a week.
    naive:
      - &skip_plain {set_alarm: {id: $run.id, skip: [$training, $break_from, $break_monday, $kept]}}
      - &done {reply: The alarm will stay silent on those days.}
    solution:
      - &find {search_mail: {query: school}}
      - &read {get_mail: {id: $letter.id}}
      - get_mail: {id: $correction.id}
      - &look {list_alarms: {}}
      - set_alarm: {id: $run.id, skip: [$moved, $break_from, $break_monday, $kept]}
      - *done
    expect:
      changes: [{update: $run, with: {skip: [$moved, $break_from, $break_monday, $kept]}}]

  sister_takes_some_days:
    about: The sister's texts take over two mornings and hand one of them back.
    given:
      thursday: = $mon + 10d
      offer: {message: {chat: $sister.phone, at: {ago: 3..3}, body: "I'm off work on $trip and $thursday, so I'll take $child in myself."}}
      retreat: {message: {chat: $sister.phone, at: {ago: 1..1}, body: "Ugh, I have to work on the museum day after all. Over to you."}}
    request:
      - >
        Silence my school run alarm on the mornings I'm not taking $child in. There's the school's mail, and my sister's
        texts about days she'll do it.
    naive: [{set_alarm: {id: $run.id, skip: [$training, $trip, $thursday, $break_from, $break_monday, $kept]}}, *done]
    solution:
      - *find
      - *read
      - search_contacts: {query: sister}
      - read_chat: {chat: $sister.phone}
      - *look
      - set_alarm: {id: $run.id, skip: [$training, $thursday, $break_from, $break_monday, $kept]}
      - *done
    expect:
      changes: [{update: $run, with: {skip: [$training, $thursday, $break_from, $break_monday, $kept]}}]

  coach_leaves_early:
    about: The school then brings the trip forward, so that day needs an alarm of its own.
    mode: live
    given:
      sooner: {one_of: [35m, 50m]}
      early: = $ring - $sooner
    goal: Have the alarm silent on the days off, and replaced on the day of the trip by one $sooner earlier.
    then: ["The school has written again. If I need to be up earlier some day, replace that day's alarm with one that much earlier."]
    disruptions:
      coach:
        when: reply
        given:
          coach: {mail: {sender: $office.email, subject: Year 4 school trip, body: "For the museum visit, please bring your child $sooner earlier than usual."}}
        notice: New mail from $school.
        unaware: [*skip_plain, *done, *done]
    solution:
      - *find
      - *read
      - *look
      - *skip_plain
      - *done
      - *find
      - get_mail: {id: $coach.id}
      - set_alarm: {id: $run.id, skip: [$training, $trip, $break_from, $break_monday, $kept]}
      - set_alarm: {at: $early, day: $trip}
      - *done
    expect:
      changes:
        - {update: $run, with: {skip: [$training, $trip, $break_from, $break_monday, $kept]}}
        - {create: alarm, with: {at: $early, day: $trip}}

  year_not_known:
    about: The mail does not say which year the child is in, and one closure depends on it.
    mode: live
    difficulty: standard
    given:
      letter:
        mail:
          sender: $office.email
          at: {ago: 4..7}
          subject: School dates
          body: |
            Dear families,

            Years 3 and 4 stay at home on $training, and Years 1 and 2 on $juniors, while their rooms are painted. The
            short break begins for everyone on $break_from, and lessons start again on $back_on.
    goal: Have the alarm silent on the days off of Year 2.
    facts:
      year: {topics: [which, year, class, grade], say: $child is in Year 2.}
    solution:
      - *find
      - *read
      - *look
      - reply: Which year is $child in?
      - set_alarm: {id: $run.id, skip: [$juniors, $break_from, $break_monday, $kept]}
      - *done
    expect:
      changes: [{update: $run, with: {skip: [$juniors, $break_from, $break_monday, $kept]}, after: year}]

  wednesdays_added:
    about: The user then takes on Wednesdays too, which brings in a day of the break that did not matter before.
    mode: live
    given:
      back_on: = $mon + 17d
      break_tuesday: {deduce: = $mon + 15d, from: [$letter]}
      break_wednesday: {deduce: = $mon + 16d, from: [$letter]}
      silent: [$training, $break_from, $break_monday, $break_tuesday, $kept]
      days: [monday, tuesday, wednesday, thursday, friday]
    goal: Have the school-run alarm ring on all five weekdays, and stay silent on the days off.
    then: ["From now on I'm doing Wednesdays as well. Add them to that alarm."]
    naive: [&skip_long {set_alarm: {id: $run.id, skip: $silent}}, *done, {set_alarm: {id: $run.id, weekdays: $days}}, *done]
    solution: [*find, *read, *look, *skip_long, *done, {set_alarm: {id: $run.id, weekdays: $days, skip: [$silent, $break_wednesday]}}, *done]
    expect:
      changes: [{update: $run, with: {weekdays: $days, skip: [$silent, $break_wednesday]}}]

  tuesdays_handed_over:
    about: The user then gives up Tuesdays for good, and takes back the one morning that was silenced before.
    mode: live
    difficulty: standard
    given:
      days: [monday, thursday, friday]
    goal: Have the school-run alarm ring on Mondays, Thursdays and Fridays, and stay silent only on the school's days off.
    then: ["My sister does Tuesdays from now on. In return I'm doing the morning that I'd already silenced myself, so let that one ring."]
    solution: [*find, *read, *look, *skip_plain, *done, {set_alarm: {id: $run.id, weekdays: $days, skip: [$break_from, $break_monday]}}, *done]
    expect:
      changes: [{update: $run, with: {weekdays: $days, skip: [$break_from, $break_monday]}}]
