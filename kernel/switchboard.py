"""Agents that speak over ZeroMQ: each connects a DEALER to our ROUTER, and asks for work with `ready`."""

import math
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import orjson
import trio
import zmq
from attrs import define
from zmq.utils.monitor import parse_monitor_message

from lifekernel.agents_sandbox.launcher import Launcher
from lifekernel.kernel.bus import Socket, open_socket
from lifekernel.kernel.curve import Keys, admit
from lifekernel.kernel.links import Arrival, Link, copy_log, exit_of
from lifekernel.kernel.log import log
from lifekernel.protocol import codec
from lifekernel.protocol.errors import AgentFault, InputError
from lifekernel.protocol.messages import End, Limits, Ready
from lifekernel.protocol.turns import MAX_MESSAGE_BYTES

ENDPOINT_VARIABLE = "LIFEKERNEL_ENDPOINT"
HEARTBEAT_MS = 1000
HEARTBEAT_TIMEOUT_MS = 10_000

_LAST_WORDS_SECONDS = 0.2
"""A disconnection is reported on another socket than messages are, and can overtake the last of them."""


@define(eq=False)
class _Peer:
    identity: bytes
    descriptor: int
    ready: bytes | None = None
    """Its `ready` message, while it waits for an episode."""
    link: Link | None = None
    received: int = 0


class Switchboard:
    def __init__(self, socket: Socket, monitor: Socket, nursery: trio.Nursery) -> None:
        self._socket, self._monitor, self._nursery = socket, monitor, nursery
        self._peers: dict[bytes, _Peer] = {}
        self._volunteers, self._queue = trio.open_memory_channel[_Peer](math.inf)
        self._warned = False
        nursery.start_soon(self._route)
        nursery.start_soon(self._watch)

    @property
    def endpoint(self) -> str:
        return str(self._socket.raw.get_string(zmq.LAST_ENDPOINT))

    @asynccontextmanager
    async def connect(self, arrival: Arrival) -> AsyncIterator[Link]:
        """A `Connector` that waits, with no deadline, for an agent to be ready."""
        link = self.new_link()
        peer = await self.attach(link)
        try:
            yield link
        finally:
            if peer.link is link:
                peer.link = None

    def new_link(self) -> Link:
        async def write(message: bytes) -> None:
            await trio.lowlevel.checkpoint()
            for peer in self._peers.values():
                if peer.link is link and not self._send(peer, message):
                    self._part(peer, "the agent disconnected")

        link = Link(write, math.inf)
        return link

    async def attach(self, link: Link) -> _Peer:
        while (peer := await self._queue.receive()).ready is None:
            pass
        link.deliveries.send_nowait(peer.ready)
        peer.link, peer.ready, peer.received = link, None, 0
        return peer

    def dismiss(self) -> None:
        """Tell every agent that there will be no more episodes."""
        self._socket.raw.linger = 1000
        for peer in self._peers.values():
            self._send(peer, orjson.dumps(codec.to_wire(End("shutdown"))))

    def _send(self, peer: _Peer, message: bytes) -> bool:
        with suppress(zmq.ZMQError):
            self._socket.send([peer.identity, message])
            return True
        return False

    async def _route(self) -> None:
        while True:
            frames = await self._socket.when_readable(lambda: self._socket.raw.recv_multipart(copy=False))
            identity, message = frames[0].bytes, frames[-1].bytes
            peer = self._peers.get(identity)
            if _is_ready(message):
                self._enlist(identity, int(frames[-1].get(zmq.SRCFD)), message)
            elif peer and peer.link and peer.received <= MAX_MESSAGE_BYTES:
                # Past that size the episode is ending anyway, and the queue must not grow without bound.
                peer.received += len(message) + 1
                peer.link.deliveries.send_nowait(message)
            elif peer is None and not self._warned:
                self._warned = True
                log.warning("an agent's first message must be 'ready'", received=repr(message[:200]))

    def _enlist(self, identity: bytes, descriptor: int, ready: bytes) -> None:
        peer = self._peers.setdefault(identity, _Peer(identity, descriptor))
        self._part(peer, "the agent sent 'ready' in the middle of an episode")
        if peer.ready is None:
            self._volunteers.send_nowait(peer)
        peer.descriptor, peer.ready = descriptor, ready

    async def _watch(self) -> None:
        """ZeroMQ's heartbeats close the connection of a peer that has vanished, and the monitor names it."""
        while True:
            descriptor = parse_monitor_message(await self._monitor.receive())["value"]
            for peer in [peer for peer in self._peers.values() if peer.descriptor == descriptor]:
                peer.ready = None
                self._nursery.start_soon(self._mourn, peer, peer.link)

    async def _mourn(self, peer: _Peer, link: Link | None) -> None:
        await trio.sleep(_LAST_WORDS_SECONDS)
        if peer.link is link:
            self._part(peer, "the agent disconnected, or sent a message over the size limit")

    def _part(self, peer: _Peer, cause: str) -> None:
        if peer.link is not None:
            peer.link.deliveries.send_nowait(AgentFault(cause))
            peer.link = None


