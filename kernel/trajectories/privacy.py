"""The privacy filter: it puts `[email]` and the like in place of private data, in any JSON value."""

import re
from collections import Counter
from functools import lru_cache
from itertools import count
from typing import Any, TypeAlias

from lifekernel.kernel.trajectories.patterns import LABELS, RULES, ordinary
from lifekernel.kernel.trajectories.patterns.rules import KINDS, MASK, Kind, verbose
from lifekernel.kernel.trajectories.records import MAX_DEPTH, Number, dumps, embedded, well_formed

Trail: TypeAlias = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""

_INVISIBLE = dict.fromkeys(map(ord, "\xad\u200b\u2060\ufeff"))
_FIELDS = [(label, verbose(rf"{label.name} [_-]?\d?\Z"), verbose(label.value)) for label in LABELS]
_QUANTITY = re.compile(
    "(?i:amount|price|fare|total|balance|cost|cents|bytes|size|time|date|year|expir)|(?:At|_at)$"
)
_NAMING_KEYS, _NAMED_KEYS = ("label", "name", "key", "type"), ("value", "number")
_BLANKS = {"", *(f"[{kind}]" for kind in KINDS)}


class Filter:
    def __init__(self) -> None:
        self.found = Counter[Kind]()
        self.first_credential: Trail | None = None
        """Its keys have been filtered."""

    def clean(self, value: Any, trail: Trail = ()) -> Any:
        if isinstance(value, dict):
            return self._entries(value, trail)
        if isinstance(value, list):
            if _is_point(value, trail):
                return self._blank("coordinates", trail)
            return [self.clean(item, (*trail, index)) for index, item in enumerate(value)]
        if not isinstance(value, str | Number):
            return value
        text, keys = value if isinstance(value, str) else value.text, _nearest_keys(trail)
        if text in _BLANKS:
            return value
        if kind := _announced(keys, text.strip()):
            return self._blank(kind, trail)
        if isinstance(value, Number):
            plain = not text.isdigit() or len(text) < 9 or (keys and _QUANTITY.search(keys[0]))
            return value if plain or (cleaned := self.text(text, trail)) == text else cleaned
        # Its keys say what its values are, and its escapes would hide them from the patterns.
        if len(trail) < MAX_DEPTH and (inner := embedded(text)) is not None:
            return well_formed(text) if (cleaned := self.clean(inner, trail)) == inner else dumps(cleaned)
        return self.text(text, trail)

    def text(self, text: str, trail: Trail = ()) -> str:
        cleaned, kinds = _redact(text)
        for kind in kinds:
            self._blank(kind, trail)
        return cleaned

    def _entries(self, entries: dict[str, Any], trail: Trail) -> dict[str, Any]:
        cleaned: dict[str, Any] = {}
        numbers = count(2)
        for key, value in entries.items():
            name = plain = self.text(key, trail)
            while name in cleaned:  # Two addresses are both `[email]`, and neither entry may be lost.
                name = f"{plain} {next(numbers)}"
            kind = _labelled(entries, value) if key in _NAMED_KEYS else None
            cleaned[name] = self._blank(kind, (*trail, name)) if kind else self.clean(value, (*trail, name))
        return cleaned

    def _blank(self, kind: Kind, trail: Trail) -> str:
        self.found[kind] += 1
        if kind == "credential" and self.first_credential is None:
            self.first_credential = trail
        return f"[{kind}]"


@lru_cache(maxsize=4096)  # Keys recur, and so do a trajectory's prompts.
def _redact(text: str) -> tuple[str, tuple[Kind, ...]]:
    text = unclaimed = well_formed(text).translate(_INVISIBLE)
    private: list[tuple[int, int, Kind]] = []
    for rule in RULES:
        spans = list(rule.spans(unclaimed))
        unclaimed = _replace(unclaimed, [(start, end, MASK * (end - start)) for start, end in spans])
        private += [(start, end, rule.kind) for start, end in spans if rule.kind]
    blanks = [(start, end, f"[{kind}]") for start, end, kind in sorted(private)]
    return _replace(text, blanks), tuple(kind for *_, kind in private)


def _replace(text: str, changes: list[tuple[int, int, str]]) -> str:
    pieces, done = [], 0
    for start, end, new in changes:
        pieces += [text[done:start], new]
        done = max(done, end)
    return "".join([*pieces, text[done:]])


def _nearest_keys(trail: Trail) -> list[str]:
    """The value's own key, and then that of the object which holds it."""
    return [key for key in reversed(trail) if isinstance(key, str)][:2]


def _announced(keys: list[str], text: str) -> Kind | None:
    for distance, key in enumerate(keys):
        for index in _labels_of(key):
            label, _, value = _FIELDS[index]
            if label.any_value and distance == 0:
                return label.kind
            if value.fullmatch(text) and not (distance and _QUANTITY.search(keys[0])) and not _is_date(text):
                return label.kind
    return None


def _labelled(entries: dict[str, Any], value: Any) -> Kind | None:
    """In {"label": "password", "value": ...} one entry says what another is."""
    labels = [entries[key] for key in _NAMING_KEYS if _is_label(entries.get(key))]
    text = value.text if isinstance(value, Number) else value
    return _announced(labels[:1], text.strip()) if isinstance(text, str) and text not in _BLANKS else None


def _is_label(value: Any) -> bool:
    return isinstance(value, str) and len(value) < 40 and bool(_labels_of(value))


def _is_date(text: str) -> bool:
    return bool(ordinary.DATE.pattern.fullmatch(text))


@lru_cache(maxsize=4096)
def _labels_of(key: str) -> list[int]:
    return [index for index, (_, name, _) in enumerate(_FIELDS) if name.search(key)]


def _is_point(items: list[Any], trail: Trail) -> bool:
    """Two angles, and perhaps a height. They are judged as they would be in text."""
    if len(items) not in (2, 3) or not all(isinstance(item, Number) for item in items):
        return False
    pair = f"{items[0].text}, {items[1].text}"
    return "coordinates" in (_announced(_nearest_keys(trail), pair), *_redact(pair)[1])
