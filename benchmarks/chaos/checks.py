"""What must hold after any fault. Each check yields a sentence for each breach."""

import hashlib
import json
import os
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from itertools import zip_longest
from pathlib import Path

from attrs import Factory, evolve, frozen

from chaos.processes import descendants, happens
from lifekernel.kernel.store.folder import DATABASE, read_run
from lifekernel.protocol.outcome import Entry, Outcome

Place = tuple[str, int, int]
"""A scenario, a seed and a repeat."""


@frozen
class Finished:
    outcome: Outcome
    trace: str
    """The digest of all of it."""
    story: list[str]
    """What was done in it, which is the same in every run."""

    @property
    def result(self) -> list[str]:
        """Less what a fault may change: a call that stalled is paid for too."""
        return [*self.story, repr(evolve(self.outcome, episode=None, seconds=0.0, cost_usd=None, tokens=0))]


@frozen
class Ledger:
    """A run as its folder shows it at one moment."""

    planned: list[Place] = Factory(list)
    finished: dict[Place, Finished] = Factory(dict)
    spent: Decimal = Decimal(0)


def read_ledger(folder: Path) -> Ledger:
    if not (folder / DATABASE).exists():
        return Ledger()
    planned, finished = [], {}
    with read_run(folder) as db:
        for row in list(db.rows()):
            planned.append(place := (row.ticket.scenario.id, row.ticket.seed, row.ticket.repeat))
            if row.outcome.scored:
                trace = db.trace(row.ticket.number)
                story = [entry for entry in trace if entry.sender in ("agent", "world", "judge")]
                finished[place] = Finished(row.outcome, _digest(trace), _lines(story))
        return Ledger(planned, finished, sum((each.known for each in db.journal.spending()), Decimal(0)))


def _lines(entries: list[Entry]) -> list[str]:
    return [json.dumps((each.sender, each.message)) for each in entries if each.message["type"] != "log"]


def _digest(entries: list[Entry]) -> str:
    return hashlib.sha256("".join(_lines(entries)).encode()).hexdigest()


def episodes_are_kept(before: Ledger, after: Ledger) -> Iterator[str]:
    """An episode that is played twice gets another id, and so counts as changed."""
    for place, episode in before.finished.items():
        if place not in after.finished:
            yield f"lost: {place}"
        elif after.finished[place] != episode:
            yield f"changed: {place}"
    ids = [episode.outcome.episode for episode in after.finished.values()]
    yield from (f"doubled: {each}" for each, count in Counter([*after.planned, *ids]).items() if count > 1)


def results_match(calm: Ledger, after: Ledger, agents_killed: int) -> Iterator[str]:
    """A killed agent scores 0, as one that crashed would. Nothing else may leave a mark."""
    blamed = [place for place, each in after.finished.items() if each.outcome.fault == "agent"]
    if len(blamed) > agents_killed:
        details = [after.finished[place].outcome.detail for place in blamed]
        yield f"blamed on the agent: {details}, though {agents_killed} were killed"
    for place, episode in after.finished.items():
        pairs = zip_longest(episode.result, calm.finished[place].result, fillvalue="nothing")
        if place not in blamed and (first := next((pair for pair in pairs if pair[0] != pair[1]), None)):
            yield f"unlike the calm run: {place} has {first[0][:500]} for {first[1][:500]}"


def money_is_held(charged: Decimal, cap: Decimal, after: Ledger) -> Iterator[str]:
    """`charged` is the provider's own count, taken before the ledger was read."""
    if charged > cap:
        yield f"over the cap: the provider charged ${charged} of ${cap}"
    if charged > after.spent:
        yield f"unrecorded: the provider charged ${charged}, and the run knows of ${after.spent}"


def nothing_is_left(temporary: Path, ancestor: int, seconds: float) -> Iterator[str]:
    """For when the kernel has ended. What it started is given `seconds` to notice."""
    if not happens(lambda: not descendants(ancestor), seconds):
        yield from (f"process left: {' '.join(words)[-200:]}" for words in descendants(ancestor).values())
    for parent, _, names in os.walk(temporary):
        for path in (Path(parent, name) for name in names):
            yield f"{'socket' if path.is_socket() else 'file'} left: {path}"
