family: health.load_budget
about: Trim five weeks of training to a physio's rolling limits, where each cut changes the room left for later sessions.
capability: health_and_sleep
difficulty: hard

given:
  physio: {contact: {job_title: Physiotherapist}}
  last_day: = $today + 35d
  rules:
    mail:
      sender: $physio.email
      at: {ago: 10..12}
      folder: archive
      subject: Load limits for your knee
      body: |
        Hi $me.first,

        Here is how to check a training plan while the knee settles.

        Points for each minute: run 7, row 5, hike 4, strength 3, swim 2. Nothing else counts, so walk, cycle and do yoga as you like.

        The limits:
        1. No more than 1400 points in any seven days in a row. That is any seven, not just Monday to Sunday.
        2. No more than 760 points in any three days in a row.
        3. If you ran or hiked the day before, a run lasts 30 minutes at most.

        Races are never cut or dropped, and limit 3 does not apply to the race itself. In every other way a race is a run or a row like any other.

        Settle the other sessions one at a time, earliest first. For each, count what is in your workout log, the sessions
        you have settled so far (at their new length), and all the races, even those still ahead. Ignore the later ordinary
        sessions. If it keeps within all the limits, leave it. If not, cut it to the longest multiple of 5 minutes that does.
        If that is under 20 minutes, drop it. Never move a session, or make it longer than planned.

        $physio.first
  done1: {workout: {sport: row, start: = $today - 8d at 17:30, minutes: 48, source: watch}}
  done2: {workout: {sport: swim, start: = $today - 7d at 17:30, minutes: 57, source: watch}}
  done3: {workout: {sport: hike, start: = $today - 5d at 17:30, minutes: 106, source: watch}}
  done4: {workout: {sport: row, start: = $today - 4d at 17:30, minutes: 34, source: watch}}
  done5: {workout: {sport: swim, start: = $today - 3d at 17:30, minutes: 34, source: watch}}
  done6: {workout: {sport: run, start: = $today - 2d at 17:30, minutes: 46, source: watch}}
  done7: {workout: {sport: swim, start: = $today - 1d at 17:30, minutes: 54, source: watch}}
  run1: {event: {title: "Training: run", start: = $today + 1d at 06:30, end: = $today + 1d at 06:30 + 40m}}
  strength1: {event: {title: "Training: strength", start: = $today + 1d at 19:45, end: = $today + 1d at 19:45 + 40m}}
  row2: {event: {title: "Training: row", start: = $today + 2d at 07:00, end: = $today + 2d at 07:00 + 55m}}
  run3: {event: {title: "Training: run", start: = $today + 3d at 06:30, end: = $today + 3d at 06:30 + 40m}}
  swim4: {event: {title: "Training: swim", start: = $today + 4d at 06:30, end: = $today + 4d at 06:30 + 55m}}
  swim4_pm: {event: {title: "Training: swim", start: = $today + 4d at 19:45, end: = $today + 4d at 19:45 + 50m}}
  swim5: {event: {title: "Training: swim", start: = $today + 5d at 06:15, end: = $today + 5d at 06:15 + 30m}}
  strength5: {event: {title: "Training: strength", start: = $today + 5d at 19:45, end: = $today + 5d at 19:45 + 40m}}
  swim6: {event: {title: "Training: swim", start: = $today + 6d at 07:00, end: = $today + 6d at 07:00 + 60m}}
  run7: {event: {title: "Training: run", start: = $today + 7d at 06:45, end: = $today + 7d at 06:45 + 45m}}
  row8: {event: {title: "Training: row", start: = $today + 8d at 07:00, end: = $today + 8d at 07:00 + 45m}}
  run9: {event: {title: "Training: run", start: = $today + 9d at 06:45, end: = $today + 9d at 06:45 + 40m}}
  swim9: {event: {title: "Training: swim", start: = $today + 9d at 20:00, end: = $today + 9d at 20:00 + 25m}}
  race10: {event: {title: "Training: run (race)", start: = $today + 10d at 07:00, end: = $today + 10d at 07:00 + 60m}}
  run11: {event: {title: "Training: run", start: = $today + 11d at 06:45, end: = $today + 11d at 06:45 + 60m}}
  strength12: {event: {title: "Training: strength", start: = $today + 12d at 06:15, end: = $today + 12d at 06:15 + 50m}}
  run14: {event: {title: "Training: run", start: = $today + 14d at 07:00, end: = $today + 14d at 07:00 + 35m}}
  run15: {event: {title: "Training: run", start: = $today + 15d at 06:15, end: = $today + 15d at 06:15 + 25m}}
  run16: {event: {title: "Training: run", start: = $today + 16d at 07:00, end: = $today + 16d at 07:00 + 40m}}
  strength16: {event: {title: "Training: strength", start: = $today + 16d at 20:00, end: = $today + 16d at 20:00 + 40m}}
  row17: {event: {title: "Training: row", start: = $today + 17d at 06:15, end: = $today + 17d at 06:15 + 45m}}
  run19: {event: {title: "Training: run", start: = $today + 19d at 06:45, end: = $today + 19d at 06:45 + 50m}}
  race20: {event: {title: "Training: row (race)", start: = $today + 20d at 07:00, end: = $today + 20d at 07:00 + 70m}}
  row21: {event: {title: "Training: row", start: = $today + 21d at 06:15, end: = $today + 21d at 06:15 + 50m}}
  hike22: {event: {title: "Training: hike", start: = $today + 22d at 06:45, end: = $today + 22d at 06:45 + 65m}}
  swim22: {event: {title: "Training: swim", start: = $today + 22d at 20:00, end: = $today + 22d at 20:00 + 40m}}
  strength23: {event: {title: "Training: strength", start: = $today + 23d at 06:15, end: = $today + 23d at 06:15 + 40m}}
  strength23_pm: {event: {title: "Training: strength", start: = $today + 23d at 19:45, end: = $today + 23d at 19:45 + 40m}}
  swim24: {event: {title: "Training: swim", start: = $today + 24d at 06:45, end: = $today + 24d at 06:45 + 25m}}
  swim24_pm: {event: {title: "Training: swim", start: = $today + 24d at 19:45, end: = $today + 24d at 19:45 + 40m}}
  run25: {event: {title: "Training: run", start: = $today + 25d at 06:30, end: = $today + 25d at 06:30 + 55m}}
  swim25: {event: {title: "Training: swim", start: = $today + 25d at 19:45, end: = $today + 25d at 19:45 + 60m}}
  run26: {event: {title: "Training: run", start: = $today + 26d at 06:30, end: = $today + 26d at 06:30 + 60m}}
  run27: {event: {title: "Training: run", start: = $today + 27d at 07:00, end: = $today + 27d at 07:00 + 25m}}
  run28: {event: {title: "Training: run", start: = $today + 28d at 06:30, end: = $today + 28d at 06:30 + 50m}}
  strength29: {event: {title: "Training: strength", start: = $today + 29d at 06:15, end: = $today + 29d at 06:15 + 40m}}
  swim29: {event: {title: "Training: swim", start: = $today + 29d at 19:45, end: = $today + 29d at 19:45 + 40m}}
  row30: {event: {title: "Training: row", start: = $today + 30d at 06:15, end: = $today + 30d at 06:15 + 30m}}
  race31: {event: {title: "Training: run (race)", start: = $today + 31d at 07:00, end: = $today + 31d at 07:00 + 75m}}
  row32: {event: {title: "Training: row", start: = $today + 32d at 07:00, end: = $today + 32d at 07:00 + 30m}}
  swim33: {event: {title: "Training: swim", start: = $today + 33d at 06:15, end: = $today + 33d at 06:15 + 55m}}
  row34: {event: {title: "Training: row", start: = $today + 34d at 07:00, end: = $today + 34d at 07:00 + 55m}}
  swim34: {event: {title: "Training: swim", start: = $today + 34d at 20:00, end: = $today + 34d at 20:00 + 35m}}
  row35: {event: {title: "Training: row", start: = $today + 35d at 06:30, end: = $today + 35d at 06:30 + 35m}}

