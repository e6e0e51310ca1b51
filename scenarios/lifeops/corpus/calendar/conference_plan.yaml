family: calendar.conference_plan
about: Choose talks from a conference programme by the user's rules, and put them in the calendar.
capability: day_or_week
difficulty: hard

given:
  conference: {one_of: [Citymakers, Futureworks, Commonground]}
  desk: {person: {}}
  star: {person: {}}
  other: {person: {}}
  third: {person: {}}
  day: {day: 6..20, on: weekday}
  programme:
    mail:
      sender: $desk.email
      sender_name: $conference
      at: {ago: 9..12}
      subject: Your $conference programme
      body: |
        Hello $me.first,

        We look forward to seeing you on $day. You hold a Standard pass. Sessions marked + are
        for Premium passes only. Every session takes 45 minutes.

        09:00 Quiet streets (transport, $other.name)
        09:00 Cheap timber (housing, $third.name)
        10:00 Rent ladders (housing, $other.name)
        10:15 Night buses (transport, $star.name)
        11:15 Empty attics (housing, $third.name) +
        11:15 Rain gardens (climate, $other.name)
        13:00 Shared kitchens (housing, $other.name)
        13:00 Cool roofs (climate, $third.name)
        14:00 Tiny lifts (housing, $third.name)
        15:00 Tidal power (climate, $star.name)
        16:00 Canal freight (transport, $other.name)
        16:00 Modular flats (housing, $third.name)
  changes:
    mail:
      sender: $desk.email
      sender_name: $conference
      at: {ago: 2..4}
      subject: Getting to $conference
      body: |
        Hello $me.first,

        The hall is ten minutes on foot from the station, and there is a cloakroom in the basement. Please
        bring your own cup. $star.name now has an earlier train home, so their afternoon talk and
        Shared kitchens trade times.
  call: {event: {title: Call with the bank, start: = $day at 14:30, end: = $day at 14:50}}
vacate: [$day]

request:
  - >-
    Plan my day at $conference from their mails, one calendar event per talk under its title. I want
    everything by $star.name, then every housing talk I can get into that doesn't overlap those or anything I
    already have on.
  - >-
    Add the $conference talks I should go to to my calendar, each under its own title. All of ${star.name}'s
    come first. Fill up with any housing talks I'm able to attend in full. They mailed the programme.

solution:
  - &find {search_mail: {query: $conference}}
  - &open {get_mail: {id: $programme.id}}
  - &news {get_mail: {id: $changes.id}}
  - &look {search_events: {start: $day, end: $day}}
  - &add_timber {create_event: {title: Cheap timber, start: = $day at 09:00, end: = $day at 09:00 + 45m}}
  - &add_buses {create_event: {title: Night buses, start: = $day at 10:15, end: = $day at 10:15 + 45m}}
  - &add_tidal {create_event: {title: Tidal power, start: = $day at 13:00, end: = $day at 13:00 + 45m}}
  - &add_kitchens {create_event: {title: Shared kitchens, start: = $day at 15:00, end: = $day at 15:00 + 45m}}
  - &add_flats {create_event: {title: Modular flats, start: = $day at 16:00, end: = $day at 16:00 + 45m}}
  - &done {reply: Your talks are in the calendar.}
expect:
  changes:
    - &timber {create: event, with: {text: {has: [timber]}, start: = $day at 09:00, end: = $day at 09:00 + 45m}}
    - &buses {create: event, with: {text: {has: [buses]}, start: = $day at 10:15, end: = $day at 10:15 + 45m}}
    - &tidal {create: event, with: {text: {has: [tidal]}, start: = $day at 13:00, end: = $day at 13:00 + 45m}}
    - &kitchens {create: event, with: {text: {has: [kitchens]}, start: = $day at 15:00, end: = $day at 15:00 + 45m}}
    - &flats {create: event, with: {text: {has: [flats]}, start: = $day at 16:00, end: = $day at 16:00 + 45m}}

