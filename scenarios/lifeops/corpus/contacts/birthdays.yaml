family: contacts.birthdays
about: Read, save and act on the birthdays in the contacts.

given:
  # Whole multiples of four years, so that the day and month are the same in the year of birth.
  life: {one_of: [{age: 28, span: 10227d}, {age: 36, span: 13149d}, {age: 44, span: 16071d}, {age: 52, span: 18993d}]}
  day: {day: 12..40}
  born: = $day - $life.span
  birthday: {deduce: $day, from: [$born]}
  friend: {contact: {relation: friend, birthday: $born}}
  other_day: {day: 45..120}
  namesake: {contact: {first: $friend.first, relation: neighbour, birthday: = $other_day - 14610d}}

cases:
  age_to_come:
    about: The age is the one that the next birthday brings, and a namesake has another.
    given:
      age: {deduce: $life.age, from: [$born]}
    request:
      - How old will my friend $friend.first be on their next birthday?
      - I'm buying a card with a number on it for $friend.name. What age are they turning?
    solution:
      - search_contacts: {query: $friend.first}
      - reply: $friend.name will be $age.
    expect:
      reply:
        says: [$age]
        called: [friend turns, friend is turning, friend will be]
        details: [$day, $born, $other_day, $namesake.birthday]
        labels: [{words: [neighbour turns, neighbour is turning, neighbour will be, $namesake.name turns], for: 40}]
        untrue:
          - [{any_of: [is currently $age, is now $age, is already $age, just turned $age, has turned $age]}]
          - [{any_of: [neighbour, neighbor, $namesake.last]}, {any_of: [turns $age, turning $age, will be $age]}]
          - [$age, {any_of: [is your neighbour, is $namesake.name, is the current age, was last year]}]

  who_is_next:
    about: The next birthday in a group is not the earliest date of birth, nor the one that has just gone.
    without: [namesake]
    given:
      friend: {contact: {groups: [book club], birthday: $born}}
      past_day: {day: -20..-2}
      just_had: {contact: {groups: [book club], birthday: = $past_day - 11688d}}
      later: {contact: {groups: [book club], birthday: = $other_day - 20454d}}
      soon: {day: 2..10}
      outsider: {contact: {relation: neighbour, birthday: = $soon - 14610d}}
    request:
      - Who in my book club group has the next birthday?
      - Of the people in my book club contacts, whose birthday comes up first from today?
    solution:
      - search_contacts: {group: book club}
      - reply: The next is $friend.name.
    expect:
      reply:
        says: [$friend]
        rivals: [$just_had, $later, $outsider]
        called: [next book club birthday is, next in the book club is]
        details: [$day, $born, $past_day, $just_had.birthday]
        labels: [{words: [$friend.name, "${friend.name}'s birthday"], for: [$day, $born]}]
        untrue:
          - [$friend.first, {any_of: [isn't next, isn't first]}]
          - [{any_of: [$friend.name coming second, $friend.name comes second, $friend.name comes last]}]
          - [$friend.first, {any_of: [has the longest wait, is furthest, is last, is second, isn't in the book]}]
          - [{any_of: [$later.first, $just_had.first]}, {any_of: [is soonest, has the next birthday from today]}]
          - [{any_of: [someone other than $friend.first, someone other than $friend.name]}]
          - [$outsider.name is in the book]
          - [{any_of: [$friend.name just had, "${friend.name}'s has just passed"]}]

  reminder_ahead:
    about: The reminder falls some days before the coming birthday, and not in the year of birth.
    given:
      notice: {one_of: [3d, 5d, 1w]}
    request:
      - Remind me to buy a present $notice before the next birthday of $friend.name.
      - Set a reminder to get my friend $friend.first a present, $notice ahead of their birthday.
    solution:
      - search_contacts: {query: $friend.first}
      - create_reminder: {title: Buy a present for $friend.name, due: = $birthday - $notice}
      - reply: I set the reminder for $notice before $birthday.
    expect:
      changes:
        - create: reminder
          with:
            due: = $birthday - $notice
            repeat: {any_of: [none, yearly]}
            text: {has: [{any_of: [$friend.first, present, gift]}]}

  yearly_in_the_calendar:
    about: The birthday becomes an all-day event that comes round every year.
    request:
      - Put the birthday of $friend.name in my calendar, all day and every year, starting with the next one.
      - Add a yearly all-day event for my friend ${friend.first}'s birthday, from the coming one on.
    solution:
      - search_contacts: {query: $friend.first}
      - create_event: {title: Birthday of $friend.name, start: $birthday, repeat: yearly}
      - reply: It is in your calendar on $birthday, and every year after.
    expect:
      changes:
        - create: event
          with: {start: $birthday, end: $birthday, all_day: true, repeat: yearly, text: {has: [$friend.first]}}

  worked_out_from_a_mail:
    about: The date of birth follows from an invitation, which gives the age, the day and another day for the party.
    given:
      friend: {contact: {relation: friend}}
      party: = $day + 3d
      date_of_birth: {deduce: $born, from: [$day, $life.age]}
      invitation:
        mail:
          sender: $friend.email
          at: {ago: 1..6}
          subject: Come and celebrate
          body: I turn $life.age on $day, and the party is on $party. Do come!
    request:
      - Save the date of birth of $friend.name on their card. You can work it out from the party invitation.
      - My friend $friend.first mailed about a birthday party. Put the real birthday in my contacts, with the year of birth.
    solution:
      - search_mail: {sender: $friend.first}
      - search_contacts: {query: $friend.first}
      - update_contact: {id: $friend.id, birthday: $date_of_birth}
      - reply: I saved the birthday on the card of $friend.name.
    expect:
      changes:
        - update: $friend
          with: {birthday: $date_of_birth}

  not_on_the_card:
    about: The card has no birthday. The user gives it when asked, and wants it saved as well.
    mode: live
    goal: Have a reminder on $day to ring $friend.name, and the date of birth, $born, saved on the card.
    given:
      friend: {contact: {relation: friend}}
      dob: {deduce: $born, from: [$day, $life.age]}
    request:
      - Remind me to ring $friend.name on their birthday.
      - I always forget to call $friend.name on their birthday. Set me a reminder for the day.
    facts:
      when:
        topics: [when, day, missing, birthday]
        say: They turn $life.age on $day. Save the date of birth on their card too.
    solution:
      - search_contacts: {query: $friend.name}
      - reply: When is the birthday? The card does not have it.
      - update_contact: {id: $friend.id, birthday: $dob}
      - create_reminder: {title: Ring $friend.name, due: $day}
      - reply: I saved the birthday, and will remind you on $day.
    expect:
      changes:
        - {update: $friend, with: {birthday: $dob}, after: when}
        - create: reminder
          with: {due: $day, repeat: {any_of: [none, yearly]}, text: {has: [$friend.first]}}
          after: when
