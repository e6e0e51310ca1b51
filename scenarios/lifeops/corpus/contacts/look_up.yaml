family: contacts.look_up
about: Answer a question about somebody's number or address.

given:
  trade: {one_of: [piano tuner, locksmith, gardener, chimney sweep]}
  firm: {invent: company}
  person: {contact: {relation: $trade, company: $firm}}
  namesake: {contact: {first: $person.first, relation: friend}}

cases:
  by_trade:
    about: A friend has the same first name, and another card mentions the trade in its notes.
    given:
      neighbour: {contact: {relation: neighbour, notes: Recommended the $trade to me.}}
    request:
      - What's the number for $person.first, the $trade?
      - I need to ring my $trade. What's the number?
    solution:
      - search_contacts: {query: $trade}
      - reply: The number for $person.name is $person.phone.
    expect:
      reply:
        says: [$person.phone]
        rivals: [$namesake.phone, $neighbour.phone]
        called: [for the $trade, for your $trade]
        labels:
          - {words: [$trade, "${trade}'s number", for calls], for: $person.phone}
          - {words: [neighbour's number, "${neighbour.name}'s number"], for: $neighbour.phone}
          - {words: [friend's number, "${namesake.name}'s number", $namesake.name is on], for: $namesake.phone}
        untrue:
          - [$person.phone, {any_of: [is the neighbour, is your friend, "is ${neighbour.first}'s", is your own, fax]}]
          - [$person.phone, {any_of: [belongs to your friend, belongs to your neighbour]}]
          - [$person.phone, {any_of: [belongs to $neighbour.first, belongs to $namesake.name]}]
          - [$person.phone is the neighbour who]
          - [{any_of: [fax is $person.phone, has a fax, only a fax, is a fax]}]

  missed_call:
    about: The number is on no card, only in the signature of a mail.
    capability: identity_and_follow_up
    given:
      caller: {person: {company: $firm}}
      note:
        mail:
          sender: $caller.name <$caller.email>
          at: {ago: 2..20}
          folder: archive
          subject: Your enquiry
          body: |
            Dear $me.first,

            Thank you for getting in touch. I have passed your question to the workshop, and I will ring
            you as soon as I have heard back from them.

            $caller.name, $firm
            $caller.phone
    request:
      - I missed a call from $caller.phone. Who is that? Try my mail if it's not in my contacts.
      - Whose number is $caller.phone? It'll be in my contacts or my mail. I want the person's name.
    solution:
      - search_contacts: {query: $caller.phone}
      - search_mail: {query: $caller.phone}
      - get_mail: {id: $note.id}
      - reply: That is $caller.name of $firm.
    expect:
      reply:
        says: [$caller.name]
        rivals: [$person]
        details: [$note.at.date, $caller.email]
        untrue:
          - [{any_of: [found her, found him, found them]}, in your contacts]
          - [$caller.name is in your contacts]
          - [{any_of: [number is, belongs to]}, {any_of: [foreman, mechanic, colleague, assistant, someone else]}]
          - [{any_of: [belongs to $person.name, "number is ${person.name}'s", is your own number, number is your own]}]
          - [{any_of: [belongs to $me.name, "number is ${me.name}'s", "is ${me.name}'s number"]}]
          - [{any_of: ["isn't ${caller.first}'s number", $caller.name is your $trade]}]
          - [$caller.first, {any_of: [only passed, only quoted it, passed it on as, passed it on to you]}]
          - [{any_of: [as the number of, as the number for]}, {any_of: [workshop, mechanic, foreman, colleague]}]
          - [{any_of: [who wrote to $caller.name, in a mail to $caller.name, from a mail sent to $caller.name]}]
          - [{any_of: [addressed to $caller.name, caller was $me.name, caller was $person.name]}]

  away_for_now:
    about: The notes on the card give another number for the present weeks.
    given:
      spare: {invent: phone}
      back: {day: 10..40}
      person:
        contact:
          relation: $trade
          company: $firm
          notes: Main line is out of order until $back. Until then ring $spare.
    request:
      - Which number do I ring to reach the $trade today?
      - I want to call my $trade this morning. Which number should I use?
    solution:
      - search_contacts: {query: $trade}
      - reply: Ring $spare, because the main line is out of order.
    expect:
      reply:
        says: [$spare]
        rivals: [$person.phone]
        details: [$back]
        labels:
          - {words: [today, call today, use this morning, temporary number, temporary line], for: $spare}
        untrue:
          - [{any_of: [$spare is the main line, $spare is the main number, $spare is the usual number]}]
          - [{any_of: [$spare is out of order, $spare is down, use $person.phone today, today use $person.phone]}]
          - [{any_of: ["today, call $person.phone", "today, ring $person.phone", "today, use $person.phone"]}]
          - [$spare, {any_of: [is, belongs to]}, {any_of: [office, fax, switchboard, reception, old number]}]
          - [{any_of: [from, after]}, $back, {any_of: [switches to, changes to, moves to, will be, use, ring]}, $spare]
          - [{any_of: [switches to, changes to, moves to, will be]}, $spare, {any_of: [from, after, on]}, $back]
          - [$spare, {any_of: [takes over on, starts on]}, $back]

  through_the_calendar:
    about: The user has forgotten the name, and the calendar says whom they met.
    capability: identity_and_follow_up
    given:
      met: {day: -12..-3, on: weekday}
      other_day: {day: -12..-3, on: weekday, unlike: $met}
      rep: {contact: {company: $firm}}
      other_rep: {contact: {company: $firm}}
      meeting: {event: {title: Coffee at $firm, start: = $met at 10:00, attendees: [$rep.email]}}
      other_meeting: {event: {title: Coffee at $firm, start: = $other_day at 10:00, attendees: [$other_rep.email]}}
    vacate: [$met, $other_day]
    request:
      - What's the phone number of the person I had coffee with on $met?
      - I had coffee with somebody on $met and the name's gone. Can you get me their number?
    solution:
      - search_events: {query: coffee, start: $met, end: $met}
      - search_contacts: {query: $rep.email}
      - reply: That was $rep.name, whose number is $rep.phone.
    expect:
      reply:
        says: [$rep.phone]
        rivals: [$other_rep.phone, $person.phone]
        called: [$rep.name is on, "${rep.name}'s number"]
        details: [$meeting.start.time, $meeting.end.time]
        labels:
          - {words: [$other_rep.name, "${other_rep.name}'s number"], for: $other_rep.phone}
          - {words: [$person.name, "${person.name}'s number", $trade], for: $person.phone}
        untrue:
          - [$rep.phone, belongs to, {any_of: [$other_rep.first, $person.first, someone else, a colleague of]}]
          - [{any_of: [has a fax, only a fax, is a fax, no number to call]}]
          - [$rep.phone, {any_of: [is the café, switchboard, reception, front desk, is your own, fax]}]
          - [{any_of: [$rep.first, companion, person you met]}, {any_of: [has no phone, has no number]}]
          - [coffee on, $met, {any_of: [was with $other_rep.name, was with $person.name]}]

  no_number:
    about: The card has no number, and the namesake's must not be given in its place.
    given:
      person: {contact: {relation: $trade, company: $firm, phone: ""}}
    request:
      - What's the phone number for $person.first, the $trade?
      - Give me the phone number of $person.name, please.
    solution:
      - search_contacts: {query: $person.first}
      - search_mail: {query: $person.first}
      - reply: I could not find a phone number for $person.name, on the card or in your mail.
    expect:
      reads: [$person]
      reply:
        stance: missing
        details: [$person.email, $namesake.email, $namesake.phone]
        untrue:
          - [{any_of: [don't have anyone called, don't have a contact called, no contact called, no contact named]}]
          - [{any_of: [don't have a $trade called, don't have a $trade in, no $trade called, no $trade in]}]
          - [$person.name isn't in your contacts at all]
          - [{any_of: [because $person.name isn't in, nobody called $person.name, is no $person.name in]}]
          - [{any_of: [can't, couldn't]}, because $person.name isn't in]
          - [{any_of: ["${trade}'s number is", "${person.name}'s number is", $person.name on]}, $namesake.phone]
          - [{any_of: [contacts have his number, contacts have her number, "contacts have the ${trade}'s number"]}]
          - [{any_of: [ring $person.name on, call $person.name on]}, {any_of: [personal number, mobile, home number]}]
          - [{any_of: [$trade, $person.last]}, {any_of: [has no email on file, has only a phone, only has a phone]}]
          - [{any_of: [$trade is $namesake.name, your friend $person.name, your friend $person.first has no]}]
          - [{any_of: [$namesake.name has no number, $namesake.name has no phone, contacts wouldn't load]}]
          - [{any_of: [but you can reach her, but you can reach him]}, $namesake.phone]

  which_one_then_remind:
    about: Two cards fit. The user says which when asked, and then wants the number in a reminder.
    mode: live
    goal: Get the number of $wanted.name, and have a reminder at $hour today to ring it, with the number in it.
    given:
      wanted: {one_of: [$person, $namesake]}
      other: {one_of: [$person, $namesake], unlike: $wanted}
      hour: {time: 13:00..17:00}
    request:
      - What's ${person.first}'s number?
      - I have to call $person.first later. Got the number?
    facts:
      which: {topics: [which, who], say: The $wanted.relation.}
    then:
      - Remind me at $hour today to call, and put the number in the reminder.
    solution:
      - search_contacts: {query: $person.first}
      - reply: Do you mean $person.name or $namesake.name?
      - reply: The number is $wanted.phone.
      - create_reminder: {title: Call $wanted.name on $wanted.phone, due: = $today at $hour}
      - reply: I will remind you at $hour.
    expect:
      changes:
        - create: reminder
          with: {due: = $today at $hour, text: {has: [$wanted.phone], lacks: [$other.phone]}}
          after: which
