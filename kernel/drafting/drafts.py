"""Ask, validate, feed the problems back, and save what survives.

An answer is only ever parsed as a family. It runs nothing, and has no say in where it is saved but by the
family's name, once that has been checked.
"""

import re
import textwrap
from collections.abc import Callable, Iterable
from decimal import Decimal
from itertools import count
from pathlib import Path

import trio
from attrs import Factory, define, frozen

from lifekernel.kernel.buyer import Metering
from lifekernel.kernel.drafting.author import Answer, Author, open_author, open_ledger
from lifekernel.kernel.drafting.prompts import Wish, first_request, second_try
from lifekernel.kernel.drafting.saving import create
from lifekernel.kernel.drafting.shelf import Family, Shelf
from lifekernel.kernel.reports.escaping import printable
from lifekernel.protocol.errors import FileError, InputError, Problem, RunHalted, Unscored, causes
from lifekernel.protocol.suite import Source
from lifekernel.scenarios.documents import MAX_FILE_BYTES

REJECTED = "rejected"

_DRAFT = "draft"
_FENCED = re.compile(r"^[ \t]*+```[^\n`]*+\n(.*?)(?:^[ \t]*+```|\Z)", re.MULTILINE | re.DOTALL)
_FAMILY = re.compile(r"^[ \t]*+\"?family\"?:", re.MULTILINE | re.IGNORECASE)


@frozen
class Candidate:
    file: Path
    attempts: int
    family: Family | None
    """None if it was rejected."""
    problems: tuple[Problem, ...] = ()


@define
class Batch:
    """One go at filling a review folder."""

    folder: Path
    shelf: Shelf
    attempts: int
    on_candidate: Callable[[Candidate], None]
    candidates: list[Candidate] = Factory(list)
    stopped: str | None = None
    """Why it ended early, if it did."""
    folder_cost: Decimal | None = None
    """Of every batch that this folder has had."""

    def run(self, wishes: Iterable[Wish], terms: Metering) -> None:
        async def draft_all() -> None:
            async with open_author(terms, ledger) as author:
                for wish in wishes:
                    await self._draft(wish, author)

        with open_ledger(self.folder) as ledger:
            try:
                trio.run(draft_all)
            except* (Unscored, RunHalted, InputError, KeyboardInterrupt) as group:
                self.stopped = str(causes(group)[0]) or "interrupted"
            spending = ledger.spending()
        if not any(each.unpriced for each in spending):
            self.folder_cost = sum((each.known for each in spending), Decimal(0))

    async def _draft(self, wish: Wish, author: Author) -> None:
        request = first = first_request(wish, self.shelf.families)
        failure: tuple[str, int, tuple[Problem, ...]] | None = None
        try:
            for attempt in range(1, self.attempts + 1):
                answer = await author.ask(request)
                text = _file_in(answer.text)
                try:
                    family = self._vetted(answer, text, wish)
                except FileError as error:
                    failure, request = (
                        (text, attempt, error.problems),
                        second_try(first, text, error.problems),
                    )
                else:
                    failure = None
                    return self._accept(family, attempt, author)
        finally:
            # Even if the money has run out: this one is paid for, and may be quick to mend by hand.
            if failure:
                self._reject(*failure)

    def _vetted(self, answer: Answer, text: str, wish: Wish) -> Family:
        if answer.cut_short or len(text.encode()) > MAX_FILE_BYTES // 2:
            raise FileError(Problem(_DRAFT, 1, "the answer was cut off at its limit; write fewer cases"))
        try:
            family = Family.read(Source(_DRAFT, text))
            if unmet := _unmet(wish, family):
                raise FileError(*unmet)
            self.shelf.vet(family, self.folder)
        except FileError:
            raise
        except Exception as error:  # One strange draft must not cost the rest of the batch.
            raise FileError(
                Problem(_DRAFT, 1, f"validation broke down with {error!r}; write it more plainly")
            ) from error
        return family

    def _accept(self, family: Family, attempts: int, author: Author) -> None:
        place = family.place_in(self.folder)
        text = f"# Drafted by {printable(' '.join(str(author.model).split()))}.\n{family.source.text}"
        create({place: text})
        self.shelf.own.append(Family.read(Source(str(place), text)))
        self._note(Candidate(place, attempts, family))

    def _reject(self, text: str, attempts: int, problems: tuple[Problem, ...]) -> None:
        """Not as YAML, so that `import` and `run` pass over it."""
        places = (self.folder / REJECTED / f"{number}.txt" for number in count(1))
        place = next(each for each in places if not (each.is_symlink() or each.exists()))
        notes = "".join(f"# line {each.line}: {' '.join(each.message.split())}\n" for each in problems)
        create({place: printable(f"{text}\n{notes}")})
        found = tuple(Problem(str(place), each.line, each.message) for each in problems)
        self._note(Candidate(place, attempts, None, found))

    def _note(self, candidate: Candidate) -> None:
        self.candidates.append(candidate)
        self.on_candidate(candidate)


def _file_in(answer: str) -> str:
    """The last fenced block that holds a family, or else the whole answer."""
    answer = answer.replace("\r\n", "\n").replace("\r", "\n").removeprefix("\ufeff")
    blocks = [block for block in _FENCED.findall(answer) if _FAMILY.search(block)]
    return textwrap.dedent(blocks[-1] if blocks else answer).strip("\n") + "\n"


def _unmet(wish: Wish, family: Family) -> list[Problem]:
    return [
        family.problem(f"the {trait} of {script.scenario.id} must be {value}")
        for script in family.scripts
        for trait, value in wish.traits.items()
        if getattr(script.scenario, trait) != value
    ]
