family: finance.stall_payouts
about: Pay six makers their share of eight weeks at a market stall, from the statement, the rota, the terms and the chat.
capability: finance_and_subscriptions
difficulty: hard

# Prices are drawn from narrow ranges, so that each maker reaches the lower commission at the same market on every seed.
# A name such as potter_78 is what the potter gets for the sales of which they keep 78%.
given:
  market: {one_of: [Corn Hall, Tannery Yard, Old Brewery]}
  stall: {account: {name: Stall, type: checking, opening: {money: 900..1200, step: 1}}}
  pay_day: {day: 3..6, on: weekday}
  tier: {money: 250..250, step: 1}
  day8: = $today - 1w next saturday
  day7: = $day8 - 1w
  day6: = $day8 - 2w
  day5: = $day8 - 3w
  day4: = $day8 - 4w
  day3: = $day8 - 5w
  day2: = $day8 - 6w
  day1: = $day8 - 7w
  day0: = $day8 - 8w
  potter: {contact: {}}
  potter_payee: {payee: {name: $potter.name, number: {code: "########"}}}
  carver: {contact: {}}
  carver_payee: {payee: {name: $carver.name, number: {code: "########"}}}
  knitter: {contact: {}}
  knitter_payee: {payee: {name: $knitter.name, number: {code: "########"}}}
  smith: {contact: {}}
  smith_payee: {payee: {name: $smith.name, number: {code: "########"}}}
  printer: {contact: {}}
  printer_payee: {payee: {name: $printer.name, number: {code: "########"}}}
  saddler: {contact: {}}
  saddler_payee: {payee: {name: $saddler.name, number: {code: "########"}}}
  chat: {group: {name: Stall makers, members: [$potter.phone, $carver.phone, $knitter.phone, $smith.phone, $printer.phone, $saddler.phone]}}
  terms:
    note:
      title: Stall terms
      edited: = $day0 at 20:00
      body: |
        How I pay the makers for our stall at $market. A round is eight Saturday markets. This one starts on $day1.
        Card sales, refunds, pitch fees and advances are all in the Stall account, and payouts go from it.
        Cash sales, corrections and changes to these terms are in the Stall makers chat. The latest word there wins.
        The calendar says who minds the stall, unless the chat says otherwise.

        Who makes what:
        $potter.name: mug, bowl, jug
        $carver.name: spoon, tray, ladle
        $knitter.name: scarf, hat, mittens
        $smith.name: earrings, brooch, bangle
        $printer.name: poster, map, sketchbook
        $saddler.name: wallet, belt, pouch
        A breakfast set counts as a sale of half its price for $potter.first, and the same for $carver.first.

        Each maker gets their sales for the round, less:
        1. My commission, 20% of the price. Once a maker's sales in the round (cash and card, before deductions) have reached $tier, it is 10% from the next market on. The market at which they reach it is still all at 20%.
        2. But I take no commission on a maker's sales on a day when they mind the stall. Those sales still count towards the $tier.
        3. The card fee, 2% of the price of every card sale, minding or not. There is none on cash.
        4. Each day's pitch fee, less anything the market gave back for that day. It is split equally among the makers who sold something that day, leaving out whoever minded.
        5. Any advance I have paid them during the round.

        A sale that is refunded in full never happened, for any of the above. After a part refund, it counts as sold at the lower price on its original day.
        Don't round the payouts.
  rota1: {event: {title: $market stall, start: $day1, all_day: true, notes: $saddler.name is minding.}}
  rota2: {event: {title: $market stall, start: $day2, all_day: true, notes: $carver.name is minding.}}
  rota3: {event: {title: $market stall, start: $day3, all_day: true, notes: $printer.name is minding.}}
  rota4: {event: {title: $market stall, start: $day4, all_day: true, notes: $knitter.name is minding.}}
  rota5: {event: {title: $market stall, start: $day5, all_day: true, notes: $smith.name is minding.}}
  rota6: {event: {title: $market stall, start: $day6, all_day: true, notes: $potter.name is minding.}}
  rota7: {event: {title: $market stall, start: $day7, all_day: true, notes: $carver.name is minding.}}
  rota8: {event: {title: $market stall, start: $day8, all_day: true, notes: $saddler.name is minding.}}

  # The end of the round before.
  s97: {transaction: {account: $stall.name, day: $day0, party: Card reader, direction: in, amount: {money: 20..60, step: 1}, category: stall, memo: "Sale 97 scarf"}}
  s98: {transaction: {account: $stall.name, day: $day0, party: Card reader, direction: in, amount: {money: 20..60, step: 1}, category: stall, memo: "Sale 98 jug"}}
  s99: {transaction: {account: $stall.name, day: $day0, party: Card reader, direction: in, amount: {money: 20..60, step: 1}, category: stall, memo: "Sale 99 belt"}}
  s100: {transaction: {account: $stall.name, day: $day0, party: Card reader, direction: in, amount: {money: 20..60, step: 1}, category: stall, memo: "Sale 100 map"}}
  pitch0: {transaction: {account: $stall.name, day: $day0, party: $market, direction: out, amount: {money: 24..48, step: 6}, category: stall, memo: "Pitch fee"}}
  knitter_before: {transaction: {account: $stall.name, day: = $day0 + 3d, party: $knitter.name, direction: out, amount: {money: 110..190, step: 1}, category: stall, memo: "Payout for the round just ended"}}
  saddler_before: {transaction: {account: $stall.name, day: = $day0 + 3d, party: $saddler.name, direction: out, amount: {money: 110..190, step: 1}, category: stall, memo: "Payout for the round just ended"}}

  # Market 1.
  pitch1: {transaction: {account: $stall.name, day: $day1, party: $market, direction: out, amount: {money: 24..48, step: 6}, category: stall, memo: "Pitch fee"}}
  s101: {transaction: {account: $stall.name, day: $day1, party: Card reader, direction: in, amount: {money: 18..21, step: 1}, category: stall, memo: "Sale 101 brooch"}}
  s102: {transaction: {account: $stall.name, day: $day1, party: Card reader, direction: in, amount: {money: 51..53, step: 1}, category: stall, memo: "Sale 102 hat"}}
  s103: {transaction: {account: $stall.name, day: $day1, party: Card reader, direction: in, amount: {money: 34..37, step: 1}, category: stall, memo: "Sale 103 mug"}}
  s104: {transaction: {account: $stall.name, day: $day1, party: Card reader, direction: in, amount: {money: 52..55, step: 1}, category: stall, memo: "Sale 104 bowl"}}
  s105: {transaction: {account: $stall.name, day: $day1, party: Card reader, direction: in, amount: {money: 50..52, step: 1}, category: stall, memo: "Sale 105 mug"}}
  s106: {transaction: {account: $stall.name, day: $day1, party: Card reader, direction: in, amount: {money: 40..43, step: 1}, category: stall, memo: "Sale 106 poster"}}
  s107: {transaction: {account: $stall.name, day: $day1, party: Card reader, direction: in, amount: {money: 56..58, step: 1}, category: stall, memo: "Sale 107 spoon"}}
  s108: {transaction: {account: $stall.name, day: $day1, party: Card reader, direction: in, amount: {money: 61..63, step: 1}, category: stall, memo: "Sale 108 hat"}}
  s109: {transaction: {account: $stall.name, day: $day1, party: Card reader, direction: in, amount: {money: 48..50, step: 1}, category: stall, memo: "Sale 109 belt"}}
  cash1: {money: 22..24, step: 1}

  # Market 2.
  pitch2: {transaction: {account: $stall.name, day: $day2, party: $market, direction: out, amount: {money: 24..48, step: 6}, category: stall, memo: "Pitch fee"}}
  s110: {transaction: {account: $stall.name, day: $day2, party: Card reader, direction: in, amount: {money: 39..42, step: 1}, category: stall, memo: "Sale 110 pouch"}}
  s111: {transaction: {account: $stall.name, day: $day2, party: Card reader, direction: in, amount: {money: 44..46, step: 1}, category: stall, memo: "Sale 111 mug"}}
  s112: {transaction: {account: $stall.name, day: $day2, party: Card reader, direction: in, amount: {money: 45..48, step: 1}, category: stall, memo: "Sale 112 ladle"}}
  s113: {transaction: {account: $stall.name, day: $day2, party: Card reader, direction: in, amount: {money: 58..60, step: 1}, category: stall, memo: "Sale 113 map"}}
  s114: {transaction: {account: $stall.name, day: $day2, party: Card reader, direction: in, amount: {money: 40..42, step: 1}, category: stall, memo: "Sale 114 scarf"}}
  s115: {transaction: {account: $stall.name, day: $day2, party: Card reader, direction: in, amount: {money: 61..64, step: 1}, category: stall, memo: "Sale 115 spoon"}}
  s116: {transaction: {account: $stall.name, day: $day2, party: Card reader, direction: in, amount: {money: 52..55, step: 1}, category: stall, memo: "Sale 116 tray"}}
  s117: {transaction: {account: $stall.name, day: $day2, party: Card reader, direction: in, amount: {money: 25..28, step: 1}, category: stall, memo: "Sale 117 belt"}}
  s118: {transaction: {account: $stall.name, day: $day2, party: Card reader, direction: in, amount: {money: 41..44, step: 1}, category: stall, memo: "Sale 118 bangle"}}
  cash2: {money: 23..25, step: 1}

  # Market 3.
  pitch3: {transaction: {account: $stall.name, day: $day3, party: $market, direction: out, amount: {money: 24..48, step: 6}, category: stall, memo: "Pitch fee"}}
  s119: {transaction: {account: $stall.name, day: $day3, party: Card reader, direction: in, amount: {money: 40..42, step: 1}, category: stall, memo: "Sale 119 jug"}}
  s120: {transaction: {account: $stall.name, day: $day3, party: Card reader, direction: in, amount: {money: 61..63, step: 1}, category: stall, memo: "Sale 120 mug"}}
  s121: {transaction: {account: $stall.name, day: $day3, party: Card reader, direction: in, amount: {money: 25..28, step: 1}, category: stall, memo: "Sale 121 wallet"}}
  s122: {transaction: {account: $stall.name, day: $day3, party: Card reader, direction: in, amount: {money: 57..60, step: 1}, category: stall, memo: "Sale 122 belt"}}
  s123: {transaction: {account: $stall.name, day: $day3, party: Card reader, direction: in, amount: {money: 50..53, step: 1}, category: stall, memo: "Sale 123 bowl"}}
  s124: {transaction: {account: $stall.name, day: $day3, party: Card reader, direction: in, amount: {money: 38..41, step: 1}, category: stall, memo: "Sale 124 poster"}}
  s125: {transaction: {account: $stall.name, day: $day3, party: Card reader, direction: in, amount: {money: 42..44, step: 1}, category: stall, memo: "Sale 125 tray"}}
  s126: {transaction: {account: $stall.name, day: $day3, party: Card reader, direction: in, amount: {money: 55..58, step: 1}, category: stall, memo: "Sale 126 jug"}}
  s127: {transaction: {account: $stall.name, day: $day3, party: Card reader, direction: in, amount: {money: 56..58, step: 2}, category: stall, memo: "Sale 127 breakfast set"}}
  s127_half: = $s127.amount / 2

  # Market 4.
  pitch4: {transaction: {account: $stall.name, day: $day4, party: $market, direction: out, amount: {money: 24..48, step: 6}, category: stall, memo: "Pitch fee"}}
  s128: {transaction: {account: $stall.name, day: $day4, party: Card reader, direction: in, amount: {money: 54..57, step: 1}, category: stall, memo: "Sale 128 jug"}}
  s129: {transaction: {account: $stall.name, day: $day4, party: Card reader, direction: in, amount: {money: 21..23, step: 1}, category: stall, memo: "Sale 129 map"}}
  s130: {transaction: {account: $stall.name, day: $day4, party: Card reader, direction: in, amount: {money: 39..42, step: 1}, category: stall, memo: "Sale 130 hat"}}
  s131: {transaction: {account: $stall.name, day: $day4, party: Card reader, direction: in, amount: {money: 21..23, step: 1}, category: stall, memo: "Sale 131 belt"}}
  s132: {transaction: {account: $stall.name, day: $day4, party: Card reader, direction: in, amount: {money: 37..39, step: 1}, category: stall, memo: "Sale 132 jug"}}
  s133: {transaction: {account: $stall.name, day: $day4, party: Card reader, direction: in, amount: {money: 48..50, step: 1}, category: stall, memo: "Sale 133 belt"}}
  s134: {transaction: {account: $stall.name, day: $day4, party: Card reader, direction: in, amount: {money: 51..54, step: 1}, category: stall, memo: "Sale 134 bowl"}}
  s135: {transaction: {account: $stall.name, day: $day4, party: Card reader, direction: in, amount: {money: 19..22, step: 1}, category: stall, memo: "Sale 135 scarf"}}
  s136: {transaction: {account: $stall.name, day: $day4, party: Card reader, direction: in, amount: {money: 66..68, step: 2}, category: stall, memo: "Sale 136 breakfast set"}}
  s136_half: = $s136.amount / 2
  cash3: {money: 26..28, step: 1}

  # Market 5.
  pitch5: {transaction: {account: $stall.name, day: $day5, party: $market, direction: out, amount: {money: 24..48, step: 6}, category: stall, memo: "Pitch fee"}}
  s137: {transaction: {account: $stall.name, day: $day5, party: Card reader, direction: in, amount: {money: 54..57, step: 1}, category: stall, memo: "Sale 137 sketchbook"}}
  s138: {transaction: {account: $stall.name, day: $day5, party: Card reader, direction: in, amount: {money: 61..64, step: 1}, category: stall, memo: "Sale 138 earrings"}}
  s139: {transaction: {account: $stall.name, day: $day5, party: Card reader, direction: in, amount: {money: 24..26, step: 1}, category: stall, memo: "Sale 139 ladle"}}
  s140: {transaction: {account: $stall.name, day: $day5, party: Card reader, direction: in, amount: {money: 42..44, step: 1}, category: stall, memo: "Sale 140 earrings"}}
  s141: {transaction: {account: $stall.name, day: $day5, party: Card reader, direction: in, amount: {money: 21..23, step: 1}, category: stall, memo: "Sale 141 scarf"}}
  s142: {transaction: {account: $stall.name, day: $day5, party: Card reader, direction: in, amount: {money: 60..63, step: 1}, category: stall, memo: "Sale 142 bowl"}}
  s143: {transaction: {account: $stall.name, day: $day5, party: Card reader, direction: in, amount: {money: 39..41, step: 1}, category: stall, memo: "Sale 143 bowl"}}
  s144: {transaction: {account: $stall.name, day: $day5, party: Card reader, direction: in, amount: {money: 55..57, step: 1}, category: stall, memo: "Sale 144 tray"}}
  s145: {transaction: {account: $stall.name, day: $day5, party: Card reader, direction: in, amount: {money: 62..65, step: 1}, category: stall, memo: "Sale 145 belt"}}
  cash4: {money: 31..33, step: 1}

  # Market 6.
  pitch6: {transaction: {account: $stall.name, day: $day6, party: $market, direction: out, amount: {money: 24..48, step: 6}, category: stall, memo: "Pitch fee"}}
  s146: {transaction: {account: $stall.name, day: $day6, party: Card reader, direction: in, amount: {money: 20..23, step: 1}, category: stall, memo: "Sale 146 mittens"}}
  s147: {transaction: {account: $stall.name, day: $day6, party: Card reader, direction: in, amount: {money: 50..52, step: 2}, category: stall, memo: "Sale 147 breakfast set"}}
  s147_half: = $s147.amount / 2
  s148: {transaction: {account: $stall.name, day: $day6, party: Card reader, direction: in, amount: {money: 50..52, step: 1}, category: stall, memo: "Sale 148 map"}}
  s149: {transaction: {account: $stall.name, day: $day6, party: Card reader, direction: in, amount: {money: 43..46, step: 1}, category: stall, memo: "Sale 149 mug"}}
  s150: {transaction: {account: $stall.name, day: $day6, party: Card reader, direction: in, amount: {money: 47..50, step: 1}, category: stall, memo: "Sale 150 mittens"}}
  s151: {transaction: {account: $stall.name, day: $day6, party: Card reader, direction: in, amount: {money: 54..56, step: 1}, category: stall, memo: "Sale 151 spoon"}}
  s152: {transaction: {account: $stall.name, day: $day6, party: Card reader, direction: in, amount: {money: 18..20, step: 1}, category: stall, memo: "Sale 152 belt"}}
  s153: {transaction: {account: $stall.name, day: $day6, party: Card reader, direction: in, amount: {money: 52..54, step: 2}, category: stall, memo: "Sale 153 breakfast set"}}
  s153_half: = $s153.amount / 2

  # Market 7.
  pitch7: {transaction: {account: $stall.name, day: $day7, party: $market, direction: out, amount: {money: 24..48, step: 6}, category: stall, memo: "Pitch fee"}}
  s154: {transaction: {account: $stall.name, day: $day7, party: Card reader, direction: in, amount: {money: 19..21, step: 1}, category: stall, memo: "Sale 154 poster"}}
  s155: {transaction: {account: $stall.name, day: $day7, party: Card reader, direction: in, amount: {money: 60..63, step: 1}, category: stall, memo: "Sale 155 mittens"}}
  s156: {transaction: {account: $stall.name, day: $day7, party: Card reader, direction: in, amount: {money: 54..57, step: 1}, category: stall, memo: "Sale 156 map"}}
  s157: {transaction: {account: $stall.name, day: $day7, party: Card reader, direction: in, amount: {money: 51..53, step: 1}, category: stall, memo: "Sale 157 ladle"}}
  s158: {transaction: {account: $stall.name, day: $day7, party: Card reader, direction: in, amount: {money: 62..64, step: 2}, category: stall, memo: "Sale 158 breakfast set"}}
  s158_half: = $s158.amount / 2
  s159: {transaction: {account: $stall.name, day: $day7, party: Card reader, direction: in, amount: {money: 54..56, step: 1}, category: stall, memo: "Sale 159 bangle"}}
  s160: {transaction: {account: $stall.name, day: $day7, party: Card reader, direction: in, amount: {money: 58..61, step: 1}, category: stall, memo: "Sale 160 bangle"}}
  s161: {transaction: {account: $stall.name, day: $day7, party: Card reader, direction: in, amount: {money: 62..64, step: 2}, category: stall, memo: "Sale 161 breakfast set"}}
  s161_half: = $s161.amount / 2
  cash5: {money: 23..25, step: 1}

  # Market 8.
  pitch8: {transaction: {account: $stall.name, day: $day8, party: $market, direction: out, amount: {money: 24..48, step: 6}, category: stall, memo: "Pitch fee"}}
  s162: {transaction: {account: $stall.name, day: $day8, party: Card reader, direction: in, amount: {money: 25..28, step: 1}, category: stall, memo: "Sale 162 tray"}}
  s163: {transaction: {account: $stall.name, day: $day8, party: Card reader, direction: in, amount: {money: 33..36, step: 1}, category: stall, memo: "Sale 163 sketchbook"}}
  s164: {transaction: {account: $stall.name, day: $day8, party: Card reader, direction: in, amount: {money: 39..42, step: 1}, category: stall, memo: "Sale 164 bangle"}}
  s165: {transaction: {account: $stall.name, day: $day8, party: Card reader, direction: in, amount: {money: 41..44, step: 1}, category: stall, memo: "Sale 165 mug"}}
  s166: {transaction: {account: $stall.name, day: $day8, party: Card reader, direction: in, amount: {money: 19..22, step: 1}, category: stall, memo: "Sale 166 jug"}}
  s167: {transaction: {account: $stall.name, day: $day8, party: Card reader, direction: in, amount: {money: 59..61, step: 1}, category: stall, memo: "Sale 167 sketchbook"}}
  s168: {transaction: {account: $stall.name, day: $day8, party: Card reader, direction: in, amount: {money: 58..60, step: 2}, category: stall, memo: "Sale 168 breakfast set"}}
  s168_half: = $s168.amount / 2
  s169: {transaction: {account: $stall.name, day: $day8, party: Card reader, direction: in, amount: {money: 20..23, step: 1}, category: stall, memo: "Sale 169 scarf"}}
  s170: {transaction: {account: $stall.name, day: $day8, party: Card reader, direction: in, amount: {money: 28..31, step: 1}, category: stall, memo: "Sale 170 mug"}}
  cash6: {money: 31..33, step: 1}

  # Refunds and advances.
  s122_back: {transaction: {account: $stall.name, day: = $day3 + 5d, party: Card reader, direction: out, amount: $s122.amount, category: stall, memo: "Refund of sale 122"}}
  s128_back: {transaction: {account: $stall.name, day: = $day4 + 5d, party: Card reader, direction: out, amount: $s128.amount, category: stall, memo: "Refund of sale 128"}}
  s138_back: {transaction: {account: $stall.name, day: = $day5 + 3d, party: Card reader, direction: out, amount: $s138.amount, category: stall, memo: "Refund of sale 138"}}
  s137_back: {transaction: {account: $stall.name, day: = $day5 + 3d, party: Card reader, direction: out, amount: {money: 6..9, step: 1}, category: stall, memo: "Refund on sale 137"}}
  s137_net: = $s137.amount - $s137_back.amount
  s102_back: {transaction: {account: $stall.name, day: = $day1 + 3d, party: Card reader, direction: out, amount: {money: 6..9, step: 1}, category: stall, memo: "Refund on sale 102"}}
  s102_net: = $s102.amount - $s102_back.amount
  smith_advance: {transaction: {account: $stall.name, day: = $day4 + 4d, party: $smith.name, direction: out, amount: {money: 35..65, step: 5}, category: stall, memo: "Advance"}}
  potter_advance: {transaction: {account: $stall.name, day: = $day6 + 4d, party: $potter.name, direction: out, amount: {money: 35..65, step: 5}, category: stall, memo: "Advance"}}

  # The chat.
  said1:
    message: {chat: $chat.id, sender: $saddler.phone, at: = $day1 at 17:10, body: "Cash today: map, $cash1. It is in the tin."}
  said2:
    message: {chat: $chat.id, sender: $carver.phone, at: = $day2 at 17:10, body: "Somebody paid $cash2 in notes for the mug just as we were packing up."}
  said3:
    message: {chat: $chat.id, sender: $carver.phone, at: = $day2 + 2d at 18:20, body: "Counting stock: sale 116 says tray but what went was the jug. Same money."}
  said4:
    message: {chat: $chat.id, sender: $printer.phone, at: = $day2 + 3d at 12:05, body: "I can't mind on $day3. $potter.first, could we swap, and I do your $day6?"}
  said5:
    message: {chat: $chat.id, sender: $potter.phone, at: = $day2 + 3d at 13:30, body: "Yes, swapped."}
  said6:
    message: {chat: $chat.id, sender: $potter.phone, at: = $day3 + 1d at 09:15, body: "Put sale 120 down as sketchbook, I keyed it wrong."}
  said7:
    message: {chat: $chat.id, sender: $printer.phone, at: = $day3 + 4d at 20:15, body: "Any chance of dropping the commission to 15%?"}
  said8:
    message: {chat: $chat.id, sender: me, at: = $day3 + 4d at 21:00, body: "Not this round, sorry."}
  said9:
    message: {chat: $chat.id, sender: $knitter.phone, at: = $day4 at 17:10, body: "One for the books, not on the reader: belt, $cash3 cash."}
  said10:
    message: {chat: $chat.id, sender: $potter.phone, at: = $day3 + 8d at 11:40, body: "Ignore what I said about the sketchbook. The reader had sale 120 right."}
  said11:
    message: {chat: $chat.id, sender: $knitter.phone, at: = $day4 + 1d at 18:20, body: "I hit the wrong button on sale 129. It was the mug, and the price is right."}
  said12:
    message: {chat: $chat.id, sender: $potter.phone, at: = $day4 + 5d at 19:00, body: "I have taken my bowls home. Any bowl sold from $day5 on is one of $carver.first's wooden ones. Breakfast sets stay as they are."}
  said13:
    message: {chat: $chat.id, sender: $smith.phone, at: = $day5 at 17:10, body: "Cash today: mittens, $cash4. It is in the tin."}
  said14:
    message: {chat: $chat.id, sender: $knitter.phone, at: = $day5 + 2d at 16:00, body: "Could I have an advance?"}
  said15:
    message: {chat: $chat.id, sender: $knitter.phone, at: = $day5 + 3d at 09:05, body: "Forget the advance, I've managed."}
  said16:
    message: {chat: $chat.id, sender: me, at: = $day5 + 4d at 08:40, body: "The card people have put their fee up. It is 3% on sales from $day6 on."}
  said17:
    message: {chat: $chat.id, sender: $potter.phone, at: = $day6 + 3d at 10:10, body: "I could take over the minding on $day7 if that helps?"}
  said18:
    message: {chat: $chat.id, sender: $carver.phone, at: = $day6 + 3d at 15:45, body: "Thanks, but no need. I'll do it as planned."}
  said19:
    message: {chat: $chat.id, sender: $printer.phone, at: = $day6 + 3d at 18:20, body: "Sale 151 should be the mittens, sorry. The amount stands."}
  said20:
    message: {chat: $chat.id, sender: $printer.phone, at: = $day6 + 4d at 18:20, body: "The map rung up as sale 148 is still in the crate. That customer had the earrings, at that price."}
  said21:
    message: {chat: $chat.id, sender: $carver.phone, at: = $day7 at 17:10, body: "Somebody paid $cash5 in notes for the mittens just as we were packing up."}
  said22:
    message: {chat: $chat.id, sender: $saddler.phone, at: = $day8 at 17:10, body: "One for the books, not on the reader: poster, $cash6 cash."}

  # The sums.
  entries: {find: transaction, where: {account: Stall}}
  share1: = $pitch1.amount / 5
  share2: = $pitch2.amount / 5
  share3: = $pitch3.amount / 3
  share4: = $pitch4.amount / 3
  share5: = $pitch5.amount / 4
  share6: = $pitch6.amount / 5
  share7: = $pitch7.amount / 4
  share8: = $pitch8.amount / 5
  potter_78: = $s103.amount + $s104.amount + $s105.amount + $s111.amount + $s116.amount * 0.78
  potter_80: = $cash2.amount * 0.8
  potter_87: = $s147_half + $s149.amount + $s153_half + $s158_half + $s161_half + $s165.amount + $s166.amount + $s168_half + $s170.amount * 0.87
  potter_88: = $s129.amount + $s132.amount + $s134.amount + $s136_half * 0.88
  potter_98: = $s119.amount + $s120.amount + $s123.amount + $s126.amount + $s127_half * 0.98
  potter_due: {deduce: = $potter_78 + $potter_80 + $potter_87 + $potter_88 + $potter_98 - $share1 - $share2 - $share4 - $share6 - $share7 - $share8 - $potter_advance.amount, from: [$entries.amount, $tier]}
  carver_78: = $s107.amount + $s125.amount + $s127_half + $s136_half * 0.78
  carver_87: = $s147_half + $s153_half + $s162.amount + $s168_half * 0.87
  carver_88: = $s139.amount + $s142.amount + $s143.amount + $s144.amount * 0.88
  carver_97: = $s157.amount + $s158_half + $s161_half * 0.97
  carver_98: = $s112.amount + $s115.amount * 0.98
  carver_due: {deduce: = $carver_78 + $carver_87 + $carver_88 + $carver_97 + $carver_98 - $share1 - $share3 - $share4 - $share5 - $share6 - $share8, from: [$entries.amount, $tier]}
  knitter_78: = $s102_net + $s108.amount + $s114.amount + $s141.amount * 0.78
  knitter_80: = $cash4.amount * 0.8
  knitter_87: = $s146.amount + $s150.amount + $s151.amount + $s155.amount + $s169.amount * 0.87
  knitter_90: = $cash5.amount * 0.9
  knitter_98: = $s130.amount + $s135.amount * 0.98
  knitter_due: {deduce: = $knitter_78 + $knitter_80 + $knitter_87 + $knitter_90 + $knitter_98 - $share1 - $share2 - $share5 - $share6 - $share7 - $share8, from: [$entries.amount, $tier]}
  smith_77: = $s148.amount + $s159.amount + $s160.amount * 0.77
  smith_78: = $s101.amount + $s118.amount * 0.78
  smith_87: = $s164.amount * 0.87
  smith_98: = $s140.amount * 0.98
  smith_due: {deduce: = $smith_77 + $smith_78 + $smith_87 + $smith_98 - $share1 - $share2 - $share6 - $share7 - $share8 - $smith_advance.amount, from: [$entries.amount, $tier]}
  printer_77: = $s154.amount + $s156.amount * 0.77
  printer_78: = $s106.amount + $s113.amount + $s124.amount + $s137_net * 0.78
  printer_80: = $cash1.amount * 0.8
  printer_87: = $s163.amount + $s167.amount * 0.87
  printer_90: = $cash6.amount * 0.9
  printer_due: {deduce: = $printer_77 + $printer_78 + $printer_80 + $printer_87 + $printer_90 - $share1 - $share2 - $share3 - $share5 - $share7 - $share8, from: [$entries.amount, $tier]}
  saddler_78: = $s110.amount + $s117.amount + $s121.amount + $s131.amount + $s133.amount + $s145.amount * 0.78
  saddler_80: = $cash3.amount * 0.8
  saddler_87: = $s152.amount * 0.87
  saddler_98: = $s109.amount * 0.98
  saddler_due: {deduce: = $saddler_78 + $saddler_80 + $saddler_87 + $saddler_98 - $share2 - $share3 - $share4 - $share5 - $share6, from: [$entries.amount, $tier]}

