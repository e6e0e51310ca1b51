"""What a search of the mail asks for, through its arguments or through Gmail's operators in its query."""

import re
from collections.abc import Callable, Iterable
from datetime import date, datetime, timedelta
from typing import Any, get_args

from attrs import evolve, frozen

from lifekernel.protocol.errors import suggest
from lifekernel.scenarios.lifeops.apps.contacts import Contact, person_filter
from lifekernel.scenarios.lifeops.apps.mail.mailbox import Folder, Mail
from lifekernel.scenarios.lifeops.world import fields
from lifekernel.scenarios.lifeops.world.arguments import reader_for
from lifekernel.scenarios.lifeops.world.clock import Clock
from lifekernel.scenarios.lifeops.world.listing import check_query, has_words, matching
from lifekernel.scenarios.lifeops.world.moments import parse_date
from lifekernel.scenarios.lifeops.world.records import ToolError
from lifekernel.scenarios.lifeops.world.state import State
from lifekernel.scenarios.lifeops.world.table import listing_order, words

_OPERATOR = re.compile(
    r"(?<![\w-])(from|to|cc|bcc|subject|label|in|is|has|after|before|newer_than|older_than)"
    r""":\s?("[^"]*"|\([^()]*\)|\S+)""",
    re.IGNORECASE,
)
_NEGATION = re.compile(r"(?:^|\s)(?:-[a-zA-Z]|NOT )")
_AGE = re.compile(r"([0-9]{1,2}(?=y)|[0-9]{1,3}(?!y))([dwmy])")
_DAYS = {"d": 1, "w": 7, "m": 30, "y": 365}
_TEXT_FIELDS = {"from": "sender", "to": "to", "cc": "to", "bcc": "to", "subject": "subject", "label": "label"}
_FLAGS: dict[str, dict[str, Any]] = {
    "is:unread": {"unread": True},
    "is:read": {"unread": False},
    "is:starred": {"starred": True},
    "has:attachment": {"has_attachment": True},
    "in:anywhere": {"anywhere": True},
}


@frozen(kw_only=True)
class MailFilter:
    query: str = ""
    folder: str | None = None
    anywhere: bool = False
    sender: str = ""
    to: str = ""
    subject: str = ""
    label: str = ""
    unread: bool | None = None
    starred: bool | None = None
    has_attachment: bool = False
    since: date | datetime | None = None
    until: date | datetime | None = None

    def run(self, state: State) -> tuple[Iterable[Mail], str]:
        """The mails that pass, newest first, and a note if they only come near the query."""
        check_query(self.query)
        wanted = self._without_operators(state.clock)
        keep = wanted._test(state)
        if words(wanted.query):
            return matching(state, Mail, wanted.query, keep)
        return filter(keep, wanted._candidates(state)), ""

    def _without_operators(self, clock: Clock) -> "MailFilter":
        operators = _OPERATOR.findall(self.query)
        if _NEGATION.search(self.query) or (operators and " OR " in self.query):
            raise ToolError(
                "bad_arguments",
                "a query cannot exclude words, or join operators with OR; make separate searches",
            )
        wanted = evolve(self, query=_OPERATOR.sub(" ", self.query))
        for name, value in operators:
            try:
                wanted = evolve(wanted, **_meaning(name.lower(), value.strip('"()').lower(), clock))
            except ValueError as error:
                raise ToolError("bad_arguments", f"cannot use '{name}:' in the query: {error}") from None
        return wanted

    def _candidates(self, state: State) -> Iterable[Mail]:
        """A short list from an index, so that a search does not cost the whole mailbox."""
        narrowest_first = {
            "labels": fields.line(self.label).lower(),
            "starred": self.starred,
            "unread": self.unread,
            "folder": self.folder if self.folder not in ("archive", "sent") else None,
        }
        for field, value in narrowest_first.items():
            if value:
                return state.having(Mail, field, value)
        for who, roles in ((self.sender, ("sender",)), (self.to, ("to", "cc", "bcc"))):
            if words(who) not in ([], ["me"]):
                return _involving(state, who, roles)
        return state.search(Mail, self.subject)

    def _test(self, state: State) -> Callable[[Mail], bool]:
        hidden = () if self.anywhere else ("trash", "spam")
        folders = [self.folder] if self.folder else [each for each in get_args(Folder) if each not in hidden]
        labels = fields.tags([self.label])
        opens = state.clock.opening(self.since) if self.since else None
        closes = state.clock.closing(self.until) if self.until else None
        is_sender, is_recipient = person_filter(state, self.sender), person_filter(state, self.to)

        def keep(mail: Mail) -> bool:
            at = mail.at or state.clock.now
            return (
                mail.folder in folders
                and (opens is None or at >= opens)
                and (closes is None or at <= closes)
                and self.unread in (None, mail.unread)
                and self.starred in (None, mail.starred)
                and (not labels or labels[0] in mail.labels)
                and (not self.has_attachment or bool(mail.attachments))
                and (not self.sender or is_sender(mail.sender, mail.sender_name))
                and (not self.to or any(is_recipient(each, "") for each in mail.to + mail.cc + mail.bcc))
                and (not self.subject or has_words(mail.subject, self.subject))
            )

        return keep


def _involving(state: State, who: str, roles: tuple[str, ...]) -> list[Mail]:
    """Every mail in which `who` could have one of `roles`, and perhaps some more."""
    if whole := fields.address_in(who):
        emails, mails = [whole], []
    else:
        emails, mails = [each.email for each in state.search(Contact, who)], list(state.search(Mail, who))
    mails += [mail for email in emails for role in roles for mail in state.having(Mail, role, email)]
    return sorted({mail.id: mail for mail in mails}.values(), key=listing_order)


def _meaning(name: str, value: str, clock: Clock) -> dict[str, Any]:
    if flag := _FLAGS.get(f"{name}:{value}"):
        return flag
    if name in _TEXT_FIELDS:
        return {_TEXT_FIELDS[name]: value}
    if name == "in":
        return {"folder": reader_for(Folder).read(value, clock)}
    if name == "after":
        return {"since": parse_date(value, clock)}
    if name == "before":
        return {"until": parse_date(value, clock) - timedelta(days=1)}
    if name in ("is", "has"):
        raise ValueError(suggest(f"{name}:{value}", _FLAGS))
    if not (age := _AGE.fullmatch(value)):
        raise ValueError("write an age like 7d, 2m or 1y")
    moment = clock.now - timedelta(days=int(age[1]) * _DAYS[age[2]])
    return {"since" if name == "newer_than" else "until": moment}