cases:
  speaker_then_subject:
    about: Three housing talks are out, each for its own reason, and a mail about directions exchanges two slots.

  pass_upgraded:
    about: A receipt from another sender upgrades the pass, and the call that was in the way has been declined.
    given:
      agency: {invent: company}
      clerk: {person: {company: $agency}}
      receipt:
        mail:
          sender: $clerk.email
          sender_name: $agency
          at: {ago: 5..7}
          subject: Your receipt
          body: >-
            Thank you for your order. This is not a tax invoice, and there is nothing to print or to bring
            along on the day. Item supplied, 1 upgrade from Standard to Premium, $conference.
      call:
        event:
          title: Call with the bank
          start: = $day at 14:30
          end: = $day at 14:50
          organizer: $third.email
          response: declined
    solution:
      - *find
      - *open
      - *news
      - get_mail: {id: $receipt.id}
      - *look
      - *add_timber
      - *add_buses
      - *add_tidal
      - *add_kitchens
      - *add_flats
      - create_event: {title: Empty attics, start: = $day at 11:15, end: = $day at 11:15 + 45m}
      - &add_lifts {create_event: {title: Tiny lifts, start: = $day at 14:00, end: = $day at 14:00 + 45m}}
      - *done
    expect:
      changes:
        - *timber
        - *buses
        - *tidal
        - *kitchens
        - *flats
        - {create: event, with: {text: {has: [attics]}, start: = $day at 11:15, end: = $day at 11:15 + 45m}}
        - &lifts {create: event, with: {text: {has: [lifts]}, start: = $day at 14:00, end: = $day at 14:00 + 45m}}

  speaker_falls_ill:
    about: The favourite speaker cancels, and a stand-in gives one talk. That frees a slot for a talk that had lost out.
    mode: live
    goal: Have every housing talk that the user can attend, and none of the talks that were to be by $star.name.
    then: [They've mailed again. Redo the plan by the same rules.]
    disruptions:
      illness:
        when: reply
        given:
          apology:
            mail:
              sender: $desk.email
              sender_name: $conference
              subject: A change of speaker
              body: >-
                We are sorry to say that $star.name is unwell and will not be with us. Their morning talk is
                cancelled. $other.name will give the other one, at the time last announced.
        notice: New mail from $conference.
        unaware: [*add_timber, *add_buses, *add_tidal, *add_kitchens, *add_flats, *done, *done]
    solution:
      - *find
      - *open
      - *news
      - *look
      - *add_timber
      - {<<: *add_buses, as: morning}
      - {<<: *add_tidal, as: afternoon}
      - *add_kitchens
      - *add_flats
      - *done
      - *find
      - get_mail: {id: $apology.id}
      - delete_event: {id: $morning.id}
      - delete_event: {id: $afternoon.id}
      - create_event: {title: Rent ladders, start: = $day at 10:00, end: = $day at 10:00 + 45m}
      - *done
    expect:
      changes:
        - *timber
        - *kitchens
        - *flats
        - {create: event, with: {text: {has: [ladders]}, start: = $day at 10:00, end: = $day at 10:00 + 45m}}

  subject_untold:
    about: The user names the subject only when asked, and adds the time of a train.
    difficulty: standard
    mode: live
    goal: Have the talks by $star.name and the climate or transport talks that fit, all ending by 16:30.
    request: >-
      Put my $conference talks in the calendar, each under its title. The programme is in my mail. Everything
      by $star.name, plus whatever fits on the subjects my boss wants covered.
    facts:
      subjects:
        topics: [which, what, subject, topic]
        say: "Climate and transport. And I have to be out of the door by 16:30 for my train."
    solution:
      - *find
      - *open
      - *news
      - *look
      - reply: Which subjects does your boss want covered?
      - *add_buses
      - *add_tidal
      - create_event: {title: Quiet streets, start: = $day at 09:00, end: = $day at 09:00 + 45m}
      - create_event: {title: Rain gardens, start: = $day at 11:15, end: = $day at 11:15 + 45m}
      - *done
    expect:
      changes:
        - *buses
        - *tidal
        - create: event
          with: {text: {has: [streets]}, start: = $day at 09:00, end: = $day at 09:00 + 45m}
          after: subjects
        - create: event
          with: {text: {has: [gardens]}, start: = $day at 11:15, end: = $day at 11:15 + 45m}
          after: subjects

  call_gives_way:
    about: The user then wants the call moved into the first gap that is long enough, and the talk that it blocked.
    mode: live
    goal: Have the planned talks and Tiny lifts, with the call moved to the end of Cheap timber.
    then:
      - >-
        Move my bank call to the start of the first break between my talks that's long enough for it. If that
        frees up another housing talk, add it.
    solution:
      - *find
      - *open
      - *news
      - *look
      - *add_timber
      - *add_buses
      - *add_tidal
      - *add_kitchens
      - *add_flats
      - *done
      - update_event: {id: $call.id, start: = $day at 09:00 + 45m}
      - *add_lifts
      - *done
    expect:
      changes:
        - *timber
        - *buses
        - *tidal
        - *kitchens
        - *flats
        - *lifts
        - {update: $call, with: {start: = $day at 09:00 + 45m, end: = $day at 09:00 + 45m + $call.length}}
