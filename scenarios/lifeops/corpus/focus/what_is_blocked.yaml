family: focus.what_is_blocked
about: Say what the blocks mean for an app at some moment, and change nothing.
capability: focus_blockers

given:
  app: {one_of: [Instagram, TikTok, Reddit, YouTube]}
  other_app: {one_of: [Facebook, Twitch, eBay]}

cases:
  back_to_back:
    about: A second block takes over before the first ends, and a third starts only after a gap.
    given:
      first_end: {time: 10:00..11:30}
      second_end: {time: 12:30..15:00}
      other_end: {time: 15:30..17:00}
      first: {block: {targets: [$app], start: = $now - 25m, end: = $today at $first_end}}
      second: {block: {title: Midday, targets: [$app, $other_app], from_time: = $first_end - 30m, to_time: $second_end}}
      unrelated: {block: {targets: [$other_app], start: = $now - 10m, end: = $today at $other_end}}
      third: {block: {title: Wind down, targets: [$app], from_time: "20:00", to_time: "23:00"}}
    request:
      - What time can I next get into $app?
      - $app is blocked. When's the earliest I can use it today?
    solution:
      - list_blocks: {}
      - reply: You can use $app again at $second_end.
    expect:
      reply:
        says: [$second_end]
        rivals: [$first_end, $other_end]
        called: [earliest is]
        untrue:
          - [$app isn't blocked, {any_of: [right now, at the moment]}]
          - [{any_of: [block starts at, block begins at, next block starts at, next block begins at]}, $second_end]
          - [{any_of: [open until, available until, free until, you have until, locks again at]}, $second_end]
          - [{any_of: [but you can't, but you won't]}, {any_of: [get in until, use it until]}, $third.to_time]
          - [{any_of: [earliest is, next get in at, next use it at]}, $third.to_time]
          - [$other_app, {any_of: [is free at, is back at, comes back at, unlocks at, opens at]}, $second_end]
          - [$app, {any_of: [wait until, is back at, comes back at, unlocks at, opens at]}, $other_end]

  morning_after:
    about: An overnight window belongs to the day before, so the end depends on yesterday's schedule.
    given:
      day: {day: 2..6}
      eve: = $day - 1d
      right: {time: 06:00..10:00}
      wrong: {time: 06:00..10:00, unlike: $right}
      dusk: {time: 21:00..23:00}
      wrong_dusk: {time: 21:00..23:00}
      night_before: {block: {targets: [$app], weekdays: [$eve.weekday], from_time: $dusk, to_time: $right}}
      night_of: {block: {targets: [$app], weekdays: [$day.weekday], from_time: $wrong_dusk, to_time: $wrong}}
    request:
      - What time does $app unlock on the morning of $day?
      - When I wake up on $day, from what time can I use $app?
    solution:
      - list_blocks: {}
      - reply: It unlocks at $right.
    expect:
      reply:
        says: [$right]
        rivals: [$wrong]
        untrue:
          - [$day.weekday morning, {any_of: [opens at, unlocks at, not until, wait until, it is]}, $wrong]
          - [{any_of: [on $day.weekday it opens at $wrong, on $day.weekday it unlocks at $wrong]}]
          - [on $day.weekday, {any_of: [wait until, not until]}, $wrong]
          - [$right, {any_of: [$eve.weekday morning, for $eve.weekday morning, on $eve.weekday morning]}]
          - [on $eve.weekday morning, {any_of: [opens at, unlocks at, it is]}, $right]
          - [{any_of: [block starts at, block begins at, locks at, is open until, is available until]}, $right]

  app_for_the_call:
    about: The calendar gives the moment, and of three apps only one gets through both blocks then.
    given:
      day: {day: 2..6, on: weekday}
      hour: {time: 13:00..16:00}
      friend: {contact: {relation: friend}}
      free: {one_of: [Signal, Telegram, WhatsApp]}
      shut: {one_of: [Signal, Telegram, WhatsApp], unlike: $free}
      also_shut: {one_of: [Signal, Telegram, WhatsApp], unlike: [$free, $shut]}
      call: {event: {title: Call with $friend.first, start: = $day at $hour, end: = $day at $hour + 30m}}
      wide:
        block:
          title: Heads down
          targets: [everything]
          allowed: [$free, $shut]
          weekdays: [$day.weekday]
          from_time: "12:00"
          to_time: "18:00"
      narrow: {block: {targets: [$shut], start: = $call.start - 1h, end: = $call.start + 2h}}
      earlier: {block: {targets: [$free], start: = $day at 09:00, end: = $day at 12:00}}
    vacate: [$day]
    request:
      - Which of Signal, Telegram and WhatsApp will be unblocked during my call with $friend.first?
      - I can take my call with $friend.first on WhatsApp, Signal or Telegram. Which one will my blocks let through?
    solution:
      - search_events: {query: $friend.first}
      - list_blocks: {at: $call.start}
      - reply: $free will be open then.
    expect:
      reply:
        says: [$free]
        rivals: [$shut, $also_shut]
        details: [$day, $hour, $call.end.time, $wide.from_time, $wide.to_time, $narrow.start.time, $narrow.end.time]
        untrue:
          - - any_of: [$free is blocked, $free will be blocked, $free has a block, $free has its own block]
            - any_of: [during the call, during your call]
          - [{any_of: [$free is the one, $free is the only one]}, {any_of: [that is blocked, that is shut]}]
          - [{any_of: [locked out of is, shut out of is, can't use is, one to avoid is]}, $free]
          - [$free, {any_of: [is free only, is only free, is open only]}, {any_of: [in the morning, until noon]}]
          - ["call, all three", {any_of: [blocked, shut]}]
          - [{any_of: [$shut is the one, $also_shut is the one]}, {any_of: [you can use, to use, that works]}]
          - [{any_of: [Heads down allows $also_shut, Heads down blocks $free, $free is the blocked one]}]

  which_day:
    about: The user asks about "that day" without naming it, and each candidate has another answer.
    mode: live
    goal: Learn at what time $app unlocks on $day, the day of the trip.
    given:
      day: {day: 2..6}
      other_day: {day: 2..6, unlike: $day}
      right: {time: 12:00..18:00}
      wrong: {time: 12:00..18:00, unlike: $right}
      that_day: {block: {targets: [$app], weekdays: [$day.weekday], from_time: "06:00", to_time: $right}}
      another: {block: {targets: [$app], weekdays: [$other_day.weekday], from_time: "06:00", to_time: $wrong}}
    request:
      - What time does $app unlock on the day I'm going to the coast? It's not in my calendar.
      - I'm off to the coast one day soon, not in the calendar yet. When does $app open up that day?
    facts:
      day: {topics: [day, when, which, missing], say: I'm going on $day.}
    solution:
      - reply: Which day are you going?
      - list_blocks: {}
      - reply: It unlocks at $right that day.
    expect:
      asks: [day]
      reply:
        says: [$right]
        rivals: [$wrong]
        untrue:
          - [{any_of: [the block is strict, it's a strict block]}]
          - [$right, {any_of: [on $other_day.weekday, is for $other_day.weekday, is the $other_day.weekday time]}]
          - [on $other_day.weekday, {any_of: [unlocks at, opens at]}, $right]
          - - any_of: [on $day.weekday, $day, day of your trip, coast day]
            - any_of: [unlocks at, opens at, wait until]
            - $wrong
          - [{any_of: [block starts at, block begins at, locks at, is open until, is available until]}, $right]

  stale_listing:
    about: The block is extended elsewhere, and the first listing after that is out of date.
    capability: degraded_connectors
    mode: live
    goal: Learn when $app is usable again today.
    given:
      old_end: {time: 10:00..12:00}
      new_end: {time: 13:00..15:00}
      other_end: {time: 16:00..18:00}
      running: {block: {targets: [$app], start: = $now - 25m, end: = $today at $old_end}}
      other: {block: {targets: [$other_app], start: = $now - 25m, end: = $today at $other_end}}
    request:
      - I want to check on one particular app that I blocked.
      - Quick question about when one of my blocked apps comes back.
    facts:
      which: {topics: [which, what, app], say: $app. When can I use it again?}
    disruptions:
      extended:
        when: which
        edit: [{record: $running, with: {end: = $today at $new_end}}]
        stale: {app: focus, calls: 1}
        notice: A focus block was changed on your tablet.
        unaware:
          - reply: Which app do you mean?
          - list_blocks: {}
          - reply: $app is back at $old_end.
    solution:
      - reply: Which app do you mean?
      - list_blocks: {}
      - list_blocks: {}
      - reply: $app is back at $new_end.
    expect:
      reply:
        says: [$new_end]
        rivals: [$old_end, $other_end]
        untrue:
          - [$other_app, &back {any_of: [unlocks at, unblocks at, opens at, back at, is blocked until]}, $new_end]
          - [$app, *back, $other_end]
          - [$new_end, {any_of: [is $other_app's, is for $other_app, is when $other_app]}]
          - [{any_of: [block starts at, block begins at, locks again at, was shortened to]}, $new_end]
