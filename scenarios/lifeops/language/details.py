"""Whether a reply that decides rightly tells of the wrong record: "already paid", on a day when it was not.

Details are optional, and a right reply may speak of other things besides. So a value counts against a reply
only where the reply has no right one of that sort.
"""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from decimal import Decimal

from lifekernel.scenarios.lifeops.language.mentions import on_wall_clock
from lifekernel.scenarios.lifeops.language.occurrences import Occurrence, Reply, Sort, sorts
from lifekernel.scenarios.lifeops.language.scan import scan
from lifekernel.scenarios.lifeops.language.spans import Number, Reading, RelativeDay
from lifekernel.scenarios.lifeops.language.standing import Standing
from lifekernel.scenarios.lifeops.language.text import any_word
from lifekernel.scenarios.lifeops.language.values import AnyOf, Value

_SHAPES = (re.compile(r"[\w.+-]{1,64}@[\w.-]{1,99}\w"), re.compile(r"\b[A-Z]{2}[A-Z\d-]{3,12}\b"))
"""Mail addresses and codes: text whose like can be told on sight."""
_ABSENCE = any_word("no, not, never, none, nothing, without, missing, lacks?, [a-z]+n't, cannot")


def wrong_detail(reply: Reply, details: Sequence[Value], *, of_absence: bool) -> str | None:
    """The words that give one. `of_absence`: the rivals are things that must not be said to be missing."""
    parts = [part for detail in details for part in _parts(detail, reply)]
    for sort in Sort:
        ours = [part for part in parts if sort in sorts(part) and not _shape(part)]
        if sort is Sort.TEXT and of_absence:
            given = any(_is_absent(one) for part in ours for one in reply.occurrences(part))
            wrong = [one for one in reply.others({sort}) if _is_absent(one)]
        else:
            given = any(map(reply.places, ours))
            wrong = [one for one in reply.others({sort}) if _stands_in(reply, one, ours)]
        if wrong and not given:
            return wrong[0].written
    return next(_other_labels(reply, parts), None)


def _parts(value: Value, reply: Reply) -> list[Value]:
    if isinstance(value, AnyOf):
        return [part for option in value.options for part in _parts(option, reply)]
    if isinstance(value, datetime):
        moment = on_wall_clock(value, reply.context)
        return [moment.date(), moment.time()]
    return [value]


def _is_absent(one: Occurrence) -> bool:
    return bool(_ABSENCE.search(one.setting.before + " " + one.setting.after))


def _stands_in(reply: Reply, one: Occurrence, ours: list[Value]) -> bool:
    """Whether a value is stated where one of `ours` belongs."""
    if one.standing is not Standing.ASSERTED:
        return False
    if one.rival is not None:
        return True
    readings = {span.reading for span in reply.scan.spans if span.start == one.start}
    told = {RelativeDay(0), *(span.reading for span in scan(reply.asked).spans)}
    return not readings & told and any(_is_like(reading, part) for reading in readings for part in ours)


def _is_like(reading: Reading, part: Value) -> bool:
    """A reply is full of small counts, so a bare number must be of the right size."""
    if isinstance(reading, Number) and isinstance(part, int | Decimal):
        return abs(part) / 2 < reading.value < abs(part) * 2
    return True


def _shape(part: Value) -> re.Pattern[str] | None:
    return next((shape for shape in _SHAPES if isinstance(part, str) and shape.fullmatch(part)), None)


def _other_labels(reply: Reply, parts: list[Value]) -> Iterator[str]:
    for shape in _SHAPES:
        ours = [part for part in parts if _shape(part) is shape]
        if ours and not any(map(reply.places, ours)):
            yield from (label for label in shape.findall(reply.scan.text.cased) if label not in reply.asked)
