"""The part of run.db that is written while episodes are in play, and the response cache, which is like it."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from decimal import ROUND_UP, Decimal
from pathlib import Path
from typing import Any

import orjson
from attrs import astuple, frozen

from lifekernel.kernel.journal import Checkpoint, Paid
from lifekernel.protocol import codec
from lifekernel.protocol.errors import InputError, RunHalted
from lifekernel.protocol.models.calls import Attempt, Model, Role, Usage
from lifekernel.protocol.outcome import Entry

_ANSWERS = "CREATE TABLE IF NOT EXISTS answers (key TEXT PRIMARY KEY, number INTEGER, json TEXT, cost TEXT);"
SCHEMA = f"""
{_ANSWERS}
CREATE INDEX answers_by_episode ON answers (number);
-- A row is written before its call is made, as an estimate, and put right afterwards.
CREATE TABLE spend (
    id INTEGER PRIMARY KEY, number INTEGER NOT NULL REFERENCES episodes, episode TEXT NOT NULL,
    role TEXT NOT NULL, model TEXT NOT NULL, picodollars INTEGER, estimated INTEGER NOT NULL DEFAULT 1,
    input INTEGER, output INTEGER, cache_read INTEGER, cache_write INTEGER,
    cache_write_1h INTEGER, reasoning INTEGER
);
CREATE TABLE checkpoints (
    number INTEGER PRIMARY KEY REFERENCES episodes, episode TEXT NOT NULL, home BLOB NOT NULL,
    turns INTEGER NOT NULL, calls INTEGER NOT NULL, tokens INTEGER NOT NULL, cost TEXT
);
CREATE TABLE chapters (id INTEGER PRIMARY KEY, number INTEGER REFERENCES episodes, json TEXT NOT NULL);
CREATE INDEX chapters_by_episode ON chapters (number);
"""
UNTIL_SCORED = ("answers", "checkpoints", "chapters")
CACHE_FILE = "answers.db"

_PICO = Decimal(10) ** 12


@frozen
class Spend:
    """What one role has spent on one model. `known` leaves out calls that have no price."""

    role: str
    model: str
    known: Decimal
    unpriced: bool
    estimated: bool
    calls: int
    usage: Usage


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    try:
        with db:
            yield
    except sqlite3.OperationalError as error:
        raise RunHalted(f"cannot write to the run's database: {error}") from None


class StoredAnswers:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def recall(self, key: str) -> Paid | None:
        row = self._db.execute("SELECT json, cost FROM answers WHERE key = ?", (key,)).fetchone()
        return row and Paid(codec.structure(orjson.loads(row[0]), Attempt), _decimal(row[1]))

    def remember(self, key: str, number: int, answer: Paid) -> None:
        attempt = orjson.dumps(codec.unstructure(answer.attempt)).decode()
        self._write(
            "INSERT OR REPLACE INTO answers VALUES (?, ?, ?, ?)", key, number, attempt, _text(answer.cost)
        )

    def forget(self, key: str) -> None:
        self._write("DELETE FROM answers WHERE key = ?", key)

    def _write(self, statement: str, *values: Any) -> int:
        with transaction(self._db):
            return self._db.execute(statement, values).lastrowid or 0


class StoredJournal(StoredAnswers):
    def reserve(self, number: int, episode: str, role: Role, model: Model, amount: Decimal | None) -> int:
        statement = "INSERT INTO spend (number, episode, role, model, picodollars) VALUES (?, ?, ?, ?, ?)"
        return self._write(statement, number, episode, role, str(model), _picodollars(amount))

    def settle(self, id: int, usage: Usage | None, cost: Decimal | None, *, estimated: bool) -> None:
        self._write(
            "UPDATE spend SET picodollars = ?, estimated = ?, input = ?, output = ?, cache_read = ?,"
            " cache_write = ?, cache_write_1h = ?, reasoning = ? WHERE id = ?",
            *(_picodollars(cost), estimated, *astuple(usage or Usage()), id),
        )

    def spending(self) -> list[Spend]:
        rows = self._db.execute(
            "SELECT role, model, coalesce(sum(picodollars), 0), max(picodollars IS NULL), max(estimated),"
            " count(*), total(input), total(output), total(cache_read), total(cache_write),"
            " total(cache_write_1h), total(reasoning) FROM spend GROUP BY role, model ORDER BY role, model"
        )
        return [
            Spend(
                role, model, known / _PICO, bool(unpriced), bool(estimated), calls, Usage(*map(int, tokens))
            )
            for role, model, known, unpriced, estimated, calls, *tokens in rows
        ]

    def save(self, number: int, checkpoint: Checkpoint, entries: Sequence[Entry]) -> None:
        *fields, cost = astuple(checkpoint)
        chapter = orjson.dumps([(entry.sender, entry.message) for entry in entries]).decode()
        with transaction(self._db):
            values = (number, *fields, _text(cost))
            self._db.execute("INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?, ?, ?, ?, ?)", values)
            self._db.execute("INSERT INTO chapters (number, json) VALUES (?, ?)", (number, chapter))

    def restore(self, number: int) -> tuple[Checkpoint, list[Entry]] | None:
        row = self._db.execute("SELECT * FROM checkpoints WHERE number = ?", (number,)).fetchone()
        if row is None:
            return None
        _, episode, home, turns, calls, tokens, cost = row
        chapters = self._db.execute("SELECT json FROM chapters WHERE number = ? ORDER BY id", (number,))
        entries = [Entry(*entry) for (text,) in chapters for entry in orjson.loads(text)]
        return Checkpoint(episode, home, turns, calls, tokens, _decimal(cost)), entries


@contextmanager
def open_cache(folder: Path) -> Iterator[StoredAnswers]:
    """Several runs may share one at a time."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        db = sqlite3.connect(folder / CACHE_FILE, timeout=30)
        db.executescript(f"PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; {_ANSWERS}")
    except (OSError, sqlite3.Error) as error:
        raise InputError(f"cannot use {folder} as a cache: {error}") from None
    with closing(db):
        yield StoredAnswers(db)


def _picodollars(amount: Decimal | None) -> int | None:
    return None if amount is None else int((amount * _PICO).to_integral_value(ROUND_UP))


def _text(amount: Decimal | None) -> str | None:
    return None if amount is None else str(amount)


def _decimal(text: str | None) -> Decimal | None:
    return None if text is None else Decimal(text)
