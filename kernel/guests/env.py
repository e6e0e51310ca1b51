"""`lifekernel.Env`: episodes for a training loop, in Gymnasium's manner."""

import tempfile
import weakref
from collections import Counter
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, Self

from attrs import evolve, fields_dict

from lifekernel.kernel.guests.desk import Desk
from lifekernel.kernel.guests.sitting import Sitting
from lifekernel.kernel.runs.catalogue import DEFAULT_SUITE, Listed, select
from lifekernel.kernel.runs.options import ENV, Options, Selection
from lifekernel.kernel.scheduler import Scheduler
from lifekernel.kernel.store.database import Database
from lifekernel.protocol import codec
from lifekernel.protocol.errors import InputError, suggest
from lifekernel.protocol.messages import JsonObject
from lifekernel.protocol.outcome import Ticket

_SELECTING = tuple(fields_dict(Selection))
_OPTIONS = (
    *_SELECTING,
    *("persona", "immortal", "user_model", "judge_model", "check_facts", "price", "max_cost_usd", "cache"),
    *("per_scenario_timeout_s", "max_turns", "max_calls", "max_line_bytes", "actors", "out"),
)


class Step(NamedTuple):
    observation: JsonObject
    reward: float | None
    """0 until the episode ends, and then its score. None if it is lost through no fault of the agent's."""
    terminated: bool
    truncated: bool
    info: JsonObject


class _OpenDesk(Desk):
    """A run with no plan: an episode joins it as it begins."""

    keeps_moves = False

    def __init__(self, options: Options, *, lasting: bool) -> None:
        self._lasting = lasting
        super().__init__(options)
        self.entries = {entry.scenario.id: entry for entry in self.run.catalogue.entries}

    async def _play_wishes(self, scheduler: Scheduler, db: Database) -> None:
        db.drop_plan()
        self._opened.set()
        async for ticket in self._wished:
            if not self._lasting:
                db.drop_plan()
            db.plan(ticket)
            await scheduler.play_once(ticket)


class Env:
    """One episode at a time, through the same kernel, limits and judge as a run.

    The keywords are flags of `lifekernel run`. With `out`, the episodes are kept there as a run.
    """

    def __init__(self, **options: Any) -> None:
        for name in options.keys() - _OPTIONS:
            raise TypeError(f"Env() has no option '{name}'; {suggest(name, _OPTIONS)}")
        self._options = Options(agent=ENV, **{"mode": "all", **options})
        self._desks: dict[str, _OpenDesk] = {}
        self._in_hand: tuple[Desk, Sitting] | None = None
        self._numbers, self._draws = count(), count()
        self._repeats: Counter[tuple[str, int]] = Counter()
        self._stack = ExitStack()
        self._close = weakref.finalize(self, self._stack.close)
        self._selected = bool(options.keys() & _SELECTING)
        if self._selected:
            self._open(self._options.suite)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def scenarios(self) -> list[str]:
        """The ids that `reset` goes through when it is given none."""
        return list(self._first_desk().entries)

    def reset(self, scenario: str | None = None, seed: int | None = None) -> tuple[JsonObject, JsonObject]:
        """Begin an episode, and return its first `observation` and its `start`. One in hand is forfeited.

        With no scenario it takes each in turn, and with no seed 0, or the number of the round.
        """
        if scenario is None:
            desk = self._first_desk()
            lap, place = divmod(next(self._draws), len(desk.entries))
            entry = desk.run.catalogue.entries[place]
        else:
            (desk, entry), lap = self._find(scenario), 0
        seed = evolve(self._options, seed=lap if seed is None else seed.__index__()).seed
        if self._in_hand:
            self._in_hand[1].forfeit()
        self._in_hand, key = None, (entry.scenario.id, seed)
        sitting = desk.sit(
            Ticket(next(self._numbers), entry.scenario, entry.source.name, seed, self._repeats[key])
        )
        if self._options.out:
            self._repeats[key] += 1
        if sitting.outcome is not None:
            raise RuntimeError(f"the episode could not begin: {sitting.outcome.detail}")
        self._in_hand = desk, sitting
        return sitting.prompt, sitting.start

    def step(self, message: JsonObject | str) -> Step:
        """Send a message of the protocol, or a string as a reply. At the end, `info` has the verdict."""
        if not isinstance(message, dict | str):
            raise TypeError(f"step takes a dict or a string, not a {type(message).__name__}")
        if self._in_hand is None:
            raise RuntimeError("there is no episode in play; call reset()")
        desk, sitting = self._in_hand
        sitting.send({"type": "reply", "text": message} if isinstance(message, str) else message)
        if (outcome := sitting.outcome) is None:
            return Step(sitting.prompt, 0.0, False, False, {})
        self._in_hand = None
        desk.check()
        end = sitting.end or {"type": "end", "reason": "error", "summary": {}}
        cut_short = not outcome.scored or outcome.terminated_reason in ("max_turns", "timeout")
        played = {
            "scenario": sitting.ticket.scenario.id,
            "seed": sitting.ticket.seed,
            "scored": outcome.scored,
        }
        return Step(end, outcome.score, not cut_short, cut_short, played | codec.unstructure(outcome))

    def close(self) -> None:
        """Stop the kernel, and with `out` write the summary. An episode in hand stays unscored."""
        self._in_hand = None
        self._desks.clear()
        self._close()

    def _first_desk(self) -> _OpenDesk:
        return next(iter(self._desks.values())) if self._desks else self._open(DEFAULT_SUITE)

    def _find(self, scenario: str) -> tuple[_OpenDesk, Listed]:
        if not self._selected and not any(scenario in desk.entries for desk in self._desks.values()):
            suite = select(Selection(scenario=scenario), Path.cwd()).name
            if suite not in self._desks:
                self._open(suite)
        for desk in self._desks.values():
            if scenario in desk.entries:
                return desk, desk.entries[scenario]
        hint = suggest(scenario, self._first_desk().entries)
        raise InputError(f"'{scenario}' is not the id of a scenario that this Env selects; {hint}")

    def _open(self, suite: str | None) -> _OpenDesk:
        if not self._close.alive:
            raise RuntimeError("this Env is closed")
        out = self._options.out or self._stack.enter_context(
            tempfile.TemporaryDirectory(prefix="lifekernel-env-")
        )
        desk = _OpenDesk(evolve(self._options, suite=suite, out=out), lasting=self._options.out is not None)
        self._desks[desk.run.settings.suite] = self._stack.enter_context(desk)
        return desk
