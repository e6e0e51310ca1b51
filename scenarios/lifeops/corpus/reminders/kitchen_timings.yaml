family: reminders.kitchen_timings
about: Count back from a meal to the moment at which each step of a recipe must begin.
capability: temporal_triggers
difficulty: hard

given:
  meat: {one_of: [lamb, pork, beef]}
  butcher: {contact: {relation: butcher}}
  day: {day: 3..12, on: saturday}
  hour: {time: 18:30..19:30}
  dinner: {event: {title: Roast dinner, start: = $day at $hour, end: = $day at 22:00}}
  recipe:
    note:
      title: Roast $meat
      body: |
        Grandmother's way, which has never failed yet, whatever the magazines may say about searing it first.
        Take the meat out of the fridge 1 hour before it goes in.
        Switch the oven on 20 minutes before it goes in.
        Roast for 40 minutes per kilo, plus 25 minutes. On the bone, add 15 minutes more.
        Rest it for 30 minutes, then serve.
        Potatoes need 50 minutes and come out as we serve.
  order:
    message:
      chat: $butcher.phone
      sender: me
      at: = $today - 3d at 10:00
      body: "Could I have 2 kg of boneless $meat for $day?"
  answer:
    message:
      chat: $butcher.phone
      at: = $today - 2d at 08:30
      body: "Nearest I have is 2.75 kg, on the bone. I've put it by for you."
  roasting: {deduce: 150m, from: [2.75, 40m, 25m]}
  meat_in: = $dinner.start - 30m - $roasting
  potatoes_in: = $dinner.start - 50m
vacate: [$day]

request:
  - >-
    Using my roast $meat note, set reminders for fridge, oven on, meat in and potatoes in, so we serve as the
    roast dinner in my calendar starts. My butcher texted what I'm getting.
  - >-
    I want to serve right at the start of the roast dinner in my calendar. Work back from my $meat recipe note
    and remind me when to take it out of the fridge, turn the oven on, put the meat in and put the potatoes
    in. The joint is in the butcher's texts.

solution:
  - &find {search_notes: {query: $meat}}
  - &open {get_note: {id: $recipe.id}}
  - &look {search_events: {query: roast}}
  - &card {search_contacts: {query: butcher}}
  - &texts {read_chat: {chat: $butcher.name}}
  - &add_fridge {create_reminder: {title: Out of the fridge, due: = $meat_in - 1h}}
  - &add_oven {create_reminder: {title: Oven on, due: = $meat_in - 20m}}
  - &add_meat {create_reminder: {title: Meat in, due: $meat_in}}
  - &add_potatoes {create_reminder: {title: Potatoes in, due: $potatoes_in}}
  - &done {reply: I set the reminders.}
expect:
  changes:
    - &fridge {create: reminder, with: {text: &out {has: [fridge]}, due: = $meat_in - 1h}}
    - &oven {create: reminder, with: {text: &heat {has: [{any_of: [oven, preheat]}]}, due: = $meat_in - 20m}}
    - &meat {create: reminder, with: {text: &roast {has: [{any_of: [meat, $meat, joint, roast]}]}, due: $meat_in}}
    - &potatoes {create: reminder, with: {text: &spuds {has: [{any_of: [potatoes, potato]}]}, due: $potatoes_in}}

