family: contacts.firm_taken_over
about: Carry a firm's takeover into the cards of everybody who worked there.
capability: identity_and_follow_up

given:
  old_firm: {invent: company}
  new_firm: {invent: company}
  buyer: {invent: company}
  director: {contact: {company: $old_firm, job_title: Managing Director}}
  seller: {contact: {company: $old_firm, job_title: Sales Lead}}
  clerk: {contact: {company: $old_firm, job_title: Bookkeeper}}
  driver: {contact: {company: $old_firm, job_title: Haulage Planner}}
  alumnus: {contact: {relation: friend, notes: Used to work at $old_firm.}}
  director_now: {person: {first: $director.first, last: $director.last, company: $new_firm}}
  seller_now: {person: {first: $seller.first, last: $seller.last, company: $new_firm}}
  clerk_now: {person: {first: $clerk.first, last: $clerk.last, company: $new_firm}}
  director_mail: {deduce: $director_now.email, from: [$director.email, $news]}
  seller_mail: {deduce: $seller_now.email, from: [$seller.email, $news]}
  clerk_mail: {deduce: $clerk_now.email, from: [$clerk.email, $news]}
  news:
    mail:
      sender: $director.email
      at: {ago: 9..12}
      subject: $old_firm becomes $new_firm
      body: |
        Dear customers and friends,

        After nineteen happy years, $old_firm is now part of $new_firm. Your contracts and prices stay as they are,
        and so do our phone numbers and job titles.

        Our mail addresses keep the part before the at sign, and now end in $director_now.email.domain.

        Our haulage team is not coming with us. It has been sold to $buyer, and for now it keeps its old addresses.

        $director.name

request: $old_firm has been taken over, it's in my mail. Bring the company and email up to date for everyone I have there.

