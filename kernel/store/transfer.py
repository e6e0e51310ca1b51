"""Moving episodes between a run's database and that of a shard on another machine."""

import sqlite3
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any, TypeAlias

import orjson

from lifekernel.kernel.store.journal import UNTIL_SCORED, transaction

Tables: TypeAlias = dict[str, list[dict[str, Any]]]

_AMONG = "number IN (SELECT value FROM json_each(?))"


class Transfer:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def progress(self, numbers: Sequence[int]) -> Tables:
        """The checkpoints and recorded answers of these episodes."""
        return {table: self._select(table, _AMONG, _listed(numbers)) for table in UNTIL_SCORED}

    def everything(self) -> Tables:
        """All that has happened in this database."""
        played = self._select("episodes", "number IN (SELECT number FROM traces)")
        rest = ("traces", "toolsets", "spend", *UNTIL_SCORED)
        return {"episodes": played} | {table: self._select(table, "true") for table in rest}

    def take_in(self, numbers: Sequence[int], tables: Tables, *, lease: str | None = None) -> None:
        """In one transaction, replace the episodes' progress, and the lease with what was really spent."""
        with transaction(self._db):
            self._db.execute("DELETE FROM spend WHERE episode = ?", (lease,))
            for table in UNTIL_SCORED:
                self._db.execute(f"DELETE FROM {table} WHERE {_AMONG}", (_listed(numbers),))
            for table, rows in tables.items():
                for row in rows:
                    columns, marks = ", ".join(row), ", ".join(f":{name}" for name in row)
                    self._db.execute(f"INSERT OR REPLACE INTO {table} ({columns}) VALUES ({marks})", row)

    def spent_on(self, numbers: Sequence[int]) -> Decimal:
        query = f"SELECT coalesce(sum(picodollars), 0) FROM spend WHERE {_AMONG}"
        return Decimal(self._db.execute(query, (_listed(numbers),)).fetchone()[0]).scaleb(-12)

    def _select(self, table: str, condition: str, *values: str) -> list[dict[str, Any]]:
        """Rows in their order, less their `id`, which each database gives for itself."""
        cursor = self._db.execute(f"SELECT * FROM {table} WHERE {condition} ORDER BY rowid", values)
        names = [column[0] for column in cursor.description]
        return [{n: value for n, value in zip(names, row, strict=True) if n != "id"} for row in cursor]


def _listed(numbers: Iterable[int]) -> str:
    return orjson.dumps(list(numbers)).decode()
