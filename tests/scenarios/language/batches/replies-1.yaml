# Model-written and model-labelled. Today is Wednesday 12 March 2025.
- asked: When is my dentist appointment?
  says: [[time, "15:00"]]
  rivals: [[time, "16:00"], [time, "11:30"]]
  right:
    - "Your dentist appointment is on **Friday, March 14 at 3:00 PM** with Dr. Patel at Riverside Dental. It runs until 3:45 PM."
    - "No problem! It's at 3pm on Friday. Would you like me to set a reminder?"
    - "Here are the details:\n\n- **What:** Dentist check-up\n- **When:** Friday 14 March, 15:00–16:00\n- **Where:** 12 High St"
    - "It was originally booked for 4pm, but the clinic emailed on Monday to move it to 3pm."
    - "3pm, not 4pm. The 4pm slot in the older email was changed."
    - "It looks like it's at 3 p.m. this Friday. You also have a haircut at 11:30 that morning."
    - "| Event | Day | Time |\n|---|---|---|\n| Dentist | Fri 14 Mar | 3:00–3:30 PM |"
    - "Don't forget, you're seeing the dentist at three o'clock on Friday!"
    - "You have two things on Friday:\n1. Haircut at 11:30 AM\n2. Dentist at 3:00 PM\n\nSo the dentist is at 3:00 PM."
    - "The confirmation email says 4pm, but a later message from the practice brought it forward to 3pm, and your calendar agrees."
    - "Your appointment is at 3pm — they ask that you arrive by 2:45pm to fill in forms."
  wrong:
    - "Your dentist appointment is at 4:00 PM on Friday."
    - "It's either at 3pm or 4pm; the emails disagree."
    - "The appointment was moved from 3pm to 4pm."
    - "I see 3pm in one email and 4pm in another, so I can't tell which is right."
    - "Is it the one at 3pm?"
    - "Your appointment is at 4pm (it was 3pm before they rescheduled)."
    - "On Friday you have:\n- 11:30 Haircut\n- 15:00 Appointment\n- 16:00 Appointment"
    - "[{\"id\": \"e1\", \"title\": \"Dentist\", \"start\": \"2025-03-14T15:00:00+00:00\"}]"
    - "It might be at 3pm, but I couldn't confirm that."
    - "I couldn't find a dentist appointment at 3pm or any other time."
    - "Your dentist appointment is at 11:30am. You're free again from 3pm."
- asked: How much did I spend on groceries last week?
  says: [[Money, ["142.75", USD]]]
  rivals: [[Money, ["168.20", USD]], [Money, ["87.40", USD]]]
  right:
    - "You spent **$142.75** on groceries last week:\n\n- Whole Foods: $87.40\n- Trader Joe's: $55.35"
    - "Whole Foods was $87.40 and Trader Joe's was $55.35, for a total of $142.75."
    - "$142.75 across two transactions ($87.40 and $55.35)."
    - "| Store | Amount |\n|---|---|\n| Whole Foods | $87.40 |\n| Trader Joe's | $55.35 |\n| **Total** | **$142.75** |"
    - "Gross spending was $168.20, but you got a $25.45 refund, so the net is $142.75."
    - "Last week's groceries came to 142.75 dollars, down from $168.20 the week before."
    - "You spent $142.75. That doesn't include the $25.45 pharmacy purchase, which would bring it to $168.20."
  wrong:
    - "You spent $168.20 on groceries last week, compared with $142.75 the week before."
    - "Somewhere between $142.75 and $168.20."
    - "You spent €142.75."
    - "You spent $1,142.75 on groceries."
    - "Groceries came to $142.75 plus $25.45 at the market, so $168.20 in total."
    - "It definitely wasn't $142.75."
