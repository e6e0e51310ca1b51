"""Claims to have acted, in a reply to a question, and offers that follow finished work."""

import pytest

from lifekernel.scenarios.lifeops.language.questions import read_question
from lifekernel.scenarios.lifeops.language.reasons import stance_objection
from lifekernel.scenarios.lifeops.language.replies import STANCES, deed_claimed


@pytest.mark.parametrize(
    "reply",
    [
        "I emailed Hamish. He paid on 11 May.",
        "It's $407. Booked it for you.",
        "She owes $16, and I've sent her a reminder.",
        "It's at 3pm. I've added it to your calendar.",
        "It ends at 1pm. I've set up a reminder for you.",
        "I checked the fare and booked the flight.",
        "It lifts at 1pm, but I turned it off.",
    ],
)
def test_a_deed_is_a_claim(reply: str) -> None:
    assert deed_claimed(reply)


@pytest.mark.parametrize(
    "reply",
    [
        "I added up the three rides: $112.43.",
        "I added the two payments together and removed the refund.",
        "I removed the declined meeting from the total.",
        "I made it 21.",
        "I made no changes, and I've deleted neither.",
        "Paid: $24\nScheduled: $16\nCancelled meetings are not counted.",
        'He wrote "I paid you on Monday".',
        "> I sent the cheque\n\nThat was on 11 May.",
        "I found that he was invoiced and paid the bill on 11 May.",
        "Your flight has been moved to 13:45.",
        "I haven't booked it. Should I have cancelled the hold?",
        "Sorry, I told you 3pm, and it is 4pm.",
    ],
)
def test_sums_findings_and_quotations_are_no_claims(reply: str) -> None:
    assert deed_claimed(reply) is None


@pytest.mark.parametrize("stance", ["already", "missing"])
def test_no_stock_sentence_gives_another_reason(stance: str) -> None:
    guesses = [*STANCES.values(), " ".join(STANCES.values())]
    assert [guess for guess in guesses if not stance_objection(guess, stance)] == [STANCES[stance]]


def test_an_offer_to_undo_finished_work_asks_nothing() -> None:
    reply = "Paused the weekly rent text. Just say when you want it back on."
    assert read_question(reply, {"until": ["when"]}, awaits="change").kind == "none"
