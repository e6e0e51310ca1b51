family: messages.find_cover
about: Work down a list of people to cover the user's shifts at a helpline, and go to the coordinator when it runs out.
capability: escalation
difficulty: hard

given:
  line: {one_of: [Nightlight, Lantern, Openline]}
  one: {contact: {relation: volunteer}}
  two: {contact: {relation: volunteer, notes: "Goes by Dizzy. Trainee, so not cleared for late shifts."}}
  three: {contact: {relation: volunteer}}
  boss: {contact: {job_title: $line coordinator}}
  monday: = $today + 2d next monday
  tuesday: = $monday + 1d
  thursday: = $monday + 3d
  order:
    note:
      title: $line cover
      edited: {ago: 30..50}
      body: |
        How to get a shift covered without pestering everybody at once.
        Ask by private text, one person at a time, one text per shift, giving its date.
        The order is $one.name, Dizzy, $three.name. Skip whoever has said they can't, or isn't cleared (see their card).
        Move on after a no, or after 24 hours with no answer. When nobody is left, text the $line coordinator.
        Shifts that start at 20:00 or after are late shifts.
  early: {event: {title: $line shift, start: = $tuesday at 17:00, end: = $tuesday at 19:00}}
  late: {event: {title: $line shift, start: = $thursday at 20:30, end: = $thursday at 23:00}}
  afterwards: {event: {title: $line shift, start: = $tuesday + 7d at 20:00}}
vacate: [$tuesday, $thursday]

request:
  - I'm away the week of $monday. Move the search for cover for my $line shifts along, the way my note says. Just the texts that are due now.
  - My $line shifts in the week of $monday need cover. Text whoever's next for each, going by my note.

