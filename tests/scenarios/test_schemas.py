"""The schemas that editors use agree with the readers: on every built-in file, and on every choice."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import pytest
import yaml
from jsonschema import Draft7Validator, ValidationError

from lifekernel.protocol.errors import FileError
from lifekernel.protocol.suite import Source
from lifekernel.scenarios.lifeops import suite as lifeops
from lifekernel.scenarios.lifeops.apps import KINDS
from lifekernel.scenarios.lifeops.families.staging import stage
from lifekernel.scenarios.lifeops.proving.rehearsal import rehearse
from lifekernel.scenarios.lifetime import suite as lifetime
from support.commands import cli

SCHEMAS = {**lifeops.LifeOps().schemas(), **lifetime.Lifetime().schemas()}
TOWN_FILES = sorted(path.stem for path in lifetime.STARTER.iterdir())
NONSENSE = "qqq"

EVERY_FORM = """\
format: 1
family: reminders.everything
about: Each kind of mapping that a family can have.
world: tiny
persona: [oliver]
cases:
  only:
    about: It can be played, and need not be fair.
    mode: static
    capability: escalation
    difficulty: standard
    given:
      a: {one_of: [x, y]}
      b: {number: 1..3}
      c: {money: 1..3}
      d: {duration: 30m..1h}
      e: {time: 10:00..11:00}
      f: {day: 2..9, on: weekday}
      g: {ago: 1..3}
      h: {code: "##"}
      i: {invent: company}
      j: {person: {first: Ida}}
      k: {contact: {first: Uma}, copies: 1}
      l: {reminder: {title: Stamps}}
      m: {find: reminder, where: {title: Stamps}}
      n: {first_free: $f, length: 5m}
      o: {deduce: 3, from: [$b]}
    request: See to it.
    facts: {which: {topics: [which], say: That one.}}
    disruptions:
      news: {when: start, edit: [{record: $l, with: {notes: Ten}}], fails: {app: mail, calls: 1}}
    solution: [{create_reminder: {title: Post}}, {reply: Done.}]
    expect:
      changes: [{create: reminder, with: {text: {has: [{any_of: [post]}]}}}]
      reply: {stance: already}
"""
AUTHORS_OWN = re.compile(
    r"/(news/when|edit/0/with/\w+|place|routine/\d|home|job|needs|prices/food|costs/pay|facts/\d/\w+|knock.*)$"
)
"""Where the choices depend on something else that the author wrote, which no schema can know."""


class EditorsLoader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    """The types of YAML 1.2, in which `on`, `15:30` and dates are text."""

    yaml_implicit_resolvers = {}  # noqa: RUF012


for _tag, _pattern in {
    "bool": "true|false",
    "int": "-?(0|[1-9][0-9]*)",
    "float": r"-?[0-9]*\.[0-9]+",
    "null": "~|null|",
    "merge": "<<",
}.items():
    EditorsLoader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"^({_pattern})$"), None)


def objections(name: str, text: str) -> list[ValidationError]:
    return list(Draft7Validator(SCHEMAS[name]).iter_errors(yaml.load(text, EditorsLoader)))


@pytest.mark.parametrize("name", SCHEMAS)
def test_the_command_prints_a_sound_schema(name: str) -> None:
    printed = json.loads(cli("scenario", "schema", name).stdout)
    Draft7Validator.check_schema(printed)
    assert printed == SCHEMAS[name]


@pytest.mark.parametrize("folder", sorted(lifeops.CORPUS.iterdir()), ids=lambda folder: folder.name)
def test_every_built_in_family_satisfies_the_schema(folder: Path) -> None:
    for path in folder.glob("*.yaml"):
        assert [each.json_path for each in objections("family", path.read_text("utf-8"))] == [], path


@pytest.mark.parametrize("name", TOWN_FILES)
def test_every_built_in_town_satisfies_the_schemas(name: str) -> None:
    for folder in (lifetime.STARTER, *lifetime.TOWNS.iterdir()):
        assert objections(name, (folder / f"{name}.yaml").read_text("utf-8")) == [], folder


def scalars(node: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(node, yaml.ScalarNode):
        yield path, node
    elif isinstance(node, yaml.SequenceNode):
        for at, item in enumerate(node.value):
            yield from scalars(item, f"{path}/{at}")
    else:
        for key, value in node.value:
            yield f"{path}/{key.value}", key
            yield from scalars(value, f"{path}/{key.value}")


def complaint(name: str, text: str) -> str:
    try:
        if name == "family":
            rehearse(stage(lifeops.LifeOps().load(Source(name, text))[0].case, 0))
        else:
            files = json.loads(lifetime.Lifetime().sources(lifetime.STARTER)[0].text)
            lifetime.Lifetime().load(Source("town", json.dumps(files | {f"{name}.yaml": text})))
    except FileError as error:
        return str(error)
    return ""


def offers(errors: Iterable[ValidationError]) -> Iterator[set[str]]:
    """The sets of words that the schema would take in place of the nonsense."""
    for error in errors:
        yield from offers(error.context)
        if error.validator == "enum":
            yield set(error.validator_value)
        elif error.validator == "additionalProperties":
            yield from (set(error.schema["properties"]), set(error.schema.get("dependencies", ())))


@pytest.mark.parametrize("name", SCHEMAS)
def test_the_schema_offers_the_keys_and_choices_that_the_reader_does(name: str) -> None:
    """Each key and value in turn is replaced by nonsense, which makes both say what they would take."""
    text = EVERY_FORM if name == "family" else (lifetime.STARTER / f"{name}.yaml").read_text("utf-8")
    assert (complaint(name, text), objections(name, text)) == ("", [])
    for path, node in scalars(yaml.compose(text, yaml.BaseLoader)):
        spoilt = text[: node.start_mark.index] + NONSENSE + text[len(text[: node.end_mark.index].rstrip()) :]
        said, errors = complaint(name, spoilt), objections(name, spoilt)
        assert said or not errors, path
        choices = re.search(
            rf"{name}\S*: unknown (?!domain)[a-z ]+ '{NONSENSE}'; choose from ([\w, ]+)$", said, re.M
        )
        if choices and not AUTHORS_OWN.search(path):
            assert set(choices[1].split(", ")) in list(offers(errors)), (path, said)


def test_no_form_of_value_is_left_out_of_that() -> None:
    forms = SCHEMAS["family"]["definitions"]["value"]["anyOf"][-1]["dependencies"].keys() - KINDS
    assert {form for form in forms if f"{{{form}: " not in EVERY_FORM} == set()
