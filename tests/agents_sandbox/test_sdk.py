"""Python agents, with the test playing the kernel."""

import json
import textwrap
from contextlib import asynccontextmanager

import pytest

from lifekernel.agents_sandbox.program import python_file
from lifekernel.agents_sandbox.sdk import Agent, Observation, Plan

START = {
    "type": "start",
    "episode": "e1",
    "suite": "lifeops",
    "brief": "Be useful.",
    "persona": {"name": "Ada"},
    "tools": [{"name": "find", "description": "", "parameters": {}}],
    "limits": {"max_turns": 5},
}
OBSERVATION = {"type": "observation", "text": "Hello", "data": {"zone": "UTC"}}
END = {"type": "end", "reason": "respond", "summary": {"turns": 1}}
REFUSAL = {"code": "not_found", "message": "No such event."}
IMPORTS = "from lifekernel import Agent, Plan, ToolError\n"


def program(sandbox, code, name="agent.py", python=None):
    return python_file(sandbox.write(name, IMPORTS + textwrap.dedent(code)), python)


@asynccontextmanager
async def episode(sandbox, code, name="agent.py", python=None, **start):
    async with sandbox.start(program(sandbox, code, name, python)) as agent:
        assert (await agent.receive())["type"] == "ready"
        await agent.send(START | start, OBSERVATION)
        yield agent


async def answer(agent, *values):
    """Answer the agent's next calls, and return them without their ids."""
    calls = (await agent.receive())["calls"]
    results = [
        {
            "id": call["id"],
            **({"ok": False, "error": value} if value is REFUSAL else {"ok": True, "value": value}),
        }
        for call, value in zip(calls, values, strict=True)
    ]
    await agent.send({"type": "results", "results": results})
    return [(call["name"], call["arguments"]) for call in calls]


async def last_words(agent, end=END):
    await agent.send(end)
    outcome = await agent.finish()
    assert (outcome.exit.code, outcome.stdout) == (0, ""), outcome.stderr
    return outcome.stderr


async def test_an_agent_calls_tools_and_replies(sandbox):
    code = """
        import datetime
        class Mine(Agent):
            def __init__(self):
                self.persona = None
            def on_birth(self, persona, brief):
                facts = f"{self.persona['name']} {self.episode} {self.limits['max_turns']} {brief}"
                self.note(facts, kind="memory")
            def act(self, observation):
                if observation.text == "Thanks":
                    return None
                found = self.call(self.tools[0]["name"], {"on": datetime.date(2030, 1, 2)}, name="Bo")
                try:
                    self.call(name="delete", arguments={"id": found})
                except ToolError as error:
                    batch = self.call_many([("a", {}), {"name": "b", "arguments": {"n": 1}}])
                    return f"{error.code} {[result['ok'] for result in batch]} é"
            def on_death(self, summary):
                self.note(summary)
    """
    async with episode(sandbox, code) as agent:
        note = await agent.receive()
        assert (note["type"], note["kind"], note["text"]) == ("note", "memory", "Ada e1 5 Be useful.")
        assert await answer(agent, "ev1") == [("find", {"on": "2030-01-02", "name": "Bo"})]
        assert await answer(agent, REFUSAL) == [("delete", {"id": "ev1"})]
        assert await answer(agent, REFUSAL, 2) == [("a", {}), ("b", {"n": 1})]
        assert await agent.receive() == {"type": "reply", "text": "not_found [False, True] é"}
        await agent.send({"type": "observation", "text": "Thanks"})
        assert await agent.receive() == {"type": "reply", "text": ""}
        assert await last_words(agent) == "note: {'turns': 1}\n"


async def test_nothing_else_can_touch_the_protocols_pipes(best):
    code = """
        import os, subprocess, sys
        print('{"type": "at import"}')
        class Noisy(Agent):
            def on_birth(self, persona, brief):
                os.write(1, b"{low}\\n")
                subprocess.run("cat; echo {child}", shell=True)
            def act(self, observation):
                return repr(sys.stdin.read())
    """
    async with episode(best, code) as agent:
        assert (await agent.receive())["text"] == "''"
        assert await last_words(agent) == '{"type": "at import"}\n{low}\n{child}\n'


async def test_async_methods_share_a_loop_and_threads_take_turns(best):
    code = """
        import asyncio
        class Mine(Agent):
            async def on_birth(self, persona, brief):
                self.loop = asyncio.get_running_loop()
            async def act(self, observation):
                values = await asyncio.gather(*(asyncio.to_thread(self.call, "echo", n=n) for n in range(8)))
                return f"{values} {self.loop is asyncio.get_running_loop()}"
    """
    async with episode(best, code) as agent:
        for _ in range(8):
            (call,) = (await agent.receive())["calls"]
            result = {"id": call["id"], "ok": True, "value": call["arguments"]["n"]}
            await agent.send({"type": "results", "results": [result]})
        assert (await agent.receive())["text"] == f"{list(range(8))} True"


@pytest.mark.parametrize(
    "act",
    [
        "def act(self, observation): self.insist()",
        "async def act(self, observation):\n"
        "                async with asyncio.TaskGroup() as group:\n"
        "                    group.create_task(asyncio.to_thread(self.insist))",
    ],
    ids=["plain", "task group"],
)
async def test_the_end_unwinds_past_a_retry_loop(best, act):
    code = f"""
        import asyncio
        class Stubborn(Agent):
            {act}
            def insist(self):
                while True:
                    try:
                        self.call("find")
                    except Exception:
                        pass
            def on_death(self, summary):
                print("died", summary)
                self.call("find")
    """
    async with episode(best, code) as agent:
        assert (await agent.receive())["type"] == "calls"
        assert await last_words(agent) == "died {'turns': 1}\n"


