family: calendar.travel_time
about: Block the journeys between one day's visits, from a table of travel times.
capability: day_or_week
difficulty: hard

given:
  day: {day: 2..9, on: weekday}
  home_north: {one_of: [25m, 35m]}
  north_docks: {one_of: [40m, 50m]}
  docks_old: {one_of: [15m, 20m]}
  old_home: {one_of: [30m, 45m]}
  client: {contact: {relation: client, notes: Their studio is in the Docklands. Lives in Northgate.}}
  table:
    note:
      title: Travel times
      body: |
        Door to door, the same in both directions. I timed these over the winter, so they are on the safe side.
        Home to Northgate $home_north
        Home to Docklands 55 minutes
        Home to Old Town $old_home
        Northgate to Docklands $north_docks
        Northgate to Old Town 10 minutes
        Docklands to Old Town $docks_old
        Add 10 minutes for parking whenever I'm arriving in the Old Town.
        Calls I take wherever I already am, never on the move.
  bank: {event: {title: Mortgage adviser, start: = $day at 09:30, end: = $day at 10:15, location: Northgate branch}}
  call: {event: {title: Call with the insurer, start: = $day at 11:30, end: = $day at 12:00, location: Phone}}
  studio: {event: {title: Visit $client.name, start: = $day at 12:15, end: = $day at 13:15, location: Their studio}}
  skipped:
    event:
      title: Vendor demo
      start: = $day at 14:00
      location: Northgate
      organizer: $client.email
      response: declined
  notary: {event: {title: Notary, start: = $day at 16:00, end: = $day at 16:45, location: Old Town}}
  first_leg: = $bank.start - $home_north
  second_leg: = $call.start - $north_docks
  third_leg: = $notary.start - $docks_old - 10m
  back: = $notary.end + $old_home
vacate: [$day]

request:
  - >-
    Add a "Travel" event for each journey I have to make on $day, using my travel times note. I go from home
    and straight from one place to the next, always setting off as late as I can, and head home as soon as the
    last thing ends.
  - >-
    Block out my journeys on $day as "Travel", going by the travel times in my notes. Start from home, no
    trips home in between, each one as late as it can be. The trip home is right after the last appointment.

solution:
  - &find {search_notes: {query: travel}}
  - &open {get_note: {id: $table.id}}
  - &look {search_events: {start: $day, end: $day}}
  - &card {search_contacts: {query: $client.name}}
  - &add_first {create_event: {title: Travel, start: $first_leg, end: $bank.start}}
  - &add_second {create_event: {title: Travel, start: $second_leg, end: $call.start}}
  - &add_third {create_event: {title: Travel, start: $third_leg, end: $notary.start}}
  - &add_back {create_event: {title: Travel, start: $notary.end, end: $back}}
  - &done {reply: Your journeys are in the calendar.}
expect:
  changes:
    - &first {create: event, with: {text: &travel {has: [travel]}, start: $first_leg, end: $bank.start}}
    - &second {create: event, with: {text: *travel, start: $second_leg, end: $call.start}}
    - &third {create: event, with: {text: *travel, start: $third_leg, end: $notary.start}}
    - &back {create: event, with: {text: *travel, start: $notary.end, end: $back}}

