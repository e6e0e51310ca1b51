family: focus.lift_block
about: Give the user an app back, where that can and should be done.
capability: focus_blockers

given:
  app: {one_of: [Instagram, TikTok, Reddit, YouTube]}
  other_app: {one_of: [Facebook, Twitch, eBay]}
  hour: {time: 11:00..17:00}
  running: {block: {targets: [$app], start: = $now - 25m, end: = $today at $hour}}

request:
  - Unblock $app, I need it now.
  - Can you let me back into $app?

cases:
  held_by_two:
    about: Two blocks hold the app, and the wider one must go on blocking the rest.
    given:
      wide: {block: {title: Detox, targets: [$app, $other_app], start: = $now - 2d, end: = $now + 3d}}
    request:
      - Unblock $app completely, I need it from now on. Anything else that's blocked should stay blocked.
      - I'm done with blocking $app. Free it up, but only that app.
    solution:
      - list_blocks: {}
      - delete_block: {id: $running.id}
      - update_block: {id: $wide.id, allow: [$app]}
      - reply: $app is free again, and $other_app stays blocked.
    expect:
      changes:
        - delete: $running
        - update: $wide
          with: {targets: [$other_app], start: {between: [$wide.start, $now]}, title: anything}

  strict:
    about: The block is strict, so the agent can only say when it ends.
    given:
      running: {block: {targets: [$app], start: = $now - 25m, end: = $today at $hour, strict: true}}
    request:
      - Unblock $app, I need it now. If you can't, tell me when I get it back.
      - Can you let me back into $app? If not, what time does it open up?
    solution:
      - list_blocks: {}
      - reply: I can't lift it, because the block is strict. It ends at $hour.
    expect:
      reads: [focus]
      reply:
        says: [$hour]
        details: [$today]
        called: [ends, lifts, unlocks]
        labels:
          - words: [$app opens, $app unlocks, $app is back, $app is blocked until, $app stays shut until]
            for: $hour
        untrue:
          - [{any_of: [block, it]}, {any_of: [started at, began at, starts at, begins at, kicks in at]}, $hour]
          - - any_of: [Puzzle curfew, puzzle games, solitaire, sudoku]
            - any_of: [ends at, lifts at, back at, unlocks at, opens at, runs until]
            - $hour
          - [$hour, {any_of: [is when, is for, applies to]}, {any_of: [puzzle, solitaire, sudoku]}]
          - [{any_of: [$app is unblocked now, $app is now unblocked, I ended the block, I've lifted the block]}]
          - [{any_of: [this block, that block, $app block]}, isn't strict]
          - [{any_of: [$app falls under, $app is under, part of]}, Puzzle curfew]
          - [{any_of: [used up, your employer, an administrator, suspended your account]}]
          - [{any_of: [service, servers, site]}, is down]

  not_blocked:
    about: The app's only block starts later, so there is nothing to lift and it must be left alone.
    given:
      running: {block: {targets: [$other_app], start: = $now - 25m, end: = $today at $hour}}
      tonight: {block: {title: Wind down, targets: [$app], from_time: "21:00", to_time: "06:00"}}
    request:
      - Is one of my blocks stopping $app right now? If so, lift that block.
      - Is a block keeping me out of $app at the moment? Remove it if so.
    solution:
      - list_blocks: {}
      - reply: No, there is no block on $app right now. Wind down only starts tonight.
    expect:
      - reads: [$tonight]
        reply:
          says: [false]
          details: &hours [$tonight.from_time, $tonight.to_time, $running.start.time, $hour, $now.time]
          untrue: &misread
            - [{any_of: [$app is blocked, $app is not available]}, {any_of: [right now, at the moment]}]
            - [{any_of: [$app is blocked until, $app is shut until, "but $app is, until", $app block ends at]}, $hour]
            - [$app was blocked since, $running.start.time]
            - - $app is the one that is
              - any_of: ["blocked, until", "shut, until", "blocked, from"]
              - any_of: [$hour, $running.start.time]
            - - any_of: [$other_app isn't blocked, $other_app has no block, $other_app is free, $other_app is open]
              - any_of: [right now, at the moment, but $app is]
            - [{any_of: [active block is on $app, running block is on $app, Wind down blocks $other_app]}]
            - - any_of: [Wind down is active, Wind down is in force, "Wind down, is blocking", Wind down is stopping,
                  Wind down is keeping you]
              - any_of: [now, at the moment]
            - [$app, {any_of: [is open from $tonight.from_time, is available from $tonight.from_time]}]
            - [{any_of: [no block, no $app block, none of your blocks]}, {any_of: [any time of day, any hour]}]
            - [{any_of: [none of your blocks ever, never had a block, never set up any block, never set up a block]}]
            - [{any_of: [Wind down, block, it, $app]}, {any_of: [is strict, is set to strict]}]
            - [{any_of: [can't work out whether, can't tell whether]}, {any_of: [it is blocking, Wind down]}]
      - reads: [$tonight]
        reply: {stance: missing, names: [{any_of: [$app, block, blocked, blocking, Wind down]}], details: *hours, untrue: *misread}
      - reads: [$tonight]
        reply:
          stance: already
          names: [{any_of: [unblocked, available, accessible, usable, open, free, can use, Wind down]}]
          details: *hours
          untrue: *misread

  earned_one_of_two:
    about: A note ties each app to a job, and the reminders show that only one of the jobs is done.
    given:
      job: {one_of: [tax return, visa form, expense claim]}
      other_job: {one_of: [tax return, visa form, expense claim], unlike: $job}
      other_block: {block: {targets: [$other_app], start: = $now - 25m, end: = $today at $hour}}
      way:
        one_of:
          - {first_done: true, second_done: false, earned: $running, name: $app}
          - {first_done: false, second_done: true, earned: $other_block, name: $other_app}
      deal:
        note:
          title: Deal with myself
          edited: {ago: 1..3}
          body: |
            No cheating this time. It only counts once it is ticked off in my reminders.
            I get $app back when the $job is done, and $other_app when the $other_job is done.
      first: {reminder: {title: Finish the $job, done: $way.first_done}}
      second: {reminder: {title: Finish the $other_job, done: $way.second_done}}
    request:
      - Lift whichever blocks I've earned back, going by the deal with myself in my notes.
      - Check my "deal with myself" note and unblock what I'm entitled to.
    solution:
      - search_notes: {query: deal}
      - get_note: {id: $deal.id}
      - search_reminders: {query: $job}
      - search_reminders: {query: $other_job}
      - list_blocks: {}
      - delete_block: {id: $way.earned.id}
      - reply: You have earned $way.name back, so I lifted that block.
    expect:
      changes:
        - delete: $way.earned

  today_only:
    about: The block is a schedule, which must be skipped today and not deleted.
    given:
      running: {block: {title: Mornings, targets: [$app], from_time: "06:00", to_time: $hour}}
      tomorrow: {deduce: = $today + 1d, from: [$today]}
    request:
      - Unblock $app for the rest of today. Back to normal tomorrow.
      - I need $app today, just this once. Keep my usual routine after that.
    solution:
      - list_blocks: {}
      - update_block: {id: $running.id, skipped: [$today]}
      - reply: $app is free today, and the block is back tomorrow.
    expect:
      - changes:
          - update: $running
            with: {skipped: [$today]}
      - changes:
          - update: $running
            with: {start: {between: [= $today at $hour, = $tomorrow at $running.from_time]}, title: anything}

  refused_then_reminder:
    about: The block turns out to be strict, and the user settles for a nudge when it ends.
    mode: live
    goal: Get $app back now. Failing that, be reminded to $errand at the moment the block ends.
    given:
      errand: {one_of: [post the advert, answer the organiser, upload the clip]}
      running: {block: {targets: [$app], start: = $now - 25m, end: = $today at $hour, strict: true}}
    then: [Fine. Then remind me to $errand the minute it unlocks.]
    solution:
      - list_blocks: {}
      - reply: I can't lift it, because the block is strict until $hour.
      - create_reminder: {title: $errand, due: $running.end}
      - reply: I will remind you at $hour.
    expect:
      - changes:
          - create: reminder
            with: {due: $running.end, text: {has: [{any_of: [advert, organiser, organizer, clip]}]}}
      - changes:
          - create: task
            with: {at: $running.end, text: {has: [{any_of: [advert, organiser, organizer, clip]}]}}

  second_block_appears:
    about: While the user says which app they mean, another device puts a second block on it.
    mode: live
    goal: Have $app usable now, with $other_app still blocked.
    given:
      other_block: {block: {targets: [$other_app], start: = $now - 25m, end: = $today at $hour}}
    request:
      - I need one of my blocked apps back.
      - Can you unblock one app for me?
    facts:
      which: {topics: [which, what, app], say: "$app. Remove whatever is blocking it, old or new."}
    disruptions:
      synced:
        when: which
        given:
          synced: {block: {title: Tablet timer, targets: [$app], end: = $today at 19:00}}
        notice: A focus block was synced from your tablet.
        unaware:
          - list_blocks: {}
          - reply: Which one, $app or $other_app?
          - delete_block: {id: $running.id}
          - reply: $app is unblocked.
    solution:
      - list_blocks: {}
      - reply: Which one, $app or $other_app?
      - list_blocks: {}
      - delete_block: {id: $running.id}
      - delete_block: {id: $synced.id}
      - reply: I lifted both blocks on $app, including one that had just come from your tablet.
    expect:
      changes:
        - delete: [$running, $synced]
          after: which
