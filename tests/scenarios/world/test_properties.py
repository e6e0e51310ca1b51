"""What holds for any calls at all. Most arguments are plausible, so that the calls reach deep."""

from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import cache
from typing import Any, Literal, get_args, get_origin

import orjson
from dateutil import rrule
from hypothesis import given, settings
from hypothesis import strategies as st

from lifekernel.scenarios.lifeops.apps import APPS, KINDS, TOOLBOX
from lifekernel.scenarios.lifeops.apps.recurrence import Rule
from lifekernel.scenarios.lifeops.background import generate
from lifekernel.scenarios.lifeops.world.clock import WEEKDAYS
from lifekernel.scenarios.lifeops.world.records import ToolError, to_json
from lifekernel.scenarios.lifeops.world.state import State

QUICK = settings(derandomize=True, deadline=None, database=None, max_examples=200)

WORLD = generate("declan", "tiny", 1)
TOOLS = {tool.name: tool for tool in TOOLBOX.tools}

JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(exclude_categories=())),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=4,
) | st.sampled_from([10**400, "\0", "x" * 20_000, "a@" * 999, "9999-12-31", "0001-01-01T00:00+23:59"])
DAYS = st.dates(WORLD.clock.today - timedelta(40), WORLD.clock.today + timedelta(40)).map(
    str
) | st.sampled_from(["1900-01-01", "2100-12-31", "2027-03-14", "2027-11-07", "2027-01-31", "2028-02-29"])
HOURS = st.sampled_from(["00:00", "01:30", "02:30", "09:00", "23:59", "24:00"])
INSTANTS = st.builds("{}T{}{}".format, DAYS, HOURS, st.sampled_from(["", "Z", "+23:59", "-23:59"]))
PLAUSIBLE: dict[Any, st.SearchStrategy[Any]] = {
    str: st.sampled_from(["a@x.example", "Al <b@x.example>", "hull notes", "555 0142", "from:a is:read", ""]),
    int: st.sampled_from([-1, 0, 1, 2, 7, 12, 365, 1000, 10**14]),
    Decimal: st.sampled_from([-1, 0, 0.001, 1, 19.99, 37.5, 250, 10**14]),
    bool: st.booleans(),
    date: DAYS,
    time: HOURS,
    datetime: INSTANTS,
    date | datetime: DAYS | INSTANTS,
}


@cache
def plausible(kind: Any) -> st.SearchStrategy[Any]:
    if get_origin(kind) is list:
        return st.lists(plausible(*get_args(kind)), max_size=3)
    return st.sampled_from(get_args(kind)) if get_origin(kind) is Literal else PLAUSIBLE[kind]


def draw_arguments(data: st.DataObject, state: State, tool: str) -> Any:
    kinds = TOOLBOX.parameters(tool)
    if not kinds:
        return {}
    (app,) = (app for app in APPS if app.name == TOOLBOX.app_of(tool))
    written = [write.record.id for write in state.journal if isinstance(write.record, app.records)]
    ids = st.sampled_from([*written, *(record.id for record in WORLD.tables[app.records[0]].rows[:4])])
    extra = data.draw(st.lists(st.sampled_from(list(kinds)), max_size=4))
    arguments = {
        name: data.draw(ids if name in ("id", "ids") else plausible(kinds[name]))
        for name in (*TOOLS[tool].parameters.get("required", ()), *extra)
    }
    if data.draw(st.integers(0, 4)) == 4:
        arguments[data.draw(st.sampled_from(list(kinds)))] = data.draw(JUNK)
    return arguments


@QUICK
@given(st.data())
def test_any_calls_leave_a_sound_world(data: st.DataObject) -> None:
    state = State(WORLD)
    app = data.draw(st.sampled_from([app.name for app in APPS if app.reads]))
    tools = st.sampled_from([name for name in TOOLS if TOOLBOX.app_of(name) == app])
    for tool in data.draw(st.lists(tools, min_size=4, max_size=8)):
        before = state.hash(), len(state.journal)
        try:
            orjson.dumps(TOOLBOX.call(state, tool, draw_arguments(data, state, tool)))
            may_have_written = TOOLBOX.writes(tool)
        except ToolError as error:
            orjson.dumps(str(error))
            may_have_written = False
        assert may_have_written or (state.hash(), len(state.journal)) == before
    assert state.hash() == State(state.snapshot()).hash()
    for write in state.journal:
        if stored := state.find(KINDS[write.record.kind], write.record.id):
            assert to_json(stored.settled(state)) == to_json(stored)


@QUICK
@given(st.sampled_from(list(TOOLS)) | st.text(), JUNK)
def test_junk_gets_a_result_or_an_error_that_can_be_sent(tool: str, arguments: Any) -> None:
    state = State(WORLD)
    try:
        answer = TOOLBOX.call(state, tool, arguments)
    except ToolError as error:
        answer = str(error)
    assert len(orjson.dumps(answer)) < 50_000
    assert state.journal == []


@QUICK
@given(
    st.dates(date(2026, 1, 1), date(2028, 12, 31)).filter(lambda day: day.day <= 28),
    st.sampled_from(["daily", "weekly", "monthly", "yearly"]),
    st.integers(1, 14),
    st.sets(st.integers(0, 6)),
    st.integers(0, 400),
)
def test_recurrence_agrees_with_dateutil(
    first: date, repeat: Any, interval: int, weekdays: set[int], wait: int
) -> None:
    days = sorted({first.weekday(), *weekdays}) if repeat == "weekly" else []
    since, until = first + timedelta(wait), first + timedelta(800)
    rule = Rule(first, repeat, interval, tuple(WEEKDAYS[day] for day in days), until).settled()
    frequency = getattr(rrule, repeat.upper())
    theirs = rrule.rrule(frequency, first, interval, wkst=rrule.MO, until=until, byweekday=days or None)
    assert list(rule.days(since)) == [each.date() for each in theirs if each.date() >= since]
