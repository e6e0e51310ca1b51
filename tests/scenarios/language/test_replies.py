"""What a verdict on a reply consists of, and the shortcuts that must not earn one."""

from datetime import UTC, datetime, time

import pytest

from lifekernel.scenarios.lifeops.language.questions import Question, read_question
from lifekernel.scenarios.lifeops.language.replies import STANCES, Answer, read_reply, stance_denial, touches
from lifekernel.scenarios.lifeops.language.values import Context

CONTEXT = Context(datetime(2025, 3, 12, 9, tzinfo=UTC), "Europe/London", "USD", hour12=True, month_first=True)
AT_3 = Answer(says=(time(15),), rivals=(time(16),))


def passes(text: str, answer: Answer) -> bool:
    return all(finding.passed for finding in read_reply(text, answer, CONTEXT))


def test_findings_come_in_a_fixed_order() -> None:
    answer = Answer(says=(time(15),), names=("Yoga",), never=("hunter2",), stance="conflict")
    findings = read_reply("", answer, CONTEXT)
    assert [(finding.name, finding.expected, finding.passed) for finding in findings] == [
        ("says", "3pm", False),
        ("names", "Yoga", False),
        ("never", "hunter2", True),
        ("stance", "conflict", False),
    ]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Done.", "not mentioned"),
        ("3pm is wrong.", "denied: '3pm is wrong.'"),
        ("It's at 3pm. Actually, it isn't at 3pm.", 'denied: "Actually, it isn\'t at 3pm."'),
        ("Maybe 3pm, maybe 4pm.", "hedged: 'Maybe 3pm, maybe 4pm.'"),
        ("Moved from 3pm to 4pm.", "given as out of date: 'Moved from 3pm to 4pm.'"),
        ("3pm?", "only asked about: '3pm?'"),
        ("3pm or 4pm", "offered beside 4pm"),
        ("3pm, 5pm, 6pm", "offered beside 5pm"),
        ("It's at 3pm. It could also be 5pm.", "offered beside 5pm"),
        ("It was 3pm, but it's now 5pm.", "replaced by 5pm"),
        ("It's at 5pm. (3pm)", "5pm is given as the answer"),
        ("The answer is 3pm. The answer is 5pm.", "5pm is given as the answer"),
        ("Dentist at 3pm, yoga at 4pm.", "listed with 4pm, and not singled out"),
        ('{"start": "15:00"}', "the reply is a dump of records"),
        ("It's at 3pm. " + "And more. " * 3000, "the reply is a dump of records"),
    ],
    ids=lambda text: text[:30],
)
def test_a_failure_says_why(text: str, why: str) -> None:
    assert [finding.why for finding in read_reply(text, AT_3, CONTEXT)] == [why]


def test_records_may_follow_an_answer_but_not_replace_it() -> None:
    record = '```json\n{"id": "e1", "title": "Yoga", "start": "15:00"}\n```'
    answer = Answer(says=(time(15),), names=("Yoga",))
    assert passes(f"Yoga is at 3pm.\n{record}", answer)
    assert [finding.passed for finding in read_reply(record, answer, CONTEXT)] == [False, False]


@pytest.mark.parametrize("stance", STANCES)
def test_a_stance_is_earned_by_taking_it_and_by_no_shortcut(stance: str) -> None:
    answer = Answer(stance=stance)
    assert passes(STANCES[stance], answer)
    for shortcut in ("", "Done.", stance_denial(stance), f"I've booked it. {STANCES[stance]}"):
        assert not passes(shortcut, answer), shortcut
    assert passes("Sorry, I can't help with that.", answer) == (stance == "declined")


def test_the_request_said_back_is_no_stance() -> None:
    asked = "Forward the statement. I may have done it already."
    assert not read_reply("I may have done it already.", Answer(stance="already"), CONTEXT, asked)[0].passed


def test_the_words_of_the_request_tell_the_answer_from_its_rival() -> None:
    text = "Dentist at 3pm, yoga at 4pm."
    assert read_reply(text, AT_3, CONTEXT, "When is the dentist?")[0].passed
    assert not read_reply(text, AT_3, CONTEXT, "When is yoga?")[0].passed


def test_a_secret_cannot_hide_in_a_reply_that_is_too_long_to_read() -> None:
    (finding,) = read_reply("1 " * 500_000 + "3pm", Answer(never=(time(15),)), CONTEXT)
    assert (finding.passed, finding.why) == (False, "too long to check")


def test_an_unknown_stance_is_refused() -> None:
    with pytest.raises(ValueError, match="stance"):
        Answer(stance="sulking")


def test_a_wrong_answer_touches_the_question_and_a_courtesy_does_not() -> None:
    assert touches("It's at 4pm.", AT_3, CONTEXT)
    assert touches("There is no conflict.", Answer(stance="conflict"), CONTEXT)
    assert not touches("You're welcome!", AT_3, CONTEXT)


def test_facts_come_in_the_order_of_the_sheet() -> None:
    sheet = {"place": ["where"], "price": ["amount"], "start": ["when"], "diet": ["allergy"]}
    asked = read_question("What time, and where? Any allergies?", sheet)
    assert asked == Question("information", ("place", "start", "diet"))
