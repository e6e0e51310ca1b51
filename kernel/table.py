"""Everything that belongs to one episode in play: its id, rules, clock, trace and meter."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, asynccontextmanager, nullcontext
from pathlib import Path
from typing import TypeVar

import trio
from attrs import evolve

from lifekernel.kernel.deadline import Deadline
from lifekernel.kernel.links import AgentExit, Arrival
from lifekernel.kernel.meter import Meter
from lifekernel.kernel.seat import Seat
from lifekernel.kernel.stage import Stage
from lifekernel.kernel.trace import Trace
from lifekernel.protocol.errors import AgentFault, InputError, ProviderFault, Unscored
from lifekernel.protocol.messages import Move, Prompt, Start
from lifekernel.protocol.models import asking
from lifekernel.protocol.models.calls import Attempt, ModelCall, Refusal, Role
from lifekernel.protocol.outcome import Outcome, Ticket
from lifekernel.protocol.requests import Advise, Forget, Request, Solve
from lifekernel.protocol.suite import Cast, Consult
from lifekernel.protocol.turns import Conversation

A = TypeVar("A")

MODEL_CALLS_PER_TURN = 20
"""Times the limit on turns, this is the most model calls that an agent may make in an episode."""
MAX_OPEN_CALLS = 256


class Table:
    def __init__(self, stage: Stage, ticket: Ticket, calls: trio.Nursery) -> None:
        self.stage, self.ticket = stage, ticket
        self.ask = stage.actors.ask
        self.saved = stage.journal.restore(ticket.number)
        self.id = self.saved[0].episode if self.saved else secrets.token_hex(12)
        self.trace = Trace(self.id, stage.limits.max_log_bytes, stage.echo)
        self.rules = Conversation(stage.limits)
        self.deadline = Deadline(stage.limits.timeout_s)
        terms = stage.metering
        self.meter = (
            Meter(terms, stage.actors, stage.journal, ticket, self.trace, self.deadline) if terms else None
        )
        self._calls, self._calls_made = calls, 0

    @classmethod
    @asynccontextmanager
    async def open(cls, stage: Stage, ticket: Ticket) -> AsyncIterator["Table"]:
        """Leaving waits for model calls in flight, so that each is settled at what it really cost."""
        async with trio.open_nursery() as calls:
            table = cls(stage, ticket, calls)
            yield table
            if table.meter:
                table.meter.close()
        stage.actors.tell_all(Forget(table.id))

    @asynccontextmanager
    async def seat(
        self, cast: Cast, home: Path | None = None, *, resumed: bool = False
    ) -> AsyncIterator[Seat]:
        """Start the agent, greet it, and afterwards tell it why the episode, or its part in it, ended."""
        stage = self.stage
        with ExitStack() as stack:
            way = stack.enter_context(stage.admit(self._start_call)) if stage.admit else None
            async with stage.connect(
                Arrival(self.id, self.trace.log, [way.service] if way else [], home)
            ) as link:
                agent = Seat(
                    link, self.rules, self.deadline, self.trace, self.solve if stage.solver else None
                )
                try:
                    await self._await_ready(agent)
                    gateway = way.details if way else None
                    await agent.send(
                        Start(
                            self.id,
                            stage.suite,
                            cast.brief,
                            cast.persona,
                            cast.tools,
                            stage.limits,
                            resumed,
                            gateway,
                        )
                    )
                    yield agent
                    self.deadline.check()
                except (AgentFault, Unscored) as error:
                    agent.reason = error.reason
                    # A client's own timeout can run out while we wait out an outage on its behalf.
                    if self.meter and isinstance(error, AgentFault) and error.reason == "error":
                        self.meter.check_outage()
                    raise
                finally:
                    await agent.end(has_model=way is not None)
                if agent.reason == "restart":
                    # Notes that could not be written for want of a model must not become the checkpoint.
                    self.deadline.check()
                    if self.meter:
                        self.meter.check_outage()

    async def consulting(self, request: Request[A | Consult]) -> A:
        """Ask the user or the judge, and put its questions to its model until it has an answer."""
        answer = await self.ask(request)
        with self.meter.consultation() if self.meter else nullcontext():
            while isinstance(answer, Consult):
                advice = await self._advice("user" if request.actor == "user" else "judge", answer)
                answer = await self.stage.actors.follow_up(request, Advise(self.id, advice))
        return answer

    async def _advice(self, role: Role, consult: Consult) -> str:
        assert self.meter is not None
        attempt = await self.meter.call(role, asking.question(self.meter.models[role], consult))
        if attempt.result == "refused":
            raise ProviderFault(f"the {role}'s model refused the request: {attempt.problem}")
        return asking.answer_text(attempt.body)

    async def solve(self, prompt: Prompt) -> Move:
        return await self.ask(Solve(self.id, prompt))

    def account(self, outcome: Outcome, seconds: float) -> Outcome:
        cost = self.meter.cost if self.meter else 0
        return evolve(
            outcome,
            episode=self.id,
            turns=self.rules.turns,
            calls=self.rules.calls,
            malformed=self.trace.count_notes("malformed"),
            tokens=self.meter.tokens if self.meter else 0,
            cost_usd=None if cost is None else float(cost),
            seconds=round(seconds, 3),
        )

    async def _await_ready(self, agent: Seat) -> None:
        self.rules.restart()
        try:
            await agent.receive()
        except AgentExit as gone:
            # A program that has never got as far as `ready` is a mistake in the command, not a result.
            if gone.code != 0 and not self.stage.agent_has_started:
                raise InputError(
                    f"{gone} before it was ready\n{self.trace.printed[-2000:]}".strip()
                ) from None
            raise
        self.stage.agent_has_started = True

    def _start_call(self, call: ModelCall) -> Callable[[], Awaitable[Attempt]]:
        meter, done = self.meter, trio.Event()
        results: list[Attempt | Refusal] = []
        if meter is None or not meter.open or self.deadline.failure:
            raise Refusal("the episode is over")
        if len(self._calls.child_tasks) >= MAX_OPEN_CALLS:
            raise Refusal(f"an agent may have {MAX_OPEN_CALLS} calls open at once", 429)

        async def make() -> None:
            try:
                self._calls_made += 1
                if self._calls_made > (most := MODEL_CALLS_PER_TURN * self.stage.limits.max_turns):
                    raise AgentFault(f"the agent made more than {most} model calls", "max_turns")
                results.append(await meter.call("agent", call))
            except Refusal as refusal:
                results.append(refusal)
            except (AgentFault, Unscored) as error:
                # The episode ends for this reason, whatever the agent makes of the error that it gets.
                self.deadline.abort(error)
                results.append(Refusal(str(error), 402 if error.reason == "cost_exceeded" else 503))
            done.set()

        async def result() -> Attempt:
            await done.wait()
            if isinstance(results[0], Refusal):
                raise results[0]
            return results[0]

        self._calls.start_soon(make)
        return result
