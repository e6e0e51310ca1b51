"""The runs below some folders, kept up to date, and each document of theirs by its name."""

import hashlib
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from attrs import frozen

from lifekernel.kernel.reports.leaderboard import MARKS, leaderboard
from lifekernel.kernel.store.database import Row
from lifekernel.kernel.store.folder import DATABASE, find_runs, read_run
from lifekernel.kernel.viewer import documents
from lifekernel.protocol.errors import InputError
from lifekernel.protocol.messages import JsonObject


@frozen
class Run:
    id: str
    """From its path, so that a link to it holds while other runs come and go."""
    folder: Path
    version: str
    settings: JsonObject
    rows: dict[int, Row]


class Library:
    """Threads may share one: what it keeps is replaced whole, and no database is held open."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders
        self._runs: dict[str, Run] = {}
        self._board: tuple[list[str], JsonObject] | None = None
        if not self.refresh():
            raise InputError(f"there is no run in {', '.join(map(str, folders))}; `lifekernel run` makes one")

    def refresh(self) -> list[Run]:
        runs = [self._read(folder) for folder in find_runs(self._folders)]
        self._runs = {run.id: run for run in runs}
        return runs

    def document(self, name: str) -> JsonObject | None:
        match name.split("/"):
            case ["index"]:
                return {"runs": list(map(_heading, self.refresh()))}
            case ["board"]:
                return self._leaderboard()
            case ["runs", id] if run := self._runs.get(id):
                return {"episodes": list(map(documents.line, run.rows.values()))}
            case ["runs", id, number] if (run := self._runs.get(id)) and (row := _row(run, number)):
                with read_run(run.folder) as db:
                    return documents.episode(db, row, run.settings["suite"])
        return None

    def _leaderboard(self) -> JsonObject:
        versions = [run.id + run.version for run in self._runs.values()]
        if self._board is None or self._board[0] != versions:
            self._board = versions, leaderboard(self._folders) | {"marks": MARKS}
        return self._board[1]

    def _read(self, folder: Path) -> Run:
        id, version = _digest(os.fsencode(folder.resolve())), _version(folder)
        if (known := self._runs.get(id)) and known.version == version:
            return known
        with read_run(folder) as db:
            return Run(id, folder, version, db.settings(), {row.ticket.number: row for row in db.rows()})


def _heading(run: Run) -> JsonObject:
    heading = documents.heading(run.folder, run.settings, list(run.rows.values()))
    return {"id": run.id, "version": run.version, **heading}


def _row(run: Run, number: str) -> Row | None:
    with suppress(ValueError):
        return run.rows.get(int(number))
    return None


def _version(folder: Path) -> str:
    """Changes with every write. A run in progress writes to its log, and a mere reader leaves that empty."""
    marks = []
    for name in (DATABASE, f"{DATABASE}-wal"):
        with suppress(FileNotFoundError):
            info = (folder / name).stat()
            marks += [info.st_mtime_ns, info.st_size] if info.st_size else []
    return _digest(repr(marks).encode())


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]
