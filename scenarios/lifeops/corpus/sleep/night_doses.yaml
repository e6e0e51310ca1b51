family: sleep.night_doses
about: Set alarms for those doses of a pet's round-the-clock medicine that fall in the night.
capability: health_and_sleep
difficulty: hard
persona: [wei, leilani]

given:
  vet: {contact: {relation: vet}}
  sitter: {contact: {relation: sister}}
  pet: {one_of: [Biscuit, Pepper, Mango]}
  day: {day: 1..3}
  hour: {time: 09:10..09:40, step: 10m}
  first: = $day at $hour
  orders:
    mail:
      sender: $vet.email
      at: {ago: 1..2}
      subject: Aftercare for $pet
      body: |
        Dear $me.first,

        $pet comes home straight after the operation. We give the first dose of the eye drops here, on $first. After
        that it is over to you: every 5 hours until six doses have been given, counting ours, and from then on every
        9 hours until there have been twelve in all. Please keep to the times, day and night.

        $vet.name
  fourth: {deduce: = $first + 15h, from: [$orders]}
  fifth: {deduce: = $first + 20h, from: [$orders]}
  eighth: {deduce: = $first + 43h, from: [$orders]}
  tenth: {deduce: = $first + 61h, from: [$orders]}

request:
  - The vet mailed me when $pet gets eye drops. Set a one-off alarm for each dose that falls between 22:00 and 07:00.
  - I'll sleep through $pet's eye drops. Give me an alarm at every dose from 10pm to 7am, going by the vet's email.

cases:
  interval_changes:
    about: The interval widens after six doses, and four of the twelve fall at night.
    solution:
      - &find {search_mail: {query: $pet}}
      - &read {get_mail: {id: $orders.id}}
      - &set_fourth {set_alarm: {at: $fourth.time, day: $fourth.date}, as: a}
      - &set_fifth {set_alarm: {at: $fifth.time, day: $fifth.date}, as: b}
      - &set_eighth {set_alarm: {at: $eighth.time, day: $eighth.date}, as: c}
      - &set_tenth {set_alarm: {at: $tenth.time, day: $tenth.date}, as: d}
      - &done {reply: The alarms are set.}
    expect:
      changes:
        - &fourth {create: alarm, with: {at: $fourth.time, day: $fourth.date}}
        - &fifth {create: alarm, with: {at: $fifth.time, day: $fifth.date}}
        - &eighth {create: alarm, with: {at: $eighth.time, day: $eighth.date}}
        - &tenth {create: alarm, with: {at: $tenth.time, day: $tenth.date}}

  sister_takes_a_night:
    about: A sister offered the first night and then changed to the second, whose one dose falls on the next date.
    given:
      offer: {message: {chat: $sitter.phone, at: = $today - 1d at 19:00, body: "I can stay over and do all of $pet's drops on $day.weekday night."}}
      change: {message: {chat: $sitter.phone, at: = $today - 1d at 21:15, body: "Sorry, make that the night after instead."}}
    request:
      - >
        Set a one-off alarm for each of $pet's eye drops between 22:00 and 07:00, going by the vet's mail. None for the
        night my sister texted that she'd cover.
    solution: [*find, *read, {search_contacts: {query: sister}}, {read_chat: {chat: $sitter.phone}}, *set_fourth, *set_fifth, *set_tenth, *done]
    expect:
      changes: [*fourth, *fifth, *tenth]

  operation_put_back:
    about: The first dose is then put back by three hours, so other doses fall in the night.
    mode: live
    given:
      new_hour: = $hour + 3h
      third: {deduce: = $first + 13h, from: [$orders, $new_hour]}
      next: {deduce: = $first + 18h, from: [$orders, $new_hour]}
      seventh: {deduce: = $first + 37h, from: [$orders, $new_hour]}
      last: {deduce: = $first + 64h, from: [$orders, $new_hour]}
    goal: Have an alarm for each night dose and no others, counted from a first dose at $new_hour on $day.
    then: ["The vet rang, the first dose will be at $new_hour that day instead. Redo the alarms, and delete any left over."]
    solution:
      - *find
      - *read
      - *set_fourth
      - *set_fifth
      - *set_eighth
      - *set_tenth
      - *done
      - set_alarm: {id: $a.id, at: $third.time, day: $third.date}
      - set_alarm: {id: $b.id, at: $next.time}
      - set_alarm: {id: $c.id, at: $seventh.time, day: $seventh.date}
      - set_alarm: {id: $d.id, at: $last.time, day: $last.date}
      - *done
    expect:
      changes:
        - {create: alarm, with: {at: $third.time, day: $third.date}}
        - {create: alarm, with: {at: $next.time, day: $next.date}}
        - {create: alarm, with: {at: $seventh.time, day: $seventh.date}}
        - {create: alarm, with: {at: $last.time, day: $last.date}}

  vet_shortens_the_course:
    about: The vet then widens the later interval and cuts the course, which leaves the first night as it was.
    mode: live
    given:
      seventh: {deduce: = $first + 38h, from: [$orders]}
    goal: Have an alarm for each night dose and no others, by the vet's latest mail.
    then: ["The vet again. Make the alarms fit, and delete any I don't need."]
    disruptions:
      change:
        when: reply
        given:
          change:
            mail: {sender: $vet.email, subject: Stronger drops for $pet, body: "We have a stronger kind now. The first six doses are as before, then every 13 hours, and eight in all."}
        notice: New mail from $vet.name.
        unaware: [*set_fourth, *set_fifth, *set_eighth, *set_tenth, *done, *done]
    solution:
      - *find
      - *read
      - *set_fourth
      - *set_fifth
      - *set_eighth
      - *set_tenth
      - *done
      - *find
      - get_mail: {id: $change.id}
      - set_alarm: {id: $c.id, at: $seventh.time, day: $seventh.date}
      - delete_alarm: {id: $d.id}
      - *done
    expect:
      changes: [*fourth, *fifth, {create: alarm, with: {at: $seventh.time, day: $seventh.date}}]

  first_dose_not_in_the_mail:
    about: The vet gave the time of the first dose by phone.
    mode: live
    given:
      orders:
        mail:
          sender: $vet.email
          at: {ago: 1..2}
          subject: Aftercare for $pet
          body: |
            We give the first dose of the eye drops here, at the time that I told you on the phone. Then it is every
            5 hours until six doses have been given, counting ours, and every 9 hours until there have been twelve.
    goal: Have an alarm for each night dose, counted from a first dose on $first.
    facts:
      first: {topics: [when, day, time], say: The first dose is on $first.}
    solution: [*find, *read, {reply: "When is the first dose?"}, *set_fourth, *set_fifth, *set_eighth, *set_tenth, *done]
    expect:
      changes: [{<<: *fourth, after: first}, *fifth, *eighth, *tenth]
