"""elizaOS as an agent. The bridge itself is JavaScript."""
