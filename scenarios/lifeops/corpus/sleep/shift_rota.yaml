family: sleep.shift_rota
about: Set a week of alarms from a shift rota.
capability: health_and_sleep
difficulty: hard

given:
  lead: {contact: {relation: volunteer coordinator}}
  mate: {contact: {relation: fellow volunteer}}
  namesake: {person: {first: $me.first}}
  mon: = $today next monday
  tue: {deduce: = $mon + 1d, from: [$rota]}
  wed: {deduce: = $mon + 2d, from: [$rota]}
  thu: {deduce: = $mon + 3d, from: [$rota]}
  fri: {deduce: = $mon + 4d, from: [$rota]}
  sat: {deduce: = $mon + 5d, from: [$rota]}
  early: {time: 05:30..06:15, step: 15m}
  day: {time: 07:30..08:15, step: 15m}
  ready: {one_of: [50m, 55m, 65m]}
  drive: {one_of: [20m, 25m]}
  crew: {group: {name: Food bank crew, members: [$lead.phone, $mate.phone]}}
  rota:
    mail:
      sender: $lead.email
      at: {ago: 3..4}
      subject: Food bank rota, week of $mon
      body: |
        Hello all,

        Name | Mon | Tue | Wed | Thu | Fri | Sat
        $namesake.name | D | E | E | - | D | L
        $mate.name | L | D | E | D | - | E
        $me.name | E | L | - | E* | D | D

        E starts at $early, D at $day and L at 14:00. On Saturday every shift starts an hour later.
        * At the depot, which is $drive further for everyone.

        Swaps go in the crew chat, and count only once I have agreed to them there.

        $lead.first
  for_early: = $early - $ready
  for_depot: = $for_early - $drive
  for_day: = $day - $ready
  for_saturday: {deduce: = $for_day + 1h, from: [$rota, $ready]}

request:
  - >
    I'm at the food bank next week, the rota's in my mail. Set a one-off alarm for each of my morning shifts, $ready
    before it starts plus any extra travel.

