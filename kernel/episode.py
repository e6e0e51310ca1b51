"""One episode, from the director's cast to the judge's verdict."""

import secrets
from collections.abc import Callable

import trio
from attrs import define, evolve

from lifekernel.kernel.links import AgentExit, Connector
from lifekernel.kernel.seat import Seat
from lifekernel.kernel.supervisor import Supervisor
from lifekernel.kernel.trace import Trace
from lifekernel.protocol.errors import AgentFault, HarnessFault, InputError, causes
from lifekernel.protocol.messages import Calls, Limits, Move, Prompt, Start
from lifekernel.protocol.outcome import Entry, Outcome, Ticket
from lifekernel.protocol.requests import (
    Account,
    Act,
    Advance,
    Build,
    Disturb,
    Forget,
    Hear,
    OpenUser,
    OpenWorld,
    Rule,
    Solve,
)
from lifekernel.protocol.suite import Cast, Exchange, Speech, Variant
from lifekernel.protocol.turns import Conversation


@define
class Stage:
    """What the episodes of a run share."""

    suite: str
    actors: Supervisor
    connect: Connector
    limits: Limits
    variant: Variant
    solver: str | None = None
    echo: Callable[[Entry], None] | None = None
    agent_has_started: bool = False


class Episode:
    def __init__(self, stage: Stage, ticket: Ticket) -> None:
        self.id = secrets.token_hex(12)
        self.trace = Trace(stage.limits.max_log_bytes, stage.echo)
        self._stage, self._ticket = stage, ticket
        self._ask = stage.actors.ask
        self._rules = Conversation(stage.limits)
        self._dialogue: list[Exchange] = []

    async def play(self) -> Outcome:
        began = trio.current_time()
        try:
            outcome = await self._play()
        except* (HarnessFault, OSError) as group:
            outcome = Outcome(fault="harness", terminated_reason="error", detail=str(causes(group)[0]))
        for actor in ("director", "world", "user"):
            self._stage.actors.tell(actor, Forget(self.id))
        seconds = round(trio.current_time() - began, 3)
        return evolve(
            outcome, episode=self.id, turns=self._rules.turns, calls=self._rules.calls, seconds=seconds
        )

    async def _play(self) -> Outcome:
        stage, ticket = self._stage, self._ticket
        variant = evolve(stage.variant, framing=ticket.scenario.framing)
        cast = await self._ask(
            Build(self.id, ticket.source, ticket.scenario.base, ticket.seed, variant, stage.solver)
        )
        await self._ask(OpenWorld(self.id, cast.world))

        reason, fault = "error", None
        async with stage.connect(self.id, self.trace.log) as link:
            agent = Seat(link, self._rules, self.trace, self._solve if stage.solver else None)
            try:
                await self._greet(agent, cast)
                reason = await self._converse(agent, cast)
            except AgentFault as error:
                reason, fault = error.reason, error
            finally:
                await agent.end(reason)

        report = await self._ask(Account(self.id))
        self.trace.note("world", "report", report)
        ending = Outcome(state_hash=report.state_hash, terminated_reason=reason)
        if fault is not None:
            return evolve(ending, passed=False, score=0.0, fault="agent", detail=str(fault))
        verdict = await self._ask(Rule(cast.judge, report, tuple(self._dialogue)))
        self.trace.note("judge", "verdict", verdict)
        return evolve(
            ending, passed=verdict.passed, score=verdict.score, checks=verdict.checks, metrics=verdict.metrics
        )

    async def _greet(self, agent: Seat, cast: Cast) -> None:
        stage = self._stage
        try:
            await agent.receive()
        except AgentExit as gone:
            # A program that has never got as far as `ready` is a mistake in the command, not a result.
            if gone.code != 0 and not stage.agent_has_started:
                raise InputError(
                    f"{gone} before it was ready\n{self.trace.printed[-2000:]}".strip()
                ) from None
            raise
        stage.agent_has_started = True
        await agent.send(Start(self.id, stage.suite, cast.brief, cast.persona, cast.tools, stage.limits))

    async def _converse(self, agent: Seat, cast: Cast) -> str:
        """Carry the turns until the user has no more to say, and return the user's reason."""
        assert cast.user is not None
        speech = await self._ask(OpenUser(self.id, cast.user))
        while speech.observation is not None:
            if speech.notes:
                self.trace.note("user", "notes", speech.notes)
            if cast.plot is not None:
                speech = await self._direct(speech)
            assert speech.observation is not None
            move = await agent.move(speech.observation)
            while isinstance(move, Calls):
                move = await agent.move(await self._ask(Act(self.id, move.calls, len(self._dialogue))))
            self._dialogue.append(Exchange(speech, move.text))
            speech = await self._ask(Hear(self.id, move.text))
        return speech.reason

    async def _direct(self, speech: Speech) -> Speech:
        twist = await self._ask(Advance(self.id, speech))
        for disturbance in twist.disturbances:
            self.trace.note("director", "disturbance", disturbance)
            await self._ask(Disturb(self.id, disturbance))
        return evolve(speech, observation=twist.observation)

    async def _solve(self, prompt: Prompt) -> Move:
        return await self._ask(Solve(self.id, prompt))
