"""`--cluster`, against real Dask workers on the loopback. They have a provider's key, and we have none."""

import shutil
import signal
import threading
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any

import pytest
from attrs import frozen

import lifekernel
from lifekernel.scenarios.lifeops.suite import LifeOps
from support.clusters import Cluster, kill, open_cluster
from support.commands import (
    EXAMPLES,
    LIFEKERNEL,
    awkward_agent,
    cli,
    finish,
    results,
    scored,
    started,
    traces,
    wait_until,
)
from support.errand_model import do_the_errand
from support.errands import errands
from support.provider import PRICE, Provider, open_provider

pytest.importorskip("distributed")

MODEL = {"model": "openai/mock", "price": PRICE}


@frozen
class Farm:
    cluster: Cluster
    provider: Provider


@pytest.fixture(scope="module")
def farm(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Farm]:
    with open_provider(do_the_errand) as provider, open_cluster(tmp_path_factory.mktemp("dask")) as cluster:
        cluster.add_worker("steady", provider.env("openai"))
        cluster.wait_for("steady")
        yield Farm(cluster, provider)


@pytest.fixture(autouse=True)
def fresh_provider(farm: Farm, monkeypatch: pytest.MonkeyPatch) -> None:
    farm.provider.use(monkeypatch)
    farm.provider.policy, farm.provider.spent = do_the_errand, Decimal(0)


def test_the_agent_and_the_scenarios_travel_and_the_rows_are_equal(farm: Farm) -> None:
    flags: dict[str, Any] = {"scenario": errands("calm", "meddle", "exit_early"), "concurrency": 1}
    flags |= {"agent_cmd": awkward_agent(), "seeds": 2}
    far, near = lifekernel.run(cluster=farm.cluster.address, **flags), lifekernel.run(**flags)
    assert far.complete
    assert (results(far.run), traces(far.run)) == (results(near.run), traces(near.run))
    assert cli("verify", far.run).exit_code == 0


def test_a_worker_with_another_suite_version_is_refused(farm: Farm, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(LifeOps, "version", "0-other")
    agent = shutil.copy(EXAMPLES / "python/file_agent.py", ".")
    result = cli("run", "--agent", agent, "--scenario", errands(), "--cluster", farm.cluster.address)
    assert (result.exit_code, "and the run needs 0-other" in result.stderr) == (2, True), result.stderr
    assert not list(Path("runs").iterdir())


def test_ctrl_c_settles_the_lease_and_resume_buys_no_answer_twice(farm: Farm) -> None:
    provider, asked, answer = farm.provider, threading.Event(), threading.Event()

    def stall_at_the_second_call(request: Any) -> Any:
        if request.said_by("tool") and not asked.is_set():
            asked.set()
            answer.wait()
        return do_the_errand(request)

    provider.policy, before = stall_at_the_second_call, len(provider.requests)
    words = ("--agent", "openai", "--model", "openai/mock", "--price", PRICE, "--scenario", errands())
    flags = ("--max-output-tokens", 256, "--cluster", farm.cluster.address, "--out", "out")
    with started(*LIFEKERNEL, "run", *words, *flags) as run:
        wait_until(lambda: asked.is_set() or run.poll() is not None)
        run.send_signal(signal.SIGINT)
        result = finish(run)
        answer.set()
    assert (result.returncode, "Traceback" in result.stderr, scored("out")) == (3, False, 0), result.stderr
    summary = lifekernel.resume("out")
    assert (summary.pass_at_1, len(provider.requests) - before) == (1, 3)
    assert provider.spent <= summary.total_cost_usd < 0.25


def test_a_lost_lease_stays_spent_and_is_not_spent_again(farm: Farm) -> None:
    """Dask gives the dead worker's task to the other, which must decline it."""
    with open_provider(lambda request: kill(doomed) or do_the_errand(request)) as fatal:
        doomed = farm.cluster.add_worker("doomed", fatal.env("openai"))
        farm.cluster.wait_for("doomed")
        # Which worker gets a task is Dask's choice, so a run may pass the doomed one by.
        for _ in range(20):
            farm.provider.spent = Decimal(0)
            summary = lifekernel.run(
                "openai", scenario=errands(), seeds=2, cluster=farm.cluster.address, **MODEL
            )
            if fatal.requests:
                break
    assert (summary.complete, len(fatal.requests), summary.cost_is_estimate) == (True, 1, True)
    assert summary.total_cost_usd == pytest.approx(float(farm.provider.spent) + 0.25)
