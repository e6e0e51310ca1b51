"""A tap on the line to an agent, which remembers the last words of both ends and can add to the kernel's."""

import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import orjson
import trio

from lifekernel.kernel.links import Arrival, Connector, Link
from lifekernel.protocol.errors import AgentFault
from lifekernel.protocol.messages import JsonObject


class Tap:
    def __init__(self, connect: Connector, extra: JsonObject, patience_s: float) -> None:
        """`extra` is added to each of the kernel's messages. `patience_s` is for an agent to turn up."""
        self.told = b""
        self.answer = b""
        """The agent's last message since `told`, which is the kernel's last but for `end`."""
        self.lingered = False
        """Whether the agent was still there when its time after `end` ran out."""
        self.extra, self._connect, self._patience_s = extra, connect, patience_s

    @asynccontextmanager
    async def connect(self, arrival: Arrival) -> AsyncIterator[Link]:
        with trio.move_on_after(self._patience_s) as waiting:
            async with self._connect(arrival) as link:
                waiting.deadline = math.inf
                self.told = self.answer = b""
                yield _Tapped(self, link)
        if waiting.cancelled_caught:
            raise AgentFault(f"no agent came back within {self._patience_s:g} s")


class _Tapped(Link):
    def __init__(self, tap: Tap, link: Link) -> None:
        super().__init__(self._write)
        self._tap, self._link = tap, link

    async def _write(self, line: bytes) -> None:
        message = orjson.loads(line)
        if message["type"] != "end":
            # The gateway's token is a credential, and what is kept here gets printed.
            shown = message | {"gateway": {}} if message.get("gateway") else message
            self._tap.told, self._tap.answer = orjson.dumps(shown), b""
        await self._link.send(orjson.dumps(message | self._tap.extra))

    async def receive(self) -> bytes:
        self._tap.answer = await self._link.receive()
        return self._tap.answer

    async def hang_up(self) -> None:
        before, self._tap.lingered = self._tap.lingered, True
        await self._link.hang_up()
        self._tap.lingered = before
