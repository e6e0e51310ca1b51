"""Reading what a model wrote. The cases in model_replies.jsonl are model-labelled."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lifekernel.agents_sandbox.adapters import anthropic, openai
from lifekernel.agents_sandbox.adapters.tags import read_tags
from lifekernel.agents_sandbox.adapters.turns import Malformed, ToolCall

CASES = [
    json.loads(line) for line in Path(__file__).with_name("model_replies.jsonl").read_bytes().splitlines()
]
CALL = '<tool_call>{"name": "get_time"}</tool_call>'
PIECES = ["<tool_call>", "</tool_call>", "<think>", "</think>", "```", "`", "\\", "\n", *"{}[]\"',:"]

quick = settings(derandomize=True, max_examples=100, deadline=None, database=None)
awkward_text = st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=5).map("".join)
values = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**9), 10**9) | st.floats(-1e9, 1e9) | awkward_text,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(awkward_text, inner, max_size=2),
    max_leaves=4,
)
calls = st.builds(
    ToolCall, st.sampled_from(["get_time", "a-B_9"]), st.dictionaries(awkward_text, values, max_size=2)
)
spellings = st.sampled_from([json.dumps, repr, lambda value: json.dumps(value, ensure_ascii=False, indent=1)])
key_names = st.sampled_from([("name", "arguments"), ("tool", "args")])


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_each_known_shape_is_read_rightly(case: dict[str, Any]) -> None:
    read = openai.read_message if case["format"] == "openai" else read_tags
    if case["expect"].get("malformed"):
        with pytest.raises(Malformed):
            read(case["reply"])
    else:
        turn = read(case["reply"])
        assert [call._asdict() for call in turn.calls] == case["expect"]["calls"]
        assert turn.text == case["expect"].get("text", "")


@pytest.mark.parametrize(
    "text",
    [
        CALL + '<tool_call>{"name": "get_time", "arguments": {"a": "cut',
        "Let me look. <tool_ca",
        '<tool_call name="get_time">{}',
        '<tool_calls>[{"name": "get_time"}]</tool_calls>',
        '{"name": "get_time"}</tool_call>',
        "<tool_call><function=get_time></function></tool_call>",
        '<tool_call>{"name": "get_time", "day": "today"}</tool_call>',
        '<tool_call>{"name": "a", "arguments": {"n": 1, "n": 2}}</tool_call>',
        '<tool_call>{"name": "a", "arguments": {"n": NaN}}</tool_call>',
        '<tool_call>{"name": "a", "arguments": {"n": ' + "[" * 5000 + "]" * 5000 + "}}</tool_call>",
    ],
    ids=lambda text: text[:50],
)
def test_a_botched_call_is_neither_run_nor_a_reply(text: str) -> None:
    with pytest.raises(Malformed):
        read_tags(text)


@pytest.mark.parametrize("text", [f"<think>{CALL}</think>Hi", f"{CALL}</think>Hi", f"Hi<think>{CALL}"])
def test_a_call_in_reasoning_is_a_draft(text: str) -> None:
    assert read_tags(text)[:2] == ("Hi", [])


def test_a_call_that_was_cut_off_is_malformed_even_if_it_parses() -> None:
    with pytest.raises(Malformed):
        openai.read_message({"tool_calls": [{"function": {"name": "a", "arguments": ""}}]}, "length")
    with pytest.raises(Malformed):
        anthropic.read_message(
            {"content": [{"type": "tool_use", "name": "a", "input": {}}], "stop_reason": "max_tokens"}
        )


@quick
@given(
    st.lists(calls, min_size=1, max_size=3),
    spellings,
    key_names,
    st.sampled_from(["{}", "\n```json\n{}\n```\n"]),
)
def test_calls_survive_any_spelling(written: list[ToolCall], spell: Any, keys: Any, fence: str) -> None:
    blocks = (fence.format(spell(dict(zip(keys, call, strict=True)))) for call in written)
    turn = read_tags("One moment." + "".join(f"<tool_call>{block}</tool_call>" for block in blocks))
    assert (turn.text, turn.calls) == ("One moment.", written)


@quick
@given(calls, spellings, st.data())
def test_a_call_cut_anywhere_is_never_run(call: ToolCall, spell: Any, data: st.DataObject) -> None:
    whole = "<tool_call>" + spell(call._asdict())
    with pytest.raises(Malformed):
        read_tags(whole[: data.draw(st.integers(len("<tool"), len(whole) - 1))])


@quick
@given(calls, st.integers(0, 2))
def test_native_arguments_may_be_encoded_up_to_twice(call: ToolCall, times: int) -> None:
    arguments: object = call.arguments
    for _ in range(times):
        arguments = json.dumps(arguments)
    message = {"tool_calls": [{"function": {"name": call.name, "arguments": arguments}}]}
    assert openai.read_message(message).calls == [call]


@quick
@given(
    st.lists(st.sampled_from([*PIECES, CALL, '{"name":"a"', '"args":']) | st.text(max_size=3), max_size=12)
)
def test_any_text_is_malformed_or_fit_to_send(pieces: list[str]) -> None:
    with suppress(Malformed):
        turn = read_tags("".join(pieces))
        assert all(orjson.loads(json.dumps(call.arguments)) == call.arguments for call in turn.calls)
        assert not turn.calls or "<tool_call>" in "".join(pieces)
