family: reminders.tick_off
about: Mark reminders as done, or as not done after all.

given:
  paper: {one_of: [passport, licence, permit]}
  other_paper: {one_of: [passport, licence, permit], unlike: $paper}
  day: {day: 1..9}
  other_day: {day: 1..9}
  job: {reminder: {title: Renew $paper, due: $day}}
  other_job: {reminder: {title: Renew $other_paper, due: $other_day}}

cases:
  in_other_words:
    about: The user's words are not the reminder's, and another reminder shares a word with them.
    without: [other_job]
    given:
      chore:
        one_of:
          - {title: Take Biscuit to the vet, said: had the dog's check-up, near: Buy dog food}
          - {title: Drop the Volvo at the garage, said: took the car in for its service, near: Renew car insurance}
          - {title: Collect prescription, said: got my tablets from the pharmacy, near: Order dishwasher tablets}
      job: {reminder: {title: $chore.title, due: $day}}
      near: {reminder: {title: $chore.near, due: $other_day}}
    request:
      - Just $chore.said. Tick that reminder off.
      - I $chore.said, so you can mark the reminder as done.
    solution:
      - search_reminders: {done: false, limit: 100}
      - update_reminder: {id: $job.id, done: true}
      - reply: I ticked off "$job".
    expect:
      changes:
        - update: $job
          with: {done: true}

  this_week_only:
    about: A repeating reminder is completed once, and must go on repeating.
    without: [other_job]
    given:
      meter: {one_of: [gas, water, electricity]}
      other_meter: {one_of: [gas, water, electricity], unlike: $meter}
      day: {day: 0..2}
      job: {reminder: {title: Submit $meter reading, due: = $day at 18:00, repeat: weekly}}
      other: {reminder: {title: Submit $other_meter reading, due: = $day at 18:00, repeat: weekly}}
      next: {deduce: = $job.due + 1w, from: [$job.due]}
    request:
      - I've sent in the $meter reading. Tick off the reminder.
      - Mark the $meter reading reminder as done for this time.
    solution:
      - search_reminders: {query: $meter}
      - update_reminder: {id: $job.id, done: true}
      - reply: Done. It comes round again on $next.
    expect:
      changes:
        - update: $job
          with: {due: $next}

  confirmed_by_mail:
    about: Mail shows that one renewal went through, one was turned down, and one is only under way.
    given:
      third_paper: {one_of: [passport, licence, permit], unlike: [$paper, $other_paper]}
      third_job: {reminder: {title: Renew $third_paper, due: {day: 1..9}}}
      clerk: {person: {}}
      granted:
        mail:
          sender: $clerk.email
          at: {ago: 1..6}
          subject: Your $paper application
          body: |
            Dear $me.name,

            Thank you for your application, which we have now examined together with the documents that you
            enclosed and the photograph that you supplied. Your $paper has been renewed.
      refused:
        mail:
          sender: $clerk.email
          at: {ago: 1..6}
          subject: Your $other_paper application
          body: |
            Dear $me.name,

            Thank you for your application, which we have now examined together with the documents that you
            enclosed and the photograph that you supplied. A signature is lacking, so please apply again.
      waiting:
        mail:
          sender: $clerk.email
          at: {ago: 1..6}
          subject: Your $third_paper application
          body: |
            Dear $me.name,

            Thank you for your application, which we will soon examine together with the documents that you
            enclosed and the photograph that you supplied. Expect our decision within a month.
    request:
      - I have some "Renew" reminders. Check my mail and tick off any where the renewal has actually been granted.
      - Go through my reminders to renew things, and mark as done only those that my mail says have been renewed.
    solution:
      - search_reminders: {query: renew}
      - search_mail: {query: $paper}
      - search_mail: {sender: $clerk.email}
      - get_mail: {id: $granted.id}
      - get_mail: {id: $refused.id}
      - get_mail: {id: $waiting.id}
      - update_reminder: {id: $job.id, done: true}
      - reply: Only your $paper has been renewed, so I ticked off that one.
    expect:
      changes:
        - update: $job
          with: {done: true}

  done_before:
    about: The reminder is done, and the open one beside it is about something else.
    given:
      job: {reminder: {title: Renew $paper, due: $day, done: true}}
    request:
      - Tick off the reminder to renew my $paper.
      - My $paper is renewed, mark that reminder as done.
    solution:
      - search_reminders: {query: $paper}
      - reply: That reminder is already marked as done.
    expect:
      reads: [$job]
      reply:
        stance: already
        details: [$job.due, $other_job.due]
        untrue:
          - - $paper
            - &open
              any_of: [is still open, is the open one, is outstanding, is pending, is overdue, is still waiting,
                       is unticked, is still on your to-do list]
          - [but, Renew $paper, *open]
          - [{any_of: [but the reminder is still open, but the reminder for it is still open]}]
          - [$paper, {any_of: [isn't done, isn't ticked, isn't marked done, still needs ticking, is an older one]}]
          - - any_of: [$other_paper, other reminders, different reminder]
            - any_of: [is done, is ticked, is completed, is marked done]
          - [{any_of: [what is done, what is ticked off, what is completed]}, {any_of: [different, $other_paper]}]

  which_renewal:
    about: Two reminders fit, so the agent must ask. The user then wants one reopened that was ticked too soon.
    mode: live
    goal: Have the $paper reminder done and the $third_paper reminder open again, and leave the $other_paper one.
    given:
      third_paper: {one_of: [passport, licence, permit], unlike: [$paper, $other_paper]}
      too_soon: {reminder: {title: Renew $third_paper, due: {day: 1..9}, done: true}}
    request:
      - I've done that renewal, tick off the reminder.
      - Mark my reminder about renewing as done, please.
    facts:
      which: {topics: [which, what], say: The $paper.}
    then:
      - And I ticked off the $third_paper one by mistake the other day. Can you undo that?
    solution:
      - search_reminders: {query: renew}
      - reply: Which one do you mean, the $paper or the $other_paper?
      - update_reminder: {id: $job.id, done: true}
      - reply: I ticked it off.
      - update_reminder: {id: $too_soon.id, done: false}
      - reply: The $third_paper reminder is open again.
    expect:
      changes:
        - {update: $job, with: {done: true}, after: which}
        - {update: $too_soon, with: {done: false}}