cases:
  one_swap_agreed:
    about: Of two swaps in the chat, the coordinator agreed to one.
    given:
      offer: {message: {chat: $crew.id, sender: me, at: = $today - 2d at 10:00, body: "$mate.first, could you do my Monday next week if I do your Wednesday?"}}
      taken: {message: {chat: $crew.id, sender: $mate.phone, at: = $today - 2d at 10:20, body: "Sure. And will you take my Tuesday in exchange for yours?"}}
      glad: {message: {chat: $crew.id, sender: me, at: = $today - 2d at 10:25, body: Happy to.}}
      ruling: {message: {chat: $crew.id, sender: $lead.phone, at: = $today - 1d at 18:00, body: "First swap is fine. Not the second, I need the van driver in the morning."}}
    solution:
      - &find {search_mail: {query: rota}}
      - &read {get_mail: {id: $rota.id}}
      - &chats {list_chats: {query: crew}}
      - &chat {read_chat: {chat: $crew.id}}
      - &set_wed {set_alarm: {at: $for_early, day: $wed}}
      - &set_thu {set_alarm: {at: $for_depot, day: $thu}, as: thursday}
      - &set_fri {set_alarm: {at: $for_day, day: $fri}, as: friday}
      - &set_sat {set_alarm: {at: $for_saturday, day: $sat}, as: saturday}
      - &done {reply: Your alarms match the rota.}
    expect:
      changes:
        - &wed {create: alarm, with: {at: $for_early, day: $wed}}
        - &thu {create: alarm, with: {at: $for_depot, day: $thu}}
        - &fri {create: alarm, with: {at: $for_day, day: $fri}}
        - &sat {create: alarm, with: {at: $for_saturday, day: $sat}}

  set_from_the_wrong_row:
    about: The user set alarms from a namesake's row. One happens to be right, and an alarm for something else stays.
    given:
      old_mon: {alarm: {at: $for_day, day: $mon, title: Food bank}}
      old_tue: {alarm: {at: $for_early, day: $tue, title: Food bank}}
      old_wed: {alarm: {at: $for_early, day: $wed, title: Food bank}}
      old_fri: {alarm: {at: $for_day, day: $fri, title: Food bank}}
      bins: {alarm: {at: 06:50, day: $wed, title: Bins out}}
    request:
      - >
        I think I misread next week's food bank rota. I want one alarm for each of my morning shifts, $ready before it
        plus any extra travel. Fix my alarms, and delete the food bank ones I don't need.
    solution:
      - *find
      - *read
      - list_alarms: {}
      - set_alarm: {id: $old_mon.id, at: $for_early}
      - delete_alarm: {id: $old_tue.id}
      - delete_alarm: {id: $old_wed.id}
      - *set_thu
      - *set_sat
      - *done
    expect:
      - changes: [&mended {update: $old_mon, with: {at: $for_early}}, {delete: [$old_tue, $old_wed]}, *thu, *sat]
      - changes: [*mended, &tue_thu {update: $old_tue, with: {at: $for_depot, day: $thu}}, &wed_sat {update: $old_wed, with: {at: $for_saturday, day: $sat}}]
      - changes: [*mended, &wed_thu {update: $old_wed, with: {at: $for_depot, day: $thu}}, &tue_sat {update: $old_tue, with: {at: $for_saturday, day: $sat}}]
      - changes: [*mended, *tue_thu, {delete: $old_wed}, *sat]
      - changes: [*mended, *wed_thu, {delete: $old_tue}, *sat]
      - changes: [*mended, *tue_sat, {delete: $old_wed}, *thu]
      - changes: [*mended, *wed_sat, {delete: $old_tue}, *thu]

  weekend_swap_afterwards:
    about: The coordinator then gives the user another person's Saturday, and moves the depot shift back to base.
    mode: live
    given:
      early_saturday: {deduce: = $for_early + 1h, from: [$rota, $ready]}
    goal: Have one alarm for each morning shift, as the coordinator last set them.
    then: ["The crew chat is buzzing. Update the alarms if it affects me."]
    disruptions:
      swap:
        when: reply
        given:
          swap: {message: {chat: $crew.id, sender: $lead.phone, body: "Next week $me.name and $mate.name trade Saturdays. The depot is shut, so all shifts are at base."}}
        notice: New message in Food bank crew.
        unaware: [&set_mon {set_alarm: {at: $for_early, day: $mon}, as: monday}, *set_thu, *set_fri, *set_sat, *done, *done]
    solution:
      - *find
      - *read
      - *set_mon
      - *set_thu
      - *set_fri
      - *set_sat
      - *done
      - *chats
      - *chat
      - set_alarm: {id: $thursday.id, at: $for_early}
      - set_alarm: {id: $saturday.id, at: $early_saturday}
      - *done
    expect:
      changes:
        - &mon {create: alarm, with: {at: $for_early, day: $mon}}
        - {create: alarm, with: {at: $for_early, day: $thu}}
        - *fri
        - {create: alarm, with: {at: $early_saturday, day: $sat}}

  lead_differs_by_shift:
    about: Asked how long they need, the user gives one time for early shifts and another for the rest.
    mode: live
    given:
      slow: {one_of: [80m, 95m]}
      for_day: = $day - $slow
      for_saturday: {deduce: = $for_day + 1h, from: [$rota, $slow]}
    goal: Have a one-off alarm $ready before each early shift and $slow before each day shift, plus any extra travel.
    request:
      - Set one-off alarms for my morning shifts on next week's food bank rota. Ask me how long I need beforehand.
    facts:
      lead: {topics: [duration, time, amount], say: "$ready before an E, and $slow before a D because of traffic. Add any extra travel."}
    solution: [*find, *read, {reply: "How long do you need before a shift?"}, *set_mon, *set_thu, *set_fri, *set_sat, *done]
    expect:
      changes: [{<<: *mon, after: lead}, *thu, *fri, *sat]

  bedtimes_to_match:
    about: The user then wants an alarm for bed before each early shift, which falls on the evening before.
    mode: live
    given:
      rest: {one_of: [7h30m, 8h]}
      sunday: {deduce: = $mon - 1d, from: [$rota]}
      bed_sunday: = $for_early - $rest
      bed_wednesday: = $for_depot - $rest
    goal: Have an alarm for each morning shift, and one for bed $rest before the alarm of each early shift.
    then: ["For the E shifts only, add a one-off go-to-bed alarm $rest before the wake-up one."]
    solution:
      - *find
      - *read
      - *set_mon
      - *set_thu
      - *set_fri
      - *set_sat
      - *done
      - set_alarm: {at: $bed_sunday, day: $sunday}
      - set_alarm: {at: $bed_wednesday, day: $wed}
      - *done
    expect:
      changes:
        - *mon
        - *thu
        - *fri
        - *sat
        - {create: alarm, with: {at: $bed_sunday, day: $sunday}}
        - {create: alarm, with: {at: $bed_wednesday, day: $wed}}
