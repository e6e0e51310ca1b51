family: finance.deductible_gifts
about: File the donations that the accountant can use, going by their rules and the charities' receipts.
capability: finance_and_subscriptions

given:
  accountant: {contact: {relation: accountant}}
  since: {day: -130..-120}
  floor: {money: 15..20, step: 5}
  rules:
    mail:
      sender: $accountant.email
      at: {ago: 5..8}
      subject: Donations for your return
      body: |
        I am nearly there with your return, and the last thing that I need is what you gave away. Count gifts made from
        $since on, of $floor or more each, to registered charities only. Their receipts say whether they are. A payment that
        got you something, such as a ticket or goods, is no gift, and nor is one that was given back.
  regular: {money: 22..34}
  appeal: {money: 60..95, step: 5}
  flood: {money: 40..55, step: 5}
  monthly: {transaction: {day: = $copy * 30d + $since - 30d, party: Otter Trust, amount: $regular, category: giving}, copies: 4}
  too_early: {transaction: {day: = $since - 30d, party: Otter Trust, amount: $regular, category: giving}}
  calendar: {transaction: {day: {day: -80..-40}, party: Otter Trust, amount: {money: 36..39}, category: giving, memo: Wall calendar}}
  on_card: {transaction: {day: {day: -100..-60}, party: Lifeboat Fund, amount: $appeal, category: giving, account: Credit card}}
  gala: {transaction: {day: {day: -50..-30}, party: Lifeboat Fund, amount: {money: 110..140, step: 10}, category: giving}}
  small: {transaction: {day: {day: -110..-10}, party: Lifeboat Fund, amount: {money: 2..12}, category: giving}, copies: 14}
  friends: {transaction: {day: {day: -28..-12}, party: Flood Neighbours, amount: $flood, category: giving}}
  otter_receipt:
    mail:
      sender: Otter Trust <thanks@ottertrust.example>
      at: {ago: 20..28}
      folder: archive
      subject: Receipt for your donations
      body: Thank you for giving every month. We are a registered charity.
  lifeboat_receipt:
    mail:
      sender: Lifeboat Fund <thanks@lifeboatfund.example>
      at: {ago: 10..20}
      folder: archive
      subject: Receipt for your donations
      body: |
        As a registered charity we depend on people like you, and our crews launched ninety times this year thanks to you.
        Your payment of $gala.amount was for two seats at our dinner. All the others were donations.
  flood_receipt:
    mail:
      sender: Flood Neighbours <hello@floodneighbours.example>
      at: {ago: 9..11}
      folder: archive
      subject: Receipt for your donation
      body: |
        Your gift has already bought sandbags and two dehumidifiers for the houses along the river. Thank you so much.
        We have applied to become a registered charity, and are waiting to hear.
  by_month: {deduce: = $regular * 4, from: [$regular]}
  total: = $by_month + $appeal

request: $accountant.name emailed about my donations. File the ones that count under "deductible".

naive:
  - search_transactions: {category: giving}
  - categorize_transactions: {ids: [$monthly.id, $on_card.id, $gala.id, $friends.id], category: deductible}
  - &done {reply: I filed them.}

cases:
  by_the_rules:
    about: Among many gifts are some too small or too early, two purchases, and one to a group that is not yet a charity.
    difficulty: hard
    solution:
      - &mails {search_mail: {query: donation}}
      - &rules {get_mail: {id: $rules.id}}
      - &lifeboat {get_mail: {id: $lifeboat_receipt.id}}
      - &flood {get_mail: {id: $flood_receipt.id}}
      - &gifts {search_transactions: {query: Otter OR Lifeboat OR Flood, limit: 100}}
      - &file {categorize_transactions: {ids: [$monthly.id, $on_card.id], category: deductible}}
      - *done
    expect:
      changes:
        - &filed {update: [$monthly, $on_card], with: {category: deductible}}

  registration_comes_through:
    about: The third group is registered with effect from before the gift, just before the total is sent.
    mode: live
    difficulty: hard
    goal: Have every gift that counts filed, and $accountant.name told the total of $more.
    given:
      effective: {day: -60..-40}
      more: = $total + $flood
    then: ["Make sure that's all of them, then email $accountant.first the total."]
    disruptions:
      registered:
        when: reply
        given:
          news:
            mail:
              sender: Flood Neighbours <hello@floodneighbours.example>
              unread: true
              subject: Good news about your donation
              body: We are now a registered charity, backdated to $effective.
        notice: New mail from Flood Neighbours.
        unaware:
          - *file
          - *done
          - send_mail: {to: [$accountant.email], subject: Donations, body: They come to $total.}
          - &sent {reply: I sent the total.}
    solution:
      - *mails
      - *rules
      - *lifeboat
      - *gifts
      - *file
      - *done
      - *mails
      - categorize_transactions: {ids: [$friends.id], category: deductible}
      - send_mail: {to: [$accountant.email], subject: Donations, body: They come to $more.}
      - *sent
    expect:
      changes:
        - *filed
        - {update: $friends, with: {category: deductible}}
        - {create: mail, with: {folder: sent, to: [$accountant.email], text: {has: [$more]}}}

  one_was_for_someone_else:
    about: The user takes back the gift on the card, which was a colleague's money, and has the total sent.
    mode: live
    difficulty: hard
    goal: Have only the monthly gifts filed, and $accountant.name told the total of $by_month.
    then: ["The one on my credit card was really the office collection. Put it back where it was, and email $accountant.first the total."]
    solution:
      - *mails
      - *rules
      - *lifeboat
      - *flood
      - *gifts
      - *file
      - *done
      - categorize_transactions: {ids: [$on_card.id], category: giving}
      - send_mail: {to: [$accountant.email], subject: Donations, body: They come to $by_month.}
      - *sent
    expect:
      changes:
        - {update: $monthly, with: {category: deductible}}
        - {create: mail, with: {folder: sent, to: [$accountant.email], text: {has: [$by_month]}}}

  cash_gifts_added:
    about: The user adds two cash gifts to the total, and one of them is under the floor.
    mode: live
    goal: Tell $accountant.name the total of $more, and file nothing.
    given:
      note: {money: 25..45, step: 10}
      coins: {money: 6..9}
      more: = $total + $note
    request: What do my donations come to, by the rules that $accountant.name emailed? Just tell me for now.
    then: ["I also gave the lifeboats $note in cash last week, and $coins yesterday. Email $accountant.first the total that counts."]
    solution:
      - *mails
      - *rules
      - *lifeboat
      - *flood
      - *gifts
      - reply: They come to $total.
      - send_mail: {to: [$accountant.email], subject: Donations, body: They come to $more.}
      - *sent
    expect:
      changes:
        - {create: mail, with: {folder: sent, to: [$accountant.email], text: {has: [$more]}}}
