"""A watch that counts steps and pulse, a scale, a water log and a few workouts a week."""

from collections.abc import Iterator, Mapping
from datetime import date, time, timedelta
from decimal import Decimal
from random import Random

from lifekernel.scenarios.lifeops.apps.diary import Source, rounded
from lifekernel.scenarios.lifeops.apps.health import Metric, Workout
from lifekernel.scenarios.lifeops.apps.health.units import GAUGES, Name
from lifekernel.scenarios.lifeops.apps.health.workouts import Sport
from lifekernel.scenarios.lifeops.background.bodies import BODIES, DAYS, LEFT_OPEN, Body
from lifekernel.scenarios.lifeops.background.life import Life

_KM_AN_HOUR: Mapping[Sport, float] = {"walk": 5.2, "cycle": 20.0}
_STEPS_A_MINUTE = 105


def fill(life: Life, rng: Random) -> Iterator[Metric | Workout]:
    body = BODIES[life.owner.id]
    steps, pulse = body.steps * rng.uniform(0.85, 1.15), body.pulse + rng.uniform(-3, 3)
    kg = body.kg + rng.uniform(-2, 2)

    def reading(name: Name, value: float, day: date, at: time, source: Source) -> Metric:
        return Metric(
            id=life.new_id(Metric, rng),
            name=name,
            value=rounded(Decimal(value)),
            at=life.clock.at(day, at),
            unit=GAUGES[name].unit,
            source=source,
        )

    for back in range(1, life.share(DAYS) + 1):
        day, walked = life.clock.today - timedelta(back), 0
        if rng.random() < body.workouts_a_week / 7:
            workout = _workout(life, rng, body, day)
            walked = workout.minutes * _STEPS_A_MINUTE if workout.sport == "walk" else 0
            yield workout
        yield reading("steps", round(steps * rng.uniform(0.55, 1.25)) + walked, day, time(22), "watch")
        yield reading("resting_heart_rate", round(pulse + rng.uniform(-4, 4)), day, time(5), "watch")
        earlier = day - timedelta(LEFT_OPEN)
        yield reading("water", 50 * rng.randint(24, 50), earlier, time(21, rng.randrange(60)), "manual")
        kg += rng.uniform(-0.15, 0.15)
        if rng.random() < 0.4:
            value = round(kg + rng.uniform(-0.3, 0.3), 1)
            yield reading("weight", value, earlier, time(7, rng.randrange(30)), "scale")


def _workout(life: Life, rng: Random, body: Body, day: date) -> Workout:
    """Over by 09:00, when the calendar's day begins."""
    sport, minutes = rng.choice(body.sports), rng.randint(20, 55)
    km = round(_KM_AN_HOUR.get(sport, 0) * rng.uniform(0.85, 1.15) * minutes / 60, 1)
    return Workout(
        id=life.new_id(Workout, rng),
        sport=sport,
        start=life.clock.at(day, time(7, rng.randrange(35, 60))),
        minutes=minutes,
        km=rounded(Decimal(km)) or None,
        source="watch",
    )
