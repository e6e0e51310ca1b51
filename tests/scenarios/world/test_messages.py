from collections.abc import Callable
from datetime import timedelta
from typing import Any

import pytest
from attrs import evolve

from lifekernel.scenarios.lifeops.apps.messages import Group, Message
from lifekernel.scenarios.lifeops.background import generate
from lifekernel.scenarios.lifeops.world.state import State

Call = Callable[..., Any]

ANN, BOB = "+1 312 555 0101", "+1 312 555 0102"


@pytest.fixture(autouse=True)
def choir(state: State, call: Call) -> str:
    call("create_contact", name="Ann Lee", phone=ANN)
    call("create_contact", name="Bob Lee", phone=BOB)
    group, now = state.add(Group(name="Choir", app="telegram", members=(ANN, BOB))), state.clock.now
    state.add(Message(chat=ANN, app="signal", body="Soup later?", at=now - timedelta(days=2), unread=True))
    state.add(
        Message(chat=group.id, sender=ANN, body="Bring scores", at=now - timedelta(hours=1), unread=True)
    )
    return group.id


def bodies(listing: Any) -> list[str]:
    return [message["body"] for message in listing["messages"]]


@pytest.mark.parametrize("chat", [BOB, "bob lee", "13125550102", "(312) 555-0102"])
def test_a_first_message_is_one_change(state: State, call: Call, chat: str) -> None:
    before = len(state.journal)
    sent = call("send_message", chat=chat, body="Hello")
    assert (sent["chat"], sent["chat_name"], sent["app"], sent["sender"]) == (BOB, "Bob Lee", "sms", "me")
    assert len(state.journal) == before + 1
    assert call("list_chats")["chats"][0]["name"] == "Bob Lee"


def test_an_answer_stays_on_the_app_of_its_chat(call: Call, refusal: Call, choir: str) -> None:
    assert call("send_message", chat=ANN, body="Yes")["app"] == "signal"
    assert bodies(call("read_chat", chat=ANN)) == ["Yes", "Soup later?"]
    assert call("send_message", chat="Choir", body="Will do")["app"] == "telegram"
    assert "is on telegram" in refusal("send_message", chat=choir, body="Hi", app="sms")


def test_a_message_is_never_sent_on_a_guess(call: Call, refusal: Call) -> None:
    assert "Ann Lee (con_" in refusal("send_message", chat="Lee", body="Hi")
    assert "Ann Lee (con_" in refusal("send_message", chat="Ann", body="Hi")
    assert "no phone number" in refusal(
        "send_message", chat=call("create_contact", name="Cy")["id"], body="Hi"
    )
    assert "'body'" in refusal("send_message", chat=ANN, body=" ")


def test_search_filters(call: Call) -> None:
    assert bodies(call("search_messages", query="ann")) == ["Bring scores", "Soup later?"]
    assert bodies(call("search_messages", chat=ANN)) == ["Soup later?"]
    assert bodies(call("search_messages", since="2027-03-07")) == ["Bring scores"]
    assert bodies(call("search_messages", until="2027-03-06")) == ["Soup later?"]
    assert [chat["name"] for chat in call("list_chats", query="bob")["chats"]] == ["Choir"]


def test_only_marking_clears_unread(call: Call, choir: str) -> None:
    call("read_chat", chat=ANN)
    assert call("mark_chats_read", chats=[choir])["chats"][0]["marked"] == 1
    assert [(chat["chat"], chat["unread"]) for chat in call("list_chats", unread=True)["chats"]] == [(ANN, 1)]


def test_a_mute_runs_out_or_is_undone(state: State, call: Call, refusal: Call, choir: str) -> None:
    before = state.hash()
    assert call("mute_chat", chat=choir)["muted"]
    assert not call("mute_chat", chat=choir, muted=False)["muted"]
    assert state.hash() == before
    assert "future" in refusal("mute_chat", chat=choir, until="2027-03-01")
    assert call("mute_chat", chat=choir, until="2027-03-08T09:00")["until"] == "2027-03-08T09:00:00-06:00"
    state.clock = evolve(state.clock, now=state.clock.now + timedelta(hours=1))
    assert not call("read_chat", chat=choir)["muted"]


def test_background_chats_are_past_and_leave_nobody_waiting() -> None:
    world = State(generate("oliver", "medium", 3))
    messages = list(world.all(Message))
    assert 1200 <= len(messages) <= 1203
    assert all(message.at and message.at < world.clock.now for message in messages)
    latest = {message.chat: message for message in reversed(messages)}
    assert not any(message.body.endswith("?") for message in latest.values())
    assert all(world.find(Group, message.chat) for message in messages if message.unread)
