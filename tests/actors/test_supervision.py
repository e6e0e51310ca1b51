"""An actor that dies is restarted, and its episodes are played again, within bounds (invariant 5)."""

import json
from pathlib import Path
from subprocess import CompletedProcess

import pytest

from lifekernel.kernel.scheduler import MAX_ATTEMPTS
from lifekernel.kernel.supervisor import MAX_RESTARTS
from support.commands import command, install_sums, rows


@pytest.fixture
def installed() -> dict[str, str]:
    return install_sums(fragile="fragile:Fragile")


def run(installed: dict[str, str], weakness: str, *flags: object) -> CompletedProcess[str]:
    words = ("run", "--agent", "adder", "--suite", "fragile", "--json", "--out", "out", *flags)
    return command(*words, env=installed | {"FRAGILE": weakness})


def falls() -> int:
    return len(Path("falls").read_text())


@pytest.mark.parametrize(
    ("actor", "how", "placement"),
    [
        *((actor, "exits", "task") for actor in ("director", "world", "user", "judge")),
        ("world", "killed", "process"),
    ],
)
def test_a_death_costs_no_episode(installed: dict[str, str], actor: str, how: str, placement: str) -> None:
    result = run(installed, f"{actor} {how} 1", "--actors", placement, "--seeds", 2)
    assert result.returncode == 0, result.stderr
    assert f'event="actor died" actor={actor}' in result.stderr
    assert [(row["passed"], row["fault"]) for row in rows("out")] == [(True, None)] * 4


def test_an_episode_that_keeps_failing_is_unscored_counted_and_resumable(installed: dict[str, str]) -> None:
    result = run(installed, "judge raises 99", "--fail-under", 1)
    summary = json.loads(result.stdout)
    assert (result.returncode, falls()) == (3, 2 * MAX_ATTEMPTS)
    assert (summary["episodes"], summary["pass_at_1"]) == ({"planned": 2, "scored": 0, "unscored": 2}, None)
    assert "incomplete" in result.stderr
    for row in rows("out"):
        assert (row["scored"], row["score"], row["fault"]) == (False, None, "harness")
        assert "ZeroDivisionError" in row["detail"]

    assert command("resume", "out", env=installed).returncode == 0
    assert [(row["passed"], row["fault"]) for row in rows("out")] == [(True, None)] * 2


def test_an_actor_that_keeps_dying_halts_the_run(installed: dict[str, str]) -> None:
    result = run(installed, "director exits 999", "--seeds", 50, "--concurrency", 1)
    assert (result.returncode, falls()) == (3, MAX_RESTARTS + 1)
    assert "the director actor died" in json.loads(result.stdout)["stopped"]
