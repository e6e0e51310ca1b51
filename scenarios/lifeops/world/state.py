"""The state of a world: a shared snapshot, under one episode's own writes."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from itertools import count
from typing import Any

import orjson
from attrs import evolve, frozen

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.world.clock import Clock
from lifekernel.scenarios.lifeops.world.persona import Persona
from lifekernel.scenarios.lifeops.world.records import Record, ToolError, converter, fingerprint, to_json
from lifekernel.scenarios.lifeops.world.table import R, Table, items_of, listing_order, words

_NO_ROWS: Table[Any] = Table(())


def _weight(record: Record | None) -> int:
    return int.from_bytes(fingerprint(record)) if record else 0


class Snapshot:
    """A whole world at one moment. It never changes, so any number of episodes can start from it."""

    def __init__(self, owner: Persona, clock: Clock, records: Iterable[Record]) -> None:
        self.owner = owner
        self.clock = clock
        by_kind = defaultdict(list)
        for record in records:
            by_kind[type(record)].append(record)
        self.tables: dict[type[Record], Table[Any]] = {kind: Table(rows) for kind, rows in by_kind.items()}
        self.weight = sum(_weight(record) for rows in by_kind.values() for record in rows)

    def to_json(self) -> JsonObject:
        return {
            "owner": converter.unstructure(self.owner),
            "clock": converter.unstructure(self.clock),
            "records": {kind.kind: list(map(to_json, table.rows)) for kind, table in self.tables.items()},
        }

    @classmethod
    def from_json(cls, data: JsonObject, kinds: Iterable[type[Record]]) -> "Snapshot":
        by_name = {kind.kind: kind for kind in kinds}
        return cls(
            converter.structure(data["owner"], Persona),
            converter.structure(data["clock"], Clock),
            (
                converter.structure(row, by_name[name])
                for name, rows in data["records"].items()
                for row in rows
            ),
        )


@frozen
class Write:
    """One record made (no `before`), edited, or deleted (no `after`)."""

    before: Record | None
    after: Record | None

    @property
    def record(self) -> Record:
        record = self.after or self.before
        assert record is not None
        return record


@frozen
class SideEffect(Write):
    """A write that the world makes by itself, because of one of the agent's."""


class State:
    """Copy on write over a snapshot, so that an episode costs what it touches."""

    def __init__(self, base: Snapshot) -> None:
        self.owner = base.owner
        self.clock = base.clock
        self.journal: list[Write] = []
        self.shown: set[str] = set()
        self._base = base
        self._own: dict[type[Record], dict[str, Any]] = defaultdict(dict)
        self._weight = base.weight

    def find(self, kind: type[R], id: str) -> R | None:
        record: R | None = self._own[kind].get(id, self._table(kind).by_id.get(id))
        return record

    def get(self, kind: type[R], id: str) -> R:
        if record := self.find(kind, id):
            return record
        raise ToolError("not_found", f"no {kind.kind} has the id {id[:80]!r}; take an id from a search")

    def all(self, kind: type[R]) -> Iterator[R]:
        """Every record of a kind, lazily and in listing order, like the two methods below."""
        return self._merged(kind, self._table(kind).rows, lambda _: True)

    def having(self, kind: type[R], field: str, value: object) -> Iterator[R]:
        """The records in which `field` is `value`, or holds it."""
        rows = self._table(kind).having(field, value)
        return self._merged(kind, rows, lambda record: value in items_of(getattr(record, field)))

    def search(self, kind: type[R], query: str) -> Iterator[R]:
        """The records in which every word of `query` starts some word."""
        table, prefixes = self._table(kind), set(words(query))
        if not prefixes:
            return self.all(kind)

        def matches(record: R) -> bool:
            found = words(record.searchable())
            return all(any(word.startswith(prefix) for word in found) for prefix in prefixes)

        positions = set.intersection(*(table.containing(prefix) for prefix in prefixes))
        return self._merged(kind, (table.rows[at] for at in sorted(positions)), matches)

    def show(self, record: Record, *, omit: Iterable[str] = ()) -> JsonObject:
        """A record as a tool returns it, without its empty fields. The judge can ask what was shown."""
        self.shown.add(record.id)
        hidden = set(omit)
        return {
            name: value
            for name, value in to_json(record).items()
            if name not in hidden and value not in (None, "", (), [])
        }

    def add(self, record: R) -> R:
        """Store a new record. Its id comes from its content, and so not from the order of the calls."""
        record = record.settled(self)
        content, kind = fingerprint(record), type(record)
        ids = (f"{kind.prefix}_{sha256(content + b'%d' % twin).hexdigest()[:8]}" for twin in count())
        record = evolve(record, id=next(id for id in ids if self.find(kind, id) is None))
        self.apply(Write(None, record))
        return record

    def edit(self, record: R, **changes: Any) -> R:
        return self.put(evolve(record, **changes))

    def put(self, record: R) -> R:
        """Store `record` in place of the one with its id."""
        edited = record.settled(self)
        self.apply(Write(self.get(type(record), record.id), edited))
        return edited

    def remove(self, record: Record) -> None:
        self.apply(Write(self.get(type(record), record.id), None))

    def apply(self, write: Write) -> None:
        """Make a write whose records are already settled."""
        self._own[type(write.record)][write.record.id] = write.after
        self._weight += _weight(write.after) - _weight(write.before)
        self.journal.append(write)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Undo the writes of a block that raises."""
        mark = len(self.journal)
        try:
            yield
        except BaseException:
            for write in self.journal[mark:][::-1]:
                self.apply(Write(write.after, write.before))
            del self.journal[mark:]
            raise

    @contextmanager
    def side_effects(self) -> Iterator[None]:
        """Mark the writes of a block as the world's own, which the judge does not see.

        The call must also leave a lasting mark in a judged field, or the harm could hide behind them.
        """
        mark = len(self.journal)
        yield
        self.journal[mark:] = [SideEffect(write.before, write.after) for write in self.journal[mark:]]

    def hash(self) -> str:
        """SHA-256 over the owner, the clock and the sum of the records' fingerprints.

        A sum has no order, and a write updates it without a look at any other record.
        """
        header = orjson.dumps([self.owner.id, self.clock.now.isoformat(), self.clock.zone])
        return sha256(header + (self._weight % 2**256).to_bytes(32)).hexdigest()

    def fork(self) -> "State":
        """A copy that later writes to this one do not reach."""
        other = State(self._base)
        other.clock, other.shown = self.clock, self.shown
        for write in self.journal:
            other.apply(write)
        return other

    def snapshot(self) -> Snapshot:
        kinds = dict.fromkeys([*self._base.tables, *self._own])
        return Snapshot(self.owner, self.clock, [record for kind in kinds for record in self.all(kind)])

    def _table(self, kind: type[R]) -> Table[R]:
        return self._base.tables.get(kind, _NO_ROWS)

    def _merged(self, kind: type[R], rows: Iterable[R], wanted: Callable[[R], bool]) -> Iterator[R]:
        own: dict[str, R | None] = dict(self._own[kind])
        if not own:
            return iter(rows)
        written = sorted((record for record in own.values() if record and wanted(record)), key=listing_order)
        untouched = (record for record in rows if record.id not in own)
        return iter(heapq.merge(untouched, written, key=listing_order))
