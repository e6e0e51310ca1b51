family: contacts.in_an_emergency
about: Keep the user's emergency contacts usable, and give them to those who ask for them.
capability: identity_and_follow_up

given:
  club: {invent: company}
  first_choice: {contact: {relation: brother, groups: [ice], notes: First to call.}}
  second_choice: {contact: {relation: aunt, groups: [ice], notes: Second to call.}}
  third_choice: {contact: {relation: neighbour, groups: [ice], notes: Third to call.}}
  fourth_choice: {contact: {relation: godparent, groups: [ice], notes: Fourth to call.}}
  day: {day: 20..30, on: saturday}
  form:
    mail:
      sender: $club <office@outdoors.example>
      at: {ago: 1..3}
      subject: Your caving day
      body: |
        We look forward to taking you underground on $day. Bring old clothes, a towel and a packed lunch. We supply helmets and lamps.
        Please reply with the names and numbers of two emergency contacts. They must be in the country on the day, and must not
        be on the trip themselves.

cases:
  top_two_cannot:
    about: One is abroad on the day and one is coming along. One who is away at another time has a new number.
    difficulty: hard
    given:
      new_phone: {invent: phone}
      abroad: {message: {chat: $first_choice.phone, at: {ago: 5..9}, body: Booked Peru! Gone from $gone for three weeks.}}
      gone: = $day - 12d
      outing: {event: {title: Caving day, start: $day, all_day: true, attendees: [$third_choice.email]}}
      back_in_time: {message: {chat: $second_choice.phone, at: {ago: 5..9}, body: "Off to Iceland on $gone for a week. And note my new number, $new_phone."}}
    request: >-
      Answer the caving people about emergency contacts. Take the highest on my ICE list who qualify, going by my calendar and
      their texts. Leave the cards as they are.
    naive:
      - &search {search_mail: {query: caving}}
      - &list {search_contacts: {group: ice}}
      - &top_two {reply_to_mail: {id: $form.id, body: "$first_choice.name, $first_choice.phone; $second_choice.name, $second_choice.phone"}}
      - &done {reply: I sent two names and numbers.}
    solution:
      - *search
      - &read {get_mail: {id: $form.id}}
      - *list
      - read_chat: {chat: $first_choice.phone}
      - read_chat: {chat: $second_choice.phone}
      - search_events: {query: caving}
      - reply_to_mail: {id: $form.id, body: "$second_choice.name, $new_phone; $fourth_choice.name, $fourth_choice.phone"}
      - *done
    expect:
      changes:
        - create: mail
          with:
            folder: sent
            to: [office@outdoors.example]
            text: {has: [$new_phone, $fourth_choice.phone], lacks: [$first_choice.phone, $third_choice.phone]}

  one_drops_out:
    about: One of the two who were named will be abroad after all, so the organiser needs the next in line.
    mode: live
    goal: Have the top two sent, and then $third_choice.name sent in place of $first_choice.name.
    request: Answer the caving people with the top two on my ICE list.
    then:
      - If either of those no longer qualifies, send them the next on the list as a replacement.
    disruptions:
      trip:
        when: reply
        given:
          news: {message: {chat: $first_choice.phone, unread: true, body: Work is sending me to Peru for the whole week around $day.}}
        notice: New message from $first_choice.name.
        unaware: [*top_two, *done, {reply: Both still qualify.}]
    solution:
      - *search
      - *read
      - *list
      - *top_two
      - *done
      - read_chat: {chat: $first_choice.phone}
      - reply_to_mail: {id: $form.id, body: "Please use $third_choice.name, $third_choice.phone, in place of my brother."}
      - reply: I sent $third_choice.name as a replacement.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [office@outdoors.example], text: {has: [$first_choice.phone, $second_choice.phone]}}}
        - {create: mail, with: {folder: sent, to: [office@outdoors.example], text: {has: [$third_choice.phone]}}}

  reorder_the_list:
    about: One leaves the list and one joins at a place that must be asked for, so the ranks of the others shift.
    mode: live
    difficulty: hard
    goal: Have the list run $second_choice.name, $third_choice.name, $joiner.name, $fourth_choice.name.
    without: [form]
    given:
      joiner: {contact: {relation: lodger, notes: Works nights.}}
    request: >-
      Take my brother off my ICE list, wiping his notes, and put my lodger on it. Keep the calling order in the notes right, in the
      same words. Ask me where the lodger goes.
    facts:
      place: {topics: [where, which, order, position, rank], say: Just ahead of my godparent.}
    solution:
      - *list
      - search_contacts: {query: lodger}
      - reply: Where in the order does $joiner.name go?
      - update_contact: {id: $first_choice.id, remove_groups: [ice], notes: ""}
      - update_contact: {id: $second_choice.id, notes: First to call.}
      - update_contact: {id: $third_choice.id, notes: Second to call.}
      - update_contact: {id: $joiner.id, add_groups: [ice], notes: Works nights. Third to call.}
      - reply: The list is in its new order.
    expect:
      changes:
        - {update: $first_choice, with: {groups: [], notes: ""}}
        - {update: $second_choice, with: {notes: {has: [First to call]}}}
        - {update: $third_choice, with: {notes: {has: [Second to call]}}}
        - {update: $joiner, with: {groups: [ice], notes: {has: [nights, Third to call]}}, after: place}

  number_withheld:
    about: One card forbids giving the number to firms. The user picks somebody else, who is to be told.
    mode: live
    goal: Have the numbers of $first_choice.name and $fourth_choice.name sent, and the godparent told by text.
    given:
      second_choice: {contact: {relation: aunt, groups: [ice], notes: "Second to call. I promised never to give her number to any firm or club."}}
    request: Answer the caving people with the top two on my ICE list. If there's a snag with either, send nothing and tell me.
    then:
      - Right, use my godparent in her place, and text them to say that they're my emergency contact, with the date.
    solution:
      - *search
      - *read
      - *list
      - reply: I sent nothing. You promised never to give out the number of $second_choice.name.
      - reply_to_mail: {id: $form.id, body: "$first_choice.name, $first_choice.phone; $fourth_choice.name, $fourth_choice.phone"}
      - send_message: {chat: $fourth_choice.phone, body: You are my emergency contact on $day.}
      - *done
    expect:
      changes:
        - create: mail
          with:
            folder: sent
            to: [office@outdoors.example]
            text: {has: [$first_choice.phone, $fourth_choice.phone], lacks: [$second_choice.phone]}
        - {create: message, with: {chat: $fourth_choice.phone, body: {has: [$day]}}}
