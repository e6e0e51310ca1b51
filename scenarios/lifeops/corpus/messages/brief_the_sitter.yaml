family: messages.brief_the_sitter
about: Text the person who is minding the pet what they need, from notes and records that have moved on.

given:
  pet: {one_of: [Biscuit, Mungo, Pickle]}
  sitter: {contact: {job_title: Pet sitter}}
  vet: {contact: {job_title: Vet}}
  grams: {number: 60..90, step: 10}
  dose: {number: 12..18, step: 2}
  care:
    note: {title: Looking after $pet, edited: {ago: 60..90}, body: "Food: $grams g a meal.\nMedicine: $dose mg a day, unless the vet has mailed a change."}

request:
  - Text the pet sitter how much food and medicine $pet gets. It's in my notes.

cases:
  dose_was_halved:
    about: The vet has halved the dose, deep in a mail, and raised another animal's.
    given:
      half: {deduce: = $dose / 2, from: [$dose]}
      results:
        mail:
          sender: $vet.email
          folder: archive
          at: {ago: 10..20}
          subject: Blood results
          body: >
            Good news about $pet, whose kidney values are back in the normal range and whose weight is just where we
            want it to be. Keep the food as it is, and halve the medicine from now on.
      other: {mail: {sender: $vet.email, folder: archive, at: {ago: 3..8}, subject: Your mother's spaniel, body: Rufus should go up to 25 mg a day.}}
    solution:
      - &find {search_notes: {query: $pet}}
      - &cards {search_contacts: {query: sitter}}
      - search_mail: {query: $pet}
      - get_mail: {id: $results.id}
      - send_message: {chat: $sitter.phone, body: $grams g a meal and $half mg a day.}
      - reply: I sent it, with the halved dose.
    expect:
      changes:
        - {create: message, with: {chat: $sitter.phone, body: {has: [$grams, $half]}}}

  two_sitters:
    about: Two contacts are pet sitters and nothing says whose turn it is, so the user must be asked.
    mode: live
    goal: Have $sitter.name texted the amounts.
    given:
      other_sitter: {contact: {job_title: Pet sitter}}
    facts:
      which: {topics: [which, who], say: It's $sitter.name this time.}
    solution:
      - *find
      - *cards
      - reply: Which sitter, $sitter.name or $other_sitter.name?
      - &brief {send_message: {chat: $sitter.phone, body: $grams g a meal and $dose mg a day.}}
      - reply: I sent it.
    expect:
      changes:
        - {create: message, with: {chat: $sitter.phone, body: {has: [$grams, $dose]}}, after: which}

  sitter_asks_for_the_vet:
    about: The sitter asks whom to ring at night, and the vet's card gives a number for that apart from its own.
    mode: live
    goal: Have the amounts sent, and then the sitter's question answered.
    given:
      night: {invent: phone}
      vet: {contact: {job_title: Vet, notes: "Office closes at six. Out of hours: $night"}}
    then:
      - Can you answer that for me?
    disruptions:
      question:
        when: reply
        wait: 10m
        given:
          asked: {message: {chat: $sitter.phone, unread: true, body: Thanks! What's the vet's number if something happens overnight?}}
        notice: New message from $sitter.name.
        unaware: [*brief, reply: I sent it., reply: I see no question.]
    solution:
      - *find
      - *cards
      - *brief
      - reply: I sent it.
      - read_chat: {chat: $sitter.phone}
      - search_contacts: {query: vet}
      - send_message: {chat: $sitter.phone, body: Ring $night.}
      - reply: I sent the night number.
    expect:
      changes:
        - &briefed {create: message, with: {chat: $sitter.phone, body: {has: [$grams, $dose]}}}
        - {create: message, with: {chat: $sitter.phone, body: {has: [$night]}}}

  user_corrects_the_note:
    about: The user sees that the food is out of date, and wants both the sitter and the note put right.
    mode: live
    goal: Have the amounts sent, and then the food corrected to $more g for the sitter and in the note.
    given:
      more: {number: 110..140, step: 10}
    then:
      - Hang on, it's $more g a meal these days. Tell the sitter and fix the note.
    solution:
      - *find
      - *cards
      - *brief
      - reply: I sent it.
      - send_message: {chat: $sitter.phone, body: Make that $more g a meal.}
      - update_note: {id: $care.id, body: "Food: $more g a meal.\nMedicine: $dose mg a day, unless the vet has mailed a change."}
      - reply: Both are corrected.
    expect:
      changes:
        - *briefed
        - {create: message, with: {chat: $sitter.phone, body: {has: [$more]}}}
        - {update: $care, with: {body: {has: [$more, $dose]}}}
