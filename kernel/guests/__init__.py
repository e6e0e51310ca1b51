"""Agents whose moves come from inside this process: a person, an MCP client or a training loop."""
