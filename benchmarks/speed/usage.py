"""What a command costs, with every process below it. Linux only.

`wait4` alone misses a sandbox: a killed bubblewrap never waits for its children, and Linux discards the
times of the processes that die with a pid namespace. So there are two counts, each of which can only fall
short, and the larger is taken: a perf task clock that every descendant inherits, and the times of all that
we reap as a subreaper.
"""

import ctypes
import os
import platform
import resource
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

_LIBC = ctypes.CDLL(None, use_errno=True)
_PR_SET_CHILD_SUBREAPER = 36
_PERF_EVENT_OPEN = {"x86_64": 298, "aarch64": 241}
_SOFTWARE = _TASK_CLOCK = 1
_DISABLED, _INHERIT, _EXCLUDE_KERNEL, _ENABLE_ON_EXEC = 1, 1 << 1, 1 << 5, 1 << 12


class Usage(NamedTuple):
    cpu: float
    wall: float
    peak_mb: float
    """Of the largest process that was waited for."""
    stdout: str


def measure(command: Sequence[str | Path], variables: Mapping[str, str] = {}) -> Usage:
    """Run a command in an empty folder. It must succeed."""
    _LIBC.prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    with tempfile.TemporaryDirectory() as folder, _task_clock() as clock:
        out, err = Path(folder, "stdout"), Path(folder, "stderr")
        reaped, began = _reaped(), time.monotonic()
        with out.open("w") as stdout, err.open("w") as stderr:
            process = subprocess.Popen(
                command, cwd=folder, env={**os.environ, **variables}, stdout=stdout, stderr=stderr
            )
        _, status, own = os.wait4(process.pid, 0)
        process.returncode, wall = os.waitstatus_to_exitcode(status), time.monotonic() - began
        with suppress(ChildProcessError):
            while True:
                os.wait()
        if process.returncode:
            sys.exit(f"{command} ended with status {process.returncode}:\n{err.read_text()[-2000:]}")
        clocked = 0 if clock is None else int.from_bytes(os.read(clock, 8), sys.byteorder) / 1e9
        return Usage(max(clocked, _reaped() - reaped), wall, own.ru_maxrss / 1024, out.read_text())


def has_task_clock() -> bool:
    with _task_clock() as clock:
        return clock is not None


def _reaped() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return children.ru_utime + children.ru_stime


@contextmanager
def _task_clock() -> Iterator[int | None]:
    """A count of nanoseconds that starts in each child at its `exec`, so that our own time is left out."""
    # An ordinary user must ask to exclude the kernel. That affects samples, and not the count.
    flags = _DISABLED | _INHERIT | _EXCLUDE_KERNEL | _ENABLE_ON_EXEC
    attributes = struct.pack("IIQ24xQ16x", _SOFTWARE, 64, _TASK_CLOCK, flags)
    number = _PERF_EVENT_OPEN.get(platform.machine())
    descriptor = _LIBC.syscall(number, attributes, 0, -1, -1, 0) if number else -1
    try:
        yield descriptor if descriptor >= 0 else None
    finally:
        if descriptor >= 0:
            os.close(descriptor)
