"""The bill: what a call costs, and the caps on a run and on an episode."""

import threading
from decimal import Decimal
from pathlib import Path

import pytest
import trio
import trio.testing

from lifekernel.kernel.budget import MAX_CUT_SHORT, Budget
from lifekernel.protocol.errors import CapReached
from support.commands import LIFEKERNEL, by_case, cli, results, rows, started, wait_until
from support.errands import errands
from support.metered import MODEL, caller, case_of, messages, run, summary_of
from support.provider import Provider
from support.provider_replies import Counts, Say
from support.provider_requests import Request


@pytest.fixture(autouse=True)
def chatty(provider: Provider) -> None:
    provider.policy = lambda _: Say("Hello.")


def test_the_cap_holds_with_32_episodes_calling_at_once_and_a_higher_one_finishes(provider: Provider) -> None:
    """No call is answered until all 32 are in play, and each then uses all the output that it may."""
    playing, everyone = set[str](), threading.Event()

    def spendthrift(request: Request) -> Say:
        playing.add(case_of(request))
        if len(playing) == 32:
            everyone.set()
        assert everyone.wait(100)
        return Say("Hello.", counts=Counts(request.tokens, 10**6))

    provider.policy = spendthrift
    scenario = errands(*(f"parallel_{number}" for number in range(32)))
    flags = ("--concurrency", 32, "--max-output-tokens", 1000)
    summary = run(scenario, *caller(), *MODEL, *flags, "--max-cost-usd", 2)
    assert 1.9 < summary["total_cost_usd"] == float(provider.spent) <= 2
    assert (summary["status"], summary["faults"], summary["cost_is_estimate"]) == (3, {}, False)
    assert {row["terminated_reason"] for row in rows("out") if not row["scored"]} == {"cost_exceeded"}
    assert "lifekernel resume out --max-cost-usd" in summary["stderr"]

    summary = summary_of("resume", "out", "--max-cost-usd", 4)
    assert (summary["pass_at_1"], summary["complete"]) == (1, True)
    assert summary["total_cost_usd"] == float(provider.spent)
    assert len(provider.requests) <= 32 * 6 + 1, "only an answer that the cap cut off is bought twice"


def test_a_small_cap_is_spent_on_finishing_episodes(provider: Provider) -> None:
    provider.policy = lambda _: Say("Hello.", counts=Counts(10, 1000))
    flags = ("--seeds", 20, "--concurrency", 20, "--max-output-tokens", 1000, "--max-cost-usd", 0.11)
    summary = run(errands("twice"), *caller(), *MODEL, *flags)
    assert (summary["episodes"]["scored"], len(provider.requests)) == (3, 6)
    assert "spent=$0.0301 projected=$0.60" in summary["stderr"]


def test_a_call_too_large_for_the_cap_stops_no_other_episode(provider: Provider) -> None:
    run(errands("glutton", "calm"), *caller(), *MODEL, "--max-cost-usd", 1)
    assert [(row["passed"], row["terminated_reason"]) for row in rows("out")] == [
        (None, "cost_exceeded"),
        (True, "respond"),
    ]


def test_after_kill_9_our_count_is_an_estimate_and_no_lower(provider: Provider) -> None:
    provider.mishaps += [None, "hang"]
    words = ("run", "--scenario", errands("twice"), *caller(), *MODEL, "--out", "out")
    with started(*LIFEKERNEL, *words):
        wait_until(lambda: len(provider.requests) == 2)
    summary = summary_of("resume", "out")
    assert (summary["pass_at_1"], summary["cost_is_estimate"]) == (1, True)
    assert summary["total_cost_usd"] > provider.spent > 0
    assert [message["source"] for message in messages("model_call")] == ["replay", "provider"]


@pytest.mark.parametrize("case", ["calm", "stream"])
def test_missing_usage_is_charged_at_its_ceiling(provider: Provider, case: str) -> None:
    provider.policy = lambda _: "no usage"
    summary = run(errands(case), *caller(), *MODEL)
    assert (summary["pass_at_1"], summary["cost_is_estimate"]) == (1, True)
    assert summary["total_cost_usd"] > provider.spent > 0


