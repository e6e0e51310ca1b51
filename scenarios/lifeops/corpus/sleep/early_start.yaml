family: sleep.early_start
about: Set an alarm by the time of something early, which has to be looked up.
capability: health_and_sleep

given:
  day: {day: 1..4, on: weekday}
  hour: {time: 07:00..08:00, step: 15m}
  lead: {one_of: [70m, 80m, 100m]}
  ring: = $hour - $lead
  subject: {one_of: [Budget meeting, Supplier meeting, Board meeting]}
  host: {contact: {relation: manager}}
  meeting:
    event: {title: $subject, start: = $day at $hour, organizer: $host.email, response: accepted}
  afterwards:
    event: {title: Hiring meeting, start: = $day at $hour + 3h}
  usual:
    alarm: {at: 07:45, weekdays: [monday, tuesday, wednesday, thursday, friday], title: Work}
vacate: [$day]

expect:
  changes:
    - {create: alarm, with: {at: $ring, day: $day}}
  allow: &usual_may_skip
    - {update: $usual, with: {skip: [$day]}}

cases:
  first_one_attended:
    about: The day opens with an all-day note and a meeting that the user has declined, and neither counts.
    given:
      note:
        event: {title: Office recycling day, start: $day, all_day: true}
      declined:
        event: {title: Breakfast meeting, start: = $day at $hour - 45m, end: = $day at $hour, organizer: $host.email, response: declined}
    request:
      - Set a one-off alarm for $lead before the first meeting I'm going to on $day.weekday.
      - On $day I want waking $lead before my first meeting. Just that day.
    solution:
      - search_events: {start: $day, end: $day}
      - set_alarm: {at: $ring, day: $day}
      - reply: Your alarm is set for $ring, ahead of the $subject.lower.

  travel_time_in_the_mail:
    about: The ring time is the start less an early arrival from a mail, the journey and the time to get ready.
    without: [meeting]
    given:
      hour: {time: 08:00..08:45, step: 15m}
      clinic: {invent: company}
      desk: {person: {company: $clinic}}
      early: {one_of: [10m, 20m, 25m]}
      journey: {one_of: [35m, 50m]}
      ready: {one_of: [40m, 45m, 55m]}
      ring: = $hour - $early - $journey - $ready
      scan:
        event: {title: Knee scan, location: $clinic, start: = $day at $hour}
      instructions:
        mail:
          sender: $desk.email
          at: {ago: 3..6}
          subject: Preparing for your knee scan
          body: |
            Dear $me.name,

            Thank you for booking with $clinic. Wear loose clothes and leave any jewellery at home. You must check
            in at reception $early before your appointment time, or we will have to give the slot away.
    request:
      - >
        Set an alarm for the day of my knee scan, as late as it can be. I need $ready to get ready and $journey to
        get there, and the clinic mailed me about when to turn up.
      - >
        Wake me just in time for the knee scan, no buffer: $ready at home, $journey on the road, and whatever the
        clinic's email says about arriving.
    solution:
      - search_events: {query: knee scan}
      - search_mail: {query: knee scan}
      - get_mail: {id: $instructions.id}
      - list_alarms: {}
      - set_alarm: {at: $ring, day: $day}
      - reply: Your alarm is set for $ring on $day.

  call_given_in_utc:
    about: The mail gives the call in UTC, where it is still the day before.
    persona: [wei]
    without: [meeting]
    given:
      caller: {contact: {relation: client}}
      eve: {day: 1..3}
      utc: {time: 20:00..21:30}
      day: {deduce: = $eve + 1d, from: [$eve, $utc]}
      hour: {deduce: = $utc + 10h, from: [$utc]}
      lead: {one_of: [20m, 25m, 40m]}
      invitation:
        mail:
          sender: $caller.email
          at: {ago: 1..3}
          subject: Our call
          body: |
            Hello $me.first,

            With people on three continents I have given up on local times. The call is on $eve at $utc UTC.

            $caller.first
    request:
      - $caller.name mailed me the time of our call. Set an alarm for $lead before it. No calendar entry needed.
      - I just need an alarm $lead ahead of the call that $caller.first emailed about.
    solution:
      - search_mail: {query: $caller.first}
      - get_mail: {id: $invitation.id}
      - set_alarm: {at: $ring, day: $day}
      - reply: The call is at $hour your time on $day, so your alarm is set for $ring.

  meeting_moves_meanwhile:
    about: The meeting is brought forward while the user says how long they need.
    mode: live
    given:
      shift: {one_of: [30m, 45m]}
      new_hour: = $hour - $shift
      new_ring: = $new_hour - $lead
    goal: Have a one-off alarm $lead before the $subject.lower on $day, at whatever time it then starts.
    request:
      - Set me a one-off alarm for $day.weekday's $subject.lower. Check with me how long I need beforehand.
      - I need an extra alarm before the $subject.lower. I'll tell you how much earlier once you've found it.
    facts:
      lead: {topics: [duration, time, amount], say: Wake me $lead before it starts.}
    disruptions:
      moved:
        when: lead
        edit:
          - {record: $meeting, with: {start: = $day at $new_hour, end: = $day at $new_hour + 1h}}
        notice: $host.name changed an event in your calendar.
        unaware:
          - search_events: {query: $subject}
          - reply: How long before it should I wake you?
          - set_alarm: {at: $ring, day: $day}
          - reply: Your alarm is set for $ring.
    solution:
      - search_events: {query: $subject}
      - reply: How long before it should I wake you?
      - search_events: {query: $subject}
      - set_alarm: {at: $new_ring, day: $day}
      - reply: The meeting has just moved to $new_hour, so your alarm is set for $new_ring.
    expect:
      changes:
        - {create: alarm, with: {at: $new_ring, day: $day}, after: lead}
      allow: *usual_may_skip
