"""Agents for the lifetime suite that need no model. They know only what any agent is told."""
