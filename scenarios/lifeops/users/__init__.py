"""The person whom the agent works for: what they know, how they write, and who plays them."""
