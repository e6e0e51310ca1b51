"""Sockets that a `kill -9` of the kernel once left behind."""

import shlex
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pytest

from chaos.processes import kill, playing
from support.commands import LIFEKERNEL, started, wait_until
from support.errands import errands


@pytest.fixture
def temporary(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[Path]:
    """The kernel's temporary folder, with a path short enough for sockets."""
    monkeypatch.chdir(tmp_path)
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        monkeypatch.setenv("TMPDIR", folder)
        yield Path(folder)


def sockets(folder: Path) -> int:
    return sum(path.is_socket() for path in folder.glob("*/*"))


def test_no_socket_is_left_of_a_killed_actor_or_of_an_agent_over_zeromq(temporary: Path) -> None:
    idler = shlex.join([sys.executable, "-Sc", "import time; time.sleep(600)"])
    flags = ("--agent", "zmq", "--agent-cmd", idler, "--scenario", errands(), "--actors", "process")
    with started(*LIFEKERNEL, "run", *flags) as run:
        wait_until(lambda: sockets(temporary) == 5)
        assert kill(playing("actor", run.pid)[0])
    wait_until(lambda: not any(temporary.iterdir()))
