"""Whether a value occurs in a text, whatever is said about it."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from decimal import Decimal

from lifekernel.scenarios.lifeops.language.dates import means_day
from lifekernel.scenarios.lifeops.language.identifiers import parse_phone, same_phone
from lifekernel.scenarios.lifeops.language.phrases import find_name, find_phrase
from lifekernel.scenarios.lifeops.language.scan import Scan, scan
from lifekernel.scenarios.lifeops.language.spans import (
    Amount,
    ClockTime,
    Day,
    Number,
    PhoneNumber,
    Place,
    Reading,
)
from lifekernel.scenarios.lifeops.language.text import any_word, clean
from lifekernel.scenarios.lifeops.language.values import AnyOf, Context, Money, Name, Phone, Value, Wording
from lifekernel.scenarios.lifeops.language.wordings import find_wording
from lifekernel.scenarios.lifeops.world.clock import load_zone

_TRUTH = {True: any_word("yes, true"), False: any_word("no, false")}
_MINUTES = any_word("minutes, min")
_TALLIED = ("came to ", "used ")
_JOINS_DAY_AND_TIME = re.compile(r"[ ,]{1,2}(?:(?:at|on|from) )?(?:the )?")


def mentions(text: str, value: Value, context: Context) -> bool:
    """Whether `value` occurs in `text` as a whole value, in any ordinary spelling."""
    return bool(find(text, value, context))


def find(text: str, value: Value, context: Context) -> list[Place]:
    """Every place where `value` occurs, as positions in `clean(text)`."""
    if isinstance(value, AnyOf):
        return sorted({place for option in value.options for place in find(text, option, context)})
    if isinstance(value, bool):
        return [Place(*match.span()) for match in _TRUTH[value].finditer(clean(text).lower)]
    if isinstance(value, Name):
        return find_name(clean(text), value)
    if isinstance(value, Wording):
        return sorted({*find_phrase(clean(text), value), *find_wording(text, value)})
    if isinstance(value, str) and not isinstance(value, Phone):
        return find_phrase(clean(text), value)
    if isinstance(value, datetime):
        return list(_find_moment(scan(text), on_wall_clock(value, context), context))
    places = [span.place for span in scan(text).spans if _means(span.reading, value, context)]
    if isinstance(value, timedelta) and not places and _MINUTES.search(clean(text).lower):
        # "The limit is 120 minutes, and you used 84".
        bare = find(text, abs(value) // timedelta(minutes=1), context)
        return [place for place in bare if clean(text).lower.endswith(_TALLIED, 0, place.start)]
    # A short number such as 112 is not recognised as a phone number until one is looked for.
    return places or (find_phrase(clean(text), value) if isinstance(value, Phone) and len(value) < 7 else [])


def on_wall_clock(moment: datetime, context: Context) -> datetime:
    """What the owner's clock and calendar show at `moment`, to the minute."""
    local = moment.astimezone(load_zone(context.zone)) if moment.tzinfo else moment
    return local.replace(tzinfo=None, second=0, microsecond=0)


def _means(reading: Reading, value: Value, context: Context) -> bool:
    match value, reading:
        case time(), ClockTime(options):
            return time(value.hour, value.minute) in options
        case time(), datetime():
            return time(value.hour, value.minute) == on_wall_clock(reading, context).time()
        case date(), datetime():
            return value == on_wall_clock(reading, context).date()
        case date(), _ if isinstance(reading, Day):
            return means_day(reading, value, context)
        case timedelta(), timedelta():
            return abs(value) == reading
        case timedelta(), ClockTime((morning, _)):  # 7:05, with no am or pm, is also a length.
            return abs(value) == timedelta(hours=morning.hour, minutes=morning.minute) and morning.minute > 0
        case Phone(), PhoneNumber():
            return same_phone(parse_phone(value), reading)
    return _means_number(reading, value)


def _means_number(reading: Reading, value: Value) -> bool:
    match value, reading:
        case Money(), Amount(amount, currencies):
            return abs(value.amount) == amount and value.currency in currencies
        case Money(), Number(number, could_be_money=True):
            return abs(value.amount) == number
        case int() | Decimal(), Number(number) | Amount(number):
            return value in (number, -number)
    return False


def _find_moment(found: Scan, moment: datetime, context: Context) -> Iterator[Place]:
    for span in found.spans:
        if isinstance(span.reading, datetime):
            if on_wall_clock(span.reading, context) == moment:
                yield span.place
        elif _means(span.reading, moment.time(), context):
            day = found.day_of(span)
            if day and _means(day.reading, moment.date(), context):
                first, second = sorted((day.place, span.place))
                together = _JOINS_DAY_AND_TIME.fullmatch(found.text.lower, first.end, second.start)
                yield Place(first.start, second.end) if together else span.place
