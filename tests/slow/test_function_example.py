"""The example of a function agent, on the real OpenAI SDK."""

import pytest

import lifekernel
from support.commands import EXAMPLES
from support.errands import errands
from support.provider import open_provider
from support.provider_replies import Say
from support.provider_requests import Request


def test_the_example_reaches_its_model_through_the_gateway(monkeypatch: pytest.MonkeyPatch) -> None:
    def model(request: Request) -> Say:
        if request.said_by("assistant"):
            return Say("Added.")
        return Say("On it.", [("create_reminder", {"title": request.said_by("user")[0]})])

    with open_provider(model) as provider:
        provider.use(monkeypatch, "openai")
        example = EXAMPLES / "python" / "function_agent.py"
        summary = lifekernel.run(example, scenario=errands(), model="openai/mock", price="1,1")
    assert summary.pass_at_1 == 1
    assert summary.total_cost_usd > 0
