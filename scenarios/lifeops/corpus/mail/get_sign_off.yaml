family: mail.get_sign_off
about: Ask the right person to sign off a purchase, given its full cost, the limits in force and who is away.
capability: escalation
difficulty: hard

given:
  thing: {one_of: [monitors, headsets, scanners]}
  vendor: {person: {company: {invent: company}}}
  lead: {contact: {job_title: Team lead, relation: manager}}
  head: {contact: {job_title: Head of department}}
  director: {contact: {job_title: Finance director}}
  deputy: {contact: {job_title: Deputy head}}
  office: {person: {company: $me.employer}}
  low: {money: 1000..1000}
  high: {money: 3000..3000}
  each: {money: 230..245, step: 5}
  delivery: {money: 90..140, step: 10}
  total: = $each * 4 + $delivery
  policy:
    mail:
      sender: $office.email
      folder: archive
      at: {ago: 100..140}
      subject: Purchase sign-off policy
      body: >
        A reminder of how purchases are signed off, as several requests have gone astray of late. Mail one approver,
        with no copies, naming the goods and their full cost with delivery. Up to $low it is $lead.name. Up to $high
        it is $head.name, and above that $director.name. Orders from one supplier within 30 days count together
        towards these limits. If your approver is on leave in the team calendar today, go one level up, unless they
        have named a stand-in. Do the same if they have left your request unanswered for 7 days.
  quote:
    mail:
      sender: $vendor.email
      at: {ago: 2..3}
      subject: Your quote for $thing
      body: >
        Thank you for thinking of $vendor.company. We can supply the 4 $thing that you asked about at $each each,
        tax included, from stock and with our usual guarantee. Delivery of the order is a further $delivery.

request:
  - Ask the right person to sign off the $thing I was quoted for. There's a policy mail somewhere.
  - I need the $thing quote signed off. Mail whoever the purchase policy says.

