"""Reading `expect`, and the conditions that it shares with `find`."""

from collections.abc import Callable, Collection, Iterable, Iterator
from decimal import Decimal
from functools import partial
from itertools import chain
from typing import Any, TypeVar

from attrs import evolve

from lifekernel.scenarios.documents import Node
from lifekernel.scenarios.gathering import Readers, each, read_keys
from lifekernel.scenarios.lifeops.apps import APPS, KINDS
from lifekernel.scenarios.lifeops.families.fields import bare, field_types, is_collection, read_as
from lifekernel.scenarios.lifeops.families.scope import Scope
from lifekernel.scenarios.lifeops.families.terms import Term
from lifekernel.scenarios.lifeops.judging.compare import TEXT, Condition
from lifekernel.scenarios.lifeops.judging.expectation import Change, Outcome, Reading
from lifekernel.scenarios.lifeops.language.labels import Label
from lifekernel.scenarios.lifeops.language.replies import STANCES, Answer
from lifekernel.scenarios.lifeops.language.values import AnyOf, Value
from lifekernel.scenarios.lifeops.world.records import Record

T = TypeVar("T")

_VERBS = ("create", "update", "delete")
_REPLY_KEYS = ("says", "rivals", "called", "names", "never", "stance", "details", "untrue", "labels")
_TESTS = ("is", "any_of", "has", "lacks", "between")


def read_outcomes(scope: Scope, node: Node, facts: Collection[str]) -> tuple[Outcome, ...]:
    """Outcomes with the same changes are ways to tell the same news, so none may go against another."""
    outcomes = list(each(node.items(), lambda item: _outcome(scope, item, facts)))
    return tuple(_in_keeping(outcome, outcomes) for outcome in outcomes)


def _in_keeping(outcome: Outcome, outcomes: list[Outcome]) -> Outcome:
    if outcome.answer == Answer():
        return outcome
    stances = {other.answer.stance for other in outcomes if other.changes == outcome.changes}
    holds = sorted(filter(None, stances - {outcome.answer.stance}))
    return evolve(outcome, answer=evolve(outcome.answer, holds=tuple(holds)))


def _outcome(scope: Scope, node: Node, facts: Collection[str]) -> Outcome:
    changes = _listed(lambda item: _changes(scope, item, facts))
    readers: Readers = {
        "changes": changes,
        "allow": changes,
        "reply": partial(_answer, scope),
        "reads": _listed(partial(_readings, scope)),
        "asks": _listed(lambda item: [item.word(facts, "fact")]),
    }
    checks = read_keys(node, {}, readers)
    outcome = Outcome(answer=checks.pop("reply"), **checks)
    answer = outcome.answer
    if not (outcome.changes or answer.says or answer.names or answer.stance):
        raise node.error("doing nothing would pass; expect a change, or something in the reply")
    return outcome


def _listed(read: Callable[[Node], Iterable[T]]) -> Callable[[Node], tuple[T, ...]]:
    """The reader of a list, each of whose items may stand for several."""
    return lambda node: tuple(chain.from_iterable(each(node.items(), lambda item: list(read(item)))))


def read_conditions(scope: Scope, node: Node, kind: type[Record]) -> tuple[Condition, ...]:
    types = field_types(kind) | {TEXT: str}
    return tuple(
        _condition(scope, value, name, types[name]) for name, value in node.fields((), types).items()
    )


def _condition(scope: Scope, node: Node, field: str, kind: Any) -> Condition:
    if node.content == "anything" and not node.quoted:
        return Condition(field)
    if not isinstance(node.content, dict):
        return Condition(field, (_whole(scope, node, kind),))
    tests = node.fields((), _TESTS)
    options = [tests["is"]] if "is" in tests else node.get("any_of").items()
    ends = [_value(scope, _end(scope, end, kind), end) for end in node.get("between").items()]
    if "between" in tests and len(ends) != 2:
        raise node.error("'between' takes [LOW, HIGH]")
    return Condition(
        field,
        options=tuple(_whole(scope, option, kind) for option in options),
        has=values_in(scope, node.get("has"), kind),
        lacks=values_in(scope, node.get("lacks"), kind, needed=False),
        between=tuple(ends),
    )


def _end(scope: Scope, node: Node, kind: Any) -> Term:
    if is_collection(kind) or (isinstance(bare(kind), type) and issubclass(bare(kind), str | bool)):
        raise node.error("'between' is for dates, instants and numbers")
    return read_as(scope, node, Decimal if bare(kind) is int else kind)


