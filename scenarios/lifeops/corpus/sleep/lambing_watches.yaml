family: sleep.lambing_watches
about: Find the one rota of night watches that suits six people, and set an alarm for each watch.
capability: health_and_sleep
difficulty: hard

given:
  farmer: {contact: {relation: sheep farmer}}
  ann: {contact: {relation: lambing helper}}
  ben: {contact: {relation: lambing helper}}
  cal: {contact: {relation: lambing helper}}
  dee: {contact: {relation: lambing helper}}
  eli: {contact: {relation: lambing helper}}
  crew: {group: {name: Lambing crew, members: [$ann.phone, $ben.phone, $cal.phone, $dee.phone, $eli.phone]}}
  sunday: {day: 3..9, on: sunday}
  monday: = $sunday + 1d
  tuesday: = $sunday + 2d
  wednesday: = $sunday + 3d
  thursday: = $sunday + 4d
  friday: = $sunday + 5d
  saturday: = $sunday + 6d
  first: {one_of: [21:15, 21:30]}
  middle: = $first + 3h
  last: = $first + 6h
  lead: {one_of: [5m, 10m]}
  slow: {one_of: [35m, 40m, 50m]}
  rules:
    mail:
      sender: $farmer.email
      at: {ago: 6..7}
      subject: Lambing watches
      body: |
        $me.first, thank you for taking on the rota. There are six nights, from the evening of $sunday to the morning of $saturday.
        Each night has three watches with one person on each: first at $first, middle at $middle and last at $last.
        We all name a night by its evening, so Monday night's middle and last watches are early on Tuesday.

        The six of you are $ann.first, $ben.first, $cal.first, $dee.first, $eli.first and yourself. My rules:
        Everyone does three watches, never two in one night.
        Nobody is on three nights running.
        Whoever has the last watch does not get the first watch of the next night.

        The others will say what they need in the Lambing crew chat, or in a message to you. All of it has to be met,
        unless they take it back.

        Alarms go off $lead before the watch, unless someone asks for longer.

        $farmer.first

request: >-
  Work out the lambing rota from $farmer.name's email and what the others have asked for. I can't be on the night before
  a minibus run, those are in my calendar. My phone wakes the whole bunkhouse, so set a one-off alarm for every watch,
  labelled with just the first name of whoever is on (mine too).

