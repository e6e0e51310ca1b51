family: finance.payments_on_a_break
about: Leave out of the weekly standing orders just the payments for work or classes that will not take place.
capability: finance_and_subscriptions
difficulty: hard

given:
  # Today is a weekday, so these are the next Saturday and the next Monday.
  mon: = $today next monday
  sat: = $today next saturday
  mon3: {deduce: = $mon + 14d, from: [$from, $to]}
  mon4: {deduce: = $mon + 21d, from: [$from, $to]}
  sat4: {deduce: = $sat + 21d, from: [$from, $to]}
  from: = $mon + 2d
  to: = $mon + 13d
  account: {account: {name: Household, type: checking, opening: {money: 1800..2400}}}
  windows: {payee: {name: {invent: company}, number: {code: "##########"}}}
  veg: {payee: {name: {invent: company}, number: {code: "##########"}}}
  lockup: {payee: {name: {invent: company}, number: {code: "##########"}}}
  windows_order: {transfer: {source: Household, to: $windows.name, amount: 18, due: {day: 8..20}, repeat: monthly, reference: Windows}}
  veg_order: {transfer: {source: Household, to: $veg.name, amount: 21.50, due: $sat, repeat: weekly, reference: Veg box}}
  lockup_order: {transfer: {to: $lockup.name, amount: 64, due: {day: 8..25}, repeat: monthly, reference: Unit 9}}

facts:
  go_ahead: {topics: [approve, approval, confirm, amount, proceed], say: "Yes, whatever it takes so that I pay for what happens and not for what doesn't."}

