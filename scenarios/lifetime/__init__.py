"""The lifetime suite: one life in a town, judged on what the agent remembers and how it lives."""
