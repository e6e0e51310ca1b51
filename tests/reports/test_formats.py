"""JUnit XML, chats, and a run from Python."""

import json
import sys
from contextlib import chdir
from xml.etree import ElementTree

import pytest

import lifekernel
from lifekernel.kernel.reports.chat import as_chat
from lifekernel.protocol.outcome import Entry, Outcome
from lifekernel.protocol.suite import Check
from support.commands import awkward_agent, cli, rows
from support.errands import errands
from support.provider_requests import check
from support.stored import lives, stored


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("played")):
        cases = errands("chatter", "make_mistakes", "dither")
        lifekernel.run(agent_cmd=awkward_agent(), scenario=cases, max_turns=6, out="run")
    return folder / "run"


def test_junit_tells_failures_from_errors_and_an_agents_markup_stays_text():
    markup = '</failure><testcase name="x"/>]]>&amp;'
    results = [
        "+",
        Outcome(passed=False, score=0.0, checks=(Check("reply", False, "4", f"{markup}\x00\x1b\uffff"),)),
        Outcome(passed=False, score=0.0, fault="agent", detail=markup),
        Outcome(fault="provider", detail="down"),
        "?",
    ]
    report = cli("export", stored("run", {"mail.send.one": results}), "--format", "junit").stdout
    root = ElementTree.fromstring(report)
    assert [root.get(name) for name in ("tests", "failures", "errors", "skipped")] == ["5", "2", "1", "1"]
    cases = list(root.iter("testcase"))
    assert [[each.tag for each in case] for case in cases] == [
        [],
        ["failure"],
        ["failure"],
        ["error"],
        ["skipped"],
    ]
    assert cases[1][0].text.endswith(f"{markup}\\x00\\x1b\\uffff")
    assert (cases[2].get("name"), cases[2][0].get("message")) == ("mail.send.one, seed 2", markup)


def test_a_strict_provider_would_take_every_chat(run):
    chats = rows(run, "--format", "chat")
    roles = [message["role"] for message in chats[0]["messages"]]
    assert roles == ["system", "user", "assistant", "tool", "assistant"]
    assert chats[2]["messages"][-1]["content"] == "(no result: max_turns)"
    for chat in chats:
        body = json.dumps({"model": "m", "messages": chat["messages"], "tools": chat["tools"]}).encode()
        request = check("/openai/v1/chat/completions", {"authorization": "Bearer k"}, body, {"openai": "k"})
        assert "create_reminder" in request.tools


def test_a_restart_is_one_chat_with_every_call_answered():
    chapter = [
        Entry("kernel", {"type": "start", "brief": "Live.", "tools": []}),
        Entry("kernel", {"type": "observation", "text": "Spring."}),
        Entry("agent", {"type": "calls", "calls": [{"id": 1, "name": "act", "arguments": {}}]}),
        Entry("world", {"type": "moment", "answer": "secret"}),
        Entry("kernel", {"type": "end", "reason": "restart"}),
    ]
    messages = as_chat(chapter * 2)["messages"]
    assert [message["role"] for message in messages] == ["system", *["user", "assistant", "tool"] * 2]
    assert [message["tool_call_id"] for message in messages[3::3]] == ["call_1", "call_2"]


def test_traces_are_only_rows(run):
    assert cli("export", run, "--format", "junit", "--traces").exit_code == 2


def test_python_sees_what_export_prints(run):
    opened = lifekernel.open_run(run)
    assert (len(opened), list(opened)) == (3, rows(run))
    assert list(opened.traces()) == rows(run, "--traces")
    [failed] = [episode for episode in opened if not episode.passed]
    assert [line["message"]["type"] for line in failed.trace()[:2]] == ["ready", "start"]
    assert failed.chat()["messages"] == rows(run, "--format", "chat")[2]["messages"]
    assert opened.summary().pass_at_1 == 2 / 3
    with pytest.raises(lifekernel.InputError, match="not a run folder"):
        lifekernel.open_run(".")


def test_a_dataframe_leaves_unscored_episodes_out_of_a_mean_and_spreads_metrics():
    frame = lifekernel.open_run(stored("run", {"mail.send.one": "+-?"}, seed=2**64 - 3)).dataframe()
    assert (frame.passed.mean(), frame.seed.tolist()[-1]) == (0.5, 2**64 - 1)
    assert lifekernel.open_run(lives("life", [0.25, 0.5])).dataframe()["metrics.H"].tolist() == [0.25, 0.5]


def test_without_pandas_the_error_names_the_extra(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(ImportError, match=r"lifekernel\[pandas\]"):
        lifekernel.open_run(run).dataframe()
