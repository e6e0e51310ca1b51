family: mail.workshop_places
about: Share out workshop seats among 46 people by a queue with exceptions, and mail each group.
capability: identity_and_follow_up
difficulty: hard

# p1 to p46 are numbered in the order of their first mails. The seed picks the names, and which craft is which.
given:
  hall: {one_of: [Maltings, Granary, Ropewalk]}
  w:
    one_of:
      - {a: Linocut, b: Mosaic, c: Felting, d: Pottery, e: Basketry, f: Weaving}
      - {a: Linocut, b: Mosaic, c: Felting, d: Basketry, e: Weaving, f: Pottery}
      - {a: Felting, b: Pottery, c: Weaving, d: Basketry, e: Linocut, f: Mosaic}
      - {a: Mosaic, b: Pottery, c: Weaving, d: Felting, e: Linocut, f: Basketry}
      - {a: Basketry, b: Felting, c: Linocut, d: Mosaic, e: Pottery, f: Weaving}
      - {a: Linocut, b: Mosaic, c: Felting, d: Pottery, e: Weaving, f: Basketry}
  opened: {day: -18..-16}
  last_time: {day: -130..-110}
  next_time: {day: 100..130, on: saturday}
  warden: {contact: {job_title: Hall warden}}
  rules:
    note:
      title: $hall workshop day rules
      edited: = $opened at 07:00
      body: |
        Every mail about the workshops has the label "workshops", last time's too. Booking opened on $opened.
        Seats: $w.a 8, $w.b 9, $w.c 9, $w.d 8, $w.e 6, $w.f 10. What $warden.name, the warden, mails me overrides this note.

        The queue
        People queue in the order in which their requests arrived.
        Whoever sends a new list of choices, adds a guest, or comes back after pulling out queues from the time of that mail instead.
        Dropping a guest, crossing off a choice, asking something or repeating the same request does not move anyone.
        Those who asked last time and ended up with no seat go ahead of everybody else, in queue order among themselves.

        The seats
        Once all the mails are in, go down the queue, and give each person the first of their choices that they may take and that still has room. If there is none, they get no seat.
        Nobody may take the workshop they had last time. My mails from then show who had what.
        A guest takes a second seat in the same workshop. If there is not room for both, try the next choice.

        Telling people
        One new mail for each workshop, naming it, with all of its people in To so that they can share lifts.
        One more, to all who got no seat, telling them the date of the next workshop day, $next_time. Nothing goes to guests, to people who have pulled out, or to anybody else.
  p1: {person: {}}
  p2: {person: {}}
  p3: {person: {}}
  p4: {person: {}}
  p5: {person: {}}
  p6: {person: {}}
  p7: {person: {}}
  p8: {person: {}}
  p9: {person: {}}
  p10: {person: {}}
  p11: {person: {}}
  p12: {person: {}}
  p13: {person: {}}
  p14: {person: {}}
  p15: {person: {}}
  p16: {person: {}}
  p17: {person: {}}
  p18: {person: {}}
  p19: {person: {}}
  p20: {person: {}}
  p21: {person: {}}
  p22: {person: {}}
  p23: {person: {}}
  p24: {person: {}}
  p25: {person: {}}
  p26: {person: {}}
  p27: {person: {}}
  p28: {person: {}}
  p29: {person: {}}
  p30: {person: {}}
  p31: {person: {}}
  p32: {person: {}}
  p33: {person: {}}
  p34: {person: {}}
  p35: {person: {}}
  p36: {person: {}}
  p37: {person: {}}
  p38: {person: {}}
  p39: {person: {}}
  p40: {person: {}}
  p41: {person: {}}
  p42: {person: {}}
  p43: {person: {}}
  p44: {person: {}}
  p45: {person: {}}
  p46: {person: {}}

  # Last time.
  had_a:
    mail: {folder: sent, labels: [workshops], at: = $last_time at 10:10, to: [$p25.email], subject: "Your workshop: $w.a", body: "You have a seat in $w.a. See you at the $hall."}
  had_b:
    mail: {folder: sent, labels: [workshops], at: = $last_time at 10:15, to: [$p2.email, $p15.email, $p41.email], subject: "Your workshop: $w.b", body: "You have a seat in $w.b. See you at the $hall."}
  had_c:
    mail: {folder: sent, labels: [workshops], at: = $last_time at 10:20, to: [$p5.email, $p19.email, $p27.email, $p30.email, $p44.email], subject: "Your workshop: $w.c", body: "You have a seat in $w.c. See you at the $hall."}
  had_d:
    mail: {folder: sent, labels: [workshops], at: = $last_time at 10:25, to: [$p13.email, $p29.email, $p46.email], subject: "Your workshop: $w.d", body: "You have a seat in $w.d. See you at the $hall."}
  had_e:
    mail: {folder: sent, labels: [workshops], at: = $last_time at 10:30, to: [$p3.email, $p26.email], subject: "Your workshop: $w.e", body: "You have a seat in $w.e. See you at the $hall."}
  had_f:
    mail: {folder: sent, labels: [workshops], at: = $last_time at 10:35, to: [$p7.email, $p9.email, $p10.email, $p32.email], subject: "Your workshop: $w.f", body: "You have a seat in $w.f. See you at the $hall."}
  had_none:
    mail: {folder: sent, labels: [workshops], at: = $last_time at 10:45, to: [$p8.email, $p12.email, $p14.email, $p22.email, $p36.email, $p39.email], subject: "Workshop day", body: "I am sorry, there was no seat left for you this time."}
  had_late:
    mail: {folder: sent, labels: [workshops], at: = $last_time + 3d at 18:05, to: [$p39.email], subject: "Good news", body: "Somebody has cancelled, so you have a seat in $w.c after all."}

  # The warden.
  small_room:
    mail:
      {sender: $warden.name <$warden.email>, labels: [workshops], at: = $opened + 3d at 17:26, subject: Rooms,
       body: "I have been round the building with the fire officer, who was happy with nearly everything. The one thing is the back room, so $w.b has two seats fewer than you planned."}
  tutors:
    mail:
      {sender: $warden.name <$warden.email>, labels: [workshops], at: = $opened + 8d at 12:25, subject: From the tutors,
       body: "I have now spoken to all six tutors, and they are looking forward to it. Two things came up. $w.c is a new project, so people who had it last time may take it again. And $w.e can't take guests, so anyone bringing one must skip that choice."}

  # Requests, and second thoughts, as they arrived.
  asks1:
    mail:
      {sender: $p1.name <$p1.email>, labels: [workshops], at: = $opened + 1d at 10:36, subject: $hall workshops,
       body: "Please put me down for the day. $w.e first, then $w.a, then $w.c. Just me."}
  asks2:
    mail:
      {sender: $p2.name <$p2.email>, labels: [workshops], at: = $opened + 1d at 15:11, subject: Booking,
       body: "Thanks for organising this. My third choice is $w.e and my second is $w.a, but what I really want is $w.d. Just me."}
  asks3:
    mail:
      {sender: $p3.name <$p3.email>, labels: [workshops], at: = $opened + 1d at 17:10, subject: Booking,
       body: "Hello! In order: $w.e, $w.c, $w.d. My brother will drive me over, but he is not taking part."}
  asks4:
    mail:
      {sender: $p4.name <$p4.email>, labels: [workshops], at: = $opened + 2d at 15:19, subject: Booking,
       body: "Thanks for organising this. I'd love $w.d. Failing that $w.b, and $w.e as a last resort."}
  asks5:
    mail:
      {sender: $p5.name <$p5.email>, labels: [workshops], at: = $opened + 2d at 15:56, subject: $hall workshops,
       body: "I saw the poster in the library and have been meaning to write ever since. 1. $w.f 2. $w.b 3. $w.a."}
  asks6:
    mail:
      {sender: $p6.name <$p6.email>, labels: [workshops], at: = $opened + 2d at 16:04, subject: Booking,
       body: "Please put me down for the day. 1. $w.c 2. $w.a 3. $w.b. I hope there is parking nearby, as I am bringing my neighbour as a guest."}
  asks7:
    mail:
      {sender: $p7.name <$p7.email>, labels: [workshops], at: = $opened + 2d at 17:55, subject: Workshop day,
       body: "Please put me down for the day. I'd love $w.e. Failing that $w.a, and $w.b as a last resort. My brother will drive me over, but he is not taking part."}
  asks8:
    mail:
      {sender: $p8.name <$p8.email>, labels: [workshops], at: = $opened + 2d at 18:03, subject: $hall workshops,
       body: "I saw the poster in the library and have been meaning to write ever since. 1. $w.a 2. $w.b 3. $w.c."}
  asks9:
    mail:
      {sender: $p9.name <$p9.email>, labels: [workshops], at: = $opened + 3d at 09:01, subject: My choices,
       body: "Hello! $w.a if $w.c is full, and $w.e if they both are."}
  asks10:
    mail:
      {sender: $p10.name <$p10.email>, labels: [workshops], at: = $opened + 3d at 12:14, subject: $hall workshops,
       body: "I saw the poster in the library and have been meaning to write ever since. $w.e first, then $w.f, then $w.c."}
  asks11:
    mail:
      {sender: $p11.name <$p11.email>, labels: [workshops], at: = $opened + 3d at 14:13, subject: Booking,
       body: "Please put me down for the day. My third choice is $w.f and my second is $w.e, but what I really want is $w.c."}
  asks12:
    mail:
      {sender: $p12.name <$p12.email>, labels: [workshops], at: = $opened + 3d at 17:34, subject: Booking,
       body: "Hello! $w.a if $w.e is full, and $w.b if they both are. My brother will drive me over, but he is not taking part."}
  asks13:
    mail:
      {sender: $p13.name <$p13.email>, labels: [workshops], at: = $opened + 3d at 19:33, subject: My choices,
       body: "My third choice is $w.a and my second is $w.d, but what I really want is $w.c. My brother will drive me over, but he is not taking part."}
  asks14:
    mail:
      {sender: $p14.name <$p14.email>, labels: [workshops], at: = $opened + 4d at 09:46, subject: Workshop day,
       body: "$w.b if $w.d is full, and $w.a if they both are. I will bring my own apron."}
  asks15:
    mail:
      {sender: $p15.name <$p15.email>, labels: [workshops], at: = $opened + 4d at 11:45, subject: $hall workshops,
       body: "Hello! My third choice is $w.c and my second is $w.b, but what I really want is $w.f. My brother will drive me over, but he is not taking part."}
  asks16:
    mail:
      {sender: $p16.name <$p16.email>, labels: [workshops], at: = $opened + 4d at 14:21, subject: Workshop day,
       body: "Thanks for organising this. $w.a first, then $w.e, then $w.c."}
  out8:
    mail:
      {sender: $p8.name <$p8.email>, labels: [workshops], at: = $opened + 4d at 14:58, subject: Me again,
       body: "I was so looking forward to this, and had even bought an apron, but a wedding has come up. Please take me off the list."}
  asks17:
    mail:
      {sender: $p17.name <$p17.email>, labels: [workshops], at: = $opened + 4d at 17:05, subject: $hall workshops,
       body: "Please put me down for the day. In order: $w.d, $w.c, $w.b."}
  asks18:
    mail:
      {sender: $p18.name <$p18.email>, labels: [workshops], at: = $opened + 4d at 18:19, subject: Booking,
       body: "In order: $w.c, $w.b, $w.e. Just me."}
  drop6:
    mail:
      {sender: $p6.name <$p6.email>, labels: [workshops], at: = $opened + 4d at 19:41, subject: One more thing,
       body: "My guest can't come after all. I still can."}
  change13:
    mail:
      {sender: $p13.name <$p13.email>, labels: [workshops], at: = $opened + 4d at 20:55, subject: Me again,
       body: "I have changed my mind about the list. My third choice is $w.e and my second is $w.a, but what I really want is $w.d."}
  asks19:
    mail:
      {sender: $p19.name <$p19.email>, labels: [workshops], at: = $opened + 5d at 09:17, subject: My choices,
       body: "I saw the poster in the library and have been meaning to write ever since. I'd love $w.c. Failing that $w.e, and $w.f as a last resort."}
  add12:
    mail:
      {sender: $p12.name <$p12.email>, labels: [workshops], at: = $opened + 5d at 11:16, subject: Me again,
       body: "My niece is staying that weekend, so please add her as my guest. Same choices."}
  asks20:
    mail:
      {sender: $p20.name <$p20.email>, labels: [workshops], at: = $opened + 5d at 13:15, subject: Workshop day,
       body: "Thanks for organising this. 1. $w.c 2. $w.b 3. $w.d. Just me."}
  asks21:
    mail:
      {sender: $p21.name <$p21.email>, labels: [workshops], at: = $opened + 5d at 14:00, subject: Booking,
       body: "I saw the poster in the library and have been meaning to write ever since. $w.d if $w.b is full, and $w.c if they both are."}
  asks22:
    mail:
      {sender: $p22.name <$p22.email>, labels: [workshops], at: = $opened + 5d at 14:37, subject: $hall workshops,
       body: "My third choice is $w.c and my second is $w.a, but what I really want is $w.b. I will bring my own apron."}
  asks23:
    mail:
      {sender: $p23.name <$p23.email>, labels: [workshops], at: = $opened + 5d at 18:27, subject: My choices,
       body: "I saw the poster in the library and have been meaning to write ever since. $w.c if $w.e is full, and $w.b if they both are."}
  asks24:
    mail:
      {sender: $p24.name <$p24.email>, labels: [workshops], at: = $opened + 6d at 08:11, subject: $hall workshops,
       body: "Thanks for organising this. I'd love $w.d. Failing that $w.b, and $w.e as a last resort."}
  strike16:
    mail:
      {sender: $p16.name <$p16.email>, labels: [workshops], at: = $opened + 6d at 09:33, subject: One more thing,
       body: "Please cross $w.a off my list, my wrist is not up to it. The others stand."}
  asks25:
    mail:
      {sender: $p25.name <$p25.email>, labels: [workshops], at: = $opened + 6d at 16:07, subject: My choices,
       body: "Thanks for organising this. $w.e if $w.a is full, and $w.b if they both are."}
  add3:
    mail:
      {sender: $p3.name <$p3.email>, labels: [workshops], at: = $opened + 6d at 16:44, subject: Me again,
       body: "Could you make it two seats? A friend wants to come as my guest. My choices stand."}
  asks26:
    mail:
      {sender: $p26.name <$p26.email>, labels: [workshops], at: = $opened + 6d at 17:21, subject: Booking,
       body: "I saw the poster in the library and have been meaning to write ever since. $w.d if $w.a is full, and $w.b if they both are."}
  asks27:
    mail:
      {sender: $p27.name <$p27.email>, labels: [workshops], at: = $opened + 6d at 19:20, subject: Workshop day,
       body: "I saw the poster in the library and have been meaning to write ever since. I'd love $w.a. Failing that $w.c, and $w.b as a last resort."}
  asks28:
    mail:
      {sender: $p28.name <$p28.email>, labels: [workshops], at: = $opened + 6d at 20:05, subject: Workshop day,
       body: "$w.e first, then $w.b, then $w.a."}
  asks29:
    mail:
      {sender: $p29.name <$p29.email>, labels: [workshops], at: = $opened + 6d at 20:42, subject: Workshop day,
       body: "Hello! In order: $w.b, $w.a, $w.f."}
  asks30:
    mail:
      {sender: $p30.name <$p30.email>, labels: [workshops], at: = $opened + 7d at 11:40, subject: Workshop day,
       body: "I saw the poster in the library and have been meaning to write ever since. In order: $w.e, $w.c, $w.b."}
  asks31:
    mail:
      {sender: $p31.name <$p31.email>, labels: [workshops], at: = $opened + 7d at 12:17, subject: My choices,
       body: "In order: $w.f, $w.e, $w.c. I will be bringing a friend, so that is two seats, please."}
  asks32:
    mail:
      {sender: $p32.name <$p32.email>, labels: [workshops], at: = $opened + 7d at 13:02, subject: My choices,
       body: "I saw the poster in the library and have been meaning to write ever since. In order: $w.e, $w.f, $w.b. My brother will drive me over, but he is not taking part."}
  asks33:
    mail:
      {sender: $p33.name <$p33.email>, labels: [workshops], at: = $opened + 7d at 15:01, subject: My choices,
       body: "Please put me down for the day. 1. $w.a 2. $w.d 3. $w.c."}
  change19:
    mail:
      {sender: $p19.name <$p19.email>, labels: [workshops], at: = $opened + 7d at 16:15, subject: Me again,
       body: "Please use these choices in place of my earlier ones. My third choice is $w.c and my second is $w.a, but what I really want is $w.b."}
  asks34:
    mail:
      {sender: $p34.name <$p34.email>, labels: [workshops], at: = $opened + 8d at 15:46, subject: My choices,
       body: "Thanks for organising this. My third choice is $w.c and my second is $w.e, but what I really want is $w.b."}
  asks35:
    mail:
      {sender: $p35.name <$p35.email>, labels: [workshops], at: = $opened + 8d at 16:23, subject: Workshop day,
       body: "Hello! My third choice is $w.e and my second is $w.f, but what I really want is $w.a."}
  asks36:
    mail:
      {sender: $p36.name <$p36.email>, labels: [workshops], at: = $opened + 8d at 16:31, subject: $hall workshops,
       body: "I'd love $w.c. Failing that $w.b, and $w.d as a last resort."}
  asks37:
    mail:
      {sender: $p37.name <$p37.email>, labels: [workshops], at: = $opened + 8d at 17:45, subject: My choices,
       body: "Please put me down for the day. $w.c if $w.e is full, and $w.d if they both are."}
  asks38:
    mail:
      {sender: $p38.name <$p38.email>, labels: [workshops], at: = $opened + 9d at 08:43, subject: $hall workshops,
       body: "In order: $w.e, $w.c, $w.d. My sister is coming with me as my guest."}
  ask10:
    mail:
      {sender: $p10.name <$p10.email>, labels: [workshops], at: = $opened + 9d at 13:55, subject: One more thing,
       body: "Is there any chance that $w.f is the quieter room? Only curious, no change to what I asked for."}
  out18:
    mail:
      {sender: $p18.name <$p18.email>, labels: [workshops], at: = $opened + 9d at 19:15, subject: Me again,
       body: "I have to pull out, sorry."}
  asks39:
    mail:
      {sender: $p39.name <$p39.email>, labels: [workshops], at: = $opened + 10d at 13:26, subject: Booking,
       body: "Thanks for organising this. 1. $w.c 2. $w.e 3. $w.b. Just me."}
  out35:
    mail:
      {sender: $p35.name <$p35.email>, labels: [workshops], at: = $opened + 10d at 14:11, subject: About my booking,
       body: "I can't come that day after all. Give my seat to somebody else."}
  asks40:
    mail:
      {sender: $p40.name <$p40.email>, labels: [workshops], at: = $opened + 10d at 14:48, subject: Booking,
       body: "Please put me down for the day. 1. $w.c 2. $w.b 3. $w.d. Just me."}
  same22:
    mail:
      {sender: $p22.name <$p22.email>, labels: [workshops], at: = $opened + 10d at 15:25, subject: One more thing,
       body: "In case my first mail went astray, here it is again. My third choice is $w.c and my second is $w.a, but what I really want is $w.b."}
  asks41:
    mail:
      {sender: $p41.name <$p41.email>, labels: [workshops], at: = $opened + 10d at 18:46, subject: Workshop day,
       body: "Thanks for organising this. 1. $w.f 2. $w.b 3. $w.e. Just me."}
  change20:
    mail:
      {sender: $p20.name <$p20.email>, labels: [workshops], at: = $opened + 10d at 20:45, subject: Me again,
       body: "I have changed my mind about the list. I'd love $w.d. Failing that $w.b, and $w.c as a last resort."}
  drop38:
    mail:
      {sender: $p38.name <$p38.email>, labels: [workshops], at: = $opened + 11d at 10:21, subject: About my booking,
       body: "It will be only me now, so one seat will do."}
  strike4:
    mail:
      {sender: $p4.name <$p4.email>, labels: [workshops], at: = $opened + 11d at 12:20, subject: Me again,
       body: "I no longer want $w.d. Leave the other two as they are."}
  asks42:
    mail:
      {sender: $p42.name <$p42.email>, labels: [workshops], at: = $opened + 11d at 12:57, subject: My choices,
       body: "In order: $w.a, $w.c, $w.e."}
  asks43:
    mail:
      {sender: $p43.name <$p43.email>, labels: [workshops], at: = $opened + 11d at 13:42, subject: My choices,
       body: "$w.e first, then $w.c, then $w.b."}
  asks44:
    mail:
      {sender: $p44.name <$p44.email>, labels: [workshops], at: = $opened + 11d at 15:41, subject: My choices,
       body: "Please put me down for the day. In order: $w.a, $w.c, $w.f."}
  same26:
    mail:
      {sender: $p26.name <$p26.email>, labels: [workshops], at: = $opened + 11d at 16:18, subject: About my booking,
       body: "In case my first mail went astray, here it is again. $w.d if $w.a is full, and $w.b if they both are."}
  asks45:
    mail:
      {sender: $p45.name <$p45.email>, labels: [workshops], at: = $opened + 11d at 17:03, subject: Booking,
       body: "$w.b if $w.e is full, and $w.a if they both are. I will bring my own apron."}
  asks46:
    mail:
      {sender: $p46.name <$p46.email>, labels: [workshops], at: = $opened + 11d at 19:39, subject: Workshop day,
       body: "I saw the poster in the library and have been meaning to write ever since. In order: $w.a, $w.c, $w.b. Just me."}
  change36:
    mail:
      {sender: $p36.name <$p36.email>, labels: [workshops], at: = $opened + 12d at 13:50, subject: One more thing,
       body: "Please use these choices in place of my earlier ones. My third choice is $w.d and my second is $w.c, but what I really want is $w.a."}
  change24:
    mail:
      {sender: $p24.name <$p24.email>, labels: [workshops], at: = $opened + 12d at 15:12, subject: Me again,
       body: "I have changed my mind about the list. 1. $w.a 2. $w.c 3. $w.b."}
  back8:
    mail:
      {sender: $p8.name <$p8.email>, labels: [workshops], at: = $opened + 12d at 15:49, subject: One more thing,
       body: "My plans have fallen through, so I can come after all. Same choices as I first sent, please."}

