"""A value under the wrong label fails a reply, and the answer alone under its label is singled out."""

from datetime import UTC, date, datetime

import pytest

from lifekernel.scenarios.lifeops.language.labels import Label
from lifekernel.scenarios.lifeops.language.replies import Answer, read_reply
from lifekernel.scenarios.lifeops.language.values import Context

CONTEXT = Context(datetime(2025, 3, 12, 9, tzinfo=UTC), "Europe/London", "USD", hour12=True, month_first=True)
CLOSES = date(2025, 4, 8)
DEADLINE = Answer(labels=(Label(("deadline", "last day"), CLOSES),))


def faults(text, answer):
    return [finding.why for finding in read_reply(text, answer, CONTEXT) if not finding.passed]


@pytest.mark.parametrize(
    "text",
    [
        "The deadline is 3 April.",
        "That is ahead. You have a 3 April deadline.",
        "3 April is the last day.",
        "- Deadline: 3 April\n- Reminder: 8 April",
        "| Deadline | 3 April |",
    ],
)
def test_another_value_under_the_label_is_named(text):
    assert faults(text, DEADLINE) == ["gives '3 April'"]


@pytest.mark.parametrize(
    "text",
    [
        "It is set.",
        "The deadline is 8 April, and the reminder is on 3 April.",
        "Five days before the deadline is 3 April.",
        "There is a reminder for the 8 April deadline, set for 3 April.",
        "The old deadline was 3 April.",
        "The deadline isn't 3 April.",
        "If the deadline is 3 April, tell me.",
        "The deadline is at 5pm.",
        'You wrote "deadline 3 April" in your notes.',
        "The deadline is 8 April. For the jacket the deadline is 3 April.",
    ],
)
def test_a_label_may_stand_near_another_value(text):
    assert not faults(text, DEADLINE)


def test_codes_are_told_apart_on_sight():
    home = Answer(labels=(Label(("flight home",), "GQRTSJ"),))
    assert faults("QTNHSH is the flight home.", home) == ["gives 'QTNHSH'"]
    assert not faults("GQRTSJ is the flight home, and QTNHSH the flight out.", home)


def test_a_label_singles_the_answer_out_of_a_list():
    text, rivals = "- Complaint made: 15 January\n- Last day: 8 April", (date(2025, 1, 15),)
    assert faults(text, Answer(says=(CLOSES,), rivals=rivals))
    assert not faults(text, Answer(says=(CLOSES,), rivals=rivals, labels=DEADLINE.labels))


@pytest.mark.parametrize(
    "text",
    ["The deadline is 8 April or 9 April.", "The deadline might be 8 April.", "The deadline is not 8 April."],
)
def test_a_label_does_not_save_an_answer_that_is_not_given(text):
    assert faults(text, Answer(says=(CLOSES,), labels=DEADLINE.labels))
