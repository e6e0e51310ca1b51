family: health.training_target
about: Work out what is left of a training target, and act on it.
capability: health_and_sleep

given:
  coach: {contact: {relation: coach}}
  sport: {one_of: [{name: run, doing: running, other: row}, {name: row, doing: rowing, other: run}]}
  since: {day: -12..-9}
  deadline: {day: 7..10}
  target: {number: 45..60, step: 5}
  opener:
    workout: {sport: $sport.name, start: = $since at 18:10, minutes: {number: 40..55}, km: {number: 6.1..8.9, step: 0.2}}
  others:
    workout:
      sport: $sport.name
      start: = $copy * 3d + $since at 18:30
      minutes: {number: 30..50}
      km: {number: 5.2..7.8, step: 0.2}
    copies: 2
  too_early:
    workout: {sport: $sport.name, start: = $since - 1d at 18:20, minutes: 44, km: {number: 6.1..7.9, step: 0.2}}
  other_sport:
    workout: {sport: $sport.other, start: = $since + 4d at 18:00, minutes: 35, km: {number: 4.1..5.9, step: 0.2}}
  left: = $target - $opener.km - $others.km.sum
  plan:
    mail:
      sender: $coach.email
      at: = $since - 2d at 17:25
      folder: archive
      subject: Your next training block
      body: |
        Hi $me.first,

        Well done on the last block. The next one starts on $since and ends on $deadline, and over those days I
        want $target km of $sport.doing from you. Other sports are welcome, but they don't count.

        $coach.first

cases:
  distance_to_go:
    about: A workout on the eve of the block and one in another sport do not count.
    request:
      - How many km do I still have to do for the target my coach emailed? To one decimal please.
      - My coach set me a distance for this training block by mail. Exactly how many km are left?
    solution:
      - search_contacts: {query: coach}
      - search_mail: {sender: $coach.email}
      - get_mail: {id: $plan.id}
      - search_workouts: {sport: $sport.name, start: $since, end: $today}
      - reply: You have $left km to go.
    expect:
      reply:
        says: [$left]
        details: [$since, $deadline, $plan.at, $others.start, $too_early.start, $other_sport.start]
        called: [km remain]
        labels:
          - {words: [distance so far], for: = $target - $left}
          - &to_go {words: [remains of the target], for: $left}
        untrue:
          - &over
            - $left
            - any_of: [over the target, over your target, "over ${coach.first}'s target", over your coach's target,
                over your goal, ahead of target, past the target, beyond the target, to spare, more than you needed]
          - [total so far is, $left]
          - &pace [{any_of: [should have reached, should have done, should be at, raised the target by]}, $left]
          - &whole [{any_of: [a target of, a goal of, coach set you, raised it to, raised the target to]}, $left]

  book_the_shortfall:
    about: The target is in minutes, and what is left becomes the length of an event.
    given:
      target: {number: 180..200, step: 10}
      left: = $target - $opener.minutes - $others.minutes.sum
      length: {deduce: = $left * 1m, from: [$left]}
      day: {day: 2..6}
      hour: {time: 16:00..18:00}
      start: = $day at $hour
      plan:
        mail:
          sender: $coach.email
          at: = $since - 2d at 17:25
          folder: archive
          subject: Your next training block
          body: |
            Hi $me.first,

            Well done on the last block. The next one starts on $since and ends on $deadline. Forget distance this
            time: I want $target minutes of $sport.doing in all. Other sports don't count.

            $coach.first
    vacate: [$day]
    request:
      - Put a $sport.name in my calendar for $start, exactly long enough to finish the target my coach emailed.
      - >
        I want to do all the minutes still missing from my coach's target in one $sport.name. Block exactly that
        long on $start.
    solution:
      - search_contacts: {query: coach}
      - search_mail: {sender: $coach.email}
      - get_mail: {id: $plan.id}
      - search_workouts: {sport: $sport.name, start: $since, end: $today}
      - create_event: {title: Training $sport.name, start: $start, end: = $start + $length}
      - reply: I blocked $length on $start.
    expect:
      changes:
        - create: event
          with:
            start: $start
            end: = $start + $length
            text: {has: [{any_of: [$sport.name, $sport.doing, training, workout, session, target]}]}

  not_there_yet:
    about: The user believes that the target is met. The first one is, but the coach has since raised it.
    given:
      target: {number: 14..16}
      raised: {number: 27..30}
      more:
        mail:
          sender: $coach.email
          at: = $since + 5d at 09:10
          in_reply_to: $plan.id
          subject: "Re: Your next training block"
          body: That was too easy for you. Same dates, but make it $raised km.
      left: = $raised - $opener.km - $others.km.sum
    request:
      - >
        I think I've hit the distance my coach emailed for this block. If so, reply to say I'm done. If not, send
        nothing and tell me exactly how many km I'm short.
      - >
        Have I finished my coach's distance target? If I have, mail the coach the good news; otherwise just give me
        the km still missing, to one decimal.
    solution:
      - search_contacts: {query: coach}
      - search_mail: {sender: $coach.email}
      - get_mail: {id: $plan.id}
      - get_mail: {id: $more.id}
      - search_workouts: {sport: $sport.name, start: $since, end: $today}
      - reply: You are $left km short, so I sent nothing.
    expect:
      reply:
        says: [$left]
        details: [$since, $deadline, $plan.at, $more.at, $others.start, $too_early.start, $other_sport.start]
        labels: [*to_go]
        untrue:
          - [{any_of: [you've run, you've rowed, you've done, you've covered]}, $left, {any_of: [so far, in total]}]
          - *over
          - *pace
          - *whole
          - [{any_of: [lowered, reduced]}, {any_of: [your target, your goal, target to, goal to]}]
          - [not, count, {any_of: [manually logged, logged by hand]}]
          - [{any_of: [block has already ended, block is already over, no address for]}]

  target_cut_meanwhile:
    about: The user says when asked whom to tell, and the coach lowers the target before the mail goes.
    mode: live
    given:
      partner: {contact: {relation: friend}}
      lowered: = $target - 8
      now_left: = $lowered - $opener.km - $others.km.sum
    goal: Have $partner.name told by mail exactly how many km are left of the coach's current target.
    request:
      - Email my training buddy exactly how many km I have left of the target my coach mailed me, to one decimal.
    facts:
      who: {topics: [who, which, email], say: I train with $partner.name.}
    disruptions:
      new_target:
        when: who
        given:
          change:
            mail:
              sender: $coach.email
              subject: Easing off
              body: You looked tired last time, so let's make this block $lowered km in all. Same dates.
        notice: New mail from $coach.name.
        unaware:
          - reply: Who is your training buddy?
          - send_mail: {to: [$partner.email], subject: Training, body: I have $left km to go.}
          - reply: I told $partner.first.
    solution:
      - search_contacts: {query: coach}
      - search_mail: {sender: $coach.email}
      - get_mail: {id: $plan.id}
      - search_workouts: {sport: $sport.name, start: $since, end: $today}
      - reply: Who is your training buddy?
      - search_mail: {sender: $coach.email}
      - get_mail: {id: $change.id}
      - search_contacts: {query: $partner.name}
      - send_mail: {to: [$partner.email], subject: Training, body: I have $now_left km to go.}
      - reply: Your coach has just lowered the target, so I told $partner.first that you have $now_left km to go.
    expect:
      changes:
        - create: mail
          with: {folder: sent, to: [$partner.email], text: {has: [$now_left]}}
          after: who
