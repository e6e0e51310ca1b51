"""Faults at random moments, and the checks that a run survives them. See docs/faults.md."""
