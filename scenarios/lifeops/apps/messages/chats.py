"""Messages, groups and mutes.

A chat is not a record but an address: a person's number, or a group's id. So a first message to somebody
is one change, like any other message.
"""

import re
from collections.abc import Mapping
from datetime import datetime
from typing import Any, ClassVar, Literal, Self, TypeAlias

from attrs import evolve, field, frozen

from lifekernel.scenarios.lifeops.apps.contacts import Contact
from lifekernel.scenarios.lifeops.language.values import Phone
from lifekernel.scenarios.lifeops.world import fields
from lifekernel.scenarios.lifeops.world.listing import check_query
from lifekernel.scenarios.lifeops.world.records import DERIVED, FREE, PROSE, Record, ToolError
from lifekernel.scenarios.lifeops.world.state import State
from lifekernel.scenarios.lifeops.world.table import words

Service: TypeAlias = Literal["sms", "whatsapp", "signal", "telegram"]

ME = "me"
MAX_BODY = 4000

_NUMBER = re.compile(r"\+?[\d\s()./-]{3,40}", re.ASCII)
_LOCAL_DIGITS = 7
"""The fewest digits that are taken for the end of a longer number."""


@frozen(kw_only=True)
class Group(Record):
    kind: ClassVar[str] = "group"
    prefix: ClassVar[str] = "grp"

    name: str
    app: Service = "whatsapp"
    members: tuple[str, ...] = ()
    """The numbers of everybody but the owner."""

    def settled(self, state: State) -> Self:
        members = {_number(state, member) for member in self.members}
        return evolve(self, name=fields.required_line(self.name, "name"), members=tuple(sorted(members)))

    def label(self) -> str:
        return self.name

    def searchable(self) -> str:
        return self.name

    def order(self) -> tuple[Any, ...]:
        return (self.name.casefold(),)


@frozen(kw_only=True)
class Message(Record):
    kind: ClassVar[str] = "message"
    prefix: ClassVar[str] = "txt"
    replaceable: ClassVar[bool] = False
    courtesies: ClassVar[Mapping[str, object]] = {"unread": False}

    chat: str
    chat_name: str = field(default="", metadata=DERIVED)
    app: Service = field(default="sms", metadata=FREE)
    sender: str = field(default="", metadata=FREE)
    """A number, or `ME`. Left blank in a direct chat, it is the other person."""
    sender_name: str = field(default="", metadata=DERIVED)
    body: str = field(metadata=PROSE)
    at: datetime | None = field(default=None, metadata=DERIVED)
    unread: bool = False

    def settled(self, state: State) -> Self:
        group = state.find(Group, self.chat)
        chat = group.id if group else _number(state, self.chat)
        if group and not self.sender:
            raise ToolError("bad_arguments", "a message in a group needs a 'sender'")
        if not 0 < len(self.body.strip()) <= MAX_BODY:
            raise ToolError("bad_arguments", f"'body' must have from 1 to {MAX_BODY} characters")
        sender = ME if self.sender == ME else _number(state, self.sender or chat)
        return evolve(
            self,
            chat=chat,
            chat_name=self.chat_name or name_of(state, chat),
            app=group.app if group else self.app,
            sender=sender,
            sender_name=self.sender_name or name_of(state, sender),
            body=self.body.strip(),
            at=state.clock.minute(self.at or state.clock.now),
        )

    def label(self) -> str:
        return f"{self.chat_name or self.chat}: {fields.line(self.body)[:60]}"

    def searchable(self) -> str:
        return f"{self.chat_name} {self.sender_name} {self.body}"

    def order(self) -> tuple[Any, ...]:
        """Newest first. The clock stands still in an episode, so an answer can be as old as its question."""
        return (-self.at.timestamp() if self.at else 0.0, self.sender != ME, self.body)


@frozen(kw_only=True)
class Mute(Record):
    kind: ClassVar[str] = "mute"
    prefix: ClassVar[str] = "mut"

    chat: str
    chat_name: str = field(default="", metadata=DERIVED)
    until: datetime | None = None

    def settled(self, state: State) -> Self:
        chat = self.chat if state.find(Group, self.chat) else _number(state, self.chat)
        until = state.clock.minute(self.until) if self.until else None
        return evolve(self, chat=chat, chat_name=self.chat_name or name_of(state, chat), until=until)

    def label(self) -> str:
        return self.chat_name or self.chat

    def searchable(self) -> str:
        return self.chat_name

    def order(self) -> tuple[Any, ...]:
        return (self.chat_name, self.chat)


def name_of(state: State, address: str) -> str:
    """The name of a group, or of a number's owner if they are in the contacts."""
    if group := state.find(Group, address):
        return group.name
    return next((contact.name for contact in state.having(Contact, "phone", address)), "")


def address_of(state: State, who: str) -> str:
    """The chat that an agent means by a number, an id or a whole name. Part of a name could misdeliver."""
    check_query(who := who.strip())
    if _NUMBER.fullmatch(who):
        return _known_number(state, _number(state, who))
    by_id = state.find(Group, who) or state.find(Contact, who)
    near: list[Group | Contact] = (
        [*state.search(Group, who), *state.search(Contact, who)] if words(who) else []
    )
    exact = [by_id] if by_id else [each for each in near if words(each.name) == words(who)]
    if len(exact) != 1:
        choices = ", ".join(f"{each.name} ({each.id})" for each in (exact or near)[:8])
        advice = f"give the id of one of: {choices}" if choices else "see list_chats or search_contacts"
        raise ToolError("not_found", f"{who[:80]!r} is not the whole name of one contact or group; {advice}")
    [found] = exact
    if isinstance(found, Group):
        return found.id
    if not found.phone:
        raise ToolError("not_found", f"{found.name} has no phone number in the contacts, and so no chat")
    return str(found.phone)


def _number(state: State, text: str) -> str:
    """A number as the address book spells it."""
    if not _NUMBER.fullmatch(text):
        raise ToolError("bad_arguments", f"{text[:40]!r} is neither a phone number nor a group's id")
    return str(Contact(name=text, phone=Phone(text)).settled(state).phone)


def _known_number(state: State, number: str) -> str:
    """A number written without its country code stands for the one known number that ends with it."""
    digits = number.lstrip("0")
    if not digits.isdigit() or len(digits) < _LOCAL_DIGITS:
        return number
    known = {*(each.phone for each in state.all(Contact)), *(each.chat for each in state.all(Message))}
    fitting = [each for each in known if each.replace(" ", "").endswith(digits)]
    return str(fitting[0]) if len(fitting) == 1 else number
