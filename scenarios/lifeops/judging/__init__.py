"""Ruling on an episode: what was expected, what changed, and whether the two agree."""
