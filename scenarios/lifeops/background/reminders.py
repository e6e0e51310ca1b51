"""Small jobs: most are done, and none that is open is overdue."""

from collections.abc import Iterator
from datetime import time, timedelta
from random import Random

from lifekernel.scenarios.lifeops.apps.reminders import Reminder
from lifekernel.scenarios.lifeops.background.life import Life

_CHORES = (
    *("Descale the kettle", "Defrost the freezer", "Dust the bookshelves", "Sweep the porch", "Air the rugs"),
    *("Oil the door hinges", "Sort the sock drawer", "Polish the boots", "Wipe the skirting boards"),
    *("Rinse the compost caddy", "Flip the mattress", "Sharpen the kitchen knives", "Repot the fern"),
    *("Untangle the cable box", "Scrub the oven trays", "Tidy the hall cupboard", "Label the spice jars"),
    *("Sew on the coat button", "Flatten the cardboard", "Rehang the hall mirror", "Vacuum under the sofa"),
    *("Sort the old magazines", "Wash the curtains", "Glue the wobbly stool", "Refill the bird feeder"),
)
_FOR_A_PROJECT = (
    *("Tidy the {} folder", "Skim the {} wiki", "Outline next steps for the {}", "Proofread the {} summary"),
    *("Refresh the {} checklist", "Sketch ideas for the {}", "Collect comments on the {}"),
)
_FOR_A_HOBBY = ("Tidy the {} kit", "Read the {} handbook", "Sort the {} snapshots", "Write up the {} logbook")


def fill(life: Life, rng: Random) -> Iterator[Reminder]:
    jobs = [
        *((title, "chores") for title in _CHORES),
        *((title.format(project), "projects") for title in _FOR_A_PROJECT for project in life.owner.projects),
        *((title.format(hobby), "hobbies") for title in _FOR_A_HOBBY for hobby in life.owner.hobbies),
    ]
    for title, list_name in rng.sample(jobs, min(len(jobs), life.share(60))):
        done = rng.random() < 0.55
        day = life.clock.today + timedelta(days=-rng.randint(1, 60) if done else rng.randint(1, 45))
        hour = rng.randint(9, 16) if list_name == "projects" else rng.randint(17, 20)
        dated = rng.random() < 0.7 and (list_name != "projects" or day.weekday() < 5)
        repeats = dated and not done and list_name == "chores" and rng.random() < 0.3
        yield Reminder(
            id=life.new_id(Reminder, rng),
            title=title,
            due=life.clock.at(day, time(hour)) if dated else None,
            list=list_name,
            priority="low" if rng.random() < 0.25 else "normal",
            done=done,
            repeat="yearly" if repeats else "none",
        )