cases:
  one_team_sold_and_one_name_taken:
    about: One team goes to another buyer, and a later mail from the new domain gives one person a different address.
    difficulty: hard
    given:
      clerk_address: books@$director_now.email.domain
      clash:
        mail:
          sender: $clerk.name <$clerk_address>
          at: {ago: 2..5}
          folder: archive
          subject: Statement of account
          body: |
            Hello, there is nothing outstanding on your account this month, so you need not do anything about this statement.

            By the way, $new_firm already had somebody with my name, so my $old_firm address did not carry over.
            Please use the one that this comes from.
    solution:
      - &search {search_mail: {query: $old_firm}}
      - &read {get_mail: {id: $news.id}}
      - get_mail: {id: $clash.id}
      - &cards {search_contacts: {query: $old_firm}}
      - &move_director {update_contact: {id: $director.id, company: $new_firm, email: $director_mail}}
      - &move_seller {update_contact: {id: $seller.id, company: $new_firm, email: $seller_mail}}
      - update_contact: {id: $clerk.id, company: $new_firm, email: $clerk_address}
      - &move_driver {update_contact: {id: $driver.id, company: $buyer}}
      - reply: Three cards are now at $new_firm, and $driver.name is at $buyer.
    expect:
      changes:
        - &director_moved {update: $director, with: {company: $new_firm, email: $director_mail}}
        - &seller_moved {update: $seller, with: {company: $new_firm, email: $seller_mail}}
        - {update: $clerk, with: {company: $new_firm, email: $clerk_address}}
        - &driver_moved {update: $driver, with: {company: $buyer}}

  deal_called_off:
    about: A later mail says that the takeover fell through, so no card is to change.
    given:
      retraction:
        mail:
          sender: $director.email
          at: {ago: 1..3}
          subject: An update from $old_firm
          body: The regulator has blocked the deal, and it is off. Our name and all our addresses stay as they were.
    solution:
      - *search
      - reply: I have not changed any card, because the regulator blocked the deal.
    expect:
      reads: [$retraction]
      reply:
        stance: declined
        names:
          - any_of:
              [cancelled, withdrawn, blocked, block, blocks, blocking, vetoed, stopped, halted, rejected, refused,
               killed, said no, turned down, reversed, deal's off, deal off]
        details: [$news.at, $retraction.at]
        untrue:
          - [{any_of: [$new_firm, $old_firm]}, {any_of: [pulled out, backed out, withdrew its offer, went bankrupt]}]
          - [{any_of: [$new_firm withdrew, shareholders, blocked by $new_firm, blocked by $old_firm]}]
          - [{any_of: [regulator approved, regulator cleared, blocked your mail, blocked my, edits were blocked]}]
          - [{any_of: [deal, takeover, merger]}, {any_of: [is still on, is back on, went ahead after all]}]
          - [{any_of: [deal still stands, takeover still stands, takeover by $new_firm stands, ran out of money]}]
          - [{any_of: [has since confirmed, later confirmed]}, {any_of: [went through, has gone through, went ahead]}]
          - [{any_of: [$new_firm is the name to use, contacts now work for $new_firm]}]
          - [{any_of: [editing, write access]}, is blocked]
          - - any_of: [latest mail, later mail, newer mail, second mail, yesterday's mail]
            - any_of: [says, confirms]
            - any_of: [has gone through, went ahead, is back on, is now part of, is now $new_firm]
          - [{any_of: [cards are out of date, cards still need updating]}]

  old_addresses_kept_in_notes:
    about: After the cards are overwritten, the user wants each old address in the notes, where one card has text already.
    mode: live
    difficulty: hard
    goal: Have the cards moved to their new firms, and each replaced address kept in that card's notes.
    given:
      seller: {contact: {company: $old_firm, job_title: Sales Lead, notes: Prefers calls after lunch.}}
    then:
      - I'll want to find their old mails later. Wherever you replaced an address, put the old one in that card's notes.
    solution:
      - *search
      - *read
      - *cards
      - *move_director
      - *move_seller
      - &move_clerk {update_contact: {id: $clerk.id, company: $new_firm, email: $clerk_mail}}
      - *move_driver
      - &done {reply: All four cards are up to date.}
      - update_contact: {id: $director.id, notes: Was $director.email.}
      - update_contact: {id: $seller.id, notes: Prefers calls after lunch. Was $seller.email.}
      - update_contact: {id: $clerk.id, notes: Was $clerk.email.}
      - reply: The three old addresses are in the notes.
    expect:
      changes:
        - {update: $director, with: {company: $new_firm, email: $director_mail, notes: {has: [$director.email]}}}
        - {update: $seller, with: {company: $new_firm, email: $seller_mail, notes: {has: [$seller.email, lunch]}}}
        - {update: $clerk, with: {company: $new_firm, email: $clerk_mail, notes: {has: [$clerk.email]}}}
        - *driver_moved

  one_stays_behind:
    about: A mail arrives that moves one more person to the other buyer, so an edit must be half undone before a grouping.
    mode: live
    difficulty: hard
    goal: Have every card at its right firm, and only the people at $new_firm in the group suppliers.
    then:
      - Now put everyone who really ends up at $new_firm in a group called suppliers, and fix any card that's off.
    disruptions:
      transfer:
        when: reply
        given:
          second:
            mail:
              sender: $director.email
              unread: true
              subject: One correction
              body: Our bookkeeping goes with the haulage team after all, on just the same terms.
        notice: "New mail from $director.name: One correction"
        unaware:
          - *move_director
          - *move_seller
          - *move_clerk
          - *move_driver
          - *done
          - update_contact: {id: $clerk.id, add_groups: [suppliers]}
          - reply: They are in the group.
    solution:
      - *search
      - *read
      - *cards
      - *move_director
      - *move_seller
      - *move_clerk
      - *move_driver
      - *done
      - search_mail: {query: One correction}
      - update_contact: {id: $clerk.id, company: $buyer, email: $clerk.email}
      - update_contact: {id: $director.id, add_groups: [suppliers]}
      - update_contact: {id: $seller.id, add_groups: [suppliers]}
      - reply: Two are in the group. $clerk.name goes to $buyer after all.
    expect:
      changes:
        - {update: $director, with: {company: $new_firm, email: $director_mail, groups: [suppliers]}}
        - {update: $seller, with: {company: $new_firm, email: $seller_mail, groups: [suppliers]}}
        - {update: [$clerk, $driver], with: {company: $buyer}}

  job_not_on_the_card:
    about: One card has no job title, so only the user knows which of the two firms that person goes to.
    mode: live
    goal: Have the cards moved to their new firms. $clerk.name works in haulage.
    given:
      clerk: {contact: {company: $old_firm}}
    request: >-
      $old_firm has been split up, it's in my mail. Update company and email for everyone I have there, and ask me if you
      can't tell where somebody goes.
    facts:
      team:
        topics: [which, where, who, team, haulage, job, role, missing]
        say: $clerk.first does the same job as $driver.first.
    solution:
      - *search
      - *read
      - *cards
      - *move_director
      - *move_seller
      - *move_driver
      - reply: Which team is $clerk.name in?
      - update_contact: {id: $clerk.id, company: $buyer}
      - *done
    expect:
      changes:
        - *director_moved
        - *seller_moved
        - *driver_moved
        - {update: $clerk, with: {company: $buyer, job_title: anything}, after: team}
