"""Finding cases that are one situation told twice.

A case's *structure* is what it plants, what the user holds back, what disrupts it and what is expected, and
which value goes where. Its names, wording, dates, amounts, persona, mode and solution are no part of that.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from hashlib import sha256

from lifekernel.protocol.errors import FileError, Problem
from lifekernel.scenarios.documents import Node
from lifekernel.scenarios.lifeops.apps import KINDS
from lifekernel.scenarios.lifeops.families.family import Case
from lifekernel.scenarios.lifeops.families.formulas import OPERATORS
from lifekernel.scenarios.lifeops.families.scope import MAX_CHAIN, REFERENCE

_DRAWS = {"one_of", "number", "money", "time", "duration", "day", "ago", "code", "invent"}
_MEANINGFUL = {"create", "find", "stance", "app", "calls", "response", "status", "direction", "repeat"}
"""The keys whose value is a choice that changes the situation. Any other value is filling."""
_COSMETIC = {
    "about",
    "notice",
    "unaware",
    "topics",
    "wait",
    "unread",
    "subject",
    "called",
    "details",
    "untrue",
    "labels",
}
_PROSE = re.compile("^(title|body|notes|say|instruction)$")
_VALUE = "value"


def duplicates(cases: Iterable[Case]) -> Iterator[Problem]:
    first: dict[str, Case] = {}
    for case in cases:
        try:
            twin = first.setdefault(_structure(case), case)
        except FileError:
            continue  # Proving the case reports this.
        if twin is not case:
            yield case.node.problem(
                f"{case.scenario.id} has the same structure as {twin.scenario.id}; another name, date or"
                " wording is no new scenario, so give it another trap or right outcome, or remove it"
            )


@lru_cache(maxsize=4096)
def _structure(case: Case) -> str:
    """Each draft of a new family is held against the whole corpus."""
    return _Structure(case).whole()


class _Structure:
    """Each name stands for the structure of its definition, so that renaming one changes nothing."""

    def __init__(self, case: Case) -> None:
        self._case = case
        self._names = dict(case.given)
        for disruption in case["disruptions"].entries().values():
            self._names |= disruption.get("given").entries()
        self._known: dict[str, str] = {}

    def whole(self) -> str:
        case = self._case
        planted = [name for name, node in self._names.items() if _plants(node)]
        return _digest(
            sorted(self._name(name, 0) for name in planted),
            sorted(self._of(node, "", 0) for node in case.facts.values()),
            sorted(self._of(node, "", 0) for node in case["disruptions"].entries().values()),
            [self._of(node, "", 0) for node in case["then"].items()],
            [self._of(node, "", 0) for node in case["expect"].items()],
        )

    def _name(self, name: str, depth: int) -> str:
        if name not in self._names or depth > MAX_CHAIN:
            return name
        if name not in self._known:
            self._known[name] = _VALUE  # In case it depends on itself.
            self._known[name] = self._of(self._names[name], "", depth + 1)
        return self._known[name]

    def _of(self, node: Node, key: str, depth: int) -> str:
        if isinstance(node.content, str):
            return self._scalar(node.content.lower(), key, depth)
        if isinstance(node.content, list):
            return _digest(sorted(self._of(item, key, depth) for item in node.items()))
        if not key and not _plants(node) and next(iter(node.content), "") in _DRAWS:
            return _VALUE
        if key == "given":
            return _VALUE  # A disruption's records count among the planted ones.
        parts = (
            (_PROSE.sub("prose", name), self._of(value, "" if _drawn(value) else name, depth))
            for name, value in node.content.items()
            if name not in _COSMETIC
        )
        return _digest(sorted(parts))

    def _scalar(self, text: str, key: str, depth: int) -> str:
        if key in _MEANINGFUL or text in ("true", "false", "anything"):
            return text
        paths = [(found[1] or found[2] or "").split(".") for found in REFERENCE.finditer(text)]
        used = [self._name(name, depth) for name, *_ in paths if name not in ("", "me")]
        if text.startswith("= "):
            return _digest(used, [word for word in text.split() if word in OPERATORS])
        if len(used) == 1 and not _PROSE.match(key):
            return used[0]
        return _digest(sorted(used)) if used else _VALUE


def _plants(node: Node) -> bool:
    return isinstance(node.content, dict) and any(key in KINDS for key in node.content)


def _drawn(node: Node) -> bool:
    """A draw inside a record has one key, or its options too; a record's fields are named otherwise."""
    return isinstance(node.content, dict) and set(node.content) <= {*_DRAWS, "step", "on", "unlike"}


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()
