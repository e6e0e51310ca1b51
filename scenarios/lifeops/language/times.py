"""Times of day, and ISO instants."""

import re
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from decimal import Decimal

from lifekernel.scenarios.lifeops.language.numerals import EDGE, PHRASE_ENDS, SMALL, parse_number
from lifekernel.scenarios.lifeops.language.spans import ClockTime, Number, Scanner, Span, before
from lifekernel.scenarios.lifeops.language.text import MASK, one_of, verbose

_INSTANT = verbose(r"""
    \b \d{4}-\d\d-\d\d
    (?: t\d\d:\d\d | \ \d\d:\d\d(?=:\d\d|z) ) (?::\d\d(?:\.\d{1,9})?)?
    (?:z|[+-]\d\d:?\d\d(?!:))? (?!\d|\ ?[ap]m)
""")

_HOUR = rf"(?:2[0-4]|[01]?\d|(?:{'|'.join(SMALL[1:13])})\b)"
_HALF_OF_DAY = r"""
    (?: \ ?(?P<meridiem>[ap])(?:m\b|\.\ ?m\b(?:\.(?=\ ?[,)?-]|\ [a-z\d]))?)
      | \ (?P<part>in\ the\ (?:morning|afternoon|evening)|at\ night|noon|midnight)\b )
"""
_SPOKEN = verbose(rf"""
    \b(?: (?P<minutes>half|quarter|five|ten|twenty(?:[ -]five)?|[12]?[05])(?:\ minutes)?\ past
        | (?P<short>quarter|twenty(?:[ -]five)?|(?<!from\ )(?:five|ten)(?=\ to\ [a-z]))\ to
        | half(?=\ [a-z]+{PHRASE_ENDS})
    ) \ (?P<hour>{_HOUR}) (?![.:]?\d) {_HALF_OF_DAY}? (?!\w|\ (?:minutes|hours|days)\b)
""")
_CLOCK = verbose(rf"""
    {EDGE} (?!\d\d?\.\d\d\ hours)
    (?: (?P<first>(?P<first_hour>{_HOUR})(?:[:.](?P<first_minute>[0-5]\d))?)        # the 3 of "3-4pm"
        (?P<joint>\ ?-\ ?|\ (?:to|until|till|and|or)\ )
        (?=\d\d?(?:[:.]\d\d)?\ ?[ap]\.?m\b|[a-z]+\ [ap]m\b) )?
    (?P<time>
        (?P<hour>{_HOUR})
        (?: (?P<mark>[:.h])(?P<minute>[0-5]\d)(?::[0-5]\d)?(?P<tail>\ ?(?:h|hrs)\b)?
          | (?P<h>h)(?!\ (?:and\ )?\d\d?\ ?m)
          | [ -](?P<said>fifteen|thirty|forty[ -]five) | (?P<oclock>\ o'?\ ?clock) )?
        {_HALF_OF_DAY}?
    ) (?!\w|[.,:]\d|%|[ -]and[ -](?:a[ -]half|a[ -]quarter|three[ -]quarter))
""")
_NAMED = verbose(r"\b(?:noon|midday|midnight)\b")

_SURELY_A_TIME = re.compile(r"(?:(?<!'re )(?<!stands )\b(?:at|until|till|by|before|after)|@) $")
_PERHAPS_A_TIME = re.compile(rf"\b{one_of('at, from, to, around, between, for, or')} $")
_NO_NOUN_FOLLOWS = verbose(PHRASE_ENDS)
_PART_OF_DAY = r"(morning|afternoon|evening|night)"
_PART_BEFORE = re.compile(rf"{_PART_OF_DAY},? (?:at |from |around )?$")
_PART_AFTER = re.compile(rf" (?:on )?(?:to|(?:this|tomorrow|[a-z]+day|{MASK}+) ){_PART_OF_DAY}")


def _read_instant(match: re.Match[str]) -> Iterator[Span]:
    try:
        moment = datetime.fromisoformat(match[0].upper())
    except ValueError:
        return
    # The first and last years cannot be moved to another zone.
    if datetime.min.year < moment.year < datetime.max.year:  # noqa: DTZ901
        yield Span(*match.span(), moment)


