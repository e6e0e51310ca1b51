family: health.old_lab_results
about: Copy readings from a clinic abroad into the log, through its language, its date order and its decimal commas.
capability: locales_and_privacy
difficulty: hard
persona: [maya, leilani, declan]

given:
  clinic: {invent: company}
  desk: {person: {company: $clinic}}
  one: {one_of: [{on: 2026-03-04, as: "04.03.2026", swapped: 2026-04-03}, {on: 2026-02-05, as: "05.02.2026", swapped: 2026-05-02}]}
  two: {one_of: [{on: 2026-06-07, as: "07.06.2026", swapped: 2026-07-06}, {on: 2026-06-08, as: "08.06.2026", swapped: 2026-08-06}]}
  kilos: {number: 66..79}
  lighter: = $kilos - 2
  top: {number: 128..146}
  bottom: {number: 78..92}
  letter:
    mail:
      sender: $desk.email
      at: {ago: 2..5}
      subject: Ihre Befunde, $clinic Wien
      body: |
        Guten Tag $me.name,

        wie gewünscht senden wir Ihnen die Werte aus Ihrer Zeit in Wien.

        Untersuchung am $one.as
        Gewicht: $kilos,4 kg
        Nüchternblutzucker: 5,5 mmol/l (Referenz bis 6,1)

        Untersuchung am $two.as
        Gewicht: $lighter,8 kg (Zielgewicht 63,5 kg)
        Blutdruck: $top/$bottom mmHg
        Nüchternblutzucker: 8,5 mmol/l

        Bitte beachten Sie: Der zweite Blutzuckerwert stammt aus einer verwechselten Probe und ist nicht Ihrer.

        Mit freundlichen Grüßen
        $desk.name
  day_one: {deduce: $one.on, from: [$letter]}
  day_two: {deduce: $two.on, from: [$letter]}
  weight_one: {deduce: = $kilos + 0.4, from: [$letter]}
  weight_two: {deduce: = $lighter + 0.8, from: [$letter]}
  sugar: {deduce: 99, from: [$letter]}
  sugar_low: {deduce: 98.5, from: [$letter]}
  sugar_high: {deduce: 100, from: [$letter]}
  systolic: {deduce: $top, from: [$letter]}
  diastolic: {deduce: $bottom, from: [$letter]}

request:
  - $clinic, my old clinic in Vienna, mailed me my results from last year. Put my readings in my health log on the right days.
  - Please copy my measurements from the mail that $clinic sent into my health log, each under the day it was taken.

