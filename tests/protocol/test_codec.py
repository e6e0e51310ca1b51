"""Nothing that an agent sends is trusted, and whatever is wrong with it is named."""

from contextlib import suppress

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lifekernel.protocol import codec
from lifekernel.protocol.errors import AgentFault
from lifekernel.protocol.messages import (
    AgentMessage,
    Call,
    CallError,
    Calls,
    Note,
    Ready,
    Reply,
    Result,
    Results,
)

quick = settings(derandomize=True, deadline=None, max_examples=100)

integers = st.integers(-(2**63), 2**63 - 1)
values = st.recursive(
    st.none() | st.booleans() | integers | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)
messages = st.one_of(
    st.builds(Ready, integers, st.text()),
    st.builds(Reply, st.text()),
    st.builds(Note, st.text(), st.text(), values),
    st.builds(
        Calls, st.lists(st.builds(Call, st.text() | integers, st.text(), values), max_size=3).map(tuple)
    ),
)


@quick
@given(messages)
def test_a_message_survives_the_wire_and_unknown_fields_are_ignored(message: AgentMessage) -> None:
    assert codec.decode(orjson.dumps(codec.to_wire(message) | {"from_the_future": [1]})) == message


@quick
@given(messages, st.sampled_from(["type", "protocol", "name", "text", "calls", "kind"]), values, st.binary())
def test_a_spoiled_message_is_a_fault_or_else_can_be_stored(
    message: AgentMessage, key: str, value: object, junk: bytes
) -> None:
    line = orjson.dumps(codec.to_wire(message) | {key: value})
    for spoiled in (line, line[: len(junk)] + junk):
        with suppress(AgentFault):
            decoded = codec.decode(spoiled)
            assert codec.decode(orjson.dumps(codec.to_wire(decoded))) == decoded


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"type": "reply"', "broken JSON"),
        (b'{"type": "reply", "text": "\xff"}', "broken JSON"),
        (b'{"type": "note", "data": NaN}', "broken JSON"),
        (b"[" * 100_000, "broken JSON"),
        (b'{"text": "hello"}', 'an object with a "type"'),
        (b'{"type": "call"}', "did you mean 'calls'"),
        (b'{"type": "end"}', "unknown message type"),
        (b'{"type": "reply"}', "missing field at reply.text"),
        (b'{"type": "reply", "text": null}', "expected a string at reply.text"),
        (b'{"type": "ready", "protocol": true}', "expected a whole number"),
        (b'{"type": "calls", "calls": [{"id": 1}]}', r"missing field at calls.calls\[0\].name"),
        (b'{"type": "calls", "calls": {}}', "bad 'calls' message"),
        (b'{"type": "calls", "calls": ""}', "bad 'calls' message"),
        (b'{"type": "note", "data": ' + b"[" * 64 + b"]" * 64 + b"}", "nested more than 64"),
    ],
    ids=lambda value: repr(value)[:50],
)
def test_a_fault_names_its_cause_briefly(line: bytes, cause: str) -> None:
    with pytest.raises(AgentFault, match=cause) as caught:
        codec.decode(line)
    assert len(str(caught.value)) < 400


def test_half_an_emoji_costs_a_character_and_not_the_episode() -> None:
    assert codec.decode(rb'{"type": "reply", "text": "Done \ud83d"}') == Reply("Done ?")


def test_a_result_has_a_value_or_an_error_and_never_both() -> None:
    results = Results((Result(1, True), Result("2", False, error=CallError("not_found", "look first"))))
    assert codec.to_wire(results)["results"] == [
        {"id": 1, "ok": True, "value": None},
        {"id": "2", "ok": False, "error": {"code": "not_found", "message": "look first"}},
    ]
