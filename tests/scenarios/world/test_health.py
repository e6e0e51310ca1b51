from collections.abc import Callable
from statistics import mean
from typing import Any

import attrs
import orjson
import pytest

from lifekernel.scenarios.lifeops.apps import TOOLBOX
from lifekernel.scenarios.lifeops.apps.health import Metric, Workout
from lifekernel.scenarios.lifeops.background import PERSONAS, generate
from lifekernel.scenarios.lifeops.world.state import State

Call = Callable[..., Any]


def test_the_schemas_keep_to_their_budget() -> None:
    tools = [attrs.asdict(tool) for tool in TOOLBOX.tools if TOOLBOX.app_of(tool.name) == "health"]
    assert len(orjson.dumps(tools)) <= 2500


@pytest.mark.parametrize(
    ("name", "value", "unit", "stored"),
    [
        ("weight", "72.50", "", "72.5 kg"),
        ("weight", 160, "lbs", "72.57 kg"),
        ("water", 1.5, "Litres", "1500 ml"),
        ("temperature", 98.6, "°F", "37 °C"),
        ("temperature", 37.2, "C", "37.2 °C"),
        ("glucose", 5.5, "mmol/l", "99.09 mg/dL"),
        ("steps", 9000, "steps", "9000 steps"),
    ],
)
def test_a_reading_is_stored_in_one_unit(call: Call, name: str, value: Any, unit: str, stored: str) -> None:
    reading = call("log_metric", name=name, value=value, unit=unit)
    assert f"{reading['value']} {reading['unit']}" == stored


def test_readings_that_cannot_be_are_refused(refusal: Call) -> None:
    assert "give it in kg" in refusal("log_metric", name="weight", value=70, unit="ml")
    assert "from 25 to 45 °C" in refusal("log_metric", name="temperature", value=98.6)
    assert "in the future" in refusal("log_metric", name="weight", value=70, at="2027-03-09")
    assert "before 'start'" in refusal("search_metrics", name="weight", start="2027-03-02", end="2027-03-01")


def test_a_date_alone_is_noon_or_now_and_in_a_correction_keeps_the_time(call: Call) -> None:
    assert call("log_metric", name="weight", value=70, at="2027-03-07")["at"] == "2027-03-07T12:00:00-06:00"
    reading = call("log_metric", name="weight", value=70, at="2027-03-08")
    assert reading["at"] == "2027-03-08T08:00:00-06:00"
    assert call("update_metric", id=reading["id"], at="2027-03-01")["at"] == "2027-03-01T08:00:00-06:00"


def test_a_summary_covers_whole_local_days(call: Call) -> None:
    for at, ml in [
        ("04T23:59", 900),
        ("05T00:00", 250),
        ("05T18:00", 500),
        ("06T23:59", 250),
        ("07T00:00", 900),
    ]:
        call("log_metric", name="water", value=ml, at=f"2027-03-{at}")
    found = call("search_metrics", name="water", start="2027-03-05", end="2027-03-06")
    assert [reading["value"] for reading in found["readings"]] == ["250", "500", "250"]
    assert found["summary"] == {
        "mean": "333.33",
        "min": "250",
        "max": "500",
        "total": "1000",
        "unit": "ml",
        "days_logged": 2,
        "mean_per_day_logged": "500",
    }


def test_weights_have_no_total_and_nothing_has_no_summary(call: Call) -> None:
    id = call("log_metric", name="weight", value=70)["id"]
    assert "total" not in call("search_metrics", name="weight")["summary"]
    assert call("delete_metric", id=id)["deleted"]
    assert call("search_metrics", name="weight") == {"readings": [], "total": 0}


def test_workouts_are_logged_corrected_totalled_and_deleted(call: Call, refusal: Call) -> None:
    run = call("log_workout", sport="run", start="2027-03-06T07:00", minutes=30, km=5.25)
    swim = call("log_workout", sport="swim", start="2027-03-07", minutes=40, km=1)
    assert "km" not in call("update_workout", id=swim["id"], km=0)
    assert call("update_workout", id=run["id"], start="2027-03-05")["start"] == "2027-03-05T07:00:00-06:00"
    summary = call("search_workouts")["summary"]
    assert (summary["minutes"]["total"], summary["km"]["mean"]) == ("70", "5.25")
    assert [each["id"] for each in call("search_workouts", sport="run")["workouts"]] == [run["id"]]
    assert "'minutes'" in refusal("update_workout", id=run["id"], minutes=0)
    assert "'km'" in refusal("update_workout", id=run["id"], km=5250)
    call("delete_workout", id=swim["id"])
    assert call("search_workouts", start="2027-03-06")["total"] == 0


@pytest.mark.parametrize("persona", PERSONAS)
def test_the_background_leaves_room_for_scenarios(persona: str) -> None:
    world = State(generate(persona, "medium", 7))
    ages: dict[str, list[int]] = {}
    for reading in world.all(Metric):
        ages.setdefault(reading.name, []).append((world.clock.today - reading.at.date()).days)
    assert ages.keys() == {"steps", "resting_heart_rate", "weight", "water"}
    assert ages["steps"] == ages["resting_heart_rate"] == list(range(1, 91))
    assert min(ages["weight"] + ages["water"]) == 8
    assert {workout.sport for workout in world.all(Workout)} <= {"walk", "cycle", "yoga"}


def test_bodies_differ() -> None:
    def pulse(persona: str) -> Any:
        world = State(generate(persona, "medium", 7))
        return mean(reading.value for reading in world.having(Metric, "name", "resting_heart_rate"))

    assert pulse("henrik") + 10 < pulse("etienne")
