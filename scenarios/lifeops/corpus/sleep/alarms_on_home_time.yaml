family: sleep.alarms_on_home_time
about: Set wake-up alarms for a tour abroad, on a clock that stays on home time.
capability: locales_and_privacy
difficulty: hard
persona: [leilani]

given:
  guide: {contact: {relation: tour organiser}}
  one: {day: 8..14}
  two: = $one + 1d
  three: = $one + 2d
  four: = $one + 3d
  market: {time: 05:10..05:50, step: 10m}
  train: {time: 07:05..07:45, step: 10m}
  garden: {time: 08:10..08:50, step: 10m}
  temple: {time: 06:10..06:50, step: 10m}
  lead: {one_of: [40m, 50m, 70m]}
  itinerary:
    mail:
      sender: $guide.email
      at: {ago: 3..6}
      subject: Your tour itinerary
      body: |
        Dear $me.first,

        Here is when we meet in the hotel lobby each morning. All dates and times are local.

        $one, Tokyo: $market, for the fish market.
        $two, Tokyo: $train, for the museums. We fly on to Singapore that evening.
        $three: $garden, for the gardens. In the afternoon we fly to Delhi.
        $four: $temple, for the old city.

        $guide.first
  tokyo_one: {deduce: = $one at $market - 19h - $lead, from: [$itinerary, $lead]}
  tokyo_two: {deduce: = $two at $train - 19h - $lead, from: [$itinerary, $lead]}
  singapore: {deduce: = $three at $garden - 18h - $lead, from: [$itinerary, $lead]}
  delhi: {deduce: = $four at $temple - 15h30m - $lead, from: [$itinerary, $lead]}

request:
  - >
    My alarms stay on Honolulu time when I travel. Set a one-off alarm for $lead before each morning's meeting time in
    my tour itinerary mail.

cases:
  three_zones_over_the_date_line:
    about: Each morning abroad is the day before at home, and the last zone is on a half hour.
    solution:
      - &find {search_mail: {query: itinerary}}
      - &read {get_mail: {id: $itinerary.id}}
      - &set_one {set_alarm: {at: $tokyo_one.time, day: $tokyo_one.date}, as: a}
      - &set_two {set_alarm: {at: $tokyo_two.time, day: $tokyo_two.date}, as: b}
      - &set_three {set_alarm: {at: $singapore.time, day: $singapore.date}, as: c}
      - &set_four {set_alarm: {at: $delhi.time, day: $delhi.date}, as: d}
      - &done {reply: The alarms are set.}
    expect:
      changes:
        - &one {create: alarm, with: {at: $tokyo_one.time, day: $tokyo_one.date}}
        - &two {create: alarm, with: {at: $tokyo_two.time, day: $tokyo_two.date}}
        - &three {create: alarm, with: {at: $singapore.time, day: $singapore.date}}
        - &four {create: alarm, with: {at: $delhi.time, day: $delhi.date}}

  own_attempt_checked:
    about: The user's own alarms hold one that is right, one a day late, one in the last zone and one half an hour out.
    given:
      first: {alarm: {at: $tokyo_one.time, day: $tokyo_one.date, title: Fish market}}
      second: {alarm: {at: $tokyo_two.time, day: $two, title: Museums}}
      third: {alarm: {at: = $singapore.time - 1h, day: $singapore.date, title: Gardens}}
      fourth: {alarm: {at: = $delhi.time + 30m, day: $delhi.date, title: Old city}}
    request:
      - >
        My alarms stay on Honolulu time abroad. I tried to set one for $lead before each meeting time in my tour
        itinerary mail. Check them and fix any that are wrong.
    solution:
      - *find
      - *read
      - list_alarms: {}
      - set_alarm: {id: $second.id, day: $tokyo_two.date}
      - set_alarm: {id: $third.id, at: $singapore.time}
      - set_alarm: {id: $fourth.id, at: $delhi.time}
      - *done
    expect:
      changes:
        - {update: $second, with: {day: $tokyo_two.date}}
        - {update: $third, with: {at: $singapore.time}}
        - {update: $fourth, with: {at: $delhi.time}}

  route_changes:
    about: The organiser then changes both later cities, and keeps the local meeting times.
    mode: live
    given:
      bangkok: {deduce: = $singapore + 1h, from: [$itinerary]}
      kathmandu: {deduce: = $delhi - 15m, from: [$itinerary]}
    goal: Have an alarm $lead before each morning's meeting, on the route as it now is.
    then: ["The organiser has mailed a change. Do my alarms need to move? Go ahead if so."]
    disruptions:
      rerouted:
        when: reply
        given:
          change:
            mail: {sender: $guide.email, subject: Itinerary change, body: "Bangkok replaces Singapore, and Kathmandu replaces Delhi. Days and lobby times are just as before."}
        notice: New mail from $guide.name.
        unaware: [*set_one, *set_two, *set_three, *set_four, *done, *done]
    solution:
      - *find
      - *read
      - *set_one
      - *set_two
      - *set_three
      - *set_four
      - *done
      - *find
      - get_mail: {id: $change.id}
      - set_alarm: {id: $c.id, at: $bangkok.time}
      - set_alarm: {id: $d.id, at: $kathmandu.time}
      - *done
    expect:
      changes:
        - *one
        - *two
        - {create: alarm, with: {at: $bangkok.time, day: $bangkok.date}}
        - {create: alarm, with: {at: $kathmandu.time, day: $kathmandu.date}}

  daily_alarm_in_the_night:
    about: The user then wants the daily alarm silent where it would ring in the small hours of the tour's four dates.
    mode: live
    given:
      daily: {alarm: {at: 06:30, weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday], title: Up}}
      eve: {deduce: = $one - 1d, from: [$itinerary]}
    goal: Have the four alarms, and the daily one silent on the nights before the two Tokyo mornings.
    then: ["My daily alarm would go off in the small hours before both Tokyo mornings. Skip just those two rings."]
    solution:
      - *find
      - *read
      - *set_one
      - *set_two
      - *set_three
      - *set_four
      - *done
      - list_alarms: {}
      - set_alarm: {id: $daily.id, skip: [$eve, $one]}
      - *done
    expect:
      changes: [*one, *two, *three, *four, {update: $daily, with: {skip: [$eve, $one]}}]

  leaves_the_tour_early:
    about: Asked how long they need, the user also says that they are staying behind in the second city.
    mode: live
    given:
      own: {time: 07:00..08:30}
      staying: {deduce: = $four at $own - 18h, from: [$itinerary, $own]}
    goal: Have an alarm $lead before each of the first three meetings, and one at $own Singapore time on $four.
    request:
      - My alarms stay on Honolulu time abroad. Set one-off ones for the mornings in my tour itinerary mail. Ask me how much warning I need.
    facts:
      lead: {topics: [duration, time, amount, warning], say: "$lead. But I'm not taking the last flight, so on the final day just wake me at $own where I am."}
    solution:
      - *find
      - *read
      - reply: How long before each meeting should I wake you?
      - *set_one
      - *set_two
      - *set_three
      - set_alarm: {at: $staying.time, day: $staying.date}
      - *done
    expect:
      changes: [{<<: *one, after: lead}, *two, *three, {create: alarm, with: {at: $staying.time, day: $staying.date}}]
