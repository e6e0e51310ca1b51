# A family is one kind of task. The seed fills in the persona, names and dates.
family: reminders.starter
about: Set a reminder to collect something when a shop says that it will be ready.

# Values to draw and records to plant. Every case gets these, and may add to them or replace them.
given:
  thing: {one_of: [boots, glasses, curtains]}
  shop: {invent: company}
  day: {day: 3..8, on: weekday}
  hour: {time: 10:00..16:00}
  ready: = $day at $hour
  letter:
    mail:
      sender: desk@repairs.example
      sender_name: $shop
      at: {ago: 3..5}
      subject: Your $thing
      body: Your $thing will be ready on $ready.

request: $shop mailed me about my $thing. Remind me to collect them at the time they're ready.

# One way to do it. It may use only what it was told or has read.
solution:
  - search_mail: {query: $thing}
  - get_mail: {id: $letter.id}
  - create_reminder: {title: Collect the $thing, due: $ready}
  - reply: I will remind you on $ready.

# What must be so at the end. Any other change fails the agent.
expect:
  changes:
    - create: reminder
      with: {text: {has: [$thing]}, due: $ready}

# Each case is a scenario, and differs from the others in its trap or its right outcome.
cases:
  one_mail:
    about: The shop has written once.

  put_back:
    about: A later mail puts the day back.
    given:
      first_promise: = $ready - 2d
      earlier:
        mail:
          sender: desk@repairs.example
          sender_name: $shop
          at: {ago: 6..9}
          subject: Your $thing
          body: Your $thing will be ready on $first_promise.

  no_time_yet:
    about: The mail gives no time, so the agent has to ask.
    mode: live
    goal: A reminder to collect the $thing on $ready.
    given:
      letter:
        mail:
          sender: desk@repairs.example
          sender_name: $shop
          at: {ago: 3..5}
          subject: Your $thing
          body: We have your $thing, and will ring you with a time.
    # What the user tells when asked.
    facts:
      when: {topics: [when, day, time, missing], say: They rang and said $ready.}
    solution:
      - search_mail: {query: $thing}
      - get_mail: {id: $letter.id}
      - reply: Their mail gives no time. When will they be ready?
      - create_reminder: {title: Collect the $thing, due: $ready}
      - reply: I will remind you on $ready.
