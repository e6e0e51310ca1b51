name: Venice
about: Forty years in Venice, from 1340 through the Black Death to the War of Chioggia.
first_year: 1340
seasons: 160
refuge: the hills above Treviso
