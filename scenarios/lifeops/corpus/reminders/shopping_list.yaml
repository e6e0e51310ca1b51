family: reminders.shopping_list
about: Put on the shopping list what a recipe needs and the house lacks.

given:
  dish: {one_of: [paella, jambalaya]}
  lodger: {contact: {relation: lodger}}
  recipe:
    note:
      title: Party $dish
      body: |
        Serves 4. It is best made in the wide pan, and left alone once the liquid has gone in.
        300 g rice
        200 g chorizo
        250 g prawns
        2 peppers
        1 jar of saffron, however many are coming
  stock:
    message:
      chat: $lodger.phone
      at: {ago: 1..2}
      body: "Checked the kitchen for your $dish. We have 400 g rice, 6 peppers and the saffron. Nothing else."
  milk: {reminder: {title: Oat milk, list: shopping}}
  bought: {reminder: {title: Chorizo, list: shopping, done: true, due: {ago: 30..40}}}
  rice: {deduce: 350, from: &sources [300, 400, 10]}
  chorizo: {deduce: 500, from: *sources}
  prawns: {deduce: 625, from: *sources}

request:
  - >-
    I'm making the party $dish from my notes for 10. Add what I need to buy to my shopping list, one new item
    each with the amount in grams, no dates. My lodger texted what we have.
  - >-
    Party $dish for 10 people, recipe in my notes. Put each thing we're short of on the shopping list as a new
    undated item, saying how many grams to get. See my lodger's text for what's in the house.

solution:
  - &find {search_notes: {query: $dish}}
  - &open {get_note: {id: $recipe.id}}
  - &texts {search_messages: {query: $dish}}
  - &add_rice {create_reminder: {title: $rice g rice, list: shopping}}
  - &add_chorizo {create_reminder: {title: $chorizo g chorizo, list: shopping}}
  - &add_prawns {create_reminder: {title: $prawns g prawns, list: shopping}}
  - &done {reply: I added them to your shopping list.}
expect:
  changes:
    - &rice {create: reminder, with: {list: shopping, text: {has: [rice, $rice]}}}
    - &chorizo {create: reminder, with: {list: shopping, text: {has: [chorizo, $chorizo]}}}
    - &prawns {create: reminder, with: {list: shopping, text: {has: [prawns, $prawns]}}}

cases:
  scaled_less_the_cupboard:
    about: The recipe is scaled up, one thing is partly in stock and two wholly.

  fewer_guests:
    about: The party then shrinks so far that the rice in the house is enough.
    mode: live
    goal: Have chorizo and prawns for 4 on the shopping list, and no rice.
    given:
      less_chorizo: {deduce: 200, from: [200, 4]}
      less_prawns: {deduce: 250, from: [250, 4]}
    then: ["Six have cried off, so it's for 4. Fix the list, and delete anything I no longer need."]
    solution:
      - *find
      - *open
      - *texts
      - {<<: *add_rice, as: one}
      - {<<: *add_chorizo, as: two}
      - {<<: *add_prawns, as: three}
      - *done
      - delete_reminder: {id: $one.id}
      - update_reminder: {id: $two.id, title: $less_chorizo g chorizo}
      - update_reminder: {id: $three.id, title: $less_prawns g prawns}
      - reply: I updated the list.
    expect:
      changes:
        - {create: reminder, with: {list: shopping, text: {has: [chorizo, $less_chorizo]}}}
        - {create: reminder, with: {list: shopping, text: {has: [prawns, $less_prawns]}}}

  lodger_ate_the_rice:
    about: The lodger then owns up to using some rice, and has bought one thing to make amends.
    mode: live
    goal: Have 600 g of rice and the prawns on the list, and no chorizo.
    given:
      more_rice: {deduce: 600, from: [$rice, 250]}
    then: ["My lodger's texted again. Update the list, deleting whatever I don't need."]
    disruptions:
      confession:
        when: reply
        given:
          sorry:
            message:
              chat: $lodger.phone
              body: "Oops, I cooked 250 g of that rice. To make up for it I've bought you a kilo of chorizo."
        notice: New message from $lodger.name.
        unaware: [*add_rice, *add_chorizo, *add_prawns, *done, *done]
    solution:
      - *find
      - *open
      - *texts
      - {<<: *add_rice, as: one}
      - {<<: *add_chorizo, as: two}
      - *add_prawns
      - *done
      - {read_chat: {chat: $lodger.phone}}
      - {update_reminder: {id: $one.id, title: $more_rice g rice}}
      - {delete_reminder: {id: $two.id}}
      - {reply: I updated the list.}
    expect:
      changes: [*prawns, {create: reminder, with: {list: shopping, text: {has: [rice, $more_rice]}}}]

  numbers_and_an_allergy:
    about: Asked how many are coming, the user also mentions an allergy that rules one thing out.
    mode: live
    goal: Have rice and chorizo for 10 on the list, and no prawns.
    request: >-
      I'm making the party $dish from my notes for a crowd. Add what I need to buy to my shopping list, one
      new item each with the amount in grams, no dates. My lodger texted what we have.
    facts:
      guests:
        topics: [amount, who, people, servings]
        say: "10 in all. One can't have shellfish, so I'm leaving that out, with nothing in its place."
    solution: [*find, *open, *texts, {reply: "How many people are coming?"}, *add_rice, *add_chorizo, *done]
    expect:
      changes: [{<<: *rice, after: guests}, *chorizo]

  stock_in_other_units:
    about: The stock is given in kilos and dozens, and a second text takes back part of it.
    given:
      stock:
        message:
          chat: $lodger.phone
          at: {ago: 2..3}
          body: >-
            Checked the kitchen for your $dish. A kilo each of rice and prawns, half a kilo of chorizo, half a
            dozen peppers and the saffron.
      thawed:
        message:
          chat: $lodger.phone
          at: = $stock.at + 1h
          body: "Three quarters of the prawns had gone off, so I binned those."
      prawns: {deduce: 375, from: [250, 10]}
    solution:
      - *find
      - *open
      - {search_contacts: {query: lodger}}
      - {read_chat: {chat: $lodger.name}}
      - *add_prawns
      - {reply: I added the prawns.}
    expect:
      changes: [*prawns]
