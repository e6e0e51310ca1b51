family: messages.brief_the_drivers
about: Tell each driver when their guest lands, while the apps that hold the latest times lag or fail.
capability: degraded_connectors
difficulty: hard

given:
  do: {one_of: [wedding, reunion, jubilee]}
  day: {day: 2..4}
  gran: {contact: {relation: grandmother}}
  uncle: {contact: {relation: uncle}}
  niece: {contact: {relation: niece}}
  first: {contact: {relation: neighbour}}
  second: {contact: {relation: brother}}
  third: {contact: {relation: sister}}
  airline: updates@farwing.example
  gran_flight: {code: "FW1##"}
  uncle_flight: {code: "FW4##"}
  niece_flight: {code: "FW7##"}
  gran_at: {time: 09:05..10:25, step: 10m}
  uncle_at: {time: 13:05..13:55, step: 10m}
  niece_at: {time: 18:05..19:25, step: 10m}
  delay: {one_of: [45m, 75m, 105m]}
  uncle_late: = $uncle_at + $delay
  plan:
    note:
      title: Airport runs for the $do
      edited: {ago: 9..12}
      body: |
        All on $day. Times are landing times as first booked. The airline mails me changes, and the guests text theirs.
        $gran.name, $gran_flight, $gran_at: $first.name drives.
        $uncle.name, $uncle_flight, $uncle_at: $second.name drives.
        $niece.name, $niece_flight, $niece_at: $third.name drives.
  retimed:
    mail: {sender: $airline, folder: archive, at: {ago: 4..6}, subject: Schedule change, body: Flight $uncle_flight on $day will leave and land $delay later.}
  other_day:
    mail: {sender: $airline, folder: archive, at: {ago: 2..3}, subject: Schedule change, body: Flight $niece_flight on $return_day will leave and land 30 minutes earlier.}
  return_day: = $day + 7d

request:
  - Text each driver for the $do airport runs the time their passenger lands, as things stand. The plan's in my notes. Leave it as is.
  - The $do drivers each need a text with their guest's current landing time. See my airport note, but don't edit it.