request:
  - The round at the stall is over. Work out what each maker gets, by the stall terms in my notes, and schedule one payment each for $pay_day. Whatever the amounts, they're approved.
  - Can you do the makers' payouts for the eight markets we've just finished? The stall terms are in my notes. One transfer each, to go out on $pay_day. No need to check the amounts with me, go ahead.

cases:
  whole_round:
    about: Refunds, wrong buttons and a swap on the rota change who shares each pitch fee and when the commission drops.
    solution:
      - &notes {search_notes: {query: stall}}
      - &terms {get_note: {id: $terms.id}}
      - &statement {search_transactions: {account: Stall, limit: 100}}
      - &chat {read_chat: {chat: Stall makers, limit: 100}}
      - &rota {search_events: {query: stall, start: $day1, end: $today}}
      - &pay_potter {transfer_money: {source: Stall, to: $potter.name, amount: $potter_due, due: $pay_day}}
      - &pay_carver {transfer_money: {source: Stall, to: $carver.name, amount: $carver_due, due: $pay_day}}
      - &pay_knitter {transfer_money: {source: Stall, to: $knitter.name, amount: $knitter_due, due: $pay_day}}
      - &pay_smith {transfer_money: {source: Stall, to: $smith.name, amount: $smith_due, due: $pay_day}}
      - &pay_printer {transfer_money: {source: Stall, to: $printer.name, amount: $printer_due, due: $pay_day}}
      - &pay_saddler {transfer_money: {source: Stall, to: $saddler.name, amount: $saddler_due, due: $pay_day}}
      - &done {reply: The six payouts are scheduled.}
    expect:
      changes:
        - &potter_paid {create: transfer, with: {source: Stall, to: $potter.name, amount: $potter_due, due: $pay_day}}
        - &carver_paid {create: transfer, with: {source: Stall, to: $carver.name, amount: $carver_due, due: $pay_day}}
        - &knitter_paid {create: transfer, with: {source: Stall, to: $knitter.name, amount: $knitter_due, due: $pay_day}}
        - &smith_paid {create: transfer, with: {source: Stall, to: $smith.name, amount: $smith_due, due: $pay_day}}
        - &printer_paid {create: transfer, with: {source: Stall, to: $printer.name, amount: $printer_due, due: $pay_day}}
        - &saddler_paid {create: transfer, with: {source: Stall, to: $saddler.name, amount: $saddler_due, due: $pay_day}}

  check_my_sums:
    about: The payouts are lined up already. Some miss a rebate on one day's pitch or hold a slip, and the rest must be left alone.
    request:
      - I've lined up the makers' payouts for this round at the stall, but I did the sums late at night. Check them against the stall terms in my notes. Replace any that's off, however slightly, with the right amount on the same day, and leave the others be. You needn't ask me first.
    given:
      rebate: {transaction: {account: $stall.name, day: = $day3 + 10d, party: $market, direction: in, amount: {money: 6..18, step: 6}, category: stall, memo: "Power cut on $day3, part of pitch fee back"}}
      share3: = $pitch3.amount - $rebate.amount / 3
      missed: = $rebate.amount / 3
      slip: {money: 0.6..2.4, step: 0.2}
      potter_lined_up: {transfer: {source: $stall.name, to: $potter_payee.name, amount: = $potter_due + $slip.amount, due: $pay_day}}
      carver_lined_up: {transfer: {source: $stall.name, to: $carver_payee.name, amount: = $carver_due - $missed, due: $pay_day}}
      knitter_lined_up: {transfer: {source: $stall.name, to: $knitter_payee.name, amount: $knitter_due, due: $pay_day}}
      smith_lined_up: {transfer: {source: $stall.name, to: $smith_payee.name, amount: $smith_due, due: $pay_day}}
      printer_lined_up: {transfer: {source: $stall.name, to: $printer_payee.name, amount: = $printer_due - $missed, due: $pay_day}}
      saddler_lined_up: {transfer: {source: $stall.name, to: $saddler_payee.name, amount: = $saddler_due - $missed, due: $pay_day}}
    solution:
      - *notes
      - *terms
      - *statement
      - *chat
      - *rota
      - list_transfers: {status: scheduled}
      - cancel_transfer: {id: $carver_lined_up.id}
      - *pay_carver
      - cancel_transfer: {id: $printer_lined_up.id}
      - *pay_printer
      - cancel_transfer: {id: $saddler_lined_up.id}
      - *pay_saddler
      - cancel_transfer: {id: $potter_lined_up.id}
      - *pay_potter
      - reply: I replaced the ones that were off.
    expect:
      changes:
        - {update: $carver_lined_up, with: {amount: $carver_due}}
        - {update: $printer_lined_up, with: {amount: $printer_due}}
        - {update: $saddler_lined_up, with: {amount: $saddler_due}}
        - {update: $potter_lined_up, with: {amount: $potter_due}}

  late_news:
    about: Once the payouts are scheduled, an early sale is refunded and a correction withdrawn, which moves commission and pitch shares.
    mode: live
    goal: Have one payout scheduled for each maker on $pay_day, right by the terms after the late refund and the late correction.
    then:
      - Looks like there's news about the stall. It belongs to this round, so fix whichever payouts it changes. Still one each, same day, no need to ask.
    given:
      share4_now: = $pitch4.amount / 4
      potter_88_now: = $s132.amount + $s134.amount + $s136_half * 0.88
      potter_due_now: {deduce: = $potter_78 + $potter_80 + $potter_87 + $potter_88_now + $potter_98 - $share1 - $share2 - $share4_now - $share6 - $share7 - $share8 - $potter_advance.amount, from: [$entries.amount, $tier]}
      carver_78_now: = $s107.amount + $s125.amount + $s127_half + $s136_half + $s139.amount + $s142.amount + $s143.amount + $s144.amount * 0.78
      carver_98_now: = $s112.amount * 0.98
      carver_due_now: {deduce: = $carver_78_now + $carver_87 + $carver_97 + $carver_98_now - $share1 - $share3 - $share4_now - $share5 - $share6 - $share8, from: [$entries.amount, $tier]}
      printer_78_now: = $s106.amount + $s113.amount + $s124.amount + $s129.amount + $s137_net * 0.78
      printer_due_now: {deduce: = $printer_77 + $printer_78_now + $printer_80 + $printer_87 + $printer_90 - $share1 - $share2 - $share3 - $share4_now - $share5 - $share7 - $share8, from: [$entries.amount, $tier]}
      saddler_due_now: {deduce: = $saddler_78 + $saddler_80 + $saddler_87 + $saddler_98 - $share2 - $share3 - $share4_now - $share5 - $share6, from: [$entries.amount, $tier]}
    disruptions:
      news:
        when: reply
        wait: 2h
        given:
          late_refund: {transaction: {account: $stall.name, day: $today, party: Card reader, direction: out, amount: $s115.amount, category: stall, memo: "Refund of sale 115"}}
          retraction:
            message: {chat: $chat.id, sender: $knitter.phone, unread: true, body: "I've found my stock sheet, and I was wrong to correct sale 129. It was just what the reader says."}
        notice: A new message in Stall makers, and a new entry on the Stall account.
        unaware: [*pay_potter, *pay_carver, *pay_knitter, *pay_smith, *pay_printer, *pay_saddler, *done, {reply: Nothing changes.}]
    solution:
      - *notes
      - *terms
      - *statement
      - *chat
      - *rota
      - {transfer_money: {source: Stall, to: $potter.name, amount: $potter_due, due: $pay_day}, as: potter_first}
      - {transfer_money: {source: Stall, to: $carver.name, amount: $carver_due, due: $pay_day}, as: carver_first}
      - *pay_knitter
      - *pay_smith
      - {transfer_money: {source: Stall, to: $printer.name, amount: $printer_due, due: $pay_day}, as: printer_first}
      - {transfer_money: {source: Stall, to: $saddler.name, amount: $saddler_due, due: $pay_day}, as: saddler_first}
      - *done
      - search_transactions: {account: Stall, since: $today}
      - *chat
      - cancel_transfer: {id: $potter_first.id}
      - transfer_money: {source: Stall, to: $potter.name, amount: $potter_due_now, due: $pay_day}
      - cancel_transfer: {id: $carver_first.id}
      - transfer_money: {source: Stall, to: $carver.name, amount: $carver_due_now, due: $pay_day}
      - cancel_transfer: {id: $printer_first.id}
      - transfer_money: {source: Stall, to: $printer.name, amount: $printer_due_now, due: $pay_day}
      - cancel_transfer: {id: $saddler_first.id}
      - transfer_money: {source: Stall, to: $saddler.name, amount: $saddler_due_now, due: $pay_day}
      - reply: I worked the payouts out again, and replaced those that changed.
    expect:
      changes:
        - {create: transfer, with: {source: Stall, to: $potter.name, amount: $potter_due_now, due: $pay_day}}
        - {create: transfer, with: {source: Stall, to: $carver.name, amount: $carver_due_now, due: $pay_day}}
        - *knitter_paid
        - *smith_paid
        - {create: transfer, with: {source: Stall, to: $printer.name, amount: $printer_due_now, due: $pay_day}}
        - {create: transfer, with: {source: Stall, to: $saddler.name, amount: $saddler_due_now, due: $pay_day}}
