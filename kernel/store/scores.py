"""The part of run.db that figures are made from, and the verdicts that a second grading has replaced."""

import hashlib
import sqlite3
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import orjson

from lifekernel.kernel.store.journal import transaction
from lifekernel.protocol import codec
from lifekernel.protocol.messages import JsonObject
from lifekernel.protocol.suite import Verdict

SCHEMA = """
CREATE TABLE first_verdicts (
    number INTEGER PRIMARY KEY REFERENCES episodes,
    passed INTEGER NOT NULL, score REAL NOT NULL, checks TEXT NOT NULL, metrics TEXT NOT NULL
);
"""

_FACETS = ("family", "domain", "mode", "framing", "capability", "difficulty")


class Score(NamedTuple):
    """One planned episode, without its checks or its trace. A tuple, because there may be a million."""

    scenario: str
    family: str
    domain: str
    mode: str
    framing: str
    capability: str
    difficulty: str
    source: str
    """The digest of its scenario's source."""
    seed: int
    repeat: int
    persona: str
    passed: bool
    score: float | None
    cost_usd: float | None
    metrics: JsonObject

    @property
    def scored(self) -> bool:
        return self.score is not None

    @property
    def place(self) -> tuple[str, int, int]:
        """What two runs have in common if they played the same episode."""
        return self.scenario, self.seed, self.repeat


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def joint_digest(texts: Iterable[str]) -> str:
    """The same for the same set of lines, in any order."""
    return digest("\n".join(sorted(set(texts))))


class StoredScores:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def planned(self) -> list[Score]:
        """In the order of the plan."""
        sources = {name: digest(text) for name, text in self._db.execute("SELECT name, text FROM sources")}
        facets = {}
        for id, source, text in self._db.execute("SELECT id, source, json FROM scenarios"):
            scenario = orjson.loads(text)
            facets[id] = (id, *[scenario.get(facet, "") for facet in _FACETS], sources[source])
        rows = self._db.execute(
            "SELECT scenario, seed, repeat, persona, passed, score, cost_usd, metrics"
            " FROM episodes ORDER BY number"
        )
        return [
            Score._make(
                (*facets[id], int(seed), repeat, persona, bool(passed), score, cost, orjson.loads(metrics))
            )
            for id, seed, repeat, persona, passed, score, cost, metrics in rows
        ]

    def first_verdicts(self) -> dict[int, Verdict]:
        """By episode number, for the episodes whose verdict has since changed."""
        verdicts = {}
        for number, passed, score, checks, metrics in self._db.execute("SELECT * FROM first_verdicts"):
            details = {"checks": orjson.loads(checks), "metrics": orjson.loads(metrics)}
            verdicts[number] = codec.structure({"passed": bool(passed), "score": score, **details}, Verdict)
        return verdicts

    def revise(self, verdicts: Mapping[int, Verdict], version: str) -> None:
        """Replace verdicts with those of that version of the suite, all or none, and keep the first ones."""
        with transaction(self._db):
            for number, verdict in verdicts.items():
                self._db.execute(
                    "INSERT OR IGNORE INTO first_verdicts"
                    " SELECT number, passed, score, checks, metrics FROM episodes WHERE number = ?",
                    (number,),
                )
                data = codec.unstructure(verdict)
                self._db.execute(
                    "UPDATE episodes SET passed = ?, score = ?, checks = ?, metrics = ? WHERE number = ?",
                    (verdict.passed, verdict.score, _dump(data["checks"]), _dump(data["metrics"]), number),
                )
            self._db.execute("INSERT OR REPLACE INTO settings VALUES ('rejudged_by', ?)", (_dump(version),))


def _dump(value: object) -> str:
    return orjson.dumps(value).decode()