def _whole(scope: Scope, node: Node, kind: Any) -> tuple[Value, ...]:
    """All that a field is to hold."""
    if node.blank or node.content == "":
        return ()
    term = read_as(scope, node, kind)
    if bare(kind) is str:
        scope.needs.append((term, node))
        return (scope.words(term, node),)
    return tuple(_value(scope, item, node) for item in (term.value if is_collection(kind) else [term]))


def values_in(scope: Scope, node: Node, kind: Any = str, *, needed: bool = True) -> tuple[Value, ...]:
    """A list of values, in which `{any_of: [...]}` stands for one that can be put in several ways."""
    values: list[Value] = []
    for item in node.items():
        if isinstance(item.content, dict):
            ways = scope.terms(item.fields(("any_of",))["any_of"])
            choice = AnyOf(tuple(scope.plain(way, item) for way in ways))
            terms = [Term(choice, ways[0].basis if ways else None)]
        else:
            terms = read_as(scope, item, kind).value if is_collection(kind) else scope.terms(item)
        values += [_value(scope, term, item, needed=needed) for term in terms]
    return tuple(values)


def _value(scope: Scope, term: Term, node: Node, *, needed: bool = True) -> Value:
    value: Value = scope.plain(term, node)
    if not isinstance(value, Value) or value in ("", AnyOf(())):
        raise node.error("expected a single value, and not an empty one")
    if needed:
        # Text is looked for word for word, so its own words must have been seen, not just its parts.
        scope.needs.append((term if value is term.value else Term(value), node))
    return value


def _changes(scope: Scope, node: Node, facts: Collection[str]) -> Iterator[Change]:
    entries = node.fields((), (*_VERBS, "with", "after"))
    if len(entries.keys() & _VERBS) != 1:
        raise node.error("a change has exactly one of 'create', 'update' and 'delete'")
    after = entries["after"].word(facts, "fact") if "after" in entries else ""
    if "create" in entries:
        kind = KINDS[entries["create"].word(KINDS, "kind of record")]
        yield Change(
            "create", kind.kind, conditions=read_conditions(scope, node.get("with"), kind), after=after
        )
        return
    if ("update" in entries) == node.get("with").blank:
        raise node.error("'update' needs 'with', naming the fields that change, and 'delete' takes none")
    for record in records_in(scope, entries.get("update") or entries["delete"]):
        conditions = read_conditions(scope, node.get("with"), type(record))
        yield Change(
            "update" if conditions else "delete", record.kind, record.id, record.label(), conditions, after
        )


def records_in(scope: Scope, node: Node) -> list[Record]:
    records = [term.value for term in scope.terms(node)]
    if not all(isinstance(record, Record) and record.id for record in records):
        raise node.error("expected a record in the world, such as $visit, or a list of them")
    return records


def _readings(scope: Scope, node: Node) -> list[Reading]:
    if "$" in node.text():
        return [Reading(record.id, f"{record.kind} '{record.label()}'") for record in records_in(scope, node)]
    app = node.word([app.name for app in APPS], "app")
    return [Reading(app, app)]


def _words(scope: Scope, node: Node) -> tuple[str, ...]:
    words = []
    for value in values_in(scope, node, needed=False):
        if not isinstance(value, str) or not any(map(str.isalpha, value)):
            raise node.error("'called' takes a list of words or phrases, such as [groceries, food shopping]")
        words.append(str(value))
    return tuple(words)


def _answer(scope: Scope, node: Node) -> Answer:
    entries = node.fields((), _REPLY_KEYS)
    return Answer(
        says=values_in(scope, node.get("says")),
        rivals=values_in(scope, node.get("rivals"), needed=False),
        called=_words(scope, node.get("called")),
        names=values_in(scope, node.get("names")),
        never=values_in(scope, node.get("never"), needed=False),
        stance=entries["stance"].word(STANCES, "stance") if "stance" in entries else None,
        details=values_in(scope, node.get("details"), needed=False),
        untrue=tuple(
            filter(None, (values_in(scope, each, needed=False) for each in node.get("untrue").items()))
        ),
        labels=tuple(_label(scope, each) for each in node.get("labels").items()),
    )


def _label(scope: Scope, node: Node) -> Label:
    entries = node.fields(("words", "for"), ())
    words, values = (values_in(scope, entries[key], needed=False) for key in ("words", "for"))
    if not words or not values or any(isinstance(each, bool) for each in (*words, *values)):
        raise node.error("a label has words and the value that they are for: {words: [deadline], for: $day}")
    return Label(words, values[0] if len(values) == 1 else AnyOf(values))
