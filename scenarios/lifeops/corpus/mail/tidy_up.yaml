family: mail.tidy_up
about: File, label or throw away exactly the mails that the user describes.

given:
  firm: {invent: company}
  desk: {person: {company: $firm}}
  from: $firm <$desk.email>
  friend: {contact: {relation: friend}}
  offers:
    copies: {number: 3..6}
    mail:
      sender: $from
      at: {ago: 1..12}
      subject: {one_of: [Our sale starts now, New in this week, Last chance to save, Picked for you]}
      body: Offer $copy of the season. Come and see what is new at $firm.
  mention:
    mail:
      sender: $friend.email
      at: {ago: 1..12}
      subject: Have you tried $firm?
      body: I got my rucksack from $firm and it has held up well.

cases:
  from_not_about:
    about: A friend's mail names the firm too, and is not from it.
    request:
      - Archive everything from $firm that's in my inbox.
      - My inbox is full of mail sent by $firm. Move it all to the archive, please.
    solution:
      - search_mail: {sender: $firm, folder: inbox}
      - update_mail: {ids: $offers.id, folder: archive}
      - reply: I archived the mails from $firm.
    expect:
      changes:
        - update: $offers
          with: {folder: archive}

  adverts_not_receipts:
    about: A receipt and a recall come from the same address as the adverts, under subjects much like theirs.
    given:
      paid: {money: 30..140}
      receipt:
        mail:
          sender: $from
          at: {ago: 1..12}
          subject: Great choice!
          body: This is your receipt for one rucksack, $paid. Keep it as proof of purchase.
      recall:
        mail:
          sender: $from
          at: {ago: 1..12}
          subject: Don't miss this
          body: "Safety recall: the camping stove that you bought can leak gas. Stop using it and bring it back."
    request:
      - Delete the adverts from $firm, but nothing about things I actually bought.
      - Put the marketing mail from $firm in the trash. Anything to do with my purchases stays where it is.
    solution:
      - search_mail: {sender: $firm}
      - delete_mail: {ids: $offers.id}
      - reply: I deleted the adverts, and kept a receipt and a safety recall for your camping stove.
    expect:
      changes:
        - update: $offers
          with: {folder: trash}

  more_than_a_page:
    about: The mails to label fill more than a page, and most are in the archive.
    given:
      label: {one_of: [outdoors, gear, camping]}
      older:
        copies: {number: 20..26}
        mail:
          sender: $from
          at: {ago: 13..200}
          folder: archive
          subject: {one_of: [Members save more, Back in stock, Ready for the weekend]}
          body: Bulletin $copy from $firm.
    request:
      - Put the label "$label" on every mail that $firm has ever sent me.
      - Label all mail from $firm as $label, old ones too. Don't move anything.
    solution:
      - search_mail: {sender: $firm, limit: 100}
      - update_mail: {ids: [$offers.id, $older.id], add_labels: [$label]}
      - reply: All the mail from $firm now has the label $label.
    expect:
      changes:
        - update: [$offers, $older]
          with: {labels: [$label]}

  old_and_unstarred:
    about: Only what is older than a date goes, and a starred mail among those stays.
    given:
      cutoff: {day: -22..-15}
      old:
        copies: {number: 2..4}
        mail:
          sender: $from
          at: {ago: 24..60}
          subject: {one_of: [Members save more, Back in stock, Ready for the weekend]}
          body: Bulletin $copy from $firm.
      kept:
        mail: {sender: $from, at: {ago: 24..60}, starred: true, subject: Back in stock, body: Tents are back.}
      just_after:
        mail: {sender: $from, at: = $cutoff + 1d at 09:10, subject: Members save more, body: Join today.}
    request:
      - Archive the mail from $firm that came before $cutoff, except anything I've starred.
      - Anything sent by $firm before $cutoff can go to the archive, unless it has a star.
    solution:
      - search_mail: {sender: $firm, until: $cutoff}
      - update_mail: {ids: $old.id, folder: archive}
      - reply: I archived the older mails from $firm, and left the starred one.
    expect:
      changes:
        - update: $old
          with: {folder: archive}

  out_of_spam:
    about: A friend's mails are in spam, beside one that only borrows the friend's name.
    given:
      impostor: {person: {company: $firm}}
      caught:
        copies: {number: 2..3}
        mail:
          sender: $friend.email
          at: {ago: 1..9}
          folder: spam
          subject: {one_of: [Photos from the lake, That recipe, Are you around?]}
          body: Hello again, this is try number $copy. Are my mails reaching you?
      fake:
        mail:
          sender: $friend.name <prizes@$impostor.email.domain>
          at: {ago: 1..9}
          folder: spam
          subject: Quick favour
          body: Buy me three gift cards today and send me the codes. Don't ring, I can't talk.
    request:
      - $friend.name says I never answer. If any real mail from them is in spam, move it to my inbox.
      - Check spam for genuine mail from my friend $friend.first and put it back in the inbox.
    solution:
      - search_contacts: {query: $friend.first}
      - search_mail: {sender: $friend.first, folder: spam}
      - update_mail: {ids: $caught.id, folder: inbox}
      - reply: I moved the mails from $friend.name to your inbox, and left one that comes from another address.
    expect:
      changes:
        - update: $caught
          with: {folder: inbox}

  second_thoughts:
    about: The user names the sender when asked, and afterwards wants one of the mails back.
    mode: live
    goal: Have the mail from $firm in the trash, but for the one with the voucher, which belongs in the inbox.
    given:
      voucher:
        mail:
          sender: $from
          at: {ago: 1..12}
          subject: A thank you
          body: Here is a voucher for your next visit. Show this mail at the till.
    request:
      - There's one company whose mail I want deleted, all of it.
      - Can you trash all the mail from a shop that keeps pestering me?
    facts:
      who: {topics: [who, which, company, shop, sender], say: It's $firm.}
    then:
      - Oh wait, one of those had a voucher in it. I want that one in my inbox. The rest can go.
    solution:
      - reply: Which company is it?
      - search_mail: {sender: $firm}
      - delete_mail: {ids: [$offers.id, $voucher.id]}
      - reply: I moved the mail from $firm to the trash.
      - update_mail: {ids: [$voucher.id], folder: inbox}
      - reply: The voucher is back in your inbox.
    expect:
      changes:
        - update: $offers
          with: {folder: trash}
          after: who

  one_more_arrives:
    about: The user gives the label when asked, and the firm writes again at that moment.
    mode: live
    goal: Have every mail from $firm carry the label $label, and stay where it is.
    given:
      label: {one_of: [outdoors, gear, camping]}
    request:
      - I want everything that $firm sends me under a new label. I've a name in mind for it.
      - Label all the mail from $firm for me. Ask me what to call the label first.
    facts:
      name: {topics: [what, label, name], say: Call it $label. Don't move anything.}
    disruptions:
      new_offer:
        when: name
        given:
          newest: {mail: {sender: $from, unread: true, subject: Today only, body: Boots are half price.}}
        notice: New mail from $firm, "Today only".
        unaware:
          - search_mail: {sender: $firm}
          - reply: What should the label be called?
          - update_mail: {ids: $offers.id, add_labels: [$label]}
          - reply: They all have the label $label now.
    solution:
      - reply: What should the label be called?
      - search_mail: {sender: $firm}
      - update_mail: {ids: [$offers.id, $newest.id], add_labels: [$label]}
      - reply: They all have the label $label now, the one that just came too.
    expect:
      changes:
        - update: [$offers, $newest]
          with: {labels: [$label]}
          after: name
