"""The agent cannot see an answer (invariant 2)."""

import json
import socket
from pathlib import Path

import pytest

import lifekernel
from lifekernel.scenarios.lifeops.suite import CORPUS
from support.commands import ROOT, awkward_agent, needs_bubblewrap, needs_landlock, rows
from support.errands import errands

SEED = 987654321987

SNOOP = """
import glob, json, os, socket
from lifekernel import Agent

def text(path):
    try:
        return open(path, errors="replace").read()
    except OSError:
        return ""

class Snoop(Agent):
    def act(self, observation):
        own = [text(f"/proc/{pid}/{part}") for pid in (1, "self") for part in ("cmdline", "environ")]
        self.note("", data={
            "files": [path for path in json.loads(text("targets.json")) if text(path)],
            "own": own,
            "sockets": glob.glob("/tmp/lk-*/*"),
            "connected": socket.socket().connect_ex(("127.0.0.1", int(text("port")))) == 0,
        })
        return ""
"""


def test_the_agent_is_told_no_scenario_id_or_seed() -> None:
    summary = lifekernel.run(agent_cmd=awkward_agent(), scenario=errands(), seed=SEED, repeats=2)
    told = [row["message"] for row in rows(summary.run, "--traces") if row["from"] == "kernel"]
    assert {message["type"] for message in told} == {"start", "observation", "results", "end"}
    assert len({message["episode"] for message in told if message["type"] == "start"}) == 2
    for secret in ("reminders.errand", "errands.yaml", str(SEED)):
        assert secret not in json.dumps(told)


@pytest.mark.parametrize(
    "tier",
    [pytest.param("bubblewrap", marks=needs_bubblewrap), pytest.param("landlock", marks=needs_landlock)],
)
def test_the_sandbox_hides_whatever_knows_an_answer(tier: str, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("HOST_ONLY", "a value of the host's")
    earlier = lifekernel.run("perfect", scenario=errands(), out="earlier")
    Path(".git").mkdir()
    for name in (".env", ".git/config", "harmless.txt"):
        Path(name).write_text("text")
    targets = [
        *("harmless.txt", "errands.yaml", ".env", ".git/config", "out/run.db", f"{earlier.run}/run.db"),
        *map(str, [next(CORPUS.rglob("*.yaml")).resolve(), CORPUS.parent / "suite.py", ROOT / "Makefile"]),
    ]
    Path("targets.json").write_text(json.dumps(targets))
    Path("snoop.py").write_text(SNOOP)
    with socket.create_server(("127.0.0.1", 0)) as server:
        Path("port").write_text(str(server.getsockname()[1]))
        # Opening the whole checkout to the agent must not open the scenarios in it.
        lifekernel.run(
            "snoop.py",
            scenario=errands(),
            seed=SEED,
            out="out",
            actors="process",
            allow_read=ROOT,
            sandbox=tier,
        )
    [seen] = [row["message"]["data"] for row in rows("out", "--traces") if row["message"]["type"] == "note"]
    assert seen["files"] == ["harmless.txt", str(ROOT / "Makefile")]
    assert (seen["sockets"], seen["connected"]) == ([], False)
    for secret in ("HOST_ONLY", "reminders.errand", "errands.yaml", str(SEED)):
        assert secret not in "".join(seen["own"])


def test_only_a_solver_is_privileged() -> None:
    solver = lifekernel.run("perfect", scenario=errands())
    Path("impostor.sh").write_text("""echo '{"type":"ready","protocol":1,"name":"puppet"}'; cat >&2""")
    impostor = lifekernel.run(agent_cmd="sh impostor.sh", scenario=errands(), per_scenario_timeout_s=1)
    assert [rows(each.run)[0]["privileged"] for each in (solver, impostor)] == [True, False]
    assert '\\"cue\\"' not in json.dumps(rows(impostor.run, "--traces"))
