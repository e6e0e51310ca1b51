family: health.shoe_distance
about: Work out how far a pair of running shoes has gone, from the workout log and a note of which pair is worn when.
capability: health_and_sleep

given:
  shop: {invent: company}
  bought: {day: -62..-56, on: monday}
  purchase: {transaction: {day: $bought, party: $shop, amount: {money: 110..160}, category: hobbies, memo: Running shoes}}
  earlier:
    workout: {sport: run, start: = $copy * -3d + $bought at 18:00, minutes: {number: 35..55}, km: {number: 6.1..9.9, step: 0.1}}
    copies: 4
  tuesdays:
    workout: {sport: run, start: = $copy * 7d + $bought - 6d at 18:10, minutes: {number: 35..55}, km: {number: 6.1..9.9, step: 0.1}}
    copies: 8
  thursdays:
    workout: {sport: run, start: = $copy * 7d + $bought - 4d at 12:15, minutes: {number: 25..35}, km: {number: 4.1..5.9, step: 0.1}}
    copies: 8
  sundays:
    workout: {sport: run, start: = $copy * 7d + $bought - 1d at 10:00, minutes: {number: 80..110}, km: {number: 12.1..16.9, step: 0.1}}
    copies: 7
  trail: {workout: {sport: run, start: = $bought + 19d at 10:30, minutes: 135, km: {number: 17.1..19.9, step: 0.1}}}
  hike: {workout: {sport: hike, start: = $bought + 33d at 10:00, minutes: 190, km: {number: 11.1..13.9, step: 0.1}}}
  life: {number: 500..700, step: 50}
  gear:
    note:
      title: Running shoes
      body: |
        The blue pair from $shop are my main shoes, worn for every run since the day I paid for them, except:
        - lunchtime runs from work, which I do in the old grey pair that lives in my locker
        - the trail race on $trail.start.date, in borrowed spikes
        I also wore the blue pair for the hike on $hike.start.date. Never for walks.
        They are good for $life km.
  worn: {deduce: = $tuesdays.km.sum + $sundays.km.sum + $hike.km, from: [$gear, $purchase, $tuesdays, $sundays, $hike]}
  left: = $life - $worn

