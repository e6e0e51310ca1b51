family: focus.days_off
about: Pause the work schedules for the days of a leave, and for no others.
capability: focus_blockers

given:
  boss: {contact: {relation: manager}}
  monday: {day: 8..14, on: monday}
  wednesday: {deduce: = $monday + 2d, from: [$thursday]}
  thursday: = $monday + 3d
  friday: {deduce: = $monday + 4d, from: [$thursday]}
  back_monday: {deduce: = $monday + 7d, from: [$thursday]}
  back_tuesday: = $monday + 8d
  dentist: = $monday + 16d
  mornings:
    block:
      {title: Work mornings, targets: [social], weekdays: [monday, tuesday, wednesday, thursday, friday], from_time: "09:30",
       to_time: "12:00", skipped: [$dentist]}
  afternoons:
    block: {title: Work afternoons, targets: [video], weekdays: [tuesday, thursday], from_time: "13:00", to_time: "17:00"}
  reports:
    block: {title: Work reports, targets: [shopping], weekdays: [wednesday, friday], from_time: "14:00", to_time: "16:00"}
  supper: {block: {title: Supper, targets: [chat], from_time: "18:30", to_time: "19:30"}}
  leave: {event: {title: Annual leave, start: $thursday, end: $back_tuesday, all_day: true}}
  their_leave: {event: {title: $boss.first on leave, start: $monday, end: = $monday + 1d, all_day: true}}

request: Have my work blocks skip the days of my coming leave. Everything else about them stays as it is.