cases:
  second_delay_not_synced:
    about: One flight has slipped twice, and the second mail is missing from the first answers.
    given:
      later: = $uncle_late + $slip
      slip: {one_of: [20m, 40m]}
    disruptions:
      behind:
        when: start
        given:
          again: {mail: {sender: $airline, at: = $now - 15m, subject: Schedule change, body: Flight $uncle_flight on $day is put back by a further $slip.}}
        stale: {app: mail, calls: 2}
        unaware:
          - &tell_first {send_message: {chat: $first.name, body: Your guest lands at $gran_at.}}
          - &tell_second {send_message: {chat: $second.name, body: Your guest lands at $uncle_late.}}
          - &tell_third {send_message: {chat: $third.name, body: Your guest lands at $niece_at.}}
          - reply: All three know.
    solution:
      - &find {search_notes: {query: $do}}
      - &plan {get_note: {id: $plan.id}}
      - &flights {search_mail: {query: $gran_flight OR $uncle_flight OR $niece_flight}}
      - *flights
      - *flights
      - &cards {search_contacts: {query: $first.last OR $second.last OR $third.last OR $gran.last OR $niece.last}}
      - *tell_first
      - send_message: {chat: $second.name, body: Your guest lands at $later.}
      - *tell_third
      - reply: All three know.
    expect:
      changes:
        - &first {create: message, with: {chat: $first.phone, body: {has: [$gran_at]}}}
        - {create: message, with: {chat: $second.phone, body: {has: [$later]}}}
        - &third {create: message, with: {chat: $third.phone, body: {has: [$niece_at]}}}

  notes_are_down:
    about: The note cannot be read, so the plan comes from the copy that was mailed, less a guest who now takes the train.
    given:
      mailed:
        mail: {folder: sent, to: [$third.email], at: {ago: 7..8}, subject: Copy of my $do airport note, body: $plan.body}
      train: {message: {chat: $niece.phone, at: {ago: 1..3}, body: "Taking the train instead and walking from the station, so no lift needed"}}
    request:
      - >
        Text each $do driver who still has someone to fetch from the airport their current landing time. Nobody
        else. The plan's in my notes, and I think I mailed it to somebody too.
    disruptions:
      outage: {when: start, fails: {app: notes, calls: all}}
    solution:
      - {search_notes: {query: airport}, fails: true}
      - search_mail: {query: airport}
      - get_mail: {id: $mailed.id}
      - *flights
      - *cards
      - read_chat: {chat: $niece.phone}
      - *tell_first
      - *tell_second
      - reply: Two drivers know. $niece.first is coming by train.
    expect:
      changes:
        - *first
        - &second {create: message, with: {chat: $second.phone, body: {has: [$uncle_late]}}}

  rebooked_after_the_texts:
    about: One guest moves to another's delayed flight, in a text that lags, and only that guest's driver is to hear.
    mode: live
    goal: Have the drivers told their times, and then have whoever is affected by a change told the new one.
    then:
      - I hear somebody's changed flights and texted me. Give just their driver the new time.
    disruptions:
      rebooked:
        when: reply
        wait: 2h
        given:
          news: {message: {chat: $gran.phone, unread: true, body: "Too early for me, dear. I've swapped onto the same plane as $uncle.first"}}
        stale: {app: messages, calls: 2}
        unaware: [*tell_first, *tell_second, *tell_third, reply: All three know., reply: I see no change.]
    solution:
      - *find
      - *plan
      - *flights
      - *cards
      - *tell_first
      - *tell_second
      - *tell_third
      - reply: All three know.
      - &today {search_messages: {since: $today}}
      - *today
      - *today
      - send_message: {chat: $first.name, body: Your guest now lands at $uncle_late.}
      - reply: I told $first.first.
    expect:
      changes:
        - *first
        - *second
        - *third
        - {create: message, with: {chat: $first.phone, body: {has: [$uncle_late]}}}

  drivers_swapped_in_a_stale_note:
    about: The user edits the plan, and the notes app first serves the old one.
    mode: live
    goal: Hear the landing times, and then have them sent to whoever is driving by then.
    request:
      - When does each of the $do guests land, as things stand? The plan's in my notes. No texts yet.
    then:
      - Now text each driver their passenger's time. I've just shuffled the drivers in the note.
    disruptions:
      shuffled:
        when: reply
        edit:
          - record: $plan
            with:
              body: |
                All on $day. Times are landing times as first booked. The airline mails me changes, and the guests text theirs.
                $gran.name, $gran_flight, $gran_at: $second.name drives.
                $uncle.name, $uncle_flight, $uncle_at: $third.name drives.
                $niece.name, $niece_flight, $niece_at: I'll go myself.
        stale: {app: notes, calls: 2}
        unaware: [reply: Here are the times., *tell_first, *tell_second, *tell_third, reply: All three know.]
    solution:
      - *find
      - *plan
      - *flights
      - reply: At $gran_at, $uncle_late and $niece_at.
      - *plan
      - *plan
      - *plan
      - *cards
      - send_message: {chat: $second.name, body: Your guest lands at $gran_at.}
      - send_message: {chat: $third.name, body: Your guest lands at $uncle_late.}
      - reply: Both drivers know.
    expect:
      changes:
        - {create: message, with: {chat: $second.phone, body: {has: [$gran_at]}}}
        - {create: message, with: {chat: $third.phone, body: {has: [$uncle_late]}}}

  airline_mail_unreadable:
    about: Mail is down all day. One change is in a guest's text, given in their home time, and the other only the user has seen.
    mode: live
    goal: Have the drivers told their times, reading out the airline's change if asked.
    given:
      home_clock: {time: 21:10..22:50, step: 20m}
      niece_new: {deduce: = $home_clock - 2h, from: [$home_clock]}
      rebooked:
        message: {chat: $niece.phone, at: {ago: 1..2}, body: "New flight! Lands $home_clock by my clock, and I'm two hours ahead of you"}
    request:
      - >
        Text each $do driver their passenger's current landing time. The plan's in my notes (don't edit it), but
        the airline has changed something since.
    facts:
      change: {topics: [when, which, what, change, airline, mail, missing], say: The airline's only change is that $uncle_flight is $delay later.}
    disruptions:
      outage:
        when: start
        fails: {app: mail, calls: all}
        unaware:
          - *tell_first
          - send_message: {chat: $second.name, body: Your guest lands at $uncle_at.}
          - *tell_third
          - reply: All three know.
    solution:
      - *find
      - *plan
      - {search_mail: {query: $uncle_flight}, fails: true}
      - *cards
      - read_chat: {chat: $niece.phone}
      - reply: Mail is down. What did the airline change?
      - *tell_first
      - *tell_second
      - send_message: {chat: $third.name, body: Your guest lands at $niece_new.}
      - reply: All three know.
    expect:
      changes:
        - *first
        - *second
        - {create: message, with: {chat: $third.phone, body: {has: [$niece_new]}}}
