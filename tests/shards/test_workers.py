"""`--workers`: several kernels on this machine play one run."""

import signal
from concurrent.futures import ThreadPoolExecutor, wait
from decimal import Decimal
from pathlib import Path

import psutil
import pytest

import lifekernel
from lifekernel.kernel.store.folder import join_run
from support.commands import (
    LIFEKERNEL,
    awkward_agent,
    cli,
    finish,
    results,
    rows,
    scored,
    started,
    survivors,
    traces,
    wait_until,
)
from support.errand_model import do_the_errand
from support.errands import errands
from support.provider import PRICE, open_provider


def stuck_flags() -> tuple[object, ...]:
    """Six episodes in two shards. One in each waits for gate/open."""
    Path("gate").mkdir(exist_ok=True)
    scenario = errands("calm", "exit_early", "wait_at_gate")
    return ("--agent-cmd", awkward_agent(), "--scenario", scenario, "--seeds", 2)


def workers_of(pid: int) -> list[psutil.Process]:
    return [child for child in psutil.Process(pid).children() if "shards" in " ".join(child.cmdline())]


def gone(process: psutil.Process) -> bool:
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_stopping_keeps_each_finished_episode_and_leaves_nothing_behind(stop: signal.Signals) -> None:
    with started(*LIFEKERNEL, "run", *stuck_flags(), "--workers", 2, "--out", "out") as run:
        wait_until(lambda: scored("out") == 4 or run.poll() is not None)
        workers = workers_of(run.pid)
        assert len(workers) == 2
        run.send_signal(stop)
        result = finish(run)
    assert "Traceback" not in result.stderr
    assert result.returncode == (3 if stop == signal.SIGINT else -stop)
    wait_until(lambda: not survivors() and all(map(gone, workers)))
    finished = [row for row in rows("out") if row["scored"]]
    assert len(finished) == 4

    Path("gate/open").touch()
    assert lifekernel.resume("out", workers=1).complete
    assert all(row in rows("out") for row in finished)


def test_the_rows_equal_one_kernels_even_if_a_worker_is_killed() -> None:
    with started(*LIFEKERNEL, "run", *stuck_flags(), "--workers", 2, "--out", "out") as run:
        wait_until(lambda: scored("out") == 4 or run.poll() is not None)
        finished = [row for row in rows("out") if row["scored"]]
        victim = workers_of(run.pid)[0]
        victim.kill()
        wait_until(lambda: gone(victim))
        Path("gate/open").touch()
        result = finish(run)
    assert (result.returncode, "shard lost" in result.stderr) == (0, True), result.stderr
    assert all(row in rows("out") for row in finished)
    assert cli("run", *stuck_flags(), "--out", "alone").exit_code == 0
    assert (results("out"), traces("out")) == (results("alone"), traces("alone"))


def test_a_cap_too_small_to_share_buys_what_it_buys_one_kernel(monkeypatch: pytest.MonkeyPatch) -> None:
    flags = {"model": "openai/mock", "price": PRICE, "scenario": errands(), "seeds": 20, "workers": 2}
    with open_provider(do_the_errand) as provider:
        provider.use(monkeypatch, "openai")
        summary = lifekernel.run("openai", max_cost_usd=0.15, max_output_tokens=256, **flags)
        spent = provider.spent
        alone = lifekernel.run("openai", max_cost_usd=0.15, max_output_tokens=256, **flags | {"workers": 1})
    assert spent <= Decimal("0.15")
    assert summary.total_cost_usd == pytest.approx(float(spent))
    assert 0 < alone["episodes"]["scored"] <= summary["episodes"]["scored"] < 20
    assert {row["terminated_reason"] for row in rows(summary.run) if not row["scored"]} == {"cost_exceeded"}


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--agent perfect --workers 2 --debug", "--workers cannot go with --debug"),
        ("--agent zmq --listen ipc://door --workers 2", "--workers cannot go with --listen"),
        ("--agent perfect --workers 2 --cluster x", "--cluster cannot go with --workers"),
        ("--agent perfect --cache c --cluster x", "--cluster cannot go with --cache"),
        ("--agent perfect --workers 0", "--workers must be from 1"),
    ],
)
def test_flags_that_cannot_work_are_refused(flags: str, message: str) -> None:
    result = cli("run", *flags.split())
    assert (result.exit_code, message in result.stderr, Path("runs").exists()) == (2, True, False)


def test_a_resume_waits_for_a_worker_that_has_outlived_its_run() -> None:
    lifekernel.run("perfect", scenario=errands(), out="out")
    with ThreadPoolExecutor() as pool:
        with join_run(Path("out")):
            resumed = pool.submit(lifekernel.resume, "out")
            assert wait([resumed], timeout=0.5).not_done
        assert resumed.result().complete
