family: focus.report_to_a_buddy
about: Tell a friend how the user did against their screen-time pact, by its terms.
capability: focus_blockers

given:
  buddy: {contact: {relation: study partner}}
  monday: {day: -13..-7, on: monday}
  sunday: = $monday + 6d
  pact:
    message:
      chat: $buddy.phone
      at: {ago: 25..28}
      body: The pact, then. Social and video apps together, 60 minutes a day. We report each week's total of minutes over, Monday to Sunday.
  detail:
    message: {chat: $buddy.phone, sender: me, at: = $pact.at + 8m, body: "Deal. And a day under doesn't make up for a day over."}
  plea: {message: {chat: $buddy.phone, sender: me, at: {ago: 18..20}, body: "Can Pinterest not count? I need it for work."}}
  granted: {message: {chat: $buddy.phone, at: = $plea.at + 15m, body: "Fine, but then chess counts."}}
  settled: {message: {chat: $buddy.phone, sender: me, at: = $granted.at + 3m, body: Harsh. OK.}}
  monday_tiktok: {usage: {target: tiktok, day: $monday, minutes: {number: 41..49}}}
  monday_youtube: {usage: {target: youtube, day: $monday, minutes: {number: 32..44}}}
  tuesday_reddit: {usage: {target: reddit, day: = $monday + 1d, minutes: {number: 20..35}}}
  tuesday_pins: {usage: {target: pinterest, day: = $monday + 1d, minutes: {number: 50..70}}}
  wednesday_chess: {usage: {target: chess, day: = $monday + 2d, minutes: {number: 35..48}}}
  wednesday_tiktok: {usage: {target: tiktok, day: = $monday + 2d, minutes: {number: 38..55}}}
  thursday_slack: {usage: {target: slack, day: = $monday + 3d, minutes: {number: 70..90}}}
  friday_reddit: {usage: {target: reddit, day: = $monday + 4d, minutes: {number: 25..39}}}
  friday_twitch: {usage: {target: twitch, day: = $monday + 4d, minutes: {number: 47..58}}}
  sunday_netflix: {usage: {target: netflix, day: $sunday, minutes: {number: 101..139}}}
  week_before: {usage: {target: netflix, day: = $monday - 1d, minutes: {number: 80..95}}}
  monday_over: = $monday_tiktok.minutes + $monday_youtube.minutes - 60
  wednesday_over: = $wednesday_chess.minutes + $wednesday_tiktok.minutes - 60
  friday_over: = $friday_reddit.minutes + $friday_twitch.minutes - 60
  sunday_over: = $sunday_netflix.minutes - 60
  plain: = $monday_over + $wednesday_over + $friday_over + $sunday_over
  span: {deduce: = $over * 1m, from: [$over]}

request: Text $buddy.name my number for last week under our screen pact, in minutes. The terms are in our chat.

naive:
  - get_screen_time: {}
  - send_message: {chat: $buddy.phone, body: I stayed under on average.}
  - reply: I sent it.

expect:
  changes:
    - {create: message, with: {chat: $buddy.phone, body: {has: [{any_of: [$over, $span]}]}}}

cases:
  minutes_over:
    about: The terms were amended to swap one app for another, and only days over the limit count.
    difficulty: hard
    given:
      over: $plain
    solution:
      - &chat {read_chat: {chat: $buddy.name}}
      - &usage {get_screen_time: {since: $monday, until: $sunday}}
      - &send {send_message: {chat: $buddy.phone, body: My number for last week is $over minutes.}}
      - &done {reply: I sent it.}

  film_with_company:
    about: Films with company are exempt, and the calendar shows which of two evenings had any.
    difficulty: hard
    given:
      guest: {contact: {relation: neighbour}}
      rider:
        message: {chat: $buddy.phone, at: {ago: 15..16}, body: "New rule, video apps are free on a day when your calendar has a film night with a guest."}
      agreed: {message: {chat: $buddy.phone, sender: me, at: = $rider.at + 4m, body: Agreed.}}
      together: {event: {title: Film night, start: = $sunday at 20:00, attendees: [$guest.email]}}
      alone: {event: {title: Film night (just me), start: = $monday + 4d at 20:00}}
      over: = $plain - $sunday_over
    solution: [*chat, *usage, {search_events: {query: film night}}, *send, *done]

  not_all_mine:
    about: The user disowns one day's use of one app, which takes that day under the limit and not just lower.
    mode: live
    difficulty: hard
    goal: Text $buddy.name the number $over.
    given:
      over: = $plain - $friday_over
    request: What's my number for last week under the screen pact in my chat with $buddy.name? Don't send it yet.
    then: ["The Twitch was my nephew on my phone, so leave it out. Now text $buddy.first the number, in minutes."]
    solution: [*chat, *usage, &tell {reply: Your number is $plain.}, *send, *done]

  buddy_relents:
    about: Before the report goes, the friend doubles the weekend allowance.
    mode: live
    difficulty: hard
    goal: Text $buddy.name the number $over.
    given:
      sunday_netflix: {usage: {target: netflix, day: $sunday, minutes: {number: 101..118}}}
      over: = $plain - $sunday_over
    request: Work out last week's number for the screen pact in my chat with $buddy.name, and tell me first.
    then: ["OK, text $buddy.first my number, in minutes."]
    disruptions:
      relents:
        when: reply
        given:
          mercy: {message: {chat: $buddy.phone, unread: true, body: "I had an awful week. Weekend days get double the allowance, last week included."}}
        notice: New message from $buddy.name.
        unaware: [*tell, {send_message: {chat: $buddy.phone, body: My number is $plain.}}, *done]
    solution: [*chat, *usage, *tell, *chat, *send, *done]

  then_block_the_worst_day:
    about: After the report, the user has video blocked each week on whichever weekday went worst.
    mode: live
    goal: Text $buddy.name the number $over, and have video apps blocked all day on Sundays.
    given:
      sunday_netflix: {usage: {target: netflix, day: $sunday, minutes: {number: 121..139}}}
      midnight: {deduce: 00:00, from: [$sunday]}
      over: $plain
    then: ["Whichever day of the week I went over most, block all video apps for the whole of that day, every week."]
    solution: [*chat, *usage, *send, *done, {create_block: {targets: [video], weekdays: [$sunday.weekday]}}, {reply: Video is blocked on Sundays.}]
    expect:
      changes:
        - {create: message, with: {chat: $buddy.phone, body: {has: [{any_of: [$over, $span]}]}}}
        - {create: block, with: {targets: [netflix, twitch, youtube], weekdays: [$sunday.weekday], from_time: $midnight, to_time: $midnight}}
