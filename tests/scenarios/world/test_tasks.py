from collections.abc import Callable
from datetime import timedelta
from typing import Any

import pytest

from lifekernel.scenarios.lifeops.apps.mail import Mail
from lifekernel.scenarios.lifeops.apps.messages import Message
from lifekernel.scenarios.lifeops.world.state import State

Call = Callable[..., Any]


@pytest.mark.parametrize(
    ("at", "repeat", "first"),
    [
        ("2027-03-09", "none", "2027-03-09T09:00:00-06:00"),
        ("2027-03-08T07:00", "daily", "2027-03-09T07:00:00-06:00"),
        ("2027-03-13T07:00", "weekdays", "2027-03-15T07:00:00-05:00"),
    ],
)
def test_a_task_starts_with_its_next_run(call: Call, at: str, repeat: str, first: str) -> None:
    task = call("create_task", instruction="Send the digest", at=at, repeat=repeat)
    assert task["at"] == task["next_run"] == first


def test_the_past_and_strangers_are_refused(refusal: Call) -> None:
    assert "after now" in refusal("create_task", instruction="Chase", at="2027-03-08T07:00")
    assert "search_contacts" in refusal(
        "create_task", instruction="Chase", at="2027-03-09", unless_reply_from="Al"
    )


def test_moving_pausing_and_deleting(call: Call) -> None:
    id = call("create_task", instruction="Chase", at="2027-03-09T17:00")["id"]
    assert call("update_task", id=id, at="2027-03-15")["at"] == "2027-03-15T17:00:00-05:00"
    assert call("update_task", id=id, paused=True)["status"] == "paused"
    call("delete_task", id=id)
    assert call("list_tasks") == {"tasks": []}


@pytest.mark.parametrize("by_mail", [False, True])
def test_only_a_later_word_from_them_calls_a_chase_off(state: State, call: Call, by_mail: bool) -> None:
    ann = call("create_contact", name="Ann Lee", email="ann@x.example", phone="+1 312 555 0101")
    call("create_task", instruction="Chase Ann", at="2027-03-09", unless_reply_from="Ann Lee")
    statuses = []
    for minutes in (-5, 5):
        at = state.clock.now + timedelta(minutes=minutes)
        state.add(
            Mail(sender=ann["email"], at=at) if by_mail else Message(chat=ann["phone"], body="Hi", at=at)
        )
        statuses.append(call("list_tasks")["tasks"][0]["status"])
    assert statuses == ["scheduled", "called off, because they have written"]
