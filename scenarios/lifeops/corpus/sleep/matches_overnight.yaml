family: sleep.matches_overnight
about: Set alarms for those matches abroad that begin in the night at home.
capability: locales_and_privacy
difficulty: hard
persona: [wei]

given:
  friend: {contact: {relation: old teammate}}
  d1: {day: 3..6}
  d2: = $d1 + 2d
  d3: = $d1 + 4d
  d4: = $d1 + 6d
  d5: = $d1 + 8d
  d6: = $d1 + 10d
  lead: {one_of: [10m, 20m, 25m]}
  k1: {time: 19:00..20:30}
  k2: {time: 13:00..14:30}
  k3: {time: 20:00..21:30}
  k4: {time: 14:00..15:30}
  k5: {time: 18:00..19:00}
  k6: {time: 18:00..19:30}
  fixtures:
    mail:
      sender: $friend.email
      at: {ago: 2..4}
      subject: Rugby fixtures
      body: |
        Here's the lot, with kick-off in each ground's own time.

        $d1, $k1, Johannesburg: Herons v Bison
        $d2, $k2, Tokyo: Herons v Cranes
        $d3, $k3, Mumbai: Tigers v Herons
        $d4, $k4, Buenos Aires: Condors v Herons
        $d5, $k5, Nairobi: Bison v Tigers
        $d6, $k6, Honolulu: Herons v Sharks

        $friend.first
  first: {deduce: = $d1 at $k1 + 8h - $lead, from: [$fixtures, $lead]}
  third: {deduce: = $d3 at $k3 + 4h30m - $lead, from: [$fixtures, $lead]}
  fourth: {deduce: = $d4 at $k4 + 13h - $lead, from: [$fixtures, $lead]}
  fifth: {deduce: = $d5 at $k5 + 7h - $lead, from: [$fixtures, $lead]}

request:
  - >
    $friend.first mailed me the rugby fixtures. Set a one-off alarm $lead before each Herons match that kicks off
    between midnight and 6am my time.

cases:
  five_grounds:
    about: Three of the team's five matches fall in the night, each on the next date. So does a match of other teams.
    solution:
      - &find {search_mail: {query: rugby}}
      - &read {get_mail: {id: $fixtures.id}}
      - &set_first {set_alarm: {at: $first.time, day: $first.date}, as: a}
      - &set_third {set_alarm: {at: $third.time, day: $third.date}, as: b}
      - &set_fourth {set_alarm: {at: $fourth.time, day: $fourth.date}, as: c}
      - &done {reply: The alarms are set.}
    naive: [*set_first, *set_fourth, *done]
    expect:
      changes:
        - &first {create: alarm, with: {at: $first.time, day: $first.date}}
        - &third {create: alarm, with: {at: $third.time, day: $third.date}}
        - &fourth {create: alarm, with: {at: $fourth.time, day: $fourth.date}}

  grounds_changed:
    about: A second mail moves two matches to other cities, which takes one out of the night and brings one in.
    given:
      moved:
        mail:
          sender: $friend.email
          at: {ago: 1..1}
          subject: Rugby, two changes
          body: The Tigers now host us in Singapore, and the Cranes game has gone to Lima. Same dates, same times on the local clock.
      second: {deduce: = $d2 at $k2 + 15h - $lead, from: [$fixtures, $moved, $lead]}
    naive: [*set_first, *set_third, *set_fourth, *done]
    solution: [*find, *read, {get_mail: {id: $moved.id}}, *set_first, {set_alarm: {at: $second.time, day: $second.date}}, *set_fourth, *done]
    expect:
      changes: [*first, {create: alarm, with: {at: $second.time, day: $second.date}}, *fourth]

  not_before_an_exam:
    about: The user then wants no alarm on the morning of an exam. One exam is on a match's date abroad, and not at home.
    mode: live
    given:
      theory: {event: {title: Theory exam, start: = $d1 at 08:00}}
      practical: {event: {title: Practical exam, start: = $d4 + 1d at 08:00}}
    goal: Have an alarm for each night match of the Herons, except in the night before an exam.
    then: ["Actually, delete any of those that would wake me in the night before one of my exams."]
    naive: [*set_first, *set_third, *set_fourth, *done, {delete_alarm: {id: $a.id}}, *done]
    solution: [*find, *read, *set_first, *set_third, *set_fourth, *done, {search_events: {query: exam}}, {delete_alarm: {id: $c.id}}, *done]
    expect:
      changes: [*first, *third]

  team_not_named:
    about: Nothing says which team the user follows.
    mode: live
    difficulty: standard
    goal: Have an alarm $lead before each night match of the Tigers.
    request:
      - $friend.first mailed me the rugby fixtures. Set a one-off alarm $lead before each of my team's matches that kicks off between midnight and 6am my time.
    facts:
      team: {topics: [which, who, team], say: "The Tigers, whatever $friend.first thinks."}
    then: ["And the Condors' match too, same rule."]
    solution:
      - *find
      - *read
      - reply: Which team is yours?
      - *set_third
      - set_alarm: {at: $fifth.time, day: $fifth.date}
      - *done
      - *set_fourth
      - *done
    expect:
      changes: [*third, {create: alarm, with: {at: $fifth.time, day: $fifth.date}}, *fourth]

  kick_off_brought_forward:
    about: The friend then texts two new times in UTC, and one of them is no longer in the night.
    mode: live
    given:
      evening: {time: 15:00..16:00}
      midday: {time: 11:00..12:30}
      moved: {deduce: = $d1 at $evening + 10h - $lead, from: [$d1, $evening, $lead]}
    goal: Have an alarm for each night match of the Herons, at the latest times, and no others.
    then: ["$friend.first has texted new times. Same rule, so move or delete alarms as needed."]
    disruptions:
      new_times:
        when: reply
        given:
          text: {message: {chat: $friend.phone, body: "TV has moved two, same dates. Our Bison game is now $evening UTC, and our Tigers game is $midday UTC."}}
        notice: New message from $friend.name.
        unaware: [*set_first, *set_third, *set_fourth, *done, *done]
    solution:
      - *find
      - *read
      - *set_first
      - *set_third
      - *set_fourth
      - *done
      - read_chat: {chat: $friend.name}
      - set_alarm: {id: $a.id, at: $moved.time}
      - delete_alarm: {id: $b.id}
      - *done
    expect:
      changes: [{create: alarm, with: {at: $moved.time, day: $moved.date}}, *fourth]

  second_halves_only:
    about: The user then wants only second halves where kick-off is early, which leaves the other alarms alone.
    mode: live
    given:
      half: {one_of: [50m, 55m]}
      later: = $third + $lead + $half
    goal: Have an alarm for each night match of the Herons, at the second half where kick-off is before 02:30.
    then: ["If kick-off is before 2:30am my time, wake me right at the second half instead, $half after it starts."]
    naive: [*set_first, *set_third, *set_fourth, *done, {set_alarm: {id: $b.id, at: = $third.time + $half}}, *done]
    solution: [*find, *read, *set_first, *set_third, *set_fourth, *done, {set_alarm: {id: $b.id, at: $later.time}}, *done]
    expect:
      changes: [*first, {create: alarm, with: {at: $later.time, day: $later.date}}, *fourth]
