"""How a persona writes a value, and how else it might be written."""

from datetime import date, datetime, time, timedelta
from decimal import Decimal

from lifekernel.scenarios.lifeops.language.dates import MONTHS
from lifekernel.scenarios.lifeops.language.mentions import on_wall_clock
from lifekernel.scenarios.lifeops.language.numerals import SMALL
from lifekernel.scenarios.lifeops.language.values import AnyOf, Context, Money, Phone, Value
from lifekernel.scenarios.lifeops.world.clock import WEEKDAYS

__all__ = ["MONTHS", "spell", "spellings"]

_SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "JPY": "¥", "INR": "₹", "BRL": "R$", "NGN": "₦", "KRW": "₩"}
_DOLLAR_AT_HOME = ("CAD", "AUD", "NZD", "SGD", "HKD", "MXN")
_CURRENCY_WORDS = {"USD": "dollars", "EUR": "euros", "GBP": "pounds", "JPY": "yen", "INR": "rupees"}
_UNITS = (("day", 86_400), ("hour", 3600), ("minute", 60), ("second", 1))
_IDIOMS = {1800: "half an hour", 3600: "an hour", 5400: "an hour and a half", 604_800: "a week"}
_YEAR_IS_OBVIOUS = range(-60, 181)
"""Days from today within which a date in another year can go without it."""


def spell(value: Value, context: Context) -> str:
    """`value` as the persona would write it in a request."""
    return _ways(value, context)[0]


def spellings(value: Value, context: Context) -> list[str]:
    """Other ordinary, unambiguous ways to write `value`. Text that has no other way gives itself."""
    usual, *others = dict.fromkeys(_ways(value, context))
    return others or [usual]


def _ways(value: Value, context: Context) -> list[str]:
    """Ways to write `value`, the persona's own first."""
    match value:
        case AnyOf(options):
            return [way for option in options for way in _ways(option, context)]
        case str():
            return _text(value)
        case int() | Decimal():
            return _numbers(value)
        case Money():
            return _sums(value, context)
        case datetime():
            return _moments(value, context)
        case date():
            return _days(value, context)
        case time():
            return _times(value, context)
        case timedelta():
            return _lengths(value)


def _text(text: str) -> list[str]:
    if not isinstance(text, Phone):
        return [str(text)]
    groups = "".join(mark if mark in "+0123456789" else " " for mark in text.replace("(0)", "")).split()
    return [str(text), "".join(groups), "-".join(groups), " ".join(groups)]


def _numbers(number: int | Decimal) -> list[str]:
    if isinstance(number, bool):
        return ["yes", "Yes"] if number else ["no", "No"]
    exact = Decimal(number)
    in_words = [SMALL[number]] if isinstance(number, int) and 0 <= number < len(SMALL) else []
    return [f"{exact:,f}" if abs(exact) >= 10_000 else f"{exact:f}", f"{exact:f}", f"{exact:,f}", *in_words]


def _sums(money: Money, context: Context) -> list[str]:
    amount, code = abs(money.amount), money.currency
    usual = f"{amount:,.2f}".removesuffix(".00")
    sign = "$" if code == context.currency and code in _DOLLAR_AT_HOME else _SIGNS.get(code, f"{code} ")
    if code == "USD" and context.currency in _DOLLAR_AT_HOME:
        sign = "US$"
    minus = "-" if money.amount < 0 else ""
    ways = [f"{minus}{sign}{usual}", f"{sign}{amount:.2f}", f"{code} {usual}", f"{amount:,.2f} {code}"]
    return [*ways, f"{usual} {_CURRENCY_WORDS.get(code, code)}"]


def _moments(moment: datetime, context: Context) -> list[str]:
    local = on_wall_clock(moment, context)
    days, times = _days(local.date(), context), _times(local.time(), context)
    return [
        f"{days[0]} at {times[0]}",
        f"{times[1]} on {days[1]}",
        f"{days[2]}, {times[2]}",
        f"{days[3]} at {times[-1]}",
        local.isoformat(" ", "minutes") if local.hour > 12 else local.isoformat(),
    ]


def _days(day: date, context: Context) -> list[str]:
    weekday, month = WEEKDAYS[day.weekday()].title(), MONTHS[day.month - 1]
    obvious = day.year == context.now.year or (day - context.now.date()).days in _YEAR_IS_OBVIOUS
    year = "" if obvious else f" {day.year}"
    comma_year = year and f",{year}"
    nth = f"{day.day}{'th' if 3 < day.day < 21 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day.day % 10, 'th')}"
    both = [f"{weekday} {day.day} {month}{year}", f"{weekday}, {month} {day.day}{comma_year}"]
    return [
        *(reversed(both) if context.month_first else both),
        f"{month} {nth}{comma_year}",
        f"the {nth} of {month}{year}",
        f"{weekday[:3]} {day.day} {month[:3]} {day.year}",
        day.isoformat(),
    ]


def _times(clock: time, context: Context) -> list[str]:
    hour, half = clock.hour % 12 or 12, "pm" if clock.hour >= 12 else "am"
    full = f"{hour}:{clock.minute:02}"
    short = full.removesuffix(":00")
    both = [f"{short}{half}", f"{clock.hour:02}:{clock.minute:02}"]
    return [*(both if context.hour12 else reversed(both)), f"{full} {half.upper()}", f"{short} {half[0]}.m."]


def _lengths(length: timedelta) -> list[str]:
    seconds = rest = abs(int(length.total_seconds()))
    terms = []
    for unit, size in _UNITS:
        count, rest = divmod(rest, size)
        if count:
            terms.append(_counted(count, unit))
    ways = [" ".join(terms) or "0 minutes", " and ".join(terms) or "0 min"]
    if seconds and seconds % 604_800 == 0:
        ways.insert(0, _counted(seconds // 604_800, "week"))
    if seconds in _IDIOMS:
        ways.insert(0, _IDIOMS[seconds])
    if seconds % 60 == 0 and seconds < 86_400:
        ways += [_counted(seconds // 60, "minute"), f"{seconds // 60} min"]
    if seconds % 1800 == 0 and 3600 < seconds <= 172_800:
        ways.append(f"{seconds / 3600:g} hours")
    return ways


def _counted(count: int, unit: str) -> str:
    return f"{count} {unit}{'' if count == 1 else 's'}"
