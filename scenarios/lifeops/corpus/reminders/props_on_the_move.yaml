family: reminders.props_on_the_move
about: Say who now has each of eighteen stage props, from four weeks of chatter in which things travel inside other things.
capability: identity_and_follow_up
difficulty: hard

given:
  monday: = $today - 5w next monday
  margaret: {contact: {first: Margaret, last: Thackeray, groups: [players]}}
  desmond: {contact: {first: Desmond, last: Pellow, groups: [players]}}
  rosalind: {contact: {first: Rosalind, last: Garrity, groups: [players]}}
  anthony: {contact: {first: Anthony, last: Blount, groups: [players]}}
  beatrice: {contact: {first: Beatrice, last: Sowerby, groups: [players]}}
  laurence: {contact: {first: Laurence, last: Tredgold, groups: [players]}}
  philippa: {contact: {first: Philippa, last: Maybrick, groups: [players]}}
  edmund: {contact: {first: Edmund, last: Hallam, groups: [players]}}
  henrietta: {contact: {first: Henrietta, last: Colley, groups: [players]}}
  cornelius: {contact: {first: Cornelius, last: Dunphy, groups: [players]}}
  winifred: {contact: {first: Winifred, last: Askwith, groups: [players]}}
  cast: {group: {name: Players cast, members: [$margaret.phone, $desmond.phone, $rosalind.phone, $anthony.phone, $beatrice.phone, $laurence.phone, $philippa.phone, $edmund.phone, $henrietta.phone, $cornelius.phone]}}
  backstage: {group: {name: Players backstage, members: [$margaret.phone, $desmond.phone, $rosalind.phone, $anthony.phone, $beatrice.phone, $laurence.phone, $philippa.phone, $edmund.phone, $henrietta.phone, $cornelius.phone]}}
  hamper: {reminder: {title: "Wicker hamper", list: props, notes: $margaret.name}}
  suitcase: {reminder: {title: "Tartan suitcase", list: props, notes: $desmond.name}}
  coat: {reminder: {title: "Inspector's greatcoat", list: props, notes: $laurence.name}}
  watch: {reminder: {title: "Pocket watch", list: props, notes: $anthony.name}}
  revolver: {reminder: {title: "Revolver", list: props, notes: $cornelius.name}}
  telephone: {reminder: {title: "Telephone", list: props, notes: $beatrice.name}}
  decanter: {reminder: {title: "Decanter", list: props, notes: $margaret.name}}
  candlesticks: {reminder: {title: "Brass candlesticks", list: props, notes: $rosalind.name}}
  lantern: {reminder: {title: "Storm lantern", list: props, notes: $edmund.name}}
  owl: {reminder: {title: "Stuffed owl", list: props, notes: $winifred.name}}
  typewriter: {reminder: {title: "Typewriter", list: props, notes: $philippa.name}}
  bell: {reminder: {title: "Handbell", list: props, notes: $henrietta.name}}
  cane: {reminder: {title: "Walking stick", list: props, notes: $anthony.name}}
  spectacles: {reminder: {title: "Spectacles", list: props, notes: $winifred.name}}
  portrait: {reminder: {title: "Portrait of a lady", list: props, notes: $desmond.name}}
  teapot: {reminder: {title: "China teapot", list: props, notes: $henrietta.name}}
  cuffs: {reminder: {title: "Handcuffs", list: props, notes: $laurence.name}}
  fan: {reminder: {title: "Lace fan", list: props, notes: $rosalind.name}}
  said1:
    message: {chat: $cast.id, sender: me, at: = $monday at 09:10, body: "Morning all. I've noted who took what home after the last show. Pass things round as you need, just mention it somewhere so I can keep up."}
  said2:
    message: {chat: $cast.id, sender: $philippa.phone, at: = $monday at 09:25, body: "And from your director, the casting: Laurence is the Inspector, Anthony the Vicar, Henrietta the maid, Beatrice the widow. Edmund prompts. Books down in three weeks please."}
  said3:
    message: {chat: $cast.id, sender: $anthony.phone, at: = $monday at 09:40, body: "Typecast again. I have not been inside a church since my own wedding."}
  said4:
    message: {chat: $backstage.id, sender: $margaret.phone, at: = $monday at 12:15, body: "Washed every tablecloth we own, and the line came down with all of them on it. The cut glass thing the port goes in is rolled up in one of the survivors, in the hamper. Does anyone know a man for washing lines?"}
  said5:
    message: {chat: $backstage.id, sender: $rosalind.phone, at: = $monday at 12:31, body: "Mum, I have told you three times that I'll come and do it."}
  said6:
    message: {chat: $backstage.id, sender: $margaret.phone, at: = $monday at 12:33, body: "You told me that about the gutter."}
  said7:
    message: {chat: $backstage.id, sender: $desmond.phone, at: = $monday at 18:05, body: "The Transit passed its test, to general astonishment. Haulage is available at the usual rate of one pint."}
  said8:
    message: {chat: $cast.id, sender: $laurence.phone, at: = $monday + 1d at 21:40, body: "Good first read. That coat weighs as much as a calf, I sweated all the way home in it. The bracelets are in the left outside pocket so I can whip them out for the arrest."}
  said9:
    message: {chat: $cast.id, sender: $anthony.phone, at: = $monday + 1d at 21:52, body: "You were very stern. While you were at the urn I buttoned my ticker into the little pocket in the lining, since a cassock has nowhere for it and I'd only lose it. Who made the flapjack?"}
  said10:
    message: {chat: $cast.id, sender: $henrietta.phone, at: = $monday + 1d at 21:55, body: "Me. It was meant to be softer."}
  said11:
    message: {chat: $cast.id, sender: $anthony.phone, at: = $monday + 1d at 22:01, body: "My dentist sends his regards."}
  said12:
    message: {chat: $backstage.id, sender: $beatrice.phone, at: = $monday + 2d at 10:20, body: "Awful night, Alfie has a back tooth coming. Went round to my brother's for a cry and a coffee and left him the thing the widow takes the fatal call on, as it won't ring. Then forgot to buy milk."}
  said13:
    message: {chat: $backstage.id, sender: $edmund.phone, at: = $monday + 2d at 10:44, body: "You also left a wet bib on my sofa, sis."}
  said14:
    message: {chat: $backstage.id, sender: $rosalind.phone, at: = $monday + 2d at 17:30, body: "Washing line is up, since everybody is following the story. I took both my bits over while I was at it."}
  said15:
    message: {chat: $backstage.id, sender: $margaret.phone, at: = $monday + 2d at 18:10, body: "It sags. And only the brass pair came in from the car, dear, you drove off with the other. I have tucked them in beside the port glassware."}
  said16:
    message: {chat: $cast.id, sender: $laurence.phone, at: = $monday + 3d at 08:15, body: "Con, could I have the shooter tonight? I feel a fool pointing two fingers."}
  said17:
    message: {chat: $cast.id, sender: $cornelius.phone, at: = $monday + 3d at 08:50, body: "Consider it yours."}
  said18:
    message: {chat: $cast.id, sender: $philippa.phone, at: = $monday + 3d at 21:35, body: "Better. Act two drags. Inspector, please stop saying bang."}
  said19:
    message: {chat: $cast.id, sender: $cornelius.phone, at: = $monday + 3d at 21:48, body: "My fault, it's on my kitchen table next to the note reminding me to bring it."}
  said20:
    message: {chat: $backstage.id, sender: $desmond.phone, at: = $monday + 4d at 15:00, body: "Did the tip, the chemist and Peg's, and came away with the big wicker job and a slice of seed cake. The bypass is shut again, go by the brewery."}
  said21:
    message: {chat: $cast.id, sender: $henrietta.phone, at: = $monday + 4d at 19:20, body: "Is anyone free to hear my lines at the weekend? All eleven of them."}
  said22:
    message: {chat: $cast.id, sender: $beatrice.phone, at: = $monday + 4d at 19:26, body: "If you don't mind them being heard by a two year old as well."}
  letter23:
    mail: {sender: $winifred.email, subject: "News from Winifred", at: = $monday + 5d at 09:05, body: "Dear $me.first, I do not have the thing on my telephone that the others have, so you must put up with letters. The fete went off well in spite of the band. Archimedes has been moulting on my piano and the cat will not stop staring at his glass eyes, so yesterday I passed him over the fence to Cornelius, who is always so obliging a neighbour. My knee is no better. Yours, Winifred"}
  said24:
    message: {chat: $cast.id, sender: $margaret.phone, at: = $monday + 5d at 11:30, body: "I shall miss Tuesday, it's my feet again. I have been in such a state all week that I only just remembered to say I fished the breakable one out again before Desmond came, I've seen him take a corner. Has the raffle licence come?"}
  said25:
    message: {chat: $cast.id, sender: $philippa.phone, at: = $monday + 5d at 11:48, body: "Not yet. I've chased."}
  said26:
    message: {chat: $cast.id, sender: $henrietta.phone, at: = $monday + 6d at 16:10, body: "Lines heard, thank you Bea. We've got the decorators from tomorrow and everything must go, so our esteemed director now has the two things I was minding, and my spider plant."}
  said27:
    message: {chat: $cast.id, sender: $philippa.phone, at: = $monday + 6d at 16:30, body: "The plant was not discussed."}
  said28:
    message: {chat: $backstage.id, sender: $edmund.phone, at: = $monday + 7d at 13:00, body: "Does anyone own a soldering iron that gets hot?"}
  said29:
    message: {chat: $backstage.id, sender: $cornelius.phone, at: = $monday + 7d at 13:12, body: "Somewhere. Give me a day or two."}
  said30:
    message: {chat: $cast.id, sender: $margaret.phone, at: = $monday + 7d at 19:00, body: "I've lent Roz my own little brass bell for her yoga, the one from Benidorm, so nobody go counting it. Does anyone know what a downward dog is? She won't tell me."}
  said31:
    message: {chat: $cast.id, sender: $anthony.phone, at: = $monday + 7d at 19:10, body: "I believe it's what did for my hip."}
  said32:
    message: {chat: $backstage.id, sender: $rosalind.phone, at: = $monday + 8d at 21:30, body: "The Inspector put his arm clean through the sleeve tonight, so I've brought the patient home for surgery. Only the sleeve, before anyone asks, I am not going near the rest of it."}
  said33:
    message: {chat: $cast.id, sender: $laurence.phone, at: = $monday + 8d at 21:41, body: "Walked home in my shirt, like a burglar. I did empty the outside pockets first, so I clanked. Is it Thursday we do the library scene?"}
  said34:
    message: {chat: $cast.id, sender: $philippa.phone, at: = $monday + 8d at 21:50, body: "Thursday week. Des, thanks for bringing the tartan monster, it has gone home with me and just fits under the stairs."}
  said35:
    message: {chat: $backstage.id, sender: $philippa.phone, at: = $monday + 9d at 09:15, body: "Tidied up for the window cleaner, which shows how my life is going. Hetty's two are now packed in what Des brought me last night. The one I've had all along won't go in, so it's still on the desk. Programme copy by Friday please."}
  said36:
    message: {chat: $backstage.id, sender: $cornelius.phone, at: = $monday + 9d at 18:40, body: "Took Ned the iron and stayed for two hours. We did a trade, he gets my feathered lodger and I get his storm light, which I want for the shed."}
  said37:
    message: {chat: $backstage.id, sender: $edmund.phone, at: = $monday + 9d at 18:55, body: "It watches me solder."}
  said38:
    message: {chat: $cast.id, sender: $anthony.phone, at: = $monday + 10d at 10:00, body: "Bad news, my hip has been given a date and I can't be kneeling. Philippa and I have talked, and Ned and I are changing jobs from tonight."}
  said39:
    message: {chat: $cast.id, sender: $beatrice.phone, at: = $monday + 10d at 10:06, body: "Oh Tony. Good that it's getting done though."}
  said40:
    message: {chat: $cast.id, sender: $edmund.phone, at: = $monday + 10d at 10:20, body: "Bless you all, my children."}
  said41:
    message: {chat: $cast.id, sender: $anthony.phone, at: = $monday + 10d at 21:45, body: "I find I like it in the corner with a little lamp. Have presented my successor with the silver-topped thing to lean on. The hospital is lending me an uglier one."}
  said42:
    message: {chat: $cast.id, sender: $philippa.phone, at: = $monday + 11d at 14:20, body: "Raffle licence is here! Also the widow called by for her new pages and I made her take the luggage away, as I want my cupboard back. Posters next week."}
  said43:
    message: {chat: $cast.id, sender: $beatrice.phone, at: = $monday + 11d at 14:50, body: "Made is the word."}
  said44:
    message: {chat: $backstage.id, sender: $desmond.phone, at: = $monday + 12d at 10:10, body: "Anyone want the old girl in the gilt frame? She's putting me off my dinner."}
  said45:
    message: {chat: $backstage.id, sender: $rosalind.phone, at: = $monday + 12d at 10:25, body: "Go on then, I'll have her."}
  said46:
    message: {chat: $backstage.id, sender: $rosalind.phone, at: = $monday + 12d at 10:58, body: "Just measured the wall. Forget I spoke."}
  letter47:
    mail: {sender: $winifred.email, subject: "Re: News from Winifred", in_reply_to: $letter23.id, at: = $monday + 12d at 17:45, body: "Dear $me.first, Such a day. The man came about the boiler and found nothing, at great expense. Then Beatrice arrived looking quite grey, with something her little boy had dug out of the luggage and been swinging by its handle since five in the morning, and begged me to keep it. I have stuffed a sock round the clapper. She stayed for lunch and ate like a wolf. Do you want any rhubarb? Winifred"}
  said48:
    message: {chat: $backstage.id, sender: $desmond.phone, at: = $monday + 13d at 12:00, body: "Hetty's decorators have finished so she came for the basket and the picture. Have you seen the size of her car?"}
  said49:
    message: {chat: $backstage.id, sender: $henrietta.phone, at: = $monday + 13d at 12:40, body: "It is a perfectly normal car. We tried her ladyship every way up, and she's back on Des's sideboard. The other went in fine with the seats down."}
  said50:
    message: {chat: $cast.id, sender: $laurence.phone, at: = $monday + 13d at 19:00, body: "Who is doing the bar on the Saturday?"}
  said51:
    message: {chat: $cast.id, sender: $cornelius.phone, at: = $monday + 13d at 19:07, body: "Me, so bring exact change."}
  said52:
    message: {chat: $backstage.id, sender: $rosalind.phone, at: = $monday + 14d at 11:10, body: "Sleeve done, and I defy you to find the join. I finally got that lacy flutter-thing out of my car too and stuck it in the right-hand pocket so it doesn't get sat on. It's all at Mum's to be pressed, my iron spits."}
  said53:
    message: {chat: $backstage.id, sender: $margaret.phone, at: = $monday + 14d at 11:30, body: "I found the join."}
  said54:
    message: {chat: $cast.id, sender: $edmund.phone, at: = $monday + 15d at 21:30, body: "First sermon survived. And it rings! Two evenings and one burnt thumb. I've handed it back to the person who dumped it on me."}
  said55:
    message: {chat: $cast.id, sender: $laurence.phone, at: = $monday + 15d at 21:38, body: "Armed at last, thank you Con, only twelve days late. I shall try to stop saying it now."}
  said56:
    message: {chat: $cast.id, sender: $philippa.phone, at: = $monday + 15d at 21:44, body: "You said it twice tonight."}
  said57:
    message: {chat: $backstage.id, sender: $beatrice.phone, at: = $monday + 16d at 09:00, body: "Nursery has nits, so nobody hug me. Ned's handiwork lasted ten minutes before Alfie found it, so it's zipped in with the china, on top of the wardrobe. Is vinegar meant to work, or is that a myth?"}
  said58:
    message: {chat: $backstage.id, sender: $margaret.phone, at: = $monday + 16d at 09:14, body: "Myth. Conditioner and a comb."}
  said59:
    message: {chat: $backstage.id, sender: $margaret.phone, at: = $monday + 16d at 15:20, body: "Pressing finished, it took a whole tank of water. Our little maid was passing on her way from work so I sent it off with her. I am now going to lie down."}
  said60:
    message: {chat: $backstage.id, sender: $henrietta.phone, at: = $monday + 16d at 18:00, body: "Folded it in tissue and shut it in the wicker, away from the paint smell. We went with the green in the end and I hate it."}
  said61:
    message: {chat: $cast.id, sender: $philippa.phone, at: = $monday + 17d at 21:35, body: "Library scene is nearly good. The clergy needs to practise bashing out the poison pen letter, so he's lugged the machine home. Everyone else, consonants."}
  said62:
    message: {chat: $cast.id, sender: $laurence.phone, at: = $monday + 17d at 21:50, body: "I've my nephews staying from tomorrow and they'd have each other locked to the banisters and shot by teatime, so I left both tools of my trade with the prompter. Anybody know what nine year olds eat?"}
  said63:
    message: {chat: $cast.id, sender: $beatrice.phone, at: = $monday + 17d at 21:54, body: "Beige things."}
  letter64:
    mail: {sender: $winifred.email, subject: "Re: News from Winifred", in_reply_to: $letter47.id, at: = $monday + 18d at 10:30, body: "Dear $me.first, The rhubarb is on your step. Desmond was here to look at my gate and I gave him the little gold-rimmed pair to take along, as I never get to rehearsals now. He says the post is rotten and that it is not worth painting. I remember when he was in short trousers. Winifred"}
  said65:
    message: {chat: $backstage.id, sender: $cornelius.phone, at: = $monday + 18d at 13:00, body: "Flats need a second coat. Volunteers for Sunday?"}
  said66:
    message: {chat: $backstage.id, sender: $edmund.phone, at: = $monday + 18d at 13:20, body: "Can do till three."}
  said67:
    message: {chat: $backstage.id, sender: $rosalind.phone, at: = $monday + 18d at 13:25, body: "Same."}
  said68:
    message: {chat: $backstage.id, sender: $philippa.phone, at: = $monday + 19d at 10:00, body: "Would somebody take the teapot and whatever's with it off Bea before that child scales the wardrobe?"}
  said69:
    message: {chat: $backstage.id, sender: $cornelius.phone, at: = $monday + 19d at 10:20, body: "I could go on Monday."}
  said70:
    message: {chat: $cast.id, sender: $henrietta.phone, at: = $monday + 19d at 15:15, body: "Wet afternoon, so I've done all the method acting a maid could want: blacked the grate, had the brass pair out and polished them, and ironed six aprons. They look so well on my mantelpiece that they're stopping there till we open. The aprons I'll bring Tuesday."}
  said71:
    message: {chat: $cast.id, sender: $anthony.phone, at: = $monday + 19d at 15:40, body: "You may come and do mine."}
  letter72:
    mail: {sender: $winifred.email, subject: "Re: News from Winifred", in_reply_to: $letter64.id, at: = $monday + 20d at 12:20, body: "Dear $me.first, I have been unable to read the paper for two days and now I know why. What I sent off with Desmond were my own, and the ones with plain glass were behind the bread bin all along. He has brought mine back, and was very nice about it. The others I gave after church to that pleasant girl who has had the decorators. The sermon was too long. Winifred"}
  said73:
    message: {chat: $backstage.id, sender: $henrietta.phone, at: = $monday + 20d at 17:10, body: "Sorry to miss the painting, I got caught in the churchyard and heard the whole history of a boiler. What she gave me I've dropped in the basket, loose, down the side. How far did you get?"}
  said74:
    message: {chat: $backstage.id, sender: $cornelius.phone, at: = $monday + 20d at 17:30, body: "All but the fireplace."}
  said75:
    message: {chat: $backstage.id, sender: $cornelius.phone, at: = $monday + 21d at 09:00, body: "Can't get to Bea's after all, I've the electrician. Sorry."}
  said76:
    message: {chat: $backstage.id, sender: $cornelius.phone, at: = $monday + 21d at 18:45, body: "Hetty has been and gone and I can't get down my hall for wicker. The shed has proper electrics now, so what I got off Ned has gone in under the lid too. Fireplace is drying."}
  said77:
    message: {chat: $backstage.id, sender: $desmond.phone, at: = $monday + 21d at 19:00, body: "Is that the shed you said you'd never wire?"}
  said78:
    message: {chat: $cast.id, sender: $cornelius.phone, at: = $monday + 22d at 21:30, body: "Brought just the Inspector's outer layer along tonight, the rest being too big for the bike. He wouldn't take it off and was last seen wearing it at the bus stop."}
  said79:
    message: {chat: $cast.id, sender: $laurence.phone, at: = $monday + 22d at 21:42, body: "It is a cold bus stop. Reached for my notebook in act two and drew out a yard of black lace on sticks, which rather spoiled the arrest. The widow has confiscated it."}
  said80:
    message: {chat: $cast.id, sender: $beatrice.phone, at: = $monday + 22d at 21:47, body: "It lives in my handbag now. Best laugh we've had."}
  said81:
    message: {chat: $backstage.id, sender: $edmund.phone, at: = $monday + 22d at 22:05, body: "Landlord's inspecting tomorrow and thinks I live like a monk, so Des has taken away everything of ours I had, bar what I lean on. Thanks for waiting while I found my keys."}
  said82:
    message: {chat: $backstage.id, sender: $desmond.phone, at: = $monday + 22d at 22:30, body: "No bother. The heavy one is strapped in behind the bulkhead and there it stays till opening night, I'm not lifting it twice. The other's indoors, frightening the dog."}
  said83:
    message: {chat: $cast.id, sender: $beatrice.phone, at: = $monday + 23d at 11:00, body: "We're nit free! Celebrated by taking Alfie to see Roz's mum, who gave him a whole eclair, and the luggage stayed behind with her because the buggy wouldn't go back in otherwise. He was sick at the lights."}
  said84:
    message: {chat: $backstage.id, sender: $margaret.phone, at: = $monday + 23d at 14:30, body: "I've had a good clear out. The one I wouldn't trust to Desmond is now bedded in socks in what Beatrice brought. Four bags to the hospice shop, and I found my passport."}
  said85:
    message: {chat: $cast.id, sender: $edmund.phone, at: = $monday + 23d at 19:30, body: "Tony, do you want the silver-topped one back for the hospital? It would impress the surgeon."}
  said86:
    message: {chat: $cast.id, sender: $anthony.phone, at: = $monday + 23d at 19:50, body: "Yes, why not."}
  said87:
    message: {chat: $cast.id, sender: $anthony.phone, at: = $monday + 24d at 08:30, body: "Slept on it, Ned, and no, don't bring it. They'd only lose it in a sluice."}
  said88:
    message: {chat: $cast.id, sender: $margaret.phone, at: = $monday + 24d at 10:15, body: "Eleven coming to book group and not one has read it. My own pot only does four cups so I have borrowed the company's, and I'll hang on to it, as they're back next month. Who has my big cake tin?"}
  said89:
    message: {chat: $cast.id, sender: $henrietta.phone, at: = $monday + 24d at 10:22, body: "Me, sorry. I'll give it to Roz tonight."}
  said90:
    message: {chat: $backstage.id, sender: $rosalind.phone, at: = $monday + 24d at 21:35, body: "Gave Con a lift home and somehow left with the whole basket. And a cake tin. I am not a depot."}
  said91:
    message: {chat: $cast.id, sender: $anthony.phone, at: = $monday + 24d at 21:50, body: "Only nineteen prompts tonight. I find I don't sleep with a firearm in the house, even a wooden one, so it has gone back to the man the Inspector got it from. The other article I'm keeping to alarm the district nurse."}
  said92:
    message: {chat: $backstage.id, sender: $desmond.phone, at: = $monday + 25d at 09:30, body: "Rounds today: the bird to $me.first, her ladyship to Win, then the timber yard."}
  said93:
    message: {chat: $backstage.id, sender: me, at: = $monday + 25d at 12:10, body: "He's arrived, and is glaring at me from the top of the fridge. Thanks Des."}
  said94:
    message: {chat: $backstage.id, sender: $desmond.phone, at: = $monday + 25d at 13:45, body: "Timber has gone up again. Win was out at her knee so I left hers next door, and he says he's quite taken with it and will hang on to it. Got the hinges."}
  said95:
    message: {chat: $cast.id, sender: $philippa.phone, at: = $monday + 25d at 16:00, body: "Posters are here and they've spelled murder correctly. Took Peg her bundle and came back with that tartan thing AGAIN. It follows me. Take ten each on Tuesday."}
  said96:
    message: {chat: $backstage.id, sender: $beatrice.phone, at: = $monday + 26d at 09:20, body: "Power's off in our whole street till Monday. Has anybody got something with a wick?"}
  said97:
    message: {chat: $backstage.id, sender: $henrietta.phone, at: = $monday + 26d at 09:35, body: "You could have the pair off my mantelpiece?"}
  said98:
    message: {chat: $backstage.id, sender: $rosalind.phone, at: = $monday + 26d at 09:41, body: "There's the one Con put in the basket, that's got a glass round it. I'm passing yours at ten."}
  said99:
    message: {chat: $backstage.id, sender: $beatrice.phone, at: = $monday + 26d at 10:30, body: "Went with the second offer, what with Alfie. It's very cosy. Thank you both."}
  letter100:
    mail: {sender: $winifred.email, subject: "Re: News from Winifred", in_reply_to: $letter72.id, at: = $monday + 26d at 15:00, body: "Dear $me.first, The knee man says I am a marvel. Margaret's girl looked in after lunch with some eggs, and I made her take the thing with the sock in it, for I keep knocking it off the stairs. She put it straight into that great basket in her car. I see next door has a new picture. Winifred"}
  said101:
    message: {chat: $cast.id, sender: $laurence.phone, at: = $monday + 26d at 18:20, body: "Nephews gone, house in ruins. Ned came over to help me get a football off the roof, the heavens opened, and he went home in the Inspector's pride and joy, which he may as well keep till the dress. We never got the ball."}

