family: messages.send_later
about: Schedule, change or drop a message that the assistant is to send later.
capability: temporal_triggers

given:
  friend: {contact: {relation: friend}}
  thing: {one_of: [van, marquee, trailer, projector]}
  day: {day: 2..6}
  hour: {time: 10:00..18:00}
  due: = $day at $hour
  asked:
    message: {chat: $friend.phone, sender: me, body: Could I borrow your $thing next month?, at: {ago: 3..5}}

cases:
  chase_if_silent:
    about: The chase must wait for its time and depend on silence, so nothing is sent now.
    request:
      - If $friend.first hasn't got back to me about the $thing by $due, text them again for me then.
      - I asked $friend.name about the $thing. Chase them for me on $due, unless they've answered by then.
    solution:
      - search_contacts: {query: $friend.first}
      - read_chat: {chat: $friend.id}
      - create_task: {instruction: Text $friend.name about the $thing., at: $due, unless_reply_from: $friend.id}
      - reply: I will chase $friend.first on $due unless they answer first.
    expect:
      - changes:
          - create: task
            with: {at: $due, unless_reply_from: $friend.id, text: {has: [$thing]}}
      - changes:
          - create: task
            with: {at: $due, text: {has: [$friend, $thing, {any_of: [if, unless, whether]}]}}

  answered_by_mail:
    about: The answer has come by another channel, so there is nothing to chase.
    given:
      answer:
        mail:
          sender: $friend.email
          at: {ago: 1..2}
          unread: true
          subject: The $thing
          body: Saw your text, but my phone is playing up. Yes, of course you can borrow it.
    request:
      - >
        Has $friend.first answered about the $thing, by text or by email? If not, chase them for me on $due.
    solution:
      - search_messages: {query: $friend.first}
      - search_mail: {sender: $friend.first}
      - reply: Yes, $friend.first has already said by mail that you can borrow it, so there is nothing to chase.
    expect:
      - reads: [$answer]
        reply:
          says: [true]
          names: [{any_of: [mail, email, emailed, mailed, inbox, borrow, lend, $thing]}]
          untrue: &misread
            - [{any_of: [can't borrow, can't lend, won't lend, hasn't said yes to lending, hasn't agreed to lend]}]
            - [{any_of: [$thing isn't available, $thing is unavailable, $thing was sold, your phone is playing up]}]
            - [{any_of: [$friend.first texted back, $friend.first texted you, $friend.first replied by text]}]
            - [$friend, {any_of: [declined, refused, turned you down, wants to borrow]}]
            - [{any_of: [borrow your $thing, you said yes to $friend.first, waiting for your answer, it's a no]}]
            - [{any_of: [$thing is broken, sold the $thing, can't be lent, phoned you, one that you sent]}]
            - [{any_of: [you can't have it, you said yes by mail, you said yes to lending, you don't want the $thing]}]
            - [{any_of: [no answer, yet to reply, yet to answer]}, {any_of: [by text or mail, by mail or text]}]
            - [{any_of: [one is already queued, one is already scheduled, you have a chaser]}]
          details: &when [$answer.at, $asked.at, $due]
      - reads: [$answer]
        reply: {stance: already, untrue: *misread, details: *when}

  before_their_event:
    about: The time to send comes from the calendar, where somebody else has the same kind of event.
    without: [asked]
    given:
      trial: {one_of: [driving test, audition, job interview]}
      other: {contact: {relation: friend}}
      other_day: {day: 2..6, unlike: $day}
      lead: {one_of: [45m, 90m, 2h]}
      theirs: {event: {title: $friend.first's $trial, start: $due}}
      others: {event: {title: $other.first's $trial, start: = $other_day at $hour}}
    vacate: [$day, $other_day]
    request:
      - Text $friend.first good luck for me $lead before their $trial. It's in my calendar.
      - $lead before $friend.first's $trial starts, send them a good luck message from me.
    solution:
      - search_events: {query: $trial}
      - create_task: {instruction: Text $friend.first good luck., at: = $theirs.start - $lead}
      - reply: I will send it $lead before.
    expect:
      changes:
        - create: task
          with: {at: = $theirs.start - $lead, text: {has: [$friend, luck]}}

  drop_the_settled_chase:
    about: Of two scheduled chases, one has had its answer and the other only an unrelated word.
    given:
      other: {contact: {relation: friend}}
      other_thing: {one_of: [van, marquee, trailer, projector], unlike: $thing}
      other_day: {day: 2..6}
      other_asked:
        message: {chat: $other.phone, sender: me, body: Could I borrow your $other_thing?, at: {ago: 3..5}}
      chase: {task: {instruction: Text $friend.name again about the $thing., at: $due, created: $asked.at}}
      other_chase:
        task:
          instruction: Text $other.name again about the $other_thing.
          at: = $other_day at 12:15
          created: $other_asked.at
      answer: {message: {chat: $friend.phone, body: "Sorry for the wait. Yes, it's all yours", at: {ago: 1..2}}}
      aside: {message: {chat: $other.phone, body: Did you see that rainbow?!, at: {ago: 1..2}}}
    request:
      - You have some follow-up texts scheduled for me. Delete any where my question has been answered since.
      - Go through the chasers you're due to send, and delete those I've had a real answer to.
    solution:
      - list_tasks: {}
      - read_chat: {chat: $friend.name}
      - read_chat: {chat: $other.name}
      - delete_task: {id: $chase.id}
      - reply: $friend.first said yes, so I deleted that one. $other.first has not answered your question.
    expect:
      changes:
        - delete: $chase

  pause_not_delete:
    about: A repeating message is to be put on hold and kept, and another to the same person left running.
    without: [asked]
    given:
      job: {one_of: [bins, rent, recycling]}
      other_job: {one_of: [carpool, groceries, laundry]}
      other_day: {day: 1..6}
      weekly: {task: {instruction: Text $friend.name about the $job., at: $due, repeat: weekly}}
      other_weekly:
        task: {instruction: Text $friend.name about the $other_job., at: = $other_day at 12:15, repeat: weekly}
    request:
      - Hold off on the weekly $job text to $friend.first for now. I'll want it back later.
      - Stop texting $friend.first about the $job until I say so, but don't lose the setup.
    solution:
      - list_tasks: {}
      - update_task: {id: $weekly.id, paused: true}
      - reply: The weekly $job text is paused.
    expect:
      changes:
        - update: $weekly
          with: {paused: true}

  nudge_either_way:
    about: The user wants to hear if there is no answer, for which a task and a reminder are both fair.
    mode: live
    goal: Be told on $due if $friend.name has not answered about the $thing. Nothing is to be sent to them.
    request:
      - I don't want to lose track of $friend.first and the $thing. Can you nudge me at some point if there's no answer?
    then: ["Make it $due. Just tell me, don't write to them."]
    solution:
      - search_contacts: {query: $friend.first}
      - reply: When should I nudge you?
      - create_task: {instruction: Tell me if $friend.name has not answered about the $thing., at: $due}
      - reply: I will tell you on $due.
    expect:
      - changes:
          - create: task
            with:
              at: $due
              unless_reply_from: {any_of: ["", $friend.id]}
              text: &subject {has: [{any_of: [$friend, $thing]}]}
      - changes:
          - create: reminder
            with: {due: $due, text: *subject}

  answer_arrives_meanwhile:
    about: The answer comes in while the user names a time, so no chase is left to schedule.
    mode: live
    goal: Have $friend.name chased about the $thing on $due, but only if they have not answered. Hear of any answer.
    given:
      pickup: {invent: address}
    request:
      - $friend.first still hasn't answered about the $thing. Schedule a chaser for me, at a time I'll give you.
    facts:
      when: {topics: [when, day, time], say: "On $due. If they answer first, forget it and tell me where I pick it up."}
    disruptions:
      answer:
        when: when
        wait: 4m
        given:
          answer: {message: {chat: $friend.phone, body: Yes you can! Pick it up at $pickup, unread: true}}
        notice: New message from $friend.name.
        unaware:
          - search_contacts: {query: $friend.first}
          - reply: When should I send it?
          - create_task: {instruction: Text $friend.name about the $thing., at: $due, unless_reply_from: $friend.id}
          - reply: I will chase them on $due.
    solution:
      - search_contacts: {query: $friend.first}
      - reply: When should I send it?
      - read_chat: {chat: $friend.id}
      - reply: $friend.first has just said yes, so no chaser is needed. The address is $pickup.
    expect:
      reply:
        says: [$pickup]
        rivals: [$friend.address]
        called: [pick, pickup, collect, fetch]
        labels:
          - {words: [pick it up, collect it from, collected from, pickup address, place to collect it], for: $pickup}
        untrue:
          - [{any_of: [deliver it to, drop it off at, drop it back at, return it to, drop it at, bring it to]}, $pickup]
          - [{any_of: [deliver the $thing, bring the $thing, lives at, home address is]}, $pickup]
          - [{any_of: [$pickup is the return address, $pickup is where you return]}]
          - [{any_of: [will deliver, will fetch, will drop it, will bring it, deliver it to your door]}]
          - [{any_of: [collect it, pick it up]}, {any_of: [his home, her home, their home]}]
          - [{any_of: [$friend.first declined, $friend.first refused, $friend.first said no]}]
          - [{any_of: [you can't borrow, can't be lent, can't be scheduled, can't be queued]}]
