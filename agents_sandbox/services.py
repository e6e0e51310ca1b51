"""TCP services of the kernel's that an agent reaches on its own loopback."""

import socket
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

import trio
from attrs import frozen

MAX_CONNECTIONS = 128
"""At once, to one service from one agent. More wait their turn, so the kernel keeps its descriptors."""


@frozen
class Service:
    """`handle` is run for each connection, and `variables(port)` is the environment that points at it."""

    handle: Callable[[trio.SocketStream], Awaitable[None]]
    variables: Callable[[int], Mapping[str, str]]


def host_port(port: int) -> Service:
    """A service that leads to a port on the host's loopback."""
    return Service(partial(_forward, port), lambda _: {})


async def serve(listener: socket.socket, service: Service) -> None:
    """Serve until cancelled, and then close the listener."""
    places = trio.Semaphore(MAX_CONNECTIONS)

    async def attend(stream: trio.SocketStream) -> None:
        try:
            async with stream:
                await service.handle(stream)
        except* trio.BrokenResourceError:
            pass  # An agent may hang up at any moment.
        finally:
            places.release()

    async with (
        trio.SocketListener(trio.socket.from_stdlib_socket(listener)) as door,
        trio.open_nursery() as tasks,
    ):
        while True:
            await places.acquire()
            tasks.start_soon(attend, await door.accept())


async def serve_inside(channel: socket.socket, services: Sequence[Service]) -> None:
    """Serve on the listeners that `listen.py` sends from inside a sandbox, one for each service."""
    async with trio.open_nursery() as tasks:
        for service in services:
            await trio.lowlevel.wait_readable(channel)
            _, descriptors, _, _ = socket.recv_fds(channel, 1, 1)
            for descriptor in descriptors:
                tasks.start_soon(serve, socket.socket(fileno=descriptor), service)


async def _forward(port: int, agent: trio.SocketStream) -> None:
    for address in ("127.0.0.1", "::1"):
        try:
            server = await trio.open_tcp_stream(address, port)
        except OSError:
            continue
        async with server, trio.open_nursery() as tasks:
            tasks.start_soon(_copy, agent, server)
            tasks.start_soon(_copy, server, agent)
        return


async def _copy(source: trio.SocketStream, sink: trio.SocketStream) -> None:
    # If one direction breaks, what is on its way in the other should still arrive.
    with suppress(trio.BrokenResourceError):
        async for data in source:
            await sink.send_all(data)
    with suppress(trio.BrokenResourceError):
        await sink.send_eof()
