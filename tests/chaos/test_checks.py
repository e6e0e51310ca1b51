"""The chaos command's checks can fail: each is shown a run that has been spoilt in its own way."""

import os
import shutil
import socket
import sqlite3
import sys
from contextlib import closing
from decimal import Decimal
from pathlib import Path

import pytest

import lifekernel
from chaos import checks, disk
from support.commands import started
from support.errands import errands

FIRST, SECOND = "WHERE number = 0", "WHERE number = 1"


@pytest.fixture(scope="module")
def sound(tmp_path_factory: pytest.TempPathFactory) -> Path:
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("sound"))
        return Path(lifekernel.run("perfect", scenario=errands(), seeds=2).run).absolute()


def spoilt(sound: Path, folder: Path, statement: str) -> checks.Ledger:
    shutil.copy(sound / "run.db", folder)
    with closing(sqlite3.connect(folder / "run.db")) as db, db:
        db.execute(statement)
    return checks.read_ledger(folder)


@pytest.mark.parametrize(
    ("statement", "found"),
    [
        ("SELECT 1", set()),
        (f"UPDATE episodes SET passed = NULL, score = NULL {FIRST}", {"lost"}),
        (f"UPDATE episodes SET episode = 'again' {FIRST}", {"changed"}),
        (f"UPDATE episodes SET score = 0.5 {FIRST}", {"changed", "unlike the calm run"}),
        (f"UPDATE traces SET json = '[]' {FIRST}", {"changed", "unlike the calm run"}),
        (f"UPDATE episodes SET fault = 'agent' {FIRST}", {"changed", "blamed on the agent"}),
        (
            f"INSERT INTO episodes (scenario, seed, repeat) SELECT scenario, seed, 0 FROM episodes {SECOND}",
            {"doubled"},
        ),
    ],
)
def test_a_spoilt_episode_is_found(sound: Path, tmp_path: Path, statement: str, found: set[str]) -> None:
    before, after = checks.read_ledger(sound), spoilt(sound, tmp_path, statement)
    breaches = [*checks.episodes_are_kept(before, after), *checks.results_match(before, after, 0)]
    assert {breach.partition(":")[0] for breach in breaches} == found


@pytest.mark.parametrize(
    ("cap", "recorded", "found"), [(2, 2, []), (1, 2, ["over the cap"]), (2, 1, ["unrecorded"])]
)
def test_money_that_leaks_is_found(cap: int, recorded: int, found: list[str]) -> None:
    breaches = checks.money_is_held(Decimal(2), Decimal(cap), checks.Ledger(spent=Decimal(recorded)))
    assert [breach.partition(":")[0] for breach in breaches] == found


def test_a_process_and_a_socket_that_are_left_are_found(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.chdir(tmp_path)
    with socket.socket(socket.AF_UNIX) as forgotten:
        forgotten.bind("forgotten")
    with started(sys.executable, "-Sc", "import time; print(flush=True); time.sleep(600)") as process:
        assert process.stdout is not None
        process.stdout.readline()
        breaches = list(checks.nothing_is_left(tmp_path, os.getpid(), 0))
    assert f"socket left: {tmp_path / 'forgotten'}" in breaches
    assert any(each.startswith("process left") and "sleep(600)" in each for each in breaches)


def test_a_folder_that_is_not_the_small_disk_is_not_taken_for_it(tmp_path: Path) -> None:
    assert not disk.is_small_disk(tmp_path)
