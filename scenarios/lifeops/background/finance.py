"""Background for finance."""

from random import Random

from lifekernel.scenarios.lifeops.background.life import Life
from lifekernel.scenarios.lifeops.world.records import Record


def fill(life: Life, rng: Random) -> list[Record]:
    return []
