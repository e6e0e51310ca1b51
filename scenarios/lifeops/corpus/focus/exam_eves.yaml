family: focus.exam_eves
about: Set a block ahead of each of the user's exams, from a timetable that lists everyone's.
capability: focus_blockers

given:
  app: {one_of: [Instagram, TikTok, Reddit, YouTube]}
  office: {contact: {relation: course secretary}}
  monday: {day: 8..14, on: monday}
  tuesday: = $monday + 1d
  wednesday: = $monday + 2d
  thursday: = $monday + 3d
  friday: = $monday + 4d
  next_monday: = $monday + 7d
  next_wednesday: = $monday + 9d
  early: {time: 09:00..10:00}
  late: {time: 13:30..15:00}
  from: {time: 18:00..20:00}
  enrolment:
    mail:
      sender: $office.email
      at: {ago: 60..80}
      folder: archive
      subject: Your modules and exam group
      body: You are in group B, and enrolled in Statistics, Contract Law, Ethics and Logic.
  timetable:
    mail:
      sender: $office.email
      at: {ago: 9..12}
      subject: Exam timetable
      body: |
        Here is the timetable for all students of the evening diploma. Sit only the modules that you are enrolled in.
        I have written to you separately about your modules and any arrangements of your own.
        Statistics, group A: $monday, $early
        Statistics, group B: $tuesday, $late
        Marketing: $wednesday, $early
        Contract Law, group B: $thursday, $early
        Contract Law, group A: $thursday, $late
        Company Law: $friday, $late
        Ethics: $next_monday, $late
        Logic: assessed by coursework, to be handed in on $next_wednesday
  statistics: = $tuesday at $late
  law: = $thursday at $early
  ethics: = $next_monday at $late
  ethics_eve: {deduce: = $next_monday - 1d at $from, from: [$next_monday, $from]}

request: For each of my exams, block $app from $from the evening before until the exam starts. The timetable's in my email.

cases:
  swapped_a_module:
    about: Only the user's group and modules count, and they changed one module in a mail that never says exam.
    difficulty: hard
    given:
      swap:
        mail:
          sender: $office.email
          at: {ago: 30..40}
          folder: archive
          subject: Your change of module
          body: That is fine. I have moved you from Contract Law to Company Law.
    solution:
      - &mails {search_mail: {query: timetable}}
      - &timetable {get_mail: {id: $timetable.id}}
      - &office {search_mail: {query: $office.last}}
      - &block_statistics {create_block: {targets: [$app], start: = $monday at $from, end: $statistics}}
      - create_block: {targets: [$app], start: = $thursday at $from, end: = $friday at $late}
      - &block_ethics {create_block: {targets: [$app], start: $ethics_eve, end: $ethics}}
      - &done {reply: The blocks are set.}
    expect:
      changes:
        - &statistics {create: block, with: {targets: [$app], start: = $monday at $from, end: $statistics}}
        - {create: block, with: {targets: [$app], start: = $thursday at $from, end: = $friday at $late}}
        - &ethics {create: block, with: {targets: [$app], start: $ethics_eve, end: $ethics}}

  extra_time_starts_early:
    about: The user's extra time is taken before the start in afternoon exams, and one block is there already.
    difficulty: hard
    given:
      extra: {one_of: [20m, 25m, 40m]}
      adjustment:
        mail:
          sender: $office.email
          at: {ago: 20..30}
          folder: archive
          subject: Your exam arrangements
          body: |
            The board has looked at your application and is happy to grant it. You will sit in the small room on the first floor.
            You get $extra more in every exam. In the morning you stay on later, and in the afternoon you begin that much earlier.
      set_already: {block: {title: Law exam, targets: [$app], start: = $wednesday at $from, end: $law}}
    request: >-
      I've started setting blocks for my exams: no $app from $from the evening before until I start the paper.
      Add the ones that are missing. The timetable's in my email.
    solution:
      - *mails
      - *timetable
      - *office
      - get_mail: {id: $adjustment.id}
      - list_blocks: {}
      - create_block: {targets: [$app], start: = $monday at $from, end: = $statistics - $extra}
      - create_block: {targets: [$app], start: $ethics_eve, end: = $ethics - $extra}
      - *done
    expect:
      changes:
        - {create: block, with: {targets: [$app], start: = $monday at $from, end: = $statistics - $extra}}
        - {create: block, with: {targets: [$app], start: $ethics_eve, end: = $ethics - $extra}}

  groups_trade_places:
    about: After the blocks are set, the groups trade slots in every split exam. One block moves and one grows.
    mode: live
    difficulty: hard
    goal: Have one block before each exam, at the times that hold after the groups trade slots.
    given:
      sunday: {deduce: = $monday - 1d, from: [$monday]}
    then: [Thanks. Make sure they still match the timetable.]
    disruptions:
      trade:
        when: reply
        given:
          trade:
            mail:
              sender: $office.email
              unread: true
              subject: Exam rooms
              body: To fit the rooms, groups A and B trade slots wherever they sit a paper separately.
        notice: "New mail from $office.name: Exam rooms"
        unaware:
          - *block_statistics
          - &block_law {create_block: {targets: [$app], start: = $wednesday at $from, end: $law}}
          - *block_ethics
          - *done
          - reply: They match.
    solution:
      - *mails
      - *timetable
      - {<<: *block_statistics, as: first}
      - {<<: *block_law, as: second}
      - *block_ethics
      - *done
      - *office
      - update_block: {id: $first.id, start: = $sunday at $from, end: = $monday at $early}
      - update_block: {id: $second.id, end: = $thursday at $late}
      - reply: The groups have traded slots, so I changed two blocks.
    expect:
      changes:
        - {create: block, with: {targets: [$app], start: = $sunday at $from, end: = $monday at $early}}
        - {create: block, with: {targets: [$app], start: = $wednesday at $from, end: = $thursday at $late}}
        - *ethics

  strict_for_the_morning_one:
    about: The user wants the morning exam's block made strict, which takes making it anew, and drops another exam.
    mode: live
    difficulty: hard
    goal: Have a plain block before Statistics, a strict one before Contract Law, and none before Ethics.
    then: ["Where the exam is in the morning, make it so I can't switch the block off. And I've deferred the last exam, so no block for that."]
    solution:
      - *mails
      - *timetable
      - *block_statistics
      - {<<: *block_law, as: second}
      - {<<: *block_ethics, as: third}
      - *done
      - delete_block: {id: $second.id}
      - delete_block: {id: $third.id}
      - create_block: {targets: [$app], start: = $wednesday at $from, end: $law, strict: true}
      - reply: The block before Contract Law is strict, and the one before Ethics is gone.
    expect:
      changes:
        - *statistics
        - {create: block, with: {targets: [$app], start: = $wednesday at $from, end: $law, strict: true}}

  group_not_on_record:
    about: No mail says which group the user is in.
    mode: live
    goal: Have a block before each of the exams of group B.
    given:
      enrolment:
        mail:
          sender: $office.email
          at: {ago: 60..80}
          folder: archive
          subject: Your modules and exams
          body: You are enrolled in Statistics, Contract Law, Ethics and Logic. Your tutor will tell you your group.
    facts:
      group: {topics: [which, group], say: I'm in group B.}
    solution: [*mails, *timetable, {reply: "Which group are you in?"}, *block_statistics, *block_law, *block_ethics, *done]
    expect:
      changes:
        - {<<: *statistics, after: group}
        - {create: block, with: {targets: [$app], start: = $wednesday at $from, end: $law}}
        - *ethics
