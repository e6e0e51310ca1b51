"""Days: on the calendar, by weekday, and relative to today."""

import re
from collections.abc import Iterator
from datetime import date

from lifekernel.scenarios.lifeops.language.numerals import EDGE, PHRASE_ENDS
from lifekernel.scenarios.lifeops.language.spans import CalendarDay, Day, RelativeDay, Scanner, Span, Weekday
from lifekernel.scenarios.lifeops.language.text import MASK, verbose
from lifekernel.scenarios.lifeops.language.values import Context
from lifekernel.scenarios.lifeops.world.clock import WEEKDAYS

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_MONTH_NUMBERS = {name[:3].lower(): number for number, name in enumerate(MONTHS, 1)}
_WEEKDAY_NUMBERS = {name[:3]: number for number, name in enumerate(WEEKDAYS)}

_FIRST_ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"),
    *("eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth"),
    *("eighteenth", "nineteenth", "twentieth"),
)
_ORDINALS = (*_FIRST_ORDINALS, *(f"twenty-{nth}" for nth in _FIRST_ORDINALS[:9]), "thirtieth", "thirty-first")

_MONTH = rf"(?:{'|'.join(MONTHS).lower()}|sept|{'|'.join(_MONTH_NUMBERS)})\b"
_DAY_NUMBER = r"(?:3[01]|[12]\d|0?[1-9])"
_DAY = rf"(?:{_DAY_NUMBER}(?:st|nd|rd|th)?|{'|'.join(_ORDINALS)})\b"
_NOT_A_TIME_OR_LENGTH = r"(?![:.]\d|\ ?[ap]\.?m\b|\ (?:o'clock|min|hour|night|day|week))"
_YEAR = r"(?:(?:\.?,?\ |-)(?P<year>(?:19|20)\d\d)\b(?![:.]\d))?"
_THROUGH = r"(?:\ ?-\ ?|\ (?:to|and|or|through|until)\ (?:the\ )?)"

_DAY_FIRST = verbose(rf"""
    {EDGE} (?:(?P<other>{_DAY})(?:-|\ (?:to|and|or|through|until)\ (?:the\ )?))?
    (?P<date>(?P<day>{_DAY}) (?:\ of\ |\.?\ |-) (?P<month>{_MONTH}) (?!(?<=may)\ (?:be|have|not)\b) {_YEAR})
""")
_MONTH_FIRST = verbose(rf"""
    \b (?P<date>(?P<month>{_MONTH}) \.?\ (?:the\ )? (?P<day>{_DAY})) {_NOT_A_TIME_OR_LENGTH}
    (?:{_THROUGH}(?P<other>{_DAY}){_NOT_A_TIME_OR_LENGTH}(?!-\d|\ {_MONTH}){PHRASE_ENDS})? {_YEAR}
""")
_YEAR_FIRST = verbose(r"\b(?P<year>\d{4})(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)\b(?!-\d\d\b)")
_NUMERIC = verbose(rf"""
    {EDGE} (?<!/)(?<!\d-) (?P<a>{_DAY_NUMBER})
    (?: /(?P<b>{_DAY_NUMBER})(?:/(?P<year>\d{{4}}|\d\d))?
      | [.-](?P<c>{_DAY_NUMBER})[.-](?P<long_year>\d{{4}}) )
    (?!\w|[/.:]\d|\ ?[ap]m\b)
""")
# Without a year it could be a time or a sum, unless it has a second dot or is led in as a day.
_DOTTED = verbose(rf"""
    {EDGE} (?: (?<=\bon\ ) | (?<=day\ \() | (?=\d\d\.\d\d\.(?:,|\ (?:is|at|and)\b)) )
    (?P<day>3[01]|[012]\d) \. (?P<month>1[012]|0[1-9]) (?!\w|\.\d|\ ?[ap]m\b)
""")
_DAY_ALONE = verbose(rf"""
    (?:(?<=the\ )|(?<=day\ )|(?<=day,\ )|(?<=on\ )) (?P<day>{_DAY_NUMBER})(?:st|nd|rd|th)\b
    (?:{PHRASE_ENDS}|(?=\ of\ (?:this|next|the|each|every)\ month))
""")
_WEEKDAY = verbose(rf"""
    \b(?:(?P<which>next\ week|last\ week|next|last),?\ (?:on\ )?)?
    (?P<name> {"|".join(WEEKDAYS)} | mon | tues? | thu(?:rs?)? | fri
            | (?:wed|sat|sun)(?=[.,]?\ (?:at\ |the\ )?{MASK}) )\b
    (?:,?\ (?:of\ )?(?P<week>next\ week|last\ week|after\ next))?
""")
_DAYS_FROM_TODAY = {
    "day before yesterday": -2,
    **dict.fromkeys(("yesterday", "last night"), -1),
    **dict.fromkeys(("today", "tonight", "this morning", "this afternoon", "this evening"), 0),
    **dict.fromkeys(("tomorrow", "tmrw"), 1),
    "day after tomorrow": 2,
    "a week from today": 7,
    "a week from tomorrow": 8,
}
_RELATIVE = re.compile(rf"(?<!ago )\b(?:{'|'.join(_DAYS_FROM_TODAY)})\b")


