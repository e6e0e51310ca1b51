"""The agent's seat in an episode: the protocol's rules, the deadline and the trace, around one link."""

import math
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

import orjson
import trio

from lifekernel.kernel.links import Link
from lifekernel.kernel.trace import Trace
from lifekernel.protocol import codec
from lifekernel.protocol.errors import AgentFault
from lifekernel.protocol.messages import AgentMessage, Calls, End, KernelMessage, Move, Prompt, Reply
from lifekernel.protocol.turns import Conversation

GRACE_SECONDS = 3.0
"""After `end`, the time that an agent has to tidy up before it is killed."""


class Deadline:
    """The agent's time. It runs only while we are waiting for the agent."""

    def __init__(self, seconds: float | None) -> None:
        self._seconds = seconds
        self._left = math.inf if seconds is None else seconds

    @contextmanager
    def running(self) -> Iterator[None]:
        with trio.move_on_after(self._left) as scope:
            yield
        self._left = max(0.0, scope.deadline - trio.current_time())
        if scope.cancelled_caught:
            raise AgentFault(f"the agent used all of its {self._seconds:g} s", "timeout")


class Seat:
    def __init__(
        self, link: Link, rules: Conversation, trace: Trace, solve: Callable[[Prompt], Awaitable[Move]] | None
    ) -> None:
        """With `solve`, the agent is the puppet, and is cued with each of a solver's moves."""
        self._link, self._rules, self._trace, self._solve = link, rules, trace, solve
        self._deadline = Deadline(rules.limits.timeout_s)

    async def send(self, message: KernelMessage) -> None:
        line = self._encode(message)
        with self._deadline.running():
            await self._link.send(line)

    async def receive(self) -> AgentMessage:
        with self._deadline.running():
            line = await self._link.receive()
        message = self._rules.receive(line)
        self._trace.add("agent", codec.to_wire(message))
        return message

    async def move(self, prompt: Prompt) -> Move:
        await self.send(prompt)
        if self._solve is not None:
            cue = orjson.dumps({"type": "cue", "move": codec.to_wire(await self._solve(prompt))})
            with self._deadline.running():
                await self._link.send(cue)
        while not isinstance(message := await self.receive(), Calls | Reply):
            pass
        return message

    async def end(self, reason: str) -> None:
        line = self._encode(End(reason, {"turns": self._rules.turns, "calls": self._rules.calls}))
        # An agent that has hung or broken the protocol is told, but not waited for.
        with trio.move_on_after(0.05 if reason in ("timeout", "error") else GRACE_SECONDS):
            await self._link.send(line)
            await self._link.hang_up()

    def _encode(self, message: KernelMessage) -> bytes:
        self._rules.send(message)
        wire = codec.to_wire(message)
        self._trace.add("kernel", wire)
        return orjson.dumps(wire)
