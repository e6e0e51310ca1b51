"""The two ways to find something, and the pieces that many patterns share. All patterns are verbose."""

import re
from collections.abc import Callable, Iterator
from typing import Literal, TypeAlias, get_args

from attrs import field, frozen

Kind: TypeAlias = Literal["credential", "coordinates", "email", "phone", "card", "identity"]
KINDS: tuple[Kind, ...] = get_args(Kind)

MASK = "\x1f"
"""Stands for each character that an earlier rule has claimed. It is white space to `\\S`."""

# In text that was itself escaped, a word may follow `\n` or `%20`.
START = r"(?: (?<![A-Za-z0-9]) | (?<=\\[nrt]) | (?<=%[0-9A-F]{2}) )"
END = r"(?![A-Za-z0-9])"

_QUOTE = r"""(?: \\{0,3}["'`] | \*\* )?"""
_BREAK = r"[\ _.-]?"


def verbose(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.VERBOSE)


@frozen
class Rule:
    """It claims the pattern's group, or with none, the whole match."""

    kind: Kind | None
    """None for something ordinary, which the later rules must leave alone."""
    pattern: re.Pattern[str] = field(converter=verbose)
    holds: Callable[[str], object] = bool

    def spans(self, text: str) -> Iterator[tuple[int, int]]:
        for found in self.pattern.finditer(text):
            if self.holds(found[self.pattern.groups]):
                yield found.span(self.pattern.groups)


def soon_after(words: str, value: str) -> str:
    """A pattern for the first `value` in the few words that follow one of `words`, in their sentence."""
    gap = rf"(?: (?![!?]\ |(?<![Nn]o)\.\ ) [^\n{MASK}] ){{0,60}}?"
    return rf"""{START} (?i: {words.replace("~", _BREAK)} ) (?![A-Za-z]) {gap} (?<![^\s"'`*(]) ({value})"""


@frozen
class Label:
    """Words that announce a value, in text or as a field's key. `~` in them is any word break, or none."""

    kind: Kind
    words: str
    value: str
    any_value: bool = False
    """Whether a field of this very name is private whatever it holds."""
    link: str = r"(?: =>? | [:=#] | \b(?:is|was|are|at|on|to)\b:? )?"
    """What comes between the two in text."""

    @property
    def name(self) -> str:
        return rf"(?: {START} | (?<=[a-z])(?=[A-Z]) ) (?i: {self.words.replace('~', _BREAK)} )"

    @property
    def rule(self) -> Rule:
        link = rf"{_QUOTE} [\ \t]{{0,9}} {self.link} (?:\*\*)? [\ \t\n]{{0,20}}+ {_QUOTE}"
        return Rule(self.kind, rf"{self.name} (?![A-Za-z]) {link} ({self.value})")
