family: health.doctors_limit
about: Hold the readings against a limit that the doctor gave in a mail.
capability: health_and_sleep

given:
  doctor: {contact: {relation: doctor}}
  limit: {number: 150..180, step: 5}
  high_day: {day: -6..-1}
  near_day: {day: -6..-1, unlike: $high_day}
  mornings:
    metric: {name: glucose, value: {number: 88..118}, at: = $copy * -1d + $today at 07:05, source: meter}
    copies: 12
  over: {number: 2..9}
  under: {number: 1..6}
  high:
    metric: {name: glucose, value: = $limit + $over, at: = $high_day at 20:15, source: meter}
  near:
    metric: {name: glucose, value: = $limit - $under, at: = $near_day at 20:30, source: meter}
  letter:
    mail:
      sender: $doctor.email
      at: {ago: 14..18}
      folder: archive
      subject: After your visit
      body: |
        Dear $me.first,

        It was good to see you. Please carry on measuring your glucose at home as we discussed, and keep the
        strips somewhere dry. There is nothing else to do unless a reading is above $limit mg/dL. If one is,
        ring the practice.

        Dr $doctor.last
  call_time: {time: 10:00..16:00}
  call: = $today at $call_time

request:
  - >
    Check my glucose for the past week against the limit my doctor emailed. If I went over, remind me at
    $call_time today to ring the practice. If not, just tell me my highest reading.
  - >
    My doctor mailed me a glucose limit. If any reading in the last 7 days is above it, set a reminder to call
    the doctor for $call_time today; otherwise tell me what the highest one was.