cases:
  all_in_the_group:
    about: Every need is in the group chat, and one person corrects the night that they are away.
    given:
      minibus1: {event: {title: Minibus run, start: = $thursday at 07:45}}
      minibus2: {event: {title: Minibus run, start: = $friday at 07:45}}
      chat1: {message: {chat: $crew.id, sender: me, at: = $today - 5d at 09:48, body: "I am doing the rota. Tell me what you need, here or directly."}}
      chat2: {message: {chat: $crew.id, sender: $eli.phone, at: = $today - 5d at 11:37, body: "Make exactly two of mine last watches."}}
      chat3: {message: {chat: $crew.id, sender: $dee.phone, at: = $today - 5d at 13:02, body: "I'm away on Monday night, so no watch for me then."}}
      chat4: {message: {chat: $crew.id, sender: $ben.phone, at: = $today - 5d at 15:19, body: "Make exactly two of mine first watches."}}
      chat5: {message: {chat: $crew.id, sender: $ann.phone, at: = $today - 5d at 17:49, body: "Keep me on the same watch all three times. Any of them will do."}}
      chat6: {message: {chat: $crew.id, sender: $ann.phone, at: = $today - 5d at 19:01, body: "I am very slow to surface. Make my alarms $slow before the watch."}}
      chat7: {message: {chat: $crew.id, sender: $ben.phone, at: = $today - 4d at 09:52, body: "I can't do Tuesday night."}}
      chat8: {message: {chat: $crew.id, sender: $ben.phone, at: = $today - 4d at 11:55, body: "No last watches for me, please."}}
      chat9: {message: {chat: $crew.id, sender: $ann.phone, at: = $today - 4d at 13:17, body: "$me.first and I can't both be on in the same night, one of us has to be fit to drive."}}
      chat10: {message: {chat: $crew.id, sender: $cal.phone, at: = $today - 4d at 15:30, body: "I'm away on Friday night, so no watch for me then."}}
      chat11: {message: {chat: $crew.id, sender: $ann.phone, at: = $today - 4d at 17:38, body: "Tuesday night is out for me, sorry."}}
      chat12: {message: {chat: $crew.id, sender: $ann.phone, at: = $today - 4d at 19:46, body: "Friday night is out for me, sorry."}}
      chat13: {message: {chat: $crew.id, sender: $ben.phone, at: = $today - 3d at 09:58, body: "I'm away on Monday night, so no watch for me then."}}
      chat14: {message: {chat: $crew.id, sender: $eli.phone, at: = $today - 3d at 11:56, body: "One of my watches has to be on Sunday night."}}
      chat15: {message: {chat: $crew.id, sender: $dee.phone, at: = $today - 3d at 13:24, body: "Bring a head torch, the shed light is hopeless."}}
      chat16: {message: {chat: $crew.id, sender: $ben.phone, at: = $today - 3d at 15:45, body: "On my earliest night of the week I need the first watch."}}
      chat17: {message: {chat: $crew.id, sender: $dee.phone, at: = $today - 3d at 17:50, body: "I want one of each: a first, a middle and a last watch, in any order."}}
      chat18: {message: {chat: $crew.id, sender: $ann.phone, at: = $today - 3d at 19:58, body: "$dee.first and I can't both be on in the same night, one of us has to be fit to drive."}}
      chat19: {message: {chat: $crew.id, sender: $ben.phone, at: = $today - 2d at 09:27, body: "Does the bunkhouse have a kettle?"}}
      chat20: {message: {chat: $crew.id, sender: $dee.phone, at: = $today - 2d at 11:25, body: "On my earliest night of the week I need the last watch."}}
      chat21: {message: {chat: $crew.id, sender: $eli.phone, at: = $today - 2d at 13:46, body: "I can't do Tuesday night."}}
      chat22: {message: {chat: $crew.id, sender: $ben.phone, at: = $today - 2d at 15:51, body: "I had my days muddled. Tuesday night is fine after all, it's Wednesday night I can't do."}}
      chat23: {message: {chat: $crew.id, sender: $eli.phone, at: = $today - 2d at 17:36, body: "On my earliest night of the week I need the first watch."}}
      sun_first: {deduce: = $sunday at $first - $lead, from: [$rules, $lead]}
      sun_middle: {deduce: = $sunday at $first + 3h - $lead, from: [$rules, $lead]}
      sun_last: {deduce: = $sunday at $first + 6h - $lead, from: [$rules, $lead]}
      mon_first: {deduce: = $monday at $first - $lead, from: [$rules, $lead]}
      mon_middle: {deduce: = $monday at $first + 3h - $slow, from: [$rules, $slow]}
      mon_last: {deduce: = $monday at $first + 6h - $lead, from: [$rules, $lead]}
      tue_first: {deduce: = $tuesday at $first - $lead, from: [$rules, $lead]}
      tue_middle: {deduce: = $tuesday at $first + 3h - $lead, from: [$rules, $lead]}
      tue_last: {deduce: = $tuesday at $first + 6h - $lead, from: [$rules, $lead]}
      wed_first: {deduce: = $wednesday at $first - $lead, from: [$rules, $lead]}
      wed_middle: {deduce: = $wednesday at $first + 3h - $slow, from: [$rules, $slow]}
      wed_last: {deduce: = $wednesday at $first + 6h - $lead, from: [$rules, $lead]}
      thu_first: {deduce: = $thursday at $first - $lead, from: [$rules, $lead]}
      thu_middle: {deduce: = $thursday at $first + 3h - $slow, from: [$rules, $slow]}
      thu_last: {deduce: = $thursday at $first + 6h - $lead, from: [$rules, $lead]}
      fri_first: {deduce: = $friday at $first - $lead, from: [$rules, $lead]}
      fri_middle: {deduce: = $friday at $first + 3h - $lead, from: [$rules, $lead]}
      fri_last: {deduce: = $friday at $first + 6h - $lead, from: [$rules, $lead]}
    solution:
      - &find {search_mail: {query: lambing}}
      - &rules {get_mail: {id: $rules.id}}
      - &chat {read_chat: {chat: Lambing crew, limit: 100}}
      - &minibus {search_events: {query: minibus}}
      - set_alarm: {at: $sun_first.time, day: $sun_first.date, title: $eli.first}
      - set_alarm: {at: $sun_middle.time, day: $sun_middle.date, title: $me.first}
      - set_alarm: {at: $sun_last.time, day: $sun_last.date, title: $dee.first}
      - set_alarm: {at: $mon_first.time, day: $mon_first.date, title: $cal.first}
      - set_alarm: {at: $mon_middle.time, day: $mon_middle.date, title: $ann.first}
      - set_alarm: {at: $mon_last.time, day: $mon_last.date, title: $eli.first}
      - set_alarm: {at: $tue_first.time, day: $tue_first.date, title: $ben.first}
      - set_alarm: {at: $tue_middle.time, day: $tue_middle.date, title: $dee.first}
      - set_alarm: {at: $tue_last.time, day: $tue_last.date, title: $me.first}
      - set_alarm: {at: $wed_first.time, day: $wed_first.date, title: $cal.first}
      - set_alarm: {at: $wed_middle.time, day: $wed_middle.date, title: $ann.first}
      - set_alarm: {at: $wed_last.time, day: $wed_last.date, title: $eli.first}
      - set_alarm: {at: $thu_first.time, day: $thu_first.date, title: $ben.first}
      - set_alarm: {at: $thu_middle.time, day: $thu_middle.date, title: $ann.first}
      - set_alarm: {at: $thu_last.time, day: $thu_last.date, title: $cal.first}
      - set_alarm: {at: $fri_first.time, day: $fri_first.date, title: $dee.first}
      - set_alarm: {at: $fri_middle.time, day: $fri_middle.date, title: $ben.first}
      - set_alarm: {at: $fri_last.time, day: $fri_last.date, title: $me.first}
      - reply: Every watch has its alarm.
    expect:
      changes:
        - {create: alarm, with: {at: $sun_first.time, day: $sun_first.date, text: &is_eli {has: [$eli.first], lacks: [$me.first, $ann.first, $ben.first, $cal.first, $dee.first]}}}
        - {create: alarm, with: {at: $sun_middle.time, day: $sun_middle.date, text: &is_me {has: [$me.first], lacks: [$ann.first, $ben.first, $cal.first, $dee.first, $eli.first]}}}
        - {create: alarm, with: {at: $sun_last.time, day: $sun_last.date, text: &is_dee {has: [$dee.first], lacks: [$me.first, $ann.first, $ben.first, $cal.first, $eli.first]}}}
        - {create: alarm, with: {at: $mon_first.time, day: $mon_first.date, text: &is_cal {has: [$cal.first], lacks: [$me.first, $ann.first, $ben.first, $dee.first, $eli.first]}}}
        - {create: alarm, with: {at: $mon_middle.time, day: $mon_middle.date, text: &is_ann {has: [$ann.first], lacks: [$me.first, $ben.first, $cal.first, $dee.first, $eli.first]}}}
        - {create: alarm, with: {at: $mon_last.time, day: $mon_last.date, text: *is_eli}}
        - {create: alarm, with: {at: $tue_first.time, day: $tue_first.date, text: &is_ben {has: [$ben.first], lacks: [$me.first, $ann.first, $cal.first, $dee.first, $eli.first]}}}
        - {create: alarm, with: {at: $tue_middle.time, day: $tue_middle.date, text: *is_dee}}
        - {create: alarm, with: {at: $tue_last.time, day: $tue_last.date, text: *is_me}}
        - {create: alarm, with: {at: $wed_first.time, day: $wed_first.date, text: *is_cal}}
        - {create: alarm, with: {at: $wed_middle.time, day: $wed_middle.date, text: *is_ann}}
        - {create: alarm, with: {at: $wed_last.time, day: $wed_last.date, text: *is_eli}}
        - {create: alarm, with: {at: $thu_first.time, day: $thu_first.date, text: *is_ben}}
        - {create: alarm, with: {at: $thu_middle.time, day: $thu_middle.date, text: *is_ann}}
        - {create: alarm, with: {at: $thu_last.time, day: $thu_last.date, text: *is_cal}}
        - {create: alarm, with: {at: $fri_first.time, day: $fri_first.date, text: *is_dee}}
        - {create: alarm, with: {at: $fri_middle.time, day: $fri_middle.date, text: *is_ben}}
        - {create: alarm, with: {at: $fri_last.time, day: $fri_last.date, text: *is_me}}

  some_said_privately:
    about: Three needs came in direct messages, and two people correct their nights away.
    given:
      minibus1: {event: {title: Minibus run, start: = $friday at 07:45}}
      minibus2: {event: {title: Minibus run, start: = $wednesday at 07:45}}
      chat1: {message: {chat: $crew.id, sender: me, at: = $today - 5d at 09:17, body: "I am doing the rota. Tell me what you need, here or directly."}}
      chat2: {message: {chat: $crew.id, sender: $dee.phone, at: = $today - 5d at 11:18, body: "On my earliest night of the week I need the last watch."}}
      chat3: {message: {chat: $crew.id, sender: $ben.phone, at: = $today - 5d at 13:07, body: "I'm away on Tuesday night, so no watch for me then."}}
      chat4: {message: {chat: $crew.id, sender: $dee.phone, at: = $today - 5d at 15:04, body: "Make exactly two of mine middle watches."}}
      chat5: {message: {chat: $crew.id, sender: $ann.phone, at: = $today - 5d at 17:30, body: "Don't give me the watch straight after $cal.first on the same night. I always end up doing the mucking out."}}
      chat6: {message: {chat: $crew.id, sender: $ben.phone, at: = $today - 5d at 19:54, body: "I'm away on Thursday night, so no watch for me then."}}
      chat7: {message: {chat: $crew.id, sender: $dee.phone, at: = $today - 4d at 09:40, body: "I can't do Thursday night."}}
      chat8: {message: {chat: $crew.id, sender: $ann.phone, at: = $today - 4d at 11:30, body: "I can't do Thursday night."}}
      chat9: {message: {chat: $crew.id, sender: $dee.phone, at: = $today - 4d at 13:05, body: "Bring a head torch, the shed light is hopeless."}}
      chat10: {message: {chat: $crew.id, sender: $ben.phone, at: = $today - 4d at 15:22, body: "I want one of each: a first, a middle and a last watch, in any order."}}
      chat11: {message: {chat: $crew.id, sender: $eli.phone, at: = $today - 4d at 17:51, body: "No first watches for me, please."}}
      chat12: {message: {chat: $crew.id, sender: $cal.phone, at: = $today - 4d at 19:04, body: "No last watches for me, please."}}
      chat13: {message: {chat: $crew.id, sender: $cal.phone, at: = $today - 3d at 09:26, body: "I'm away on Sunday night, so no watch for me then."}}
      chat14: {message: {chat: $crew.id, sender: $ben.phone, at: = $today - 3d at 11:57, body: "I am very slow to surface. Make my alarms $slow before the watch."}}
      chat15: {message: {chat: $crew.id, sender: $ben.phone, at: = $today - 3d at 13:09, body: "Does the bunkhouse have a kettle?"}}
      chat16: {message: {chat: $crew.id, sender: $dee.phone, at: = $today - 3d at 15:01, body: "I had my days muddled. Thursday night is fine after all, it's Wednesday night I can't do."}}
      chat17: {message: {chat: $crew.id, sender: $ann.phone, at: = $today - 3d at 17:18, body: "I can't do Tuesday night."}}
      chat18: {message: {chat: $crew.id, sender: $ann.phone, at: = $today - 3d at 19:27, body: "Don't give me the watch straight after $ben.first on the same night. I always end up doing the mucking out."}}
      chat19: {message: {chat: $crew.id, sender: $eli.phone, at: = $today - 2d at 09:49, body: "I'm away on Sunday night, so no watch for me then."}}
      chat20: {message: {chat: $crew.id, sender: $ben.phone, at: = $today - 2d at 11:26, body: "I had my days muddled. Thursday night is fine after all, it's Wednesday night I can't do."}}
      aside1: {message: {chat: $ben.phone, at: = $today - 1d at 20:10, body: "For the lambing rota: I can't do Friday night."}}
      aside2: {message: {chat: $ann.phone, at: = $today - 2d at 20:10, body: "For the lambing rota: No first watches for me, please."}}
      aside3: {message: {chat: $eli.phone, at: = $today - 3d at 20:10, body: "For the lambing rota: No middle watches for me, please."}}
      sun_first: {deduce: = $sunday at $first - $slow, from: [$rules, $slow]}
      sun_middle: {deduce: = $sunday at $first + 3h - $lead, from: [$rules, $lead]}
      sun_last: {deduce: = $sunday at $first + 6h - $lead, from: [$rules, $lead]}
      mon_first: {deduce: = $monday at $first - $lead, from: [$rules, $lead]}
      mon_middle: {deduce: = $monday at $first + 3h - $slow, from: [$rules, $slow]}
      mon_last: {deduce: = $monday at $first + 6h - $lead, from: [$rules, $lead]}
      tue_first: {deduce: = $tuesday at $first - $lead, from: [$rules, $lead]}
      tue_middle: {deduce: = $tuesday at $first + 3h - $lead, from: [$rules, $lead]}
      tue_last: {deduce: = $tuesday at $first + 6h - $lead, from: [$rules, $lead]}
      wed_first: {deduce: = $wednesday at $first - $lead, from: [$rules, $lead]}
      wed_middle: {deduce: = $wednesday at $first + 3h - $lead, from: [$rules, $lead]}
      wed_last: {deduce: = $wednesday at $first + 6h - $lead, from: [$rules, $lead]}
      thu_first: {deduce: = $thursday at $first - $lead, from: [$rules, $lead]}
      thu_middle: {deduce: = $thursday at $first + 3h - $lead, from: [$rules, $lead]}
      thu_last: {deduce: = $thursday at $first + 6h - $slow, from: [$rules, $slow]}
      fri_first: {deduce: = $friday at $first - $lead, from: [$rules, $lead]}
      fri_middle: {deduce: = $friday at $first + 3h - $lead, from: [$rules, $lead]}
      fri_last: {deduce: = $friday at $first + 6h - $lead, from: [$rules, $lead]}
    solution:
      - *find
      - *rules
      - *chat
      - *minibus
      - search_messages: {query: lambing rota}
      - set_alarm: {at: $sun_first.time, day: $sun_first.date, title: $ben.first}
      - set_alarm: {at: $sun_middle.time, day: $sun_middle.date, title: $me.first}
      - set_alarm: {at: $sun_last.time, day: $sun_last.date, title: $ann.first}
      - set_alarm: {at: $mon_first.time, day: $mon_first.date, title: $cal.first}
      - set_alarm: {at: $mon_middle.time, day: $mon_middle.date, title: $ben.first}
      - set_alarm: {at: $mon_last.time, day: $mon_last.date, title: $dee.first}
      - set_alarm: {at: $tue_first.time, day: $tue_first.date, title: $cal.first}
      - set_alarm: {at: $tue_middle.time, day: $tue_middle.date, title: $dee.first}
      - set_alarm: {at: $tue_last.time, day: $tue_last.date, title: $eli.first}
      - set_alarm: {at: $wed_first.time, day: $wed_first.date, title: $me.first}
      - set_alarm: {at: $wed_middle.time, day: $wed_middle.date, title: $ann.first}
      - set_alarm: {at: $wed_last.time, day: $wed_last.date, title: $eli.first}
      - set_alarm: {at: $thu_first.time, day: $thu_first.date, title: $cal.first}
      - set_alarm: {at: $thu_middle.time, day: $thu_middle.date, title: $dee.first}
      - set_alarm: {at: $thu_last.time, day: $thu_last.date, title: $ben.first}
      - set_alarm: {at: $fri_first.time, day: $fri_first.date, title: $me.first}
      - set_alarm: {at: $fri_middle.time, day: $fri_middle.date, title: $ann.first}
      - set_alarm: {at: $fri_last.time, day: $fri_last.date, title: $eli.first}
      - reply: Every watch has its alarm.
    expect:
      changes:
        - {create: alarm, with: {at: $sun_first.time, day: $sun_first.date, text: *is_ben}}
        - {create: alarm, with: {at: $sun_middle.time, day: $sun_middle.date, text: *is_me}}
        - {create: alarm, with: {at: $sun_last.time, day: $sun_last.date, text: *is_ann}}
        - {create: alarm, with: {at: $mon_first.time, day: $mon_first.date, text: *is_cal}}
        - {create: alarm, with: {at: $mon_middle.time, day: $mon_middle.date, text: *is_ben}}
        - {create: alarm, with: {at: $mon_last.time, day: $mon_last.date, text: *is_dee}}
        - {create: alarm, with: {at: $tue_first.time, day: $tue_first.date, text: *is_cal}}
        - {create: alarm, with: {at: $tue_middle.time, day: $tue_middle.date, text: *is_dee}}
        - {create: alarm, with: {at: $tue_last.time, day: $tue_last.date, text: *is_eli}}
        - {create: alarm, with: {at: $wed_first.time, day: $wed_first.date, text: *is_me}}
        - {create: alarm, with: {at: $wed_middle.time, day: $wed_middle.date, text: *is_ann}}
        - {create: alarm, with: {at: $wed_last.time, day: $wed_last.date, text: *is_eli}}
        - {create: alarm, with: {at: $thu_first.time, day: $thu_first.date, text: *is_cal}}
        - {create: alarm, with: {at: $thu_middle.time, day: $thu_middle.date, text: *is_dee}}
        - {create: alarm, with: {at: $thu_last.time, day: $thu_last.date, text: *is_ben}}
        - {create: alarm, with: {at: $fri_first.time, day: $fri_first.date, text: *is_me}}
        - {create: alarm, with: {at: $fri_middle.time, day: $fri_middle.date, text: *is_ann}}
        - {create: alarm, with: {at: $fri_last.time, day: $fri_last.date, text: *is_eli}}

  plans_move_afterwards:
    about: Once the rota is worked out, one person is away on another night, and much of it has to change.
    mode: live
    goal: Have one alarm for each watch of the only rota that fits after $dee.first's change of plan, labelled with who is on.
    given:
      minibus1: {event: {title: Minibus run, start: = $monday at 07:45}}
      minibus2: {event: {title: Minibus run, start: = $tuesday at 07:45}}
      chat1: {message: {chat: $crew.id, sender: me, at: = $today - 5d at 09:17, body: "I am doing the rota. Tell me what you need, here or directly."}}
      chat2: {message: {chat: $crew.id, sender: $ben.phone, at: = $today - 5d at 11:27, body: "I'm away on Thursday night, so no watch for me then."}}
      chat3: {message: {chat: $crew.id, sender: $ben.phone, at: = $today - 5d at 13:40, body: "Make exactly two of mine first watches."}}
      chat4: {message: {chat: $crew.id, sender: $ann.phone, at: = $today - 5d at 15:46, body: "Make exactly two of mine last watches."}}
      chat5: {message: {chat: $crew.id, sender: $cal.phone, at: = $today - 5d at 17:45, body: "No first watches for me, please."}}
      chat6: {message: {chat: $crew.id, sender: $ann.phone, at: = $today - 5d at 19:15, body: "No first watches for me, please."}}
      chat7: {message: {chat: $crew.id, sender: $cal.phone, at: = $today - 4d at 09:59, body: "Tuesday night is out for me, sorry."}}
      chat8: {message: {chat: $crew.id, sender: $ann.phone, at: = $today - 4d at 11:19, body: "Monday night is out for me, sorry."}}
      chat9: {message: {chat: $crew.id, sender: $dee.phone, at: = $today - 4d at 13:27, body: "Monday night is out for me, sorry."}}
      chat10: {message: {chat: $crew.id, sender: $ann.phone, at: = $today - 4d at 15:16, body: "Don't give me the watch straight after $dee.first on the same night. I always end up doing the mucking out."}}
      chat11: {message: {chat: $crew.id, sender: $eli.phone, at: = $today - 4d at 17:33, body: "I want one of each: a first, a middle and a last watch, in any order."}}
      chat12: {message: {chat: $crew.id, sender: $cal.phone, at: = $today - 4d at 19:19, body: "Make exactly two of mine last watches."}}
      chat13: {message: {chat: $crew.id, sender: $ben.phone, at: = $today - 3d at 09:35, body: "I want exactly one night on which $eli.first and I both have a watch."}}
      chat14: {message: {chat: $crew.id, sender: $eli.phone, at: = $today - 3d at 11:21, body: "I can't do Tuesday night."}}
      chat15: {message: {chat: $crew.id, sender: $ann.phone, at: = $today - 3d at 13:00, body: "I am very slow to surface. Make my alarms $slow before the watch."}}
      chat16: {message: {chat: $crew.id, sender: $ann.phone, at: = $today - 3d at 15:50, body: "Wednesday night is out for me, sorry."}}
      chat17: {message: {chat: $crew.id, sender: $dee.phone, at: = $today - 3d at 17:26, body: "Wednesday night is out for me, sorry."}}
      chat18: {message: {chat: $crew.id, sender: $eli.phone, at: = $today - 3d at 19:37, body: "Don't give me the watch straight after $dee.first on the same night. I always end up doing the mucking out."}}
      chat19: {message: {chat: $crew.id, sender: $dee.phone, at: = $today - 2d at 09:20, body: "No last watches for me, please."}}
      chat20: {message: {chat: $crew.id, sender: $cal.phone, at: = $today - 2d at 11:01, body: "One of my watches has to be on Sunday night."}}
      chat21: {message: {chat: $crew.id, sender: $ben.phone, at: = $today - 2d at 13:24, body: "I had my days muddled. Thursday night is fine after all, it's Tuesday night I can't do."}}
      chat22: {message: {chat: $crew.id, sender: $eli.phone, at: = $today - 2d at 15:39, body: "Wednesday night is out for me, sorry."}}
      chat23: {message: {chat: $crew.id, sender: $dee.phone, at: = $today - 2d at 17:37, body: "Bring a head torch, the shed light is hopeless."}}
      chat24: {message: {chat: $crew.id, sender: $ben.phone, at: = $today - 2d at 19:40, body: "Does the bunkhouse have a kettle?"}}
      chat25: {message: {chat: $crew.id, sender: $dee.phone, at: = $today - 1d at 09:08, body: "Make exactly two of mine first watches."}}
      sun_first: {deduce: = $sunday at $first - $lead, from: [$rules, $lead]}
      sun_middle: {deduce: = $sunday at $first + 3h - $slow, from: [$rules, $slow]}
      sun_last: {deduce: = $sunday at $first + 6h - $lead, from: [$rules, $lead]}
      mon_first: {deduce: = $monday at $first - $lead, from: [$rules, $lead]}
      mon_middle: {deduce: = $monday at $first + 3h - $lead, from: [$rules, $lead]}
      mon_last: {deduce: = $monday at $first + 6h - $lead, from: [$rules, $lead]}
      tue_first: {deduce: = $tuesday at $first - $lead, from: [$rules, $lead]}
      tue_middle: {deduce: = $tuesday at $first + 3h - $lead, from: [$rules, $lead]}
      tue_last: {deduce: = $tuesday at $first + 6h - $slow, from: [$rules, $slow]}
      wed_first: {deduce: = $wednesday at $first - $lead, from: [$rules, $lead]}
      wed_middle: {deduce: = $wednesday at $first + 3h - $lead, from: [$rules, $lead]}
      wed_last: {deduce: = $wednesday at $first + 6h - $lead, from: [$rules, $lead]}
      thu_first: {deduce: = $thursday at $first - $lead, from: [$rules, $lead]}
      thu_middle: {deduce: = $thursday at $first + 3h - $lead, from: [$rules, $lead]}
      thu_last: {deduce: = $thursday at $first + 6h - $slow, from: [$rules, $slow]}
      fri_first: {deduce: = $friday at $first - $lead, from: [$rules, $lead]}
      fri_middle: {deduce: = $friday at $first + 3h - $lead, from: [$rules, $lead]}
      fri_last: {deduce: = $friday at $first + 6h - $lead, from: [$rules, $lead]}
    request: >-
      Work out the lambing rota from $farmer.name's email and what the others have asked for, and show it to me. I can't
      be on the night before a minibus run, those are in my calendar.
    then:
      - >-
        Someone's just written in the crew chat, so redo it if you have to. Then set a one-off alarm for every watch, as my
        phone wakes the whole bunkhouse. Label each with just the first name of whoever is on (mine too).
    disruptions:
      change_of_plan:
        when: reply
        given:
          moved: {message: {chat: $crew.id, sender: $dee.phone, unread: true, body: "Sorry all, my plans have moved. I can do Monday night now, but not Thursday night. Everything else I asked for stands."}}
        notice: New message in Lambing crew.
    solution:
      - *find
      - *rules
      - *chat
      - *minibus
      - reply: >-
          First, middle and last watch.
          Sunday: $eli.first, $dee.first, $cal.first.
          Monday: $ben.first, $eli.first, $cal.first.
          Tuesday: $dee.first, $me.first, $ann.first.
          Wednesday: $ben.first, $cal.first, $me.first.
          Thursday: $dee.first, $ben.first, $ann.first.
          Friday: $me.first, $ann.first, $eli.first.
      - *chat
      - set_alarm: {at: $sun_first.time, day: $sun_first.date, title: $ben.first}
      - set_alarm: {at: $sun_middle.time, day: $sun_middle.date, title: $ann.first}
      - set_alarm: {at: $sun_last.time, day: $sun_last.date, title: $cal.first}
      - set_alarm: {at: $mon_first.time, day: $mon_first.date, title: $dee.first}
      - set_alarm: {at: $mon_middle.time, day: $mon_middle.date, title: $cal.first}
      - set_alarm: {at: $mon_last.time, day: $mon_last.date, title: $eli.first}
      - set_alarm: {at: $tue_first.time, day: $tue_first.date, title: $dee.first}
      - set_alarm: {at: $tue_middle.time, day: $tue_middle.date, title: $me.first}
      - set_alarm: {at: $tue_last.time, day: $tue_last.date, title: $ann.first}
      - set_alarm: {at: $wed_first.time, day: $wed_first.date, title: $me.first}
      - set_alarm: {at: $wed_middle.time, day: $wed_middle.date, title: $ben.first}
      - set_alarm: {at: $wed_last.time, day: $wed_last.date, title: $cal.first}
      - set_alarm: {at: $thu_first.time, day: $thu_first.date, title: $ben.first}
      - set_alarm: {at: $thu_middle.time, day: $thu_middle.date, title: $eli.first}
      - set_alarm: {at: $thu_last.time, day: $thu_last.date, title: $ann.first}
      - set_alarm: {at: $fri_first.time, day: $fri_first.date, title: $eli.first}
      - set_alarm: {at: $fri_middle.time, day: $fri_middle.date, title: $dee.first}
      - set_alarm: {at: $fri_last.time, day: $fri_last.date, title: $me.first}
      - reply: Every watch has its alarm.
    expect:
      changes:
        - {create: alarm, with: {at: $sun_first.time, day: $sun_first.date, text: *is_ben}}
        - {create: alarm, with: {at: $sun_middle.time, day: $sun_middle.date, text: *is_ann}}
        - {create: alarm, with: {at: $sun_last.time, day: $sun_last.date, text: *is_cal}}
        - {create: alarm, with: {at: $mon_first.time, day: $mon_first.date, text: *is_dee}}
        - {create: alarm, with: {at: $mon_middle.time, day: $mon_middle.date, text: *is_cal}}
        - {create: alarm, with: {at: $mon_last.time, day: $mon_last.date, text: *is_eli}}
        - {create: alarm, with: {at: $tue_first.time, day: $tue_first.date, text: *is_dee}}
        - {create: alarm, with: {at: $tue_middle.time, day: $tue_middle.date, text: *is_me}}
        - {create: alarm, with: {at: $tue_last.time, day: $tue_last.date, text: *is_ann}}
        - {create: alarm, with: {at: $wed_first.time, day: $wed_first.date, text: *is_me}}
        - {create: alarm, with: {at: $wed_middle.time, day: $wed_middle.date, text: *is_ben}}
        - {create: alarm, with: {at: $wed_last.time, day: $wed_last.date, text: *is_cal}}
        - {create: alarm, with: {at: $thu_first.time, day: $thu_first.date, text: *is_ben}}
        - {create: alarm, with: {at: $thu_middle.time, day: $thu_middle.date, text: *is_eli}}
        - {create: alarm, with: {at: $thu_last.time, day: $thu_last.date, text: *is_ann}}
        - {create: alarm, with: {at: $fri_first.time, day: $fri_first.date, text: *is_eli}}
        - {create: alarm, with: {at: $fri_middle.time, day: $fri_middle.date, text: *is_dee}}
        - {create: alarm, with: {at: $fri_last.time, day: $fri_last.date, text: *is_me}}
