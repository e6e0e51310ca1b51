"""Knowing which processes are an agent's, holding them to their limits, and ending them."""

import os
import signal
import time
from contextlib import suppress
from typing import IO

import psutil
import trio
from attrs import Factory, define

MAX_PROCESSES = 256
POLL_S = 0.25
MARK = "LIFEKERNEL_SCRATCH"
"""A variable that differs for each agent. It gives away a process that has left its parent and session."""

_PATIENCE_S = 10
_PATROL_SHARE, _SLOWEST_POLL_S = 0.03, 2.0


@define(eq=False)
class Tree:
    """One agent's processes. `breach` is the limit for which they were killed, if any."""

    leader: int
    mark: str | None
    members: dict[int, psutil.Process] = Factory(dict)
    breach: str | None = None

    def kill(self) -> None:
        # The group first: killing bubblewrap alone, just after it starts, leaves its sandbox running.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.leader, signal.SIGKILL)
        for process in self.members.values():
            with suppress(psutil.Error):
                process.kill()  # psutil checks that the number has not passed to another process.

    def is_alive(self) -> bool:
        return any(map(_is_alive, self.members.values()))

    def uses_more_than(self, limit: int) -> bool:
        # Resident size is cheap to read, but it counts the pages that forks share once for each.
        processes = self.members.values()
        return sum(map(_resident, processes)) > limit and sum(map(_fair_share, processes)) > limit


class Warden:
    """Keeps the trees of one run. Each process on the machine is looked at once, so polling is cheap."""

    def __init__(self, memory_mb: int, guard: IO[bytes]) -> None:
        self._memory_mb = memory_mb
        self._guard = guard
        self._trees: dict[int, Tree] = {}
        self._owners: dict[int, Tree | None] = dict.fromkeys(psutil.pids())

    def adopt(self, leader: int, mark: str | None) -> Tree:
        """Watch, until `end`, the tree of a process that has just been started in a session of its own."""
        tree = self._trees[leader] = Tree(leader, mark)
        self._owners.pop(leader, None)
        self._tell_guard(leader)
        return tree

    async def patrol(self) -> None:
        """Kill each tree that passes a limit. The system's own limit holds only for a single process."""
        effort = 0.0
        while True:
            # With hundreds of agents, a round every POLL_S would be much of the kernel's work.
            await trio.sleep(min(max(POLL_S, effort / _PATROL_SHARE), _SLOWEST_POLL_S))
            began = time.thread_time()
            self._take_census()
            for tree in self._trees.values():
                if tree.breach is None and (breach := self._breach(tree)):
                    tree.breach = breach
                    tree.kill()
            effort = time.thread_time() - began

    async def end(self, tree: Tree) -> None:
        """Kill a tree and wait until it is gone. Only a process stuck in a system call outlasts this."""
        pause = 0.002
        with trio.move_on_after(_PATIENCE_S, shield=True):
            while True:
                alive = tree.is_alive()
                # Before the kill, while each process can still be traced through its parent.
                newcomers = self._take_census()
                tree.kill()
                if alive:
                    await trio.sleep(pause)
                    pause = min(2 * pause, 0.1)
                elif tree in newcomers or None in newcomers:
                    # One may have forked since it was listed, and exited before it showed whose it was.
                    await trio.lowlevel.checkpoint()
                else:
                    break
        del self._trees[tree.leader]
        self._tell_guard(-tree.leader)
        for orphan in tree.members.keys() - {tree.leader}:
            # As the first process of a container we inherit orphans, and nobody else will reap them.
            with suppress(ChildProcessError):
                os.waitpid(orphan, os.WNOHANG)

    def _breach(self, tree: Tree) -> str | None:
        if len(tree.members) > MAX_PROCESSES:
            return f"passed the limit of {MAX_PROCESSES} processes"
        if tree.uses_more_than(self._memory_mb << 20):
            return f"passed the memory limit of {self._memory_mb} MB"
        return None

    def _take_census(self) -> set[Tree | None]:
        """Returns the owners of the processes that are new since the last one."""
        present = set(psutil.pids())
        for pid in self._owners.keys() - present:
            if tree := self._owners.pop(pid):
                tree.members.pop(pid, None)
        return {self._owner(pid) for pid in present - self._owners.keys()}

    def _owner(self, pid: int) -> Tree | None:
        if pid not in self._owners:
            self._owners[pid] = None
            with suppress(psutil.Error, OSError, RecursionError):
                process = psutil.Process(pid)
                tree = self._trees.get(os.getsid(pid)) or self._owner(process.ppid()) or self._marked(process)
                if tree:
                    self._owners[pid], tree.members[pid] = tree, process
        return self._owners[pid]

    def _marked(self, process: psutil.Process) -> Tree | None:
        marked = {tree.mark: tree for tree in self._trees.values() if tree.mark}
        return marked.get(process.environ().get(MARK, "")) if marked else None

    def _tell_guard(self, number: int) -> None:
        with suppress(BrokenPipeError):
            self._guard.write(b"%d\n" % number)


def _is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.Error):
        # A process whose first thread has exited looks dead while its other threads run.
        return process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1
    return False


def _resident(process: psutil.Process) -> int:
    with suppress(psutil.Error):
        return int(process.memory_info().rss)
    return 0


def _fair_share(process: psutil.Process) -> int:
    with suppress(psutil.Error):
        memory = process.memory_full_info()
        return int(getattr(memory, "pss", memory.uss))
    return _resident(process)
