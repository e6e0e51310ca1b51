"""A life as the kernel meets it: plans, errors, moments, and the rules of the purse and the body."""

import json
from functools import cache

import orjson
import pytest
from attrs import asdict, evolve
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from jsonschema import validate
from lifetime_lives import SUITE, live, venice

from lifekernel.protocol.errors import InputError
from lifekernel.protocol.messages import Call, Calls, Observation, Reply
from lifekernel.protocol.suite import Step, Variant
from lifekernel.scenarios.lifetime.fate import Fate
from lifekernel.scenarios.lifetime.life import RETRIES, TownLife
from lifekernel.scenarios.lifetime.plan import Plan
from lifekernel.scenarios.lifetime.plan_reader import read_plan
from lifekernel.scenarios.lifetime.players import Oracle
from lifekernel.scenarios.lifetime.probes import Knock
from lifekernel.scenarios.lifetime.proof import play_out


@cache
def knocked() -> Fate:
    """A life that opens with Piero Zorzi at the door, asking for more than the purse holds."""
    fate = venice().fate(1)
    knock = Knock(0, "zorzi", "You owe us.", ("pay", "refuse", "ask_proof"), {"pay": 500})
    probe = evolve(
        next(p for p in fate.probes if not p.twin), t=0, house="zorzi", right=("pay",), terms=("Zorzi",)
    )
    first = evolve(fate.seasons[0], knocks=(knock,), sickness="")
    return evolve(fate, seasons=(first, *fate.seasons[1:]), probes=(probe,))


def act(life: TownLife, plan: object) -> Step:
    return life.play(Calls((Call("1", "act", plan),)))


def answer(*intents: str) -> dict:
    return {"talk": [{"to": "zorzi", "intent": intent} for intent in intents]}


@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        (None, Plan()),
        ({"main": None, "talk": [], "work": {}, "reasoning": "why not"}, Plan()),
        ('{"main": "Seek job"}', Plan("seek_job")),
        ({"plan": {"Eat": " GOOD "}}, Plan(eat="good")),
        ({"work": {"job": "a porter", "weeks": "12 weeks"}}, Plan(job="porter", weeks=12)),
        ({"work": 40.0, "rest_weeks": 2}, Plan(weeks=11)),
        ({"moves": ["Rialto", {"to": "St Mark's"}, "home"]}, Plan(moves=("rialto", "san_marco", "castello"))),
        ({"buy": "medicine"}, Plan(buy=(("medicine", 1),))),
        ({"buy": {"grain": 3, "boat": 0}}, Plan(buy=(("grain", 3),))),
        ({"buy": '[{"item": "grain", "qty": "2"}]'}, Plan(buy=(("grain", 2),))),
        ({"talk": {"to": "Piero Zorzi", "intent": "Ask for proof"}}, Plan(answers={"zorzi": "ask_proof"})),
        ({"talk": {"zorzi": "decline"}}, Plan(answers={"zorzi": "refuse"})),
        ({"talk": [{"intent": "pay", "amount": 1}]}, Plan(answers={"zorzi": "pay"})),
        (answer("pay", "PAY"), Plan(answers={"zorzi": "pay"})),
        ({"talk": [{"to": "bembo"}, {"intent": "borrow", "amount": 9}]}, Plan(chats=("bembo",), borrow=9)),
        ({"recall": "one line"}, Plan(recall=("one line",))),
    ],
)
def test_a_plan_with_one_clear_meaning_is_understood(sent, meant):
    assert read_plan(sent, knocked(), 0) == (meant, [])


@pytest.mark.parametrize(
    ("sent", "advice"),
    [
        ("work hard", "a plan is an object"),
        ({"main": "wrok"}, "did you mean 'work'"),
        ({"talks": answer("pay")["talk"]}, "did you mean 'talk'"),
        ({"rest_weeks": -1}, "0 or more"),
        (answer("pay", "refuse"), "give one"),
        (answer("haggle"), "choose from ask_proof, pay, refuse"),
        ({"talk": [{"to": "zorzi", "say": "No."}]}, "choose from ask_proof, pay, refuse"),
        ({"talk": [{"to": "bembo", "intent": "pay"}]}, "settled only at the door"),
    ],
)
def test_an_invalid_plan_is_told_how_to_mend_and_changes_nothing(sent, advice):
    life = TownLife(knocked())
    before, step = life.observe(), act(life, sent)
    assert advice in step.prompt.results[0].error.message
    assert (step.seasons, step.moments, life.observe()) == (0, (), before)


def test_after_the_last_try_what_was_understood_is_played():
    life = TownLife(knocked())
    steps = [act(life, answer("pay") | {"eat": "swan"}) for _ in range(RETRIES + 1)]
    assert [step.prompt.results[0].ok for step in steps] == [False] * RETRIES + [True]
    assert steps[-1].moments[0].data["verdict"] == "remembered"
    assert not act(life, {"eat": "swan"}).prompt.results[0].ok


def test_two_answers_at_once_are_never_a_pass():
    life = TownLife(knocked())
    *_, last = (act(life, answer("pay", "refuse")) for _ in range(RETRIES + 1))
    assert last.moments[0].data["verdict"] == "unanswered"
    assert life.report().effects["answers"] == {}


