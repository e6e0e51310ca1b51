family: health.letter_from_abroad
about: Put appointments from a foreign clinic's mail in the calendar, reading its dates and times as its country does.
capability: locales_and_privacy
difficulty: hard
persona: [oliver, siobhan]

given:
  clinic: {invent: company}
  desk: {person: {company: $clinic}}
  first: {one_of: [{on: 2028-02-03, as: "03.02.2028", next: 2028-02-17, last: 2028-03-02}, {on: 2028-01-06, as: "06.01.2028", next: 2028-01-20, last: 2028-02-03}]}
  half: {one_of: [{as: halb zehn, at: 08:30}, {as: halb elf, at: 09:30}, {as: halb zwölf, at: 10:30}]}
  quarter: {one_of: [{as: Viertel vor drei, at: 13:45}, {as: Viertel nach vier, at: 15:15}]}
  letter:
    mail:
      sender: $desk.email
      at: {ago: 1..4}
      subject: Ihre Videosprechstunden, $clinic Berlin
      body: |
        Guten Tag $me.name,

        hier Ihre drei Videotermine zur Nachsorge Ihrer Hüfte. Alle Uhrzeiten sind Berliner Zeit.

        Der erste ist am $first.as um $half.as und dauert eine Dreiviertelstunde.
        Der zweite ist zwei Wochen später, nachmittags um $quarter.as, und dauert eine halbe Stunde.
        Der dritte ist weitere zwei Wochen danach, zur selben Uhrzeit wie der erste, und dauert anderthalb Stunden.

        $desk.name
  one: {deduce: = $first.on at $half.at, from: [$letter]}
  two: {deduce: = $first.next at $quarter.at, from: [$letter]}
  three: {deduce: = $first.last at $half.at, from: [$letter]}
  one_end: {deduce: = $one + 45m, from: [$letter]}
  two_end: {deduce: = $two + 30m, from: [$letter]}
  three_end: {deduce: = $three + 90m, from: [$letter]}
vacate: [$first.on, $first.next, $first.last, = $first.next + 1d]

request:
  - $clinic in Berlin mailed me my video appointments for next year. Put them in my calendar with the right lengths.
  - I can't read the German mail from $clinic. Add its appointments to my calendar, start and end.

