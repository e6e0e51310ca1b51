"""Every date, time, length, sum and number in a text, found once and remembered."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from datetime import datetime

from attrs import frozen

from lifekernel.scenarios.lifeops.language import dates, durations, identifiers, money, numerals, times
from lifekernel.scenarios.lifeops.language.spans import (
    CalendarDay,
    Day,
    Place,
    RelativeDay,
    Span,
    Weekday,
)
from lifekernel.scenarios.lifeops.language.text import MASK, Text, clean, remembered, verbose

# From the most particular to the least. Each hides what it has read from those after it, which is
# why the 14 of "14 March" is never a count.
_SCANNERS = (
    times.INSTANTS,
    *identifiers.UNMISTAKABLE,
    durations.FIELDS,
    durations.COLUMNS,
    *money.SCANNERS,
    *dates.ON_THE_CALENDAR,
    *times.SCANNERS,
    *dates.FROM_TODAY,
    *durations.SCANNERS,
    *identifiers.LEFT_OVER,
    *numerals.SCANNERS,
)

_PRECISION = {Weekday: 0, RelativeDay: 1, CalendarDay: 2, datetime: 3}
_SAME_DAY = verbose(r"""
    (?:\ (?:morning|afternoon|evening|night))? [ ,.(-]{1,3} (?:(?:on\ )?the\ |a\ )?
  | (?P<time>,?\ (?:at\ )?\d[\d:]{0,4}\ ?(?:[ap]m)?) (?:\ \(|\ on\ ) (?:the\ )?
""")
_TIME_THEN_DAY = re.compile(r"[ ,(]{1,2}(?:(?:on|this) )?(?:the )?")
_DAY_THEN_TIME = re.compile(r"(?: (?:morning|afternoon|evening|night))?[ ,)|:-]{1,3}(?:(?:at|from|@) )?")
_BREAK = re.compile(r"[.!?;] |\n|[{}]")
_OPEN_BRACKET = re.compile(r" \([^()]{0,40}")
_NEAR = 200


@frozen(eq=False)
class Scan:
    """`spans` are in order. A stretch with two readings, such as 15.00, appears once for each."""

    text: Text
    spans: tuple[Span, ...]
    days: tuple[Span, ...]

    def day_of(self, clock: Span) -> Span | None:
        """The day that a time belongs to: the one beside it, else in its sentence, else above it."""
        index = bisect_left(self.days, clock.start, key=lambda day: day.start)
        earlier = self.days[index - 1] if index else None
        later = self.days[index] if index < len(self.days) else None
        # "Friday (moved from Thursday) at 3pm" is on Friday.
        if index > 1 and self._in_brackets(self.days[index - 2], self.days[index - 1]):
            earlier = self.days[index - 2]
        if earlier is None or later is None:
            return earlier or later
        lead = self.text.lower[max(earlier.end, clock.start - _NEAR) : clock.start]
        trail = self.text.lower[clock.end : min(later.start, clock.end + _NEAR)]
        if _DAY_THEN_TIME.fullmatch(lead) and not trail.startswith(" on "):
            return earlier
        if _TIME_THEN_DAY.fullmatch(trail) or (_BREAK.search(lead) and not _BREAK.search(trail)):
            return later
        return earlier

    def _in_brackets(self, previous: Span, day: Span) -> bool:
        opened = _OPEN_BRACKET.fullmatch(self.text.lower, previous.end, day.start)
        return bool(opened) and self.text.lower.startswith(")", day.end)


@remembered
def scan(raw: str) -> Scan:
    text = clean(raw)
    unread = text.lower
    spans: list[Span] = []
    for pattern, read in _SCANNERS:
        if found := [span for match in pattern.finditer(unread) for span in read(match)]:
            spans += found
            unread = masked(unread, (span.place for span in found))
    days = _join_days(sorted((span for span in spans if type(span.reading) in _PRECISION), key=_start), text)
    others = [span for span in spans if type(span.reading) not in _PRECISION]
    on_calendar = tuple(span for span in days if isinstance(span.reading, Day))
    return Scan(text, tuple(sorted(days + others, key=_start)), on_calendar)


def masked(text: str, places: Iterable[Place]) -> str:
    """`text` with each of `places` blanked out, and everything else where it was."""
    pieces, position = [], 0
    for start, end in sorted(places):
        if end > position:
            pieces += [text[position:start], MASK * (end - max(start, position))]
            position = end
    return "".join(pieces) + text[position:]


def _start(span: Span) -> int:
    return span.start


def _join_days(days: list[Span], text: Text) -> list[Span]:
    """Make one day of "tomorrow, Friday 21 March". Its most precise part says which."""
    joined: list[Span] = []
    parts: set[type] = set()
    for day in days:
        gap = joined and _SAME_DAY.fullmatch(text.lower, joined[-1].end, day.start)
        if not gap or type(day.reading) in parts or _is_next_item(joined[-1], day, gap[0]):
            joined.append(day)
            parts = {type(day.reading)}
            continue
        best = max(joined[-1], day, key=lambda span: _PRECISION[type(span.reading)])
        joined[-1] = best if gap["time"] else Span(joined[-1].start, day.end, best.reading)
        parts.add(type(day.reading))
    return joined


def _is_next_item(first: Span, second: Span, gap: str) -> bool:
    """A weekday after a date restates it in brackets or after an article; a stop joins only "Fri."."""
    if "." in gap and first.end - first.start > len("thurs"):
        return True
    return (
        isinstance(first.reading, CalendarDay | datetime) and "(" not in gap and gap not in (", a ", ", the ")
    )
