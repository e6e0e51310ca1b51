"""The families that there are, and what a new one must prove to join them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

from attrs import frozen

from lifekernel.protocol.errors import FileError, Problem
from lifekernel.protocol.suite import Script, Source
from lifekernel.scenarios.lifeops.suite import LifeOps

MAX_NAME = 80
SUITE = LifeOps()

# Each of these is unseen, or turns text around, or ends a comment for YAML but not for an editor.
_DECEPTIVE = re.compile("[\x85\u200b\u2028-\u202e\u2060-\u2069\ufeff\U000e0000-\U000e007f]")


@frozen
class Family:
    source: Source
    scripts: Sequence[Script]

    @classmethod
    def read(cls, source: Source) -> "Family":
        return cls(source, SUITE.load(source))

    @property
    def name(self) -> str:
        return self.scripts[0].scenario.family

    @property
    def domain(self) -> str:
        return self.scripts[0].scenario.domain

    def place_in(self, folder: Path) -> Path:
        """The loader allows only a known domain, and a name of letters, digits and underscores."""
        return folder / self.domain / f"{self.name.partition('.')[2]}.yaml"

    def problem(self, message: str) -> Problem:
        """One with the family as a whole."""
        found = re.search(r"^\W*family\W*:", self.source.text, re.MULTILINE | re.IGNORECASE)
        return Problem(
            self.source.name, self.source.text.count("\n", 0, found.end() if found else 0) + 1, message
        )


@cache
def built_in() -> tuple[Family, ...]:
    return tuple(map(Family.read, SUITE.sources(None)))


class Shelf:
    """The built-in families, and those in some folders of the user's."""

    def __init__(self, folders: Iterable[Path], seeds: range) -> None:
        self.own = [Family.read(source) for folder in folders for source in SUITE.sources(folder)]
        self._seeds = seeds

    @property
    def families(self) -> list[Family]:
        return [*built_in(), *self.own]

    def vet(self, family: Family, folder: Path) -> None:
        """Raises `FileError` unless it is new, can be saved in the folder, and is proved on every seed."""
        problems = [*_deceptions(family.source), *self._clashes(family, folder), *self._retellings(family)]
        for script in family.scripts:
            # Other seeds would mostly repeat what the first bad one has shown.
            problems += next(filter(None, map(script.validate, self._seeds)), ())
        if problems:
            raise FileError(*problems)

    def _clashes(self, family: Family, folder: Path) -> Iterator[Problem]:
        place = family.place_in(folder)
        if len(family.name) > MAX_NAME:
            yield family.problem(f"a family's name has at most {MAX_NAME} characters")
        elif any(each.name == family.name for each in self.families):
            yield family.problem(f"there is already a family named {family.name}; give this one another name")
        elif place.is_symlink() or place.exists():
            yield family.problem(f"{place.relative_to(folder)} is taken; give this family another name")

    def _retellings(self, family: Family) -> list[Problem]:
        others = [script for each in self.families if each.name != family.name for script in each.scripts]
        twins = SUITE.duplicates([*others, *family.scripts])
        return [problem for problem in twins if problem.file == family.source.name]


def _deceptions(source: Source) -> Iterator[Problem]:
    if found := _DECEPTIVE.search(source.text):
        cause = (
            f"the invisible character U+{ord(found[0]):04X} could hide something from a reviewer; remove it"
        )
        yield Problem(source.name, source.text.count("\n", 0, found.start()) + 1, cause)
