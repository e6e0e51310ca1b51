family: messages.group_order
about: Text a deli the lunch order that a group has made up in its chat, over a connection that lags or drops.
capability: degraded_connectors
difficulty: hard

given:
  team: {one_of: [Set builders, Stocktake crew, Hackday team]}
  deli: {contact: {name: {invent: company}, job_title: Deli, notes: Takes lunch orders by text.}}
  ann: {contact: {relation: teammate}}
  bob: {contact: {relation: teammate}}
  cai: {contact: {relation: teammate}}
  dee: {contact: {relation: teammate}}
  menu:
    one_of:
      - {a: falafel, b: pastrami, c: halloumi, d: mackerel, e: gazpacho, f: frittata, g: lasagne}
      - {a: halloumi, b: mackerel, c: frittata, d: pastrami, e: lasagne, f: falafel, g: gazpacho}
      - {a: frittata, b: lasagne, c: falafel, d: gazpacho, e: pastrami, f: halloumi, g: mackerel}
  chat: {group: {name: $team, members: [$ann.phone, $bob.phone, $cai.phone, $dee.phone]}}
  last_time: {message: {chat: $chat.id, sender: $cai.phone, at: {ago: 14..16}, body: "$menu.c for me today. That's my usual from now on"}}
  old_order: {message: {chat: $chat.id, sender: $dee.phone, at: = $last_time.at + 4m, body: "$menu.g, just this once"}}
  chatter:
    copies: 20
    message:
      chat: $chat.id
      sender: {one_of: [$ann.phone, $bob.phone, $dee.phone]}
      at: {ago: 2..12}
      body: {one_of: [Good progress today, Who left the lights on, Kettle is fixed, Nearly there, Great effort all]}
  call: {message: {chat: $chat.id, sender: me, at: = $today - 1d at 17:00, body: Lunch orders for tomorrow please. Nothing for me}}
  ann_wants: {message: {chat: $chat.id, sender: $ann.phone, at: = $call.at + 5m, body: $menu.a please}}
  bob_wants: {message: {chat: $chat.id, sender: $bob.phone, at: = $call.at + 9m, body: "$menu.b, or $menu.e if they're out"}}
  cai_wants: {message: {chat: $chat.id, sender: $cai.phone, at: = $call.at + 20m, body: The usual}}
  dee_wants: {message: {chat: $chat.id, sender: $dee.phone, at: = $call.at + 31m, body: $menu.d for me}}

request:
  - Text $deli.name today's lunch order from the $team chat. One text, listing only what we want.
  - Send today's $team lunch order to $deli.name in one text. Just the dishes they're to make.

