"""Workers in an existing Dask cluster, which decides where each shard is played."""

import copy
from collections.abc import AsyncIterator, Callable
from concurrent.futures import CancelledError
from contextlib import asynccontextmanager, suppress
from functools import partial
from importlib.metadata import version
from pathlib import Path
from secrets import token_hex
from typing import Any, TypeVar

import trio
from attrs import evolve

from lifekernel.kernel.runs.planning import Run
from lifekernel.kernel.runs.staging import secrets
from lifekernel.kernel.shards.parcel import pack
from lifekernel.kernel.shards.remote import Kit, Order, objection, play_order, take_lease
from lifekernel.kernel.shards.shard import Crew, Receipt, Shard, ShardLost
from lifekernel.kernel.store.database import Database
from lifekernel.kernel.store.transfer import Tables
from lifekernel.protocol.errors import InputError, RunHalted

T = TypeVar("T")

CONNECT_SECONDS = 10
FIRST_WORKER_SECONDS = 60


class _Cluster:
    def __init__(self, dask: Any, client: Any, run: Run, db: Database, kit: Kit) -> None:
        self._dask, self._client, self._run, self._db = dask, client, run, db
        # As the result of a task, the kit is kept by each worker, and made again if they all die.
        self._kit = client.submit(copy.copy, kit, key=kit.name)
        self._name, self._in_play = kit.name, set[str]()

    async def size(self) -> int:
        try:
            return len(await _in_thread(self._client.nthreads)) or 1
        except (OSError, RuntimeError, CancelledError) as error:
            raise RunHalted(f"the cluster can no longer be reached: {error}") from None

    async def play(self, shard: Shard) -> Receipt:
        order = Order(f"lifekernel-shard-{token_hex(8)}", shard, self._db.transfer.progress(shard.numbers))
        self._reserve(order)
        self._in_play.add(order.name)
        try:
            result = await _in_thread(partial(self._send, order))
        except Exception as error:  # Dask passes on whatever went wrong, in the worker or on the way.
            raise ShardLost(f"the cluster failed to play it: {error!r}") from None
        finally:
            self._in_play.remove(order.name)
        if result is None:
            raise ShardLost("its worker died")
        receipt, tables = result
        self._db.transfer.take_in(shard.numbers, tables, lease=order.name)
        return receipt

    async def recall(self) -> None:
        with suppress(OSError, RuntimeError, CancelledError):
            if self._in_play:
                await _in_thread(lambda: self._dask.Event(self._name, self._client).set())
            for lease in list(self._in_play):
                # If the token is still there, the shard never started, and now it never will.
                if await _in_thread(partial(take_lease, lease, self._client)):
                    self._db.transfer.take_in([], {}, lease=lease)

    def _reserve(self, order: Order) -> None:
        """Write the lease down as spent, as it will stay if the shard never comes back."""
        casting, number = self._run.casting, order.shard.numbers[0]
        priced = [(role, model) for role, model in casting.roles.items() if model in casting.prices]
        priced += [("agent", model) for model in casting.allowed if model in casting.prices]
        for role, model in priced[:1]:
            self._db.journal.reserve(number, order.name, role, model, order.shard.lease)
        for role, model in casting.roles.items():
            if model not in casting.prices:
                self._db.journal.reserve(number, order.name, role, model, None)

    def _send(self, order: Order) -> tuple[Receipt, Tables] | None:
        token = self._dask.Queue(order.name, self._client)
        token.put(order.name)
        future = self._client.submit(play_order, self._kit, order, key=order.name)
        result: tuple[Receipt, Tables] | None = future.result()
        token.close()
        return result


@asynccontextmanager
async def open_cluster(run: Run, db: Database) -> AsyncIterator[Crew]:
    try:
        import distributed
    except ImportError:
        raise InputError("--cluster needs Dask: install Lifekernel with its `cluster` extra") from None
    dask: Any = distributed
    address, kit = run.settings.options.cluster, _kit(run, db)
    try:
        dask.comm.get_address_host_port(address)  # A client with a malformed address hangs when it is freed.
        client = await _in_thread(lambda: dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False))
    except (OSError, ValueError, TypeError) as error:
        raise InputError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    try:
        await _in_thread(partial(_inspect, client, kit))
        yield _Cluster(dask, client, run, db, kit)
    finally:
        with suppress(OSError):
            client.close(timeout=CONNECT_SECONDS)


def _kit(run: Run, db: Database) -> Kit:
    settings, program = run.settings, run.contestant.program
    folder = program.folder if program else None
    if folder and not settings.options.agent_cmd:
        file = Path(settings.base) / Path(settings.options.agent or "").expanduser()
        if file.is_file():  # It may be a link, and the folder is that of the file itself.
            settings = evolve(settings, options=evolve(settings.options, agent=str(file.resolve())))
    return Kit(
        name=f"lifekernel-run-{token_hex(8)}",
        settings=settings,
        lifekernel=version("lifekernel"),
        sources=tuple(db.sources()),
        agents_folder=folder,
        parcel=pack(folder, list(secrets(run))),
        unpriced=frozenset(map(str, run.casting.unpriced)),
    )


def _inspect(client: Any, kit: Kit) -> None:
    """Refuse the run before it starts if a worker is unfit. One that joins later is checked by its shard."""
    try:
        client.wait_for_workers(1, timeout=FIRST_WORKER_SECONDS)
    except TimeoutError:
        raise InputError("the cluster has no workers; start some with `dask worker ADDRESS`") from None
    # Asked with the standard library alone, since another version might not understand anything of ours.
    problems = {
        worker: f"it has {f'Lifekernel {found}' if isinstance(found, str) else 'no Lifekernel'}, "
        f"and the run needs {kit.lifekernel}"
        for worker, found in client.run(version, "lifekernel", on_error="return").items()
        if found != kit.lifekernel
    } or client.run(objection, kit, on_error="return")
    if listed := "".join(f"\n  {worker}: {problem}" for worker, problem in problems.items() if problem):
        raise InputError(f"these workers cannot play the run:{listed}")


async def _in_thread(call: Callable[[], T]) -> T:
    """Each shard in play waits in a thread, so they are not held to trio's usual 40."""
    return await trio.to_thread.run_sync(call, abandon_on_cancel=True, limiter=trio.CapacityLimiter(1))
