"""The values in a reply, each with the part that it plays and the words around it."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from enum import Enum, auto
from functools import cached_property

from attrs import frozen

from lifekernel.scenarios.lifeops.language import spans
from lifekernel.scenarios.lifeops.language.layout import Sentence, layout
from lifekernel.scenarios.lifeops.language.mentions import find
from lifekernel.scenarios.lifeops.language.scan import masked, scan
from lifekernel.scenarios.lifeops.language.spans import Place
from lifekernel.scenarios.lifeops.language.standing import Setting, Standing, setting, standing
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
    ((int, Decimal, spans.Number), {Sort.NUMBER}),
    ((Phone, spans.PhoneNumber), {Sort.PHONE}),
    ((str,), {Sort.TEXT}),
)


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


class Reply:
    """A reply, read with the right values and their rivals in mind."""

    def __init__(self, raw: str, right: Sequence[Value], rivals: Sequence[Value], context: Context) -> None:
        self.raw, self.context = raw, context
        self.scan, self.layout = scan(raw), layout(raw)
        self._rival_places = [(rival, find(raw, rival, context)) for rival in rivals if rival not in right]
        self._right = right

    def places(self, value: Value) -> list[Place]:
        """Where `value` stands, and not as part of a rival: "Yoga" in "Hot Yoga", or a shared first name."""
        places = find(self.raw, value, self.context)
        if Sort.TEXT not in sorts(value):
            return places
        taken = {
            position: (place, isinstance(rival, Name))
            for rival, rival_places in self._rival_places
            for place in rival_places
            for position in range(*place)
        }
        return [
            place for place in places if place.start not in taken or _own(place, *taken[place.start], value)
        ]

    def occurrences(self, value: Value) -> list[Occurrence]:
        return [self._occurrence(place, None) for place in self.places(value)]

    @cached_property
    def rivals(self) -> list[Occurrence]:
        found = {
            place: rival
            for rival, places in self._rival_places
            for place in places
            if not self._is_right(place, rival) and not self._is_shared(place, rival)
        }
        return [self._occurrence(place, found[place]) for place in sorted(found)]

    def others(self, wanted: set[Sort]) -> list[Occurrence]:
        """The wrong values of the `wanted` sorts, planted or not, in order."""
        rivals = [rival for rival in self.rivals if rival.rival is not None and sorts(rival.rival) & wanted]
        known = self._right_positions | _positions(Place(rival.start, rival.end) for rival in rivals)
        places = {
            span.place for span in self.scan.spans if span.start not in known and sorts(span.reading) & wanted
        }
        return sorted([*rivals, *(self._occurrence(place, None) for place in places)], key=lambda o: o.start)

    @cached_property
    def outline(self) -> str:
        """The reply in lower case, with every value masked."""
        rivals = (place for _, places in self._rival_places for place in places)
        right = (place for value in self._right for place in self.places(value))
        # "No" and "nothing" can be a count of 0, but they are also the words that deny.
        quantities = (span.place for span in self.scan.spans if span.reading != spans.Number(Decimal(0)))
        return masked(self.scan.text.lower, [*rivals, *right, *quantities])

    def quote(self, sentence: Sentence) -> str:
        words = self.scan.text.cased[sentence.start : sentence.end].strip()
        return repr(words if len(words) <= 80 else words[:77] + "...")

    @cached_property
    def _right_positions(self) -> set[int]:
        return _positions(place for value in self._right for place in self.places(value))

    def _is_right(self, place: Place, rival: Value) -> bool:
        # A rival moment may share its day with the answer, and is still another moment.
        overlap = all if isinstance(rival, datetime) else any
        return overlap(position in self._right_positions for position in (place.start, place.end - 1))

    def _is_shared(self, place: Place, rival: Value) -> bool:
        """Whether this is a first or last name that the rival has in common with the right person."""
        if not isinstance(rival, Name):
            return False
        return place in self._right_name_places

    @cached_property
    def _right_name_places(self) -> set[Place]:
        names = (value for value in self._right if isinstance(value, Name))
        return {place for name in names for place in find(self.raw, name, self.context)}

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
        bold = any(place.start in stretch for stretch in text.bold)
        return Occurrence(*place, text.cased[place.start : place.end], sentence, around, stands, bold, rival)


def _positions(places: Iterable[Place]) -> set[int]:
    return {position for place in places for position in range(*place)}


def _own(place: Place, rival: Place, rival_is_name: bool, value: Value) -> bool:
    if place == rival:
        return not (rival_is_name and isinstance(value, Name))
    return place.end > rival.end
