"""Adding reviewed families to a corpus."""

from collections.abc import Sequence
from pathlib import Path

from lifekernel.kernel.drafting.saving import create
from lifekernel.kernel.drafting.shelf import SUITE, Family, Shelf
from lifekernel.protocol.errors import FileError, InputError, Problem


def add_reviewed(
    paths: Sequence[Path], corpus: Path, seeds: range
) -> tuple[dict[Path, Family], list[Problem]]:
    """Where each new family now is, or if any has a problem, nothing and every problem."""
    if corpus.exists() and not corpus.is_dir():
        raise InputError(f"--into takes a folder, and {corpus} is a file")
    sources = {Path(each.name).resolve(): each for path in paths for each in SUITE.sources(path)}
    if not sources:
        raise InputError(f"{', '.join(map(str, paths))}: there are no scenario files here")
    shelf = Shelf([corpus] if corpus.exists() else [], seeds)
    added: dict[Path, Family] = {}
    problems: list[Problem] = []
    # A review folder keeps what an earlier import took from it.
    present = {family.source.text for family in shelf.own}
    for source in (each for each in sources.values() if each.text not in present):
        try:
            family = Family.read(source)
            shelf.vet(family, corpus)
        except FileError as error:
            problems += error.problems
        else:
            shelf.own.append(family)
            added[family.place_in(corpus)] = family
    if problems:
        return {}, problems
    # What is written is the text that was proved, even if its file has changed since.
    create({place: family.source.text for place, family in added.items()})
    return added, []
