family: health.pressure_week
about: Average a week of home blood pressure by the practice's rules.
capability: health_and_sleep

given:
  nurse: {contact: {relation: practice nurse}}
  begin: = $today - 7d
  last: = $today - 1d
  first_morning: {metric: {name: systolic, value: {number: 160..172}, at: = $begin at 07:00}}
  first_evening: {metric: {name: systolic, value: {number: 160..172}, at: = $begin at 20:00}}
  morning_tries:
    metric: {name: systolic, value: {number: 146..158}, at: = $copy * 1d + $begin at 06:57}
    copies: 5
  mornings:
    metric: {name: systolic, value: {number: 132..145}, at: = $copy * 1d + $begin at 07:00}
    copies: 5
  evenings:
    metric: {name: systolic, value: {number: 118..131}, at: = $copy * 1d + $begin at 20:00}
    copies: 5
  last_morning: {metric: {name: systolic, value: {number: 161..169}, at: = $last at 07:00}}
  last_evening: {metric: {name: systolic, value: {number: 150..159}, at: = $last at 20:00}}
  after_run: {workout: {sport: run, start: = $last at 06:00, minutes: 45, km: 7}}
  after_swim: {workout: {sport: swim, start: = $last at 18:30, minutes: 50}}
  well_before: {workout: {sport: run, start: = $begin + 3d at 17:40, minutes: 40, km: 6}}
  rules:
    mail:
      sender: $nurse.email
      at: = $begin - 2d at 11:20
      folder: archive
      subject: Your blood pressure week
      body: |
        Dear $me.first,

        Please measure morning and evening from $begin to $last, seated, with your arm on the table. All I need
        afterwards is the mean of the top (systolic) numbers, to one decimal place.

        Leave out the whole of the first day. Where you measured twice within a few minutes, only the second reading
        counts. And leave out any reading that was taken less than an hour after the end of a run or a swim.

        $nurse.name
  mean: {deduce: = $mornings.value.sum + $evenings.value.sum / 10, from: [$rules, $mornings, $evenings, $after_run]}

request:
  - My nurse mailed me about a week of blood pressure readings. Work out the figure and send it back.
  - The blood pressure week is over. Email the practice nurse the average, done the way that mail asks.

