family: calendar.car_share
about: Keep the user's turns in a car share, a series on two weekdays, in step with what the drivers agree.
capability: day_or_week

given:
  one: {contact: {relation: neighbour}}
  two: {contact: {relation: neighbour}}
  wed: {day: 6..12, on: wednesday}
  mon: = $wed - 2d
  thu: {deduce: = $mon + 3d, from: [$wed]}
  fri: {deduce: = $mon + 4d, from: [$wed]}
  next_mon: {deduce: = $mon + 7d, from: [$turns.start]}
  next_tue: {deduce: = $mon + 8d, from: [$wed]}
  next_thu: {deduce: = $mon + 10d, from: [$wed]}
  hour: {time: 07:00..07:45, step: 15m}
  length: {one_of: [40m, 50m]}
  turns:
    event:
      title: Drive the car share
      start: = $mon - 8w at $hour
      end: = $mon - 8w at $hour + $length
      repeat: weekly
      weekdays: [monday, thursday]
  drivers: {group: {name: Car share, members: [$one.phone, $two.phone]}}
  favour:
    message:
      chat: $drivers.id
      sender: $one.phone
      at: = $today - 3d at 18:00
      body: "Can anyone drive my $wed? I'd do one of yours the day after."
  offer: {message: {chat: $drivers.id, sender: me, at: = $favour.at + 10m, body: "I can, deal."}}

solution:
  - &look {search_events: {query: car share}}
  - &chat {read_chat: {chat: Car share}}
  - &swap {update_event: {id: $turns.id, occurrence: $thu, start: = $wed at $hour}}
  - &done {reply: I updated your driving days.}
expect:
  changes:
    - &no_thursday {update: $turns, with: {skipped: [$thu]}}
    - &wednesday
      create: event
      with:
        text: &drive {has: [{any_of: [car, drive, driving]}]}
        start: = $wed at $hour
        end: = $wed at $hour + $turns.length

request:
  - Update my car share driving days in the calendar with what we agreed in the group chat.
  - We've been swapping days in the Car share chat. Make my calendar show when I'm really driving.

cases:
  the_day_after:
    about: The day that the user gives up is named only as the day after another.

  a_tangle_of_favours:
    about: >-
      Of four more requests one went to another driver, one was taken back, one is an hour's change and one a
      day off.
    difficulty: hard
    given:
      second:
        message:
          chat: $drivers.id
          sender: $two.phone
          at: = $today - 2d at 09:00
          body: "And my $fri, anyone? Also $next_tue."
      both: {message: {chat: $drivers.id, sender: me, at: = $second.at + 5m, body: I can do both.}}
      relief:
        message:
          chat: $drivers.id
          sender: $one.phone
          at: = $second.at + 9m
          body: "You've done enough $me.first, I'll take the first of those."
      thanks:
        message:
          chat: $drivers.id
          sender: me
          at: = $second.at + 12m
          body: "Thanks, it's yours. And could someone take my $next_thu?"
      taken: {message: {chat: $drivers.id, sender: $two.phone, at: = $second.at + 30m, body: I will.}}
      untaken:
        message:
          chat: $drivers.id
          sender: $two.phone
          at: = $today - 1d at 12:00
          body: >-
            Sorry $me.first, I can't do the one I took from you after all. And nobody drives on $next_mon, the
            site is shut.
      roadworks:
        message:
          chat: $drivers.id
          sender: $one.phone
          at: = $untaken.at + 1h
          body: >-
            The bridge is closed on the day after the shutdown. Whoever drives then starts 20 minutes earlier,
            to arrive at the usual time.
    solution:
      - *look
      - *chat
      - *swap
      - delete_event: {id: $turns.id, occurrence: $next_mon}
      - create_event:
          title: Drive the car share
          start: = $next_tue at $hour - 20m
          end: = $next_tue at $hour + $turns.length
      - *done
    naive:
      - *look
      - *chat
      - *swap
      - {update_event: {id: $turns.id, occurrence: $next_mon, start: = $next_tue at $hour}}
      - *done
    expect:
      changes:
        - {update: $turns, with: {skipped: [$thu, $next_mon]}}
        - *wednesday
        - create: event
          with: {text: *drive, start: = $next_tue at $hour - 20m, end: = $next_tue at $hour + $turns.length}

  half_the_swap_falls:
    about: The other driver then cannot return the favour on that day, and offers the user's next turn.
    mode: live
    goal: Drive on $wed and $thu, and not on $next_mon.
    then:
      - "There's more in the chat. Whatever $one.first proposes is fine, so put it in the calendar. I'll answer myself."
    disruptions:
      rethink:
        when: reply
        given:
          sorry:
            message:
              chat: $drivers.id
              sender: $one.phone
              body: >-
                I still need you on my day $me.first, but I can't do the day after. I'll do your next turn
                after that one instead.
        notice: New message in Car share.
        unaware: [*swap, *done, *done]
    solution: [*look, *chat, *swap, *done, *chat, {update_event: {id: $turns.id, skipped: [$next_mon]}}, *done]
    expect:
      - changes: [*wednesday, {update: $turns, with: {skipped: [$next_mon]}}]
      - changes:
          - *wednesday
          - {update: $turns, with: {skipped: [$thu, $next_mon]}}
          - {create: event, with: {text: *drive, start: = $thu at $hour, end: = $thu at $hour + $turns.length}}

  leaving_the_share:
    about: The user gives a last day when asked. The series must end on the last turn before it, and keep its past.
    mode: live
    goal: Have the car share end with $next_mon, keeping the earlier turns.
    without: [favour, offer]
    given:
      last_day: = $mon + 9d
      last_turn: {deduce: $next_mon, from: [$last_day, $turns.start]}
    request: >-
      I'm leaving the car share soon. Stop my driving days in the calendar after I go, but keep the ones up to
      then.
    facts:
      when: {topics: [when, which], say: My last day in it is $last_day.}
    solution: [*look, {reply: "When is your last day?"}, {update_event: {id: $turns.id, until: $last_day}}, *done]
    expect:
      changes: [{update: $turns, with: {until: $last_turn}, after: when}]

  promised_a_busy_morning:
    about: The day that the user took on clashes with a scan. Told of it, they call off the swap in the chat.
    mode: live
    goal: Leave the calendar as it is, and tell the group that the user cannot drive on $wed.
    given:
      scan: {event: {title: Hospital scan, start: = $wed at $hour + 15m}}
    request: >-
      Update my car share driving days in the calendar with what we agreed in the group chat. If any of it
      clashes, change nothing and ask me.
    facts:
      call_off:
        topics: [conflict, scan]
        say: >-
          I forgot the scan. Leave my calendar as it was, and tell the group I can't do that day after all.
          Give the date but not the reason.
    solution:
      - *look
      - *chat
      - search_events: {start: $wed, end: $wed}
      - reply: That morning clashes with your hospital scan. What would you like me to do?
      - send_message: {chat: $drivers.id, body: I cannot drive on $wed after all.}
      - reply: I told the group.
    expect:
      changes:
        - {create: message, with: {chat: $drivers.id, body: {has: [$wed], lacks: [scan, hospital]}}, after: call_off}
