"""The real providers. These spend real money, so they run only when asked:

    LIFEKERNEL_TEST_MODELS='openai/gpt-5-mini anthropic/claude-haiku-4-5' \\
        make test-slow TESTS=tests/slow/test_hosted.py

The keys come from the environment. Each test is capped at $0.25, counting $3 and $15 a million tokens.
"""

import os

import pytest

from support.commands import EXAMPLES, rows
from support.errands import errands
from support.metered import messages, run

AGENTS = {
    "openai": ["openai", "openclaw", EXAMPLES / "python" / "openai_agent.py"],
    "anthropic": ["anthropic", EXAMPLES / "python" / "anthropic_agent.py"],
    "cerebras": ["cerebras-direct"],
    "hermes": ["hermes"],
}
MODELS = os.environ.get("LIFEKERNEL_TEST_MODELS", "").split()


@pytest.mark.skipif(not MODELS, reason="LIFEKERNEL_TEST_MODELS names no model to spend money on")
@pytest.mark.parametrize(
    ("model", "agent"), [(model, str(agent)) for model in MODELS for agent in AGENTS[model.partition("/")[0]]]
)
def test_a_real_provider_accepts_what_we_send(model: str, agent: str) -> None:
    # A flat price, so that the cap holds for a model that the price list lacks.
    flags = ("--price", "3,15", "--max-cost-usd", 0.25, "--max-output-tokens", 2000)
    summary = run(errands(), "--agent", agent, "--model", model, *flags)
    assert {call["status"] for call in messages("model_call")} == {200}
    assert (summary["complete"], summary["faults"], summary["cost_is_estimate"]) == (True, {}, False)
    assert rows("out")[0]["calls"] > 0
