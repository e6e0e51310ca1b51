"""The agent's seat in an episode: the protocol's rules, the deadline and the trace, around one link."""

from collections.abc import Awaitable, Callable

import orjson
import trio

from lifekernel.kernel.deadline import Deadline
from lifekernel.kernel.links import Link
from lifekernel.kernel.trace import Trace
from lifekernel.protocol import codec
from lifekernel.protocol.messages import AgentMessage, Calls, End, KernelMessage, Move, Prompt, Reply
from lifekernel.protocol.turns import Conversation

GRACE_SECONDS = 3.0
"""After `end`, the time that an agent has to tidy up before it is killed."""
SAVE_SECONDS = 10.0
"""The same at a restart."""
SAVE_SECONDS_WITH_MODEL = 120.0
"""Saving may then take a call or two, to sum up."""


class Seat:
    def __init__(
        self,
        link: Link,
        rules: Conversation,
        deadline: Deadline,
        trace: Trace,
        solve: Callable[[Prompt], Awaitable[Move]] | None,
    ) -> None:
        """With `solve`, the agent is the puppet, and is cued with each of a solver's moves."""
        self.reason = "error"
        """What `end` will say."""
        self._link, self._rules, self._deadline, self._trace, self._solve = (
            link,
            rules,
            deadline,
            trace,
            solve,
        )

    async def send(self, message: KernelMessage) -> None:
        line = self._encode(message)
        with self._deadline.running():
            await self._link.send(line)

    async def receive(self, after: bytes | None = None) -> AgentMessage:
        """`after` is sent first. Doing both at once sets the deadline once a turn."""
        with self._deadline.running():
            if after is not None:
                await self._link.send(after)
            line = await self._link.receive()
        message = self._rules.receive(line)
        self._trace.add("agent", codec.to_wire(message))
        return message

    async def move(self, prompt: Prompt) -> Move:
        if self._solve is None:
            line = self._encode(prompt)
        else:
            await self.send(prompt)
            line = orjson.dumps({"type": "cue", "move": codec.to_wire(await self._solve(prompt))})
        message = await self.receive(after=line)
        while not isinstance(message, Calls | Reply):
            message = await self.receive()
        return message

    async def end(self, *, has_model: bool) -> None:
        line = self._encode(End(self.reason, {"turns": self._rules.turns, "calls": self._rules.calls}))
        # An agent that has hung or broken the protocol is told, but not waited for.
        to_save = SAVE_SECONDS_WITH_MODEL if has_model else SAVE_SECONDS
        patience = {"timeout": 0.05, "error": 0.05, "restart": to_save}.get(self.reason, GRACE_SECONDS)
        with trio.move_on_after(patience):
            await self._link.send(line)
            await self._link.hang_up()

    def _encode(self, message: KernelMessage) -> bytes:
        self._rules.send(message)
        wire, line = codec.encode(message)
        # The gateway's token is a credential, and its address differs from run to run.
        self._trace.add("kernel", wire | {"gateway": {}} if wire.get("gateway") else wire)
        return line