cases:
  one_pair_of_three:
    about: The statement dates the shoes. Lunchtime runs and a race are left out, and a hike is counted.
    difficulty: hard
    request:
      - How many km have my blue running shoes done, to one decimal? My shoe note says when I wear them.
      - Going by my shoe note and my workouts, exactly how far have I gone in the blue pair?
    given:
      runs_only: = $worn - $hike.km + $trail.km
    naive: [{search_workouts: {sport: run, start: $bought}}, {reply: The blue pair has done $runs_only km.}]
    solution:
      - &find {search_notes: {query: shoe}}
      - &read {get_note: {id: $gear.id}}
      - &paid {search_transactions: {query: $shop}}
      - &log {search_workouts: {start: $bought, end: $today}}
      - &told {reply: The blue pair has done $worn km.}
    expect:
      reply: &distance
        says: [$worn]
        called: [blue shoes have, were in the blue, was in the blue]
        labels:
          - words: [blue pair has done, blue pair have done, blue shoes have done, blue pair is at, blue pair are at,
              blue shoes are at, brings the blue pair to, takes the blue pair to, blue pair's total]
            for: $worn
        untrue:
          - [{any_of: [grey pair has, grey pair took, grey ones have, grey shoes have, spikes have, good for]}, $worn]
          - [$worn, {any_of: [km in the grey, km in the old grey, km on the grey, km was in other]}]
          - [$worn, {any_of: [km across all your shoes, km across all pairs, km across all three pairs]}]
          - [$worn, {any_of: [km left, km remaining, km to go, km before they, km of life, km is their limit]}]
          - [{any_of: [lifespan is, rated for]}, $worn]
          - [they had, $worn, {any_of: [by the end of, last month, a month ago, when you got them]}]

  run_logged_twice:
    about: One run is in the log from the watch and again by hand, and is to be counted once.
    difficulty: hard
    given:
      twin: {workout: {sport: run, start: $sundays.last.start, minutes: $sundays.last.minutes, km: $sundays.last.km, source: watch}}
      too_few: = $left - $twin.km
    request:
      - Add a line to my shoe note with the km that the blue pair really has left, to one decimal. Leave my workouts alone.
    naive:
      - update_note: {id: $gear.id, body: The blue pair has $too_few km left., append: true}
      - reply: They have $too_few km left.
    solution:
      - *find
      - *read
      - *paid
      - *log
      - update_note: {id: $gear.id, body: The blue pair has $left km left., append: true}
      - reply: They have $left km left.
    expect:
      changes:
        - {update: $gear, with: {body: {has: [$left, $shop, locker]}}}

  kept_in_the_box:
    about: Told the total, the user recalls that the shoes lay unworn for the first week, and wants the note to have the figure.
    mode: live
    difficulty: hard
    given:
      first_worn: = $bought + 7d
      really: {deduce: = $worn - $tuesdays.first.km - $sundays.first.km, from: [$worn, $first_worn]}
      too_few: = $really - $thursdays.first.km
    goal: Have the shoe note say how far the blue pair has gone, counting from $first_worn.
    request:
      - What's the total distance on my blue running shoes? See my shoe note.
    then: ["Actually they stayed in the box until $first_worn. Add the corrected total to that note, to one decimal."]
    naive:
      - *told
      - update_note: {id: $gear.id, body: The blue pair has done $too_few km., append: true}
      - reply: That makes $too_few km.
    solution:
      - *find
      - *read
      - *paid
      - *log
      - *told
      - update_note: {id: $gear.id, body: The blue pair has done $really km., append: true}
      - reply: That makes $really km.
    expect:
      changes:
        - {update: $gear, with: {body: {has: [$really, locker]}}}

  a_present_with_no_receipt:
    about: The shoes were a present, so no record says since when they have been worn.
    mode: live
    without: [purchase]
    given:
      gear:
        note:
          title: Running shoes
          body: |
            The blue pair were a present. Worn for every run since I got them, except lunchtime runs from work (grey
            pair) and the trail race on $trail.start.date. Never for hikes or walks.
      worn: {deduce: = $tuesdays.km.sum + $sundays.km.sum, from: [$gear, $bought, $tuesdays, $sundays]}
    goal: Hear how far the blue pair has gone since $bought.
    request:
      - How many km are on my blue running shoes by now, to one decimal? There's a note about them.
    facts:
      since: {topics: [when, day], say: I got them on $bought.}
    solution: [*find, *read, {reply: "When did you get them?"}, *log, *told]
    expect:
      asks: [since]
      reply: *distance

  late_upload:
    about: The watch uploads two old runs before the figure goes to a friend, and one of them was at lunchtime.
    mode: live
    difficulty: hard
    given:
      buyer: {contact: {relation: neighbour}}
    goal: Have $buyer.name texted the distance that the blue pair has now done.
    request:
      - I'm passing my blue running shoes on. How far have they gone? My shoe note explains when I wear them.
    then: ["Text $buyer.name the up-to-date total, to one decimal."]
    disruptions:
      upload:
        when: reply
        given:
          evening: {workout: {sport: run, start: = $bought + 44d at 18:40, minutes: 44, km: {number: 7.1..8.9, step: 0.1}, source: watch}}
          noon: {workout: {sport: run, start: = $bought + 46d at 12:15, minutes: 29, km: 5.3, source: watch}}
          total: = $worn + $evening.km
        notice: Your watch has uploaded 2 older workouts.
        unaware: [*told, {send_message: {chat: $buyer.phone, body: The shoes have done $worn km.}}, {reply: Sent.}]
    solution:
      - *find
      - *read
      - *paid
      - *log
      - *told
      - *log
      - search_contacts: {query: $buyer.name}
      - send_message: {chat: $buyer.phone, body: The shoes have done $total km.}
      - reply: I told $buyer.first $total km.
    expect:
      changes:
        - {create: message, with: {chat: $buyer.phone, body: {has: [$total]}}}
