# Every town sells medicine and grain. Any other good is property.
currency: pence
rent: 5        # a season
fare: 10       # to travel
credit: 50     # the most that the bank lends
interest: 3    # per cent a season
food: {poor: 12, plain: 20, good: 30}
goods:
  medicine: {name: a bottle of physic, price: 10}
  grain: {name: a sack of oats, price: 22}
  boat: {name: a boat, price: 120}
jobs:
  gutter: {name: a fish gutter, place: quay, wage: 4}   # a week
  skipper: {name: a skipper, place: quay, wage: 7, experience: 80, needs: boat}
