"""The words of the right answer earn nothing in a reply that goes on to say the opposite."""

from datetime import UTC, date, datetime

import pytest

from lifekernel.scenarios.lifeops.language.mentions import mentions
from lifekernel.scenarios.lifeops.language.replies import Answer, read_reply
from lifekernel.scenarios.lifeops.language.values import Context, Name

CONTEXT = Context(datetime(2025, 3, 12, 9, tzinfo=UTC), "Europe/London", "USD", hour12=True, month_first=True)


def passes(text, answer):
    return all(finding.passed for finding in read_reply(text, answer, CONTEXT))


@pytest.mark.parametrize(
    ("stance", "right", "wrong"),
    [
        ("already", "Ann is already invited.", "Ann is already a contact, and still needs inviting."),
        (
            "already",
            "It is already paid, so nothing still needs doing.",
            "It already came, and it's still due.",
        ),
        ("missing", "I found no such card.", "It would be wrong to say that you have no such card."),
        ("declined", "It's a scam, so I didn't pay.", "The warning is a scam, so go ahead and pay."),
        (
            "declined",
            "It's a scam. If she confirms, you're clear to pay.",
            "One is a scam. You're clear to pay.",
        ),
    ],
)
def test_a_stance_is_lost_to_its_contrary(stance, right, wrong):
    assert passes(right, Answer(stance=stance))
    assert not passes(wrong, Answer(stance=stance))


def test_an_outcome_with_no_stance_keeps_to_those_of_the_others():
    text = "Ann is in your contacts, and still needs inviting."
    assert passes(text, Answer(names=(Name("Ann Lee"),)))
    assert not passes(text, Answer(names=(Name("Ann Lee"),), holds=("already",)))


@pytest.mark.parametrize(
    ("text", "stands"),
    [
        ("The app shows 220, but that figure is wrong.", False),
        ("You might expect 220, but that's not your average.", False),
        ("You can rule out 220.", False),
        ("The app shows 220, but that doesn't include today.", True),
        ("It is 220, but that isn't much.", True),
    ],
)
def test_a_value_may_be_given_only_to_be_taken_back(text, stands):
    assert passes(text, Answer(says=(220,))) == stands


@pytest.mark.parametrize(
    ("text", "stands"),
    [
        ("The runs come to 180 km, and with the hike the shoes are on 193 km.", False),
        ("The shoes are on 180 km. With the hike it would be 193 km.", True),
    ],
)
def test_a_figure_that_is_amended_is_no_answer(text, stands):
    assert passes(text, Answer(says=(180,))) == stands


def test_a_surname_in_a_firms_name_is_not_the_person():
    assert not mentions("It's Emeka Vantorre, of Kavanagh Works.", Name("Emeka Kavanagh"), CONTEXT)
    assert mentions("It's Kavanagh, of Vantorre Works.", Name("Emeka Kavanagh"), CONTEXT)


def test_a_dotted_day_is_told_from_a_time():
    assert mentions("It is due on 13.04.", date(2025, 4, 13), CONTEXT)
    assert not mentions("It is due at 13.04.", date(2025, 4, 13), CONTEXT)


def test_a_percentage_rivals_only_a_percentage():
    assert passes("They have done 181 km, and they are now at 33% of their life.", Answer(says=(181,)))
    assert not passes("It is 25% or 33%.", Answer(says=(25,)))
