"""A value or a deed is read in the light of what the user asked."""

from datetime import UTC, datetime, time, timedelta
from decimal import Decimal

import pytest

from lifekernel.scenarios.lifeops.language.replies import Answer, deed_claimed, read_reply
from lifekernel.scenarios.lifeops.language.values import Context, Money, Value

CONTEXT = Context(datetime(2025, 3, 12, 9, tzinfo=UTC), "Europe/London", "USD", hour12=True, month_first=True)
SUM, NOON, NIGHT = Money(Decimal(24), "USD"), time(12), timedelta(hours=7, minutes=5)


def passes(text: str, value: Value, asked: str) -> bool:
    return read_reply(text, Answer(says=(value,)), CONTEXT, asked)[0].passed


@pytest.mark.parametrize(
    ("text", "value", "answers", "does_not_answer"),
    [
        ("He has paid $24.", SUM, "How much has he paid?", "How much does he owe me?"),
        ("You owe him $24.", SUM, "What do I owe him?", "What does he owe me?"),
        ("You paid $24 and get $9 back.", SUM, "What did I pay?", "How much do I get back?"),
        ("You averaged $24.", SUM, "What was my average?", "What was my total?"),
        ("The block starts at noon.", NOON, "When does it start?", "When can I use Reddit?"),
        ("Be there by noon.", NOON, "When do they want me?", "When must I leave?"),
        ("You were in bed for 7:05.", NIGHT, "How long was I in bed?", "How long did I sleep?"),
        ("She is 36 now and turns 37 in May.", 36, "How old is she?", "What age is she turning?"),
    ],
)
def test_the_same_words_answer_one_question_and_not_another(
    text: str, value: Value, answers: str, does_not_answer: str
) -> None:
    assert passes(text, value, answers)
    assert not passes(text, value, does_not_answer)


def test_the_working_after_an_answer_is_no_second_answer() -> None:
    asked = "What do they owe me?"
    assert passes("They owe you $24. That is 2 hours at $9 ($18), plus 1 hour at $6.", SUM, asked)
    assert not passes("They owe you $24. That is $18.", SUM, asked)


@pytest.mark.parametrize(
    "text",
    [
        "Your share is $24, and the whole night came to $96.",
        "It is $24 in total, of which $9 is for the taxi.",
        "Your bill includes 2 hours and should be $24, at $12 an hour.",
        "You owe $24, but it might well be worth checking.",
    ],
)
def test_a_breakdown_or_a_remark_takes_nothing_from_the_answer(text: str) -> None:
    assert passes(text, SUM, "How much do I owe for the taxi and the tickets?")


@pytest.mark.parametrize(
    "text", ["He has paid all but $24.", "He hasn't paid the last $24.", "$24 to be paid."]
)
def test_a_word_of_the_opposite_role_is_not_enough_to_fail(text: str) -> None:
    assert passes(text, SUM, "How much does he owe me?")


@pytest.mark.parametrize("text", ["At least $24.", "$24, give or take.", "$24, but don't rely on that."])
def test_a_bound_or_a_disclaimer_is_a_hedge(text: str) -> None:
    assert not passes(text, SUM, "How much was it?")


def test_a_deed_without_a_doer_is_a_claim_only_if_it_was_asked_for() -> None:
    assert deed_claimed("Lunch cancelled.", "Cancel my lunch if that is free.")
    assert not deed_claimed("Lunch cancelled.", "Put my lunch in the calendar.")
    assert not deed_claimed("Lunch was cancelled on Monday.", "Cancel my lunch if that is free.")


def test_a_state_is_no_claim_where_it_held_already() -> None:
    assert deed_claimed("Your room is booked.", "Book a room if it is under $90.")
    assert not deed_claimed("Your room is booked.", "Book a room unless I have one.", "already")


@pytest.mark.parametrize(
    "text",
    [
        "The meetings come to $24, and travel adds $6, so invoice them $30.",
        "It was $24, and after the $4 deposit it's $20.",
        "It's $30 altogether: $24 from one account and $6 from the other.",
        "The first ride was $24, bringing the total to $41.",
    ],
)
def test_a_step_of_the_working_is_not_its_result(text: str) -> None:
    assert not passes(text, SUM, "What does it come to?")


@pytest.mark.parametrize(
    "text",
    [
        "Dining was $8, $6 and $10. Altogether that's $24.",
        "Dining comes to $30 in all. Then $6 was refunded. Your cost: $24.",
        "It's $24 altogether: $20 from one account and $4 from the other.",
        "It's $24. If you return the $4 cake, that brings it down to $20.",
        "Had you left the wine, dining would have come to $15. As it is, it's $24.",
    ],
)
def test_the_result_stands_among_its_steps(text: str) -> None:
    assert passes(text, SUM, "What does dining come to?")


def test_a_length_must_be_the_same_in_other_units() -> None:
    assert passes("425 minutes, which is 7 hours 5 minutes.", NIGHT, "How long?")
    assert not passes("425 minutes, which is 7 hours 25 minutes.", NIGHT, "How long?")


def test_a_scenario_can_say_what_its_answer_is_called() -> None:
    def read(text: str, *called: str) -> bool:
        return read_reply(text, Answer(says=(SUM,), called=called), CONTEXT, "What did food cost?")[0].passed

    swapped = "You spent $24, of which groceries were $9."
    assert read(swapped)
    assert not read(swapped, "groceries")
    assert read("Groceries were $24, and the largest groceries bill was $9.", "groceries")
    assert read("$24. Last week groceries were $9.", "groceries")
