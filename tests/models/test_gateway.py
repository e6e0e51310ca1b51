"""What the gateway lets through, and what it keeps from the agent."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lifekernel.kernel.gateway.routes import read_call
from lifekernel.protocol.models import shaping
from lifekernel.protocol.models.calls import Model, ModelCall, Refusal
from lifekernel.protocol.models.history import Abridger, restore
from support.commands import needs_bubblewrap, rows
from support.errands import errands
from support.metered import MODEL, caller, run, seen
from support.provider import KEYS, Fail, Provider
from support.provider_replies import Say

MOCK = Model("openai", "mock")


def part(**fields: Any) -> dict[str, Any]:
    return {"messages": [{"role": "user", "content": [fields]}]}


def test_the_model_is_pinned_and_only_what_can_be_metered_passes(provider: Provider) -> None:
    provider.policy = lambda _: Say("Hello.")
    run(errands("probe"), *caller(), *MODEL, "--allow-model", "openai/embedder")
    answers = seen()["probe"]
    assert {name: status for name, (status, _) in answers.items()} == {
        "other model": 200,
        "allowed": 200,
        "not allowed": 403,
        "wrong token": 401,
        "wrong api": 400,
        "no route": 404,
        "search": 400,
        "foreign response": 400,
        "too large": 413,
    }
    assert "--allow-model openai/another" in answers["not allowed"][1]
    assert [request.body["model"] for request in provider.requests] == ["mock", "embedder"]
    assert provider.rejections == []


@pytest.mark.parametrize("tier", [pytest.param("bubblewrap", marks=needs_bubblewrap), "process"])
def test_no_key_reaches_the_agent_the_log_or_the_run(provider: Provider, tier: str) -> None:
    if tier == "bubblewrap":
        Path(".env").write_text(f"OPENAI_API_KEY={KEYS['openai']}\n")
    provider.mishaps += [Fail(500, {"retry-after": "0"}, KEYS["openai"]), Fail(400, message=KEYS["openai"])]
    summary = run(errands("pry"), *caller(), *MODEL, "--sandbox", tier, "--debug", "--cache", "out-cache")
    variables, _, (status, _) = seen()["pry"]
    assert (variables["OPENAI_API_KEY"][:3], status, summary["unmetered"]) == ("lk-", 400, tier == "process")
    kept = [json.dumps(summary).encode(), *(path.read_bytes() for path in Path().glob("out*/*"))]
    assert not any(key.encode() in content for key in KEYS.values() for content in kept)


@pytest.mark.parametrize(
    "body",
    [
        {"service_tier": "priority"},
        {"models": ["dearer"]},
        {"background": True},
        {"mcp_servers": [{}]},
        {"context_management": {"edits": [{"type": "compact_20260112"}]}},
        {"tools": [{"type": "code_interpreter"}]},
        {"max_tokens": -1},
        {"max_tokens": "9"},
        {"max_tokens": 10**7},
        {"n": 10**6},
        part(type="image_url", image_url={"url": "data:image/png;base64,AAAA"}),
        part(type="tool_result", content=[{"type": "document", "source": {"file_id": "f"}}]),
        {"input": [{"type": "item_reference", "id": "m"}]},
    ],
    ids=lambda body: str(body)[:40],
)
def test_a_request_whose_cost_has_no_ceiling_is_refused(body: dict[str, Any]) -> None:
    with pytest.raises(Refusal):
        shaping.check(ModelCall(MOCK, "chat", body))


@pytest.mark.parametrize(
    ("limit", "value", "reason"),
    [("table.MODEL_CALLS_PER_TURN", 0, "max_turns"), ("meter.MAX_STORED_BYTES", 10, "error")],
)
def test_an_agent_that_floods_the_gateway_scores_0(
    provider: Provider, monkeypatch: pytest.MonkeyPatch, limit: str, value: int, reason: str
) -> None:
    provider.policy = lambda _: Say("Hello.")
    monkeypatch.setattr(f"lifekernel.kernel.{limit}", value)
    run(errands("twice"), *caller(), *MODEL)
    assert [(row["score"], row["terminated_reason"]) for row in rows("out")] == [(0, reason)]


STRUCTURE = ["messages", "input", "content", "output", "type", "tools", "thinking"]
names = st.sampled_from([*STRUCTURE, "n", "max_tokens", "budget_tokens", "service_tier"])
anything = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 10**7) | names,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(names, inner, max_size=2),
    max_leaves=5,
)


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.dictionaries(names, anything, max_size=3), st.sampled_from(["chat", "responses", "messages"]))
def test_any_request_is_refused_or_goes_out_with_a_limit(body: dict[str, Any], api: Any) -> None:
    call = ModelCall(MOCK, api, body)
    with suppress(Refusal):
        shaping.check(call)
        wanted, least = shaping.output_limits(call, 1000)
        assert 0 < least <= wanted
        assert shaping.output_limits(shaping.limited(call, least), 10**6)[0] == least


def test_a_header_that_could_not_be_sent_on_is_refused() -> None:
    def headers(beta: str) -> dict[str, str]:
        return read_call("/messages", {"anthropic-beta": beta}, b"{}", [Model("anthropic", "mock")]).headers

    assert headers("a-1,b_2") == {"anthropic-beta": "a-1,b_2"}
    with pytest.raises(Refusal):
        headers(" a")


def test_a_lowered_limit_leaves_room_for_thinking() -> None:
    call = ModelCall(MOCK, "messages", {"max_tokens": 9000, "thinking": {"budget_tokens": 4000}})
    assert shaping.output_limits(call, 100) == (9000, 4000 + shaping.MIN_OUTPUT_TOKENS)


bodies = st.dictionaries(st.sampled_from("abc"), st.text("xy", max_size=1) | st.lists(st.integers(0, 1)))


@settings(derandomize=True, max_examples=50, deadline=None, database=None)
@given(st.lists(bodies, max_size=20))
def test_any_requests_can_be_restored_from_what_is_stored(requests: list[dict[str, Any]]) -> None:
    abridger = Abridger()
    assert list(restore(orjson.loads(orjson.dumps(list(map(abridger.abridge, requests)))))) == requests
