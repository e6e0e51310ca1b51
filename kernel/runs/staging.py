"""Assembling what a run's episodes share: the actors, and the way to the agent."""

import resource
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import structlog
import zmq

from lifekernel.actors.suites import installed_suites
from lifekernel.agents_sandbox.launcher import open_launcher
from lifekernel.kernel.bus import open_socket_folder
from lifekernel.kernel.curve import check_endpoint, load_keys
from lifekernel.kernel.episode import Stage
from lifekernel.kernel.links import Connector, open_pipes
from lifekernel.kernel.runs.agents import openings
from lifekernel.kernel.runs.planning import Run
from lifekernel.kernel.store.folder import RUNS
from lifekernel.kernel.supervisor import Role, open_actors
from lifekernel.kernel.switchboard import open_dialler, open_switchboard
from lifekernel.protocol.outcome import Entry
from lifekernel.protocol.requests import Setup
from lifekernel.protocol.suite import Source, Variant

_log = structlog.get_logger()


@asynccontextmanager
async def open_stage(
    run: Run, sources: Sequence[Source], echo: Callable[[Entry], None] | None
) -> AsyncIterator[Stage]:
    settings, options = run.settings, run.settings.options
    setup = Setup(settings.suite)
    roles = {
        "director": Role("lifekernel.actors.director:Director", Setup(settings.suite, tuple(sources))),
        "world": Role("lifekernel.actors.world:WorldActor", setup),
        "user": Role("lifekernel.actors.user:UserActor", setup),
        "judge": Role("lifekernel.actors.judge:JudgeActor", setup),
    }
    _allow_descriptors(options.concurrency)
    async with AsyncExitStack() as stack:
        context = stack.enter_context(zmq.Context())
        context.set(zmq.MAX_SOCKETS, 64 + 4 * options.concurrency)
        mailboxes = stack.enter_context(open_socket_folder()) if options.actors == "process" else None
        actors = await stack.enter_async_context(open_actors(context, roles, mailboxes))
        connect = await _open_connector(run, stack, context, [mailboxes] if mailboxes else [])
        yield Stage(settings.suite, actors, connect, options.limits, Variant(), run.contestant.solver, echo)


async def _open_connector(
    run: Run, stack: AsyncExitStack, context: "zmq.Context[zmq.Socket[bytes]]", private: list[Path]
) -> Connector:
    options, base, program = run.settings.options, Path(run.settings.base), run.contestant.program
    if program is None:
        keys = load_keys(base / options.curve_keys) if options.curve_keys else None
        endpoint = check_endpoint(options.listen or "", keys)
        board = await stack.enter_async_context(open_switchboard(context, endpoint, options.limits, keys))
        _log.info("waiting for agents", endpoint=board.endpoint)
        return board.connect
    sockets = stack.enter_context(open_socket_folder()) if run.contestant.over_zmq else None
    launcher = await stack.enter_async_context(
        open_launcher(
            program,
            tier=run.settings.sandbox,
            openings=openings(options, base),
            hidden=[*private, *_secrets(run)],
            memory_mb=options.max_memory_mb,
        )
    )
    if sockets is not None:
        return partial(open_dialler, context, launcher, options.limits, sockets)
    return partial(open_pipes, launcher, options.limits)


def _secrets(run: Run) -> Iterator[Path]:
    """Whatever knows an answer: runs, the user's scenario files, and the package of every suite."""
    yield from (run.folder.absolute(), Path(run.settings.base) / RUNS)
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