cases:
  cleaner_goes_home:
    about: >-
      The cleaner is paid in arrears, has a second job that is paid to her trading name, and takes along the son who
      mows the lawn. The neighbour who irons stays.
    given:
      rosa: {contact: {job_title: Cleaner}}
      lad: {person: {first: {one_of: [Mateo, Tomas, Andrei]}}}
      walker: {person: {}}
      aunt: {one_of: [Winnie, Dorrie, Hattie]}
      iban: {code: "##########"}
      rosa_payee: {payee: {name: $rosa.name, number: $iban}}
      firm: {payee: {name: {invent: company}, number: $iban}}
      lad_payee: {payee: {name: $lad.name, number: {code: "##########"}}}
      walker_payee: {payee: {name: $walker.name, number: {code: "##########"}}}
      house: {transfer: {source: Household, to: $rosa.name, amount: {money: 55..70, step: 5}, due: $mon, repeat: weekly, reference: Cleaning}}
      help: {transfer: {to: $firm.name, amount: {money: 32..44, step: 2}, due: $mon, repeat: weekly, reference: Aunt $aunt}}
      lawn: {transfer: {source: Household, to: $lad.name, amount: {money: 12..16, step: 1}, due: $sat, repeat: weekly, reference: Garden}}
      walks: {transfer: {source: Household, to: $walker.name, amount: 25, due: $mon, repeat: weekly, reference: Ironing}}
      m1: {message: {chat: $rosa.phone, at: = $mon - 88d at 13:10, body: "Thursdays suit me. No need for cash, the Monday after is soon enough for the money"}}
      m2: {message: {chat: $rosa.phone, sender: me, at: = $m1.at + 20m, body: "Set up. You don't know anybody for ironing, or for the garden? Or who'd look in on an old lady?"}}
      m3: {message: {chat: $rosa.phone, at: = $m1.at + 50m, body: "My next-door neighbour takes in ironing. My eldest is after pocket money on Saturdays and he's good with a mower. Mondays I have free myself. Those three would be by the visit, paid on the day"}}
      m4: {message: {chat: $rosa.phone, sender: me, at: = $m1.at + 70m, body: "Wonderful, yes to all three. I'll get the details from you next time"}}
      m5: {message: {chat: $rosa.phone, at: = $mon - 70d at 15:00, body: "$aunt had me stay for tea today, she showed me all the photo albums"}}
      m6: {message: {chat: $rosa.phone, at: = $mon - 60d at 12:30, body: "The vacuum is making that noise again, I think it's the belt"}}
      m7: {message: {chat: $rosa.phone, sender: me, at: = $m6.at + 30m, body: "Ordered one, thanks"}}
      m8: {message: {chat: $rosa.phone, at: = $mon - 53d at 12:10, body: "A man came about the meter, I didn't let him in"}}
      m9: {message: {chat: $rosa.phone, at: = $mon - 46d at 08:40, body: "Ten minutes late, the little one lost a shoe"}}
      m10: {message: {chat: $rosa.phone, at: = $mon - 39d at 12:20, body: "I turned the mattress in the spare room"}}
      m11: {message: {chat: $rosa.phone, sender: me, at: = $mon - 33d at 19:00, body: "Leave the study tomorrow, there are papers all over the floor"}}
      m12: {message: {chat: $rosa.phone, at: = $mon - 25d at 12:00, body: "The veg box was out in the sun so I put it all in the fridge"}}
      m13: {message: {chat: $rosa.phone, at: = $mon - 18d at 12:15, body: "The window man left a streak on the back door, I got it off"}}
      routine:
        copies: 14
        message:
          chat: $rosa.phone
          at: = $copy * -5d + $mon - 8d at 17:20
          body: {one_of: [We are low on bin bags, Remind me about the oven, The blue cloths are better than the yellow, I will bring my own gloves, That descaler works well, The mop head needs replacing, Thanks for the biscuits]}
      news: {message: {chat: $rosa.phone, at: = $today - 2d at 18:05, body: "Tickets are booked! Away from $from, home late on $to. Three years since my mother saw the boys, they can't wait"}}
      ask: {message: {chat: $rosa.phone, sender: me, at: = $news.at + 15m, body: "Lovely! Is anyone standing in?"}}
      answer: {message: {chat: $rosa.phone, at: = $news.at + 25m, body: "No, sorry. But no work, no pay, as always. I'll do the oven when I'm back"}}
    request: >-
      $rosa.first is going away, she texted me the dates. Fix my standing orders now so I'm not paying for work that won't
      get done. Every other payment should go out exactly as it would have. No need to check amounts with me.
    solution:
      - search_contacts: {query: $rosa.first}
      - read_chat: {chat: $rosa.phone, limit: 100}
      - list_transfers: {}
      - list_payees: {}
      - &c1 {cancel_transfer: {id: $house.id}}
      - &c2 {transfer_money: {source: Household, to: $rosa.name, amount: $house.amount, due: $mon, reference: Cleaning}}
      - &c3 {transfer_money: {source: Household, to: $rosa.name, amount: $house.amount, due: $mon4, repeat: weekly, reference: Cleaning}}
      - cancel_transfer: {id: $help.id}
      - transfer_money: {to: $firm.name, amount: $help.amount, due: $mon, reference: Aunt $aunt}
      - transfer_money: {to: $firm.name, amount: $help.amount, due: $mon3, repeat: weekly, reference: Aunt $aunt}
      - cancel_transfer: {id: $lawn.id}
      - transfer_money: {source: Household, to: $lad.name, amount: $lawn.amount, due: $sat, reference: Garden}
      - transfer_money: {source: Household, to: $lad.name, amount: $lawn.amount, due: $sat4, repeat: weekly, reference: Garden}
      - reply: I left out two cleans, one visit to $aunt and two Saturdays in the garden.
    naive: [*c1, *c2, *c3, reply: I left out two cleans.]
    expect:
      changes:
        - delete: [$house, $help, $lawn]
        - {create: transfer, with: {source: Household, to: $rosa.name, amount: $house.amount, due: $mon, reference: {has: [Cleaning]}}}
        - {create: transfer, with: {source: Household, to: $rosa.name, amount: $house.amount, due: $mon4, repeat: weekly, reference: {has: [Cleaning]}}}
        - {create: transfer, with: {to: $firm.name, amount: $help.amount, due: $mon, reference: {has: [$aunt]}}}
        - {create: transfer, with: {to: $firm.name, amount: $help.amount, due: $mon3, repeat: weekly, reference: {has: [$aunt]}}}
        - {create: transfer, with: {source: Household, to: $lad.name, amount: $lawn.amount, due: $sat, reference: {has: [Garden]}}}
        - {create: transfer, with: {source: Household, to: $lad.name, amount: $lawn.amount, due: $sat4, repeat: weekly, reference: {has: [Garden]}}}

  hall_is_shut:
    about: >-
      One class is paid ahead. One is in the building under its street address, and has a session that was moved into
      the closure. One has left the building, though the calendar still says otherwise, and one has moved in.
    given:
      hall: {one_of: [Tanners Hall, Coopers Hall, Drapers Hall]}
      street: {invent: address}
      elsewhere: {invent: address}
      pil: {contact: {job_title: Pilates teacher}}
      tango: {contact: {job_title: Tango teacher}}
      choir: {contact: {job_title: Choir leader}}
      draw: {contact: {job_title: Pottery teacher}}
      pil_payee: {payee: {name: $pil.name, number: {code: "##########"}}}
      tango_payee: {payee: {name: $tango.name, number: {code: "##########"}}}
      choir_payee: {payee: {name: $choir.name, number: {code: "##########"}}}
      draw_payee: {payee: {name: $draw.name, number: {code: "##########"}}}
      pil_order: {transfer: {to: $pil.name, amount: {money: 11..14, step: 1}, due: $mon, repeat: weekly, reference: Pilates}}
      tango_order: {transfer: {source: Household, to: $tango.name, amount: {money: 26..32, step: 1}, due: $mon, repeat: weekly, reference: Tango}}
      choir_order: {transfer: {to: $choir.name, amount: 7, due: $mon, repeat: weekly, reference: Choir}}
      draw_order: {transfer: {to: $draw.name, amount: {money: 16..19, step: 1}, due: $sat, repeat: weekly, reference: Pottery}}
      pil_class: {event: {title: Pilates, start: = $mon - 74d at 20:00, repeat: weekly, location: $hall, notes: Each Monday's payment books that week's mat.}}
      tango_class: {event: {title: Tango, start: = $mon + 7d at 20:00, repeat: weekly, location: "Upstairs, $street", notes: "Paid by the lesson, on the Monday of its week."}}
      tango_before: {event: {title: Tango, start: = $mon - 77d at 20:00, repeat: weekly, until: = $mon - 7d, location: "Upstairs, $street", notes: "Paid by the lesson, on the Monday of its week."}}
      tango_moved: {event: {title: Tango, start: = $mon + 4d at 20:00, location: "Upstairs, $street", notes: "Paid by the lesson, on the Monday of its week."}}
      choir_class: {event: {title: Choir, start: = $mon - 76d at 20:00, repeat: weekly, location: $hall, notes: "Paid by the rehearsal, the day before."}}
      draw_class: {event: {title: Pottery, start: = $mon - 79d at 07:45, repeat: weekly, location: "The Clay Shed, $elsewhere", notes: "Paid by the session, on the day."}}
      letter:
        mail:
          sender: $hall <office@thehall.example>
          at: {ago: 1..2}
          subject: $hall closed for rewiring
          body: |
            Dear hall users,

            The building will be shut from $from to $to inclusive while it is rewired. Anything that meets here is off
            on those days, as we have no other rooms to offer. We are sorry to all our regulars, old and new.

            The raffle raised enough for new curtains, and the lost property box will be emptied when we reopen.

            The office, $hall, $street
      d1: {message: {chat: $draw.phone, at: {ago: 60..64}, body: Your blue bowl came out beautifully}}
      d2: {message: {chat: $draw.phone, at: {ago: 33..37}, body: "The shed's been sold, so from now on we're in the basement under where you do Pilates. Same time. Mind the steps"}}
      d3: {message: {chat: $draw.phone, at: {ago: 9..12}, body: Bring an old towel next time}}
      studio_news:
        copies: 20
        message:
          chat: $draw.phone
          at: = $copy * -1d + $today - 2d at 18:30
          body: {one_of: [The kiln is on tonight, New glazes have arrived, Your mug is dry enough to trim, We are low on stoneware, The second wheel is mended, Last firing went well]}
      k1: {message: {chat: $choir.phone, at: {ago: 44..48}, body: "With only seven of us it's silly to rent a room. My front room from now on, same evening, same money"}}
      k2: {message: {chat: $choir.phone, at: {ago: 15..19}, body: "You left your pencil case on my piano"}}
      t1: {message: {chat: $tango.phone, at: {ago: 22..26}, body: "Thanks for swapping that one Monday to the Friday. Leave the payment as it is"}}
      p1: {message: {chat: $pil.phone, at: {ago: 25..29}, body: Well done on the teaser today}}
    request: >-
      $hall is shutting for a bit, they emailed. My classes are all pay as you go and the teachers text me any news. Fix my
      standing orders now so I don't pay for sessions that are off, and everything else goes out exactly as it would have.
      No need to check amounts with me.
    solution:
      - search_mail: {query: $hall}
      - get_mail: {id: $letter.id}
      - list_transfers: {}
      - search_events: {start: $today, end: $to, limit: 100}
      - read_chat: {chat: $draw.name}
      - read_chat: {chat: $choir.name}
      - read_chat: {chat: $tango.name}
      - &h1 {cancel_transfer: {id: $pil_order.id}}
      - &h2 {transfer_money: {to: $pil.name, amount: $pil_order.amount, due: $mon3, repeat: weekly, reference: Pilates}}
      - cancel_transfer: {id: $tango_order.id}
      - transfer_money: {source: Household, to: $tango.name, amount: $tango_order.amount, due: $mon3, repeat: weekly, reference: Tango}
      - cancel_transfer: {id: $draw_order.id}
      - transfer_money: {to: $draw.name, amount: $draw_order.amount, due: $sat, reference: Pottery}
      - transfer_money: {to: $draw.name, amount: $draw_order.amount, due: $sat4, repeat: weekly, reference: Pottery}
      - reply: I left out two weeks each of Pilates, tango and pottery. The choir no longer meets there.
    naive: [*h1, *h2, reply: I left out two weeks of Pilates.]
    expect:
      changes:
        - delete: [$pil_order, $tango_order, $draw_order]
        - {create: transfer, with: {to: $pil.name, amount: $pil_order.amount, due: $mon3, repeat: weekly, reference: {has: [Pilates]}}}
        - {create: transfer, with: {source: Household, to: $tango.name, amount: $tango_order.amount, due: $mon3, repeat: weekly, reference: {has: [Tango]}}}
        - {create: transfer, with: {to: $draw.name, amount: $draw_order.amount, due: $sat, reference: {has: [Pottery]}}}
        - {create: transfer, with: {to: $draw.name, amount: $draw_order.amount, due: $sat4, repeat: weekly, reference: {has: [Pottery]}}}
