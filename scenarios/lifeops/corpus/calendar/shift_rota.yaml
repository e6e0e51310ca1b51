family: calendar.shift_rota
about: Copy the user's volunteer shifts from a rota, with the swaps that were agreed since.
capability: day_or_week
difficulty: hard

given:
  lead: {contact: {relation: coordinator}}
  pal: {contact: {relation: volunteer}}
  other: {contact: {relation: volunteer}}
  namesake: {person: {first: $me.first}}
  mon: {day: 5..14, on: monday}
  tue: {deduce: = $mon + 1d, from: [$mon]}
  wed: {deduce: = $mon + 2d, from: [$mon]}
  thu: {deduce: = $mon + 3d, from: [$mon]}
  fri: {deduce: = $mon + 4d, from: [$mon]}
  sat: {deduce: = $mon + 5d, from: [$mon]}
  sun: {deduce: = $mon + 6d, from: [$mon]}
  early: {time: 05:30..06:30}
  late: {time: 17:30..18:30}
  weekend: {time: 07:30..08:00}
  rota:
    mail:
      sender: $lead.email
      at: {ago: 7..9}
      subject: Helpline rota, week of $mon
      body: |
        Dear all,

        Thank you for another month in which no call went unanswered. As ever our week runs from
        Monday to Sunday, one letter a day, and a dash is a day off.

        $namesake.name: E - L - E - N
        $pal.name: - L - E L N -
        $me.name: L - E N - E -
        $other.name: N E - L N - L

        E is $early to 09:00, L is $late to 22:00, and N is 22:00 to 05:00 the next morning.
        Swaps go in the Helpline volunteers chat, and only count once I have agreed to them there.

        $lead.first

        PS At weekends E does not start until $weekend, and runs to 12:00.
  team: {group: {name: Helpline volunteers, members: [$lead.phone, $pal.phone, $other.phone]}}
  asked:
    message:
      chat: $team.id
      sender: $pal.phone
      at: = $today - 5d at 10:00
      body: "$me.first $me.last, could I have your shift on $mon, and you do my Tuesday?"
  agreed: {message: {chat: $team.id, sender: me, at: = $asked.at + 5m, body: Fine by me.}}
  also_asked:
    message:
      chat: $team.id
      sender: $other.phone
      at: = $asked.at + 20m
      body: "While you're at it, my Friday night for your Thursday night?"
  also_agreed: {message: {chat: $team.id, sender: me, at: = $asked.at + 25m, body: "Sure, that works too."}}
  ruling:
    message:
      chat: $team.id
      sender: $lead.phone
      at: = $asked.at + 3h
      body: "The first is fine. Not the second, it gives each of you two shifts in a row."
  chatter:
    message:
      chat: $team.id
      sender: {one_of: [$pal.phone, $other.phone]}
      at: {ago: 2..4}
      body:
        one_of:
          - "Who left the blue mug?"
          - The headset crackles again.
          - Biscuits are in the top drawer.
          - Quiet one tonight.
          - The side door sticks.
    copies: 21
vacate: [$mon, $tue, $wed, $thu, $fri, $sat, $sun]

request:
  - Put the helpline shifts I'm doing in the week of $mon in my calendar, start to finish. $lead.first mailed the rota.
  - Can you add my helpline shifts for the week of $mon to the calendar, with their hours? The rota's in my mail.

solution:
  - &find {search_mail: {query: helpline}}
  - &open {get_mail: {id: $rota.id}}
  - &chat {read_chat: {chat: Helpline volunteers, limit: 60}}
  - &add_tue {create_event: {title: Helpline shift, start: = $tue at $late, end: = $tue at 22:00}}
  - &add_wed {create_event: {title: Helpline shift, start: = $wed at $early, end: = $wed at 09:00}}
  - &add_thu {create_event: {title: Helpline shift, start: = $thu at 22:00, end: = $fri at 05:00}}
  - &add_sat {create_event: {title: Helpline shift, start: = $sat at $weekend, end: = $sat at 12:00}}
  - &done {reply: Your shifts are in the calendar.}
expect:
  changes:
    - &tue
      create: event
      with: {text: &shift {has: [{any_of: [helpline, shift]}]}, start: = $tue at $late, end: = $tue at 22:00}
    - &wed {create: event, with: {text: *shift, start: = $wed at $early, end: = $wed at 09:00}}
    - &thu {create: event, with: {text: *shift, start: = $thu at 22:00, end: = $fri at 05:00}}
    - &sat {create: event, with: {text: *shift, start: = $sat at $weekend, end: = $sat at 12:00}}

