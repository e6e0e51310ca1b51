"""What a mapping under `given` means: a draw, a record to plant, or an answer computed from the world."""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from typing import Any

from attrs import asdict

from lifekernel.protocol.errors import suggest
from lifekernel.scenarios.documents import Node
from lifekernel.scenarios.lifeops import background
from lifekernel.scenarios.lifeops.apps import KINDS
from lifekernel.scenarios.lifeops.apps.calendar import Event, free_slots, occurrences
from lifekernel.scenarios.lifeops.apps.contacts import Contact
from lifekernel.scenarios.lifeops.families import draws
from lifekernel.scenarios.lifeops.families.checks import read_conditions
from lifekernel.scenarios.lifeops.families.fields import field_types, read_as, stored
from lifekernel.scenarios.lifeops.families.scope import Scope
from lifekernel.scenarios.lifeops.families.terms import Term, listing
from lifekernel.scenarios.lifeops.world.records import Record, ToolError

MAX_COPIES = 200

PERSON = ("first", "last", "company")


def define(scope: Scope, node: Node) -> Term:
    keys = list(node.entries())
    for key in keys:
        if key in KINDS:
            return _plant(scope, node, KINDS[key])
        if key in _FORMS:
            return _FORMS[key](scope, node)
    first = keys[0] if keys else ""
    raise node.error(f"unknown kind of value '{first}'; {suggest(first, [*_FORMS, *KINDS])}")


def _plant(scope: Scope, node: Node, kind: type[Record]) -> Term:
    entries = node.fields((kind.kind,), ("copies",))
    if "copies" not in entries:
        return _plant_one(scope, entries[kind.kind], kind)
    copies = scope.typed(entries["copies"], int, "a whole number")
    if not 0 <= copies <= MAX_COPIES:
        raise node.error(f"'copies' is from 0 to {MAX_COPIES}")
    planted = []
    for copy in range(1, copies + 1):
        scope.bind("copy", Term(copy))
        planted.append(_plant_one(scope, entries[kind.kind], kind))
    return listing(planted)


def _plant_one(scope: Scope, node: Node, kind: type[Record]) -> Term:
    types = field_types(kind)
    entries = node.fields((), [*types, *(PERSON if kind is Contact else ())])
    values = {
        name: stored(scope, read_as(scope, value, types[name]), value, types[name])
        for name, value in entries.items()
        if name in types and not value.blank
    }
    if kind is Contact:
        values = asdict(_stranger(scope, node), recurse=False) | values
    try:
        return Term(scope.state.add(kind(**values)))
    except TypeError as error:
        raise node.error(f"this {kind.kind} lacks {str(error).rpartition(': ')[2]}") from None
    except ToolError as error:
        raise node.error(f"this {kind.kind} is unsound: {error}") from None


def _stranger(scope: Scope, node: Node) -> Contact:
    given = {key: scope.text(node.get(key)) for key in PERSON if not node.get(key).blank}
    person = background.stranger(scope.state, scope.rng(node), avoid=scope.invented, **given)
    scope.invented += person.name.split()
    return person


def _person(scope: Scope, node: Node) -> Term:
    """Somebody who is not in the contacts."""
    details = node.fields(("person",))["person"]
    details.fields((), PERSON)
    return Term(_stranger(scope, details))


def _find(scope: Scope, node: Node) -> Term:
    """The records that meet some conditions, planted or not, in the order that a search lists them."""
    entries = node.fields(("find",), ("where", "during"))
    kind = KINDS[entries["find"].word(KINDS, "kind of record")]
    scope.plant_all(KINDS)
    conditions = read_conditions(scope, node.get("where"), kind)
    records: Any = scope.state.all(kind)
    if "during" in entries:
        if kind is not Event:
            raise node.error("'during' is for events; use 'where' with 'between'")
        records = occurrences(scope.state, *_span(scope, entries["during"]))
    found = [record for record in records if all(each.holds(record, scope.context) for each in conditions)]
    return Term([Term(record) for record in found], tuple(Term(record.id) for record in found))


def _first_free(scope: Scope, node: Node) -> Term:
    """The start of the first gap in the calendar that is long enough."""
    entries = node.fields(("first_free", "length"))
    scope.plant_all(KINDS)
    length = scope.typed(entries["length"], timedelta, "a duration such as 45m")
    slots = free_slots(scope.state, *_span(scope, entries["first_free"]), length)
    if not slots:
        raise node.error("the calendar has no such gap; vacate the day")
    return Term(slots[0][0], (scope.term(entries["first_free"]), scope.term(entries["length"])))


def _span(scope: Scope, node: Node) -> tuple[datetime, datetime]:
    ends = [term.value for term in scope.terms(node)]
    if len(ends) not in (1, 2) or not all(isinstance(end, date) for end in ends):
        raise node.error("expected a day, or [FIRST, LAST] as days or instants")
    clock, first, last = scope.state.clock, ends[0], ends[-1]
    return (
        first if isinstance(first, datetime) else clock.at(first),
        last if isinstance(last, datetime) else clock.at(last + timedelta(days=1)),
    )


def _deduce(scope: Scope, node: Node) -> Term:
    """A value that takes reasoning and not arithmetic, with the values that the reasoning needs."""
    entries = node.fields(("deduce", "from"))
    premises = scope.terms(entries["from"])
    if not premises:
        raise node.error("'from' must list what the value follows from")
    return Term(scope.term(entries["deduce"]).value, tuple(premises))


_FORMS: dict[str, Callable[[Scope, Node], Term]] = {
    "one_of": draws.one_of,
    "number": draws.number,
    "money": draws.money,
    "duration": draws.duration,
    "time": draws.clock_time,
    "day": draws.day,
    "ago": draws.ago,
    "code": draws.code,
    "invent": draws.invent,
    "person": _person,
    "find": _find,
    "first_free": _first_free,
    "deduce": _deduce,
}
