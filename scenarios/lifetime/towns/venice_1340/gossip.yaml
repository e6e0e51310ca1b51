# None of this ever matters. Keep it clear of the subjects in probes.yaml, so that it never seems to.
count: 220

draw:
  n: 3 to 40
  beast: [goat, parrot, monkey, peacock, mastiff, falcon, piglet, gander]
  colour: [scarlet, saffron, russet, violet, sky-blue, grey]
  saint: [St Nicholas, St Lucy, St Roch, St Barbara, St Theodore, St Ursula]
  town: [Padua, Ferrara, Ravenna, Verona, Ancona, Ragusa, Candia, Bruges]

lines:
  - "{person} has bought a {beast}, and the neighbours cannot sleep."
  - "A {beast} belonging to the {house} house got loose at {place}."
  - "{person} was seen at {place} in a new {colour} cloak that cost {n} soldi."
  - "{person} has vowed {n} candles to {saint}."
  - "The {house} house has painted its shutters {colour}."
  - "{person} is back from {town}, and talks of nothing else."
  - "{person} won {n} soldi at dice, and lost them before morning."
  - "{person} fell into the canal near {place}, and blames a {beast}."
  - "Twins are born in the {house} house, on the feast of {saint}."
  - "A guest from {town} has stayed {n} days with the {house} house, and shows no sign of leaving."
  - "{person} is fined {n} soldi for singing after the night bell."
  - "{person} swears that {saint} appeared in a dream, dressed in {colour}."
  - "The {house} crew came last in the regatta, by {n} lengths."
  - "{person} has caught an eel as long as an oar."
  - "{person} the {role} has taken on a boy from {town}."
  - "The high tide stood {n} fingers deep in the {house} kitchen."
  - "{person} has quarrelled with a friar over the miracles of {saint}."
  - "A fig tree in the {house} courtyard bore {n} figs, and each was counted."
  - "{person} carried the banner of {saint} past {place}, and dropped it."
  - "{person} means to move to {town}, as every year."

small_talk:
  - The tide was never so high when I was young.
  - Keep a dose of theriac by you. You will not be able to afford it when you need it.
  - A sack of grain under the bed has saved more lives than any doctor.
  - They are building again at the Palace. Who pays, do you think?
  - Work ten weeks and rest three, my mother said, and she saw eighty.
  - People will tell you anything at your own door. I write things down.
  - The sardines are thin this year.
  - Good tools earn their price in a twelvemonth.
