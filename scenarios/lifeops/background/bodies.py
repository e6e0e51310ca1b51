"""How each owner moves and sleeps."""

from collections.abc import Mapping
from datetime import time

from attrs import frozen

from lifekernel.scenarios.lifeops.apps.health.workouts import Sport

DAYS = 90
LEFT_OPEN = 7
"""The last days, for which there is no night, weight or water, so that a scenario can plant its own."""


@frozen
class Body:
    """What is usual for someone. A seed moves each figure a little, and a day moves it again."""

    steps: int
    pulse: int
    kg: int
    sports: tuple[Sport, ...]
    workouts_a_week: int
    rises: time
    minutes_in_bed: int


BODIES: Mapping[str, Body] = {
    "maya": Body(7400, 66, 64, ("yoga", "walk"), 3, time(6, 30), 465),
    "oliver": Body(9100, 70, 84, ("walk",), 2, time(6, 45), 450),
    "katrin": Body(10_200, 55, 61, ("cycle", "yoga"), 5, time(6), 465),
    "priya": Body(8300, 68, 58, ("walk", "yoga"), 3, time(6, 15), 450),
    "declan": Body(11_000, 64, 89, ("walk", "cycle"), 2, time(6), 480),
    "leilani": Body(9600, 60, 69, ("yoga", "walk", "cycle"), 4, time(6), 450),
    "etienne": Body(6800, 72, 76, ("cycle",), 2, time(7), 465),
    "siobhan": Body(6100, 69, 66, ("walk", "yoga"), 3, time(6, 45), 450),
    "henrik": Body(10_800, 54, 81, ("cycle", "walk"), 4, time(6, 15), 480),
    "wei": Body(8800, 62, 71, ("cycle", "walk"), 4, time(6, 30), 450),
}
