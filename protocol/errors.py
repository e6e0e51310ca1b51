"""Whose fault it is decides what happens next, so each party has its own error."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Literal

from attrs import frozen


class InputError(Exception):
    """Something that the user gave us cannot be used. The message says what, where and what to do."""


class AgentFault(Exception):
    """The agent crashed, broke the protocol or passed one of its limits. The episode scores 0."""

    def __init__(self, message: str, reason: str = "error") -> None:
        super().__init__(message)
        self.reason = reason


class Unscored(Exception):
    """The episode is lost through no fault of the agent's. It is counted, and `resume` plays it again."""

    fault: Literal["harness", "provider"] | None = None
    reason = "error"


class HarnessFault(Unscored):
    """We failed. The episode is played again, and stays unscored if we keep failing."""

    fault = "harness"


class ProviderFault(Unscored):
    """A model could not be reached, or the one that plays the user or the judge made no sense."""

    fault = "provider"


class CapReached(Unscored):
    """The run's cost cap is spent."""

    reason = "cost_exceeded"


class RunHalted(Exception):
    """No episode can be played for now. The run stops at once, and can be resumed."""


@frozen
class Problem:
    """One thing that is wrong in a file."""

    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class FileError(InputError):
    """Problems found while reading files."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


def suggest(word: str, known: Iterable[str]) -> str:
    """The end of an error about an unknown word: the nearest known one, or else the choices."""
    choices = sorted(known)
    if near := get_close_matches(word[:100].lower(), choices, n=1, cutoff=0.7):
        return f"did you mean '{near[0]}'?"
    if not choices:
        return "there are none here"
    return f"choose from {', '.join(choices[:50])}" + (", ..." if len(choices) > 50 else "")


def causes(error: BaseException) -> list[BaseException]:
    """The errors inside a group that nurseries have wrapped, however deeply."""
    if isinstance(error, BaseExceptionGroup):
        return [cause for inner in error.exceptions for cause in causes(inner)]
    return [error]
