"""Literals, and the arithmetic of `= $day at 15:00 + 45m`. There are no other operations, and no code."""

import re
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from operator import mul, sub
from typing import Any

from lifekernel.scenarios.lifeops.families.terms import add
from lifekernel.scenarios.lifeops.language.spelling import MONTHS
from lifekernel.scenarios.lifeops.language.values import Money, Value
from lifekernel.scenarios.lifeops.world.clock import WEEKDAYS, Clock

OPERATORS = ("+", "-", "*", "/", "at", "next")
CENT = Decimal("0.01")

_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {"+": add, "-": sub, "*": mul}
_CLOCK = re.compile(r"(\d\d?)(?::(\d\d))? ?([ap]m)|(\d\d?):(\d\d)(?::00)?")
_SPAN = re.compile(r"(-)?(?:(\d{1,4})w)?(?:(\d{1,5})d)?(?:(\d{1,5})h)?(?:(\d{1,6})m)?")
_NUMBER = re.compile(r"-?(0|[1-9]\d{0,11})(\.\d{1,6})?")
_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)")
_YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4})")
_NAMED_MONTH = re.compile(
    r"(?:(\d\d?)(?:st|nd|rd|th)?[ -])?([a-z]{3,9})\.?(?: (\d\d?)(?:st|nd|rd|th)?)?,?[ -](\d{4})"
)


def literal(text: str) -> Value:
    """Unquoted text as a time, date, duration, number or truth value, or else as itself."""
    word = text.lower()
    if word in ("true", "false"):
        return word == "true"
    if number := _NUMBER.fullmatch(word):
        return Decimal(word) if number[2] else int(word)
    if clock := _CLOCK.fullmatch(word):
        if clock[3]:
            return time(int(clock[1]) % 12 + 12 * (clock[3] == "pm"), int(clock[2] or 0))
        return time(int(clock[4]), int(clock[5]))
    if (span := _SPAN.fullmatch(word)) and any(span.groups()[1:]):
        weeks, days, hours, minutes = (int(part or 0) for part in span.groups()[1:])
        return timedelta(weeks=weeks, days=days, hours=hours, minutes=minutes) * (-1 if span[1] else 1)
    return _date(word) or text


def _date(word: str) -> date | None:
    if found := _YEAR_FIRST.fullmatch(word):
        return date(*map(int, found.groups()))
    if found := _YEAR_LAST.fullmatch(word):
        low, high = sorted((int(found[1]), int(found[2])))
        if low != high <= 12:
            raise ValueError(f"{word} could be day first or month first; write it as YYYY-MM-DD")
        return date(int(found[3]), low, high)
    if (found := _NAMED_MONTH.fullmatch(word)) and bool(found[1]) != bool(found[3]):
        for month, name in enumerate(MONTHS, 1):
            if name.lower().startswith(found[2]):
                return date(int(found[4]), month, int(found[1] or found[3]))
    return None


def operate(left: Any, operator: str, right: Any, clock: Clock) -> Value:
    """Raises `TypeError` if the operator does not join these two kinds of value."""
    match left, operator, right:
        case date(), "at", time():
            return clock.at(date(left.year, left.month, left.day), right)
        case date(), "next", str() if right.lower() in WEEKDAYS:
            days = (WEEKDAYS.index(right.lower()) - left.weekday() - 1) % 7 + 1
            return _shift(left, timedelta(days), clock)
        case date() | time(), "+" | "-", timedelta():
            return _shift(left, right if operator == "+" else -right, clock)
        case time(), "-", time():
            return datetime.combine(date.min, left) - datetime.combine(date.min, right)
        case Money(), "-", Money():
            return Money(left.amount - right.amount, left.currency)
        case Money(), "*" | "/", int() | Decimal():
            amount = left.amount * right if operator == "*" else left.amount / right
            return Money(amount.quantize(CENT, ROUND_HALF_UP), left.currency)
    return _arithmetic(left, operator, right)


def rounds(left: Any, operator: str, right: Any) -> bool:
    """Whether `operate` has to cut its result to two decimal places."""
    left = left.amount if isinstance(left, Money) else left
    if operator not in ("*", "/") or not all(isinstance(side, int | Decimal) for side in (left, right)):
        return False
    return bool((Decimal(left) * right if operator == "*" else Decimal(left) / right) % CENT)


def _arithmetic(left: Any, operator: str, right: Any) -> Value:
    if any(isinstance(side, str | list | dict) for side in (left, right)) or operator in ("at", "next"):
        raise TypeError
    if operator == "/":
        result = Decimal(left) / right if isinstance(left, int) else left / right
    else:
        result = _ARITHMETIC[operator](left, right)
    if isinstance(result, int | float | Decimal):
        if not -(10**15) < result < 10**15:
            raise OverflowError("the result is too large")
        return int(result) if result == int(result) else Decimal(result).quantize(CENT, ROUND_HALF_UP)
    value: Value = result
    return value


def _shift(moment: date | time, span: timedelta, clock: Clock) -> Value:
    whole_days = not span % timedelta(days=1)
    if isinstance(moment, datetime):
        # "A week later" keeps the time on the wall clock; "two hours later" is two real hours.
        return clock.local((moment.replace(tzinfo=None) if whole_days else moment) + span)
    if isinstance(moment, time):
        return (datetime.combine(clock.today, moment) + span).time()
    if not whole_days:
        raise TypeError
    return moment + span
