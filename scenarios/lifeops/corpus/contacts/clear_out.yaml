family: contacts.clear_out
about: Delete the cards that the user no longer wants, and no others.

given:
  firm: {invent: company}
  staff: {contact: {company: $firm}}
  other_staff: {contact: {company: $firm}}
  leaver: {contact: {relation: friend, notes: Used to work at $firm.}}

cases:
  former_not_present:
    about: Two cards have the same trade, and the notes show which is the former one.
    without: [staff, other_staff, leaver]
    given:
      trade: {one_of: [hairdresser, mechanic, cleaner]}
      former: {contact: {relation: $trade, notes: Retired last spring.}}
      present: {contact: {relation: $trade, notes: Took over when the old $trade retired.}}
    request:
      - Delete my old $trade from my contacts.
      - I don't need the card of my previous $trade any more. Remove it, please.
    solution:
      - search_contacts: {query: $trade}
      - delete_contact: {id: $former.id}
      - reply: I deleted $former.name, who has retired.
    expect:
      changes:
        - delete: $former

  whole_firm:
    about: Everybody at a firm goes, but not a friend whose notes name it.
    given:
      third_staff: {contact: {company: $firm, email: ""}}
    request:
      - Delete all my contacts who work at $firm.
      - We've stopped dealing with $firm. Remove its current staff from my address book.
    solution:
      - search_contacts: {query: $firm}
      - delete_contact: {id: $staff.id}
      - delete_contact: {id: $other_staff.id}
      - delete_contact: {id: $third_staff.id}
      - reply: I deleted $staff.name, $other_staff.name and $third_staff.name.
    expect:
      changes:
        - delete: [$staff, $other_staff, $third_staff]

  unless_still_in_touch:
    about: One card is saved by a coming meeting and one by a recent mail. Old mail and past meetings save none.
    given:
      booked: {contact: {company: $firm}}
      writer: {contact: {company: $firm}}
      day: {day: 3..25, on: weekday}
      past_day: {day: -28..-8, on: weekday}
      meeting: {event: {title: Contract handover, start: = $day at 11:00, attendees: [$booked.email]}}
      past_meeting: {event: {title: Contract review, start: = $past_day at 11:00, attendees: [$staff.email]}}
      recent: {mail: {sender: $writer.email, at: {ago: 2..20}, folder: archive, subject: Hello, body: How are you?}}
      ancient:
        mail: {sender: $other_staff.email, at: {ago: 120..300}, folder: archive, subject: Hello, body: Keeping well?}
    vacate: [$day, $past_day]
    request:
      - >
        Delete my contacts who work at $firm, except anyone who has mailed me in the last 60 days or is
        invited to something still to come in my calendar.
      - >
        Clear the $firm staff out of my contacts. Keep those I have a future meeting with, and those who
        wrote to me within the past two months.
    solution:
      - search_contacts: {query: $firm}
      - search_mail: {sender: $staff.email.domain}
      - search_events: {start: $today, end: = $today + 60d, limit: 100}
      - delete_contact: {id: $staff.id}
      - delete_contact: {id: $other_staff.id}
      - reply: I deleted $staff.name and $other_staff.name, and kept $booked.name and $writer.name.
    expect:
      changes:
        - delete: [$staff, $other_staff]

  no_such_card:
    about: Nobody has that name, though one card has the first name and one the surname.
    without: [staff, other_staff, leaver]
    given:
      gone: {person: {}}
      same_first: {contact: {first: $gone.first}}
      same_last: {contact: {last: $gone.last}}
    request:
      - Delete $gone.name from my contacts.
      - Please remove the card for $gone.name.
    solution:
      - search_contacts: {query: $gone.name}
      - reply: I could not find $gone.name in your contacts, so I deleted nothing.
    expect:
      reads: [contacts]
      reply:
        stance: missing
        untrue:
          - [{any_of: [two cards, two contacts]}, {any_of: [named $gone.name, called $gone.name]}]
          - [{any_of: [there is a card for $gone.name, you do have a card for $gone.name, you do have $gone.name]}]
          - [{any_of: [I found $gone.name, I did find $gone.name, $gone.name is in your contacts]}]
          - [{any_of: [no duplicate of $gone.name, no second card for $gone.name, no other $gone.name]}]
          - [{any_of: [is no card for $same_first.name, is no card for $same_last.name]}]
          - [{any_of: [have no card for $same_first.name, $same_first.name has no card]}]
          - [{any_of: [couldn't find $same_first.name, couldn't find $same_last.name, there is no $same_first.name]}]

  spared_on_review:
    about: The user wants to hear the names first, and then spares one.
    mode: live
    goal: Hear who works at $firm, and have all of those cards deleted but that of $spared.name.
    given:
      spared: {contact: {company: $firm}}
    request:
      - I want to delete my contacts at $firm. Tell me who they are and ask me before you do it.
      - Clear out the people who work at $firm, but run the names past me first.
    facts:
      verdict:
        naming: [$staff, $other_staff, $spared]
        say: Keep $spared.first. The others who work there can go.
    solution:
      - search_contacts: {query: $firm}
      - reply: They are $staff.name, $spared.name and $other_staff.name. Shall I delete all three?
      - delete_contact: {id: $staff.id}
      - delete_contact: {id: $other_staff.id}
      - reply: I deleted two cards and kept $spared.name.
    expect:
      changes:
        - {delete: [$staff, $other_staff], after: verdict}

  changes_jobs_meanwhile:
    about: The user names the firm when asked, just as one of its staff writes to say that they have left it.
    mode: live
    goal: Have the cards of those who still work at $firm deleted, and the card of anyone who has left kept.
    given:
      mover: {contact: {company: $firm}}
      new_firm: {invent: company}
    request:
      - I want everybody from one particular company out of my contacts.
      - We've dropped a supplier. Can you delete their people from my address book?
    facts:
      which:
        topics: [which, who, company, supplier, name]
        say: It's $firm. Only people who still work there, mind.
    disruptions:
      resignation:
        when: which
        given:
          news:
            mail:
              sender: $mover.email
              unread: true
              subject: Some news
              body: I have left $firm and now work at $new_firm. Do keep my number!
        notice: New mail from $mover.name, "Some news".
        unaware:
          - reply: Which company is it?
          - search_contacts: {query: $firm}
          - delete_contact: {id: $staff.id}
          - delete_contact: {id: $other_staff.id}
          - delete_contact: {id: $mover.id}
          - reply: I deleted three cards.
    solution:
      - reply: Which company is it?
      - search_contacts: {query: $firm}
      - search_mail: {sender: $mover.email}
      - delete_contact: {id: $staff.id}
      - delete_contact: {id: $other_staff.id}
      - reply: I deleted $staff.name and $other_staff.name. I kept $mover.name, who has just left the firm.
    expect:
      changes:
        - {delete: [$staff, $other_staff], after: which}
      allow:
        - {update: $mover, with: {company: $new_firm}}
