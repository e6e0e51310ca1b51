"""A model in a life: the pluggable memories, and what resuming costs."""

import re
from pathlib import Path

import pytest

import lifekernel
from support.commands import LIFEKERNEL, rows, started, wait_until
from support.provider import PRICE, open_provider
from support.provider_replies import Counts, Say

DATE = re.compile(r"(?:Spring|Summer|Autumn|Winter) 13\d\d(?=[.,].{0,40}You are)")
LIFE = {"scenario": "venice_1340", "immortal": True, "price": PRICE, "out": "out"}


def live_quietly(request):
    if request.tools:
        return Say(calls=[("act", {"eat": "plain", "diary": "A quiet season."})], counts=Counts(1000, 10))
    return Say(f"NOTED {request.said_by('user')[-1][:11]}.", counts=Counts(1000, 10))


@pytest.fixture
def provider(monkeypatch):
    with open_provider(live_quietly) as provider:
        provider.use(monkeypatch, "openai", "anthropic")
        yield provider
        assert provider.rejections == []


def prompts(provider):
    """What the model was shown in each season: its memories, and the season."""
    return [each.said_by("user")[0].split("# This season") for each in provider.requests if each.tools]


def some_seasons(agent, **more):
    """A life that its limit on turns cuts short, with one restart in it."""
    lifekernel.run(agent, **LIFE | {"model": "openai/mock"} | more, max_turns=10, restart_every=6)
    [row] = rows("out")
    assert (row["terminated_reason"], row["turns"]) == ("max_turns", 10), row["detail"]


def test_with_no_memory_the_model_sees_only_the_season(provider):
    some_seasons("memory-none")
    assert {past.split()[-1] for past, _ in prompts(provider)} == {"Nothing."}


def test_full_context_holds_every_season_across_a_restart(provider):
    some_seasons("memory-full", model="anthropic/mock")
    seen = prompts(provider)
    assert DATE.findall(seen[-1][0]) == [DATE.findall(now)[0] for _, now in seen[:-1]]
    assert seen[-1][0].count("A quiet season.") == 9


def test_a_full_home_loses_the_oldest_seasons_and_not_the_life(provider):
    some_seasons("memory-full", max_home_bytes=3000)
    kept = DATE.findall(prompts(provider)[-1][0])
    assert 0 < len(kept) < 6
    assert kept[-1] == "Spring 1342"


def test_compaction_replaces_the_past_with_the_models_summary(provider):
    some_seasons("memory-compact", max_home_bytes=3000)
    past = prompts(provider)[-1][0]
    assert "NOTED" in past
    assert "Spring 1340" not in DATE.findall(past)


def test_notes_are_only_what_the_model_wrote_down(provider):
    some_seasons("memory-notes")
    past = prompts(provider)[-1][0]
    assert (past.count("NOTED"), DATE.findall(past)) == (9, [])


def test_a_class_of_the_users_own_plugs_in(provider):
    Path("mine.py").write_text(
        "from lifekernel import Memory, MemoryAgent\n"
        "class Counter(Memory):\n"
        "    count = 0\n"
        "    def write(self, text): self.count += 1\n"
        "    def recall(self, query): return [str(self.count)]\n"
        "def build_agent(): return MemoryAgent(Counter())\n"
    )
    some_seasons("mine.py")
    assert [int(past.split()[-1]) for past, _ in prompts(provider)] == [0, 1, 2, 3, 4, 5, 0, 1, 2, 3]


def test_a_refused_plan_goes_back_to_the_model_and_the_season_is_remembered_once(provider):
    def stumble(request):
        return live_quietly(request) if request.said_by("tool") else Say(calls=[("act", {"eat": "a horse"})])

    provider.policy = stumble
    some_seasons("memory-full")
    assert "a horse" in provider.requests[1].said_by("tool")[0]
    assert len(DATE.findall(prompts(provider)[-1][0])) == 4


def test_retrieval_finds_most_plants_over_a_whole_life(provider):
    assert lifekernel.run("memory-bm25", **LIFE, model="openai/mock").complete
    moments = [row["message"] for row in rows("out", "--traces") if row["message"]["type"] == "moment"]
    probes = [moment for moment in moments if not moment["twin"]]
    assert {probe["retrieved"]["source"] for probe in probes} == {"recall"}
    found = [
        any(plant["text"][:40] in " ".join(p["retrieved"]["lines"]) for plant in p["plant"]) for p in probes
    ]
    assert sum(found) >= 0.75 * len(probes)


@pytest.mark.parametrize("restarts", [[], ["--restart-every", 50]], ids=["by replay", "from a restart"])
def test_a_life_killed_at_season_80_pays_again_for_one_call_only(provider, restarts):
    provider.mishaps.extend([None] * 80 + ["hang"])
    flags = ["--scenario", "venice_1340", "--immortal", "--model", "openai/mock", "--price", PRICE, *restarts]
    with started(*LIFEKERNEL, "run", "--agent", "openai", *flags, "--out", "out"):
        wait_until(lambda: len(provider.requests) == 81)
    summary = lifekernel.resume("out")
    assert (rows("out")[0]["terminated_reason"], len(provider.requests)) == ("completed", 161)
    assert summary.cost_per_life_usd == pytest.approx(160 * 0.00315)
    assert summary.cost_is_estimate
    assert summary.total_cost_usd >= provider.spent


def test_a_life_that_spends_the_cap_is_finished_under_a_higher_one(provider):
    first = lifekernel.run("memory-none", **LIFE, model="openai/mock", max_cost_usd=0.25, restart_every=50)
    assert (first.complete, rows("out")[0]["terminated_reason"]) == (False, "cost_exceeded")
    assert 50 < len(provider.requests) < 160
    assert provider.spent <= 0.25
    assert lifekernel.resume("out", max_cost_usd=5).total_cost_usd == pytest.approx(float(provider.spent))
    assert (rows("out")[0]["terminated_reason"], len(provider.requests)) == ("completed", 160)
