from collections.abc import Callable
from datetime import date
from typing import Any

import pytest

from lifekernel.scenarios.lifeops.apps.focus import Usage
from lifekernel.scenarios.lifeops.world.state import State

Call = Callable[..., Any]


def in_force(call: Call, at: str) -> bool:
    return any(block["in_force"] for block in call("list_blocks", at=at)["blocks"])


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"targets": ["YouTube"]}, {"targets": ["https://www.youtube.com/", "youtube"]}),
        ({"targets": ["video"], "allowed": ["twitch"]}, {"targets": ["netflix", "youtube"]}),
        ({"targets": ["a.example", "b.a.example"]}, {"targets": ["a.example"], "allowed": ["maps"]}),
        ({"end": "2027-03-08"}, {"start": "2027-03-08T07:00", "end": "2027-03-09T00:00"}),
        ({"from_time": "22:00", "to_time": "24:00"}, {"from_time": "22:00", "start": "2027-03-08"}),
        ({"weekdays": ["fri", "Wed"]}, {"weekdays": ["wednesday", "friday"], "start": "2027-03-10"}),
    ],
)
def test_equal_meanings_are_stored_alike(call: Call, one: Any, other: Any) -> None:
    first = call("create_block", **{"targets": ["reddit"], **one})
    call("delete_block", id=first["id"])
    assert call("create_block", **{"targets": ["reddit"], **other}) == first


def test_a_night_belongs_to_the_day_it_starts_and_follows_the_wall_clock(call: Call) -> None:
    block = call(
        "create_block", targets=["social"], weekdays=["saturday"], from_time="22:00", to_time="07:00"
    )
    moments = ["2027-03-13T06:00", "2027-03-13T22:00", "2027-03-14T06:59", "2027-03-14T07:00"]
    assert [in_force(call, at) for at in moments] == [False, True, True, False]
    assert call("list_blocks", at=moments[1])["blocks"][0]["lifts"] == "2027-03-14T07:00:00-05:00"
    call("update_block", id=block["id"], skipped=["2027-03-13"])
    assert [in_force(call, at) for at in ("2027-03-14T06:00", "2027-03-21T06:00")] == [False, True]


def test_adding_and_allowing_undo_each_other(call: Call) -> None:
    id = call("create_block", targets=["everything"], allowed=["phone"])["id"]
    assert call("update_block", id=id, allow=["maps"], add=["phone"])["allowed"] == ["maps"]
    id = call("create_block", targets=["video"])["id"]
    edited = call("update_block", id=id, allow=["twitch", "netflix", "music.youtube.com"], add=["chess"])
    assert (edited["targets"], edited["allowed"]) == (["chess", "youtube"], ["music.youtube.com"])


@pytest.mark.parametrize(
    "loosening",
    [{"end": "2027-03-08T09:00"}, {"start": "2027-03-08T08:30"}, {"allow": "twitch"}, {"from_time": "11:00"}],
)
def test_a_strict_block_in_force_can_only_be_tightened(call: Call, refusal: Call, loosening: Any) -> None:
    id = call("create_block", targets=["video"], end="2027-03-08T12:00", strict=True)["id"]
    assert "before 2027-03-08 12:00" in refusal("update_block", id=id, **loosening)
    assert refusal("delete_block", id=id).startswith("not_allowed")
    assert "chess" in call("update_block", id=id, add=["chess"], end="2027-03-08T13:00")["targets"]


def test_a_strict_schedule_can_be_changed_between_its_windows(call: Call, refusal: Call) -> None:
    later = call("create_block", targets=["video"], from_time="20:00", strict=True)["id"]
    assert call("delete_block", id=later)["deleted"]
    days = call("create_block", targets=["video"], weekdays=["monday", "tuesday"], strict=True)["id"]
    assert "before 2027-03-10 00:00" in refusal("update_block", id=days, weekdays=["Mon"])


def test_unsound_blocks_are_refused(refusal: Call) -> None:
    assert "instagram" in refusal("create_block", targets=["insta"])
    assert "needs an 'end'" in refusal("create_block", targets=["reddit"], strict=True)
    assert "after 'start'" in refusal("create_block", targets=["reddit"], end="2027-03-08T07:00")
    assert "block nothing" in refusal("create_block", targets=["reddit"], allowed=["social"])


def test_screen_time_adds_up_the_last_seven_days(state: State, call: Call, refusal: Call) -> None:
    for day, minutes in ((1, 10), (7, 20), (7, 5), (8, 40)):
        state.add(Usage(target="reddit.com", day=date(2027, 3, day), minutes=minutes))
    [row] = call("get_screen_time")["usage"]
    assert (row["target"], row["minutes"], row["by_day"]["2027-03-07"]) == ("reddit", 35, 25)
    assert call("get_screen_time", since="2027-03-08")["usage"][0]["minutes"] == 40
    assert "31 days" in refusal("get_screen_time", since="2027-01-01")
