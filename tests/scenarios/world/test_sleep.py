from collections.abc import Callable
from datetime import date, datetime, timedelta
from random import Random
from typing import Any

import attrs
import orjson
import pytest

from lifekernel.scenarios.lifeops.apps import TOOLBOX
from lifekernel.scenarios.lifeops.apps.sleep import Sleep
from lifekernel.scenarios.lifeops.background import PERSONAS, sleep
from lifekernel.scenarios.lifeops.background.life import Life
from lifekernel.scenarios.lifeops.world.clock import Clock
from lifekernel.scenarios.lifeops.world.state import State

Call = Callable[..., Any]


def test_the_schemas_keep_to_their_budget() -> None:
    tools = [attrs.asdict(tool) for tool in TOOLBOX.tools if TOOLBOX.app_of(tool.name) == "sleep"]
    assert len(orjson.dumps(tools)) <= 2200


@pytest.mark.parametrize(
    ("bed", "wake", "night", "minutes"),
    [
        ("2027-03-06T23:00", "2027-03-07T07:00", "2027-03-06", 480),
        ("2027-03-07T01:30", "2027-03-07T07:00", "2027-03-06", 330),
        ("2026-03-07T23:00", "2026-03-08T07:00", "2026-03-07", 420),
        ("2026-10-31T23:00", "2026-11-01T07:00", "2026-10-31", 540),
    ],
    ids=["plain", "after midnight", "clocks go forward", "clocks go back"],
)
def test_a_night_has_its_evening_and_its_real_length(
    call: Call, bed: str, wake: str, night: str, minutes: int
) -> None:
    logged = call("log_sleep", bed=bed, wake=wake)
    assert (logged["night"], logged["asleep_minutes"]) == (night, minutes)


def test_a_correction_reaches_the_summary(call: Call) -> None:
    call("log_sleep", bed="2027-03-05T23:00", wake="2027-03-06T06:00")
    id = call("log_sleep", bed="2027-03-06T23:00", wake="2027-03-07T06:00", awake_minutes=15)["id"]
    call("log_sleep", id=id, wake="2027-03-07T07:00", quality="good")
    summary = call("search_sleep")["summary"]["asleep_minutes"]
    assert summary == {"mean": "442.5", "min": "420", "max": "465", "total": "885"}
    call("delete_sleep", id=id)
    assert call("search_sleep", start="2027-03-06") == {"nights": [], "total": 0}


def test_a_night_is_logged_once_and_must_be_possible(state: State, call: Call, refusal: Call) -> None:
    id = call("log_sleep", bed="2027-03-06T23:00", wake="2027-03-07T06:00")["id"]
    state.shown.clear()
    assert id in refusal("log_sleep", bed="2027-03-07T00:30", wake="2027-03-07T06:00")
    assert state.shown == {id}
    assert "check both dates" in refusal("log_sleep", bed="2027-03-01T23:00", wake="2027-03-01T06:00")
    assert "in the future" in refusal("log_sleep", bed="2027-03-08T23:00", wake="2027-03-09T06:00")
    assert "from 0 to 420" in refusal("log_sleep", id=id, awake_minutes=421)
    assert "'bed' and 'wake'" in refusal("log_sleep", quality="good")


def test_a_schedule_is_the_same_however_the_days_are_grouped(state: State, call: Call, refusal: Call) -> None:
    assert "no schedule yet" in refusal("set_sleep_schedule", weekdays=["monday"], bed="22:00")
    call("set_sleep_schedule", weekdays=["tue", "mon"], wake="06:30", bed="22:00")
    together = state.hash()
    week = call("set_sleep_schedule", weekdays=["tuesday"], bed="23:00")["schedule"]
    assert [(day["weekday"], day["bed"]) for day in week] == [("monday", "22:00:00"), ("tuesday", "23:00:00")]
    call("set_sleep_schedule", weekdays=["tuesday"], bed="22:00")
    assert state.hash() == together
    assert "from 0 to 180" in refusal("set_sleep_schedule", weekdays=["monday"], wind_down_minutes=-5)


def test_an_alarm_with_no_day_rings_at_the_next_chance(call: Call, refusal: Call) -> None:
    assert call("set_alarm", at="07:00")["day"] == "2027-03-09"
    assert call("set_alarm", at="08:30")["day"] == "2027-03-08"
    assert "has passed" in refusal("set_alarm", at="07:00", day="2027-03-08")
    assert "not both" in refusal("set_alarm", at="07:00", day="2027-03-09", weekdays=["monday"])
    assert "only a repeating" in refusal("set_alarm", at="07:00", skip=["2027-03-09"])


def test_a_repeating_alarm_skips_days_and_can_be_switched_off(call: Call) -> None:
    id = call("set_alarm", at="07:00", weekdays=["tuesday", "monday"])["id"]
    alarm = call("set_alarm", id=id, skip=["2027-03-09", "2027-03-10"])
    assert (list(alarm["skip"]), alarm["next_ring"]) == (["2027-03-09"], "monday 2027-03-15")
    assert call("set_alarm", id=id, skip=[])["next_ring"] == "tuesday 2027-03-09"
    assert call("set_alarm", id=id, enabled=False)["next_ring"] == "never"
    assert "weekdays" not in call("set_alarm", id=id, day="2027-03-20")
    assert "day" not in call("set_alarm", id=id, weekdays=["friday"])
    call("delete_alarm", id=id)
    assert call("list_alarms") == {"alarms": []}


def test_the_background_has_90_nights_up_to_a_week_ago_across_a_clock_change() -> None:
    owner = PERSONAS["maya"]
    life = Life(owner, Clock.showing(datetime.fromisoformat("2027-04-01T08:00"), owner.zone), 1)
    nights = {each.night: each for each in sleep.fill(life, Random(1)) if isinstance(each, Sleep)}
    assert list(nights) == [date(2027, 3, 24) - timedelta(back) for back in range(90)]
    short = nights[date(2027, 3, 13)]
    on_the_wall = short.wake.replace(tzinfo=None) - short.bed.replace(tzinfo=None)
    assert timedelta(minutes=short.asleep_minutes + short.awake_minutes) == on_the_wall - timedelta(hours=1)
