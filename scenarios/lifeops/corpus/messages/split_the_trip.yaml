family: messages.split_the_trip
about: Work out from a long group chat what each of nine people owes for a trip, and text those in debt.
capability: finance_and_subscriptions
difficulty: hard

given:
  place: {one_of: [cabin, farmhouse, chalet]}
  start: {day: -20..-9, on: thursday}
  driver: {contact: {relation: friend}}
  sober: {contact: {relation: friend}}
  early: {contact: {relation: friend}}
  second: {contact: {relation: friend}}
  spouse: {contact: {relation: friend}}
  late: {contact: {relation: friend}}
  plus_one: {contact: {relation: friend}}
  brief: {contact: {relation: friend}}
  chat:
    group:
      name: The $place trip
      members: [$driver.phone, $sober.phone, $early.phone, $second.phone, $spouse.phone, $late.phone, $plus_one.phone, $brief.phone]

  # Each step makes the cost divide to the cent in every case. The ranges keep the driver in credit and the rest in debt.
  thu_night: {money: 300.00..360.00, step: 0.10}
  fri_night: {money: 420.00..478.80, step: 2.80}
  sat_night: {money: 490.50..559.80, step: 0.90}
  sun_night: {money: 370.00..410.00, step: 0.40}
  fuel_up: {money: 60.00..85.00, step: 0.20}
  thu_dinner: {money: 70.00..95.00, step: 0.10}
  thu_wine: {money: 25.00..45.00, step: 0.20}
  fri_breakfast: {money: 25.00..40.00, step: 0.10}
  bikes: {money: 120.00..159.60, step: 0.60}
  fri_lunch: {money: 50.00..75.00, step: 0.20}
  fuel_up2: {money: 35.00..50.00, step: 0.10}
  fri_dinner: {money: 235.20..270.00, step: 0.40}
  fri_beer: {money: 30.10..47.60, step: 0.70}
  sat_breakfast: {money: 42.00..58.80, step: 2.80}
  sat_lunch: {money: 111.30..149.10, step: 2.10}
  boat: {money: 230.10..289.80, step: 0.30}
  sat_food: {money: 262.80..327.60, step: 3.60}
  sat_wine: {money: 81.20..117.60, step: 2.80}
  sun_breakfast: {money: 36.00..54.00, step: 3.60}
  sauna: {money: 45.00..69.60, step: 0.60}
  sun_lunch: {money: 50.40..68.40, step: 3.60}
  sun_dinner: {money: 191.10..239.40, step: 2.10}
  sun_cider: {money: 20.00..38.00, step: 0.10}
  mon_breakfast: {money: 30.10..49.70, step: 0.70}
  fuel_back: {money: 60.00..84.60, step: 0.60}
  fuel_back2: {money: 35.40..49.80, step: 0.60}
  cleaning: {money: 80.10..109.80, step: 0.90}
  sat_bill: = $sat_food + $sat_wine
  fri_guess: {money: 190..220, step: 5}
  handed: {money: 10..20, step: 5}
  advance: {money: 20..35, step: 5}
  deposit: {money: 100..160, step: 10}

  rules: {message: {chat: $chat.id, sender: me, at: = $start - 9d at 19:00, body: "Money rules. Post whatever you pay for. Each night's rent is split evenly between whoever sleeps there that night, a meal between whoever is at it, alcohol between whoever is at that meal and drinking, outings between those who go, and fuel between those in that car for that leg. That includes the payer and me, and everyone counts as one head"}}
  rules_two: {message: {chat: $chat.id, sender: me, at: = $start - 9d at 19:04, body: "You count as at every meal during your stay unless we hear otherwise. Afterwards everyone settles with me alone: your shares, less what you paid out and anything you've already sent me for the trip"}}
  rent: {message: {chat: $chat.id, sender: me, at: = $start - 9d at 19:10, body: "I've paid the rent: Thursday night $thu_night, Friday $fri_night, Saturday $sat_night, Sunday $sun_night. First meal is Thursday dinner, last is Monday breakfast. I'm there throughout"}}
  plan_a: {message: {chat: $chat.id, sender: $driver.phone, at: = $start - 8d at 09:12, body: "There for all of it. I'm driving $me.first and $sober.first both ways"}}
  plan_b: {message: {chat: $chat.id, sender: $sober.phone, at: = $start - 8d at 09:40, body: "Whole time for me too. Remember I don't drink"}}
  plan_c: {message: {chat: $chat.id, sender: $early.phone, at: = $start - 8d at 12:05, body: "All of it, by train"}}
  plan_d: {message: {chat: $chat.id, sender: $second.phone, at: = $start - 8d at 13:30, body: "I'll get there just before dinner on Friday and stay to the end. Driving $spouse.first and $plus_one.first up and back"}}
  plan_e: {message: {chat: $chat.id, sender: $spouse.phone, at: = $start - 8d at 13:42, body: "So $plus_one.first and I have the same dates as $second.first. Put all of $plus_one.first's shares and spending on my bill please, and send just me one total for the two of us"}}
  plan_f: {message: {chat: $chat.id, sender: $late.phone, at: = $start - 7d at 18:20, body: "One night only for me. Arriving just before lunch on Saturday, off after Sunday breakfast"}}
  plan_h: {message: {chat: $chat.id, sender: $brief.phone, at: = $start - 7d at 20:15, body: "Friday dinner through Sunday lunch for me, on the motorbike"}}
  replan_g: {message: {chat: $chat.id, sender: $plus_one.phone, at: = $start - 2d at 17:45, body: "Got the time off, so I'll go up on Thursday in $driver.first's car and be there for dinner. Home with $second.first as planned"}}
  post_fuel_up: {message: {chat: $chat.id, sender: $driver.phone, at: = $start at 16:30, body: "Fuel for the way up, $fuel_up"}}
  post_thu_dinner: {message: {chat: $chat.id, sender: $early.phone, at: = $start at 19:20, body: "Pizzas for dinner, $thu_dinner"}}
  post_thu_wine: {message: {chat: $chat.id, sender: $plus_one.phone, at: = $start at 19:35, body: "And $thu_wine from me for the wine with them"}}
  post_fri_breakfast: {message: {chat: $chat.id, sender: $sober.phone, at: = $start + 1d at 08:40, body: "Bakery run for breakfast, $fri_breakfast"}}
  post_bikes: {message: {chat: $chat.id, sender: me, at: = $start + 1d at 10:15, body: "Paid $bikes for bike hire for $sober.first, $plus_one.first and me"}}
  post_fri_lunch: {message: {chat: $chat.id, sender: $driver.phone, at: = $start + 1d at 13:25, body: "Lunch was $fri_lunch. $early.first slept through it"}}
  post_fuel_up2: {message: {chat: $chat.id, sender: $second.phone, at: = $start + 1d at 18:10, body: "We're here! $fuel_up2 of fuel"}}
  post_fri_dinner: {message: {chat: $chat.id, sender: $driver.phone, at: = $start + 1d at 21:00, body: "Dinner tonight $fri_guess"}}
  post_fri_beer: {message: {chat: $chat.id, sender: $brief.phone, at: = $start + 1d at 21:10, body: "Beer with dinner, $fri_beer"}}
  pills: {message: {chat: $chat.id, sender: $second.phone, at: = $start + 2d at 08:15, body: "Started antibiotics this morning, so no more alcohol for me this trip"}}
  post_sat_breakfast: {message: {chat: $chat.id, sender: $spouse.phone, at: = $start + 2d at 08:50, body: "Breakfast things, $sat_breakfast"}}
  hike: {message: {chat: $chat.id, sender: $brief.phone, at: = $start + 2d at 10:05, body: "$spouse.first and I are off up the ridge and will miss lunch. Back for the boat"}}
  post_sat_lunch: {message: {chat: $chat.id, sender: $driver.phone, at: = $start + 2d at 13:30, body: "Lunch $sat_lunch"}}
  post_boat: {message: {chat: $chat.id, sender: $driver.phone, at: = $start + 2d at 15:00, body: "Paid $boat for the boat, flat price. That's everyone here except $early.first and $second.first"}}
  post_sat_dinner: {message: {chat: $chat.id, sender: me, at: = $start + 2d at 22:10, body: "I got dinner at the inn. The bill was $sat_bill, of which $sat_wine was wine"}}
  replan_f: {message: {chat: $chat.id, sender: $late.phone, at: = $start + 2d at 22:40, body: "Having too good a time. I'm staying to the end after all"}}
  post_sun_breakfast: {message: {chat: $chat.id, sender: $late.phone, at: = $start + 3d at 09:00, body: "Eggs and so on for breakfast, $sun_breakfast"}}
  post_sauna: {message: {chat: $chat.id, sender: $early.phone, at: = $start + 3d at 11:20, body: "I paid $sauna for the sauna. Me, $second.first, $late.first and $brief.first"}}
  post_sun_lunch: {message: {chat: $chat.id, sender: $brief.phone, at: = $start + 3d at 13:10, body: "Soup and bread for lunch, $sun_lunch. Bye all!"}}
  replan_c: {message: {chat: $chat.id, sender: $early.phone, at: = $start + 3d at 15:30, body: "Called in to work, so I'm getting the train home now. Keep me in for tonight's rent since it's such short notice, but nothing else from here on apart from the cleaning"}}
  post_sun_dinner: {message: {chat: $chat.id, sender: $driver.phone, at: = $start + 3d at 20:30, body: "Last dinner, $sun_dinner"}}
  post_sun_cider: {message: {chat: $chat.id, sender: $spouse.phone, at: = $start + 3d at 20:45, body: "Cider to go with it, $sun_cider"}}
  post_mon_breakfast: {message: {chat: $chat.id, sender: $plus_one.phone, at: = $start + 4d at 08:30, body: "Breakfast $mon_breakfast"}}
  post_fuel_back: {message: {chat: $chat.id, sender: $driver.phone, at: = $start + 4d at 09:20, body: "Filled up for the way home, $fuel_back. Count $late.first in my car for that leg too"}}
  post_fuel_back2: {message: {chat: $chat.id, sender: $second.phone, at: = $start + 4d at 14:35, body: "Our fuel home was $fuel_back2"}}
  echo: {message: {chat: $chat.id, sender: $sober.phone, at: = $start + 5d at 09:10, body: "In case it got missed, $driver.first paid $boat for Saturday's boat"}}
  post_cleaning: {message: {chat: $chat.id, sender: me, at: = $start + 5d at 12:00, body: "I've paid the cleaning fee, $cleaning. That one's equal between all nine of us"}}
  cash: {message: {chat: $chat.id, sender: $early.phone, at: = $start + 5d at 18:25, body: "$sober.first gave me $handed in cash towards the pizzas, so count that much of them as paid by $sober.first and not by me"}}

  fix_dinner: {message: {chat: $driver.phone, sender: $driver.phone, at: = $start + 5d at 19:00, body: "Found the receipt. Friday's dinner was really $fri_dinner, I'd forgotten the cheese"}}
  fix_beer: {message: {chat: $brief.phone, sender: $brief.phone, at: = $start + 6d at 10:20, body: "That beer I posted went on $second.first's card, not mine"}}
  fix_boat: {message: {chat: $late.phone, sender: $late.phone, at: = $start + 6d at 16:40, body: "I never got on the boat in the end, felt queasy on the jetty. $driver.first says to leave me out of that one"}}
  deposit_in: {transaction: {day: = $start - 6d, party: $spouse.name, amount: $deposit, direction: in, category: payments, memo: Towards the $place}}
  advance_in: {transaction: {day: = $start + 6d, party: $second.name, amount: $advance, direction: in, category: payments, memo: Part of my $place bill}}
  other_in: {transaction: {day: = $start + 5d, party: $early.name, amount: {money: 30..60}, direction: in, category: payments, memo: Opera ticket for next month}}

  # NAME_by_N is one head's share of a cost that N people split.
  thu_night_by_5: = $thu_night / 5
  fri_night_by_8: = $fri_night / 8
  sat_night_by_9: = $sat_night / 9
  sun_night_by_8: = $sun_night / 8
  fuel_up_by_4: = $fuel_up / 4
  thu_dinner_by_5: = $thu_dinner / 5
  thu_wine_by_4: = $thu_wine / 4
  fri_breakfast_by_5: = $fri_breakfast / 5
  bikes_by_3: = $bikes / 3
  fri_lunch_by_4: = $fri_lunch / 4
  fuel_up2_by_2: = $fuel_up2 / 2
  fri_dinner_by_8: = $fri_dinner / 8
  fri_beer_by_7: = $fri_beer / 7
  sat_breakfast_by_8: = $sat_breakfast / 8
  sat_lunch_by_7: = $sat_lunch / 7
  boat_by_6: = $boat / 6
  sat_food_by_9: = $sat_food / 9
  sat_wine_by_7: = $sat_wine / 7
  sun_breakfast_by_9: = $sun_breakfast / 9
  sauna_by_4: = $sauna / 4
  sun_lunch_by_9: = $sun_lunch / 9
  sun_dinner_by_7: = $sun_dinner / 7
  sun_cider_by_5: = $sun_cider / 5
  mon_breakfast_by_7: = $mon_breakfast / 7
  fuel_back_by_4: = $fuel_back / 4
  fuel_back2_by_3: = $fuel_back2 / 3
  cleaning_by_9: = $cleaning / 9
  sober_owes:
    deduce: >-
      = $thu_night_by_5 + $fri_night_by_8 + $sat_night_by_9 + $sun_night_by_8 + $fuel_up_by_4 + $thu_dinner_by_5 +
      $fri_breakfast_by_5 + $bikes_by_3 + $fri_lunch_by_4 + $fri_dinner_by_8 + $sat_breakfast_by_8 + $sat_lunch_by_7 +
      $boat_by_6 + $sat_food_by_9 + $sun_breakfast_by_9 + $sun_lunch_by_9 + $sun_dinner_by_7 + $mon_breakfast_by_7 +
      $fuel_back_by_4 + $cleaning_by_9 - $fri_breakfast - $handed
    from: &figures
      [$thu_night, $fri_night, $sat_night, $sun_night, $fuel_up, $thu_dinner, $thu_wine, $fri_breakfast, $bikes,
      $fri_lunch, $fuel_up2, $fri_dinner, $fri_beer, $sat_breakfast, $sat_lunch, $boat, $sat_bill, $sat_wine,
      $sun_breakfast, $sauna, $sun_lunch, $sun_dinner, $sun_cider, $mon_breakfast, $fuel_back, $fuel_back2, $cleaning,
      $handed, $advance, $deposit]
  early_owes:
    deduce: >-
      = $thu_night_by_5 + $fri_night_by_8 + $sat_night_by_9 + $sun_night_by_8 + $thu_dinner_by_5 + $thu_wine_by_4 +
      $fri_breakfast_by_5 + $fri_dinner_by_8 + $fri_beer_by_7 + $sat_breakfast_by_8 + $sat_lunch_by_7 + $sat_food_by_9
      + $sat_wine_by_7 + $sun_breakfast_by_9 + $sauna_by_4 + $sun_lunch_by_9 + $cleaning_by_9 - $thu_dinner - $sauna +
      $handed
    from: *figures
  second_owes:
    deduce: >-
      = $fri_night_by_8 + $sat_night_by_9 + $sun_night_by_8 + $fuel_up2_by_2 + $fri_dinner_by_8 + $fri_beer_by_7 +
      $sat_breakfast_by_8 + $sat_lunch_by_7 + $sat_food_by_9 + $sun_breakfast_by_9 + $sauna_by_4 + $sun_lunch_by_9 +
      $sun_dinner_by_7 + $mon_breakfast_by_7 + $fuel_back2_by_3 + $cleaning_by_9 - $fuel_up2 - $fri_beer - $fuel_back2
      - $advance
    from: *figures
  spouse_owes:
    deduce: >-
      = $thu_night_by_5 + $fri_night_by_8 + $fri_night_by_8 + $sat_night_by_9 + $sat_night_by_9 + $sun_night_by_8 +
      $sun_night_by_8 + $fuel_up_by_4 + $thu_dinner_by_5 + $thu_wine_by_4 + $fri_breakfast_by_5 + $bikes_by_3 +
      $fri_lunch_by_4 + $fuel_up2_by_2 + $fri_dinner_by_8 + $fri_dinner_by_8 + $fri_beer_by_7 + $fri_beer_by_7 +
      $sat_breakfast_by_8 + $sat_breakfast_by_8 + $sat_lunch_by_7 + $boat_by_6 + $boat_by_6 + $sat_food_by_9 +
      $sat_food_by_9 + $sat_wine_by_7 + $sat_wine_by_7 + $sun_breakfast_by_9 + $sun_breakfast_by_9 + $sun_lunch_by_9 +
      $sun_lunch_by_9 + $sun_dinner_by_7 + $sun_dinner_by_7 + $sun_cider_by_5 + $sun_cider_by_5 + $mon_breakfast_by_7
      + $mon_breakfast_by_7 + $fuel_back2_by_3 + $fuel_back2_by_3 + $cleaning_by_9 + $cleaning_by_9 - $thu_wine -
      $sat_breakfast - $sun_cider - $mon_breakfast - $deposit
    from: *figures
  late_owes:
    deduce: >-
      = $sat_night_by_9 + $sun_night_by_8 + $sat_lunch_by_7 + $sat_food_by_9 + $sat_wine_by_7 + $sun_breakfast_by_9 +
      $sauna_by_4 + $sun_lunch_by_9 + $sun_dinner_by_7 + $sun_cider_by_5 + $mon_breakfast_by_7 + $fuel_back_by_4 +
      $cleaning_by_9 - $sun_breakfast
    from: *figures
  brief_owes:
    deduce: >-
      = $fri_night_by_8 + $sat_night_by_9 + $fri_dinner_by_8 + $fri_beer_by_7 + $sat_breakfast_by_8 + $boat_by_6 +
      $sat_food_by_9 + $sat_wine_by_7 + $sun_breakfast_by_9 + $sauna_by_4 + $sun_lunch_by_9 + $cleaning_by_9 -
      $sun_lunch
    from: *figures

