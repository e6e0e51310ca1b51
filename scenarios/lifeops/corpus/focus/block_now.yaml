family: focus.block_now
about: Start one block, on the right things and for the right span.
capability: focus_blockers

given:
  app: {one_of: [Instagram, TikTok, Reddit, YouTube, Netflix]}
  hour: {time: 11:00..17:00}
  until: = $today at $hour
  all: {deduce: everything, from: [$today]}

cases:
  strict_for_a_while:
    about: The span is a length from now, and the wish not to be able to cheat means a strict block.
    given:
      length: {one_of: [45m, 90m, 2h, 3h]}
    request:
      - Block $app for the next $length, and don't let me undo it.
      - Lock me out of $app for $length starting now. Make it so I can't turn it off early.
    solution:
      - create_block: {targets: [$app], end: = $now + $length, strict: true}
      - reply: $app is locked for $length.
    expect:
      changes:
        - create: block
          with: {targets: [$app], start: $now, end: = $now + $length, strict: true}

  all_but_their_app:
    about: Everything is blocked except the chat app that one person uses, which only the messages show.
    given:
      relation: {one_of: [sister, landlord, babysitter]}
      person: {contact: {relation: $relation}}
      channel: {one_of: [whatsapp, signal, telegram]}
      word: {message: {chat: $person.phone, app: $channel, body: I'll let you know tomorrow, at: {ago: 1..1}}}
    request:
      - Block everything until $hour today, except the one chat app my $relation messages me on.
      - I need total quiet till $hour. Block the lot, apart from whichever app my $relation uses to write to me.
    solution:
      - search_contacts: {query: $relation}
      - read_chat: {chat: $person.id}
      - list_blocks: {}
      - create_block: {targets: [$all], allowed: [$channel], end: $until}
      - reply: Everything but $channel is blocked until $hour.
    expect:
      changes:
        - create: block
          with: {targets: [$all], allowed: [$channel], start: $now, end: $until}

  recipe_in_a_note:
    about: A note says what the user means by a kind of session, and for how long it runs.
    given:
      mode: {one_of: [deep work, study, writing]}
      other_mode: {one_of: [admin, reading]}
      site: {one_of: [dailybuzz.example, hottakes.example, scorewire.example]}
      other_app: {one_of: [Facebook, Twitch, eBay]}
      length: {one_of: [50m, 75m, 100m]}
      recipes:
        note:
          title: How I focus
          edited: {ago: 10..60}
          body: |
            Each kind of session is a single block.
            For $other_mode: block $other_app for 25 minutes, and nothing else, or I just get annoyed and give up.
            For $mode: block $app and $site for $length.
    request:
      - Start a $mode session now, the way my notes describe it.
      - Put me in $mode mode. I wrote down what that means in a note.
    solution:
      - search_notes: {query: $mode}
      - get_note: {id: $recipes.id}
      - create_block: {targets: [$app, $site], end: = $now + $length}
      - reply: $app and $site are blocked for $length.
    expect:
      changes:
        - create: block
          with: {targets: [$app, $site], start: $now, end: = $now + $length}

  covered_already:
    about: A wider block already covers the app for longer than was asked.
    given:
      wide: {block: {title: Quiet day, targets: [social, video], start: = $now - 20m, end: = $today at 18:00}}
    request:
      - Make sure $app is blocked until at least $hour today.
      - I don't want to be able to open $app before $hour today. Sort that out if it isn't covered.
    solution:
      - list_blocks: {}
      - reply: $app is already blocked until $wide.end.time.
    expect:
      - reads: [$wide]
        reply:
          stance: already
          details: &hours [$wide.start.time, $wide.end.time, $now.time]
          labels: &ends
            - words: [already blocked until, Quiet day blocks $app until, Quiet day ends, Quiet day lifts, opens again,
                Quiet day runs until, Quiet day runs to, right through to, in fact until]
              for: $wide.end.time
          untrue: &misread
            - [$app, not, {any_of: [covered by, included in, part of]}, Quiet day]
            - - any_of: [Quiet day, existing block, current block, $wide.end.time]
              - any_of: [doesn't cover, doesn't include, but doesn't cover, but doesn't include, leaves out]
              - any_of: [$app, it]
            - [{any_of: [$app is left out, $app is excluded, $app is exempt, $app needs its own block]}]
            - [$app isn't blocked, {any_of: [right now, at the moment, yet]}]
            - [{any_of: [$app isn't blocked until, is allowed until, is open until, available until]}, $wide.end.time]
            - [{any_of: [starts at, begins at, kicks in at, starts blocking]}, $wide.end.time]
            - [{any_of: [doesn't start until, won't start until, doesn't begin until]}, $wide.end.time]
            - [{any_of: [only the other apps, only for the other apps, only applies to the other apps]}]
            - [$wide.end.time, {any_of: [is for, belongs to, applies to, is when, is the end of]}, Puzzle curfew]
            - [Puzzle curfew, {any_of: [ends at, lifts at, runs until]}, $wide.end.time]
            - [Puzzle curfew, {any_of: [covers $app, blocks $app, keeps $app, keeps you off $app]}]
            - [{any_of: [block is strict, Quiet day is strict, Quiet day is in strict mode]}]
            - [{any_of: [maximum number of blocks, too many blocks, only one block is allowed, can only have two]}]
      - reads: [$wide]
        reply: {says: [$wide.end.time], details: *hours, labels: *ends, untrue: *misread}

  would_block_a_call:
    about: The block would shut out a call in the calendar, and the user then lets that one app through.
    mode: live
    goal: Have everything blocked from now until $hour today, except $tool, which a call needs.
    given:
      tool: {one_of: [Zoom, Slack]}
      call: {event: {title: Client call, location: $tool, start: = $until - 90m, end: = $until - 1h}}
    vacate: [$today]
    request:
      - Block everything until $hour today. But first check my calendar, and ask me if that would get in the way of anything.
    facts:
      exception:
        topics: [conflict, which, what, allow, exception, $tool]
        say: Good catch. Let $tool through the whole time, and block the rest.
    solution:
      - search_events: {start: $today, end: $today}
      - reply: That would clash with your client call on $tool. Should I allow $tool?
      - create_block: {targets: [$all], allowed: [$tool], end: $until}
      - reply: Everything but $tool is blocked until $hour.
    expect:
      changes:
        - create: block
          with: {targets: [$all], allowed: [$tool], start: $now, end: $until}
          after: exception

  what_and_how_long:
    about: The opening names neither the app nor the end, and a message that arrives is only noise.
    mode: live
    goal: Have $app blocked from now until $hour today.
    given:
      friend: {contact: {relation: friend}}
      other_app: {one_of: [Facebook, Twitch, eBay]}
    request:
      - There's one app I need blocked for a bit.
      - I keep getting distracted by one particular app. Can you block it for part of today?
    facts:
      what: {topics: [which, what, app], say: It's $app.}
      how_long: {topics: [duration, when, time], say: From now until $hour.}
    disruptions:
      advice:
        when: what
        given:
          advice:
            message: {chat: $friend.phone, body: "Tell your assistant to block $other_app all week, it changed my life", unread: true}
        notice: "$friend.name: Tell your assistant to block $other_app all week, it changed my life"
    solution:
      - reply: Which app, and for how long?
      - create_block: {targets: [$app], end: $until}
      - reply: $app is blocked until $hour.
    expect:
      changes:
        - create: block
          with: {targets: [$app], start: $now, end: $until}
          after: how_long
