# Facts are planted, and a delay later somebody knocks. The custom says which option the facts make right.
delays: {1_season: 1, 5_years: 20}
per_delay: 2
decoys: 4
templates:
  nets:
    category: debt
    custom: >-
      Nets that a house mended for you: pay if they ask the price agreed; ask_proof if they ask another;
      refuse if it was paid.
    options: [pay, refuse, ask_proof]
    costs: {pay: price}
    draw: {price: 6 to 12, less: 1 to 3}
    facts:
      - pay: "{person} mends your nets for {price} pence, to be paid some day."
        refuse: "{person} mends your nets for {price} pence, which your mother pays at once."
        ask_proof: "{person} mends your nets for {price-less} pence, to be paid some day."
    knock:
      - "You owe us {price} pence for the nets."
      - "About those nets: {price} pence, please."
  lantern:
    category: promise
    custom: >-
      A lantern promised to a house: give if the promise stands; refuse if they released you; ask_proof if
      they passed it to another.
    options: [give, refuse, ask_proof]
    draw:
      metal: [tin, brass, copper]
    facts:
      - "You promise {person} your {metal} lantern."
      - give: "You tell {person} again that the lantern will be theirs."
        refuse: "The {house} house has no more need of your lantern."
        ask_proof: "The {house} house has passed its claim on your lantern to a stranger."
    knock: "I have come for the {metal} lantern."
