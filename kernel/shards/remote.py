"""What runs in a Dask worker. It shares no file with the coordinator, and uses its own provider keys."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

import trio
from attrs import evolve, frozen

from lifekernel.agents_sandbox.launcher import choose_tier
from lifekernel.kernel.runs.planning import Run
from lifekernel.kernel.shards.parcel import Parcel
from lifekernel.kernel.shards.shard import Receipt, Shard, assemble, play
from lifekernel.kernel.store.folder import create_run, hold_run
from lifekernel.kernel.store.settings import Settings
from lifekernel.kernel.store.transfer import Tables
from lifekernel.protocol import codec
from lifekernel.protocol.errors import InputError, RunHalted
from lifekernel.protocol.suite import Source

POLL_SECONDS = 0.5


@frozen
class Kit:
    """What every shard of a run needs. It is sent to each worker once."""

    name: str
    settings: Settings
    lifekernel: str
    sources: tuple[Source, ...]
    agents_folder: Path | None
    """Where `parcel` was packed."""
    parcel: Parcel
    unpriced: frozenset[str]


@frozen
class Order:
    name: str
    shard: Shard
    progress: Tables


def objection(kit: Kit, dask_worker: Any) -> str | None:
    """Why this worker cannot play the run as the coordinator would."""
    try:
        with _unpacked(kit, dask_worker.local_directory):
            return None
    except InputError as error:
        return str(error)


def take_lease(name: str, client: Any) -> bool:
    """Dask runs a lost task again unasked. So a lease is one token, and only its first taker may spend."""
    import distributed

    dask: Any = distributed
    queue = dask.Queue(name, client)
    taken = queue.get(batch=True)
    queue.close()
    return bool(taken)


def play_order(kit: Kit, order: Order) -> tuple[Receipt, Tables] | None:
    """The shard's receipt and rows, or None if it was begun before."""
    import distributed

    dask: Any = distributed
    worker, key = dask.get_worker(), order.name
    if not take_lease(order.name, dask.get_client()):
        return None
    recall = dask.Event(kit.name, dask.get_client())

    async def recalled() -> None:
        # Dask cannot stop a thread. It only marks the task, as it does when the coordinator is killed.
        while (task := worker.state.tasks.get(key)) and task.state != "cancelled":
            if await trio.to_thread.run_sync(recall.is_set, abandon_on_cancel=True):
                return
            await trio.sleep(POLL_SECONDS)

    shard = order.shard
    try:
        with _unpacked(kit, worker.local_directory) as run:
            create_run(run.folder, codec.unstructure(run.settings), kit.sources, shard.tickets)
            with hold_run(run.folder) as db:
                db.transfer.take_in(shard.numbers, order.progress)
                receipt, tables = trio.run(play, run, db, shard, recalled), db.transfer.everything()
    except InputError as error:
        receipt, tables = Receipt(stop=error), order.progress
    if receipt.stop:
        kind = InputError if isinstance(receipt.stop, InputError) else RunHalted
        receipt = evolve(receipt, stop=kind(f"on the worker at {worker.address}: {receipt.stop}"))
    return receipt, tables


@contextmanager
def _unpacked(kit: Kit, inside: str) -> Iterator[Run]:
    """`inside` is the worker's own scratch folder, which Dask clears after a worker is killed."""
    with tempfile.TemporaryDirectory(prefix="lifekernel-shard-", dir=inside) as scratch:
        root = Path(scratch).resolve()
        kit.parcel.unpack(root / "agent")
        run = assemble(root / "run", _moved(kit, root / "agent"), root / "agent")
        _check(kit, run)
        yield run


def _moved(kit: Kit, folder: Path) -> Settings:
    """The settings with the agent in `folder`, and every other path starting at our own working folder."""
    options, old = evolve(kit.settings.options, cluster=None), kit.agents_folder
    if old and options.agent_cmd:
        line = options.agent_cmd
        for path in map(Path, kit.settings.agent_files):
            if path.is_relative_to(old) and str(path.relative_to(old)) in kit.parcel.files:
                line = line.replace(str(path), str(folder / path.relative_to(old)))
        options = evolve(options, agent_cmd=line)
    elif old and options.agent and Path(options.agent).name in kit.parcel.files:
        options = evolve(options, agent=str(folder / Path(options.agent).name))
    if options.python and Path(options.python).exists():
        options = evolve(options, python=str(Path(options.python).absolute()))
    return evolve(kit.settings, options=options, base=str(Path.cwd()))


def _check(kit: Kit, run: Run) -> None:
    settings = kit.settings
    for name, ours, theirs in (
        ("Lifekernel", version("lifekernel"), kit.lifekernel),
        (settings.suite, run.catalogue.suite.version, settings.suite_version),
    ):
        if ours != theirs:
            raise InputError(f"it has {name} {ours}, and the run needs {theirs}")
    try:
        choose_tier(settings.sandbox)
    except InputError as error:
        raise InputError(f"the run's sandbox is {settings.sandbox}, and it has none: {error}") from None
    for name, digest in settings.agent_files.items():
        if digest not in run.contestant.files.values():
            raise InputError(f"its copy of the agent's file {name} is missing or differs")
    for role, model in run.casting.roles.items():
        if str(model) != settings.models.get(role):
            raise InputError(f"its model for the {role} is {model}, and not {settings.models.get(role)}")
    for model in run.casting.unpriced:
        if str(model) not in kit.unpriced:
            raise InputError(f"it does not know the price of {model}; give it with --price")