def test_a_call_in_flight_at_the_end_is_settled_at_its_real_cost(provider: Provider) -> None:
    begun = threading.Event()

    def slow(request: Request) -> Say:
        if case_of(request).startswith("late"):
            begun.set()
            provider.closing.wait(1)
        assert begun.wait(100)
        return Say("Hello.")

    provider.policy = slow
    summary = run(errands("abandon"), *caller(), *MODEL)
    assert (len(messages("model_call")), summary["cost_is_estimate"]) == (2, False)
    assert summary["total_cost_usd"] == rows("out")[0]["cost_usd"] == float(provider.spent)


def test_an_unknown_price_is_null_and_takes_no_cap(provider: Provider) -> None:
    unpriced = (*caller(), "--model", "openai/mock")
    summary = run(errands(), *unpriced)
    assert (summary["pass_at_1"], summary["total_cost_usd"], rows("out")[0]["cost_usd"]) == (1, None, None)
    assert "no cost cap holds" in summary["stderr"]
    for cap in ("--max-cost-usd", "--max-episode-cost-usd"):
        result = cli("run", "--scenario", errands(), *unpriced, cap, 1)
        assert (result.exit_code, "--price IN,OUT" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    "model", [("claude-sonnet-4-5",), ("mock", "--price", "3,15"), ("mock", "--price", "3,15,0.3,3.75")]
)
def test_cached_tokens_are_priced_at_their_own_rate(provider: Provider, model: tuple[str, ...]) -> None:
    provider.policy = lambda _: Say("Hello.", counts=Counts(3, 550, cache_write=12_304))
    assert run(errands(), "--agent", "anthropic", "--model", *model)["total_cost_usd"] == 0.054399


@pytest.mark.parametrize("cap", [("--max-episode-tokens", 1500), ("--max-episode-cost-usd", 0.02)])
def test_an_episodes_own_cap_is_the_agents_fault(provider: Provider, cap: tuple[str, float]) -> None:
    provider.policy = lambda _: Say("Hello.", counts=Counts(10, 1000))
    summary = run(errands("calm", "parallel"), *caller(), *MODEL, *cap)
    row = by_case("out")["parallel"]
    assert (summary["complete"], summary["pass_at_1"], len(provider.requests)) == (True, 0.5, 3)
    assert (row["score"], row["fault"], row["terminated_reason"]) == (0, "agent", "cost_exceeded")


def test_the_cache_repeats_a_run_for_nothing_and_shares_no_sample(provider: Provider) -> None:
    scenario, flags = errands("twice"), (*caller(), *MODEL, "--cache", "cache", "--repeats", 2)
    Path(scenario).write_text(Path(scenario).read_text().replace("ferns, orchids, cacti, begonias", "ferns"))
    run(scenario, *flags, "--seed", 1)
    assert len(provider.requests) == 4
    again = run(scenario, *flags, "--seed", 1, "--max-cost-usd", 0, out="again")
    assert (again["total_cost_usd"], again["complete"], len(provider.requests)) == (0, True, 4)
    assert results("again") == results("out")

    run(scenario, *flags, "--seeds", 2, "--max-cost-usd", 0, out="wider")
    assert [row["passed"] for row in rows("wider")] == [None, None, True, True]
    assert len(provider.requests) == 4


async def test_the_cap_is_not_called_spent_while_a_reservation_may_come_back() -> None:
    budget, granted = Budget(Decimal(10), Decimal(0), max_turns=50), list[Decimal]()

    async def reserve() -> None:
        granted.append(await budget.reserve(Decimal(9), Decimal(5)))

    await reserve()
    async with trio.open_nursery() as nursery:
        nursery.start_soon(reserve)
        await trio.testing.wait_all_tasks_blocked()
        assert granted == [9]
        budget.settle(0, Decimal(9), Decimal(4))
    assert granted == [9, 6]
    budget.settle(0, Decimal(6), Decimal(2))
    with pytest.raises(CapReached):
        await reserve()


async def test_episodes_stop_being_tried_when_none_can_be_paid_for() -> None:
    budget, tried = Budget(Decimal(0), Decimal(0), max_turns=50), 0
    for episode in range(100):
        async with budget.admission(episode) as affordable:
            if affordable:
                tried += 1
                budget.cut_short(episode)
    assert tried == MAX_CUT_SHORT
