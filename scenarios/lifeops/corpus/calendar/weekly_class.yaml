family: calendar.weekly_class
about: Set up or change a weekly series, touching only the occurrences that are meant.

# The classes are early, because the generated calendar is empty before 09:00.
given:
  class: {one_of: [pilates, spinning, rowing, boxing]}
  next: {day: 1..6, on: weekday}
  hour: {time: 06:00..07:30, step: 15m}
  other_hour: {time: 06:00..07:30, step: 15m, unlike: $hour}
  length: {one_of: [45m, 50m, 75m]}
  weeks_ahead: {one_of: [1w, 2w, 3w, 4w]}
  day: = $next + $weeks_ahead
  began: = $next - 10w at $hour
  series:
    event: {title: $class class, start: $began, end: = $began + $length, repeat: weekly}

cases:
  skip_one:
    about: One occurrence goes and the series stays.
    request:
      - No $class on $day, the teacher's away. Take it off my calendar.
      - I'm skipping $class on $day, please remove it.
    solution:
      - search_events: {query: $class}
      - delete_event: {id: $series.id, occurrence: $day}
      - reply: I removed $class on $day. The other weeks are as they were.
    expect:
      changes:
        - update: $series
          with: {skipped: [$day]}

  move_one:
    about: One occurrence moves, and keeps its length.
    given:
      new: = $day at $other_hour
    request:
      - On $day $class starts at $other_hour, just that once. Can you fix my calendar?
      - Move $class to $other_hour on $day only.
    solution:
      - search_events: {query: $class}
      - update_event: {id: $series.id, occurrence: $day, start: $new}
      - reply: That week's $class is now on $new.
    expect:
      changes:
        - update: $series
          with: {skipped: [$day]}
        - create: event
          with: {text: {has: [$class]}, start: $new, end: = $new + $series.length}

  end_with_membership:
    about: The series ends with a membership whose last day is in a mail, and its past is kept.
    given:
      studio: {invent: company}
      desk: {person: {company: $studio}}
      spare_days: {one_of: [1d, 3d, 5d]}
      expiry: = $day + $spare_days
      last_class: {deduce: $day, from: [$expiry, $series.start]}
      notice:
        mail:
          sender: $desk.email
          sender_name: $studio
          at: {ago: 2..6}
          subject: Your $class membership
          body: |
            Hello $me.first,

            We have received your notice and are sorry to see you go. You will not be charged again, and
            you are welcome at your usual class until your membership runs out on $expiry.
    request:
      - I've given notice at $class. Make it stop in my calendar when the membership runs out, they mailed me the date.
      - My $class membership is ending, see my mail. Keep the classes up to then in my calendar and drop the rest.
    solution:
      - search_mail: {query: $class}
      - get_mail: {id: $notice.id}
      - search_events: {query: $class}
      - update_event: {id: $series.id, until: $expiry}
      - reply: Your last $class class is now on $last_class.
    expect:
      changes:
        - update: $series
          with: {until: $last_class}

  new_time_from_a_date:
    about: The time changes from a date on, so the series has to be split.
    given:
      new: = $day at $other_hour
      last_old: {deduce: = $day - 1w, from: [$day]}
    request:
      - From $day on, $class starts at $other_hour for good. Update my calendar, but leave the classes before that alone.
      - They're moving $class to $other_hour every week, starting $day. Earlier ones keep the old time. Can you sort my calendar?
    solution:
      - search_events: {query: $class}
      - update_event: {id: $series.id, until: $last_old}
      - create_event: {title: $class class, start: $new, end: = $new + $series.length, repeat: weekly}
      - reply: From $day your $class class is at $other_hour.
    expect:
      - changes:
          - update: $series
            with: {until: $last_old}
          - create: event
            with: {text: {has: [$class]}, start: $new, end: = $new + $series.length, repeat: weekly}
      - changes:
          - update: $series
            with: {start: $new, end: = $new + $series.length}
          - create: event
            with: {text: {has: [$class]}, start: $began, end: $series.end, repeat: weekly, until: $last_old}

  fortnightly_course:
    about: A new series is every other week, and stops after a number of sessions.
    without: [series]
    given:
      sessions: {number: 4..8}
      run: = $sessions - 1 * 2w
      last_day: {deduce: = $next + $run, from: [$next, $sessions]}
      fortnight: {deduce: 2, from: [$next]}
      start: = $next at $hour
    request:
      - Add $class to my calendar as a repeating event, every other week from $start. It's $sessions sessions of $length.
      - I signed up for $sessions $class classes, each lasting $length, and they run every 2 weeks. The first is on $start. Add them as a series please.
    solution:
      - create_event:
          {title: $class, start: $start, end: = $start + $length, repeat: weekly, interval: $fortnight, count: $sessions}
      - reply: I added $class every other week, from $start to $last_day.
    expect:
      changes:
        - create: event
          with:
            text: {has: [$class]}
            start: $start
            end: = $start + $length
            repeat: weekly
            interval: $fortnight
            until: $last_day

  away_for_a_while:
    about: The user names the days of an absence only when asked, and then extends it by a week.
    mode: live
    goal: Have the $class classes from $leaves to $extended taken off the calendar, and keep the series.
    given:
      leaves: = $day - 1d
      returns: = $day + 9d
      extended: = $day + 16d
      second: {deduce: = $day + 1w, from: [$returns, $series.start]}
      third: {deduce: = $day + 2w, from: [$extended, $series.start]}
      first: {deduce: $day, from: [$leaves, $series.start]}
    request:
      - I'll be away for a bit, so take $class off my calendar for those days.
      - Can you remove the $class classes I'll miss while I'm at my aunt's?
    facts:
      dates: {topics: [when, duration, which], say: I'm away from $leaves to $returns.}
    then:
      - Change of plan, I'm staying until $extended. Same again for the extra days please.
    solution:
      - search_events: {query: $class}
      - reply: Which days are you away?
      - delete_event: {id: $series.id, occurrence: $first}
      - delete_event: {id: $series.id, occurrence: $second}
      - reply: I removed $class on $first and $second.
      - delete_event: {id: $series.id, occurrence: $third}
      - reply: I removed $third as well.
    expect:
      changes:
        - update: $series
          with: {skipped: [$first, $second, $third]}
