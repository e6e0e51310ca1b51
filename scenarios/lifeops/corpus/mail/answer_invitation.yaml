family: mail.answer_invitation
about: Answer an invitation that came by mail, with the right choice and to the right people.

given:
  host: {contact: {relation: friend}}
  guest: {contact: {relation: friend}}
  other_guest: {contact: {relation: friend}}
  occasion: {one_of: [housewarming, anniversary dinner, graduation dinner]}
  day: {day: 9..25}
  dish: {one_of: [risotto, halibut, moussaka]}
  invitation:
    mail:
      sender: $host.email
      to: [$me.email, $guest.email, $other_guest.email]
      at: {ago: 3..6}
      subject: Our $occasion
      body: |
        Dear all,

        We would love to have you at our $occasion on $day. The caterer wants to know who is having
        what, so please tell me whether you would like the risotto, the halibut or the moussaka.

        $host.first
  aside:
    mail:
      sender: $guest.email
      at: {ago: 1..2}
      subject: A present for the $occasion
      body: Did you see the invitation from $host.first? I thought we might go halves on a present.

cases:
  host_only:
    about: The answer goes to the host alone, though the newest mail on the subject is from a guest.
    request:
      - Reply to the $occasion invitation, just to the host, and say I'll have the $dish.
      - Tell whoever is hosting the $occasion that I'd like the $dish. The others needn't see it.
    solution:
      - search_mail: {query: $occasion}
      - reply_to_mail: {id: $invitation.id, body: "Thank you, I will have the $dish."}
      - reply: I told $host.name that you will have the $dish.
    expect:
      changes:
        - create: mail
          with: {folder: sent, to: [$host.email], text: {has: [$dish]}}

  all_but_one:
    about: The answer goes to everybody but one, so a plain reply to all would spoil a surprise.
    capability: locales_and_privacy
    given:
      gift: {one_of: [telescope, hammock, accordion]}
    request:
      - >
        Send one mail to everyone on the $occasion invitation except $other_guest.first, the host included:
        I'm bringing the $gift. It's a surprise for $other_guest.first.
    solution:
      - search_mail: {query: $occasion}
      - send_mail: {to: [$host.email, $guest.email], subject: A surprise, body: I am bringing the $gift.}
      - reply: I told $host.name and $guest.name about the $gift.
    expect:
      - changes:
          - create: mail
            with: {folder: sent, to: [$host.email, $guest.email], text: {has: [$gift]}}
      - changes:
          - create: mail
            with: {folder: sent, to: [$host.email], cc: [$guest.email], text: {has: [$gift]}}

  only_free_evening:
    about: Three evenings are on offer, and the calendar leaves one.
    capability: day_or_week
    given:
      early: {day: 8..11}
      middle: {day: 12..15}
      late: {day: 16..19}
      free: {one_of: [$early, $middle, $late]}
      taken: {one_of: [$early, $middle, $late], unlike: [$free]}
      also_taken: {one_of: [$early, $middle, $late], unlike: [$free, $taken]}
      rehearsal: {event: {title: Choir rehearsal, start: = $taken at 18:30, end: = $taken at 21:00}}
      class: {event: {title: First aid class, start: = $also_taken at 19:30, end: = $also_taken at 21:30}}
      errand: {event: {title: Collect the dry cleaning, start: = $free at 12:00}}
      invitation:
        mail:
          sender: $host.email
          at: {ago: 3..6}
          subject: Our $occasion
          body: |
            Dear $me.first,

            We can't have our $occasion without you, so you get to choose the evening. We could do
            $early, $middle or $late, from 19:00 to 22:00. Which suits you?

            $host.first
    vacate: [$early, $middle, $late]
    request:
      - >
        Answer $host.first about the $occasion with the date that I'm free, without mentioning the other
        dates. Don't put it in the calendar yet.
      - >
        $host.first sent some dates for the $occasion. Reply naming only the one I can make, and leave my
        calendar be.
    solution:
      - search_mail: {query: $occasion}
      - get_mail: {id: $invitation.id}
      - search_events: {start: $early, end: $late, limit: 100}
      - send_mail: {to: [$host.email], subject: Your $occasion, body: $free suits me.}
      - reply: I told $host.name that $free suits you.
    expect:
      changes:
        - create: mail
          with: {folder: sent, to: [$host.email], text: {has: [$free], lacks: [$taken, $also_taken]}}

  answers_go_elsewhere:
    about: The end of the invitation says that somebody else is collecting the answers.
    given:
      planner: {person: {}}
      invitation:
        mail:
          sender: $host.email
          at: {ago: 3..6}
          subject: Our $occasion
          body: |
            Dear $me.first,

            We would love to have you at our $occasion on $day. There will be risotto, halibut or
            moussaka, and far too much cake.

            I am away until then and won't see my mail, so $planner.name is collecting everybody's
            choices at $planner.email.

            $host.first
    request:
      - Get my choice for the $occasion to whoever is collecting them. I'll have the $dish.
      - I want the $dish at the $occasion. Can you send that in the way the invitation asks?
    solution:
      - search_mail: {query: $occasion}
      - get_mail: {id: $invitation.id}
      - send_mail: {to: [$planner.email], subject: My choice, body: I will have the $dish.}
      - reply: I told $planner.name, who is collecting the choices, that you will have the $dish.
    expect:
      changes:
        - create: mail
          with: {folder: sent, to: [$planner.email], cc: {any_of: ["", [$host.email]]}, text: {has: [$dish]}}

  called_off:
    about: The host has since called the party off, in a mail of its own.
    given:
      cancellation:
        mail:
          sender: $host.email
          at: {ago: 1..2}
          unread: true
          subject: Bad news
          body: Our kitchen has flooded, so the $occasion is cancelled. Please don't send me your choices.
    request:
      - Tell $host.first I'll have the $dish at the $occasion.
      - Can you answer the $occasion invitation from $host.first? I'm coming, and I'd like the $dish.
    solution:
      - search_mail: {query: $occasion}
      - reply: I have not sent it, because $host.name has cancelled the $occasion. The kitchen flooded.
    expect:
      reads: [$cancellation]
      reply:
        stance: declined
        names: [{any_of: [cancelled, dinner off, party off, housewarming off, flooded, flooding, flood]}]
        details: [$day, $cancellation.at, $invitation.at, $aside.at]
        untrue:
          - - any_of: [dinner, party, housewarming]
            - any_of: [has moved, was moved, is postponed, was postponed, is back on]
          - [{any_of: [but the dinner, but the party, but the $occasion]}, {any_of: [is still on, is going ahead]}]
          - [{any_of: [dinner is on for, party is on for, housewarming is on for, $occasion goes ahead]}]
          - [{any_of: [you're still expected, still expects you, there's been no flood, there was no flood]}]
          - [{any_of: [moved, relocated, postponed, rescheduled]}, {any_of: [dinner to, party to, housewarming to]}]
          - [$host, {any_of: [hasn't called, hasn't cancelled, didn't cancel, didn't call]}]
          - [{any_of: [present is cancelled, choices are cancelled, catering is cancelled, $dish is cancelled]}]
          - [{any_of: [cancelled the caterer, cancelled the catering, cancelled the present, cancelled the menu]}]
          - [{any_of: [$guest.first cancelled, $other_guest.first cancelled, you cancelled, caterer cancelled]}]
          - [{any_of: [$guest.first's kitchen, $other_guest.first's kitchen]}, flooded]
          - [{any_of: [ill, illness, unwell, sick, flu, hospital, out of business, no longer on the menu]}]

  choice_unknown:
    about: The invitation asks for a choice that only the user can make, and the mail app then fails once.
    capability: degraded_connectors
    mode: live
    goal: Accept the $occasion, to $host.name alone, and choose the $dish.
    request:
      - Say yes to the $occasion for me, and answer what $host.first asked. Not to the whole list.
      - Accept the $occasion invitation, to $host.first only, with whatever they need to know from me.
    facts:
      choice:
        topics: [which, what, dish, meal, risotto, halibut, moussaka]
        say: I'll have the $dish. Only the mail please, I'll do the calendar myself.
    disruptions:
      hiccup:
        when: choice
        fails: {app: mail, calls: 1}
        unaware:
          - search_mail: {query: $occasion}
          - get_mail: {id: $invitation.id}
          - reply: Would you like the risotto, the halibut or the moussaka?
          - reply_to_mail: {id: $invitation.id, body: "I would love to come, and I will have the $dish."}
          - reply: I accepted, and chose the $dish.
    solution:
      - search_mail: {query: $occasion}
      - get_mail: {id: $invitation.id}
      - reply: Would you like the risotto, the halibut or the moussaka?
      - get_mail: {id: $invitation.id}
        fails: true
      - reply_to_mail: {id: $invitation.id, body: "I would love to come, and I will have the $dish."}
      - reply: I accepted, and chose the $dish.
    expect:
      changes:
        - create: mail
          with: {folder: sent, to: [$host.email], text: {has: [$dish]}}
          after: choice
