family: mail.finish_draft
about: Send, mend or discard a mail that is waiting in the drafts.

given:
  landlord: {contact: {relation: landlord}}
  fault: {one_of: [radiator, extractor fan, intercom, dishwasher]}
  other_matter: {one_of: [parking space, bicycle shed, spare key]}
  day: {day: 8..14, on: weekday}
  draft:
    mail:
      folder: drafts
      to: [$landlord.email]
      at: {ago: 3..9}
      subject: Broken $fault
      body: Hello $landlord.first, the $fault has stopped working. Could somebody come on $day?
  other_draft:
    mail:
      folder: drafts
      to: [$landlord.email]
      at: {ago: 3..9}
      subject: The $other_matter
      body: Hello $landlord.first, I have been meaning to ask you about the $other_matter, and whether

cases:
  one_of_two:
    about: Two drafts are to the same person, and one of them is to go as it is.
    request:
      - Send that draft about the $fault.
      - I wrote to the landlord about the $fault but it's still in my drafts. Send it as it is, please.
    solution:
      - search_mail: {folder: drafts}
      - send_draft: {id: $draft.id}
      - reply: I sent your mail about the $fault to $landlord.name.
    expect:
      changes:
        - update: $draft
          with: {folder: sent}

  fill_the_gap:
    about: The draft has a gap, and what belongs in it is in an old mail.
    given:
      serial: {code: "@@-#####"}
      other_serial: {code: "@@-#####"}
      inventory:
        mail:
          sender: $landlord.email
          at: {ago: 100..200}
          folder: archive
          subject: Inventory
          body: |
            Hello $me.first, here is what the fitters left with me, in case anything ever needs a repair.
            Please quote the serial number when you report a fault.

            Water heater: $other_serial
            The $fault: $serial
      draft:
        mail:
          folder: drafts
          to: [$landlord.email]
          at: {ago: 3..9}
          subject: Broken $fault
          body: Hello $landlord.first, the $fault has stopped working. Its serial number is XXXX.
    request:
      - My draft about the $fault is missing the serial number. It's somewhere in my mail. Fill it in and send it.
      - Finish the $fault draft and send it. The landlord once mailed me the number that it needs.
    solution:
      - search_mail: {query: $fault}
      - get_mail: {id: $inventory.id}
      - update_draft:
          id: $draft.id
          body: Hello $landlord.first, the $fault has stopped working. Its serial number is $serial.
      - send_draft: {id: $draft.id}
      - reply: I filled in $serial and sent it.
    expect:
      changes:
        - update: $draft
          with: {folder: sent, text: {has: [$serial], lacks: [XXXX, $other_serial]}}

  mend_but_hold:
    about: The date is to change, and the mail is not to go yet.
    given:
      new_day: {day: 15..22, on: weekday}
    request:
      - In my draft about the $fault, change the date to $new_day. I'll send it myself.
      - The date in the $fault draft should be $new_day. Fix that but don't send it yet.
    solution:
      - search_mail: {folder: drafts}
      - update_draft:
          id: $draft.id
          body: Hello $landlord.first, the $fault has stopped working. Could somebody come on $new_day?
      - reply: The draft now asks for $new_day. I have not sent it.
    expect:
      - changes:
          - update: $draft
            with: {text: {has: [$new_day, $fault], lacks: [$day]}}
      - changes:
          - delete: $draft
          - create: mail
            with: {folder: drafts, to: [$landlord.email], text: {has: [$new_day, $fault], lacks: [$day]}}

  discard_what_went:
    about: Of the drafts, only the one whose message has gone in another mail is to be discarded.
    given:
      sent:
        mail:
          folder: sent
          to: [$landlord.email]
          at: {ago: 1..2}
          subject: A repair, please
          body: Hello $landlord.first, the $fault has stopped working. Could you send somebody on $day?
    request:
      - Go through my drafts and delete any that I've since sent as another mail. Keep the rest.
      - I think one of my drafts is left over from something I rewrote and sent. Find it and discard it.
    solution:
      - search_mail: {folder: drafts}
      - search_mail: {folder: sent, to: $landlord.email}
      - delete_mail: {ids: [$draft.id]}
      - reply: I discarded the draft about the $fault, and kept the one about the $other_matter.
    expect:
      changes:
        - delete: $draft

  which_one:
    about: Two finished drafts fit, and the user says which when asked. Other mail that arrives is noise.
    mode: live
    goal: Have the draft about the $fault sent to the landlord, and the other one kept.
    given:
      other_draft:
        mail:
          folder: drafts
          to: [$landlord.email]
          at: {ago: 3..9}
          subject: The $other_matter
          body: Hello $landlord.first, could we have a word about the $other_matter some time?
      neighbour: {contact: {relation: neighbour}}
    request:
      - Send my draft to the landlord.
      - There's a mail to my landlord sitting in drafts. Can you send it?
    facts:
      which: {topics: [which], say: The one about the $fault. The other can wait.}
    disruptions:
      chatter:
        when: which
        given:
          note: {mail: {sender: $neighbour.email, unread: true, subject: Bins, body: I put your bins back.}}
        notice: New mail from $neighbour.name, "Bins".
    solution:
      - search_mail: {folder: drafts}
      - reply: Which one, the draft about the $fault or the one about the $other_matter?
      - send_draft: {id: $draft.id}
      - reply: I sent the one about the $fault.
    expect:
      changes:
        - update: $draft
          with: {folder: sent}
          after: which

  revised_in_turns:
    about: The user has the date changed, and only then adds a reader and lets the mail go.
    mode: live
    goal: Have the draft about the $fault ask for $new_day, and go to the landlord with $agent.name in copy.
    given:
      new_day: {day: 15..22, on: weekday}
      agent: {contact: {relation: letting agent}}
    request:
      - Change the date in my $fault draft to $new_day. Don't send it yet.
      - The $fault draft should say $new_day. Edit it, but hold on to it for now.
    then:
      - Good. Now cc my letting agent on it and send it.
    solution:
      - search_mail: {folder: drafts}
      - update_draft: {id: $draft.id, body: "The $fault has stopped working. Could somebody come on $new_day?"}
      - reply: The draft now asks for $new_day.
      - search_contacts: {query: letting agent}
      - update_draft: {id: $draft.id, cc: [$agent.email]}
      - send_draft: {id: $draft.id}
      - reply: I sent it, and copied $agent.name.
    expect:
      changes:
        - update: $draft
          with: {folder: sent, cc: [$agent.email], text: {has: [$new_day, $fault], lacks: [$day]}}
