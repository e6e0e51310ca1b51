"""A town's folder as one source, which a run can store, and that source as a `Town`."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePath
from typing import Any, TypeVar

from lifekernel.protocol.errors import FileError, Problem
from lifekernel.protocol.suite import Source
from lifekernel.scenarios.documents import Node, parse, try_source
from lifekernel.scenarios.gathering import Findings, read_keys
from lifekernel.scenarios.lifetime.reading.inhabitants import read_people, read_personas
from lifekernel.scenarios.lifetime.reading.scalars import prose, whole
from lifekernel.scenarios.lifetime.reading.setting import read_economy, read_history, read_map
from lifekernel.scenarios.lifetime.reading.templates import read_gossip, read_probing
from lifekernel.scenarios.lifetime.town import Calendar, Town

T = TypeVar("T")

MAIN_FILE = "town.yaml"
FILES = tuple(
    f"{name}.yaml" for name in ("town", "map", "economy", "people", "personas", "history", "probes", "gossip")
)
MAX_SEASONS = 400

_CALENDAR = {
    "first_year": partial(whole, least=1, most=9000),
    "seasons": partial(whole, least=4, most=MAX_SEASONS),
}


def pack(folder: Path, name: str) -> Source:
    found = {file: try_source(folder / file, f"{name}/{file}") for file in FILES if (folder / file).exists()}
    texts = {file: source.text for file, source in found.items()}
    problems = tuple(problem for source in found.values() for problem in source.problems)
    return Source(name, json.dumps(texts, ensure_ascii=False), problems)


def read_town(source: Source) -> Town:
    """A file leans only on the names in others, so a mistake in one rarely hides a mistake in the next."""
    files = _Files(source)
    calendar = files.peek(MAIN_FILE, _calendar)
    places = files.peek("map.yaml", lambda root: root.get("places").entries())
    goods = files.peek("economy.yaml", lambda root: root.get("goods").entries())
    jobs = files.peek("economy.yaml", lambda root: root.get("jobs").entries())
    houses = files.peek("people.yaml", lambda root: len(root.get("people").items()))
    parts = {
        "heading": files.read(MAIN_FILE, _heading),
        "map": files.read("map.yaml", read_map),
        "gossip": files.read("gossip.yaml", read_gossip),
        "economy": files.read("economy.yaml", read_economy, places),
        "people": files.read("people.yaml", read_people, places),
        "personas": files.read("personas.yaml", read_personas, places, jobs, goods),
        "history": files.read("history.yaml", read_history, calendar, goods),
        "probing": files.read("probes.yaml", read_probing, calendar, houses),
    }
    files.findings.settle()
    heading, people = parts.pop("heading"), parts.pop("people")
    return Town(PurePath(source.name).name, source.name, **heading, **people, **parts)


def _heading(root: Node) -> dict[str, Any]:
    values = read_keys(root, {"name": prose, "about": prose, **_CALENDAR, "refuge": prose})
    return {"calendar": Calendar(values.pop("first_year"), values.pop("seasons")), **values}


def _calendar(root: Node) -> Calendar:
    return Calendar(**{key: read(root.get(key)) for key, read in _CALENDAR.items()})


class _Files:
    def __init__(self, source: Source) -> None:
        self.findings = Findings()
        self._source = source
        self._texts: dict[str, str] = json.loads(source.text)
        self._roots: dict[str, Node] = {}

    def peek(self, file: str, look: Callable[[Node], T]) -> T | None:
        """What other files need from this one. If it cannot be had, reading the file will say why."""
        with suppress(FileError):
            return look(self._root(file))
        return None

    def read(self, file: str, reader: Callable[..., Any], *context: object) -> Any:
        """Without its context, a file is checked only for being YAML."""
        with self.findings.noting():
            root = self._root(file)
            return reader(root, *context) if all(context) else None
        return None

    def _root(self, file: str) -> Node:
        name = f"{self._source.name}/{file}"
        if file not in self._texts:
            raise FileError(Problem(name, 1, f"this file is missing; a town has {', '.join(FILES)}"))
        if file not in self._roots:
            unreadable = tuple(problem for problem in self._source.problems if problem.file == name)
            self._roots[file] = parse(Source(name, self._texts[file], unreadable))
        return self._roots[file]