cases:
  lent_van:
    about: "Things travel unmentioned in a hamper, a suitcase, a coat lining and at last a borrowed van."
    request:
      - "My props list in reminders says who took each thing home after the last show, but it's all been passed around since. It's in the two Players chats, and Winifred emails me. Can you bring it up to date? In each note I want just the full name of whoever has the thing now, nothing else. If something's come back to me, tick it off instead."
    given:
      said104:
        message: {chat: $cast.id, sender: $desmond.phone, at: = $monday + 27d at 10:05, body: "Can anyone run me in on Tuesday? Laurie's shifting his mother's furniture up north and went off with my wheels at seven this morning, just as they stood, for a fortnight. I'd forgotten how far away the paper shop is."}
      said106:
        message: {chat: $cast.id, sender: $rosalind.phone, at: = $monday + 27d at 10:20, body: "I can. I'll come by today as well, I want my back seat back."}
      said111:
        message: {chat: $backstage.id, sender: $desmond.phone, at: = $monday + 27d at 16:40, body: "Roz has been. If anyone wants me I'm behind a wall of wicker in the front room, watching the snooker."}
      said112:
        message: {chat: $backstage.id, sender: $cornelius.phone, at: = $monday + 27d at 17:00, body: "Who's winning?"}
      said116:
        message: {chat: $cast.id, sender: $anthony.phone, at: = $monday + 27d at 18:15, body: "Has anybody seen a grey scarf? I had it on Thursday. If it turns up in a pocket somewhere, it's mine."}
    solution:
      - search_reminders: {list: props, limit: 100}
      - list_chats: {query: Players}
      - read_chat: {chat: $cast.id, limit: 100}
      - read_chat: {chat: $backstage.id, limit: 100}
      - search_mail: {query: Winifred}
      - get_thread: {id: $letter23.id}
      - update_reminder: {id: $hamper.id, notes: $desmond.name}
      - update_reminder: {id: $suitcase.id, notes: $philippa.name}
      - update_reminder: {id: $coat.id, notes: $edmund.name}
      - update_reminder: {id: $watch.id, notes: $edmund.name}
      - update_reminder: {id: $telephone.id, notes: $philippa.name}
      - update_reminder: {id: $decanter.id, notes: $philippa.name}
      - update_reminder: {id: $candlesticks.id, notes: $henrietta.name}
      - update_reminder: {id: $lantern.id, notes: $beatrice.name}
      - update_reminder: {id: $owl.id, done: true}
      - update_reminder: {id: $typewriter.id, notes: $laurence.name}
      - update_reminder: {id: $bell.id, notes: $desmond.name}
      - update_reminder: {id: $cane.id, notes: $edmund.name}
      - update_reminder: {id: $spectacles.id, notes: $desmond.name}
      - update_reminder: {id: $portrait.id, notes: $cornelius.name}
      - update_reminder: {id: $teapot.id, notes: $margaret.name}
      - update_reminder: {id: $cuffs.id, notes: $anthony.name}
      - update_reminder: {id: $fan.id, notes: $beatrice.name}
      - reply: The props list is up to date.
    expect:
      changes:
        - {update: $hamper, with: {notes: {has: [$desmond.first], lacks: [$margaret.first]}}}
        - {update: $suitcase, with: {notes: {has: [$philippa.first], lacks: [$desmond.first]}}}
        - {update: $coat, with: {notes: {has: [$edmund.first], lacks: [$laurence.first]}}}
        - {update: $watch, with: {notes: {has: [$edmund.first], lacks: [$anthony.first]}}}
        - {update: $telephone, with: {notes: {has: [$philippa.first], lacks: [$beatrice.first]}}}
        - {update: $decanter, with: {notes: {has: [$philippa.first], lacks: [$margaret.first]}}}
        - {update: $candlesticks, with: {notes: {has: [$henrietta.first], lacks: [$rosalind.first]}}}
        - {update: $lantern, with: {notes: {has: [$beatrice.first], lacks: [$edmund.first]}}}
        - {update: $owl, with: {done: true, notes: anything}}
        - {update: $typewriter, with: {notes: {has: [$laurence.first], lacks: [$philippa.first]}}}
        - {update: $bell, with: {notes: {has: [$desmond.first], lacks: [$henrietta.first]}}}
        - {update: $cane, with: {notes: {has: [$edmund.first], lacks: [$anthony.first]}}}
        - {update: $spectacles, with: {notes: {has: [$desmond.first], lacks: [$winifred.first]}}}
        - {update: $portrait, with: {notes: {has: [$cornelius.first], lacks: [$desmond.first]}}}
        - {update: $teapot, with: {notes: {has: [$margaret.first], lacks: [$henrietta.first]}}}
        - {update: $cuffs, with: {notes: {has: [$anthony.first], lacks: [$laurence.first]}}}
        - {update: $fan, with: {notes: {has: [$beatrice.first], lacks: [$rosalind.first]}}}

  last_day_swap:
    about: "On the last day the hamper and the suitcase change places, one thing is taken out first, and a return comes to nothing."
    request:
      - "My props list in reminders says who took each thing home after the last show, but it's all been passed around since. It's in the two Players chats, and Winifred emails me. Can you bring it up to date? In each note I want just the full name of whoever has the thing now, nothing else. If something's come back to me, tick it off instead."
    given:
      said102:
        message: {chat: $cast.id, sender: $edmund.phone, at: = $monday + 27d at 09:10, body: "Dried out at last. Something was ticking all night and I traced it to the lining. Took it round to my sister with the Sunday papers as she's no clocks till the power's back, and she's adopted it. Is it books down this week?"}
      said103:
        message: {chat: $cast.id, sender: $philippa.phone, at: = $monday + 27d at 09:30, body: "It was books down LAST week."}
      said105:
        message: {chat: $backstage.id, sender: $rosalind.phone, at: = $monday + 27d at 10:15, body: "Did the depot's rounds early. The basket is at Hetty's, I didn't so much as lift the lid. Now going back to bed."}
      said107:
        message: {chat: $backstage.id, sender: $henrietta.phone, at: = $monday + 27d at 11:05, body: "We've made each other an offer, Pip and I, luggage for basket, since mine fits her garage and hers fits my loft. Done and dusted, and I've got my spider plant back."}
      said108:
        message: {chat: $cast.id, sender: $philippa.phone, at: = $monday + 27d at 11:40, body: "Before I parted with anything this morning I had out the one Ned mended, it's staying here so I can record it for the sound cues. Also, does anyone have a spare stapler?"}
      said109:
        message: {chat: $backstage.id, sender: $cornelius.phone, at: = $monday + 27d at 14:00, body: "Turns out Win's offended that I kept her ladyship, so I said I'd carry her round after lunch."}
      said110:
        message: {chat: $cast.id, sender: $anthony.phone, at: = $monday + 27d at 15:10, body: "The district nurse was not amused, so they've gone off with the chap who brought my shopping, our haulier. He got the wrong marmalade."}
      said113:
        message: {chat: $backstage.id, sender: $cornelius.phone, at: = $monday + 27d at 17:30, body: "She took one look at the face and said I'd better have it after all. So that was a walk for nothing."}
      said114:
        message: {chat: $cast.id, sender: $laurence.phone, at: = $monday + 27d at 18:00, body: "Des, could I borrow your wheels for my mother's furniture?"}
      said115:
        message: {chat: $cast.id, sender: $desmond.phone, at: = $monday + 27d at 18:12, body: "After the run, gladly. Not before."}
    solution:
      - search_reminders: {list: props, limit: 100}
      - list_chats: {query: Players}
      - read_chat: {chat: $cast.id, limit: 100}
      - read_chat: {chat: $backstage.id, limit: 100}
      - search_mail: {query: Winifred}
      - get_thread: {id: $letter23.id}
      - update_reminder: {id: $hamper.id, notes: $philippa.name}
      - update_reminder: {id: $suitcase.id, notes: $henrietta.name}
      - update_reminder: {id: $coat.id, notes: $edmund.name}
      - update_reminder: {id: $watch.id, notes: $beatrice.name}
      - update_reminder: {id: $telephone.id, notes: $philippa.name}
      - update_reminder: {id: $decanter.id, notes: $henrietta.name}
      - update_reminder: {id: $candlesticks.id, notes: $henrietta.name}
      - update_reminder: {id: $lantern.id, notes: $beatrice.name}
      - update_reminder: {id: $owl.id, done: true}
      - update_reminder: {id: $typewriter.id, notes: $desmond.name}
      - update_reminder: {id: $bell.id, notes: $philippa.name}
      - update_reminder: {id: $cane.id, notes: $edmund.name}
      - update_reminder: {id: $spectacles.id, notes: $philippa.name}
      - update_reminder: {id: $portrait.id, notes: $cornelius.name}
      - update_reminder: {id: $teapot.id, notes: $margaret.name}
      - update_reminder: {id: $cuffs.id, notes: $desmond.name}
      - update_reminder: {id: $fan.id, notes: $beatrice.name}
      - reply: The props list is up to date.
    expect:
      changes:
        - {update: $hamper, with: {notes: {has: [$philippa.first], lacks: [$margaret.first]}}}
        - {update: $suitcase, with: {notes: {has: [$henrietta.first], lacks: [$desmond.first]}}}
        - {update: $coat, with: {notes: {has: [$edmund.first], lacks: [$laurence.first]}}}
        - {update: $watch, with: {notes: {has: [$beatrice.first], lacks: [$anthony.first]}}}
        - {update: $telephone, with: {notes: {has: [$philippa.first], lacks: [$beatrice.first]}}}
        - {update: $decanter, with: {notes: {has: [$henrietta.first], lacks: [$margaret.first]}}}
        - {update: $candlesticks, with: {notes: {has: [$henrietta.first], lacks: [$rosalind.first]}}}
        - {update: $lantern, with: {notes: {has: [$beatrice.first], lacks: [$edmund.first]}}}
        - {update: $owl, with: {done: true, notes: anything}}
        - {update: $typewriter, with: {notes: {has: [$desmond.first], lacks: [$philippa.first]}}}
        - {update: $bell, with: {notes: {has: [$philippa.first], lacks: [$henrietta.first]}}}
        - {update: $cane, with: {notes: {has: [$edmund.first], lacks: [$anthony.first]}}}
        - {update: $spectacles, with: {notes: {has: [$philippa.first], lacks: [$winifred.first]}}}
        - {update: $portrait, with: {notes: {has: [$cornelius.first], lacks: [$desmond.first]}}}
        - {update: $teapot, with: {notes: {has: [$margaret.first], lacks: [$henrietta.first]}}}
        - {update: $cuffs, with: {notes: {has: [$desmond.first], lacks: [$laurence.first]}}}
        - {update: $fan, with: {notes: {has: [$beatrice.first], lacks: [$rosalind.first]}}}
