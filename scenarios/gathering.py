"""Going on after a mistake, so that one reading of a file finds them all."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeAlias, TypeVar

from lifekernel.protocol.errors import FileError, Problem
from lifekernel.scenarios.documents import MAX_PROBLEMS, Node

T = TypeVar("T")
R = TypeVar("R")

Readers: TypeAlias = Mapping[str, Callable[[Node], Any]]


class Findings:
    def __init__(self) -> None:
        self._problems: dict[Problem, None] = {}

    @property
    def problems(self) -> list[Problem]:
        return list(self._problems)

    def note(self, *problems: Problem) -> None:
        """One mistake may be met many times, and is kept once."""
        self._problems |= dict.fromkeys(problems)

    @contextmanager
    def noting(self) -> Iterator[None]:
        """A `FileError` ends the block, and is kept for `settle`."""
        try:
            yield
        except FileError as error:
            self.note(*error.problems)

    def settle(self) -> None:
        """Raise all that was noted, if anything was."""
        if self.problems:
            raise FileError(*self.problems)


def each(items: Iterable[T], read: Callable[[T], R]) -> list[R]:
    """Like `map`, but the error has the problems of every item."""
    findings, values = Findings(), []
    for item in items:
        with findings.noting():
            values.append(read(item))
        if len(findings.problems) >= MAX_PROBLEMS:
            break
    findings.settle()
    return values


def each_entry(entries: Mapping[str, Node], read: Callable[[str, Node], R]) -> dict[str, R]:
    return dict(zip(entries, each(entries.items(), lambda entry: read(*entry)), strict=True))


def read_keys(node: Node, required: Readers, optional: Readers | None = None) -> dict[str, Any]:
    """What each key's reader makes of its value. An optional key that is absent is read as a blank."""
    optional = optional or {}
    findings, values, present = Findings(), {}, node.entries()
    with findings.noting():
        node.fields(required, optional)
    for key, read in {**required, **optional}.items():
        if key in present or key in optional:
            with findings.noting():
                values[key] = read(node.get(key))
    findings.settle()
    return values
