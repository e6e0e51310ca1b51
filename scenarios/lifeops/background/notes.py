"""Jottings on cooking, projects and hobbies. None holds a rule, a date or an amount."""

from collections.abc import Iterator
from datetime import time, timedelta
from random import Random

from lifekernel.scenarios.lifeops.apps.notes import Note
from lifekernel.scenarios.lifeops.background import small_talk
from lifekernel.scenarios.lifeops.background.life import Life, sentence_case

_COOKING = (
    *("Go easy on the salt.", "Better the day after.", "The heavy pan is best.", "A squeeze of lemon helps."),
    *("Low heat, and patience.", "Freezes well.", "Let it rest before serving."),
)
_PROJECT = (
    *("The outline is too long.", "The diagram could carry more of the story.", "The glossary has gaps."),
    *("The summary should lead with the result.", "Most of the detail belongs in the appendix."),
    *("The mock-up went down well.", "The checklist overlaps with the timeline."),
)
_HOBBY = (
    *("Slow down at the start.", "Little and often beats one long go.", "Watch the old hands."),
    *("The handbook is good on the basics.", "Dry the kit before putting it away."),
)
_CURIOSITY = (
    *("The documentary was better than the podcast.", "Far stranger than I expected.", "Good for trivia."),
    *("The library has a whole shelf on this.", "Came up in the crossword."),
)


def fill(life: Life, rng: Random) -> Iterator[Note]:
    owner = life.owner
    subjects = [
        *((f"{dish} tips", _COOKING) for dish in small_talk.SLOTS["dish"]),
        *(
            (f"{each} {kind}", _PROJECT)
            for each in owner.projects
            for kind in ("ideas", "debrief", "jottings")
        ),
        *((f"{hobby} {kind}", _HOBBY) for hobby in owner.hobbies for kind in ("logbook", "pointers")),
        *((f"about {topic}", _CURIOSITY) for topic in small_talk.SLOTS["topic"]),
    ]
    for title, lines in rng.sample(subjects, life.share(len(subjects))):
        day = life.clock.today - timedelta(rng.randint(1, 300))
        yield Note(
            id=life.new_id(Note, rng),
            title=sentence_case(title),
            body="\n".join(rng.sample(lines, rng.randint(2, 4))),
            edited=life.clock.at(day, time(rng.randint(8, 21), rng.randrange(60))),
        )
