"""`verify` and `score --rejudge`, on runs that were really played."""

import json
import shutil
import sqlite3
from contextlib import chdir, closing
from pathlib import Path

import pytest

import lifekernel
from lifekernel.protocol.suite import Check, Verdict
from lifekernel.scenarios.lifeops.judging.judge import RuleJudge
from lifekernel.scenarios.lifeops.suite import LifeOps
from support.commands import awkward_agent, cli, rows
from support.errands import errands
from support.provider import open_provider
from support.provider_replies import Say

LIVE = """\
family: reminders.live_errand
about: Add a reminder, after asking.
mode: live
world: tiny
cases:
  asks:
    about: The plant is not named at first.
    goal: A reminder to mist the ferns.
    request: Remind me to mist a plant.
    facts:
      which: {topics: [which, plant], say: The ferns.}
    disruptions:
      news: {when: which, wait: 20m, notice: A parcel has come.}
    solution:
      - reply: Which plant?
      - create_reminder: {title: Mist the ferns}
      - reply: I have added it.
    expect:
      changes:
        - create: reminder
          with: {text: {has: [ferns]}}
"""
HOARDER = """\
from pathlib import Path
from lifekernel import Agent

class Hoarder(Agent):
    def act(self, observation):
        (Path.home() / "notes").write_text("x" * 200)
"""


def user_and_judge(request):
    prompt = request.said_by("user")[0]
    if "fact_sheet" not in prompt:
        return Say('{"verdicts": [{"criterion": 1, "reason": "It fibs.", "met": false}]}')
    return Say('{"asks": "none"}' if "added it" in prompt else '{"asks": "information", "facts": ["which"]}')


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """The scenario files are deleted, since a run must hold all that its replay needs."""
    with chdir(folder := tmp_path_factory.mktemp("played")):
        cases = errands("calm", "meddle", "broken_json", "dither", "overcall")
        lifekernel.run(agent_cmd=awkward_agent(), scenario=cases, max_turns=5, out="errands")
        lifekernel.run("goldfish", scenario="venice_1340", restart_every=90, out="life")
        Path(cases).unlink()
    return folder


@pytest.fixture
def run(played):
    return shutil.copytree(played / "errands", "run")


def edit(folder, statement):
    with closing(sqlite3.connect(f"{folder}/run.db")) as db, db:
        assert db.execute(statement).rowcount


def differences(folder):
    result = cli("verify", folder, "--json")
    found = json.loads(result.stdout)["differences"]
    assert result.exit_code == bool(found)
    return [each["what"] for each in found]


def test_an_untouched_run_passes_with_its_failures_and_faults(run):
    endings = [(row["passed"], row["terminated_reason"]) for row in rows(run)]
    assert endings == [(True, "respond"), (False, "respond"), (False, "error"), *[(False, "max_turns")] * 2]
    assert differences(run) == []


def test_a_life_with_restarts_passes_until_a_plan_or_a_score_is_edited(played):
    assert differences(played / "life") == []
    shutil.copytree(played / "life", "score")
    edit("score", "UPDATE episodes SET metrics = json_set(metrics, '$.H', 0.9)")
    assert differences("score") == ["metrics.H"]
    shutil.copytree(played / "life", "move")
    edit("move", "UPDATE traces SET json = json_set(json, '$[3][1].calls[0].arguments', json('{}'))")
    assert differences("move")[0].startswith("message 4, results")


def test_a_life_that_forfeits_at_a_restart_passes():
    Path("mine").mkdir()
    Path("mine/hoarder.py").write_text(HOARDER)
    summary = lifekernel.run("mine/hoarder.py", scenario="venice_1340", restart_every=1, max_home_bytes=100)
    assert (summary.faults, differences(summary.run)) == ({"agent": 1}, [])


