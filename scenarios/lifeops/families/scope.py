"""The names in a case, and the reading of the scalars that use them."""

import re
from collections.abc import Callable, Collection, Mapping
from contextlib import nullcontext, suppress
from random import Random
from typing import Any, TypeVar

from attrs import asdict

from lifekernel.protocol.errors import FileError, Problem, suggest
from lifekernel.scenarios.chance import stream
from lifekernel.scenarios.documents import Node
from lifekernel.scenarios.gathering import each
from lifekernel.scenarios.lifeops.families.formulas import OPERATORS, literal, operate, rounds
from lifekernel.scenarios.lifeops.families.terms import Phrase, Term, listing, part_of, plain, words_for
from lifekernel.scenarios.lifeops.language.values import Context, Name
from lifekernel.scenarios.lifeops.world.state import State

T = TypeVar("T")

MAX_TEXT = 20_000
MAX_ITEMS = 20_000
MAX_CHAIN = 30
"""Names defined by names defined by names."""

_SUMS = "a formula takes DAY at TIME, DAY next WEEKDAY, a moment + or - a duration, or arithmetic"
_PATH = r"[A-Za-z]\w*(?:\.[A-Za-z]\w*)*"
REFERENCE = re.compile(rf"\$(?:({_PATH})|\{{({_PATH})\}}|\$)", re.ASCII)


class _Cycle(FileError):
    pass


def context_of(state: State) -> Context:
    owner, clock = state.owner, state.clock
    return Context(clock.now, clock.zone, owner.currency, owner.hour12, owner.month_first)


def unknown_name(name: str, node: Node, known: Collection[str]) -> Problem:
    near = suggest(name, known)
    advice = (
        near if near.startswith("did you mean") else "define it under 'given', or write $$ for a dollar sign"
    )
    return node.problem(f"unknown name '${name}'; {advice}")


