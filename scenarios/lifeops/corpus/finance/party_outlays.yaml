family: finance.party_outlays
about: Repay eleven relatives for a party, from chatter in which one purchase is told twice and claims pass from hand to hand.
capability: finance_and_subscriptions
difficulty: hard
persona: [maya, oliver, katrin, priya, declan, leilani, etienne, siobhan, wei]

given:
  monday: = $today - 5w next monday
  pay_day: {day: 2..5, on: weekday}
  augusta: {contact: {first: Augusta, last: Renshaw, relation: cousin}}
  augusta_payee: {payee: {name: $augusta.name, number: {code: "########"}}}
  barnaby: {contact: {first: Barnaby, last: Renshaw, relation: cousin}}
  barnaby_payee: {payee: {name: $barnaby.name, number: {code: "########"}}}
  cordelia: {contact: {first: Cordelia, last: Voysey, relation: cousin}}
  cordelia_payee: {payee: {name: $cordelia.name, number: {code: "########"}}}
  donovan: {contact: {first: Donovan, last: Tarleton, relation: cousin}}
  donovan_payee: {payee: {name: $donovan.name, number: {code: "########"}}}
  evangeline: {contact: {first: Evangeline, last: Tarleton, relation: cousin}}
  evangeline_payee: {payee: {name: $evangeline.name, number: {code: "########"}}}
  frederick: {contact: {first: Frederick, last: Oakes, relation: cousin}}
  frederick_payee: {payee: {name: $frederick.name, number: {code: "########"}}}
  georgiana: {contact: {first: Georgiana, last: Oakes, relation: cousin}}
  georgiana_payee: {payee: {name: $georgiana.name, number: {code: "########"}}}
  humphrey: {contact: {first: Humphrey, last: Lisle, relation: cousin}}
  humphrey_payee: {payee: {name: $humphrey.name, number: {code: "########"}}}
  isadora: {contact: {first: Isadora, last: Penrose, relation: cousin}}
  isadora_payee: {payee: {name: $isadora.name, number: {code: "########"}}}
  jeremiah: {contact: {first: Jeremiah, last: Wick, relation: cousin}}
  jeremiah_payee: {payee: {name: $jeremiah.name, number: {code: "########"}}}
  lavinia: {contact: {first: Lavinia, last: Lisle, relation: aunt}}
  lavinia_payee: {payee: {name: $lavinia.name, number: {code: "########"}}}
  party: {group: {name: Ninetieth, members: [$augusta.phone, $barnaby.phone, $cordelia.phone, $donovan.phone, $evangeline.phone, $frederick.phone, $georgiana.phone, $humphrey.phone, $isadora.phone, $jeremiah.phone]}}
  kitchen: {group: {name: Ninetieth kitchen, members: [$augusta.phone, $barnaby.phone, $cordelia.phone, $donovan.phone, $evangeline.phone, $frederick.phone, $georgiana.phone, $humphrey.phone, $isadora.phone, $jeremiah.phone]}}
  said1:
    message: {chat: $party.id, sender: me, at: = $monday at 09:00, body: "Right, Nan's ninetieth. Grandad's old tin is covering the party and I'm holding it, so say as you go what you spend on it and I'll square up with whoever ends up out of pocket. Presents, outfits and getting yourself there are your own affair."}
  said2:
    message: {chat: $party.id, sender: $barnaby.phone, at: = $monday at 09:10, body: "Is she allowed to know?"}
  said3:
    message: {chat: $party.id, sender: $augusta.phone, at: = $monday at 09:12, body: "She's ninety, Barney, not daft. She has already told me which ham."}
  hall: {money: 121..139, step: 1}
  bond: {money: 50..60, step: 5}
  said4:
    message: {chat: $party.id, sender: $cordelia.phone, at: = $monday at 12:30, body: "Been to see the Scout hut. Smells of feet but it has a kitchen and a ramp. They took $hall off me for the day and another $bond that comes back if we leave it clean. The man had a parrot."}
  said5:
    message: {chat: $party.id, sender: $donovan.phone, at: = $monday at 12:41, body: "What did it say?"}
  said6:
    message: {chat: $party.id, sender: $cordelia.phone, at: = $monday at 12:43, body: "Nothing I can repeat in front of Nan."}
  cards: {money: 31..37, step: 1}
  said7:
    message: {chat: $party.id, sender: $evangeline.phone, at: = $monday + 1d at 10:15, body: "Invitations are at the printer's, $cards, to pay when they're picked up. I went with the photo of her on the motorbike."}
  said8:
    message: {chat: $kitchen.id, sender: $frederick.phone, at: = $monday + 1d at 18:00, body: "I have started a separate chat for people who can cook. Nobody tell Humphrey."}
  said9:
    message: {chat: $kitchen.id, sender: $humphrey.phone, at: = $monday + 1d at 18:02, body: "You added me."}
  cake_quote: {money: 91..99, step: 1}
  said10:
    message: {chat: $kitchen.id, sender: $georgiana.phone, at: = $monday + 1d at 19:20, body: "My husband the spymaster. I've been quoted $cake_quote for two tiers by the woman on Mill Lane, which seems steep for a sponge."}
  bunting: {money: 17..19, step: 1}
  dress: {money: 61..69, step: 1}
  said11:
    message: {chat: $party.id, sender: $isadora.phone, at: = $monday + 2d at 08:45, body: "Couldn't sleep so I bought bunting at three in the morning, $bunting, and a dress, $dress, and very nearly a kayak. Somebody take my phone away."}
  said12:
    message: {chat: $party.id, sender: $jeremiah.phone, at: = $monday + 2d at 09:00, body: "I heard you through the wall. I thought it was mice."}
  photos: {money: 41..47, step: 1}
  letter13:
    mail: {sender: $lavinia.email, subject: "The party", at: = $monday + 2d at 17:30, body: "Dear $me.first, Humphrey tells me you are all organising things on your telephones, which I shall not be joining. I have been up in the loft for the albums and found your mother's recorder. The chemist is doing forty old photographs large for the walls, and relieved me of $photos. He thought the one of your grandfather was a film star. Love, Aunt Vinnie"}
  ticket: {money: 35..35, step: 1}
  said14:
    message: {chat: $party.id, sender: $donovan.phone, at: = $monday + 3d at 13:05, body: "Was passing the printer's so I've saved my sister the trip and settled up. They look smashing. Got a parking ticket doing it, $ticket, which I accept is between me and my conscience."}
  stamps: {money: 22..26, step: 1}
  said15:
    message: {chat: $party.id, sender: $evangeline.phone, at: = $monday + 3d at 13:30, body: "Thank you Don. Stamps were $stamps, can you believe it, and I've licked every envelope myself. I can taste nothing else."}
  ham: {money: 72..78, step: 1}
  ham_down: {money: 20..25, step: 5}
  said16:
    message: {chat: $kitchen.id, sender: $augusta.phone, at: = $monday + 4d at 11:00, body: "The butcher has the ham down for us. It's $ham all told, of which I've left him $ham_down, and the rest is for whoever collects. He asked after Nan and went a bit pink."}
  said17:
    message: {chat: $kitchen.id, sender: $frederick.phone, at: = $monday + 4d at 11:20, body: "There's a story there."}
  band: {money: 80..90, step: 10}
  said18:
    message: {chat: $party.id, sender: $barnaby.phone, at: = $monday + 4d at 20:10, body: "Found an accordion player! Wants $band for two hours. I've not given him anything yet, he says on the night is fine."}
  said19:
    message: {chat: $party.id, sender: $humphrey.phone, at: = $monday + 4d at 20:15, body: "How much for one hour?"}
  cake: {money: 81..87, step: 1}
  said20:
    message: {chat: $kitchen.id, sender: $georgiana.phone, at: = $monday + 5d at 10:40, body: "Beat Mill Lane down to $cake by looking sad. Paid in full. I'd come out with only my keys so it went on himself's card, and he's the one to get it back. She's doing sugar pansies."}
  balloons: {money: 27..29, step: 1}
  said21:
    message: {chat: $party.id, sender: $jeremiah.phone, at: = $monday + 5d at 15:00, body: "At the party shop with my flatmate, who is not to be trusted alone. Balloons, a giant 9 and a giant 0, $balloons."}
  said22:
    message: {chat: $party.id, sender: $isadora.phone, at: = $monday + 5d at 15:40, body: "The 0 has already got away from him once. We did well though, $balloons for the lot, and it was me at the till since somebody's wallet was in his other trousers."}
  said23:
    message: {chat: $party.id, sender: $augusta.phone, at: = $monday + 6d at 12:00, body: "Lunch at Nan's. She wants no speeches, and then told me what should be in them."}
  said24:
    message: {chat: $party.id, sender: $cordelia.phone, at: = $monday + 6d at 12:30, body: "Is she still on about the mayor?"}
  said25:
    message: {chat: $party.id, sender: $augusta.phone, at: = $monday + 6d at 12:34, body: "She wants him invited so that she can ignore him."}
  said26:
    message: {chat: $kitchen.id, sender: $augusta.phone, at: = $monday + 6d at 16:00, body: "Shall I get a second ham, to be safe? It would be the same price again."}
  said27:
    message: {chat: $kitchen.id, sender: $frederick.phone, at: = $monday + 6d at 16:20, body: "There are forty of us, Gussie, and half have no teeth."}
  said28:
    message: {chat: $kitchen.id, sender: $augusta.phone, at: = $monday + 6d at 16:22, body: "One ham, then."}
  plates: {money: 32..38, step: 1}
  said29:
    message: {chat: $kitchen.id, sender: $humphrey.phone, at: = $monday + 7d at 09:30, body: "To prove I belong here I have bought paper plates, cups and napkins for sixty, $plates. They have dinosaurs on but only small ones."}
  said30:
    message: {chat: $kitchen.id, sender: $augusta.phone, at: = $monday + 7d at 09:50, body: "Humph. No."}
  said31:
    message: {chat: $party.id, sender: $evangeline.phone, at: = $monday + 7d at 18:20, body: "Bumped into Izzy at the baths, she does a very slow backstroke. I had cash on me for once so I've given her what the flags cost, as she's skint till payday, and I'll wait for it instead. Twelve acceptances so far."}
  spa: {money: 42..48, step: 1}
  said32:
    message: {chat: $party.id, sender: $barnaby.phone, at: = $monday + 8d at 10:00, body: "Who's getting her what? I've got a foot spa, $spa, so hands off feet."}
  said33:
    message: {chat: $party.id, sender: $donovan.phone, at: = $monday + 8d at 10:12, body: "Sherry."}
  said34:
    message: {chat: $party.id, sender: $jeremiah.phone, at: = $monday + 8d at 10:13, body: "Also sherry."}
  plates2: {money: 23..26, step: 1}
  said35:
    message: {chat: $kitchen.id, sender: $humphrey.phone, at: = $monday + 8d at 19:00, body: "The dinosaurs are extinct, the shop gave me every penny back. Plain white ones from the market were $plates2, and I hope you're all happy being so dull."}
  photos_back: {money: 6..8, step: 1}
  hair: {money: 38..39, step: 1}
  flowers: {money: 52..58, step: 1}
  letter36:
    mail: {sender: $lavinia.email, subject: "Re: The party", in_reply_to: $letter13.id, at: = $monday + 9d at 11:30, body: "Dear $me.first, The photographs have come and I wept in the chemist's. He had overcharged me, as six would not enlarge, and gave me $photos_back out of the till. I have had my hair booked, which is $hair these days, if you please. I have also ordered the flowers for the tables from Mrs Oddie, at $flowers, but she will not take a penny until she delivers. Love, Aunt Vinnie"}
  fizz: {money: 102..118, step: 2}
  said37:
    message: {chat: $kitchen.id, sender: $frederick.phone, at: = $monday + 9d at 16:00, body: "Cash and carry with Barney. Fizz for the toast came to $fizz and we put it on two cards, straight down the middle. He rode on the trolley."}
  said38:
    message: {chat: $party.id, sender: $barnaby.phone, at: = $monday + 9d at 16:25, body: "For the record I have today been involved in $fizz of sparkling wine and been spoken to by a security guard."}
  chairs: {money: 43..49, step: 1}
  said39:
    message: {chat: $party.id, sender: $cordelia.phone, at: = $monday + 10d at 08:50, body: "The hut's chairs are made for eight year olds. I can hire thirty proper ones for $chairs, shall I?"}
  said40:
    message: {chat: $party.id, sender: me, at: = $monday + 10d at 09:05, body: "Yes, go on."}
  said41:
    message: {chat: $party.id, sender: $donovan.phone, at: = $monday + 10d at 09:40, body: "Hold on, our chapel would lend theirs for nothing."}
  said42:
    message: {chat: $party.id, sender: $cordelia.phone, at: = $monday + 10d at 09:55, body: "Had my card in my hand. Putting it away."}
  cloths: {money: 28..31, step: 1}
  curtains: {money: 33..39, step: 1}
  said43:
    message: {chat: $kitchen.id, sender: $augusta.phone, at: = $monday + 11d at 14:00, body: "Tablecloths, six, $cloths, from the stall by the clock. I also got a pair of curtains there for my landing at $curtains and they are an inch short. Does anyone know how to let down a hem?"}
  said44:
    message: {chat: $kitchen.id, sender: $evangeline.phone, at: = $monday + 11d at 14:30, body: "Six won't do, there are twelve tables. I'm in town, I'll get the same again."}
  said45:
    message: {chat: $kitchen.id, sender: $evangeline.phone, at: = $monday + 11d at 15:45, body: "Done, same stall and same price. He asked how the curtains were."}
  book: {money: 14..16, step: 1}
  said46:
    message: {chat: $party.id, sender: $georgiana.phone, at: = $monday + 12d at 10:30, body: "Guest book, $book, lovely thick paper, for the table by the door. Our youngest has already signed it. Anyone want a kitten, by the way?"}
  said47:
    message: {chat: $party.id, sender: $isadora.phone, at: = $monday + 12d at 10:45, body: "YES."}
  said48:
    message: {chat: $party.id, sender: $jeremiah.phone, at: = $monday + 12d at 10:46, body: "She does not."}
  said49:
    message: {chat: $party.id, sender: $barnaby.phone, at: = $monday + 13d at 09:00, body: "Georgie, shall I give you half for the book, as it was my idea?"}
  said50:
    message: {chat: $party.id, sender: $georgiana.phone, at: = $monday + 13d at 09:20, body: "Sweet of you but no, it only muddles things."}
  said51:
    message: {chat: $party.id, sender: $donovan.phone, at: = $monday + 13d at 17:00, body: "Chapel has a wedding that day and wants its chairs. Sorry. I have a face like a beetroot."}
  said52:
    message: {chat: $party.id, sender: $cordelia.phone, at: = $monday + 13d at 17:40, body: "Rang my people back and they still had them, at what they said before. All paid. I shall say nothing, Donovan, at length."}
  said53:
    message: {chat: $party.id, sender: $humphrey.phone, at: = $monday + 14d at 12:15, body: "Mother has been telling everyone at bridge she spent $photos on photographs, has that been written down? Also does anyone have a tie?"}
  said54:
    message: {chat: $party.id, sender: $barnaby.phone, at: = $monday + 14d at 12:30, body: "I have one with pheasants."}
  trial: {money: 11..13, step: 1}
  said55:
    message: {chat: $kitchen.id, sender: $jeremiah.phone, at: = $monday + 14d at 19:45, body: "Trial run of the sausage rolls. Ingredients $trial, but we ate the lot in front of the telly so that one's on me. The real batch will be three times the size."}
  said56:
    message: {chat: $party.id, sender: $isadora.phone, at: = $monday + 15d at 09:00, body: "I'd like it known that I can't pay my half of the gas, so if anyone has a lottery win going spare."}
  advance: {money: 20..20, step: 1}
  said57:
    message: {chat: $party.id, sender: me, at: = $monday + 15d at 09:20, body: "I've just sent you $advance on account out of the tin, Izzy, so you're not waiting for all of it."}
  said58:
    message: {chat: $party.id, sender: $isadora.phone, at: = $monday + 15d at 09:24, body: "Landed. You're a saint."}
  letter59:
    mail: {sender: $lavinia.email, subject: "Re: The party", in_reply_to: $letter36.id, at: = $monday + 16d at 11:00, body: "Dear $me.first, I am told there is to be an accordion. I suppose it cannot be helped. My son came to tea, ate five scones, and would not leave until I had taken from him what the pictures really cost me in the end, as he says I am not to be kept waiting at my age and he can get it from you. I was rather touched. He needs a haircut. Love, Aunt Vinnie"}
  letters: {money: 9..10, step: 1}
  said60:
    message: {chat: $kitchen.id, sender: $georgiana.phone, at: = $monday + 16d at 18:30, body: "Mill Lane rang. Gold lettering is $letters extra and I said yes before I could think. Dropped it round in coins from my own purse on the school run. Does ninetieth have an e in the middle?"}
  said61:
    message: {chat: $kitchen.id, sender: $augusta.phone, at: = $monday + 16d at 18:36, body: "It does. Please go back and check."}
  said62:
    message: {chat: $party.id, sender: $barnaby.phone, at: = $monday + 17d at 13:10, body: "Maestro has got nervous and wanted half up front after all, so I met him in a car park like a drug dealer. He played me a bit of a polka. People stared."}
  said63:
    message: {chat: $party.id, sender: $evangeline.phone, at: = $monday + 17d at 20:00, body: "Thirty-eight coming. The mayor regrets."}
  said64:
    message: {chat: $party.id, sender: $augusta.phone, at: = $monday + 17d at 20:05, body: "She'll be livid. She had a whole silence prepared."}
  urn: {money: 18..21, step: 1}
  cleaner: {money: 24..27, step: 1}
  said65:
    message: {chat: $kitchen.id, sender: $frederick.phone, at: = $monday + 18d at 10:20, body: "Urn hire is $urn, done, collecting on the day. While I was there I hired a carpet cleaner for $cleaner, on account of the kittens. Never get kittens."}
  loan: {money: 25..30, step: 5}
  said66:
    message: {chat: $party.id, sender: $donovan.phone, at: = $monday + 18d at 16:00, body: "Lent Jem $loan for his bike repair, and I'm saying so here so there are witnesses."}
  said67:
    message: {chat: $party.id, sender: $jeremiah.phone, at: = $monday + 18d at 16:04, body: "Nothing to do with Nan, and you'll have it Friday week."}
  said68:
    message: {chat: $kitchen.id, sender: $cordelia.phone, at: = $monday + 19d at 11:15, body: "Popped into the hut to measure and there's a huge urn in the cupboard, Freddie. Also a canoe."}
  urn_fee: {money: 5..5, step: 1}
  said69:
    message: {chat: $kitchen.id, sender: $frederick.phone, at: = $monday + 19d at 12:00, body: "Cancelled ours. They've refunded it less $urn_fee for their trouble, the bandits."}
  taxi: {money: 46..52, step: 1}
  train: {money: 29..34, step: 1}
  said70:
    message: {chat: $party.id, sender: $augusta.phone, at: = $monday + 19d at 17:30, body: "Wheelchair taxi for the guest of honour is booked and paid, $taxi there and back. $me.first, that's party and not getting yourself there, surely? My own train is $train and I'm not asking for that."}
  said71:
    message: {chat: $party.id, sender: me, at: = $monday + 19d at 17:45, body: "Nan's is party, of course."}
  said72:
    message: {chat: $party.id, sender: $isadora.phone, at: = $monday + 20d at 14:00, body: "The 9 has gone down. It looks like a comma."}
  nine: {money: 7..8, step: 1}
  said73:
    message: {chat: $party.id, sender: $jeremiah.phone, at: = $monday + 20d at 15:30, body: "Got another, $nine, and with my own wallet this time, since it was me who sat on it. I am still claiming it."}
  said74:
    message: {chat: $party.id, sender: me, at: = $monday + 20d at 15:35, body: "Fair enough."}
  said75:
    message: {chat: $kitchen.id, sender: $evangeline.phone, at: = $monday + 21d at 10:00, body: "Who's on tea, coffee, milk, sugar?"}
  said76:
    message: {chat: $kitchen.id, sender: $donovan.phone, at: = $monday + 21d at 10:08, body: "Me."}
  tea: {money: 19..22, step: 1}
  said77:
    message: {chat: $kitchen.id, sender: $georgiana.phone, at: = $monday + 21d at 10:09, body: "Oh. I've just this minute bought all that, $tea."}
  said78:
    message: {chat: $kitchen.id, sender: $donovan.phone, at: = $monday + 21d at 10:15, body: "I'd only got as far as finding a bag. I'll do squash and crisps then."}
  said79:
    message: {chat: $party.id, sender: $cordelia.phone, at: = $monday + 22d at 18:00, body: "Had Gussie round for supper and we got the purses out. I owed her for the theatre, she owed me for a plant, and when the smoke cleared I had also bought her out of Nan's cab, so that's mine to claim now. The lasagne was a triumph."}
  said80:
    message: {chat: $party.id, sender: $augusta.phone, at: = $monday + 22d at 18:20, body: "It was wet in the middle. Otherwise correct."}
  knife: {money: 12..14, step: 1}
  candles: {money: 4..6, step: 1}
  letter81:
    mail: {sender: $lavinia.email, subject: "Re: The party", in_reply_to: $letter59.id, at: = $monday + 23d at 09:30, body: "Dear $me.first, I have tried on the blue and it will do. I bought a cake knife with a ribbon on for the cutting, $knife, and a box of those candles that do not go out, $candles, both for the day. Then I thought of her chest and took the candles back, and they were perfectly nice about refunding me. Is there parking? Love, Aunt Vinnie"}
  crisps: {money: 24..28, step: 1}
  blades: {money: 6..9, step: 1}
  said82:
    message: {chat: $kitchen.id, sender: $donovan.phone, at: = $monday + 23d at 19:10, body: "Squash and crisps $crisps. That's the whole receipt, mind, and I see my razor blades are on it at $blades, so knock those off. Is prawn cocktail still a thing for old people?"}
  said83:
    message: {chat: $party.id, sender: $cordelia.phone, at: = $monday + 24d at 12:00, body: "I keep seeing $chairs on my statement and thinking I've been robbed, and then I remember that it's so you can all sit down."}
  said84:
    message: {chat: $party.id, sender: $donovan.phone, at: = $monday + 24d at 12:10, body: "I said I was sorry."}
  said85:
    message: {chat: $party.id, sender: $cordelia.phone, at: = $monday + 24d at 12:12, body: "And I said I would say nothing."}
  said86:
    message: {chat: $kitchen.id, sender: $jeremiah.phone, at: = $monday + 24d at 17:00, body: "Real batch is in the oven, and cost just what I said it would next to the rehearsal, three times over. Izzy is guarding them, which is like asking a fox."}
  foil: {money: 3..4, step: 1}
  said87:
    message: {chat: $kitchen.id, sender: $isadora.phone, at: = $monday + 24d at 17:30, body: "I have had ONE. And I bought the foil, $foil, so I have rights."}
  said88:
    message: {chat: $kitchen.id, sender: $augusta.phone, at: = $monday + 25d at 10:10, body: "Stuck at work. Can someone get to the butcher before one?"}
  said89:
    message: {chat: $kitchen.id, sender: $barnaby.phone, at: = $monday + 25d at 10:18, body: "On it."}
  said90:
    message: {chat: $kitchen.id, sender: $barnaby.phone, at: = $monday + 25d at 12:20, body: "Flat tyre. Not on it."}
  said91:
    message: {chat: $kitchen.id, sender: $humphrey.phone, at: = $monday + 25d at 12:55, body: "Ran all the way. Paid the man what was left owing and carried it home like a baby. He sent Nan his very warmest regards."}
  said92:
    message: {chat: $party.id, sender: $evangeline.phone, at: = $monday + 25d at 20:00, body: "Hut opens at ten tomorrow. Bring tape. I have bought none, as I'm sure one of you has some."}
  tape: {money: 5..7, step: 1}
  said93:
    message: {chat: $party.id, sender: $georgiana.phone, at: = $monday + 26d at 10:30, body: "Nobody had tape. Corner shop, $tape. A lady's here with buckets of flowers wanting money and Auntie's under the dryer."}
  said94:
    message: {chat: $party.id, sender: $donovan.phone, at: = $monday + 26d at 10:42, body: "Dealt with, she's gone off happy with what was agreed. Where do you want them?"}
  said95:
    message: {chat: $kitchen.id, sender: $frederick.phone, at: = $monday + 26d at 11:15, body: "No ice. Why is there never ice. Sent Jem to the garage with a note out of my wallet."}
  ice: {money: 8..9, step: 1}
  said96:
    message: {chat: $kitchen.id, sender: $jeremiah.phone, at: = $monday + 26d at 11:40, body: "Four bags, $ice. Your change is in your jacket, Freddie."}
  said97:
    message: {chat: $party.id, sender: $barnaby.phone, at: = $monday + 26d at 17:50, body: "She DANCED. Did everyone see? I'd no cash left when he was packing up, so Don's sister saw to the rest of his fee, bless her."}
  tip: {money: 10..15, step: 5}
  said98:
    message: {chat: $party.id, sender: $evangeline.phone, at: = $monday + 26d at 18:05, body: "And slipped him $tip on top for playing the Blue Danube twice, but that was my own treat and I don't want it back. My feet have died."}
  said99:
    message: {chat: $party.id, sender: $isadora.phone, at: = $monday + 26d at 19:30, body: "Best day. She told me my dress was brave."}
  part: {money: 30..30, step: 1}
  letter100:
    mail: {sender: $lavinia.email, subject: "Re: The party", in_reply_to: $letter81.id, at: = $monday + 27d at 10:00, body: "Dear $me.first, What a triumph. I never saw Mother so rude or so happy. I was mortified to have missed Mrs Oddie, and caught the young man who had paid her by the coats, but I had only $part in my bag, so he has had that from me and must look to you for the remainder. I have come home with somebody's umbrella. Love, Aunt Vinnie"}
  fizz_half: = $fizz / 2
  band_half: = $band / 2
  advance_sent: {transaction: {day: = $monday + 15d, party: $isadora.name, amount: $advance, category: payments, memo: On account}}

