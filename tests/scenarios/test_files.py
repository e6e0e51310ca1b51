"""Scenario files as people save them, and errors that give the file, the line and the cause."""

import json
import signal
import unicodedata
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import psutil
import pytest

from lifekernel.protocol.suite import Cast
from lifekernel.scenarios.lifeops.suite import LifeOps
from lifekernel.scenarios.lifetime.suite import Lifetime
from support.bench import Bench
from support.commands import LIFEKERNEL, cli, command, finish, started, wait_until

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
LIST_BOMB = "  a0: [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"  a{n + 1}: [{f'$a{n}, ' * 10}]\n" for n in range(9)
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
    "accents apart, as on a Mac": lambda text: unicodedata.normalize("NFD", text).encode(),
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
    "more than 32 deep": (b"a: &a " + b"[" * 20 + b"]" * 20 + b"\nb: " + b"[" * 20 + b"*a" + b"]" * 20, 2),
    "brackets that are never closed": (b"a: " + b"[" * 500_000, 1),
    "characters once aliases": (b"a: &a " + b"x" * 500_000 + b"\nb: [*a, *a, *a, *a, *a]", 2),
    "items once filled in": (edited("given:\n", f"given:\n{LIST_BOMB}"), 9),
    "one value, not a list": (edited("Buy $drink}", "[Buy $drink]}"), 13),
    "text after a comma": (edited("Buy $drink}", "Buy $drink, and milk}"), 13),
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
    "a label has words and the value": (
        f"{FAMILY}      reply: {{says: [3], labels: [{{words: [], for: 3}}]}}\n".encode(),
        18,
    ),
    "'called' takes a list of words": (f"{FAMILY}      reply: {{says: [3], called: [5]}}\n".encode(), 18),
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


def reported(*words: object) -> list[tuple[str, int]]:
    result = cli("scenario", "validate", *words, "--json")
    assert result.exit_code == 1, result.output
    return [(Path(each["file"]).name, each["line"]) for each in json.loads(result.stdout)["problems"]]


def test_a_file_that_cannot_be_read_hides_no_other(tmp_path: Path) -> None:
    (tmp_path / "a.yaml").write_bytes(FAMILY.encode("cp1252"))
    (tmp_path / "b.yaml").write_bytes(b"#" * (2 << 20))
    (tmp_path / "c.yaml").symlink_to("nowhere")
    (tmp_path / "d.yaml").mkdir()
    (tmp_path / "d.yaml" / "e.yaml").write_bytes(edited("Buy $drink", "Buy $drnk"))
    assert reported(tmp_path) == [("a.yaml", 5), ("b.yaml", 1), ("c.yaml", 1), ("e.yaml", 13)]
    result = cli("run", "--agent", "perfect", "--scenario", tmp_path / "a.yaml", "--out", tmp_path / "out")
    assert (result.exit_code, "a.yaml:5: " in result.stderr) == (2, True)


def spoil(path: Path, *edits: tuple[str, str]) -> list[tuple[str, int]]:
    """Make mistakes in a file, and say where they are."""
    text, places = path.read_text("utf-8"), []
    for old, new in edits:
        places.append((path.name, text[: text.index(old)].count("\n") + 1))
        text = text.replace(old, new, 1)
    path.write_text(text, "utf-8")
    return places


@pytest.mark.parametrize(
    "edits",
    [
        [("reminders.", "reminder."), ("request:", "requets:"), ("about: Nothing", "abuot: Nothing")],
        [("one_of", "oneof"), ("Thanks!", "$thanks"), ("{title:", "{titel:"), ("reply:", "replay:")],
        [("[café, thé]", "[]"), ("added it", "added $it"), ("create: reminder", "create: remindr")],
    ],
    ids=["shape", "names", "values"],
)
def test_one_mistake_in_a_family_hides_no_other(edits: list[tuple[str, str]], tmp_path: Path) -> None:
    text = FAMILY.replace("|\n  Remind me to buy $drink.\n ", "Remind me to buy $drink.")
    (path := tmp_path / "a.yaml").write_text(text, "utf-8")
    assert spoil(path, *edits) == reported(path)


