"""The processes that this command started. They are found by descent, and never by name."""

import ctypes
import os
import time
from collections.abc import Callable
from contextlib import suppress

import psutil

PATIENCE_S = 120.0

_SET_CHILD_SUBREAPER = 36
_MARKS = {"lifekernel.kernel.mailbox": "actor", "lifekernel.kernel.shards.local": "worker"}


def adopt_orphans() -> None:
    """Whatever outlives its parent then stays our descendant, where it can be found."""
    if ctypes.CDLL(None, use_errno=True).prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0):
        raise OSError(ctypes.get_errno(), "cannot adopt orphans")


def happens(condition: Callable[[], object], seconds: float = PATIENCE_S) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.02)
    return True


def descendants(ancestor: int) -> dict[psutil.Process, list[str]]:
    """Each with its command line. A zombie has none, and is left out."""
    found = {}
    with suppress(psutil.NoSuchProcess):
        for process in psutil.Process(ancestor).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if words := process.cmdline():
                    found[process] = words
    return found


def playing(part: str, kernel: int) -> list[psutil.Process]:
    """The kernel's actors, workers or agents. Every layer of a sandbox counts as its agent."""
    return [process for process, words in descendants(kernel).items() if _part(words) == part]


def _part(words: list[str]) -> str:
    if any(word.endswith("guard.py") for word in words):
        return "guard"
    if "lifekernel" in words:  # A child that has not yet become anything else.
        return "kernel"
    return next((_MARKS[word] for word in words if word in _MARKS), "agent")


def kill(process: psutil.Process) -> bool:
    """psutil refuses if the id has since passed to another process."""
    with suppress(psutil.NoSuchProcess):
        process.kill()
        return True
    return False


def bury_orphans() -> None:
    """Call it with no kernel running, or it may take that kernel's exit status."""
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
