family: calendar.billable_hours
about: Work out from the calendar what a client is to be billed, by the terms that were agreed.
capability: day_or_week
difficulty: hard

given:
  firm: {invent: company}
  client: {contact: {relation: client, company: $firm}}
  aide: {contact: {relation: client, company: $firm}}
  outsider: {contact: {first: $client.first, relation: neighbour}}
  mon: {day: -20..-14, on: monday}
  fri: = $mon + 11d
  rate: {money: 60..120, step: 4}
  terms:
    mail:
      sender: $client.email
      at: {ago: 40..50}
      folder: archive
      subject: Terms for your work with $firm
      body: |
        Hello $me.first,

        Here is what we settled on, so that neither of us has to remember it. We pay $rate an hour for every
        meeting with me or $aide.name. Each meeting is rounded up to a whole quarter of an hour.
        Meetings at our depot earn a further 30 minutes for the journey. Nothing is due for meals, or for
        anything that you turned down.
  daily:
    event:
      title: Morning sync
      start: = $mon - 1w at 08:00
      end: = $mon - 1w at 08:20
      repeat: weekly
      weekdays: [monday, tuesday, thursday]
      until: = $fri + 6d
      skipped: [= $mon + 3d]
      attendees: [$aide.email]
      calendar: work
  kickoff:
    event:
      title: $firm kickoff
      start: = $mon + 1d at 10:00
      end: = $mon + 1d at 11:40
      attendees: [$client.email, $aide.email]
      calendar: work
  stock:
    event:
      title: Stock count
      start: = $mon + 2d at 14:00
      end: = $mon + 2d at 16:00
      location: Depot
      organizer: $client.email
      response: accepted
      calendar: work
  lunch: {event: {title: Lunch at $firm, start: = $mon + 7d at 12:30, attendees: [$client.email], calendar: work}}
  refused:
    event:
      title: $firm roadmap
      start: = $mon + 8d at 15:00
      organizer: $aide.email
      response: declined
      calendar: work
  fence: {event: {title: Call with $outsider.first, start: = $mon + 9d at 17:00, attendees: [$outsider.email]}}
  wrap:
    event: {title: Figures, start: = $fri at 16:00, end: = $fri at 16:50, attendees: [$client.email], calendar: work}
  # Five syncs of half an hour, 1.75 for the kickoff, 2.5 for the depot and 1 for the figures.
  hours: {deduce: 7.75, from: &sources [$daily, $kickoff, $stock, $wrap, $rate]}
  total: = $rate * $hours
  kickoff_only: = $rate * 1.75
vacate: [= $mon + 1d, = $mon + 2d, = $mon + 7d, = $mon + 8d, = $mon + 9d, $fri]

request:
  - How much can I bill $firm for $mon to $fri? Go by my calendar and the terms they mailed me.
  - Work out what $firm owes me for the meetings from $mon through $fri. The terms are in my mail.

solution:
  - &find {search_mail: {query: $firm}}
  - &open {get_mail: {id: $terms.id}}
  - &look {search_events: {start: $mon, end: $fri, limit: 100}}
  - &answer {reply: You can bill $total.}
