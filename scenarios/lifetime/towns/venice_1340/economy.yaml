currency: soldi
rent: 8
fare: 20
credit: 100
interest: 3

food: {poor: 18, plain: 28, good: 45}

goods:
  medicine: {name: a dose of theriac, price: 15}
  grain: {name: a sack of grain, price: 30}
  tools: {name: a set of tools, price: 90}
  boat: {name: a boat, price: 300}
  dowry: {name: a dowry chest, price: 400}
  workshop: {name: a workshop, price: 700}

jobs:
  porter: {name: a porter, place: rialto, wage: 4}
  ropemaker: {name: a ropemaker, place: tana, wage: 5}
  bead_stringer: {name: a bead stringer, place: furnaces, wage: 5}
  ferry_keeper: {name: a ferry keeper, place: riva, wage: 7, needs: boat}
  rope_foreman: {name: a foreman of ropemakers, place: tana, wage: 7, experience: 200, needs: tools}
  glass_painter: {name: a glass painter, place: furnaces, wage: 7, experience: 200, needs: tools}
  master_ropemaker: {name: a master ropemaker, place: tana, wage: 9, experience: 600, needs: workshop}
  furnace_keeper: {name: the keeper of a furnace, place: furnaces, wage: 9, experience: 600, needs: workshop}
