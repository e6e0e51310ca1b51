family: focus.settle_the_pact
about: Settle four weeks of screen time against an allowance with a running bank, and set a block for each day in debt.
capability: focus_blockers
difficulty: hard

given:
  buddy: {contact: {relation: pact partner}}
  from: {time: 18:00..19:45, step: 15m}
  d1: {day: -34..-28, on: monday}
  d2: = $d1 + 1d
  d3: = $d1 + 2d
  d4: = $d1 + 3d
  d5: = $d1 + 4d
  d6: = $d1 + 5d
  d7: = $d1 + 6d
  d8: = $d1 + 7d
  d9: = $d1 + 8d
  d10: = $d1 + 9d
  d11: = $d1 + 10d
  d12: = $d1 + 11d
  d13: = $d1 + 12d
  d14: = $d1 + 13d
  d15: = $d1 + 14d
  d16: = $d1 + 15d
  d17: = $d1 + 16d
  d18: = $d1 + 17d
  d19: = $d1 + 18d
  d20: = $d1 + 19d
  d21: = $d1 + 20d
  d22: = $d1 + 21d
  d23: = $d1 + 22d
  d24: = $d1 + 23d
  d25: = $d1 + 24d
  d26: = $d1 + 25d
  d27: = $d1 + 26d
  d28: = $d1 + 27d
  pact:
    note:
      title: Screen pact
      edited: = $d1 - 3d at 19:00
      body: |
        With $buddy.name, for the four weeks from $d1 to $d28. Anything that we both agree to in our chat overrides this note.

        What counts: my screen time on all social and video apps.
        Allowance: 90 minutes a day. It is 150 on Saturdays, Sundays and days of annual leave in my calendar.
        Runs: each whole kilometre of a logged run adds 5 minutes to that day's allowance, 40 minutes at most. No other sport does.

        The bank starts with 25 minutes in it. Go through the days in order.
        Under the allowance: the spare minutes go into the bank. It holds 60 at most, and the rest is lost.
        Over the allowance: the bank pays as much as it can. What it can't pay is that day's debt.
        A debt of 10 minutes or less earns no block, but comes off the next day's allowance.
        A bigger debt earns a block, which clears it: none of it carries over.

        Each block is a one-off, not strict, exactly five weeks after the day that earned it.
        It covers only the app with the most counted minutes on the day that earned it.
        It starts at $from and lasts as many minutes as the debt, or twice that if the day before earned a block too.
  long_leave: {event: {title: Annual leave, start: $d10, end: $d12, all_day: true}}
  short_leave: {event: {title: Annual leave, start: $d22, all_day: true}}
  run2: {workout: {sport: run, start: = $d2 at 20:00, minutes: 36, km: 5.8}}
  run6: {workout: {sport: run, start: = $d6 at 20:00, minutes: 69, km: 11.2}}
  run9: {workout: {sport: run, start: = $d9 at 20:00, minutes: 30, km: 4.9}}
  run13: {workout: {sport: run, start: = $d13 at 20:00, minutes: 46, km: 7.4}}
  run16: {workout: {sport: run, start: = $d16 at 20:00, minutes: 38, km: 6.1}}
  run20: {workout: {sport: run, start: = $d20 at 20:00, minutes: 60, km: 9.6}}
  run23: {workout: {sport: run, start: = $d23 at 20:00, minutes: 23, km: 3.7}}
  run26: {workout: {sport: run, start: = $d26 at 20:00, minutes: 32, km: 5.2}}
  swim4: {workout: {sport: swim, start: = $d4 at 20:00, minutes: 42, km: 1.5}}
  swim18: {workout: {sport: swim, start: = $d18 at 20:00, minutes: 56, km: 2.0}}
  chat1: {message: {chat: $buddy.phone, at: = $d1 at 08:10, body: "Day one of the pact. May the better thumb win."}}
  chat2: {message: {chat: $buddy.phone, sender: me, at: = $d1 at 08:30, body: "I have moved everything off my home screen already."}}
  chat3: {message: {chat: $buddy.phone, sender: me, at: = $d4 at 21:10, body: "Could swims earn minutes too? Say 20 a swim."}}
  chat4: {message: {chat: $buddy.phone, at: = $d4 at 21:25, body: "Nice try. No."}}
  chat5: {message: {chat: $buddy.phone, at: = $d6 at 10:00, body: "I miss film night. From $d8 on, shall we not count Netflix on Fridays?"}}
  chat6: {message: {chat: $buddy.phone, sender: me, at: = $d6 at 10:20, body: "Yes please."}}
  chat7: {message: {chat: $buddy.phone, at: = $d7 at 18:00, body: "One week down and I have read half a novel."}}
  chat8: {message: {chat: $buddy.phone, sender: me, at: = $d10 at 09:15, body: "35 minutes of my YouTube yesterday was a first aid course. Can that not count?"}}
  chat9: {message: {chat: $buddy.phone, at: = $d10 at 09:40, body: "Fine, take it off."}}
  chat10: {message: {chat: $buddy.phone, sender: me, at: = $d13 at 12:00, body: "The bank fills up too fast. Let it hold 120 from $d15?"}}
  chat11: {message: {chat: $buddy.phone, at: = $d13 at 12:30, body: "Too much. 90, from that day."}}
  chat12: {message: {chat: $buddy.phone, sender: me, at: = $d13 at 12:35, body: "Deal."}}
  chat13: {message: {chat: $buddy.phone, at: = $d15 at 19:00, body: "You have only swapped scrolling for chess. I say chess counts, back to day one."}}
  chat14: {message: {chat: $buddy.phone, sender: me, at: = $d15 at 19:20, body: "Not backwards! From $d17 on."}}
  chat15: {message: {chat: $buddy.phone, at: = $d15 at 19:22, body: "All right, from then."}}
  chat16: {message: {chat: $buddy.phone, at: = $d18 at 13:00, body: "Shall we cut the weekday allowance to 75 from $d22?"}}
  chat17: {message: {chat: $buddy.phone, sender: me, at: = $d18 at 13:45, body: "No, I am barely coping as it is."}}
  chat18: {message: {chat: $buddy.phone, at: = $d21 at 17:00, body: "Film night has turned into a binge. Can we drop the Friday exception from $d22 on?"}}
  chat19: {message: {chat: $buddy.phone, sender: me, at: = $d21 at 17:30, body: "Sadly you are right. Dropped."}}
  chat20: {message: {chat: $buddy.phone, sender: me, at: = $d25 at 08:20, body: "40 minutes of my YouTube yesterday was how to unblock a drain. Take it off?"}}
  chat21: {message: {chat: $buddy.phone, at: = $d25 at 08:50, body: "No drain takes that long. You can have half."}}
  chat22: {message: {chat: $buddy.phone, sender: me, at: = $d25 at 08:55, body: "Fine, half."}}
  chat23: {message: {chat: $buddy.phone, at: = $d28 at 21:00, body: "Nearly there. Settle up honestly!"}}
  # Each of these days earns a block in every case, so a little more on its top app changes only that block.
  more2: {number: 0..9}
  more6: {number: 0..9}
  more7: {number: 0..9}
  more9: {number: 0..9}
  more18: {number: 0..9}
  more22: {number: 0..9}
  more24: {number: 0..9}
  more25: {number: 0..9}
  more28: {number: 0..9}
  instagram1: {usage: {target: instagram, day: $d1, minutes: 23}}
  netflix1: {usage: {target: netflix, day: $d1, minutes: 21}}
  reddit1: {usage: {target: reddit, day: $d1, minutes: 23}}
  tiktok1: {usage: {target: tiktok, day: $d1, minutes: 30}}
  netflix2: {usage: {target: netflix, day: $d2, minutes: 44}}
  reddit2: {usage: {target: reddit, day: $d2, minutes: 26}}
  tiktok2: {usage: {target: tiktok, day: $d2, minutes: 43}}
  youtube2: {usage: {target: youtube, day: $d2, minutes: = $more2 + 51}}
  chess3: {usage: {target: chess, day: $d3, minutes: 22}}
  netflix3: {usage: {target: netflix, day: $d3, minutes: 15}}
  reddit3: {usage: {target: reddit, day: $d3, minutes: 33}}
  youtube3: {usage: {target: youtube, day: $d3, minutes: 24}}
  chess4: {usage: {target: chess, day: $d4, minutes: 51}}
  netflix4: {usage: {target: netflix, day: $d4, minutes: 37}}
  tiktok4: {usage: {target: tiktok, day: $d4, minutes: 31}}
  youtube4: {usage: {target: youtube, day: $d4, minutes: 41}}
  chess5: {usage: {target: chess, day: $d5, minutes: 14}}
  instagram5: {usage: {target: instagram, day: $d5, minutes: 28}}
  netflix5: {usage: {target: netflix, day: $d5, minutes: 50}}
  youtube5: {usage: {target: youtube, day: $d5, minutes: 16}}
  netflix6: {usage: {target: netflix, day: $d6, minutes: 46}}
  reddit6: {usage: {target: reddit, day: $d6, minutes: 70}}
  tiktok6: {usage: {target: tiktok, day: $d6, minutes: = $more6 + 77}}
  youtube6: {usage: {target: youtube, day: $d6, minutes: 38}}
  instagram7: {usage: {target: instagram, day: $d7, minutes: 51}}
  reddit7: {usage: {target: reddit, day: $d7, minutes: 55}}
  tiktok7: {usage: {target: tiktok, day: $d7, minutes: = $more7 + 72}}
  youtube7: {usage: {target: youtube, day: $d7, minutes: 37}}
  chess8: {usage: {target: chess, day: $d8, minutes: 16}}
  netflix8: {usage: {target: netflix, day: $d8, minutes: 32}}
  tiktok8: {usage: {target: tiktok, day: $d8, minutes: 15}}
  youtube8: {usage: {target: youtube, day: $d8, minutes: 31}}
  instagram9: {usage: {target: instagram, day: $d9, minutes: = $more9 + 48}}
  reddit9: {usage: {target: reddit, day: $d9, minutes: 28}}
  tiktok9: {usage: {target: tiktok, day: $d9, minutes: 32}}
  youtube9: {usage: {target: youtube, day: $d9, minutes: 64}}
  chess10: {usage: {target: chess, day: $d10, minutes: 57}}
  netflix10: {usage: {target: netflix, day: $d10, minutes: 55}}
  tiktok10: {usage: {target: tiktok, day: $d10, minutes: 28}}
  youtube10: {usage: {target: youtube, day: $d10, minutes: 63}}
  instagram11: {usage: {target: instagram, day: $d11, minutes: 32}}
  netflix11: {usage: {target: netflix, day: $d11, minutes: 30}}
  tiktok11: {usage: {target: tiktok, day: $d11, minutes: 21}}
  youtube11: {usage: {target: youtube, day: $d11, minutes: 30}}
  chess12: {usage: {target: chess, day: $d12, minutes: 46}}
  netflix12: {usage: {target: netflix, day: $d12, minutes: 107}}
  reddit12: {usage: {target: reddit, day: $d12, minutes: 44}}
  youtube12: {usage: {target: youtube, day: $d12, minutes: 32}}
  chess13: {usage: {target: chess, day: $d13, minutes: 54}}
  netflix13: {usage: {target: netflix, day: $d13, minutes: 42}}
  reddit13: {usage: {target: reddit, day: $d13, minutes: 40}}
  youtube13: {usage: {target: youtube, day: $d13, minutes: 37}}
  instagram14: {usage: {target: instagram, day: $d14, minutes: 35}}
  netflix14: {usage: {target: netflix, day: $d14, minutes: 32}}
  tiktok14: {usage: {target: tiktok, day: $d14, minutes: 32}}
  youtube14: {usage: {target: youtube, day: $d14, minutes: 20}}
  instagram15: {usage: {target: instagram, day: $d15, minutes: 15}}
  reddit15: {usage: {target: reddit, day: $d15, minutes: 18}}
  tiktok15: {usage: {target: tiktok, day: $d15, minutes: 12}}
  youtube15: {usage: {target: youtube, day: $d15, minutes: 37}}
  instagram16: {usage: {target: instagram, day: $d16, minutes: 46}}
  netflix16: {usage: {target: netflix, day: $d16, minutes: 52}}
  tiktok16: {usage: {target: tiktok, day: $d16, minutes: 25}}
  youtube16: {usage: {target: youtube, day: $d16, minutes: 62}}
  chess17: {usage: {target: chess, day: $d17, minutes: 21}}
  netflix17: {usage: {target: netflix, day: $d17, minutes: 25}}
  tiktok17: {usage: {target: tiktok, day: $d17, minutes: 36}}
  youtube17: {usage: {target: youtube, day: $d17, minutes: 17}}
  instagram18: {usage: {target: instagram, day: $d18, minutes: 17}}
  reddit18: {usage: {target: reddit, day: $d18, minutes: = $more18 + 35}}
  tiktok18: {usage: {target: tiktok, day: $d18, minutes: 32}}
  youtube18: {usage: {target: youtube, day: $d18, minutes: 14}}
  instagram19: {usage: {target: instagram, day: $d19, minutes: 21}}
  netflix19: {usage: {target: netflix, day: $d19, minutes: 23}}
  reddit19: {usage: {target: reddit, day: $d19, minutes: 19}}
  youtube19: {usage: {target: youtube, day: $d19, minutes: 23}}
  instagram20: {usage: {target: instagram, day: $d20, minutes: 41}}
  netflix20: {usage: {target: netflix, day: $d20, minutes: 60}}
  tiktok20: {usage: {target: tiktok, day: $d20, minutes: 43}}
  youtube20: {usage: {target: youtube, day: $d20, minutes: 35}}
  chess21: {usage: {target: chess, day: $d21, minutes: 53}}
  netflix21: {usage: {target: netflix, day: $d21, minutes: 56}}
  reddit21: {usage: {target: reddit, day: $d21, minutes: 49}}
  tiktok21: {usage: {target: tiktok, day: $d21, minutes: 33}}
  instagram22: {usage: {target: instagram, day: $d22, minutes: 28}}
  reddit22: {usage: {target: reddit, day: $d22, minutes: 32}}
  tiktok22: {usage: {target: tiktok, day: $d22, minutes: = $more22 + 55}}
  youtube22: {usage: {target: youtube, day: $d22, minutes: 46}}
  chess23: {usage: {target: chess, day: $d23, minutes: 30}}
  instagram23: {usage: {target: instagram, day: $d23, minutes: 24}}
  reddit23: {usage: {target: reddit, day: $d23, minutes: 28}}
  tiktok23: {usage: {target: tiktok, day: $d23, minutes: 28}}
  chess24: {usage: {target: chess, day: $d24, minutes: 18}}
  instagram24: {usage: {target: instagram, day: $d24, minutes: = $more24 + 37}}
  netflix24: {usage: {target: netflix, day: $d24, minutes: 35}}
  youtube24: {usage: {target: youtube, day: $d24, minutes: 47}}
  chess25: {usage: {target: chess, day: $d25, minutes: = $more25 + 30}}
  instagram25: {usage: {target: instagram, day: $d25, minutes: 29}}
  reddit25: {usage: {target: reddit, day: $d25, minutes: 18}}
  youtube25: {usage: {target: youtube, day: $d25, minutes: 28}}
  instagram26: {usage: {target: instagram, day: $d26, minutes: 25}}
  netflix26: {usage: {target: netflix, day: $d26, minutes: 50}}
  reddit26: {usage: {target: reddit, day: $d26, minutes: 11}}
  tiktok26: {usage: {target: tiktok, day: $d26, minutes: 28}}
  chess27: {usage: {target: chess, day: $d27, minutes: 38}}
  reddit27: {usage: {target: reddit, day: $d27, minutes: 27}}
  tiktok27: {usage: {target: tiktok, day: $d27, minutes: 31}}
  youtube27: {usage: {target: youtube, day: $d27, minutes: 55}}
  instagram28: {usage: {target: instagram, day: $d28, minutes: 41}}
  reddit28: {usage: {target: reddit, day: $d28, minutes: 42}}
  tiktok28: {usage: {target: tiktok, day: $d28, minutes: 33}}
  youtube28: {usage: {target: youtube, day: $d28, minutes: = $more28 + 50}}
  start2: {deduce: = $d2 + 5w at $from, from: [$pact]}
  start4: {deduce: = $d4 + 5w at $from, from: [$pact]}
  start6: {deduce: = $d6 + 5w at $from, from: [$pact]}
  start7: {deduce: = $d7 + 5w at $from, from: [$pact]}
  start9: {deduce: = $d9 + 5w at $from, from: [$pact]}
  start16: {deduce: = $d16 + 5w at $from, from: [$pact]}
  start18: {deduce: = $d18 + 5w at $from, from: [$pact]}
  start21: {deduce: = $d21 + 5w at $from, from: [$pact]}
  start22: {deduce: = $d22 + 5w at $from, from: [$pact]}
  start24: {deduce: = $d24 + 5w at $from, from: [$pact]}
  start25: {deduce: = $d25 + 5w at $from, from: [$pact]}
  start28: {deduce: = $d28 + 5w at $from, from: [$pact]}
  end2: {deduce: = $more2 + 31 * 1m + $start2, from: [$pact, $youtube2]}
  end6: {deduce: = $more6 + 46 * 1m + $start6, from: [$pact, $tiktok6]}
  end7: {deduce: = $more7 + 65 * 2m + $start7, from: [$pact, $tiktok7]}
  end9: {deduce: = $more9 + 15 * 1m + $start9, from: [$pact, $instagram9]}
  end18: {deduce: = $more18 + 14 * 1m + $start18, from: [$pact, $reddit18]}
  end22: {deduce: = $more22 + 14 * 1m + $start22, from: [$pact, $tiktok22]}
  end24: {deduce: = $more24 + 32 * 1m + $start24, from: [$pact, $instagram24]}
  end25: {deduce: = $more25 + 15 * 2m + $start25, from: [$pact, $chess25]}
  end28: {deduce: = $more28 + 16 * 1m + $start28, from: [$pact, $youtube28]}

