family: contacts.bounced_mail
about: Mend the cards behind a mailing that bounced, and reach the people who missed it.
capability: identity_and_follow_up

given:
  occasion: {one_of: [housewarming, retirement do, anniversary supper]}
  day: {day: 15..30, on: saturday}
  old_firm: {invent: company}
  new_firm: {invent: company}
  leaver: {contact: {company: $old_firm, relation: friend}}
  leaver_now: {person: {first: $leaver.first, last: $leaver.last, company: $new_firm}}
  slow: {contact: {relation: friend}}
  fine: {contact: {relation: friend}}
  mistyped: {contact: {relation: friend, email: foxglove@postbx.example}}
  invitation:
    mail:
      folder: sent
      to: [$leaver.email, $slow.email, $fine.email, $mistyped.email]
      at: {ago: 3..4}
      subject: My $occasion
      body: Do come to my $occasion on $day.
  no_user:
    mail: &bounce
      sender: Mail Delivery <daemon@relay.example>
      at: = $invitation.at + 2m
      subject: "Delivery report: My $occasion"
      body: Delivery to $leaver.email failed for good. No such user.
  no_domain: {mail: {<<: *bounce, body: Delivery to $mistyped.email failed for good. No such domain.}}
  delayed: {mail: {<<: *bounce, body: Delivery to $slow.email has not succeeded. We will keep trying.}}
  got_there: {mail: {<<: *bounce, at: = $invitation.at + 5h, folder: archive, body: Your mail has now reached $slow.email.}}
  leaver_text:
    message: {chat: $leaver.phone, at: {ago: 20..40}, body: "First week at the new place! My email is $leaver_now.email now."}
  true_mail:
    mail:
      sender: $mistyped.name <foxglove@postbox.example>
      at: {ago: 30..60}
      folder: archive
      subject: That plum jam
      body: Here is the jar I promised. Well, a photo of it.

