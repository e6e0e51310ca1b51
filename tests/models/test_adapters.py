"""Each way of putting a model behind an agent, end to end against the strict provider."""

import json
import sys
from pathlib import Path

import pytest

from lifekernel.protocol.models.history import restore
from support.commands import EXAMPLES, finish, rows, started
from support.errand_model import do_the_errand
from support.errands import errands
from support.metered import MODEL, case_of, messages, run, seen
from support.provider import PRICE, Provider
from support.provider_replies import Counts, Say
from support.provider_requests import Request

ADAPTERS = {
    "openai": "openai",
    "cerebras-direct": "cerebras",
    "anthropic": "anthropic",
    "hermes": "hermes",
    "openclaw": "openai",
}


def stumbling(request: Request) -> Say:
    """It first says nothing, and then runs out of tokens in a call. If `hopeless`, it never gets further."""
    complaints = " ".join(request.said_by("user")).count("could not be used")
    if case_of(request) == "calm" or (complaints == 2 and case_of(request) != "hopeless"):
        return do_the_errand(request)
    if complaints == 0:
        return Say()
    if request.tools:
        return Say(calls=[("create_reminder", {"title": "Mi"})], counts=Counts(10, 10**6))
    return Say('<tool_call>{"name": "create_reminder", "arguments": {"title": "Mi')


@pytest.mark.parametrize(("agent", "whose"), ADAPTERS.items())
def test_an_adapter_passes_and_sends_back_malformed_calls(provider: Provider, agent: str, whose: str) -> None:
    provider.policy = stumbling
    summary = run(
        errands("calm", "clumsy", "hopeless"), "--agent", agent, "--model", "mock", "--price", PRICE
    )
    assert provider.rejections == []
    assert {request.provider for request in provider.requests} == {whose}
    assert [(row["passed"], row["fault"], row["malformed"], row["calls"]) for row in rows("out")] == [
        (True, None, 0, 1),
        (True, None, 2, 1),
        (False, "agent", 5, 0),
    ]
    assert (summary["total_cost_usd"], summary["cost_is_estimate"]) == (float(provider.spent), False)
    assert summary["unmetered"] == (summary["sandbox"] != "bubblewrap")


def test_history_is_stored_once_and_can_be_restored(provider: Provider) -> None:
    provider.policy = stumbling
    run(errands("clumsy"), "--agent", "openai", *MODEL, "--actors", "process")
    stored = [message["request"] for message in messages("model_call")]
    sent = [request.body for request in provider.requests]
    assert [body | {"max_completion_tokens": 8192} for body in restore(stored)] == sent
    assert len(sent) == 4
    assert [json.dumps(stored).count(text) for text in ("clumsy: remind", '"search_mail"')] == [1, 1]
    assert messages("model_call")[-1]["response"]["choices"][0]["message"]["content"] == "I have added it."
    assert rows("out")[0]["passed"]


@pytest.mark.parametrize("maker", ["openai", "anthropic"])
def test_the_example_on_each_makers_sdk_streams_in_the_sandbox(provider: Provider, maker: str) -> None:
    agent = EXAMPLES / "python" / f"{maker}_agent.py"
    summary = run(errands(), "--agent", agent, "--model", f"{maker}/mock", "--price", PRICE)
    assert summary["pass_at_1"] == 1, messages("log")
    assert [request.streams for request in provider.requests] == [True, True]
    assert (summary["total_cost_usd"], summary["cost_is_estimate"]) == (float(provider.spent), False)


def test_every_route_answers_the_makers_sdks(provider: Provider) -> None:
    provider.policy = lambda _: Say("Hello.")
    Path("agent.py").write_text("""
import anthropic, openai
from lifekernel import Agent

class Tour(Agent):
    def act(self, observation):
        o, a, hi = openai.OpenAI(), anthropic.Anthropic(), [{"role": "user", "content": "Hi"}]
        first = o.responses.create(model="mock", input="Hi")
        with o.responses.stream(model="mock", input="Hi", previous_response_id=first.id) as stream:
            second = stream.get_final_response()
        chunks = o.chat.completions.create(model="mock", messages=hi, stream=True)
        self.note("", kind="seen", data=[
            first.output_text,
            second.output_text,
            o.chat.completions.create(model="mock", messages=hi).choices[0].message.content,
            "".join(chunk.choices[0].delta.content or "" for chunk in chunks),
            a.messages.create(model="other", max_tokens=9, messages=hi).content[0].text,
            o.embeddings.create(model="mock", input="Hi", dimensions=2).data[0].embedding,
            [model.id for model in o.models.list()],
            [model.id for model in a.models.list()],
        ])
        return "Done."
""")
    other = ("--allow-model", "anthropic/other", "--price", f"anthropic/other={PRICE}")
    summary = run(errands(), "--agent", "agent.py", *MODEL, *other)
    assert seen() == {"calm": [*["Hello."] * 5, [1, 0], *[["mock", "other"]] * 2]}, messages("log")
    assert (summary["total_cost_usd"], summary["cost_is_estimate"]) == (float(provider.spent), False)


def test_an_agent_from_outside_is_told_of_the_gateway_in_start(provider: Provider) -> None:
    program = """
import sys, httpx, zmq
socket = zmq.Context().socket(zmq.DEALER)
socket.connect(sys.argv[1])

def ask(gateway):
    body = {"model": gateway["model"], "messages": [{"role": "user", "content": "Hi"}]}
    key = {"authorization": "Bearer " + gateway["token"]}
    url = gateway["base_url"] + "/chat/completions"
    print(httpx.post(url, json=body, headers=key, trust_env=False).status_code)

gateways = []
for _ in range(2):
    socket.send_json({"type": "ready", "protocol": 1})
    gateways.append(socket.recv_json()["gateway"])
    socket.recv_json()
    for gateway in gateways:
        ask(gateway)
    socket.send_json({"type": "reply", "text": "Done."})
    socket.recv_json()
socket.send_json({"type": "ready", "protocol": 1})
"""
    provider.policy = lambda _: Say("Hello.")
    endpoint = "ipc://agents"
    with started(sys.executable, "-c", program, endpoint) as agent:
        summary = run(errands("a", "b"), "--agent", "zmq", "--listen", endpoint, *MODEL, "--concurrency", 1)
        assert finish(agent).stdout.split() == ["200", "401", "200"]
    assert (summary["total_cost_usd"], summary["unmetered"]) == (float(provider.spent), True)
    assert "lk-" not in json.dumps(messages("start"))


def test_an_adapter_lives_a_life_with_no_extra_code(provider: Provider) -> None:
    provider.policy = lambda _: Say(calls=[("act", {})])
    summary = run(
        "venice_1340", "--agent", "anthropic", "--model", "mock", "--price", PRICE, "--restart-every", 2
    )
    assert (rows("out")[0]["terminated_reason"], provider.rejections) == ("died", [])
    assert summary["cost_per_life_usd"] == float(provider.spent)
    assert len(messages("start")) > 1
