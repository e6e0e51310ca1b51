"""Finding the scenarios that a selection names."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fnmatch import fnmatchcase
from itertools import islice
from pathlib import Path

from attrs import evolve, frozen

from lifekernel.actors.suites import installed_suites, load_suite
from lifekernel.kernel.runs.options import Selection
from lifekernel.kernel.runs.portions import split_of, subset
from lifekernel.kernel.store.scores import digest, joint_digest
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
    corpus: tuple[Source, ...] = ()
    """All of the suite's built-in sources, if any entry is built in."""

    @property
    def corpus_hash(self) -> str | None:
        return joint_digest(digest(source.text) for source in self.corpus) if self.corpus else None


def select(selection: Selection, base: Path, *, tolerant: bool = False) -> Catalogue:
    """Paths in the selection are relative to `base`."""
    shelf = _Shelf(selection.suite) if selection.suite else _shelf_for(selection.scenario, base)
    found = _candidates(shelf, selection, base)
    shelf.problems += _doubles(found)
    if shelf.problems and not tolerant:
        raise FileError(*shelf.problems)
    entries = _distinct(found)
    kept = _filtered([entry.scenario for entry in entries], selection)
    entries = [entry for entry in entries if entry.scenario in kept]
    if not entries and not shelf.problems:
        raise InputError("no scenario matches all of these filters; `lifekernel list` shows what there is")
    entries = entries[: selection.limit]
    if selection.framings:
        entries = _distinct([framed for entry in entries for framed in entry.with_framings()])
    corpus = shelf.sources(None) if any(entry.path is None for entry in entries) else ()
    return Catalogue(shelf.name, shelf.suite, tuple(entries), tuple(shelf.problems), tuple(corpus))


def _candidates(shelf: "_Shelf", selection: Selection, base: Path) -> list[Listed]:
    """A first try with only a `--limit` starts sooner if it reads no further than it plays."""
    if selection.limit and not any(
        [selection.scenario, selection.subset, selection.domain, selection.capability]
    ):
        fitting = (entry for entry in shelf.built_in() if _fits(entry.scenario, selection))
        return list(islice(fitting, selection.limit))
    return [entry for pattern in selection.scenario or ["*"] for entry in shelf.matching(pattern, base)]


def _filtered(scenarios: Sequence[Scenario], selection: Selection) -> set[Scenario]:
    """The subset is drawn first, so that each further filter takes a part of the same one."""
    domains = _among({each.domain for each in scenarios}, selection.domain, "domain")
    areas = _among({each.capability for each in scenarios}, selection.capability, "capability area")
    return {
        each
        for each in (subset(selection.subset, scenarios) if selection.subset else scenarios)
        if each.domain in domains and each.capability in areas and _fits(each, selection)
    }


def _fits(scenario: Scenario, selection: Selection) -> bool:
    return (
        selection.mode in (None, "all", scenario.mode)
        and selection.difficulty in (None, scenario.difficulty)
        and (selection.split is None or scenario.divisible or selection.split == split_of(scenario))
    )


def _among(known: set[str], given: Sequence[str], what: str) -> set[str]:
    """Those given, or with none, all that are known."""
    names = [name.strip().lower() for value in given for name in value.split(",")]
    for name in names:
        if name not in known:
            raise InputError(f"no selected scenario is in the {what} '{name}'; {suggest(name, known - {''})}")
    return set(names) or known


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


class _Shelf:
    """One suite's scenarios, each source read when it is first needed."""

    def __init__(self, name: str) -> None:
        self.name, self.suite = name, load_suite(name)
        self.problems: list[Problem] = []
        self._sources: dict[Path | None, Sequence[Source]] = {}
        self._loaded: dict[str, list[Listed]] = {}

    def find(self, path: Path | None, glob: str, *, quickly: bool) -> list[Listed]:
        """`quickly` looks only in the built-in sources that spell out the family, as nearly all do."""
        family = (
            ".".join(re.split(r"[*?\[@]", glob.lower())[0].split(".")[:2]) if quickly and not path else ""
        )
        sources = [each for each in self.sources(path) if family in each.name or family in each.text.lower()]
        entries = [entry for source in sources for entry in self._load(source, path)]
        if "@" in glob:
            entries = [framed for entry in entries for framed in entry.with_framings()]
        return [entry for entry in entries if _matches(entry.scenario, glob)]

    def matching(self, pattern: str, base: Path) -> list[Listed]:
        path, glob = _split(pattern, base)
        exact = not re.search(r"[*?\[]", glob)
        found = self.find(path, glob, quickly=exact) or self.find(path, glob, quickly=False)
        if not found and not self.problems:
            entries = self.find(path, "*", quickly=False)
            if not entries:
                hint = f" for {self.name}; one command takes one suite" if path and path.is_file() else ""
                raise InputError(f"{path}: there are no scenario files here{hint}")
            names = {name for entry in entries for name in (entry.scenario.id, entry.scenario.family)}
            hint = suggest(glob, names)
            hint = hint if len(hint) < 200 else "`lifekernel list` shows what there is"
            raise InputError(f"no scenario matches '{glob}'; {hint}")
        return found

    def built_in(self) -> Iterator[Listed]:
        return (entry for source in self.sources(None) for entry in self._load(source, None))

    def sources(self, path: Path | None) -> Sequence[Source]:
        if path not in self._sources:
            self._sources[path] = ()
            with self._noting_problems():
                self._sources[path] = self.suite.sources(path)
        return self._sources[path]

    def _load(self, source: Source, path: Path | None) -> list[Listed]:
        if source.name not in self._loaded:
            self._loaded[source.name] = []
            with self._noting_problems():
                self._loaded[source.name] = [Listed(each, source, path) for each in self.suite.load(source)]
        return self._loaded[source.name]

    @contextmanager
    def _noting_problems(self) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            self.problems += error.problems


def _shelf_for(patterns: Sequence[str], base: Path) -> _Shelf:
    """The default suite's, unless the first pattern names scenarios or files that only another suite has."""
    default = _Shelf(DEFAULT_SUITE)
    if not patterns:
        return default
    path, glob = _split(patterns[0], base)
    if default.find(path, glob, quickly=True):
        return default
    for shelf in (_Shelf(name) for name in installed_suites() if name != DEFAULT_SUITE):
        if shelf.find(path, glob, quickly=False) or (path and shelf.problems):
            return shelf
    return default


def _distinct(entries: Sequence[Listed]) -> list[Listed]:
    return list({entry.scenario.id: entry for entry in entries}.values())


def _doubles(entries: Sequence[Listed]) -> Iterator[Problem]:
    sources: dict[str, Source] = {}
    for entry in entries:
        scenario, source = entry.scenario, entry.source
        if (first := sources.setdefault(scenario.id, source)).name != source.name:
            line = source.text.count("\n", 0, max(0, source.text.lower().find(scenario.family))) + 1
            cause = f"{scenario.id} is defined in both {first.name} and this file; rename one"
            yield Problem(source.name, line, cause)
