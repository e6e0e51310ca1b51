"""A few standing jobs for the assistant, none of which involves another person."""

from collections.abc import Iterator
from datetime import time, timedelta
from random import Random

from lifekernel.scenarios.lifeops.apps.tasks import Rhythm, Task
from lifekernel.scenarios.lifeops.background.life import Life

_JOBS: tuple[tuple[str, Rhythm], ...] = (
    ("Summarise the newsletters for me", "weekly"),
    ("Suggest a documentary that I have not seen", "monthly"),
    ("Gather the latest notes on the {project} into a summary", "weekly"),
    ("Find me a good article on {hobby}", "monthly"),
    ("Pick a crossword for me", "daily"),
)


def fill(life: Life, rng: Random) -> Iterator[Task]:
    owner, clock = life.owner, life.clock
    for job, repeat in rng.sample(_JOBS, life.share(4)):
        day = clock.today - timedelta(rng.randint(10, 90))
        yield Task(
            id=life.new_id(Task, rng),
            instruction=job.format(project=rng.choice(owner.projects), hobby=rng.choice(owner.hobbies)),
            at=clock.at(day + timedelta(1), time(rng.randint(17, 20))),
            repeat=repeat,
            paused=rng.random() < 0.25,
            created=clock.at(day, time(12)),
        )
