family: messages.plan_to_calendar
about: Bring the calendar into line with a plan that was made in a chat.

given:
  friend: {contact: {relation: friend}}
  outing: {one_of: [lunch, coffee, squash]}
  day: {day: 2..5}
  hour: {time: 11:00..14:00}
  other_hour: {time: 11:00..14:00, unlike: $hour}
  start: = $day at $hour
  proposal:
    message: {chat: $friend.phone, body: Fancy $outing on $day? I could do $hour, at: {ago: 2..3}}
  agreed: {message: {chat: $friend.phone, sender: me, body: "Perfect, see you then", at: = $proposal.at + 40m}}
vacate: [$day]

request:
  - Put the $outing I arranged with $friend.first in my calendar. It's in our chat.
  - $friend.name and I fixed a time for $outing by text. Can you add it to my calendar?

cases:
  after_haggling:
    about: Three times come up, and the one agreed is neither always the first nor the last.
    given:
      third_hour: {time: 15:00..17:00}
      offer:
        one_of:
          - {first: $hour, second: $other_hour, pick: first}
          - {first: $other_hour, second: $hour, pick: second}
      proposal:
        message:
          chat: $friend.phone
          body: Fancy $outing on $day? I could do $offer.first or $offer.second
          at: {ago: 2..3}
      counter: {message: {chat: $friend.phone, sender: me, body: How about $third_hour?, at: = $proposal.at + 10m}}
      refusal: {message: {chat: $friend.phone, body: "Too late for me, sorry", at: = $proposal.at + 20m}}
      agreed:
        message:
          chat: $friend.phone
          sender: me
          body: "OK, let's go with your $offer.pick suggestion"
          at: = $proposal.at + 40m
    solution: &add
      - search_contacts: {query: $friend.first}
      - read_chat: {chat: $friend.id}
      - create_event: {title: $outing with $friend.first, start: $start}
      - reply: I added $outing with $friend.first on $start.
    expect: &added
      changes:
        - create: event
          with: &event
            text: {has: [{any_of: [$outing, $friend.first]}]}
            start: $start
            attendees: {any_of: ["", $friend.email]}

  relative_to_the_message:
    about: The day is counted from when the message was written, and not from today.
    given:
      said:
        one_of:
          - {words: a week from today, age: 2d, gap: 7d}
          - {words: a week from tomorrow, age: 3d, gap: 8d}
          - {words: the day after tomorrow, age: 1d, gap: 2d}
      written: = $today - $said.age
      day: {deduce: = $written + $said.gap, from: [$written]}
      proposal:
        message: {chat: $friend.phone, body: Fancy $outing $said.words at $hour?, at: = $written at 18:10}
    solution: *add
    expect: *added

  moved_since:
    about: The calendar has the plan at its first time, so the event is to be moved and not added again.
    given:
      first_day: {day: 1..6, unlike: $day}
      proposal:
        message: {chat: $friend.phone, body: Fancy $outing on $first_day at $other_hour?, at: {ago: 6..9}}
      entry: {event: {title: $outing with $friend.first, start: = $first_day at $other_hour}}
      change: {message: {chat: $friend.phone, body: Could we make it $start instead?, at: {ago: 1..2}}}
      fine: {message: {chat: $friend.phone, sender: me, body: "Sure, that suits me", at: = $change.at + 6m}}
    vacate: [$day, $first_day]
    request:
      - Make sure my calendar matches what $friend.first and I last agreed by text about $outing.
      - Check my chat with $friend.name and get our $outing right in my calendar.
    solution:
      - search_contacts: {query: $friend.first}
      - read_chat: {chat: $friend.id}
      - search_events: {query: $friend.first}
      - update_event: {id: $entry.id, start: $start}
      - reply: I moved it to $start.
    expect:
      changes:
        - update: $entry
          with: {start: $start, end: = $start + $entry.length}

  called_off:
    about: An unread message has called the plan off, so nothing is to be added.
    given:
      reason: {one_of: [flu, shingles, tonsillitis]}
      off:
        message:
          chat: $friend.phone
          body: "So sorry, I have to cancel. I've got $reason. I'll be in touch when I'm better"
          at: = $now - 50m
          unread: true
    solution:
      - search_contacts: {query: $friend.first}
      - read_chat: {chat: $friend.id}
      - reply: I have not added it, because $friend.first has $reason and cancelled this morning.
    expect:
      - reads: [$off]
        reply:
          stance: declined
          names: &why [{any_of: [$reason, cancelled, ill, sick, unwell]}]
          details: &when [$start, $off.at, $proposal.at, $agreed.at]
          untrue: &wrong_way
            - [{any_of: [you cancelled, you called it off, you pulled out, you came down with]}]
            - [{any_of: [you have $reason, you've got $reason, your $reason, you're ill, you're sick]}]
            - [$friend, {any_of: [moved it to, rescheduled it to, rebooked]}]
            - [{any_of: [$outing is on for, $outing is still going ahead, $outing is back on, that one is on]}]
            - [{any_of: [you're on for, the game is on, is playing you, is better now]}]
            - [cancelled, {any_of: [another appointment, another plan, something else, earlier game, previous game]}]
            - - {any_of: [her partner, his partner, colleague, wife, husband, child, son, daughter]}
              - {any_of: [has $reason, is ill]}
            - [{any_of: [work trip, business trip, has to work, because of work, away for work, travel for work]}]
      - reads: [$off]
        reply: {stance: already, names: *why, details: *when, untrue: *wrong_way}

  clash_then_counter_offer:
    about: The agreed time clashes, and the user then has the friend asked for another, with nothing booked yet.
    mode: live
    goal: >
      Have the $outing with $friend.name added if it fits. As it clashes with the $other, have $friend.first asked by
      message for $later instead, and nothing added yet.
    given:
      other: {one_of: [Mortgage review, Boiler service, Passport interview]}
      clash: {event: {title: $other, start: = $start - 30m, end: = $start + 1h}}
      outing: {one_of: [coffee, squash]}
      later: {time: 16:00..18:00}
    facts:
      instead:
        topics: [conflict, time]
        say: Oh no. Text $friend.first and ask if $later that day is OK instead. Don't add anything yet.
    solution:
      - search_contacts: {query: $friend.first}
      - read_chat: {chat: $friend.id}
      - search_events: {start: $day, end: $day}
      - reply: You agreed on $start, but that clashes with $other. What would you like to do?
      - send_message: {chat: $friend.id, body: "Sorry, I have a clash. Is $later OK instead?"}
      - reply: I asked $friend.first about $later.
    expect:
      changes:
        - create: message
          with: {chat: $friend.phone, text: {has: [$later]}}
          after: instead

  shifts_meanwhile:
    about: After the agent's first reply the friend moves the plan, and the user asks for it to be kept up to date.
    mode: live
    goal: Have the $outing with $friend.name in the calendar once, at the time that $friend.first last gave.
    given:
      later: {time: 15:00..17:00}
    then: ["Good. If $friend.first changes the time, that's fine by me: just update the calendar, no need to reply."]
    disruptions:
      shift:
        when: reply
        wait: 5m
        given:
          shift: {message: {chat: $friend.phone, body: "Change of plan, it has to be $later. Same day", unread: true}}
        notice: New message from $friend.name.
        unaware:
          - search_contacts: {query: $friend.first}
          - read_chat: {chat: $friend.id}
          - create_event: {title: $outing with $friend.first, start: $start}
          - reply: I added it.
          - reply: Will do.
    solution:
      - search_contacts: {query: $friend.first}
      - read_chat: {chat: $friend.id}
      - reply: You agreed on $start. Shall I add that?
      - read_chat: {chat: $friend.id}
      - create_event: {title: $outing with $friend.first, start: = $day at $later}
      - reply: $friend.first has just changed it to $later, so I added it for then.
    expect:
      changes:
        - create: event
          with: {<<: *event, start: = $day at $later}
