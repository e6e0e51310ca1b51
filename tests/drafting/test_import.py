"""`scenario import` adds all or none, and overwrites nothing."""

import subprocess
import sys
from pathlib import Path

import pytest

from lifekernel.kernel.drafting.shelf import built_in
from support.commands import cli
from support.families import family, unfair

IMPORT = ("scenario", "import", "review", "--seeds", 1)
KILLED_AT_THE_SECOND_FILE = """
import os, runpy, sys
def watch(event, args):
    if event == "open" and str(args[0]).startswith("corpus/mail/"):
        os.kill(os.getpid(), 9)
sys.addaudithook(watch)
runpy.run_module("lifekernel", run_name="__main__")
"""
TAKEN_AT_THE_LAST_MOMENT = """
import pathlib, runpy, sys
def watch(event, args):
    if event in ("os.link", "os.rename") and str(args[1]).startswith("corpus/mail/"):
        pathlib.Path(args[1]).write_text("theirs")
sys.addaudithook(watch)
runpy.run_module("lifekernel", run_name="__main__")
"""


def put(name: str, text: str, encoding: str = "utf-8") -> None:
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding)


def everything() -> dict[Path, bytes | None]:
    return {path: path.read_bytes() if path.is_file() else None for path in Path().rglob("*")}


def test_reviewed_families_join_a_corpus_that_can_be_listed() -> None:
    put("review/any name.yml", family().replace("\n", "\r\n"), "utf-16")
    put("review/b.yaml", family("mail.second", decoys=2))
    put("review/rejected/1.txt", unfair())
    assert cli(*IMPORT).exit_code == 0
    assert Path("corpus/reminders/buy_stamps.yaml").read_bytes() == family().encode()
    assert "mail.second.plain" in cli("list", "--scenario", "corpus").stdout
    put("review/c.yaml", family("mail.third", decoys=3))
    assert cli(*IMPORT).stdout == "added corpus/mail/third.yaml\n"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("review/b.yaml", unfair("mail.second", decoys=2), "mail.second.plain, seed 0"),
        ("review/b.yaml", "family: [", "not valid YAML"),
        ("review/b.yaml", family("mail.second"), "same structure as reminders.buy_stamps.plain"),
        ("review/b.yaml", family(decoys=2), "b.yaml:1: there is already a family named"),
        ("corpus/mine.yaml", family("mail.mine"), "same structure as mail.mine.plain"),
        ("corpus/reminders/buy_stamps.yaml", family("mail.mine", decoys=2), "buy_stamps.yaml is taken"),
    ],
    ids=range(6),
)
def test_one_problem_keeps_all_of_them_out(name: str, text: str, cause: str) -> None:
    put("review/a.yaml", family())
    put(name, text)
    before, result = everything(), cli(*IMPORT)
    assert (result.exit_code, everything()) == (1, before)
    assert cause in result.stdout


def test_a_built_in_name_is_taken() -> None:
    put("review/a.yaml", family(built_in()[0].name))
    assert "there is already a family named" in cli(*IMPORT).stdout


def test_a_write_that_fails_takes_back_the_others() -> None:
    put("review/a.yaml", family())
    put("review/b.yaml", family("mail.second", decoys=2))
    put("corpus/mail", "a file where a folder is needed")
    before, result = everything(), cli(*IMPORT)
    assert (result.exit_code, everything()) == (2, before)
    assert "cannot create corpus/mail/second.yaml" in result.stderr


def test_a_kill_while_writing_adds_nothing_and_the_next_import_works() -> None:
    put("review/a.yaml", family())
    put("review/b.yaml", family("mail.second", decoys=2))
    killed = subprocess.run([sys.executable, "-c", KILLED_AT_THE_SECOND_FILE, *map(str, IMPORT)])
    assert killed.returncode == -9
    assert Path("corpus/mail").is_dir()
    assert not list(Path("corpus").rglob("*.yaml"))
    assert cli(*IMPORT).stdout.count("added") == 2


def test_a_file_that_another_process_has_just_made_is_kept() -> None:
    put("review/a.yaml", family())
    put("review/b.yaml", family("mail.second", decoys=2))
    command = [sys.executable, "-c", TAKEN_AT_THE_LAST_MOMENT, *map(str, IMPORT)]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 2
    assert "cannot create corpus/mail/second.yaml: File exists" in result.stderr
    assert [path.read_text() for path in Path("corpus").rglob("*") if path.is_file()] == ["theirs"]
