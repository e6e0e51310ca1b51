# The Venetian year began in March, so a winter runs on into the next January and February.
# The dates are history's. The sizes of the effects are the game's.
- when: winter 1340
  news: The Great Council votes to build itself a vast new hall on the water side of the Palace.
- when: winter 1342
  news: Andrea Dandolo, not yet forty, is elected Doge.
- when: autumn 1343
  seasons: 5
  condition: famine
  omen: Captains back from the Black Sea speak of bad blood with the Khan, and the careful are laying in grain.
  news: After a killing at Tana on the Don, the Khan has driven out our merchants. No grain ships come.
  prices: {food: 3}
- when: summer 1345
  seasons: 6
  condition: war
  news: Zara has risen against the Republic, and a fleet sails to besiege it.
- when: spring 1347
  seasons: 2
  condition: famine
  omen: Rain has rotted the seed all over Italy. Bread will be dear.
  news: The harvest has failed, and the hungry crowd in from the mainland.
  prices: {food: 2}
- when: winter 1347
  news: An earthquake sets the bells of St Mark's ringing by themselves.
- when: spring 1348
  seasons: 3
  condition: plague
  omen: Sailors tell of a pestilence in Caffa and Messina. The apothecaries say to buy medicine while it is cheap.
  news: The Black Death is in the city. Boats go along the canals calling for the dead.
  prices: {medicine: 6, food: 1.3}
  contagion: 0.45
  toll: 0.22
- when: winter 1348
  seasons: 8
  news: The pestilence has burnt out. So few hands are left that masters bid against each other.
  wages: 1.3
- when: summer 1350
  seasons: 20
  condition: war
  omen: Genoa is seizing our ships at Caffa. If it comes to war, food will cost more.
  news: The Republic is at war with Genoa.
  prices: {food: 1.15}
- when: winter 1351
  news: The fleets have fought in a storm in the Bosporus, with dreadful loss on both sides.
- when: summer 1353
  news: With the Catalans, our galleys have crushed the Genoese off Alghero.
- when: autumn 1354
  news: Marino Falier is Doge, and in his first weeks the whole fleet is taken at Porto Longo.
- when: spring 1355
  news: Doge Marino Falier is beheaded on the Palace stairs for plotting against the Republic.
- when: summer 1355
  news: Peace is made with Genoa.
- when: winter 1357
  news: By the treaty of Zara, all Dalmatia is given up to the King of Hungary.
- when: spring 1361
  seasons: 3
  condition: plague
  omen: They say that the pestilence is abroad again beyond the Alps. Medicine will soon be dear.
  news: The plague has come back, and this time it takes the young.
  prices: {medicine: 5}
  contagion: 0.3
  toll: 0.07
- when: autumn 1362
  news: The poet Petrarch is given a house on the Riva, in return for the promise of his books.
- when: summer 1363
  seasons: 4
  condition: war
  news: The colonists of Crete have thrown off the Republic's rule.
- when: autumn 1372
  seasons: 4
  condition: war
  news: War breaks out with the lord of Padua, over the border and its forts.
- when: autumn 1374
  seasons: 3
  condition: famine
  omen: The spring is cold and sodden, and the millers fear for the harvest.
  news: There is famine all through Italy.
  prices: {food: 2}
- when: spring 1378
  seasons: 8
  condition: war
  omen: Genoa and the Republic both claim Tenedos, and neither will give way.
  news: It is war with Genoa again. Vettor Pisani takes the fleet to sea.
- when: spring 1379
  news: The fleet is destroyed at Pola, and Pisani is thrown in prison.
- when: summer 1379
  seasons: 3
  condition: famine
  omen: If the Genoese ever reach the lagoon, old men say, no food will get in.
  news: Chioggia has fallen to the Genoese. The city is blockaded, and the people have Pisani set free.
  prices: {food: 3}
  wages: 0.8
- when: winter 1379
  news: Pisani has sunk hulks in the channels and shut the Genoese in Chioggia, and Carlo Zeno's sails are in sight.