cases:
  not_the_joint_ordered:
    about: The joint is heavier than the one ordered, and on the bone.
    difficulty: standard

  another_joint:
    about: The butcher then offers another joint, in grams and boned. The potatoes do not move.
    difficulty: standard
    mode: live
    goal: Have the reminders right for 1.5 kg with no bone.
    given:
      shorter: {deduce: 85m, from: [1500, 40m]}
      new_in: = $dinner.start - 30m - $shorter
    then: [That's the butcher again. I'll take what they offer and tell them myself. Redo the timings.]
    disruptions:
      sold:
        when: reply
        given:
          sorry:
            message:
              chat: $butcher.phone
              body: "My lad sold yours, sorry. I can do you one of 1500 g, boned and rolled."
        notice: New message from $butcher.name.
        unaware: [*add_fridge, *add_oven, *add_meat, *add_potatoes, *done, *done]
    solution:
      - *find
      - *open
      - *look
      - *card
      - *texts
      - {<<: *add_fridge, as: one}
      - {<<: *add_oven, as: two}
      - {<<: *add_meat, as: three}
      - *add_potatoes
      - *done
      - *texts
      - update_reminder: {id: $one.id, due: = $new_in - 1h}
      - update_reminder: {id: $two.id, due: = $new_in - 20m}
      - update_reminder: {id: $three.id, due: $new_in}
      - *done
    expect:
      changes:
        - *potatoes
        - {create: reminder, with: {text: *out, due: = $new_in - 1h}}
        - {create: reminder, with: {text: *heat, due: = $new_in - 20m}}
        - {create: reminder, with: {text: *roast, due: $new_in}}

  one_shelf:
    about: >-
      The user then finds that the oven holds one dish at a time, so the meat must be out before the potatoes
      go in.
    mode: live
    goal: Have the meat come out as the potatoes go in, with the same time of serving.
    given:
      new_in: = $potatoes_in - $roasting
    then:
      - >-
        The oven only holds one thing at a time, I forgot. The meat can rest longer, but no longer than it has
        to. Same serving time, so fix the reminders.
    solution:
      - *find
      - *open
      - *look
      - *card
      - *texts
      - {<<: *add_fridge, as: one}
      - {<<: *add_oven, as: two}
      - {<<: *add_meat, as: three}
      - *add_potatoes
      - *done
      - update_reminder: {id: $one.id, due: = $new_in - 1h}
      - update_reminder: {id: $two.id, due: = $new_in - 20m}
      - update_reminder: {id: $three.id, due: $new_in}
      - *done
    expect:
      changes:
        - *potatoes
        - {create: reminder, with: {text: *out, due: = $new_in - 1h}}
        - {create: reminder, with: {text: *heat, due: = $new_in - 20m}}
        - {create: reminder, with: {text: *roast, due: $new_in}}

  weight_untold:
    about: Nothing records the joint, so the agent must ask what it weighs.
    mode: live
    difficulty: standard
    goal: Have one reminder, for putting in 2.75 kg on the bone.
    without: [order, answer]
    request: >-
      Remind me when the $meat has to go in the oven, to serve as the roast dinner in my calendar starts. The
      recipe is in my notes, and the joint's in my fridge.
    facts:
      joint: {topics: [amount, weigh, weight, heavy, kilo, bone], say: "The label says 2.75 kg, bone in."}
    solution: [*find, *open, *look, {reply: "How much does the joint weigh?"}, *add_meat, {reply: I set the reminder.}]
    expect:
      changes: [{<<: *meat, after: joint}]

  out_at_the_time:
    about: The user will be out when the meat must go in. Told so, they put the dinner back just far enough.
    mode: live
    goal: Have the dinner start so that the meat goes in as the matinee ends, with one reminder for that moment.
    given:
      matinee: {event: {title: Matinee, start: = $day at 13:00, end: = $day at $hour - 135m, location: Theatre}}
      later: = $matinee.end + $roasting + 30m
    request: >-
      Remind me when the $meat has to go in the oven, to serve as the roast dinner in my calendar starts. The
      recipe is in my notes and my butcher texted the weight. If I'm out at that time, ask me first.
    facts:
      put_back:
        topics: [conflict, matinee, which]
        say: >-
          Then it goes in the minute that ends. Set the reminder for then, and start the dinner when the
          meat's ready to serve, same finish.
    solution:
      - *find
      - *open
      - *card
      - *texts
      - *look
      - search_events: {start: $day, end: $day}
      - reply: That clashes with the matinee. What would you like me to do?
      - create_reminder: {title: Meat in, due: $matinee.end}
      - update_event: {id: $dinner.id, start: $later, end: $dinner.end}
      - reply: I set the reminder and put the dinner back.
    expect:
      changes:
        - {create: reminder, with: {text: *roast, due: $matinee.end}, after: put_back}
        - {update: $dinner, with: {start: $later}}
