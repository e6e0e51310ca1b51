"""Turning what the user asked for into a run: the selection, the agent, and the playing of it."""
