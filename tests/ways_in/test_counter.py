import pytest

from lifekernel.kernel.guests.counter import Counter, Refused
from lifekernel.kernel.guests.desk import Desk
from lifekernel.kernel.runs.options import SERVE, Options
from support.commands import rows
from support.errands import errands


def test_a_client_that_runs_out_of_time_is_told_and_scores_nothing() -> None:
    options = Options(agent=SERVE, scenario=errands(), out="run", per_scenario_timeout_s=0.05)
    with Desk(options) as desk:
        counter = Counter(desk)
        first = counter.call("observe", {})
        desk.wait()
        assert (first | counter.call("observe", {}))["previous_end"]["reason"] == "timeout"
        with pytest.raises(Refused, match=r"has ended \(timeout\)"):
            counter.call("reply", {"text": "Late."})
    assert [(row["score"], row["fault"]) for row in rows("run")] == [(0, "agent")]


def test_in_a_life_observe_gives_the_season_that_the_last_plan_led_to() -> None:
    with Desk(Options(agent=SERVE, scenario="venice_1340", out="run")) as desk:
        counter = Counter(desk)
        assert [tool["name"] for tool in counter.tools()] == ["observe", "reply", "act"]
        counter.call("observe", {})
        season = counter.call("act", {"main": "rest"})
        assert season["t"] == 1
        assert counter.call("observe", {})["data"] == season
