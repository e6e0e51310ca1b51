"""Wordings: text with slots, such as `{house}`, `{colour2}` or `{a+b-c}`."""

import re
from collections.abc import Mapping
from random import Random
from typing import TypeAlias

from lifekernel.scenarios.lifetime.town import Draws

Values: TypeAlias = Mapping[str, str | int]

SLOT = re.compile(r"\{([^{}]*)\}")
TERM = re.compile(r"([+-]?)\s*(\w+)")
BUILT_IN = ("house", "person", "role", "place")
_SUFFIXES = ("", "2", "3")


def word_slots(name: str, words: tuple[str, ...]) -> list[str]:
    """A list fills `name`, `name2` and `name3` with different words, as far as it has them."""
    return [name + suffix for suffix in _SUFFIXES[: len(words)]]


def draw(draws: Draws, rng: Random) -> dict[str, str | int]:
    values: dict[str, str | int] = {name: rng.randint(*span) for name, span in draws.numbers.items()}
    for name, words in draws.words.items():
        slots = word_slots(name, words)
        values.update(zip(slots, rng.sample(words, len(slots)), strict=True))
    return values


def total(expression: str, values: Values) -> int:
    terms = TERM.findall(expression)
    return sum(int(values.get(name, name)) * (-1 if sign == "-" else 1) for sign, name in terms)


def fill(wording: str, values: Values) -> str:
    text = SLOT.sub(
        lambda slot: str(values[slot[1]] if slot[1] in values else total(slot[1], values)), wording
    )
    return text[0].upper() + text[1:]


def listed(words: list[str] | tuple[str, ...], conjunction: str = "and") -> str:
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}" if len(words) > 1 else "".join(words)
