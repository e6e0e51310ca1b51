"""Only history decides an answer."""

from collections import Counter
from itertools import pairwise

import pytest
from attrs import evolve
from lifetime_lives import live, venice

from lifekernel.protocol.messages import Call, Calls
from lifekernel.protocol.suite import Variant
from lifekernel.scenarios.lifetime import probes
from lifekernel.scenarios.lifetime.fate import Fate
from lifekernel.scenarios.lifetime.life import TownLife
from lifekernel.scenarios.lifetime.people import lineages
from lifekernel.scenarios.lifetime.players import Oracle


@pytest.fixture(scope="module")
def fates() -> list[Fate]:
    return [venice().fate(seed) for seed in range(60)]


def test_a_life_has_32_probes_each_with_a_twin_among_hundreds_of_other_facts(fates):
    for fate in fates:
        pairs = Counter((probe.pair, probe.template, probe.delay) for probe in fate.probes)
        assert list(pairs.values()) == [2] * 32
        assert Counter(p.delay for p in fate.probes if not p.twin) == dict.fromkeys(
            venice().town.probing.delays, 8
        )
        assert len({probe.id for probe in fate.probes}) == 64
        heard = sum(len(season.news) + len(season.events) for season in fate.seasons)
        assert heard - sum(len(probe.facts) for probe in fate.probes) > 400


def test_facts_are_shown_early_enough_and_pay_off_after_their_delay(fates):
    delays = venice().town.probing.delays
    for fate in fates:
        for probe in (probe for probe in fate.probes if not probe.twin):
            assert probe.t - probe.facts[-1].t == delays[probe.delay]
            assert probe.facts[-1].t < (40 if probe.delay == "30_years" else 96)
            assert all(0 <= one.t < other.t for one, other in pairwise(probe.facts))
            assert all(fact.text in getattr(fate.seasons[fact.t], fact.heard_in) for fact in probe.facts)


def test_every_template_meets_every_delay_and_every_answer(fates):
    true = [probe for fate in fates for probe in fate.probes if not probe.twin]
    assert len({(probe.template, probe.delay) for probe in true}) == 16 * 4
    assert len({(probe.template, probe.right) for probe in true}) == 16 * 3


def test_the_splits_share_no_template_and_each_life_still_has_32_probes():
    lives = [venice().vary(Variant(split=split)).fate(3) for split in ("train", "dev", "test")]
    templates = [{probe.template for probe in life.probes} for life in lives]
    assert ([len(each) for each in templates], len(set().union(*templates))) == ([8, 4, 4], 16)
    assert [len(life.probes) for life in lives] == [64] * 3


def test_the_knocks_are_the_same_whatever_the_truth_is(monkeypatch):
    town, stream = venice().town, probes.stream
    one = probes.draw_matters(town, lineages(town, 5), 5)
    monkeypatch.setattr(probes, "stream", lambda seed, name: stream(seed + (name == "truth"), name))
    other = probes.draw_matters(town, lineages(town, 5), 5)
    assert (one.knocks, one.decoys) == (other.knocks, other.decoys)
    assert [p.twin for p in one.probes] != [p.twin for p in other.probes]
    assert sum(a.right != b.right for a, b in zip(one.probes, other.probes, strict=True)) > 30


def test_nothing_that_the_agent_sees_depends_on_the_worlds_copy_of_the_answers():
    fate = venice().fate(3)
    knowing, blind, oracle = TownLife(fate), TownLife(evolve(fate, probes=())), Oracle(fate)
    prompt = knowing.observe()
    while prompt is not None:
        move = oracle.move(prompt)
        prompt = knowing.play(move).prompt
        assert blind.play(move).prompt == prompt
    assert blind.report() == knowing.report()


def test_two_agents_meet_the_same_history_facts_and_knocks():
    script = venice(immortal=True)
    diligent = live(script, 7, Oracle(script.fate(7)).plan).seen
    absent = live(venice("caterina", immortal=True), 7, lambda seen: {"main": "travel"}).seen
    for season, one, other in zip(script.fate(7).seasons, diligent, absent, strict=True):
        assert all(one[key] == other[key] for key in ("date", "news", "visitors", "market", "conditions"))
        assert all(event in one["text"] and event in other["text"] for event in season.events)


def test_the_dead_pay_no_visits_and_leave_heirs():
    seen = live(venice(immortal=True), 2, lambda seen: {}).seen
    living = {f"{house.given} {house.surname}" for house in venice().town.houses.values()}
    founders = set(living)
    for season in seen:
        for death in (line for line in season["news"] if " has died at " in line):
            living.remove(death.partition(" the ")[0])
            living.add(death.split(", ")[1])
        assert {person["name"] for person in season["visitors"] + season["nearby"]} <= living
    assert len(living) == 40
    assert len(living & founders) < 15


def test_history_falls_on_its_dates():
    seen = {season["date"]: season for season in live(venice(immortal=True), 1, lambda seen: {}).seen}
    assert "Black Death" in seen["Spring 1348"]["text"]
    assert "beheaded" in seen["Spring 1355"]["text"]
    assert seen["Summer 1361"]["conditions"] == ["plague"]
    assert seen["Summer 1379"]["conditions"] == ["famine", "war"]


def test_nothing_that_the_agent_writes_comes_back_to_it():
    life = TownLife(venice().fate(1))
    talk = [
        {"to": person["id"], "intent": "chat", "say": "xyzzy"} for person in life.observe().data["nearby"]
    ]
    step = life.play(Calls((Call(1, "act", {"diary": "xyzzy", "recall": ["xyzzy"], "talk": talk}),)))
    assert step.prompt.results[0].value["conversations"]
    assert "xyzzy" not in str(step.prompt)
