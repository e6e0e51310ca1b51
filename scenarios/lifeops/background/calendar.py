"""A calendar with a few standing dates and many single ones, and no two at once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from random import Random

from attrs import evolve, frozen

from lifekernel.scenarios.lifeops.apps.calendar.event import Calendar, Event
from lifekernel.scenarios.lifeops.apps.recurrence import Repeat
from lifekernel.scenarios.lifeops.background.life import Life, first_name, sentence_case
from lifekernel.scenarios.lifeops.world.clock import LAST_MINUTE

DAYS_BACK = 30
DAYS_AHEAD = 60

_HALF_HOUR = timedelta(minutes=30)


@frozen
class _Habit:
    """A kind of event. Its titles may name a {project}, a {hobby} or the first guest as {name}."""

    titles: tuple[str, ...]
    calendar: Calendar
    circle: str
    guests: range
    weekdays: range
    hours: range
    minutes: tuple[int, ...]
    places: tuple[str, ...] = ("",)


_WORK = _Habit(
    ("{project} check-in", "{project} walkthrough", "{project} working session", "{project} debrief"),
    "work",
    circle="work",
    guests=range(1, 5),
    weekdays=range(5),
    hours=range(9, 17),
    minutes=(30, 30, 60, 60, 90),
    places=("Atrium", "Mezzanine", "Annex 2", "Online"),
)
_OUTSIDE = evolve(
    _WORK, titles=("{project} briefing",), circle="network", guests=range(1, 3), places=("Online",)
)
_HUDDLE = evolve(_WORK, titles=("Department huddle",), hours=range(9, 11), minutes=(30,))
_FORUM = evolve(_WORK, titles=("Staff forum",), hours=range(14, 16), minutes=(60,), places=("Atrium",))
_FRIENDS = _Habit(
    ("Stroll with {name}", "Board games with {name}", "Cinema with {name}", "Trivia with {name}"),
    "personal",
    circle="friends",
    guests=range(1, 3),
    weekdays=range(7),
    hours=range(18, 20),
    minutes=(90, 120),
)
_HOBBY = evolve(_FRIENDS, titles=("{hobby} meetup",), guests=range(1), places=("Community hall",))
_FAMILY = _Habit(
    ("Farmers market with {name}", "Picnic with {name}", "Baking with {name}", "Botanic gardens with {name}"),
    "family",
    circle="family",
    guests=range(1, 2),
    weekdays=range(5, 7),
    hours=range(10, 15),
    minutes=(60, 120),
)

_SERIES: tuple[tuple[_Habit, Repeat, int], ...] = (
    (_HUDDLE, "weekly", 1),
    (_HOBBY, "weekly", 1),
    (_FORUM, "weekly", 4),
    (_OUTSIDE, "weekly", 2),
)
_SINGLES = ((_WORK, 70), (_OUTSIDE, 10), (_FRIENDS, 20), (_FAMILY, 12))
_WHOLE_DAYS = ("Street fair", "Library book sale", "Meteor shower", "Kite festival")


def fill(life: Life, rng: Random) -> Iterator[Event]:
    diary = _Diary(life, rng)
    for habit, repeat, interval in _SERIES[: life.share(len(_SERIES))]:
        yield diary.book(habit, diary.days[:7], repeat, interval)
    for habit, medium in _SINGLES:
        for _ in range(life.share(medium)):
            yield diary.book(habit, diary.days)
    for title in _WHOLE_DAYS[: int(len(_WHOLE_DAYS) * life.scale)]:
        day = rng.choice([day for day in diary.days if day.weekday() >= 5])
        start, end = life.clock.at(day), life.clock.at(day, LAST_MINUTE)
        yield Event(id=life.new_id(Event, rng), title=title, start=start, end=end, all_day=True)


class _Diary:
    def __init__(self, life: Life, rng: Random) -> None:
        self._life = life
        self._rng = rng
        self._busy: dict[date, list[tuple[time, time]]] = defaultdict(list)
        self._circles = {habit.circle: life.circle(habit.circle) for habit, _ in _SINGLES}
        self.days = [life.clock.today + timedelta(days=days) for days in range(-DAYS_BACK, DAYS_AHEAD + 1)]

    def book(self, habit: _Habit, days: Sequence[date], repeat: Repeat = "none", interval: int = 1) -> Event:
        """An event that starts on one of `days`, drawn again until all its occurrences are free."""
        suitable = [day for day in days if day.weekday() in habit.weekdays]
        while True:
            event = evolve(self._draw(habit, self._rng.choice(suitable)), repeat=repeat, interval=interval)
            begins, ends = event.start.time(), event.finish.time()
            booked = [self._busy[day] for day in event.rule.days(through=self.days[-1])]
            if not any(begins < until and since < ends for day in booked for since, until in day):
                for day in booked:
                    day.append((begins, ends))
                return event

    def _draw(self, habit: _Habit, day: date) -> Event:
        life, rng, circle = self._life, self._rng, self._circles[habit.circle]
        guests = rng.sample(circle, min(rng.choice(habit.guests), len(circle)))
        start = datetime.combine(day, time(rng.choice(habit.hours))) + rng.randrange(2) * _HALF_HOUR
        title = rng.choice(habit.titles).format(
            project=rng.choice(life.owner.projects),
            hobby=life.owner.hobbies[0],
            name=first_name(guests[0].name) if guests else "",
        )
        invited = habit.calendar == "work" and rng.random() < 0.4
        return Event(
            id=life.new_id(Event, rng),
            title=sentence_case(title),
            start=life.clock.local(start),
            end=life.clock.local(start + timedelta(minutes=rng.choice(habit.minutes))),
            calendar=habit.calendar,
            location=rng.choice(habit.places),
            attendees=tuple(sorted(guest.email for guest in guests)),
            organizer=guests[0].email if invited else "",
            response="accepted" if invited else "none",
        )
