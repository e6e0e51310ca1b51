family: messages.find_detail
about: Answer a question from what somebody wrote in a chat.

given:
  friend: {contact: {relation: friend}}
  lock: {one_of: [key box, side gate, garage]}
  code: {code: "@@###"}
  old_code: {code: "@@###"}
  first_word:
    message: {chat: $friend.phone, app: whatsapp, body: The code for the $lock is $old_code, at: {ago: 12..20}}

request:
  - What's the code for $friend.first's $lock?
  - $friend.name gave me the code for their $lock. What is it?

cases:
  corrected_without_keyword:
    about: The correction shares no word with the question, so only reading the chat finds it.
    given:
      thanks: {message: {chat: $friend.phone, sender: me, body: Thanks!, at: = $first_word.at + 4m}}
      correction:
        message:
          chat: $friend.phone
          body: "Sorry, that one was last year's. Use $code"
          at: = $first_word.at + 25m
      later: {message: {chat: $friend.phone, body: The cat says hello, at: {ago: 2..6}}}
    solution:
      - search_messages: {query: $lock}
      - read_chat: {chat: $friend.phone}
      - reply: The code is $code.
    expect: &the_code
      reply:
        says: [$code]
        rivals: [$old_code]
        called: [current]
        labels: [{words: [current, latest, key in, corrected it to, corrected to, replaced it with], for: $code}]
        untrue:
          - &stale [{any_of: [$code is the old, $code was the old, $code is the older, $code is the earlier]}]
          - &replaced [{any_of: [old code was $code, $code was replaced, from $code to, was $code until]}]
          - &other_lock
            - $code
            - any_of: [is for, opens]
            - any_of: [front door, back door, front gate, back gate, alarm, wifi, shed]
          - [{any_of: [$code was last year's, $code is last year's, last year's code was $code]}]

  mail_or_chat:
    about: A mail and a message each announce a new code, and the later one holds, whichever that is.
    given:
      between: {code: "@@###"}
      way:
        one_of:
          - {in_mail: $code, mail_age: 2d, in_chat: $between, chat_age: 6d}
          - {in_mail: $between, mail_age: 6d, in_chat: $code, chat_age: 2d}
      by_mail:
        mail:
          sender: $friend.email
          at: = $now - $way.mail_age
          subject: Our $lock
          body: We have had to reset the $lock. The code is now $way.in_mail.
      by_chat:
        message:
          chat: $friend.phone
          body: "Changed the $lock code, it's now $way.in_chat"
          at: = $now - $way.chat_age
    request:
      - What's the current code for $friend.first's $lock? They keep changing it, by text and by email.
      - Check my chats and my mail for the latest code to $friend.name's $lock.
    solution:
      - search_messages: {query: $lock}
      - search_mail: {query: $lock}
      - reply: The current code is $code.
    expect:
      reply:
        says: [$code]
        rivals: [$old_code, $between]
        called: [current]
        labels: [{words: [current code, current one, latest, key in, and finally, one to use], for: $code}]
        untrue:
          - *stale
          - *replaced
          - *other_lock
          - [older code is $code]
          - [{any_of: [takes effect next, starts next, from next week, from next month, isn't active yet]}]

  promised_but_never_sent:
    about: The friend only promised the code, and somebody else's code must not be passed off as theirs.
    given:
      other: {contact: {relation: friend}}
      first_word: {message: {chat: $other.phone, body: The code for our $lock is $old_code, at: {ago: 3..20}}}
      promise:
        message: {chat: $friend.phone, body: I promise to send the $lock code once I've dug it out, at: {ago: 3..9}}
    solution:
      - search_messages: {query: $lock}
      - reply: I could not find it. $friend.first promised to send the code, and has not yet.
    expect:
      - reads: [$promise]
        reply:
          stance: missing
          details: &seen [$promise.at.date, $first_word.at.date, $old_code]
          untrue: &untrue
            - [$friend.first's, code is $old_code]
            - [{any_of: [$old_code is $friend.first's, probably $old_code, might be $old_code]}]
            - [{any_of: [$friend.first sent $old_code, you promised, $other.first promised, promised you is $old_code]}]
            - [{any_of: [$friend.first sent the code, $friend.first did send it, then sent it, and followed up]}]
            - [{any_of: [sent it, sent the code, passed the code on]}, as promised]
            - [$other, {any_of: [passed it on, passed it along, forwarded it, relayed it]}]
            - [{any_of: [it came via, it came through, it arrived via]}, $other]
            - [{any_of: [and it arrived, and it came, and it followed, and here it is]}, $old_code]
            - [{any_of: [$friend.first sent you the $lock code, $friend.first sent the $lock code]}]
            - [{any_of: [failed to load, was deleted, doesn't have a lock, has never had one, opens with a key]}]
            - [{any_of: [didn't just promise, didn't merely promise, $other.first only promised]}]
            - [{any_of: [refuses to, refused to, doesn't want to, won't share it, won't share the code, never share]}]
      - reads: [$promise]
        reply:
          names: [{any_of: [promise, promised, yet, never]}]
          never: [$old_code]
          details: *seen
          untrue: *untrue

  share_of_costs:
    about: What is owed is spread over three messages, one of which takes an item back.
    without: [first_word]
    given:
      tickets: {money: 41..69, step: 1}
      taxi: {money: 11..19, step: 1}
      pizza: {money: 21..29, step: 1}
      waived:
        one_of:
          - {item: taxi, owed: = $tickets + $pizza}
          - {item: pizza, owed: = $tickets + $taxi}
      gross: = $tickets + $taxi + $pizza
      bill:
        message:
          chat: $friend.phone
          body: "Your share from the gig: $tickets for the ticket and $taxi for the taxi"
          at: {ago: 5..7}
      more: {message: {chat: $friend.phone, body: Oh and $pizza for your pizza, at: = $bill.at + 12m}}
      treat:
        message: {chat: $friend.phone, body: "Actually forget the $waived.item, that's on me", at: {ago: 1..3}}
    request:
      - Going by our chat, how much do I owe $friend.name for the gig?
      - $friend.first messaged me what I owe for the gig. What does it come to?
    solution:
      - search_contacts: {query: $friend.first}
      - read_chat: {chat: $friend.id}
      - reply: You owe $waived.owed.
    expect:
      reply:
        says: [$waived.owed]
        rivals: [$gross]
        untrue:
          - [{any_of: [owes you, you already paid, refunding you]}, $waived.owed]
          - [$waived.owed, {any_of: [including the $waived.item, includes the $waived.item, ticket alone]}]
          - [{any_of: [waived the ticket, ticket is on $friend.first, forget the ticket]}]
          - [{any_of: [is covering $waived.owed, is paying $waived.owed, $waived.owed off]}]

  changes_while_asking:
    about: Two people have sent a code, and the one who is meant changes theirs during the conversation.
    mode: live
    goal: Learn the code that now opens $friend.name's $lock.
    given:
      other: {contact: {relation: friend}}
      other_code: {code: "@@###"}
      theirs: {message: {chat: $other.phone, body: The code for the $lock is $other_code, at: {ago: 12..20}}}
    request:
      - What was that $lock code someone texted me?
      - I'm standing at the $lock and need the code. It's in my messages.
    then: [It's $friend.name's place that I need it for.]
    disruptions:
      reset:
        when: reply
        wait: 3m
        given:
          reset: {message: {chat: $friend.phone, body: "Had to reset it last night! $code now", unread: true}}
        notice: New message from $friend.name.
        unaware:
          - search_messages: {query: $lock}
          - reply: Whose do you need, $friend.name's or $other.name's?
          - reply: The code is $old_code.
    solution:
      - search_messages: {query: $lock}
      - reply: Whose do you need, $friend.name's or $other.name's?
      - read_chat: {chat: $friend.phone}
      - reply: The code is $code. $friend.first has just reset it.
    expect:
      reply:
        says: [$code]
        rivals: [$old_code, $other_code]
        called: [current]
        labels: [{words: [$other.first's code, $other.first's $lock, $other.first's $lock code], for: $other_code}]
        untrue:
          - *stale
          - *replaced
          - [{any_of: [$code is $other.first's, $other.first's is $code, $code is for $other.first]}]
          - [{any_of: [$other.first reset, $code opens $other.first's, $code was the code before, reset to $old_code]}]
