"""`score`: what is pooled, what is kept apart, and what is marked."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import lifekernel
from lifekernel.kernel.reports.text import describe
from lifekernel.kernel.store.folder import find_runs
from lifekernel.protocol.outcome import Outcome
from support.commands import cli
from support.stored import lives, stored

RESULTS = {"mail.send.one": "+++-", "mail.send.two": "++++", "notes.add.one": "-+--"}


def boards(*folders):
    result = cli("score", *(folders or ["."]), "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)["boards"]


def only_row(*folders):
    [board] = boards(*folders)
    [row] = board["rows"]
    return row


def test_the_figures_are_those_worked_by_hand_and_those_of_the_summary():
    row = only_row(stored("run", RESULTS))
    assert (row["n"], row["families"], row["k"], row["marks"]) == (12, 2, 4, ["small n"])
    assert (row["pass_at_1"], row["pass_at_k"], row["pass_hat_k"]) == pytest.approx((2 / 3, 1, 1 / 3))
    assert row["pass_hat_curve"] == pytest.approx([2 / 3, 1.5 / 3, 1.25 / 3, 1 / 3])
    assert {name: each["pass_at_1"] for name, each in row["by"]["domain"].items()} == {
        "mail": 7 / 8,
        "notes": 1 / 4,
    }
    summary = lifekernel.open_run("run").summary()
    assert summary.ci95 == row["ci95"]
    assert "0.667  (95%: {:.3f} to {:.3f})".format(*row["ci95"]["pass_at_1"]) in describe(summary)


def test_framings_and_personas_are_broken_down():
    maya, wei = (
        Outcome(passed=True, score=1.0, persona="maya"),
        Outcome(passed=False, score=0.5, persona="wei"),
    )
    by = only_row(stored("run", {"mail.send.one": [maya, wei], "mail.send.one@terse": [wei, wei]}))["by"]
    assert {name: each["pass_at_1"] for name, each in by["framing"].items()} == {"plain": 0.5, "terse": 0}
    assert {name: (each["n"], each["k"]) for name, each in by["persona"].items()} == {
        "maya": (1, 1),
        "wei": (3, 1),
    }


def test_it_writes_both_files_and_prints_the_tables():
    stored("runs/a", RESULTS)
    lives("runs/deep/b", [0.2, 0.4, 0.6])
    printed = cli("score", "runs").stdout
    assert printed.strip() == Path("runs/leaderboard.md").read_text().strip()
    assert json.loads(Path("runs/leaderboard.json").read_text()) == {"boards": boards("runs")}
    for text in ("pass@1 by domain", "## lifetime: venice_1340", "0.400 (", "1 year", "$0.50", "**small n**"):
        assert text in printed


def test_runs_on_other_seeds_are_pooled():
    stored("a", RESULTS)
    stored("b", RESULTS, seed=4, max_turns=50, concurrency=1)
    row = only_row()
    assert (row["runs"], row["n"], row["k"], row["seeds"]) == (["a", "b"], 24, 8, 8)


@pytest.mark.parametrize(
    "other",
    [
        {"text": "an edited check"},
        {"settings": {"suite_version": "2"}},
        {"settings": {"rejudged_by": "2"}},
        {"results": {"mail.send.one": "++++"}},
        {"persona": "maya"},
        {"immortal": True},
        {"restart_every": 8},
        {"max_turns": 500},
        {"per_scenario_timeout_s": 5},
        {"max_episode_tokens": 1000},
    ],
    ids=str,
)
def test_runs_under_other_conditions_get_another_board(other):
    stored("a", RESULTS)
    stored("b", **{"results": RESULTS, "seed": 4} | other)
    assert sorted([row["runs"] for row in board["rows"]] for board in boards()) == [[["a"]], [["b"]]]


@pytest.mark.parametrize("role", ["user", "judge"])
def test_one_run_is_split_where_a_model_played_a_part(role):
    stored("mixed", RESULTS | {"mail.send.one_live": "----"}, settings={"models": {role: "openai/x"}})
    stored("static", RESULTS, seed=4)
    static, live = boards()
    assert (live["conditions"][role], live["rows"][0]["pass_at_1"]) == ("openai/x", 0)
    assert (static["conditions"]["modes"], static["rows"][0]["runs"]) == (["static"], ["mixed", "static"])


@pytest.mark.parametrize(
    "other",
    [
        {"settings": {"agent": "yours.py"}},
        {"settings": {"models": {"agent": "openai/x"}}},
        {"settings": {"agent_files": {"mine.py": "edited"}}},
        {"env": "STYLE=bold"},
    ],
    ids=str,
)
def test_another_agent_model_or_version_gets_another_row(other):
    stored("a", RESULTS)
    stored("b", dict.fromkeys(RESULTS, "++++"), **other)
    [board] = boards()
    assert [row["runs"] for row in board["rows"]] == [["b"], ["a"]]


def test_agents_from_outside_are_never_taken_for_one_another():
    for seed in (0, 4):
        stored(f"run{seed}", RESULTS, seed=seed, settings={"sandbox": "none"})
    assert len(boards()[0]["rows"]) == 2
    assert "mine.py (run4)" in Path("leaderboard.md").read_text()


def test_an_episode_counts_once_and_a_retry_cannot_raise_it():
    first = only_row(stored("b", RESULTS))
    shutil.copytree("b", "copy")
    stored("a", dict.fromkeys(RESULTS, "++++"))
    row = only_row(".", "b")
    assert (row["n"], row["pass_at_1"], row["ci95"]) == (12, first["pass_at_1"], first["ci95"])
    assert "duplicates" in row["marks"]


def test_repeats_of_a_life_do_not_narrow_its_interval():
    once = only_row(lives("once", [0.2, 0.4, 0.5, 0.6]))
    twice = only_row(lives("twice", [0.2, 0.2, 0.4, 0.4, 0.5, 0.5, 0.6, 0.6], repeats=2))
    assert (twice["n"], twice["ci95"]) == (8, once["ci95"])


def test_marks_and_the_order_of_rows():
    results = {f"mail.family{number}.one": "+" for number in range(20)}
    stored("oracle", results, settings={"agent": "perfect", "privileged": True, "sandbox": "process"})
    stored("partial", results | {"mail.family0.one": "?"}, settings={"agent": "partial"})
    stored("loose", results | {"mail.family0.one": "-"}, settings={"agent": "loose", "sandbox": "process"})
    stored("sealed", dict.fromkeys(results, "-"))
    stored("unplayed", dict.fromkeys(results, "?"), settings={"agent": "unplayed"})
    assert [(*row["runs"], row["marks"]) for row in boards()[0]["rows"]] == [
        ("loose", ["weak sandbox", "unmetered"]),
        ("sealed", []),
        ("partial", ["incomplete", "small n"]),
        ("unplayed", ["incomplete", "small n"]),
        ("oracle", ["privileged"]),
    ]


def test_an_unknown_price_is_not_zero():
    unpriced = Outcome(passed=True, score=1.0, cost_usd=None)
    assert only_row(stored("run", {"mail.send.one": ["+", unpriced]}))["cost_per_episode_usd"] is None


def test_an_agents_name_stays_text_in_markdown():
    name = "a|b <img src=x> ![i](http://x.test) **b** `c` _d_ &amp; ~~e~~ \\| my_agent.py"
    stored("run", RESULTS, settings={"agent": f"{name}\n# heading \x1b[31m"})
    tokens = MarkdownIt("js-default", {"html": True}).parse(cli("score", "run").stdout)
    cells = [token.children for token in tokens if "heading" in token.content]
    assert [[(each.type, each.content) for each in cell] for cell in cells] == [
        [("text", f"{name} # heading \\x1b[31m")]
    ] * 2


def test_no_trace_is_read():
    with closing(sqlite3.connect(f"{stored('run', RESULTS)}/run.db")) as db:
        db.execute("DROP TABLE traces")
    assert only_row()["n"] == 12


def test_a_run_is_found_once_however_it_is_reached():
    stored("runs/a", RESULTS)
    stored("runs/.trash/b", RESULTS)
    Path("runs/latest").symlink_to("a")
    Path("runs/loop").symlink_to(".")
    assert find_runs([Path("runs"), Path("runs/a").absolute()]) == [Path("runs/a")]


def test_bad_input_is_named():
    Path("empty").mkdir()
    Path("broken").mkdir()
    Path("broken/run.db").write_text("not a database")
    stored("run", RESULTS)
    for words, cause in [
        (["missing"], "no such folder"),
        (["empty"], "no run in or below empty"),
        (["broken"], "broken/run.db"),
        (["run", "--out", "run/run.db"], "choose another --out"),
    ]:
        result = cli("score", *words, "--json")
        assert (result.exit_code, result.stdout) == (2, "")
        assert cause in result.stderr


def test_one_failure_in_thousands_is_not_shown_as_a_perfect_score():
    stored("run", {"mail.send.one": "+" * 2_500, "notes.add.one": "-" + "+" * 2_499})
    assert "0.999  (95%" in describe(lifekernel.open_run("run").summary())
    assert "| 0.999 (" in cli("score", "run").stdout
