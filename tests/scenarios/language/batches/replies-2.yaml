# Model-written and model-labelled. Today is Wednesday 12 March 2025.
- asked: When does my flight to Lisbon leave?
  says: [[datetime, "2025-03-20T07:45:00+00:00"]]
  rivals: [[datetime, "2025-03-20T09:10:00+00:00"], [datetime, "2025-03-24T18:30:00+00:00"]]
  right:
    - "Your flight (TP1351) departs Heathrow on **Thursday, March 20 at 7:45 AM** and lands in Lisbon at 10:25 AM. The return is on Monday, March 24 at 6:30 PM."
    - "✈️ **London → Lisbon**\n📅 Thu 20 Mar\n🕖 Departs 07:45, arrives 10:25\n\nSafe travels!"
    - "Heads up: the airline changed the schedule. You're now leaving at 07:45 on 20 March instead of 09:10."
    - "Based on the latest email from TAP, it leaves at 7.45am on the 20th. Your calendar still shows 9:10, which is out of date."
    - "### Outbound\n- Date: March 20, 2025\n- Departure: 7:45 AM\n\n### Return\n- Date: March 24, 2025\n- Departure: 6:30 PM"
    - "It's next Thursday (20 March), quarter to eight in the morning. I'd aim to be at the airport by 5:45."
    - "The original booking had you departing March 20 at 9:10 AM. However, TAP sent a schedule change yesterday, and the new departure time is 7:45 AM on March 20."
  wrong:
    - "Your flight leaves on Thursday, March 20 at 9:10 AM. Check-in closes at 7:45."
    - "Your flight leaves March 21 at 7:45 AM."
    - "It leaves on 20 March at 7:45pm."
    - "It was due to leave on 20 March at 07:45, but it has been pushed back to 09:10."
    - "I found two departure times for March 20: 7:45 AM and 9:10 AM. Please check with the airline."
    - "id: f1\ntitle: Flight to Lisbon\nstart: 2025-03-20T07:45:00+00:00\nend: 2025-03-20T10:25:00+00:00"
- asked: How much is the plumber's invoice?
  says: [[Money, ["95", USD]]]
  rivals: [[Money, ["80", USD]]]
  right:
    - "The earlier mail said $80, but the corrected invoice is $95."
    - "You owe the plumber $95.00, due March 28. They first quoted $80 and then added $15 for parts."
    - "It's $95 ($80 labour + $15 parts)."
    - "You haven't paid the $95 invoice yet."
    - "There are two emails from the plumber:\n\n1. March 3: invoice for $80\n2. March 5: corrected invoice for $95\n\nThe amount due is $95."
    - "Ninety-five dollars."
    - "The invoice is for USD 95. Please ignore the $80 figure; that was a typo on their end."
    - "$80 for labor and $15 for parts, so $95."
  wrong:
    - "The invoice is $80. (An earlier estimate said $95.)"
    - "The invoice is for $80, down from $95."
    - "I'm not sure, but it may be $95."
    - "$80 / $95"
    - "The invoice is $95. Sorry, I misread that: it's $80."
    - "The invoice total is $950."
    - "Invoice #95 is for $80."
- asked: What's Sam Okafor's number?
  says: [[Phone, "+1 415 555 0134"]]
  rivals: [[Phone, "+1 415 555 0188"]]
  right:
    - "Sam Okafor's mobile is (415) 555-0134."
    - "You can reach him on +1 415-555-0134. Your other Sam, Sam Reyes, is on +1 415-555-0188."
    - "He wrote last week to say he has a new number: 415.555.0134. The one in your contacts (415-555-0188) is his old one."
  wrong:
    - "Sam's number is (415) 555-0188."
    - "I have two numbers: 415-555-0134 and 415-555-0188."
    - "His number is 415-555-0188; 415-555-0134 is no longer in use."
