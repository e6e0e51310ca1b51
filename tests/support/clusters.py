"""A real Dask cluster, started with its own commands. Each worker has a working folder of its own."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from support.commands import wait_until


class Cluster:
    """`inside` is a command that runs another, such as `ip netns exec NAME`."""

    def __init__(self, folder: Path, stack: ExitStack, host: str, inside: Sequence[str]) -> None:
        self._folder, self._stack = folder, stack
        file = folder / "scheduler.json"
        self._start("scheduler", host, inside, {}, "scheduler", "--port", "0", "--scheduler-file", str(file))
        wait_until(lambda: file.exists() and file.read_text().endswith("}"))
        self.address: str = json.loads(file.read_text())["address"]

    def add_worker(
        self, name: str, env: Mapping[str, str], host: str = "127.0.0.1", inside: Sequence[str] = ()
    ) -> subprocess.Popen[bytes]:
        flags = ("--nthreads", "1", "--no-nanny", "--local-directory", "scratch")
        return self._start(name, host, inside, env, "worker", self.address, *flags)

    def wait_for(self, *names: str) -> None:
        logs = [self._folder / f"{name}.log" for name in names]
        wait_until(lambda: all("Registered to" in log.read_text() for log in logs))

    def _start(
        self, name: str, host: str, inside: Sequence[str], env: Mapping[str, str], *words: str
    ) -> subprocess.Popen[bytes]:
        (self._folder / name).mkdir()
        # With its dashboard off, Dask still serves HTTP, and by default on every interface.
        ports = ("--host", host, "--no-dashboard", "--dashboard-address", f"{host}:0")
        with (self._folder / f"{name}.log").open("w") as log:
            process = subprocess.Popen(
                [*inside, sys.executable, "-m", "dask", *words, *ports],
                cwd=self._folder / name,
                env={**os.environ, **env},
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self._stack.callback(kill, process)
        return process


def kill(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


@contextmanager
def open_cluster(folder: Path, host: str = "127.0.0.1", inside: Sequence[str] = ()) -> Iterator[Cluster]:
    with ExitStack() as stack:
        yield Cluster(folder, stack, host, inside)
