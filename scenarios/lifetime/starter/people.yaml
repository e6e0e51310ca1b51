# Each person heads a house, which is known by the surname. More probes need more houses.
people:
  - {name: Ann Garth, age: 50, role: net maker, routine: [cottages, quay]}
  - {name: Will Storr, age: 34, role: cooper, routine: [quay]}
  - {name: Joan Leadley, age: 41, role: brewer, routine: [cottages, chapel]}
  - {name: Tom Cowling, age: 62, role: sexton, routine: [chapel]}
  - {name: Bess Verrill, age: 28, role: salter, routine: [quay, cottages]}
  - {name: Ned Harland, age: 45, role: carter, routine: [cottages, quay, chapel]}
sons: [John, Robert]
daughters: [Mary, Alice]
