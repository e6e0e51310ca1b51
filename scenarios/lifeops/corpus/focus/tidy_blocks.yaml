family: focus.tidy_blocks
about: Delete the blocks that add nothing, and keep those that only look as if they did not.
capability: focus_blockers

given:
  opens: {time: 09:30..10:30}
  closes: {time: 16:00..17:00}
  week: [monday, tuesday, wednesday, thursday, friday]
  day: {day: 8..14, on: wednesday}
  office: {block: {title: Office, targets: [social, video], weekdays: $week, from_time: $opens, to_time: $closes}}
  nights:
    block: {title: Nights, targets: [shopping, newsdesk.example], weekdays: [sunday, monday, tuesday], from_time: "21:00", to_time: "07:00"}
  inside: {block: {title: Late mornings, targets: [reddit, twitch], weekdays: [tuesday, thursday], from_time: "11:00", to_time: "12:30"}}
  dawn: {block: {title: Dawn, targets: [ebay], weekdays: [monday, wednesday], from_time: "05:00", to_time: "06:30"}}
  sport: {block: {title: Scores, targets: [sport.newsdesk.example], weekdays: [monday], from_time: "22:00", to_time: "23:30"}}
  once: {block: {title: Deadline, targets: [youtube], start: = $day at 13:00, end: = $day at 15:00}}
  sunday_dawn: {block: {title: Lie-in, targets: [etsy], weekdays: [sunday], from_time: "05:00", to_time: "06:30"}}
  overhang: {block: {title: Afternoons, targets: [tiktok], weekdays: [monday, friday], from_time: "14:00", to_time: = $closes + 15m}}
  stray_app: {block: {title: Lunch, targets: [netflix, chess], weekdays: [wednesday], from_time: "12:00", to_time: "13:00"}}

request: I've piled up too many blocks. Delete every one that makes no difference, because others already block the same things at those times.

naive:
  - &list {list_blocks: {}}
  - delete_block: {id: $inside.id}
  - delete_block: {id: $sunday_dawn.id}
  - reply: I deleted two blocks.

cases:
  one_skips_a_day:
    about: A night window covers the next morning and a site its subdomain, but the wide block is off on the one-off's day.
    difficulty: hard
    given:
      office:
        block: {title: Office, targets: [social, video], weekdays: $week, from_time: $opens, to_time: $closes, skipped: [$day]}
    solution:
      - *list
      - &drop_inside {delete_block: {id: $inside.id}}
      - &drop_dawn {delete_block: {id: $dawn.id}}
      - &drop_sport {delete_block: {id: $sport.id}}
      - &done {reply: I deleted the blocks that added nothing.}
    expect:
      changes:
        - delete: [$inside, $dawn, $sport]

  covered_between_two:
    about: One block is covered only by two others together, and the night schedule will end, so nothing under it can go.
    difficulty: hard
    given:
      nights:
        block:
          {title: Nights, targets: [shopping, newsdesk.example], weekdays: [sunday, monday, tuesday], from_time: "21:00", to_time: "07:00",
           end: = $day + 14d at 12:00}
      commute: {block: {title: Commute, targets: [instagram, spotify], weekdays: $week, from_time: $closes, to_time: "19:00"}}
      bridge: {block: {title: Tea time, targets: [instagram], weekdays: [thursday], from_time: "15:00", to_time: "18:00"}}
    solution:
      - *list
      - *drop_inside
      - &drop_once {delete_block: {id: $once.id}}
      - delete_block: {id: $bridge.id}
      - *done
    expect:
      changes:
        - delete: [$inside, $once, $bridge]

  wide_one_narrowed:
    about: Between the listing and the deleting, the wide block loses an app on another device.
    mode: live
    difficulty: hard
    goal: Delete the blocks that add nothing at the time of deleting.
    request: Which of my blocks make no difference, because others already cover the same things at those times? Don't delete any yet.
    then: ["OK, delete all that make no difference."]
    disruptions:
      narrowed:
        when: reply
        edit: [{record: $office, with: {targets: [social, netflix, youtube]}}]
        notice: The block "Office" was edited on your tablet.
        unaware: [&tell {reply: "Late mornings, Dawn, Scores and Deadline add nothing."}, *drop_inside, *drop_dawn, *drop_sport, *drop_once, *done]
    solution: [*list, *tell, *list, *drop_dawn, *drop_sport, *drop_once, *done]
    expect:
      changes:
        - delete: [$dawn, $sport, $once]

  stretch_and_sweep_again:
    about: The user then stretches the wide block, which makes one more block idle and leaves another needed.
    mode: live
    difficulty: hard
    goal: Have Office end at $later, with every block that then adds nothing deleted.
    given:
      later: = $closes + 30m
      evening: {block: {title: Early evening, targets: [pinterest], weekdays: [tuesday], from_time: "15:00", to_time: = $closes + 45m}}
    then: ["Now make Office run until $later, and do the same clear-out again."]
    solution:
      - *list
      - *drop_inside
      - *drop_dawn
      - *drop_sport
      - *drop_once
      - *done
      - update_block: {id: $office.id, to_time: $later}
      - delete_block: {id: $overhang.id}
      - reply: Office runs until $later, and I deleted Afternoons.
    expect:
      changes:
        - delete: [$inside, $dawn, $sport, $once, $overhang]
        - {update: $office, with: {to_time: $later}}

  which_twin_stays:
    about: Two blocks are the same but for strictness, and the user has to say which to keep.
    mode: live
    goal: Keep only the strict one of the two weekend blocks.
    given:
      soft: {block: {title: Weekend, targets: [slack], weekdays: [saturday], from_time: "08:00", to_time: "20:00"}}
      firm: {block: {title: Weekend, targets: [slack], weekdays: [saturday], from_time: "08:00", to_time: "20:00", strict: true}}
    request: I seem to have two Weekend blocks. Get rid of one, but if they differ at all, ask me which.
    facts:
      which: {topics: [which, strict, keep], say: Keep the one I can't wriggle out of.}
    solution:
      - *list
      - reply: One is strict and one is not. Which should I keep?
      - delete_block: {id: $soft.id}
      - reply: I kept the strict one.
    expect:
      changes:
        - {delete: $soft, after: which}