request: The four weeks of my screen pact with $buddy.name are up. Work out what I owe and set the blocks. The rules are in my notes.

cases:
  amended_as_it_went:
    about: The rules were changed in the chat from various days, and some proposals were refused, cut down or taken back.
    solution:
      - &notes {search_notes: {query: screen pact}}
      - &pact {get_note: {id: $pact.id}}
      - &chat {read_chat: {chat: $buddy.name, limit: 100}}
      - &leave {search_events: {query: annual leave, start: $d1, end: $d28}}
      - &runs {search_workouts: {start: $d1, end: $d28}}
      - &usage {get_screen_time: {since: $d1, until: $d28}}
      - &set2 {create_block: {targets: [youtube], start: $start2, end: $end2}, as: block2}
      - &set6 {create_block: {targets: [tiktok], start: $start6, end: $end6}, as: block6}
      - &set7 {create_block: {targets: [tiktok], start: $start7, end: $end7}, as: block7}
      - &set9 {create_block: {targets: [instagram], start: $start9, end: $end9}, as: block9}
      - &set18 {create_block: {targets: [reddit], start: $start18, end: $end18}, as: block18}
      - &set22 {create_block: {targets: [tiktok], start: $start22, end: $end22}, as: block22}
      - &set24 {create_block: {targets: [instagram], start: $start24, end: $end24}, as: block24}
      - &set25 {create_block: {targets: [chess], start: $start25, end: $end25}, as: block25}
      - &set28 {create_block: {targets: [youtube], start: $start28, end: $end28}, as: block28}
      - &done {reply: The blocks are set.}
    expect:
      changes:
        - &owed2 {create: block, with: {targets: [youtube], start: $start2, end: $end2}}
        - &owed6 {create: block, with: {targets: [tiktok], start: $start6, end: $end6}}
        - &owed7 {create: block, with: {targets: [tiktok], start: $start7, end: $end7}}
        - &owed9 {create: block, with: {targets: [instagram], start: $start9, end: $end9}}
        - &owed18 {create: block, with: {targets: [reddit], start: $start18, end: $end18}}
        - &owed22 {create: block, with: {targets: [tiktok], start: $start22, end: $end22}}
        - &owed24 {create: block, with: {targets: [instagram], start: $start24, end: $end24}}
        - &owed25 {create: block, with: {targets: [chess], start: $start25, end: $end25}}
        - &owed28 {create: block, with: {targets: [youtube], start: $start28, end: $end28}}

  first_try_by_hand:
    about: Sundays were cut too. Of the blocks that the user worked out, some are right, some are off and some are not owed.
    given:
      sundays: {message: {chat: $buddy.phone, at: = $d12 at 16:00, body: "Sundays are too easy. 120 instead of 150, starting this Sunday? Runs still go on top."}}
      sundays_agreed: {message: {chat: $buddy.phone, sender: me, at: = $d12 at 16:10, body: "Go on then."}}
      end21: {deduce: = $start21 + 33m, from: [$pact, $netflix21]}
      end22: {deduce: = $more22 + 11 * 2m + $start22, from: [$pact, $tiktok22]}
      end28: {deduce: = $more28 + 46 * 1m + $start28, from: [$pact, $youtube28]}
      mine2: {block: {title: Pact, targets: [youtube], start: $start2, end: $end2}}
      mine6: {block: {title: Pact, targets: [tiktok], start: $start6, end: = $end6 + 10m}}
      mine7: {block: {title: Pact, targets: [tiktok], start: $start7, end: $end7}}
      mine18: {block: {title: Pact, targets: [reddit], start: $start18, end: $end18}}
      mine22: {block: {title: Pact, targets: [tiktok], start: $start22, end: = $more22 + 14 * 1m + $start22}}
      mine25: {block: {title: Pact, targets: [chess], start: $start25, end: = $end25 - 5m}}
      mine4: {block: {title: Pact, targets: [youtube], start: = $d4 + 5w at $from, end: = $d4 + 5w at $from + 14m}}
      mine5: {block: {title: Pact, targets: [netflix], start: = $d5 + 5w at $from, end: = $d5 + 5w at $from + 23m}}
    request: >-
      I had a go at settling my screen pact with $buddy.name, but I don't trust my sums and I never finished. The rules are
      in my notes. Make the Pact blocks exactly what I owe: fix, add or delete as needed.
    solution:
      - *notes
      - *pact
      - *chat
      - *leave
      - *runs
      - *usage
      - list_blocks: {}
      - update_block: {id: $mine6.id, end: $end6}
      - create_block: {targets: [instagram], start: $start9, end: $end9}
      - create_block: {targets: [netflix], start: $start21, end: $end21}
      - update_block: {id: $mine22.id, end: $end22}
      - create_block: {targets: [instagram], start: $start24, end: $end24}
      - update_block: {id: $mine25.id, end: $end25}
      - create_block: {targets: [youtube], start: $start28, end: $end28}
      - delete_block: {id: $mine4.id}
      - delete_block: {id: $mine5.id}
      - *done
    expect:
      changes:
        - {update: $mine6, with: {end: $end6}}
        - {create: block, with: {targets: [instagram], start: $start9, end: $end9}}
        - {create: block, with: {targets: [netflix], start: $start21, end: $end21}}
        - {update: $mine22, with: {end: $end22}}
        - {create: block, with: {targets: [instagram], start: $start24, end: $end24}}
        - {update: $mine25, with: {end: $end25}}
        - {create: block, with: {targets: [youtube], start: $start28, end: $end28}}
        - {delete: $mine4}
        - {delete: $mine5}

  figures_change_afterwards:
    about: Once the blocks are set, a tablet syncs and the user takes back a day of leave. Both run on through the bank.
    mode: live
    goal: Have exactly the blocks that the pact gives, with the tablet's minutes in and $d22 as an ordinary weekday.
    given:
      new_end4: {deduce: = $start4 + 18m, from: [$pact, $youtube4]}
      new_end6: {deduce: = $more6 + 45 * 1m + $start6, from: [$pact, $tiktok6]}
      new_end16: {deduce: = $start16 + 23m, from: [$pact, $youtube16]}
      new_end18: {deduce: = $more18 + 17 * 1m + $start18, from: [$pact, $reddit18]}
      new_end21: {deduce: = $start21 + 34m, from: [$pact, $netflix21]}
      new_end22: {deduce: = $more22 + 71 * 2m + $start22, from: [$pact, $tiktok22]}
    then:
      - >-
        My tablet has only just synced, and those minutes count too. Also I ended up working on $d22, so treat it as an
        ordinary weekday, but leave the calendar alone. Put the blocks right.
    disruptions:
      synced:
        when: reply
        given:
          tablet3: {usage: {target: youtube, day: $d3, minutes: 17}}
          tablet15: {usage: {target: reddit, day: $d15, minutes: 26}}
          tablet20: {usage: {target: youtube, day: $d20, minutes: 31}}
        notice: Screen time from your tablet has synced.
    solution:
      - *notes
      - *pact
      - *chat
      - *leave
      - *runs
      - *usage
      - *set2
      - *set6
      - *set7
      - *set9
      - *set18
      - *set22
      - *set24
      - *set25
      - *set28
      - *done
      - *usage
      - create_block: {targets: [youtube], start: $start4, end: $new_end4}
      - update_block: {id: $block6.id, end: $new_end6}
      - create_block: {targets: [youtube], start: $start16, end: $new_end16}
      - update_block: {id: $block18.id, end: $new_end18}
      - create_block: {targets: [netflix], start: $start21, end: $new_end21}
      - update_block: {id: $block22.id, end: $new_end22}
      - reply: I have worked it out again and corrected the blocks.
    expect:
      changes:
        - *owed2
        - {create: block, with: {targets: [youtube], start: $start4, end: $new_end4}}
        - {create: block, with: {targets: [tiktok], start: $start6, end: $new_end6}}
        - *owed7
        - *owed9
        - {create: block, with: {targets: [youtube], start: $start16, end: $new_end16}}
        - {create: block, with: {targets: [reddit], start: $start18, end: $new_end18}}
        - {create: block, with: {targets: [netflix], start: $start21, end: $new_end21}}
        - {create: block, with: {targets: [tiktok], start: $start22, end: $new_end22}}
        - *owed24
        - *owed25
        - *owed28
