"""Making, opening and locking a run's folder."""

import fcntl
import os
import secrets
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

import orjson

from lifekernel.kernel.store import database
from lifekernel.kernel.store.database import Database
from lifekernel.protocol.errors import InputError
from lifekernel.protocol.messages import JsonObject
from lifekernel.protocol.outcome import Ticket
from lifekernel.protocol.suite import Source

DATABASE = "run.db"
SUMMARY = "summary.json"
RUNS = Path("runs")

_UNFINISHED = "run.db.new"
_WORKERS = ".workers"


def fresh_name() -> Path:
    return RUNS / f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"


def create_run(
    folder: Path, settings: JsonObject, sources: Iterable[Source], tickets: Sequence[Ticket]
) -> None:
    """run.db appears whole or not at all."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with _locked(folder):
            if (folder / DATABASE).exists():
                raise InputError(
                    f"{folder} already holds a run; choose another --out, or: lifekernel resume {folder}"
                )
            if any(
                entry.name != _UNFINISHED and not entry.name.startswith(".") for entry in folder.iterdir()
            ):
                raise InputError(f"{folder} is not empty; --out takes a new or empty folder")
            (folder / _UNFINISHED).unlink(missing_ok=True)
            database.create(folder / _UNFINISHED, settings, sources, tickets)
            (folder / _UNFINISHED).rename(folder / DATABASE)
    except (OSError, sqlite3.Error) as error:
        raise InputError(f"cannot make a run in {folder}: {getattr(error, 'strerror', error)}") from None


def discard_run(folder: Path) -> None:
    """Remove a run that never began, so that its command can be mended and given again."""
    for name in (DATABASE, SUMMARY):
        (folder / name).unlink(missing_ok=True)
    if not any(folder.iterdir()):
        folder.rmdir()


def find_runs(folders: Iterable[Path]) -> list[Path]:
    """The run folders among or below these, each once however it is reached. Hidden folders are left out."""
    found: dict[Path, Path] = {}
    seen: set[Path] = set()
    for folder in folders:
        if not folder.is_dir():
            raise InputError(f"{folder}: there is no such folder")
        for parent, children, files in os.walk(folder, followlinks=True):
            real = Path(parent).resolve()
            children[:] = [] if real in seen else sorted(name for name in children if name[0] != ".")
            seen.add(real)
            if DATABASE in files:
                found.setdefault(real, Path(parent))
    return list(found.values())


@contextmanager
def read_run(folder: Path) -> Iterator[Database]:
    """Works on a run in progress too."""
    with _opened(folder, writable=False) as db:
        yield db


@contextmanager
def hold_run(folder: Path) -> Iterator[Database]:
    """Open a run for playing, which one process may do at a time."""
    with _locked(_database_in(folder).parent):
        _outwait_workers(folder)
        with _opened(folder, writable=True) as db:
            yield db
        _outwait_workers(folder)


@contextmanager
def join_run(folder: Path) -> Iterator[Database]:
    """Open a run for a worker of the process that holds it."""
    with (folder / _WORKERS).open("a") as lock, _opened(folder, writable=True) as db:
        fcntl.flock(lock, fcntl.LOCK_SH)
        yield db


def _outwait_workers(folder: Path) -> None:
    """The workers of a killed run take a moment to stop, and must not write beside the next one."""
    with suppress(FileNotFoundError), (folder / _WORKERS).open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        (folder / _WORKERS).unlink()


def write_summary(folder: Path, summary: JsonObject) -> None:
    draft = folder / f".{SUMMARY}.new"
    draft.write_bytes(orjson.dumps(summary, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE))
    draft.replace(folder / SUMMARY)


def _database_in(folder: Path) -> Path:
    if not (folder / DATABASE).is_file():
        raise InputError(f"{folder} is not a run folder: it has no {DATABASE}")
    return folder / DATABASE


@contextmanager
def _opened(folder: Path, *, writable: bool) -> Iterator[Database]:
    try:
        with closing(Database(_database_in(folder), writable=writable)) as db:
            yield db
    except sqlite3.DatabaseError as error:
        raise InputError(f"cannot use {folder / DATABASE}: {error}") from None


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """The system drops this lock when its holder dies, so `kill -9` leaves none behind."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(f"another process is playing {folder}; wait for it, or stop it") from None
        yield
    finally:
        os.close(descriptor)
