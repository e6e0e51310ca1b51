"""The MCP bridge, driven by a stand-in client and by the official one."""

import shlex
import shutil
import sys
from pathlib import Path

import pytest

from support.client_runs import logs, messages, notes
from support.commands import ROOT, Row, cli, in_both_tiers, rows
from support.errands import errands
from support.short_life import SEASONS, short_life

OFFICIAL_CLIENT = """\
import asyncio, os, re, sys
from mcp import Client, StdioServerParameters

async def main():
    server = StdioServerParameters(command=os.environ["LIFEKERNEL_MCP_COMMAND"])
    async with Client(server, mode=sys.argv[1]) as client:
        names = [tool.name for tool in (await client.list_tools()).tools]
        print(client.protocol_version, *names[-2:], file=sys.stderr)
        plant = re.findall(r"mist the (\\w+)", (await client.call_tool("observe")).content[0].text)[0]
        await client.call_tool("create_reminder", {"title": f"Mist the {plant}"})
        await client.call_tool("reply", {"text": "I have added it."})

asyncio.run(main())
"""


def bridge(command: list[str], *flags: object) -> Row:
    result = cli("run", "--agent", "mcp", "--agent-cmd", shlex.join(command), *flags, "--out", "run")
    assert result.exit_code == 0, result.stderr
    (row,) = rows("run")
    return row


def stand_in(habit: str) -> list[str]:
    return [sys.executable, "-S", shutil.copy(ROOT / "tests/support/stand_in_client.py", "client.py"), habit]


@pytest.mark.parametrize(("mode", "revision"), [("auto", "2026-07-28"), ("legacy", "2025-11-25")])
def test_the_official_client_plays_with_either_handshake(mode: str, revision: str) -> None:
    Path("client.py").write_text(OFFICIAL_CLIENT)
    assert bridge([sys.executable, "client.py", mode], "--scenario", errands())["passed"], logs()
    assert f"{revision} observe reply" in logs()


@in_both_tiers
def test_what_a_client_prints_is_its_reply(tier: str) -> None:
    assert bridge(stand_in("prints"), "--scenario", errands(), "--sandbox", tier)["passed"], logs()
    assert [reply["text"] for reply in messages("reply")] == ["I have added it."]


def test_a_client_that_has_left_is_started_again_with_the_conversation() -> None:
    family = Path(errands())
    fact = "facts:\n  which: {topics: [which], say: Please mist the $plant.}\n"
    family.write_text(family.read_text().replace("solution:", f"{fact}solution:"))
    assert bridge(stand_in("asks"), "--scenario", family)["passed"], logs()
    assert [reply["text"] for reply in messages("reply")] == ["Which plant?", "I have added it."]


def test_bad_requests_get_errors_and_the_episode_goes_on() -> None:
    assert bridge(stand_in("blunders"), "--scenario", errands())["passed"], logs()
    assert "[-32700, -32600, -32700, -32601, -32602] [True, True, True, True]" in logs()


def test_a_client_that_fails_is_the_agents_fault() -> None:
    row = bridge(stand_in("fails"), *short_life())
    assert (row["fault"], row["score"]) == ("agent", 0)
    assert "I have no licence.\nthe client failed: it exited with status 1" in logs()


def test_a_client_that_never_acts_cannot_hold_up_a_life() -> None:
    row = bridge(stand_in("idles"), *short_life(), "--max-turns", 5)
    assert row["terminated_reason"] == "max_turns"
    assert "You made no plan" in messages("observation")[-1]["text"]


def test_a_life_goes_on_through_failures_and_a_restart_and_its_notes_are_traced() -> None:
    row = bridge(stand_in("stumbles"), *short_life(), "--restart-every", 4)
    assert (row["terminated_reason"], row["turns"]) == ("completed", SEASONS), logs()
    assert len(notes("continued")) == 4
    year = [f"{season} 1600" for season in ("Spring", "Summer", "Autumn", "Winter")]
    refusal = "Then: Nothing was done, because you are being restarted. Stop now."
    kept = "\n".join([*year, refusal, "Spring 1601"])
    assert [note["text"] for note in notes("memory")] == [*year, kept, "Summer 1601"]
