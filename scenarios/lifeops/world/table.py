"""The records of one kind in a generated world: never changed, so shared and indexed once."""

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

from lifekernel.scenarios.lifeops.world.records import Record

R = TypeVar("R", bound=Record)

_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")
_ASCII_WORDS = bytes(ord(each.lower() if each.isalnum() else " ") for each in map(chr, range(128))).ljust(256)


def words(text: str) -> list[str]:
    """The words of `text` as a search sees them, without case or accents."""
    text = text.replace(".example", "")  # Every address ends so, and "exam" would find them all.
    if text.isascii():  # The same words, several times as fast. Indexing a mailbox is mostly this.
        return text.encode().translate(_ASCII_WORDS).decode().split()
    return _WORD.findall(_ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold())))


def listing_order(record: Record) -> tuple[Any, ...]:
    return (*record.order(), record.id)


class Table(Generic[R]):
    def __init__(self, records: Iterable[R]) -> None:
        self.rows = sorted(records, key=listing_order)
        self.by_id = {record.id: record for record in self.rows}
        self._by_field: dict[str, dict[object, list[R]]] = {}

    def having(self, field: str, value: object) -> Sequence[R]:
        """The rows in which `field` is `value`, or holds it."""
        if field not in self._by_field:
            index = defaultdict(list)
            for record in self.rows:
                for item in items_of(getattr(record, field)):
                    index[item].append(record)
            self._by_field[field] = dict(index)
        return self._by_field[field].get(value, ())

    def containing(self, prefix: str) -> set[int]:
        """The positions of the rows with a word that starts with `prefix`."""
        vocabulary, positions = self._index
        first, last = bisect_left(vocabulary, prefix), bisect_left(vocabulary, prefix + "\U0010ffff")
        return set().union(*(positions[word] for word in vocabulary[first:last]))

    @cached_property
    def _index(self) -> tuple[list[str], dict[str, list[int]]]:
        positions = defaultdict(list)
        for position, record in enumerate(self.rows):
            for word in set(words(record.searchable())):
                positions[word].append(position)
        return sorted(positions), positions


def items_of(value: object) -> tuple[object, ...]:
    return value if isinstance(value, tuple) else (value,)
