"""Workers on this machine. Each writes straight into run.db, so that a kill loses no more than it ever does.

They are plain child processes. A multiprocessing pool would import the caller's script again in each, would
outlive a `kill -9` of its parent, and would lose every shard when one worker died.
"""

import socket
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path

import trio

from lifekernel.kernel.runs.planning import Run
from lifekernel.kernel.runs.staging import secrets
from lifekernel.kernel.shards.shard import Crew, Receipt, Shard, ShardLost, assemble, play
from lifekernel.kernel.store.database import Database
from lifekernel.kernel.store.folder import join_run
from lifekernel.protocol.errors import InputError


class _Worker:
    def __init__(self) -> None:
        self.socket, theirs = socket.socketpair()
        with theirs:
            argv = [sys.executable, "-P", "-m", __name__, str(theirs.fileno())]
            # In a session of its own, a worker hears of Ctrl-C from us, and not from the terminal.
            self.process = subprocess.Popen(
                argv, stdin=subprocess.DEVNULL, pass_fds=[theirs.fileno()], start_new_session=True
            )
        self._line = Connection(self.socket.dup().detach())

    async def ask(self, request: object) -> Receipt:
        try:
            await trio.to_thread.run_sync(self._line.send, request, abandon_on_cancel=True)
            await trio.lowlevel.wait_readable(self.socket)
            receipt: Receipt = self._line.recv()
        except (EOFError, OSError):
            raise ShardLost(f"worker {self.process.pid} died") from None
        return receipt

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        self._line.close()
        self.socket.close()


class _Workers:
    def __init__(self, run: Run) -> None:
        self._size = run.settings.options.workers or 1
        self._run = (run.folder.absolute(), run.settings, Path(run.settings.base), tuple(secrets(run)))
        self._idle: list[_Worker] = []
        self.hired: list[_Worker] = []

    async def size(self) -> int:
        return self._size

    async def play(self, shard: Shard) -> Receipt:
        if not self._idle:
            self.hired.append(_Worker())
            self._idle.append(self.hired[-1])
        worker = self._idle.pop()
        receipt = await worker.ask((self._run, shard))
        self._idle.append(worker)
        return receipt

    async def recall(self) -> None:
        for worker in self.hired:
            with suppress(OSError):
                worker.socket.shutdown(socket.SHUT_WR)


@asynccontextmanager
async def open_workers(run: Run, db: Database) -> AsyncIterator[Crew]:
    workers = _Workers(run)
    try:
        yield workers
    finally:
        for worker in workers.hired:
            worker.close()


def _serve(line: Connection) -> None:
    """Play shards until the line closes, which it also does when the coordinator is killed."""
    run = None
    with suppress(EOFError, ConnectionError):
        while True:
            parts, shard = line.recv()
            try:
                run = run or assemble(*parts)
                with join_run(run.folder) as db:
                    receipt = trio.run(play, run, db, shard, partial(trio.lowlevel.wait_readable, line))
            except InputError as error:
                receipt = Receipt(stop=InputError(str(error)))
            line.send(receipt)


if __name__ == "__main__":
    _serve(Connection(int(sys.argv[1])))