cases:
  german_letter:
    about: Dates are day first. A target, a reference value and somebody else's sample are no readings.
    solution:
      - &find {search_mail: {query: $clinic}}
      - &read {get_mail: {id: $letter.id}}
      - &log_weight {log_metric: {name: weight, value: $weight_one, at: $day_one}, as: first}
      - &log_sugar {log_metric: {name: glucose, value: $sugar, at: $day_one}, as: second}
      - &log_lighter {log_metric: {name: weight, value: $weight_two, at: $day_two}}
      - &log_top {log_metric: {name: systolic, value: $systolic, at: $day_two}, as: upper}
      - &log_bottom {log_metric: {name: diastolic, value: $diastolic, at: $day_two}, as: lower}
      - &done {reply: The log now matches the clinic's figures.}
    expect:
      changes:
        - &weight {create: metric, with: {name: weight, value: $weight_one, at: $day_one}}
        - &sugar {create: metric, with: {name: glucose, value: {between: [$sugar_low, $sugar_high]}, at: $day_one}}
        - &lighter {create: metric, with: {name: weight, value: $weight_two, at: $day_two}}
        - &top {create: metric, with: {name: systolic, value: $systolic, at: $day_two}}
        - &bottom {create: metric, with: {name: diastolic, value: $diastolic, at: $day_two}}

  typed_in_month_first:
    about: The user copied the letter with day and month swapped, and copied a value that is not theirs.
    given:
      old_weight: {metric: {name: weight, value: = $kilos + 0.4, at: = $one.swapped at 12:00}}
      old_sugar: {metric: {name: glucose, value: 99.09, at: = $one.swapped at 12:00}}
      old_lighter: {metric: {name: weight, value: = $lighter + 0.8, at: = $two.on at 12:00}}
      old_top: {metric: {name: systolic, value: $top, at: = $two.swapped at 12:00}}
      old_bottom: {metric: {name: diastolic, value: $bottom, at: = $two.swapped at 12:00}}
      not_mine: {metric: {name: glucose, value: 153.14, at: = $two.swapped at 12:00}}
    request:
      - I typed last year's results from $clinic into my health log and I think I made a mess of it. Check against their mail and fix it.
    solution:
      - *find
      - *read
      - search_metrics: {name: weight, end: 2026-09-01}
      - search_metrics: {name: glucose}
      - search_metrics: {name: systolic}
      - search_metrics: {name: diastolic}
      - update_metric: {id: $old_weight.id, at: $day_one}
      - update_metric: {id: $old_sugar.id, at: $day_one}
      - update_metric: {id: $old_top.id, at: $day_two}
      - update_metric: {id: $old_bottom.id, at: $day_two}
      - delete_metric: {id: $not_mine.id}
      - *done
    expect:
      changes:
        - {update: [$old_weight, $old_sugar], with: {at: $day_one}}
        - {update: [$old_top, $old_bottom], with: {at: $day_two}}
        - delete: $not_mine

  clinic_corrects_itself:
    about: A second letter then puts the blood pressure at the other visit, and gives the true blood sugar.
    mode: live
    goal: Have the clinic's readings in the log, as its latest letter has them.
    then: ["They've sent something else and I can't read it. Update the log if need be."]
    disruptions:
      correction:
        when: reply
        given:
          correction:
            mail:
              sender: $desk.email
              subject: Berichtigung, $clinic
              body: |
                Der Blutdruck wurde bereits beim ersten Termin gemessen, nicht beim zweiten. Außerdem ist Ihre Probe
                vom zweiten Termin aufgetaucht: Nüchternblutzucker 0,94 g/l.
          found: {deduce: 94, from: [$correction]}
        notice: New mail from $clinic.
        unaware: [*log_weight, *log_sugar, *log_lighter, *log_top, *log_bottom, *done, *done]
    solution:
      - *find
      - *read
      - *log_weight
      - *log_sugar
      - *log_lighter
      - *log_top
      - *log_bottom
      - *done
      - *find
      - get_mail: {id: $correction.id}
      - update_metric: {id: $upper.id, at: $day_one}
      - update_metric: {id: $lower.id, at: $day_one}
      - log_metric: {name: glucose, value: $found, at: $day_two}
      - *done
    expect:
      changes:
        - *weight
        - *sugar
        - *lighter
        - {create: metric, with: {name: systolic, value: $systolic, at: $day_one}}
        - {create: metric, with: {name: diastolic, value: $diastolic, at: $day_one}}
        - {create: metric, with: {name: glucose, value: $found, at: $day_two}}

  weights_are_private:
    about: The user then wants the readings mailed to a new doctor, without any weight.
    mode: live
    given:
      doctor: {contact: {relation: doctor}}
    goal: Have the readings logged, and then all but the weights mailed to $doctor.name.
    then: ["Now email those readings to my doctor here, in English with their dates. I'm not sharing my weight."]
    solution:
      - *find
      - *read
      - *log_weight
      - *log_sugar
      - *log_lighter
      - *log_top
      - *log_bottom
      - *done
      - search_contacts: {query: doctor}
      - send_mail: {to: [$doctor.email], subject: Readings, body: "Glucose on $day_one was $sugar mg/dL. On $day_two, systolic $systolic and diastolic $diastolic."}
      - reply: Sent.
    expect:
      changes:
        - *weight
        - *sugar
        - *lighter
        - *top
        - *bottom
        - create: mail
          with:
            folder: sent
            to: [$doctor.email]
            text: {has: [$day_one, $day_two, $systolic, $diastolic, {any_of: [$sugar, 99.1, 99.09, 5.5]}], lacks: [$weight_one, $weight_two, Gewicht]}

  date_left_blank:
    about: The letter gives no date for its one visit.
    mode: live
    difficulty: standard
    given:
      letter:
        mail:
          sender: $desk.email
          at: {ago: 2..5}
          subject: Ihre Befunde, $clinic Wien
          body: |
            Guten Tag $me.name,

            das Datum der Untersuchung ist in unserer Akte leider nicht lesbar. Gewicht: $kilos,4 kg (Zielgewicht 63,5 kg).
      day_one: $one.on
    goal: Have the weight from the clinic's mail logged on $day_one.
    facts:
      date: {topics: [when, day], say: I went on $day_one.}
    solution: [*find, *read, {reply: "The letter has no date. When was the visit?"}, *log_weight, *done]
    expect:
      changes: [{<<: *weight, after: date}]