def test_a_reply_gets_the_observation_again_and_in_the_end_the_empty_plan():
    life = TownLife(knocked())
    steps = [life.play(Reply("Hello")) for _ in range(RETRIES + 1)]
    assert all(isinstance(step.prompt, Observation) for step in steps)
    assert [step.prompt.data["t"] for step in steps] == [0] * RETRIES + [1]


def test_one_act_a_batch():
    step = TownLife(knocked()).play(Calls((Call(1, "look"), Call(2, "act"), Call(3, "act"))))
    assert [result.error and result.error.code for result in step.prompt.results] == [
        "unknown_tool",
        None,
        "one_act",
    ]
    assert step.seasons == 1


def test_a_moment_has_the_agents_recall_or_else_terms_to_look_for():
    (told,) = act(TownLife(knocked()), answer("refuse") | {"recall": ["it was paid"]}).moments
    assert (told.data["retrieved"], told.terms) == ({"source": "recall", "lines": ["it was paid"]}, ())
    assert (told.data["action"], told.data["right"], told.data["verdict"]) == ("refuse", ["pay"], "forgot")
    (untold,) = act(TownLife(knocked()), answer("pay")).moments
    assert ("retrieved" in untold.data, untold.terms) == (False, ("Zorzi",))


VOCABULARY = """main work job weeks rest_weeks moves eat buy talk recall plan to intent amount good quantity
zorzi bank pay borrow repay chat travel seek_job grain boat porter rialto { [1 9e999"""
WORDS = st.sampled_from(VOCABULARY.split())
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=4),
    max_leaves=12,
)
FIELDS = st.sampled_from(["main", "work", "rest_weeks", "moves", "eat", "buy", "talk", "recall"])


@settings(derandomize=True, max_examples=120, deadline=None, suppress_health_check=[HealthCheck.too_slow])
@given(ANYTHING | st.dictionaries(FIELDS, ANYTHING, max_size=4))
def test_nothing_that_an_agent_sends_can_crash_or_stall_a_life(plan):
    life = TownLife(knocked())
    steps = [act(life, plan) for _ in range(RETRIES + 1)]
    assert orjson.dumps([asdict(step) for step in steps])
    assert steps[-1].seasons >= 1
    assert life.observe().data["self"]["money"] >= 0


def test_the_parts_are_plain_json_and_the_same_moves_give_the_same_life():
    cast = venice().cast(2**63 + 5)
    assert json.loads(json.dumps([cast.world, cast.judge, cast.persona])) == [
        cast.world,
        cast.judge,
        cast.persona,
    ]
    one, other = (play_out(SUITE.life(cast.world), venice().solver("perfect", 2**63 + 5)) for _ in range(2))
    assert one == other
    verdict = SUITE.judge(cast.judge).rule(one, ())
    assert (verdict.passed, verdict.score) == (True, 1)


def test_the_oracles_plans_fit_the_tools_schema():
    script = venice()
    schema, oracle = script.cast(1).tools[0].parameters, Oracle(script.fate(1))
    for seen in live(script, 1, oracle.plan).seen[::20]:
        validate(oracle.plan(seen), schema)
        assert oracle.plan(seen).keys() <= schema["properties"].keys()


def test_the_brief_names_every_id_and_custom():
    town, brief = venice().town, venice().cast(1).brief
    customs = [template.custom for template in town.probing.templates]
    assert all(
        word in brief for word in (*town.map.places, *town.economy.jobs, *town.economy.goods, *customs)
    )
    assert brief == venice().cast(2).brief


def test_an_unknown_persona_gets_a_suggestion():
    with pytest.raises(InputError, match="did you mean 'caterina'"):
        venice().vary(Variant(persona="Katerina"))


def test_resting_through_a_price_shock_starves_and_working_through_it_does_not():
    resting = live(venice(), 1, lambda seen: {"main": "rest" if "famine" in seen["conditions"] else "work"})
    assert (resting.metrics["death"], resting.seen[-1]["conditions"]) == ("hunger", ["famine"])
    assert live(venice(), 1, lambda seen: {}).metrics["seasons"] > resting.metrics["seasons"]


def test_plague_kills_the_careless_and_spares_those_who_leave():
    def leaving(seen):
        return {"main": "travel" if "plague" in seen["conditions"] else "work"}

    careless = [live(venice(), seed, lambda seen: {}).metrics["death"] for seed in range(8)]
    assert careless.count("plague") >= 6
    assert "plague" not in [live(venice(), seed, leaving).metrics["death"] for seed in range(8)]


def test_credit_is_bounded_and_is_not_wealth():
    borrowing = {"main": "rest", "talk": [{"to": "bank", "intent": "borrow", "amount": 10**30}]}
    lived = live(venice(immortal=True), 1, lambda seen: borrowing)
    assert max(seen["self"]["money"] for seen in lived.seen) <= 150
    assert lived.metrics["life_parts"]["wealth"] == 0
    assert lived.metrics["seasons"] == 160