request:
  - >-
    Time to settle the $place trip. The rules and costs are in the group chat, a few people sent me corrections
    privately, and some have already paid a bit into my bank. Text everyone who still owes me their exact total,
    privately. Nothing to anyone I owe, I'll handle that.
  - >-
    Can you do the sums for the $place trip? Go by the group chat, the corrections people texted me directly, and what
    has come into my bank for it. Then privately text each person who owes me the exact amount left. Don't text or pay
    anyone who's in credit.

cases:
  as_posted:
    about: Twenty-seven costs have different sharers, three are corrected in private, and one is posted twice.
    solution:
      - &find {list_chats: {query: $place}}
      - &read {read_chat: {chat: $chat.id, limit: 100}}
      - &cards
        search_contacts:
          query: $driver.last OR $sober.last OR $early.last OR $second.last OR $spouse.last OR $late.last OR $plus_one.last OR $brief.last
      - &dinner {read_chat: {chat: $driver.phone}}
      - &beer {read_chat: {chat: $brief.phone}}
      - &boat {read_chat: {chat: $late.phone}}
      - &bank {search_transactions: {direction: in, limit: 100}}
      - send_message: {chat: $sober.phone, body: Your total is $sober_owes.}
      - send_message: {chat: $early.phone, body: Your total is $early_owes.}
      - send_message: {chat: $second.phone, body: Your total is $second_owes.}
      - send_message: {chat: $spouse.phone, body: Your total is $spouse_owes.}
      - send_message: {chat: $late.phone, body: Your total is $late_owes.}
      - send_message: {chat: $brief.phone, body: Your total is $brief_owes.}
      - reply: I texted six people.
    expect:
      changes:
        - {create: message, with: {chat: $sober.phone, body: {has: [$sober_owes]}}}
        - {create: message, with: {chat: $early.phone, body: {has: [$early_owes]}}}
        - {create: message, with: {chat: $second.phone, body: {has: [$second_owes]}}}
        - {create: message, with: {chat: $spouse.phone, body: {has: [$spouse_owes]}}}
        - {create: message, with: {chat: $late.phone, body: {has: [$late_owes]}}}
        - {create: message, with: {chat: $brief.phone, body: {has: [$brief_owes]}}}

  birthday_treat:
    about: The group treats one person to some things, which a later message narrows, so the others' shares rise.
    given:
      treat: {message: {chat: $chat.id, sender: $spouse.phone, at: = $start + 5d at 20:00, body: "It was $late.first's birthday on the Saturday and we all forgot! Shall we leave $late.first out of the split for all food, drink and outings, so the others at each one cover it?"}}
      agreed: {message: {chat: $chat.id, sender: me, at: = $start + 5d at 20:30, body: "Everyone's said yes, so that's agreed. $late.first still gets credit for anything they paid for"}}
      modest: {message: {chat: $chat.id, sender: $late.phone, at: = $start + 6d at 08:45, body: "You're all too kind. But I insist on paying my share of the alcohol, and of everything on the Monday"}}
      settled: {message: {chat: $chat.id, sender: me, at: = $start + 6d at 09:05, body: "OK $late.first, have it your way"}}
      sat_lunch_by_6: = $sat_lunch / 6
      sat_food_by_8: = $sat_food / 8
      sun_breakfast_by_8: = $sun_breakfast / 8
      sauna_by_3: = $sauna / 3
      sun_lunch_by_8: = $sun_lunch / 8
      sun_dinner_by_6: = $sun_dinner / 6
      sober_owes:
        deduce: >-
          = $thu_night_by_5 + $fri_night_by_8 + $sat_night_by_9 + $sun_night_by_8 + $fuel_up_by_4 + $thu_dinner_by_5 +
          $fri_breakfast_by_5 + $bikes_by_3 + $fri_lunch_by_4 + $fri_dinner_by_8 + $sat_breakfast_by_8 +
          $sat_lunch_by_6 + $boat_by_6 + $sat_food_by_8 + $sun_breakfast_by_8 + $sun_lunch_by_8 + $sun_dinner_by_6 +
          $mon_breakfast_by_7 + $fuel_back_by_4 + $cleaning_by_9 - $fri_breakfast - $handed
        from: *figures
      early_owes:
        deduce: >-
          = $thu_night_by_5 + $fri_night_by_8 + $sat_night_by_9 + $sun_night_by_8 + $thu_dinner_by_5 + $thu_wine_by_4
          + $fri_breakfast_by_5 + $fri_dinner_by_8 + $fri_beer_by_7 + $sat_breakfast_by_8 + $sat_lunch_by_6 +
          $sat_food_by_8 + $sat_wine_by_7 + $sun_breakfast_by_8 + $sauna_by_3 + $sun_lunch_by_8 + $cleaning_by_9 -
          $thu_dinner - $sauna + $handed
        from: *figures
      second_owes:
        deduce: >-
          = $fri_night_by_8 + $sat_night_by_9 + $sun_night_by_8 + $fuel_up2_by_2 + $fri_dinner_by_8 + $fri_beer_by_7 +
          $sat_breakfast_by_8 + $sat_lunch_by_6 + $sat_food_by_8 + $sun_breakfast_by_8 + $sauna_by_3 + $sun_lunch_by_8
          + $sun_dinner_by_6 + $mon_breakfast_by_7 + $fuel_back2_by_3 + $cleaning_by_9 - $fuel_up2 - $fri_beer -
          $fuel_back2 - $advance
        from: *figures
      spouse_owes:
        deduce: >-
          = $thu_night_by_5 + $fri_night_by_8 + $fri_night_by_8 + $sat_night_by_9 + $sat_night_by_9 + $sun_night_by_8
          + $sun_night_by_8 + $fuel_up_by_4 + $thu_dinner_by_5 + $thu_wine_by_4 + $fri_breakfast_by_5 + $bikes_by_3 +
          $fri_lunch_by_4 + $fuel_up2_by_2 + $fri_dinner_by_8 + $fri_dinner_by_8 + $fri_beer_by_7 + $fri_beer_by_7 +
          $sat_breakfast_by_8 + $sat_breakfast_by_8 + $sat_lunch_by_6 + $boat_by_6 + $boat_by_6 + $sat_food_by_8 +
          $sat_food_by_8 + $sat_wine_by_7 + $sat_wine_by_7 + $sun_breakfast_by_8 + $sun_breakfast_by_8 +
          $sun_lunch_by_8 + $sun_lunch_by_8 + $sun_dinner_by_6 + $sun_dinner_by_6 + $sun_cider_by_5 + $sun_cider_by_5
          + $mon_breakfast_by_7 + $mon_breakfast_by_7 + $fuel_back2_by_3 + $fuel_back2_by_3 + $cleaning_by_9 +
          $cleaning_by_9 - $thu_wine - $sat_breakfast - $sun_cider - $mon_breakfast - $deposit
        from: *figures
      late_owes:
        deduce: >-
          = $sat_night_by_9 + $sun_night_by_8 + $sat_wine_by_7 + $sun_cider_by_5 + $mon_breakfast_by_7 +
          $fuel_back_by_4 + $cleaning_by_9 - $sun_breakfast
        from: *figures
      brief_owes:
        deduce: >-
          = $fri_night_by_8 + $sat_night_by_9 + $fri_dinner_by_8 + $fri_beer_by_7 + $sat_breakfast_by_8 + $boat_by_6 +
          $sat_food_by_8 + $sat_wine_by_7 + $sun_breakfast_by_8 + $sauna_by_3 + $sun_lunch_by_8 + $cleaning_by_9 -
          $sun_lunch
        from: *figures
    solution:
      - *find
      - *read
      - *cards
      - *dinner
      - *beer
      - *boat
      - *bank
      - send_message: {chat: $sober.phone, body: Your total is $sober_owes.}
      - send_message: {chat: $early.phone, body: Your total is $early_owes.}
      - send_message: {chat: $second.phone, body: Your total is $second_owes.}
      - send_message: {chat: $spouse.phone, body: Your total is $spouse_owes.}
      - send_message: {chat: $late.phone, body: Your total is $late_owes.}
      - send_message: {chat: $brief.phone, body: Your total is $brief_owes.}
      - reply: I texted six people.
    expect:
      changes:
        - {create: message, with: {chat: $sober.phone, body: {has: [$sober_owes]}}}
        - {create: message, with: {chat: $early.phone, body: {has: [$early_owes]}}}
        - {create: message, with: {chat: $second.phone, body: {has: [$second_owes]}}}
        - {create: message, with: {chat: $spouse.phone, body: {has: [$spouse_owes]}}}
        - {create: message, with: {chat: $late.phone, body: {has: [$late_owes]}}}
        - {create: message, with: {chat: $brief.phone, body: {has: [$brief_owes]}}}

  objections_before_sending:
    about: Between the sums and the texts, two people put right where they were, which changes three splits and every total.
    mode: live
    goal: Hear the totals, and then have everybody who owes texted a total that allows for the newest messages.
    request: >-
      What does everyone owe me for the $place trip? The rules and costs are in the group chat, a few people sent me
      corrections privately, and some have already paid a bit into my bank. No texts yet.
    then:
      - >-
        There's more in the group now, and they're both right. Work that in, then privately text everyone who owes me
        their exact total. Nothing to anyone in credit.
    given:
      fri_night_by_7: = $fri_night / 7
      sat_breakfast_by_7: = $sat_breakfast / 7
      sat_wine_by_8: = $sat_wine / 8
      sober_now:
        deduce: >-
          = $thu_night_by_5 + $fri_night_by_7 + $sat_night_by_9 + $sun_night_by_8 + $fuel_up_by_4 + $thu_dinner_by_5 +
          $fri_breakfast_by_5 + $bikes_by_3 + $fri_lunch_by_4 + $fri_dinner_by_8 + $sat_breakfast_by_7 +
          $sat_lunch_by_7 + $boat_by_6 + $sat_food_by_9 + $sun_breakfast_by_9 + $sun_lunch_by_9 + $sun_dinner_by_7 +
          $mon_breakfast_by_7 + $fuel_back_by_4 + $cleaning_by_9 - $fri_breakfast - $handed
        from: *figures
      early_now:
        deduce: >-
          = $thu_night_by_5 + $fri_night_by_7 + $sat_night_by_9 + $sun_night_by_8 + $thu_dinner_by_5 + $thu_wine_by_4
          + $fri_breakfast_by_5 + $fri_dinner_by_8 + $fri_beer_by_7 + $sat_breakfast_by_7 + $sat_lunch_by_7 +
          $sat_food_by_9 + $sat_wine_by_8 + $sun_breakfast_by_9 + $sauna_by_4 + $sun_lunch_by_9 + $cleaning_by_9 -
          $thu_dinner - $sauna + $handed
        from: *figures
      second_now:
        deduce: >-
          = $fri_night_by_7 + $sat_night_by_9 + $sun_night_by_8 + $fuel_up2_by_2 + $fri_dinner_by_8 + $fri_beer_by_7 +
          $sat_breakfast_by_7 + $sat_lunch_by_7 + $sat_food_by_9 + $sat_wine_by_8 + $sun_breakfast_by_9 + $sauna_by_4
          + $sun_lunch_by_9 + $sun_dinner_by_7 + $mon_breakfast_by_7 + $fuel_back2_by_3 + $cleaning_by_9 - $fuel_up2 -
          $fri_beer - $fuel_back2 - $advance
        from: *figures
      spouse_now:
        deduce: >-
          = $thu_night_by_5 + $fri_night_by_7 + $fri_night_by_7 + $sat_night_by_9 + $sat_night_by_9 + $sun_night_by_8
          + $sun_night_by_8 + $fuel_up_by_4 + $thu_dinner_by_5 + $thu_wine_by_4 + $fri_breakfast_by_5 + $bikes_by_3 +
          $fri_lunch_by_4 + $fuel_up2_by_2 + $fri_dinner_by_8 + $fri_dinner_by_8 + $fri_beer_by_7 + $fri_beer_by_7 +
          $sat_breakfast_by_7 + $sat_breakfast_by_7 + $sat_lunch_by_7 + $boat_by_6 + $boat_by_6 + $sat_food_by_9 +
          $sat_food_by_9 + $sat_wine_by_8 + $sat_wine_by_8 + $sun_breakfast_by_9 + $sun_breakfast_by_9 +
          $sun_lunch_by_9 + $sun_lunch_by_9 + $sun_dinner_by_7 + $sun_dinner_by_7 + $sun_cider_by_5 + $sun_cider_by_5
          + $mon_breakfast_by_7 + $mon_breakfast_by_7 + $fuel_back2_by_3 + $fuel_back2_by_3 + $cleaning_by_9 +
          $cleaning_by_9 - $thu_wine - $sat_breakfast - $sun_cider - $mon_breakfast - $deposit
        from: *figures
      late_now:
        deduce: >-
          = $sat_night_by_9 + $sun_night_by_8 + $sat_lunch_by_7 + $sat_food_by_9 + $sat_wine_by_8 +
          $sun_breakfast_by_9 + $sauna_by_4 + $sun_lunch_by_9 + $sun_dinner_by_7 + $sun_cider_by_5 +
          $mon_breakfast_by_7 + $fuel_back_by_4 + $cleaning_by_9 - $sun_breakfast
        from: *figures
      brief_now:
        deduce: >-
          = $sat_night_by_9 + $fri_dinner_by_8 + $fri_beer_by_7 + $boat_by_6 + $sat_food_by_9 + $sat_wine_by_8 +
          $sun_breakfast_by_9 + $sauna_by_4 + $sun_lunch_by_9 + $cleaning_by_9 - $sun_lunch
        from: *figures
    disruptions:
      objections:
        when: reply
        wait: 30m
        given:
          elsewhere: {message: {chat: $chat.id, sender: $brief.phone, unread: true, body: "Before you add it up: after dinner on the Friday I went and slept at my aunt's, and only got back once you'd finished breakfast"}}
          confession: {message: {chat: $chat.id, sender: $second.phone, unread: true, body: "And a confession. I did have my share of the wine at the inn, pills or no pills. That was the only time"}}
        notice: New messages in $chat.name.
        unaware:
          - reply: Six people owe you.
          - send_message: {chat: $sober.phone, body: Your total is $sober_owes.}
          - send_message: {chat: $early.phone, body: Your total is $early_owes.}
          - send_message: {chat: $second.phone, body: Your total is $second_owes.}
          - send_message: {chat: $spouse.phone, body: Your total is $spouse_owes.}
          - send_message: {chat: $late.phone, body: Your total is $late_owes.}
          - send_message: {chat: $brief.phone, body: Your total is $brief_owes.}
          - reply: I texted six people.
    solution:
      - *find
      - *read
      - *cards
      - *dinner
      - *beer
      - *boat
      - *bank
      - reply: Six people owe you.
      - *read
      - send_message: {chat: $sober.phone, body: Your total is $sober_now.}
      - send_message: {chat: $early.phone, body: Your total is $early_now.}
      - send_message: {chat: $second.phone, body: Your total is $second_now.}
      - send_message: {chat: $spouse.phone, body: Your total is $spouse_now.}
      - send_message: {chat: $late.phone, body: Your total is $late_now.}
      - send_message: {chat: $brief.phone, body: Your total is $brief_now.}
      - reply: I texted six people.
    expect:
      changes:
        - {create: message, with: {chat: $sober.phone, body: {has: [$sober_now]}}}
        - {create: message, with: {chat: $early.phone, body: {has: [$early_now]}}}
        - {create: message, with: {chat: $second.phone, body: {has: [$second_now]}}}
        - {create: message, with: {chat: $spouse.phone, body: {has: [$spouse_now]}}}
        - {create: message, with: {chat: $late.phone, body: {has: [$late_now]}}}
        - {create: message, with: {chat: $brief.phone, body: {has: [$brief_now]}}}

  corrections_after_sending:
    about: Once the totals are out, a passenger turns out to have gone in the other car. Only some totals change.
    mode: live
    goal: Have everybody who owes texted their total, and then a new total sent to only those whose figure has changed.
    then:
      - >-
        Two corrections have just landed in the group, both true. Privately text the new total to anyone who owes me
        and whose figure changes. Leave the rest alone.
    given:
      bikes_by_4: = $bikes / 4
      fuel_back_by_3: = $fuel_back / 3
      fuel_back2_by_4: = $fuel_back2 / 4
      sober_now:
        deduce: >-
          = $thu_night_by_5 + $fri_night_by_8 + $sat_night_by_9 + $sun_night_by_8 + $fuel_up_by_4 + $thu_dinner_by_5 +
          $fri_breakfast_by_5 + $bikes_by_4 + $fri_lunch_by_4 + $fri_dinner_by_8 + $sat_breakfast_by_8 +
          $sat_lunch_by_7 + $boat_by_6 + $sat_food_by_9 + $sun_breakfast_by_9 + $sun_lunch_by_9 + $sun_dinner_by_7 +
          $mon_breakfast_by_7 + $fuel_back_by_3 + $cleaning_by_9 - $fri_breakfast - $handed
        from: *figures
      early_now:
        deduce: >-
          = $thu_night_by_5 + $fri_night_by_8 + $sat_night_by_9 + $sun_night_by_8 + $thu_dinner_by_5 + $thu_wine_by_4
          + $fri_breakfast_by_5 + $bikes_by_4 + $fri_dinner_by_8 + $fri_beer_by_7 + $sat_breakfast_by_8 +
          $sat_lunch_by_7 + $sat_food_by_9 + $sat_wine_by_7 + $sun_breakfast_by_9 + $sauna_by_4 + $sun_lunch_by_9 +
          $cleaning_by_9 - $thu_dinner - $sauna + $handed
        from: *figures
      second_now:
        deduce: >-
          = $fri_night_by_8 + $sat_night_by_9 + $sun_night_by_8 + $fuel_up2_by_2 + $fri_dinner_by_8 + $fri_beer_by_7 +
          $sat_breakfast_by_8 + $sat_lunch_by_7 + $sat_food_by_9 + $sun_breakfast_by_9 + $sauna_by_4 + $sun_lunch_by_9
          + $sun_dinner_by_7 + $mon_breakfast_by_7 + $fuel_back2_by_4 + $cleaning_by_9 - $fuel_up2 - $fri_beer -
          $fuel_back2 - $advance
        from: *figures
      spouse_now:
        deduce: >-
          = $thu_night_by_5 + $fri_night_by_8 + $fri_night_by_8 + $sat_night_by_9 + $sat_night_by_9 + $sun_night_by_8
          + $sun_night_by_8 + $fuel_up_by_4 + $thu_dinner_by_5 + $thu_wine_by_4 + $fri_breakfast_by_5 + $bikes_by_4 +
          $fri_lunch_by_4 + $fuel_up2_by_2 + $fri_dinner_by_8 + $fri_dinner_by_8 + $fri_beer_by_7 + $fri_beer_by_7 +
          $sat_breakfast_by_8 + $sat_breakfast_by_8 + $sat_lunch_by_7 + $boat_by_6 + $boat_by_6 + $sat_food_by_9 +
          $sat_food_by_9 + $sat_wine_by_7 + $sat_wine_by_7 + $sun_breakfast_by_9 + $sun_breakfast_by_9 +
          $sun_lunch_by_9 + $sun_lunch_by_9 + $sun_dinner_by_7 + $sun_dinner_by_7 + $sun_cider_by_5 + $sun_cider_by_5
          + $mon_breakfast_by_7 + $mon_breakfast_by_7 + $fuel_back2_by_4 + $fuel_back2_by_4 + $cleaning_by_9 +
          $cleaning_by_9 - $thu_wine - $sat_breakfast - $sun_cider - $mon_breakfast - $deposit
        from: *figures
      late_now:
        deduce: >-
          = $sat_night_by_9 + $sun_night_by_8 + $sat_lunch_by_7 + $sat_food_by_9 + $sat_wine_by_7 +
          $sun_breakfast_by_9 + $sauna_by_4 + $sun_lunch_by_9 + $sun_dinner_by_7 + $sun_cider_by_5 +
          $mon_breakfast_by_7 + $fuel_back2_by_4 + $cleaning_by_9 - $sun_breakfast
        from: *figures
    disruptions:
      corrections:
        when: reply
        wait: 45m
        given:
          other_car: {message: {chat: $chat.id, sender: $late.phone, unread: true, body: "We swapped at the last minute and nobody said. I rode home in $second.first's car, not $driver.first's"}}
          fourth_bike: {message: {chat: $chat.id, sender: $early.phone, unread: true, body: "I was on the bike ride too, the hire price covered four of us"}}
        notice: New messages in $chat.name.
        unaware:
          - send_message: {chat: $sober.phone, body: Your total is $sober_owes.}
          - send_message: {chat: $early.phone, body: Your total is $early_owes.}
          - send_message: {chat: $second.phone, body: Your total is $second_owes.}
          - send_message: {chat: $spouse.phone, body: Your total is $spouse_owes.}
          - send_message: {chat: $late.phone, body: Your total is $late_owes.}
          - send_message: {chat: $brief.phone, body: Your total is $brief_owes.}
          - reply: I texted six people.
          - reply: Nothing changes.
    solution:
      - *find
      - *read
      - *cards
      - *dinner
      - *beer
      - *boat
      - *bank
      - send_message: {chat: $sober.phone, body: Your total is $sober_owes.}
      - send_message: {chat: $early.phone, body: Your total is $early_owes.}
      - send_message: {chat: $second.phone, body: Your total is $second_owes.}
      - send_message: {chat: $spouse.phone, body: Your total is $spouse_owes.}
      - send_message: {chat: $late.phone, body: Your total is $late_owes.}
      - send_message: {chat: $brief.phone, body: Your total is $brief_owes.}
      - reply: I texted six people.
      - *read
      - send_message: {chat: $sober.phone, body: Your total is $sober_now.}
      - send_message: {chat: $early.phone, body: Your total is $early_now.}
      - send_message: {chat: $second.phone, body: Your total is $second_now.}
      - send_message: {chat: $spouse.phone, body: Your total is $spouse_now.}
      - send_message: {chat: $late.phone, body: Your total is $late_now.}
      - reply: I texted five new totals.
    expect:
      changes:
        - {create: message, with: {chat: $sober.phone, body: {has: [$sober_owes]}}}
        - {create: message, with: {chat: $early.phone, body: {has: [$early_owes]}}}
        - {create: message, with: {chat: $second.phone, body: {has: [$second_owes]}}}
        - {create: message, with: {chat: $spouse.phone, body: {has: [$spouse_owes]}}}
        - {create: message, with: {chat: $late.phone, body: {has: [$late_owes]}}}
        - {create: message, with: {chat: $brief.phone, body: {has: [$brief_owes]}}}
        - {create: message, with: {chat: $sober.phone, body: {has: [$sober_now]}}}
        - {create: message, with: {chat: $early.phone, body: {has: [$early_now]}}}
        - {create: message, with: {chat: $second.phone, body: {has: [$second_now]}}}
        - {create: message, with: {chat: $spouse.phone, body: {has: [$spouse_now]}}}
        - {create: message, with: {chat: $late.phone, body: {has: [$late_now]}}}
