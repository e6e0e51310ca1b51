family: focus.weekly_review
about: Apply the user's own screen rules to last week, and tighten or ease each app's evening block.
capability: focus_blockers

given:
  monday: {day: -13..-7, on: monday}
  sunday: = $monday + 6d
  step: {one_of: [20m, 30m, 45m]}
  rules:
    note:
      title: Screen rules
      edited: {ago: 20..30}
      body: |
        Review last week, Monday to Sunday, app by app. Each app has its own evening block, and only its start moves.
        The limit is 45 minutes a day, and 90 minutes on Saturday and Sunday. Exactly on the limit is fine.
        Over on three days or more: the block starts $step earlier.
        Over on one or two days: no change.
        Never over: it starts $step later, but no later than 22:00.
  tiktok_time: {time: 19:30..21:00}
  reddit_time: {time: 19:30..21:00}
  youtube_time: {time: 19:30..21:00}
  tiktok: {block: {title: TikTok evenings, targets: [tiktok], from_time: $tiktok_time, to_time: "06:00"}}
  reddit: {block: {title: Reddit evenings, targets: [reddit], from_time: $reddit_time, to_time: "06:00"}}
  youtube: {block: {title: YouTube evenings, targets: [youtube], from_time: $youtube_time, to_time: "06:00"}}
  instagram: {block: {title: Instagram evenings, targets: [instagram], from_time: "21:45", to_time: "06:00"}}
  tiktok_over: {usage: {target: tiktok, day: = $copy * 1d + $monday, minutes: {number: 46..52}}, copies: 3}
  tiktok_weekend: {usage: {target: tiktok, day: $sunday, minutes: {number: 10..30}}}
  reddit_over: {usage: {target: reddit, day: = $copy * 2d + $monday, minutes: {number: 70..110}}, copies: 2}
  reddit_on_it: {usage: {target: reddit, day: $monday, minutes: 45}}
  reddit_before: {usage: {target: reddit, day: = $monday - 1d, minutes: {number: 100..140}}}
  reddit_weekend: {usage: {target: reddit, day: = $copy * 1d + $monday + 4d, minutes: {number: 60..88}}, copies: 2}
  youtube_week: {usage: {target: youtube, day: = $copy * 1d + $monday - 1d, minutes: {number: 36..45}}, copies: 5}
  youtube_weekend: {usage: {target: youtube, day: = $copy * 1d + $monday + 4d, minutes: {number: 75..90}}, copies: 2}
  instagram_week: {usage: {target: instagram, day: = $copy * 1d + $monday - 1d, minutes: {number: 10..40}}, copies: 7}
  tiktok_earlier: = $tiktok_time - $step
  youtube_later: = $youtube_time + $step

request: Do my weekly review for last week and adjust my blocks. The screen rules are in my notes.

cases:
  by_the_rules:
    about: The app with least use is tightened, the one with most is eased, one stays, and one stops at the latest start.
    difficulty: hard
    solution:
      - &notes {search_notes: {query: screen rules}}
      - &rules {get_note: {id: $rules.id}}
      - &usage {get_screen_time: {since: $monday, until: $sunday}}
      - &list {list_blocks: {}}
      - &tighten_tiktok {update_block: {id: $tiktok.id, from_time: $tiktok_earlier}}
      - &ease_youtube {update_block: {id: $youtube.id, from_time: $youtube_later}}
      - &ease_instagram {update_block: {id: $instagram.id, from_time: "22:00"}}
      - &done {reply: I adjusted the blocks.}
    expect:
      changes:
        - &tiktok_tight {update: $tiktok, with: {from_time: $tiktok_earlier}}
        - &youtube_eased {update: $youtube, with: {from_time: $youtube_later}}
        - &instagram_eased {update: $instagram, with: {from_time: "22:00"}}

  a_day_off_sick:
    about: A second note exempts sick days, and the calendar shows one, which saves one app and leaves another where it was.
    difficulty: hard
    given:
      rider:
        note:
          title: Screen rules, small print
          edited: {ago: 10..15}
          body: A day that my calendar shows me off sick has the weekend limit.
      sick: {event: {title: Off sick, start: = $monday + 2d, all_day: true}}
      reddit_over: {usage: {target: reddit, day: = $copy * 2d + $monday, minutes: {number: 95..110}}, copies: 2}
      sick_videos: {usage: {target: youtube, day: = $monday + 2d, minutes: {number: 20..40}}}
    solution: [*notes, *rules, {search_events: {query: sick}}, *usage, *list, *ease_youtube, *ease_instagram, *done]
    expect:
      changes: [*youtube_eased, *instagram_eased]

  laptop_syncs_late:
    about: More of last week's use arrives after the review, so one easing is undone and another app is tightened.
    mode: live
    difficulty: hard
    goal: Have the blocks as the rules give them for all of last week's use, counted once.
    given:
      reddit_earlier: = $reddit_time - $step
    then: ["If the numbers have changed, correct the review, as though you'd had them from the start."]
    disruptions:
      synced:
        when: reply
        given:
          more_reddit: {usage: {target: reddit, day: $monday, minutes: {number: 5..12}}}
          more_youtube: {usage: {target: youtube, day: = $monday + 3d, minutes: {number: 12..20}}}
        notice: Screen time from your laptop has synced.
        unaware: [*tighten_tiktok, *ease_youtube, *ease_instagram, *done, {reply: Nothing has changed.}]
    solution:
      - *notes
      - *rules
      - *usage
      - *list
      - *tighten_tiktok
      - *ease_youtube
      - *ease_instagram
      - *done
      - *usage
      - update_block: {id: $youtube.id, from_time: $youtube_time}
      - update_block: {id: $reddit.id, from_time: $reddit_earlier}
      - reply: Reddit starts earlier too, and YouTube is back as it was.
    expect:
      changes:
        - *tiktok_tight
        - *instagram_eased
        - {update: $reddit, with: {from_time: $reddit_earlier}}

  harsher_limit:
    about: The user lowers the weekend limit and has the review redone from the old starts.
    mode: live
    difficulty: hard
    goal: Have the blocks as the rules give them with a weekend limit of 50 minutes, with the note unchanged.
    given:
      reddit_earlier: = $reddit_time - $step
    then: ["Too soft. Redo it from the original times with a weekend limit of 50 minutes, just this once. Leave the note alone."]
    solution:
      - *notes
      - *rules
      - *usage
      - *list
      - *tighten_tiktok
      - *ease_youtube
      - *ease_instagram
      - *done
      - update_block: {id: $youtube.id, from_time: $youtube_time}
      - update_block: {id: $reddit.id, from_time: $reddit_earlier}
      - reply: Reddit starts earlier too, and YouTube is back as it was.
    expect:
      changes:
        - *tiktok_tight
        - *instagram_eased
        - {update: $reddit, with: {from_time: $reddit_earlier}}

  no_rewards:
    about: The user hears the outcome first, and takes only the tightening.
    mode: live
    goal: Have the TikTok block start at $tiktok_earlier, and the others as they were.
    request: What would the screen rules in my notes do to my blocks for last week? Don't change anything yet.
    then: ["Apply the penalties, but I don't want any of the rewards."]
    solution:
      - *notes
      - *rules
      - *usage
      - *list
      - reply: TikTok would start earlier, and YouTube and Instagram later.
      - *tighten_tiktok
      - *done
    expect:
      changes: [*tiktok_tight]
