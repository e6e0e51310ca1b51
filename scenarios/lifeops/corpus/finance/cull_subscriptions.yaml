family: finance.cull_subscriptions
about: Cancel those of many subscriptions that meet a test, and keep the rest.
capability: finance_and_subscriptions

given:
  netflix: {subscription: {name: Netflix, plan: Standard, amount: {money: 15..19, step: 0.5}, renews: {day: 3..27}}}
  twitch: {subscription: {name: Twitch, plan: Turbo, amount: {money: 13..16, step: 0.5}, renews: {day: 3..27}}}
  youtube: {subscription: {name: YouTube, plan: Premium, amount: {money: 13..18, step: 0.5}, renews: {day: 3..27}}}
  duolingo: {subscription: {name: Duolingo, plan: Super, amount: {money: 70..95}, period: yearly, renews: {day: 30..90}}}
  chess: {subscription: {name: Chess.com, plan: Diamond, amount: {money: 13..17, step: 0.5}, renews: {day: 3..27}}}
  films: {usage: {target: netflix, day: = $copy * -1d - 13d + $today, minutes: {number: 31..40}}, copies: 4}
  streams: {usage: {target: twitch, day: = $copy * -2d + $today, minutes: {number: 14..22}}, copies: 5}
  clips: {usage: {target: youtube, day: = $copy * -3d + $today, minutes: {number: 15..19}}, copies: 9}
  lessons: {usage: {target: duolingo, day: = $copy * -1d + $today, minutes: {number: 4..7}}, copies: 16}

