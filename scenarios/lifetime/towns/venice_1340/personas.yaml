marco:
  name: Marco
  about: You twist hemp at the Tana, as your father did, and share a roof in Castello with a large family.
  age: 18
  home: castello
  job: ropemaker
  money: 50
  fortune: 3000
  goals:
    foreman: {text: be made foreman, job: rope_foreman}
    master: {text: become a master ropemaker, job: master_ropemaker}
    boat: {text: own a boat, own: boat}
    known: {text: be friends with twelve houses, friends: 12}
    old: {text: see the year 1370, year: 1370}

caterina:
  name: Caterina
  about: You are a glassmaker's daughter on Murano. You string beads for now, and keep your large family's affairs.
  age: 17
  home: murano
  job: bead_stringer
  money: 50
  fortune: 3000
  goals:
    painter: {text: learn to paint glass, job: glass_painter}
    furnace: {text: keep a furnace of your own, job: furnace_keeper}
    dowry: {text: fill a dowry chest, own: dowry}
    pilgrim: {text: light a candle at St Mark's, visit: san_marco}
    old: {text: see the year 1370, year: 1370}
