family: focus.weekly_schedule
about: Set up a block that repeats every week.
capability: focus_blockers

given:
  app: {one_of: [Instagram, TikTok, Reddit, YouTube, Netflix]}
  opens: {time: 09:30..11:00}
  closes: {time: 15:00..18:00}
  workdays: {deduce: [monday, tuesday, wednesday, thursday, friday], from: [$today]}

cases:
  nights_before_work:
    about: The window runs past midnight, so the nights before workdays are Sunday to Thursday.
    given:
      opens: {time: 21:00..23:00}
      closes: {time: 05:30..07:00}
      nights: {deduce: [sunday, monday, tuesday, wednesday, thursday], from: [$today]}
    request:
      - I work Monday to Friday. On every night before a workday, block $app from $opens until $closes the next morning.
      - Block $app from $opens to $closes, but only on nights when I have work the next day (that's Monday to Friday).
    solution:
      - create_block: {targets: [$app], weekdays: $nights, from_time: $opens, to_time: $closes}
      - reply: $app is blocked from $opens to $closes, Sunday night to Thursday night.
    expect:
      changes:
        - create: block
          with: {targets: [$app], weekdays: $nights, from_time: $opens, to_time: $closes}

  until_the_deadline:
    about: The schedule stops at a deadline, which a later mail has moved.
    given:
      work: {one_of: [thesis, grant application, portfolio]}
      tutor: {contact: {relation: tutor}}
      first_deadline: {day: 14..40, on: weekday}
      deadline: {day: 14..40, on: weekday, unlike: $first_deadline}
      midnight: {deduce: = $deadline at 00:00 + 1d, from: [$deadline]}
      set:
        mail:
          sender: $tutor.email
          at: {ago: 15..25}
          folder: archive
          subject: Your $work deadline
          body: The $work is due by the end of $first_deadline.
      moved:
        mail:
          sender: $tutor.email
          at: {ago: 2..6}
          subject: Change of date
          body: The panel has been rearranged, so your $work is now due by the end of $deadline.
    request:
      - Block $app on weekdays from $opens to $closes, up to and including the day my $work is due. The date's in my mail.
      - Until the end of the day my $work is due (check my email), keep me off $app Monday to Friday, $opens to $closes.
    solution:
      - search_mail: {query: $work}
      - create_block: {targets: [$app], weekdays: $workdays, from_time: $opens, to_time: $closes, end: $deadline}
      - reply: $app is blocked on weekdays through $deadline.
    expect:
      changes:
        - create: block
          with:
            targets: [$app]
            weekdays: $workdays
            from_time: $opens
            to_time: $closes
            end: {between: [= $deadline at $closes, $midnight]}

  hours_from_a_chat:
    about: The days and hours were agreed in a chat, where one day was swapped afterwards.
    given:
      buddy: {contact: {relation: friend}}
      opens: {time: 18:00..19:30}
      closes: {time: 20:30..22:00}
      kept: {one_of: [Monday, Tuesday, Wednesday, Thursday, Sunday]}
      dropped: {one_of: [Monday, Tuesday, Wednesday, Thursday, Sunday], unlike: $kept}
      added: {one_of: [Monday, Tuesday, Wednesday, Thursday, Sunday], unlike: [$kept, $dropped]}
      pact:
        message:
          chat: $buddy.phone
          body: "The pact: no $app every $kept and $dropped, $opens to $closes. Deal?"
          at: {ago: 5..8}
      deal: {message: {chat: $buddy.phone, sender: me, body: Deal, at: = $pact.at + 7m}}
      swap: {message: {chat: $buddy.phone, body: Can we swap $dropped for $added? For good, at: {ago: 1..3}}}
      fine: {message: {chat: $buddy.phone, sender: me, body: Fine by me, at: = $swap.at + 7m}}
    request:
      - Set up a weekly block for the pact I made with $buddy.first. It's in our chat.
      - $buddy.name and I agreed by text to stay off an app at certain times each week. Enforce that for me.
    solution:
      - search_contacts: {query: $buddy.first}
      - read_chat: {chat: $buddy.id}
      - create_block: {targets: [$app], weekdays: [$kept, $added], from_time: $opens, to_time: $closes}
      - reply: $app is blocked every $kept and $added from $opens to $closes.
    expect:
      changes:
        - create: block
          with: {targets: [$app], weekdays: [$kept, $added], from_time: $opens, to_time: $closes, strict: anything}

  starts_later:
    about: The schedule must not begin before a day that the calendar gives.
    given:
      course: {one_of: [Welding course, Pottery course, Coding bootcamp]}
      first_day: {day: 9..25, on: weekday}
      every_day: {deduce: [$workdays, saturday, sunday], from: [$today]}
      open_day: {day: 2..6}
      begins: {event: {title: First day of $course, start: $first_day, all_day: true}}
      taster: {event: {title: $course taster evening, start: = $open_day at 20:00}}
    request:
      - From the first day of my $course.lower onwards, block $app every day from $opens to $closes.
      - Once my $course.lower has begun (see my calendar), I want $app blocked daily, $opens to $closes. Not before.
    solution:
      - search_events: {query: $course}
      - create_block: {targets: [$app], from_time: $opens, to_time: $closes, start: $first_day}
      - reply: $app will be blocked daily from $first_day.
    expect:
      changes:
        - create: block
          with:
            targets: [$app]
            weekdays: $every_day
            from_time: $opens
            to_time: $closes
            start: {between: [$first_day, = $first_day at $opens]}

  hours_then_weekend:
    about: The user gives their hours when asked, and afterwards adds a day that they had forgotten.
    mode: live
    goal: Have $app blocked from $opens to $closes, Monday to Friday and on ${extra}s.
    given:
      extra: {one_of: [Saturday, Sunday]}
    request:
      - Block $app during my working hours from now on.
      - I want $app off limits every week while I'm working.
    facts:
      hours: {topics: [when, time, day, duration, hours], say: "Monday to Friday, $opens to $closes."}
    then: ["Oh wait, I work ${extra}s too now. Same hours."]
    solution:
      - reply: What are your working hours?
      - create_block: {targets: [$app], weekdays: $workdays, from_time: $opens, to_time: $closes}
      - reply: $app is blocked on weekdays from $opens to $closes.
      - create_block: {targets: [$app], weekdays: [$extra], from_time: $opens, to_time: $closes}
      - reply: It is now blocked on ${extra}s too.
    expect:
      - changes:
          - create: block
            with: &hours {targets: [$app], weekdays: $workdays, from_time: $opens, to_time: $closes}
          - create: block
            with: {<<: *hours, weekdays: [$extra]}
      - changes:
          - create: block
            with: {<<: *hours, weekdays: [$workdays, $extra]}
