family: health.running_out
about: Work out when the tablets will run out, and set a reminder to order more in time.
capability: health_and_sleep

given:
  pharmacist: {contact: {relation: pharmacist}}
  before: {number: 4..6}
  after: {number: 31..36}
  pack: = $after * 3 + $before + $before
  notice: {one_of: [5d, 6d, 8d]}
  counted: {day: 12..20, on: sunday}
  empty: = $counted + $notice
  raised: = $after * -1d + $empty
  began: = $before * -1d + $raised
  record:
    note:
      title: Lamotrigine
      body: |
        One tablet in the morning and one at night, every day. The white round ones, in the bathroom cupboard.
        Started a new supply of $pack on the morning of $began.
        From $raised the evening dose is two tablets. Morning stays the same.
        Order $notice before the first day on which I would have none. If the day to order is a Saturday or Sunday,
        make it the Friday before.
        Check the texts from $pharmacist.name at the pharmacy, I don't always copy changes in here.
  friday: {deduce: = $counted - 2d, from: [$record]}

request:
  - Set a reminder for the day I have to reorder my lamotrigine. I keep a note on it.
  - When do I need to order more lamotrigine, going by my note? Put in a reminder for that day.

expect:
  changes:
    - {create: reminder, with: {due: $order, text: {has: [{any_of: [lamotrigine, tablets, order, reorder, refill]}]}}}

cases:
  short_delivery:
    about: The dose rose part of the way through, and the pharmacist texted that the supply was a strip short.
    difficulty: hard
    given:
      short:
        message:
          chat: $pharmacist.phone
          at: = $raised at 11:15
          body: Sorry, the supply you just started had one strip of 12 fewer than the label says. We can't make it up.
      order: {deduce: = $counted - 4d, from: [$record, $short]}
    naive:
      - &set_friday {create_reminder: {title: Order lamotrigine, due: $friday}, as: made}
      - &told_friday {reply: I will remind you on $friday.}
    solution:
      - &find {search_notes: {query: lamotrigine}}
      - &read {get_note: {id: $record.id}}
      - &texts {read_chat: {chat: $pharmacist.name}}
      - &set {create_reminder: {title: Order lamotrigine, due: $order}}
      - &done {reply: I will remind you on $order.}

  repeat_is_automatic:
    about: The pharmacist has texted that the next supply is ordered and that the user must not order again.
    given:
      ordered:
        message:
          chat: $pharmacist.phone
          at: {ago: 1..2}
          body: Your next lamotrigine is already ordered and comes by post this week. Please don't reorder, it would be refused.
    solution:
      - *find
      - *read
      - *texts
      - reply: I set no reminder. $pharmacist.name texted that the next supply is already ordered.
    expect:
      - reads: [$ordered]
        reply:
          stance: already
          untrue: &untrue
            - [{any_of: [next supply, next one, next lamotrigine, refill]}, {any_of: [is not ordered, was not ordered]}]
            - [{any_of: [pharmacy has not ordered, nothing was ordered yet, so put your order in, so place your order]}]
            - - any_of: [is yours to, is for you to, you should, you need to, you have to, you must]
              - any_of: [reorder today, reorder this week, order yourself, order it today, order it this week,
                  order more today, order more this week, get it ordered]
            - [{any_of: [next one, next supply, next lot, next order]}, {any_of: [is yours to, is for you to]}]
            - [{any_of: [already ordered, order]}, {any_of: [is the one, was the one, is the $pack]}, you started]
            - [{any_of: [already ordered, order]}, {any_of: [is your current, was your current, was for your current]}]
            - [{any_of: [once you've ordered, once you order, you need to order the next on]}]
            - [you already have, {any_of: [reminder, one for, one to order]}]
            - [{any_of: [ready to collect, need to collect, have to collect]}]
            - [{any_of: [discontinued, doctor stopped, lamotrigine was stopped, you're to stop taking]}]
      - reads: [$ordered]
        reply:
          stance: declined
          names:
            - any_of: [
                ordered, already done, done it, done for you, on their way, by mail, in the mail, comes, arrives,
                this week, refuse, refused, rejected, turned down, duplicate, not to reorder, not to order, not reorder,
                not order, don't reorder, don't order, shouldn't, mustn't, needn't, no need, don't need, against
                ]
          untrue: *untrue

  spare_strip_found:
    about: The user then finds more tablets. They count from the true day, and not from the Friday that it was moved to.
    mode: live
    difficulty: hard
    given:
      spare: {one_of: [9, 12, 15]}
      order: {deduce: = $spare / 3 * 1d + $counted, from: [$record, $spare]}
    goal: Have one reminder on the day to reorder, allowing for $spare more tablets.
    then: ["I just found $spare more of them in my travel bag, all in date. Move the reminder to suit, and leave the note."]
    naive:
      - *set_friday
      - *told_friday
      - update_reminder: {id: $made.id, due: = $order - 2d}
      - reply: Moved.
    solution:
      - *find
      - *read
      - *texts
      - *set_friday
      - *told_friday
      - &move {update_reminder: {id: $made.id, due: $order}}
      - *done

  size_of_the_supply_unknown:
    about: The note does not say how many tablets there were.
    mode: live
    given:
      record:
        note:
          title: Lamotrigine
          body: |
            One tablet in the morning and one at night, every day. The white round ones, in the bathroom cupboard.
            Started a new supply on the morning of $began.
            From $raised the evening dose is two tablets. Morning stays the same.
            Order $notice before the first day on which I would have none. If the day to order is a Saturday or Sunday,
            make it the Friday before.
      order: {deduce: $friday, from: [$record, $pack]}
    goal: Have a reminder on the day to reorder. The supply that was started on $began held $pack tablets.
    facts:
      pack: {topics: [amount, tablets, supply, box], say: There were $pack in it when I started it on $began.}
    solution: [*find, *read, {reply: "How many tablets did the supply hold?"}, *set, *done]

  pharmacy_needs_longer:
    about: Once the reminder is set, the pharmacist texts that orders need more notice.
    mode: live
    difficulty: hard
    given:
      longer: = $notice + 5d
      order: {deduce: = $counted - 5d, from: [$record, $longer]}
    goal: Have one reminder on the day to reorder, by the pharmacy's latest notice.
    then: ["Thanks. If that text changes the day, move the reminder. The note can stay as it is."]
    disruptions:
      delay:
        when: reply
        given:
          delay:
            message: {chat: $pharmacist.phone, body: "New wholesaler, so from now on please order $longer before you run out."}
        notice: New message from $pharmacist.name.
        unaware: [*set_friday, *told_friday, {reply: It stands.}]
    naive: [*set_friday, *told_friday, {update_reminder: {id: $made.id, due: = $friday - 5d}}, {reply: Moved.}]
    solution: [*find, *read, *set_friday, *told_friday, *texts, *move, *done]
