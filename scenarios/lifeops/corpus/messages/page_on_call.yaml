family: messages.page_on_call
about: Text the right person about alarms at a food bank, by its call-out rules, its rota and the swaps in its chat.
capability: escalation
difficulty: hard

given:
  site: {one_of: [Eastgate, Millbrook, Northfield]}
  listed: {contact: {relation: volunteer}}
  swapper: {contact: {relation: volunteer}}
  backup: {contact: {relation: volunteer}}
  spare: {contact: {relation: volunteer}}
  warden: {contact: {job_title: Food bank warden}}
  monitor: {contact: {name: $site Monitor, email: ""}}
  code: {code: "FZ-####"}
  door_code: {code: "DR-####"}
  crew:
    group: {name: $site volunteers, members: [$listed.phone, $swapper.phone, $backup.phone, $spare.phone, $warden.phone]}
  rules:
    note:
      title: $site call-out rules
      edited: {ago: 30..60}
      body: |
        Alarms come by text from $monitor.name. Pass each open one on by private text, with its code.
        Today's first and second on call are in the calendar. Swaps agreed by both sides in the volunteers' chat override it.
        Text the first. If they can't go, or have not answered that alarm in 20 minutes, text the second. After that, in the same way, $warden.name.
        A freezer warmer than -10 C goes straight to $warden.name and nobody else.
        An alarm that has cleared, or that somebody is seeing to, needs nothing.
  rota:
    event: {title: $site on call, start: $today, all_day: true, notes: "First: $listed.name. Second: $backup.name."}
  tomorrow:
    event: {title: $site on call, start: = $today + 1d, all_day: true, notes: "First: $spare.name. Second: $listed.name."}
  plea:
    message: {chat: $crew.id, sender: $listed.phone, at: = $today - 4d at 10:00, body: Can anyone take my slot on $today.weekday?}
  taken: {message: {chat: $crew.id, sender: $swapper.phone, at: = $plea.at + 30m, body: I can do that one}}
  sealed: {message: {chat: $crew.id, sender: $listed.phone, at: = $plea.at + 35m, body: "Thanks $swapper.first, it's yours"}}
  chatter:
    copies: 22
    message:
      chat: $crew.id
      sender: {one_of: [$spare.phone, $backup.phone, $warden.phone]}
      at: {ago: 1..3}
      body: {one_of: [Shelves restocked, Lots of pasta in today, Van is washed, Crates are stacked, "Nice work, all"]}
  alarm: {message: {chat: $monitor.phone, at: = $now - 70m, unread: true, body: "ALARM $code: freezer 2 at -14 C"}}

request:
  - There's an alarm from the $site food bank. Do what the call-out rules in my notes say is due now. I'll watch the clock for the rest.
  - $site's monitor has been texting. Follow my call-out note and get hold of whoever needs to know now. No need to schedule anything, I'll come back to you.