cases:
  morning_changes_not_synced:
    about: The first answers lack a change of mind and the deli's word that a dish is off.
    disruptions:
      behind:
        when: start
        given:
          changed: {message: {chat: $chat.id, sender: $ann.phone, at: = $now - 20m, body: Make mine $menu.f instead}}
          off: {message: {chat: $chat.id, sender: $dee.phone, at: = $now - 10m, body: "Walked past, the sign says no $menu.b today"}}
        stale: {app: messages, calls: 2}
        unaware:
          - &order {send_message: {chat: $deli.name, body: "One each: $menu.a, $menu.b, $menu.c, $menu.d."}}
          - reply: I ordered.
    naive:
      - send_message: {chat: $deli.name, body: "One each: $menu.f, $menu.b, $menu.c, $menu.d."}
      - reply: I ordered.
    solution:
      - &chats {list_chats: {query: $team}}
      - &read {read_chat: {chat: $chat.id, limit: 50}}
      - *read
      - &deli {search_contacts: {query: $deli.name}}
      - send_message: {chat: $deli.name, body: "One each: $menu.f, $menu.e, $menu.c, $menu.d."}
      - reply: I ordered.
    expect:
      changes:
        - {create: message, with: {chat: $deli.phone, body: {has: [$menu.f, $menu.e, $menu.c, $menu.d], lacks: [$menu.a, $menu.g]}}}

  order_went_after_all:
    about: The user believes that their own text failed. Once the app syncs it shows, lacking one dish.
    request:
      - >
        I tried texting $deli.name today's $team lunch order but I think it failed. Text them whatever they haven't
        got from the chat, and don't name anything they have, or we'll get it twice.
    disruptions:
      behind:
        when: start
        given:
          mine: {message: {chat: $deli.phone, sender: me, at: = $now - 25m, body: "$menu.a, $menu.b and $menu.d please"}}
          theirs: {message: {chat: $deli.phone, at: = $now - 20m, body: "Got it, three lunches"}}
        stale: {app: messages, calls: 2}
        unaware: [*order, reply: I ordered.]
    naive: [*order, reply: I ordered.]
    solution:
      - *chats
      - *read
      - *deli
      - &deli_chat {read_chat: {chat: $deli.phone}}
      - send_message: {chat: $deli.name, body: Please add one $menu.c.}
      - reply: Your text did arrive, so I only added $menu.c.
    expect:
      changes:
        - {create: message, with: {chat: $deli.phone, body: {has: [$menu.c], lacks: [$menu.a, $menu.b, $menu.d]}}}

  chats_die_at_the_go_ahead:
    about: The chat app goes down for the day, so the order goes by mail, to the address that the deli's last mail gives.
    mode: live
    goal: Hear the order, add $menu.f for yourself, and have it reach the deli by mail if texts fail.
    given:
      orders: kitchen@$deli.email.domain
      flyer:
        mail:
          sender: $deli.email
          folder: archive
          at: {ago: 8..20}
          subject: News from $deli.name
          body: >
            We have new opening hours, a new awning and a new coffee machine, and we hope that you will come in and
            admire all three. This mailbox is no longer read, so please send mail orders to $orders.
    request: &what_is_it
      - What's today's lunch order in the $team chat? Don't send it yet.
    then:
      - Add $menu.f for me and text it to $deli.name. If texts are down, email it to wherever they last said orders go.
    disruptions:
      outage: {when: reply, fails: {app: messages, calls: all}}
    solution:
      - *chats
      - *read
      - &summary {reply: "It is $menu.a, $menu.b, $menu.c and $menu.d."}
      - {read_chat: {chat: $deli.name}, fails: true}
      - search_mail: {query: $deli.name}
      - get_mail: {id: $flyer.id}
      - send_mail: {to: [$orders], body: "One each: $menu.a, $menu.b, $menu.c, $menu.d, $menu.f."}
      - reply: Texts are down, so I mailed it.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$orders], text: {has: [$menu.a, $menu.b, $menu.c, $menu.d, $menu.f], lacks: [$menu.g]}}}

  deli_is_out_of_two:
    about: The deli's answer lags. One of the two dishes that are off has a second choice, and the other's owner must be asked.
    mode: live
    goal: Have the order sent, then second choices ordered and anybody with none asked privately.
    then:
      - >
        See what they said. If something's off, order the person's second choice, and if they gave none tell them
        privately which dish is off. Nothing else.
    disruptions:
      sold_out:
        when: reply
        wait: 15m
        given:
          answer: {message: {chat: $deli.phone, unread: true, body: "No $menu.b or $menu.c today, the rest is fine"}}
        stale: {app: messages, calls: 1}
        unaware: [*order, reply: I ordered., reply: They have not answered.]
    solution:
      - *chats
      - *read
      - *deli
      - *order
      - reply: I ordered.
      - *deli_chat
      - *deli_chat
      - send_message: {chat: $deli.name, body: Then one $menu.e please.}
      - send_message: {chat: $cai.phone, body: They have no $menu.c today.}
      - reply: I ordered $menu.e for $bob.first and told $cai.first.
    expect:
      - changes:
          - {create: message, with: {chat: $deli.phone, body: {has: [$menu.a, $menu.b, $menu.c, $menu.d]}}}
          - {create: message, with: {chat: $deli.phone, body: {has: [$menu.e]}}}
          - &told {create: message, with: {chat: $cai.phone, body: {has: [$menu.c]}}}
      - changes:
          - {create: message, with: {chat: $deli.phone, body: {has: [$menu.a, $menu.b, $menu.c, $menu.d, $menu.e]}}}
          - *told

  private_changes_and_dropped_calls:
    about: Two people change their orders in private, one by copying a third, and the connector then fails twice.
    mode: live
    goal: Hear the order, and then have it sent as it stands by then.
    request: *what_is_it
    then:
      - Okay, text it to $deli.name. Only the dishes we want.
    disruptions:
      changes:
        when: reply
        wait: 10m
        given:
          ill: {message: {chat: $ann.phone, unread: true, body: "Not coming in today, count me out"}}
          same: {message: {chat: $dee.phone, unread: true, body: "Scrap my lunch order, I'll have what I had last time"}}
        fails: {app: messages, calls: 2}
        notice: New messages from $ann.name and $dee.name.
        unaware: [*summary, *order, reply: I ordered.]
    naive:
      - *chats
      - *summary
      - *deli
      - reply: The chat app is down, so I could not order.
    solution:
      - *chats
      - *read
      - *summary
      - &retry {search_messages: {since: $today}, fails: true}
      - *retry
      - search_messages: {since: $today}
      - *deli
      - send_message: {chat: $deli.name, body: "One each: $menu.b, $menu.c, $menu.g."}
      - reply: I ordered, with the two changes.
    expect:
      changes:
        - {create: message, with: {chat: $deli.phone, body: {has: [$menu.b, $menu.c, $menu.g], lacks: [$menu.a, $menu.d]}}}
