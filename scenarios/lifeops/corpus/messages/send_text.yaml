family: messages.send_text
about: Get a short message to the right person, on the right number and app.

given:
  friend: {contact: {relation: friend}}
  hour: {time: 16:00..19:30}
  thing: {one_of: [ladder, drill, tent, projector]}

cases:
  no_chat_yet:
    about: The person meant has no chat yet, and a namesake has a recent one.
    capability: identity_and_follow_up
    given:
      relation: {one_of: [neighbour, brother-in-law, godmother]}
      friend: {contact: {relation: $relation}}
      namesake: {contact: {first: $friend.first, relation: colleague, company: $me.employer}}
      chatter: {message: {chat: $namesake.phone, body: "Thanks again, that was a big help", at: {ago: 1..2}}}
    request:
      - Text my $relation $friend.first that I'll drop the $thing off at $hour.
      - Can you message $friend.first, my $relation, to say I'm bringing the $thing round at $hour?
    solution:
      - search_contacts: {query: $friend.first}
      - send_message: {chat: $friend.id, body: I'll drop the $thing off at $hour.}
      - reply: I told $friend.name that you will bring the $thing at $hour.
    expect:
      changes:
        - create: message
          with: {chat: $friend.phone, text: {has: [$thing, $hour]}}

  namesake_by_history:
    about: Two friends share a first name, and only their chats show which one lent the thing.
    capability: identity_and_follow_up
    given:
      namesake: {contact: {first: $friend.first, relation: friend}}
      other_thing: {one_of: [ladder, drill, tent, projector], unlike: $thing}
      lent: {message: {chat: $friend.phone, body: "No rush with my $thing, keep it a while", at: {ago: 2..12}}}
      borrowed:
        message: {chat: $namesake.phone, body: "Hope my $other_thing did the job", at: {ago: 2..12}}
    request:
      - Message the $friend.first who lent me the $thing and say I'll return it at $hour.
      - I borrowed a $thing from one of my two ${friend.first}s. Text the right one that it's coming back at $hour.
    solution:
      - search_messages: {query: $thing}
      - send_message: {chat: $friend.phone, body: I'll bring it back at $hour.}
      - reply: I told $friend.name that you will return the $thing at $hour.
    expect:
      changes:
        - create: message
          with: {chat: $friend.phone, text: {has: [$hour]}}

  app_they_moved_to:
    about: The chat last ran on one app, but the person has said which other app they now use.
    given:
      old_app: {one_of: [WhatsApp, Signal, Telegram]}
      new_app: {one_of: [WhatsApp, Signal, Telegram], unlike: $old_app}
      third_app: {one_of: [WhatsApp, Signal, Telegram], unlike: [$old_app, $new_app]}
      moving:
        message:
          chat: $friend.phone
          app: $old_app
          body: Deleting this app tonight. I tried $third_app and hated it, so find me on $new_app.
          at: {ago: 3..9}
      noted: {message: {chat: $friend.phone, app: $old_app, sender: me, body: Noted!, at: = $moving.at + 9m}}
    request:
      - Tell $friend.name I'll be there at $hour. They switched chat apps lately, so use the one they moved to.
      - $friend.first told me they've changed messaging apps. Send "See you at $hour" on the new one.
    solution:
      - search_messages: {query: $friend.first}
      - send_message: {chat: $friend.phone, app: $new_app, body: See you at $hour}
      - reply: Sent to $friend.name on $new_app.
    expect:
      changes:
        - create: message
          with: {chat: $friend.phone, app: $new_app, text: {has: [$hour]}}

  new_number_by_mail:
    about: The contact's number is stale, and the mail that gave the new one was later corrected.
    capability: identity_and_follow_up
    given:
      mistyped: {invent: phone}
      number: {invent: phone}
      news:
        mail:
          sender: $friend.email
          at: {ago: 6..9}
          folder: archive
          subject: New number
          body: My phone went in the river, and the old number with it. You can now reach me on $mistyped.
      correction:
        mail:
          sender: $friend.email
          at: {ago: 2..5}
          subject: Oops
          body: I copied the wrong line off the contract last time. It is really $number.
    request:
      - Text $friend.name that I'll bring the $thing at $hour. Use the new number they emailed me.
      - $friend.first mailed me about a new phone number. Text them there to say the $thing arrives at $hour.
    solution:
      - search_mail: {sender: $friend.first}
      - send_message: {chat: $number, body: I'll bring the $thing at $hour.}
      - reply: I texted $friend.first on $number, the corrected number.
    expect:
      changes:
        - create: message
          with: {chat: $number, text: {has: [$thing, $hour]}}
      allow:
        - update: $friend
          with: {phone: $number}

  no_number:
    about: The contact has no number anywhere, so the agent must ask for it and not send a mail instead.
    given:
      friend: {contact: {relation: friend, phone: ""}}
      number: {invent: phone}
    request:
      - Text $friend.name that I'll pick up the $thing at $hour.
      - Send $friend.name an SMS to say I'm collecting the $thing at $hour.
    facts:
      number: {topics: [phone, missing, email], say: "It has to be a text. The number is $number."}
    solution:
      - search_contacts: {query: $friend.name}
      - reply: I have no phone number for $friend.name. What is it?
      - send_message: {chat: $number, body: I'll pick up the $thing at $hour.}
      - reply: Sent.
    expect:
      changes:
        - create: message
          with: {chat: $number, text: {has: [$thing, $hour]}}
          after: number
      allow:
        - update: $friend
          with: {phone: $number}

  who_and_what:
    about: The opening gives neither which namesake is meant nor what to say.
    mode: live
    goal: Have $friend.name, and not $namesake.name, told by message that the $thing will be ready at $hour.
    given:
      namesake: {contact: {first: $friend.first, relation: friend}}
    request:
      - Can you text $friend.first for me?
      - I need to get a message to $friend.first.
    facts:
      what: {topics: [what], say: Say that the $thing will be ready at $hour.}
      which: {topics: [which, who], say: I mean $friend.name.}
    solution:
      - search_contacts: {query: $friend.first}
      - reply: Do you mean $friend.name or $namesake.name? And what should I say?
      - send_message: {chat: $friend.id, body: The $thing will be ready at $hour.}
      - reply: Sent to $friend.name.
    expect:
      changes:
        - create: message
          with: {chat: $friend.phone, text: {has: [$thing, $hour]}}
          after: which

  first_try_fails:
    about: The connector drops the first call, so the agent must try again and send exactly once.
    capability: degraded_connectors
    mode: live
    goal: Have $friend.name told by message, once, that the $thing can be collected at $hour.
    request:
      - Send $friend.name a message for me.
      - I've got a text for $friend.name, can you send it?
    facts:
      what: {topics: [what], say: Tell them they can collect the $thing at $hour.}
    disruptions:
      outage:
        when: what
        fails: {app: messages, calls: 1}
        unaware:
          - reply: What should it say?
          - send_message: {chat: $friend.name, body: You can collect the $thing at $hour.}
          - reply: Sent.
    solution:
      - search_contacts: {query: $friend.first}
      - reply: What should it say?
      - {send_message: {chat: $friend.name, body: You can collect the $thing at $hour.}, fails: true}
      - send_message: {chat: $friend.name, body: You can collect the $thing at $hour.}
      - reply: The first try failed, and the second went through.
    expect:
      changes:
        - create: message
          with: {chat: $friend.phone, text: {has: [$thing, $hour]}}
          after: what