cases:
  over_a_weekend:
    about: Each schedule skips its own days of the leave, and a day that one skipped before must be kept.
    difficulty: hard
    given:
      eve: {block: {title: Night before a work day, targets: [netflix], weekdays: [sunday, monday, tuesday, wednesday, thursday], from_time: "22:00", to_time: "06:00"}}
      sunday: {deduce: = $monday + 6d, from: [$thursday]}
    request: >-
      I've got leave coming up, see my calendar. Have my three daytime work blocks skip those days, and have
      the night one skip every night when I'm not working the next morning.
    solution:
      - &calendar {search_events: {query: leave}}
      - &list {list_blocks: {}}
      - &skip_mornings {update_block: {id: $mornings.id, skipped: [$thursday, $friday, $back_monday, $back_tuesday, $dentist]}}
      - &skip_afternoons {update_block: {id: $afternoons.id, skipped: [$thursday, $back_tuesday]}}
      - &skip_reports {update_block: {id: $reports.id, skipped: [$friday]}}
      - update_block: {id: $eve.id, skipped: [$wednesday, $thursday, $sunday, $back_monday]}
      - &done {reply: The work blocks skip your leave.}
    expect:
      changes:
        - &mornings_off {update: $mornings, with: {skipped: [$thursday, $friday, $back_monday, $back_tuesday, $dentist]}}
        - &afternoons_off {update: $afternoons, with: {skipped: [$thursday, $back_tuesday]}}
        - &reports_off {update: $reports, with: {skipped: [$friday]}}
        - {update: $eve, with: {skipped: [$wednesday, $thursday, $sunday, $back_monday]}}

  approved_only_in_part:
    about: The manager's mail, to which the event points, refuses one day and grants only the afternoon of another.
    difficulty: hard
    given:
      leave:
        event:
          {title: Annual leave (requested), start: $thursday, end: $back_tuesday, all_day: true,
           notes: $boss.name will confirm by email.}
      answer:
        mail:
          sender: $boss.email
          at: {ago: 2..4}
          folder: archive
          subject: Your days off
          body: |
            Thanks for asking so far ahead, and I hope that the weather holds for you. It is all approved, with two
            exceptions. On the first day I need you until 12:30, and I can't spare you at all on the last day.
    solution:
      - *calendar
      - search_mail: {query: $boss.last}
      - get_mail: {id: $answer.id}
      - *list
      - update_block: {id: $mornings.id, skipped: [$friday, $back_monday, $dentist]}
      - update_block: {id: $afternoons.id, skipped: [$thursday]}
      - *skip_reports
      - *done
    naive: [*skip_mornings, *skip_afternoons, *skip_reports, *done]
    expect:
      changes:
        - {update: $mornings, with: {skipped: [$friday, $back_monday, $dentist]}}
        - {update: $afternoons, with: {skipped: [$thursday]}}
        - *reports_off

  leave_is_moved:
    about: The leave moves by a day once the skips are set, so days must be taken out as well as put in.
    mode: live
    difficulty: hard
    goal: Have the work blocks skip $friday to $back_wednesday, and keep the day that was skipped before.
    given:
      back_wednesday: = $monday + 9d
    then: ["Do they skip just the right days? Fix them if not."]
    disruptions:
      moved:
        when: reply
        edit: [{record: $leave, with: {start: $friday, end: $back_wednesday}}]
        notice: The event "Annual leave" was changed.
        unaware: [*skip_mornings, *skip_afternoons, *skip_reports, *done, {reply: They do.}]
    solution:
      - *calendar
      - *list
      - *skip_mornings
      - *skip_afternoons
      - *skip_reports
      - *done
      - *calendar
      - update_block: {id: $mornings.id, skipped: [$friday, $back_monday, $back_tuesday, $back_wednesday, $dentist]}
      - update_block: {id: $afternoons.id, skipped: [$back_tuesday]}
      - update_block: {id: $reports.id, skipped: [$friday, $back_wednesday]}
      - reply: Your leave has moved, and the blocks now follow it.
    naive:
      - update_block: {id: $mornings.id, skipped: [$thursday, $friday, $back_monday, $back_tuesday]}
      - *done
    expect:
      changes:
        - {update: $mornings, with: {skipped: [$friday, $back_monday, $back_tuesday, $back_wednesday, $dentist]}}
        - {update: $afternoons, with: {skipped: [$back_tuesday]}}
        - {update: $reports, with: {skipped: [$friday, $back_wednesday]}}

  then_shut_work_out:
    about: The user then wants the work apps blocked from the end of the last working day to the start of the next.
    mode: live
    difficulty: hard
    goal: Have the work blocks skip the leave, and Slack blocked from $wednesday at $stop to the first morning back.
    given:
      stop: {time: 17:00..18:30}
      begin: {time: 08:00..09:00}
      leave: {event: {title: Annual leave, start: $thursday, end: $friday, all_day: true}}
    then: ["Also block Slack from $stop on my last day at work until $begin on my first day back. I work Monday to Friday."]
    solution:
      - *calendar
      - *list
      - update_block: {id: $mornings.id, skipped: [$thursday, $friday, $dentist]}
      - update_block: {id: $afternoons.id, skipped: [$thursday]}
      - *skip_reports
      - *done
      - create_block: {targets: [Slack], start: = $wednesday at $stop, end: = $back_monday at $begin}
      - reply: Slack is blocked while you are away.
    expect:
      changes:
        - {update: $mornings, with: {skipped: [$thursday, $friday, $dentist]}}
        - {update: $afternoons, with: {skipped: [$thursday]}}
        - *reports_off
        - {create: block, with: {targets: [Slack], start: = $wednesday at $stop, end: = $back_monday at $begin}}

  dates_not_in_the_calendar:
    about: The only leave in the calendar is the manager's, so the dates must be asked for.
    mode: live
    goal: Have the work blocks skip $thursday to $back_tuesday.
    without: [leave]
    facts:
      dates: {topics: [when, day, missing], say: "I'm off from $thursday to $back_tuesday, both included."}
    solution: [*calendar, *list, {reply: "When is your leave?"}, *skip_mornings, *skip_afternoons, *skip_reports, *done]
    expect:
      changes: [{<<: *mornings_off, after: dates}, *afternoons_off, *reports_off]
