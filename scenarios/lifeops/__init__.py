"""The lifeops suite: multi-turn tool use for a life assistant, judged on the end state."""
