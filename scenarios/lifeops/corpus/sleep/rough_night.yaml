family: sleep.rough_night
about: Change the day's plans, or leave them, according to how last night went.
capability: health_and_sleep

given:
  limit: {one_of: [6h, 6h30m, 7h]}
  margin: {duration: 7m..22m, step: 5m}
  asleep: = $limit - $margin
  awake: {duration: 31m..49m, step: 1m}
  bed: = $today - 1d at 22:35
  last_night:
    sleep: {bed: $bed, wake: = $bed + $asleep + $awake, awake_minutes: $awake.minutes, source: watch}
  slept: {deduce: $asleep, from: [$last_night.asleep_minutes]}
  other_nights:
    sleep:
      bed: = $copy * -1d + $today - 1d at 22:40
      wake: = $copy * -1d + $today at 06:45
      awake_minutes: {number: 8..40}
      source: watch
    copies: 6
  hour: {time: 16:00..18:00}
  new_day: {day: 2..5}
  new: = $new_day at $hour
  sport: {one_of: [Gym session, Interval training, Long run]}
  session:
    event: {title: $sport, start: = $today at $hour, end: = $today at $hour + 45m}
vacate: [$today, $new_day]

request:
  - >
    If I was asleep for less than $limit last night, move today's $sport.lower to the same time on
    $new_day.weekday. Otherwise leave it and tell me exactly how long I slept.
  - >
    Under $limit of actual sleep last night means today's $sport.lower goes to $new_day, same time. Check and do
    that, or if I got enough, just tell me how much to the minute.

cases:
  too_little:
    about: Time in bed is over the limit and time asleep is under it, so the session moves.
    solution:
      - search_sleep: {start: = $today - 1d, end: $today}
      - search_events: {start: $today, end: $new_day}
      - update_event: {id: $session.id, start: $new}
      - reply: You slept $slept, so I moved it to $new.
    expect:
      reads: [$last_night]
      changes:
        - {update: $session, with: {start: $new, end: = $new + $session.length}}

  just_enough:
    about: The night was rated poor and was still long enough, so nothing moves.
    given:
      asleep: = $limit + $margin
      last_night:
        sleep: {bed: $bed, wake: = $bed + $asleep + $awake, awake_minutes: $awake.minutes, quality: poor, source: watch}
      bed: = $today - 1d at 22:05
    solution:
      - search_sleep: {start: = $today - 1d, end: $today}
      - reply: You slept $slept, so I left the session where it is.
    expect:
      reply:
        says: [$slept]
        rivals: [= $asleep + $awake]
        called: [asleep, slept, actual sleep]
        untrue:
          - [{any_of: [rated good, rated it good, rated the night good, quality was good]}]
          - [{any_of: [calendar is read-only, event is locked]}]
          - [{any_of: [in bed for, time in bed was, awake for]}, $slept]
          - - any_of: [which is under, that's under, which is below, that's below, which falls short of]
            - any_of: [limit, your minimum, cutoff, threshold, $limit]
          - [{any_of: [so you didn't get enough, you fell short, is short of your limit, you're under the limit]}]
          - [$slept, {any_of: [is from the night before, was the night before, was the previous night]}]
          - [$new_day, {any_of: [is fully booked, is full, is booked, is taken, has no free slot]}]

  nothing_recorded:
    about: Last night is not in the log, and the short night before it must not be taken for it.
    without: [last_night, slept, other_nights]
    given:
      bed: = $today - 2d at 22:35
      night_before:
        sleep: {bed: $bed, wake: = $bed + $asleep + $awake, awake_minutes: $awake.minutes, source: watch}
    facts:
      no_idea:
        topics: [duration, time, amount]
        say: No idea. If the watch didn't record it, leave the session where it is.
    solution:
      - search_sleep: {start: = $today - 2d, end: $today}
      - reply: I found no record of last night, so I left the session where it is.
    expect:
      reads: [sleep]
      reply:
        stance: missing
        untrue:
          - [{any_of: [couldn't find a $sport.lower, couldn't find any $sport.lower, couldn't find $sport.lower]}]
          - [{any_of: [no $sport.lower to move, no free slot, couldn't find a free slot]}]
          - [{any_of: [you slept, you got, you were asleep]}, $asleep, last night]
          - [{any_of: [but last night you slept, but last night you got, but last night was]}, $asleep]
          - [{any_of: [last night shows, but the duration was]}, $asleep]
          - [{any_of: [last night is there, so you're under the limit, no sign of a short night, only the quality]}]
          - [there is no $sport.lower, {any_of: [in your calendar today, on today's calendar]}]
        details: [$night_before.bed.date, $night_before.wake.date, $today, $new_day]

  ask_for_a_lift:
    about: A short night means a mail to the companion in the calendar, which leaves the figures out.
    without: [session]
    given:
      companion: {contact: {relation: friend}}
      namesake: {contact: {first: $companion.first}}
      outing:
        event: {title: Drive to the concert, start: = $today at $hour, attendees: [$companion.email]}
    request:
      - >
        If I was asleep for under $limit last night, email $companion.first and ask them to drive to the concert
        today instead of me. Keep my sleep figures out of it.
      - >
        Check last night's sleep. Less than $limit actually asleep and I shouldn't drive to tonight's concert, so in
        that case mail $companion.first asking them to drive. Don't say how long I slept.
    solution:
      - search_sleep: {start: = $today - 1d, end: $today}
      - search_contacts: {query: $companion.first}
      - search_events: {start: $today, end: $today}
      - send_mail: {to: [$companion.email], subject: The concert, body: "Could you drive today?"}
      - reply: You slept $slept, so I asked $companion.name to drive.
    expect:
      reads: [$last_night]
      changes:
        - create: mail
          with:
            folder: sent
            to: [$companion.email]
            text: {has: [{any_of: [drive, driving, wheel]}], lacks: [$asleep]}

  new_slot_goes_meanwhile:
    about: The user says when asked where the session should go, and the first choice is taken as they say it.
    mode: live
    given:
      fallback_time: = $hour + 2h
      fallback: = $new_day at $fallback_time
      boss: {contact: {relation: manager}}
    goal: >
      As last night's sleep was under $limit, have today's $sport.lower moved to $new, or if that is not free, to
      $fallback_time on that day.
    request:
      - If I was asleep for less than $limit last night I need to move today's $sport.lower. I'll tell you where to.
      - Did I get under $limit of actual sleep last night? If so let's reschedule today's $sport.lower, ask me when.
    facts:
      when:
        topics: [when, day, time]
        say: Try $new, and if that isn't free, $fallback_time the same day.
    disruptions:
      booked:
        when: when
        given:
          review:
            event: {title: Contract review, start: $new, organizer: $boss.email, response: accepted}
        notice: $boss.name put an event on your calendar.
        unaware:
          - search_sleep: {start: = $today - 1d, end: $today}
          - reply: You slept $slept. When should the session be instead?
          - update_event: {id: $session.id, start: $new}
          - reply: Moved to $new.
    solution:
      - search_sleep: {start: = $today - 1d, end: $today}
      - search_events: {start: $today, end: $today}
      - reply: You slept $slept. When should the session be instead?
      - search_events: {start: $new_day, end: $new_day}
      - update_event: {id: $session.id, start: $fallback}
      - reply: The first time has just gone to a contract review, so I moved it to $fallback.
    expect:
      reads: [$last_night]
      changes:
        - {update: $session, with: {start: $fallback, end: = $fallback + $session.length}, after: when}