def _is_ready(message: bytes) -> bool:
    with suppress(AgentFault):
        return b'"ready"' in message and isinstance(codec.decode(message), Ready)
    return False


@asynccontextmanager
async def open_switchboard(
    context: "zmq.Context[zmq.Socket[bytes]]", endpoint: str, limits: Limits, keys: Keys | None = None
) -> AsyncIterator[Switchboard]:
    with open_socket(context, zmq.ROUTER) as socket, open_socket(context, zmq.PAIR) as monitor:
        raw = socket.raw
        raw.router_mandatory = raw.router_handover = 1
        raw.maxmsgsize, raw.rcvhwm = limits.max_line_bytes, 64
        raw.heartbeat_ivl, raw.heartbeat_timeout = HEARTBEAT_MS, HEARTBEAT_TIMEOUT_MS
        raw.ipv6 = endpoint.startswith("tcp://[")
        events = f"inproc://monitor-{endpoint}"
        raw.monitor(events, zmq.EVENT_DISCONNECTED)
        monitor.raw.connect(events)
        async with trio.open_nursery() as nursery:
            if keys is not None:
                await nursery.start(admit, context, socket, keys)
            try:
                raw.bind(endpoint)
            except zmq.ZMQError as error:
                raise InputError(f"cannot listen on {endpoint}: {zmq.strerror(error.errno or 0)}") from None
            board = Switchboard(socket, monitor, nursery)
            try:
                yield board
            finally:
                board.dismiss()
                # An event for a monitor whose reader is closed would block ZeroMQ's one I/O thread.
                raw.monitor(None, 0)
            nursery.cancel_scope.cancel()


@asynccontextmanager
async def open_dialler(
    context: "zmq.Context[zmq.Socket[bytes]]",
    launcher: Launcher,
    limits: Limits,
    sockets: Path,
    arrival: Arrival,
) -> AsyncIterator[Link]:
    """A `Connector` that starts a process in the sandbox, and hands it an endpoint of its own."""
    path = sockets / secrets.token_hex(8)

    async def watch() -> None:
        async with trio.open_nursery() as streams:
            streams.start_soon(copy_log, process.stdout, link, arrival.log)
            streams.start_soon(copy_log, process.stderr, link, arrival.log)
        gone = await exit_of(process)
        await trio.sleep(_LAST_WORDS_SECONDS)
        await link.deliveries.send(gone)

    try:
        async with (
            open_switchboard(context, f"ipc://{path}", limits) as board,
            arrival.launch(launcher, {ENDPOINT_VARIABLE: f"ipc://{path}"}, [path]) as process,
            trio.open_nursery() as nursery,
        ):
            link = board.new_link()
            nursery.start_soon(board.attach, link)
            nursery.start_soon(watch)
            yield link
            nursery.cancel_scope.cancel()
    finally:
        path.unlink(missing_ok=True)
