from collections.abc import Callable
from typing import Any

import pytest

Call = Callable[..., Any]


def titles(call: Call, **search: Any) -> list[str]:
    return [reminder["title"] for reminder in call("search_reminders", **search)["reminders"]]


def test_a_date_alone_means_nine_and_can_be_cleared(call: Call, refusal: Call) -> None:
    reminder = call("create_reminder", title="Bins", due="2027-03-15")
    assert (reminder["due"], reminder["list"]) == ("2027-03-15T09:00:00-05:00", "reminders")
    assert "'clear'" in refusal("update_reminder", id=reminder["id"], due=None)
    assert "due" not in call("update_reminder", id=reminder["id"], clear=["due"])


def test_search_orders_and_filters(call: Call) -> None:
    call("create_reminder", title="Someday", list="Ideas")
    call("create_reminder", title="Late", due="2027-03-12T23:00")
    call("create_reminder", title="Soon", due="2027-03-09")
    call("update_reminder", id=call("create_reminder", title="Old", due="2027-03-01")["id"], done=True)
    assert titles(call) == ["Soon", "Late", "Someday", "Old"]
    assert titles(call, done=True) == ["Old"]
    assert titles(call, due_after="2027-03-10", due_before="2027-03-12") == ["Late"]
    assert titles(call, list="IDEAS") == ["Someday"]
    assert "ideas, reminders" in call("search_reminders", list="plans")["note"]


@pytest.mark.parametrize(
    ("due", "repeat", "then"),
    [
        ("2027-03-09T18:00", "weekly", "2027-03-16T18:00:00-05:00"),
        ("2027-02-01T18:00", "daily", "2027-03-08T18:00:00-06:00"),
        ("2027-03-31T18:00", "monthly", "2027-04-30T18:00:00-05:00"),
    ],
)
def test_completing_a_repeating_reminder_moves_it_on(call: Call, due: str, repeat: str, then: str) -> None:
    id = call("create_reminder", title="Bins", due=due, repeat=repeat)["id"]
    reminder = call("update_reminder", id=id, done=True)
    assert (reminder["due"], reminder["done"]) == (then, False)


def test_repeating_needs_a_due_time(refusal: Call) -> None:
    assert "needs a 'due'" in refusal("create_reminder", title="Bins", repeat="daily")


def test_deleting(call: Call, refusal: Call) -> None:
    id = call("create_reminder", title="Bins")["id"]
    assert call("delete_reminder", id=id)["deleted"]
    assert titles(call) == []
    assert refusal("delete_reminder", id=id).startswith("not_found")
