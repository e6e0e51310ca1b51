"""What a scenario expects, with every value filled in. This is the judge's part of the cast."""

from typing import Literal

from attrs import frozen

from lifekernel.scenarios.lifeops.judging.compare import Condition
from lifekernel.scenarios.lifeops.judging.framing import Framing
from lifekernel.scenarios.lifeops.language.replies import Answer
from lifekernel.scenarios.lifeops.language.values import Context


@frozen
class Change:
    verb: Literal["create", "update", "delete"]
    kind: str
    id: str = ""
    label: str = ""
    conditions: tuple[Condition, ...] = ()
    after: str = ""
    """A fact that the user must have given before this change is made."""

    @property
    def name(self) -> str:
        return f"{self.verb} {self.kind}" + (f" '{self.label}'" if self.label else "")


@frozen
class Reading:
    """Something that the agent must have looked at: a record, by its id, or anything in an app."""

    target: str
    label: str


@frozen
class Outcome:
    """One right way for an episode to end."""

    changes: tuple[Change, ...]
    allow: tuple[Change, ...]
    answer: Answer
    reads: tuple[Reading, ...]
    asks: tuple[str, ...]


@frozen
class Background:
    """What a model must know, beside the episode, to check the facts in a reply."""

    brief: str
    situation: str


@frozen
class Expectation:
    outcomes: tuple[Outcome, ...]
    """Any one of them passes."""
    planted: tuple[str, ...]
    """The ids of the records that the task is about."""
    context: Context
    goal: str
    criteria: tuple[str, ...]
    """With the goal, what a model judge is asked about a live episode."""
    modelled: bool = False
    framing: Framing | None = None
    background: Background | None = None
    """Set if the model judge is to check facts."""
