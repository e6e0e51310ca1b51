import json
import shlex
import sys
from pathlib import Path

import pytest
from click.testing import Result

from support.commands import cli
from support.errands import errands

AGENT = """
import json, sys
say = lambda line: print(line, flush=True)
hear = lambda: json.loads(sys.stdin.buffer.readline())
say({ready!r})
{prelude}
while (message := hear())["type"] != "end":
    if message["type"] != "start":
        {move}
"""
READY, REPLY = '{"type": "ready", "protocol": 1}', """say('{"type": "reply", "text": "Hello."}')"""


def check(*flags: str, ready: str = READY, prelude: str = "", move: str = REPLY) -> Result:
    Path("agent").mkdir()
    Path("agent/mine.py").write_text(AGENT.format(ready=ready, prelude=prelude, move=move))
    command = shlex.join([sys.executable, "-S", "agent/mine.py"])
    return cli("check-agent", "--agent-cmd", command, "--scenario", errands(), *flags)


def test_an_agent_conforms_whatever_it_scores() -> None:
    result = check()
    assert (result.exit_code, result.stdout.count("ok  ")) == (0, 4)
    assert not Path("runs").exists()


def test_the_sdk_conforms_in_a_life_with_restarts() -> None:
    result = cli("check-agent", "--agent", "goldfish", "--suite", "lifetime", "--json")
    assert [(each["breach"], each["advice"]) for each in json.loads(result.stdout)["drills"]] == [
        (None, "")
    ] * 4


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("{'type': 'reply'}", "one JSON object"),
        ('{"type": "answer"}', "ready, calls, reply or note"),
        ('{"type": "reply", "text": null}', "the fields of its type"),
        (READY, "one `calls` or one `reply`"),
    ],
)
def test_a_bad_move_is_shown_with_its_rule(line: str, rule: str) -> None:
    result = check(move=f"say({line!r})")
    assert result.exit_code == 1
    assert rule in result.stdout
    assert f"line:  {line}\n" in result.stdout
    assert 'after: {"type":"observation"' in result.stdout


@pytest.mark.parametrize(
    ("flaw", "rule", "line"),
    [
        ({"ready": '{"type": "ready", "protocol": 2}'}, "`protocol` 1", '{"type": "ready", "protocol": 2}'),
        ({"ready": '{"type": "note"}'}, "first message is `ready`", '{"type": "note"}'),
        ({"ready": f" {READY}", "prelude": "sys.exit()"}, "starts with `{`", f" {READY}"),
        ({"ready": "hello", "prelude": "sys.exit(1)"}, "speaks first", None),
        ({"move": "sys.exit()"}, "stays until `end`", None),
        ({"move": f"assert len(message) == 3; {REPLY}"}, "ignores fields", None),
        ({"prelude": "hear = lambda: json.loads(sys.stdin.buffer.readline(99_999))"}, "may be long", None),
    ],
)
def test_each_flaw_is_put_down_to_its_rule(flaw: dict[str, str], rule: str, line: str | None) -> None:
    result = check("--json", **flaw)
    breach = json.loads(result.stdout)["drills"][-1]["breach"]
    assert (result.exit_code, breach["line"]) == (1, line)
    assert rule in breach["rule"]


def test_an_answer_that_is_not_flushed_is_a_fault() -> None:
    result = check(
        "--per-scenario-timeout-s", "1", move="""sys.stdout.write('{"type": "reply", "text": ""}')"""
    )
    assert result.exit_code == 1
    assert "ends the line and flushes" in result.stdout
