"""A mail, and the thread that it belongs to."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, ClassVar, Literal, Self, TypeAlias

from attrs import evolve, field, frozen

from lifekernel.scenarios.lifeops.apps.contacts import Contact
from lifekernel.scenarios.lifeops.world import fields
from lifekernel.scenarios.lifeops.world.records import DERIVED, FREE, PROSE, Record, ToolError
from lifekernel.scenarios.lifeops.world.state import State

Folder: TypeAlias = Literal["inbox", "archive", "sent", "drafts", "trash", "spam"]

MAX_BODY = 50_000
"""More than one argument can hold, because a forward adds the original to it."""


@frozen(kw_only=True)
class Mail(Record):
    kind: ClassVar[str] = "mail"
    prefix: ClassVar[str] = "msg"
    replaceable: ClassVar[bool] = False
    courtesies: ClassVar[Mapping[str, object]] = {"unread": False}

    folder: Folder = "inbox"
    sender: str = field(default="", metadata=FREE)
    sender_name: str = field(default="", metadata=DERIVED)
    to: tuple[str, ...] = ()
    cc: tuple[str, ...] = ()
    bcc: tuple[str, ...] = ()
    subject: str = field(default="", metadata=PROSE)
    body: str = field(default="", metadata=PROSE)
    at: datetime | None = field(default=None, metadata=DERIVED)
    unread: bool = False
    starred: bool = False
    labels: tuple[str, ...] = ()
    attachments: tuple[str, ...] = field(default=(), metadata=FREE)
    """File names."""
    in_reply_to: str = field(default="", metadata=FREE)
    forwarded: str = ""
    """The id of the mail that this one forwards."""
    thread: str = field(default="", metadata=DERIVED)
    """The id of the first mail of its thread, which itself has "" here."""

    @property
    def root(self) -> str:
        return self.thread or self.id

    def settled(self, state: State) -> Self:
        owner = state.owner.email
        sender = fields.address(self.sender) or (owner if self.folder in ("sent", "drafts") else "")
        if not sender:
            raise ToolError("bad_arguments", f"a mail in the {self.folder} folder needs a 'sender'")
        to = fields.addresses(self.to) or (() if sender == owner else (owner,))
        cc = tuple(each for each in fields.addresses(self.cc) if each not in to)
        bcc = tuple(each for each in fields.addresses(self.bcc) if each not in to + cc)
        if self.folder == "sent" and not (to or cc or bcc):
            raise ToolError("bad_arguments", "a mail needs an address in 'to' before it can be sent")
        if len(self.body) > MAX_BODY:
            raise ToolError("bad_arguments", f"a mail can have {MAX_BODY} characters, quoted text included")
        return evolve(
            self,
            sender=sender,
            sender_name=fields.line(self.sender_name) or _name_of(state, self.sender, sender),
            to=to,
            cc=cc,
            bcc=bcc,
            subject=fields.line(self.subject),
            body=self.body.strip(),
            at=state.clock.minute(self.at or state.clock.now),
            labels=fields.tags(self.labels),
            attachments=tuple(sorted(set(self.attachments))),
            thread=(self.thread or state.get(Mail, self.in_reply_to).root) if self.in_reply_to else "",
        )

    def label(self) -> str:
        return self.subject or "(no subject)"

    def searchable(self) -> str:
        people = (self.sender, self.sender_name, *self.to, *self.cc, *self.bcc)
        return " ".join((*people, self.subject, self.body, *self.labels, *self.attachments))

    def order(self) -> tuple[Any, ...]:
        """Newest first. The clock stands still in an episode, so a reply can be as old as its original."""
        return (-self.at.timestamp() if self.at else 0.0, not self.in_reply_to, self.subject)


def _name_of(state: State, written: str, sender: str) -> str:
    if "<" in written and (name := fields.line(written.partition("<")[0]).strip('"')):
        return name
    if sender == state.owner.email:
        return state.owner.name
    return next((contact.name for contact in state.having(Contact, "email", sender)), "")


def thread_of(state: State, mail: Mail) -> list[Mail]:
    """The whole thread, oldest first."""
    root = state.find(Mail, mail.root)
    return [*([root] if root else []), *reversed(list(state.having(Mail, "thread", mail.root)))]
