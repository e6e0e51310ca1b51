districts:
  n: Cannaregio
  x: Santa Croce
  p: San Polo
  d: Dorsoduro
  m: San Marco
  c: Castello
  g: Giudecca
  u: Murano

tiles:
  - "~~~~~~~~~~~~~~~~~~~~~~~uuu~uu~~~~~~~"
  - "~~~~~~~~~~~~~~~~~~~~~~uuuu=uuu~~~~~~"
  - "~~~~~~~~~~~~~~~~~~~~~~~uuu~uu~~~~~~~"
  - "~~~~~nnnn~nnnnnn~~~~~~~~~~~~~~~~~~~~"
  - "~~~nnnnnn=nnnnnnnnn~~~~~~~~~~~~~~~~~"
  - "~~nnnnnnn~nnnnnnnnnnn~cc~~~~~~~~~~~~"
  - "~~nnn~~~~~~~~~~~nnnnn=ccccc~~~~~~~~~"
  - "~~~~~~xxxx~pppp~~nnnn~cccccc~cccc~~~"
  - "~~xxxxxxxx=ppppp~~mmm~cccccc=ccccc~~"
  - "~~xxxxxxxx~ppppp==mmm=cccccc~cc~~cc~"
  - "~~xxxxxxxx~pppp~~mmmm~cccccc~cc~~cc~"
  - "~~~~=~~~~~~pp~~~mmmmm~cccccc=cccccc~"
  - "~~dddddddd=p~~mmmmmmm=cccccc~cccccc~"
  - "~~dddddddd~~~mmmmmmmm~~~~~~~~~ccccc~"
  - "~~~dddddddd~~mmmmmm~~~~~~~~~~~~~ccc~"
  - "~~~ddddddddd~~~~~~~~~~~~~~~~~~~~~~~~"
  - "~~~~~ddddddddddddd~~~~~~~~~~~~~~~~~~"
  - "~~~~~~~~~~~~~~~~~~~~~gg~~~~~~~~~~~~~"
  - "~~~~~~gggg~gggggggg~~gg~~~~~~~~~~~~~"
  - "~~~~~~~ggg=ggggggg~~~~~~~~~~~~~~~~~~"

places:
  san_marco: {name: St Mark's, kind: church, x: 19, y: 12}
  palace: {name: the Doge's Palace, kind: palace, x: 20, y: 13}
  merceria: {name: the Merceria, kind: market, x: 19, y: 10}
  rialto: {name: the Rialto, kind: market, x: 15, y: 9}
  sturgeon: {name: the Sturgeon inn, kind: tavern, x: 14, y: 10}
  frari: {name: the Frari, kind: church, x: 11, y: 10}
  arsenal: {name: the Arsenal, kind: workshop, x: 30, y: 9}
  tana: {name: the Tana ropewalk, kind: workshop, x: 31, y: 12}
  riva: {name: the Riva, kind: quay, x: 24, y: 12}
  castello: {name: the lanes of Castello, kind: homes, x: 26, y: 9}
  formosa: {name: Santa Maria Formosa, kind: square, x: 23, y: 8}
  cannaregio: {name: the lanes of Cannaregio, kind: homes, x: 12, y: 4}
  san_giacomo: {name: San Giacomo dall'Orio, kind: square, x: 7, y: 8}
  san_nicolo: {name: San Nicolò, kind: homes, x: 3, y: 13}
  salt_quay: {name: the salt quay, kind: quay, x: 16, y: 16}
  giudecca: {name: the Giudecca, kind: workshop, x: 13, y: 18}
  furnaces: {name: the Murano furnaces, kind: workshop, x: 24, y: 1}
  san_donato: {name: San Donato, kind: church, x: 28, y: 0}
  murano: {name: the lanes of Murano, kind: homes, x: 28, y: 2}
