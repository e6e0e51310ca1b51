from collections.abc import Callable
from datetime import date, datetime, time
from decimal import Decimal
from typing import Annotated, Any, Literal

import attrs
import orjson
import pytest
from jsonschema import Draft202012Validator

from lifekernel.scenarios.lifeops.apps import APPS, TOOLBOX
from lifekernel.scenarios.lifeops.world.app import App
from lifekernel.scenarios.lifeops.world.records import ToolError
from lifekernel.scenarios.lifeops.world.state import State
from lifekernel.scenarios.lifeops.world.toolbox import Toolbox


def echo(
    state: State,
    *,
    text: str | None = None,
    number: Annotated[int | None, "how many"] = None,
    flag: bool | None = None,
    amount: Decimal | None = None,
    day: date | None = None,
    hour: time | None = None,
    instant: datetime | None = None,
    moment: date | datetime | None = None,
    names: list[str] | None = None,
    colour: Literal["green", "grey"] | None = None,
) -> list[str]:
    """Say the
    arguments back."""
    given = (text, number, flag, amount, day, hour, instant, moment, names, colour)
    return [str(value) for value in given if value is not None]


ECHO = Toolbox([App("echo", (), (echo,), ())])


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("text", 2027, "2027"),
        ("text", ["one"], "one"),
        ("text", "", ""),
        ("number", "5", "5"),
        ("number", 5.0, "5"),
        ("flag", "TRUE", "True"),
        ("flag", 0, "False"),
        ("amount", 19.99, "19.99"),
        ("amount", "1,200.50", "1200.50"),
        ("day", "2027-3-9", "2027-03-09"),
        ("day", "2027-03-09T00:00:00Z", "2027-03-09"),
        ("day", "2027-03-10T02:00:00Z", "2027-03-09"),
        ("hour", "3:30 PM", "15:30:00"),
        ("hour", "24:00", "23:59:00"),
        ("instant", "2027-03-09 15:00", "2027-03-09 15:00:00-06:00"),
        ("instant", "2027-03-09T21:00:00.000Z", "2027-03-09 15:00:00-06:00"),
        ("instant", "2027-03-16T01:30+0530", "2027-03-15 15:00:00-05:00"),
        ("instant", "2027-11-07T01:30-06:00", "2027-11-07 01:30:00-06:00"),
        ("moment", "2027-03-09", "2027-03-09"),
        ("names", "a", "['a']"),
        ("names", "a, b", "['a', 'b']"),
        ("names", '["a", "b"]', "['a', 'b']"),
        ("colour", "GREEN", "green"),
    ],
)
def test_a_technicality_is_forgiven(state: State, name: str, value: Any, read: str) -> None:
    assert ECHO.call(state, "echo", {name: value}) == [read]


@pytest.mark.parametrize("arguments", [None, {}, "{}", {"text": None}, {"day": "", "colour": ""}])
def test_null_means_omitted(state: State, arguments: Any) -> None:
    assert ECHO.call(state, "echo", arguments) == []


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ([1, 2], "must be an object"),
        ({1: 2}, "must be an object"),
        ({"nubmer": 1}, "did you mean 'number'"),
        ({"number": 1.5}, "whole number"),
        ({"number": True}, "plain number"),
        ({"number": 10**5000}, "too large"),
        ({"amount": float("nan")}, "too large"),
        ({"text": "a\0b"}, "U.0000"),
        ({"text": "\ud800"}, "U.D800"),
        ({"text": "a" * 20_001}, "limit is 20000"),
        ({"names": ["a"] * 101}, "limit is 100"),
        ({"day": "tomorrow"}, "like 2027-03-08"),
        ({"day": "2027-02-30"}, "no such day"),
        ({"day": "9999-12-31"}, "1900 to 2100"),
        ({"instant": "0001-01-01T00:00+14:00"}, "1900 to 2100"),
        ({"instant": "2027-03-09"}, "add a time"),
        ({"instant": "2027-03-14T02:30"}, "clocks go forward.*03:30"),
        ({"colour": "gre"}, "not one of its choices"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_arguments_are_told_how_to_mend(state: State, arguments: Any, advice: str) -> None:
    with pytest.raises(ToolError, match=advice) as caught:
        ECHO.call(state, "echo", arguments)
    assert caught.value.code == "bad_arguments"


def test_unknown_tools_and_missing_arguments(refusal: Callable[..., str]) -> None:
    assert (
        refusal("search_event")
        == "unknown_tool: there is no tool 'search_event'; did you mean 'search_events'?"
    )
    assert "required 'title' and 'start'" in refusal("create_event")


def test_the_schema_comes_from_the_function() -> None:
    (tool,) = ECHO.tools
    assert tool.description == "Say the arguments back."
    assert tool.parameters["properties"]["number"] == {"type": "integer", "description": "how many"}
    assert ECHO.parameters("echo")["number"] is int
    assert ECHO.parameters("echo")["moment"] == date | datetime


def test_a_tool_knows_its_app_and_whether_it_writes() -> None:
    assert (TOOLBOX.app_of("send_mail"), TOOLBOX.writes("send_mail")) == ("mail", True)
    assert (TOOLBOX.app_of("get_event"), TOOLBOX.writes("get_event")) == ("calendar", False)


def test_the_schemas_are_small_plain_and_valid() -> None:
    manifest = orjson.dumps([attrs.asdict(tool) for tool in TOOLBOX.tools])
    assert len(manifest) <= min(30_000, 2_800 * len(APPS))
    assert b"anyOf" not in manifest
    assert b"$ref" not in manifest
    for tool in TOOLBOX.tools:
        Draft202012Validator.check_schema(tool.parameters)