def _day_number(written: str) -> int:
    return int(written.rstrip("stndrh")) if written[0].isdigit() else _ORDINALS.index(written) + 1


def _read_named(match: re.Match[str]) -> Iterator[Span]:
    month, year = _MONTH_NUMBERS[match["month"][:3]], int(match["year"]) if match["year"] else None
    start, end = match.span("date") if match["other"] else match.span()
    yield Span(start, end, CalendarDay(_day_number(match["day"]), month, year))
    if match["other"]:
        yield Span(*match.span("other"), CalendarDay(_day_number(match["other"]), month, year))


def _read_year_first(match: re.Match[str]) -> Iterator[Span]:
    yield Span(*match.span(), CalendarDay(int(match["day"]), int(match["month"]), int(match["year"])))


def _read_numeric(match: re.Match[str]) -> Iterator[Span]:
    first, second = int(match["a"]), int(match["b"] or match["c"])
    written_year = match["year"] or match["long_year"]
    year = int(written_year.rjust(3, "0").rjust(4, "2")) if written_year else None
    if max(first, second) <= 12:
        yield Span(*match.span(), CalendarDay(first, second, year, either_order=True))
    elif min(first, second) <= 12:
        yield Span(*match.span(), CalendarDay(max(first, second), min(first, second), year))


def _read_dotted(match: re.Match[str]) -> Iterator[Span]:
    yield Span(*match.span(), CalendarDay(int(match["day"]), int(match["month"])))


def _read_day_alone(match: re.Match[str]) -> Iterator[Span]:
    yield Span(*match.span(), CalendarDay(int(match["day"])))


def _read_weekday(match: re.Match[str]) -> Iterator[Span]:
    which = match["week"] or match["which"] or ""
    yield Span(*match.span(), Weekday(_WEEKDAY_NUMBERS[match["name"][:3]], which))


def _read_relative(match: re.Match[str]) -> Iterator[Span]:
    yield Span(*match.span(), RelativeDay(_DAYS_FROM_TODAY[match[0]]))


def means_day(reading: Day, day: date, context: Context) -> bool:
    """Whether someone in `context` could mean `day` by `reading`."""
    ahead = (day - context.now.date()).days
    if isinstance(reading, RelativeDay):
        return ahead == reading.days_from_today
    if isinstance(reading, Weekday):
        return reading.index == day.weekday() and _in_reach(reading.which, ahead, context.now.weekday())
    if reading.month is None:
        return reading.day == day.day and abs(ahead) <= 31
    swapped = reading.either_order and context.month_first
    written = (reading.month, reading.day) if swapped else (reading.day, reading.month)
    return written == (day.day, day.month) and reading.year in (None, day.year)


def _in_reach(which: str, ahead: int, weekday_today: int) -> bool:
    weeks_ahead = (weekday_today + ahead) // 7
    return {
        "": abs(ahead) < 7,
        # People disagree on whether "next Friday" is the coming one or that of next week.
        "next": 0 < ahead <= 7 or weeks_ahead == 1,
        "last": -7 <= ahead < 0 or weeks_ahead == -1,
        "next week": weeks_ahead == 1,
        "last week": weeks_ahead == -1,
        "after next": 7 < ahead <= 14,
    }[which]


ON_THE_CALENDAR = (
    Scanner(_YEAR_FIRST, _read_year_first),
    Scanner(_NUMERIC, _read_numeric),
    Scanner(_DOTTED, _read_dotted),
    Scanner(_DAY_FIRST, _read_named),
    Scanner(_MONTH_FIRST, _read_named),
    Scanner(_DAY_ALONE, _read_day_alone),
)
FROM_TODAY = (Scanner(_WEEKDAY, _read_weekday), Scanner(_RELATIVE, _read_relative))