def test_a_file_of_nothing_but_mistakes_gets_a_short_report(tmp_path: Path) -> None:
    (tmp_path / "a.yaml").write_text(FAMILY + "".join(f"k{n}: 1\n" for n in range(5000)), "utf-8")
    (tmp_path / "b.yaml").write_bytes(
        edited("given:\n", "given:\n" + "".join(f"  n{n}: $q{n}\n" for n in range(500)))
    )
    assert Counter(name for name, _ in reported(tmp_path)) == {"a.yaml": 50, "b.yaml": 50}


@pytest.fixture
def town(tmp_path: Path) -> Path:
    assert cli("scenario", "new", tmp_path / "town", "--suite", "lifetime").exit_code == 0
    return tmp_path / "town"


def test_one_mistake_in_a_town_hides_no_other(town: Path) -> None:
    places = [
        *spoil(
            town / "economy.yaml", ("rent: 5", "rent: five"), ("fare:", "fair:"), ("wage: 7", "wage: 7.5")
        ),
        ("gossip.yaml", 1),
        *spoil(town / "history.yaml", ("autumn 1605", "1605-10-01"), ("famine", "no")),
        *spoil(town / "map.yaml", ("x: 1", "x: 0"), ("kind: church", "kind: kirk")),
        *spoil(town / "people.yaml", ("[quay]", "[key]"), ("age: 62", "age: 162")),
        *spoil(town / "personas.yaml", ("home: cottages", "home: cottage"), ("friends: 3", "friends: 0")),
        *spoil(town / "probes.yaml", ("us {price}", "us {prize}"), ("nets: {price}", "nets: {prize}")),
    ]
    (town / "gossip.yaml").write_bytes(b"\xe9")
    assert reported(town) == places


def test_a_town_among_families_is_called_one(town: Path) -> None:
    assert cli("scenario", "validate", town.parent).stdout.count("name the town's folder on its own") == 8


@pytest.mark.parametrize("way", ["byte-order mark", "CRLF", "UTF-16 from Windows", "document marks"])
def test_however_a_town_is_saved_it_means_the_same(way: str, town: Path) -> None:
    suite = Lifetime()
    before = suite.load(*suite.sources(town))[0].cast(0)
    for path in town.glob("*.yaml"):
        path.write_bytes(SAVED[way](path.read_text("utf-8")))
    after = suite.load(*suite.sources(town))[0].cast(0)
    assert (after.brief, after.tools, after.judge) == (before.brief, before.tools, before.judge)


def test_unquoted_words_times_and_dates_mean_what_their_place_says() -> None:
    bench = Bench("""
        given:
          due: = 2027-12-24 at 15:30
          job: {reminder: {title: no, notes: 15:30, list: 2027-03-14, done: no, due: $due}}
        expect: {changes: [{delete: $job}]}
    """)
    [job] = bench.call("search_reminders", list="2027-03-14")["reminders"]
    assert (job["title"], job["notes"], job.get("done", False)) == ("no", "15:30", False)
    assert job["due"].startswith("2027-12-24T15:30")


def test_workers_report_what_one_process_does(tmp_path: Path) -> None:
    (tmp_path / "a.yaml").write_bytes(FAMILY.encode())
    (tmp_path / "b.yaml").write_bytes(edited("shopping", "other").replace(b"Buy $drink", b"Buy $drnk"))
    (tmp_path / "c.yaml").write_bytes(b"\xe9")
    alone = cli("scenario", "validate", tmp_path)
    shared = command("scenario", "validate", tmp_path, "--workers", 2)
    assert alone.stdout.endswith("2 scenarios on 3 seeds: 3 problems\n")
    assert (shared.returncode, shared.stdout, shared.stderr) == (1, alone.stdout, "")


@pytest.mark.parametrize("sign", [signal.SIGINT, signal.SIGKILL], ids=lambda sign: sign.name)
def test_no_worker_outlives_the_command(sign: int, tmp_path: Path) -> None:
    (tmp_path / "a.yaml").write_bytes(FAMILY.encode())
    words = ("scenario", "validate", tmp_path, "--framings", "--seeds", 100_000, "--workers", 2)
    with started(*LIFEKERNEL, *words) as process:
        children = psutil.Process(process.pid).children
        wait_until(lambda: sum(child.num_threads() > 1 for child in children()) == 2)
        process.send_signal(sign)
        # The workers share the command's pipes, which close only when all of them have gone.
        assert "Traceback" not in finish(process).stderr
