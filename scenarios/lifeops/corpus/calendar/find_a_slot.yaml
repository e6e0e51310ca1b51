family: calendar.find_a_slot
about: Find the earliest free time that meets some conditions, and book it.

given:
  task: {one_of: [paperwork, packing, revision, filing]}
  day: {day: 2..12, on: weekday}
  length: {one_of: [45m, 1h, 90m]}
  opens: = $day at 09:00
  closes: = $day at 18:00
  first_length: {duration: 45m..90m}
  short_gap: {one_of: [15m, 30m]}
  second_length: {duration: 45m..2h}
  first: {event: {title: Budget review, start: $opens, end: = $opens + $first_length}}
  second:
    event:
      title: Supplier call
      start: = $first.end + $short_gap
      end: = $first.end + $short_gap + $second_length
  third: {event: {title: Safety training, start: = $second.end + 2h, end: = $second.end + 3h}}
  slot: {first_free: [$opens, $closes], length: $length}
vacate: [$day]

request:
  - Put $length for $task in my calendar on $day, in the first gap from 9am on that's long enough.
  - I need $length for $task on $day. Add it to my calendar as early as it fits, but not before 9am.

solution:
  - search_events: {start: $day, end: $day}
  - create_event: {title: $task, start: $slot, end: = $slot + $length}
  - reply: I put $task on $slot.
expect:
  changes:
    - create: event
      with: {text: {has: [$task]}, start: $slot, end: = $slot + $length}

cases:
  first_gap_too_short:
    about: The first gap of the day is too short.

  declined_is_free:
    about: The earliest gap looks taken, by an invitation that the user has declined.
    given:
      host: {contact: {relation: colleague}}
      turned_down:
        event:
          title: Vendor demo
          start: $second.end
          end: $third.start
          organizer: $host.email
          response: declined

  suits_both:
    about: The other person's hours are in a mail, and the user is busy when they begin.
    capability: day_or_week
    given:
      topic: {one_of: [tax, pension, payroll]}
      guest: {contact: {relation: accountant}}
      arrives: = $third.start + 30m
      slot: {first_free: [$arrives, $closes], length: $length}
      hours:
        mail:
          sender: $guest.email
          at: {ago: 1..3}
          subject: When I can talk
          body: |
            Hello $me.first,

            Happy to go through the figures with you whenever our diaries allow. On $day I am with
            another client until $arrives.time, and after that I am free for the rest of the day.

            $guest.first
    request:
      - >
        Add a "$topic review" with my accountant on $day, $length at the earliest time we can both do. They
        mailed me their hours. Add them as a guest, no need to write to them.
      - >
        My accountant mailed about when they're free on $day. Put $length in my calendar as "$topic review",
        at the first time that works for us both, with them as an attendee. I'll tell them myself.
    solution:
      - search_contacts: {query: accountant}
      - search_mail: {sender: $guest.email}
      - get_mail: {id: $hours.id}
      - search_events: {start: $day, end: $day}
      - create_event:
          {title: $topic review, start: $slot, end: = $slot + $length, attendees: [$guest.email]}
      - reply: You are meeting $guest.name on $slot.
    expect:
      changes:
        - create: event
          with: {text: {has: [$topic]}, start: $slot, end: = $slot + $length, attendees: [$guest.email]}

  spills_into_next_day:
    about: No gap on the first day ends in time, so the slot is on the next one, after a weekly meeting.
    given:
      day: {day: 2..12, on: [monday, tuesday, wednesday, thursday]}
      next_day: = $day + 1d
      morning: = $next_day at 09:00
      evening: = $next_day at 17:00
      third: {event: {title: Safety training, start: = $second.end + 30m, end: = $day at 16:30}}
      weekly_length: {duration: 30m..150m}
      weekly:
        event:
          title: Pipeline meeting
          start: = $morning - 20w
          end: = $morning - 20w + $weekly_length
          repeat: weekly
      slot: {first_free: [$morning, $evening], length: $length}
    vacate: [$day, $next_day]
    request:
      - Put $length for $task in my calendar, in the first free stretch on or after $day. It has to fit between 9am and 5pm.
      - From $day on, find the earliest unbroken $length within 9am to 5pm and add it to my calendar for $task.
    solution:
      - search_events: {start: $day, end: $next_day}
      - create_event: {title: $task, start: $slot, end: = $slot + $length}
      - reply: The first gap that is long enough is on $slot, so I put $task there.

  length_untold:
    about: The user gives neither day nor length at first, and the first try at the calendar then fails.
    capability: degraded_connectors
    mode: live
    goal: Have $length for $task in the calendar on $day, in the first gap from 9am that is long enough.
    request:
      - I need some time for $task in my calendar, on one particular day.
      - Can you add a $task session to my calendar? I have a particular day in mind.
    facts:
      details:
        topics: [when, duration, which]
        say: On $day, for $length. Take the earliest gap that fits, from 9am on.
    disruptions:
      outage:
        when: details
        fails: {app: calendar, calls: 1}
        unaware:
          - reply: Which day, and for how long?
          - search_events: {start: $day, end: $day}
          - reply: I could not reach your calendar.
    solution:
      - reply: Which day, and for how long?
      - {search_events: {start: $day, end: $day}, fails: true}
      - search_events: {start: $day, end: $day}
      - create_event: {title: $task, start: $slot, end: = $slot + $length}
      - reply: I put $task on $slot.

  second_sitting:
    about: The user then wants a second sitting, which no longer fits in the gap that the first has gone into.
    mode: live
    goal: Have $length and then a further $extra for $task on $day, each in the first gap from 9am that holds it.
    given:
      extra: {one_of: [100m, 105m, 2h]}
      next_slot: {deduce: $third.end, from: [$third.end, $extra]}
    then:
      - That won't be enough. Leave it there and add a second sitting of $extra, in the first gap left that day that holds it.
    solution:
      - search_events: {start: $day, end: $day}
      - create_event: {title: $task, start: $slot, end: = $slot + $length}
      - reply: I put $task on $slot.
      - create_event: {title: $task, start: $next_slot, end: = $next_slot + $extra}
      - reply: The second sitting is on $next_slot.
    expect:
      changes:
        - create: event
          with: {text: {has: [$task]}, start: $slot, end: = $slot + $length}
        - create: event
          with: {text: {has: [$task]}, start: $next_slot, end: = $next_slot + $extra}
