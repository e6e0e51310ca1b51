"""The tools that read, send and quieten messages. What is sent stays sent."""

from collections import Counter
from datetime import date, datetime
from functools import partial
from typing import Annotated, TypeAlias

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.apps.messages.chats import (
    ME,
    Group,
    Message,
    Mute,
    Service,
    address_of,
    name_of,
)
from lifekernel.scenarios.lifeops.world.clock import WEEKDAYS
from lifekernel.scenarios.lifeops.world.listing import PAGE, check_query, has_words, matching, page
from lifekernel.scenarios.lifeops.world.records import ToolError
from lifekernel.scenarios.lifeops.world.state import State

Chat: TypeAlias = Annotated[str, "contact or group id, or phone number"]


def list_chats(
    state: State, *, query: str = "", unread: bool | None = None, limit: int = PAGE, offset: int = 0
) -> JsonObject:
    """List chats by name or member, latest first, with unread counts and mutes."""
    check_query(query)
    latest: dict[str, Message | None] = {}
    for message in state.all(Message):
        latest.setdefault(message.chat, message)
    for group in state.all(Group):
        latest.setdefault(group.id, None)
    waiting = Counter(message.chat for message in state.having(Message, "unread", True))

    def keep(chat: str) -> bool:
        named = not query or has_words(" ".join([name_of(state, chat), *_people(state, chat)]), query)
        return named and unread in (None, chat in waiting)

    def show(chat: str) -> JsonObject:
        last = latest[chat]
        return (
            _heading(state, chat) | {"unread": waiting[chat]} | ({"last": _line(state, last)} if last else {})
        )

    return page("chats", list(filter(keep, latest)), show, limit, offset)


def read_chat(state: State, *, chat: Chat, limit: int = PAGE, offset: int = 0) -> JsonObject:
    """Read a chat across all apps, newest first. It stays unread."""
    address = address_of(state, chat)
    messages = list(state.having(Message, "chat", address))
    return _heading(state, address) | page("messages", messages, partial(_line, state), limit, offset)


def search_messages(
    state: State,
    *,
    query: str = "",
    chat: str = "",
    unread: bool | None = None,
    since: date | datetime | None = None,
    until: date | datetime | None = None,
    limit: int = PAGE,
    offset: int = 0,
) -> JsonObject:
    """Find chat messages by words or names, newest first."""
    address = address_of(state, chat) if chat.strip() else None
    opens = state.clock.opening(since) if since else None
    closes = state.clock.closing(until) if until else None

    def keep(message: Message) -> bool:
        at = message.at or state.clock.now
        return (
            address in (None, message.chat)
            and unread in (None, message.unread)
            and (opens or at) <= at <= (closes or at)
        )

    found, note = matching(state, Message, query, keep)
    return page("messages", found, partial(_show, state), limit, offset, note)


def send_message(
    state: State, *, chat: Chat, body: str, app: Annotated[Service | None, "default: as last used"] = None
) -> JsonObject:
    """Send a text or chat message now, also to someone new. It cannot be unsent."""
    address = address_of(state, chat)
    if (group := state.find(Group, address)) and app not in (None, group.app):
        raise ToolError("bad_arguments", f"the group {group.name!r} is on {group.app}; leave 'app' out")
    last = next(state.having(Message, "chat", address), None)
    message = Message(chat=address, app=app or (last.app if last else "sms"), sender=ME, body=body)
    return _show(state, state.add(message))


def mark_chats_read(state: State, *, chats: list[str]) -> JsonObject:
    """Mark all messages in these chats as read."""
    if not chats:
        raise ToolError("bad_arguments", "'chats' is empty; take chats from list_chats")
    marked = []
    for address in dict.fromkeys(address_of(state, chat) for chat in chats):
        unread = [message for message in state.having(Message, "chat", address) if message.unread]
        for message in unread:
            state.edit(message, unread=False)
        marked.append(_heading(state, address) | {"marked": len(unread)})
    return {"chats": marked}


def mute_chat(
    state: State,
    *,
    chat: Chat,
    muted: Annotated[bool, "false unmutes"] = True,
    until: Annotated[date | datetime | None, "a date means 00:00; default: for good"] = None,
) -> JsonObject:
    """Mute or unmute a chat."""
    address = address_of(state, chat)
    ends = state.clock.minute(until) if until else None
    if ends and (not muted or ends <= state.clock.now):
        raise ToolError("bad_arguments", "'until' is when a mute ends, in the future; leave it out to unmute")
    current = next(state.having(Mute, "chat", address), None)
    if muted and not current:
        state.add(Mute(chat=address, until=ends))
    elif current and not muted:
        state.remove(current)
    elif current and current.until != ends:
        state.edit(current, until=ends)
    return _heading(state, address)


def _people(state: State, chat: str) -> list[str]:
    """A group's members by name, or a direct chat's number."""
    group = state.find(Group, chat)
    return sorted(name_of(state, member) or member for member in group.members) if group else [chat]


def _heading(state: State, chat: str) -> JsonObject:
    heading: JsonObject = {"chat": chat, "name": name_of(state, chat) or "not in the contacts"}
    if group := state.find(Group, chat):
        heading |= state.show(group, omit=["id"]) | {"members": _people(state, chat)}
    mute = next(state.having(Mute, "chat", chat), None)
    if mute is None or (mute.until and mute.until <= state.clock.now):
        return heading | {"muted": False}
    return heading | {"muted": True} | state.show(mute, omit=["id", "chat", "chat_name"])


def _show(state: State, message: Message, *omit: str) -> JsonObject:
    """With its weekday, because people write "on Friday" and "tomorrow"."""
    shown = state.show(message, omit=omit if message.unread else [*omit, "unread"])
    return shown | {"weekday": WEEKDAYS[(message.at or state.clock.now).weekday()]}


def _line(state: State, message: Message) -> JsonObject:
    return _show(state, message, "chat", "chat_name")
