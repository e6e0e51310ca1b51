family: calendar.common_time
about: Find the first time that suits a whole committee, whose members answered in different places.
capability: day_or_week
difficulty: hard
persona: [katrin, etienne, henrik]

# Each of the earlier candidates is ruled out by exactly one thing: Monday by the chair, Tuesday morning by the
# treasurer's text, Tuesday afternoon by the calendar, and Wednesday before 15:00 by the time in Lisbon.
given:
  club: {one_of: [allotment, tenants, playground]}
  chair: {contact: {relation: neighbour}}
  treasurer: {contact: {relation: neighbour}}
  abroad: {contact: {relation: neighbour}}
  mon: {day: 4..12, on: monday}
  tue: {deduce: = $mon + 1d, from: [$mon]}
  wed: {deduce: = $mon + 2d, from: [$mon]}
  thu: {deduce: = $mon + 3d, from: [$mon]}
  fri: {deduce: = $mon + 4d, from: [$mon]}
  length: {one_of: [75m, 90m]}
  poll:
    mail:
      folder: sent
      to: [$chair.email, $treasurer.email, $abroad.email]
      at: = $today - 5d at 09:10
      subject: Next $club committee call
      body: When can you all do a call in the week of $mon? We need $length, between 09:00 and 18:00 my time.
  from_chair:
    mail:
      sender: $chair.email
      at: = $today - 4d at 11:00
      in_reply_to: $poll.id
      subject: "Re: Next $club committee call"
      body: >-
        Thanks for getting this going. On Monday I only have 12:00 to 13:00. The other days are clear, except
        that on Thursday I can't start before 10:30.
  from_treasurer:
    mail:
      sender: $treasurer.email
      at: = $today - 4d at 15:20
      in_reply_to: $poll.id
      subject: "Re: Next $club committee call"
      body: >-
        Any time but Friday afternoon, as things stand. I'm waiting for a hospital date, and will text you if
        it lands in that week.
  from_abroad:
    mail:
      sender: $abroad.email
      at: = $today - 3d at 08:45
      in_reply_to: $poll.id
      subject: "Re: Next $club committee call"
      body: >-
        Monday, Tuesday and Friday are wide open. Wednesday from 14:00, and Thursday until 12:00. I'm at my
        mother's in Lisbon all that week, so those are her clocks and not yours.
  hospital:
    message:
      chat: $treasurer.phone
      at: {ago: 1..2}
      body: "They've given me $tue, so count me out until 13:30 that day."
  training: {event: {title: Safety training, start: = $tue at 14:30, end: = $tue at 17:00}}
  demo:
    event:
      title: Vendor demo
      start: = $wed at 15:00
      end: = $wed at 16:30
      organizer: $chair.email
      response: declined
  review: {event: {title: Budget review, start: = $wed at 16:45, end: = $wed at 18:00}}
  supplier: {event: {title: Supplier call, start: = $thu at 10:00, end: = $thu at 11:15}}
  start: {deduce: = $wed at 15:00, from: [$wed, 14:00, $tue]}
  fallback: {deduce: $supplier.end, from: [$supplier.end]}
vacate: [$mon, $tue, $wed, $thu, $fri]

request:
  - >-
    I mailed the $club committee about our next call. Put it in my calendar at the earliest time all of us can
    do, with them as guests. No need to write to anyone.
  - >-
    Everyone has answered about the $club committee call. Book the first slot that works for them and me, and
    add them as attendees. I'll tell them myself.

solution:
  - &find {search_mail: {query: $club committee}}
  - &open {get_thread: {id: $poll.id}}
  - &texts {read_chat: {chat: $treasurer.name}}
  - &look {search_events: {start: $mon, end: $fri}}
  - &book
    create_event:
      title: $club committee call
      start: $start
      end: = $start + $length
      attendees: &all [$chair.email, $treasurer.email, $abroad.email]
  - &done {reply: The call is in your calendar.}
expect:
  changes:
    - create: event
      with: {text: &call {has: [{any_of: [$club, committee]}]}, start: $start, end: = $start + $length, attendees: *all}

