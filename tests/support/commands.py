"""Driving Lifekernel as a user does: its command in this process or in one of its own, and its exports."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import time
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil
import pytest
from click.testing import CliRunner, Result

from lifekernel.agents_sandbox.launcher import bubblewrap_problem, landlock_problem
from lifekernel.kernel.cli import main

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"
LIFEKERNEL = (sys.executable, "-m", "lifekernel")
PATIENCE_S = 60

needs_bubblewrap = pytest.mark.skipif(bool(bubblewrap_problem()), reason=bubblewrap_problem() or "")
needs_landlock = pytest.mark.skipif(bool(landlock_problem()), reason=landlock_problem() or "")
needs_node = pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed")
in_both_tiers = pytest.mark.parametrize(
    "tier", [pytest.param("bubblewrap", marks=needs_bubblewrap), "process"]
)

Row = dict[str, Any]


def cli(*words: object) -> Result:
    """The command in this process, which saves a second of imports."""
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


def rows(folder: str | Path, *flags: str) -> list[Row]:
    result = cli("export", folder, *flags)
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def results(folder: str | Path) -> list[Row]:
    """A run's rows, less the opaque ids."""
    return [row | {"episode": None} for row in rows(folder)]


def traces(folder: str | Path) -> list[Row]:
    """A run's messages, less the opaque ids."""
    found = rows(folder, "--traces")
    for row in found:
        if row["message"]["type"] == "start":
            row["message"]["episode"] = ""
    return found


def by_case(folder: str | Path) -> dict[str, Row]:
    return {row["scenario"].rpartition(".")[2]: row for row in rows(folder)}


def scored(folder: str | Path) -> int:
    """How far a run in progress has got."""
    return sum(row["scored"] for row in rows(folder)) if Path(folder, "run.db").exists() else 0


@contextmanager
def started(
    *words: object, env: dict[str, str] | None = None, **more: Any
) -> Iterator[subprocess.Popen[str]]:
    """A process, which is killed at the end if it still runs."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "stdin": subprocess.DEVNULL} | more
    with subprocess.Popen(
        list(map(str, words)), env=os.environ | (env or {}), text=True, **options
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def finish(process: subprocess.Popen[str]) -> subprocess.CompletedProcess[str]:
    stdout, stderr = process.communicate(timeout=PATIENCE_S)
    return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)


def command(*words: object, env: dict[str, str] | None = None) -> subprocess.CompletedProcess[str]:
    """The command in a process of its own."""
    with started(*LIFEKERNEL, *words, env=env) as process:
        return finish(process)


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


def awkward_agent(*arguments: str) -> str:
    """Copy awkward.py into the working folder, and return its command, by which `survivors` knows it."""
    path = Path(shutil.copy(Path(__file__).with_name("awkward.py"), Path.cwd()))
    return shlex.join([sys.executable, "-S", str(path), *arguments])


def survivors() -> list[psutil.Process]:
    """The processes of this test's awkward agent. A zombie has no command line, and is not among them."""
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if str(Path.cwd() / "awkward.py") in process.cmdline()[:3]:
                found.append(process)
    return found


def install_sums(**suites: str) -> dict[str, str]:
    """Variables under which examples/sums is installed, with more suites if any are given."""
    package, site = EXAMPLES / "sums", Path.cwd() / "site"
    groups = tomllib.loads((package / "pyproject.toml").read_text())["project"]["entry-points"]
    groups["lifekernel.suites"] |= suites
    info = site / "lifekernel_sums-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: lifekernel-sums\nVersion: 1.0\n")
    with (info / "entry_points.txt").open("w") as file:
        for group, points in groups.items():
            print(f"[{group}]", *(f"{name} = {value}" for name, value in points.items()), sep="\n", file=file)
    for module in [*package.glob("*.py"), Path(__file__).with_name("fragile.py")]:
        shutil.copy(module, site)
    return {"PYTHONPATH": os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))}
