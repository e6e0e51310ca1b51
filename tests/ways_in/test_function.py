import json
from pathlib import Path
from textwrap import dedent

import pytest

import lifekernel
from support.commands import rows, traces
from support.errands import errands

PRELUDE = """
import asyncio, dataclasses, json

def remind(history, arguments=None):
    arguments = arguments or json.dumps({"title": history[1]["content"]})
    call = {"id": "a", "type": "function", "function": {"name": "create_reminder", "arguments": arguments}}
    return {"role": "assistant", "content": None, "tool_calls": [call]}

def build_agent():
    return agent
"""
AGENTS = {
    "async": """
        async def agent(history, tools):
            await asyncio.sleep(0)
            return {"content": "Added."} if history[-1]["role"] == "tool" else remind(history)
    """,
    "sync, and spoiling its history": """
        def agent(history, tools):
            turn = "Added." if history[-1]["role"] == "tool" else remind(history)
            history.clear()
            return turn
    """,
    "an SDK's completion": """
        class Completion:
            def __init__(self, message):
                self.model_dump = lambda: {"choices": [{"message": message, "finish_reason": "stop"}]}

        async def agent(history, tools):
            return Completion({"content": "Added."} if history[-1]["role"] == "tool" else remind(history))
    """,
    "a dataclass": """
        Turn = dataclasses.make_dataclass("Turn", ["role", "content", "tool_calls"])

        async def agent(history, tools):
            done = history[-1]["role"] == "tool"
            return Turn("assistant", "Added.", []) if done else Turn(**remind(history))
    """,
}


def play(source: str) -> dict[str, object]:
    Path("agent").mkdir()
    Path("agent/mine.py").write_text(PRELUDE + dedent(source))
    lifekernel.run("agent/mine.py", scenario=errands(), out="run")
    return rows("run")[0]


@pytest.mark.parametrize("kind", AGENTS)
def test_a_function_is_an_agent(kind: str) -> None:
    assert play(AGENTS[kind])["passed"]


def test_a_malformed_call_is_sent_back_and_the_history_is_in_openai_form() -> None:
    row = play("""
        def agent(history, tools):
            if history[-1]["role"] == "tool":
                print(json.dumps([history, tools[0]]))
                return "Added."
            return remind(history, '{"title": "cut' if len(history) == 2 else None)
    """)
    assert (row["passed"], row["turns"]) == (True, 2)
    history, tool = json.loads(traces("run")[-1]["message"]["text"])
    assert [each["role"] for each in history] == ["system", "user", "assistant", "user", "assistant", "tool"]
    assert "nothing was run" in history[3]["content"]
    assert history[-1]["tool_call_id"] == "a"
    assert tool["function"].keys() == {"name", "description", "parameters"}


def test_a_function_that_returns_nothing_is_told_so() -> None:
    assert play("def agent(history, tools): pass")["fault"] == "agent"
    assert "must return an assistant message, not None" in traces("run")[-1]["message"]["text"]