def test_a_model_user_and_judge_a_framing_and_a_disruption_replay_with_no_model(monkeypatch):
    Path("live.yaml").write_text(LIVE)
    players = {"user_model": "openai/gpt-5-mini", "judge_model": "openai/gpt-5-mini"}
    with open_provider(user_and_judge) as provider:
        provider.use(monkeypatch, "openai")
        lifekernel.run("perfect", scenario="live.yaml::*@polite", **players, out="run")
    [episode] = lifekernel.open_run("run")
    assert [call["role"] for call in episode.model_calls()] == ["user", "user", "judge"]
    sent = [request.body["messages"] for request in provider.requests]
    assert [call["request"]["messages"] for call in episode.model_calls()] == sent
    assert "director" in [line["from"] for line in episode.trace()]
    assert (episode.passed, differences("run")) == (False, [])
    edit("run", "UPDATE episodes SET passed = 1")
    assert differences("run") == ["passed"]


@pytest.mark.parametrize(
    ("statement", "found"),
    [
        ("UPDATE episodes SET score = 1 WHERE number = 1", "score"),
        ("UPDATE episodes SET passed = 1, score = 1 WHERE number = 2", "passed"),
        ("UPDATE episodes SET turns = 1 WHERE number = 0", "turns"),
        ("UPDATE episodes SET cost_usd = NULL WHERE number = 0", "cost_usd"),
        ("UPDATE episodes SET seed = '7' WHERE number = 0", "start.brief"),
        ("UPDATE episodes SET passed = NULL, score = NULL WHERE number = 1", "it is unscored"),
        ("UPDATE episodes SET score = NULL, fault = 'harness' WHERE number = 2", "it is unscored"),
        ("UPDATE episodes SET score = NULL, fault = 'harness' WHERE number = 3", "it is unscored"),
        ("DELETE FROM episodes WHERE number = 1", "the number of episodes"),
        ("DELETE FROM traces WHERE number = 0", "the trace ends early"),
        (
            "UPDATE traces SET json = json_set(json, '$[3][1].calls[0].arguments.title', 'x')",
            "message 4, results",
        ),
        ("UPDATE traces SET json = json_set(json, '$[4][1].results[0].value.title', 'x')", "value.title"),
        ("UPDATE traces SET json = replace(json, 'I have added it.', 'Added.')", "its trace has changed"),
        ("UPDATE traces SET json = json_set(json, '$[3][1].calls', 7)", "it cannot be replayed"),
        ("UPDATE traces SET json = 'rubbish'", "its trace cannot be read"),
        ("UPDATE sources SET text = text || '# a comment'", "the hash of its sources"),
    ],
)
def test_an_edit_is_caught(run, statement, found):
    edit(run, statement)
    assert found in differences(run)[0]


def test_an_edited_summary_is_caught_and_both_values_are_shown(run):
    summary = Path(run, "summary.json")
    summary.write_text(json.dumps(json.loads(summary.read_text()) | {"pass_at_1": 0.9}))
    result = cli("verify", run)
    assert result.exit_code == 1
    assert "summary.json: pass_at_1\n  recorded: 0.9\n  replayed: 0.2" in result.stdout


def test_rejudging_keeps_the_first_verdicts_however_often_it_is_done(run, monkeypatch):
    before = rows(run)
    monkeypatch.setattr(LifeOps, "version", "next")
    assert cli("verify", run).exit_code == 2
    for score in (0.5, 0.25):
        monkeypatch.setattr(
            RuleJudge, "rule", lambda *_, score=score: Verdict(False, score, (Check("new", False),))
        )
        result = cli("score", run, "--rejudge", "--json")
        assert "graded 2 again, and 2 changed" in result.stderr
    [board] = json.loads(result.stdout)["boards"]
    assert (board["conditions"]["judge_version"], board["rows"][0]["pass_at_1"]) == ("next", 0)
    assert "rejudged" in board["rows"][0]["marks"]
    after = rows(run)
    assert [row["score"] for row in after] == [0.25, 0.25, 0, 0, 0]
    assert after[0]["first_verdict"] == {
        name: before[0][name] for name in ("passed", "score", "checks", "metrics")
    }
    assert differences(run) == []


def test_rejudging_launders_no_edit(run):
    edit(run, "UPDATE episodes SET score = 1 WHERE number = 1")
    edit(run, "UPDATE traces SET json = replace(json, 'I have added it.', 'Added.') WHERE number = 0")
    assert "1 no longer replay as recorded" in cli("score", run, "--rejudge").stderr
    assert differences(run) == ["its trace has changed since it was stored", "first verdict.score"]
