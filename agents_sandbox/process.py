"""One running agent: its pipes, its exit, and the certainty that it ends."""

import os
import signal
import subprocess
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from pathlib import Path

import trio
from attrs import evolve, frozen

from lifekernel.agents_sandbox.trees import MARK, Tree, Warden
from lifekernel.protocol.errors import HarnessFault

NICENESS = 10


@frozen
class Exit:
    """How an agent ended. As in a shell, the `code` for a signal is 128 plus its number."""

    code: int
    description: str


@frozen
class Invocation:
    """Exactly what to start. `descriptors` are inherited beside the three pipes."""

    argv: Sequence[str]
    folder: Path
    variables: Mapping[str, str]
    descriptors: Sequence[int] = ()
    gate: str | None = None
    """An option that takes a descriptor, which the program reads to its end before it forks."""


class AgentProcess:
    def __init__(
        self, stdin: trio.abc.SendStream, stdout: trio.abc.ReceiveStream, stderr: trio.abc.ReceiveStream
    ) -> None:
        self.stdin = stdin
        self.stdout = stdout
        self.stderr = stderr
        self._ended = trio.Event()
        self._exit: Exit

    async def wait(self) -> Exit:
        """Wait until the agent, and everything that it started, is gone."""
        await self._ended.wait()
        return self._exit

    def ended(self, how: Exit) -> None:
        """For whoever started it to call."""
        self._exit = how
        self._ended.set()


@asynccontextmanager
async def open_process(invocation: Invocation, warden: Warden) -> AsyncIterator[AgentProcess]:
    async def attend() -> None:
        """End the tree when its leader exits, or when cancelled. A child could hold the pipes open."""
        try:
            await _exited(leader)
        finally:
            await warden.end(tree)
            process.ended(describe(leader.poll(), tree.breach))

    with ExitStack() as stack:
        try:
            leader, tree, process = start_tree(invocation, warden, stack)
        except OSError as error:
            raise HarnessFault(f"could not start a process for the agent: {error}") from error
        async with open_background() as tasks:
            tasks.start_soon(attend)
            yield process


def complaint_of(trial: Invocation) -> str | None:
    """Run something short, and return what it said if it failed."""
    try:
        done = subprocess.run(
            trial.argv,
            cwd=trial.folder,
            env=trial.variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            pass_fds=trial.descriptors,
            timeout=60,
        )
    except OSError as error:
        return str(error)
    except subprocess.TimeoutExpired:
        return "it hangs"
    return done.stderr.decode(errors="replace").strip() if done.returncode else None


@asynccontextmanager
async def open_background() -> AsyncIterator[trio.Nursery]:
    """A nursery whose tasks end with its block, and which leaves a lone exception as it was raised."""
    try:
        async with trio.open_nursery() as tasks:
            yield tasks
            tasks.cancel_scope.cancel()
    except BaseExceptionGroup as group:
        if len(group.exceptions) > 1:
            raise
        error = group.exceptions[0]
    else:
        return
    raise error


def open_pipes(stack: ExitStack, handed_over: ExitStack) -> tuple[AgentProcess, list[int]]:
    """Our ends of an agent's three pipes, and its own. Each is closed by its stack."""
    ours, theirs = [], []
    for agent_reads in (True, False, False):
        reading, writing = os.pipe()
        theirs.append(reading if agent_reads else writing)
        handed_over.callback(os.close, theirs[-1])
        ours.append(trio.lowlevel.FdStream(writing if agent_reads else reading))
        stack.callback(ours[-1].close)
    return AgentProcess(*ours), theirs


def start_tree(
    invocation: Invocation, warden: Warden, stack: ExitStack
) -> tuple[subprocess.Popen[bytes], Tree, AgentProcess]:
    """The caller must have the warden end the tree."""
    with ExitStack() as handed_over:
        process, theirs = open_pipes(stack, handed_over)
        invocation = _held_back(invocation, handed_over)
        # Not through trio, which spawns from a worker thread. When that thread retires, bubblewrap takes
        # it for the death of its parent, and kills the agent.
        leader = subprocess.Popen(
            invocation.argv,
            cwd=invocation.folder,
            env=invocation.variables,
            stdin=theirs[0],
            stdout=theirs[1],
            stderr=theirs[2],
            pass_fds=invocation.descriptors,
            start_new_session=True,
        )
        tree = warden.adopt(leader.pid, invocation.variables.get(MARK))
        _demote(leader.pid)
    return leader, tree, process


def _held_back(invocation: Invocation, until: ExitStack) -> Invocation:
    """A child that is being forked as its group is demoted keeps the old priority."""
    if invocation.gate is None:
        return invocation
    reading, writing = os.pipe()
    until.callback(os.close, reading)
    until.callback(os.close, writing)
    program, *arguments = invocation.argv
    argv = [program, invocation.gate, str(reading), *arguments]
    return evolve(invocation, argv=argv, descriptors=[reading, *invocation.descriptors])


def _demote(leader: int) -> None:
    """When the machine is short of time or memory, an agent should go without before the kernel does."""
    with suppress(OSError):
        os.setpriority(os.PRIO_PGRP, leader, os.getpriority(os.PRIO_PROCESS, 0) + NICENESS)
    # Linux may share out time between sessions first, and then only the session's niceness counts.
    for setting, value in (("autogroup", NICENESS), ("oom_score_adj", 1000)):
        with suppress(OSError):
            Path(f"/proc/{leader}/{setting}").write_bytes(b"%d" % value)


async def _exited(leader: subprocess.Popen[bytes]) -> None:
    try:
        descriptor = os.pidfd_open(leader.pid)
    except (AttributeError, OSError):  # macOS, or Linux before 5.3.
        while leader.poll() is None:
            await trio.sleep(0.02)
        return
    try:
        await trio.lowlevel.wait_readable(descriptor)
    finally:
        os.close(descriptor)


def describe(status: int | None, breach: str | None) -> Exit:
    if status is None:
        status = -signal.SIGKILL
    # Bubblewrap and shells report a child's signal in this way, so every tier does.
    code = 128 - status if status < 0 else status
    if breach:
        return Exit(code, breach)
    with suppress(ValueError):
        return Exit(code, f"was killed by {signal.Signals(code - 128).name}")
    return Exit(code, f"exited with status {code}")