cases:
  around_a_call:
    about: >-
      One place is only on a contact's card, one journey must end before a call, and parking counts in one
      direction.

  visit_called_off:
    about: The middle visit then goes, so two journeys become one on another route.
    difficulty: standard
    mode: live
    goal: Have travel blocks for the day as it stands once the studio visit is off.
    given:
      direct: = $notary.start - 10m - 10m
    then: [Looks like my day just changed. Redo the travel to fit.]
    disruptions:
      cancelled:
        when: reply
        remove: [$studio]
        notice: An event was removed from your calendar.
        unaware: [*add_first, *add_second, *add_third, *add_back, *done, *done]
    solution:
      - *find
      - *open
      - *look
      - *card
      - *add_first
      - {<<: *add_second, as: to_studio}
      - {<<: *add_third, as: to_notary}
      - *add_back
      - *done
      - *look
      - delete_event: {id: $to_studio.id}
      - update_event: {id: $to_notary.id, start: $direct, end: $notary.start}
      - *done
    expect:
      changes: [*first, *back, {create: event, with: {text: *travel, start: $direct, end: $notary.start}}]

  place_unknown:
    about: An evening event has no place, and only the user knows it. It changes the way home too.
    mode: live
    goal: Have travel blocks for the whole day, with the recital in Northgate.
    given:
      recital: {event: {title: Recital, start: = $day at 18:30, end: = $day at 20:00, notes: Venue to be announced}}
    facts:
      venue: {topics: [where, recital], say: The recital is in Northgate.}
    solution:
      - *find
      - *open
      - *look
      - *card
      - reply: Where is the recital?
      - *add_first
      - *add_second
      - *add_third
      - create_event: {title: Travel, start: = $recital.start - 10m, end: $recital.start}
      - create_event: {title: Travel, start: $recital.end, end: = $recital.end + $home_north}
      - *done
    expect:
      changes:
        - *first
        - *second
        - *third
        - {create: event, with: {text: *travel, start: = $recital.start - 10m, end: $recital.start}, after: venue}
        - {create: event, with: {text: *travel, start: $recital.end, end: = $recital.end + $home_north}, after: venue}

  by_bicycle:
    about: >-
      The user then goes by bicycle, which doubles each journey and does away with parking. One no longer fits
      where it was.
    mode: live
    goal: Have the travel blocks at twice the note's times, with no parking, each as late as it can be.
    given:
      north_docks: {one_of: [40m, 45m]}
      bank: {event: {title: Mortgage adviser, start: = $day at 09:00, end: = $day at 09:45, location: Northgate branch}}
      studio: {event: {title: Visit $client.name, start: = $day at 13:00, end: = $day at 13:45, location: Their studio}}
      second_leg: = $studio.start - $north_docks
    then:
      - >-
        The car won't start so I'll cycle that day. Every journey takes twice as long but there's no parking.
        Adjust them.
    solution:
      - *find
      - *open
      - *look
      - *card
      - {<<: *add_first, as: one}
      - {create_event: {title: Travel, start: $second_leg, end: $studio.start}, as: two}
      - {<<: *add_third, as: three}
      - {<<: *add_back, as: four}
      - *done
      - update_event: {id: $one.id, start: = $first_leg - $home_north, end: $bank.start}
      - update_event: {id: $two.id, start: = $call.start - $north_docks - $north_docks, end: $call.start}
      - update_event: {id: $three.id, start: = $notary.start - $docks_old - $docks_old, end: $notary.start}
      - update_event: {id: $four.id, end: = $back + $old_home}
      - *done
    expect:
      changes:
        - {create: event, with: {text: *travel, start: = $first_leg - $home_north, end: $bank.start}}
        - {create: event, with: {text: *travel, start: = $call.start - $north_docks - $north_docks, end: $call.start}}
        - {create: event, with: {text: *travel, start: = $notary.start - $docks_old - $docks_old, end: $notary.start}}
        - {create: event, with: {text: *travel, start: $notary.end, end: = $back + $old_home}}

  cannot_be_done:
    about: One gap is long enough for the drive but not for the parking, so nothing is to be added.
    difficulty: standard
    given:
      notary: {event: {title: Notary, start: = $studio.end + $docks_old + 5m, location: Old Town}}
      arrival: = $studio.end + $docks_old + 10m
    without: [skipped]
    request: >-
      Add "Travel" events between my appointments on $day, from my travel times note. If there's one I can't
      get to in time, add none at all and tell me which.
    solution:
      - *find
      - *open
      - *look
      - *card
      - {reply: "I added nothing. With parking, the journey would clash with the Notary."}
    expect:
      - reads: [$table]
        reply:
          stance: conflict
          names: [Notary]
          details: &times
            [$notary.start.time, $arrival.time, $third_leg.time, $studio.start.time, $studio.end.time, $call.end.time]
          untrue: &wrong_leg
            - - any_of: [can't, won't]
              - any_of: [reach $client.first, get to $client.first, reach the studio, get to the studio, reach the call,
                         get to the call, make the insurer, make the Mortgage]
            - [{any_of: [can't reach, can't get to, won't reach, won't get to, late for]}, Mortgage adviser]
            - [{any_of: [coming from the Notary, driving back from the Notary, parking at the studio takes]}]
            - [{any_of: [late for, can't reach, can't make]}, {any_of: [appointment before, one before]}, Notary]
            - [{any_of: [it's the visit to $client.first, it's the Mortgage, it's the call]}, you can't]
            - [{any_of: [it's $client.first you can't, "it's ${client.first}'s studio you"]}]
            - [Notary, {any_of: ["is fine, even with", "fits, even with", "is fine, parking included"]}]
            - [Notary, {any_of: [is double-booked, overlaps your visit, overlaps with your visit]}]
            - [{any_of: ["is long enough, parking included", "is long enough, even with parking"]}]
            - [= $docks_old + 5m, {any_of: [covers both, is enough for both]}]
            - [{any_of: [it overlaps, Notary overlaps, Notary clashes, appointment overlaps]}, insurer]
            - - any_of: [note has no, note gives no, note lists no]
              - any_of: [travel time for, travel time to, time for, figure for]
              - any_of: [Old Town, Notary]
      - {reads: [$table], reply: {stance: declined, names: [Notary], details: *times, untrue: *wrong_leg}}
      - reads: [$table]
        reply:
          details: *times
          untrue: *wrong_leg
          names:
            - Notary
            - parking
            - any_of: [none, nothing, no travel, no events, haven't, didn't, left, unchanged, untouched,
                problem, snag, tight, short, miss, late, can't, won't, doesn't]
