"""The oracle's moves, played again through each way in."""

import json
import shlex
import shutil
import sys
from pathlib import Path

import pytest
import trio

import lifekernel
from support.commands import cli, results, traces
from support.errands import errands
from support.mcp_clients import call, over_stdio


@pytest.mark.parametrize("suite", ["lifeops", "lifetime"])
def test_the_same_moves_give_the_same_verdict_and_state_hash(suite: str) -> None:
    scenario = errands() if suite == "lifeops" else "venice_1340"
    flags = ("--scenario", scenario, "--seed", "7", "--out")
    cli("run", "--agent", "perfect", *flags, "oracle")
    (expected,) = (row | {"privileged": False} for row in results("oracle"))
    assert expected["score"] > 0.8
    assert expected["state_hash"]
    moves = [row["message"] for row in traces("oracle") if row["message"]["type"] in ("calls", "reply")]

    Path("agent").mkdir()
    Path("agent/moves.json").write_text(json.dumps(moves))
    command = shlex.join([sys.executable, shutil.copy(Path(__file__).with_name("replayer.py"), "agent")])
    cli("run", "--agent-cmd", command, *flags, "stdio")
    cli("run", "--agent", "zmq", "--agent-cmd", command, *flags, "zmq")

    Path("typed").write_text("".join(f"{json.dumps(move)}\n" for move in moves))
    cli("play", "--input", "typed", *flags, "play")

    with lifekernel.Env(scenario=scenario, out="env") as env:
        env.reset(expected["scenario"], 7)
        assert sum(env.step(move).reward for move in moves) == expected["score"]

    async def through_mcp() -> None:
        async with over_stdio("auto", *flags, "mcp") as client:
            await call(client, "observe")
            for move in moves:
                (each,) = move.get("calls") or [{"name": "reply", "arguments": {"text": move["text"]}}]
                await call(client, each["name"], **each["arguments"])

    trio.run(through_mcp)
    for way in ("stdio", "zmq", "play", "env", "mcp"):
        assert results(way) == [expected], way
