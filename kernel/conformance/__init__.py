"""Checking that an agent keeps to the protocol, whatever it scores."""