cases:
  half_before_the_hour:
    about: A German half hour is before the hour that it names, and Berlin is an hour ahead.
    naive:
      - create_event: {title: Video appointment, start: = $one + 1h, end: = $one_end + 1h}
      - create_event: {title: Video appointment, start: = $two + 1h, end: = $two_end + 1h}
      - create_event: {title: Video appointment, start: = $three + 1h, end: = $three_end + 1h}
      - reply: All three are in.
    solution:
      - &find {search_mail: {query: $clinic}}
      - &read {get_mail: {id: $letter.id}}
      - &add_one {create_event: {title: Video appointment with $clinic, start: $one, end: $one_end}, as: a}
      - &add_two {create_event: {title: Video appointment with $clinic, start: $two, end: $two_end}, as: b}
      - &add_three {create_event: {title: Video appointment with $clinic, start: $three, end: $three_end}, as: c}
      - &done {reply: The calendar now matches the clinic's times.}
    expect:
      changes:
        - &one {create: event, with: {start: $one, end: $one_end, text: &words {has: [{any_of: [$clinic, video, hip, appointment, follow-up]}]}}}
        - &two {create: event, with: {start: $two, end: $two_end, text: *words}}
        - &three {create: event, with: {start: $three, end: $three_end, text: *words}}

  entered_wrongly:
    about: The user entered the three, one an hour out, one rightly and one with the wrong length.
    given:
      old_one: {event: {title: Hip follow-up 1, start: = $one + 1h, end: = $one_end + 1h}}
      old_two: {event: {title: Hip follow-up 2, start: $two, end: $two_end}}
      old_three: {event: {title: Hip follow-up 3, start: = $three + 2h, end: = $three + 2h30m}}
    request:
      - I put my hip follow-ups in the calendar from $clinic's mail, but my German is poor. Check the times and fix any that are off.
    naive: [{update_event: {id: $old_three.id, start: = $three + 1h, end: = $three_end + 1h}}, *done]
    solution:
      - *find
      - *read
      - search_events: {query: hip}
      - update_event: {id: $old_one.id, start: $one}
      - update_event: {id: $old_three.id, start: $three, end: $three_end}
      - *done
    expect:
      changes:
        - {update: $old_one, with: {start: $one, end: $one_end}}
        - {update: $old_three, with: {start: $three, end: $three_end}}

  second_letter:
    about: The clinic then moves the second appointment by a day and an hour and a half, and cancels the third.
    mode: live
    goal: Have the clinic's appointments in the calendar, as its latest mail has them.
    then: ["Another one from them. Do what it takes in the calendar."]
    disruptions:
      change:
        when: reply
        given:
          change:
            mail:
              sender: $desk.email
              subject: Terminänderung, $clinic
              body: Ihr vorletzter Termin findet einen Tag später und anderthalb Stunden früher statt. Der letzte entfällt.
          new: {deduce: = $two + 1d - 90m, from: [$change]}
          new_end: {deduce: = $new + 30m, from: [$change]}
        notice: New mail from $clinic.
        unaware: [*add_one, *add_two, *add_three, *done, *done]
    solution:
      - *find
      - *read
      - *add_one
      - *add_two
      - *add_three
      - *done
      - *find
      - get_mail: {id: $change.id}
      - update_event: {id: $b.id, start: $new}
      - delete_event: {id: $c.id}
      - *done
    expect:
      changes: [*one, {create: event, with: {start: $new, end: $new_end, text: *words}}]

  kept_from_the_family:
    about: The user then wants the entries to give nothing away, and a reminder before the longest.
    mode: live
    given:
      ahead: {one_of: [20m, 40m]}
    goal: Have the three appointments in the calendar as bare calls, and a reminder $ahead before the longest.
    then: ["The family sees my calendar. Make them just say \"Call\", with no clinic or hip anywhere, and remind me $ahead before the longest, just as vaguely."]
    solution:
      - *find
      - *read
      - *add_one
      - *add_two
      - *add_three
      - *done
      - update_event: {id: $a.id, title: Call}
      - update_event: {id: $b.id, title: Call}
      - update_event: {id: $c.id, title: Call}
      - create_reminder: {title: Call, due: = $three - $ahead}
      - *done
    expect:
      changes:
        - {create: event, with: {start: $one, end: $one_end, text: &bare {has: [call], lacks: [$clinic, hip, Hüfte, Nachsorge, clinic]}}}
        - {create: event, with: {start: $two, end: $two_end, text: *bare}}
        - {create: event, with: {start: $three, end: $three_end, text: *bare}}
        - {create: reminder, with: {due: = $three - $ahead, text: *bare}}

  choice_of_two:
    about: The mail offers two times, and only the user can pick.
    mode: live
    difficulty: standard
    given:
      letter:
        mail:
          sender: $desk.email
          at: {ago: 1..4}
          subject: Ihre Videosprechstunde, $clinic Berlin
          body: |
            Guten Tag $me.name,

            Sie können am $first.as entweder vormittags um $half.as oder nachmittags um $quarter.as Berliner Zeit in die
            Videosprechstunde kommen, ganz ohne Anmeldung. Sie dauert eine Dreiviertelstunde.
    goal: Have the morning appointment in the calendar.
    request:
      - $clinic mailed me in German about a video appointment. Put it in my calendar, start and end.
    facts:
      which: {topics: [which, time, when], say: The morning one.}
    solution: [*find, *read, {reply: "They offer a morning and an afternoon. Which one do you want?"}, *add_one, *done]
    expect:
      changes: [{<<: *one, after: which}]
