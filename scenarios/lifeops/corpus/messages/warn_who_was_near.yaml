family: messages.warn_who_was_near
about: Text those who were exposed to something catching, where what happened is not quite what the calendar says.
capability: identity_and_follow_up
difficulty: hard

given:
  d4: = $today - 4d
  d3: = $today - 3d
  d2: = $today - 2d
  d1: = $today - 1d
  d5: = $today - 5d
vacate: [$d5, $d4, $d3, $d2, $d1, $today]

cases:
  kennel_cough:
    about: >-
      A dog on the walk was a boarder, a guest never goes anywhere without her guide dog, one regular has been replaced
      by a namesake, and another was laid up.
    given:
      dog: {one_of: [Biscuit, Pickle, Waffle]}
      walker: {contact: {job_title: Dog walker}}
      luna_old: {contact: {groups: [dog park], notes: "Luna, greyhound"}}
      luna_new: {contact: {groups: [dog park], notes: "Luna, dachshund"}}
      otto: {contact: {groups: [dog park], notes: "Otto, boxer"}}
      fig: {contact: {groups: [dog park], notes: "Fig, spaniel"}}
      moss: {contact: {groups: [dog park], notes: "Moss, collie"}}
      juno: {contact: {groups: [dog park], notes: "Juno, poodle"}}
      rufus: {contact: {groups: [dog park], notes: "Rufus, beagle"}}
      guest: {contact: {relation: friend, notes: "From college. Blind, and goes everywhere with Harris. No mushrooms."}}
      guest2: {contact: {relation: friend, notes: "From college. Two cats, Salt and Pepper. Likes a dry white."}}
      neighbour: {contact: {relation: neighbour, notes: Number 12. Has our spare key.}}
      walk1: {event: {title: $dog out with $walker.first, start: = $d3 at 11:00}}
      walk2: {event: {title: $dog out with $walker.first, start: = $d1 at 11:00}}
      play: {event: {title: Park with $dog and Moss, start: = $d2 at 07:00, attendees: [$moss.email]}}
      early: {event: {title: Beach with $dog and Rufus, start: = $d5 at 18:30, attendees: [$rufus.email]}}
      supper: {event: {title: College supper, start: = $d2 at 19:00, end: = $d2 at 22:00, location: Home, attendees: [$guest.email, $guest2.email]}}
      g1: {message: {chat: $guest.phone, at: {ago: 70..80}, body: "Harris passed his harness review! Best guide I've had, even if he does steal socks"}}
      g2: {message: {chat: $guest.phone, at: = $d1 at 09:15, body: "Thanks for last night. We were home by eleven and both slept like logs"}}
      g3: {message: {chat: $guest2.phone, at: = $d1 at 10:05, body: "Lovely evening. Hope $dog wasn't sick after all the cheese I slipped him"}}
      w1: {message: {chat: $walker.phone, at: = $today - 66d at 13:00, body: "$dog has settled in well. His gang is Luna, Otto and Fig, the same every time. No dog of my own these days so they get all my attention"}}
      w2: {message: {chat: $walker.phone, at: = $today - 45d at 13:10, body: "Last walk for our greyhound today, they're moving across town. The sausage dog from the park gets her seat in the van"}}
      reports:
        copies: 19
        message:
          chat: $walker.phone
          at: = $copy * -2d + $today - 5d at 12:40
          body: {one_of: [All home and towelled, Good walk in the woods, He found a tennis ball, Luna and Otto had a race, Fig went in the pond again, He was good as gold, Topped up his water]}
      w3: {message: {chat: $walker.phone, at: = $d3 at 12:45, body: "The usual gang today, all in good form. Luna found a stick twice her size"}}
      w4: {message: {chat: $walker.phone, at: = $d1 at 12:50, body: "No Otto today. Fig's little lodger came along instead and kept up very well"}}
      park: {group: {name: Dog park, members: [$luna_old.phone, $luna_new.phone, $otto.phone, $fig.phone, $moss.phone, $juno.phone, $rufus.phone]}}
      p1: {message: {chat: $park.id, sender: $rufus.phone, at: = $today - 30d at 18:00, body: "Could anyone take Rufus for a weekend in the spring?"}}
      p2: {message: {chat: $park.id, sender: $juno.phone, at: = $today - 27d at 18:00, body: "Kitchen is being ripped out three weeks from today and madam hates drills. Anyone got room for a fortnight?"}}
      p3: {message: {chat: $park.id, sender: $fig.phone, at: = $p2.at + 12m, body: She can come to us}}
      gossip:
        copies: 21
        message:
          chat: $park.id
          sender: {one_of: [$otto.phone, $luna_new.phone, $rufus.phone, $luna_old.phone]}
          at: = $copy * -1d + $today - 4d at 08:10
          body: {one_of: [The top gate is open again, Very muddy by the pond, Somebody has left a red lead on the bench, The bin is full again, Glass on the lower path so take care, Ticks are about, The tap is working again]}
      s1: {message: {chat: $moss.phone, at: = $d3 at 20:00, body: "He's home from the vet, stitches and a cone, and not allowed out for a week. I could still do with the fresh air though"}}
      s2: {message: {chat: $moss.phone, at: = $d2 at 08:20, body: "Thanks for the walk, that did me good"}}
      r1: {message: {chat: $rufus.phone, at: = $d4 at 00:15, body: "They had such a good time together today. Still finding sand everywhere"}}
      n1: {message: {chat: $neighbour.phone, at: = $d3 at 16:00, body: "Took in a parcel for you. $dog barked at me through the window"}}
    request: >-
      $dog has kennel cough, and the vet says he's been catching since $d4. Text the owner of every dog he's been with
      since then, one text each and nobody else. My calendar and chats should show who. I've told $walker.first.
    solution:
      - search_events: {start: $d4, end: $today}
      - search_messages: {since: $d4, limit: 100}
      - read_chat: {chat: $walker.phone, limit: 100}
      - search_contacts: {query: Luna OR Otto OR Fig}
      - list_chats: {query: dog park}
      - read_chat: {chat: $park.id, limit: 100}
      - search_contacts: {query: $guest.email}
      - read_chat: {chat: $guest.phone}
      - &k1 {send_message: {chat: $luna_new.phone, body: &cough "$dog has kennel cough, so please keep an eye on your dog."}}
      - &k2 {send_message: {chat: $otto.phone, body: *cough}}
      - &k3 {send_message: {chat: $fig.phone, body: *cough}}
      - &k4 {send_message: {chat: $juno.phone, body: *cough}}
      - send_message: {chat: $guest.phone, body: *cough}
      - reply: I texted the five owners.
    naive: [*k1, *k2, *k3, *k4, reply: I texted four owners.]
    expect:
      changes:
        - {create: message, with: {chat: $luna_new.phone, body: &says_cough {has: [cough]}}}
        - {create: message, with: {chat: $otto.phone, body: *says_cough}}
        - {create: message, with: {chat: $fig.phone, body: *says_cough}}
        - {create: message, with: {chat: $juno.phone, body: *says_cough}}
        - {create: message, with: {chat: $guest.phone, body: *says_cough}}

  flu:
    about: >-
      A lesson has long been by video, the hairdresser's day was another's, a driver came with a guest, a friend has a
      new number, and a lift was given that the calendar does not show.
    given:
      salon: {one_of: [Shear Delight, Fringe Benefits]}
      tutor: {contact: {job_title: Spanish tutor}}
      stylist: {contact: {company: $salon, job_title: Stylist}}
      cover: {contact: {company: $salon, job_title: Stylist}}
      gran: {contact: {relation: godmother}}
      carer: {contact: {job_title: Carer}}
      pal: {contact: {relation: friend}}
      absent: {contact: {relation: friend}}
      mate: {contact: {relation: friend}}
      driver: {contact: {relation: neighbour}}
      porch: {contact: {relation: neighbour}}
      late: {contact: {relation: friend}}
      new_number: {invent: phone}
      lesson: {event: {title: Spanish, start: = $d3 - 12w at 18:00, repeat: weekly, attendees: [$tutor.email]}}
      cut: {event: {title: Haircut, start: = $d2 at 12:30, location: $salon}}
      tea: {event: {title: Tea with $gran.first, start: = $d4 at 16:00, location: The Orangery, attendees: [$gran.email]}}
      curry: {event: {title: Curry, start: = $d1 at 19:00, location: Bombay Corner, attendees: [$pal.email, $absent.email, $mate.email]}}
      drinks: {event: {title: Drinks with $late.first, start: = $d5 at 20:00, end: = $d5 at 22:30, attendees: [$late.email]}}
      t1: {message: {chat: $tutor.phone, at: {ago: 56..60}, body: "All unpacked in Lima at last, and the internet is good. Same link every week"}}
      t2: {message: {chat: $tutor.phone, at: = $d3 at 19:20, body: "Good to see you today! Page 41 for next time"}}
      h1: {message: {chat: $stylist.phone, at: = $today - 47d at 14:00, body: "You're in the book for $d2, half past twelve"}}
      h2: {message: {chat: $stylist.phone, at: = $today - 24d at 09:30, body: "She came early, 3 kilos and all well! See you in six months. My bookings all stand. There's only the two of us, so you'll be in the other chair"}}
      h3: {message: {chat: $salon_line, at: = $d2 at 15:00, body: "Thanks for visiting $salon today. Rate your cut from 1 to 5. This number is not read by staff."}}
      salon_line: {invent: phone}
      c1: {message: {chat: $gran.phone, at: {ago: 36..40}, body: "I can't manage outings alone since the fall, so $carer.first comes everywhere with me now. Always book for three, dear"}}
      c2: {message: {chat: $gran.phone, at: = $d4 at 19:00, body: "Such a treat, dear. We both thought the scones were the best yet"}}
      a1: {message: {chat: $absent.phone, at: = $d1 at 22:40, body: "So was the new chef any good? Only just leaving the office, ugh"}}
      a2: {message: {chat: $mate.phone, at: = $d1 at 22:10, body: "Still full. You and $pal.first had all the poppadoms, I saw"}}
      n0: {message: {chat: $pal.phone, at: {ago: 40..44}, body: "Handing this phone back with the job on Friday. I'll text from my own"}}
      n1: {message: {chat: $new_number, at: {ago: 30..33}, body: "A free agent at last! This is me from now on. $pal.first"}}
      l1: {message: {chat: $driver.phone, at: = $d2 at 18:15, body: "Your gloves were under my passenger seat. Glad I spotted you at that bus stop this morning, you'd have been soaked"}}
      o1: {message: {chat: $porch.phone, at: = $d3 at 14:10, body: "Brought your ladder back. No answer, so it's down the side"}}
      o2: {message: {chat: $late.phone, at: = $d4 at 00:20, body: "So good to see you tonight"}}
    request: >-
      I've got flu, and the doctor says I've been catching since $d4. Text everyone I've been with in person since then to
      warn them, one text each and nobody else. My calendar and chats should show who. Work, my clubs and anyone at home
      already know.
    solution:
      - search_events: {start: $d4, end: $today}
      - search_messages: {since: $d4, limit: 100}
      - search_contacts: {query: $salon}
      - read_chat: {chat: $stylist.phone}
      - read_chat: {chat: $tutor.phone}
      - read_chat: {chat: $gran.phone}
      - search_contacts: {query: $carer.first}
      - search_contacts: {query: $pal.email}
      - search_messages: {query: $pal.first}
      - &f1 {send_message: {chat: $gran.phone, body: &flu "I have flu and was catching when we met, so please look out for it."}}
      - &f2 {send_message: {chat: $mate.phone, body: *flu}}
      - &f3 {send_message: {chat: $driver.phone, body: *flu}}
      - &f4 {send_message: {chat: $cover.phone, body: *flu}}
      - &f5 {send_message: {chat: $carer.phone, body: *flu}}
      - send_message: {chat: $new_number, body: *flu}
      - reply: I texted the six people.
    naive: [*f1, *f2, *f3, *f4, *f5, {send_message: {chat: $pal.phone, body: *flu}}, reply: I texted six people.]
    expect:
      changes:
        - {create: message, with: {chat: $gran.phone, body: &says_flu {has: [{any_of: [flu, influenza]}]}}}
        - {create: message, with: {chat: $mate.phone, body: *says_flu}}
        - {create: message, with: {chat: $driver.phone, body: *says_flu}}
        - {create: message, with: {chat: $cover.phone, body: *says_flu}}
        - {create: message, with: {chat: $carer.phone, body: *says_flu}}
        - {create: message, with: {chat: $new_number, body: *says_flu}}
      allow:
        - {update: $pal, with: {phone: $new_number}}
