"""The actor's end of the bus. As a program, it is one actor in a process of its own.

A request is `[number, name, body]`, and its answer `[number, status, body]`. Number 0 wants no answer.
"""

import pkgutil
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import orjson
import trio
import zmq

from lifekernel.kernel.bus import open_socket
from lifekernel.protocol import codec
from lifekernel.protocol.errors import HarnessFault, InputError
from lifekernel.protocol.requests import REQUESTS, Setup


async def serve(context: "zmq.Context[zmq.Socket[bytes]]", factory: str, endpoint: str) -> None:
    """Answer requests for ever, with the actor that `factory` (as `module:name`) makes from a `Setup`."""
    with open_socket(context, zmq.ROUTER) as socket:
        socket.raw.bind(endpoint)
        peer, frame = await socket.receive()
        actor = pkgutil.resolve_name(factory)(codec.structure(orjson.loads(frame)[2], Setup))
        while True:
            peer, frame = await socket.receive()
            number, name, body = orjson.loads(frame)
            answer = _answer(actor, number, codec.structure(body, REQUESTS[name]))
            if number:
                socket.send([peer, answer])


def _answer(actor: Callable[[Any], object], number: int, request: object) -> bytes:
    """A request that fails is that episode's loss alone, so the actor lives on."""
    try:
        return orjson.dumps([number, "ok", codec.unstructure(actor(request))])
    except InputError as error:
        return orjson.dumps([number, "input", str(error)])
    except HarnessFault as error:
        return orjson.dumps([number, "fault", str(error)])
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        cause = f"{error!r} at {Path(place.filename).name}:{place.lineno}"
        return orjson.dumps([number, "fault", cause])


async def _main(factory: str, endpoint: str) -> None:
    with zmq.Context() as context:
        async with trio.open_nursery() as nursery:
            nursery.start_soon(serve, context, factory, endpoint)
            # The kernel holds the other end of stdin, so it closes however the kernel ends.
            await trio.lowlevel.wait_readable(sys.stdin.fileno())
            nursery.cancel_scope.cancel()
    socket_file = Path(endpoint.removeprefix("ipc://"))
    socket_file.unlink(missing_ok=True)
    with suppress(OSError):
        socket_file.parent.rmdir()


if __name__ == "__main__":
    trio.run(_main, sys.argv[1], sys.argv[2])
