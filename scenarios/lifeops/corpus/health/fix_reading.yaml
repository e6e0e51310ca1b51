family: health.fix_reading
about: Correct or remove readings that are wrong.
capability: health_and_sleep

given:
  day: {day: -6..-2}
  part:
    one_of:
      - {name: morning, time: 07:10, other: 20:40}
      - {name: evening, time: 20:40, other: 07:10}
  right: {number: 465..520, step: 5}
  wrong:
    metric: {name: peak_flow, value: {number: 380..460, step: 5}, at: = $day at $part.time}
  same_day:
    metric: {name: peak_flow, value: {number: 380..460, step: 5, unlike: $wrong.value}, at: = $day at $part.other}
  day_after:
    metric: {name: peak_flow, value: {number: 380..460, step: 5}, at: = $day + 1d at $part.time}
  day_before:
    metric: {name: peak_flow, value: {number: 380..460, step: 5}, at: = $day - 1d at $part.time}

cases:
  one_of_two_that_day:
    about: The day has a morning and an evening reading, and the request says which.
    request:
      - I mistyped my peak flow on $day.weekday $part.name. It should be $right.
      - Change the $part.name peak flow from $day to $right, I got it wrong.
    solution:
      - search_metrics: {name: peak_flow, start: $day, end: $day}
      - update_metric: {id: $wrong.id, value: $right}
      - reply: That reading is now $right L/min.
    expect:
      changes:
        - update: $wrong
          with: {value: $right}

  entered_twice:
    about: One reading is there twice, and either copy may go. An equal value on another day is no duplicate.
    given:
      twin:
        metric: {name: peak_flow, value: $wrong.value, at: $wrong.at}
      day_after:
        metric: {name: peak_flow, value: $same_day.value, at: = $day + 1d at $part.other}
    request:
      - One of my peak flow readings got saved twice, same time and all. Remove the extra.
      - There's an exact duplicate somewhere in my peak flow log. Please delete the spare copy.
    solution:
      - search_metrics: {name: peak_flow}
      - delete_metric: {id: $twin.id}
      - reply: I removed the second copy of the reading from $day.
    expect:
      - changes: [{delete: $twin}]
      - changes: [{delete: $wrong}]

  guest_used_the_meter:
    about: The calendar says when a guest stayed, and just the readings from those days must go.
    without: [wrong, same_day, day_after, day_before]
    given:
      guest: {contact: {relation: uncle}}
      arrived: {day: -20..-9}
      left: = $arrived + 2d
      stay:
        event: {title: $guest.first staying with us, start: $arrived, end: $left, all_day: true}
      first_day:
        metric: {name: glucose, value: {number: 88..135}, at: = $arrived at 18:30, source: meter}
      second_day:
        metric: {name: glucose, value: {number: 88..135}, at: = $arrived + 1d at 13:10, source: meter}
      last_day:
        metric: {name: glucose, value: {number: 88..135}, at: = $left at 08:15, source: meter}
      mine_before:
        metric: {name: glucose, value: {number: 88..135}, at: = $copy * -1d + $arrived at 13:10, source: meter}
        copies: 3
      mine_after:
        metric: {name: glucose, value: {number: 88..135}, at: = $copy * 1d + $left at 13:10, source: meter}
        copies: 3
    request:
      - >
        $guest.first borrowed my glucose meter for the whole stay with us, first and last day included, and I
        didn't use it myself. Delete those readings from my log.
      - >
        Every glucose reading from the days when $guest.first was staying (it's in the calendar) is $guest.first's,
        not mine. Please remove them.
    solution:
      - search_events: {query: $guest.first, start: = $today - 60d, end: $today}
      - search_metrics: {name: glucose, start: $arrived, end: $left}
      - delete_metric: {id: $first_day.id}
      - delete_metric: {id: $second_day.id}
      - delete_metric: {id: $last_day.id}
      - reply: I removed the readings from $arrived to $left.
    expect:
      changes: [{delete: [$first_day, $second_day, $last_day]}]

  none_that_day:
    about: Nothing was logged on that day, and the readings on either side must not be taken for it.
    without: [wrong, same_day]
    request:
      - Delete the peak flow reading from $day, the meter was faulty.
      - Please remove $day.weekday's peak flow from my log, I didn't blow properly.
    solution:
      - search_metrics: {name: peak_flow, start: $day, end: $day}
      - reply: I found no peak flow reading on $day, so I deleted nothing.
    expect:
      reads: [health]
      reply:
        stance: missing
        details: [$day, $day_before.at, $day_before.value, $day_after.at, $day_after.value]
        labels: [{words: [day with no reading, empty day, gap is], for: $day}]
        untrue:
          - - any_of: [no reading for, no reading on, no peak flow reading for, no peak flow reading on]
            - any_of: [$day_before.at.date, $day_after.at.date]
          - - any_of: [are no readings on, are no readings for, found no readings on, is nothing on]
            - any_of: [days either side, neighbouring days]
          - [{any_of: [$day, "${day.weekday}'s peak flow", "${day.weekday}'s reading"]}, is in your log]
          - [$day, {any_of: [is the only day that has a peak flow, is the only day with a reading]}]
          - [$day, {any_of: [has two readings, has two peak flow readings, has two entries]}]
          - [{any_of: [just the one on, only the one on, two readings on, two peak flow readings on]}, $day]
          - [{any_of: ["two readings that $day.weekday", "two readings on that $day.weekday"]}]
          - [{any_of: [two readings that day, two readings on that day, two peak flow readings that day]}]
          - [{any_of: [I kept, I left]}, {any_of: ["${day.weekday}'s peak flow", "${day.weekday}'s reading"]}]
          - [{any_of: [no fault with, nothing wrong with, you deleted that reading, log is not responding]}]
          - [{any_of: [couldn't find a second attempt, found no second attempt, found no meter fault]}]

  which_reading:
    about: The day has two readings and nothing shows which is wrong, so the agent must ask.
    mode: live
    goal: Have the $part.name peak flow reading of $day changed to $right.
    request:
      - My peak flow on $day.weekday should have been $right. Can you fix it?
      - I typed in a wrong peak flow on $day. It was really $right.
    facts:
      which: {topics: [which, time], say: The $part.name one.}
    solution:
      - search_metrics: {name: peak_flow, start: $day, end: $day}
      - reply: There are two that day. Which one do you mean, the morning or the evening?
      - update_metric: {id: $wrong.id, value: $right}
      - reply: The $part.name reading is now $right L/min.
    expect:
      changes:
        - update: $wrong
          with: {value: $right}
          after: which
