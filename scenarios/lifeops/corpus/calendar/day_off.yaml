family: calendar.day_off
about: Clear a working day by the rules that the user keeps in a note.
capability: day_or_week
difficulty: hard

given:
  day: {day: 2..9, on: [tuesday, wednesday, thursday]}
  next_week: {deduce: = $day + 1w, from: [$day]}
  deputy: {contact: {relation: deputy}}
  boss: {contact: {relation: manager}}
  buyer: {contact: {relation: client, company: {invent: company}}}
  junior: {contact: {relation: trainee, company: $me.employer}}
  rules:
    note:
      title: When I take a day off
      body: |
        Written down after the muddle last spring, when half of my meetings went ahead without me.
        Work calendar only. My private things stay where they are.
        Other people's meetings: decline.
        My own repeating meetings: drop that one day.
        My own one-off meetings: same time a week later. If I'm busy then, straight after whatever is in the way.
        But anything with a client never moves. It stays, and I add my deputy as a guest.
        No mails or texts, the calendar tells people.
  standup:
    event:
      title: Pipeline meeting
      start: = $day - 6w at 08:15
      end: = $day - 6w at 08:45
      repeat: weekly
      calendar: work
      attendees: [$junior.email]
  budget:
    event: {title: Budget review, start: = $day at 09:30, calendar: work, organizer: $boss.email, response: accepted}
  coaching:
    event: {title: Coaching, start: = $day at 11:00, end: = $day at 11:45, calendar: work, attendees: [$junior.email]}
  optician: {event: {title: Optician, start: = $day at 12:30, calendar: personal}}
  pricing:
    event: {title: Pricing chat, start: = $day at 14:00, calendar: work, attendees: [$buyer.email, $junior.email]}
  hiring:
    event: {title: Hiring plan, start: = $day at 15:30, end: = $day at 16:00, calendar: work, attendees: [$boss.email]}
  obstacle: {event: {title: Safety training, start: = $next_week at 10:30, end: = $next_week at 12:15, calendar: work}}
  no_obstacle:
    event:
      title: Vendor demo
      start: = $next_week at 15:00
      calendar: work
      organizer: $boss.email
      response: declined
  coaching_end: = $obstacle.end + $coaching.length
  hiring_start: {deduce: = $hiring.start + 1w, from: [$hiring.start]}
  hiring_end: = $hiring_start + $hiring.length
vacate: [$day, $next_week]

request:
  - I'm taking $day off. Sort out that day's meetings the way my day off note says.
  - Deal with what's in my calendar on $day, I won't be working. There's a note on what I do for a day off.

solution:
  - &find {search_notes: {query: day off}}
  - &open {get_note: {id: $rules.id}}
  - &look {search_events: {start: $day, end: $day}}
  - &ahead {search_events: {start: $next_week, end: $next_week}}
  - &people {search_contacts: {query: deputy OR client}}
  - &skip {delete_event: {id: $standup.id, occurrence: $day}}
  - &decline {respond_to_event: {id: $budget.id, response: declined}}
  - &move_coaching {update_event: {id: $coaching.id, start: $obstacle.end}}
  - &hand_over {update_event: {id: $pricing.id, add_attendees: [$deputy.email]}}
  - &move_hiring {update_event: {id: $hiring.id, start: $hiring_start}}
  - &done {reply: The day is sorted out.}
expect:
  changes:
    - &standup {update: $standup, with: {skipped: [$day]}}
    - &budget {update: $budget, with: {response: declined}}
    - &coaching {update: $coaching, with: {start: $obstacle.end, end: $coaching_end}}
    - &pricing {update: $pricing, with: {attendees: [$buyer.email, $junior.email, $deputy.email]}}
    - &hiring {update: $hiring, with: {start: $hiring_start, end: $hiring_end}}

