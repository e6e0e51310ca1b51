"""What the scanners find: stretches of text, each with what it could mean."""

import re
from collections.abc import Callable, Iterable
from datetime import datetime, time, timedelta
from decimal import Decimal
from typing import NamedTuple, TypeAlias

from attrs import frozen


@frozen
class ClockTime:
    """One time, or two when nothing says whether it is before or after noon."""

    options: tuple[time, ...]


@frozen
class CalendarDay:
    """A day of the month. `either_order` marks 3/4, whose month depends on who wrote it."""

    day: int
    month: int | None = None
    year: int | None = None
    either_order: bool = False


@frozen
class Weekday:
    """Monday is 0. `which` is "next", "last", "next week", "last week" or empty."""

    index: int
    which: str


@frozen
class RelativeDay:
    days_from_today: int


@frozen
class Amount:
    """Money. A sign such as $ stands for several currencies."""

    amount: Decimal
    currencies: frozenset[str]


@frozen
class Number:
    """`could_be_money` is false for a number in words or with a unit."""

    value: Decimal
    could_be_money: bool = False


@frozen
class PhoneNumber:
    digits: str
    international: bool


@frozen
class Identifier:
    """An address or a code. It is scanned only so that its digits are not read as anything else."""


Day: TypeAlias = CalendarDay | Weekday | RelativeDay
Reading: TypeAlias = ClockTime | Day | datetime | timedelta | Amount | Number | PhoneNumber | Identifier


class Place(NamedTuple):
    """Where something stands in a cleaned text."""

    start: int
    end: int


class Span(NamedTuple):
    start: int
    end: int
    reading: Reading

    @property
    def place(self) -> Place:
        return Place(self.start, self.end)


class Scanner(NamedTuple):
    """A pattern for candidates, and a function that reads one. It yields nothing for a false alarm."""

    pattern: re.Pattern[str]
    read: Callable[[re.Match[str]], Iterable[Span]]


def before(match: re.Match[str], width: int = 24) -> str:
    return match.string[max(0, match.start() - width) : match.start()]
