"""Values that remember where they came from, so that we can ask whether an agent could know them."""

from collections.abc import Callable, Sequence
from datetime import date, datetime, timedelta
from functools import reduce
from typing import Any

from attrs import fields_dict, frozen

from lifekernel.protocol.errors import suggest
from lifekernel.scenarios.lifeops.apps.contacts import Contact
from lifekernel.scenarios.lifeops.language.spelling import MONTHS, spell
from lifekernel.scenarios.lifeops.language.values import Context, Money, Name, Value
from lifekernel.scenarios.lifeops.world.clock import WEEKDAYS
from lifekernel.scenarios.lifeops.world.records import Record


@frozen
class Term:
    """A `Value`, a `Record`, a `Phrase`, or a list or dict of terms."""

    value: Any
    basis: "tuple[Term, ...] | None" = None
    """Whoever knows all of these can work it out. With none, it has to be told or read."""
    rounded: bool = False
    """A product or quotient that was cut to two decimal places."""


def listing(items: Sequence[Term]) -> Term:
    return Term(list(items), tuple(items))


@frozen
class Phrase:
    """Text with values in it, kept apart so that they can be spelled in more than one way."""

    pieces: tuple[str | Term, ...]


def words_for(term: Term, context: Context, speller: Callable[[Value, Context], str] = spell) -> str:
    """A term as it reads in a sentence."""
    match term.value:
        case Phrase(pieces):
            return "".join(p if isinstance(p, str) else words_for(p, context, speller) for p in pieces)
        case Record() as record:
            return record.label()
        case list(items):
            words = [words_for(item, context, speller) for item in items]
            return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
        case dict(entries):
            raise ValueError(f"this has several parts; name one of {', '.join(entries)}")
        case None:
            raise ValueError("this has no value")
        case value:
            return speller(value, context)


def plain(term: Term, context: Context) -> Any:
    """A term as a `Value`, or a list of them. A record stands for what a person would call it."""
    match term.value:
        case Contact() as contact:
            return Name(contact.name)
        case list(items):
            return [plain(item, context) for item in items]
        case Phrase() | Record() | dict():
            return words_for(term, context)
        case value:
            return value


_PARTS: dict[type, dict[str, Callable[[Any], Any]]] = {
    date: {
        "weekday": lambda day: WEEKDAYS[day.weekday()].title(),
        "day": lambda day: day.day,
        "month": lambda day: MONTHS[day.month - 1].title(),
        "year": lambda day: day.year,
    },
    datetime: {"date": datetime.date, "time": datetime.time},
    timedelta: {"minutes": lambda span: span // timedelta(minutes=1), "days": lambda span: span.days},
    Money: {"amount": lambda money: money.amount},
    str: {"lower": str.lower, "domain": lambda address: address.rpartition("@")[2]},
}


def part_of(term: Term, name: str) -> Term:
    """What `$term.name` stands for. Raises `ValueError` if there is no such part."""
    match term.value:
        case Record() as record:
            return _field(record, name)
        case list(items):
            return _of_list(term, items, name)
        case dict(entries):
            parts = entries
        case value:
            getters = {
                key: get for kind, of in _PARTS.items() if isinstance(value, kind) for key, get in of.items()
            }
            parts = {key: Term(get(value), (term,)) for key, get in getters.items()}
    if name not in parts:
        raise ValueError(f"it has no part '{name}'; {suggest(name, parts)}")
    found: Term = parts[name]
    return found


def _field(record: Record, name: str) -> Term:
    extra: dict[str, Term] = {}
    if isinstance(record, Contact):
        first, _, last = record.name.partition(" ")
        extra = {"name": Term(Name(record.name)), "first": Term(first), "last": Term(last)}
    start, end = getattr(record, "start", None), getattr(record, "end", None)
    if isinstance(start, datetime) and isinstance(end, datetime):
        extra["length"] = Term(end - start, (Term(start), Term(end)))
    if name in extra:
        return extra[name]
    if name not in fields_dict(type(record)):
        raise ValueError(
            f"a {record.kind} has no '{name}'; {suggest(name, [*fields_dict(type(record)), *extra])}"
        )
    return from_data(getattr(record, name))


def _of_list(term: Term, items: list[Term], name: str) -> Term:
    if name == "count":
        return Term(len(items), (term,))
    if name not in ("first", "last", "sum"):
        return listing([part_of(item, name) for item in items])
    if not items:
        raise ValueError(f"the list is empty, so it has no {name}")
    if name == "sum":
        return Term(reduce(add, (item.value for item in items)), (term,))
    return items[0] if name == "first" else items[-1]


def add(left: Any, right: Any) -> Any:
    if isinstance(left, Money) and isinstance(right, Money):
        return Money(left.amount + right.amount, left.currency)
    return left + right


def from_data(data: object) -> Term:
    """A record's field or a tool's result as a term."""
    if isinstance(data, dict):
        return Term({key: from_data(value) for key, value in data.items()})
    return listing([from_data(item) for item in data]) if isinstance(data, list | tuple) else Term(data)
