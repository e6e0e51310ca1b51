"""Scenario files as people save them, and errors that give the file, the line and the cause."""

import json
from collections.abc import Callable
from pathlib import Path

import pytest

from lifekernel.protocol.suite import Cast
from lifekernel.scenarios.lifeops.suite import LifeOps
from support.commands import cli

FAMILY = """\
family: reminders.shopping
about: Add a reminder.
world: tiny
given:
  drink: {one_of: [café, thé]}
request: |
  Remind me to buy $drink.
  Thanks!
cases:
  plain:
    about: Nothing is in the way.
    solution:
      - create_reminder: {title: Buy $drink}
      - reply: I have added it.
    expect:
      changes:
        - {create: reminder, with: {text: {has: [$drink]}}}
"""
BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(9)
)


def cast_of(path: Path, data: bytes) -> Cast:
    path.write_bytes(data)
    suite = LifeOps()
    return suite.load(suite.sources(path)[0])[0].cast(0)


def edited(old: str, new: str) -> bytes:
    assert old in FAMILY
    return FAMILY.replace(old, new, 1).encode()


SAVED: dict[str, Callable[[str], bytes]] = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16 from Windows": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
    "UTF-16, big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "no last newline": lambda text: text.rstrip().encode(),
    "document marks": lambda text: f"# A comment\n---\n{text}...\n".encode(),
    "capitals": lambda text: text.replace("world: tiny", "World: Tiny").replace("$drink", "$Drink").encode(),
    "merge key": lambda text: text.replace("world: tiny", "<<: &base {world: tiny}").encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_however_it_is_saved_it_means_the_same(way: str, tmp_path: Path) -> None:
    assert cast_of(tmp_path / "a.yaml", SAVED[way](FAMILY)) == cast_of(tmp_path / "a.yaml", FAMILY.encode())


BROKEN = {
    "the file is empty": (b"# Nothing\n", 1),
    "save the file as UTF-8": (FAMILY.encode("cp1252"), 5),
    "control character U+0000": (FAMILY.replace("é", "e").encode("utf-16-le"), 1),
    "larger than 1 MiB": (FAMILY.encode() + b"#" * (1 << 20), 1),
    "once aliases are expanded": (BOMB.encode(), 5),
    "nested more than 32": (b"a: 1\nb: " + b"[" * 40 + b"]" * 40, 2),
    "is complete before this alias": (b"a: &a [*a]", 1),
    "'World' appears twice": (edited("given:", "World: medium\ngiven:"), 4),
    "are not allowed": (edited("tiny", "!!python/object/apply:os.getcwd []"), 3),
    "not tabs": (edited("  drink", "\tdrink"), 5),
    "quote text with ': '": (edited("I have added it.", "Added: yes"), 14),
    "no-break space": (edited("family: ", "family:\xa0"), 2),
    "Markdown fence": (f"```yaml\n{FAMILY}```\n".encode(), 1),
    r"'\u2013' is none of them": (edited("{one_of: [café, thé]}", "= 3 \u2013 1"), 5),
    "one YAML document": ((FAMILY + "---\n" + FAMILY).encode(), 19),
    "did you mean 'world'": (edited("world", "wrold"), 3),
    "did you mean 'solution'": (edited("solution", "soluton"), 12),
    "did you mean 'reminders'": (edited("reminders.", "reminder."), 1),
    "did you mean 'create_reminder'": (edited("create_reminder", "create_remindr"), 13),
    "did you mean 'drink'": (edited("Buy $drink", "Buy $drnk"), 13),
    "'about' is missing": (edited("about: Add a reminder.\n", ""), 1),
    "reads format 1": (edited("world: tiny", "format: 2"), 3),
    "depends on itself": (edited("{one_of: [café, thé]}", "$drink"), 5),
    "a formula is values joined by": (edited("{one_of: [café, thé]}", "= __import__('os') .getcwd()"), 5),
    "has no part 'upper'": (edited("Buy $drink", "Buy $drink.upper"), 13),
    "day first or month first": (edited("{one_of: [café, thé]}", "01/02/2027"), 5),
    "out of range": (edited("{one_of: [café, thé]}", "{day: 99999999}"), 5),
    "'copies' is from 0 to 200": (edited("{one_of: [café, thé]}", "{reminder: {title: x}, copies: 201}"), 5),
}


@pytest.mark.parametrize("cause", BROKEN)
def test_an_error_gives_the_file_the_line_and_the_cause(cause: str, tmp_path: Path) -> None:
    data, line = BROKEN[cause]
    (path := tmp_path.resolve() / "broken.yaml").write_bytes(data)
    result = cli("scenario", "validate", path, "--seeds", 1, "--json")
    assert result.exit_code == 1, result.stderr
    [problem] = json.loads(result.stdout)["problems"]
    assert (problem["file"], problem["line"], cause in problem["message"]) == (str(path), line, True), problem


def test_validate_goes_on_past_a_broken_file_and_run_does_not(tmp_path: Path) -> None:
    (tmp_path / "a.yaml").write_bytes(edited("  drink", "\tdrink"))
    (tmp_path / "b.yaml").write_bytes(edited("world", "wrold"))
    (tmp_path / "c.YML").write_bytes(FAMILY.encode())
    (tmp_path / ".#c.yaml").write_bytes(b"\0")
    assert cli("scenario", "validate", tmp_path).stdout.endswith("1 scenario on 3 seeds: 2 problems\n")
    result = cli("run", "--agent", "perfect", "--scenario", tmp_path, "--out", tmp_path / "out")
    assert (result.exit_code, "a.yaml:5: " in result.stderr, "b.yaml:3: " in result.stderr) == (2, True, True)


def test_a_scenario_defined_twice_is_refused(tmp_path: Path) -> None:
    for name in ("a.yaml", "b.yaml"):
        (tmp_path / name).write_bytes(FAMILY.encode())
    result = cli("list", "--scenario", tmp_path)
    assert (result.exit_code, "is defined in both" in result.stderr) == (2, True)
