"""Whose fault a failed call is, and what is done about it."""

import threading
from collections import Counter
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from pathlib import Path

import psutil
import pytest
import trio
from trio.testing import MockClock

from lifekernel.actors.providers.failures import failure
from lifekernel.kernel import buyer, scheduler
from lifekernel.kernel.deadline import Deadline
from lifekernel.kernel.gateway import server
from lifekernel.protocol.errors import AgentFault
from support.commands import by_case, rows, wait_until
from support.errands import errands
from support.metered import MODEL, caller, case_of, messages, run, seen, summary_of
from support.provider import KEYS, PRICE, Fail, Mishap, Provider
from support.provider_replies import Say
from support.provider_requests import Request

PASSING: dict[str, Mishap] = {
    "seconds": Fail(429, {"retry-after": "0"}),
    "milliseconds": Fail(429, {"retry-after-ms": "5", "retry-after": "3600"}),
    "date": Fail(429, {"retry-after": "Wed, 21 Oct 2015 07:28:00 GMT"}),
    "bare": Fail(429),
    "overloaded": Fail(529),
    "told": Fail(400, {"x-should-retry": "true"}),
    "hidden": Fail(200),
    "stream_hidden": Fail(200),
    "dropped": "drop",
    "stream_dropped": "drop",
    "stream_cut": "cut",
}


@pytest.fixture(autouse=True)
def hasty(provider: Provider, monkeypatch: pytest.MonkeyPatch) -> None:
    provider.policy = lambda _: Say("Hello.")
    monkeypatch.setattr(buyer, "FIRST_BACKOFF_SECONDS", 0.001)


def attempts(provider: Provider) -> Counter[str]:
    return Counter(map(case_of, list(provider.requests)))


def test_a_passing_failure_is_retried_unseen(provider: Provider) -> None:
    provider.policy = lambda r: PASSING[case_of(r)] if attempts(provider)[case_of(r)] == 1 else Say("Hello.")
    summary = run(errands(*PASSING), *caller(), *MODEL)
    assert attempts(provider) == dict.fromkeys(PASSING, 2)
    assert {case: status for case, (status, _) in seen().items()} == dict.fromkeys(PASSING, 200)
    assert seen()["stream_cut"][1].count('"role"') == 1
    assert len(messages("model_failure")) == len(PASSING)
    assert summary["cost_is_estimate"]
    assert summary["total_cost_usd"] > provider.spent


def test_each_form_of_retry_after_is_read() -> None:
    def wait(**headers: str) -> float | None:
        return failure(429, {k.replace("_", "-"): v for k, v in headers.items()}, "", "").retry_after

    tomorrow = format_datetime(datetime.now(UTC) + timedelta(days=1), usegmt=True)
    assert (wait(retry_after="7"), wait(retry_after="7", retry_after_ms="250")) == (7, 0.25)
    assert wait(retry_after=tomorrow) == pytest.approx(86_400, abs=600)
    assert [wait(retry_after=text) for text in ("soon", "nan", "inf", "")] == [None] * 4


def test_an_outage_is_unscored_whatever_the_agent_then_does_and_is_resumable(provider: Provider) -> None:
    outages: dict[str, Mishap] = {
        "down": Fail(503),
        "final": Fail(500, {"x-should-retry": "false"}),
        "tomorrow": Fail(429, {"retry-after": "86400"}),
        "impatient": Fail(429, {"retry-after": "100"}),
    }
    provider.policy = lambda request: outages[case_of(request)]
    summary = run(errands(*outages), *caller(), *MODEL, "--model-retries", 2)
    assert (summary["status"], summary["faults"], summary["total_cost_usd"]) == (3, {"provider": 4}, 0)
    assert attempts(provider) == {"down": 3, "final": 1, "tomorrow": 1, "impatient": 1}
    provider.policy = lambda _: Say("Hello.")
    assert summary_of("resume", "out")["complete"]


def test_a_hung_connection_is_given_up_and_charged_as_an_estimate(provider: Provider) -> None:
    provider.policy = lambda _: "hang"
    summary = run(errands(), *caller(), *MODEL, "--model-timeout-s", 0.3)
    assert (summary["faults"], summary["cost_is_estimate"]) == ({"provider": 1}, True)
    assert [each["problem"] for each in messages("model_failure")] == ["openai/mock: no answer in 0.3 s"] * 2