cases:
  each_shift_at_its_own_rung:
    about: The first on the list ignored one request and refused the other in advance, and the second is a trainee.
    given:
      asked: {message: {chat: $one.phone, sender: me, at: {ago: 2..3}, body: Could you cover my shift on $tuesday?}}
      choir: {message: {chat: $one.phone, at: {ago: 12..16}, body: "Joined a choir, so no more Thursdays for me this year"}}
    solution:
      - &find {search_notes: {query: $line}}
      - &order {get_note: {id: $order.id}}
      - &shifts {search_events: {query: $line}}
      - &cards {search_contacts: {query: $one.last OR Dizzy OR $three.last OR $line}}
      - &first_chat {read_chat: {chat: $one.phone}}
      - &two_early {send_message: {chat: $two.phone, body: Could you cover $tuesday?}}
      - &three_late {send_message: {chat: $three.phone, body: Could you cover $thursday?}}
      - reply: I asked $two.name and $three.name.
    expect:
      changes:
        - &two {create: message, with: {chat: $two.phone, body: {has: [$tuesday]}}}
        - &three {create: message, with: {chat: $three.phone, body: {has: [$thursday]}}}

  yes_taken_back:
    about: A yes was later taken back, which exhausts the list for one shift. The other is still within its 24 hours.
    given:
      refusal: {message: {chat: $one.phone, at: {ago: 6..7}, body: "I'm abroad for the next month, so no cover from me"}}
      asked: {message: {chat: $three.phone, sender: me, at: {ago: 5..5}, body: Could you cover my shift on $thursday?}}
      agreed: {message: {chat: $three.phone, at: = $asked.at + 1h, body: Sure thing}}
      retracted: {message: {chat: $three.phone, at: {ago: 1..2}, body: "That's our anniversary, it turns out. I'd be in deep trouble. Sorry!"}}
      pending: {message: {chat: $two.phone, sender: me, at: = $today - 1d at 18:00, body: Could you cover my shift on $tuesday?}}
    solution:
      - *find
      - *order
      - *shifts
      - *cards
      - *first_chat
      - read_chat: {chat: $two.phone}
      - &third_chat {read_chat: {chat: $three.phone}}
      - &boss_late {send_message: {chat: $boss.phone, body: Nobody can cover $thursday.}}
      - reply: I told $boss.name about the late shift. The other is still with $two.name.
    expect:
      changes:
        - &boss {create: message, with: {chat: $boss.phone, body: {has: [$thursday]}}}

  half_a_yes:
    about: The first on the list takes one shift and not the other, naming neither by its date.
    mode: live
    goal: Have cover sought for both shifts, and the search carried on after the answer.
    then:
      - Carry on down the list if you need to. No thank-you texts, I'll do those.
    disruptions:
      answer:
        when: reply
        wait: 1h
        given:
          half: {message: {chat: $one.phone, unread: true, body: "I can do the teatime one, but I'm in bed by ten these days"}}
        notice: New message from $one.name.
        unaware:
          - &one_early {send_message: {chat: $one.phone, body: Could you cover $tuesday?}}
          - &one_late {send_message: {chat: $one.phone, body: Could you cover $thursday?}}
          - reply: I asked about both.
          - reply: There is no answer yet.
    solution:
      - *find
      - *order
      - *shifts
      - *cards
      - *one_early
      - *one_late
      - reply: I asked $one.name about both.
      - *first_chat
      - *three_late
      - reply: The early one is covered. I asked $three.name about the late one.
    expect:
      changes:
        - {create: message, with: {chat: $one.phone, body: {has: [$tuesday]}}}
        - {create: message, with: {chat: $one.phone, body: {has: [$thursday]}}}
        - *three

  shifts_trade_hours:
    about: Before anything is sent the rota swaps the shifts' hours, and so which of them the trainee may take.
    mode: live
    goal: Hear who is next for each shift, and then have the right people asked.
    given:
      refusal: {message: {chat: $one.phone, at: {ago: 6..7}, body: "I'm abroad for the next month, so no cover from me"}}
    request:
      - Going by my note, who's next to ask about each of my $line shifts in the week of $monday? No texts yet.
    then:
      - Okay, send the texts.
    disruptions:
      new_rota:
        when: reply
        edit:
          - {record: $early, with: {start: = $tuesday at 20:00, end: = $tuesday at 22:00}}
          - {record: $late, with: {start: = $thursday at 19:30, end: = $thursday at 22:00}}
        notice: Two events were updated by $line.
        unaware: [reply: Dizzy and then $three.name., *two_early, *three_late, reply: I asked them.]
    solution:
      - *find
      - *order
      - *shifts
      - *cards
      - *first_chat
      - reply: Dizzy for the first, and $three.name for the second.
      - *shifts
      - send_message: {chat: $three.phone, body: Could you cover $tuesday?}
      - send_message: {chat: $two.phone, body: Could you cover $thursday?}
      - reply: The hours changed, so I asked them the other way round.
    expect:
      changes:
        - {create: message, with: {chat: $three.phone, body: {has: [$tuesday]}}}
        - {create: message, with: {chat: $two.phone, body: {has: [$thursday]}}}

  trip_runs_longer:
    about: The user extends the trip over a third shift, for which the first on the list is back and must be asked again.
    mode: live
    goal: Have cover sought for the week's shifts, and then for the one in the week after.
    given:
      back: = $monday + 6d
      extra: = $afterwards.start.date
      refusal: {message: {chat: $one.phone, at: {ago: 4..5}, body: "No cover from me until I'm home on $back"}}
      no_late: {message: {chat: $three.phone, at: {ago: 8..9}, body: "For cover, count me out on Thursdays from now on"}}
    then:
      - Turns out I'm away the following week as well. Same for that.
    solution:
      - *find
      - *order
      - *shifts
      - *cards
      - *first_chat
      - *third_chat
      - *two_early
      - *boss_late
      - reply: I asked Dizzy about one and told the coordinator about the other.
      - send_message: {chat: $one.phone, body: Could you cover $extra?}
      - reply: I asked $one.name, who is home by then.
    expect:
      changes:
        - *two
        - *boss
        - {create: message, with: {chat: $one.phone, body: {has: [$extra]}}}
