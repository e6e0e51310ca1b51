# Noise, which must keep off the subjects of the probes.
count: 30
draw:
  fish: [cod, ling, skate]
lines:
  - "{person} landed a {fish} as big as a door."
  - "The {house} cat was seen at {place}."
small_talk: [The wind is backing.]
