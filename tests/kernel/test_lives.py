"""A life through the kernel: restarts, the home folder, moments, and carrying on after a crash."""

import shutil
import textwrap
from pathlib import Path

import pytest

import lifekernel
from support.commands import (
    EXAMPLES,
    LIFEKERNEL,
    cli,
    in_both_tiers,
    results,
    rows,
    started,
    traces,
    wait_until,
)

VENICE = {"scenario": "venice_1340", "seed": 1, "immortal": True}


def agent(body):
    Path("mine").mkdir(exist_ok=True)
    head = "import os, time\nfrom pathlib import Path\nfrom lifekernel import Agent\n\nclass Mine(Agent):\n"
    Path("mine/agent.py").write_text(head + textwrap.indent(textwrap.dedent(body), "    "))
    return "mine/agent.py"


def messages(folder, kind):
    return [row["message"] for row in rows(folder, "--traces") if row["message"]["type"] == kind]


def notekeeper():
    Path("mine").mkdir()
    return shutil.copy(EXAMPLES / "notekeeper.py", "mine")


@in_both_tiers
def test_a_restart_keeps_the_home_folder_and_nothing_else(tier):
    diarist = agent("""
        seen = 0
        def on_birth(self, persona, brief):
            print("born", self.episode)
        def on_resume(self, persona, brief):
            home = Path.home()
            print("resumed", self.episode, self.seen, (home / "a/b").read_text(), sorted(os.listdir(home)))
            assert not Path(os.environ["TMPDIR"], "scrap").exists()
        def act(self, observation):
            self.seen += 1
        def on_suspend(self):
            home = Path.home()
            (home / "a").mkdir(exist_ok=True)
            with open(home / "a/b", "a") as file:
                file.write(f"{self.seen},")
            (home / "link").symlink_to("/etc/passwd")
            os.mkfifo(home / "pipe")
            Path(os.environ["TMPDIR"], "scrap").touch()
    """)
    summary = lifekernel.run(diarist, **VENICE, restart_every=60, sandbox=tier, out="out")
    [row] = rows("out")
    assert (row["terminated_reason"], row["fault"], row["turns"]) == ("completed", None, 160)
    assert (summary.restart_every, summary.immortal) == (60, True)
    assert messages("out", "log")[0]["text"].splitlines() == [
        f"born {row['episode']}",
        f"resumed {row['episode']} 0 60, ['a']",
        f"resumed {row['episode']} 0 60,60, ['a']",
    ]
    assert [each["resumed"] for each in messages("out", "start")] == [False, True, True]
    assert [each["reason"] for each in messages("out", "end")] == ["restart", "restart", "completed"]
    assert [each["data"]["t"] for each in messages("out", "observation")] == [0, 60, 120]


@pytest.mark.parametrize(
    "hoard", ['(Path.home() / "notes").write_text("x" * 200)', '(Path.home() / ("x" * 200)).touch()']
)
def test_a_home_over_its_limit_at_a_restart_is_the_agents_fault(hoard):
    hoarder = agent(f"def act(self, observation):\n    {hoard}")
    summary = lifekernel.run(hoarder, **VENICE, restart_every=2, max_home_bytes=150, out="out")
    [row] = rows("out")
    assert (row["fault"], row["score"], row["turns"], summary.H) == ("agent", 0, 2, 0)
    assert "limit of 150 bytes" in row["detail"]


def test_a_moment_shows_what_the_agents_files_held_about_it():
    scribe = agent("""
        def act(self, observation):
            with open(Path.home() / "notes.txt", "a") as file:
                print(*observation.news, *observation.events, sep="\\n", file=file)
    """)
    lifekernel.run(scribe, **VENICE, out="out")
    probes = [moment for moment in messages("out", "moment") if not moment["twin"]]
    assert len(probes) >= 24
    assert {moment["retrieved"]["source"] for moment in probes} == {"files"}
    found = [any(plant["text"] in each["retrieved"]["lines"] for plant in each["plant"]) for each in probes]
    assert sum(found) >= 0.75 * len(probes)


def test_notes_on_disk_earn_the_memory_score_across_restarts():
    summary = lifekernel.run(notekeeper(), **VENICE, restart_every=30)
    assert (summary.memory, summary.false_claims_rejected, summary.cost_per_life_usd) == (1, 1, 0)


def test_the_oracle_plays_a_life_alike_with_actors_as_tasks_and_as_processes():
    for actors in ("task", "process"):
        summary = lifekernel.run(
            "perfect", scenario="venice_1340", persona="Caterina", actors=actors, out=actors
        )
        assert (summary.memory, summary.privileged) == (1, True)
    assert results("task") == results("process")
    assert traces("task") == traces("process")
    assert rows("task")[0]["persona"] == "caterina"


def test_a_killed_life_goes_on_from_its_last_restart_with_its_home_as_it_then_was():
    counter = agent("""
        def act(self, observation):
            tally = Path.home() / "tally"
            count = len(tally.read_text()) if tally.exists() else 0
            assert count == observation.t
            tally.write_text("x" * (count + 1))
            with open("gate/seasons", "a") as file:
                print(observation.t, file=file)
            while observation.t == 90 and not os.path.exists("gate/open"):
                time.sleep(0.02)
    """)
    gate = Path("mine/gate")
    gate.mkdir()
    flags = [
        "--agent",
        counter,
        "--scenario",
        "venice_1340",
        "--immortal",
        "--restart-every",
        40,
        "--allow-write",
        gate,
    ]
    seasons = gate / "seasons"
    with started(*LIFEKERNEL, "run", *flags, "--out", "broken"):
        wait_until(lambda: seasons.exists() and "90" in seasons.read_text().split())
    (gate / "open").touch()
    assert lifekernel.resume("broken").complete
    assert seasons.read_text().split() == [str(t) for t in (*range(91), *range(80, 160))]

    assert cli("run", *flags, "--out", "whole").exit_code == 0
    assert results("broken") == results("whole")
    assert traces("broken") == traces("whole")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--scenario", "venice_1340", "--persona", "marko"], "did you mean 'marco'"),
        (["--limit", 1, "--immortal"], "--immortal is for lives"),
        (["--limit", 1, "--restart-every", 4], "--restart-every is for lives"),
    ],
)
def test_a_flag_that_does_not_fit_the_suite_is_refused(flags, cause):
    result = cli("run", "--agent", "perfect", *flags, "--out", "out")
    assert (result.exit_code, Path("out").exists()) == (2, False)
    assert cause in result.stderr


def test_a_broken_town_is_reported_as_a_town():
    from lifekernel.scenarios import lifetime

    town = Path(shutil.copytree(Path(lifetime.__file__).parent / "towns/venice_1340", "my_town"))
    with (town / "town.yaml").open("a") as file:
        file.write("colour: blue\n")
    result = cli("scenario", "validate", town)
    assert result.exit_code == 1
    assert "town.yaml" in result.stdout
    assert "unknown key 'colour'" in result.stdout
    assert "family" not in result.stdout