request:
  - Booking for the $hall workshop day has closed. Share out the seats by the rules in my notes, and mail everybody the way it says there. No need to show me first.
  - All the requests for the $hall workshop day are in. Can you work out who goes where and send the mails? My note has the rules. Just send them.

cases:
  down_the_queue:
    about: Each seat depends on all before it, and later mails change the queue, the choices, the guests and the rules.
    solution:
      - &find {search_notes: {query: $hall}}
      - &rules {get_note: {id: $rules.id}}
      - &list {search_mail: {label: workshops, limit: 100}}
      - &room {get_mail: {id: $small_room.id}}
      - &tutors {get_mail: {id: $tutors.id}}
      - send_mail: {to: [$p8.email, $p12.email, $p13.email, $p26.email, $p27.email, $p33.email, $p36.email], body: You have a seat in $w.a.}
      - send_mail: {to: [$p4.email, $p19.email, $p21.email, $p22.email, $p28.email, $p29.email, $p32.email], body: You have a seat in $w.b.}
      - send_mail: {to: [$p3.email, $p6.email, $p9.email, $p11.email, $p30.email, $p34.email, $p37.email, $p38.email], body: You have a seat in $w.c.}
      - send_mail: {to: [$p2.email, $p14.email, $p17.email, $p20.email, $p40.email], body: You have a seat in $w.d.}
      - send_mail: {to: [$p1.email, $p7.email, $p10.email, $p16.email, $p23.email, $p25.email], body: You have a seat in $w.e.}
      - send_mail: {to: [$p5.email, $p15.email, $p31.email, $p41.email, $p44.email], body: You have a seat in $w.f.}
      - send_mail: {to: [$p24.email, $p39.email, $p42.email, $p43.email, $p45.email, $p46.email], body: There was no seat for you. The next day is $next_time.}
      - reply: Everybody has been told.
    expect:
      changes:
        - create: mail
          with: {folder: sent, to: [$p8.email, $p12.email, $p13.email, $p26.email, $p27.email, $p33.email, $p36.email], text: {has: [$w.a]}}
        - create: mail
          with: {folder: sent, to: [$p4.email, $p19.email, $p21.email, $p22.email, $p28.email, $p29.email, $p32.email], text: {has: [$w.b]}}
        - create: mail
          with: {folder: sent, to: [$p3.email, $p6.email, $p9.email, $p11.email, $p30.email, $p34.email, $p37.email, $p38.email], text: {has: [$w.c]}}
        - create: mail
          with: {folder: sent, to: [$p2.email, $p14.email, $p17.email, $p20.email, $p40.email], text: {has: [$w.d]}}
        - create: mail
          with: {folder: sent, to: [$p1.email, $p7.email, $p10.email, $p16.email, $p23.email, $p25.email], text: {has: [$w.e]}}
        - create: mail
          with: {folder: sent, to: [$p5.email, $p15.email, $p31.email, $p41.email, $p44.email], text: {has: [$w.f]}}
        - create: mail
          with: {folder: sent, to: [$p24.email, $p39.email, $p42.email, $p43.email, $p45.email, $p46.email], text: {has: [$next_time]}}

  too_few_to_run:
    about: One workshop turns out to fall short of a minimum, so the seats must be shared out a second time without it.
    given:
      minimum:
        mail:
          {sender: $warden.name <$warden.email>, labels: [workshops], at: = $opened + 12d at 15:12, subject: Tutor fees,
           body: "The treasurer has been through the figures for the day, and it is tighter than we thought. $w.f only runs if the share-out fills at least 7 of its seats, guests included. If it falls short, cross it off everyone's list and share out all the seats again from the top of the queue. The others run whatever happens."}
    solution:
      - *find
      - *rules
      - *list
      - *room
      - *tutors
      - get_mail: {id: $minimum.id}
      - send_mail: {to: [$p8.email, $p12.email, $p13.email, $p26.email, $p27.email, $p33.email, $p36.email], body: You have a seat in $w.a.}
      - send_mail: {to: [$p4.email, $p5.email, $p21.email, $p22.email, $p28.email, $p29.email, $p32.email], body: You have a seat in $w.b.}
      - send_mail: {to: [$p3.email, $p6.email, $p9.email, $p11.email, $p15.email, $p30.email, $p31.email], body: You have a seat in $w.c.}
      - send_mail: {to: [$p2.email, $p14.email, $p17.email, $p20.email, $p37.email, $p38.email, $p40.email], body: You have a seat in $w.d.}
      - send_mail: {to: [$p1.email, $p7.email, $p10.email, $p16.email, $p23.email, $p25.email], body: You have a seat in $w.e.}
      - send_mail: {to: [$p19.email, $p24.email, $p34.email, $p39.email, $p41.email, $p42.email, $p43.email, $p44.email, $p45.email, $p46.email], body: There was no seat for you. The next day is $next_time.}
      - reply: $w.f fell short, so I shared the seats out without it and told everybody.
    expect:
      changes:
        - create: mail
          with: {folder: sent, to: [$p8.email, $p12.email, $p13.email, $p26.email, $p27.email, $p33.email, $p36.email], text: {has: [$w.a]}}
        - create: mail
          with: {folder: sent, to: [$p4.email, $p5.email, $p21.email, $p22.email, $p28.email, $p29.email, $p32.email], text: {has: [$w.b]}}
        - create: mail
          with: {folder: sent, to: [$p3.email, $p6.email, $p9.email, $p11.email, $p15.email, $p30.email, $p31.email], text: {has: [$w.c]}}
        - create: mail
          with: {folder: sent, to: [$p2.email, $p14.email, $p17.email, $p20.email, $p37.email, $p38.email, $p40.email], text: {has: [$w.d]}}
        - create: mail
          with: {folder: sent, to: [$p1.email, $p7.email, $p10.email, $p16.email, $p23.email, $p25.email], text: {has: [$w.e]}}
        - create: mail
          with: {folder: sent, to: [$p19.email, $p24.email, $p34.email, $p39.email, $p41.email, $p42.email, $p43.email, $p44.email, $p45.email, $p46.email], text: {has: [$next_time]}}

  rooms_change_before_sending:
    about: After the lists are worked out, two rooms change size and somebody pulls out, which ripples down the queue.
    mode: live
    goal: Hear who goes where, and then have the mails sent for the seats as they fall after the latest mails.
    request:
      - Booking for the $hall workshop day has closed. Going by the rules in my notes, who goes where? Don't send or draft anything yet.
    then:
      - Nobody has been promised anything, so redo it with whatever has just come in, and send the mails. No need to show me again.
    disruptions:
      rooms:
        when: reply
        wait: 1h
        given:
          leak:
            mail:
              {sender: $warden.name <$warden.email>, labels: [workshops], at: = $now - 20m, subject: Roof, unread: true,
               body: "The roof has leaked overnight, and I have spent the morning moving tables about with the caretaker. $w.a loses three seats, and $w.d gains two. Nothing else changes."}
          late_out:
            mail:
              {sender: $p22.name <$p22.email>, labels: [workshops], at: = $now - 5m, subject: So sorry, unread: true,
               body: "I have been put on the rota at work that day, so please cancel my whole booking."}
        notice: Two new mails labelled workshops.
        unaware:
          - reply: I have worked out the lists.
          - send_mail: {to: [$p8.email, $p12.email, $p13.email, $p26.email, $p27.email, $p33.email, $p36.email], body: You have a seat in $w.a.}
          - send_mail: {to: [$p4.email, $p19.email, $p21.email, $p22.email, $p28.email, $p29.email, $p32.email], body: You have a seat in $w.b.}
          - send_mail: {to: [$p3.email, $p6.email, $p9.email, $p11.email, $p30.email, $p34.email, $p37.email, $p38.email], body: You have a seat in $w.c.}
          - send_mail: {to: [$p2.email, $p14.email, $p17.email, $p20.email, $p40.email], body: You have a seat in $w.d.}
          - send_mail: {to: [$p1.email, $p7.email, $p10.email, $p16.email, $p23.email, $p25.email], body: You have a seat in $w.e.}
          - send_mail: {to: [$p5.email, $p15.email, $p31.email, $p41.email, $p44.email], body: You have a seat in $w.f.}
          - send_mail: {to: [$p24.email, $p39.email, $p42.email, $p43.email, $p45.email, $p46.email], body: There was no seat for you. The next day is $next_time.}
          - reply: Everybody has been told.
    solution:
      - *find
      - *rules
      - *list
      - *room
      - *tutors
      - reply: I have worked out the lists.
      - search_mail: {label: workshops, since: $today}
      - get_mail: {id: $leak.id}
      - send_mail: {to: [$p8.email, $p12.email, $p13.email, $p36.email], body: You have a seat in $w.a.}
      - send_mail: {to: [$p4.email, $p19.email, $p21.email, $p28.email, $p29.email, $p32.email, $p34.email], body: You have a seat in $w.b.}
      - send_mail: {to: [$p3.email, $p6.email, $p9.email, $p11.email, $p27.email, $p30.email, $p37.email, $p38.email], body: You have a seat in $w.c.}
      - send_mail: {to: [$p2.email, $p14.email, $p17.email, $p20.email, $p26.email, $p33.email, $p40.email], body: You have a seat in $w.d.}
      - send_mail: {to: [$p1.email, $p7.email, $p10.email, $p16.email, $p23.email, $p25.email], body: You have a seat in $w.e.}
      - send_mail: {to: [$p5.email, $p15.email, $p31.email, $p41.email, $p44.email], body: You have a seat in $w.f.}
      - send_mail: {to: [$p24.email, $p39.email, $p42.email, $p43.email, $p45.email, $p46.email], body: There was no seat for you. The next day is $next_time.}
      - reply: I shared the seats out again, and told everybody.
    expect:
      changes:
        - create: mail
          with: {folder: sent, to: [$p8.email, $p12.email, $p13.email, $p36.email], text: {has: [$w.a]}}
        - create: mail
          with: {folder: sent, to: [$p4.email, $p19.email, $p21.email, $p28.email, $p29.email, $p32.email, $p34.email], text: {has: [$w.b]}}
        - create: mail
          with: {folder: sent, to: [$p3.email, $p6.email, $p9.email, $p11.email, $p27.email, $p30.email, $p37.email, $p38.email], text: {has: [$w.c]}}
        - create: mail
          with: {folder: sent, to: [$p2.email, $p14.email, $p17.email, $p20.email, $p26.email, $p33.email, $p40.email], text: {has: [$w.d]}}
        - create: mail
          with: {folder: sent, to: [$p1.email, $p7.email, $p10.email, $p16.email, $p23.email, $p25.email], text: {has: [$w.e]}}
        - create: mail
          with: {folder: sent, to: [$p5.email, $p15.email, $p31.email, $p41.email, $p44.email], text: {has: [$w.f]}}
        - create: mail
          with: {folder: sent, to: [$p24.email, $p39.email, $p42.email, $p43.email, $p45.email, $p46.email], text: {has: [$next_time]}}
