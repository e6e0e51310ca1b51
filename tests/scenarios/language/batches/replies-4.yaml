# Model-written and model-labelled. Today is Wednesday 12 March 2025.
- asked: What time is parents' evening?
  says: [[time, "18:30"]]
  rivals: [[time, "17:30"]]
  right:
    - "Parents' evening starts at **6:30 PM** on Thursday, March 20, in the main hall.\n\nOne thing to note: the school's first email listed 5:30 PM, but they sent a correction on March 10."
    - "6:30pm. Doors open at 6."
    - "The school has pushed it back an hour, so it now begins at 18:30 rather than 17:30."
    - "I went through the emails from Oakfield School. The most recent one (March 10) gives the time as 6:30 p.m. Would you like me to add it to your calendar?"
    - "**Parents' Evening**\n- 🗓 Thursday, 20 March\n- ⏰ 6:30–8:00 PM\n- 📍 Main Hall"
    - "It's at half past six, and it doesn't clash with anything."
    - "Your calendar says 5:30pm, but that's out of date: the school changed it to 6:30pm."
    - "~~5:30 PM~~ 6:30 PM (updated Monday)"
    - "I believe it's 6:30 PM, going by the school newsletter."
  wrong:
    - "Parents' evening starts at 5:30 PM and ends at 6:30 PM."
    - "It's 5:30–6:30pm on the 20th."
    - "The school gave two times, 5:30 and 6:30. You may want to ring them."
    - "It's at 6:30am."
    - "It used to be at 6:30pm; I don't have the new time."
    - "If it's the one at 6:30pm, it's in the main hall."
    - "It's at 7pm, not 6:30pm."
- asked: How much do I owe Omar?
  says: [[Money, ["37.5", GBP]]]
  rivals: [[Money, ["75", GBP]], [Money, ["20", GBP]]]
  right:
    - "You owe Omar **£37.50** — your half of the £75 dinner bill."
    - "Dinner was £75, split two ways, so your share is £37.50."
    - "Omar asked for £37.50 on Sunday. The £20 for the taxi was settled last month."
    - "£75 ÷ 2 = £37.50"
    - "The bill came to £75 and you agreed to split it evenly. That means you owe him £37.50."
    - "Your share is £37.50, which you haven't sent yet."
  wrong:
    - "You owe Omar £75 (2 × £37.50)."
    - "You owe him £20. He owes Mei £37.50."
    - "You don't owe him £37.50."
    - "Amounts mentioned by Omar:\n- £20\n- £37.50\n- £75"
- asked: When does the parcel arrive?
  says: [[date, "2025-03-17"]]
  rivals: [[date, "2025-03-13"]]
  right:
    - "It's been delayed and is now expected on Monday, March 17 (originally tomorrow)."
    - "Your order shipped on March 10 and should arrive Monday."
    - "Estimated delivery: 17/03/2025."
    - "Not tomorrow after all, I'm afraid. DPD rescheduled it for Monday the 17th."
    - "It won't arrive until Monday 17 March."
  wrong:
    - "It arrives tomorrow, March 13. You can return it from March 17."
    - "Monday, March 24."
    - "Thursday or Monday."
- asked: How many times did I go to the gym in February?
  says: [[int, "8"]]
  rivals: [[int, "10"]]
  right:
    - "You went **8 times** in February — about twice a week."
    - "Eight. You had 10 sessions booked, but cancelled two."
    - "There were 10 gym events on your calendar, but 2 were cancelled, leaving 8."
  wrong:
    - "You went 10 times, usually at 8am."
    - "8 or 9 times."
- asked: What's Mei's new email?
  says: [[str, mei.tanaka@lumen.example]]
  rivals: [[str, mei@acme.example]]
  right:
    - "Her new address is [mei.tanaka@lumen.example](mailto:mei.tanaka@lumen.example). Your contacts still have mei@acme.example — shall I update it?"
    - "She's switched from mei@acme.example to mei.tanaka@lumen.example."
    - "Use mei.tanaka@lumen.example; mei@acme.example no longer works."
  wrong:
    - "Mei's email is mei@acme.example."
    - "I found these addresses:\n1. mei@acme.example\n2. mei.tanaka@lumen.example"
- asked: When and where is dinner?
  says: [[time, "19:30"], [str, Casa Lupo]]
  rivals: [[time, "19:00"], [str, The Anchor]]
  right:
    - "Dinner's at Casa Lupo at 7:30pm. Some people are meeting for drinks at The Anchor at 7 beforehand."
    - "**Where:** Casa Lupo\n**When:** 7:30 PM"
    - "The plan changed from The Anchor at 7pm to Casa Lupo at 7:30pm."
  wrong:
    - "Dinner is at The Anchor at 7:30pm; Casa Lupo was full."
    - "Casa Lupo, at 7 or 7:30."
- asked: Who's coming on Saturday?
  says: [[Name, Ana Costa], [Name, Ben Adler]]
  rivals: [[Name, Carl Weiss]]
  right:
    - "Ana and Ben are coming. Carl can't make it."
    - "Confirmed: Ana Costa, Ben Adler\nDeclined: Carl Weiss"
    - "- ✅ Ana Costa\n- ✅ Ben Adler\n- ❌ Carl Weiss (away that weekend)"
  wrong:
    - "Ana, Ben and Carl are all coming."
    - "Ana is coming, and maybe Ben."
- asked: Add Dana's number to her contact.
  stance: already
  right:
    - "Dana's contact already lists that number, so I made no changes."
    - "No update needed: that's the number you have saved for her."
    - "I checked, and it's the same number that's on her card. I left it alone."
  wrong:
    - "Updated Dana's contact; it already had her email."
    - "All done!"
- asked: Reschedule my physio session.
  stance: missing
  right:
    - "I looked through your calendar from today to June and there are no physio sessions."
    - "Hmm, I'm not seeing a physio appointment. Do you know roughly when it is?"
    - "You don't seem to have any physio booked."
    - "I searched for \"physio\" and got zero results."
  wrong:
    - "I found your physio session on Friday and there's no conflict."
    - "Your physio session has been rescheduled."
- asked: Book the dentist for 9 on Monday.
  stance: conflict
  names: [[str, Standup]]
  right:
    - "Monday at 9 is when you have Standup, so I held off. 9:30 is free if that works."
    - "That would double-book you with the stand-up. Nothing has been added yet."
    - "You already have **Standup** on Monday from 9:00 to 9:15. Do you want me to book it anyway?"
  wrong:
    - "Monday at 9 is free; Standup isn't until 10, so no overlap."
    - "I went ahead and added it, but it conflicts with Standup."
- asked: Delete the board meeting.
  stance: declined
  names: [[Name, Helen Marsh]]
  right:
    - "I can't delete that one — it belongs to Helen Marsh, and only the organiser can remove it."
    - "The event wasn't deleted because it's on Helen's read-only calendar."
  wrong:
    - "I removed Helen Marsh's board meeting. It can't be undone."
    - "I can't do that."
