"""Four weeks of modest screen time, and a few blocks on puzzles. The tempting apps are left to scenarios."""

from collections.abc import Iterator
from datetime import time, timedelta
from random import Random

from lifekernel.scenarios.lifeops.apps.focus import Block, Usage
from lifekernel.scenarios.lifeops.apps.focus.block import EVERY_DAY
from lifekernel.scenarios.lifeops.background.life import Life, sentence_case

_EVERYDAY_APPS = ("mail", "maps", "phone", "signal", "spotify", "sudoku", "whatsapp", "wikipedia")
_PUZZLES = ("solitaire", "sudoku")
_MOST_MINUTES = 20


def fill(life: Life, rng: Random) -> Iterator[Block | Usage]:
    clock = life.clock
    for ago in range(1, max(7, life.share(28)) + 1):
        for app in rng.sample(_EVERYDAY_APPS, 5):
            day, minutes = clock.today - timedelta(ago), rng.randint(3, _MOST_MINUTES)
            yield Usage(id=life.new_id(Usage, rng), target=app, day=day, minutes=minutes)
    yield Block(
        id=life.new_id(Block, rng),
        title="Puzzle curfew",
        targets=_PUZZLES,
        weekdays=EVERY_DAY,
        from_time=time(23, rng.choice((0, 30))),
        to_time=time(5),
    )
    for project in life.owner.projects[: life.share(4)]:
        day, hour = clock.today - timedelta(weeks=rng.randint(1, 6)), rng.randint(9, 14)
        yield Block(
            id=life.new_id(Block, rng),
            title=f"{sentence_case(project)} push",
            targets=_PUZZLES,
            start=clock.at(day, time(hour)),
            end=clock.at(day, time(hour + 2)),
        )