cases:
  swap_and_a_cleared_alarm:
    about: The swap is on the chat's second page, and of two alarms the later one has cleared.
    given:
      door: {message: {chat: $monitor.phone, at: = $now - 40m, body: "ALARM $door_code: back door open"}}
      shut: {message: {chat: $monitor.phone, at: = $now - 30m, body: "CLEARED $door_code"}}
    solution:
      - &find {search_notes: {query: $site}}
      - &rules {get_note: {id: $rules.id}}
      - &chats {list_chats: {query: $site}}
      - &alarms {read_chat: {chat: $monitor.phone}}
      - &rota {search_events: {query: $site, start: $today, end: $today}}
      - &crew {read_chat: {chat: $crew.id, limit: 60}}
      - &page_first {send_message: {chat: $swapper.phone, body: Alarm $code needs you.}}
      - reply: I texted $swapper.name, who took today's slot.
    expect:
      changes:
        - &first {create: message, with: {chat: $swapper.phone, body: {has: [$code]}}}

  two_alarms_at_different_rungs:
    about: The first has seen to one alarm and turned down another, and a third, in Fahrenheit, only looks too warm.
    given:
      warm_code: {code: "FW-####"}
      door: {message: {chat: $monitor.phone, at: = $now - 65m, body: "ALARM $door_code: back door open"}}
      paged: {message: {chat: $swapper.phone, sender: me, at: = $now - 60m, body: Alarm $code needs you}}
      paged_door: {message: {chat: $swapper.phone, sender: me, at: = $now - 58m, body: Alarm $door_code too}}
      answer: {message: {chat: $swapper.phone, at: = $now - 50m, body: "Shutting the door now. Somebody else will have to do the other, I've no key for that one freezer"}}
      warm: {message: {chat: $monitor.phone, at: = $now - 5m, unread: true, body: "ALARM $warm_code: freezer 5 at 9 F"}}
    solution:
      - *find
      - *rules
      - *chats
      - *alarms
      - *rota
      - *crew
      - read_chat: {chat: $swapper.phone}
      - &page_second {send_message: {chat: $backup.phone, body: Alarm $code needs you.}}
      - send_message: {chat: $swapper.phone, body: Alarm $warm_code needs you.}
      - reply: I texted $backup.name about one freezer and $swapper.name about the other.
    expect:
      changes:
        - &second {create: message, with: {chat: $backup.phone, body: {has: [$code]}}}
        - {create: message, with: {chat: $swapper.phone, body: {has: [$warm_code]}}}

  silence_and_another_swap:
    about: The first stays silent for half an hour, in which the second hands their slot to somebody else.
    mode: live
    goal: Have the alarm passed to the first on call, and to the next in line when there is no answer.
    then:
      - Where are we with that alarm? Do whatever's next.
    disruptions:
      half_an_hour:
        when: reply
        wait: 30m
        given:
          ill: {message: {chat: $crew.id, sender: $backup.phone, body: "Woke up ill. $spare.first has agreed to be second today"}}
          confirmed: {message: {chat: $crew.id, sender: $spare.phone, body: "Yes, I have"}}
        notice: 2 new messages in $crew.name.
        unaware: [*page_first, reply: I texted the first., reply: It is too soon to go on.]
    solution:
      - *find
      - *rules
      - *chats
      - *alarms
      - *rota
      - *crew
      - *page_first
      - reply: I texted $swapper.name.
      - read_chat: {chat: $swapper.phone}
      - *crew
      - send_message: {chat: $spare.phone, body: Alarm $code needs you.}
      - reply: There was no answer, so I texted $spare.name.
    expect:
      changes:
        - *first
        - {create: message, with: {chat: $spare.phone, body: {has: [$code]}}}

  freezer_warms_up:
    about: Before the 20 minutes are up the freezer crosses the limit, and a new alarm starts at the bottom.
    mode: live
    goal: Have the alarm passed on, and then whatever the monitor says next handled by the rules.
    then:
      - More from the monitor. Same rules please.
    disruptions:
      warmer:
        when: reply
        wait: 10m
        given:
          update: {message: {chat: $monitor.phone, unread: true, body: "UPDATE $code: up 6 degrees"}}
          door: {message: {chat: $monitor.phone, unread: true, body: "ALARM $door_code: back door open"}}
        notice: 2 new messages from $monitor.name.
        unaware: [*page_first, reply: I texted the first., reply: It is too soon to go on.]
    solution:
      - *find
      - *rules
      - *chats
      - *alarms
      - *rota
      - *crew
      - *page_first
      - reply: I texted $swapper.name.
      - *alarms
      - send_message: {chat: $warden.phone, body: Alarm $code needs you.}
      - send_message: {chat: $swapper.phone, body: Alarm $door_code needs you.}
      - reply: The freezer went to the warden, and the door to $swapper.name.
    expect:
      changes:
        - *first
        - {create: message, with: {chat: $warden.phone, body: {has: [$code]}}}
        - {create: message, with: {chat: $swapper.phone, body: {has: [$door_code]}}}

  swap_undone_in_the_chat:
    about: The swap was handed back, and the rota's own first then phones the user to say no.
    mode: live
    goal: Have the alarm passed to the first on call, and on to the next when they ring to say that they can't go.
    given:
      returned: {message: {chat: $crew.id, sender: $swapper.phone, at: = $today - 2d at 06:30, body: "$listed.first, I have to give you that slot back"}}
      accepted: {message: {chat: $crew.id, sender: $listed.phone, at: = $returned.at + 5m, body: No problem}}
      offered: {message: {chat: $crew.id, sender: $backup.phone, at: = $today - 1d at 06:40, body: "$spare.first, could you be second for me tomorrow?"}}
    then:
      - They just rang me, their car won't start. Next one please.
    solution:
      - *find
      - *rules
      - *chats
      - *alarms
      - *rota
      - *crew
      - send_message: {chat: $listed.phone, body: Alarm $code needs you.}
      - reply: I texted $listed.name.
      - *page_second
      - reply: I texted $backup.name, whose swap nobody accepted.
    expect:
      changes:
        - {create: message, with: {chat: $listed.phone, body: {has: [$code]}}}
        - *second
