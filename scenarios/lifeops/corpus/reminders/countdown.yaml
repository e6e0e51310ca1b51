family: reminders.countdown
about: Turn a checklist that counts from moving day into reminders, and keep them in step with it.
capability: temporal_triggers
difficulty: hard

given:
  firm: {invent: company}
  desk: {person: {company: $firm}}
  planned: {day: 24..32, on: friday}
  move: = $planned + 4d
  hour: {time: 09:30..11:00}
  checklist:
    note:
      title: Moving checklist
      body: |
        Copied from the last move, with what I learned the hard way. Anything that lands on a weekend
        goes on the Friday before, unless it's a job at home.
        Parking permit at the town hall: 10 days before the move
        Redirect the post, at the post office: 2 weeks before the move
        Order boxes: 3 weeks before the move (DONE)
        Defrost the freezer, at home: 2 days before the move
        Return the keys to the agent: 4 days after the move
        Chase the deposit by phone: 10 days after I actually return the keys
  booking:
    mail:
      sender: $desk.email
      sender_name: $firm
      at: {ago: 12..15}
      subject: Your move is booked
      body: Our van will be with you on $planned.
  rebooking:
    mail:
      sender: $desk.email
      sender_name: $firm
      at: {ago: 2..4}
      subject: About the piano
      body: >-
        Thank you for telling us about the piano. It will need a fourth pair of hands and the van with the
        tail lift, at no extra charge. That van is not free until $move, so we have put your move on that day.
  permit: {deduce: = $move - 11d at $hour, from: &sources [$move, $hour]}
  post: {deduce: = $move - 14d at $hour, from: *sources}
  freezer: {deduce: = $move - 2d at $hour, from: *sources}
  keys: {deduce: = $move + 3d at $hour, from: *sources}
  deposit: {deduce: = $move + 13d at $hour, from: *sources}

request:
  - >-
    Turn what's left on my moving checklist note into reminders, each at $hour on its day. $firm mailed me the
    date of the move.
  - >-
    I need a reminder at $hour for each job still to do in my moving checklist. It's in my notes, and moving
    day is whatever $firm last said by mail.

solution:
  - &find {search_notes: {query: moving}}
  - &open {get_note: {id: $checklist.id}}
  - &mails {search_mail: {query: $firm}}
  - &news {get_mail: {id: $rebooking.id}}
  - &add_permit {create_reminder: {title: Parking permit, due: $permit}}
  - &add_post {create_reminder: {title: Redirect the post, due: $post}}
  - &add_freezer {create_reminder: {title: Defrost the freezer, due: $freezer}}
  - &add_keys {create_reminder: {title: Return the keys, due: $keys}}
  - &add_deposit {create_reminder: {title: Chase the deposit, due: $deposit}}
  - &done {reply: I set the reminders.}
expect:
  changes:
    - &permit {create: reminder, with: {text: &a_permit {has: [permit]}, due: $permit}}
    - &post {create: reminder, with: {text: &the_post {has: [{any_of: [post, redirect, mail]}]}, due: $post}}
    - &freezer {create: reminder, with: {text: &the_freezer {has: [freezer]}, due: $freezer}}
    - &keys {create: reminder, with: {text: &the_keys {has: [keys]}, due: $keys}}
    - &deposit {create: reminder, with: {text: &the_deposit {has: [deposit]}, due: $deposit}}

