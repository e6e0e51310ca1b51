"""The machinery of the world: its clock, records, state and tool calls. The apps give it content."""
