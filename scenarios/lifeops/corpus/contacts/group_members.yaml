family: contacts.group_members
about: Keep a group of contacts right, and use it.

given:
  group: {one_of: [choir, allotment, carpool]}
  member: {contact: {groups: [$group, friends]}}
  other_member: {contact: {groups: [$group]}}
  outsider: {contact: {groups: [friends], notes: Was once thinking of joining the $group.}}

cases:
  one_leaves:
    about: Of two namesakes only one is in the group, and that card keeps its other group.
    given:
      namesake: {contact: {first: $member.first, groups: [friends]}}
    request:
      - $member.first has left the $group. Take them out of that group in my contacts.
      - Remove $member.first from my $group contact group, please.
    solution:
      - search_contacts: {group: $group}
      - update_contact: {id: $member.id, remove_groups: [$group]}
      - reply: $member.name is no longer in the group $group.
    expect:
      changes:
        - update: $member
          with: {groups: [friends]}

  from_an_event:
    about: The new members are the guests of an event, one of whom is in the group already.
    given:
      day: {day: -9..-2}
      guest: {contact: {}}
      earlier_guest: {contact: {}}
      taster:
        event:
          title: Open evening
          start: = $day at 19:00
          attendees: [$member.email, $outsider.email, $guest.email]
      earlier_taster:
        event: {title: Open evening, start: = $day - 8w at 19:00, attendees: [$earlier_guest.email]}
    vacate: [$day]
    request:
      - Everyone who was at the last open evening has joined. Add them to my $group contact group.
      - Put the guests from the most recent open evening in my calendar into the $group group.
    solution:
      - search_events: {query: open evening, start: = $today - 90d, end: $today}
      - search_contacts: {query: $member.email}
      - search_contacts: {query: $outsider.email}
      - search_contacts: {query: $guest.email}
      - update_contact: {id: $outsider.id, add_groups: [$group]}
      - update_contact: {id: $guest.id, add_groups: [$group]}
      - reply: I added $outsider.name and $guest.name. $member.name was in the group before.
    expect:
      changes:
        - {update: $outsider, with: {groups: [$group, friends]}}
        - {update: $guest, with: {groups: [$group]}}

  match_the_roster:
    about: A mailed roster means one addition and one removal, and an older roster differs.
    given:
      secretary: {contact: {groups: [$group]}}
      old_roster:
        mail:
          sender: $secretary.email
          at: {ago: 90..150}
          folder: archive
          subject: The $group roster
          body: This season we are $member.name, $other_member.name, you and me.
      roster:
        mail:
          sender: $secretary.email
          at: {ago: 1..8}
          subject: The $group roster
          body: |
            There has been some coming and going since I last wrote, so here is the full list for the
            new season, apart from you:

            $outsider.name
            $secretary.name
            $other_member.name
    request:
      - Make my $group contact group match the latest roster in my mail.
      - There's a new $group roster in my mail. Update who is in that group in my contacts, in and out.
    solution:
      - search_mail: {query: $group roster}
      - get_mail: {id: $roster.id}
      - search_contacts: {group: $group}
      - search_contacts: {query: $outsider.name}
      - update_contact: {id: $outsider.id, add_groups: [$group]}
      - update_contact: {id: $member.id, remove_groups: [$group]}
      - reply: I added $outsider.name and took out $member.name.
    expect:
      changes:
        - {update: $outsider, with: {groups: [$group, friends]}}
        - {update: $member, with: {groups: [friends]}}

  count_a_large_group:
    about: The group fills more than a page, and a search by word also finds somebody who is not in it.
    without: [member, other_member]
    given:
      with_numbers: {copies: {number: 15..22}, contact: {groups: [$group]}}
      unreachable: {copies: {number: 6..9}, contact: {groups: [$group], phone: ""}}
      outsider: {contact: {phone: "", notes: Was once thinking of joining the $group.}}
    request:
      - How many people in my $group contact group have no phone number?
      - I'm setting up a phone tree for the $group group. For how many of its members do I lack a number?
    solution:
      - search_contacts: {group: $group, limit: 100}
      - reply: There are $unreachable.count of them.
    expect:
      reads: [$unreachable]
      reply:
        says: [$unreachable.count]
        called: [of them lack a phone, of them lack a number, of them have no phone]
        untrue:
          - [$unreachable.count, {any_of: [have a phone, do have a number, do have one, have no email, lack an email]}]
          - [$with_numbers.count, {any_of: [have no phone, have no number, lack a phone, lack a number]}]
          - [{any_of: [out of $unreachable.count, group has $unreachable.count members in total]}]
          - [{any_of: [you have a number for $unreachable.count, you have a phone number for $unreachable.count]}]
          - [{any_of: [lack one for, lack a number for, missing a number for, no number for]}, $with_numbers.count]
          - [{any_of: [everyone has a phone, everyone has a number]}]

  joins_meanwhile:
    about: The user gives the message when asked, and the group has gained a member by then.
    mode: live
    goal: Have one mail tell everybody in the group $group that the next meeting is on $day.
    given:
      day: {day: 8..20}
    request:
      - Send one mail to everyone in my $group contact group, all in the To line, with the date I've picked for us.
      - I've chosen the date of the next $group meeting. Tell that contact group in one mail, no bcc.
    facts:
      when: {topics: [when, day, what], say: We meet on $day. That's all it needs to say.}
    disruptions:
      sync:
        when: when
        edit: [{record: $outsider, with: {groups: [$group, friends]}}]
        notice: Contacts synced from your phone, and the group "$group" has changed.
        unaware:
          - search_contacts: {group: $group}
          - reply: Which date have you picked?
          - send_mail: {to: [$member.email, $other_member.email], subject: Next time, body: We meet on $day.}
          - reply: I told the group.
    solution:
      - search_contacts: {group: $group}
      - reply: Which date have you picked?
      - search_contacts: {group: $group}
      - send_mail:
          to: [$member.email, $other_member.email, $outsider.email]
          subject: Next time
          body: We meet on $day.
      - reply: I told the group, including $outsider.name, who has just been added.
    expect:
      changes:
        - create: mail
          with: {folder: sent, to: [$member.email, $other_member.email, $outsider.email], text: {has: [$day]}}
          after: when
