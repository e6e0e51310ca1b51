"""The actor's end of the bus. As a program, it is one actor in a process of its own.

A request is `[number, name, body]`, and its answer `[number, status, body]`. Number 0 wants no answer.
"""

import inspect
import pkgutil
import shutil
import sys
import traceback
from pathlib import Path

import orjson
import trio
import zmq

from lifekernel.kernel.bus import Bells, open_socket
from lifekernel.protocol import codec
from lifekernel.protocol.errors import HarnessFault, InputError, ProviderFault
from lifekernel.protocol.requests import REQUESTS, Setup


async def serve(
    context: "zmq.Context[zmq.Socket[bytes]]", factory: str, endpoint: str, bells: Bells | None = None
) -> None:
    """Answer requests for ever, with the actor that `factory` (as `module:name`) makes from a `Setup`."""
    with open_socket(context, zmq.ROUTER, bells) as socket:
        socket.raw.bind(endpoint)
        peer, frame = await socket.receive()
        actor = pkgutil.resolve_name(factory)(codec.structure(orjson.loads(frame)[2], Setup))
        # An actor that waits on the outside world takes its requests side by side. The others take turns.
        waits = inspect.iscoroutinefunction(actor.__call__)

        async def attend(peer: bytes, frame: bytes) -> None:
            number, name, body = orjson.loads(frame)
            try:
                answer = actor(codec.structure(body, REQUESTS[name]))
                reply = orjson.dumps([number, "ok", codec.unstructure(await answer if waits else answer)])
            except Exception as error:
                # A request that fails is that episode's loss alone, so the actor lives on.
                reply = orjson.dumps([number, *_describe(error)])
            if number:
                socket.send([peer, reply])

        async with trio.open_nursery() as nursery:
            while True:
                peer, frame = await socket.receive()
                if waits:
                    nursery.start_soon(attend, peer, frame)
                else:
                    await attend(peer, frame)


def _describe(error: Exception) -> tuple[str, str]:
    if isinstance(error, InputError):
        return "input", str(error)
    if isinstance(error, HarnessFault | ProviderFault):
        return str(error.fault), str(error)
    place = traceback.extract_tb(error.__traceback__)[-1]
    return "harness", f"{error!r} at {Path(place.filename).name}:{place.lineno}"


async def _main(factory: str, endpoint: str) -> None:
    folder = Path(endpoint.removeprefix("ipc://")).parent
    try:
        with zmq.Context() as context:
            async with trio.open_nursery() as nursery:
                nursery.start_soon(serve, context, factory, endpoint)
                # The kernel holds the other end of stdin, so it closes however the kernel ends.
                await trio.lowlevel.wait_readable(sys.stdin.fileno())
                nursery.cancel_scope.cancel()
    except* zmq.ZMQError:
        if folder.exists():  # Or else the kernel ended while we were starting, and another has cleared up.
            raise
    # All of it, because an actor that was killed could not remove its own socket.
    shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    trio.run(_main, sys.argv[1], sys.argv[2])
