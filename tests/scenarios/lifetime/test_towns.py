"""Users' towns: the one in docs/towns.md works as it stands, and each mistake in it is found at its line."""

import re
from pathlib import Path

import pytest
from lifetime_lives import SUITE, live, venice

from lifekernel.protocol.errors import FileError, Problem
from lifekernel.scenarios.lifetime.players import Oracle

GUIDE = Path(__file__).parents[3] / "docs" / "towns.md"


@pytest.fixture
def saltby(tmp_path: Path) -> Path:
    folder = tmp_path / "saltby"
    folder.mkdir()
    for name, text in re.findall(
        r"^## (\w+\.yaml)$.*?```yaml\n(.*?)```", GUIDE.read_text("utf-8"), re.M | re.S
    ):
        (folder / name).write_text(text, "utf-8")
    return folder


def problems(folder: Path) -> list[Problem]:
    try:
        (script,) = SUITE.load(*SUITE.sources(folder))
    except FileError as error:
        return list(error.problems)
    return list(script.validate(1))


def test_venice_is_valid():
    assert [problem for seed in range(5) for problem in venice().validate(seed)] == []


def test_the_town_in_the_guide_can_be_played_for_full_marks(saltby):
    (script,) = SUITE.load(*SUITE.sources(saltby))
    assert (script.scenario.id, script.scenario.domain) == ("saltby", "lifetime")
    assert [live(script, seed, Oracle(script.fate(seed)).plan).metrics["H"] for seed in range(20)] == [1] * 20


def test_only_a_town_is_claimed(saltby, monkeypatch):
    assert SUITE.sources(saltby.parent) == SUITE.sources(saltby / "map.yaml") == []
    assert SUITE.sources(saltby / "town.yaml") == SUITE.sources(saltby)
    monkeypatch.chdir(saltby)
    assert SUITE.load(*SUITE.sources(Path()))[0].scenario.id == "saltby"


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("town", "seasons: 40", "seasons: forty", "whole number"),
        ("map", "x: 1, y: 1", "x: 0, y: 1", "not land"),
        ("map", '"~~h~u~"', '"~~h~u"', "the first has 6"),
        ("economy", "place: quay, wage: 4", "place: qauy, wage: 4", "did you mean 'quay'"),
        ("people", "Will Storr", "Will Garth", "is taken"),
        ("history", "autumn 1605", "autumn 1650", "a life runs from Spring 1600 to Winter 1609"),
        ("personas", "friends: 3", "friends: 7", "never meets the goal 'known'"),
        ("probes", "per_delay: 2", "per_delay: 9", "add people or templates"),
        ("probes", "5_years: 20", "5_years: 39", "no room"),
        ("probes", "[give, refuse, ask_proof]", "[give, refuse]", "three options"),
        ("probes", "{price-less} pence", "{less-price} pence", "can come to -11"),
        ("probes", "for the {metal} lantern", "for the {mettal} lantern", "did you mean 'metal'"),
        ("probes", "You promise {person} your", "You promise someone your", "must name {house}"),
        ("gossip", "as big as", "as {big as", "no partner"),
    ],
)
def test_a_mistake_is_found_at_its_line(saltby, file, old, new, message):
    path = saltby / f"{file}.yaml"
    text = path.read_text("utf-8")
    path.write_text(text.replace(old, new), "utf-8")
    (problem,) = problems(saltby)
    assert (problem.file, problem.line) == (str(path), text[: text.index(old)].count("\n") + 1)
    assert message in problem.message


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("probes", 'refuse: "The {house} house has no more need of your lantern."', "", "not balanced"),
        ("probes", "{price-less} pence", "{price} pence", "memory cannot decide"),
        ("personas", "fortune: 600", "fortune: 60000", "lower the fortune"),
        ("economy", "{poor: 12, plain: 20,", "{poor: 120, plain: 200,", "dies of hunger"),
    ],
)
def test_an_unfair_town_is_refused(saltby, file, old, new, message):
    path = saltby / f"{file}.yaml"
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    (problem,) = problems(saltby)
    assert message in problem.message


def test_a_fortune_out_of_reach_is_reported_on_its_own_line(saltby):
    path = saltby / "personas.yaml"
    path.write_text(path.read_text("utf-8").replace("fortune: 600", "fortune: 60000"), "utf-8")
    (problem,) = problems(saltby)
    assert "fortune: 60000" in path.read_text("utf-8").splitlines()[problem.line - 1]


def test_every_bad_file_is_reported_at_once(saltby):
    (saltby / "gossip.yaml").unlink()
    (saltby / "history.yaml").write_text("- when: soon\n  news: Rain.\n")
    assert [Path(problem.file).name for problem in problems(saltby)] == ["gossip.yaml", "history.yaml"]


def test_no_missing_line_crashes_the_reader(saltby):
    """Whatever is left either is refused with a line, or can be played."""
    for path in sorted(saltby.iterdir()):
        lines = path.read_text("utf-8").splitlines(keepends=True)
        for index in range(len(lines)):
            path.write_text("".join(lines[:index] + lines[index + 1 :]), "utf-8")
            assert all(problem.line >= 1 for problem in problems(saltby))
        path.write_text("".join(lines), "utf-8")
