"""From files of trajectories to filtered chats. `ingest` and `generate` have no other way to read them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from attrs import Factory, define

from lifekernel.kernel.trajectories.chats import Chat, chats_in, is_message
from lifekernel.kernel.trajectories.patterns.rules import Kind
from lifekernel.kernel.trajectories.privacy import Filter, Trail
from lifekernel.kernel.trajectories.records import dumps, read_records
from lifekernel.protocol.errors import FileError, InputError, Problem

SUFFIXES = (".json", ".jsonl", ".ndjson")

_UNKNOWN = "no conversation here: expected 'messages', or an elizaOS trajectory's 'steps' or 'stages'"


class CredentialFound(FileError):
    """What `strict` stops at."""


@define
class Material:
    files: int
    chats: list[Chat] = Factory(list)
    redacted: Counter[Kind] = Factory(Counter)
    skipped: list[Problem] = Factory(list)

    def lines(self) -> str:
        return "".join(dumps({"messages": chat}) + "\n" for chat in self.chats)


def gather(paths: Sequence[Path], *, strict: bool) -> Material:
    files = list({file.resolve(): file for path in paths for file in _files(path)}.values())
    _check(files)
    material = Material(len(files))
    for file in files:
        for line, record in _records(file):
            privacy = Filter()
            chats = list(chats_in(privacy.clean(record)))
            if strict and privacy.first_credential is not None:
                cause = f"the record that starts here holds a credential{_at(privacy.first_credential)}"
                raise CredentialFound(Problem(str(file), line, f"{cause}; revoke it, or drop --strict"))
            material.redacted += privacy.found
            material.chats += filter(None, chats)
            material.skipped += [Problem(str(file), line, _UNKNOWN) for chat in chats if not chat]
    if not material.chats:
        raise FileError(
            *dict.fromkeys(material.skipped[:10]) or [Problem(str(files[0]), 1, "the file is empty")]
        )
    return material


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = sorted(
        file
        for file in path.rglob("*")
        if file.suffix.lower() in SUFFIXES
        and file.is_file()
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    )
    if not found:
        raise InputError(f"{path}: no file here ends in {', '.join(SUFFIXES)}")
    return found


def _check(files: Sequence[Path]) -> None:
    """Parsing is far quicker than filtering, so every bad file is named before any time is spent."""
    problems: list[Problem] = []
    for file in files:
        try:
            _records(file)
        except FileError as error:
            problems += error.problems
    if problems:
        raise FileError(*problems)


def _records(file: Path) -> list[tuple[int, Any]]:
    """A file with a message on each line is one conversation."""
    records = list(read_records(file, Filter().text))
    if records and all(is_message(record) for _, record in records):
        return [(1, [record for _, record in records])]
    return records


def _at(trail: Trail) -> str:
    steps: Iterator[str] = (f"[{step}]" if isinstance(step, int) else f".{step[:40]}" for step in trail)
    return f", at {''.join(steps).removeprefix('.')}" if trail else ""
