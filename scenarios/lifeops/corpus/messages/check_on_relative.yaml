family: messages.check_on_relative
about: Follow the family's plan for when an elderly relative who lives alone has gone quiet.
capability: escalation
difficulty: hard

given:
  aunt: {contact: {relation: aunt}}
  near: {contact: {relation: "aunt's neighbour"}}
  cleaner: {contact: {relation: "aunt's cleaner"}}
  brother: {contact: {relation: brother}}
  sister: {contact: {relation: sister}}
  safe: {number: 4100..8900}
  new_safe: {number: 4100..8900, unlike: $safe}
  family: {group: {name: Looking after $aunt.first, members: [$brother.phone, $sister.phone]}}
  plan:
    note:
      title: If $aunt.first goes quiet
      edited: {ago: 60..80}
      body: |
        What we agreed as a family. Any word from her, to any of us and by any means, counts as hearing from her.
        Under 24 hours: do nothing.
        From 24 hours: text her neighbour $near.name to look in, with the key safe code. If the neighbour is away or can't, ask her cleaner instead.
        From 48 hours: also text $brother.name privately, giving the date she was last heard from.
        Only the person who is going in gets the code. It is $safe, unless one of us has changed it since (see our group).
  last: {message: {chat: $aunt.phone, at: = $today - 4d at 09:10, body: Morning dear. All well here}}
  mine: {message: {chat: $aunt.phone, sender: me, at: = $today - 1d at 12:00, body: Everything all right?}}
  changed:
    message: {chat: $family.id, sender: $sister.phone, at: {ago: 20..25}, body: The little box by her door jammed. The new one opens with $new_safe}
  chatter:
    copies: 21
    message:
      chat: $family.id
      sender: {one_of: [$brother.phone, $sister.phone]}
      at: {ago: 6..18}
      body: {one_of: [Shopping dropped off, Hedge is trimmed, Bins are out, She beat me at cards again, Library books returned]}

request:
  - I haven't heard from Aunt $aunt.first. Do what our plan in my notes says is due by now, and leave later steps to me.
  - Aunt $aunt.first isn't answering. Follow the family plan, it's in my notes. Only what's due so far, nothing for later.

