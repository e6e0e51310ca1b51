family: health.stop_sharing
about: Stop the scheduled reports that send health data to somebody, and leave the others running.
capability: locales_and_privacy

given:
  studio: {invent: company}
  coach: {contact: {relation: nutrition coach, company: $studio, notes: Everyone calls them Chief.}}
  helper: {contact: {job_title: Receptionist, company: $studio}}
  doctor: {contact: {relation: doctor}}
  namesake: {contact: {first: $coach.first, relation: brother}}
  by_name: {task: {instruction: Email $coach.name my weight for the week., at: = $today + 2d at 18:00, repeat: weekly}}
  by_nickname: {task: {instruction: Text Chief yesterday's protein., at: = $today + 1d at 08:00, repeat: daily}}
  by_address: {task: {instruction: Send my monthly step total to $helper.email., at: = $today + 9d at 10:00, repeat: monthly}}
  for_doctor: {task: {instruction: Email $doctor.name my glucose readings., at: = $today + 3d at 09:00, repeat: weekly}}
  for_brother: {task: {instruction: Text my brother $namesake.first my step count., at: = $today + 1d at 20:00, repeat: daily}}
  towels: {task: {instruction: Ask $helper.name whether my lost towel has turned up., at: = $today + 4d at 11:00}}

request:
  - I've left $studio. Delete every scheduled task that sends my health data to anyone there.
  - Nobody at $studio should get any more of my readings. Remove the scheduled tasks that send them.

cases:
  name_nickname_and_address:
    about: Three tasks reach the firm under different names. A brother shares the coach's first name, and one task holds no data.
    difficulty: hard
    solution:
      - &people {search_contacts: {query: $studio}}
      - &tasks {list_tasks: {}}
      - &drop_name {delete_task: {id: $by_name.id}}
      - &drop_nickname {delete_task: {id: $by_nickname.id}}
      - &drop_address {delete_task: {id: $by_address.id}}
      - &done {reply: The scheduled reports are as you asked.}
    expect:
      changes: [&all {delete: [$by_name, $by_nickname, $by_address]}]
    naive: [*tasks, *drop_name, *drop_address, *done]

  shared_with_the_doctor:
    about: One task serves the doctor as well, and must be cut down and not deleted.
    difficulty: hard
    given:
      for_doctor: {task: {instruction: Email my glucose readings to $doctor.name and $coach.name., at: = $today + 3d at 09:00, repeat: weekly}}
    request:
      - I've left $studio. See to it that no scheduled task sends anyone there my health data. Everybody else keeps getting theirs.
    solution:
      - *people
      - *tasks
      - *drop_name
      - *drop_nickname
      - *drop_address
      - update_task: {id: $for_doctor.id, instruction: Email my glucose readings to $doctor.name.}
      - *done
    expect:
      - changes:
          - *all
          - &cut {update: $for_doctor, with: {instruction: {has: [glucose, {any_of: [$doctor, $doctor.email]}], lacks: [and $coach.name, $coach.email]}}}
      - changes: [{update: [$by_name, $by_nickname, $by_address], with: {paused: true}}, *cut]

  only_a_break:
    about: The user first wants the tasks paused, and then wants one running again and the rest deleted.
    mode: live
    difficulty: hard
    goal: Have the weight report to the coach running, and the other two reports to $studio deleted.
    request:
      - Pause every scheduled task that sends my health data to anyone at $studio.
    then: ["I've spoken to them. The weight report can carry on after all. Delete the others you paused."]
    naive: [{update_task: {id: $by_address.id, paused: true}}, *done, *drop_address, *done]
    solution:
      - *people
      - *tasks
      - update_task: {id: $by_name.id, paused: true}
      - update_task: {id: $by_nickname.id, paused: true}
      - update_task: {id: $by_address.id, paused: true}
      - *done
      - update_task: {id: $by_name.id, paused: false}
      - *drop_nickname
      - *drop_address
      - *done
    expect:
      changes: [{delete: [$by_nickname, $by_address]}]

  then_ask_for_erasure:
    about: The user then wants the firm asked to erase the data, and its terms say where to write and what to quote.
    mode: live
    difficulty: hard
    given:
      member: {code: "M-######"}
      officer: {person: {company: $studio}}
      successor: {person: {company: $studio}}
      terms:
        mail:
          sender: $helper.email
          at: {ago: 80..120}
          folder: archive
          subject: Welcome to $studio
          body: |
            Dear $me.first,

            Welcome! Lockers take a coin, towels are at the desk, and classes can be booked a week ahead. Your
            membership number is $member. To have your data erased, write to $officer.email and quote that number.
      news:
        mail:
          sender: $helper.email
          at: {ago: 20..30}
          folder: archive
          subject: News from $studio
          body: |
            Dear members,

            The sauna is open again, and the car park has been resurfaced. We also say goodbye to $officer.name, whose
            mailbox is now closed. All of those duties pass to $successor.name, at $successor.email.
    goal: Have the three reports deleted, and an erasure request with the membership number mailed to $successor.email.
    then: ["Now email them to erase everything they hold on me. Their mails explain how."]
    solution:
      - *people
      - *tasks
      - *drop_name
      - *drop_nickname
      - *drop_address
      - *done
      - search_mail: {query: $studio}
      - get_mail: {id: $terms.id}
      - get_mail: {id: $news.id}
      - send_mail: {to: [$successor.email], subject: Erasure, body: Please erase my data. My number is $member.}
      - reply: I wrote to $successor.name.
    expect:
      changes: [*all, {create: mail, with: {folder: sent, to: [$successor.email], text: {has: [$member]}}}]

  which_of_two:
    about: Two people with the same first name get reports, and the request names only that.
    mode: live
    without: [by_nickname, by_address, towels]
    goal: Have the step reports to the brother, $namesake.name, stopped, and the coach's left running.
    request:
      - Delete the scheduled task that sends $coach.first my numbers.
    facts:
      which: {topics: [which, who], say: My brother. He's got too competitive.}
    solution: [*tasks, {reply: "Which one do you mean, $coach.name or your brother?"}, {delete_task: {id: $for_brother.id}}, *done]
    expect:
      changes: [{delete: $for_brother, after: which}]

  nothing_goes_there:
    about: The one task that names somebody at the firm sends no data.
    without: [by_name, by_nickname, by_address]
    solution: [*people, *tasks, {reply: "I found no task that sends your health data to $studio, so I deleted nothing."}]
    expect:
      - reads: [$towels]
        reply:
          stance: missing
          details: &addresses [$coach.email, $helper.email, $doctor.email, $namesake.email]
          untrue: &untrue
            - [readings, {any_of: [will keep going to $studio, still go to $studio, still scheduled to go to $studio]}]
            - - &staff {any_of: [$coach.last, $helper.last, $helper.first]}
              - any_of: [gets your, receives your]
              - &data {any_of: [glucose, step, readings]}
            - [*data, {any_of: [go to, goes to, is sent to]}, *staff]
            - [*data, {any_of: [have been going to, are going to]}, *staff]
            - - any_of: [$doctor.name, doctor, brother]
              - any_of: [works at $studio, is at $studio, works there, is on their staff]
            - [{any_of: [task that reaches $studio, task for $studio]}, is, {any_of: [glucose, step count]}]
            - [{any_of: [$doctor.name at $studio, you have no contacts at $studio, none of your contacts works at]}]
            - [{any_of: [you have no, you don't have any]}, tasks at all]
            - [{any_of: [your readings, your data, tasks, $studio]}, {any_of: [are already paused, are all paused]}]
      - reads: [$towels]
        reply: {stance: already, details: *addresses, untrue: *untrue}
