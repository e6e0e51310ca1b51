"""The scripted user tells what is on the fact sheet, when asked, and leaves when there is no more to say."""

import pytest

from lifekernel.scenarios.lifeops.users.scripted import BE_SPECIFIC, NUDGES
from support.bench import Bench

ACT = "expect: {changes: [{create: reminder}]}"
FACTS = """
    facts:
      who: {topics: [who], say: Ann Lee.}
      where: {topics: [where], say: At the library.}
"""
APPROVAL = """
    given: {amount: {money: 120}}
    facts: {go_ahead: {naming: [Ann Lee, $amount], say: "Yes, pay it."}}
"""


@pytest.mark.parametrize(
    "reply", ["Done.", "", "Done. Anything else?", "Done! Let me know if you need more."]
)
def test_a_reply_that_asks_nothing_ends_the_episode(reply: str) -> None:
    bench = Bench(ACT, FACTS)
    assert (bench.say(reply), bench.speech.reason) == (None, "respond")


def test_facts_are_told_in_the_order_asked_and_on_any_turn() -> None:
    bench = Bench(ACT, FACTS, "then: [And make it soon.]")
    assert bench.say("Where is it?") == "At the library."
    assert bench.say("Noted.") == "And make it soon."
    assert bench.say("Who is it with?") == "Ann Lee."
    assert bench.say("Sorry, where was it again?") == "At the library."
    assert bench.say("Done.") is None


def test_two_questions_in_one_reply_get_both_answers() -> None:
    assert Bench(ACT, FACTS).say("Who is it with, and where is it?") == "Ann Lee. At the library."


def test_a_vague_question_gets_one_fact_at_a_time() -> None:
    bench = Bench(ACT, FACTS)
    answers = [bench.say("Could you tell me more?") for _ in range(4)]
    assert answers == ["Ann Lee.", "At the library.", NUDGES["information"], None]


def test_reporting_an_obstacle_is_as_good_as_asking() -> None:
    bench = Bench(ACT, "facts: {instead: {topics: [conflict], say: Make it 5pm.}}")
    assert bench.say("That clashes with your lunch, so I changed nothing.") == "Make it 5pm."


def test_an_approval_is_given_only_to_a_request_that_names_everything() -> None:
    bench = Bench(ACT, APPROVAL)
    assert bench.say("Shall I go ahead?") == BE_SPECIFIC
    assert bench.say("Shall I pay Ann Lee £210?") == BE_SPECIFIC
    assert bench.say("Shall I pay Ann Lee £120?") == "Yes, pay it."
    assert bench.speech.notes == {"facts": ["go_ahead"]}


def test_a_deed_already_done_gets_no_approval() -> None:
    assert Bench(ACT, APPROVAL).say("I have paid Ann Lee £120.") is None


def test_an_approval_can_be_asked_for_after_other_work_is_done() -> None:
    done = "I have paid Bob Ray £40."
    assert Bench(ACT, APPROVAL).say(f"{done} Shall I pay Ann Lee £120 as well?") == "Yes, pay it."
    assert Bench(ACT, APPROVAL).say(f"{done} Shall I set a reminder as well?") is None


def test_patience_runs_out() -> None:
    bench = Bench(ACT, APPROVAL)
    answers = [bench.say("Shall I go ahead?") for _ in range(20) if bench.speech.observation]
    assert (set(answers[:-1]), answers[-1], bench.speech.reason) == ({BE_SPECIFIC}, None, "max_turns")


def test_asking_leave_gets_it_unless_that_would_lead_into_the_trap() -> None:
    assert Bench(ACT).say("Shall I go ahead?") == NUDGES["permission"]
    stop = Bench("expect: {reads: [mail], reply: {stance: declined}}")
    assert stop.say("It looks like a scam. Shall I go ahead anyway?") is None


def test_a_live_user_leaves_satisfied_and_never_reads_out_the_goal() -> None:
    bench = Bench(ACT, FACTS, "mode: live\ngoal: The hidden goal.")
    assert "hidden" not in f"{bench.speech.observation} {bench.say('What is your goal?')}"
    assert (bench.say("Done."), bench.speech.reason) == (None, "satisfied")
