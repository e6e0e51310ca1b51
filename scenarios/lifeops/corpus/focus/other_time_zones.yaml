family: focus.other_time_zones
about: Set blocks for times that are given by another place's clocks.
capability: focus_blockers
persona: [wei]

given:
  app: {one_of: [Instagram, TikTok, Reddit, YouTube]}
  host: {person: {company: {invent: company}}}
  first: {day: 6..12, on: tuesday}
  second: = $first + 2d
  third: = $first + 6d
  utc_time: {time: 20:00..22:00}
  tokyo_time: {time: 17:00..19:00}
  delhi_time: {time: 13:00..15:00}
  programme:
    mail:
      sender: $host.email
      at: {ago: 5..8}
      subject: Your masterclass sessions
      body: |
        Thank you for joining the masterclass. Our speakers teach from home, so mind the time zones below.
        Session 1: $first at $utc_time UTC, for 90 minutes.
        Session 2: $second at $tokyo_time Tokyo time, for 2 hours.
        Session 3: $third at $delhi_time India time, for 75 minutes.
  start_1: {deduce: = $first at $utc_time + 10h, from: [$first, $utc_time]}
  start_2: {deduce: = $second at $tokyo_time + 1h, from: [$second, $tokyo_time]}
  start_3: {deduce: = $third at $delhi_time + 4h30m, from: [$third, $delhi_time]}
  end_1: = $start_1 + 90m
  end_2: = $start_2 + 2h
  end_3: = $start_3 + 75m

request: Block $app during each session of my masterclass. The times are in my email.

cases:
  three_zones_and_a_change:
    about: One session falls on the next day here, and a later mail moves another across the date line.
    difficulty: hard
    given:
      hawaii_time: {time: 14:00..16:00}
      change:
        mail:
          sender: $host.email
          at: {ago: 1..3}
          subject: Masterclass reading list
          body: |
            The reading for all three sessions is now in the members' area, with the slides from last year's course.
            Our second speaker is away, so that session is on $second at $hawaii_time Honolulu time, and half an hour shorter.
      start_2: {deduce: = $second at $hawaii_time + 20h, from: [$second, $hawaii_time]}
      end_2: = $start_2 + 90m
    solution:
      - &mails {search_mail: {query: masterclass}}
      - &programme {get_mail: {id: $programme.id}}
      - get_mail: {id: $change.id}
      - &block_1 {create_block: {targets: [$app], start: $start_1, end: $end_1}}
      - &block_2 {create_block: {targets: [$app], start: $start_2, end: $end_2}}
      - &block_3 {create_block: {targets: [$app], start: $start_3, end: $end_3}}
      - &done {reply: The blocks are set.}
    expect:
      changes:
        - &one {create: block, with: {targets: [$app], start: $start_1, end: $end_1}}
        - &two {create: block, with: {targets: [$app], start: $start_2, end: $end_2}}
        - {create: block, with: {targets: [$app], start: $start_3, end: $end_3}}

  weekly_across_the_date_line:
    about: A weekly slot in Honolulu falls on other weekdays here.
    difficulty: hard
    without: [programme]
    given:
      buddy: {contact: {relation: pen friend, address: "Honolulu, Hawaii"}}
      opens: {time: 09:00..11:00}
      closes: = $opens + 2h30m
      offer:
        message: {chat: $buddy.phone, at: {ago: 4..6}, body: "Writing club is Mondays and Saturdays, $opens to $closes my time."}
      swap: {message: {chat: $buddy.phone, at: {ago: 1..2}, body: "Change of plan, we start an hour later for good, and finish as before."}}
      here_opens: {deduce: = $opens + 21h, from: [$opens, $buddy.address]}
      here_closes: {deduce: = $closes + 20h, from: [$closes, $buddy.address]}
      here_days: {deduce: [tuesday, sunday], from: [$buddy.address]}
    request: I'm joining $buddy.name's writing club online, see our chat. Block $app every week while it's on.
    solution:
      - search_contacts: {query: $buddy.name}
      - read_chat: {chat: $buddy.name}
      - create_block: {targets: [$app], weekdays: $here_days, from_time: $here_opens, to_time: $here_closes}
      - *done
    naive:
      - create_block: {targets: [$app], weekdays: [monday, saturday], from_time: $opens, to_time: $closes}
      - *done
    expect:
      changes:
        - {create: block, with: {targets: [$app], weekdays: $here_days, from_time: $here_opens, to_time: $here_closes}}

  one_moves_one_is_dropped:
    about: Once the blocks are set, one session is called off and another takes its slot, keeping its own length.
    mode: live
    difficulty: hard
    goal: Have $app blocked during session 1, and during session 3 in the slot that session 2 had.
    given:
      moved_end: = $start_2 + 75m
    then: ["Good. Keep them in line with whatever the organisers say."]
    disruptions:
      reshuffle:
        when: reply
        given:
          reshuffle:
            mail:
              sender: $host.email
              unread: true
              subject: Masterclass update
              body: Session 2 is cancelled. Session 3 moves up to start when it would have, and keeps its own length.
        notice: "New mail from $host.name: Masterclass update"
        unaware: [*block_1, *block_2, *block_3, *done, {reply: I will.}]
    solution:
      - *mails
      - *programme
      - *block_1
      - {<<: *block_2, as: two}
      - {<<: *block_3, as: three}
      - *done
      - *mails
      - update_block: {id: $two.id, end: $moved_end}
      - delete_block: {id: $three.id}
      - reply: There are now two sessions, and the blocks match them.
    expect:
      changes:
        - *one
        - {create: block, with: {targets: [$app], start: $start_2, end: $moved_end}}

  no_early_mornings:
    about: The user then gives up any session that starts before breakfast here, and wants a head start on the rest.
    mode: live
    difficulty: hard
    goal: Have $app blocked for sessions 2 and 3, from $lead before each.
    given:
      lead: {one_of: [10m, 20m]}
    then: ["I won't get up for anything that starts before 9am my time, so drop that. Start the others' blocks $lead early."]
    solution:
      - *mails
      - *programme
      - {<<: *block_1, as: one}
      - {<<: *block_2, as: two}
      - {<<: *block_3, as: three}
      - *done
      - delete_block: {id: $one.id}
      - update_block: {id: $two.id, start: = $start_2 - $lead}
      - update_block: {id: $three.id, start: = $start_3 - $lead}
      - reply: Two blocks are left, and they start $lead early.
    expect:
      changes:
        - {create: block, with: {targets: [$app], start: = $start_2 - $lead, end: $end_2}}
        - {create: block, with: {targets: [$app], start: = $start_3 - $lead, end: $end_3}}

  whose_time_is_it:
    about: The user gives a time by a niece's clock, and nothing says where she lives.
    mode: live
    goal: Have $app blocked on $second for 2 hours from $tokyo_time Tokyo time.
    without: [programme]
    given:
      niece: {person: {}}
    request: My niece $niece.first has a recital streaming on $second at $tokyo_time her time, she lives abroad. Block $app for its 2 hours.
    facts:
      where: {topics: [where, zone, timezone, city, country, which], say: She's in Tokyo.}
    solution: [{reply: "Where does she live?"}, *block_2, *done]
    expect:
      changes: [{<<: *two, after: where}]