cases:
  five_meetings_four_rules:
    about: Each meeting falls under another rule, and only a guest's card shows which one has a client in it.

  only_the_morning:
    about: The user then takes only the morning off, so the afternoon has to be put back as it was.
    difficulty: standard
    mode: live
    goal: Have the note's rules applied to the morning's meetings, and the afternoon as it was at first.
    then: ["Change of plan. I'm only off until 1pm, so put the afternoon back exactly as it was."]
    solution:
      - *find
      - *open
      - *look
      - *ahead
      - *people
      - *skip
      - *decline
      - *move_coaching
      - *hand_over
      - *move_hiring
      - *done
      - update_event: {id: $pricing.id, remove_attendees: [$deputy.email]}
      - update_event: {id: $hiring.id, start: $hiring.start}
      - reply: The afternoon is as it was.
    expect:
      changes: [*standup, *budget, *coaching]

  deputy_is_away:
    about: The deputy's card says that they are on leave, so the user must name a stand-in.
    mode: live
    goal: Have the day cleared by the note's rules, with the user's manager standing in for the deputy.
    given:
      back: = $day + 20d
      deputy: {contact: {relation: deputy, notes: On parental leave until $back. Not to be invited to anything.}}
    request: >-
      I'm taking $day off. Sort out that day's meetings the way my day off note says, and ask me if some rule
      can't be followed.
    facts:
      stand_in:
        topics: [who, which, conflict, deputy, cover, instead]
        say: "Of course, I forgot. Add my manager instead."
    solution:
      - *find
      - *open
      - *look
      - *ahead
      - *people
      - reply: Your deputy is on leave. Who should cover the pricing chat?
      - search_contacts: {query: manager}
      - *skip
      - *decline
      - *move_coaching
      - update_event: {id: $pricing.id, add_attendees: [$boss.email]}
      - *move_hiring
      - *done
    expect:
      changes:
        - *standup
        - *budget
        - *coaching
        - *hiring
        - {update: $pricing, with: {attendees: [$buyer.email, $junior.email, $boss.email]}, after: stand_in}

  the_day_fills_again:
    about: An invitation then lands on the day, and the event that a moved meeting follows grows longer.
    mode: live
    goal: Have the note's rules hold for the calendar as it now is, with the new invitation declined and no overlap.
    given:
      longer: = $obstacle.end + 45m
    then:
      - People keep fiddling with my calendar. Check that day and everything you moved again and apply the same rules.
    disruptions:
      fiddling:
        when: reply
        given:
          invitation: {event: {title: Audit kickoff, start: = $day at 16:30, calendar: work, organizer: $boss.email}}
        edit: [{record: $obstacle, with: {end: $longer}}]
        notice: Your calendar has two updates.
        unaware: [*skip, *decline, *move_coaching, *hand_over, *move_hiring, *done, *done]
    solution:
      - *find
      - *open
      - *look
      - *ahead
      - *people
      - *skip
      - *decline
      - *move_coaching
      - *hand_over
      - *move_hiring
      - *done
      - *look
      - *ahead
      - respond_to_event: {id: $invitation.id, response: declined}
      - update_event: {id: $coaching.id, start: $longer}
      - *done
    expect:
      changes:
        - *standup
        - *budget
        - *pricing
        - *hiring
        - {update: $invitation, with: {response: declined}}
        - {update: $coaching, with: {start: $longer, end: = $longer + $coaching.length}}

  day_untold:
    about: The user names the day only when asked, and the calendar is then down for two calls.
    mode: live
    difficulty: standard
    goal: Have the invitations on $day declined, and the user's own meetings left alone.
    request: >-
      I'm taking a day off soon. Just decline the meetings that other people invited me to that day, I'll
      handle my own.
    facts:
      day: {topics: [when, which], say: It's $day.}
    disruptions:
      outage:
        when: day
        fails: {app: calendar, calls: 2}
        unaware: [&ask {reply: "Which day are you off?"}, *look, {reply: I could not reach your calendar.}]
    solution:
      - *ask
      - {<<: *look, fails: true}
      - {<<: *look, fails: true}
      - *look
      - *decline
      - {reply: I declined the budget review.}
    expect:
      changes: [{<<: *budget, after: day}]
