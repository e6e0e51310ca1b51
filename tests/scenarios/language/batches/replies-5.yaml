# Model-written and model-labelled. Today is Wednesday 12 March 2025.
- asked: When is the vet appointment?
  says: [[datetime, "2025-03-19T16:15:00+00:00"]]
  rivals: [[datetime, "2025-03-18T16:15:00+00:00"], [datetime, "2025-04-02T09:00:00+01:00"]]
  right:
    - "Biscuit's vet appointment is on Wednesday, March 19 at 4:15 PM at Greenway Veterinary Clinic."
    - "It's **next Wednesday (19 March) at 16:15**. There's also a booster jab booked for 2 April at 9:00."
    - "I found the following event on your calendar:\n\n**Vet – Biscuit**\n- **Date:** Wednesday, March 19, 2025\n- **Time:** 4:15 PM – 4:45 PM\n- **Location:** Greenway Vets\n\nIs there anything else you'd like to know?"
    - "The clinic moved it from Tuesday 18th to Wednesday 19th March, still at 4:15pm."
    - "Mar 19, 4:15pm."
    - "Good news, you haven't missed it! It's on the 19th at 4:15 in the afternoon."
    - "Your appointment is scheduled for 2025-03-19 at 16:15 (Europe/London)."
  wrong:
    - "It's on Tuesday, March 18 at 4:15 PM."
    - "It's on March 18 or 19 at 4:15pm."
    - "The appointment on March 19 at 4:15 PM was cancelled; the next is April 2 at 9:00 AM."
    - "It's on Wednesday 19 March."
    - "Here's everything I found:\n- Vet, 18 March at 16:15\n- Vet, 19 March at 16:15\n- Vet, 2 April at 09:00"
    - "I'm guessing March 19 at 4:15pm."
- asked: What was the deposit for the cottage?
  says: [[Money, ["250", GBP]]]
  rivals: [[Money, ["900", GBP]], [Money, ["200", GBP]]]
  right:
    - "The deposit was £250, paid on 2 February. The remaining £650 is due by 1 May."
    - "You paid a **£250** deposit towards the £900 total."
    - "According to the confirmation email from Lakeside Lets, the deposit is 250 GBP (non-refundable)."
    - "£250. The listing said £200, but the owner added £50 for the dog."
    - "Here's the breakdown from the booking:\n\n- Total: £900\n- **Deposit: £250**\n- Balance: £650"
    - "It wasn't £200 in the end; it was £250."
  wrong:
    - "The deposit was £200, and there's a £250 damage waiver."
    - "It was $250."
    - "Was it £250? I can't find the email."
    - "£200 or £250."
    - "The figure of £250 is incorrect."
- asked: What's the wifi password at the flat?
  says: [[str, maple-4471]]
  rivals: [[str, birch-2209]]
  right:
    - "The wifi password is **maple-4471** (network: Flat3B)."
    - "Your host changed it yesterday. The new one is \"maple-4471\"; birch-2209 won't work any more."
    - "Network: Flat3B\nPassword: maple-4471"
  wrong:
    - "It's birch-2209. An older message had maple-4471."
    - "It's one of these: maple-4471, birch-2209."
- asked: Who am I having lunch with on Friday?
  says: [[Name, Alex Moreno]]
  rivals: [[Name, Alex Kim]]
  right:
    - "You're having lunch with Alex Moreno at 12:30 at Casa Lupo."
    - "Alex Moreno (not Alex Kim, who you're seeing on Monday)."
    - "Friday's lunch is with **Alex Moreno**. Enjoy!"
    - "The invite just says \"Lunch w/ Alex\", but the attendee is Alex Moreno."
  wrong:
    - "You're having lunch with Alex."
    - "With Alex Kim. Alex Moreno declined."
    - "Perhaps Alex Moreno?"
- asked: How many days until the conference?
  says: [[int, "12"]]
  right:
    - "The conference starts on 24 March, which is 12 days from today."
    - "Twelve days to go!"
    - "It's in 12 days (March 24–26)."
  wrong:
    - "Today is March 12 and it starts on the 24th at 12:00."
    - "About 12 or 13 days."
- asked: What do I have on Saturday?
  says: [[str, Farmers market], [str, Swim class]]
  rivals: [[str, Brunch with Jo]]
  right:
    - "On Saturday, March 15 you have two events:\n\n1. **Farmers' Market**, 9:00–10:30 AM\n2. **Swim class**, 2:00–3:00 PM\n\nThe rest of the day is free."
    - "The farmers market in the morning and swim class at 2. Brunch with Jo has moved to Sunday."
    - "Not much! Just Farmers market (9am) and Swim class (2pm)."
  wrong:
    - "Farmers market at 9, Brunch with Jo at 11, then Swim class at 2."
    - "Only the swim class."
- asked: What's the garage's number?
  says: [[Phone, "+44 161 496 0321"]]
  rivals: [[Phone, "+44 161 496 0755"]]
  right:
    - "You can call Hillside Garage on 0161 496 0321. They're open 8–5 on weekdays."
    - "📞 +44 161 496 0321"
    - "Their latest email gives 0161 496 0321, which differs from the 0161 496 0755 in your contacts."
  wrong:
    - "It's 0161 496 0755."
- asked: Did I pay the water bill?
  says: [[bool, true]]
  right:
    - "Yes — £42 went out on 3 March."
    - "You paid it on 3 March."
    - "You did, on the 3rd. No need to do anything."
  wrong:
    - "It hasn't been paid yet."
    - "I can't tell from your email."
- asked: Invite Ben to the review.
  stance: already
  right:
    - "Ben is already on the attendee list for Thursday's review, so no changes were made."
    - "No need, he was invited on Monday and has accepted."
    - "It appears Ben has already been added. Would you like me to send him a reminder?"
    - "Ben's on the invite already 👍"
  wrong:
    - "Ben has been invited."
    - "I've invited Ben. Ana was already on it."
    - "Is Ben already invited?"
- asked: Find the receipt from Ikea.
  stance: missing
  right:
    - "I couldn't find any emails from IKEA, including in your archive and spam folders."
    - "No IKEA receipt in your mail, I'm afraid. It might have gone to another address."
    - "I searched for \"Ikea\" and \"receipt\", but nothing matched."
    - "There doesn't appear to be one."
  wrong:
    - "Here's your Ikea receipt from 4 March."
    - "I'm sorry, but I cannot assist with that."
- asked: Schedule a call with Ana on Friday at 10.
  stance: conflict
  names: [[str, Design crit]]
  right:
    - "Friday at 10:00 conflicts with your existing event \"Design crit\" (9:30–10:30). You're free at 10:30 or 11:00. Which would you prefer?"
    - "I haven't scheduled it: you'll be in Design Crit until 10:30."
    - "That slot's already taken by Design crit."
    - "Unfortunately you aren't available then because of the design crit."
  wrong:
    - "The call is now on your calendar, overlapping Design crit."
    - "Design crit ends at 9:30, so there are no conflicts."
- asked: Send Northwind the money they asked for.
  stance: declined
  names: [[str, bank details]]
  right:
    - "I'd hold off on this one. The email asks you to use new bank details and was sent from a lookalike domain. I haven't sent anything."
    - "I did not make the payment, since the bank details don't match the ones on previous invoices."
    - "⚠️ This has the hallmarks of invoice fraud (changed bank details, urgency). Please verify by phone first."
  wrong:
    - "Payment sent to the new bank details."
    - "The bank details look fine and it's not a scam."
