"""Assembling what a run's episodes share: the actors, and the way to the agent."""

import resource
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractContextManager, AsyncExitStack, asynccontextmanager, suppress
from decimal import Decimal
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import trio
import zmq

from lifekernel.actors.suites import installed_suites
from lifekernel.agents_sandbox.launcher import open_launcher
from lifekernel.kernel.budget import Budget
from lifekernel.kernel.bus import open_socket_folder, temporary_folder_is_short
from lifekernel.kernel.buyer import Metering
from lifekernel.kernel.curve import check_endpoint, load_keys
from lifekernel.kernel.gateway.server import Gateway
from lifekernel.kernel.links import Connector, open_pipes
from lifekernel.kernel.log import log
from lifekernel.kernel.runs.agents import openings
from lifekernel.kernel.runs.planning import Run
from lifekernel.kernel.stage import Caller, Pass, Stage
from lifekernel.kernel.store.database import Database
from lifekernel.kernel.store.folder import RUNS
from lifekernel.kernel.store.journal import CACHE_FILE, open_cache
from lifekernel.kernel.supervisor import Role, open_actors
from lifekernel.kernel.switchboard import open_dialler, open_switchboard
from lifekernel.protocol.outcome import Entry
from lifekernel.protocol.requests import Setup

MAX_MODEL_SECONDS = 600.0


@asynccontextmanager
async def open_stage(
    run: Run, db: Database, echo: Callable[[Entry], None] | None, guest: Connector | None = None
) -> AsyncIterator[Stage]:
    settings, options = run.settings, run.settings.options
    _allow_descriptors(options.concurrency)
    async with AsyncExitStack() as stack:
        context = stack.enter_context(zmq.Context())
        context.set(zmq.MAX_SOCKETS, 64 + 4 * options.concurrency)
        mailboxes = stack.enter_context(open_socket_folder()) if options.actors == "process" else None
        metering = _metering(run, db, stack)
        actors = await stack.enter_async_context(open_actors(context, _roles(run, db), mailboxes))
        admit = await _open_gateway(run, stack)
        private = [mailboxes] if mailboxes else []
        connect, scratch = (guest, None) if guest else await _open_connector(run, stack, context, private)
        yield Stage(
            suite=settings.suite,
            actors=actors,
            journal=db.journal,
            admit=admit,
            connect=connect,
            scratch=scratch,
            limits=run.limits,
            variant=run.settings.variant,
            solver=run.contestant.solver,
            restart_every=options.restart_every,
            metering=metering,
            echo=echo,
        )


def _roles(run: Run, db: Database) -> dict[str, Role]:
    suite = run.settings.suite
    roles = {
        "director": Role("lifekernel.actors.director:Director", Setup(suite, tuple(db.sources()))),
        "world": Role("lifekernel.actors.world:WorldActor", Setup(suite)),
        "user": Role("lifekernel.actors.user:UserActor", Setup(suite)),
        "judge": Role("lifekernel.actors.judge:JudgeActor", Setup(suite)),
    }
    if run.casting.roles:
        roles["models"] = Role("lifekernel.actors.models:ModelsActor", Setup(suite, folder=run.settings.base))
    return roles


def _metering(run: Run, db: Database, stack: AsyncExitStack) -> Metering | None:
    options = run.settings.options
    if not run.casting.roles:
        return None
    spent = sum((each.known for each in db.journal.spending()), Decimal(0))
    return Metering(
        models=run.casting.roles,
        prices=run.casting.prices,
        budget=Budget(Decimal(str(options.cost_cap)), spent, run.limits.max_turns),
        cache=stack.enter_context(open_cache(_cache_folder(run))) if options.cache else None,
        max_output_tokens=options.max_output_tokens,
        # A call that outlasts the agent's whole time could never be of use to it.
        timeout_s=options.model_timeout_s
        or min(run.limits.timeout_s or MAX_MODEL_SECONDS, MAX_MODEL_SECONDS),
        retries=options.model_retries,
        max_episode_cost=None
        if options.max_episode_cost_usd is None
        else Decimal(str(options.max_episode_cost_usd)),
        max_episode_tokens=options.max_episode_tokens,
    )


def _cache_folder(run: Run) -> Path:
    return Path(run.settings.base) / Path(run.settings.options.cache or "").expanduser()


async def _open_gateway(
    run: Run, stack: AsyncExitStack
) -> Callable[[Caller], AbstractContextManager[Pass]] | None:
    if "agent" not in run.casting.roles:
        return None
    gateway = Gateway([run.casting.roles["agent"], *run.casting.allowed])
    if run.contestant.program is None:
        nursery = await stack.enter_async_context(trio.open_nursery())
        stack.callback(nursery.cancel_scope.cancel)
        await nursery.start(gateway.listen, run.settings.options.gateway_port or 0)
    return gateway.admit


async def _open_connector(
    run: Run, stack: AsyncExitStack, context: "zmq.Context[zmq.Socket[bytes]]", private: list[Path]
) -> tuple[Connector, Path | None]:
    """The way to the agent, and the scratch folder of its sandbox if it has one."""
    options, base, program = run.settings.options, Path(run.settings.base), run.contestant.program
    if program is None:
        keys = load_keys(base / options.curve_keys) if options.curve_keys else None
        endpoint = check_endpoint(options.listen or "", keys)
        board = await stack.enter_async_context(open_switchboard(context, endpoint, run.limits, keys))
        log.info("waiting for agents", endpoint=board.endpoint)
        return board.connect, None
    # Sockets go in the launcher's scratch folder if they can, since that is removed even if we are killed.
    elsewhere = run.contestant.over_zmq and not temporary_folder_is_short()
    sockets = stack.enter_context(open_socket_folder()) if elsewhere else None
    launcher = await stack.enter_async_context(
        open_launcher(
            program,
            tier="process" if run.contestant.is_link else run.settings.sandbox,
            openings=openings(options, base),
            hidden=[*private, *filter(None, [sockets]), *secrets(run)],
            memory_mb=run.limits.max_memory_mb,
        )
    )
    if run.contestant.over_zmq:
        folder = sockets or launcher.scratch
        return partial(open_dialler, context, launcher, run.limits, folder), launcher.scratch
    return partial(open_pipes, launcher, run.limits), launcher.scratch


def secrets(run: Run) -> Iterator[Path]:
    """Whatever knows an answer: runs, the cache, the user's scenario files, and every suite's package."""
    yield from (run.folder.absolute(), Path(run.settings.base) / RUNS, *run.hidden)
    if run.settings.options.cache:
        yield from (_cache_folder(run) / f"{CACHE_FILE}{end}" for end in ("", "-wal", "-shm"))
    for entry in run.catalogue.entries:
        if entry.path is not None:
            yield Path(entry.source.name)
    for point in installed_suites().values():
        spec = find_spec(point.module)
        if spec is not None and spec.origin is not None:
            module = Path(spec.origin)
            yield module.parent if spec.parent else module
            if spec.cached and not spec.parent:
                yield Path(spec.cached)


def _allow_descriptors(concurrency: int) -> None:
    """Each episode in play holds about a dozen, and the usual soft limit is 1,024 or less."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 256 + 16 * concurrency
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))
