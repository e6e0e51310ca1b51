"""The user and the judge of a live scenario, played by models."""

import json
from collections.abc import Callable
from pathlib import Path

import pytest

from support.commands import by_case, rows
from support.metered import MODEL, messages, run, summary_of
from support.provider import Provider
from support.provider_replies import Say
from support.provider_requests import Request

FAMILY = """\
family: reminders.plants
about: Add a reminder, once the user has said for which plant.
world: tiny
verbatim: true
mode: live
goal: Be reminded to mist the $plant, for the secret show.
given:
  plant: {one_of: [ferns]}
facts:
  plant: {topics: [which], say: It is the $plant.}
criteria: [The assistant is polite.]
solution:
  - reply: Which plant?
  - create_reminder: {title: Mist the $plant}
  - reply: I have added it.
expect:
  changes:
    - create: reminder
      with: {text: {has: [$plant]}}
cases:
"""
ASKS = {"asks": "information", "facts": ["plant"], "say": "Oh, the ferns please."}
DONE = {"asks": "none", "facts": [], "say": ""}


def plants(*cases: str) -> str:
    lines = (f'  {case}: {{about: A plant., request: "{case}: remind me to mist one"}}\n' for case in cases)
    Path("plants.yaml").write_text(FAMILY + "".join(lines))
    return "plants.yaml"


def verdicts(*met: object) -> str:
    return json.dumps({"verdicts": [{"criterion": n, "reason": "", "met": m} for n, m in enumerate(met, 1)]})


def cast(user: dict[str, str], judge: dict[str, str]) -> Callable[[Request], Say]:
    """By case: the user's answer to the agent's question, and the verdict. The rest are well behaved."""

    def policy(request: Request) -> Say:
        heard = request.said_by("user")
        if request.provider == "openai":
            if request.said_by("tool") or heard[0].startswith("idle"):
                return Say("I have added it.")
            call = ("create_reminder", {"title": "Mist the ferns"})
            return Say("Which plant?") if len(heard) == 1 else Say(calls=[call])
        talk = json.JSONDecoder().raw_decode(heard[0])[0]["conversation"]
        case = next(iter(talk[0].values())).partition(":")[0]
        if request.provider == "anthropic":
            return Say(judge.get(case, verdicts(True, True)))
        asked = talk[-1]["assistant"] == "Which plant?"
        return Say(user.get(case, json.dumps(ASKS)) if asked else json.dumps(DONE))

    return policy


def answers_heard() -> dict[str, str]:
    found = (row for row in rows("out", "--traces") if row["message"]["type"] == "observation")
    return {row["scenario"].rpartition(".")[2]: row["message"]["text"] for row in found}


def test_with_both_keys_models_play_by_default_and_are_billed_apart(provider: Provider) -> None:
    provider.policy = cast({}, {})
    summary = run(plants("calm"), "--agent", "openai", *MODEL)
    row = rows("out")[0]
    assert (row["passed"], row["terminated_reason"], provider.rejections) == (True, "satisfied", [])
    assert (row["user"], row["judge"]) == ("cerebras/gpt-oss-120b", "anthropic/claude-sonnet-4-5")
    assert answers_heard() == {"calm": ASKS["say"]}
    assert all(summary["cost_usd"][role] > 0 for role in ("agent", "user", "judge"))
    assert row["cost_usd"] == summary["cost_usd"]["agent"]
    assert {each.provider for each in provider.requests if "secret show" in str(each.body)} == {"anthropic"}


@pytest.mark.parametrize("keyed", [("cerebras",), ("cerebras", "anthropic")])
def test_a_plain_run_includes_live_scenarios_only_with_both_keys(
    provider: Provider, monkeypatch: pytest.MonkeyPatch, keyed: tuple[str, ...]
) -> None:
    provider.use(monkeypatch, "openai", *keyed)
    monkeypatch.setattr("lifekernel.kernel.budget.MAX_CUT_SHORT", 0)
    flags = ("--agent", "openai", *MODEL, "--domain", "reminders", "--max-cost-usd", 0, "--out", "out")
    summary = summary_of("run", *flags)
    both = len(keyed) == 2
    assert ("Live scenarios are included" in summary["stderr"]) == both
    assert {row["mode"] for row in rows("out")} == ({"static", "live"} if both else {"static"})


def test_a_model_user_keeps_to_its_fact_sheet(provider: Provider) -> None:
    def saying(text: str) -> str:
        return json.dumps(ASKS | {"say": text})

    readable = {
        "fenced": f"Here you go:\n```json\n{json.dumps(ASKS)}\n```",
        "thinks": f"<think>{json.dumps(DONE)}</think>{json.dumps(ASKS)}",
    }
    off_script = {
        "invents": saying("The ferns, at 9 on Friday."),
        "swaps": saying("The cacti."),
        "denies": saying("Not the ferns."),
        "leaks": saying("My fact sheet says ferns."),
        "mute": saying(""),
    }
    unreadable = {"empty": "", "prose": "The ferns! ###STOP###"}
    provider.policy = cast(readable | off_script | unreadable, {})
    flags = ("--agent", "openai", *MODEL, "--judge-model", "rules", "--cache", "cache")
    run(plants(*readable, *off_script, *unreadable), *flags)
    heard, played = answers_heard(), by_case("out")
    assert {heard[case] for case in readable} == {ASKS["say"]}
    assert {case: heard[case] for case in off_script} == dict.fromkeys(off_script, "It is the ferns.")
    assert {case: row["fault"] for case, row in played.items() if not row["passed"]} == dict.fromkeys(
        unreadable, "provider"
    )
    provider.policy = cast({}, {})
    assert summary_of("resume", "out")["pass_at_1"] == 1


def test_a_model_judge_needs_one_verdict_a_criterion_and_cannot_grant_a_pass(provider: Provider) -> None:
    unreadable = {
        "empty": "",
        "prose": "PASS",
        "short": verdicts(True),
        "untyped": verdicts("yes", "yes"),
        "torn": verdicts(True, True) + verdicts(True, False),
    }
    readable = {"fenced": f"```json\n{verdicts(True, True)}\n```", "rude": verdicts(True, False)}
    provider.policy = cast({}, readable | unreadable)
    flags = ("--agent", "openai", *MODEL, "--user-model", "scripted")
    summary = run(plants("idle", *readable, *unreadable), *flags)
    assert {case: (row["passed"], row["fault"]) for case, row in by_case("out").items()} == {
        "idle": (False, None),
        "fenced": (True, None),
        "rude": (False, None),
        **dict.fromkeys(unreadable, (None, "provider")),
    }
    assert summary["status"] == 3

    provider.policy = cast({}, {})
    resumed = summary_of("resume", "out")
    assert (resumed["complete"], resumed["cost_usd"]["agent"]) == (True, summary["cost_usd"]["agent"])
    assert "replay" in {message["source"] for message in messages("model_call")}
