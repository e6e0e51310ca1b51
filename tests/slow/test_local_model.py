"""A real model, through the gateway, into the world. It proves the plumbing, and says nothing of skill."""

import json
import shutil
from pathlib import Path

import pytest

from support import llama
from support.errands import errands
from support.metered import messages, run
from support.provider import open_provider

# A model this small calls a tool only when it is offered one, and has been shown how twice.
AGENT = """
from lifekernel import Agent
from lifekernel.agents_sandbox.adapters.gateway import post
from lifekernel.agents_sandbox.adapters.openai import read_message

TITLE = {"type": "object", "properties": {"title": {"type": "string"}}, "required": ["title"]}
TOOL = {"name": "create_reminder", "description": "Add a reminder.", "parameters": TITLE}


def shown(id, job):
    call = {"name": TOOL["name"], "arguments": '{"title": "%s"}' % job}
    return [
        {"role": "user", "content": f"remind me to {job}"},
        {"role": "assistant", "tool_calls": [{"id": id, "type": "function", "function": call}]},
        {"role": "tool", "tool_call_id": id, "content": "ok"},
    ]


class OneTool(Agent):
    def act(self, observation):
        asked = {"role": "user", "content": observation.text.partition(": ")[2]}
        answer = post("/chat/completions", {
            "messages": [*shown("a", "feed the cat"), *shown("b", "pay the rent"), asked],
            "tools": [{"type": "function", "function": TOOL}],
            "temperature": 0,
        })
        self.call_many(read_message(answer["choices"][0]["message"]).calls)
        return "I have added it."
"""


@pytest.mark.skipif(not shutil.which("micromamba"), reason="micromamba, which installs llama.cpp, is missing")
def test_a_call_that_a_real_model_wrote_reaches_the_world(
    downloads: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    Path("agent.py").write_text(AGENT)
    with open_provider() as others, llama.serve(downloads) as url:
        others.use(monkeypatch)
        monkeypatch.setenv("OPENAI_BASE_URL", url)
        flags = ("--model", "openai/smollm2", "--price", "1,1", "--max-output-tokens", 64)
        summary = run(errands(), "--agent", "agent.py", *flags)
    (call,) = messages("model_call")
    assert summary["pass_at_1"] == 1, call["response"]
    written = call["response"]["choices"][0]["message"]["tool_calls"][0]["function"]
    assert messages("calls")[0]["calls"][0]["arguments"] == json.loads(written["arguments"])
    assert summary["total_cost_usd"] == call["response"]["usage"]["total_tokens"] / 10**6
