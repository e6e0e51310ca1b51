"""A weekly sleep schedule, and nights that roughly keep to it. Alarms are left to scenarios."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from random import Random
from typing import get_args

from lifekernel.scenarios.lifeops.apps.recurrence import Weekday
from lifekernel.scenarios.lifeops.apps.sleep import Bedtime, Sleep
from lifekernel.scenarios.lifeops.apps.sleep.nights import Quality, minutes_between
from lifekernel.scenarios.lifeops.background.bodies import BODIES, DAYS, LEFT_OPEN
from lifekernel.scenarios.lifeops.background.life import Life


def fill(life: Life, rng: Random) -> Iterator[Bedtime | Sleep]:
    week = _schedule(life, rng)
    yield from week
    for back in range(1, life.share(DAYS) + 1):
        yield _night(life, rng, week, life.clock.today - timedelta(LEFT_OPEN + back))


def _schedule(life: Life, rng: Random) -> list[Bedtime]:
    body = BODIES[life.owner.id]
    wake = _later(body.rises, rng.choice((-15, 0, 15)))
    bed = _later(wake, -body.minutes_in_bed)
    lie_in, wind_down = rng.choice((15, 30)), rng.choice((15, 30, 45))
    return [
        Bedtime(
            id=life.new_id(Bedtime, rng),
            weekday=weekday,
            wake=_later(wake, lie_in if weekday in ("saturday", "sunday") else 0),
            bed=_later(bed, 15 if weekday in ("friday", "saturday") else 0),
            wind_down_minutes=wind_down,
        )
        for weekday in get_args(Weekday)
    ]


def _night(life: Life, rng: Random, week: list[Bedtime], night: date) -> Sleep:
    """Both ends are read off the wall clock, so a night in which it changes is an hour longer or shorter."""
    morning = night + timedelta(1)
    meant = datetime.combine(night, week[night.weekday()].bed)
    bed = life.clock.local(meant + timedelta(minutes=round(rng.triangular(-25, 75, 5))))
    wake = life.clock.at(morning, _later(week[morning.weekday()].wake, rng.randint(-20, 10)))
    awake = round(rng.triangular(5, 60, 15))
    quality: Quality = "good" if awake < 28 else "fair" if awake < 45 else "poor"
    return Sleep(
        id=life.new_id(Sleep, rng),
        night=night,
        bed=bed,
        wake=wake,
        awake_minutes=awake,
        asleep_minutes=minutes_between(bed, wake) - awake,
        quality=quality,
        source="watch",
    )


def _later(clock_time: time, minutes: int) -> time:
    return time(*divmod((clock_time.hour * 60 + clock_time.minute + minutes) % (24 * 60), 60))
