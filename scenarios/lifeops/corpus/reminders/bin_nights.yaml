family: reminders.bin_nights
about: Set reminders for the evenings before the bins are emptied, from the council's rules.
capability: temporal_triggers
difficulty: hard

given:
  clerk: {person: {}}
  street: {one_of: [Alder Row, Quarry Lane, Tanner Street]}
  mon: {day: 3..9, on: monday}
  second_mon: = $mon + 1w
  third_mon: = $mon + 2w
  last_day: = $mon + 27d
  hour: {time: 19:00..21:00}
  rounds:
    mail:
      sender: $clerk.email
      sender_name: Council waste team
      at: {ago: 12..16}
      subject: New bin rounds
      body: |
        Dear resident,

        Our rounds are changing, so that the lorries spend less time reversing. The new ones begin in the
        week of $mon.

        Round A, Tuesdays: Birch Walk, Mill Road, and the odd numbers of $street.
        Round B, Thursdays: Chapel Hill, Ferry Road, and the even numbers of $street.

        Rubbish and recycling take turns, week about. Round A starts with rubbish and Round B with recycling.
        Glass goes on the same day as every second recycling collection, beginning with the second.
  holiday:
    mail:
      sender: $clerk.email
      sender_name: Council waste team
      at: {ago: 2..5}
      subject: Compost giveaway and other news
      body: >-
        Free compost is to be had at the depot on Saturdays while stocks last, so bring a sack and a shovel.
        The depot is shut on $second_mon, and all bin rounds that week run one day late.
  first: {deduce: = $mon + 2d at $hour, from: &sources [$mon, $second_mon, $hour]}
  second: {deduce: = $mon + 10d at $hour, from: *sources}
  third: {deduce: = $mon + 16d at $hour, from: *sources}
  fourth: {deduce: = $mon + 23d at $hour, from: *sources}

request:
  - >-
    I'm at 14 $street. From $mon to $last_day, give me one reminder at $hour the evening before each bin
    collection, with only what goes out that night as the title. The council has mailed about it.
  - >-
    Set a separate reminder for $hour on the eve of every bin day between $mon and $last_day, titled with just
    what to put out. We're number 14 $street, and the rounds are in the council's mails.

solution:
  - &find {search_mail: {query: council}}
  - &open {get_mail: {id: $rounds.id}}
  - &news {get_mail: {id: $holiday.id}}
  - &add_first {create_reminder: {title: Recycling, due: $first}}
  - &add_second {create_reminder: {title: Rubbish, due: $second}}
  - &add_third {create_reminder: {title: Recycling and glass, due: $third}}
  - &add_fourth {create_reminder: {title: Rubbish, due: $fourth}}
  - &done {reply: I set the reminders.}
expect:
  changes:
    - &first {create: reminder, with: {title: &recycling {has: [recycling], lacks: [glass]}, due: $first}}
    - &second
      create: reminder
      with: {title: &rubbish {has: [{any_of: [rubbish, trash, garbage]}], lacks: [glass]}, due: $second}
    - &third {create: reminder, with: {title: &glass {has: [recycling, glass]}, due: $third}}
    - &fourth {create: reminder, with: {title: *rubbish, due: $fourth}}

