"""The state machine, against the grammar in docs/protocol.md."""

import re
from itertools import product

import orjson
import pytest

from lifekernel.protocol import codec
from lifekernel.protocol.errors import AgentFault, HarnessFault
from lifekernel.protocol.messages import (
    AgentMessage,
    Call,
    Calls,
    End,
    Limits,
    Message,
    Note,
    Observation,
    Ready,
    Reply,
    Results,
    Start,
)
from lifekernel.protocol.turns import MAX_MESSAGE_BYTES, MAX_NOTES_PER_TURN, Conversation

# The agent's messages are in lower case, and the kernel's in upper.
LETTERS: dict[str, Message] = {
    "y": Ready(1),
    "n": Note(),
    "c": Calls((Call(1, "look"), Call(2, "look"))),
    "r": Reply("Hello."),
    "S": Start("id", "suite", "", {}, (), Limits()),
    "O": Observation("Hello."),
    "R": Results(()),
    "E": End("respond"),
}
LEGAL = re.compile("(y(S(O(n|cR)*r)*(O(n|cR)*c?)?)?)?E?")


def converse(letters: str, limits: Limits = Limits()) -> Conversation:  # noqa: B008 - it is frozen
    conversation = Conversation(limits)
    for message in map(LETTERS.__getitem__, letters):
        if isinstance(message, AgentMessage):
            assert conversation.receive(orjson.dumps(codec.to_wire(message))) == message
        else:
            conversation.send(message)
    return conversation


def test_it_takes_just_what_the_grammar_does_and_blames_the_sender_for_the_rest() -> None:
    frontier = [""]
    for _ in range(9):
        longer = ["".join(pair) for pair in product(frontier, LETTERS)]
        frontier = list(filter(LEGAL.fullmatch, longer))
        for letters in longer:
            if letters in frontier:
                assert converse(letters).turns == letters.count("c") + letters.count("r")
            else:
                with pytest.raises(AgentFault if letters[-1].islower() else HarnessFault):
                    converse(letters)
    assert "ySOncRrOr" in frontier


@pytest.mark.parametrize(
    ("limits", "within", "beyond"),
    [(Limits(max_turns=2), "ySOcRrE", "ySOcRrO"), (Limits(max_calls=4), "ySOcRcRr", "ySOcRcRc")],
)
def test_a_budget_may_be_used_to_the_last(limits: Limits, within: str, beyond: str) -> None:
    converse(within, limits)
    with pytest.raises(AgentFault) as caught:
        converse(beyond, limits)
    assert caught.value.reason == "max_turns"


def test_notes_are_bounded_in_each_turn() -> None:
    notes = "n" * MAX_NOTES_PER_TURN
    converse(f"ySO{notes}cR{notes}")
    with pytest.raises(AgentFault, match="notes in one turn"):
        converse(f"ySO{notes}n")


def test_all_of_an_episodes_messages_are_bounded() -> None:
    conversation = converse("ySO")
    half = orjson.dumps({"type": "note", "text": "x" * (MAX_MESSAGE_BYTES // 2)})
    conversation.receive(half)
    with pytest.raises(AgentFault, match="MiB of messages"):
        conversation.receive(half)


def test_another_version_of_the_protocol_is_refused() -> None:
    with pytest.raises(AgentFault, match="speaks protocol 2"):
        Conversation(Limits()).receive(b'{"type": "ready", "protocol": 2}')
