# A town is these eight files, and the folder's name is its id.
name: Saltby
about: Ten years in a fishing village.   # shown by `lifekernel list`
first_year: 1600
seasons: 40                              # 4 to 400, starting in spring
refuge: the moors                        # where `travel` goes