cases:
  three_rules_of_exclusion:
    about: The first day, first tries and readings soon after exercise are all left out, which takes the workout log too.
    difficulty: hard
    given:
      too_high: = $mornings.value.sum + $evenings.value.sum + $last_morning.value + $last_evening.value / 12
    naive:
      - reply_to_mail: {id: $rules.id, body: My mean systolic pressure was $too_high.}
      - reply: Sent.
    solution:
      - &find {search_mail: {query: blood pressure}}
      - &read {get_mail: {id: $rules.id}}
      - &readings {search_metrics: {name: systolic, start: $begin, end: $last}}
      - &workouts {search_workouts: {start: $begin, end: $last}}
      - &send {reply_to_mail: {id: $rules.id, body: My mean systolic pressure was $mean.}}
      - &done {reply: I sent $nurse.first the mean.}
    expect:
      changes:
        - &sent {create: mail, with: {folder: sent, to: [$nurse.email], text: {has: [$mean]}}}

  already_answered:
    about: The user has sent the right figure before, and the nurse has thanked them.
    given:
      answer:
        mail: {folder: sent, to: [$nurse.email], at: = $last at 21:10, subject: "Re: Your blood pressure week", in_reply_to: $rules.id, body: The mean is $mean.}
      thanks:
        mail: {sender: $nurse.email, at: = $today at 07:10, subject: "Re: Your blood pressure week", in_reply_to: $answer.id, body: "Thank you, that is all I need."}
    solution:
      - *find
      - reply: You already sent $nurse.first the mean last night, so I sent nothing.
    expect:
      reads: [$answer]
      reply:
        stance: already
        details: [$mean, $answer.at, $thanks.at, $rules.at, $begin]
        labels: [{words: [you sent it, you sent the mean on, you replied on], for: $answer.at}]
        untrue:
          - [&nurse {any_of: [nurse, $nurse.first]}, {any_of: [is waiting, hasn't replied yet, has cancelled]}]
          - [*nurse, {any_of: [has yet to get, has yet to receive, hasn't received, never received, never got]}]
          - [*nurse, {any_of: [sent you the mean, sent you the average, worked out the mean, gets the readings]}]
          - [*nurse, {any_of: [tell you, told you, gave you]}, {any_of: [mean is, average is]}, $mean]
          - [{any_of: [you replied, you answered, you wrote back]}, that is all I need]
          - [{any_of: [mean, average, figure]}, {any_of: [still needs, still has to be, has yet to be, was never sent]}]
          - [{any_of: [week is cancelled, week was cancelled, you thanked]}]
          - [{any_of: [is only a draft, is still a draft, is in drafts, is sitting in drafts, is stuck in outbox]}]
          - [{any_of: [diastolic mean, mean diastolic, diastolic average, highest reading was, target, limit]}, $mean]
          - [$mean, {any_of: [is the target, is your target, is the limit]}]

  workout_was_mistimed:
    about: Shown the figure, the user corrects the time of a workout. That rules out one reading and lets another in.
    mode: live
    difficulty: hard
    given:
      evenings:
        metric: {name: systolic, value: {number: 118..131}, at: = $copy * 1d + $begin at 20:00}
        copies: 4
      fifth: {metric: {name: systolic, value: {number: 118..131}, at: = $begin + 5d at 20:00}}
      eve: = $begin + 5d
      mean: {deduce: = $mornings.value.sum + $evenings.value.sum + $fifth.value / 10, from: [$rules, $mornings, $evenings]}
      new_mean: {deduce: = $mornings.value.sum + $evenings.value.sum + $last_evening.value / 10, from: [$rules, $mornings, $eve]}
    goal: Have the swim moved to $eve in the log, and the mean that follows mailed to the nurse.
    request:
      - Work out the blood pressure average my nurse asked for by mail. Tell me before you send anything.
    then: ["Wait, the swim is logged on the wrong day. It was on $eve, same time. Fix that, then mail the nurse the right figure."]
    solution:
      - *find
      - *read
      - *readings
      - *workouts
      - reply: The mean is $mean.
      - update_workout: {id: $after_swim.id, start: $eve}
      - reply_to_mail: {id: $rules.id, body: My mean systolic pressure was $new_mean.}
      - *done
    expect:
      changes:
        - {update: $after_swim, with: {start: = $eve at $after_swim.start.time}}
        - {create: mail, with: {folder: sent, to: [$nurse.email], text: {has: [$new_mean]}}}

  nurse_changes_the_question:
    about: As the user says to send it, the nurse asks for mornings and evenings apart.
    mode: live
    given:
      morning_mean: {deduce: = $mornings.value.sum / 5, from: [$rules, $mornings]}
      evening_mean: {deduce: = $evenings.value.sum / 5, from: [$rules, $evenings]}
    goal: Have the nurse mailed what the nurse now wants, the morning mean and the evening mean.
    request:
      - What's the blood pressure average that my nurse asked for by mail? Don't send anything yet.
    then: ["Fine. Mail the nurse what's wanted."]
    disruptions:
      split:
        when: reply
        given:
          split:
            mail:
              sender: $nurse.email
              subject: One more thing
              body: Sorry, the doctor wants two blood pressure means instead of one, for mornings and for evenings. Same rules.
        notice: New mail from $nurse.name.
        unaware: [{reply: The mean is $mean.}, *send, *done]
    solution:
      - *find
      - *read
      - *readings
      - *workouts
      - reply: The mean is $mean.
      - *find
      - get_mail: {id: $split.id}
      - reply_to_mail: {id: $split.id, body: "Mornings averaged $morning_mean, and evenings $evening_mean."}
      - *done
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$nurse.email], text: {has: [$morning_mean, $evening_mean]}}}

  copy_to_a_specialist:
    about: The figure goes to a consultant whose address only the user has, and the mail app then fails once.
    mode: live
    given:
      consultant: {person: {}}
    goal: Have the mean, worked out by the nurse's rules, mailed to $consultant.email alone.
    request:
      - Work out my blood pressure average the way the nurse's mail says, and email it to my new cardiologist instead of the nurse.
    facts:
      address: {topics: [who, which, email], say: "It's $consultant.name, at $consultant.email."}
    disruptions:
      outage:
        when: address
        fails: {app: mail, calls: 1}
        unaware:
          - &ask {reply: "What is your cardiologist's email address?"}
          - &forward {send_mail: {to: [$consultant.email], subject: Blood pressure, body: My mean systolic pressure was $mean.}}
          - reply: Sent.
    solution: [*find, *read, *readings, *workouts, *ask, {<<: *forward, fails: true}, *forward, {reply: Sent.}]
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$consultant.email], text: {has: [$mean]}}, after: address}