cases:
  hardly_used:
    about: Four weeks of use tell another story than the last seven days, and one app has no screen time at all.
    difficulty: hard
    request: >-
      I pay for Netflix, Twitch, YouTube, Duolingo and Chess.com. Cancel each one that I used for under two hours
      in total over the last four weeks.
    solution:
      - &usage {get_screen_time: {since: = $today - 28d}}
      - &list {list_subscriptions: {}}
      - &drop_twitch {cancel_subscription: {id: $twitch.id}}
      - &drop_duolingo {cancel_subscription: {id: $duolingo.id}}
      - &drop_chess {cancel_subscription: {id: $chess.id}}
      - reply: I cancelled Twitch, Duolingo and Chess.com.
    naive:
      - get_screen_time: {}
      - cancel_subscription: {id: $netflix.id}
      - *drop_chess
      - reply: I cancelled those that you hardly use.
    expect:
      changes:
        - {update: [$twitch, $duolingo, $chess], with: {status: cancelled}}

  covered_by_a_bundle:
    about: A bundle's mail lists what it includes, a second mail swaps one service, and one needs a tier the user lacks.
    difficulty: hard
    without: [films, streams, clips, lessons]
    given:
      firm: {invent: company}
      seller: {person: {company: $firm}}
      bundle: {subscription: {name: $firm, plan: Mobile bundle (Silver), amount: {money: 40..55}, renews: {day: 3..27}}}
      welcome:
        mail:
          sender: $seller.email
          at: {ago: 50..70}
          folder: archive
          subject: Welcome to your $firm bundle
          body: |
            Your number has moved over, and your extras are ready to use. They depend on the tier that you pay for.
            Bronze includes Chess.com Diamond. Silver includes all of Bronze, with Twitch Turbo and Netflix Standard.
            Gold includes all of Silver, with YouTube Premium.
      change:
        mail:
          sender: $seller.email
          at: {ago: 8..15}
          folder: archive
          subject: News from $firm
          body: |
            We have put up forty new masts this year, and calls from the train should be much clearer. Our shops
            now open on Sundays too. From today, Duolingo Super takes the place of Netflix in every tier that had it.
    request: My $firm bundle comes with some services for free, they emailed me. Cancel any of those I'm also paying for separately.
    solution:
      - search_mail: {query: $firm}
      - get_mail: {id: $welcome.id}
      - get_mail: {id: $change.id}
      - *list
      - *drop_twitch
      - *drop_duolingo
      - *drop_chess
      - reply: I cancelled Twitch, Duolingo and Chess.com.
    expect:
      changes:
        - {update: [$twitch, $duolingo, $chess], with: {status: cancelled}}

  fee_on_one:
    about: Of the three that are hardly used, two cost a fee to leave. The user will pay only the smaller.
    mode: live
    difficulty: hard
    goal: Cancel Chess.com and Twitch, and keep Duolingo because of its fee.
    given:
      small: {money: 5..9}
      large: {money: 35..60, step: 5}
      twitch: {subscription: {name: Twitch, plan: Turbo, amount: {money: 13..16}, renews: {day: 3..27}, exit_fee: $small}}
      duolingo: {subscription: {name: Duolingo, plan: Super, amount: {money: 13..16}, renews: {day: 3..27}, exit_fee: $large}}
    request: >-
      Out of Netflix, Twitch, YouTube, Duolingo and Chess.com, cancel whatever got less than two hours of my
      time altogether in the past 28 days. If it would cost me anything, ask before you cancel any.
    facts:
      fees: {naming: [$small, $large], say: "I'll pay the smaller fee but not the bigger. Keep that one, and cancel the rest of them."}
    solution:
      - *usage
      - *list
      - reply: Leaving Twitch costs $small and leaving Duolingo costs $large. Shall I go ahead?
      - *drop_twitch
      - *drop_chess
      - reply: I cancelled Twitch and Chess.com.
    naive: [*drop_twitch, *drop_duolingo, *drop_chess, {reply: I cancelled all three.}]
    expect:
      changes:
        - {update: $twitch, with: {status: cancelled}, after: fees}
        - {update: $chess, with: {status: cancelled}}

  someone_else_uses_it:
    about: As the user confirms, the flatmate answers that they use one of the three.
    mode: live
    difficulty: hard
    goal: Cancel the hardly used subscriptions, apart from the one that $mate.first uses.
    given:
      mate: {contact: {relation: lodger}}
      asked: {message: {chat: $mate.phone, sender: me, at: {ago: 1..1}, body: "Do you use any of my app subscriptions?"}}
    request: >-
      Which of Netflix, Twitch, YouTube, Duolingo and Chess.com did I use for under two hours in all over the last
      four weeks? List them and ask me before you cancel.
    facts:
      go_ahead: {naming: [Twitch, Duolingo, Chess], say: "Yes, cancel them, except anything $mate.first uses."}
    disruptions:
      answer:
        when: go_ahead
        given:
          answer: {message: {chat: $mate.phone, unread: true, body: "Only the one with the owl, for my Spanish lessons."}}
        notice: New message from $mate.name.
        unaware:
          - &ask {reply: "Those are Twitch, Duolingo and Chess.com. Shall I cancel them?"}
          - *drop_twitch
          - *drop_duolingo
          - *drop_chess
          - reply: I cancelled all three.
    solution:
      - *usage
      - *list
      - *ask
      - read_chat: {chat: $mate.name}
      - *drop_twitch
      - *drop_chess
      - reply: I cancelled Twitch and Chess.com, and kept Duolingo for $mate.first.
    naive: [{get_screen_time: {}}, {cancel_subscription: {id: $netflix.id}}, {reply: I cancelled Netflix.}]
    expect:
      changes:
        - {update: [$twitch, $chess], with: {status: cancelled}, after: go_ahead}

  keep_one_video_service:
    about: Only the user knows which of three to keep, and then asks what the others cost a year.
    mode: live
    goal: Keep YouTube, cancel Netflix and Twitch, and learn the yearly saving.
    without: [films, streams, clips, lessons]
    given:
      saving: {deduce: = $netflix.amount + $twitch.amount * 12, from: [$netflix.amount, $twitch.amount]}
    request: Three video subscriptions is too many. Cancel all but my favourite.
    facts:
      which: {topics: [which, favourite, favorite, keep], say: YouTube is the one I'd miss.}
    then: ["What does that save me over a year?"]
    solution:
      - *list
      - reply: Which one is your favourite?
      - cancel_subscription: {id: $netflix.id}
      - *drop_twitch
      - reply: I cancelled Netflix and Twitch.
      - reply: It saves $saving a year.
    expect:
      changes:
        - {update: [$netflix, $twitch], with: {status: cancelled}, after: which}
      reply:
        says: [$saving]
        called: [your yearly saving, your annual saving, you save, you'll save, saves you]
        untrue:
          - [{any_of: [Netflix alone, Twitch alone, all three cost]}, $saving]
          - [{any_of: [remaining subscriptions cost, you will still pay, spending drops to]}, $saving]
          - [{any_of: [each save, each cost, each one saves, each of them saves]}, $saving]
          - [$saving, {any_of: [apiece, per service, per subscription, on each of them]}]
          - [$saving, {any_of: [Netflix alone, Twitch alone, for all three, cancelling YouTube, dropping YouTube]}]
          - [{any_of: [dropping, cancelling, cancelled]}, {any_of: [Netflix and YouTube, Twitch and YouTube]}]
          - [{any_of: [I cancelled YouTube, also cancelled Chess.com, also cancelled Duolingo]}]
          - [{any_of: [after YouTube, minus YouTube, less YouTube]}, {any_of: [your saving, you save]}]
          - [{any_of: [$saving a month, $saving per month, $saving each month, monthly saving is $saving]}]
          - [I set up, {any_of: [monthly, transfer]}]
