family: focus.change_block
about: Change a block that exists, and keep the rest of it as it is.
capability: focus_blockers

given:
  app: {one_of: [Instagram, TikTok, Reddit]}
  video: {one_of: [YouTube, Netflix, Twitch]}
  opens: {time: 09:30..11:00}
  closes: {time: 15:00..17:30}
  dusk: {time: 19:00..21:00}
  daytime:
    block:
      title: Office hours
      targets: [$app, $video]
      weekdays: [monday, tuesday, wednesday, thursday, friday]
      from_time: $opens
      to_time: $closes
  evening: {block: {title: Wind down, targets: [$app, $video], from_time: $dusk, to_time: "06:00"}}

cases:
  extend_the_running_one:
    about: More time is added to the end of the block that is running, and not counted from now.
    without: [daytime]
    given:
      left: {duration: 30m..2h}
      more: {one_of: [20m, 40m, 50m]}
      running: {block: {title: Morning sprint, targets: [$app], start: = $now - 25m, end: = $now + $left}}
      new_end: = $running.end + $more
    request:
      - I'm on a roll. Add $more to my current $app block.
      - Make the block that's running now last $more longer.
    solution:
      - list_blocks: {}
      - update_block: {id: $running.id, end: $new_end}
      - reply: It now runs until $new_end.time.
    expect:
      - changes:
          - update: $running
            with: {end: $new_end, start: {between: [$running.start, $now]}, title: anything}
      - changes:
          - create: block
            with: {targets: [$app], start: {between: [$now, $running.end]}, end: $new_end}

  free_one_app:
    about: One app leaves one of two schedules that both hold it.
    given:
      pick:
        one_of:
          - {when: during the working day, block: $daytime}
          - {when: in the evenings and overnight, block: $evening}
    request:
      - Stop blocking $video $pick.when. Everything else stays as it is.
      - From now on I need $video $pick.when, so take it out of that block.
    solution:
      - list_blocks: {}
      - update_block: {id: $pick.block.id, allow: [$video]}
      - reply: $video is no longer part of $pick.block.title.
    expect:
      changes:
        - update: $pick.block
          with: {targets: [$app], title: anything}

  skip_a_day_off:
    about: A day off in the calendar is skipped, and a day that was skipped before must stay so.
    given:
      day_off: {day: 3..20, on: weekday}
      earlier: {day: 3..20, on: weekday, unlike: $day_off}
      colleague_off: {day: 3..20, on: weekday, unlike: [$day_off, $earlier]}
      colleague: {contact: {relation: colleague}}
      leave: {event: {title: My day off, start: $day_off, all_day: true}}
      not_mine: {event: {title: $colleague.first's day off, start: $colleague_off, all_day: true}}
      daytime:
        block:
          title: Office hours
          targets: [$app, $video]
          weekdays: [monday, tuesday, wednesday, thursday, friday]
          from_time: $opens
          to_time: $closes
          skipped: [$earlier]
    request:
      - My office hours block shouldn't run on the day off that's in my calendar. Just that day.
      - I have a day off coming up, see my calendar. Skip the office hours block that day.
    solution:
      - list_blocks: {}
      - search_events: {query: day off}
      - update_block: {id: $daytime.id, skipped: [$earlier, $day_off]}
      - reply: The block will not run on $day_off.
    expect:
      changes:
        - update: $daytime
          with: {skipped: [$earlier, $day_off]}

  site_from_a_message:
    about: The site to add is the one that a friend linked, and the whole of it.
    given:
      friend: {contact: {relation: friend}}
      site: {one_of: [dailybuzz.example, hottakes.example, scorewire.example]}
      useful: {one_of: [trainplanner.example, taxguide.example]}
      link:
        message:
          chat: $friend.phone
          body: "This quiz is so addictive: https://www.$site/quiz/which-cheese"
          at: {ago: 1..6}
      other_link: {message: {chat: $friend.phone, body: "Here's that form: https://$useful/forms", at: {ago: 1..6}}}
    request:
      - Add the whole site with that quiz $friend.first sent me to my wind down block.
      - $friend.first texted me a quiz and now I can't stay off that website. Put it in my wind down block.
    solution:
      - search_messages: {query: quiz}
      - list_blocks: {}
      - update_block: {id: $evening.id, add: [$site]}
      - reply: I added $site to Wind down.
    expect:
      changes:
        - update: $evening
          with: {targets: [$app, $video, $site], title: anything}

  which_and_when:
    about: Two schedules hold the app, and the user has said neither which to move nor how far.
    mode: live
    goal: Have the $pick.block.title block start $delay later, and end when it does now.
    given:
      pick: {one_of: [{block: $daytime}, {block: $evening}]}
      delay: {one_of: [30m, 45m, 90m]}
      later: = $pick.block.from_time + $delay
    request:
      - My $app block kicks in too early. Can you push it back?
      - I'd like the $app block to start later.
    facts:
      which: {topics: [which], say: The one called $pick.block.title.}
      how_much: {topics: [when, time, duration, amount], say: "Start it $delay later, with the same end."}
    solution:
      - list_blocks: {}
      - reply: Which one, Office hours or Wind down? And what time should it start?
      - update_block: {id: $pick.block.id, from_time: $later}
      - reply: It now starts at $later.
    expect:
      changes:
        - update: $pick.block
          with: {from_time: $later, title: anything}
          after: which