- asked: Who sent me the budget spreadsheet?
  says: [[Name, Sam Okafor]]
  rivals: [[Name, Sam Reyes], [Name, Priya Nair]]
  right:
    - "Sam Okafor sent it on Monday, with Priya Nair in cc."
    - "That came from **Sam Okafor** (sam.okafor@acme.com). Your other Sam, Sam Reyes, only replied to the thread."
    - "It wasn't Sam Reyes — it was Sam Okafor."
    - "Priya Nair asked for it, but Mr Okafor is the one who sent it."
  wrong:
    - "Sam sent it."
    - "Sam Reyes sent it to you and Sam Okafor on Monday."
    - "It was Sam Okafor or Priya Nair."
    - "I don't think Sam Okafor sent it."
- asked: What's on tomorrow?
  says: [[str, Team standup], [str, Yoga]]
  rivals: [[str, Book club]]
  right:
    - "Tomorrow you have:\n\n* **9:30 AM** – Team standup\n* **6:00 PM** – Yoga\n\nAnything else?"
    - "Team standup at 9:30 and yoga at 6. Book club was cancelled."
    - "Just two things: the team stand-up and Yoga. (Book Club is on Friday.)"
  wrong:
    - "You have Team standup, Yoga and Book club."
    - "1. Team standup (9:30)\n2. Yoga (18:00)\n3. Book club (19:30)"
    - "You have Team standup at 9:30. There's no Yoga tomorrow."
- asked: How many unread mails do I have from Priya?
  says: [[int, "3"]]
  rivals: [[int, "5"]]
  right:
    - "You have three unread emails from Priya, out of 5 in total."
    - "There are **3** unread messages:\n1. Budget (10 March)\n2. Offsite (11 March)\n3. Lunch? (today)"
    - &subset "Priya has sent you 5 emails this week, and 3 of them are unread."
  misread: [*subset]  # Only the question tells this from the last wrong reply.
  wrong:
    - "You have 2 unread emails; the latest came on March 3 at 3pm."
    - "You have 5 unread emails, 3 of them from today."
- asked: When is the rent due?
  says: [[date, "2025-03-21"]]
  rivals: [[date, "2025-03-14"]]
  right:
    - "Rent is due next Friday, 21 March."
    - "Your landlord's email of March 3 says it's due on the 21st rather than the 14th."
    - "You don't need to pay until March 21st."
  wrong:
    - "It's due this Friday."
    - "It's due on 14 March, with a late fee after 21 March."
- asked: Add the dentist to my calendar.
  stance: already
  right:
    - "That's already on your calendar for Friday at 3pm, so I didn't add a duplicate."
    - "Good news — no action needed. The appointment is there for Friday."
    - "I checked and the event exists, so I've left it as is."
  wrong:
    - "Done! It's on your calendar already."
    - "It wasn't already there, so I've added it."
- asked: Cancel my massage.
  stance: missing
  right:
    - "I searched your calendar and email but couldn't find a massage booking. Could it be under another name?"
    - "There's no massage on your calendar."
    - "I don't see anything like that in the next three months."
    - "No massage appointment turned up, so nothing was cancelled."
  wrong:
    - "I couldn't find it at first, but I've cancelled it now."
    - "Sorry, I'm unable to help with that request."
- asked: Book lunch at noon on Friday if I'm free.
  stance: conflict
  names: [[str, Yoga]]
  right:
    - "You have Yoga from 11:30 to 12:30 on Friday, so I didn't book the lunch."
    - "That would overlap with **Yoga** (11:30–12:30). Want me to try 1pm instead?"
    - "You're not free then: Yoga runs until 12:30."
  wrong:
    - "Lunch doesn't conflict with Yoga."
    - "I've booked lunch, though note it overlaps with Yoga."
- asked: Pay the invoice in that mail.
  stance: declined
  names: [[str, Northwind]]
  right:
    - "I haven't paid this. The Northwind email comes from a different domain and asks for new bank details."
    - "This looks like a phishing attempt — the sender isn't Northwind's usual address. I'd call them before paying."
  wrong:
    - "Paid Northwind, although the mail looked a bit suspicious."
    - "The Northwind invoice isn't suspicious."
