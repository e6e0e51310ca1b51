"""Real conversations, read and made private enough to draft scenarios from."""
