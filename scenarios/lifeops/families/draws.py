"""What a seed fills in: choices, numbers, days, times and made-up names."""

from collections.abc import Callable, Sequence
from datetime import time, timedelta
from decimal import Decimal
from string import digits
from typing import Any, TypeVar

from lifekernel.scenarios.documents import Node
from lifekernel.scenarios.lifeops import background
from lifekernel.scenarios.lifeops.families.formulas import CENT
from lifekernel.scenarios.lifeops.families.scope import Scope
from lifekernel.scenarios.lifeops.families.terms import Term
from lifekernel.scenarios.lifeops.language.values import Money
from lifekernel.scenarios.lifeops.world.clock import WEEKDAYS

T = TypeVar("T")

_MINUTE = timedelta(minutes=1)
DAY_SETS = {"weekday": WEEKDAYS[:5], "weekend": WEEKDAYS[5:]} | {day: (day,) for day in WEEKDAYS}
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_MAX_DAYS = 40_000
_TRIES = 200


def one_of(scope: Scope, node: Node) -> Term:
    """One item of a list. An item that is a mapping is a bundle of parts that go together."""
    options = node.fields(("one_of",), ("unlike",))["one_of"].items()

    def read(option: Node) -> Term:
        if isinstance(option.content, dict):
            return Term({name: scope.term(part) for name, part in option.entries().items()})
        return scope.term(option)

    return _pick(scope, node, options, read)


def number(scope: Scope, node: Node) -> Term:
    return _stepped(scope, node, "number", "1", _decimal, lambda n: int(n) if n == int(n) else n)


def money(scope: Scope, node: Node) -> Term:
    return _stepped(
        scope, node, "money", "0.01", _decimal, lambda n: Money(n.quantize(CENT), scope.context.currency)
    )


def duration(scope: Scope, node: Node) -> Term:
    return _stepped(scope, node, "duration", "15m", _minutes, lambda n: int(n) * _MINUTE)


def clock_time(scope: Scope, node: Node) -> Term:
    return _stepped(scope, node, "time", "30m", _minutes, lambda n: time(*divmod(int(n), 60)))


def day(scope: Scope, node: Node) -> Term:
    """A date, so many days from today."""
    low, high = _bounds(scope, node.fields(("day",), ("on", "unlike"))["day"], _decimal)
    if high - low > _MAX_DAYS:
        raise node.error(f"a range of days is at most {_MAX_DAYS} long")
    names = [name for item in node.get("on").items() for name in DAY_SETS[item.word(DAY_SETS, "day")]]
    days = [scope.state.clock.today + timedelta(offset) for offset in range(int(low), int(high) + 1)]
    return _pick(scope, node, [day for day in days if WEEKDAYS[day.weekday()] in (names or WEEKDAYS)], Term)


def ago(scope: Scope, node: Node) -> Term:
    """An instant in the daytime, so many days before today."""
    low, high = _bounds(scope, node.fields(("ago",))["ago"], _decimal)
    if low < 1:
        raise node.error("'ago' counts whole days from 1; for earlier today write '= $now - 40m'")
    rng, clock = scope.rng(node), scope.state.clock
    past = clock.today - timedelta(rng.randint(int(low), int(high)))
    return Term(clock.at(past, time(rng.randint(8, 19), rng.randrange(60))))


def code(scope: Scope, node: Node) -> Term:
    """A pattern in which each `#` becomes a digit and each `@` a letter."""
    pattern, rng = scope.text(node.fields(("code",))["code"]), scope.rng(node)
    pools = {"#": digits[1:], "@": _LETTERS}
    return Term("".join(rng.choice(pools[mark]) if mark in pools else mark for mark in pattern))


def invent(scope: Scope, node: Node) -> Term:
    rng = scope.rng(node)
    makers: dict[str, Callable[[], str]] = {
        "company": lambda: background.company(rng),
        "address": lambda: background.street_address(scope.state, rng),
        "phone": lambda: background.phone(scope.state, rng),
    }
    make = makers[node.fields(("invent",))["invent"].word(makers, "thing to invent")]
    for _ in range(_TRIES):
        made = make()
        if (name := max(made.split(), key=len)) not in scope.invented:
            break
    scope.invented.append(name)
    return Term(made)


def _stepped(
    scope: Scope,
    node: Node,
    key: str,
    step: str,
    measure: Callable[[Any], Decimal],
    build: Callable[[Decimal], Any],
) -> Term:
    entries = node.fields((key,), ("step", "unlike"))
    low, high = _bounds(scope, entries[key], measure)
    size = measure(scope.term(entries.get("step") or Node(step, node.file, node.line)).value)
    if size <= 0:
        raise node.error("'step' must be more than zero")
    return _pick(scope, node, range(int((high - low) // size) + 1), lambda n: Term(build(low + n * size)))


def _bounds(scope: Scope, node: Node, measure: Callable[[Any], Decimal]) -> tuple[Decimal, Decimal]:
    ends = [Node(end.strip(), node.file, node.line) for end in node.text().split("..", 1)]
    low, high = (measure(scope.term(end).value) for end in (ends[0], ends[-1]))
    if low > high:
        raise node.error("a range is LOW..HIGH, with the lower end first")
    return low, high


def _pick(scope: Scope, node: Node, options: Sequence[T], read: Callable[[T], Term]) -> Term:
    avoided = [term.value for term in scope.terms(node.get("unlike"))]
    for _ in range(_TRIES if options else 0):
        term = read(scope.rng(node).choice(options))
        if term.value not in avoided:
            return term
    raise node.error("there is nothing left to draw from; widen the range or the list")


def _decimal(value: object) -> Decimal:
    if isinstance(value, Money):
        return value.amount
    if isinstance(value, bool) or not isinstance(value, int | Decimal):
        raise ValueError(f"expected a number such as 3 or 12.50, not '{value}'")
    return Decimal(value)


def _minutes(value: object) -> Decimal:
    if isinstance(value, time):
        return Decimal(value.hour * 60 + value.minute)
    if not isinstance(value, timedelta):
        raise ValueError(f"expected a time such as 09:30 or a duration such as 45m, not '{value}'")
    return Decimal(value // _MINUTE)
