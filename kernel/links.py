"""The kernel's line to one agent for one episode, and the kind of line that runs over stdin and stdout."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from pathlib import Path
from typing import TypeAlias

import trio
from attrs import frozen

from lifekernel.agents_sandbox.launcher import AgentProcess, Launcher, Service
from lifekernel.protocol.errors import AgentFault
from lifekernel.protocol.framing import LineSplitter
from lifekernel.protocol.messages import Limits

EPISODE_VARIABLE = "LIFEKERNEL_EPISODE"

LogSink: TypeAlias = Callable[[bytes], None]
"""Takes what the agent prints. Raises `AgentFault` at a flood."""

_INBOX_SIZE = 64
_EXIT_SECONDS = 1.0


class AgentExit(AgentFault):
    def __init__(self, code: int, description: str) -> None:
        super().__init__(f"the agent {description}")
        self.code = code


class Link:
    """Messages and faults share one queue, so a last reply is read before the exit that follows it."""

    def __init__(self, write: Callable[[bytes], Awaitable[None]], size: float = _INBOX_SIZE) -> None:
        self.send = write
        """Never fails: if the agent is gone, `receive` will say so."""
        self.deliveries, self._inbox = trio.open_memory_channel[bytes | AgentFault](size)

    async def receive(self) -> bytes:
        delivery = await self._inbox.receive()
        if isinstance(delivery, AgentFault):
            raise delivery
        return delivery

    async def hang_up(self) -> None:
        """After `end`, wait until the agent has finished with this episode."""
        with suppress(AgentFault):
            while True:
                await self.receive()


@frozen
class Arrival:
    """What an agent is given when it is started for an episode."""

    episode: str
    log: LogSink
    services: Sequence[Service]
    home: Path | None
    """A folder of ours to be its home, in place of a scratch one."""

    def launch(
        self, launcher: Launcher, variables: Mapping[str, str], sockets: Sequence[Path] = ()
    ) -> AbstractAsyncContextManager[AgentProcess]:
        variables = {EPISODE_VARIABLE: self.episode, **variables}
        return launcher.launch(variables, sockets=sockets, services=self.services, home=self.home)


Connector: TypeAlias = Callable[[Arrival], AbstractAsyncContextManager[Link]]
"""Provides the agent for an episode. Leaving the context ends whatever it started."""


class _PipeLink(Link):
    def __init__(self, process: AgentProcess) -> None:
        super().__init__(self._write)
        self._process = process

    async def _write(self, message: bytes) -> None:
        # After a write that a deadline cut short, this adds to half a line. The agent is then killed anyway.
        with suppress(trio.BrokenResourceError):
            await self._process.stdin.send_all(message + b"\n")

    async def hang_up(self) -> None:
        await self._process.stdin.aclose()
        await super().hang_up()


@asynccontextmanager
async def open_pipes(launcher: Launcher, limits: Limits, arrival: Arrival) -> AsyncIterator[Link]:
    """A `Connector` that starts a process and speaks to it over stdin and stdout."""
    async with arrival.launch(launcher, {}) as process, trio.open_nursery() as nursery:
        link = _PipeLink(process)
        nursery.start_soon(_read_pipes, process, link, LineSplitter(limits.max_line_bytes), arrival.log)
        yield link
        nursery.cancel_scope.cancel()


async def _read_pipes(process: AgentProcess, link: Link, splitter: LineSplitter, log: LogSink) -> None:
    async with trio.open_nursery() as nursery:
        nursery.start_soon(copy_log, process.stderr, link, log)
        try:
            async for data in process.stdout:
                messages, printed = splitter.feed(bytes(data))
                log(printed)
                for message in messages:
                    await link.deliveries.send(message)
        except AgentFault as fault:
            await link.deliveries.send(fault)
        for message in splitter.finish():
            await link.deliveries.send(message)
        # The end of stderr is worth a short wait: it usually says why the agent stopped.
        nursery.cancel_scope.relative_deadline = _EXIT_SECONDS
    gone = AgentFault("the agent closed its stdout")
    with trio.move_on_after(_EXIT_SECONDS):
        gone = await exit_of(process)
    await link.deliveries.send(gone)


async def copy_log(stream: trio.abc.ReceiveStream, link: Link, log: LogSink) -> None:
    try:
        async for data in stream:
            log(bytes(data))
    except AgentFault as fault:
        await link.deliveries.send(fault)


async def exit_of(process: AgentProcess) -> AgentExit:
    end = await process.wait()
    return AgentExit(end.code, end.description)
