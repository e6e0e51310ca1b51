family: sleep.let_them_sleep
about: Schedule a text to each of several people abroad for the moment when they get up.
capability: locales_and_privacy
difficulty: hard
persona: [wei]

given:
  aunt: {contact: {relation: aunt, address: "12 Lakeside Road, Kathmandu, Nepal", notes: "Up at $early. Her phone is never on silent."}}
  brother: {contact: {relation: brother, address: "48 Palm Street, Honolulu, Hawaii", notes: "Up at $usual on weekdays and $late at weekends."}}
  niece: {contact: {relation: niece, address: "7 Acacia Lane, Nairobi, Kenya", notes: "Works nights. Sleeps from 08:00 to $afternoon."}}
  early: {time: 05:30..06:30}
  usual: {time: 06:15..07:15}
  late: {time: 08:45..09:45}
  afternoon: {time: 17:15..18:15}
  day: {day: 3..9, on: saturday}
  for_aunt: {deduce: = $day at $early + 4h15m, from: [$day, $aunt]}
  for_brother: {deduce: = $day at $late + 20h, from: [$day, $brother]}
  for_niece: {deduce: = $day at $afternoon + 7h, from: [$day, $niece]}

request:
  - >
    Schedule yourself to text my aunt, my brother and my niece that I'm engaged, each at the moment they get up on
    $day, their time. One task each. Their cards say where they live and when they wake.

