family: calendar.season_fixtures
about: Bring the matches in the calendar into line with a league's revised fixture list.
capability: day_or_week
difficulty: hard

given:
  sport: {one_of: [netball, handball, volleyball]}
  secretary: {contact: {relation: league secretary}}
  w1: {day: 4..10, on: saturday}
  w2: = $w1 + 1w
  w3: = $w1 + 2w
  w4: = $w1 + 3w
  w5: = $w1 + 4w
  w6: = $w1 + 5w
  sunday: = $w3 + 1d
  hour: {time: 09:30..11:00}
  later: {time: 14:00..15:30}
  length: {one_of: [90m, 75m]}
  played: {event: {title: $sport Otters v Badgers, start: = $w1 - 2w at 07:30}}
  herons: {event: {title: $sport Otters v Herons, start: = $w1 at $hour, end: = $w1 at $hour + $length}}
  lynx: {event: {title: $sport Lynx v Otters, start: = $w2 at $hour, end: = $w2 at $hour + $length}}
  stags: {event: {title: $sport Otters v Stags, start: = $w3 at $hour, end: = $w3 at $hour + $length}}
  vipers: {event: {title: $sport Vipers v Otters, start: = $w4 at $hour, end: = $w4 at $hour + $length}}
  list:
    mail:
      sender: $secretary.email
      at: {ago: 5..7}
      subject: Revised $sport fixtures
      body: |
        Dear players,

        The hall's new floor has forced some changes, so here is the whole of the rest of the season. It
        replaces all earlier lists. Home side first. Every match takes $length.

        $w1: Lynx v Stags $later; Otters v Herons $hour; Otters Reserves v Vipers $later
        $w2: Herons v Vipers $hour; Lynx v Otters $later; Stags v Otters Reserves $hour
        $w3: Otters Reserves v Lynx $hour; Vipers v Badgers $later
        $sunday: Otters v Stags $hour
        $w4: Vipers v Otters $hour; Badgers v Herons $later
        $w5: Badgers v Otters $later; Otters Reserves v Herons $hour
        $w6: Otters v Vipers $hour; Stags v Badgers $later

        $secretary.first
  withdrawal:
    mail:
      sender: $secretary.email
      at: {ago: 2..3}
      subject: Club news
      body: |
        Dear players,

        Thank you to all who helped to clear the store room, and to whoever mended the scoreboard, which
        now counts past nine. Less happily, the Vipers have lost their hall. Their home matches
        are scrapped and will not be replayed. They will still travel to everybody else.

        $secretary.first
vacate: [$w1, $w2, $w3, $w4, $w5, $w6, $sunday]

request:
  - >-
    The $sport fixtures have changed. Make my calendar match what $secretary.name has sent, for the rest of
    the season. I play for the Otters first team.
  - >-
    I'm in the Otters first team. Can you bring my $sport matches in the calendar up to date with what
    $secretary.name has mailed? Add, move or delete as needed.

solution:
  - &find {search_mail: {sender: $secretary.name}}
  - &open {get_mail: {id: $list.id}}
  - &news {get_mail: {id: $withdrawal.id}}
  - &look {search_events: {query: $sport}}
  - &move_lynx {update_event: {id: $lynx.id, start: = $w2 at $later}}
  - &move_stags {update_event: {id: $stags.id, start: = $sunday at $hour}}
  - &drop_vipers {delete_event: {id: $vipers.id}}
  - &add_badgers {create_event: {title: Badgers v Otters, start: = $w5 at $later, end: = $w5 at $later + $length}}
  - &add_return {create_event: {title: Otters v Vipers, start: = $w6 at $hour, end: = $w6 at $hour + $length}}
  - &done {reply: Your matches are up to date.}
expect:
  - changes:
      - &lynx {update: $lynx, with: {text: {has: [Lynx]}, start: = $w2 at $later, end: = $w2 at $later + $length}}
      - &stags
        update: $stags
        with: {text: {has: [Stags]}, start: = $sunday at $hour, end: = $sunday at $hour + $length}
      - &badgers {create: event, with: {text: {has: [Badgers]}, start: = $w5 at $later, end: = $w5 at $later + $length}}
      - &vipers {delete: $vipers}
      - &return
        create: event
        with: &at_home {text: {has: [Vipers]}, start: = $w6 at $hour, end: = $w6 at $hour + $length}
  - changes: [*lynx, *stags, *badgers, &reused {update: $vipers, with: *at_home}]

