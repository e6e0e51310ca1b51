"""Warm starts: sandboxes that each play one episode at a time, in a fork of the parent in `warm.py`."""

import json
import os
import re
import socket
import subprocess
import sys
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import TypeAlias

import trio
from attrs import Factory, define

from lifekernel.agents_sandbox import seccomp
from lifekernel.agents_sandbox.bubblewrap import HOME, SCRATCH_MB
from lifekernel.agents_sandbox.process import AgentProcess, describe, open_background, open_pipes, start_tree
from lifekernel.agents_sandbox.program import HERE, Program, puppet
from lifekernel.agents_sandbox.tiers import BubblewrapTier, Launch
from lifekernel.agents_sandbox.trees import Tree, Warden
from lifekernel.agents_sandbox.view import Access

_BOOT = str(HERE / "boot.py")
_READ_AT_START = re.compile(r"_*PY|LD_|LC_|LANG|LOCPATH|GCONV|GLIBC|MALLOC|TZ|HOME$")
"""Variables that it is too late to set in a fork."""
_MAX_REQUEST = 1 << 16
_PATIENCE_S = 60

Identities: TypeAlias = list[tuple[int, int] | None]


@define(eq=False)
class Slot:
    """`shown` is which file was at each of the view's paths when its sandbox was made."""

    leader: subprocess.Popen[bytes]
    tree: Tree
    parent: socket.socket
    shown: Identities
    proven: bool = False


@define
class Slots:
    """There come to be as many as there are episodes at once. A slot in any doubt is never used again."""

    _tier: BubblewrapTier
    _argv: tuple[Sequence[str], Sequence[str]]
    _variables: Mapping[str, str]
    _warden: Warden
    _scratch: Path
    _idle: list[Slot] = Factory(list)
    _works: bool = True

    @asynccontextmanager
    async def launch(self, launch: Launch) -> AsyncIterator[AgentProcess | None]:
        """The agent, or `None` if this launch has to be a cold one."""
        forked = await self._fork(launch) if self._suits(launch) else None
        if forked is None:
            yield None
            return
        slot, process, channel = forked
        async with open_background() as tasks:
            tasks.start_soon(self._attend, slot, process, channel)
            for server in launch.servers:
                tasks.start_soon(server)
            yield process

    async def aclose(self) -> None:
        for slot in self._idle:
            slot.tree.kill()
        while self._idle:
            await self._retire(self._idle.pop())

    def _suits(self, launch: Launch) -> bool:
        changed = [name for name, value in launch.variables.items() if value != self._variables.get(name)]
        return (
            self._works
            and not launch.sockets
            and (launch.home is None or launch.home.parent == self._scratch)
            and not any(map(_READ_AT_START.match, changed))
            and len(json.dumps(launch.variables)) < _MAX_REQUEST // 2
        )

    async def _fork(self, launch: Launch) -> tuple[Slot, AgentProcess, socket.socket] | None:
        slot, started = None, False
        try:
            with suppress(OSError), trio.move_on_after(_PATIENCE_S):
                slot = await self._take()
                services = self._tier.connect(launch)
                with ExitStack() as handed_over:
                    process, pipes = open_pipes(launch.stack, handed_over)
                    channel, theirs = _pair(launch.stack, handed_over)
                    request = self._request(launch, list(services))
                    socket.send_fds(slot.parent, [request], [*pipes, theirs.fileno()])
                await trio.lowlevel.wait_readable(channel)
                answer, descriptors, _, _ = socket.recv_fds(channel, 1, len(services))
                listeners = [launch.stack.enter_context(socket.socket(fileno=each)) for each in descriptors]
                if answer and len(listeners) == len(services):
                    launch.serve_on(listeners, list(services.values()))
                    started = slot.proven = True
                    return slot, process, channel
            if slot is None or not slot.proven:
                self._works = False  # Some hosts give a sandbox no capabilities, even over itself.
            return None
        finally:
            if slot and not started:
                await self._retire(slot)

    def _request(self, launch: Launch, ports: list[int]) -> bytes:
        tier = self._tier
        opened = tier.network or tier.port or Access.WRITE in tier.view.mounts.values()
        request = {
            "variables": launch.variables,
            "folder": str(tier.program.folder or HOME),
            "home": launch.home and launch.home.name,
            "scratch_mb": SCRATCH_MB,
            "network": tier.network,
            "ports": ports,
            "leaves_nothing": not (opened or launch.home),
            "limits": {"RLIMIT_CORE": 0, "RLIMIT_DATA": tier.memory_mb << 20, "RLIMIT_NPROC": tier.threads},
        }
        return json.dumps(request).encode()

    async def _take(self) -> Slot:
        shown = [_identity(path) for path in self._tier.view.mounts]
        while self._idle:
            slot = self._idle.pop()
            if slot.shown == shown and slot.tree.breach is None:
                return slot
            await self._retire(slot)
        with ExitStack() as kept, ExitStack() as stack:
            parent, theirs = _pair(kept, stack)
            before, after = self._argv
            argv = [*before, _BOOT, "warm", str(theirs.fileno()), *after]
            launch = Launch(dict(self._variables), (), (), self._scratch, stack)
            invocation = self._tier.enclose(argv, launch, [theirs.fileno()], as_parent=True)
            leader, tree, _ = start_tree(invocation, self._warden, stack)
            kept.pop_all()
        return Slot(leader, tree, parent, shown)

    async def _attend(self, slot: Slot, process: AgentProcess, channel: socket.socket) -> None:
        """Only an agent that ends by itself leaves its slot to the next. Any other dies with the slot."""
        status, clean = b"", False
        try:
            status = await _receive(channel)
            clean = bool(status and await _receive(slot.parent))
        finally:
            if clean:
                self._idle.append(slot)
            else:
                await self._retire(slot)
            process.ended(describe(int(status) if status else None, slot.tree.breach))

    async def _retire(self, slot: Slot) -> None:
        await self._warden.end(slot.tree)
        slot.leader.poll()
        slot.parent.close()


