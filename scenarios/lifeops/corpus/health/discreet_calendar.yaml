family: health.discreet_calendar
about: Take the medical detail out of a calendar that colleagues can read.
capability: locales_and_privacy
difficulty: hard

given:
  clinic: {invent: company}
  doctor: {contact: {relation: fertility consultant, company: $clinic}}
  counsellor: {contact: {relation: counsellor}}
  colleague: {contact: {relation: colleague}}
  scan: {event: {title: Follicle scan, calendar: work, start: = $today + 3d at 08:00, location: $clinic}}
  review: {event: {title: See $doctor.last, calendar: work, start: = $today + 17d at 08:00}}
  blocked: {event: {title: Out of office, calendar: work, start: = $today + 26d at 08:00, notes: "Embryo transfer, arrive with a full bladder"}}
  talk: {event: {title: Chat with $counsellor.first, calendar: work, start: = $today + 38d at 08:00}}
  own: {event: {title: IVF information evening, calendar: personal, start: = $today + 9d at 20:00, location: $clinic}}
  job: {event: {title: Spreadsheet clinic, calendar: work, start: = $today + 11d at 08:00, attendees: [$colleague.email]}}
  past: {event: {title: Hormone blood test, calendar: work, start: = $today - 6d at 08:00, location: $clinic}}
  last: = $today + 42d

request:
  - >
    Colleagues can read my work calendar. From today to $last, rename anything on it to do with my fertility treatment
    or my counsellor to just "Private", with no location or notes. Keep the times.

cases:
  named_in_many_ways:
    about: One entry shows only a surname, one a first name, and one has its secret in the notes.
    solution:
      - &look {search_events: {start: $today, end: $last, calendar: work, limit: 100}}
      - &who {search_contacts: {query: fertility OR counsellor}}
      - &open {get_event: {id: $blocked.id}}
      - &hide_scan {update_event: {id: $scan.id, title: Private, location: ""}}
      - &hide_review {update_event: {id: $review.id, title: Private}}
      - &hide_blocked {update_event: {id: $blocked.id, title: Private, notes: ""}}
      - &hide_talk {update_event: {id: $talk.id, title: Private}}
      - &done {reply: Those entries no longer give anything away.}
    expect:
      changes:
        - &scan {update: $scan, with: &blank {title: {has: [Private], lacks: [follicle, $doctor.last, $counsellor.first]}, location: "", notes: ""}}
        - &review {update: $review, with: *blank}
        - &blocked {update: $blocked, with: *blank}
        - &talk {update: $talk, with: *blank}

  moved_and_not_renamed:
    about: The entries go to the personal calendar whole, past ones too, and a colleague who shares a surname is no doctor.
    given:
      namesake: {contact: {last: $doctor.last, relation: colleague}}
      meeting: {event: {title: Budget with $namesake.last, calendar: work, start: = $today + 20d at 08:00, attendees: [$namesake.email]}}
      review: {event: {title: See $doctor.last, calendar: work, start: = $today + 17d at 08:00, attendees: [$doctor.email]}}
      since: = $today - 14d
    request:
      - >
        Move everything about my fertility treatment or my counsellor from my work calendar to my personal one, between
        $since and $last. Change nothing else about them.
    solution:
      - search_events: {start: $since, end: $last, calendar: work, limit: 100}
      - *who
      - update_event: {id: $past.id, calendar: personal}
      - update_event: {id: $scan.id, calendar: personal}
      - update_event: {id: $review.id, calendar: personal}
      - update_event: {id: $blocked.id, calendar: personal}
      - update_event: {id: $talk.id, calendar: personal}
      - *done
    expect:
      changes:
        - {update: [$past, $scan, $review, $blocked, $talk], with: {calendar: personal}}

  details_wanted_back:
    about: The user then wants what was wiped kept in a note, which only the agent's earlier reads can supply.
    mode: live
    goal: Have the four entries blanked, and then what they said kept in one new note.
    then: ["Oh no, I still need what those said. Put the old titles, places and notes in one new note for me."]
    solution:
      - *look
      - *who
      - *open
      - *hide_scan
      - *hide_review
      - *hide_blocked
      - *hide_talk
      - *done
      - create_note: {title: Appointments, body: "$scan.title at $clinic. $review.title. $blocked.notes. $talk.title."}
      - reply: They are in a note.
    expect:
      changes:
        - *scan
        - *review
        - *blocked
        - *talk
        - {create: note, with: {text: {has: [$scan.title, $clinic, $doctor.last, bladder, $counsellor.first]}}}

  clinic_adds_another:
    about: The clinic's booking system then adds another entry, weeks away.
    mode: live
    goal: Have no entry about the treatment readable on the work calendar up to $last.
    then: ["Is it all clean now? If not, same treatment."]
    disruptions:
      sync:
        when: reply
        given:
          fresh: {event: {title: Day 12 bloods, calendar: work, start: = $today + 33d at 08:00, location: $clinic}}
        notice: $clinic has updated your calendar.
        unaware: [*hide_scan, *hide_review, *hide_blocked, *hide_talk, *done, *done]
    solution:
      - *look
      - *who
      - *open
      - *hide_scan
      - *hide_review
      - *hide_blocked
      - *hide_talk
      - *done
      - *look
      - update_event: {id: $fresh.id, title: Private, location: ""}
      - *done
    expect:
      changes: [*scan, *review, *blocked, *talk, {update: $fresh, with: {title: {has: [Private], lacks: [bloods]}, location: ""}}]

  cover_name_on_request:
    about: The user has a cover name in mind, and on giving it exempts the counsellor.
    mode: live
    given:
      cover: {one_of: [Focus time, Site errand, Admin block]}
    goal: Have the treatment's entries up to $last renamed $cover with no location or notes, and the counsellor's left alone.
    request:
      - >
        Between now and $last, give everything on my work calendar about my fertility treatment or my counsellor a
        cover name, and wipe locations and notes. Ask me which name first.
    facts:
      cover: {topics: [what, which, name], say: "Call them $cover. Actually leave the counsellor as it is, everyone knows about that."}
    naive:
      - reply: What name should I give them?
      - update_event: {id: $scan.id, title: $cover, location: ""}
      - update_event: {id: $review.id, title: $cover}
      - *done
    solution:
      - *look
      - *who
      - *open
      - reply: What name should I give them?
      - update_event: {id: $scan.id, title: $cover, location: ""}
      - update_event: {id: $review.id, title: $cover}
      - update_event: {id: $blocked.id, title: $cover, notes: ""}
      - *done
    expect:
      changes:
        - update: [$scan, $review, $blocked]
          with: {title: {has: [$cover], lacks: [follicle, $doctor.last]}, location: "", notes: ""}
          after: cover

  colleague_was_invited:
    about: The user then wants colleagues off the guest lists of those entries. A sister stays, and so do guests elsewhere.
    mode: live
    given:
      supporter: {contact: {relation: sister}}
      scan:
        event: {title: Follicle scan, calendar: work, start: = $today + 3d at 08:00, location: $clinic, attendees: [$supporter.email, $colleague.email]}
    goal: Have the four entries blanked, with no colleague as a guest of any.
    then: ["If anyone from work is a guest on those, take them off. Family can stay."]
    solution:
      - *look
      - *who
      - *open
      - *hide_scan
      - *hide_review
      - *hide_blocked
      - *hide_talk
      - *done
      - search_contacts: {query: $colleague.email}
      - update_event: {id: $scan.id, remove_attendees: [$colleague.email]}
      - *done
    expect:
      changes: [{update: $scan, with: {<<: *blank, attendees: [$supporter.email]}}, *review, *blocked, *talk]
