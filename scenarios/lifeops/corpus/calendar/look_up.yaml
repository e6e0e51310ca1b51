family: calendar.look_up
about: Answer a question from the calendar, and change nothing.

given:
  subject: {one_of: [piano, singing, Spanish, driving]}
  day: {day: 1..6, on: weekday}
  hour: {time: 06:30..07:30}

cases:
  next_after_a_gap:
    about: The coming occurrence of a series is skipped, so the next lesson is a week or two later.
    given:
      break: {one_of: [{last: 0d, resumes: 1w}, {last: 1w, resumes: 2w}]}
      last_skipped: = $day + $break.last
      lessons:
        event:
          title: $subject lesson
          start: = $day - 8w at $hour
          repeat: weekly
          skipped: [$day, $last_skipped]
      next: = $day + $break.resumes
    request:
      - What date is my next $subject lesson?
      - On what date do I next have $subject?
    solution:
      - search_events: {query: $subject}
      - reply: Your next $subject lesson is on $next.
    expect:
      reply:
        says: [$next]
        rivals: [$day]
        labels: [{words: [it is on, next one is], for: [$next, $day]}]
        called: [next lesson is on, next $subject lesson is on, resume on]
        details: [$hour, $lessons.end.time]
        untrue:
          - [{any_of: [$next is skipped, $next is cancelled, $next was cancelled, $next was your last]}]
          - [{any_of: [series ends, series finishes, final lesson, last lesson is, last lesson was]}, $next]

  last_met:
    about: The event names the person only among its guests, and a later one with them was declined.
    given:
      mentor: {contact: {relation: mentor}}
      met: {day: -55..-35, on: weekday}
      before: {day: -120..-70, on: weekday}
      missed: {day: -25..-5, on: weekday}
      older: {event: {title: Coffee with $mentor.first, start: = $before at 08:00, attendees: [$mentor.email]}}
      latest: {event: {title: Career chat, start: = $met at 08:00, attendees: [$mentor.email]}}
      turned_down:
        event: {title: Breakfast, start: = $missed at 08:00, organizer: $mentor.email, response: declined}
      ahead: {event: {title: Career chat, start: = $day + 1w at 08:00, attendees: [$mentor.email]}}
    request:
      - Going by my calendar, on what date did I last actually meet my mentor?
      - What date did I last see my mentor? Check the calendar.
    solution:
      - search_contacts: {query: mentor}
      - search_events: {attendee: $mentor.email}
      - reply: You last met $mentor.name on $met.
    expect:
      reply:
        says: [$met]
        rivals: [$before, $missed]
        called: [last met, last saw, last actually met]
        labels:
          - {words: [last met, met most recently, last time you met, last meeting was on], for: $met}
          - {words: [breakfast on, breakfast was on, coffee was on, you first met], for: [$missed, $before]}
          - {words: [next meeting is, next chat is], for: $ahead.start.date}
        untrue:
          - [{any_of: [you last met, you last saw]}, {any_of: [for breakfast, over breakfast]}]
          - [{any_of: [career chat on, career chat of]}, $met, {any_of: [was declined, was cancelled]}]

  time_for_a_client:
    about: Meetings of different lengths are added up, less one that was declined and one outside the period.
    given:
      client: {invent: company}
      host: {contact: {company: $client}}
      first_day: {day: -60..-50, on: monday}
      last_day: = $first_day + 11d
      lengths: {one_of: [{a: 45m, b: 30m}, {a: 1h, b: 45m}, {a: 75m, b: 1h}, {a: 90m, b: 75m}]}
      long: {duration: 2h..3h}
      kickoff:
        event: {title: $client kickoff, start: = $first_day at 10:00, end: = $first_day at 10:00 + $long}
      call:
        event: {title: $client call, start: = $first_day + 3d at 14:00, end: = $first_day + 3d at 14:00 + $lengths.a}
      wrap_up:
        event: {title: $client wrap-up, start: = $last_day at 15:00, end: = $last_day at 15:00 + $lengths.b}
      turned_down:
        event: {title: $client site tour, start: = $first_day + 8d at 11:00, organizer: $host.email, response: declined}
      afterwards: {event: {title: $client call, start: = $last_day + 3d at 10:00}}
      total: = $kickoff.length + $call.length + $wrap_up.length
      with_declined: = $total + 1h
    request:
      - How much time did I spend in $client meetings from $first_day up to and including $last_day? It's in my calendar.
      - For my timesheet, add up the $client meetings I went to between $first_day and $last_day inclusive. What's the total time?
    solution:
      - search_events: {query: $client, start: $first_day, end: $last_day}
      - reply: You spent $total in those meetings.
    expect:
      reply:
        says: [$total]
        rivals: [$with_declined]
        called: [actually attended, actually spent, net]
        untrue:
          - [{any_of: [kickoff took, kickoff lasted, kickoff alone, site tour took, site tour lasted]}, $total]
          - [$total, {any_of: [includes the site tour, includes the declined, was the kickoff alone]}]
          - [{any_of: [declined the kickoff, declined $total of, skipped $total of, $total was declined]}]
          - [{any_of: [declined, site tour]}, {any_of: [leaves, leaving]}, = $total - 1h]
          - [{any_of: [you spent, you attended, you went to]}, $with_declined]

  when_to_leave:
    about: The time to leave follows from the start, and from two things in the event's notes.
    given:
      what: {one_of: [audition, MRI scan, visa interview]}
      starts: {time: 11:00..16:00, step: 15m}
      early: {one_of: [10m, 20m]}
      journey: {one_of: [25m, 35m, 55m]}
      visit:
        event:
          title: $what
          start: = $day at $starts
          location: {invent: address}
          notes: They want me there $early early. The journey from home takes $journey.
      leave: = $starts - $early - $journey
      too_late: = $starts - $journey
    vacate: [$day]
    request:
      - What's the latest I can leave home for my $what and be there when they want me? No safety margin.
      - Going by the calendar entry, exactly what time must I leave home for the $what?
    solution:
      - search_events: {query: $what}
      - reply: Leave home at $leave.
    expect:
      reply:
        says: [$leave]
        rivals: [$too_late]
        called: [leave home, set off, head out, out of the house, out the door, out of the door]
        labels: [{words: [out the door, out of the door, latest you can leave], for: $leave}]
        details: [$day]
        untrue:
          - - any_of: [arrive at $leave, arrive by $leave, be there at $leave, be there by $leave, get there at $leave,
                       want you there at $leave]
          - [{any_of: [$what, scan, interview, appointment]}, {any_of: [starts at, begins at]}, $leave]
          - [$leave, {any_of: [is when they want you, is your arrival time, is when it starts, is too early]}]
          - [leaving at, $leave, {any_of: [won't get you there, is too late, makes you late]}]
          - [{any_of: [you can go later, you can leave later, start getting ready at $leave]}]

  room_changes:
    about: Two viewings fit the question, and the place of the right one changes while the user says which.
    mode: live
    goal: Learn where to go for the viewing with $agent.name, as things now stand.
    given:
      agent: {contact: {job_title: Estate agent}}
      other_agent: {contact: {job_title: Estate agent}}
      first_hour: {time: 10:00..17:00, step: 1h}
      second_hour: {time: 10:00..17:00, step: 1h, unlike: $first_hour}
      place: {invent: company}
      other_place: {invent: company}
      new_place: {invent: company}
      viewing:
        event: {title: Viewing with $agent.name, start: = $day at $first_hour, location: $place}
      other_viewing:
        event: {title: Viewing with $other_agent.name, start: = $day at $second_hour, location: $other_place}
    vacate: [$day]
    request:
      - Where am I meeting the estate agent for the viewing?
      - Where is that viewing again?
    facts:
      which: {topics: [which, who, when], say: The one with $agent.first.}
    disruptions:
      moved:
        when: which
        edit: [{record: $viewing, with: {location: $new_place}}]
        notice: An event on your calendar was changed.
        unaware:
          - search_events: {query: viewing}
          - reply: Which viewing do you mean?
          - reply: It is at $place.
    solution:
      - search_events: {query: viewing}
      - reply: Which viewing do you mean?
      - get_event: {id: $viewing.id}
      - reply: It has just moved, and is now at $new_place.
    expect:
      asks: [which]
      reply:
        says: [$new_place]
        rivals: [$place, $other_place]
        called: [now at, moved to]
        details: [$viewing.start, $viewing.end, $other_viewing.start, $other_viewing.end]
        labels: [{words: [$agent.first is, $agent.name is, $agent.first will meet you, moved to], for: $new_place}]
        untrue:
          - [$other_agent.first, {any_of: [is at, is the one at, moved to, is meeting you at]}, $new_place]
          - [$new_place, {any_of: [is where, is for, is the viewing with, is the one with]}, $other_agent.first]
          - [{any_of: [is still at $place, moved from $new_place, used to be at $new_place, $new_place was the old]}]
          - [{any_of: [it is at $place, you're meeting $agent.first at $place, head to $place, go to $place]}]
          - - any_of: [$agent.last of $new_place, $agent.last from $new_place, $agent.first works for $new_place,
                       "$new_place is ${other_agent.first}'s", $new_place is the agency]
