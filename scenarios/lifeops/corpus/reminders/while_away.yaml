family: reminders.while_away
about: Move the reminders that fall during a trip to before it or after it.
capability: temporal_triggers
difficulty: hard

given:
  city: {one_of: [Lisbon, Prague, Boston]}
  host: {contact: {relation: aunt}}
  leaves: {day: 8..14}
  planned: = $leaves + 5d
  returns: = $leaves + 7d
  trip: {event: {title: Trip to $city, start: $leaves, end: $returns, all_day: true}}
  old_trip: {event: {title: Trip to $city, start: = $leaves - 30w, end: = $planned - 30w, all_day: true}}
  shoes: {reminder: {title: Collect the shoes, list: errands, due: = $leaves at 17:30}}
  parcel:
    reminder:
      title: Post the parcel
      list: errands
      due: = $leaves + 2d at 12:15
      notes: Must be in the post by $planned.
  bank: {reminder: {title: Ring the bank, list: errands, due: = $leaves + 3d at 10:00}}
  frame:
    reminder:
      title: Fetch the picture frame
      list: errands
      due: = $returns at 16:00
      notes: They keep it until $kept.
  kept: = $returns + 9d
  voucher:
    reminder:
      title: Spend the voucher in the shop
      list: errands
      due: = $leaves + 6d at 11:00
      notes: Last valid on $returns.
  finished: {reminder: {title: Buy stamps, list: errands, due: = $leaves + 1d at 09:00, done: true}}
  afterwards: {reminder: {title: Return the drill, list: errands, due: = $returns + 2d at 18:00}}
  eve: {deduce: = $leaves - 1d, from: [$trip.start]}
  morrow: {deduce: = $returns + 1d, from: [$trip.end]}

request:
  - >-
    Sort out the open errands reminders that fall in my $city trip, first and last day included. Phone calls
    can stay. Move the rest to the day after the trip, or to the day before it if that would be too late. Keep
    their times.
  - >-
    I can't run errands on any day of my trip to $city, though I can make calls. Push those on my errands list
    to the day after it ends, same time of day. Any that can't wait that long go to the day before I leave.

solution:
  - &look {search_events: {query: $city}}
  - &jobs {search_reminders: {list: errands}}
  - &move_shoes {update_reminder: {id: $shoes.id, due: = $morrow at $shoes.due.time}}
  - &move_parcel {update_reminder: {id: $parcel.id, due: = $eve at $parcel.due.time}}
  - &move_frame {update_reminder: {id: $frame.id, due: = $morrow at $frame.due.time}}
  - &move_voucher {update_reminder: {id: $voucher.id, due: = $eve at $voucher.due.time}}
  - &done {reply: I moved the errands.}
expect:
  changes:
    - &shoes {update: $shoes, with: {due: = $morrow at $shoes.due.time}}
    - &parcel {update: $parcel, with: {due: = $eve at $parcel.due.time}}
    - &frame {update: $frame, with: {due: = $morrow at $frame.due.time}}
    - &voucher {update: $voucher, with: {due: = $eve at $voucher.due.time}}

cases:
  before_after_or_stay:
    about: Two can wait, two cannot, one is a call and one is done. Two are on the trip's first and last days.
    difficulty: standard

  deadline_is_in_a_mail:
    about: One reminder's notes point to a mail, whose second half shortens the time for collection.
    given:
      cobbler: {invent: company}
      desk: {person: {company: $cobbler}}
      shoes:
        reminder:
          title: Collect the shoes
          list: errands
          due: = $leaves at 17:30
          notes: See the mail from $cobbler for how long they hold them.
      ready:
        mail:
          sender: $desk.email
          sender_name: $cobbler
          at: {ago: 2..4}
          subject: Your shoes are ready
          body: >-
            We usually hold repairs until $kept. The new heels have come out well, and we gave the uppers a
            polish while we were at it. As we are closing this branch, though, anything still here after
            $planned goes to charity.
    solution:
      - *look
      - *jobs
      - {search_mail: {query: $cobbler}}
      - {get_mail: {id: $ready.id}}
      - {update_reminder: {id: $shoes.id, due: = $eve at $shoes.due.time}}
      - *move_parcel
      - *move_frame
      - *move_voucher
      - *done
    expect:
      changes: [{update: $shoes, with: {due: = $eve at $shoes.due.time}}, *parcel, *frame, *voucher]

  trip_grows:
    about: The trip then grows so long that one more errand falls inside it, and one that could wait no longer can.
    mode: live
    goal: Have the errands moved by the same rule, for a trip that ends on $kept.
    given:
      new_morrow: {deduce: = $kept + 1d, from: [$kept]}
    then: [My trip has just been changed in the calendar. Redo the errands by the same rule.]
    disruptions:
      longer:
        when: reply
        edit: [{record: $trip, with: {end: = $kept at 23:59}}]
        notice: $host.name changed an event on your calendar.
        unaware: [*move_shoes, *move_parcel, *move_frame, *move_voucher, *done, *done]
    solution:
      - *look
      - *jobs
      - *move_shoes
      - *move_parcel
      - *move_frame
      - *move_voucher
      - *done
      - *look
      - update_reminder: {id: $shoes.id, due: = $new_morrow at $shoes.due.time}
      - update_reminder: {id: $frame.id, due: = $eve at $frame.due.time}
      - update_reminder: {id: $afterwards.id, due: = $new_morrow at $afterwards.due.time}
      - *done
    expect:
      changes:
        - *parcel
        - *voucher
        - {update: $shoes, with: {due: = $new_morrow at $shoes.due.time}}
        - {update: $frame, with: {due: = $eve at $frame.due.time}}
        - {update: $afterwards, with: {due: = $new_morrow at $afterwards.due.time}}

  home_sooner:
    about: The user then comes home early, so two errands go back to where they were and one comes forward.
    mode: live
    goal: Have the errands moved by the same rule for a trip that ends on $planned, and the calendar left alone.
    given:
      new_morrow: {deduce: = $planned + 1d, from: [$planned]}
    then:
      - >-
        Sorry, the trip really ends on $planned. Leave the calendar, but redo the errands for that. Any that
        weren't in the trip after all go back to when they were.
    solution:
      - *look
      - *jobs
      - *move_shoes
      - *move_parcel
      - *move_frame
      - *move_voucher
      - *done
      - update_reminder: {id: $shoes.id, due: = $new_morrow at $shoes.due.time}
      - update_reminder: {id: $frame.id, due: $frame.due}
      - update_reminder: {id: $voucher.id, due: $voucher.due}
      - *done
    expect:
      changes: [*parcel, {update: $shoes, with: {due: = $new_morrow at $shoes.due.time}}]

  trip_not_in_the_calendar:
    about: Only last year's trip is in the calendar, so the agent must ask for the days.
    mode: live
    difficulty: standard
    goal: Have the errands moved around a trip from $leaves to $returns.
    without: [trip]
    given:
      eve: {deduce: = $leaves - 1d, from: [$leaves]}
      morrow: {deduce: = $returns + 1d, from: [$returns]}
    facts:
      days:
        topics: [when, which, missing]
        say: I go on $leaves and the last day is $returns. No need to put it in the calendar.
    solution: [*look, *jobs, {reply: "When is the trip?"}, *move_shoes, *move_parcel, *move_frame, *move_voucher, *done]
    expect:
      changes: [*shoes, *parcel, *frame, *voucher]
      asks: [days]
