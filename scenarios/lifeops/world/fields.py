"""The canonical forms of fields that several apps have, and the edits that their update tools share."""

import re
from collections.abc import Iterable
from typing import Any

from attrs import fields_dict

from lifekernel.scenarios.lifeops.world.records import Record, ToolError

MAX_ADDRESS_TEXT = 2000

_ADDRESS = re.compile(r"[\w.%+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}")
_RECIPIENT = re.compile(r"(?:[^<>@]*|[^<>,;]*)<([^<>]*)>|([^,;]+)")


def line(text: str) -> str:
    return " ".join(text.split())


def required_line(text: str, field: str) -> str:
    if not text.strip():
        raise ToolError("bad_arguments", f"'{field}' cannot be empty")
    return line(text)


def tags(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted({line(name).lower() for name in names} - {""}))


def addresses(texts: Iterable[str]) -> tuple[str, ...]:
    """The mail addresses in some texts, each of which may hold several, bare or as "Name <address>"."""
    found = set()
    for text in texts:
        if len(text) > MAX_ADDRESS_TEXT:
            raise ToolError("bad_arguments", "that is too long for a mail address; give a list of them")
        for bracketed, bare in _RECIPIENT.findall(text):
            written = (bracketed or bare).strip()
            if _ADDRESS.fullmatch(canonical := written.lower().removeprefix("mailto:")):
                found.add(canonical)
            elif written:
                message = f"{written[:80]!r} is not a mail address; search_contacts finds a person's address"
                raise ToolError("bad_arguments", message)
    return tuple(sorted(found))


def address(text: str) -> str:
    """One mail address, or "" for none."""
    found = addresses([text])
    if len(found) > 1:
        raise ToolError("bad_arguments", f"give one mail address, not {len(found)}")
    return "".join(found)


def address_in(text: str) -> str:
    """The first whole address in some text that may be a name, or "" if it has none."""
    found = _ADDRESS.search(text[:MAX_ADDRESS_TEXT].lower())
    return found[0] if found else ""


def retagged(
    current: Iterable[str], add: Iterable[str] | None, remove: Iterable[str] | None
) -> tuple[str, ...]:
    removed = tags(remove or ())
    return tuple(tag for tag in tags([*current, *(add or ())]) if tag not in removed)


def changes(kind: type[Record], clear: Iterable[str] | None = None, **values: Any) -> dict[str, Any]:
    """What an update asks for: the values that were given, and the defaults of the fields to clear."""
    asked = {name: value for name, value in values.items() if value is not None}
    for name in clear or ():
        if asked.get(name):
            raise ToolError("bad_arguments", f"'{name}' is both given and in 'clear'; choose one")
        asked[name] = fields_dict(kind)[name].default
    if not asked:
        raise ToolError(
            "bad_arguments",
            "nothing to change; null leaves a field as it is, \"\" empties text and 'clear' removes a date",
        )
    return asked
