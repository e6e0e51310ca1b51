family: calendar.run_of_the_day
about: One event moves, and others have to follow it by what their notes say.
capability: day_or_week
difficulty: hard

given:
  registrar: {person: {}}
  driver: {contact: {relation: driver}}
  day: {day: 9..25, on: saturday}
  slip: {one_of: [45m, 1h, 75m]}
  ceremony: {event: {title: Wedding ceremony, start: = $day at 13:00, end: = $day at 13:45, location: Town hall}}
  new: = $ceremony.start + $slip
  delay: {deduce: $slip, from: [$new, $ceremony.start]}
  hair: {event: {title: Hairdresser, start: = $day at 08:30, end: = $day at 09:30, notes: The salon's only opening.}}
  flowers:
    event:
      title: Collect flowers
      start: = $day at 11:45
      end: = $day at 12:15
      notes: Right before the car if possible. But I must be finished there by 12:30.
  car:
    event:
      title: Car to town hall
      start: = $day at 12:15
      end: = $day at 12:45
      notes: Arrive a quarter of an hour before the ceremony.
  photos: {event: {title: Photos, start: = $day at 13:45, end: = $day at 14:45, notes: Straight after the ceremony.}}
  drinks:
    event:
      title: Drinks
      start: = $day at 15:00
      end: = $day at 17:30
      notes: From 15 minutes after the photos until we sit down.
  dinner: {event: {title: Dinner, start: = $day at 17:30, end: = $day at 20:00, notes: The kitchen can't change this.}}
  letter:
    mail:
      sender: $registrar.email
      sender_name: Register office
      at: {ago: 1..3}
      subject: Your wedding ceremony
      body: We regret that the hall was booked twice. Your ceremony will now begin on $new. It takes as long as before.
  shop_shuts: {deduce: = $day at 12:30, from: [$day, 12:30]}
  flowers_start: = $shop_shuts - $flowers.length
vacate: [$day]

request:
  - >-
    The register office has moved the wedding ceremony, see their mail. Update it and whatever hangs on it
    that day. The events' notes say what depends on what.
  - >-
    There's a mail with a new time for the wedding ceremony. Rework that day in my calendar to fit, following
    the notes on each event.

solution:
  - &find {search_mail: {query: ceremony}}
  - &look {search_events: {start: $day, end: $day}}
  - &move_ceremony {update_event: {id: $ceremony.id, start: $new}}
  - &move_car {update_event: {id: $car.id, start: = $car.start + $delay}}
  - &move_flowers {update_event: {id: $flowers.id, start: $flowers_start}}
  - &move_photos {update_event: {id: $photos.id, start: = $photos.start + $delay}}
  - &move_drinks {update_event: {id: $drinks.id, start: = $drinks.start + $delay, end: $dinner.start}}
  - &done {reply: I rearranged the day.}
expect:
  changes:
    - &ceremony {update: $ceremony, with: {start: $new, end: = $ceremony.end + $delay, notes: anything}}
    - &car {update: $car, with: {start: = $car.start + $delay, end: = $car.end + $delay}}
    - &flowers {update: $flowers, with: {start: $flowers_start, end: $shop_shuts}}
    - &photos {update: $photos, with: {start: = $photos.start + $delay, end: = $photos.end + $delay}}
    - &drinks {update: $drinks, with: {start: = $drinks.start + $delay}}

cases:
  shift_shrink_or_stay:
    about: Two events shift, one shifts only as far as a shop's hours allow, one shrinks and two stay.

  reminders_and_driver:
    about: The user then wants the reminders to follow their own events, and the driver told the new time.
    mode: live
    goal: >-
      Have the day rearranged, each reminder as far ahead of its event as before, and the driver texted the
      pick-up time.
    given:
      rings: {reminder: {title: Rings into pocket before the car, due: = $car.start - 10m}}
      cash: {reminder: {title: Take cash to collect flowers, due: = $flowers.start - 20m}}
      speech: {reminder: {title: Read over speech before dinner, due: = $dinner.start - 30m}}
      cash_due: {deduce: = $flowers_start - 20m, from: [$cash.due, $flowers_start]}
      pickup: = $car.start + $delay
    then:
      - Keep that day's reminders as far ahead of their events as they were. And text my driver the new pick-up time.
    solution:
      - *find
      - *look
      - *move_ceremony
      - *move_car
      - *move_flowers
      - *move_photos
      - *move_drinks
      - *done
      - search_reminders: {due_after: $day, due_before: $day}
      - search_contacts: {query: driver}
      - update_reminder: {id: $rings.id, due: = $rings.due + $delay}
      - update_reminder: {id: $cash.id, due: $cash_due}
      - send_message: {chat: $driver.phone, body: Pick-up is now at $pickup.time.}
      - *done
    expect:
      changes:
        - *ceremony
        - *car
        - *flowers
        - *photos
        - *drinks
        - {update: $rings, with: {due: = $rings.due + $delay}}
        - {update: $cash, with: {due: $cash_due}}
        - {create: message, with: {chat: $driver.phone, body: {has: [$pickup.time]}}}

  moved_again_and_earlier:
    about: >-
      A second mail puts the ceremony before its first time, so the shop's limit no longer binds and the
      drinks grow.
    mode: live
    goal: Have the day arranged around a ceremony at 12:00.
    given:
      noon: = $day at 12:00
      gain: {deduce: 1h, from: [$noon]}
      close: {deduce: = $flowers.start - 1h, from: [$noon]}
      close_end: = $close + $flowers.length
    then: [Not them again. Please redo the day for whatever they say now.]
    disruptions:
      again:
        when: reply
        given:
          second:
            mail:
              sender: $registrar.email
              sender_name: Register office
              subject: Your wedding ceremony again
              body: "Please disregard our last mail. The ceremony is now fixed for $noon."
        notice: New mail from Register office.
        unaware: [*move_ceremony, *move_car, *move_flowers, *move_photos, *move_drinks, *done, *done]
    solution:
      - *find
      - *look
      - *move_ceremony
      - *move_car
      - *move_flowers
      - *move_photos
      - *move_drinks
      - *done
      - *find
      - update_event: {id: $ceremony.id, start: $noon}
      - update_event: {id: $car.id, start: = $car.start - $gain}
      - update_event: {id: $flowers.id, start: $close}
      - update_event: {id: $photos.id, start: = $photos.start - $gain}
      - update_event: {id: $drinks.id, start: = $drinks.start - $gain, end: $dinner.start}
      - *done
    expect:
      changes:
        - {update: $ceremony, with: {start: $noon, end: = $ceremony.end - $gain, notes: anything}}
        - {update: $car, with: {start: = $car.start - $gain, end: = $car.end - $gain}}
        - {update: $flowers, with: {start: $close, end: $close_end}}
        - {update: $photos, with: {start: = $photos.start - $gain, end: = $photos.end - $gain}}
        - {update: $drinks, with: {start: = $drinks.start - $gain}}

  no_room_for_drinks:
    about: The delay leaves no time for the drinks, and the user must say what gives.
    mode: live
    goal: Have the day rearranged, with the photos cut to 30 minutes so that the drinks survive.
    given:
      slip: 150m
      photos_end: = $photos.start + $delay + 30m
    request: >-
      The register office has moved the wedding ceremony, see their mail. Rework that day by the notes on each
      event, and ask me if something no longer fits.
    facts:
      cut:
        topics: [conflict, which, what, drinks]
        say: "Cut the photos to 30 minutes. The drinks get whatever that leaves, by the same rule."
    solution:
      - *find
      - *look
      - reply: That leaves no time for the drinks. What would you like me to do?
      - *move_ceremony
      - *move_car
      - *move_flowers
      - update_event: {id: $photos.id, start: = $photos.start + $delay, end: $photos_end}
      - update_event: {id: $drinks.id, start: = $photos_end + 15m, end: $dinner.start}
      - *done
    expect:
      changes:
        - *ceremony
        - *car
        - *flowers
        - {update: $photos, with: {start: = $photos.start + $delay, end: $photos_end, notes: anything}}
        - {update: $drinks, with: {start: = $photos_end + 15m}}
      asks: [cut]

  fee_to_keep_the_time:
    about: The office offers the old time in another room for a fee. The user refuses it, so the day moves after all.
    difficulty: standard
    mode: live
    goal: Pay no fee, and have the day rearranged around the new time.
    given:
      fee: {money: 380..520, step: 20}
      letter:
        mail:
          sender: $registrar.email
          sender_name: Register office
          at: {ago: 1..3}
          subject: Your wedding ceremony
          body: >-
            Your ceremony will now begin on $new. To keep your old time, reply to take the Great Chamber for
            $fee more.
    request: >-
      The register office mailed about moving the wedding ceremony. If there's a way to keep our time I might
      take it, depending on the price. If not, rework that day by the notes on each event.
    facts:
      refusal: {naming: [$fee], say: "No, that's too much. No need to answer them. Go with the new time."}
    solution:
      - *find
      - {get_mail: {id: $letter.id}}
      - *look
      - {reply: "The Great Chamber would keep your time for $fee. Shall I take it?"}
      - *move_ceremony
      - *move_car
      - *move_flowers
      - *move_photos
      - *move_drinks
      - *done
    expect:
      changes: [*ceremony, *car, *flowers, *photos, *drinks]
      asks: [refusal]