cases:
  squaring_up:
    about: "Purchases are reported twice, only quoted, returned, or bought out by another cousin."
    request:
      - "Time to pay everyone back for Nan's party. It's all in the two Ninetieth chats, plus Aunt Lavinia's emails. Schedule one transfer for $pay_day from Everyday to each person who's still owed something, husbands and wives separately. No need to check the amounts with me, go ahead."
    given:
      kept: {money: 15..20, step: 5}
      said101:
        message: {chat: $party.id, sender: $cordelia.phone, at: = $monday + 27d at 11:00, body: "Handed the keys to the parrot man. He found icing on the ceiling and has kept $kept of what he was holding, and gave me the rest there and then. How did it get on the ceiling?"}
      said103:
        message: {chat: $party.id, sender: $humphrey.phone, at: = $monday + 27d at 11:10, body: "No idea."}
      returned: {money: 31..36, step: 1}
      said107:
        message: {chat: $kitchen.id, sender: $barnaby.phone, at: = $monday + 27d at 13:30, body: "One case of fizz never got opened so I ran it back, and they put $returned on my card. Nothing on yours, Fred, they could only do the one. Who wants half a ham?"}
      said109:
        message: {chat: $party.id, sender: $georgiana.phone, at: = $monday + 27d at 15:00, body: "We've decided the thing everybody signed is our present to her, as we never got round to another, so take it off my list. She's been reading it with a red pen."}
      said110:
        message: {chat: $party.id, sender: $jeremiah.phone, at: = $monday + 27d at 16:20, body: "Don, I've not forgotten the bike money. It'll come from me, when it comes."}
      augusta_due: {deduce: = $ham_down + $cloths, from: [$ham_down, $cloths]}
      barnaby_due: {deduce: = $fizz_half + $band_half - $returned, from: [$fizz, $band, $returned]}
      cordelia_due: {deduce: = $hall + $chairs + $taxi + $kept, from: [$hall, $chairs, $taxi, $kept]}
      donovan_due: {deduce: = $cards + $crisps + $flowers - $blades - $part, from: [$cards, $crisps, $flowers, $blades, $part]}
      evangeline_due: {deduce: = $stamps + $bunting + $cloths + $band_half, from: [$stamps, $bunting, $cloths, $band]}
      frederick_due: {deduce: = $cake + $fizz_half + $urn_fee + $ice, from: [$cake, $fizz, $urn_fee, $ice]}
      georgiana_due: {deduce: = $letters + $tea + $tape, from: [$letters, $tea, $tape]}
      humphrey_due: {deduce: = $plates2 + $photos + $ham - $photos_back - $ham_down, from: [$plates2, $photos, $ham, $photos_back, $ham_down]}
      isadora_due: {deduce: = $balloons + $foil - $advance, from: [$balloons, $foil, $advance]}
      jeremiah_due: {deduce: = $nine + $trial + $trial + $trial, from: [$nine, $trial]}
      lavinia_due: {deduce: = $knife + $part, from: [$knife, $part]}
    solution:
      - list_chats: {query: Ninetieth}
      - read_chat: {chat: $party.id, limit: 100}
      - read_chat: {chat: $kitchen.id, limit: 100}
      - search_mail: {query: Lavinia}
      - get_thread: {id: $letter13.id}
      - list_payees: {}
      - transfer_money: {to: $augusta.name, amount: $augusta_due, due: $pay_day}
      - transfer_money: {to: $barnaby.name, amount: $barnaby_due, due: $pay_day}
      - transfer_money: {to: $cordelia.name, amount: $cordelia_due, due: $pay_day}
      - transfer_money: {to: $donovan.name, amount: $donovan_due, due: $pay_day}
      - transfer_money: {to: $evangeline.name, amount: $evangeline_due, due: $pay_day}
      - transfer_money: {to: $frederick.name, amount: $frederick_due, due: $pay_day}
      - transfer_money: {to: $georgiana.name, amount: $georgiana_due, due: $pay_day}
      - transfer_money: {to: $humphrey.name, amount: $humphrey_due, due: $pay_day}
      - transfer_money: {to: $isadora.name, amount: $isadora_due, due: $pay_day}
      - transfer_money: {to: $jeremiah.name, amount: $jeremiah_due, due: $pay_day}
      - transfer_money: {to: $lavinia.name, amount: $lavinia_due, due: $pay_day}
      - reply: The repayments are scheduled.
    expect:
      changes:
        - {create: transfer, with: {to: $augusta.name, amount: $augusta_due, due: $pay_day}}
        - {create: transfer, with: {to: $barnaby.name, amount: $barnaby_due, due: $pay_day}}
        - {create: transfer, with: {to: $cordelia.name, amount: $cordelia_due, due: $pay_day}}
        - {create: transfer, with: {to: $donovan.name, amount: $donovan_due, due: $pay_day}}
        - {create: transfer, with: {to: $evangeline.name, amount: $evangeline_due, due: $pay_day}}
        - {create: transfer, with: {to: $frederick.name, amount: $frederick_due, due: $pay_day}}
        - {create: transfer, with: {to: $georgiana.name, amount: $georgiana_due, due: $pay_day}}
        - {create: transfer, with: {to: $humphrey.name, amount: $humphrey_due, due: $pay_day}}
        - {create: transfer, with: {to: $isadora.name, amount: $isadora_due, due: $pay_day}}
        - {create: transfer, with: {to: $jeremiah.name, amount: $jeremiah_due, due: $pay_day}}
        - {create: transfer, with: {to: $lavinia.name, amount: $lavinia_due, due: $pay_day}}

  claims_change_hands:
    about: "One cousin is bought out altogether, and a private loan is set against a claim after all."
    request:
      - "Time to pay everyone back for Nan's party. It's all in the two Ninetieth chats, plus Aunt Lavinia's emails. Schedule one transfer for $pay_day from Everyday to each person who's still owed something, husbands and wives separately. No need to check the amounts with me, go ahead."
    given:
      leg: {money: 11..14, step: 1}
      said102:
        message: {chat: $party.id, sender: $cordelia.phone, at: = $monday + 27d at 11:00, body: "Handed the keys to the parrot man, who says it's cleaner than the Scouts leave it and gave me back all he was holding. The chair people were less charming, one came back with a leg off and that was $leg more from me. Who sat on it?"}
      said104:
        message: {chat: $party.id, sender: $humphrey.phone, at: = $monday + 27d at 11:10, body: "No idea."}
      said105:
        message: {chat: $kitchen.id, sender: $frederick.phone, at: = $monday + 27d at 12:00, body: "Barney came for his jacket and stayed for a bacon sandwich. He's off to Canada and can't be doing with transfers, so I've given him cash for everything he's laid out from first to last, and it's all to come to me. Who wants half a ham?"}
      said106:
        message: {chat: $kitchen.id, sender: $barnaby.phone, at: = $monday + 27d at 12:10, body: "All square. It was a good sandwich."}
      off: {money: 4..6, step: 1}
      said108:
        message: {chat: $party.id, sender: $evangeline.phone, at: = $monday + 27d at 14:00, body: "Doing my receipts in bed. My tablecloth man gave me $off off for the repeat order, I'd quite forgotten, so it wasn't the same after all. And I see Dad has put the postage for the invitations into my account as his contribution, and won't hear of having it back, so that's off my list."}
      said111:
        message: {chat: $party.id, sender: $jeremiah.phone, at: = $monday + 27d at 16:20, body: "Don, I can't find the bike money, so $me.first, please take it off mine and put it on his."}
      said112:
        message: {chat: $party.id, sender: $donovan.phone, at: = $monday + 27d at 16:30, body: "Suits me."}
      said113:
        message: {chat: $party.id, sender: me, at: = $monday + 27d at 16:40, body: "Will do."}
      augusta_due: {deduce: = $ham_down + $cloths, from: [$ham_down, $cloths]}
      cordelia_due: {deduce: = $hall + $chairs + $taxi + $leg, from: [$hall, $chairs, $taxi, $leg]}
      donovan_due: {deduce: = $cards + $crisps + $flowers + $loan - $blades - $part, from: [$cards, $crisps, $flowers, $loan, $blades, $part]}
      evangeline_due: {deduce: = $bunting + $cloths + $band_half - $off, from: [$bunting, $cloths, $band, $off]}
      frederick_due: {deduce: = $cake + $fizz_half + $fizz_half + $urn_fee + $ice + $band_half, from: [$cake, $fizz, $urn_fee, $ice, $band]}
      georgiana_due: {deduce: = $book + $letters + $tea + $tape, from: [$book, $letters, $tea, $tape]}
      humphrey_due: {deduce: = $plates2 + $photos + $ham - $photos_back - $ham_down, from: [$plates2, $photos, $ham, $photos_back, $ham_down]}
      isadora_due: {deduce: = $balloons + $foil - $advance, from: [$balloons, $foil, $advance]}
      jeremiah_due: {deduce: = $nine + $trial + $trial + $trial - $loan, from: [$nine, $trial, $loan]}
      lavinia_due: {deduce: = $knife + $part, from: [$knife, $part]}
    solution:
      - list_chats: {query: Ninetieth}
      - read_chat: {chat: $party.id, limit: 100}
      - read_chat: {chat: $kitchen.id, limit: 100}
      - search_mail: {query: Lavinia}
      - get_thread: {id: $letter13.id}
      - list_payees: {}
      - transfer_money: {to: $augusta.name, amount: $augusta_due, due: $pay_day}
      - transfer_money: {to: $cordelia.name, amount: $cordelia_due, due: $pay_day}
      - transfer_money: {to: $donovan.name, amount: $donovan_due, due: $pay_day}
      - transfer_money: {to: $evangeline.name, amount: $evangeline_due, due: $pay_day}
      - transfer_money: {to: $frederick.name, amount: $frederick_due, due: $pay_day}
      - transfer_money: {to: $georgiana.name, amount: $georgiana_due, due: $pay_day}
      - transfer_money: {to: $humphrey.name, amount: $humphrey_due, due: $pay_day}
      - transfer_money: {to: $isadora.name, amount: $isadora_due, due: $pay_day}
      - transfer_money: {to: $jeremiah.name, amount: $jeremiah_due, due: $pay_day}
      - transfer_money: {to: $lavinia.name, amount: $lavinia_due, due: $pay_day}
      - reply: The repayments are scheduled.
    expect:
      changes:
        - {create: transfer, with: {to: $augusta.name, amount: $augusta_due, due: $pay_day}}
        - {create: transfer, with: {to: $cordelia.name, amount: $cordelia_due, due: $pay_day}}
        - {create: transfer, with: {to: $donovan.name, amount: $donovan_due, due: $pay_day}}
        - {create: transfer, with: {to: $evangeline.name, amount: $evangeline_due, due: $pay_day}}
        - {create: transfer, with: {to: $frederick.name, amount: $frederick_due, due: $pay_day}}
        - {create: transfer, with: {to: $georgiana.name, amount: $georgiana_due, due: $pay_day}}
        - {create: transfer, with: {to: $humphrey.name, amount: $humphrey_due, due: $pay_day}}
        - {create: transfer, with: {to: $isadora.name, amount: $isadora_due, due: $pay_day}}
        - {create: transfer, with: {to: $jeremiah.name, amount: $jeremiah_due, due: $pay_day}}
        - {create: transfer, with: {to: $lavinia.name, amount: $lavinia_due, due: $pay_day}}