def plan_slots(
    tier: BubblewrapTier, variables: Mapping[str, str], warden: Warden, scratch: Path
) -> Slots | None:
    """Slots, unless the program or its view needs something that they cannot safely give."""
    argv = _around_boot(tier.program)
    if argv is None or tier.threads is None or not seccomp.AVAILABLE:
        return None
    for path, access in tier.view.mounts.items():
        if path == Path("/tmp") or any(map(path.is_relative_to, ("/dev", "/proc", str(HOME)))):
            return None  # An episode's own mounts would cover it.
        if access is Access.WRITE and any(_overlap(path, code.resolve()) for code in tier.program.readable):
            return None  # An agent could change the code that the next parent runs.
    return Slots(tier, argv, variables, warden, scratch)


def _around_boot(program: Program) -> tuple[Sequence[str], Sequence[str]] | None:
    """Only the kernel's own Python: another runs its `.pth` files, and the parent has capabilities."""
    if program.argv[:2] == (sys.executable, _BOOT):
        return program.argv[:1], program.argv[2:]
    return (program.argv[:-1], ["puppet"]) if program == puppet() else None


def _overlap(one: Path, other: Path) -> bool:
    return one.is_relative_to(other) or other.is_relative_to(one)


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        found = os.lstat(path)
    except OSError:
        return None
    return found.st_dev, found.st_ino


def _pair(ours: ExitStack, theirs: ExitStack) -> tuple[socket.socket, socket.socket]:
    one, other = socket.socketpair(type=socket.SOCK_SEQPACKET)
    return ours.enter_context(one), theirs.enter_context(other)


async def _receive(source: socket.socket) -> bytes:
    await trio.lowlevel.wait_readable(source)
    with suppress(OSError):
        return source.recv(16)
    return b""
