"""Finding the scenarios that a selection names."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from attrs import evolve, frozen

from lifekernel.actors.suites import installed_suites, load_suite
from lifekernel.kernel.runs.options import Selection
from lifekernel.protocol.errors import FileError, InputError, Problem, suggest
from lifekernel.protocol.suite import Scenario, Script, Source, Suite

DEFAULT_SUITE = "lifeops"


@frozen
class Listed:
    script: Script
    source: Source
    path: Path | None
    """The user's file or folder that it came from, if it is not built in."""
    framing: str = ""

    @property
    def scenario(self) -> Scenario:
        base = self.script.scenario
        return (
            evolve(base, id=f"{base.id}@{self.framing}", framings=(), framing=self.framing)
            if self.framing
            else base
        )

    def with_framings(self) -> list["Listed"]:
        return [self, *(evolve(self, framing=framing) for framing in self.scenario.framings)]


@frozen
class Catalogue:
    name: str
    suite: Suite
    entries: tuple[Listed, ...]
    problems: tuple[Problem, ...]
    """Of files that could not be read. Only `scenario validate` goes on in spite of them."""


def select(selection: Selection, base: Path, *, tolerant: bool = False) -> Catalogue:
    """Paths in the selection are relative to `base`."""
    name = selection.suite or _suite_for(selection.scenario, base)
    shelf = _Shelf(load_suite(name))
    found = [entry for pattern in selection.scenario or ["*"] for entry in shelf.matching(pattern, base)]
    if shelf.problems and not tolerant:
        raise FileError(*shelf.problems)
    entries = _distinct(found)
    domains = [domain.strip().lower() for value in selection.domain for domain in value.split(",")]
    for domain in domains:
        if domain not in (known := {entry.scenario.domain for entry in entries}):
            raise InputError(f"no selected scenario is in the domain '{domain}'; {suggest(domain, known)}")
    entries = [
        entry
        for entry in entries
        if entry.scenario.domain in (domains or [entry.scenario.domain])
        and selection.mode in (None, "all", entry.scenario.mode)
    ]
    if not entries and not shelf.problems:
        raise InputError("no scenario matches all of these filters; `lifekernel list` shows what there is")
    entries = entries[: selection.limit]
    if selection.framings:
        entries = _distinct([framed for entry in entries for framed in entry.with_framings()])
    return Catalogue(name, shelf.suite, tuple(entries), tuple(shelf.problems))


def _split(pattern: str, base: Path) -> tuple[Path | None, str]:
    """`PATH`, `PATH::GLOB` or `GLOB`, as a path and a glob."""
    head, _, tail = pattern.partition("::")
    path = base / Path(head).expanduser()
    if head and path.exists():
        return path.resolve(), tail or "*"
    if tail or "/" in head or head.lower().endswith((".yaml", ".yml")):
        raise InputError(f"{head}: there is no such file or folder")
    return None, pattern


def _matches(scenario: Scenario, glob: str) -> bool:
    return any(fnmatchcase(name.lower(), glob.lower()) for name in (scenario.id, scenario.family))


def _suite_for(patterns: Sequence[str], base: Path) -> str:
    """The default suite, unless the first pattern names scenarios that only another suite has."""
    others = [name for name in installed_suites() if name != DEFAULT_SUITE]
    if not patterns or not others:
        return DEFAULT_SUITE
    path, glob = _split(patterns[0], base)
    for name in [DEFAULT_SUITE, *others]:
        if any(_matches(entry.scenario, glob) for entry in _Shelf(load_suite(name)).read(path)):
            return name
    return DEFAULT_SUITE


class _Shelf:
    def __init__(self, suite: Suite) -> None:
        self.suite = suite
        self.problems: list[Problem] = []
        self._read: dict[Path | None, list[Listed]] = {}

    def read(self, path: Path | None) -> list[Listed]:
        if path not in self._read:
            self._read[path] = []
            sources: Sequence[Source] = ()
            try:
                sources = self.suite.sources(path)
            except FileError as error:
                self.problems += error.problems
            for source in sources:
                try:
                    self._read[path] += [Listed(script, source, path) for script in self.suite.load(source)]
                except FileError as error:
                    self.problems += error.problems
        return self._read[path]

    def matching(self, pattern: str, base: Path) -> list[Listed]:
        path, glob = _split(pattern, base)
        entries = self.read(path)
        if "@" in glob:
            entries = [framed for entry in entries for framed in entry.with_framings()]
        found = [entry for entry in entries if _matches(entry.scenario, glob)]
        if not found and not self.problems:
            if not entries:
                raise InputError(f"{path}: there are no scenario files here")
            names = {name for entry in entries for name in (entry.scenario.id, entry.scenario.family)}
            raise InputError(f"no scenario matches '{glob}'; {suggest(glob, names)}")
        return found


def _distinct(entries: Sequence[Listed]) -> list[Listed]:
    by_id: dict[str, Listed] = {}
    for entry in entries:
        first = by_id.setdefault(entry.scenario.id, entry)
        if first.source.name != entry.source.name:
            raise InputError(
                f"{entry.scenario.id} is defined in both {first.source.name} and {entry.source.name}"
            )
    return list(by_id.values())