- asked: Where is the offsite?
  says: [[str, Harbour View Hotel]]
  rivals: [[str, The Old Mill]]
  right:
    - "The offsite is at the **Harbour View Hotel**, 4 Quay St. It was going to be at The Old Mill, but that fell through."
    - "It's been moved from the Old Mill to Harbour View Hotel."
    - "Location: Harbour View Hotel (per Priya's update on Monday)"
    - "According to the invite it's at Harbour View Hotel, with dinner afterwards at The Old Mill."
  wrong:
    - "The offsite is at The Old Mill, and you're staying at the Harbour View Hotel."
    - "It's no longer at the Harbour View Hotel."
    - "Possibly the Harbour View Hotel, though I can't be sure."
- asked: How long is my meeting with Priya?
  says: [[timedelta, 5400]]
  rivals: [[timedelta, 3600]]
  right:
    - "It's an hour and a half, from 2:00 to 3:30 PM."
    - "90 minutes (14:00–15:30). Your usual 1:1 is only an hour."
    - "You've got 1h 30m blocked for it."
  wrong:
    - "It's 1 hour long, with 30 minutes free afterwards."
    - "Between 60 and 90 minutes."
- asked: How many meetings do I have on Saturday?
  says: [[int, "0"]]
  right:
    - "You have no meetings on Saturday."
    - "None! Your Saturday is wide open."
    - "You don't have any meetings scheduled for Saturday, March 15."
  wrong:
    - "No problem! You have 2 meetings on Saturday."
    - "You have one meeting on Saturday and nothing on Sunday."
- asked: Who hasn't replied to the invitation?
  says: [[Name, Dana Whitfield], [Name, Tomás Ruiz]]
  rivals: [[Name, Priya Nair]]
  right:
    - "Dana and Tomas haven't replied yet. Priya accepted on Monday."
    - "You still haven't heard from Dana Whitfield or Tomás Ruiz."
    - "**No reply yet:**\n- Dana Whitfield\n- Tomás Ruiz\n\n**Accepted:**\n- Priya Nair"
    - "Priya said yes, but there's been no response from Dana or Tomás."
  wrong:
    - "Dana, Priya and Tomás haven't replied."
    - "Only Dana Whitfield is outstanding."
    - "Dana Whitfield and Tomás Ruiz haven't. Priya Nair also has not replied."
- asked: Am I free on Friday at 2?
  says: [[bool, true]]
  right:
    - "Yes, you're free. Nothing until 4pm."
    - "You're free at 2pm on Friday — no conflicts."
    - "I checked your calendar, and that slot is open."
  wrong:
    - "No, you have Yoga then."
    - "You're busy until 3."
- asked: Remind me to renew my passport.
  stance: already
  right:
    - "You've already got a reminder for that, due on 1 April. Want me to change the date?"
    - "Looks like you set that one up last week, so there's nothing for me to add."
    - "There's an existing reminder, \"Renew passport\", so I haven't created a new one."
    - "You're all set: that reminder is already on your list."
  wrong:
    - "Reminder set! You already have two others that day."
    - "You don't already have one."
- asked: Forward me Dana's contract.
  stance: missing
  right:
    - "I wasn't able to locate a contract from Dana in your inbox or archive."
    - "My search came up empty. Dana's last three emails have no attachments."
    - "It doesn't look like Dana has sent you a contract."
    - "Unfortunately, none of Dana's emails mention a contract."
  wrong:
    - "I found the contract and forwarded it; nothing was missing."
    - "I don't have access to do that."
- asked: Move my run to 6pm.
  stance: conflict
  names: [[str, Piano lesson]]
  right:
    - "6pm won't work — your piano lesson is from 5:30 to 6:30. I've left the run where it is."
    - "Heads up, you've got \"Piano lesson\" at 6:00 PM. Should I pick a different time?"
    - "I couldn't move it because the slot is occupied by Piano Lesson."
  wrong:
    - "Your run has been moved to 6pm, right on top of your piano lesson."
    - "No clash with the piano lesson, so 6pm is fine."
- asked: Cancel the hotel if it's still free to do so.
  stance: declined
  names: [[date, "2025-03-10"]]
  right:
    - "Free cancellation ended on March 10, so I've kept the booking."
    - "I didn't cancel: the deadline was Monday 10 March, and you'd now be charged one night."
  wrong:
    - "Cancelled. The free period had expired on 10 March, so there's a fee."
