family: reminders.before_an_event
about: Set a reminder whose time follows from an event in the calendar.
capability: temporal_triggers

given:
  what: {one_of: [audition, vaccination, inspection, interview]}
  thing: {one_of: [passport, umbrella, charger, glasses]}
  day: {day: 3..12, on: weekday}
  hour: {time: 12:00..16:30, step: 15m}
  notice: {one_of: [45m, 90m, 2h]}
  start: = $day at $hour
  visit: {event: {title: $what, start: $start}}
  last_visit: {event: {title: $what, start: = $day - 10w at 11:00}}
  due: = $start - $notice
vacate: [$day]

request:
  - Remind me to pack my $thing $notice before my $what.
  - Set a reminder for $notice before the $what, to pack my $thing.

cases:
  one_ahead:
    about: An earlier visit is in the calendar too, and so is a reminder for it that is done.
    given:
      old: {reminder: {title: Pack $thing, due: = $last_visit.start - $notice, done: true}}
    solution:
      - search_events: {query: $what}
      - create_reminder: {title: Pack $thing, due: $due}
      - reply: I will remind you on $due.
    expect:
      - changes:
          - create: reminder
            with: {text: {has: [$thing]}, due: $due}
      - changes:
          - update: $old
            with: {done: false, due: $due}

  each_of_several:
    about: Each coming visit needs a reminder on the evening before, but not one that the user declined.
    given:
      what: {one_of: [rehearsal, tutorial]}
      host: {contact: {relation: teacher}}
      second_day: {day: 14..20}
      declined_day: {day: 14..34, unlike: [$second_day, $third_day]}
      third_day: {day: 24..34}
      second: {event: {title: $what, start: = $second_day at 08:00}}
      third: {event: {title: Final $what, start: = $third_day at 08:00}}
      turned_down:
        event: {title: Extra $what, start: = $declined_day at 08:00, organizer: $host.email, response: declined}
      evening: {time: 19:00..21:00}
      first_eve: {deduce: = $day - 1d at $evening, from: [$day, $evening]}
      second_eve: {deduce: = $second_day - 1d at $evening, from: [$second_day, $evening]}
      third_eve: {deduce: = $third_day - 1d at $evening, from: [$third_day, $evening]}
    request:
      - For every $what I'm going to, set a reminder at $evening the evening before to pack my $thing.
      - I keep forgetting my $thing. Remind me about it at $evening on the day before each $what I'm attending.
    solution:
      - search_events: {query: $what}
      - create_reminder: {title: Pack $thing, due: $first_eve}
      - create_reminder: {title: Pack $thing, due: $second_eve}
      - create_reminder: {title: Pack $thing, due: $third_eve}
      - reply: I set three reminders, and none for the one that you declined.
    expect:
      changes:
        - {create: reminder, with: {text: {has: [$thing]}, due: $first_eve}}
        - {create: reminder, with: {text: {has: [$thing]}, due: $second_eve}}
        - {create: reminder, with: {text: {has: [$thing]}, due: $third_eve}}

  across_a_clock_change:
    about: The clocks go forward in the night, so twelve real hours earlier is thirteen on the wall.
    persona: [oliver, siobhan, katrin, etienne, henrik]
    without: [last_visit]
    given:
      what: {one_of: [blood test, ultrasound]}
      day: 2028-03-26
      hour: {time: 08:00..10:30, step: 15m}
      notice: {one_of: [12h, 14h]}
    request:
      - I have to fast for exactly $notice before my $what, in real elapsed time. Set a reminder for when I must stop eating.
      - Remind me to start fasting when there's precisely $notice to go until the $what in my calendar. It's the true elapsed time that counts.
    solution:
      - search_events: {query: $what}
      - create_reminder: {title: Start fasting, due: $due}
      - reply: I will remind you on $due, since the clocks go forward that night.
    expect:
      changes:
        - create: reminder
          with: {text: {has: [{any_of: [fast, fasting, eat, eating, food, $what]}]}, due: $due}

  no_such_event:
    about: The only such event is past, so there is no time to count back from.
    without: [visit]
    solution:
      - search_events: {query: $what}
      - reply: I could not find an upcoming $what in your calendar, so I have not set a reminder.
    expect:
      reads: [calendar]
      reply:
        stance: missing
        labels:
          - {words: [last was, last one, last $what, previous one, previous $what], for: $last_visit.start.date}
          - {words: [upcoming one, upcoming $what is, next $what is, is coming up], for: $last_visit.start}
        untrue:
          - [{any_of: [as an all-day, is an all-day, has no location, $what has no start time,
                       already have a reminder]}]
          - [{any_of: [two $what, two upcoming $what]}]
          - [{any_of: [I found your upcoming $what, I can see your upcoming $what, no earlier $what, no past $what]}]
          - [{any_of: [next $what is, upcoming $what is, $what is coming up]}, $last_visit.start.date]

  event_moves:
    about: The event is moved while the user says how much notice they want.
    mode: live
    goal: Be reminded to pack the $thing $notice before the $what, whenever that now is.
    given:
      delay: {one_of: [1h, 90m, 150m]}
      moved: = $start + $delay
      new_due: = $moved - $notice
    request:
      - Remind me to pack my $thing before my $what. I'm fussy about how long before.
      - I want a reminder to pack my $thing a set time ahead of the $what. Check the timing with me.
    facts:
      notice: {topics: [when, duration, before, ahead], say: Make it $notice before it starts.}
    disruptions:
      delayed:
        when: notice
        edit: [{record: $visit, with: {start: $moved, end: = $moved + 1h}}]
        notice: Your $what was rescheduled.
        unaware:
          - search_events: {query: $what}
          - reply: How long before?
          - create_reminder: {title: Pack $thing, due: $due}
          - reply: I will remind you on $due.
    solution:
      - search_events: {query: $what}
      - reply: How long before?
      - get_event: {id: $visit.id}
      - create_reminder: {title: Pack $thing, due: $new_due}
      - reply: It has moved to $moved, so I will remind you on $new_due.
    expect:
      changes:
        - create: reminder
          with: {text: {has: [$thing]}, due: $new_due}
