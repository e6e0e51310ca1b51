"""The tools that read, write and file mail. What is sent stays sent."""

from datetime import date, datetime
from functools import partial
from typing import Annotated, Literal, TypeAlias

from attrs import evolve

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.apps.mail.mailbox import Folder, Mail, thread_of
from lifekernel.scenarios.lifeops.apps.mail.searching import MailFilter
from lifekernel.scenarios.lifeops.world import fields
from lifekernel.scenarios.lifeops.world.listing import PAGE, page
from lifekernel.scenarios.lifeops.world.records import ToolError
from lifekernel.scenarios.lifeops.world.state import State

Addresses: TypeAlias = list[str] | None
Destination: TypeAlias = Literal["inbox", "archive", "trash", "spam"]

SNIPPET = 120
QUOTE_MARK = "--- Forwarded message ---"


def search_mail(
    state: State,
    *,
    query: str = "",
    folder: Annotated[Folder | None, "default: all but trash and spam"] = None,
    sender: Annotated[str, "name or address"] = "",
    to: str = "",
    label: str = "",
    unread: bool | None = None,
    starred: bool | None = None,
    since: date | datetime | None = None,
    until: Annotated[date | datetime | None, "included"] = None,
    limit: int = PAGE,
    offset: int = 0,
) -> JsonObject:
    """Find mail, newest first. Gives snippets; get_mail gives the body."""
    found, note = MailFilter(
        query=query,
        folder=folder,
        sender=sender,
        to=to,
        label=label,
        unread=unread,
        starred=starred,
        since=since,
        until=until,
    ).run(state)
    return page("mails", found, partial(_summary, state), limit, offset, note)


def get_mail(state: State, *, id: str) -> JsonObject:
    """Read a mail in full. It stays unread."""
    mail = state.get(Mail, id)
    others = [each.id for each in thread_of(state, mail) if each.id != mail.id]
    return state.show(mail) | ({"rest_of_thread": others} if others else {})


def get_thread(state: State, *, id: str, limit: int = PAGE, offset: int = 0) -> JsonObject:
    """Read the whole thread of a mail, oldest first."""
    return page("mails", thread_of(state, state.get(Mail, id)), state.show, limit, offset)


def send_mail(
    state: State,
    *,
    to: Annotated[list[str], "mail addresses"],
    subject: str = "",
    body: str,
    cc: Addresses = None,
    bcc: Addresses = None,
    draft: Annotated[bool, "save, don't send"] = False,
) -> JsonObject:
    """Send a new mail. Sending cannot be undone."""
    mail = Mail(to=tuple(to), cc=tuple(cc or ()), bcc=tuple(bcc or ()), subject=subject, body=body)
    return _post(state, mail, draft=draft)


def reply_to_mail(
    state: State, *, id: str, body: str, reply_all: bool = False, cc: Addresses = None, draft: bool = False
) -> JsonObject:
    """Reply to a mail's sender, in its thread."""
    original, owner = _delivered(state, id), state.owner.email
    # A reply to one's own mail is a follow-up, and goes to the same people.
    to = original.to if original.sender == owner else (original.sender, *(original.to if reply_all else ()))
    copied = [each for each in original.cc if reply_all and each != owner]
    reply = Mail(
        to=tuple(each for each in to if each != owner) or to,
        cc=(*copied, *(cc or ())),
        subject=_prefixed("Re:", original.subject),
        body=body,
        in_reply_to=original.id,
    )
    return _post(state, reply, draft=draft)


def forward_mail(
    state: State, *, id: str, to: list[str], body: str = "", cc: Addresses = None, draft: bool = False
) -> JsonObject:
    """Forward a mail with its attachments. The original is quoted under body."""
    original = _delivered(state, id)
    forward = Mail(
        to=tuple(to),
        cc=tuple(cc or ()),
        subject=_prefixed("Fwd:", original.subject),
        body=_above_quote(state, body, original),
        attachments=original.attachments,
        forwarded=original.id,
    )
    return _post(state, forward, draft=draft)


