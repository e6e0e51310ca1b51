"""run.db: a run's settings, its plan, the sources that it plays, and each episode's result and trace."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import orjson
from attrs import fields, frozen

from lifekernel.kernel.store import journal, scores
from lifekernel.kernel.store.journal import StoredJournal, transaction
from lifekernel.kernel.store.scores import StoredScores, digest
from lifekernel.kernel.store.transfer import Transfer
from lifekernel.protocol import codec
from lifekernel.protocol.errors import InputError
from lifekernel.protocol.messages import JsonObject
from lifekernel.protocol.outcome import Entry, Outcome, Ticket
from lifekernel.protocol.suite import Scenario, Source

FORMAT_VERSION = 1

_APPLICATION_ID = 0x4C494645
_OUTCOME = [field.name for field in fields(Outcome)]
_AS_JSON = ("checks", "metrics")
_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE settings (name TEXT PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE sources (name TEXT PRIMARY KEY, text TEXT NOT NULL);
CREATE TABLE scenarios (id TEXT PRIMARY KEY, source TEXT NOT NULL REFERENCES sources, json TEXT NOT NULL);
CREATE TABLE episodes (
    number INTEGER PRIMARY KEY,
    scenario TEXT NOT NULL REFERENCES scenarios,
    seed TEXT NOT NULL,  -- SQLite's integers are signed, and a seed need not be
    repeat INTEGER NOT NULL,
    episode TEXT, passed INTEGER, score REAL,
    turns INTEGER NOT NULL DEFAULT 0, calls INTEGER NOT NULL DEFAULT 0, malformed INTEGER NOT NULL DEFAULT 0,
    tokens INTEGER NOT NULL DEFAULT 0, cost_usd REAL DEFAULT 0, persona TEXT NOT NULL DEFAULT '',
    state_hash TEXT, fault TEXT, terminated_reason TEXT, detail TEXT NOT NULL DEFAULT '',
    checks TEXT NOT NULL DEFAULT '[]', metrics TEXT NOT NULL DEFAULT '{{}}', seconds REAL NOT NULL DEFAULT 0,
    trace_digest TEXT
);
CREATE TABLE traces (number INTEGER PRIMARY KEY REFERENCES episodes, json TEXT NOT NULL);
-- The tool list is most of a trace and the same in all of them, so a trace holds only its digest.
CREATE TABLE toolsets (digest TEXT PRIMARY KEY, json TEXT NOT NULL);
{journal.SCHEMA}
{scores.SCHEMA}
"""


@frozen
class Row:
    ticket: Ticket
    outcome: Outcome


def create(path: Path, settings: JsonObject, sources: Iterable[Source], tickets: Sequence[Ticket]) -> None:
    scenarios = {ticket.scenario.id: ticket for ticket in tickets}.values()
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript(f"PRAGMA journal_mode = OFF; BEGIN; {_SCHEMA}")
        db.executemany(
            "INSERT INTO settings VALUES (?, ?)", ((name, _dump(v)) for name, v in settings.items())
        )
        db.executemany(
            "INSERT INTO sources VALUES (?, ?)", ((source.name, source.text) for source in sources)
        )
        db.executemany(
            "INSERT INTO scenarios VALUES (?, ?, ?)",
            ((each.scenario.id, each.source, _dump(codec.unstructure(each.scenario))) for each in scenarios),
        )
        db.executemany(
            "INSERT INTO episodes (number, scenario, seed, repeat) VALUES (?, ?, ?, ?)",
            ((each.number, each.scenario.id, str(each.seed), each.repeat) for each in tickets),
        )


