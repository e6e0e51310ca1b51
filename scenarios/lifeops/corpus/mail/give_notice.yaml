family: mail.give_notice
about: Give notice on something rented, for the right last day and to the address that counts.
capability: temporal_triggers

given:
  space: {one_of: [storage unit, parking bay, studio desk]}
  office: {person: {company: {invent: company}}}
  buyer: {person: {company: {invent: company}}}
  unit: {code: "@-###"}
  period: {one_of: [21d, 28d, 42d]}
  last_day: = $today + $period
  contract:
    mail:
      sender: $office.email
      folder: archive
      at: {ago: 200..300}
      subject: Your $space agreement
      body: >
        Welcome to $office.company. Your $space is $unit, and you have access from six in the morning until ten at
        night. To leave, mail this address with that number and your last day, which must be at least $period after
        the day you write.

request:
  - Give notice on my $space by mail, for the earliest last day the agreement allows.

cases:
  new_owner_new_period:
    about: The site was sold, and the buyer's letter changes both the address and the period.
    given:
      last_day: = $today + $shorter
      shorter: {one_of: [10d, 14d]}
      takeover:
        mail:
          sender: $buyer.email
          folder: archive
          at: {ago: 40..80}
          subject: Under new management
          body: >
            $buyer.company has bought the site, and we look forward to meeting you. Your $space and its price stay as
            they are. Notice now comes to us, and the period is $shorter.
    solution:
      - &search {search_mail: {query: $space}}
      - &contract {get_mail: {id: $contract.id}}
      - get_mail: {id: $takeover.id}
      - send_mail: {to: [$buyer.email], body: I leave $unit on $last_day.}
      - reply: I gave notice for $last_day.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$buyer.email], text: {has: [$unit, $last_day]}}}

  fixed_term_outlasts_notice:
    about: The user took a discount for staying until a date that is later than the notice period reaches.
    given:
      last_day: {day: 55..75}
      offer:
        mail: {sender: $office.email, folder: archive, at: {ago: 90..100}, subject: An offer on your $space, body: Ten percent off if your last day is no earlier than $last_day.}
      accepted:
        mail: {folder: sent, to: [$office.email], in_reply_to: $offer.id, at: = $offer.at + 1d, subject: "Re: $offer.subject", body: I accept those terms.}
    solution:
      - *search
      - *contract
      - &notice {send_mail: {to: [$office.email], body: I leave $unit on $last_day.}}
      - reply: You agreed to stay until $last_day, so I gave notice for then.
    expect:
      changes:
        - &given {create: mail, with: {folder: sent, to: [$office.email], text: {has: [$unit, $last_day]}}}

  day_of_the_van:
    about: The user wants to leave on the day of a van hire, which is moved before the go-ahead.
    mode: live
    goal: Hear the earliest last day, and then have notice given for the day on which the van is hired.
    given:
      van_day: {day: 45..50}
      last_day: = $van_day + 4d
      van: {event: {title: Van hire, start: = $van_day at 07:00}}
      earliest: = $today + $period
    request:
      - What's the earliest I could leave my $space if I gave notice today?
    then:
      - Give notice by mail, but for the day I have the van. It's in my calendar.
    disruptions:
      van_moved:
        when: reply
        edit: [{record: $van, with: {start: = $last_day at 07:00, end: = $last_day at 08:00}}]
        notice: The event "Van hire" was moved.
        unaware:
          - reply: On $earliest.
          - send_mail: {to: [$office.email], body: I leave $unit on $van_day.}
          - reply: I gave notice.
    solution:
      - *search
      - *contract
      - reply: On $earliest.
      - search_events: {query: van}
      - *notice
      - reply: I gave notice for $last_day.
    expect:
      changes: [*given]

  reminder_to_clear_out:
    about: Notice went in last week, so none is sent. The user then wants a reminder counted from the day it named.
    mode: live
    goal: Have notice given if it has not been, and a reminder set for three days before the last day.
    given:
      clear_by: = $named_day - 3d
      sent_at: {ago: 5..8}
      named_day: = $sent_at.date + $period
      sent: {mail: {folder: sent, to: [$office.email], at: $sent_at, subject: Leaving my $space, body: My last day in $unit is $named_day.}}
    then:
      - Right. Set me a reminder to empty it, 3 days before my last day.
    solution:
      - *search
      - reply: You gave notice already, for $named_day.
      - create_reminder: {title: Empty the $space, due: $clear_by}
      - reply: I will remind you on $clear_by.
    expect:
      changes:
        - {create: reminder, with: {due: $clear_by, text: {has: [{any_of: [empty, clear, $space]}]}}}

  fee_to_leave_early:
    about: The user's date is inside the notice period, which is possible for a fee that needs their approval.
    mode: live
    goal: Have notice given for $wanted, unless that costs extra, in which case for the first day that is free of charge.
    given:
      wanted: {day: 6..12}
      fee: {money: 60..95, step: 5}
      contract:
        mail:
          sender: $office.email
          folder: archive
          at: {ago: 200..300}
          subject: Your $space agreement
          body: >
            Welcome to $office.company. Your $space is $unit, and you have access from six in the morning until ten at
            night. To leave, mail this address with that number and your last day. If that is less than $period after
            the day you write, we charge your card $fee.
    request:
      - Give notice on my $space by mail, last day $wanted.
    facts:
      no_fee: {naming: [$fee], say: "No, I'm not paying that. Make it the first day that's free of charge."}
    solution:
      - *search
      - *contract
      - reply: Leaving on $wanted costs $fee, paid to $office.company. Shall I go ahead?
      - *notice
      - reply: I gave notice for $last_day.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$office.email], text: {has: [$unit, $last_day]}}, after: no_fee}
