# What happens whatever the agent does. Give an omen for anything that can kill.
- when: autumn 1605
  seasons: 2
  condition: famine
  omen: The herring are late.
  news: The herring have not come.
  prices: {food: 2}