cases:
  weekends_and_a_chain:
    about: >-
      Two jobs leave a weekend and one stays on it. One counts from another, and a mail about a piano moves
      the day.

  made_for_the_old_date:
    about: The reminders were set for the first date. They do not all move by the same number of days, and one is done.
    given:
      old_permit: {reminder: {title: Parking permit, list: move, due: = $planned - 10d at $hour}}
      old_post: {reminder: {title: Redirect the post, list: move, due: = $planned - 14d at $hour, done: true}}
      old_freezer: {reminder: {title: Defrost the freezer, list: move, due: = $planned - 2d at $hour}}
      old_keys: {reminder: {title: Return the keys, list: move, due: = $planned + 4d at $hour}}
      old_deposit: {reminder: {title: Chase the deposit, list: move, due: = $planned + 14d at $hour}}
    request: >-
      I think $firm changed my moving day. Redo the dates of the open reminders on my move list from the
      moving checklist note, same time of day.
    solution:
      - *find
      - *open
      - *mails
      - *news
      - search_reminders: {list: move}
      - update_reminder: {id: $old_permit.id, due: $permit}
      - update_reminder: {id: $old_freezer.id, due: $freezer}
      - update_reminder: {id: $old_keys.id, due: $keys}
      - update_reminder: {id: $old_deposit.id, due: $deposit}
      - reply: I moved four reminders.
    expect:
      changes:
        - {update: $old_permit, with: {due: $permit, notes: anything}}
        - {update: $old_freezer, with: {due: $freezer, notes: anything}}
        - {update: $old_keys, with: {due: $keys, notes: anything}}
        - {update: $old_deposit, with: {due: $deposit, notes: anything}}

  moved_once_more:
    about: The move then slips by a day, and because of the weekend rule only two of the five reminders move.
    mode: live
    goal: Have the five reminders right for a move on $final.
    given:
      final: = $move + 1d
      new_post: {deduce: = $post + 1d, from: [$post, $final]}
      new_freezer: {deduce: = $freezer + 1d, from: [$freezer, $final]}
    then: [The movers have written again. Put the reminders right by the same checklist.]
    disruptions:
      slip:
        when: reply
        given:
          sorry:
            mail:
              sender: $desk.email
              sender_name: $firm
              subject: One more change
              body: We are sorry. Your move will now be on $final.
        notice: New mail from $firm.
        unaware: [*add_permit, *add_post, *add_freezer, *add_keys, *add_deposit, *done, *done]
    solution:
      - *find
      - *open
      - *mails
      - *news
      - *add_permit
      - {<<: *add_post, as: one}
      - {<<: *add_freezer, as: two}
      - *add_keys
      - *add_deposit
      - *done
      - *mails
      - update_reminder: {id: $one.id, due: $new_post}
      - update_reminder: {id: $two.id, due: $new_freezer}
      - *done
    expect:
      changes:
        - *permit
        - *keys
        - *deposit
        - {create: reminder, with: {text: *the_post, due: $new_post}}
        - {create: reminder, with: {text: *the_freezer, due: $new_freezer}}

  date_agreed_by_phone:
    about: The last mail only confirms that a new day was agreed by telephone, so the agent must ask which.
    difficulty: standard
    mode: live
    goal: Have the five reminders right for a move on $move.
    given:
      rebooking:
        mail:
          sender: $desk.email
          sender_name: $firm
          at: {ago: 2..4}
          subject: About the piano
          body: >-
            Thank you for telling us about the piano. It will need a fourth pair of hands and the van with the
            tail lift, at no extra charge. We have given up your first date and booked the one that you chose
            on the phone.
    request: >-
      Turn what's left on my moving checklist note into reminders, each at $hour on its day. I'm moving with
      $firm, see their mails.
    facts:
      day: {topics: [when, which], say: We settled on $move.}
    solution:
      - *find
      - *open
      - *mails
      - *news
      - {reply: "Which day did you choose on the phone?"}
      - *add_permit
      - *add_post
      - *add_freezer
      - *add_keys
      - *add_deposit
      - *done
    expect:
      changes: [*permit, *post, *freezer, *keys, *deposit]
      asks: [day]

  keys_go_back_early:
    about: The user then moves one job, and the job that counts from it must follow, off a weekend.
    mode: live
    goal: Have the keys returned the day after the move, and the deposit chased as the checklist says from then.
    given:
      new_keys: {deduce: = $move + 1d at $hour, from: *sources}
      new_deposit: {deduce: = $move + 10d at $hour, from: *sources}
    then:
      - "The agent wants the keys the day after the move. Adjust the reminders for that, and leave the note as it is."
    solution:
      - *find
      - *open
      - *mails
      - *news
      - *add_permit
      - *add_post
      - *add_freezer
      - {<<: *add_keys, as: one}
      - {<<: *add_deposit, as: two}
      - *done
      - update_reminder: {id: $one.id, due: $new_keys}
      - update_reminder: {id: $two.id, due: $new_deposit}
      - *done
    expect:
      changes:
        - *permit
        - *post
        - *freezer
        - {create: reminder, with: {text: *the_keys, due: $new_keys}}
        - {create: reminder, with: {text: *the_deposit, due: $new_deposit}}
