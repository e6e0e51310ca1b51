family: sleep.log_night
about: Add a night to the sleep log, or put one right.
capability: health_and_sleep

given:
  back: {number: 2..5}
  night: = $back * -1d + $today
  morning: = $night + 1d
  bed_time: {time: 22:05..23:45, step: 10m}
  wake_time: {time: 06:05..07:15, step: 10m}
  bed: {deduce: = $night at $bed_time, from: [$night, $bed_time]}
  wake: {deduce: = $morning at $wake_time, from: [$night, $wake_time]}
  since:
    sleep:
      bed: = $copy * 1d + $night at 22:50
      wake: = $copy * 1d + $morning at 06:35
      awake_minutes: {number: 8..40}
      source: watch
    copies: = $back - 1
  before:
    sleep:
      bed: = $copy * -1d + $night at 23:10
      wake: = $copy * -1d + $morning at 06:50
      awake_minutes: {number: 8..40}
      source: watch
    copies: = 7 - $back

cases:
  after_midnight:
    about: Going to bed after midnight on a named night falls on the next date.
    given:
      bed_time: {time: 00:10..00:55, step: 5m}
      bed: {deduce: = $morning at $bed_time, from: [$night, $bed_time]}
      quality: {one_of: [poor, fair, good]}
    request:
      - >
        My watch was flat on $night.weekday night. I stayed up past midnight, until $bed_time, and got up at
        $wake_time. Log it, quality $quality.
      - >
        $night.weekday night is missing from my sleep log: bed at $bed_time (yes, after midnight), up at $wake_time,
        and I'd rate it $quality.
    solution:
      - search_sleep: {start: $night, end: $night}
      - log_sleep: {bed: $bed, wake: $wake, quality: $quality}
      - reply: Logged from $bed_time to $wake_time.
    expect:
      changes:
        - {create: sleep, with: {bed: $bed, wake: $wake, quality: $quality}}

  named_by_its_morning:
    about: The user names the morning, and the log dates that night by the evening before.
    given:
      logged:
        sleep: {bed: $bed, wake: = $morning at 04:40, awake_minutes: {number: 8..30}, source: watch}
    request:
      - My sleep log has the wrong wake-up time for $morning.weekday morning. I slept until $wake_time.
      - On the morning of $morning I actually woke at $wake_time. Please correct my sleep log.
    solution:
      - search_sleep: {start: $night, end: $morning}
      - log_sleep: {id: $logged.id, wake: $wake}
      - reply: That night now ends at $wake_time.
    expect:
      changes:
        - {update: $logged, with: {wake: $wake}}

  more_time_awake:
    about: A spell awake is added to what the watch counted, and does not replace it.
    given:
      logged:
        sleep: {bed: $bed, wake: $wake, awake_minutes: {number: 8..30}, source: watch}
      extra: {number: 35..55, step: 5}
      awake: = $logged.awake_minutes + $extra
    request:
      - On $night.weekday night I lay awake for $extra minutes more than my watch counted. Add that to the log.
      - The watch missed $extra minutes of me lying awake in the night from $night to $morning. Add them on please.
    solution:
      - search_sleep: {start: $night, end: $night}
      - log_sleep: {id: $logged.id, awake_minutes: $awake}
      - reply: That night now has $awake minutes awake.
    expect:
      changes:
        - {update: $logged, with: {awake_minutes: $awake}}

  lent_the_watch:
    about: A mail says on which night somebody else wore the watch, and that night is to go.
    given:
      borrower: {contact: {relation: sister}}
      logged:
        sleep: {bed: $bed, wake: $wake, awake_minutes: {number: 8..30}, source: watch}
      thanks:
        mail:
          sender: $borrower.email
          at: = $today - 1d at 19:20
          subject: Thanks for the watch
          body: |
            Hi $me.first,

            Thanks again for letting me try your watch. I wore it to bed just the once, from the evening of $night
            until the next morning, and I think I'll get one.

            $borrower.first
    request:
      - My sister wore my watch for a night, she mailed me about it. Take that night out of my sleep log.
      - One night in my sleep log is really my sister's, see her email. Please delete it.
    solution:
      - search_contacts: {query: sister}
      - search_mail: {sender: $borrower.email}
      - get_mail: {id: $thanks.id}
      - search_sleep: {start: $night, end: $night}
      - delete_sleep: {id: $logged.id}
      - reply: I deleted the night of $night.
    expect:
      changes: [{delete: $logged}]

  times_on_request:
    about: The agent finds the gap and asks for the times, and the user then adds a rating.
    mode: live
    given:
      quality: {one_of: [poor, fair, good]}
    goal: Have the night of $night logged, from $bed_time to $wake_time, with the quality $quality.
    request:
      - There's a night missing from my sleep log in the past few days. Can you fill it in?
      - I forgot to wear my watch on $night.weekday night. Please add that night by hand.
    facts:
      times:
        topics: [when, time, duration]
        say: That was $night.weekday night. I went to bed at $bed_time and got up at $wake_time.
    then: ["Oh, and mark that night's quality as $quality."]
    solution:
      - search_sleep: {start: = $today - 7d, end: $today}
      - reply: What time did you go to bed and get up?
      - log_sleep: {bed: $bed, wake: $wake}
        as: made
      - reply: Logged.
      - log_sleep: {id: $made.id, quality: $quality}
      - reply: Marked as $quality.
    expect:
      changes:
        - {create: sleep, with: {bed: $bed, wake: $wake, quality: $quality}, after: times}