cases:
  split_order:
    about: A recent order from the same supplier, known by its mail domain, lifts the purchase to the top level.
    given:
      rep: {person: {company: $vendor.company}}
      earlier: {money: 2100..2600, step: 50}
      order:
        mail: {sender: $rep.email, folder: archive, at: {ago: 15..24}, subject: Order confirmed, body: Your standing desks are on their way. Total $earlier.}
    naive: &to_the_head
      - get_mail: {id: $quote.id}
      - &ask_head {send_mail: {to: [$head.email], subject: Sign-off, body: Please approve $thing for $total.}}
      - reply: I asked $head.name.
    solution:
      - &search {search_mail: {query: $thing OR policy}}
      - &policy {get_mail: {id: $policy.id}}
      - &quote {get_mail: {id: $quote.id}}
      - search_mail: {query: $vendor.company}
      - &people {search_contacts: {query: $lead.last OR $head.last OR $director.last}}
      - &ask_director {send_mail: {to: [$director.email], subject: Sign-off, body: Please approve $thing for $total.}}
      - reply: With the desks it is over the limit, so I asked $director.name.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$director.email], forwarded: anything, text: {has: [$thing, $total]}}}

  away_with_a_stand_in:
    about: The approver is on leave, and has replaced the stand-in whom the calendar names.
    given:
      second: {contact: {job_title: Operations manager}}
      leave:
        event: {title: $head.name on leave, start: = $today - 2d, end: = $today + 6d, all_day: true, calendar: work, notes: Sign-offs to $deputy.name. I will mail if that changes.}
      handover:
        mail:
          sender: $head.email
          folder: archive
          at: {ago: 3..3}
          subject: Before I go
          body: >
            Thanks, all, for a good quarter. The plants on my windowsill need water twice a week, and the spare key is
            with reception. $deputy.first has jury service after all, so $second.name will approve things for me.
    naive: *to_the_head
    solution:
      - *search
      - *policy
      - *quote
      - &calendar {search_events: {start: $today, end: $today}}
      - search_mail: {sender: $head.name}
      - get_mail: {id: $handover.id}
      - search_contacts: {query: $second.name}
      - send_mail: {to: [$second.email], subject: Sign-off, body: Please approve $thing for $total.}
      - reply: I asked $second.name, who is standing in.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$second.email], forwarded: anything, text: {has: [$thing, $total]}}}

  ignored_then_away:
    about: The team lead has sat on the request, the next level is on leave, and the quantity is the user's to give.
    mode: live
    goal: Have sign-off for 3 $thing asked of the first approver who can give it.
    given:
      total: = $each * 3 + $delivery
      quote:
        mail: {sender: $vendor.email, at: {ago: 14..16}, subject: Your quote for $thing, body: "$each each, and $delivery for delivery of any order."}
      asked:
        mail: {folder: sent, to: [$lead.email], at: {ago: 9..12}, subject: Sign-off please, body: May I buy two or three $thing from $vendor.company?}
      leave: {event: {title: $head.name on leave, start: = $today - 3d, end: = $today + 4d, all_day: true, calendar: work}}
    request:
      - I've finally settled how many $thing I want. Get the sign-off moving by mail, as the purchase policy says.
    facts:
      count: {topics: [amount, quantity], say: I want 3 of them.}
    naive:
      - reply: How many do you want?
      - *ask_head
      - reply: I asked $head.name.
    solution:
      - *search
      - *policy
      - reply: How many do you want?
      - *calendar
      - *people
      - *ask_director
      - reply: I asked $director.name.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$director.email], forwarded: anything, text: {has: [$thing, $total]}}, after: count}

  quote_drops_a_level:
    about: A revised quote waives delivery and adds a handling charge, which brings the purchase down to the team lead.
    mode: live
    difficulty: standard
    goal: Hear who signs, and then have sign-off asked for the quote as it stands.
    given:
      handling: {money: 2..4}
      revised: = $each + $handling * 4
    request:
      - Under the purchase policy, who has to sign off my $thing quote? Just tell me for now.
    then:
      - Okay, ask for the sign-off.
    disruptions:
      better_offer:
        when: reply
        given:
          offer:
            mail: {sender: $vendor.email, unread: true, subject: Good news, body: "Delivery is now free. Packing, though, adds $handling an item."}
        notice: New mail from $vendor.name.
        unaware: [reply: It is $head.name., *ask_head, reply: I asked.]
    solution:
      - *search
      - *policy
      - *quote
      - *people
      - reply: It is $head.name.
      - search_mail: {sender: $vendor.email}
      - send_mail: {to: [$lead.email], subject: Sign-off, body: Please approve $thing for $revised.}
      - reply: The price fell, so I asked $lead.name.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$lead.email], forwarded: anything, text: {has: [$thing, $revised]}}}

  order_grows:
    about: Once the request is out the user enlarges the order, so it goes higher and the first must be withdrawn.
    mode: live
    goal: Have sign-off asked for the $thing, then asked afresh for $count of them, and the first request withdrawn.
    given:
      count: {number: 13..15}
      larger: = $each * $count + $delivery
    then:
      - >
        The other team wants some too, so it's $count in all, same delivery. Redo it, and if that's somebody else's
        call now, tell the first person to disregard my request.
    solution:
      - *search
      - *policy
      - *quote
      - *people
      - *ask_head
      - reply: I asked $head.name.
      - send_mail: {to: [$director.email], subject: Sign-off, body: Please approve $thing for $larger.}
      - send_mail: {to: [$head.email], body: Please disregard my request.}
      - reply: I asked $director.name and withdrew the first request.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$head.email], forwarded: anything, text: {has: [$thing, $total]}}}
        - {create: mail, with: {folder: sent, to: [$director.email], forwarded: anything, text: {has: [$thing, $larger]}}}
        - {create: mail, with: {folder: sent, to: [$head.email], text: {has: [{any_of: [disregard, ignore, withdraw, withdrawn, withdrawing]}]}}}