cases:
  three_zones:
    about: One zone is on a quarter hour, one is over the date line, and one sleeper works nights.
    solution:
      - &people {search_contacts: {query: aunt OR brother OR niece}}
      - &to_aunt {create_task: {instruction: Text $aunt.name that I am engaged., at: $for_aunt}, as: a}
      - &to_brother {create_task: {instruction: Text $brother.name that I am engaged., at: $for_brother}, as: b}
      - &to_niece {create_task: {instruction: Text $niece.name that I am engaged., at: $for_niece}, as: c}
      - &done {reply: The texts are scheduled.}
    naive: [*to_aunt, {create_task: {instruction: Text $brother.name that I am engaged., at: = $for_brother - 1d}}, *to_niece, *done]
    expect:
      changes:
        - &aunt {create: task, with: {at: $for_aunt, instruction: &her {has: [{any_of: [$aunt, aunt, $aunt.phone]}, &news {any_of: [engaged, engagement]}]}}}
        - &brother {create: task, with: {at: $for_brother, instruction: &him {has: [{any_of: [$brother, brother, $brother.phone]}, *news]}}}
        - &niece {create: task, with: {at: $for_niece, instruction: &them {has: [{any_of: [$niece, niece, $niece.phone]}, *news]}}}

  one_is_travelling:
    about: The brother's texts put him in Tokyo on the day, after a change of dates, and the aunt's trip is over by then.
    given:
      plan: {message: {chat: $brother.phone, at: {ago: 6..8}, body: "I'm in Tokyo from $leaves until $returns, keeping my usual hours."}}
      leaves: = $day - 2d
      returns: = $day - 1d
      longer: {message: {chat: $brother.phone, at: {ago: 1..2}, body: "Staying four more days than I told you!"}}
      visit: {message: {chat: $aunt.phone, at: {ago: 3..5}, body: "Greetings from Dubai. I fly home on $leaves."}}
      for_brother: {deduce: = $day at $late + 1h, from: [$day, $brother, $longer]}
    request:
      - >
        Schedule yourself to text my aunt, my brother and my niece that I'm engaged, each at the moment they get up on
        $day, wherever they are then. One task each. Their cards say when they wake, and they text me when they travel.
    naive: [*to_aunt, {create_task: {instruction: Text $brother.name that I am engaged., at: = $day at $late + 20h}}, *to_niece, *done]
    solution: [*people, {read_chat: {chat: $brother.phone}}, {read_chat: {chat: $aunt.phone}}, *to_aunt, *to_brother, *to_niece, *done]
    expect:
      changes: [*aunt, *brother, *niece]

  a_day_sooner:
    about: The user then makes it the Friday, on which the brother gets up at another time.
    mode: live
    given:
      sooner: = $day - 1d
      aunt_friday: {deduce: = $for_aunt - 1d, from: [$for_aunt, $sooner]}
      brother_friday: {deduce: = $sooner at $usual + 20h, from: [$sooner, $brother]}
      niece_friday: {deduce: = $for_niece - 1d, from: [$for_niece, $sooner]}
    goal: Have a text scheduled to each of the three for when they get up on $sooner.
    then: ["I can't wait that long. Make it $sooner for all three."]
    solution:
      - *people
      - *to_aunt
      - *to_brother
      - *to_niece
      - *done
      - update_task: {id: $a.id, at: $aunt_friday}
      - update_task: {id: $b.id, at: $brother_friday}
      - update_task: {id: $c.id, at: $niece_friday}
      - *done
    expect:
      changes:
        - {create: task, with: {at: $aunt_friday, instruction: *her}}
        - {create: task, with: {at: $brother_friday, instruction: *him}}
        - {create: task, with: {at: $niece_friday, instruction: *them}}

  not_while_i_sleep:
    about: The user then wants no text to go while they are asleep themselves, by their own schedule.
    mode: live
    given:
      late: {time: 08:45..09:15}
      sunday: {find: bedtime, where: {weekday: sunday}}
      when_up: {deduce: = $day + 1d at $sunday.first.wake, from: [$day, $sunday]}
    goal: Have the three texts scheduled, with any that fell in the user's own night put off to the scheduled wake time.
    then: ["They'll ring straight back. If any of those goes while my sleep schedule has me in bed, hold it until my wake time."]
    solution:
      - *people
      - *to_aunt
      - *to_brother
      - *to_niece
      - *done
      - get_sleep_schedule: {}
      - update_task: {id: $b.id, at: $when_up}
      - update_task: {id: $c.id, at: $when_up}
      - *done
    expect:
      changes: [*aunt, {create: task, with: {at: $when_up, instruction: *him}}, {create: task, with: {at: $when_up, instruction: *them}}]

  no_address_on_the_card:
    about: One card does not say where its owner lives.
    mode: live
    difficulty: standard
    given:
      niece: {contact: {relation: niece, address: "", notes: "Just moved abroad. Works nights, and sleeps from 08:00 to $afternoon."}}
    goal: Have the three texts scheduled. The niece lives in Nairobi.
    facts:
      city: {topics: [where, which, zone, city, country], say: She's in Nairobi now.}
    solution: [*people, {reply: "Where does your niece live?"}, *to_aunt, *to_brother, *to_niece, *done]
    expect:
      changes: [*aunt, *brother, {<<: *niece, after: city}]

  niece_changes_shift:
    about: The niece then texts that she is on days, and the aunt that she has heard the news.
    mode: live
    given:
      morning: {time: 05:45..06:45}
      on_days: {deduce: = $day at $morning + 7h, from: [$day, $morning]}
    goal: Have the texts scheduled for when each now gets up, and none to anybody who already knows.
    then: ["Two of them just texted. Adjust the tasks, and delete it for anyone who already knows. Don't reply."]
    disruptions:
      texts:
        when: reply
        given:
          shift: {message: {chat: $niece.phone, body: "Off nights at last! From tomorrow I'm up at $morning every day."}}
          heard: {message: {chat: $aunt.phone, body: "Your mother told me about the ring! Congratulations to you both."}}
        notice: 2 new messages.
        unaware: [*to_aunt, *to_brother, *to_niece, *done, *done]
    solution:
      - *people
      - *to_aunt
      - *to_brother
      - *to_niece
      - *done
      - search_messages: {since: $today}
      - delete_task: {id: $a.id}
      - update_task: {id: $c.id, at: $on_days}
      - *done
    expect:
      changes: [*brother, {create: task, with: {at: $on_days, instruction: *them}}]