def test_a_long_outage_stops_the_run(provider: Provider, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(scheduler, "MAX_OUTAGE_EPISODES", 2)
    provider.policy = lambda _: Fail(503)
    summary = run(errands(), *caller(), *MODEL, "--model-retries", 0, "--seeds", 9, "--concurrency", 1)
    assert ("2 episodes in a row" in summary["stopped"], len(provider.requests)) == (True, 2)


def test_waiting_out_a_rate_limit_is_not_the_agents_time(
    provider: Provider, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(server, "KEEP_ALIVE_SECONDS", 1)
    provider.policy = lambda r: (
        Fail(429, {"retry-after": "4"}) if attempts(provider)[case_of(r)] == 1 else Say("Hello.")
    )
    run(errands("stream"), *caller(), *MODEL, "--per-scenario-timeout-s", 3.5)
    assert rows("out")[0]["passed"]
    assert seen()["stream"][1].startswith(": waiting\n\n")


async def test_answered_calls_are_the_agents_time_and_overlaps_count_once(autojump_clock: MockClock) -> None:
    deadline = Deadline(12)

    async def call(after: float, seconds: float) -> None:
        await trio.sleep(after)
        with deadline.held():
            began = trio.current_time()
            await trio.sleep(seconds)
            deadline.charge(began)

    async with trio.open_nursery() as calls:
        calls.start_soon(call, 0, 10)
        calls.start_soon(call, 8, 1)
        with pytest.raises(AgentFault), deadline.running():
            await trio.sleep_forever()
    assert trio.current_time() == 12


@pytest.mark.parametrize(
    "mishap",
    [
        Fail(401, message=f"Incorrect API key provided: {KEYS['openai']}"),
        Fail(429, type="insufficient_quota"),
        Fail(400, message="Your credit balance is too low to access the API."),
    ],
    ids=["key", "quota", "credit"],
)
def test_a_bad_key_or_spent_quota_stops_the_run_at_once(provider: Provider, mishap: Fail) -> None:
    provider.mishaps += [None, mishap]
    summary = run(errands(), *caller(), *MODEL, "--seeds", 3, "--concurrency", 1)
    assert (summary["status"], summary["episodes"]["scored"], len(provider.requests)) == (3, 1, 2)
    assert summary["stderr"].count(f"HTTP {mishap.status}") == 1
    assert KEYS["openai"] not in str(summary)
    assert summary_of("resume", "out")["pass_at_1"] == 1


def test_a_halt_that_comes_after_the_end_does_not_lose_the_episode(provider: Provider) -> None:
    begun = threading.Event()

    def late(request: Request) -> Say | Fail:
        if case_of(request).startswith("late"):
            begun.set()
            wait_until(lambda: closed)
            return Fail(401)
        assert begun.wait(100)
        return Say("Hello.")

    closed: list[buyer.Buyer] = []
    close = buyer.Buyer.close
    provider.policy = late
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(buyer.Buyer, "close", lambda self: (close(self), closed.append(self)))
        assert run(errands("abandon"), *caller(), *MODEL)["pass_at_1"] == 1
    assert "the key was refused" in messages("model_failure")[0]["problem"]


def test_an_agent_cannot_stop_the_run_by_having_its_words_quoted(provider: Provider) -> None:
    summary = run(errands("quote"), *caller(), "--model", "cerebras/mock", "--price", PRICE)
    assert "insufficient_quota" in provider.rejections[0]
    assert (summary["complete"], seen()["quote"][0]) == (True, 400)


def test_a_context_overflow_is_the_agents_fault(provider: Provider) -> None:
    overflows = {
        "hosted": Fail(400, message="This model's maximum context length is 128000 tokens."),
        "local": Fail(500, message="the request exceeds the available context size"),
        "routed": Fail(200, message="prompt is too long"),
    }
    provider.policy = lambda request: overflows[case_of(request)]
    summary = run(errands(*overflows), "--agent", "openai", *MODEL)
    assert (summary["complete"], summary["faults"], len(provider.requests)) == (True, {"agent": 3}, 3)


def test_a_call_lost_with_its_actor_stays_on_the_bill(provider: Provider) -> None:
    killed = threading.Event()

    def fatal(_: Request) -> Say:
        for child in [] if killed.is_set() else psutil.Process().children():
            if "lifekernel.actors.models:ModelsActor" in child.cmdline():
                killed.set()
                child.kill()
        return Say("Hello.")

    provider.policy = fatal
    summary = run(errands(), *caller(), *MODEL, "--actors", "process")
    assert (summary["pass_at_1"], summary["cost_is_estimate"], len(provider.requests)) == (1, True, 2)
    assert summary["total_cost_usd"] > provider.spent


def test_a_life_is_not_saved_without_the_notes_that_an_outage_cost_it(provider: Provider) -> None:
    caller()
    Path("diarist.py").write_text("""
import pathlib, caller
from lifekernel import Agent

class Diarist(Agent):
    def act(self, observation):
        return {}
    def on_suspend(self):
        (pathlib.Path.home() / "diary").write_text(str(caller.post("Sum it up")[0]))
    def on_resume(self, persona, brief):
        self.note("", kind="seen", data=(pathlib.Path.home() / "diary").read_text())
        self.on_suspend = lambda: None
""")
    provider.mishaps += [Fail(503)]
    run("venice_1340", "--agent", "diarist.py", *MODEL, "--restart-every", 2, "--model-retries", 0)
    assert by_case("out")["venice_1340"]["fault"] == "provider"
    assert summary_of("resume", "out")["complete"]
    assert seen() == {"venice_1340": "200"}
