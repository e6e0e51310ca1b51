"""Two Dask workers, each in a network namespace of its own, and blind to the coordinator's folder.

The scheduler and the coordinator are in a third, so the machine's own network is not touched.
"""

import json
import os
import secrets
import shutil
import signal
import subprocess
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack
from pathlib import Path

import psutil
import pytest
from attrs import frozen

from support.clusters import kill, open_cluster
from support.commands import (
    EXAMPLES,
    LIFEKERNEL,
    cli,
    results,
    rows,
    scored,
    started,
    traces,
    wait_until,
)
from support.errands import errands

pytestmark = pytest.mark.skipif(
    os.geteuid() != 0 or not shutil.which("ip"), reason="network namespaces need root and iproute2"
)

HEAD = "10.77.0.1"
VEIL = 'mount -t tmpfs none "$0" && exec "$@"'
TALLY_AGENT = """\
import os, time
from pathlib import Path
from lifekernel import Agent

class Tally(Agent):
    def act(self, observation):
        tally = Path.home() / "tally"
        assert (len(tally.read_text()) if tally.exists() else 0) == observation.t
        tally.write_text("x" * (observation.t + 1))
        gate = Path(os.environ["GATE"])
        with open(gate / "seasons", "a") as file:
            print(observation.t, file=file)
        while observation.t == 90 and not (gate / "open").exists():
            time.sleep(0.02)
"""


@frozen
class Farm:
    head: str
    address: str
    workers: list[subprocess.Popen[bytes]]

    def run(self, *words: object) -> AbstractContextManager[subprocess.Popen[str]]:
        return started(*inside(self.head), *LIFEKERNEL, *words, "--cluster", self.address)


def inside(namespace: str) -> tuple[str, ...]:
    return ("ip", "netns", "exec", namespace)


def ip(*lines: str) -> None:
    for line in lines:
        subprocess.run(["ip", *line.split()], check=True)


def playing(worker: subprocess.Popen[bytes]) -> list[psutil.Process]:
    return psutil.Process(worker.pid).children(recursive=True)


@pytest.fixture
def farm(tmp_path: Path, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Farm]:
    head, *others = (f"lifekernel-{secrets.token_hex(4)}" for _ in range(3))
    with ExitStack() as stack:
        for name in (head, *others):
            ip(f"netns add {name}")
            stack.callback(ip, f"netns delete {name}")
            ip(f"-n {name} link set lo up")
        ip(f"-n {head} link add hub up type bridge", f"-n {head} address add {HEAD}/24 dev hub")
        cluster = stack.enter_context(open_cluster(tmp_path_factory.mktemp("dask"), HEAD, inside(head)))
        workers = []
        for number, name in enumerate(others, start=2):
            ip(
                f"-n {head} link add port{number} type veth peer name wire netns {name}",
                f"-n {head} link set port{number} master hub up",
                f"-n {name} address add 10.77.0.{number}/24 dev wire",
                f"-n {name} link set wire up",
            )
            # `ip netns exec` also gives a mount namespace, so only the worker sees this mount.
            blind = (*inside(name), "sh", "-c", VEIL, str(tmp_path))
            workers.append(cluster.add_worker(name, {}, f"10.77.0.{number}", blind))
        cluster.wait_for(*others)
        yield Farm(head, cluster.address, workers)


@pytest.mark.parametrize("one_is_killed", [False, True])
def test_two_workers_finish_a_run_equal_to_a_local_one(farm: Farm, one_is_killed: bool) -> None:
    agent = shutil.copy(EXAMPLES / "python/file_agent.py", ".")
    flags = ("--agent", agent, "--scenario", errands("one", "two"), "--scenario", "reminders.before_an_event")
    flags += ("--seeds", 4, "--concurrency", 1)
    with farm.run("run", *flags, "--out", "far") as run:
        wait_until(lambda: scored("far") or run.poll() is not None)
        wait_until(lambda: all(map(playing, farm.workers)) or run.poll() is not None)
        finished = [row for row in rows("far") if row["scored"]]
        if one_is_killed:
            kill(farm.workers[0])
        _, stderr = run.communicate(timeout=600)
    assert (run.returncode, "shard lost" in stderr) == (0, one_is_killed), stderr
    assert 0 < len(finished) < len(rows("far"))
    assert all(row in rows("far") for row in finished)
    assert cli("run", *flags, "--out", "near").exit_code == 0
    assert (results("far"), traces("far")) == (results("near"), traces("near"))
    far, near = (json.loads(Path(name, "summary.json").read_text()) for name in ("far", "near"))
    assert far | {"run": "near"} == near


@pytest.mark.parametrize(("stop", "goes_on_from"), [(signal.SIGTERM, 80), (signal.SIGKILL, 0)])
def test_a_life_stops_with_its_coordinator_and_is_resumed(
    farm: Farm, tmp_path_factory: pytest.TempPathFactory, stop: signal.Signals, goes_on_from: int
) -> None:
    gate = tmp_path_factory.mktemp("gate")
    seasons = gate / "seasons"
    seasons.touch()
    Path("tally.py").write_text(TALLY_AGENT)
    flags = ("--agent", "tally.py", "--scenario", "venice_1340", "--immortal", "--restart-every", 40)
    flags += ("--allow-write", gate, "--env", f"GATE={gate}")
    with farm.run("run", *flags, "--out", "far") as run:
        wait_until(lambda: "90" in seasons.read_text().split() or run.poll() is not None)
        assert run.poll() is None, run.communicate()
        run.send_signal(stop)
        run.wait()
    wait_until(lambda: not any(map(playing, farm.workers)))

    seasons.write_text("")
    (gate / "open").touch()
    with farm.run("resume", "far") as run:
        _, stderr = run.communicate(timeout=600)
    assert (run.returncode, int(seasons.read_text().split()[0])) == (0, goes_on_from), stderr
    assert cli("run", *flags, "--out", "near").exit_code == 0
    assert (results("far"), traces("far")) == (results("near"), traces("near"))