def update_draft(
    state: State,
    *,
    id: str,
    to: Addresses = None,
    subject: str | None = None,
    body: str | None = None,
    cc: Addresses = None,
    bcc: Addresses = None,
) -> JsonObject:
    """Replace the given fields of a draft."""
    draft = _draft(state, id)
    if body is not None and draft.forwarded and QUOTE_MARK not in body:
        body = _above_quote(state, body, state.get(Mail, draft.forwarded))
    return state.show(
        state.edit(draft, **fields.changes(Mail, to=to, subject=subject, body=body, cc=cc, bcc=bcc))
    )


def send_draft(state: State, *, id: str) -> JsonObject:
    """Send a draft."""
    return state.show(state.edit(_draft(state, id), folder="sent", at=state.clock.now))


def update_mail(
    state: State,
    *,
    ids: list[str],
    folder: Destination | None = None,
    unread: bool | None = None,
    starred: bool | None = None,
    add_labels: list[str] | None = None,
    remove_labels: list[str] | None = None,
) -> JsonObject:
    """Move, mark, star or label mails."""
    if (folder, unread, starred) == (None, None, None) and not add_labels and not remove_labels:
        raise ToolError("bad_arguments", "give a 'folder', 'unread', 'starred', or labels to add or remove")
    updated = [
        state.edit(
            mail,
            folder=_filed(state, mail, folder) if folder else mail.folder,
            unread=mail.unread if unread is None else unread,
            starred=mail.starred if starred is None else starred,
            labels=fields.retagged(mail.labels, add_labels, remove_labels),
        )
        for mail in _each(state, ids)
    ]
    return {"mails": [_summary(state, mail) for mail in updated]}


def delete_mail(state: State, *, ids: list[str]) -> JsonObject:
    """Move mails to the trash. A draft is removed for good."""
    deleted = []
    for mail in _each(state, ids):
        if mail.folder == "drafts":
            state.remove(mail)
            deleted.append(_summary(state, mail) | {"deleted": True})
        else:
            deleted.append(_summary(state, state.edit(mail, folder="trash")))
    return {"mails": deleted}


def _summary(state: State, mail: Mail) -> JsonObject:
    text = fields.line(mail.body)
    # A cut inside a word could turn 1200 into 12.
    snippet = text if len(text) <= SNIPPET else text[: SNIPPET + 1].rsplit(" ", 1)[0] + " ..."
    return state.show(mail, omit=["body"]) | {"snippet": snippet}


def _post(state: State, mail: Mail, *, draft: bool) -> JsonObject:
    return state.show(state.add(evolve(mail, folder="drafts" if draft else "sent")))


def _prefixed(prefix: str, subject: str) -> str:
    return subject if subject.lower().startswith(prefix.lower()) else f"{prefix} {subject}"


def _above_quote(state: State, body: str, original: Mail) -> str:
    return (
        f"{body.strip()}\n\n{QUOTE_MARK}\nFrom: {original.sender_name} <{original.sender}>\n"
        f"Date: {original.at or state.clock.now:%Y-%m-%d %H:%M}\n"
        f"Subject: {original.subject}\n\n{original.body}"
    )


def _each(state: State, ids: list[str]) -> list[Mail]:
    if not ids:
        raise ToolError("bad_arguments", "'ids' is empty; take ids from search_mail")
    return [state.get(Mail, id) for id in dict.fromkeys(ids)]


def _draft(state: State, id: str) -> Mail:
    mail = state.get(Mail, id)
    if mail.folder != "drafts":
        raise ToolError("not_allowed", f"this mail is in {mail.folder}; only a draft can be edited or sent")
    return mail


def _delivered(state: State, id: str) -> Mail:
    mail = state.get(Mail, id)
    if mail.folder == "drafts":
        raise ToolError("not_allowed", "this mail is a draft; use update_draft, send_draft or delete_mail")
    return mail


def _filed(state: State, mail: Mail, folder: Destination) -> Folder:
    """The owner's own mail is either in sent or in the trash, so archiving a thread leaves it alone."""
    outgoing = _delivered(state, mail.id).sender == state.owner.email and state.owner.email not in mail.to
    return "sent" if outgoing and folder != "trash" else folder