def _after_noon(match: re.Match[str], hour: int) -> bool | None:
    """Whether the time is after noon, going by the words in and around it. None if they do not say."""
    if match["meridiem"]:
        return match["meridiem"] == "p"
    nearby = _PART_AFTER.match(match.string, match.end()) or _PART_BEFORE.search(before(match))
    part = match["part"] or (nearby[1] if nearby else None)
    if part is None:
        return None
    return 5 < hour < 12 if part.endswith("night") else not part.endswith("morning")


def _clock(written_hour: str, minutes: int, after_noon: bool | None) -> ClockTime:
    hour = int(parse_number(written_hour))
    if hour > 12 or hour == 0 or (after_noon is None and written_hour.startswith("0")):
        hours = [hour]
    else:
        hours = [hour % 12 + 12 * half for half in (False, True) if after_noon in (None, half)]
    return ClockTime(tuple(time(*divmod((60 * hour + minutes) % 1440, 60)) for hour in hours))


def _read_spoken(match: re.Match[str]) -> Iterator[Span]:
    said = match["minutes"] or match["short"] or "half"
    minutes = {"half": 30, "quarter": 15}.get(said) or int(parse_number(said))
    after_noon = _after_noon(match, int(parse_number(match["hour"])))
    if match["short"] and after_noon is not None and parse_number(match["hour"]) == 12:
        after_noon = (
            match["part"] == "noon" or not after_noon
        )  # "Ten to twelve in the morning" is before noon.
    yield Span(*match.span(), _clock(match["hour"], -minutes if match["short"] else minutes, after_noon))


def _read_clock(match: re.Match[str]) -> Iterator[Span]:
    hour, minute = (
        int(parse_number(part or "0")) for part in (match["hour"], match["minute"] or match["said"])
    )
    clock = _clock(match["hour"], minute, _after_noon(match, hour))
    if match["first"]:
        yield Span(*match.span("first"), _first_of_pair(match, clock.options[0]))
    span = Span(*match.span("time"), clock)
    if match["meridiem"] or match["part"] or match["oclock"] or match["mark"] == ":":
        yield span
    else:
        yield from _read_doubtful(match, span, hour, minute)


def _read_doubtful(match: re.Match[str], span: Span, hour: int, minute: int) -> Iterator[Span]:
    """A time that is written like a length (8h), a decimal (15.00) or a count (3) may be both."""
    lead = before(match)
    other: timedelta | Number
    if match["h"] or match["mark"] == "h" or match["tail"]:
        plausible = (hour > 6 or match["hour"].startswith("0")) and not lead.endswith("for ")
        other = timedelta(hours=hour, minutes=minute)
    elif match["mark"] or match["said"]:
        plausible, other = True, Number(parse_number(f"{hour}.{minute:02}"), could_be_money=True)
    elif _NO_NOUN_FOLLOWS.match(match.string, match.end()):
        plausible, other = bool(_PERHAPS_A_TIME.search(lead)), Number(Decimal(hour), could_be_money=True)
    else:
        return
    if _SURELY_A_TIME.search(lead) and not (match["mark"] == "." and lead.endswith("by ")):  # over by 19.57
        yield span
    elif plausible:
        yield from (span, span._replace(reading=other))


def _first_of_pair(match: re.Match[str], second: time) -> ClockTime:
    """The start of "11-1pm" is in the morning. That of "from 4 to 3pm" could be in either half."""
    hour, minute = match["first_hour"], int(match["first_minute"] or 0)
    alike = _clock(hour, minute, second.hour >= 12)
    if alike.options[0] < second:
        return alike
    return _clock(hour, minute, second.hour < 12 if "-" in match["joint"] else None)


def _read_named(match: re.Match[str]) -> Iterator[Span]:
    yield Span(*match.span(), ClockTime((time(0 if match[0] == "midnight" else 12),)))


INSTANTS = Scanner(_INSTANT, _read_instant)
SCANNERS = (Scanner(_SPOKEN, _read_spoken), Scanner(_CLOCK, _read_clock), Scanner(_NAMED, _read_named))
