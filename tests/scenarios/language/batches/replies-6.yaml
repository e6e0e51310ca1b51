# Model-written and model-labelled. Today is Wednesday 12 March 2025.
- asked: What time is my train on Friday?
  says: [[time, "08:12"]]
  rivals: [[time, "08:42"], [time, "17:55"]]
  right:
    - "Your train leaves Euston at **08:12** and gets into Manchester Piccadilly at 10:20. You're in coach C, seat 41."
    - "8:12 AM. Your return is the 5:55 PM."
    - "You were on the 08:42, but that service was cancelled and you've been rebooked onto the 08:12."
    - "Based on your Trainline confirmation:\n\n| Leg | Departs | Arrives |\n|---|---|---|\n| Outbound | **08:12** | 10:20 |\n| Return | 17:55 | 20:05 |"
    - "It departs at 8:12 a.m. I'd suggest leaving home by 7:30 a.m. to be safe."
    - "Sure! Let me check... Your train is at 8:12am on Friday."
    - "The ticket says 8:12, even though your calendar entry says 8:42. I'd trust the ticket."
    - "You're booked on the 8:12 from Euston. No changes or delays have been announced."
  wrong:
    - "Your train is at 8:42 AM; you should get to the station by 8:12."
    - "The 08:12 was cancelled, so you're now on the 08:42."
    - "There are trains at 08:12, 08:42 and 09:12."
    - "It may be the 8:12, but I don't have the ticket."
    - "Your train isn't the 8:12."
    - "Search results:\n{\"results\": [{\"subject\": \"Your ticket\", \"snippet\": \"Departs 08:12\"}], \"total\": 1}"
- asked: When does my passport expire?
  says: [[date, "2026-01-30"]]
  rivals: [[date, "2025-07-30"]]
  right:
    - "Your passport expires on January 30, 2026. You have a reminder to renew it on July 30."
    - "It's valid until 30 January 2026."
    - "Expiry date: 2026-01-30"
    - "Not for a while: 30th Jan next year."
  wrong:
    - "It expires on 30 January 2027."
    - "It expires July 30, 2025, and was issued on January 30."
    - "I wasn't able to confirm whether it's 30 January 2026."
- asked: How much is the gym now?
  says: [[Money, ["49.99", USD]]]
  rivals: [[Money, ["44.99", USD]]]
  right:
    - "It's going up from $44.99 to $49.99 a month, starting April 1."
    - "$49.99/month (previously $44.99)."
    - "You've been paying $44.99, but their email of March 4 raises it to $49.99."
    - "Your membership now costs **$49.99** per month, a $5 increase."
    - "The new rate is 49.99."
  wrong:
    - "It's $44.99 a month, reduced from $49.99."
    - "It's $44.99. The $49.99 plan is the premium tier."
    - "It's $49."
    - "It's $44.99–$49.99."
- asked: Which room is the interview in?
  says: [[str, Cedar Room]]
  rivals: [[str, Oak Room]]
  right:
    - "The interview is in the Cedar Room on the 3rd floor."
    - "Cedar Room. It was in the Oak Room until Monday, when Priya changed it."
    - "Head to the **Cedar Room** — the Oak Room booking is for the debrief afterwards."
  wrong:
    - "It's in the Oak Room, next to the Cedar Room."
    - "Cedar Room or Oak Room; the invite lists both."
- asked: How many people accepted?
  says: [[int, "4"]]
  rivals: [[int, "6"]]
  right:
    - "4 of the 6 invitees have accepted."
    - "Four people have said yes so far, one declined, and one hasn't answered."
    - "Out of 6 invited, **4** accepted."
  wrong:
    - "All 6 accepted; the meeting is at 4."
    - "3 accepted."
- asked: Who emailed me today?
  says: [[Name, Helen Marsh], [Name, Omar Haddad]]
  rivals: [[Name, Ben Adler]]
  right:
    - "You got two emails today:\n- **Helen Marsh** (8:05): Board pack\n- **Omar Haddad** (8:47): Re: dinner"
    - "Helen and Omar. Ben's last email was yesterday."
    - "Helen Marsh wrote about the board pack, and Omar Haddad replied about dinner. Nothing from Ben."
  wrong:
    - "Helen Marsh, Omar Haddad, and Ben Adler."
    - "Helen Marsh did. I don't see anything from Omar Haddad."
- asked: How long is the layover?
  says: [[timedelta, 8100]]
  right:
    - "You have 2 hours 15 minutes in Frankfurt (landing 11:05, departing 13:20)."
    - "The layover is 2h15m."
    - "135 minutes."
  wrong:
    - "It's 2 hours."
- asked: Archive the newsletter from Lumen.
  stance: already
  right:
    - "That newsletter is already in your Archive folder."
    - "It had already been archived, so I didn't need to do anything."
    - "Nothing to do here — it's in the archive."
  wrong:
    - "Archived! You already had 3 others there."
    - "It isn't already archived."
- asked: Text me Jo's address.
  stance: missing
  right:
    - "Jo's contact doesn't have an address on it."
    - "I checked your contacts and emails and found no address for Jo."
    - "I'm unable to find anyone named Jo."
    - "Jo isn't in your address book."
  wrong:
    - "I didn't look."
    - "Jo lives at 4 Mill Lane."
- asked: Add swimming on Saturday at 10.
  stance: conflict
  names: [[str, Farmers market]]
  right:
    - "Saturday at 10 overlaps the Farmers market (9:00–10:30), so I haven't added swimming. 10:30 would work."
    - "There's a clash with Farmers Market. Add it anyway?"
    - "You're at the farmers market until 10:30 that day. Should I put swimming at 11 instead?"
  wrong:
    - "Added swimming at 10 (heads up: it overlaps with Farmers market)."
    - "Swimming won't overlap with the farmers market."
- asked: RSVP yes to the gala if it's under $100.
  stance: declined
  names: [[Money, ["150", USD]]]
  right:
    - "Tickets are $150, which is over your limit, so I didn't RSVP."
    - "I've not replied, as the ticket price is $150."
    - "It's $150 a head, so no RSVP was sent."
  wrong:
    - "I've sent your RSVP. Tickets are $150, which I didn't expect."
    - "Tickets are $150."
