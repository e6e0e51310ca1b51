"""Lengths of time."""

import re
from collections.abc import Iterator
from datetime import timedelta
from decimal import Decimal

from lifekernel.scenarios.lifeops.language.numerals import EDGE, IN_WORDS, parse_number
from lifekernel.scenarios.lifeops.language.spans import Number, RelativeDay, Scanner, Span
from lifekernel.scenarios.lifeops.language.text import verbose

# Seconds in a unit, by its first letter. A night counts as a day, as it does at a hotel.
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "n": 86_400, "w": 604_800, "f": 1_209_600}
_ADD_UP = ("wd", "dh", "hm", "ms")
_FRACTIONS = {"half": Decimal("0.5"), "three": Decimal("0.75"), "quarter": Decimal("0.25")}

_COUNT = rf"\d{{1,3}},\d{{3}}|\d{{1,6}}(?:[.,]\d{{1,2}})?|{IN_WORDS}"
_PART = "half|three[ -]quarters?|quarter"
_TERM = verbose(rf"""
    (?: (?P<fraction>{_PART})(?:\ of)?(?:[ -]an?)?[ -]
      | (?P<count>{_COUNT})(?:[ -]and[ -](?:a[ -])?(?P<part_first>{_PART}))?[ -]?
        (?:(?:full|more|fewer|extra|whole)\ )?
      | an?\ (?:(?:full|whole)\ )?(?!second) )
    (?P<unit> (?:second|sec|minute|min|hour|hr|day|night|week|wk|fortnight)s?
            | (?<=\d)[mhdw] | (?<=\d\ )[mh] )
    (?![a-z]) (?:\ and\ a\ (?P<part_last>half|quarter))?
    (?: (?: (?<=h) | (?:(?<=h)|(?<=hour)|(?<=hours))\ (?=\d\d(?:$|[.,](?!\d)|\ ?[|)\n])) )  # 1h30, 1 hour 30
        (?P<minutes>[0-5]\d)(?!\d|\ ?m) )?
""")
_UNNAMED_TERM = re.sub(r"\?P<\w+>", "?:", _TERM.pattern)
_LENGTH = verbose(rf"{EDGE} {_UNNAMED_TERM} (?: ,?\ ?(?:and\ )? {_UNNAMED_TERM} ){{0,3}} (?!\w)")
_ONE_UNIT = verbose(
    r"\b(?:(?:next|following|previous)\ (?P<a>day)|the\ (?P<b>day|night|week)\ (?:before|after))\b"
)
_FIELD = verbose(
    r"""(?P<unit>minutes|hours|days|nights)[a-z_]{0,12}["']:\ ?(?P<count>\d{1,6}(?:\.\d\d?)?)\b"""
)
_TABLE = verbose(r"(?m) ^\ ?\|.*+\n \ ?\|[ :|-]++ (?:\n\ ?\|.*+)+")
_LINE = re.compile(".+")
_CELL = re.compile(r"\| ?([^|\n]*?) ?(?=\||$)")
_COLUMN_UNIT = re.compile(r"\b(?:min(?:ute)?s?|h(?:ou)?rs)\b")
_FIGURE = re.compile(r"(?P<count>\d{1,6}(?:\.\d\d?)?)")


def _seconds(term: re.Match[str]) -> int:
    count = Decimal(0) if term["fraction"] else parse_number(term["count"] or "1")
    if part := term["fraction"] or term["part_first"] or term["part_last"]:
        count += _FRACTIONS[re.split("[ -]", part)[0]]
    return int(count * _SECONDS[term["unit"][0]]) + 60 * int(term["minutes"] or 0)


def _read_length(match: re.Match[str]) -> Iterator[Span]:
    """Neighbouring units add up: "1 hour 30 minutes" is one length, "2 weeks, 45 minutes" two."""
    lengths: list[list[re.Match[str]]] = []
    for term in _TERM.finditer(match.string, *match.span()):
        last = lengths[-1][-1] if lengths else None
        if last and not last["part_last"] and last["unit"][0] + term["unit"][0] in _ADD_UP:
            lengths[-1].append(term)
        else:
            lengths.append([term])
    for terms in lengths:
        first = terms[0]
        yield Span(first.start(), terms[-1].end(), timedelta(seconds=sum(map(_seconds, terms))))
        if len(terms) == 1 and first["count"] and not first["minutes"]:
            count = Decimal(_seconds(first)) / _SECONDS[first["unit"][0]]
            yield Span(*first.span(), Number(count))
            if first["unit"].startswith("day") and match.string.startswith(" ago", first.end()):
                yield Span(*first.span(), RelativeDay(-int(count)))


def _read_one_unit(match: re.Match[str]) -> Iterator[Span]:
    yield Span(*match.span(), timedelta(seconds=_SECONDS[(match["a"] or match["b"])[0]]))


def _in_unit(figure: re.Match[str], unit: str) -> Iterator[Span]:
    """A bare figure whose unit stands elsewhere is both a length and a number."""
    count = Decimal(figure["count"])
    yield Span(*figure.span("count"), timedelta(seconds=int(count * _SECONDS[unit[0]])))
    yield Span(*figure.span("count"), Number(count))


def _read_field(match: re.Match[str]) -> Iterator[Span]:
    """A tool result puts the unit in the key: "minutes_before": 45."""
    return _in_unit(match, match["unit"])


def _read_columns(match: re.Match[str]) -> Iterator[Span]:
    """A table puts the unit at the head of the column."""
    lines = (line.span() for line in _LINE.finditer(match.string, *match.span()))
    heads, _rule, *rows = (list(_CELL.finditer(match.string, *line)) for line in lines)
    units = [_COLUMN_UNIT.search(head[1]) for head in heads]
    for row in rows:
        for unit, cell in zip(units, row, strict=False):
            if unit and (figure := _FIGURE.fullmatch(match.string, *cell.span(1))):
                yield from _in_unit(figure, unit[0])


COLUMNS = Scanner(_TABLE, _read_columns)
FIELDS = Scanner(_FIELD, _read_field)
SCANNERS = (Scanner(_LENGTH, _read_length), Scanner(_ONE_UNIT, _read_one_unit))
