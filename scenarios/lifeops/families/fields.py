"""Reading a node as the value of a record's field, or of a tool's argument."""

from datetime import date, datetime, time
from decimal import Decimal
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from attrs import fields

from lifekernel.scenarios.documents import Node
from lifekernel.scenarios.lifeops.families.formulas import literal
from lifekernel.scenarios.lifeops.families.scope import Scope
from lifekernel.scenarios.lifeops.families.terms import Term, listing
from lifekernel.scenarios.lifeops.language.values import Money, Phone
from lifekernel.scenarios.lifeops.world.records import Record, per_kind

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_ACCEPTED: dict[Any, tuple[tuple[type, ...], str]] = {
    int: ((int,), "a whole number"),
    Decimal: ((int, Decimal, Money), "an amount"),
    time: ((time,), "a time such as 09:30"),
    date: ((date,), "a date"),
    datetime: ((date,), "a date, or an instant such as '= $day at 09:30'"),
}


@per_kind
def field_types(kind: type[Record]) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in fields(kind) if field.name != "id"}


def bare(kind: Any) -> Any:
    """A type less its `| None`. Of `date | datetime`, the latter, which takes both."""
    if get_origin(kind) in (Union, UnionType):
        return [option for option in get_args(kind) if option is not NoneType][-1]
    return kind


def is_collection(kind: Any) -> bool:
    return get_origin(bare(kind)) in (tuple, list)


def read_as(scope: Scope, node: Node, kind: Any) -> Term:
    """A term that fits `kind`. Text stays a phrase, and a date given for an instant stays a date."""
    kind = bare(kind)
    if is_collection(kind):
        item = get_args(kind)[0]
        return listing(
            [_fit(scope, term, part, item) for part in node.items() for term in _spread(scope, part)]
        )
    return _fit(scope, scope.prose(node), node, kind)


def stored(scope: Scope, term: Term, node: Node, kind: Any) -> Any:
    """A term that fits `kind`, as a record holds it."""
    kind, value = bare(kind), term.value
    if is_collection(kind):
        return tuple(stored(scope, item, node, get_args(kind)[0]) for item in value)
    if kind in (str, Phone):
        return kind(scope.words(term, node))
    if kind is Decimal:
        return value.amount if isinstance(value, Money) else Decimal(value)
    # A date given for an instant stays one: the record's `settled` knows which time of day it means.
    return value.date() if kind is date and isinstance(value, datetime) else value


def _spread(scope: Scope, node: Node) -> list[Term]:
    term = scope.prose(node)
    return term.value if isinstance(term.value, list) else [term]


def _fit(scope: Scope, term: Term, node: Node, kind: Any) -> Term:
    if kind in (str, Phone):
        return term
    if kind is bool or get_origin(kind) is Literal:
        choices = _TRUTHS if kind is bool else {choice: choice for choice in get_args(kind)}
        word = Node(scope.words(term, node), node.file, node.line).word(choices, "value")
        # A choice that the tool's own schema lists needs no other source.
        return Term(choices[word], ())
    if kind not in _ACCEPTED:
        raise node.error("a scenario cannot set this field")
    try:
        term = Term(literal(term.value)) if isinstance(term.value, str) else term
    except ValueError as error:
        raise node.error(str(error)) from None
    accepted, description = _ACCEPTED[kind]
    if not isinstance(term.value, accepted):
        raise node.error(f"expected {description}, not '{scope.words(term, node)}'")
    return term