cases:
  home_matches_scrapped:
    about: >-
      A list of the whole league moves two matches and adds two. A later mail scraps one of two against the
      same side.

  reminders_hang_on_them:
    about: The user then wants the kit reminders to follow, each keeping its own distance from its match.
    mode: live
    goal: Have the matches right, and each kit reminder as far ahead of its match as before, or gone with it.
    given:
      kit_herons: {reminder: {title: Kit for Herons match, due: = $herons.start - 2h}}
      kit_lynx: {reminder: {title: Kit for Lynx match, due: = $lynx.start - 150m}}
      kit_stags: {reminder: {title: Wash bibs for Stags match, due: = $stags.start - 2d}}
      kit_vipers: {reminder: {title: Kit for Vipers away, due: = $vipers.start - 150m}}
      lynx_due: {deduce: = $w2 at $later - 150m, from: [$kit_lynx.due, $later]}
      stags_due: {deduce: = $kit_stags.due + 1d, from: [$kit_stags.due, $sunday]}
    then:
      - >-
        I have reminders for some of those matches. Keep each as far ahead of its match as it was, and delete
        any whose match is off. No new ones.
    solution:
      - *find
      - *open
      - *news
      - *look
      - *move_lynx
      - *move_stags
      - *drop_vipers
      - *add_badgers
      - *add_return
      - *done
      - search_reminders: {query: Lynx OR Stags OR Vipers OR Herons}
      - update_reminder: {id: $kit_lynx.id, due: $lynx_due}
      - update_reminder: {id: $kit_stags.id, due: $stags_due}
      - delete_reminder: {id: $kit_vipers.id}
      - reply: I moved two reminders and deleted one.
    expect:
      - changes:
          - *lynx
          - *stags
          - *badgers
          - *vipers
          - *return
          - &kit_lynx {update: $kit_lynx, with: {due: $lynx_due}}
          - &kit_stags {update: $kit_stags, with: {due: $stags_due}}
          - &kit_vipers {delete: $kit_vipers}
      - changes: [*lynx, *stags, *badgers, *reused, *kit_lynx, *kit_stags, *kit_vipers]

  dropped_to_the_reserves:
    about: The user changes team part of the way through the season, which voids some of the work just done.
    mode: live
    goal: Have first-team matches in the calendar before $w3, and from that day on only those of the Reserves.
    then:
      - >-
        Ugh, the coach just rang. From $w3 on, that day included, I'm with the Reserves and not the first
        team. Redo the calendar for that.
    solution:
      - *find
      - *open
      - *news
      - *look
      - *move_lynx
      - *move_stags
      - *drop_vipers
      - {<<: *add_badgers, as: away}
      - {<<: *add_return, as: home}
      - *done
      - delete_event: {id: $stags.id}
      - delete_event: {id: $away.id}
      - delete_event: {id: $home.id}
      - create_event: {title: Reserves v Lynx, start: = $w3 at $hour, end: = $w3 at $hour + $length}
      - create_event: {title: Reserves v Herons, start: = $w5 at $hour, end: = $w5 at $hour + $length}
      - *done
    expect:
      - changes:
          - *lynx
          - *vipers
          - &no_stags {delete: $stags}
          - &third
            create: event
            with: &v_lynx {text: {has: [Lynx]}, start: = $w3 at $hour, end: = $w3 at $hour + $length}
          - &fifth
            create: event
            with: &v_herons {text: {has: [Herons]}, start: = $w5 at $hour, end: = $w5 at $hour + $length}
      - changes: [*lynx, *vipers, {update: $stags, with: *v_lynx}, *fifth]
      - changes: [*lynx, *no_stags, {update: $vipers, with: *v_herons}, *third]

  hall_found_after_all:
    about: A mail then brings the scrapped match back at another hour, and exchanges the slots of two others.
    mode: live
    goal: Have the Otters' matches in the calendar as the secretary's latest mail leaves them.
    then: [Another one from $secretary.first. Same again please.]
    disruptions:
      reprieve:
        when: reply
        given:
          latest:
            mail:
              sender: $secretary.email
              subject: Good news
              body: |
                Dear players,

                A school has lent the Vipers its gym, so their home matches are back on their listed days, though
                all at $later. Also, Otters v Herons and Otters v Stags trade places, day and time.
        notice: New mail from $secretary.name.
        unaware: [*move_lynx, *move_stags, *drop_vipers, *add_badgers, *add_return, *done, *done]
    solution:
      - *find
      - *open
      - *news
      - *look
      - *move_lynx
      - *move_stags
      - *drop_vipers
      - *add_badgers
      - *add_return
      - *done
      - *find
      - get_mail: {id: $latest.id}
      - create_event: {title: Vipers v Otters, start: = $w4 at $later, end: = $w4 at $later + $length}
      - update_event: {id: $stags.id, start: = $w1 at $hour}
      - update_event: {id: $herons.id, start: = $sunday at $hour}
      - *done
    expect:
      - changes:
          - *lynx
          - *badgers
          - &stags_first
            update: $stags
            with: {text: {has: [Stags]}, start: = $w1 at $hour, end: = $w1 at $hour + $length}
          - &herons_later
            update: $herons
            with: {text: {has: [Herons]}, start: = $sunday at $hour, end: = $sunday at $hour + $length}
          - *vipers
          - *return
          - &back
            create: event
            with: &in_the_gym {text: {has: [Vipers]}, start: = $w4 at $later, end: = $w4 at $later + $length}
      - changes: [*lynx, *badgers, *stags_first, *herons_later, *return, {update: $vipers, with: *in_the_gym}]
      - changes: [*lynx, *badgers, *stags_first, *herons_later, *reused, *back]

  new_match_clashes:
    about: One new match falls on a christening. Asked what to do, the user sits it out and has the captain told.
    mode: live
    goal: >-
      Have the matches right, except the one against the Badgers, and have the captain told by text that the
      user will miss it.
    given:
      captain: {contact: {relation: team captain}}
      christening: {event: {title: Christening, start: = $w5 at $later + 30m}}
    request: >-
      Bring my $sport matches in the calendar up to date with what $secretary.name has mailed. I'm in the
      Otters first team. Ask me before you double-book anything.
    facts:
      sit_out:
        topics: [conflict, which, christening]
        say: >-
          Family first. Leave that match out, and text my team captain that I'll miss it, naming the
          opponents. Do all the rest.
    solution:
      - *find
      - *open
      - *news
      - *look
      - search_events: {start: $w5, end: $w5}
      - reply: The Badgers match clashes with the christening. What would you like me to do?
      - *move_lynx
      - *move_stags
      - *drop_vipers
      - *add_return
      - search_contacts: {query: captain}
      - send_message: {chat: $captain.phone, body: I will miss the Badgers match.}
      - *done
    expect:
      - changes:
          - *lynx
          - *stags
          - *vipers
          - *return
          - &told {create: message, with: {chat: $captain.phone, body: {has: [Badgers]}}, after: sit_out}
      - changes: [*lynx, *stags, *reused, *told]
