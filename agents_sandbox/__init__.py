"""Launching and confining agents, and the code that runs inside the sandbox."""