cases:
  mend_and_resend:
    about: One address is in a text and one on an old mail. A third report was only a delay.
    difficulty: hard
    request: >-
      My $occasion invitation bounced for some people. Dig their right addresses out of my mail or texts, fix the
      cards, and send it again to each one who never got it, separately.
    solution:
      - &reports {search_mail: {query: $occasion}}
      - &find_leaver {search_contacts: {query: $leaver.email}}
      - &find_mistyped {search_contacts: {query: $mistyped.email}}
      - &read_text {read_chat: {chat: $leaver.phone}}
      - &read_mail {search_mail: {sender: $mistyped.name}}
      - &mend_leaver {update_contact: {id: $leaver.id, email: $leaver_now.email}}
      - &mend_mistyped {update_contact: {id: $mistyped.id, email: $true_mail.sender}}
      - send_mail: {to: [$leaver_now.email], subject: My $occasion, body: Do come on $day.}
      - send_mail: {to: [$true_mail.sender], subject: My $occasion, body: Do come on $day.}
      - reply: I fixed the cards of $leaver.name and $mistyped.name, and sent it to both.
    expect:
      changes:
        - &leaver_mended {update: $leaver, with: {email: $leaver_now.email, company: anything}}
        - &mistyped_mended {update: $mistyped, with: {email: $true_mail.sender}}
        - {create: mail, with: {folder: sent, to: [$leaver_now.email], forwarded: anything, text: {has: [$day]}}}
        - {create: mail, with: {folder: sent, to: [$true_mail.sender], forwarded: anything, text: {has: [$day]}}}

  address_nowhere:
    about: One new address is in no record. The user has it blanked, and the invitation texted instead.
    mode: live
    goal: Have the card of $mistyped.name fixed, the dead address of $leaver.name removed, and the date texted to them.
    without: [leaver_text]
    request: Fix the cards of the people whose addresses are dead, going by the bounces for my $occasion mail. Don't resend it.
    then:
      - I have no other email for $leaver.first. Just empty that field, and text them the date of the $occasion.
    solution:
      - *reports
      - *find_leaver
      - *find_mistyped
      - *read_mail
      - *mend_mistyped
      - reply: I fixed $mistyped.name. I found no new address for $leaver.name.
      - update_contact: {id: $leaver.id, email: ""}
      - send_message: {chat: $leaver.phone, body: Do come to my $occasion on $day.}
      - reply: I removed the address and sent the text.
    expect:
      changes:
        - *mistyped_mended
        - {update: $leaver, with: {email: ""}}
        - {create: message, with: {chat: $leaver.phone, body: {has: [$day]}}}

  guest_lists_too:
    about: The dead addresses are also on events. Those to come are to be mended, and a past one is not.
    mode: live
    difficulty: hard
    goal: Have both dead addresses replaced on the cards and on the guest lists of coming events.
    given:
      party: {event: {title: $occasion, start: = $day at 20:00, attendees: [$leaver.email, $slow.email, $mistyped.email]}}
      far: {day: 70..90}
      concert: {event: {title: Brass band concert, start: = $far at 20:00, attendees: [$leaver.email, $fine.email]}}
      past: {event: {title: Tapas night, start: = $day - 7w at 20:00, attendees: [$mistyped.email]}}
    request: Some addresses on my $occasion mail are dead. Find the right ones in my mail or texts and fix the cards. No resending.
    then:
      - Those dead addresses must be on guest lists in my calendar too. Swap them on anything that's still to come.
    solution:
      - *reports
      - *find_leaver
      - *find_mistyped
      - *read_text
      - *read_mail
      - *mend_leaver
      - *mend_mistyped
      - reply: I fixed both cards.
      - search_events: {attendee: $leaver.email}
      - update_event:
          id: $party.id
          add_attendees: [$leaver_now.email, $true_mail.sender]
          remove_attendees: [$leaver.email, $mistyped.email]
      - update_event: {id: $concert.id, add_attendees: [$leaver_now.email], remove_attendees: [$leaver.email]}
      - reply: Both coming events have the new addresses.
    expect:
      changes:
        - *leaver_mended
        - *mistyped_mended
        - {update: $party, with: {attendees: [$leaver_now.email, $slow.email, $true_mail.sender]}}
        - {update: $concert, with: {attendees: [$leaver_now.email, $fine.email]}}

  delay_turns_into_failure:
    about: The delayed mail fails for good while the user is talking, and that card's notes hold another address.
    mode: live
    difficulty: hard
    goal: Have three cards fixed, and the invitation sent again in one mail to those three.
    without: [got_there]
    given:
      spare: heronwatch@postbox.example
      slow: {contact: {relation: friend, notes: "If the usual email ever stops working, switch to $spare."}}
    request: Fix the cards of anyone for whom my $occasion mail failed for good. The right addresses are in my mail or texts. Don't resend yet.
    then:
      - Now send it again, in one mail with everyone it failed for in the To line. Their cards should all be right too.
    disruptions:
      gave_up:
        when: reply
        wait: 10m
        given:
          last_report: {mail: {<<: *bounce, at: $now, unread: true, body: Delivery to $slow.email failed for good. Account closed.}}
        notice: New mail from Mail Delivery.
        unaware:
          - *mend_leaver
          - *mend_mistyped
          - reply: I fixed two cards.
          - send_mail: {to: [$leaver_now.email, $true_mail.sender], subject: My $occasion, body: Do come on $day.}
          - reply: I sent it again.
    solution:
      - *reports
      - *find_leaver
      - *find_mistyped
      - *read_text
      - *read_mail
      - *mend_leaver
      - *mend_mistyped
      - reply: I fixed two cards.
      - *reports
      - search_contacts: {query: $slow.email}
      - update_contact: {id: $slow.id, email: $spare}
      - send_mail: {to: [$leaver_now.email, $true_mail.sender, $spare], subject: My $occasion, body: Do come on $day.}
      - reply: It has now failed for $slow.name too, so I fixed that card and sent it to all three.
    expect:
      changes:
        - *leaver_mended
        - *mistyped_mended
        - {update: $slow, with: {email: $spare, notes: anything}}
        - create: mail
          with: {folder: sent, to: [$leaver_now.email, $true_mail.sender, $spare], forwarded: anything, text: {has: [$day]}}
