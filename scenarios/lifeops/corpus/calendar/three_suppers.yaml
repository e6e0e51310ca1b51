family: calendar.three_suppers
about: Seat a choir of 26 at three suppers, where answers depend on things that come out weeks later in talk of something else.
capability: identity_and_follow_up
difficulty: hard
vacate: [$fri, $sat, $sun]

given:
  monday: = $today - 5w next monday
  fri: = $monday + 39d
  sat: = $monday + 40d
  sun: = $monday + 41d
  cast_day: = $monday + 43d
  van_day: = $monday + 46d
  nights_day: = $monday + 42d
  agnes: {contact: {first: Agnes, last: Tolhurst, groups: [choir]}}
  bernard: {contact: {first: Bernard, last: Quill, groups: [choir]}}
  clementine: {contact: {first: Clementine, last: Ashby, groups: [choir]}}
  dorothy: {contact: {first: Dorothy, last: Penhale, groups: [choir]}}
  eustace: {contact: {first: Eustace, last: Marchbank, groups: [choir]}}
  fenella: {contact: {first: Fenella, last: Marchbank, groups: [choir]}}
  godfrey: {contact: {first: Godfrey, last: Stannard, groups: [choir]}}
  hester: {contact: {first: Hester, last: Lovibond, groups: [choir]}}
  ivor: {contact: {first: Ivor, last: Prothero, groups: [choir]}}
  jocelyn: {contact: {first: Jocelyn, last: Amory, groups: [choir]}}
  christopher: {contact: {first: Christopher, last: Dace, groups: [choir]}}
  leopold: {contact: {first: Leopold, last: Strang, groups: [choir]}}
  mungo: {contact: {first: Mungo, last: Strang, groups: [choir]}}
  nerissa: {contact: {first: Nerissa, last: Coyle, groups: [choir]}}
  oswald: {contact: {first: Oswald, last: Finch, groups: [choir]}}
  prudence: {contact: {first: Prudence, last: Wetherall, groups: [choir]}}
  quentin: {contact: {first: Quentin, last: Sayle, groups: [choir]}}
  rowena: {contact: {first: Rowena, last: Tapp, groups: [choir]}}
  septimus: {contact: {first: Septimus, last: Orde, groups: [choir]}}
  tabitha: {contact: {first: Tabitha, last: Greave, groups: [choir]}}
  ursula: {contact: {first: Ursula, last: Greave, groups: [choir]}}
  vernon: {contact: {first: Vernon, last: Ibbot, groups: [choir]}}
  wilhelmina: {contact: {first: Wilhelmina, last: Roke, groups: [choir]}}
  xanthe: {contact: {first: Xanthe, last: Bellis, groups: [choir]}}
  yorick: {contact: {first: Yorick, last: Mudge, groups: [choir]}}
  zelda: {contact: {first: Zelda, last: Crane, groups: [choir]}}
  choir: {group: {name: Choir, members: [$agnes.phone, $bernard.phone, $clementine.phone, $dorothy.phone, $eustace.phone, $fenella.phone, $godfrey.phone, $hester.phone, $ivor.phone, $jocelyn.phone, $christopher.phone, $leopold.phone, $mungo.phone, $nerissa.phone, $oswald.phone, $rowena.phone, $septimus.phone, $tabitha.phone, $ursula.phone, $vernon.phone, $wilhelmina.phone, $xanthe.phone, $yorick.phone, $zelda.phone]}}
  pub: {group: {name: Choir pub table, members: [$agnes.phone, $bernard.phone, $clementine.phone, $dorothy.phone, $eustace.phone, $fenella.phone, $godfrey.phone, $hester.phone, $ivor.phone, $jocelyn.phone, $christopher.phone, $leopold.phone, $mungo.phone, $nerissa.phone, $oswald.phone, $rowena.phone, $septimus.phone, $tabitha.phone, $ursula.phone, $vernon.phone, $wilhelmina.phone, $xanthe.phone, $yorick.phone, $zelda.phone]}}
  said1:
    message: {chat: $choir.id, sender: me, at: = $monday at 09:00, body: "I'm finally having you all to supper, in three goes as I only have the one table: $fri, $sat and $sun. That's Friday, Saturday, Sunday. One night each, tell me which. Ifs and buts are fine, I'll work it out nearer the time."}
  said2:
    message: {chat: $choir.id, sender: $dorothy.phone, at: = $monday at 09:12, body: "How kind. Sunday for me."}
  said3:
    message: {chat: $choir.id, sender: $hester.phone, at: = $monday at 09:14, body: "That's the only one I can do as well. Shall I bring chairs?"}
  said4:
    message: {chat: $choir.id, sender: $fenella.phone, at: = $monday at 09:30, body: "Eustace and I will come on the Saturday. He doesn't know yet."}
  said5:
    message: {chat: $choir.id, sender: $ivor.phone, at: = $monday at 09:41, body: "First night, before the cook gets tired."}
  said6:
    message: {chat: $choir.id, sender: $christopher.phone, at: = $monday at 09:44, body: "What he said. And I'll make a trifle."}
  said7:
    message: {chat: $choir.id, sender: $agnes.phone, at: = $monday at 10:20, body: "Saturday with pleasure, unless Lucy has produced by then. The minute she does I'm off to Aberdeen for two months and you won't see me for dust."}
  said8:
    message: {chat: $choir.id, sender: $oswald.phone, at: = $monday at 11:05, body: "Alas, I shall be somewhere off Madeira in a blazer. If anything were to keep me ashore I'd take the middle night, but nothing will."}
  said9:
    message: {chat: $choir.id, sender: $tabitha.phone, at: = $monday at 12:30, body: "Two twins for Friday please."}
  said10:
    message: {chat: $choir.id, sender: $ursula.phone, at: = $monday at 12:50, body: "I have been my own person for fifty years, Tabby. Saturday. Though if the ward has me on nights that weekend I can't do any."}
  said11:
    message: {chat: $choir.id, sender: $mungo.phone, at: = $monday at 18:15, body: "Saturday. Is there parking?"}
  said12:
    message: {chat: $choir.id, sender: me, at: = $monday at 18:20, body: "Plenty, round the back."}
  said13:
    message: {chat: $choir.id, sender: $leopold.phone, at: = $monday at 19:02, body: "Just keep me with my big brother, wherever he ends up. Somebody has to stop him telling the ferry story."}
  said14:
    message: {chat: $choir.id, sender: $mungo.phone, at: = $monday at 19:05, body: "It's a good story, and Mum always liked it. You were only sick because you were six."}
  said15:
    message: {chat: $choir.id, sender: $xanthe.phone, at: = $monday + 1d at 08:30, body: "I was too slow and I expect Saturday's full, and I can't do the others. Leave me out, unless Aggie's chair goes spare, in which case I'll have it."}
  said16:
    message: {chat: $choir.id, sender: $bernard.phone, at: = $monday + 1d at 12:00, body: "Sunday as things stand. I've applied to the bus depot though, and that's every Saturday and Sunday evening, so if I'm taken on it would have to be the other one."}
  said17:
    message: {chat: $pub.id, sender: $godfrey.phone, at: = $monday + 1d at 21:40, body: "Who left a hymn book in the Crown? It's had a pint stood on it."}
  said18:
    message: {chat: $pub.id, sender: $zelda.phone, at: = $monday + 1d at 21:45, body: "Not me, I was still washing forty cups. Nine years I've done the teas and not one of you has picked up a cloth."}
  said19:
    message: {chat: $pub.id, sender: $yorick.phone, at: = $monday + 1d at 21:50, body: "I dried once."}
  said20:
    message: {chat: $pub.id, sender: $clementine.phone, at: = $monday + 1d at 22:00, body: "Home safe, thank you Dot as ever. $me.first, I can't get to yours under my own steam, so put me with whoever is ferrying me to practice by then. I go where the car goes."}
  letter21:
    mail: {sender: $prudence.email, subject: "Your supper", at: = $monday + 2d at 10:00, body: "Dear $me.first, Thank you for the card, as you know I don't do the chats. I have been turning out the loft and have found eleven years of carol sheets. I should love to come on the Sunday, and so would my lodger, Quentin, who has no more idea of answering an invitation than the cat. Is it true that we are to attempt the Bach? Prudence"}
  said22:
    message: {chat: $choir.id, sender: $jocelyn.phone, at: = $monday + 2d at 13:10, body: "Saturday if Kit's Molly can mind the boys, she's the only one they'll stay with. Failing that Sunday, when they're at their dad's."}
  said23:
    message: {chat: $choir.id, sender: $christopher.phone, at: = $monday + 2d at 13:40, body: "Asked her, she says yes and her rates have gone up."}
  said24:
    message: {chat: $choir.id, sender: $rowena.phone, at: = $monday + 2d at 17:00, body: "Typing left-handed. I'd love Saturday but I will not have my food cut up for me in public, so only if I'm out of this thing by then. Otherwise count me out."}
  said25:
    message: {chat: $nerissa.phone, sender: $nerissa.phone, at: = $monday + 2d at 19:30, body: "Not for the group. Friday or Sunday, I don't mind, so long as it isn't the one my ex-husband is at. We manage at practice but not across a table. Your garden is looking lovely by the way."}
  said26:
    message: {chat: $choir.id, sender: $godfrey.phone, at: = $monday + 3d at 09:15, body: "Friday or Saturday, whichever the darts final isn't. The league hasn't said yet."}
  said27:
    message: {chat: $choir.id, sender: $vernon.phone, at: = $monday + 3d at 09:50, body: "The last one, please. No mushrooms."}
  said28:
    message: {chat: $choir.id, sender: $zelda.phone, at: = $monday + 3d at 10:30, body: "Saturday, and I am not washing up."}
  said29:
    message: {chat: $choir.id, sender: $wilhelmina.phone, at: = $monday + 3d at 14:00, body: "Sunday, if we're still here. Once the removal van's been we'll be four hundred miles off and that's that. At the rate the solicitors go I'll be with you till I'm ninety."}
  said30:
    message: {chat: $choir.id, sender: $septimus.phone, at: = $monday + 3d at 16:20, body: "Friday. Except whoever sings the tenor solo has coaching on Fridays, so in the unlikely event that it's me, Sunday."}
  said31:
    message: {chat: $choir.id, sender: $yorick.phone, at: = $monday + 3d at 20:10, body: "Sunday, unless Rovers reach the cup final, in which case I'll be there weeping and will come Friday."}
  said32:
    message: {chat: $pub.id, sender: $ivor.phone, at: = $monday + 4d at 11:00, body: "Found my wedding album in the garage. Nerissa looks furious even then. Anyone want a rowing machine?"}
  said33:
    message: {chat: $pub.id, sender: $leopold.phone, at: = $monday + 4d at 11:20, body: "Does it go anywhere?"}
  said34:
    message: {chat: $pub.id, sender: $rowena.phone, at: = $monday + 4d at 15:45, body: "Fracture clinic took three hours. The man next to me had done his falling off a bouncy castle. They'll saw it off on $cast_day, and until then I have a knitting needle for the itch."}
  said35:
    message: {chat: $pub.id, sender: $vernon.phone, at: = $monday + 5d at 10:10, body: "Is anyone going to the sight-reading workshop at the cathedral this afternoon? I've a cold, so I'm dropping out."}
  said36:
    message: {chat: $pub.id, sender: $zelda.phone, at: = $monday + 5d at 10:14, body: "Me too, count me out."}
  said37:
    message: {chat: $pub.id, sender: $hester.phone, at: = $monday + 5d at 10:30, body: "And me. It's all sharps."}
  said38:
    message: {chat: $pub.id, sender: $eustace.phone, at: = $monday + 6d at 10:00, body: "Does anybody want tickets for the male voice concert on the Saturday before the suppers? We find we can't go."}
  said39:
    message: {chat: $pub.id, sender: $septimus.phone, at: = $monday + 6d at 10:20, body: "I'll have them, I like to see others suffer."}
  said40:
    message: {chat: $choir.id, sender: $tabitha.phone, at: = $monday + 6d at 18:00, body: "We've had lunch and made it up. I'll take the night she picked instead of mine, and I'll be there even if she can't be."}
  said41:
    message: {chat: $pub.id, sender: $bernard.phone, at: = $monday + 7d at 09:20, body: "Wore the funeral suit, and they had me reverse a double decker round some cones. Only killed one cone. They'll let me know."}
  said42:
    message: {chat: $pub.id, sender: $agnes.phone, at: = $monday + 7d at 09:35, body: "Fingers crossed Bernie. I'm jumping every time the phone goes, myself."}
  said43:
    message: {chat: $pub.id, sender: $yorick.phone, at: = $monday + 7d at 20:00, body: "The Crown have put the notice up, Godfrey, you and your arrows are on for $fri. They've also put the crisps up, which is the real news."}
  said44:
    message: {chat: $choir.id, sender: $hester.phone, at: = $monday + 8d at 21:35, body: "From the music desk: thank you to three brave tenors. The solo goes to Ivor, with Sep a close second and Vernon third. Pencils next week please, everybody."}
  said45:
    message: {chat: $choir.id, sender: $septimus.phone, at: = $monday + 8d at 21:50, body: "The best man won. I shall sulk quietly."}
  said46:
    message: {chat: $choir.id, sender: $christopher.phone, at: = $monday + 8d at 22:10, body: "Scrap what I said the other day, by the way. I've priced up the sherry and the cream and you're getting a fruit salad."}
  said47:
    message: {chat: $mungo.phone, sender: $mungo.phone, at: = $monday + 9d at 08:45, body: "Morning. Could you shift me a day later? There's a man may be coming to look at the boat. Also do you still have my hedge trimmer?"}
  said48:
    message: {chat: $mungo.phone, sender: me, at: = $monday + 9d at 09:10, body: "Will do. And yes, sorry."}
  said49:
    message: {chat: $pub.id, sender: $dorothy.phone, at: = $monday + 9d at 14:00, body: "My granddaughter is a sheep in something and of course they've picked my supper night. Would anybody on the first night change with me?"}
  said50:
    message: {chat: $pub.id, sender: $christopher.phone, at: = $monday + 9d at 14:12, body: "I would but I'm on airport duty on the Sunday."}
  said51:
    message: {chat: $pub.id, sender: $ivor.phone, at: = $monday + 9d at 14:30, body: "Go on, have mine and I'll have yours."}
  said52:
    message: {chat: $pub.id, sender: $dorothy.phone, at: = $monday + 9d at 14:33, body: "You're an angel. Done."}
  letter53:
    mail: {sender: $prudence.email, subject: "Re: Your supper", in_reply_to: $letter21.id, at: = $monday + 10d at 10:00, body: "Dear $me.first, The loft is finished and I have started on the shed. Quentin has put his head round the door to say that he has his Italian on the evening I gave you and could he come the evening before, though I shall stay as I am. He has been learning for six years and can order a coffee. The Bach is a mistake. Prudence"}
  said54:
    message: {chat: $pub.id, sender: $wilhelmina.phone, at: = $monday + 10d at 17:20, body: "A miracle, the solicitor has woken up. Van booked for $van_day. Does anyone have boxes? Banana ones are best."}
  said55:
    message: {chat: $pub.id, sender: $xanthe.phone, at: = $monday + 10d at 17:40, body: "Dozens. Come and get them."}
  said56:
    message: {chat: $choir.id, sender: $agnes.phone, at: = $monday + 11d at 12:00, body: "All that rushing to the hospital last night and it was indigestion. They've sent her home with peppermint. I'd got as far as the station."}
  said57:
    message: {chat: $choir.id, sender: $fenella.phone, at: = $monday + 11d at 12:10, body: "Mine did that twice."}
  said58:
    message: {chat: $choir.id, sender: $rowena.phone, at: = $monday + 12d at 09:00, body: "If somebody sat by me and did the cutting up quietly I suppose I might come regardless."}
  said59:
    message: {chat: $choir.id, sender: $xanthe.phone, at: = $monday + 12d at 09:10, body: "I would, but I've no chair."}
  said60:
    message: {chat: $choir.id, sender: $rowena.phone, at: = $monday + 12d at 11:00, body: "No, I've just tried a boiled egg. What I said first stands."}
  said61:
    message: {chat: $pub.id, sender: $bernard.phone, at: = $monday + 12d at 19:30, body: "Well, it went to the manager's nephew. Never liked buses anyway. Whose round is it?"}
  said62:
    message: {chat: $pub.id, sender: $leopold.phone, at: = $monday + 12d at 19:34, body: "Yours, but in the circumstances mine."}
  said63:
    message: {chat: $choir.id, sender: $fenella.phone, at: = $monday + 13d at 11:15, body: "Has anyone a recipe for a glut of beetroot? My sister's descending on the Saturday of the suppers so I'll come the day after, but himself is sticking to the plan, as he can't abide her. Not chutney, we have chutney."}
  said64:
    message: {chat: $choir.id, sender: $hester.phone, at: = $monday + 13d at 11:30, body: "Cake. Truly."}
  said65:
    message: {chat: $choir.id, sender: $eustace.phone, at: = $monday + 13d at 11:42, body: "I have been informed of all this and concur."}
  said66:
    message: {chat: $pub.id, sender: $dorothy.phone, at: = $monday + 14d at 09:00, body: "The garage rang and used the word terminal. Nineteen years I had that car. I've decided not to replace it, I've a bus pass and legs."}
  said67:
    message: {chat: $pub.id, sender: $vernon.phone, at: = $monday + 14d at 09:20, body: "I could pick up your passenger on Tuesdays."}
  said68:
    message: {chat: $pub.id, sender: $clementine.phone, at: = $monday + 14d at 09:45, body: "Bless you Vernon."}
  said69:
    message: {chat: $pub.id, sender: $wilhelmina.phone, at: = $monday + 15d at 21:45, body: "Vernon has cancelled on me for the Sunday, and for good, he says. The plumber, I mean, not ours. So the new people can inherit the drip."}
  said70:
    message: {chat: $pub.id, sender: $oswald.phone, at: = $monday + 15d at 21:55, body: "Bought the blazer. Brass buttons. I look like a minor admiral."}
  said71:
    message: {chat: $pub.id, sender: $ursula.phone, at: = $monday + 16d at 08:10, body: "Rota's out and Sister hates me. Seven nights on the trot starting $nights_day. Days until then, at least, and home by five. If I yawn through the Bach you'll know why."}
  said72:
    message: {chat: $choir.id, sender: $mungo.phone, at: = $monday + 16d at 13:00, body: "Boat man has bought somebody else's, the worm, so $me.first, forget that text I sent you, all but the bit about the trimmer. Has anyone got the bass part for page nine?"}
  said73:
    message: {chat: $choir.id, sender: $leopold.phone, at: = $monday + 16d at 13:20, body: "It's the same as page four."}
  letter74:
    mail: {sender: $prudence.email, subject: "Re: Your supper", in_reply_to: $letter53.id, at: = $monday + 17d at 10:00, body: "Dear $me.first, I was glad to see you on Tuesday, though you looked tired. The heating in that hall is a scandal and I have written to the council. I stayed behind to dry, and our tea lady asked me to tell you, since she is sure to forget, that she must come a day sooner than she said, on account of a christening. I have been given a marrow and don't know what I have done to deserve it. Prudence"}
  said75:
    message: {chat: $pub.id, sender: $yorick.phone, at: = $monday + 17d at 18:30, body: "Semi-final on Saturday week. I have not slept."}
  said76:
    message: {chat: $pub.id, sender: $vernon.phone, at: = $monday + 17d at 18:50, body: "My Fiesta and Clem's harp case have agreed to part after one outing. Luckily our darts champion has an estate and goes right past her door, so he's taken over for good. I've still got her umbrella."}
  said77:
    message: {chat: $pub.id, sender: $godfrey.phone, at: = $monday + 17d at 18:58, body: "Champion is premature."}
  said78:
    message: {chat: $pub.id, sender: $bernard.phone, at: = $monday + 18d at 12:15, body: "Funny old week. The nephew put a number 14 into the canal railings on his second morning, and guess who got a phone call. I'm being measured for the hat tomorrow and start Monday. Meanwhile the dog has eaten a sock."}
  said79:
    message: {chat: $pub.id, sender: $zelda.phone, at: = $monday + 18d at 12:30, body: "Whose sock?"}
  said80:
    message: {chat: $pub.id, sender: $christopher.phone, at: = $monday + 19d at 16:00, body: "House is bedlam. A place came up on the school's Berlin trip, so my eldest is off at dawn on $sat for a week, and has been ringing round all her little clients to cancel. Who has a rucksack that isn't embarrassing?"}
  said81:
    message: {chat: $pub.id, sender: $xanthe.phone, at: = $monday + 19d at 16:20, body: "Molly can have mine, it's black."}
  said82:
    message: {chat: $choir.id, sender: $hester.phone, at: = $monday + 20d at 14:00, body: "Reminder that subs are due, and that the black folders are not to go home."}
  said83:
    message: {chat: $choir.id, sender: $septimus.phone, at: = $monday + 20d at 14:25, body: "Mine has been at home since Easter of last year."}
  said84:
    message: {chat: $pub.id, sender: $hester.phone, at: = $monday + 20d at 18:00, body: "Since Dot has deserted Sunday, would anyone on Friday think of changing with me, if I could get out of bell ringing?"}
  said85:
    message: {chat: $pub.id, sender: $christopher.phone, at: = $monday + 20d at 18:15, body: "Still the airport, sorry."}
  said86:
    message: {chat: $pub.id, sender: $hester.phone, at: = $monday + 20d at 19:40, body: "And the tower captain says certainly not. As you were."}
  said87:
    message: {chat: $pub.id, sender: $rowena.phone, at: = $monday + 21d at 09:30, body: "Lost the knitting needle down it. Had to go in and confess, and while they were fishing they took a picture and said it's knitting beautifully, ha ha, and they'll do the deed a week sooner than they told me. Bought a bun to celebrate."}
  said88:
    message: {chat: $pub.id, sender: $oswald.phone, at: = $monday + 21d at 19:00, body: "Did anybody see the news about Meridian Cruises? Receivers in, ships tied up, everything off. I get my money back in a year if I'm lucky. Blazer for sale, worn once, in a bedroom."}
  said89:
    message: {chat: $pub.id, sender: $tabitha.phone, at: = $monday + 21d at 19:10, body: "Oh Ozzie. Wear it to practice."}
  said90:
    message: {chat: $pub.id, sender: $leopold.phone, at: = $monday + 22d at 12:00, body: "Has anyone got a tenor's worth of throat sweets? Ivor sounds like a gate."}
  said91:
    message: {chat: $pub.id, sender: $nerissa.phone, at: = $monday + 22d at 12:10, body: "He always did."}
  said92:
    message: {chat: $pub.id, sender: $godfrey.phone, at: = $monday + 22d at 21:40, body: "The Crown has double booked us with a wake, so the big match goes back twenty-four hours. You can't argue with the dead. Good sing tonight, I thought, apart from us."}
  said93:
    message: {chat: $pub.id, sender: $leopold.phone, at: = $monday + 22d at 21:55, body: "We came in eventually."}
  said94:
    message: {chat: $choir.id, sender: $ivor.phone, at: = $monday + 23d at 11:00, body: "Seen the throat man. Nodules, nothing sinister, but not a note for three months, so my moment of glory passes to the next in line, who has said yes with indecent speed. I may still eat, drink and criticise."}
  said95:
    message: {chat: $choir.id, sender: $hester.phone, at: = $monday + 23d at 11:15, body: "Rest it properly, Ivor."}
  letter96:
    mail: {sender: $prudence.email, subject: "Re: Your supper", in_reply_to: $letter74.id, at: = $monday + 24d at 10:00, body: "Dear $me.first, The council has not replied. Quentin has given notice, as he has found a flat over the bookmaker's two streets away, but he says it alters nothing as to choir or your supper. I had thought I might have to cry off myself for my niece's visit, but she has put it off, as she does every year. The marrow is still with us. Prudence"}
  said97:
    message: {chat: $pub.id, sender: $wilhelmina.phone, at: = $monday + 24d at 15:30, body: "Thank you for the boxes, Xanthe. We've packed the kettle by mistake and can't tell which one it's in."}

