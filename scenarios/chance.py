"""Randomness, in named streams, so that one more draw in one place moves nothing in another."""

from random import Random


def stream(seed: int, *names: str) -> Random:
    """A generator that depends only on its arguments. Text is seeded through SHA-512, not `hash`."""
    return Random("/".join((str(seed), *names)))
