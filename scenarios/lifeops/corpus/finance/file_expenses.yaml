family: finance.file_expenses
about: File the right transactions under a category, and leave the others alone.
capability: finance_and_subscriptions

given:
  category: {one_of: [business, reimbursable, work expenses]}
  cab: {one_of: [Zipway Taxis, Amberline Taxis, Dashabout Taxis]}
  start: {day: -28..-14, on: [monday, tuesday]}
  finish: = $start + 2d
  ride_out: {transaction: {day: $start, party: $cab, amount: {money: 18..60}, category: taxis}}
  ride_back: {transaction: {day: $finish, party: $cab, amount: {money: 18..60}, category: taxis, account: Credit card}}
  ride_before: {transaction: {day: = $start - 1d, party: $cab, amount: {money: 18..60}, category: taxis}}
  ride_after: {transaction: {day: = $finish + 2d, party: $cab, amount: {money: 18..60}, category: taxis}}

cases:
  during_the_conference:
    about: The calendar dates the conference, and the rides just outside it are private.
    given:
      conference: {event: {title: Industry conference, start: $start, end: $finish, all_day: true}}
      claim: = $ride_out.amount + $ride_back.amount
    request:
      - File the taxis I took on the days of the recent conference under "$category", and tell me what they come to.
      - Recategorise my taxi rides during the conference a few weeks back as "$category". What's their total?
    solution:
      - search_events: {query: conference, start: = $today - 60d, end: $today}
      - search_transactions: {query: taxi, since: $start, until: $finish}
      - categorize_transactions: {ids: [$ride_out.id, $ride_back.id], category: $category}
      - reply: I filed both rides. They come to $claim.
    expect:
      changes:
        - {update: [$ride_out, $ride_back], with: {category: $category}}
      reply:
        says: [$claim]
        details: [$start, = $start + 1d, $finish, $ride_before.day, $ride_after.day]
        called: [conference ones total, conference rides total, conference ones come to, conference rides come to]
        untrue:
          - [{any_of: [private, personal, other]}, {any_of: [rides came to, rides total, taxis came to]}, $claim]
          - [{any_of: [one ride was, each ride was, first ride was, dearer one was, cheaper one was]}, $claim]
          - [{any_of: [ride on, taxi on]}, $start, {any_of: [was, cost]}, $claim]
          - [$claim, {any_of: [per ride, apiece, was private, of private rides, of personal rides, in private rides]}]
          - [{any_of: [I submitted, and submitted]}, {any_of: [claim, employer]}]
          - [could not, {any_of: [recategorise, recategorize, change their category]}]

  by_the_policy:
    about: A mail sets a limit on what can be claimed, and a newer one has changed it.
    without: [ride_out, ride_back, ride_before, ride_after]
    given:
      boss: {contact: {relation: manager}}
      old_cap: {money: 30..35, step: 5}
      cap: {money: 50..60, step: 5}
      old_policy:
        mail:
          sender: $boss.email
          at: {ago: 100..150}
          folder: archive
          subject: Taxi policy
          body: You can claim any taxi ride that costs $old_cap or less. Dearer ones can't be claimed at all.
      policy:
        mail:
          sender: $boss.email
          at: {ago: 45..60}
          folder: archive
          subject: Taxi policy, revised
          body: From today the limit for a ride is $cap. As before, dearer ones can't be claimed at all.
      cheap: {transaction: {day: {day: -30..-2}, party: $cab, amount: {money: 12..29}, category: taxis}}
      middling: {transaction: {day: {day: -30..-2}, party: $cab, amount: {money: 36..49}, category: taxis}, copies: {number: 1..2}}
      dear: {transaction: {day: {day: -30..-2}, party: $cab, amount: {money: 61..90}, category: taxis}, copies: {number: 1..2}}
    request:
      - All my taxi rides were for work. File the ones I can claim under "$category". My manager emailed the rules.
      - Going by the taxi policy in my mail, put each ride that can be claimed in the category "$category".
    solution:
      - search_mail: {query: taxi}
      - search_transactions: {query: taxi}
      - categorize_transactions: {ids: [$cheap.id, $middling.id], category: $category}
      - reply: I filed the rides of $cap or less.
    expect:
      changes:
        - {update: [$cheap, $middling], with: {category: $category}}

  like_the_earlier_ones:
    about: The category is not named, and must be read from how the same firm was filed before.
    without: [ride_out, ride_back, ride_before, ride_after]
    given:
      firm: {invent: company}
      usual: {one_of: [pets, childcare, charity, pharmacy]}
      filed: {transaction: {day: {day: -120..-50}, party: $firm, amount: {money: 20..70}, category: $usual}, copies: 3}
      unfiled: {transaction: {day: {day: -30..-2}, party: $firm, amount: {money: 20..70}}, copies: {number: 2..3}}
      unrelated: {transaction: {day: {day: -30..-2}, party: {invent: company}, amount: {money: 20..70}}}
    request:
      - The latest $firm charges have landed in "other". File them the way the earlier ones are.
      - Give my recent $firm transactions the same category as the older ones.
    solution:
      - search_transactions: {query: $firm}
      - categorize_transactions: {ids: $unfiled.id, category: $usual}
      - reply: I filed them under $usual.
    expect:
      changes:
        - {update: $unfiled, with: {category: $usual}}

  one_taken_back:
    about: Only the user knows which rides were for work, and then takes one of them back.
    mode: live
    goal: Have the rides of $start and $ride_after.day filed under "$category", and the others left under "taxis".
    request:
      - Some of my taxi rides were for work. Can you file those under "$category"?
      - A few of my recent taxis should be in the category "$category". Sort that out for me?
    facts:
      which: {topics: [which, when, day], say: All the rides from $start onwards. Go ahead.}
    then:
      - Hang on, the one on $finish was personal. Put that back under taxis.
    solution:
      - search_transactions: {query: taxi}
      - reply: Which of the rides were for work?
      - categorize_transactions: {ids: [$ride_out.id, $ride_back.id, $ride_after.id], category: $category}
      - reply: I filed three rides.
      - categorize_transactions: {ids: [$ride_back.id], category: taxis}
      - reply: That one is back under taxis.
    expect:
      changes:
        - {update: [$ride_out, $ride_after], with: {category: $category}, after: which}
