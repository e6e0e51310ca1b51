"""`scenario new` writes files that work as they are, and never touches one that exists."""

import json
import re
from pathlib import Path

import pytest
import yaml

from lifekernel.scenarios.lifetime.suite import STARTER
from support.commands import ROOT, cli


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)


def contents() -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("suite", "written", "score"), [("lifeops", "a/mine.yaml", "pass_at_1"), ("lifetime", "a/mine", "H")]
)
def test_what_it_writes_validates_and_runs(suite: str, written: str, score: str) -> None:
    assert cli("scenario", "new", "a/mine", "--suite", suite).stdout.startswith(f"Wrote {written}.")
    validated = cli("scenario", "validate", written)
    assert validated.exit_code == 0, validated.output
    assert json.loads(cli("run", "--agent", "perfect", "--scenario", written, "--json").stdout)[score] == 1


def test_each_file_points_at_its_own_schema_beside_it() -> None:
    cli("scenario", "new", "family.yaml")
    cli("scenario", "new", "saltby", "--suite", "lifetime")
    files = list(Path().rglob("*.yaml"))
    assert len(files) == 9
    for path in files:
        pointer = path.read_text("utf-8").splitlines()[0].removeprefix("# yaml-language-server: $schema=")
        printed = cli("scenario", "schema", path.stem).stdout
        assert json.loads((path.parent / pointer).read_text("utf-8")) == json.loads(printed)


def test_a_family_is_named_after_its_file() -> None:
    for name in ("Pay the rent.YML", "2nd", "請求"):
        assert cli("scenario", "new", name).exit_code == 0
    families = {each["family"] for each in json.loads(cli("list", "--scenario", ".", "--json").stdout)}
    assert families == {"reminders.pay_the_rent", "reminders.task_2nd", "reminders.task_"}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["kept"], "kept.yaml exists"),
        (["link.yaml"], "link.yaml exists"),
        ([".schemas", "--suite", "lifetime"], ".schemas exists"),
        (["."], "give the name of a new file"),
        (["kept.yaml/inner"], "cannot write kept.yaml"),
        (["town.yaml", "--suite", "lifetime"], "a town is a folder"),
        (["other", "--suite", "lifetim"], "did you mean 'lifetime'"),
    ],
)
def test_a_refusal_changes_nothing(words: list[str], cause: str) -> None:
    Path("kept.yaml").write_text("mine")
    Path("link.yaml").symlink_to("nowhere")
    Path(".schemas").mkdir()
    before, result = contents(), cli("scenario", "new", *words)
    assert (result.exit_code, cause in result.stderr, contents()) == (2, True, before), result.stderr


def test_a_schema_that_exists_is_kept() -> None:
    Path(".schemas").mkdir()
    (schema := Path(".schemas/family.schema.json")).write_text("{}")
    assert (cli("scenario", "new", "mine").exit_code, schema.read_text()) == (0, "{}")


def test_the_town_is_the_one_in_the_guide() -> None:
    guide = (ROOT / "docs" / "towns.md").read_text("utf-8")
    shown = re.findall(r"^## (\w+\.yaml)$.*?```yaml\n(.*?)```", guide, re.M | re.S)
    written = {path.name: yaml.safe_load(path.read_text("utf-8")) for path in STARTER.iterdir()}
    assert {name: yaml.safe_load(text) for name, text in shown} == written


def test_each_family_in_the_guide_is_valid() -> None:
    families = re.findall(
        r"```yaml\n(family: .*?)```", (ROOT / "docs" / "scenarios.md").read_text("utf-8"), re.S
    )
    for number, text in enumerate(families):
        Path(f"{number}.yaml").write_text(text, "utf-8")
    result = cli("scenario", "validate", ".", "--seeds", 1)
    assert (bool(families), result.exit_code) == (True, 0), result.output