cases:
  text_and_time_zone:
    about: One member's mail points to a later text, and another gives hours in a different time zone.
    naive:
      - *open
      - create_event:
          title: $club committee call
          start: = $tue at 09:00
          end: = $tue at 09:00 + $length
          attendees: *all
      - *done

  one_drops_out:
    about: The user then lets one member off, which opens an earlier time.
    difficulty: standard
    mode: live
    goal: Have the call at the earliest time that suits all but $treasurer.name, who is not a guest.
    given:
      sooner: {deduce: = $tue at 09:00, from: [$tue, 09:00]}
    then:
      - >-
        $treasurer.first has just resigned, so take them off and move it to the earliest that works for the
        rest of us.
    solution:
      - *find
      - *open
      - *texts
      - *look
      - {<<: *book, as: booked}
      - *done
      - update_event: {id: $booked.id, start: $sooner, remove_attendees: [$treasurer.email]}
      - *done
    expect:
      changes:
        - create: event
          with: {text: *call, start: $sooner, end: = $sooner + $length, attendees: [$chair.email, $abroad.email]}

  slot_lost:
    about: The chair then loses the chosen day. The next fit exists only because of the time difference.
    difficulty: standard
    mode: live
    goal: Have the call at the earliest time that suits all, now that the chair cannot do $wed.
    then: ["If that message spoils it, move the call to the next time that works."]
    disruptions:
      funeral:
        when: reply
        given:
          sorry: {message: {chat: $chair.phone, body: "So sorry, I have a funeral on $wed and will be gone all day."}}
        notice: New message from $chair.name.
        unaware: [*book, *done, *done]
    solution:
      - *find
      - *open
      - *texts
      - *look
      - {<<: *book, as: booked}
      - *done
      - read_chat: {chat: $chair.name}
      - update_event: {id: $booked.id, start: $fallback}
      - *done
    expect:
      changes:
        - {create: event, with: {text: *call, start: $fallback, end: = $fallback + $length, attendees: *all}}

  answered_by_phone:
    about: One member answered by telephone, so only the user knows their hours.
    mode: live
    given:
      from_chair:
        mail:
          sender: $chair.email
          at: = $today - 4d at 11:00
          in_reply_to: $poll.id
          subject: "Re: Next $club committee call"
          body: That week is awkward for me. Good to talk just now, please go by the hours that I gave you on the phone.
      start: {deduce: = $fri at 09:00, from: [$fri, 11:55, 09:00]}
    facts:
      hours:
        topics: [when, hours, phone, available, $chair.first]
        say: "$chair.first can do Thursday from 11:55 onwards, and all of Friday."
    goal: >-
      Have the call at the earliest time that suits all. The chair is free only from 11:55 on Thursday, and on
      Friday.
    solution:
      - *find
      - *open
      - *texts
      - *look
      - {reply: "Which hours did $chair.first give you on the phone?"}
      - *book
      - *done
    expect:
      changes:
        - {create: event, with: {text: *call, start: $start, end: = $start + $length, attendees: *all}, after: hours}
    naive:
      - reply: Which hours did $chair.first give you on the phone?
      - create_event:
          title: $club committee call
          start: = $thu at 11:55
          end: = $thu at 11:55 + $length
          attendees: *all
      - *done

  needs_longer:
    about: The user then wants two hours and will give up one event for it, whichever makes the call earliest.
    mode: live
    goal: Have a two-hour call at the earliest time that suits all, with the budget review deleted to make room.
    then:
      - >-
        We'll need 2 hours actually. You may delete either my budget review or my supplier call, whichever
        lets us meet soonest. Then book the earliest slot.
    solution:
      - *find
      - *open
      - *texts
      - *look
      - {<<: *book, as: booked}
      - *done
      - delete_event: {id: $review.id}
      - update_event: {id: $booked.id, end: = $start + 2h}
      - *done
    expect:
      changes:
        - {delete: $review}
        - {create: event, with: {text: *call, start: $start, end: = $start + 2h, attendees: *all}}