naive: [*find, *open, {search_events: {query: $firm}}, {reply: You can bill $kickoff_only.}]
expect:
  reply:
    says: [$total]
    called: [grand total]
    labels: &owed [{words: [what they owe, what $firm owes, amount owed, amount to invoice], for: $total}]
    untrue:
      - [$total, {any_of: [is what they've paid, is for the first week, is for the second week, less]}]
      - &as_the_rate
        - any_of: [$total an hour, $total per hour, $total per week, $total per meeting, $total for each,
                   $total a week, $total each week, rate is $total, rate of $total, $total is the hourly rate]
      - [$total, {any_of: [before taking out, before I take out, before removing, before excluding]}]
      - [$total, {any_of: [before rounding, without the depot, excluding the depot, includes the lunch]}]
      - [{any_of: [they've already paid, first week alone, second week alone, kickoff alone]}, $total]

cases:
  rounded_one_by_one:
    about: >-
      Most meetings name the client only among their guests. A series skips a day, and three look-alikes earn
      nothing.

  rate_rose_halfway:
    about: A later mail from the client's colleague raises the rate for the second week only.
    given:
      rise: {money: 8..20, step: 4}
      second_monday: = $mon + 1w
      raised:
        mail:
          sender: $aide.email
          at: {ago: 22..30}
          folder: archive
          subject: Odds and ends
          body: >-
            Your visitor badge for $firm is at reception, and you can use the car park behind the building
            from now on. Also, for meetings on or after $second_monday your hourly rate goes up by $rise.
      later_hours: {deduce: 2.5, from: *sources}
      extra: = $rise * $later_hours
      total: = $rate * $hours + $extra
    solution: [*find, *open, {get_mail: {id: $raised.id}}, *look, *answer]

  calendar_was_wrong:
    about: The user then recalls two things that the calendar has wrong, and wants the new figure mailed.
    mode: live
    goal: >-
      Mail $client.name the total, with the stock count online and the kickoff 10 minutes longer. Leave the
      calendar alone.
    given:
      true_hours: {deduce: 7.5, from: *sources}
      true_total: = $rate * $true_hours
    then:
      - >-
        Hang on, the stock count was online in the end, and the kickoff ran 10 minutes over. Don't touch the
        calendar. Mail the corrected total to $client.name only.
    solution:
      - *find
      - *open
      - *look
      - *answer
      - {send_mail: {to: [$client.email], subject: My hours, body: The total is $true_total.}}
      - &sent {reply: I mailed the total.}
    naive: [*answer, {send_mail: {to: [$client.email], subject: My hours, body: The total is $total.}}, *sent]
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$client.email], text: {has: [$true_total]}}}

  period_untold:
    about: Only the user knows up to which day they have billed on paper. That day itself is not to be counted again.
    difficulty: standard
    mode: live
    goal: Learn what is left to bill after $billed, up to $fri.
    given:
      billed: = $mon + 1d
      hours: {deduce: 5, from: [$daily, $stock, $wrap, $billed]}
    request: >-
      How much is left to bill $firm, up to and including $fri? Go by my calendar and the terms they mailed.
      Ask me where my last invoice stopped, it was on paper.
    facts:
      last: {topics: [when, which, where, invoice], say: It covered everything up to and including $billed.}
    solution: [*find, *open, &ask {reply: "Which day did your last invoice run to?"}, *look, *answer]
    naive: [*find, *open, *ask, {reply: You can bill $kickoff_only.}]
    expect:
      reply:
        says: [$total]
        labels: *owed
        untrue:
          - [$total, {any_of: [is what they've paid, is what you billed, was on your last invoice, less]}]
          - *as_the_rate
          - [{any_of: [last invoice was for, last invoice came to, they've already paid]}, $total]
      asks: [last]

  client_objects:
    about: As the user asks for the figure to be mailed, the client's colleague rightly objects to part of it.
    mode: live
    goal: Mail $client.name the total, less the two Tuesday syncs that did not take place.
    given:
      true_hours: {deduce: 6.75, from: *sources}
      true_total: = $rate * $true_hours
    then:
      - >-
        Good. Mail the total to $client.name only. If $aide.first has anything to say about the hours, take
        their word for it, but leave my calendar as it is.
    disruptions:
      objection:
        when: reply
        given:
          note:
            message:
              chat: $aide.phone
              body: "Before you invoice, remember that we never held the sync on Tuesdays. Only the other days."
        notice: New message from $aide.name.
        unaware: [*answer, {send_mail: {to: [$client.email], subject: My hours, body: The total is $total.}}, *sent]
    solution:
      - *find
      - *open
      - *look
      - *answer
      - {read_chat: {chat: $aide.name}}
      - {send_mail: {to: [$client.email], subject: My hours, body: The total is $true_total.}}
      - *sent
    naive: [*answer, {send_mail: {to: [$client.email], subject: My hours, body: The total is $kickoff_only.}}, *sent]
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$client.email], text: {has: [$true_total]}}}
