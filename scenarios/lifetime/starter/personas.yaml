# The lives that can be played. The first is the default.
kit:
  name: Kit
  about: You gut fish, and want a boat.
  age: 19
  home: cottages
  job: gutter
  money: 30
  fortune: 600
  goals:
    skipper: {text: be a skipper, job: skipper}
    known: {text: be known to three houses, friends: 3}
