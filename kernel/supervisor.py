"""The kernel's end of the bus: it starts the actors, carries requests to them, and restarts one that dies."""

import subprocess
import sys
from collections.abc import AsyncIterator, Mapping
from contextlib import ExitStack, asynccontextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import orjson
import trio
import zmq
from attrs import Factory, define, frozen

from lifekernel.kernel import mailbox
from lifekernel.kernel.bus import Bells, Socket, open_socket
from lifekernel.kernel.log import log
from lifekernel.protocol import codec
from lifekernel.protocol.errors import HarnessFault, InputError, ProviderFault, RunHalted, causes
from lifekernel.protocol.requests import Complete, Request, Setup

A = TypeVar("A")

MAX_RESTARTS = 20
"""Of one actor in one run."""
ANSWER_SECONDS = 60.0
"""An actor that takes longer over one request counts as dead."""


@frozen
class Role:
    factory: str
    """The actor's class, as `module:name`. The core imports no actor."""
    setup: Setup


@define
class _Pending:
    done: trio.Event = Factory(trio.Event)
    status: str = "harness"
    body: Any = None


class _Line:
    """The connection to one life of one actor."""

    def __init__(self, socket: Socket) -> None:
        self.socket = socket
        self.pending: dict[int, _Pending] = {}
        self.life = trio.CancelScope()
        self.death = "it stopped answering"

    def post(self, number: int, request: Request[Any]) -> None:
        # Sending fails only if the actor has just died, and then `supervise` answers whoever waits.
        with suppress(zmq.ZMQError):
            self.socket.send([orjson.dumps([number, type(request).__name__, codec.unstructure(request)])])

    async def kill_unless_done(self, waiter: _Pending, seconds: float) -> None:
        with trio.move_on_after(seconds) as patience:
            await waiter.done.wait()
        if patience.cancelled_caught:
            self.life.cancel()

    async def deliver(self) -> None:
        while True:
            number, status, body = orjson.loads((await self.socket.receive())[0])
            if waiter := self.pending.get(number):
                waiter.status, waiter.body = status, body
                waiter.done.set()


class Supervisor:
    def __init__(self, context: "zmq.Context[zmq.Socket[bytes]]", sockets: Path | None) -> None:
        self._context = context
        self._sockets = sockets
        self._lines: dict[str, _Line] = {}
        self._numbers = count(1)

    async def ask(self, request: Request[A]) -> A:
        """Raises `HarnessFault` if the actor fails or dies first."""
        return await self.follow_up(request, request)

    async def follow_up(self, request: Request[A], message: Request[Any]) -> A:
        """Send `message` where `request` went, and expect the same kind of answer."""
        line, number = self._lines[request.actor], next(self._numbers)
        seconds = ANSWER_SECONDS + (request.timeout_s if isinstance(request, Complete) else 0)
        waiter = line.pending[number] = _Pending()
        try:
            line.post(number, message)
            # An actor that shares our event loop cannot hang without hanging us, so only a process is timed.
            if self._sockets:
                await line.kill_unless_done(waiter, seconds)
            await waiter.done.wait()
        finally:
            del line.pending[number]
        if waiter.status == "ok":
            answer: A = codec.structure(waiter.body, request.answer)
            return answer
        if waiter.status == "input":
            raise InputError(waiter.body)
        if waiter.status == "provider":
            raise ProviderFault(waiter.body)
        raise HarnessFault(f"the {request.actor} actor failed: {waiter.body}")

    def tell_all(self, request: Request[None]) -> None:
        """Send every actor a request, without waiting for it to be done."""
        for line in self._lines.values():
            line.post(0, request)

    async def supervise(self, name: str, role: Role, task_status: trio.TaskStatus[None]) -> None:
        with ExitStack() as sockets:
            for life in range(MAX_RESTARTS + 1):
                # There is no checkpoint between one line and the next, so a request always finds an open one.
                sockets.close()
                bells = Bells()
                line = self._lines[name] = _Line(
                    sockets.enter_context(
                        open_socket(self._context, zmq.DEALER, None if self._sockets else bells)
                    )
                )
                endpoint = (
                    f"ipc://{self._sockets}/{name}{life}" if self._sockets else f"inproc://{name}{life}"
                )
                line.socket.raw.connect(endpoint)
                line.post(0, role.setup)
                if life == 0:
                    task_status.started()
                await self._live(line, role.factory, endpoint, bells)
                log.warning("actor died", actor=name, cause=line.death)
                for waiter in line.pending.values():
                    waiter.status, waiter.body = "harness", line.death
                    waiter.done.set()
            raise RunHalted(f"the {name} actor died {MAX_RESTARTS + 1} times; the last time, {line.death}")

    async def _live(self, line: _Line, factory: str, endpoint: str, bells: Bells) -> None:
        """Returns when the actor is dead."""
        with line.life:
            async with trio.open_nursery() as nursery:
                nursery.start_soon(line.deliver)
                if self._sockets:
                    line.death = f"its process ended with status {await _run_process(factory, endpoint)}"
                else:
                    try:
                        await mailbox.serve(self._context, factory, endpoint, bells.other_end())
                    except* (Exception, SystemExit) as group:
                        line.death = f"it raised {causes(group)[0]!r}"
                nursery.cancel_scope.cancel()


async def _run_process(factory: str, endpoint: str) -> int:
    # Its own session keeps Ctrl-C from it, and its prints must not land in the output of --json.
    command = [sys.executable, "-P", "-m", mailbox.__name__, factory, endpoint]
    process = await trio.lowlevel.open_process(
        command, stdin=subprocess.PIPE, stdout=2, start_new_session=True
    )
    try:
        return await process.wait()
    finally:
        # First, because if we are killed once the actors are dead, nobody is left to remove their sockets.
        Path(endpoint.removeprefix("ipc://")).unlink(missing_ok=True)
        process.kill()
        with trio.CancelScope(shield=True):
            await process.wait()
            assert process.stdin is not None
            await process.stdin.aclose()


@asynccontextmanager
async def open_actors(
    context: "zmq.Context[zmq.Socket[bytes]]", roles: Mapping[str, Role], sockets: Path | None
) -> AsyncIterator[Supervisor]:
    """Run the actors as tasks, or given a folder for their `sockets`, as processes."""
    supervisor = Supervisor(context, sockets)
    async with trio.open_nursery() as nursery:
        for name, role in roles.items():
            await nursery.start(supervisor.supervise, name, role)
        yield supervisor
        nursery.cancel_scope.cancel()
