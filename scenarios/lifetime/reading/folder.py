"""A town's folder as one source, which a run can store, and that source as a `Town`."""

import json
from collections.abc import Callable
from pathlib import Path, PurePath
from typing import TypeVar

from lifekernel.protocol.errors import FileError, Problem
from lifekernel.protocol.suite import Source
from lifekernel.scenarios.documents import Node, parse, read_source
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


def pack(folder: Path, name: str) -> Source:
    texts = {
        file: read_source(folder / file, f"{name}/{file}").text for file in FILES if (folder / file).exists()
    }
    return Source(name, json.dumps(texts, ensure_ascii=False))


def read_town(source: Source) -> Town:
    """Raises a `FileError` for every file that is wrong, less those that lean on one that is."""
    files = _Files(source)
    heading = files.read(MAIN_FILE, _heading)
    chart = files.read("map.yaml", read_map)
    gossip = files.read("gossip.yaml", read_gossip)
    economy = chart and files.read("economy.yaml", read_economy, chart)
    people = chart and files.read("people.yaml", read_people, chart)
    personas = economy and files.read("personas.yaml", read_personas, chart, economy)
    history = files.read("history.yaml", read_history, heading[0], economy) if heading and economy else None
    probing = heading and people and files.read("probes.yaml", read_probing, heading[0], len(people[0]))
    if not (heading and chart and gossip and economy and people and personas and probing) or history is None:
        raise FileError(*files.problems)
    calendar, name, about, refuge = heading
    return Town(
        id=PurePath(source.name).name,
        folder=source.name,
        name=name,
        about=about,
        refuge=refuge,
        calendar=calendar,
        map=chart,
        economy=economy,
        houses=people[0],
        heirs=people[1],
        personas=personas,
        history=history,
        probing=probing,
        gossip=gossip,
    )


def _heading(root: Node) -> tuple[Calendar, str, str, str]:
    fields = root.fields(("name", "about", "first_year", "seasons", "refuge"))
    calendar = Calendar(whole(fields["first_year"], 1, 9000), whole(fields["seasons"], 4, MAX_SEASONS))
    return calendar, prose(fields["name"]), prose(fields["about"]), prose(fields["refuge"])


class _Files:
    def __init__(self, source: Source) -> None:
        self.problems: list[Problem] = []
        self._folder = source.name
        self._texts: dict[str, str] = json.loads(source.text)

    def read(self, file: str, reader: Callable[..., T], *context: object) -> T | None:
        name = f"{self._folder}/{file}"
        try:
            if file not in self._texts:
                raise FileError(Problem(name, 1, f"this file is missing; a town has {', '.join(FILES)}"))
            return reader(parse(Source(name, self._texts[file])), *context)
        except FileError as error:
            self.problems += error.problems
            return None