class Scope:
    """Works each name out when it is first needed, so that their order in the file does not matter."""

    def __init__(
        self,
        state: State,
        given: Mapping[str, Node],
        seed: int,
        scenario: str,
        define: Callable[["Scope", Node], Term],
    ) -> None:
        """`define` gives meaning to a mapping, such as a draw or a record to plant."""
        self.state = state
        self.context = context_of(state)
        self.invented: list[str] = []
        """The names made up so far, so that no two people or firms share one by accident."""
        self.needs: list[tuple[Term, Node]] = []
        """The values that checks ask for, each of which an agent must be able to know."""
        self.rounded_early: list[Node] = []
        """The formulas that go on from a rounded figure, where an agent may round only at the end."""
        self._given, self._define = given, define
        self._seed, self._scenario = seed, scenario
        self._pending: dict[str, Random] = {}
        first, _, last = state.owner.name.partition(" ")
        me = asdict(state.owner) | {"name": Name(state.owner.name), "first": first, "last": last}
        self._known = {
            "me": Term({key: Term(value, ()) for key, value in me.items()}),
            "now": Term(state.clock.now, ()),
            "today": Term(state.clock.today, ()),
        }

    def stream(self, purpose: str) -> Random:
        return stream(self._seed, self._scenario, purpose)

    def rng(self, node: Node) -> Random:
        """The stream of the name that is being worked out."""
        if not self._pending:
            raise node.error("draws, records and searches belong under 'given'; name this one there")
        return next(reversed(self._pending.values()))

    def bind(self, name: str, term: Term) -> None:
        self._known[name] = term

    def lookup(self, name: str, node: Node) -> Term:
        if name in self._known:
            return self._known[name]
        if name not in self._given:
            raise FileError(unknown_name(name, node, {*self._given, *self._known}))
        if name in self._pending:
            waiting = list(self._pending)
            chain = " -> ".join([*waiting[waiting.index(name) :], name])
            raise _Cycle(
                node.problem(f"'{name}' depends on itself: {chain}; give one of these a value of its own")
            )
        if len(self._pending) >= MAX_CHAIN:
            raise node.error(f"names are defined through each other more than {MAX_CHAIN} deep")
        self._pending[name] = self.stream(f"given/{name}")
        try:
            self._known[name] = self.term(self._given[name])
        finally:
            del self._pending[name]
        return self._known[name]

    def extend(self, given: Mapping[str, Node]) -> None:
        for name, node in given.items():
            if name in self._given or name in self._known:
                raise node.error(f"'{name}' is already taken; choose another name")
        self._given = {**self._given, **given}

    def work_out(self, kinds: Collection[str]) -> None:
        """Give every name its value: records first, so that searches find them."""
        each([*self._records(kinds), *self._given], lambda name: self.lookup(name, self._given[name]))

    def plant_all(self, kinds: Collection[str]) -> None:
        """Plant every record that can be planted now: not those that wait on the name in hand."""
        for name in self._records(kinds):
            with suppress(_Cycle) if self._pending else nullcontext():
                self.lookup(name, self._given[name])

    def _records(self, kinds: Collection[str]) -> list[str]:
        return [
            name
            for name, node in self._given.items()
            if isinstance(node.content, dict) and set(node.content) & set(kinds)
        ]

    def term(self, node: Node) -> Term:
        try:
            if isinstance(node.content, dict):
                return self._define(self, node)
            if isinstance(node.content, list):
                return self._list(node)
            return self._scalar(node)
        except (ValueError, ArithmeticError) as error:
            raise node.error(
                str(error) if isinstance(error, ValueError) else "the result is out of range"
            ) from None

    def terms(self, node: Node) -> list[Term]:
        """A list, flattened. A blank is an empty list, and any other value is a list of one."""
        term = listing([]) if node.blank else self.term(node)
        return term.value if isinstance(term.value, list) else [term]

    def prose(self, node: Node) -> Term:
        """Like `term`, for a place that takes text, where `15:30` is not to be respelled."""
        if isinstance(node.content, str) and not node.content.startswith("= ") and "$" not in node.content:
            return Term(node.content)
        return self.term(node)

    def text(self, node: Node) -> str:
        return self.words(self.prose(node), node)

    def words(self, term: Term, node: Node) -> str:
        try:
            return words_for(term, self.context)
        except ValueError as error:
            raise node.error(f"cannot put this into words: {error}") from None

    def plain(self, term: Term, node: Node) -> Any:
        try:
            return plain(term, self.context)
        except ValueError as error:
            raise node.error(f"expected a single value: {error}") from None

    def typed(self, node: Node, kind: type[T], what: str) -> T:
        value = self.term(node).value
        if not isinstance(value, kind):
            raise node.error(f"expected {what}")
        return value

    def _list(self, node: Node) -> Term:
        items: list[Term] = []
        for item in node.items():
            items += self.terms(item)
            if len(items) > MAX_ITEMS:
                raise node.error(f"this list has more than {MAX_ITEMS} items once filled in; shorten it")
        return listing(items)

    def _scalar(self, node: Node) -> Term:
        text = node.text()
        if text.startswith("= "):
            return self._formula(text.split()[1:], node)
        pieces: list[str | Term] = []
        at = 0
        for found in REFERENCE.finditer(text):
            path = found[1] or found[2]
            pieces += [text[at : found.start()], self._reference(path, node) if path else "$"]
            at = found.end()
        if not pieces:
            return Term(text if node.quoted else literal(text))
        pieces = [piece for piece in [*pieces, text[at:]] if piece != ""]
        if len(pieces) == 1 and isinstance(pieces[0], Term):
            return pieces[0]
        phrase = Term(Phrase(tuple(pieces)), tuple(piece for piece in pieces if isinstance(piece, Term)))
        if len(self.words(phrase, node)) > MAX_TEXT:
            raise node.error(f"this text is longer than {MAX_TEXT} characters; shorten it")
        return phrase

    def _reference(self, path: str, node: Node) -> Term:
        name, *parts = path.lower().split(".")
        term = self.lookup(name, node)
        try:
            for part in parts:
                term = part_of(term, part)
        except (ValueError, TypeError) as error:
            raise node.error(f"in '${path}': {error}") from None
        return term

    def _formula(self, words: list[str], node: Node) -> Term:
        """Operands and operators in turn, worked from left to right."""
        operators = [word.lower() for word in words[1::2]]
        if len(words) % 2 == 0 or not set(operators) <= set(OPERATORS):
            odd = next((f"; {word!a} is none of them" for word in operators if word not in OPERATORS), "")
            joints = " ".join(OPERATORS)
            raise node.error(f"a formula is values joined by {joints}, with spaces around each{odd}")
        result, *operands = (self._scalar(Node(word, node.file, node.line)) for word in words[::2])
        for operator, operand in zip(operators, operands, strict=True):
            try:
                value = operate(result.value, operator, operand.value, self.state.clock)
            except TypeError:
                left, right = (self.words(side, node) for side in (result, operand))
                raise node.error(f"cannot work out '{left}' {operator} '{right}'; {_SUMS}") from None
            if result.rounded or operand.rounded:
                self.rounded_early.append(node)
            result = Term(value, (result, operand), rounds(result.value, operator, operand.value))
        return result
