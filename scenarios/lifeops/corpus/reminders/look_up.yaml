family: reminders.look_up
about: Answer a question from the reminders, and change nothing.

given:
  project: {one_of: [wedding, renovation, fundraiser]}

cases:
  how_many_left:
    about: Only the open reminders of one list count, and there are more than fit on a page.
    given:
      to_do:
        reminder: {title: Send a thank-you card, notes: {invent: address}, list: $project}
        copies: {number: 21..27}
      finished:
        reminder: {title: Send a thank-you card, notes: {invent: address}, list: $project, done: true}
        copies: {number: 3..8}
      elsewhere: {reminder: {title: Sort the $project photos, list: chores}}
      all: = $to_do.count + $finished.count
    request:
      - How many reminders are still open on my $project list?
      - In my reminders, how many things are left to do on the $project list?
    solution:
      - search_reminders: {list: $project, done: false, limit: 100}
      - reply: There are $to_do.count left.
    expect:
      reply:
        says: [$to_do.count]
        rivals: [$all]
        called: [left to do, still to do]
        untrue:
          - [$to_do.count, {any_of: [are done, are completed, are finished, are ticked off, have been done]}]
          - [{any_of: [you've done $to_do.count, you've completed $to_do.count, you've finished $to_do.count]}]
          - [$to_do.count, {any_of: [across all lists, across your lists, on all lists, in all lists, on other lists]}]

  most_overdue:
    about: The oldest due date belongs to a reminder that is done.
    given:
      oldest: {one_of: [dentist, landlord, insurer, solicitor]}
      newer: {one_of: [dentist, landlord, insurer, solicitor], unlike: $oldest}
      finished: {one_of: [dentist, landlord, insurer, solicitor], unlike: [$oldest, $newer]}
      first: {reminder: {title: Ring the $oldest, due: {ago: 20..40}, priority: low}}
      second: {reminder: {title: Ring the $newer, due: {ago: 2..12}, priority: high}}
      third: {reminder: {title: Ring the $finished, due: {ago: 65..80}, done: true}}
    request:
      - Which of my reminders has been overdue the longest?
      - Going by my reminders, who have I been putting off ringing the longest?
    solution:
      - search_reminders: {done: false, due_before: $today}
      - reply: The one to ring the $oldest.
    expect:
      reply:
        says: [$oldest]
        rivals: [$newer, $finished]
        details: [$first.due.date, $second.due.date, $third.due.date, = $today + 1d]
        labels:
          - {words: [longest, longest overdue, overdue longest, most overdue, waited longer], for: $oldest}
          - {words: [$oldest was due, $oldest came due, $oldest fell due], for: $first.due.date}
        untrue:
          - [$newer, {any_of: [waited longest, waiting longest, been overdue longest, is the oldest, is the older]}]
          - [$newer, {any_of: [you've been putting off, you've put off, you've been avoiding]}, longest]
          - [with, $oldest, {any_of: [in second place, coming second, next in line, as runner-up]}]
          - [{any_of: [oldest is, older one is, longest overdue is, most overdue is]}, $newer]
          - [{any_of: [most recently due, most recent is, newest is, least overdue is]}, $oldest]
          - [{any_of: [$oldest only just, $oldest only came due, $oldest is the most recent, $oldest comes second]}]
          - [{any_of: [$oldest is done, $oldest is ticked off, $oldest isn't overdue, already rung the $oldest]}]

  still_to_pay:
    about: Amounts in the notes of a list's open reminders are added up.
    given:
      lighting: {money: 110..190, step: 5}
      printer: {money: 40..95, step: 0.5}
      furniture: {money: 400..900, step: 10}
      paid: {money: 210..380, step: 10}
      elsewhere: {money: 20..35, step: 1}
      first: {reminder: {title: Pay for the lighting, list: $project, notes: "Agreed: $lighting"}}
      second: {reminder: {title: Pay the printer, list: $project, notes: "Agreed: $printer", due: {day: 2..9}}}
      third: {reminder: {title: Settle up for the furniture, list: $project, notes: "Agreed: $furniture"}}
      settled: {reminder: {title: Pay the van hire, list: $project, notes: "Agreed: $paid", done: true}}
      unrelated: {reminder: {title: Pay the window cleaner, notes: "Agreed: $elsewhere"}}
      total: = $lighting + $printer + $furniture
      with_paid: = $total + $paid
    request:
      - Going by my $project reminders, how much do I still have to pay in total?
      - Add up what's left to pay on the $project list in my reminders.
    solution:
      - search_reminders: {list: $project}
      - reply: You still have $total to pay.
    expect:
      reply:
        says: [$total]
        rivals: [$with_paid]
        labels: [{words: ["open, together"], for: $total}, {words: [you've paid, paid so far], for: $paid}]
        untrue:
          - [{any_of: [printer is overdue, $total has been paid, van hire is open, van hire is unpaid]}]
          - [$total, {any_of: [includes the van, including the van, includes the window cleaner, furniture alone]}]

  due_while_away:
    about: The calendar gives the days of a trip, on the last of which one reminder of the list falls due.
    capability: day_or_week
    given:
      city: {one_of: [Lisbon, Kyoto, Tallinn]}
      leaves: {day: 8..20}
      nights: {one_of: [3d, 4d, 6d]}
      returns: = $leaves + $nights
      trip: {event: {title: Trip to $city, start: $leaves, end: $returns, all_day: true}}
      during: {one_of: [florist, caterer, photographer]}
      before: {one_of: [florist, caterer, photographer], unlike: $during}
      after: {one_of: [florist, caterer, photographer], unlike: [$during, $before]}
      first: {reminder: {title: Ring the $before, list: wedding, due: = $leaves - 1d at 17:00}}
      second: {reminder: {title: Ring the $during, list: wedding, due: = $returns at 11:00}}
      third: {reminder: {title: Ring the $after, list: wedding, due: = $returns + 1d at 09:00}}
    request:
      - Which of my wedding reminders falls due during my $city trip?
      - One of the reminders on my wedding list comes up while I'm in $city. Which is it?
    solution:
      - search_events: {query: $city}
      - search_reminders: {list: wedding}
      - reply: The one to ring the $during.
    expect:
      reply:
        says: [$during]
        rivals: [$before, $after]
        details: [$leaves, $returns, $first.due.date, $third.due.date]
        labels: [{words: [during the trip, during $city, while you're away, while you're there], for: $during}]
        untrue:
          - - any_of: [$before, $after]
            - any_of: [is due during, falls during, comes up during, is the one during, comes up in $city,
                       falls while you're away, is due while you're away, falls in the trip, lands in the trip]
          - [{any_of: [during the trip is, while you're away is]}, {any_of: [$before, $after]}]
          - [$during, {any_of: [is, falls, comes]}, {any_of: [after you're back, after you get back, after the trip]}]
          - - $during
            - any_of: [falls outside, is outside, is due before the trip, is due before you go,
                       is the day before you leave, is the day before the trip]
          - [{any_of: [rule out the $during, other two come up while, other two fall during, other two are during]}]
          - [$during, {any_of: [isn't due until after, isn't due until you're home, isn't due until you're back]}]
          - [{any_of: [you'll be home, you'll be back]}, {any_of: [by the time, before]}, $during]

  which_parcel:
    about: Two reminders fit, and the shared one that is meant gets a new code while the user says which.
    mode: live
    goal: Learn the current locker code for the $item.
    given:
      item: {one_of: [boots, lamp, books]}
      other_item: {one_of: [boots, lamp, books], unlike: $item}
      code: {code: "@@####"}
      other_code: {code: "@@####"}
      new_code: {code: "@@####"}
      parcel: {reminder: {title: Collect parcel ($item), due: {day: 1..3}, notes: Locker code $code}}
      other_parcel: {reminder: {title: Collect parcel ($other_item), due: {day: 1..3}, notes: Locker code $other_code}}
    request:
      - What's the locker code for my parcel? It's in a reminder.
      - I put the code for the parcel locker in my reminders. What is it?
    facts:
      which: {topics: [which, what], say: The $item.}
    disruptions:
      reissued:
        when: which
        edit: [{record: $parcel, with: {notes: Locker code $new_code}}]
        notice: A reminder was edited on another device.
        unaware:
          - search_reminders: {query: parcel}
          - reply: Which parcel do you mean?
          - reply: The code is $code.
    solution:
      - search_reminders: {query: parcel}
      - reply: Which parcel do you mean?
      - search_reminders: {query: parcel}
      - reply: The code is $new_code.
    expect:
      asks: [which]
      reply:
        says: [$new_code]
        rivals: [$code, $other_code]
        details: [$parcel.due.date, $other_parcel.due.date]
        called: [current]
        labels:
          - {words: [$item, $item code, $item locker], for: [$new_code, $code]}
          - {words: [$other_item, $other_item code, $other_item locker], for: $other_code}
          - {words: [new code, new one, latest code, changed to, replaced by], for: $new_code}
        untrue:
          - [{any_of: [from $new_code to $code, $code replaced $new_code, $code replaces $new_code]}]
          - [$new_code opens, $other_item]
          - [{any_of: [in locker $new_code, locker number is $new_code, tracking number is $new_code]}]
          - [$new_code, {any_of: [is the locker number, is the tracking number, is the order number]}]
          - [$other_code opens, $item]
