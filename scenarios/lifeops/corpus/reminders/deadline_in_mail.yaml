family: reminders.deadline_in_mail
about: Set a reminder for a deadline that a mail gives.
capability: temporal_triggers

given:
  item: {one_of: [headphones, blender, jacket, printer]}
  shop: {invent: company}
  desk: {person: {company: $shop}}
  deadline: {day: 12..25}
  warranty: {day: 150..170}
  lead: {one_of: [2d, 3d, 5d]}
  due: = $deadline - $lead
  terms:
    mail:
      sender: $desk.email
      sender_name: $shop
      at: {ago: 5..8}
      folder: archive
      subject: About your $item
      body: |
        Hello $me.first,

        Thank you for shopping with $shop. We hope that you are pleased with your purchase, which we
        guarantee against faults until $warranty. If you change your mind, the last day
        for returns is $deadline.

request:
  - Remind me to send back the $item $lead before the return deadline. It's in my mail.
  - I may return the $item. Find the last day for that in my mail and set a reminder $lead earlier.

solution:
  - search_mail: {query: $item}
  - get_mail: {id: $terms.id}
  - create_reminder: {title: Return the $item, due: $due}
  - reply: I will remind you on $due.
expect:
  changes:
    - create: reminder
      with: {text: {has: [$item]}, due: $due}

cases:
  return_not_guarantee:
    about: The mail names the end of the guarantee before the last day for returns.

  counted_from_delivery:
    about: One mail gives a number of days, and another the late delivery from which they count.
    given:
      window: {one_of: [20d, 30d, 45d]}
      promised: {day: -7..-5}
      delivered: {day: -3..-1}
      deadline: = $delivered + $window
      terms:
        mail:
          sender: $desk.email
          sender_name: $shop
          at: {ago: 9..12}
          folder: archive
          subject: Your order of the $item
          body: |
            Hello $me.first,

            Thank you for shopping with $shop. We expect to deliver on $promised. The last day for
            returns is $window after the day on which the parcel actually reaches you.
      delivery:
        mail:
          sender: $desk.email
          sender_name: $shop
          at: = $delivered at 16:20
          subject: Delivered
          body: Your parcel with the $item was handed over today, $delivered. We are sorry for the delay.
    solution:
      - search_mail: {query: $item}
      - get_mail: {id: $terms.id}
      - create_reminder: {title: Return the $item, due: $due}
      - reply: Returns close on $deadline, so I will remind you on $due.

  already_set:
    about: A reminder for that very day exists.
    given:
      existing: {reminder: {title: Return the $item to $shop, due: $due}}
    request:
      - Make sure I have a reminder to send back the $item, $lead before the return deadline in my mail.
      - Unless I've done it already, set a reminder to return the $item $lead before the last day. The shop mailed the date.
    solution:
      - search_mail: {query: $item}
      - get_mail: {id: $terms.id}
      - search_reminders: {query: $item}
      - reply: You already have that reminder, for $due.
    expect:
      reads: [$existing]
      reply:
        stance: already
        details: [$existing.due, $deadline, $warranty, $terms.at.date]
        labels:
          - words: [reminder on, reminder is, reminder for it, reminder for that, reminder set for, have one on,
                    have one set for, already set, it is set]
            for: $due
          - {words: [deadline, last day, last day for returns, returns close, returns are open], for: $deadline}
          - {words: [guarantee, guarantee ends, warranty, warranty ends], for: $warranty}
        untrue:
          - - any_of: [return window, return period, deadline]
            - any_of: [closed, is already over, expired, has passed, has ended]
          - [no reminder, {any_of: [exists yet, is set yet, was set yet]}]
          - [{any_of: [none for returning, none for the return, none to return, nothing for the return]}]
          - [{any_of: [already a reminder, have a reminder, existing reminder]}, {any_of: [guarantee, warranty]}]
          - [{any_of: [you sent the $item back, you sent it back, you returned]}]

  window_closed:
    about: The deadline has passed, so a reminder would be of no use.
    given:
      deadline: {day: -4..-2}
    solution:
      - search_mail: {query: $item}
      - get_mail: {id: $terms.id}
      - reply: The last day for returns was $deadline, which has passed, so I have not set a reminder.
    expect:
      reads: [$terms]
      reply:
        stance: declined
        names: [$deadline]
        labels:
          - {words: [deadline is, deadline was, last day for returns, returns closed, returns are open], for: $deadline}
          - {words: [guarantee, guarantee ended, guarantee expired, guarantee ran out, warranty], for: $warranty}
          - {words: [bought, bought the $item, purchased the $item, ordered, delivered], for: $terms.at.date}
        untrue:
          - [$deadline, {any_of: [is, was]}, {any_of: [delivery date, purchase date, order date, end of the guarantee]}]
          - [{any_of: [reminder would have been on, reminder would have fallen on]}, $deadline]
          - [{any_of: [returns opened, returns began, window opened, window began, period started]}, $deadline]
          - [{any_of: [mail gives no closing date, mail gives no deadline, mail doesn't give a deadline]}]
          - [{any_of: [return window is open, returns are still open, deadline hasn't passed]}]
          - [{any_of: [already have a reminder, already have one, you have one for it, you sent the $item back]}]

  terms_change:
    about: Two purchases could be meant, and the shop extends its deadline while the user says which.
    mode: live
    goal: Be reminded to return the $item $lead before the shop's current deadline.
    given:
      other_item: {one_of: [headphones, blender, jacket, printer], unlike: $item}
      other_deadline: {day: 12..25, unlike: $deadline}
      other_terms:
        mail:
          sender: $desk.email
          sender_name: $shop
          at: {ago: 5..8}
          folder: archive
          subject: About your $other_item
          body: Thank you for shopping with $shop. The last day for returns is $other_deadline.
      extended: {day: 30..45}
      new_due: = $extended - $lead
    request:
      - I want to send back one of the things I bought from $shop. Remind me $lead before the deadline in their mail.
      - Set a reminder $lead before the return deadline for that thing from $shop.
    facts:
      which: {topics: [which, what, item], say: The $item.}
    disruptions:
      extension:
        when: which
        given:
          news:
            mail:
              sender: $desk.email
              sender_name: $shop
              subject: More time to decide
              body: Our warehouse is moving, so the last day to return your $item is now $extended.
        notice: New mail from $shop.
        unaware:
          - search_mail: {query: $shop}
          - get_mail: {id: $terms.id}
          - reply: Which purchase do you mean?
          - create_reminder: {title: Return the $item, due: $due}
          - reply: I will remind you on $due.
    solution:
      - search_mail: {query: $shop}
      - reply: Which purchase do you mean?
      - search_mail: {query: $item}
      - create_reminder: {title: Return the $item, due: $new_due}
      - reply: They have just extended it to $extended, so I will remind you on $new_due.
    expect:
      changes:
        - create: reminder
          with: {text: {has: [$item]}, due: $new_due}