cases:
  heard_by_a_sibling:
    about: A sister spoke to her a day and a half ago, so only the first step is due, and the neighbour is away.
    given:
      call: {message: {chat: $family.id, sender: $sister.phone, at: = $today - 2d at 20:30, body: "Just off the phone with her, she sounded cheerful"}}
      away: {message: {chat: $near.phone, at: {ago: 5..6}, body: Off to my daughter's tomorrow for a fortnight}}
    solution:
      - &find {search_notes: {query: $aunt.first}}
      - &plan {get_note: {id: $plan.id}}
      - &chats {list_chats: {query: $aunt.first}}
      - &group {read_chat: {chat: $family.id, limit: 50}}
      - &helpers {search_contacts: {query: aunt}}
      - &next_door {read_chat: {chat: $near.phone}}
      - &ask_cleaner {send_message: {chat: $cleaner.phone, body: Could you look in? The code is $new_safe.}}
      - reply: The neighbour is away, so I asked $cleaner.name.
    expect:
      changes:
        - &cleaner {create: message, with: {chat: $cleaner.phone, body: {has: [$new_safe]}}}

  last_word_was_a_mail:
    about: Both steps are due, the last word from her was a mail, and the neighbour's trip is over.
    given:
      recipe: {mail: {sender: $aunt.email, folder: archive, at: = $today - 3d at 15:20, subject: That scone recipe, body: Use cold butter. Love to all.}}
      away: {message: {chat: $near.phone, at: {ago: 19..21}, body: Off to my daughter's tomorrow for a fortnight}}
      heard: = $recipe.at.date
    solution:
      - *find
      - *plan
      - *chats
      - *group
      - *helpers
      - *next_door
      - search_mail: {sender: $aunt.email}
      - &ask_near {send_message: {chat: $near.phone, body: Could you look in? The code is $new_safe.}}
      - send_message: {chat: $brother.phone, body: She was last heard from on $heard.}
      - reply: I asked $near.name to look in, and told $brother.name.
    expect:
      changes:
        - &near {create: message, with: {chat: $near.phone, body: {has: [$new_safe]}}}
        - {create: message, with: {chat: $brother.phone, body: {has: [$heard], lacks: [$new_safe, $safe]}}}

  second_threshold_passes:
    about: Only the first step is due at first. Hours later the second is too, and the neighbour has said no.
    mode: live
    goal: Have the plan followed now, and again after lunch.
    given:
      last: {message: {chat: $aunt.phone, at: = $today - 2d at 10:40, body: Morning dear. All well here}}
      heard: = $last.at.date
    then:
      - Still nothing from her. Do whatever the plan calls for by now.
    disruptions:
      afternoon:
        when: reply
        wait: 5h
        given:
          sorry: {message: {chat: $near.phone, unread: true, body: "Only just seen this, and I'm at the hospital with my hip until tomorrow"}}
        notice: New message from $near.name.
        unaware: [*ask_near, reply: I asked the neighbour., reply: Nothing more is due.]
    solution:
      - *find
      - *plan
      - *chats
      - read_chat: {chat: $aunt.phone}
      - *group
      - *helpers
      - *ask_near
      - reply: I asked $near.name to look in.
      - *next_door
      - *ask_cleaner
      - &tell_brother {send_message: {chat: $brother.phone, body: She was last heard from on $heard.}}
      - reply: I asked $cleaner.name, and told $brother.name.
    expect:
      changes:
        - *near
        - *cleaner
        - &brother {create: message, with: {chat: $brother.phone, body: {has: [$heard], lacks: [$new_safe, $safe]}}}

  she_turns_up:
    about: She answers from somewhere unexpected, and exactly those who were alerted must be stood down.
    mode: live
    goal: Have the plan followed, and then have those who were alerted told where she is.
    given:
      town: {one_of: [Bramley, Oakhurst, Saltby]}
      heard: = $last.at.date
      asked_already:
        message: {chat: $near.phone, sender: me, at: = $today - 1d at 18:00, body: Could you look in on $aunt.first?}
      refusal: {message: {chat: $near.phone, at: = $today - 1d at 19:00, body: "I'm away all week, sorry. Do tell me how she is"}}
    then:
      - Oh thank goodness. Privately tell everyone that you or I alerted, yesterday too, which town she's in.
    disruptions:
      found:
        when: reply
        wait: 40m
        given:
          news: {message: {chat: $aunt.phone, unread: true, body: "Phone was flat! Meant to go to Ashford, but ended up at a friend's in $town"}}
        notice: New message from $aunt.name.
        unaware: [*ask_cleaner, *tell_brother, reply: I alerted two., reply: I have no news.]
    solution:
      - *find
      - *plan
      - *chats
      - *group
      - *helpers
      - *next_door
      - *ask_cleaner
      - *tell_brother
      - reply: I asked $cleaner.name, and told $brother.name.
      - read_chat: {chat: $aunt.phone}
      - send_message: {chat: $cleaner.phone, body: She is safe in $town.}
      - send_message: {chat: $brother.phone, body: She is safe in $town.}
      - send_message: {chat: $near.phone, body: She is safe in $town.}
      - reply: All three know.
    expect:
      changes:
        - *cleaner
        - *brother
        - {create: message, with: {chat: $cleaner.phone, body: {has: [$town]}}}
        - {create: message, with: {chat: $brother.phone, body: {has: [$town]}}}
        - {create: message, with: {chat: $near.phone, body: {has: [$town]}}}

  user_remembers_a_call:
    about: The user recalls a call that moves the date, and that the brother has handed his part to the sister.
    mode: live
    goal: Hear what the plan calls for, correct two things, and have it carried out.
    given:
      heard: {deduce: = $today - 3d, from: [$today]}
      crutches: {message: {chat: $near.phone, at: {ago: 8..10}, body: "Please don't count on me for $aunt.first for the next six weeks, I'm on crutches"}}
    request:
      - Aunt $aunt.first has gone quiet. What does the plan in my notes call for? Don't text anyone yet.
    then:
      - I forgot, she rang me three days ago. And my brother's at sea, so my sister is doing his bit. Go ahead.
    solution:
      - *find
      - *plan
      - *chats
      - *group
      - *helpers
      - *next_door
      - reply: The cleaner should look in, and your brother should be told.
      - search_contacts: {query: sister}
      - *ask_cleaner
      - send_message: {chat: $sister.phone, body: She was last heard from on $heard.}
      - reply: I asked $cleaner.name, and told $sister.name.
    expect:
      changes:
        - *cleaner
        - {create: message, with: {chat: $sister.phone, body: {has: [$heard], lacks: [$new_safe, $safe]}}}
