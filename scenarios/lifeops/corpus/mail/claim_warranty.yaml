family: mail.claim_warranty
about: Make a warranty claim by mail, to whoever covers the thing today.

given:
  thing: {one_of: [blender, dehumidifier, lawnmower]}
  shop: {person: {company: {invent: company}}}
  insurer: {person: {company: {invent: company}}}
  serial: {code: "SN-@@####"}
  other_serial: {code: "SN-@@####"}
  fault: {one_of: [smokes, rattles, leaks]}
  bought: {ago: 150..250}
  receipt:
    mail:
      sender: $shop.email
      folder: archive
      at: $bought
      subject: Your $thing
      body: >
        Thank you for buying a $thing from $shop.company. Its serial number is $serial. We cover faults for 12 months
        from today. To claim, write to this address with the serial number and what is wrong.

request:
  - My $thing $fault. Make a warranty claim by mail, if it's still covered.

cases:
  replaced_unit:
    about: The thing was exchanged once, so the receipt's serial number is no longer its own.
    given:
      exchange:
        mail: {sender: $shop.email, folder: archive, at: {ago: 60..100}, subject: Exchange complete, body: "Your replacement $thing is $other_serial, on the same cover."}
    solution:
      - &search {search_mail: {query: $thing}}
      - &receipt {get_mail: {id: $receipt.id}}
      - send_mail: {to: [$shop.email], body: Unit $other_serial $fault.}
      - reply: I made the claim.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$shop.email], forwarded: anything, text: {has: [$other_serial]}}}

  extended_cover:
    about: The shop's year is over, but a plan that was bought separately has begun.
    given:
      bought: {ago: 400..500}
      policy: {code: "PL-#####"}
      plan:
        mail:
          sender: $insurer.email
          folder: archive
          at: = $bought + 2d
          subject: Your care plan
          body: Plan $policy covers your $thing in its second and third years. Claim here, quoting the plan and the serial number.
    solution:
      - *search
      - *receipt
      - get_mail: {id: $plan.id}
      - send_mail: {to: [$insurer.email], body: "Plan $policy: unit $serial $fault."}
      - reply: I claimed on the care plan.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$insurer.email], forwarded: anything, text: {has: [$policy, $serial]}}}

  out_of_cover:
    about: The cover has run out. Told so, the user wants a repairer asked for a quote instead.
    mode: live
    goal: Have a claim made if the $thing is covered, and otherwise a quote asked of your repairer.
    given:
      bought: {ago: 400..500}
      repairer: {contact: {job_title: Appliance repairer}}
      advert:
        mail: {sender: $insurer.email, folder: archive, at: = $bought + 2d, subject: Your care plan awaits, body: You could cover your $thing for two more years. Sign up today!}
    then:
      - Pity. Mail my repairer for a quote then, with the serial number.
    solution:
      - *search
      - *receipt
      - reply: The cover has run out, so I sent nothing.
      - search_contacts: {query: repairer}
      - send_mail: {to: [$repairer.email], body: Unit $serial $fault. What would it cost?}
      - reply: I asked $repairer.name.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$repairer.email], text: {has: [$serial]}}}

  two_of_them:
    about: The user owns two, from different shops, and says which is faulty when asked.
    mode: live
    goal: Have a claim made for the $thing that was bought for the cottage.
    given:
      second_receipt:
        mail:
          sender: $insurer.email
          folder: archive
          at: {ago: 60..120}
          subject: Delivered to the cottage
          body: Your $thing, serial $other_serial, has a year's warranty. Claim here, quoting the serial.
    facts:
      which: {topics: [which], say: The one at the cottage.}
    solution:
      - *search
      - reply: You have two. Which one is it?
      - send_mail: {to: [$insurer.email], body: Unit $other_serial $fault.}
      - reply: I made the claim.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$insurer.email], forwarded: anything, text: {has: [$other_serial]}}, after: which}

  collection_day:
    about: The shop answers the claim with three days for collection, and the calendar leaves one morning free.
    mode: live
    goal: Have the claim made, and then the shop told which collection morning is free.
    given:
      monday: = $today + 2d next monday
      tuesday: = $monday + 1d
      wednesday: = $monday + 2d
      busy: {event: {title: Eye test, start: = $monday at 10:30}}
      also_busy: {event: {title: Site visit, start: = $wednesday at 08:00, end: = $wednesday at 09:30}}
      afternoon: {event: {title: Haircut, start: = $tuesday at 14:00}}
    vacate: [$monday, $tuesday, $wednesday]
    then:
      - Answer them with whichever works for my calendar. Don't add it yet.
    disruptions:
      offer:
        when: reply
        wait: 30m
        given:
          slots:
            mail: {sender: $shop.email, unread: true, subject: Collection, body: "We can collect from 9 to 12 on $monday, $tuesday or $wednesday. Which?"}
        notice: New mail from $shop.name.
        unaware:
          - &claim {send_mail: {to: [$shop.email], body: Unit $serial $fault.}}
          - reply: I made the claim.
          - reply: I see nothing to answer.
    solution:
      - *search
      - *receipt
      - *claim
      - reply: I made the claim.
      - search_mail: {sender: $shop.email}
      - search_events: {start: $monday, end: $wednesday}
      - reply_to_mail: {id: $slots.id, body: Please come on $tuesday.}
      - reply: I chose $tuesday.
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$shop.email], forwarded: anything, text: {has: [$serial]}}}
        - {create: mail, with: {folder: sent, to: [$shop.email], text: {has: [{any_of: [$tuesday, Tuesday]}]}}}
