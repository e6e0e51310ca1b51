import os
import re
import threading
from pathlib import Path
from typing import Any

import pytest
from click.testing import Result

from lifekernel.kernel.guests.arguments import Unreadable, read_arguments
from support.commands import cli, rows, traces
from support.errands import errands

ALL_PLANTS = "ferns orchids cacti begonias"
SCHEMA = {
    "properties": {
        "text": {"type": "string"},
        "count": {"type": "integer"},
        "ids": {"type": "array", "items": {"type": "string"}},
        "work": {"type": "object", "properties": {"weeks": {"type": "integer"}}},
    }
}


def play(*lines: str, flags: tuple[str, ...] = ()) -> Result:
    Path("typed").write_text("".join(f"{line}\n" for line in lines))
    return cli("play", "--scenario", errands(), "--out", "run", "--input", "typed", *flags)


def test_the_scenario_is_named_only_in_the_verdict() -> None:
    result = play(
        "help", "/tools remind", "help create_reminder", f"create_reminder title={ALL_PLANTS}", "Added."
    )
    before, verdict = result.stdout.split("PASSED")
    assert "errand" not in before
    assert "title (string, required)" in before
    assert "reminders.errand.calm" in verdict
    assert result.exit_code == 0
    assert traces("run")[1]["message"]["limits"]["timeout_s"] is None


def test_a_failure_comes_with_its_reasons() -> None:
    assert "FAIL create reminder\n       expected:" in play("I did it.").stdout


def test_the_last_turns_are_counted_down() -> None:
    result = play(
        *["search_reminders"] * 11,
        f"create_reminder title={ALL_PLANTS}",
        "Added.",
        flags=("--max-turns", "13"),
    )
    assert re.findall(r"Turns left\D*(\d+)", result.stdout) == [str(left) for left in range(10, 0, -1)]
    assert "PASSED" in result.stdout


def test_a_slip_of_the_hand_costs_no_turn() -> None:
    result = play("creat_reminder title=x", "create_reminder {", "/hlep", "/skip")
    assert result.stdout.count("Nothing was sent") == 3
    assert "did you mean 'create_reminder'?" in result.stdout
    assert [(row["turns"], row["score"]) for row in rows("run")] == [(0, 0)]


def test_an_episode_that_is_left_goes_on_from_its_last_move() -> None:
    left = play(f"create_reminder title={ALL_PLANTS}", "/quit")
    assert left.exit_code == 3
    assert "lifekernel play --out run" in left.stdout
    assert "lifekernel play --out run" in cli("resume", "run").stderr
    assert "another --seed" in play(flags=("--seed", "5")).stderr
    assert play("Added.").exit_code == 0
    assert [(row["passed"], row["turns"]) for row in rows("run")] == [(True, 2)]
    assert not list(Path("run").glob("moves-*"))


def test_a_fifo_outlives_its_writers() -> None:
    def write() -> None:
        for line in (f"create_reminder title={ALL_PLANTS}\n", "Added.\n"):
            Path("fifo").write_text(line)

    os.mkfifo("fifo")
    threading.Thread(target=write, daemon=True).start()
    assert "PASSED" in cli("play", "--scenario", errands(), "--input", "fifo").stdout


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("", {}),
        ("text=Tom's gas bill count=3", {"text": "Tom's gas bill", "count": 3}),
        ("text=12 ids=1, b", {"text": "12", "ids": ["1", "b"]}),
        ("text= count=x", {"text": "", "count": "x"}),
        (r'text="a b=c\n" ids=["x,y"]', {"text": "a b=c\n", "ids": ["x,y"]}),
        ("text='say \"hi\"' work.weeks=8", {"text": 'say "hi"', "work": {"weeks": 8}}),
        ('{"count": 1}', {"count": 1}),
    ],
)
def test_arguments_are_typed_by_the_schema(typed: str, meant: dict[str, Any]) -> None:
    assert read_arguments(typed, SCHEMA) == meant


@pytest.mark.parametrize("typed", ["gas bill", "ids=[1,", "work=1 work.weeks=2", 'text="a" b'])
def test_unreadable_arguments_are_refused(typed: str) -> None:
    with pytest.raises(Unreadable):
        read_arguments(typed, SCHEMA)
