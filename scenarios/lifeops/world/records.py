"""What every record in the world has, and the roles that tell the judge how to treat its fields."""

from collections.abc import Callable, Mapping
from datetime import date, datetime, time
from decimal import Decimal
from enum import Enum
from functools import cache
from hashlib import sha256
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, cast

import cattrs
import orjson
from attrs import frozen

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.language.values import Phone

if TYPE_CHECKING:
    from lifekernel.scenarios.lifeops.world.state import State

T = TypeVar("T")


class ToolError(Exception):
    """The one error that an agent is shown. Its message says how to mend the call."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Role(Enum):
    """What the judge makes of a field that a check does not name."""

    GUARDED = "guarded"
    """A new record must leave it at its default: nobody asked for that extra recipient."""
    FREE = "free"
    """A new record may have any value in it."""
    PROSE = "prose"
    """Free, and in the agent's own words, so a check must look for facts in it and not for exact text."""
    DERIVED = "derived"
    """Set by the world, and never judged."""


FREE = {"role": Role.FREE}
PROSE = {"role": Role.PROSE}
DERIVED = {"role": Role.DERIVED}


@frozen(kw_only=True)
class Record:
    """One thing in the world. A field is guarded unless its metadata gives it another role."""

    kind: ClassVar[str]
    prefix: ClassVar[str]
    """The start of its ids."""
    replaceable: ClassVar[bool] = True
    """Whether deleting one and making another is as good as editing it."""
    courtesies: ClassVar[Mapping[str, Any]] = {}
    """Field values that an agent may set on a record it handles, without being asked."""

    id: str = ""

    def settled(self, state: "State") -> Self:
        """This record in its one canonical form, with blanks filled in. Raises `ToolError` if it is unsound.

        Tools and scenarios both write through here, so two ways of saying one thing are stored alike.
        """
        return self

    def label(self) -> str:
        """What a person would call it."""
        raise NotImplementedError

    def searchable(self) -> str:
        """The text that a search looks in."""
        raise NotImplementedError

    def order(self) -> tuple[Any, ...]:
        """Its place in a listing. It comes from the content, so planted records do not stand out."""
        raise NotImplementedError


def per_kind(function: Callable[[type[Record]], T]) -> Callable[[type[Record]], T]:
    """`functools.cache` for a function of a record class, which mypy takes to be unhashable."""
    return cast("Callable[[type[Record]], T]", cache(function))


converter = cattrs.Converter()
for _kind in (date, datetime, time):
    converter.register_unstructure_hook(_kind, _kind.isoformat)
    converter.register_structure_hook(_kind, lambda text, kind: kind.fromisoformat(text))
for _text in (Decimal, Phone):
    converter.register_unstructure_hook(_text, str)
    converter.register_structure_hook(_text, lambda text, kind: kind(text))


def to_json(record: Record) -> JsonObject:
    data: JsonObject = converter.unstructure(record)
    return data


def fingerprint(record: Record) -> bytes:
    """The SHA-256 of a record's content. The id is left out: it says when it was made, not what it is."""
    content = to_json(record)
    del content["id"]
    return sha256(orjson.dumps([record.kind, content], option=orjson.OPT_SORT_KEYS)).digest()
