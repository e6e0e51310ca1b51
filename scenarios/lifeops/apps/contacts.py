"""The address book."""

import re
from collections.abc import Callable, Iterable
from datetime import date
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, Self

from attrs import evolve, field, frozen

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.language.values import Phone
from lifekernel.scenarios.lifeops.world import fields
from lifekernel.scenarios.lifeops.world.app import App
from lifekernel.scenarios.lifeops.world.listing import PAGE, check_query, has_words, matching, page
from lifekernel.scenarios.lifeops.world.records import FREE, PROSE, Record, ToolError
from lifekernel.scenarios.lifeops.world.state import State

NO_PHONE = Phone("")
_PHONE_QUERY = re.compile(r"[\d\s()+./-]{4,40}")


@frozen(kw_only=True)
class Contact(Record):
    kind: ClassVar[str] = "contact"
    prefix: ClassVar[str] = "con"

    name: str
    email: str = ""
    phone: Phone = NO_PHONE
    company: str = ""
    job_title: str = ""
    address: str = ""
    birthday: date | None = None
    relation: str = field(default="", metadata=FREE)
    """What they are to the owner: sister, dentist."""
    groups: tuple[str, ...] = ()
    notes: str = field(default="", metadata=PROSE)

    def settled(self, state: State) -> Self:
        return evolve(
            self,
            name=fields.required_line(self.name, "name"),
            email=fields.address(self.email),
            phone=_spaced(self.phone, state.owner.phone_formats),
            company=fields.line(self.company),
            job_title=fields.line(self.job_title),
            address=fields.line(self.address),
            relation=fields.line(self.relation).lower(),
            groups=fields.tags(self.groups),
            notes=self.notes.strip(),
        )

    def label(self) -> str:
        return self.name

    def searchable(self) -> str:
        work = (self.company, self.job_title)
        return " ".join((self.name, self.email, *work, self.address, self.relation, *self.groups, self.notes))

    def order(self) -> tuple[Any, ...]:
        return (self.name.casefold(), self.email)


def _digits(text: str) -> str:
    return re.sub("[^0-9]", "", text)


def _spaced(phone: str, formats: Iterable[str]) -> Phone:
    """One spelling for each string of digits: the local one if they fit it, and otherwise no spaces."""
    if not phone.strip():
        return NO_PHONE
    digits = _digits(phone)
    if not 3 <= len(digits) <= 20:
        raise ToolError("bad_arguments", f"{phone[:40]!r} is not a phone number, which has 3 to 20 digits")
    for form in formats:
        if re.fullmatch(re.sub("[^0-9#]", "", form).replace("#", "."), digits):
            return Phone(re.sub("[0-9#]", "{}", form).format(*digits))
    return Phone("+" + digits if "+" in phone else digits)


def person_filter(state: State, who: str) -> Callable[[str, str], bool]:
    """A test of whether an address, and any name that came with it, belong to `who`.

    `who` is a whole address, or words from an address, from that name or from the contact's name.
    """
    if whole := state.owner.email if who.strip().lower() == "me" else fields.address_in(who):
        return lambda email, _: email == whole
    check_query(who)

    @cache
    def matches(email: str, name: str) -> bool:
        known_as = (contact.name for contact in state.having(Contact, "email", email))
        return bool(email) and has_words(" ".join((email, name, *known_as)), who)

    return matches


def search_contacts(
    state: State, *, query: str = "", group: str = "", limit: int = PAGE, offset: int = 0
) -> JsonObject:
    """Find contacts by name, company, relation (sister, dentist), email, address or phone."""
    groups = fields.tags([group])

    def keep(contact: Contact) -> bool:
        return all(group in contact.groups for group in groups)

    # The zeros that start a number as it is dialled are not part of its international form.
    if _PHONE_QUERY.fullmatch(query) and (digits := _digits(query).lstrip("0")):
        owners = [each for each in state.all(Contact) if digits in _digits(each.phone) and keep(each)]
        if owners or len(digits) > 5:
            return page("contacts", owners, state.show, limit, offset)
    found, note = matching(state, Contact, query, keep)
    return page("contacts", list(found), state.show, limit, offset, note)


def create_contact(
    state: State,
    *,
    name: str,
    email: str = "",
    phone: str = "",
    company: str = "",
    job_title: str = "",
    address: str = "",
    birthday: date | None = None,
    relation: str = "",
    groups: list[str] | None = None,
    notes: str = "",
) -> JsonObject:
    """Add a contact."""
    contact = Contact(
        name=name,
        email=email,
        phone=Phone(phone),
        company=company,
        job_title=job_title,
        address=address,
        birthday=birthday,
        relation=relation,
        groups=tuple(groups or ()),
        notes=notes,
    )
    return state.show(state.add(contact))


def update_contact(
    state: State,
    *,
    id: str,
    name: str | None = None,
    email: str | None = None,
    phone: str | None = None,
    company: str | None = None,
    job_title: str | None = None,
    address: str | None = None,
    birthday: date | None = None,
    relation: str | None = None,
    notes: Annotated[str | None, "replaces the old notes"] = None,
    add_groups: list[str] | None = None,
    remove_groups: list[str] | None = None,
    clear: list[Literal["birthday"]] | None = None,
) -> JsonObject:
    """Change the given fields; an empty string empties text."""
    contact = state.get(Contact, id)
    changes = fields.changes(
        Contact,
        clear,
        name=name,
        email=email,
        phone=phone,
        company=company,
        job_title=job_title,
        address=address,
        birthday=birthday,
        relation=relation,
        notes=notes,
        groups=fields.retagged(contact.groups, add_groups, remove_groups)
        if add_groups or remove_groups
        else None,
    )
    return state.show(state.edit(contact, **changes))


def delete_contact(state: State, *, id: str) -> JsonObject:
    """Delete a contact."""
    contact = state.get(Contact, id)
    state.remove(contact)
    return state.show(contact) | {"deleted": True}


APP = App("contacts", (Contact,), (search_contacts,), (create_contact, update_contact, delete_contact))
