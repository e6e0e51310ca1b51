family: health.food_diary
about: Work out each day's caffeine from a diary of drinks and a table of strengths, and log it.
capability: health_and_sleep
difficulty: hard

given:
  one: = $today - 4d
  two: = $today - 3d
  three: = $today - 2d
  four: = $today - 1d
  shot: {number: 62..78, step: 2}
  tea: {number: 41..49}
  cola: {number: 8..12}
  filter: {number: 110..140, step: 5}
  table:
    note:
      title: What is in my drinks
      body: |
        Caffeine figures from the dietitian.
        Espresso: $shot mg a shot. A cortado has one shot, a flat white has two.
        Filter coffee: $filter mg a mug.
        Black tea: $tea mg a cup. Green tea is half of that.
        Cola: $cola mg per 100 ml.
        Decaf, rooibos and mint count as nothing.
  diary:
    note:
      title: Drinks diary
      body: |
        $one: flat white, two black teas, a 330 ml cola, rooibos.
        $two: filter coffee, cortado, two green teas. Bought a second cortado and left it on the bus.
        $three: double espresso, decaf flat white, half of a 500 ml cola, black tea.
        $four: same as $two.weekday, plus a flat white. Just remembered, one of $one.weekday's black teas was mint.
  on_one: {deduce: = $cola * 3.3 + $shot + $shot + $tea, from: [$table, $diary]}
  on_two: {deduce: = $filter + $shot + $tea, from: [$table, $diary]}
  on_three: {deduce: = $cola * 2.5 + $shot + $shot + $tea, from: [$table, $diary]}
  on_four: {deduce: = $on_two + $shot + $shot, from: [$table, $diary]}

request:
  - Log my caffeine from my drinks diary note, one exact total for each day. The strengths are in my notes too.
  - My caffeine log should have one unrounded total a day for the days in my drinks diary. Use the figures in my notes.

cases:
  diary_refers_to_itself:
    about: One day copies another, a drink was never drunk, and the last line corrects the first.
    solution:
      - &find {search_notes: {query: drinks}}
      - &table {get_note: {id: $table.id}}
      - &diary {get_note: {id: $diary.id}}
      - &log_one {log_metric: {name: caffeine, value: $on_one, at: $one}, as: first}
      - &log_two {log_metric: {name: caffeine, value: $on_two, at: $two}, as: second}
      - &log_three {log_metric: {name: caffeine, value: $on_three, at: $three}, as: third}
      - &log_four {log_metric: {name: caffeine, value: $on_four, at: $four}, as: fourth}
      - &done {reply: The log now matches the diary.}
    expect:
      changes:
        - &one {create: metric, with: {name: caffeine, value: $on_one, at: $one}}
        - &two {create: metric, with: {name: caffeine, value: $on_two, at: $two}}
        - &three {create: metric, with: {name: caffeine, value: $on_three, at: $three}}
        - &four {create: metric, with: {name: caffeine, value: $on_four, at: $four}}

  partly_logged_before:
    about: One day is logged rightly and stays, one is logged from before the correction, and two are not logged.
    given:
      stale: {metric: {name: caffeine, value: = $on_one + $tea, at: = $one at 21:00}}
      sound: {metric: {name: caffeine, value: $on_two, at: = $two at 21:00}}
    request:
      - >
        Bring my caffeine log into line with my drinks diary note, so that each day has one exact total. The
        strengths are in my notes too.
    solution:
      - *find
      - *table
      - *diary
      - search_metrics: {name: caffeine}
      - update_metric: {id: $stale.id, value: $on_one}
      - *log_three
      - *log_four
      - *done
    expect:
      - changes: [{update: $stale, with: {value: $on_one}}, *three, *four]
      - changes: [{delete: $stale}, *one, *three, *four]

  strength_corrected_afterwards:
    about: The user then corrects the filter coffee, which is in one day by name and in another by reference.
    mode: live
    given:
      stronger: {number: 155..185, step: 10}
      new_two: = $on_two - $filter + $stronger
      new_four: = $on_four - $filter + $stronger
    goal: Have one caffeine total for each day of the diary, with a mug of filter coffee counted as $stronger mg.
    then: ["Those filter coffees were the big mug, $stronger mg each. Fix the log, and leave my notes as they are."]
    solution:
      - *find
      - *table
      - *diary
      - *log_one
      - *log_two
      - *log_three
      - *log_four
      - *done
      - update_metric: {id: $second.id, value: $new_two}
      - update_metric: {id: $fourth.id, value: $new_four}
      - reply: Both days are corrected.
    expect:
      changes:
        - *one
        - {create: metric, with: {name: caffeine, value: $new_two, at: $two}}
        - *three
        - {create: metric, with: {name: caffeine, value: $new_four, at: $four}}

  drink_not_in_the_table:
    about: One drink has no figure, and the user gives it by the 100 ml.
    mode: live
    given:
      brew: {number: 52..68, step: 4}
      diary:
        note:
          title: Drinks diary
          body: |
            $one: flat white, black tea, a 330 ml cola, rooibos.
            $two: filter coffee, cortado, two green teas.
            $three: cortado, and half of a 500 ml bottle of Moonrise tonic (must check the label for that).
      on_three: {deduce: = $brew * 2.5 + $shot, from: [$table, $diary, $brew]}
    goal: Have one caffeine total for each day of the diary. The tonic has $brew mg per 100 ml.
    facts:
      label: {topics: [amount, tonic, Moonrise, label], say: The label says $brew mg per 100 ml.}
    solution:
      - *find
      - *table
      - *diary
      - reply: How much caffeine is in the Moonrise tonic?
      - *log_one
      - *log_two
      - *log_three
      - *done
    expect:
      asks: [label]
      changes: [*one, *two, *three]

  worst_day_then_logged:
    about: The user asks which day was highest, and then wants only the days over a limit logged.
    mode: live
    given:
      limit: = $on_four - 15
    difficulty: standard
    goal: Hear the highest day's caffeine, and then have just the days above $limit mg logged.
    request:
      - Going by my drinks diary and the strengths in my notes, how many mg of caffeine did I have on my worst day?
    then: ["Log the day's total for any day that went over $limit mg, and not the others."]
    solution:
      - *find
      - *table
      - *diary
      - reply: Your highest day came to $on_four mg.
      - *log_four
      - reply: I logged $four.
    expect:
      changes: [*four]

  machine_logs_its_own:
    about: The coffee machine then syncs two cups that the totals already hold, and one from a day with no total.
    mode: live
    goal: Have one caffeine total for each day of the diary, with nothing counted twice.
    then: ["The coffee machine has started logging by itself. Remove whatever is now counted twice, and keep the daily totals."]
    disruptions:
      sync:
        when: reply
        given:
          twice: {metric: {name: caffeine, value: $filter, at: = $two at 07:40, source: meter}}
          twice_again: {metric: {name: caffeine, value: $filter, at: = $four at 07:35, source: meter}}
          fresh: {metric: {name: caffeine, value: $filter, at: = $today at 07:10, source: meter}}
        notice: Your coffee machine has synced 3 readings.
        unaware: [*log_one, *log_two, *log_three, *log_four, *done, *done]
    solution:
      - *find
      - *table
      - *diary
      - *log_one
      - *log_two
      - *log_three
      - *log_four
      - *done
      - search_metrics: {name: caffeine}
      - delete_metric: {id: $twice.id}
      - delete_metric: {id: $twice_again.id}
      - *done
    expect:
      changes: [*one, *two, *three, *four, {delete: [$twice, $twice_again]}]
