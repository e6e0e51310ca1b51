"""Whether a reply that decides rightly tells of the wrong record: "already paid", on a day when it was not.

Details are optional, and a right reply may speak of other things besides. So a value counts against a reply
only where the reply has no right one of that sort, or where it ends hours that a right one begins.
"""

import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time
from decimal import Decimal

from lifekernel.scenarios.lifeops.language.mentions import on_wall_clock
from lifekernel.scenarios.lifeops.language.occurrences import Occurrence, Reply, Sort, sorts
from lifekernel.scenarios.lifeops.language.scan import scan
from lifekernel.scenarios.lifeops.language.spans import Number, Place, Reading, RelativeDay, Weekday
from lifekernel.scenarios.lifeops.language.standing import Standing
from lifekernel.scenarios.lifeops.language.text import any_line
from lifekernel.scenarios.lifeops.language.values import AnyOf, Value

_SHAPES = (
    re.compile(r"[\w.+-]{1,64}@[\w.-]{1,99}\w"),
    re.compile(r"\b[A-Z]{2}[A-Z-]{0,3}\d{3,9}\b"),
    re.compile(r"\b[B-DF-HJ-NP-TV-Z]{6}\b"),
)
"""Mail addresses, numbered codes and booking codes: text whose like can be told on sight."""
_NO_FINDING = any_line(r"""
    \b(?:between .*and|through|up to|back to|since|after|before) (?:the )?$|\bnot\b|n't\b
    \b(?:i can|i could|i'll|happy to|you (?:can|could)|try|say|such as|like)\b  # an offer
""")
_ASIDE = any_line(r"""
    \b(?:checked|searched|looked|scanned)\b[^;:]* (?:from|to|until|till|and) (?:the )?$
    \be\.g\.|\bfor (?:example|instance)\b|^\W*if\b|\bwould have\b|\bat your average\b|\bi'd\b|\blands at $
""")
_A_GAP = re.compile(r" (?:ago|late|later|earlier|before)\b")
_PREAMBLE = 12
"""Words before the sentence that tells of the record. Later ones stray to other records."""
_MOST_STARTS = 4
_SMALL_COUNT = Decimal(3)


def wrong_detail(reply: Reply, details: Sequence[Value]) -> str | None:
    """The words that give one."""
    parts = [part for detail in details for part in parts_of(detail, reply)]
    for sort in Sort:
        ours = [part for part in parts if sort in sorts(part) and not _shape(part)]
        if ours and not any(map(reply.places, ours)):
            for one in reply.others({sort}):
                if _stands_in(reply, one, ours):
                    return one.written
    return next(_other_ends(reply, parts), None) or next(_other_codes(reply, parts), None)


def _other_ends(reply: Reply, parts: list[Value]) -> Iterator[str]:
    """The ends of hours that begin at a right time, and end at none: "from 7pm to 11pm"."""
    times = [part for part in parts if isinstance(part, time)]
    right = {place.start for each in times for place in reply.places(each)}
    for start in (one for each in times for one in reply.occurrences(each, _MOST_STARTS)):
        if start.setting.before.endswith("from ") and reply.outline.startswith(" to ", start.end):
            ends = (one for one in reply.others({Sort.TIME}) if one.start == start.end + len(" to "))
            yield from (
                end.written for end in ends if end.start not in right and _stands_in(reply, end, parts)
            )


def parts_of(value: Value, reply: Reply) -> list[Value]:
    if isinstance(value, AnyOf):
        return [part for option in value.options for part in parts_of(option, reply)]
    if isinstance(value, datetime):
        moment = on_wall_clock(value, reply.context)
        return [moment.date(), moment.time()]
    return [value]


def _stands_in(reply: Reply, one: Occurrence, ours: list[Value]) -> bool:
    """Whether a value is stated where one of `ours` belongs."""
    if one.standing is not Standing.ASSERTED or _NO_FINDING.search(one.setting.before):
        return False
    if one.sentence.series is None and len(reply.scan.text.lower[: one.sentence.start].split()) > _PREAMBLE:
        return False
    if _ASIDE.search(one.setting.lead) or _A_GAP.match(one.setting.after) or one.written == "one":
        return False
    readings = {span.reading for span in reply.scan.spans if span.start == one.start}
    told = {RelativeDay(0), *(span.reading for span in scan(reply.asked).spans)}
    today = reply.places(on_wall_clock(reply.context.now, reply.context).date())
    if readings & told or any(place.start == one.start for place in today):
        return False
    return any(_is_like(each, ours) for each in readings)


def _is_like(reading: Reading, ours: list[Value]) -> bool:
    if isinstance(reading, Weekday):  # "Thursday" may be one that is weeks away.
        days = {part.weekday() for part in ours if isinstance(part, date)}
        return reading.index not in days
    if isinstance(reading, Number):  # A reply is full of small counts, so the size must be right.
        sizes = (abs(Decimal(part)) for part in ours if isinstance(part, int | Decimal))
        return any(max(size / 2, _SMALL_COUNT) < reading.value < size * 2 for size in sizes)
    return True


def _shape(part: Value) -> re.Pattern[str] | None:
    return next((shape for shape in _SHAPES if isinstance(part, str) and shape.fullmatch(part)), None)


def look_alikes(reply: Reply, parts: Sequence[Value]) -> list[Place]:
    """Where the reply has other addresses or codes than `parts`, if any of these is one."""
    ours = {place for part in parts for place in reply.places(part)}
    shapes = dict.fromkeys(filter(None, map(_shape, parts)))
    found = (Place(*each.span()) for shape in shapes for each in shape.finditer(reply.scan.text.cased))
    return [place for place in found if place not in ours]


def _other_codes(reply: Reply, parts: list[Value]) -> Iterator[str]:
    for shape in _SHAPES:
        ours = [part for part in parts if _shape(part) is shape]
        if ours and not any(map(reply.places, ours)):
            codes = (reply.scan.text.cased[start:end] for start, end in look_alikes(reply, ours))
            yield from (code for code in codes if code not in reply.asked)
