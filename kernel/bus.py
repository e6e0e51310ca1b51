"""ZeroMQ sockets under trio."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import trio
import zmq
from attrs import Factory, frozen

T = TypeVar("T")

_MAX_FOLDER_BYTES = 50
"""A unix socket's whole path holds about 100 bytes."""
# As plain numbers: arithmetic on pyzmq's enums costs more than the calls that they are for.
_NOW, _MORE_NOW, _POLLIN = int(zmq.DONTWAIT), int(zmq.DONTWAIT | zmq.SNDMORE), int(zmq.POLLIN)


class Socket:
    """A socket with one reading task. Sending never waits: every sender bounds what it has in flight."""

    def __init__(self, raw: "zmq.Socket[bytes]") -> None:
        self.raw = raw
        self._descriptor = raw.fileno()
        self._waiting: trio.CancelScope | None = None

    def send(self, frames: Sequence[bytes]) -> None:
        try:
            for frame in frames[:-1]:
                self.raw.send(frame, _MORE_NOW)
            self.raw.send(frames[-1], _NOW)
        finally:
            # The descriptor is edge-triggered, and this may have used up the edge that the reader awaits.
            if self._waiting is not None and self.readable():
                self._waiting.cancel()

    async def receive(self) -> list[bytes]:
        return await self.when_readable(lambda: self.raw.recv_multipart(_NOW))

    async def when_readable(self, read: Callable[[], T]) -> T:
        # The checkpoint comes first: a cancellation after the read would lose the message.
        if self.readable():
            await trio.lowlevel.checkpoint()
            return read()
        while True:
            with trio.CancelScope() as self._waiting:
                await trio.lowlevel.wait_readable(self._descriptor)
            self._waiting = None
            if self.readable():
                return read()

    def readable(self) -> bool:
        return bool(int(self.raw.get(zmq.EVENTS)) & _POLLIN)


@frozen
class Bells:
    """For two sockets in one event loop: how many messages await this one, and how many the other."""

    ours: trio.Semaphore = Factory(lambda: trio.Semaphore(0))
    theirs: trio.Semaphore = Factory(lambda: trio.Semaphore(0))

    def other_end(self) -> "Bells":
        return Bells(self.theirs, self.ours)


class _RingingSocket(Socket):
    """Its peer says when there is a message, which costs far less than learning it from the descriptor."""

    def __init__(self, raw: "zmq.Socket[bytes]", bells: Bells) -> None:
        super().__init__(raw)
        self._bells = bells

    def send(self, frames: Sequence[bytes]) -> None:
        super().send(frames)
        self._bells.theirs.release()

    async def receive(self) -> list[bytes]:
        await self._bells.ours.acquire()
        try:
            return self.raw.recv_multipart(_NOW)
        except zmq.Again:
            return await super().receive()


@contextmanager
def open_socket(
    context: "zmq.Context[zmq.Socket[bytes]]", kind: int, bells: Bells | None = None
) -> Iterator[Socket]:
    # The default linger would hang the context's end, and at a high-water mark messages are lost.
    with context.socket(kind) as raw:
        raw.linger = raw.sndhwm = 0
        raw.reconnect_ivl = 10
        yield _RingingSocket(raw, bells) if bells else Socket(raw)


def temporary_folder_is_short() -> bool:
    """Whether a folder inside it can hold ipc sockets."""
    return len(os.fsencode(tempfile.gettempdir())) < _MAX_FOLDER_BYTES


@contextmanager
def open_socket_folder() -> Iterator[Path]:
    """A private folder with a path short enough for ipc sockets."""
    folder = tempfile.mkdtemp(prefix="lk-", dir=None if temporary_folder_is_short() else "/tmp")
    try:
        yield Path(folder)
    finally:
        shutil.rmtree(folder, ignore_errors=True)
