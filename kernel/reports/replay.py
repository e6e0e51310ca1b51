"""Playing a stored episode again, from its recorded moves and its models' recorded answers.

This follows kernel/episode.py and kernel/life.py step for step, with no actor, agent or model.
"""

from collections.abc import Sequence
from typing import TypeVar

from attrs import evolve, frozen

from lifekernel.actors.director import Director
from lifekernel.actors.suites import load_suite
from lifekernel.kernel.reports.recording import CutShort, Mismatch, Recording, as_sent
from lifekernel.kernel.store.database import Database
from lifekernel.kernel.store.settings import Settings
from lifekernel.protocol import codec
from lifekernel.protocol.messages import Call, Calls, Move, Prompt, Result, Results, Start
from lifekernel.protocol.outcome import Entry, Ticket
from lifekernel.protocol.requests import Build, Setup
from lifekernel.protocol.suite import (
    Cast,
    Consult,
    Exchange,
    Judge,
    Life,
    Speech,
    User,
    Verdict,
    World,
)

T = TypeVar("T")


@frozen
class Replay:
    state_hash: str
    reason: str
    moves: Sequence[Move]
    verdict: Verdict | None
    """Today's, or none if the agent's fault ended the episode."""
    first_verdict: Verdict | None
    """The one in the trace."""


class Replayer:
    def __init__(self, db: Database) -> None:
        self.settings = codec.structure(db.settings(), Settings)
        self.suite = load_suite(self.settings.suite)
        self._director = Director(Setup(self.settings.suite, tuple(db.sources())))

    def replay(self, ticket: Ticket, trace: Sequence[Entry]) -> Replay:
        """Raises `Mismatch` at the first message that a fresh world would not have given."""
        try:
            return self._replay(ticket, Recording(trace))
        except Mismatch:
            raise
        except Exception as error:
            # An edited record can break the suite in any way, and must not hide the episodes after it.
            raise Mismatch(f"it cannot be replayed: {error!r}") from error

    def _replay(self, ticket: Ticket, tape: Recording) -> Replay:
        cast = self._cast(ticket)
        dialogue: list[Exchange] = []
        world: Life | World
        try:
            if cast.user is None:
                reason = self._live(tape, cast, world := self.suite.life(cast.world))
            else:
                reason = self._converse(tape, cast, world := self.suite.world(cast.world), dialogue)
        except CutShort:
            reason = None
        ending = tape.take("kernel", "end")["reason"] if tape.comes_next("kernel", "end") else ""
        report = _passed_on(world.report())
        tape.expect("world", "report", report)
        if not tape.comes_next("judge", "verdict"):
            return Replay(report.state_hash, ending, tape.moves, None, None)
        if reason != ending:
            raise Mismatch("why it ended", ending, reason)
        judge = self.suite.judge(cast.judge)
        verdict = _advised(tape, "judge", judge, judge.rule(report, dialogue))
        first = codec.structure(tape.take("judge", "verdict"), Verdict)
        return Replay(report.state_hash, ending, tape.moves, _passed_on(verdict), first)

    def _cast(self, ticket: Ticket) -> Cast:
        scenario = ticket.scenario
        variant = self.settings.variant.of(scenario)
        cast = self._director(Build("", ticket.source, scenario.base, ticket.seed, variant, None))
        assert isinstance(cast, Cast)
        return _passed_on(cast)

    def _converse(self, tape: Recording, cast: Cast, world: World, dialogue: list[Exchange]) -> str:
        assert cast.user is not None
        self._start(tape, cast, resumed=False)
        user, plot = self.suite.user(cast.user), None if cast.plot is None else self.suite.plot(cast.plot)
        speech: Speech = _advised(tape, "user", user, user.open())
        while (observation := speech.observation) is not None:
            if speech.notes:
                tape.expect("user", "notes", speech.notes)
            if plot is not None:
                twist = _passed_on(plot.advance(speech))
                for disturbance in twist.disturbances:
                    tape.expect("director", "disturbance", disturbance)
                    world.disturb(disturbance)
                observation = twist.observation
            move = _answer(tape, observation)
            work: list[tuple[Call, Result]] = []
            while isinstance(move, Calls):
                results = tuple(world.call(call, len(dialogue)) for call in move.calls)
                work += zip(move.calls, results, strict=True)
                move = _answer(tape, Results(results))
            shown = tuple(work if self.settings.options.check_facts else ())
            dialogue.append(Exchange(evolve(speech, observation=observation), move.text, shown))
            speech = _advised(tape, "user", user, user.hear(move.text))
        return speech.reason

    def _live(self, tape: Recording, cast: Cast, life: Life) -> str:
        every, seasons = self.settings.options.restart_every, 0
        while True:
            self._start(tape, cast, resumed=seasons > 0)
            prompt: Prompt | None = life.observe()
            born = seasons
            while prompt is not None and not (every and seasons >= born + every):
                step = life.play(_answer(tape, prompt))
                for moment in step.moments:
                    # What was retrieved came from the agent's files, which are not kept.
                    tape.expect("world", "moment", moment.data, ignoring=["retrieved"])
                prompt, seasons = step.prompt, step.seasons
            if prompt is None:
                return step.reason
            tape.take("kernel", "end")

    def _start(self, tape: Recording, cast: Cast, *, resumed: bool) -> None:
        tape.check_not_over()
        settings = self.settings
        start = Start("", settings.suite, cast.brief, cast.persona, cast.tools, settings.limits, resumed)
        tape.expect("kernel", "start", start, ignoring=["episode", "gateway"])
        tape.check_not_over()


def _answer(tape: Recording, prompt: Prompt) -> Move:
    tape.check_not_over()
    tape.expect("kernel", prompt.type, prompt)
    return tape.move()


def _advised(tape: Recording, role: str, player: User | Judge, answer: T | Consult) -> T:
    while isinstance(answer, Consult):
        answer = player.advised(tape.advice(role))  # type: ignore[assignment]
    return _passed_on(answer)


def _passed_on(record: T) -> T:
    """A record as the next actor would get it."""
    return codec.structure(as_sent(record), type(record))