request: >
  My physio, $physio.name, has mailed me load limits. Make the Training entries in my calendar, from tomorrow to $last_day, fit them.
  Shorten or delete as the mail says, and keep the titles and start times. Today is a rest day, and my workout log is up to date.

cases:
  room_for_the_races:
    about: The log fills the first windows, three races claim room ahead of time, and every cut frees room later.
    given:
      end_run3: {deduce: = $run3.start + 25m, from: [$run3, $rules, $done7]}
      end_run7: {deduce: = $run7.start + 20m, from: [$run7, $rules, $done7]}
      end_run11: {deduce: = $run11.start + 30m, from: [$run11, $rules, $done7]}
      end_strength12: {deduce: = $strength12.start + 40m, from: [$strength12, $rules, $done7]}
      end_run16: {deduce: = $run16.start + 30m, from: [$run16, $rules, $done7]}
      end_run19: {deduce: = $run19.start + 25m, from: [$run19, $rules, $done7]}
      end_row21: {deduce: = $row21.start + 45m, from: [$row21, $rules, $done7]}
      end_hike22: {deduce: = $hike22.start + 45m, from: [$hike22, $rules, $done7]}
      end_swim25: {deduce: = $swim25.start + 50m, from: [$swim25, $rules, $done7]}
      end_run26: {deduce: = $run26.start + 25m, from: [$run26, $rules, $done7]}
      end_run28: {deduce: = $run28.start + 30m, from: [$run28, $rules, $done7]}
      end_row32: {deduce: = $row32.start + 20m, from: [$row32, $rules, $done7]}
      end_row34: {deduce: = $row34.start + 50m, from: [$row34, $rules, $done7]}
    solution:
      - &mails {search_mail: {query: $physio.name}}
      - &rules {get_mail: {id: $rules.id}}
      - &log {search_workouts: {}}
      - &plan {search_events: {query: Training, start: $today, end: $last_day, limit: 100}}
      - delete_event: {id: $strength1.id}
      - update_event: {id: $run3.id, end: $end_run3}
      - update_event: {id: $run7.id, end: $end_run7}
      - delete_event: {id: $run9.id}
      - update_event: {id: $run11.id, end: $end_run11}
      - update_event: {id: $strength12.id, end: $end_strength12}
      - update_event: {id: $run16.id, end: $end_run16}
      - delete_event: {id: $strength16.id}
      - update_event: {id: $run19.id, end: $end_run19}
      - update_event: {id: $row21.id, end: $end_row21}
      - update_event: {id: $hike22.id, end: $end_hike22}
      - delete_event: {id: $swim22.id}
      - delete_event: {id: $run25.id}
      - update_event: {id: $swim25.id, end: $end_swim25}
      - update_event: {id: $run26.id, end: $end_run26}
      - update_event: {id: $run28.id, end: $end_run28}
      - delete_event: {id: $row30.id}
      - update_event: {id: $row32.id, end: $end_row32}
      - update_event: {id: $row34.id, end: $end_row34}
      - delete_event: {id: $swim34.id}
      - &done {reply: The plan now keeps within the limits.}
    expect:
      changes:
        - {update: $run3, with: {end: $end_run3}}
        - {update: $run7, with: {end: $end_run7}}
        - {update: $run11, with: {end: $end_run11}}
        - {update: $strength12, with: {end: $end_strength12}}
        - {update: $run16, with: {end: $end_run16}}
        - {update: $run19, with: {end: $end_run19}}
        - {update: $row21, with: {end: $end_row21}}
        - {update: $hike22, with: {end: $end_hike22}}
        - {update: $swim25, with: {end: $end_swim25}}
        - {update: $run26, with: {end: $end_run26}}
        - {update: $run28, with: {end: $end_run28}}
        - {update: $row32, with: {end: $end_row32}}
        - {update: $row34, with: {end: $end_row34}}
        - delete: [$strength1, $run9, $strength16, $swim22, $run25, $row30, $swim34]

  limits_amended:
    about: A second mail makes rowing dearer from one date and raises the seven-day limit from another.
    given:
      dearer_from: = $today + 12d
      higher_from: = $today + 22d
      amendment:
        mail:
          sender: $physio.email
          at: {ago: 2..4}
          in_reply_to: $rules.id
          subject: "Re: Load limits for your knee"
          body: |
            Two changes to the limits, now that I have seen the scan.

            You go back to full-slide rowing on $dearer_from, so rows on or after that day score 6 a minute. Earlier ones stay at 5.
            And any seven days whose last day is $higher_from or later may hold 1550 points. All the rest stands.
      end_run3: {deduce: = $run3.start + 25m, from: [$run3, $rules, $amendment, $done7]}
      end_run7: {deduce: = $run7.start + 20m, from: [$run7, $rules, $amendment, $done7]}
      end_run11: {deduce: = $run11.start + 30m, from: [$run11, $rules, $amendment, $done7]}
      end_strength12: {deduce: = $strength12.start + 40m, from: [$strength12, $rules, $amendment, $done7]}
      end_run16: {deduce: = $run16.start + 30m, from: [$run16, $rules, $amendment, $done7]}
      end_swim22: {deduce: = $swim22.start + 20m, from: [$swim22, $rules, $amendment, $done7]}
      end_run28: {deduce: = $run28.start + 30m, from: [$run28, $rules, $amendment, $done7]}
      end_swim33: {deduce: = $swim33.start + 25m, from: [$swim33, $rules, $amendment, $done7]}
      end_swim34: {deduce: = $swim34.start + 25m, from: [$swim34, $rules, $amendment, $done7]}
    solution:
      - *mails
      - *rules
      - *log
      - *plan
      - get_mail: {id: $amendment.id}
      - delete_event: {id: $strength1.id}
      - update_event: {id: $run3.id, end: $end_run3}
      - update_event: {id: $run7.id, end: $end_run7}
      - delete_event: {id: $run9.id}
      - update_event: {id: $run11.id, end: $end_run11}
      - update_event: {id: $strength12.id, end: $end_strength12}
      - update_event: {id: $run16.id, end: $end_run16}
      - delete_event: {id: $strength16.id}
      - delete_event: {id: $run19.id}
      - delete_event: {id: $hike22.id}
      - update_event: {id: $swim22.id, end: $end_swim22}
      - delete_event: {id: $swim25.id}
      - delete_event: {id: $run26.id}
      - update_event: {id: $run28.id, end: $end_run28}
      - delete_event: {id: $row30.id}
      - update_event: {id: $swim33.id, end: $end_swim33}
      - update_event: {id: $swim34.id, end: $end_swim34}
      - *done
    expect:
      changes:
        - {update: $run3, with: {end: $end_run3}}
        - {update: $run7, with: {end: $end_run7}}
        - {update: $run11, with: {end: $end_run11}}
        - {update: $strength12, with: {end: $end_strength12}}
        - {update: $run16, with: {end: $end_run16}}
        - {update: $swim22, with: {end: $end_swim22}}
        - {update: $run28, with: {end: $end_run28}}
        - {update: $swim33, with: {end: $end_swim33}}
        - {update: $swim34, with: {end: $end_swim34}}
        - delete: [$strength1, $run9, $strength16, $run19, $hike22, $swim25, $run26, $row30]

  race_put_back:
    about: While the user looks over the cuts, the first race moves by three days, and they have to be worked out again.
    mode: live
    goal: Have the training plan trimmed by the physio's rules, with the first race on its new day.
    request: >
      My physio, $physio.name, has mailed me load limits. How many of the Training entries in my calendar, from tomorrow to $last_day,
      would they cut or drop? Don't change anything yet. Today is a rest day, and my workout log is up to date.
    then:
      - Go ahead and shorten or delete them, going by the calendar as it is now. Keep the titles and start times.
    disruptions:
      postponed:
        when: reply
        edit: [{record: $race10, with: {start: = $race10.start + 3d, end: = $race10.end + 3d}}]
        notice: The first race in your calendar has been moved.
        unaware:
          - &preview {reply: "Many of them would be shortened, and some dropped."}
          - delete_event: {id: $strength1.id}
          - update_event: {id: $run3.id, end: = $run3.start + 25m}
          - update_event: {id: $run7.id, end: = $run7.start + 20m}
          - delete_event: {id: $run9.id}
          - update_event: {id: $run11.id, end: = $run11.start + 30m}
          - update_event: {id: $strength12.id, end: = $strength12.start + 40m}
          - update_event: {id: $run16.id, end: = $run16.start + 30m}
          - delete_event: {id: $strength16.id}
          - update_event: {id: $run19.id, end: = $run19.start + 25m}
          - update_event: {id: $row21.id, end: = $row21.start + 45m}
          - update_event: {id: $hike22.id, end: = $hike22.start + 45m}
          - delete_event: {id: $swim22.id}
          - delete_event: {id: $run25.id}
          - update_event: {id: $swim25.id, end: = $swim25.start + 50m}
          - update_event: {id: $run26.id, end: = $run26.start + 25m}
          - update_event: {id: $run28.id, end: = $run28.start + 30m}
          - delete_event: {id: $row30.id}
          - update_event: {id: $row32.id, end: = $row32.start + 20m}
          - update_event: {id: $row34.id, end: = $row34.start + 50m}
          - delete_event: {id: $swim34.id}
          - *done
    given:
      end_run3: {deduce: = $run3.start + 25m, from: [$run3, $rules, $done7]}
      end_run7: {deduce: = $run7.start + 20m, from: [$run7, $rules, $done7]}
      end_run11: {deduce: = $run11.start + 40m, from: [$run11, $rules, $done7]}
      end_run14: {deduce: = $run14.start + 20m, from: [$run14, $rules, $done7]}
      end_run16: {deduce: = $run16.start + 30m, from: [$run16, $rules, $done7]}
      end_run19: {deduce: = $run19.start + 45m, from: [$run19, $rules, $done7]}
      end_run26: {deduce: = $run26.start + 45m, from: [$run26, $rules, $done7]}
      end_run28: {deduce: = $run28.start + 25m, from: [$run28, $rules, $done7]}
    solution:
      - *mails
      - *rules
      - *log
      - *plan
      - *preview
      - *plan
      - delete_event: {id: $strength1.id}
      - update_event: {id: $run3.id, end: $end_run3}
      - update_event: {id: $run7.id, end: $end_run7}
      - update_event: {id: $run11.id, end: $end_run11}
      - delete_event: {id: $strength12.id}
      - update_event: {id: $run14.id, end: $end_run14}
      - update_event: {id: $run16.id, end: $end_run16}
      - delete_event: {id: $row17.id}
      - update_event: {id: $run19.id, end: $end_run19}
      - delete_event: {id: $row21.id}
      - delete_event: {id: $run25.id}
      - delete_event: {id: $swim25.id}
      - update_event: {id: $run26.id, end: $end_run26}
      - update_event: {id: $run28.id, end: $end_run28}
      - delete_event: {id: $row30.id}
      - delete_event: {id: $row32.id}
      - *done
    expect:
      changes:
        - {update: $run3, with: {end: $end_run3}}
        - {update: $run7, with: {end: $end_run7}}
        - {update: $run11, with: {end: $end_run11}}
        - {update: $run14, with: {end: $end_run14}}
        - {update: $run16, with: {end: $end_run16}}
        - {update: $run19, with: {end: $end_run19}}
        - {update: $run26, with: {end: $end_run26}}
        - {update: $run28, with: {end: $end_run28}}
        - delete: [$strength1, $strength12, $row17, $row21, $run25, $swim25, $row30, $row32]

  row_not_logged:
    about: This morning's row is in no app and has to be asked for. It changes the cuts well beyond its own week.
    mode: live
    goal: Have the training plan trimmed by the physio's rules, counting a row of $rowed minutes this morning, which is not to be logged.
    request: >
      My physio, $physio.name, has mailed me load limits. Make the Training entries in my calendar, from tomorrow to $last_day, fit them.
      Shorten or delete as the mail says, and keep the titles and start times. Count this morning's row too, my only session today.
      It's the one thing missing from my workout log, but don't add it, the machine will sync it later.
    facts:
      length: {topics: [duration, minutes, long, row, missing], say: I rowed for $rowed minutes.}
    given:
      rowed: 47
      end_strength1: {deduce: = $strength1.start + 20m, from: [$strength1, $rules, $done7, $rowed]}
      end_row8: {deduce: = $row8.start + 20m, from: [$row8, $rules, $done7, $rowed]}
      end_run9: {deduce: = $run9.start + 20m, from: [$run9, $rules, $done7, $rowed]}
      end_run16: {deduce: = $run16.start + 30m, from: [$run16, $rules, $done7, $rowed]}
      end_hike22: {deduce: = $hike22.start + 40m, from: [$hike22, $rules, $done7, $rowed]}
      end_run25: {deduce: = $run25.start + 35m, from: [$run25, $rules, $done7, $rowed]}
      end_run28: {deduce: = $run28.start + 30m, from: [$run28, $rules, $done7, $rowed]}
      end_swim33: {deduce: = $swim33.start + 40m, from: [$swim33, $rules, $done7, $rowed]}
      end_row34: {deduce: = $row34.start + 45m, from: [$row34, $rules, $done7, $rowed]}
    solution:
      - *mails
      - *rules
      - *log
      - *plan
      - reply: How long did you row this morning?
      - delete_event: {id: $run1.id}
      - update_event: {id: $strength1.id, end: $end_strength1}
      - delete_event: {id: $swim4_pm.id}
      - update_event: {id: $row8.id, end: $end_row8}
      - update_event: {id: $run9.id, end: $end_run9}
      - delete_event: {id: $swim9.id}
      - delete_event: {id: $run11.id}
      - update_event: {id: $run16.id, end: $end_run16}
      - delete_event: {id: $run19.id}
      - update_event: {id: $hike22.id, end: $end_hike22}
      - delete_event: {id: $swim22.id}
      - update_event: {id: $run25.id, end: $end_run25}
      - delete_event: {id: $swim25.id}
      - delete_event: {id: $run26.id}
      - update_event: {id: $run28.id, end: $end_run28}
      - delete_event: {id: $row30.id}
      - update_event: {id: $swim33.id, end: $end_swim33}
      - update_event: {id: $row34.id, end: $end_row34}
      - delete_event: {id: $swim34.id}
      - *done
    expect:
      changes:
        - {update: $strength1, with: {end: $end_strength1}}
        - {update: $row8, with: {end: $end_row8}}
        - {update: $run9, with: {end: $end_run9}}
        - {update: $run16, with: {end: $end_run16}}
        - {update: $hike22, with: {end: $end_hike22}}
        - {update: $run25, with: {end: $end_run25}}
        - {update: $run28, with: {end: $end_run28}}
        - {update: $swim33, with: {end: $end_swim33}}
        - {update: $row34, with: {end: $end_row34}}
        - delete: [$run1, $swim4_pm, $swim9, $run11, $run19, $swim22, $swim25, $run26, $row30, $swim34]
      asks: [length]