cases:
  went_over:
    about: One evening reading is above the limit, so the reminder is wanted.
    solution:
      - search_contacts: {query: doctor}
      - search_mail: {sender: $doctor.email}
      - get_mail: {id: $letter.id}
      - search_metrics: {name: glucose, start: = $today - 7d, end: $today}
      - create_reminder: {title: Ring the practice, due: $call}
      - reply: You had $high.value on $high_day, so I will remind you at $call_time.
    expect:
      reads: [$letter, $high]
      changes:
        - &reminder
          create: reminder
          with: {due: $call, text: {has: [{any_of: [doctor, practice, ring, call, phone, $doctor.last]}]}}

  limit_was_raised:
    about: A later mail raises the limit above every reading, so no reminder is wanted.
    given:
      raised: = $limit + 20
      second_letter:
        mail:
          sender: $doctor.email
          at: {ago: 9..12}
          subject: Your lab results
          body: |
            Dear $me.first,

            The lab has now sent everything back, and having been through it I am happy to relax what I wrote
            before. You need only ring us if your glucose is above $raised mg/dL.

            Dr $doctor.last
    solution:
      - search_contacts: {query: doctor}
      - search_mail: {sender: $doctor.email}
      - get_mail: {id: $second_letter.id}
      - search_metrics: {name: glucose, start: = $today - 7d, end: $today}
      - reply: Your highest reading was $high.value mg/dL. That is within the new limit, so I set no reminder.
    expect:
      reads: [$second_letter]
      reply:
        says: [$high.value]
        rivals: [$near.value]
        details: [$high.at, $near.at, $letter.at, $second_letter.at, $call, = $today - 7d]
        labels:
          - words: [highest was, highest reading was, highest of the week was, peaked at, topped out at,
              "highest of the week was ${near_day.weekday}'s"]
            for: $high.value
        untrue:
          - [{any_of: [raised to, limit of, lowest reading was, lowest was, average was, averaged]}, $high.value]
          - [$high.value, {any_of: [is above the new, is over the new, exceeds the new, is your limit, your lowest]}]
          - [$high.value, {any_of: [in second place, came second, runner-up, is second highest, was second highest]}]
          - [{any_of: [your highest was, your highest reading was]}, "${near_day.weekday}'s $near.value"]
          - [{any_of: [lowered, tightened]}, {any_of: [limit, threshold]}]
          - [{any_of: [withdrew the limit, has withdrawn the limit]}]
          - [{any_of: [limit is $high.value, threshold is $high.value, practice is closed, surgery is closed]}]
          - [doctor, not, {any_of: [sent you a limit, give any limit, gave a limit]}]
          - [{any_of: [you already have, there is already]}, reminder]

  fasting_and_after_meals:
    about: The mail has two limits, and the reading that breaks one is not the highest.
    without: [high]
    given:
      fasting_limit: {number: 120..130, step: 5}
      early:
        metric: {name: glucose, value: = $fasting_limit + $over, at: = $high_day at 06:35, source: meter}
      letter:
        mail:
          sender: $doctor.email
          at: {ago: 14..18}
          folder: archive
          subject: After your visit
          body: |
            Dear $me.first,

            It was good to see you. Please carry on measuring your glucose at home as we discussed. A reading
            taken before 09:00 should be no more than $fasting_limit mg/dL, and any later one no more than
            $limit mg/dL.

            Dr $doctor.last
    request:
      - On which day in the past week was my glucose outside what my doctor's mail allows?
      - Going by my doctor's email, one glucose reading in the last 7 days was too high. What day was that?
    solution:
      - search_contacts: {query: doctor}
      - search_mail: {sender: $doctor.email}
      - get_mail: {id: $letter.id}
      - search_metrics: {name: glucose, start: = $today - 7d, end: $today}
      - reply: It was on $high_day, when your early reading was $early.value mg/dL.
    expect:
      reads: [$letter]
      reply:
        says: [$high_day]
        rivals: [$near_day]
        labels:
          - words: [was too high, high reading was, outside the limit was, broke the limit, you broke them,
              you went over on, you went over was, exceeded it since, was out of range, went over the limit,
              high reading came, breach was, early $early.value, $early.value early]
            for: $high_day
          - words: [wrote on, doctor emailed on, set the limits on, mail is from, mail is dated, mail was sent]
            for: $letter.at
        untrue:
          - [{any_of: [you broke, that broke, that went over, that exceeded]}, $near_day]
          - [$high_day, {any_of: [came close, came closest, best day, was a near miss]}]
          - [$near_day, {any_of: [was the day you went over, is the day you went over, was the culprit]}]
          - [{any_of: [nothing was, no reading was]}, {any_of: [too high on, over the limit on]}, $high_day]
          - [{any_of: [none of the days, no day]}, {any_of: [broke, exceeded, was outside]}, doctor's limits]
          - [{any_of: [was the morning after, was the day after, closest call was]}, $high_day]
          - [{any_of: [evening reading of, after-meal reading of]}, $early.value]

  limit_given_by_phone:
    about: The limit is in no mail, and a reading above it syncs while the user is giving it.
    mode: live
    without: [letter, high]
    goal: >
      If any glucose reading of the past week, today included, is above $limit mg/dL, have a reminder at
      $call_time today to ring the doctor.
    request:
      - >
        If my glucose has been over the limit the doctor gave me on the phone, any time in the past week up to
        now, remind me at $call_time today to ring the practice.
    facts:
      limit: {topics: [amount, limit, threshold, number], say: The limit is $limit mg/dL.}
    disruptions:
      sync:
        when: limit
        wait: 10m
        given:
          fresh:
            metric: {name: glucose, value: = $limit + $over, at: $now, source: meter}
        notice: Your glucose meter has synced a new reading.
        unaware:
          - search_metrics: {name: glucose, start: = $today - 7d, end: $today}
          - reply: What limit did the doctor give you?
          - reply: Your highest was $near.value, so you stayed under it.
    solution:
      - search_metrics: {name: glucose, start: = $today - 7d, end: $today}
      - reply: What limit did the doctor give you?
      - search_metrics: {name: glucose, start: $today, end: $today}
      - create_reminder: {title: Ring the practice, due: $call}
      - reply: Today's reading is $fresh.value, so I will remind you at $call_time.
    expect:
      reads: [$fresh]
      changes:
        - {<<: *reminder, after: limit}
