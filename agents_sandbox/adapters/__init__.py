"""Agents that put a model in a tool-calling loop. They run in the sandbox, on the standard library alone."""
