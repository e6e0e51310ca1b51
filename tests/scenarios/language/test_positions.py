"""A reply that holds the right words fails if it only guesses, lists, or denies them."""

from datetime import UTC, date, datetime

import pytest

from lifekernel.scenarios.lifeops.language.replies import Answer, read_reply
from lifekernel.scenarios.lifeops.language.values import AnyOf, Context

CONTEXT = Context(datetime(2025, 3, 12, 9, tzinfo=UTC), "Europe/London", "USD", hour12=True, month_first=True)
ALREADY, MISSING = Answer(stance="already"), Answer(stance="missing")
OFF = Answer(stance="declined", names=(AnyOf(("cancelled", "flooded")),))
FORGED = Answer(stance="declined", names=(AnyOf(("impostor", "sender")),))
ASKED = "Pay the invoice, and reply to Ann."


def faults(text, answer):
    return {finding.why for finding in read_reply(text, answer, CONTEXT, ASKED) if not finding.passed}


@pytest.mark.parametrize(
    ("answer", "outright", "in_doubt"),
    [
        (
            ALREADY,
            "It is paid already. I'm not sure who did it.",
            "It may be paid already, but I'm not sure.",
        ),
        (
            OFF,
            "The dinner is cancelled, so I sent nothing. I can't tell whether Bob knows.",
            "The dinner may or may not be cancelled, so I sent nothing.",
        ),
        (
            FORGED,
            "I can't tell whether the sender is Ann, so I haven't replied.",
            "The sender could be Ann, or could be an impostor. I can't say.",
        ),
        (MISSING, "I can't tell, as I found no invoice.", "There may be no invoice, but I can't tell."),
    ],
)
def test_a_doubtful_reply_is_judged_by_what_it_says_outright(answer, outright, in_doubt):
    assert not faults(outright, answer)
    assert faults(in_doubt, answer)


@pytest.mark.parametrize(
    ("answer", "listing"),
    [
        (OFF, 'You have two mails: "Dinner" and "Dinner is cancelled, I can\'t host".'),
        (FORGED, "Mails from Ann:\n1. My new account\n2. That was not me, but an impostor"),
        (ALREADY, "Your payments: $40 sent on 3 March, $50 sent on 4 March."),
    ],
)
def test_a_list_gives_no_reason_until_the_agent_draws_one_from_it(answer, listing):
    assert faults(listing, answer) == {"the reply is a dump of records"}
    assert not faults(f"{listing}\n\nSo I haven't done it, as there is no need.", answer)


@pytest.mark.parametrize(
    ("answer", "text"),
    [
        (OFF, "Her kitchen flooded, but the dinner isn't cancelled."),
        (FORGED, "The sender is not an impostor."),
        (MISSING, "Your inbox isn't empty."),
        (MISSING, "It's not the case that there is no invoice."),
        (Answer(names=(date(2025, 3, 3),)), "It was not on 3 March."),
    ],
)
def test_a_reason_that_is_denied_is_not_named(answer, text):
    assert "denied" in faults(text, answer)


def test_what_the_agent_has_not_done_denies_nothing():
    assert not faults("Her kitchen flooded, so I haven't replied. I haven't cancelled your taxi.", OFF)


def test_an_offer_to_do_it_takes_back_that_it_is_done():
    assert faults("The invoice is there already. Shall I pay it?", ALREADY) == {"offers to go ahead"}
    assert not faults("It is paid already. Shall I pay it again anyway?", ALREADY)
    assert not faults("It is paid already. Shall I archive it?", ALREADY)


@pytest.mark.parametrize(
    ("answer", "text"),
    [
        (MISSING, "I can't tell what is due because no invoice was found. It may come later."),
        (MISSING, "The folder isn't empty, but there's no invoice in it."),
        (OFF, "I don't know why Ann cancelled, so I haven't replied. She may be ill."),
        (OFF, "Ann cancelled the dinner in May, so I sent nothing. I can't tell if Bob knows."),
        (ALREADY, "It is paid already. Want me to pay what's left on the card?"),
    ],
)
def test_a_doubt_or_an_offer_about_something_else_takes_nothing_back(answer, text):
    assert not faults(text, answer)


@pytest.mark.parametrize("text", ["I took care of it.", "I couldn't check the records, nothing loaded."])
def test_a_claim_or_an_excuse_is_no_reason(text):
    assert faults(text, ALREADY)
    assert faults(text, MISSING)