async def test_an_agent_exits_quietly_when_the_kernel_leaves(best):
    async with episode(best, "class Mine(Agent):\n def act(self, observation): self.call('find')") as agent:
        await agent.process.stdin.aclose()
        outcome = await agent.finish()
    assert (outcome.exit.code, outcome.stderr) == (0, "")


async def test_a_life_is_played_through_the_tool_act(best):
    code = """
        class Marco(Agent):
            def on_birth(self, persona, brief): print("born")
            def on_resume(self, persona, brief): print("resumed")
            def on_suspend(self): print("suspended")
            def on_death(self, summary): print("died")
            def act(self, observation):
                if "error" in observation:
                    return {"diary": f"{observation} {observation.zone} {observation['error']['code']}"}
                plan = Plan(main="work", rest_weeks=0)
                for visitor in observation.get("visitors", []):
                    plan.talk.append({"to": visitor.id, "say": observation.text})
                return plan
    """
    async with episode(best, code, suite="lifetime", resumed=True) as agent:
        assert await answer(agent, REFUSAL) == [("act", {"main": "work", "rest_weeks": 0})]
        season = {"text": "Spring", "visitors": [{"id": "v1"}]}
        assert await answer(agent, season) == [("act", {"diary": "Hello UTC not_found"})]
        assert (await agent.receive())["calls"][0]["arguments"]["talk"] == [{"to": "v1", "say": "Spring"}]
        assert await last_words(agent, {"type": "end", "reason": "restart"}) == "resumed\nsuspended\n"


@pytest.mark.parametrize("name", ["agent.py", "my-agent.py", "json.py", "csv.py", "lifekernel.py", "v1.2.py"])
async def test_a_file_may_be_called_anything(best, name):
    best.write("helper.py", "WORD = 'beside'")
    code = """
        import csv, dataclasses, json, pickle, helper
        @dataclasses.dataclass
        class Base(Agent):
            word: "str" = helper.WORD
        class Leaf(Base):
            def act(self, observation):
                copy, seen = pickle.loads(pickle.dumps((self, observation)))
                return json.dumps([copy.word, seen.zone, csv.QUOTE_ALL])
        if __name__ == "__main__":
            raise SystemExit("ran the main block")
    """
    async with episode(best, code, name) as agent:
        assert json.loads((await agent.receive())["text"]) == ["beside", "UTC", 1]


async def test_multiprocessing_can_spawn(best):
    code = """
        import multiprocessing
        def double(n): return 2 * n
        class Mine(Agent):
            def act(self, observation):
                with multiprocessing.get_context("spawn").Pool(1) as pool:
                    return str(pool.apply(double, [2]))
    """
    async with episode(best, code) as agent:
        assert (await agent.receive())["text"] == "4"


@pytest.mark.parametrize("other_version", [False, True])
async def test_the_users_virtualenv_need_not_have_our_lifekernel(sandbox, venv, tmp_path, other_version):
    sandbox.write(venv / "library.py", "WORD = 'theirs'")
    if other_version:
        sandbox.write(venv / "lifekernel/__init__.py", "raise ImportError('another version')")
    code = """
        import importlib.util, library, lifekernel.agents_sandbox.sdk
        class Plain:
            def act(self, observation):
                return f"{library.WORD} {self.brief} {importlib.util.find_spec('lifekernel.scenarios')}"
        def build_agent():
            return Plain()
    """
    async with episode(sandbox, code, python=tmp_path / "venv/bin/python") as agent:
        assert (await agent.receive())["text"] == "theirs Be useful. None"


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("import no_such_library", "No module named 'no_such_library'"),
        ("def broken(:", "SyntaxError"),
        ("", "agent.py defines no agent"),
        ("class A(Agent): pass\nclass B(Agent): pass", "several agents (A, B)"),
        ("class A(Agent): pass", "has no act"),
        ("def build_agent(): pass", "has no act"),
        ("def build_agent(): Agent().call('find')", "only during an episode"),
    ],
)
async def test_a_broken_file_fails_before_ready(best, code, message):
    outcome = await best.run(program(best, code))
    assert (outcome.exit.code, outcome.stdout) == (1, "")
    assert message in outcome.stderr
    assert all("agent.py" in line for line in outcome.stderr.splitlines() if line.startswith("  File"))


async def test_a_plan_is_no_reply(best):
    async with episode(best, "class Mine(Agent):\n def act(self, observation): return Plan()") as agent:
        assert "must return the reply as a string" in (await agent.finish()).stderr


def test_an_observation_answers_every_natural_guess():
    seen = Observation("Hello", {"self": {"age": 20}})
    assert seen.text == seen["text"] == seen.get("text") == str(seen) == f"{seen}" == "Hello"
    assert seen.self.age == seen["self"]["age"] == seen.data["self"]["age"] == seen.get("self").age == 20
    assert json.loads(json.dumps(seen)) == {"text": "Hello", "data": {"self": {"age": 20}}}
    assert (seen.get("news", []), hasattr(seen, "news"), "news" in seen) == ([], False, False)


def test_an_agent_can_be_tried_out_with_no_kernel():
    class Resting(Agent):
        def act(self, observation):
            return Plan("rest", diary=observation.text)

    assert Resting().act(Observation("Winter")) == Plan(main="rest", diary="Winter")