class Database:
    def __init__(self, path: Path, *, writable: bool) -> None:
        self._writable = writable
        self._last_tools: tuple[object, str, str] = object(), "", ""
        self._db = sqlite3.connect(f"{path.resolve().as_uri()}?mode={'rw' if writable else 'ro'}", uri=True)
        self.journal = StoredJournal(self._db)
        self.scores = StoredScores(self._db)
        self.transfer = Transfer(self._db)
        try:
            self._check_format(path)
            if writable:
                # A commit in this mode survives the death of the process, without waiting for the disk.
                self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")
                self._db.execute("PRAGMA busy_timeout = 60000")  # Local workers take turns at writing.
        except BaseException:
            self._db.close()
            raise

    def close(self) -> None:
        try:
            if self._writable:
                # Back to one file, which can be copied alone and read from a read-only disk.
                self._db.executescript("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE;")
        except sqlite3.OperationalError:
            pass  # Somebody is reading. The write-ahead log stays, and loses nothing.
        finally:
            self._db.close()

    def settings(self) -> JsonObject:
        return {
            name: orjson.loads(text) for name, text in self._db.execute("SELECT name, json FROM settings")
        }

    def sources(self) -> list[Source]:
        return [Source(*row) for row in self._db.execute("SELECT name, text FROM sources ORDER BY name")]

    def scenario_ids(self) -> list[str]:
        return [id for (id,) in self._db.execute("SELECT id FROM scenarios")]

    def has_history(self) -> bool:
        """Whether anything has happened that is worth keeping."""
        tables = ("traces", "spend", "checkpoints")
        return any(self._db.execute(f"SELECT 1 FROM {table} LIMIT 1").fetchone() for table in tables)

    def set_setting(self, name: str, value: object) -> None:
        with transaction(self._db):
            self._db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, _dump(value)))

    def plan(self, ticket: Ticket) -> None:
        """Add an episode of one of the run's scenarios."""
        values = (ticket.number, ticket.scenario.id, str(ticket.seed), ticket.repeat)
        with transaction(self._db):
            self._db.execute(
                "INSERT INTO episodes (number, scenario, seed, repeat) VALUES (?, ?, ?, ?)", values
            )

    def drop_plan(self) -> None:
        """Forget every episode, played or not."""
        with transaction(self._db):
            for table in ("traces", "episodes"):
                self._db.execute(f"DELETE FROM {table}")

    def rows(self) -> Iterator[Row]:
        """Every planned episode, played or not, in the order of the plan."""
        scenarios = {
            id: (codec.structure(orjson.loads(text), Scenario), source)
            for id, source, text in self._db.execute("SELECT id, source, json FROM scenarios")
        }
        query = f"SELECT number, scenario, seed, repeat, {', '.join(_OUTCOME)} FROM episodes ORDER BY number"
        for number, scenario, seed, repeat, *values in self._db.execute(query):
            data = dict(zip(_OUTCOME, values, strict=True))
            data |= {name: orjson.loads(data[name]) for name in _AS_JSON}
            data["passed"] = None if data["passed"] is None else bool(data["passed"])
            yield Row(Ticket(number, *scenarios[scenario], int(seed), repeat), codec.structure(data, Outcome))

    def trace(self, number: int) -> list[Entry]:
        row = self._db.execute("SELECT json FROM traces WHERE number = ?", (number,)).fetchone()
        entries = [Entry(*entry) for entry in orjson.loads(row[0])] if row else []
        return [_with_tools(entry, self._fetch_tools) for entry in entries]

    def trace_is_intact(self, number: int) -> bool:
        """Whether the trace is the one that was stored with the episode's result."""
        query = "SELECT trace_digest, json FROM episodes LEFT JOIN traces USING (number) WHERE number = ?"
        recorded, text = self._db.execute(query, (number,)).fetchone()
        return bool(recorded == (text and digest(text)))

    def record(self, ticket: Ticket, outcome: Outcome, trace: Sequence[Entry]) -> None:
        """Store an episode whole or not at all."""
        data = codec.unstructure(outcome)
        data |= {name: _dump(data[name]) for name in _AS_JSON} | {"number": ticket.number}
        columns = ", ".join(f"{name} = :{name}" for name in [*_OUTCOME, "trace_digest"])
        with transaction(self._db):
            text = _dump([(entry.sender, _with_tools(entry, self._keep_tools).message) for entry in trace])
            data["trace_digest"] = digest(text)
            self._db.execute(f"UPDATE episodes SET {columns} WHERE number = :number", data)
            self._db.execute("INSERT OR REPLACE INTO traces VALUES (?, ?)", (ticket.number, text))
            for table in journal.UNTIL_SCORED if outcome.scored else ():
                self._db.execute(f"DELETE FROM {table} WHERE number = ?", (ticket.number,))

    def _keep_tools(self, tools: Any) -> str:
        if tools is not self._last_tools[0]:
            text = _dump(tools)
            self._last_tools = tools, digest(text), text
        _, key, text = self._last_tools
        if not self._db.execute("SELECT 1 FROM toolsets WHERE digest = ?", (key,)).fetchone():
            self._db.execute("INSERT OR IGNORE INTO toolsets VALUES (?, ?)", (key, text))
        return key

    def _fetch_tools(self, key: str) -> Any:
        return orjson.loads(
            self._db.execute("SELECT json FROM toolsets WHERE digest = ?", (key,)).fetchone()[0]
        )

    def _check_format(self, path: Path) -> None:
        application, version = (
            self._db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("application_id", "user_version")
        )
        if application != _APPLICATION_ID:
            raise InputError(f"{path} is not a Lifekernel run")
        if version > FORMAT_VERSION:
            raise InputError(
                f"{path} has format {version}, and this Lifekernel reads up to {FORMAT_VERSION}; upgrade"
            )


def _with_tools(entry: Entry, swap: Callable[[Any], Any]) -> Entry:
    """The entry with `swap` applied to the tool list in it, if it is a `start` or a model's request."""
    message = entry.message
    if entry.sender == "kernel" and message["type"] == "start":
        return Entry(entry.sender, message | {"tools": swap(message["tools"])})
    if entry.sender == "models" and "tools" in (body := message.get("request", {}).get("body", {})):
        request = message["request"] | {"body": body | {"tools": swap(body["tools"])}}
        return Entry(entry.sender, message | {"request": request})
    return entry


def _dump(value: Any) -> str:
    return orjson.dumps(value).decode()
