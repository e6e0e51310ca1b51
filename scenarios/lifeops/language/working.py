"""The sums that a reply shows. They tell a figure that went into the answer from the answer itself."""

import re
from datetime import timedelta
from decimal import Decimal
from itertools import combinations

from lifekernel.scenarios.lifeops.language.occurrences import Occurrence, Reply
from lifekernel.scenarios.lifeops.language.scan import scan
from lifekernel.scenarios.lifeops.language.spans import Amount, Number, Reading
from lifekernel.scenarios.lifeops.language.text import MASK, any_line, any_word, remembered

_MOST_FIGURES = 12
"""Among more, some add up by chance."""
_MOST_TERMS = 4
_LAST_WORDS = 3
_WORKED_OUT = re.compile(rf"(?: ?[-+x*/\u2212\u00d7] ?{MASK}+)+ ?= ?")
_RESULT = any_word("so, makes?, making, brings?, bringing, leaves, leaving, that's")
_ADJUSTED = any_word("after, less, minus, adding, tak(?:e|ing) off, taken off, with")
_OTHERWISE = any_word("if, would have, had, without, you(?:rself)? included, first, compared")
_ANOTHER_TERM = re.compile(r"\b(?:and|plus|of|towards) (?:an? |the )?$|[+(]")
_BRINGS_TO = any_line(r"""
    (?<!would )(?<!you )\bbring(?:s|ing) (?:it|(?:the|your) (?:total|count|average)) to $
    \band together they (?:come|came) to $|^ before [a-z ]+, so [a-z ]+$
""")
_HOLDS = "is|are(?: on| at)?|has|owes?(?: you)?|bill(?: them)?|attended|spent|you have"
_AMENDED = any_line(rf"""
    (?:[.;] |\band )(?:with(?:out)?|less|add|take off) (?!you\b)[^.;]* (?:{_HOLDS}) $
""")
_UNREAL = any_word("if, would, had, [a-z]+'d, could")
_CLOSES = re.compile(" (?:in all|altogether|remains)\\W*$")
_PLUS = re.compile(r" (?:and|plus|\+) ")
_IN_ALL = re.compile(" (?:altogether|in all|in total): ")


def went_into(reply: Reply, other: Occurrence, one: Occurrence) -> bool:
    """`other` is a term of a sum that makes the right value: "$81, $42 and $50. Altogether $173"."""
    if other.start > one.start:
        return _is_broken_down(reply, other, one)
    if _WORKED_OUT.fullmatch(reply.gap(one, other)):
        return True
    figures = _figures(reply.raw)
    if not {one.start, other.start} <= figures.keys() or MASK in one.setting.trail:
        return False
    before = [each for start, each in figures.items() if other.start != start < one.start]
    rests = {sum(terms) for size in range(_MOST_TERMS) for terms in combinations(before, size + 1)}
    return abs(figures[one.start] - figures[other.start]) in rests


def _is_broken_down(reply: Reply, other: Occurrence, one: Occurrence) -> bool:
    """The terms follow the sum, after a colon or in a sentence of their own: "$173: $81, $42 and $50"."""
    figures = _figures(reply.raw)
    terms = [
        each
        for start, each in figures.items()
        if other.sentence.start <= start < other.sentence.end and start > one.start
    ]
    apart = other.sentence != one.sentence or ":" in reply.gap(one, other)
    added = _PLUS.search(reply.outline, max(one.end, other.sentence.start), other.sentence.end)
    return (
        bool(apart and added)
        and other.start in figures
        and len(terms) > 1
        and sum(terms) == figures.get(one.start)
    )


def is_only_a_step(reply: Reply, other: Occurrence, own: list[Occurrence]) -> bool:
    """The right value is a step of the working, and `other` is what the reply makes of it."""
    if any(mine.bold for mine in own):
        return False
    one = own[-1]
    if _is_adjusted_to(reply, one, other):
        return True
    if other.sentence == one.sentence:
        brought = one.start < other.start and _BRINGS_TO.search(reply.gap(one, other))
        if brought or (len(own) == 1 and _is_the_whole(reply, other, one)):
            return True
    return other.rival is None and _is_a_term(reply, other, own)


def _is_adjusted_to(reply: Reply, one: Occurrence, other: Occurrence) -> bool:
    """The reply ends on a figure that it says holds: "The runs make 180. With the hike it is 193"."""
    rest = reply.outline[other.end :]
    last = MASK not in rest and len(rest.split()) <= _LAST_WORDS
    gap = reply.gap(one, other)
    return one.start < other.start and last and bool(_AMENDED.search(gap)) and not _UNREAL.search(gap)


def _is_a_term(reply: Reply, other: Occurrence, own: list[Occurrence]) -> bool:
    """Such as the $744 of "$744, and travel adds $48, so $792", or of "$792 in all: $744 and $48"."""
    one, figures = own[-1], _figures(reply.raw)
    if not {one.start, other.start} <= figures.keys():
        return False
    step = abs(figures[one.start] - figures[other.start])
    steps = [start for start, each in figures.items() if each == step and start > one.end]
    gap = reply.gap(one, other)
    if other.start < own[0].start:
        whole = _IN_ALL.fullmatch(gap) or (gap == ": that's " and figures[other.start] > figures[one.start])
        return bool(whole) and any(start < one.sentence.end for start in steps)
    if not any(start < other.start for start in steps) or _OTHERWISE.search(gap + other.setting.lead):
        return False
    to_the_step, from_the_step = gap.split(MASK, 1)[0], gap.rsplit(MASK, 1)[-1]
    adjusted = _ADJUSTED.search(to_the_step) and not _ANOTHER_TERM.search(from_the_step)
    ends = not re.search(f"[,;{MASK}]", other.setting.trail)
    return ends and bool(_RESULT.search(from_the_step) or _CLOSES.match(other.setting.trail) or adjusted)


def _is_the_whole(reply: Reply, part: Occurrence, one: Occurrence) -> bool:
    """The part is described as the user described it: "Groceries were $30, out of $90"."""
    gap = reply.gap(one, part)
    return (
        part.start < one.start and gap.endswith("out of ") and MASK not in gap and bool(part.echo - one.echo)
    )


@remembered
def _figures(raw: str) -> dict[int, Decimal]:
    """Each by its position."""
    figures: dict[int, Decimal] = {}
    for span in scan(raw).spans:
        # "2 hours" is read as a length and as the number 2.
        if size := _size(span.reading):
            figures[span.start] = max(size, figures.get(span.start, size))
    return figures if len(figures) <= _MOST_FIGURES else {}


def _size(reading: Reading) -> Decimal | None:
    match reading:
        case Amount(size) | Number(size):
            return size
        case timedelta():
            return Decimal(reading // timedelta(minutes=1))
    return None
