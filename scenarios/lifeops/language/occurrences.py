"""The values in a reply, each with the part that it plays and the words around it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise

from attrs import frozen

from lifekernel.scenarios.lifeops.language import spans
from lifekernel.scenarios.lifeops.language.layout import Sentence, layout
from lifekernel.scenarios.lifeops.language.mentions import find, on_wall_clock
from lifekernel.scenarios.lifeops.language.relevance import (
    as_one_who_has_not,
    asks_who_has_not,
    denied_what_was_asked,
    key_words,
    label,
)
from lifekernel.scenarios.lifeops.language.roles import role_called, roles_asked
from lifekernel.scenarios.lifeops.language.scan import masked, scan
from lifekernel.scenarios.lifeops.language.spans import Place
from lifekernel.scenarios.lifeops.language.standing import Setting, Standing, setting, standing
from lifekernel.scenarios.lifeops.language.text import clean
from lifekernel.scenarios.lifeops.language.values import AnyOf, Context, Money, Name, Phone, Value


class Sort(Enum):
    """Values of one sort can be mistaken for each other."""

    TIME = auto()
    DAY = auto()
    LENGTH = auto()
    MONEY = auto()
    NUMBER = auto()
    PHONE = auto()
    TEXT = auto()


# Of values and of readings alike. A subclass comes before its base.
_SORTS: tuple[tuple[tuple[type, ...], set[Sort]], ...] = (
    ((datetime,), {Sort.TIME, Sort.DAY}),
    ((time, spans.ClockTime), {Sort.TIME}),
    ((date, spans.CalendarDay, spans.Weekday, spans.RelativeDay), {Sort.DAY}),
    ((timedelta,), {Sort.LENGTH}),
    ((Money, spans.Amount), {Sort.MONEY}),
    ((int, Decimal), {Sort.NUMBER, Sort.MONEY}),  # A sum of transactions has no currency of its own.
    ((spans.Number,), {Sort.NUMBER}),
    ((Phone, spans.PhoneNumber), {Sort.PHONE}),
    ((str,), {Sort.TEXT}),
)
_ZERO = spans.Number(Decimal(0))
_IN_TIME = ("over ", "the ", "those ", "for ", "in ", "(")
_A_TIME = re.compile("the (?:day|night|week) (?:before|after)")
_SHARES_UNIT = re.compile("-| (?:or|to|and) |(?: yesterday)? and [a-z]+ ")


def sorts(thing: Value | spans.Reading) -> set[Sort]:
    if isinstance(thing, AnyOf):
        return {sort for option in thing.options for sort in sorts(option)}
    return next((found for kinds, found in _SORTS if isinstance(thing, kinds)), set())


@frozen(eq=False)
class Occurrence:
    """`rival` is the planted near miss that it spells, if any."""

    start: int
    end: int
    written: str
    sentence: Sentence
    setting: Setting
    standing: Standing
    bold: bool
    rival: Value | None
    label: frozenset[str]
    echo: frozenset[str]
    """The words of its label that the user used too."""

    @property
    def fit(self) -> int:
        return len(self.echo)


class Reply:
    """A reply, read with the right values and their rivals in mind."""

    def __init__(
        self,
        raw: str,
        right: Sequence[Value],
        rivals: Sequence[Value],
        context: Context,
        asked: str,
        called: tuple[str, ...] = (),
    ) -> None:
        self.raw, self.context, self.asked = raw, context, asked
        self._key_words = key_words(clean(asked).lower)
        self.called = role_called(called)
        self.roles = [*roles_asked(asked), self.called]
        self._who_has_not = asks_who_has_not(asked) and any(isinstance(each, Name) for each in right)
        self.scan, self.layout = scan(raw), layout(raw)
        self._rivals = [
            (place, rival) for rival in rivals if rival not in right for place in find(raw, rival, context)
        ]
        # The day of a right moment is right too, wherever it stands.
        days = [on_wall_clock(value, context).date() for value in right if isinstance(value, datetime)]
        self._right = [place for value in (*right, *days) for place in self.places(value)]
        self._right_positions = _positions(self._right)
        self._names = {
            place for value in right if isinstance(value, Name) for place in find(raw, value, context)
        }

    def places(self, value: Value) -> list[Place]:
        """Where `value` stands, and not as part of a rival: "Yoga" in "Hot Yoga", or a shared first name."""
        places = find(self.raw, value, self.context)
        if Sort.TEXT not in sorts(value):
            return places
        # Equal places are the answer's, except that a name both people have is neither's.
        mine = set() if isinstance(value, Name) else set(places)
        taken = _positions(place for place, _ in self._rivals if place not in mine)
        return [place for place in places if not {place.start, place.end - 1} <= taken]

    def occurrences(self, value: Value, most: int | None = None) -> list[Occurrence]:
        return self.at(self.places(value)[:most])

    def at(self, places: Iterable[Place]) -> list[Occurrence]:
        return [self._occurrence(place, None) for place in places]

    @cached_property
    def rivals(self) -> list[Occurrence]:
        found = {place: rival for place, rival in self._rivals if not self._is_right(place, rival)}
        return [self._occurrence(place, found[place]) for place in sorted(found)]

    def others(self, wanted: set[Sort]) -> list[Occurrence]:
        """The wrong values of the `wanted` sorts, planted or not, in order."""
        rivals = [rival for rival in self.rivals if rival.rival is not None and sorts(rival.rival) & wanted]
        known = self._right_positions | _positions(Place(rival.start, rival.end) for rival in rivals)
        places = {span.place for span in self.scan.spans if sorts(span.reading) & wanted}
        if wanted & {Sort.MONEY, Sort.LENGTH}:
            places.update(self._sharing_a_unit())
        if not any(map(self._is_a_percentage, self._right)):
            places = {place for place in places if not self._is_a_percentage(place)}
        # "The night before" tells when, though it can spell a length too.
        places = {place for place in places if not _A_TIME.fullmatch(self.scan.text.lower, *place)}
        if Sort.LENGTH not in wanted:  # "Over three days" is a length, and no second count or sum.
            days = {span.place for span in self.scan.spans if _is_days(span.reading)}
            places -= {day for day in days if self.scan.text.lower.endswith(_IN_TIME, 0, day.start)}
        unplanted = [self._occurrence(place, None) for place in sorted(places) if place.start not in known]
        return sorted(rivals + unplanted, key=lambda other: other.start)

    @cached_property
    def outline(self) -> str:
        """The reply in lower case, with every value masked."""
        # "No" and "nothing" can be a count of 0, but they are also the words that deny.
        quantities = (span.place for span in self.scan.spans if span.reading != _ZERO)
        return masked(
            self.scan.text.lower, [*(place for place, _ in self._rivals), *self._right, *quantities]
        )

    def gap(self, one: Occurrence, other: Occurrence) -> str:
        """The outline between two values."""
        return self.outline[min(one.end, other.end) : max(one.start, other.start)]

    def quote(self, sentence: Sentence) -> str:
        words = self.scan.text.cased[sentence.start : sentence.end].strip()
        return repr(words if len(words) <= 80 else words[:77] + "...")

    def _is_a_percentage(self, place: Place) -> bool:
        return self.scan.text.lower.endswith("%", 0, place.end)

    def _sharing_a_unit(self) -> Iterator[Place]:
        """Bare numbers that take a neighbour's unit: the 60 of "60 or 90 minutes", the 95 of "$80-95"."""
        for pair in pairwise(self.scan.spans):
            if _SHARES_UNIT.fullmatch(self.scan.text.lower, pair[0].end, pair[1].start):
                yield from (span.place for span in pair if isinstance(span.reading, spans.Number))

    def _is_right(self, place: Place, rival: Value) -> bool:
        """Whether words that could mean `rival` could also mean a right value."""
        # A rival moment may share its day with the answer, and is still another moment.
        overlap = all if isinstance(rival, datetime) else any
        return place in self._names or overlap(
            end in self._right_positions for end in (place.start, place.end - 1)
        )

    def _occurrence(self, place: Place, rival: Value | None) -> Occurrence:
        text, outline = self.scan.text, self.outline
        sentence, last = self.layout.sentence_at(place.start), self.layout.sentence_at(place.end - 1)
        following = self.layout.sentence_at(last.end + 2)
        around = setting(
            outline[sentence.start : place.start],
            outline[place.end : last.end],
            outline[following.start : following.end] if following.start > last.start else "",
        )
        stands = Standing.DUMPED if place.start in self.layout.records else standing(around)
        if self._who_has_not and stands in (Standing.ASSERTED, Standing.DENIED):
            stands = as_one_who_has_not(around, stands)
        if stands is Standing.ASSERTED and denied_what_was_asked(around, self._key_words):
            stands = Standing.DENIED
        if stands is Standing.ASSERTED and any(role.is_opposed(around) for role in self.roles):
            stands = Standing.MISCAST
        words, written = label(around), text.cased[place.start : place.end]
        bold = any(place.start in stretch for stretch in text.bold)
        return Occurrence(
            *place, written, sentence, around, stands, bold, rival, words, words & self._key_words
        )


def _is_days(reading: spans.Reading) -> bool:
    return isinstance(reading, timedelta) and reading.days > 1 and not reading.seconds


def _positions(places: Iterable[Place]) -> set[int]:
    return {position for place in places for position in range(*place)}
