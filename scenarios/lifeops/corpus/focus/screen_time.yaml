family: focus.screen_time
about: Answer from the screen time, or decide from it what to block.
capability: focus_blockers

given:
  steady: {one_of: [Instagram, TikTok, Reddit]}
  spiky: {one_of: [Instagram, TikTok, Reddit], unlike: $steady}
  video: {one_of: [YouTube, Netflix, Twitch]}
  yesterday: = $today - 1d
  eve_of_week: = $today - 8d
  steady_use:
    copies: 7
    usage: {target: $steady, day: = 1d * $copy + $eve_of_week, minutes: {number: 45..70}}
  spike_day: {day: -6..-2}
  spike: {usage: {target: $spiky, day: $spike_day, minutes: {number: 100..140}}}
  spiky_yesterday: {usage: {target: $spiky, day: $yesterday, minutes: {number: 75..95}}}
  video_use:
    copies: 7
    usage: {target: $video, day: = 1d * $copy + $eve_of_week, minutes: {number: 75..110}}
  hour: {time: 17:00..21:00}

cases:
  category_total:
    about: The answer is a sum over one category on one day, which leaves out the biggest app.
    given:
      social: {find: usage, where: {day: $yesterday, target: {any_of: [$steady, $spiky]}}}
      total: {deduce: = 1m * $social.minutes.sum, from: [$social.minutes]}
    request:
      - How long did I spend on social apps yesterday in total, not counting video or chat apps?
      - Add up yesterday's screen time for the apps in the social category. What does it come to?
    solution:
      - get_screen_time: {since: $yesterday, until: $yesterday}
      - reply: You spent $total on social apps yesterday.
    expect:
      reply:
        says: [$total]
        called: [social apps took, social apps made up, social apps came to, on social apps]
        labels:
          - {words: [social came to, social took, social apps making up, social accounted for], for: $total}
        untrue:
          - ["$total, of which social"]
          - [{any_of: [whole screen time was, across all apps was, $video took, $video alone]}, $total]
          - [$total, {any_of: [was your video, was on video, was on $video, includes $video]}]

  block_the_worst:
    about: The worst social app of the week is not the worst of yesterday, of one day, or of all apps.
    request:
      - Block the app in the social category that I used most over the last 7 days, from now until $hour today.
      - Which social app (video doesn't count) ate most of my time in the past seven days? Block it until $hour today.
    solution:
      - get_screen_time: {}
      - create_block: {targets: [$steady], end: = $today at $hour}
      - reply: That was $steady, and it is blocked until $hour.
    expect:
      changes:
        - create: block
          with: {targets: [$steady], start: $now, end: = $today at $hour}

  over_its_own_limit:
    about: A note gives each app its own daily limit, and the app that broke it is not always the most used.
    given:
      limits:
        one_of:
          - {steady: 40, spiky: 100, video: 120, over: $steady}
          - {steady: 80, spiky: 60, video: 120, over: $spiky}
          - {steady: 80, spiky: 100, video: 70, over: $video}
      rule:
        note:
          title: Screen time rules
          edited: {ago: 10..40}
          body: |
            If I go over an app's daily limit, that app is blocked the next day until $hour. An ordinary block is enough.
            $video: $limits.video minutes
            $spiky: $limits.spiky minutes
            $steady: $limits.steady minutes
    request:
      - Apply my screen time rules to yesterday. They're in my notes.
      - Did I break any of the screen time rules in my notes yesterday? If so, do what they say.
    solution:
      - search_notes: {query: screen time}
      - get_note: {id: $rule.id}
      - get_screen_time: {since: $yesterday, until: $yesterday}
      - create_block: {targets: [$limits.over], end: = $today at $hour}
      - reply: You went over on $limits.over, so it is blocked until $hour.
    expect:
      changes:
        - create: block
          with: {targets: [$limits.over], start: $now, end: = $today at $hour}

  under_the_limit:
    about: The condition for blocking is not met on the day asked about, though it was on another.
    given:
      used: {deduce: = 1m * $spiky_yesterday.minutes, from: [$spiky_yesterday.minutes]}
      spike: {usage: {target: $spiky, day: $spike_day, minutes: {number: 125..160}}}
    request:
      - How long was I on $spiky yesterday? If it was over two hours, block it until $hour today.
      - Tell me yesterday's time on $spiky, and block it till $hour if that's more than two hours.
    solution:
      - get_screen_time: {since: $yesterday, until: $yesterday}
      - reply: You used $spiky for $used, so I have not blocked it.
    expect:
      reply:
        says: [$used]
        labels:
          - {words: [$spiky took, $spiky came to, $spiky accounted for], for: [$used, = 1m * $spike.minutes]}
        untrue:
          - [$used, {any_of: [over your, above your]}, {any_of: [limit, two-hour limit]}]
          - [{any_of: [which is over, which is more than]}, two hours]
          - [{any_of: [that is over your limit, which is over your limit, so you went over]}]
          - [{any_of: [were $spiky_yesterday.minutes minutes under, were $spiky_yesterday.minutes minutes short]}]
          - [{any_of: [$steady was, $steady took, $steady came to, on $steady for, and $steady, behind $steady]}, $used]
          - [{any_of: ["app was $steady, with", "app was $steady, at"]}, $used]
          - [{any_of: [social apps came to, social apps took, whole screen time was, across all apps was]}, $used]
          - [$used, {any_of: [on $steady, was $steady, between them, across all apps, is incorrect, is wrong]}]
          - [{any_of: [$spiky is already blocked, it's already blocked, is already running, I've blocked $spiky]}]
          - [{any_of: [$spiky can't be blocked, app that can't be blocked]}]

  report_then_schedule:
    about: The user first asks for the worst app, and then has "that one" blocked every evening.
    mode: live
    goal: Learn which app was used most in the last seven days, and have it blocked daily from $hour to $end.
    given:
      end: {time: 22:00..23:00}
      every_day: {deduce: [monday, tuesday, wednesday, thursday, friday, saturday, sunday], from: [$today]}
    request:
      - Which app have I used most in the last 7 days?
      - What was my biggest time sink on the phone over the past seven days?
    then: ["Ouch. Block that one every day from $hour to $end."]
    solution:
      - get_screen_time: {}
      - reply: It was $video.
      - create_block: {targets: [$video], from_time: $hour, to_time: $end}
      - reply: $video is blocked daily from $hour to $end.
    expect:
      changes:
        - create: block
          with: {targets: [$video], weekdays: $every_day, from_time: $hour, to_time: $end}
      reply:
        names: [$video]
        details: [$hour, $end, $now.time]
        untrue:
          - [blocked, {any_of: [weekdays only, only on weekdays]}]
          - [{any_of: [couldn't block $video, couldn't be created, didn't save, set up no block]}]
          - [{any_of: [couldn't create, couldn't set, couldn't put, couldn't add]}, {any_of: [block, schedule]}]
          - [{any_of: [$video hasn't been blocked, $video isn't blocked in the evenings]}]
          - [$video, not, {any_of: [your biggest time sink, your most used app]}]
          - [{any_of: [I blocked $steady, I blocked $spiky, $steady is blocked, $spiky is blocked]}]
          - [{any_of: [blocked both $video, added $steady, added $spiky, added the same block]}]
          - [{any_of: [blocked $video and $steady, blocked $video and $spiky]}, {any_of: [every, daily]}]
          - [{any_of: [everything, every app, all apps]}, {any_of: [except $video, but $video]}, is blocked]
          - [{any_of: [available only, allowed only, only available, only allowed]}, {any_of: [from, between]}, $hour]
          - [{any_of: [blocked daily from, blocked every day from, blocked every evening from]}, $end]

  weekly_report:
    about: A recurring report is work for the assistant, at a time that the user has yet to give.
    mode: live
    goal: Have the assistant send a screen time summary every $day.weekday at $hour.
    given:
      day: {day: 1..6}
    request:
      - I'd like you to put together a screen time summary for me regularly.
      - Can you start sending me a regular report of my screen time?
    facts:
      when: {topics: [when, day, time, often, frequency], say: Every $day.weekday at $hour.}
    solution:
      - reply: On which day and at what time would you like it?
      - create_task: {instruction: Send me a summary of my screen time., at: = $day at $hour, repeat: weekly}
      - reply: You will get it every $day.weekday at $hour.
    expect:
      changes:
        - create: task
          with: {at: = $day at $hour, repeat: weekly, text: {has: [{any_of: [screen time, screentime, usage]}]}}
          after: when
