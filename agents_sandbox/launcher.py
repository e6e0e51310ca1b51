"""Starting agents in a sandbox. A launcher lives as long as a run, and launches once for each episode."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import ExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import IO

import trio
from attrs import Factory, frozen

from lifekernel.agents_sandbox.bubblewrap import find_bubblewrap
from lifekernel.agents_sandbox.installs import SYSTEM_PATH
from lifekernel.agents_sandbox.landlock import Landlock, find_landlock
from lifekernel.agents_sandbox.process import AgentProcess, Exit, open_background, open_process
from lifekernel.agents_sandbox.program import Program, bare_script
from lifekernel.agents_sandbox.services import Service
from lifekernel.agents_sandbox.slots import Slots, plan_slots
from lifekernel.agents_sandbox.tiers import LISTEN, BubblewrapTier, LandlockTier, Launch, ProcessTier, Tier
from lifekernel.agents_sandbox.trees import Warden
from lifekernel.agents_sandbox.view import plan_view
from lifekernel.protocol.errors import HarnessFault, InputError, suggest

__all__ = [
    "AgentProcess",
    "Exit",
    "Launcher",
    "Openings",
    "Service",
    "bubblewrap_problem",
    "choose_tier",
    "landlock_problem",
    "open_launcher",
]

TIERS = ("bubblewrap", "landlock", "process")
"""The strongest first."""

_ENVIRONMENT = {
    "PATH": ":".join(SYSTEM_PATH),
    "USER": "agent",
    "LANG": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8",
    "TZ": "UTC",
    "PYTHONUNBUFFERED": "1",
    "PYTHONUTF8": "1",
    "PYTHONHASHSEED": "0",
    "PYTHONDONTWRITEBYTECODE": "1",
}


@frozen
class Openings:
    """What the user opened by flag. `port` is on the host's loopback, and has the same number inside."""

    read: tuple[str, ...] = ()
    write: tuple[str, ...] = ()
    variables: Mapping[str, str] = Factory(dict)
    port: int | None = None
    network: bool = False


@frozen
class Launcher:
    _tier: Tier
    _variables: Mapping[str, str]
    _warden: Warden
    _slots: Slots | None
    scratch: Path
    """A folder that no agent sees, and that is removed even if we are killed."""

    @asynccontextmanager
    async def launch(
        self,
        variables: Mapping[str, str],
        *,
        sockets: Sequence[Path] = (),
        services: Sequence[Service] = (),
        home: Path | None = None,
    ) -> AsyncIterator[AgentProcess]:
        """Start the agent, which may reach the unix `sockets` and the `services`.

        Leaving the block in any way kills all of its processes, waits for them and removes its home,
        unless that is a `home` of the caller's.
        """
        await trio.lowlevel.checkpoint_if_cancelled()
        variables = {**self._variables, **variables}
        if self._slots:
            with ExitStack() as stack:
                async with self._slots.launch(
                    Launch(dict(variables), sockets, services, home, stack)
                ) as fork:
                    if fork:
                        yield fork
                        return
        with ExitStack() as stack:
            launch = Launch(variables, sockets, services, home, stack)
            try:
                invocation = self._tier.prepare(launch)
            except OSError as error:
                raise HarnessFault(f"could not prepare a sandbox for the agent: {error}") from error
            async with open_background() as tasks, open_process(invocation, self._warden) as process:
                for server in launch.servers:
                    tasks.start_soon(server)
                yield process


def bubblewrap_problem() -> str | None:
    """Why bubblewrap cannot be used on this machine, and what to do about it."""
    found = find_bubblewrap()
    return found if isinstance(found, str) else None


def landlock_problem() -> str | None:
    """Why Landlock cannot be used on this machine."""
    found = find_landlock()
    return found if isinstance(found, str) else None


def choose_tier(wanted: str) -> str:
    """The tier to use. `auto` is the strongest that works."""
    if wanted not in ("auto", *TIERS):
        raise InputError(f"there is no sandbox called '{wanted}': {suggest(wanted, ('auto', *TIERS))}")
    for tier, find_problem in (("bubblewrap", bubblewrap_problem), ("landlock", landlock_problem)):
        if wanted in ("auto", tier):
            if (problem := find_problem()) is None:
                return tier
            if wanted == tier:
                raise InputError(problem)
    return "process"


@asynccontextmanager
async def open_launcher(
    program: Program, *, tier: str, openings: Openings, hidden: Sequence[Path], memory_mb: int
) -> AsyncIterator[Launcher]:
    """Get ready to launch `program`. `hidden` stays unread wherever it falls, but for the process tier."""
    _check(openings)
    with _open_guard() as (guard, scratch):
        plain = ProcessTier(program, memory_mb, scratch)
        confined = await trio.to_thread.run_sync(
            _confine, plain, choose_tier(tier), openings, [*hidden, scratch], abandon_on_cancel=True
        )
        warden = Warden(memory_mb, guard)
        variables = {**_ENVIRONMENT, **program.variables}
        slots = (
            plan_slots(confined, variables, warden, scratch) if isinstance(confined, BubblewrapTier) else None
        )
        try:
            async with open_background() as tasks:
                tasks.start_soon(warden.patrol)
                yield Launcher(confined, {**variables, **openings.variables}, warden, slots, scratch)
        finally:
            if slots:
                await slots.aclose()


def _check(openings: Openings) -> None:
    for path in _paths([*openings.read, *openings.write]):
        if not path.exists():
            raise InputError(f"cannot open {path} to the agent: there is no such file or folder")
    for name, value in openings.variables.items():
        if not name or "=" in name or "\0" in name + value:
            raise InputError(f"cannot give the agent the variable {name!r}: write NAME or NAME=VALUE")
    if openings.port is not None and not 1024 <= openings.port <= 65535:
        raise InputError(f"cannot open port {openings.port} to the agent: choose one from 1024 to 65535")


def _paths(names: Sequence[str]) -> list[Path]:
    return [Path(name).expanduser().absolute() for name in names]


def _confine(plain: ProcessTier, tier: str, openings: Openings, hidden: Sequence[Path]) -> Tier:
    if tier == "process":
        return plain
    found = find_bubblewrap() if tier == "bubblewrap" else find_landlock()
    if isinstance(found, str):
        raise InputError(found)
    program = plain.program
    read = [*program.readable, *LISTEN.readable, *_paths(openings.read)]
    view = plan_view(program.folder, read, _paths(openings.write), hidden, network=openings.network)
    # Otherwise every episode would fail in the same way, and be counted against the agent.
    if (complaint := found.rehearse(view, program.folder or Path("/"))) is not None:
        raise InputError(
            f"the sandbox cannot show the agent its files ({complaint}): "
            "run as the user who owns them, or use --sandbox process"
        )
    if isinstance(found, Landlock):
        return LandlockTier(plain, found, view, openings.port, openings.network)
    return BubblewrapTier(program, plain.memory_mb, found, view, openings.port, openings.network)


@contextmanager
def _open_guard() -> Iterator[tuple[IO[bytes], Path]]:
    """A folder for scratch homes, and a pipe to the process that clears up if we are killed."""
    scratch = Path(tempfile.mkdtemp(prefix="lifekernel-agents-"))
    argv = [*bare_script("guard.py").argv, str(scratch)]
    with subprocess.Popen(
        argv, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, bufsize=0, cwd="/", start_new_session=True
    ) as guard:
        assert guard.stdin is not None
        try:
            yield guard.stdin, scratch
        finally:
            guard.kill()
            shutil.rmtree(scratch, ignore_errors=True)
