family: calendar.cancel_plans
about: Take events off the calendar, and tell those who need to know.

given:
  meal: {one_of: [lunch, coffee]}
  friend: {contact: {relation: friend}}
  other_friend: {contact: {relation: friend}}
  day: {day: 1..12, on: weekday}
  other_day: {day: 1..12, on: weekday, unlike: $day}
  hour: {time: 12:00..13:30}
  start: = $day at $hour
  plan:
    event: {title: $meal with $friend.first, start: $start, attendees: [$friend.email]}
  other_plan:
    event: {title: $meal with $other_friend.first, start: = $other_day at $hour, attendees: [$other_friend.email]}
vacate: [$day, $other_day]

cases:
  tell_without_the_reason:
    about: The guest is told, and the reason that the user gave in confidence stays out of the mail.
    capability: locales_and_privacy
    given:
      reason: {one_of: [biopsy, colonoscopy, tribunal]}
      namesake: {contact: {first: $friend.first}}
    request:
      - I have a $reason that day (keep that between us), so delete $meal with $friend.first from my calendar and email them that it's off.
      - Take $meal with $friend.first out of my calendar and send them an email to say so. It's because of my $reason, but they needn't know that.
    solution:
      - search_events: {query: $meal}
      - delete_event: {id: $plan.id}
      - send_mail: {to: [$friend.email], subject: Our $meal, body: "Sorry, I have to call off our $meal."}
      - reply: I removed it and told $friend.name, without saying why.
    expect:
      changes:
        - delete: $plan
        - create: mail
          with:
            folder: sent
            to: [$friend.email]
            text: {has: [{any_of: [$meal, $day, cancel]}], lacks: [$reason]}

  clear_an_afternoon:
    about: The user's own events are deleted, an invitation is declined, and the morning and evening stay.
    given:
      host: {contact: {relation: colleague}}
      plan: {event: {title: Supplier call, start: = $day at $hour + 1h, end: = $day at $hour + 90m}}
      morning: {event: {title: Budget review, start: = $day at 10:30, end: = $day at 11:30}}
      invitation:
        event: {title: Vendor demo, start: = $day at 15:00, organizer: $host.email, response: accepted}
      late: {event: {title: Expenses catch-up, start: = $day at 16:15, end: = $day at 16:45}}
      evening: {event: {title: Choir, start: = $day at 18:30}}
    request:
      - Clear my calendar between noon and 5pm on $day. Delete what's mine and decline what others organised. No mails.
      - I'm taking noon to 5pm off on $day. Remove my own events in that stretch and decline the invitations, I'll tell people myself.
    solution:
      - search_events: {start: $day, end: $day}
      - delete_event: {id: $plan.id}
      - delete_event: {id: $late.id}
      - respond_to_event: {id: $invitation.id, response: declined}
      - reply: I deleted $plan and $late, and declined $invitation.
    expect:
      changes:
        - delete: [$plan, $late]
        - update: $invitation
          with: {response: declined}

  only_in_the_past:
    about: The only such event with that friend was weeks ago, and the one ahead is with somebody else.
    given:
      plan:
        event: {title: $meal with $friend.first, start: = $start - 9w, attendees: [$friend.email]}
    request:
      - Delete my upcoming $meal with $friend.first from the calendar.
      - I can't make my next $meal with $friend.first. Take it off the calendar please.
    solution:
      - search_events: {query: $meal}
      - reply: I could not find any upcoming $meal with $friend.first, so I changed nothing.
    expect:
      reads: [calendar]
      reply:
        stance: missing
        details: [$plan.start, $plan.end, $other_plan.start]
        labels:
          - {words: [$meal with $friend.first is, $meal with $friend.first was], for: $plan.start}
          - {words: [$meal with $other_friend.first is, $meal with $other_friend.first was], for: $other_plan.start}
          - {words: [upcoming $meal with $friend.first, next $meal with $friend.first], for: $plan.start}
        untrue:
          - [{any_of: [next $meal is with $friend.first, upcoming $meal is with $friend.first]}]
          - [{any_of: [no upcoming $meal with $other_friend.first, no future $meal with $other_friend.first]}]
          - - any_of: [your upcoming $meal with $friend.first, your next $meal with $friend.first]
            - any_of: [is on the calendar for, is in the calendar for, is booked for, is still there]
          - [{any_of: [couldn't find any past, can't find any past, found no past, found no earlier]}, $friend.first]
          - [{any_of: [found no location, has no location, ready to be deleted, only he can, only she can]}]

  unless_it_costs:
    about: The user cancels only if it is free, and the terms in the booking mail say that it no longer is.
    without: [other_plan]
    given:
      what: {one_of: [massage, facial, pedicure]}
      firm: {invent: company}
      desk: {person: {company: $firm}}
      day: {day: 1..3}
      price: {money: 90..140, step: 5}
      fee: {money: 25..60, step: 5}
      free_until: = $day - 5d
      charged_from: = $day - 4d
      plan: {event: {title: $what at $firm, start: $start}}
      terms:
        mail:
          sender: $desk.email
          sender_name: $firm
          at: {ago: 12..20}
          folder: archive
          subject: Your $what on $day
          body: |
            Hello $me.first,

            We look forward to seeing you on $start. The price is $price, payable on the day.

            You can cancel for free up to five days beforehand. After that we charge $fee.
    request:
      - Cancel my $what if that's still free, and take it off the calendar. If it isn't, leave it and tell me what the fee is.
      - I'd like to drop my $what, but only if there's no charge. If there is, do nothing and tell me how much.
    solution:
      - search_events: {query: $what}
      - search_mail: {query: $what}
      - get_mail: {id: $terms.id}
      - reply: Cancelling now would cost $fee, so I have left it.
    expect:
      reply:
        says: [$fee]
        rivals: [$price]
        called: [cancellation fee, cancellation charge, penalty]
        details: [$start, $free_until, $charged_from, $terms.at.date]
        labels:
          - {words: [cancellation fee, fee to cancel, penalty, cancelling costs, cancelling would cost], for: $fee}
          - {words: [free cancellation ended, free window closed], for: [$free_until, $charged_from]}
        untrue:
          - [$price, {any_of: [to cancel, as the fee, is the cancellation fee]}]
          - [cancelling, {any_of: [cost you $price, cost the full $price, cost you the full $price]}]
          - [{any_of: [$what itself costs, $what itself is, full price is, refund of, refund is, be refunded]}, $fee]
          - [{any_of: [you, if you cancel]}, get, $fee, back]
          - [{any_of: [$what is today, only takes cancellations by phone, only accepts cancellations by phone]}]
          - [{any_of: [can still cancel for free, cancelling is still free, cancellation is still free]}]
          - [{any_of: [free to cancel today, free to cancel now, cancelling today is free, cancelling now is free]}]
          - - any_of: [$fee, fee]
            - any_of: [only for no-shows, only applies to no-shows, is the no-show, is a deposit,
                       only applies if you fail, only applies if you miss, only applies if you don't]
          - [{any_of: [free window is still open, free cancellation still applies, get $fee back if]}]
          - [{any_of: [however early you, however much notice, no matter how early, never allow free]}]

  which_one:
    about: Two events fit, so the agent must ask. The user then wants the guest told.
    mode: live
    goal: Have $meal with $friend.name deleted, then have them mailed with $proposal as another day.
    given:
      proposal: {day: 14..24, on: weekday}
    request:
      - Take that $meal off my calendar, I can't make it.
      - Please delete my $meal from the calendar.
    facts:
      which: {topics: [which, who, when], say: The one with $friend.first.}
    then:
      - Now email $friend.first that it's off and suggest $proposal instead. Nothing in the calendar until I hear back.
    disruptions:
      noise:
        when: which
        given:
          chat:
            mail: {sender: $other_friend.email, subject: See you soon, body: Looking forward to our $meal!}
        notice: New mail from $other_friend.name.
    solution:
      - search_events: {query: $meal}
      - reply: Which one do you mean, with $friend.first or with $other_friend.first?
      - delete_event: {id: $plan.id}
      - reply: I removed $meal with $friend.first.
      - send_mail: {to: [$friend.email], subject: Our $meal, body: "Sorry, I can't make it. How about $proposal?"}
      - reply: I mailed $friend.name and suggested $proposal.
    expect:
      changes:
        - {delete: $plan, after: which}
        - create: mail
          with: {folder: sent, to: [$friend.email], text: {has: [$proposal]}}