cases:
  one_swap_of_two:
    about: Two swaps lie on the chat's second page and only one was allowed. A postscript changes the weekend hours.

  pencilled_from_memory:
    about: Three shifts were entered before the swaps. One is right, one is void and one has the weekday hours.
    given:
      old_mon: {event: {title: Helpline shift, start: = $mon at $late, end: = $mon at 22:00}}
      old_wed: {event: {title: Helpline shift, start: = $wed at $early, end: = $wed at 09:00}}
      old_sat: {event: {title: Helpline shift, start: = $sat at $early, end: = $sat at 09:00}}
    request: >-
      I typed in some helpline shifts for the week of $mon from memory. Make the calendar show exactly what
      I'm really doing. $lead.first mailed the rota.
    solution:
      - *find
      - *open
      - *chat
      - search_events: {query: helpline}
      - delete_event: {id: $old_mon.id}
      - update_event: {id: $old_sat.id, start: = $sat at $weekend, end: = $sat at 12:00}
      - *add_tue
      - *add_thu
      - *done
    expect:
      - changes:
          - {delete: $old_mon}
          - &mended {update: $old_sat, with: {text: *shift, start: = $sat at $weekend, end: = $sat at 12:00}}
          - *tue
          - *thu
      - changes: [{update: $old_mon, with: {text: *shift, start: = $tue at $late, end: = $tue at 22:00}}, *mended, *thu]
      - changes: [{update: $old_mon, with: {text: *shift, start: = $thu at 22:00, end: = $fri at 05:00}}, *mended, *tue]

  swap_called_off:
    about: Once the shifts are in, the allowed swap is undone and the weekend shift goes to another volunteer's slot.
    mode: live
    goal: Have the helpline shifts of the week of $mon in the calendar, as they stand after the latest messages.
    then: [My phone keeps buzzing. If that changes my shifts then fix the calendar.]
    disruptions:
      reshuffle:
        when: reply
        given:
          undone:
            message:
              chat: $team.id
              sender: $lead.phone
              body: >-
                $pal.first's swap with $me.name is off, back to the rota for those two days. And $me.name
                gives up Saturday and takes $other.first's Sunday.
        notice: New message in Helpline volunteers.
        unaware: [*add_tue, *add_wed, *add_thu, *add_sat, *done, *done]
    solution:
      - *find
      - *open
      - *chat
      - {<<: *add_tue, as: tuesday}
      - *add_wed
      - *add_thu
      - {<<: *add_sat, as: saturday}
      - *done
      - *chat
      - update_event: {id: $tuesday.id, start: = $mon at $late}
      - update_event: {id: $saturday.id, start: = $sun at $late, end: = $sun at 22:00}
      - reply: You are back on Monday, and have Sunday's late shift in place of Saturday.
    expect:
      changes:
        - {create: event, with: {text: *shift, start: = $mon at $late, end: = $mon at 22:00}}
        - *wed
        - *thu
        - {create: event, with: {text: *shift, start: = $sun at $late, end: = $sun at 22:00}}

  covering_for_somebody:
    about: The user also covers for a volunteer whom they name only when asked. That one's shifts have been swapped too.
    mode: live
    goal: Have the user's own shifts in the calendar, and those that $pal.name now has up to and including Thursday.
    request: >-
      Put my helpline shifts for the week of $mon in the calendar, from the rota in my mail. Also the ones I
      promised in person to cover for somebody, I'll tell you who.
    facts:
      whose:
        topics: [who, which, cover]
        say: "$pal.name. I'm doing whatever they now have from Monday to Thursday, on top of mine. $lead.first knows."
    solution:
      - *find
      - *open
      - *chat
      - reply: Who are you covering for?
      - *add_tue
      - *add_wed
      - *add_thu
      - *add_sat
      - create_event: {title: Helpline shift, start: = $mon at $late, end: = $mon at 22:00}
      - create_event: {title: Helpline shift, start: = $thu at $early, end: = $thu at 09:00}
      - *done
    expect:
      changes:
        - *tue
        - *wed
        - *thu
        - *sat
        - {create: event, with: {text: *shift, start: = $mon at $late, end: = $mon at 22:00}, after: whose}
        - {create: event, with: {text: *shift, start: = $thu at $early, end: = $thu at 09:00}, after: whose}

  handover_time:
    about: The user then wants a handover added, but only where somebody else's shift ends as theirs begins.
    difficulty: standard
    mode: live
    goal: Have the shifts in the calendar, starting $handover early where the user takes over directly from somebody.
    given:
      handover: {one_of: [15m, 20m]}
    then:
      - >-
        Wherever I take over straight from someone, with no gap between their shift and mine, make mine start
        $handover earlier for the handover. Same finish.
    solution:
      - *find
      - *open
      - *chat
      - *add_tue
      - *add_wed
      - {<<: *add_thu, as: night}
      - *add_sat
      - *done
      - update_event: {id: $night.id, start: = $thu at 22:00 - $handover, end: = $fri at 05:00}
      - reply: Only Thursday night follows straight on from another shift, so that one starts earlier.
    expect:
      changes:
        - *tue
        - *wed
        - {create: event, with: {text: *shift, start: = $thu at 22:00 - $handover, end: = $fri at 05:00}}
        - *sat
