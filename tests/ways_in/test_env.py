import json
import threading
from pathlib import Path
from typing import Any

import pytest

import lifekernel
from lifekernel.actors.judge import JudgeActor
from lifekernel.protocol.requests import Rule
from support.commands import cli, rows
from support.errands import errands

CALM = "reminders.errand.calm"


def calls(name: str, **arguments: Any) -> dict[str, Any]:
    return {"type": "calls", "calls": [{"id": "1", "name": name, "arguments": arguments}]}


def test_the_reward_comes_at_the_end_and_the_episodes_make_a_run() -> None:
    with lifekernel.Env(scenario=errands(), out="run") as env:
        observation, start = env.reset(CALM, 2**64 - 1)
        assert "errand" not in json.dumps([observation, start])
        results, *rest = env.step(calls("create_reminder", title=observation["text"]))
        assert results["results"][0]["ok"]
        assert rest == [0.0, False, False, {}]
        end, *rest, info = env.step("Added.")
        assert (end["reason"], rest) == ("respond", [1.0, True, False])
        with pytest.raises(RuntimeError, match="reset"):
            env.step("More.")
        env.reset()
        env.reset()
    assert [(row["seed"], row["score"]) for row in rows("run")] == [(2**64 - 1, 1), (0, 0), (1, None)]
    assert rows("run")[0]["state_hash"] == info["state_hash"]
    assert json.loads(Path("run/summary.json").read_text())["sandbox"] == "none"


def test_a_limit_truncates_and_a_broken_message_terminates() -> None:
    with lifekernel.Env(scenario=errands(), max_turns=1, max_line_bytes=256) as env:
        for message, truncated in [
            (calls("search_reminders"), True),
            ({"type": "answer"}, False),
            (calls("search_reminders", limit=float("nan")), False),
            ("long" * 100, False),
        ]:
            env.reset(CALM)
            step = env.step(message)
            assert (step.reward, step.truncated, step.info["fault"]) == (0.0, truncated, "agent")


def test_a_harness_fault_gives_no_reward_and_the_next_episode_is_sound(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    with lifekernel.Env(scenario=errands()) as env:
        with monkeypatch.context() as patch:
            patch.setattr(JudgeActor, "__call__", lambda _, request: isinstance(request, Rule) and 1 / 0)
            env.reset()
            lost = env.step("Added.")
        assert (lost.reward, lost.terminated, lost.truncated, lost.info["fault"]) == (
            None,
            False,
            True,
            "harness",
        )
        env.reset()
        assert env.step("Added.").reward == 0.0


def test_reset_finds_the_suite_and_closing_leaves_nothing() -> None:
    env = lifekernel.Env()
    assert env.reset("venice_1340", 3)[1]["suite"] == "lifetime"
    assert env.step(calls("act", main="rest")).observation["results"][0]["value"]["t"] == 1
    env.close()
    assert "lifekernel" not in [thread.name for thread in threading.enumerate()]
    assert not list(Path.cwd().iterdir())
    with pytest.raises(RuntimeError, match="closed"):
        env.reset()


def test_mistakes_are_named() -> None:
    with pytest.raises(TypeError, match="did you mean 'max_turns'"):
        lifekernel.Env(max_turn=3)
    with lifekernel.Env(scenario=errands()) as env:
        with pytest.raises(lifekernel.InputError, match=f"did you mean '{CALM}'"):
            env.reset("reminders.errand.clam")
        with pytest.raises(lifekernel.InputError, match="--seed must be"):
            env.reset(CALM, 2**64)


def test_a_run_of_episodes_in_any_order_can_be_verified() -> None:
    with lifekernel.Env(scenario=errands("one", "two"), out="run") as env:
        for seed in (4, 2, 4):
            env.step(calls("create_reminder", title=env.reset("reminders.errand.two", seed)[0]["text"]))
            env.step("Added.")
    assert [row["repeat"] for row in rows("run")] == [0, 0, 1]
    assert cli("verify", "run").exit_code == 0
