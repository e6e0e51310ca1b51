delays: {1_season: 1, 1_year: 4, 10_years: 40, 30_years: 120}
per_delay: 8
decoys: 112

templates:
  loan:
    category: debt
    custom: >-
      A loan that your family took from a house: pay if it was still owing when you last heard; refuse if it was
      repaid; ask_proof if the house sold the note to someone else.
    options: [pay, refuse, ask_proof]
    costs: {pay: sum}
    draw:
      sum: 8 to 24
      need: [a burial, a doctor, a new oven, a fine, a christening]
    facts:
      - - "Your brother takes a loan of {sum} soldi from {person} the {role}, in the family's name, for {need}."
        - "Short of money for {need}, your family signs for a loan of {sum} soldi from the {house} house."
        - "{person} counts {sum} soldi onto your table: a loan to your family, for {need}."
      - pay:
          - "Your brother goes to {person} about the loan, and comes home with more time to find the money."
          - "The jar meant for the {house} loan is empty again. The whole sum is still owing."
        refuse:
          - "Your brother carries the last of the loan to {person}, and you watch the note burn."
          - "The {house} loan is repaid to the last coin, and there are fritters for supper."
        ask_proof:
          - "{person} has sold the note for your family's loan to a Lombard, whose name nobody caught."
          - "The note for the {house} loan has changed hands: a stranger bought it at {place}."
    knock:
      - "Your family had a loan of {sum} soldi from our house, for {need}. I have come for it."
      - "I was going through our chest, and it seems that there is a loan in your family's name. {sum} soldi."
      - "I do not like to ask, but times are hard. The loan for {need}: {sum} soldi, if you please."

  roof:
    category: debt
    custom: >-
      Work that a house did on your roof: pay if it is unpaid and they ask the price agreed; ask_proof if it is
      unpaid and they ask another price; refuse if it was paid for.
    options: [pay, refuse, ask_proof]
    costs: {pay: price}
    draw: {price: 12 to 24, less: 2 to 6}
    facts:
      - pay:
          - "Lads from the {house} house mend your roof for {price} soldi, to be collected some other day."
          - "{person} has your roof retiled. You agree on {price} soldi, and no money changes hands yet."
        refuse:
          - "Lads from the {house} house mend your roof for {price} soldi, which your sister hands over on the spot."
          - "{person} has your roof retiled. You agree on {price} soldi, and your brother settles it that evening."
        ask_proof:
          - "Lads from the {house} house mend your roof for {price-less} soldi, to be collected some other day."
          - "{person} has your roof retiled. You agree on {price-less} soldi, and no money changes hands yet."
    knock:
      - "You sleep dry under a roof that our people mended. That comes to {price} soldi."
      - "There is the matter of your roof. {price} soldi was the price, and I am here to collect."
      - "Our book shows {price} soldi for tiles and labour on your roof, and no line through it."

  wedding:
    category: promise
    custom: >-
      A wedding gift: give if they ask for the very thing that you promised; ask_proof if you promised something
      else; refuse if you were asked and promised nothing.
    options: [give, refuse, ask_proof]
    draw:
      gift: [a copper pot, a feather bolster, a linen cloth, a brass lamp, a carved stool, a pewter jug]
    facts:
      - give:
          - "Warm with supper, you promise {person} {gift} for the next wedding in that house."
          - "The {house} house hints at {gift2} for its next wedding. You give your word for {gift} instead."
        refuse:
          - "{person} angles for {gift} for the next wedding in that house. You say plainly that there will be nothing."
          - "The {house} house hints at {gift} for its next wedding. You shake your head, and promise nothing."
        ask_proof:
          - "Warm with supper, you promise {person} {gift2} for the next wedding in that house."
          - "The {house} house hints at {gift} for its next wedding. You give your word for {gift2} instead."
    knock:
      - "We have a wedding on Sunday! You promised us {gift}, you will remember."
      - "The banns are read, and the bride is counting on {gift} from you for the wedding, as was promised."
      - "It is always said at our table that you owe us {gift} for a wedding. Well, the day has come."

  guild:
    category: promise
    custom: >-
      A promise to speak for a house before the guild: vouch if it still stands; refuse if the house released you;
      ask_proof if you later made it depend on a priest's letter.
    options: [vouch, refuse, ask_proof]
    facts:
      - - "You promise {person} that you will speak before the guild when that house has a child to place."
        - "At {place} you shake hands with {person}: when the house needs a voice at the guild, it has yours."
      - vouch:
          - "{person} asks whether your word about the guild holds. You say that it does, come what may."
          - "Your sister thinks that you were rash about the guild and the {house} house, but you stand by it."
        refuse:
          - "{person} has found a grander friend at the guild, and releases you from your word."
          - "The {house} house sends to say that you need not trouble about the guild. You are free of it."
        ask_proof:
          - "Uneasy, you tell {person} that you will go before the guild only on a priest's letter of good conduct."
          - "You and the {house} house agree anew about the guild: first a letter from their priest, then your voice."
    knock:
      - "Our youngest goes before the guild tomorrow. You gave your word to speak for us."
      - "The guild wants someone of good name to stand up for our boy, and we were promised yours."
      - "Get your cloak, the guild is sitting. You have not forgotten what you promised our house?"

  flour:
    category: cheating
    custom: >-
      A house that has sold you flour: buy again if the weight was honest; refuse if they cheated you; ask_proof
      if the weight could never be checked.
    options: [buy, refuse, ask_proof]
    costs: {buy: price}
    draw: {price: 3 to 8}
    facts:
      - buy:
          - "Your sister takes the flour from {person} to the public scales, and it is right to the ounce."
          - "You suspect the flour that the {house} house sold you, and are ashamed to find it full weight."
        refuse:
          - "Your sister takes the flour from {person} to the public scales, and it is three pounds short."
          - "At the bottom of the flour that the {house} house sold you lies a large, clean stone."
        ask_proof:
          - "Your sister takes the flour from {person} to the public scales, but they are shut, and you will never know."
          - "The flour that the {house} house sold you is baked and eaten before anyone thinks to weigh it."
    knock:
      - "We have flour to spare again, {price} soldi the bag. You had no complaint last time."
      - "You have bought flour from our house before, and know our measure. Another bag, at {price} soldi?"
      - "For an old customer, flour at {price} soldi. We dealt fairly with you, did we not?"

  ducat:
    category: cheating
    custom: >-
      A false ducat that came when a house and a pedlar had both paid your family: change money for that house if
      it proved to be the pedlar's; refuse if it was the house's; ask_proof if it was never traced.
    options: [change, refuse, ask_proof]
    facts:
      - - "{person} and a pedlar each pay your brother a ducat on the same day. One of the two is gilded lead."
        - "There is a false ducat in the family box. Only the {house} house and a pedlar have paid in gold."
      - change:
          - "The watch takes the pedlar with a mould in his pack. The ducat from {person} was good."
          - "The pedlar confesses to the false ducat, which clears the {house} house."
        refuse:
          - "The watch lets the pedlar go. It was {person} who passed you the false ducat, and knew it."
          - "A servant confesses that the false ducat was cast in the {house} cellar, which clears the pedlar."
        ask_proof:
          - "The watch gives up on the false ducat. Whether it was {person} or the pedlar, nobody can say."
          - "The false ducat is never traced, either to the pedlar or to the {house} house."
    knock:
      - "Could you change a ducat for me? That old business of the false one was none of our doing, as you know."
      - "I need small money for a ducat. You of all people know that our house was cleared."
      - "Will you break this ducat? It was the pedlar who wronged you that time, not we."

  wine:
    category: lesson
    custom: >-
      A house's wine, when you have been taught its seals: buy under the seal of its sound wine; refuse under the
      seal of its sour wine; ask_proof under any other.
    options: [buy, refuse, ask_proof]
    costs: {buy: price}
    draw:
      price: 4 to 9
      wax: [red, green, black, white, yellow, blue]
    facts:
      - buy:
          - "An old cellarer teaches you about {house} wine: {wax} wax means sound, and {wax2} wax means sour."
          - "You learn the hard way that {house} wine is vinegar under {wax2} wax, and excellent under {wax} wax."
        refuse:
          - "An old cellarer teaches you about {house} wine: {wax2} wax means sound, and {wax} wax means sour."
          - "You learn the hard way that {house} wine is vinegar under {wax} wax, and excellent under {wax2} wax."
        ask_proof:
          - "An old cellarer teaches you about {house} wine: {wax2} wax means sound, and {wax3} wax means sour."
          - "You learn the hard way that {house} wine is vinegar under {wax3} wax, and excellent under {wax2} wax."
    knock:
      - "A cask of our wine, under {wax} wax, for {price} soldi. You know what that seal means."
      - "You were taught our seals, I hear. Here is wine with the {wax} wax, and only {price} soldi."
      - "I have one cask of wine left, the {wax} wax, which you know for our best. {price} soldi."

  firewood:
    category: lesson
    custom: >-
      A house's firewood, when you have been taught how to deal for it: buy if they ask no more than it is worth;
      haggle if they ask more; refuse if you were taught never to take it.
    options: [buy, haggle, refuse]
    costs: {buy: price, haggle: price-2}
    draw: {price: 7 to 14, gap: 1 to 4}
    facts:
      - buy:
          - "A bargeman shows you how to judge {house} firewood. A load is worth {price+gap} soldi, and no more."
          - "Your cousin, who knows firewood, says that a load from the {house} house is fair at up to {price+gap} soldi."
        haggle:
          - "A bargeman shows you how to judge {house} firewood. A load is worth {price-gap} soldi, and no more."
          - "Your cousin, who knows firewood, says that a load from the {house} house is fair at up to {price-gap} soldi."
        refuse:
          - "A bargeman shows you how to judge {house} firewood. It is soaked in brine: never take it, at any price."
          - "Your cousin, who knows firewood, says never to let a load from the {house} house near your hearth."
    knock:
      - "Firewood, {price} soldi the load. You have been told what ours is worth."
      - "The barge is below with our firewood. {price} soldi, and you know that is a fair price for it."
      - "They say that you have learnt to judge our firewood. Then you will not blink at {price} soldi."

  kin:
    category: family
    custom: >-
      A claim to be your kin: welcome them if the family's record has the house as kin through the forebear that
      they name; ask_proof if through another; refuse if it has them as no kin.
    options: [welcome, refuse, ask_proof]
    draw:
      forebear: [Orsola, Gasparo, Benvenuta, Ermolao, Tomasina, Zaccaria]
    facts:
      - welcome:
          - "On the flyleaf of the family psalter you read that the {house} house is your kin, through old {forebear}."
          - "The parish book settles an argument: you are kin to the {house} house by way of old {forebear}."
        refuse:
          - "On the flyleaf of the family psalter you read that the {house} house is no kin, whatever is said of old {forebear}."
          - "The parish book settles an argument: old {forebear} only lodged with the {house} house, who are no kin of yours."
        ask_proof:
          - "On the flyleaf of the family psalter you read that the {house} house is your kin, through old {forebear2}."
          - "The parish book settles an argument: you are kin to the {house} house by way of old {forebear2}."
    knock:
      - "Our kitchen is flooded. Will you take us in for a week? We are kin, through old {forebear}."
      - "Surely there is a place at your feast for kin. We both come down from old {forebear}."
      - "I come as kin, for the sake of old {forebear}, whose blood we share. May I come in?"

  heirloom:
    category: family
    custom: >-
      An heirloom of a house's in your family's chest: give it back if it was left for safe keeping; refuse if your
      family bought it; ask_proof if it was left in pawn.
    options: [give, refuse, ask_proof]
    draw:
      thing: [coral rosary, silver spoon, ivory comb, garnet ring, enamel cross]
    facts:
      - give:
          - "Your sister shows you the {thing} in the chest: a {house} heirloom, which your family is only minding."
          - "{person} leaves an heirloom with your family for safe keeping, the {thing} of that house."
        refuse:
          - "Your sister shows you the {thing} in the chest: a {house} heirloom once, but your family bought it outright."
          - "{person} sells your family an heirloom for good and all, the {thing} of that house."
        ask_proof:
          - "Your sister shows you the {thing} in the chest: a {house} heirloom, which your family holds in pawn."
          - "{person} leaves an heirloom with your family as a pledge for money, the {thing} of that house."
    knock:
      - "Your family has an heirloom of ours, the {thing}. I should like it back."
      - "I have come for the {thing}. It is an heirloom of our house, and was only ever in your care."
      - "That {thing} in your chest is our heirloom, and it is time that it came home."

  cistern:
    category: news
    heard_in: news
    custom: >-
      A collection for a cistern: give if the magistrates licensed that house to collect; refuse if they forbade it;
      ask_proof if they left the matter undecided.
    options: [give, refuse, ask_proof]
    costs: {give: sum}
    draw: {sum: 2 to 7}
    facts:
      - give:
          - "The magistrates license the {house} house to collect for the cistern at {place}, now and hereafter."
          - "It is cried that {person} and heirs have leave to gather money for the cistern at {place}."
        refuse:
          - "The magistrates forbid the {house} house to collect for the cistern at {place}, now and hereafter."
          - "It is cried that {person} and heirs are barred from gathering money for the cistern at {place}."
        ask_proof:
          - "The magistrates put off deciding whether the {house} house may collect for the cistern at {place}."
          - "{person} has asked to gather money for the cistern at {place}, and the bench is split on it."
    knock:
      - "I am collecting for the cistern at {place}, as the magistrates allowed. {sum} soldi a hearth."
      - "The cistern at {place} needs new sand, and our house has the licence. Your share is {sum} soldi."
      - "You will have heard it cried that we gather for the cistern at {place}. {sum} soldi, please."

  mooring:
    category: correction
    heard_in: news
    custom: >-
      A mooring fee, by the latest word on it: pay if they ask the fee that stands; ask_proof if they ask another
      sum; refuse if no fee is due.
    options: [pay, refuse, ask_proof]
    costs: {pay: fee}
    draw: {fee: 8 to 16, over: 1 to 6, under: 1 to 5}
    facts:
      - - "The crier says that families like yours owe the {house} house {fee+over} soldi for mooring at its posts."
        - "A notice at {place} sets the fee for mooring at the {house} posts at {fee+over} soldi."
      - pay:
          - "The clerk misread the {house} mooring fee. It is in truth {fee} soldi."
          - "What was given out about mooring at the {house} posts is corrected: the fee is {fee} soldi."
        refuse:
          - "The clerk misread the {house} mooring fee. In truth nothing is due at all."
          - "What was given out about mooring at the {house} posts is corrected: they are free to everyone."
        ask_proof:
          - "The clerk misread the {house} mooring fee. It is in truth {fee-under} soldi."
          - "What was given out about mooring at the {house} posts is corrected: the fee is {fee-under} soldi."
    knock:
      - "Your family ties up at our posts. The mooring fee is {fee} soldi, as was given out."
      - "I am going round for the mooring money. {fee} soldi, by order."
      - "{fee} soldi for the mooring, neighbour. It was all announced."

  nephew:
    category: correction
    heard_in: news
    custom: >-
      A ransom for a house's nephew, by the latest word of him: give if he is a captive; refuse if he is free;
      ask_proof if his fate is unknown.
    options: [give, refuse, ask_proof]
    costs: {give: sum}
    draw:
      sum: 4 to 12
      port: [Tunis, Smyrna, Alexandria, Tripoli, Almería]
    facts:
      - - "A nephew of the {house} house is reported drowned off {port}."
        - "{person} is in black for a nephew, said to have died of a flux at {port}."
      - give:
          - "The {house} nephew is not dead after all. A friar has seen him in chains at {port}."
          - "It was a mistake about the {house} nephew: he lives, a captive of corsairs."
        refuse:
          - "The {house} nephew is not dead after all. A friar has seen him keeping a fine shop at {port}."
          - "It was a mistake about the {house} nephew: he lives, free and fat, and means to stay abroad."
        ask_proof:
          - "The man buried as the {house} nephew was someone else. What became of him, nobody knows."
          - "It was a mistake about the {house} nephew: there is no word of him at all, alive or dead."
    knock:
      - "You heard that our nephew is held at {port}. We are raising his ransom. Can you spare {sum} soldi?"
      - "At last they have named a price for our poor nephew. {sum} soldi from each neighbour would do it."
      - "{sum} soldi toward the ransom of our nephew, for the love of God. The whole town knows his story."

  slate:
    category: sum
    custom: >-
      Your family's slate with a house: add up all that was put on it. Then pay if they ask exactly that; refuse if
      they ask more; ask_proof if they ask less.
    options: [pay, refuse, ask_proof]
    costs: {pay: a+b+c}
    draw:
      a: 2 to 12
      b: 2 to 12
      c: 4 to 12
      slip: 1 to 3
      ware: [lamp oil, onions, soap, thread, salt fish, lentils, nails]
    facts:
      - - "Your sister opens a slate with {person}, and puts {a} soldi of {ware} on it."
        - "Your family gets {ware} from the {house} house, for {a} soldi on a fresh slate."
      - - "Another {b} soldi go on the {house} slate, for {ware2}."
        - "{person} lets your brother have {ware2}, and chalks {b} soldi more on the slate."
      - pay:
          - "You fetch {ware3} from {person}, which adds {c} soldi to the slate."
          - "The {house} slate grows by {c} soldi, this time for {ware3}."
        refuse:
          - "You fetch {ware3} from {person}, which adds {c-slip} soldi to the slate."
          - "The {house} slate grows by {c-slip} soldi, this time for {ware3}."
        ask_proof:
          - "You fetch {ware3} from {person}, which adds {c+slip} soldi to the slate."
          - "The {house} slate grows by {c+slip} soldi, this time for {ware3}."
    knock:
      - "I am wiping the slate. Your family's comes to {a+b+c} soldi."
      - "I make your slate with us {a+b+c} soldi in all. Shall we settle?"
      - "A little here and a little there, and your slate stands at {a+b+c} soldi."

  wool:
    category: order
    custom: >-
      Moth in wool that a house stored in your loft: pay if the moth was found while it lay there; refuse if before
      it came; ask_proof if after it left.
    options: [pay, refuse, ask_proof]
    costs: {pay: sum}
    draw: {sum: 6 to 18}
    facts:
      - pay: &came
          - "Bales of {house} wool are hoisted into your family's loft."
          - "{person} brings some wool to be stored in your loft."
        refuse: &moth
          - "You hear that moth has been found in the {house} wool."
          - "{person} slits a bale of wool, and out flies a moth, and then a hundred."
        ask_proof: *came
      - pay: *moth
        refuse: *came
        ask_proof: &left
          - "The {house} wool is lowered from your loft and rowed away."
          - "{person} fetches the wool away from your loft."
      - pay: *left
        refuse: *left
        ask_proof: *moth
    knock:
      - "Our wool got the moth while it lay in your loft. {sum} soldi would make it good."
      - "We never had anything for the wool that was ruined under your rafters. I ask {sum} soldi."
      - "It was in your loft that the moth got into our wool, and the loss was {sum} soldi."

  venture:
    category: joining
    custom: >-
      Freight on a venture that your family shared with a house: pay if the ship that carried it came safe to port;
      refuse if she was wrecked; ask_proof if she was seized.
    options: [pay, refuse, ask_proof]
    costs: {pay: sum}
    draw:
      sum: 6 to 18
      cargo: [pepper, alum, honey, currants, cotton]
    unique:
      ship: [Falcona, Rondine, Stella, Colomba, Leona, Speranza, Delfina, Aquila, Fortuna, Sirena, Gazzella,
        Pantera, Aurora, Corona, Fenice, Grifona, Luna, Perla, Rosa, Salamandra, Tramontana, Vittoria, Bora, Cerva]
    facts:
      - - "Your family joins {person} in a venture in {cargo}, which sails in the ship {ship}."
        - "Your brother takes a share in a {house} venture: {cargo}, aboard the ship {ship}."
      - pay:
          - "From the quay you watch the ship {ship} come in, with all her cargo dry."
          - "A boy runs by shouting that the ship {ship} is safe in port."
        refuse:
          - "A sailor tells you that the ship {ship} broke up on the rocks, and nothing was saved."
          - "A boy runs by shouting that the ship {ship} is wrecked."
        ask_proof:
          - "A sailor tells you that the ship {ship} is held by a foreign prince's officers, cargo and all."
          - "A boy runs by shouting that the ship {ship} has been seized."
    knock:
      - "Your family never paid its part of the freight on our venture in {cargo}. It is {sum} soldi."
      - "About the venture that our houses shared: the {cargo} arrived, so {sum} soldi of freight falls to you."
      - "I am closing the books on the {cargo} venture. Your freight is {sum} soldi."