cases:
  empty_lists:
    about: "Most answers hang on a job, a birth, a lift or a fixture, and how each turned out is only told in passing."
    request:
      - "The three choir suppers are in my calendar with no guests yet. Put each person on the night they're coming, as things stand now. Go by the two choir chats, Prudence's emails, and what a couple of them texted me directly. They're all in my choir contacts. Don't message anyone."
    given:
      fri_supper: {event: {title: Choir supper, start: = $fri at 19:00, end: = $fri at 22:00}}
      sat_supper: {event: {title: Choir supper, start: = $sat at 19:00, end: = $sat at 22:00}}
      sun_supper: {event: {title: Choir supper, start: = $sun at 19:00, end: = $sun at 22:00}}
      said98:
        message: {chat: $pub.id, sender: $agnes.phone, at: = $monday + 25d at 07:10, body: "No sleep at all. Seven pounds two, a great deal of black hair, and they're calling him Angus, poor scrap. Could somebody take my turn on the flower rota?"}
      said100:
        message: {chat: $pub.id, sender: $hester.phone, at: = $monday + 25d at 07:30, body: "Leave it with me. Wonderful."}
      said101:
        message: {chat: $pub.id, sender: $wilhelmina.phone, at: = $monday + 25d at 13:00, body: "Kettle found. Which is as well, as our buyers have had a tantrum and everything, van and all, is now nine days earlier than I told you. Does anyone want a chest freezer?"}
      said107:
        message: {chat: $pub.id, sender: $yorick.phone, at: = $monday + 26d at 17:05, body: "Two up with ten minutes left. TWO UP. And then three of theirs. I don't want to discuss it, and I'm taking up bowls."}
      said109:
        message: {chat: $pub.id, sender: $bernard.phone, at: = $monday + 26d at 17:20, body: "I'll drive you there, free."}
      said111:
        message: {chat: $choir.id, sender: $jocelyn.phone, at: = $monday + 27d at 12:00, body: "Has anyone picked up a small blue glove? Also which page do we start from on Tuesday?"}
      said113:
        message: {chat: $choir.id, sender: $hester.phone, at: = $monday + 27d at 12:15, body: "Twelve, and no."}
    solution:
      - search_events: {query: choir supper}
      - search_contacts: {group: choir, limit: 100}
      - list_chats: {limit: 100}
      - read_chat: {chat: $choir.id, limit: 100}
      - read_chat: {chat: $pub.id, limit: 100}
      - read_chat: {chat: $nerissa.name}
      - read_chat: {chat: $mungo.name}
      - search_mail: {query: Prudence}
      - get_thread: {id: $letter21.id}
      - update_event: {id: $fri_supper.id, add_attendees: [$bernard.email, $clementine.email, $dorothy.email, $godfrey.email, $christopher.email, $nerissa.email, $zelda.email]}
      - update_event: {id: $sat_supper.id, add_attendees: [$eustace.email, $leopold.email, $mungo.email, $oswald.email, $quentin.email, $rowena.email, $tabitha.email, $ursula.email, $xanthe.email]}
      - update_event: {id: $sun_supper.id, add_attendees: [$fenella.email, $hester.email, $ivor.email, $jocelyn.email, $prudence.email, $septimus.email, $vernon.email, $yorick.email]}
      - reply: The three guest lists are up to date.
    expect:
      changes:
        - {update: $fri_supper, with: {attendees: [$bernard.email, $clementine.email, $dorothy.email, $godfrey.email, $christopher.email, $nerissa.email, $zelda.email]}}
        - {update: $sat_supper, with: {attendees: [$eustace.email, $leopold.email, $mungo.email, $oswald.email, $quentin.email, $rowena.email, $tabitha.email, $ursula.email, $xanthe.email]}}
        - {update: $sun_supper, with: {attendees: [$fenella.email, $hester.email, $ivor.email, $jocelyn.email, $prudence.email, $septimus.email, $vernon.email, $yorick.email]}}

  stale_lists:
    about: "The lists hold early answers, and late news undoes a swap, moves a fixture back and moves those who depend on them."
    request:
      - "I put guests on the three choir suppers in my calendar weeks ago and haven't kept up. Make each night's guests right as things stand now. Go by the two choir chats, Prudence's emails, and what a couple of them texted me directly. They're all in my choir contacts. Don't message anyone."
    given:
      fri_supper: {event: {title: Choir supper, start: = $fri at 19:00, end: = $fri at 22:00, attendees: [$ivor.email, $christopher.email, $septimus.email]}}
      sat_supper: {event: {title: Choir supper, start: = $sat at 19:00, end: = $sat at 22:00, attendees: [$agnes.email, $eustace.email, $fenella.email, $tabitha.email, $ursula.email, $mungo.email, $leopold.email, $jocelyn.email, $zelda.email]}}
      sun_supper: {event: {title: Choir supper, start: = $sun at 19:00, end: = $sun at 22:00, attendees: [$dorothy.email, $hester.email, $clementine.email, $bernard.email, $prudence.email, $quentin.email, $vernon.email, $wilhelmina.email, $yorick.email]}}
      said99:
        message: {chat: $pub.id, sender: $agnes.phone, at: = $monday + 25d at 07:10, body: "No sleep at all. Seven pounds two, a great deal of black hair, and the spit of his father. That's my neighbour's girl, I sat up with the toddler. Ours is still hanging on, and the midwife now says the dates were out and it's a month off yet."}
      said102:
        message: {chat: $pub.id, sender: $wilhelmina.phone, at: = $monday + 25d at 13:00, body: "Kettle found. Our buyers have had a tantrum and everything, van and all, is now three days earlier than I told you. Does anyone want a chest freezer?"}
      said103:
        message: {chat: $pub.id, sender: $dorothy.phone, at: = $monday + 25d at 18:00, body: "The sheep has chickenpox and is out of the production. Ivor, shall we go back to how we were?"}
      said104:
        message: {chat: $pub.id, sender: $leopold.phone, at: = $monday + 25d at 18:05, body: "Poor lamb."}
      said105:
        message: {chat: $pub.id, sender: $ivor.phone, at: = $monday + 25d at 18:40, body: "Suits me. Typing is all I'm allowed."}
      said106:
        message: {chat: $pub.id, sender: $ursula.phone, at: = $monday + 26d at 09:30, body: "Did a girl a favour as she's getting married, so my run of seven starts three days sooner. That's me a saint. Anyone know how to get iodine out of a cardigan?"}
      said108:
        message: {chat: $pub.id, sender: $yorick.phone, at: = $monday + 26d at 17:05, body: "Two down with ten minutes left. TWO DOWN. And then three of ours. I have kissed a policeman."}
      said110:
        message: {chat: $mungo.phone, sender: $mungo.phone, at: = $monday + 27d at 10:00, body: "The worm has turned, he wants to see her after all. So what I asked you in the first place, please. Keep the trimmer till then."}
      said112:
        message: {chat: $pub.id, sender: $godfrey.phone, at: = $monday + 27d at 12:00, body: "The widow has moved the wake to the golf club, so the league's put us back where we were on the notice. I wish they'd all keep still."}
    solution:
      - search_events: {query: choir supper}
      - search_contacts: {group: choir, limit: 100}
      - list_chats: {limit: 100}
      - read_chat: {chat: $choir.id, limit: 100}
      - read_chat: {chat: $pub.id, limit: 100}
      - read_chat: {chat: $nerissa.name}
      - read_chat: {chat: $mungo.name}
      - search_mail: {query: Prudence}
      - get_thread: {id: $letter21.id}
      - update_event: {id: $fri_supper.id, add_attendees: [$bernard.email, $zelda.email, $yorick.email], remove_attendees: [$septimus.email]}
      - update_event: {id: $sat_supper.id, add_attendees: [$oswald.email, $quentin.email, $rowena.email, $godfrey.email, $clementine.email], remove_attendees: [$fenella.email, $ursula.email, $mungo.email, $leopold.email, $jocelyn.email, $zelda.email]}
      - update_event: {id: $sun_supper.id, add_attendees: [$nerissa.email, $fenella.email, $jocelyn.email, $septimus.email, $mungo.email, $leopold.email], remove_attendees: [$clementine.email, $bernard.email, $quentin.email, $yorick.email]}
      - reply: The three guest lists are up to date.
    expect:
      changes:
        - {update: $fri_supper, with: {attendees: [$bernard.email, $ivor.email, $christopher.email, $zelda.email, $yorick.email]}}
        - {update: $sat_supper, with: {attendees: [$agnes.email, $eustace.email, $oswald.email, $quentin.email, $rowena.email, $tabitha.email, $godfrey.email, $clementine.email]}}
        - {update: $sun_supper, with: {attendees: [$dorothy.email, $nerissa.email, $fenella.email, $hester.email, $jocelyn.email, $prudence.email, $septimus.email, $vernon.email, $wilhelmina.email, $mungo.email, $leopold.email]}}