cases:
  even_side_of_the_street:
    about: The house number picks the round, the bins take turns, and a newsletter delays one week.

  number_untold:
    about: The round depends on the house number, which only the user knows.
    difficulty: standard
    mode: live
    goal: Have a reminder before each of the four collections at number 27.
    given:
      first: {deduce: = $mon at $hour, from: &odd [$mon, $hour, 27]}
      second: {deduce: = $mon + 8d at $hour, from: *odd}
      third: {deduce: = $mon + 14d at $hour, from: *odd}
      fourth: {deduce: = $mon + 21d at $hour, from: *odd}
    request: >-
      I've just moved to $street. For each bin collection from $mon to $last_day, set a reminder at $hour the
      evening before, with only what goes out as the title. The council has mailed about it.
    facts:
      number: {topics: [where, which, number, odd, even], say: It's number 27.}
    solution:
      - *find
      - *open
      - *news
      - reply: What is your house number?
      - create_reminder: {title: Rubbish, due: $first}
      - create_reminder: {title: Recycling, due: $second}
      - create_reminder: {title: Rubbish, due: $third}
      - create_reminder: {title: Recycling and glass, due: $fourth}
      - *done
    expect:
      changes:
        - {create: reminder, with: {title: *rubbish, due: $first}, after: number}
        - {create: reminder, with: {title: *recycling, due: $second}}
        - {create: reminder, with: {title: *rubbish, due: $third}}
        - {create: reminder, with: {title: *glass, due: $fourth}}

  crews_on_strike:
    about: A strike then cancels one week and carries its bins over to the next.
    mode: live
    goal: Have no reminder in the week of $third_mon, and all three bins in the one after.
    then: [The council again. Fix the reminders if need be.]
    disruptions:
      strike:
        when: reply
        given:
          walkout:
            mail:
              sender: $clerk.email
              sender_name: Council waste team
              subject: Industrial action
              body: >-
                Our crews will not be working in the week of $third_mon. Whatever was due then will be taken
                the week after, on your usual day, along with that week's own bin.
        notice: New mail from Council waste team.
        unaware: [*add_first, *add_second, *add_third, *add_fourth, *done, *done]
    solution:
      - *find
      - *open
      - *news
      - *add_first
      - *add_second
      - {<<: *add_third, as: lost}
      - {<<: *add_fourth, as: last}
      - *done
      - *find
      - get_mail: {id: $walkout.id}
      - delete_reminder: {id: $lost.id}
      - update_reminder: {id: $last.id, title: "Rubbish, recycling and glass"}
      - *done
    expect:
      changes:
        - *first
        - *second
        - create: reminder
          with: {title: {has: [{any_of: [rubbish, trash, garbage]}, recycling, glass]}, due: $fourth}

  away_on_one_evening:
    about: >-
      The user then hands the evenings of a trip to a neighbour. The delayed week decides whether one falls
      inside it.
    mode: live
    goal: Have no reminder for the evening in the trip, and the neighbour texted its date and bin.
    given:
      neighbour: {contact: {relation: neighbour}}
      trip: {event: {title: Away at the cottage, start: = $mon + 10d, end: = $mon + 15d, all_day: true}}
    then:
      - >-
        I'm at the cottage for part of that, see my calendar. Drop the reminder for any evening I'm away, and
        text my neighbour the date of that evening and what to put out.
    solution:
      - *find
      - *open
      - *news
      - *add_first
      - {<<: *add_second, as: away}
      - *add_third
      - *add_fourth
      - *done
      - search_events: {query: cottage}
      - search_contacts: {query: neighbour}
      - delete_reminder: {id: $away.id}
      - send_message: {chat: $neighbour.phone, body: "Could you put my rubbish out on $second.date?"}
      - reply: I dropped one reminder and texted your neighbour.
    expect:
      changes:
        - *first
        - *third
        - *fourth
        - create: message
          with: {chat: $neighbour.phone, body: {has: [$second.date, {any_of: [rubbish, trash, garbage]}]}}

  when_does_glass_go:
    about: A single reminder for the first glass collection, which is not the first for recycling.
    difficulty: standard
    request: >-
      I live at 14 $street. Remind me to put the glass out at $hour the evening before it's first collected on
      the new rounds. The council mailed them.
    solution:
      - *find
      - *open
      - {create_reminder: {title: Put the glass out, due: $third}}
      - {reply: I will remind you on $third.}
    given:
      third: {deduce: = $mon + 16d at $hour, from: [$mon, $hour]}
    expect:
      changes: [{create: reminder, with: {text: {has: [glass]}, due: $third}}]
