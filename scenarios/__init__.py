"""The suites. Everything that knows an answer is here, and no agent may see it."""
