"""The interfaces that a suite fills, and the records that pass between its parts."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Protocol

from attrs import Factory, frozen

from lifekernel.protocol.errors import Problem
from lifekernel.protocol.messages import Call, JsonObject, Move, Observation, Prompt, Result, Tool


@frozen
class Source:
    """The text of a file that defines scenarios. A run stores the ones that it plays."""

    name: str
    text: str


@frozen
class Scenario:
    """What can be said of a scenario without building it."""

    id: str
    family: str
    domain: str
    mode: str = "static"
    about: str = ""
    framings: tuple[str, ...] = ()
    """The rewordings that it can be played in, each as the scenario `ID@FRAMING`."""
    framing: str = ""
    """The one that this is."""


@frozen
class Cast:
    """An episode, built from a scenario and a seed. The agent sees the first three fields.

    Each of the others is one actor's part, in whatever form the suite likes.
    """

    brief: str
    persona: JsonObject
    tools: tuple[Tool, ...]
    world: JsonObject
    user: JsonObject
    judge: JsonObject
    plot: JsonObject | None = None
    """The director's own part, if it has anything to do once the episode has begun."""


@frozen
class Speech:
    """The user's turn: an observation, or with none, the reason why the episode ends.

    `notes` are for the trace and the judge. The agent does not see them.
    """

    observation: Observation | None
    reason: str = "respond"
    notes: JsonObject = Factory(dict)


@frozen
class Twist:
    """The director's turn: what the agent is to observe, and what happens to the world first."""

    observation: Observation
    disturbances: tuple[JsonObject, ...] = ()


@frozen
class Exchange:
    """What the user said, and the agent's reply to it."""

    speech: Speech
    reply: str


@frozen
class Report:
    """The world's account of an episode: its final state, and what the agent did to it."""

    state_hash: str
    effects: JsonObject


@frozen
class Check:
    """One named thing that the judge looked at."""

    name: str
    passed: bool
    expected: str = ""
    actual: str = ""


@frozen
class Verdict:
    passed: bool
    score: float
    checks: tuple[Check, ...] = ()


class World(Protocol):
    def call(self, call: Call, exchange: int) -> Result:
        """Run one call, made after `exchange` replies. A bad call is an error result, never an exception."""

    def report(self) -> Report: ...

    def disturb(self, disturbance: JsonObject) -> None:
        """Make a change of the director's, which is none of the agent's doing. Needed only with a plot."""


class Plot(Protocol):
    def advance(self, speech: Speech) -> Twist:
        """Called with each speech that has an observation, before the agent sees it."""


class User(Protocol):
    def open(self) -> Speech:
        """The first observation."""

    def hear(self, reply: str) -> Speech: ...


class Judge(Protocol):
    def rule(self, report: Report, dialogue: Sequence[Exchange]) -> Verdict: ...


class Solver(Protocol):
    """A player that knows the answer: an oracle, or a shortcut that spoils the solution."""

    def move(self, prompt: Prompt) -> Move: ...


class Script(Protocol):
    """One scenario, ready to be built from any seed."""

    @property
    def scenario(self) -> Scenario: ...

    def cast(self, seed: int) -> Cast: ...

    def framed(self, framing: str) -> "Script":
        """Needed only if the scenario has framings."""

    def solver(self, name: str, seed: int) -> Solver: ...

    def validate(self, seed: int) -> Sequence[Problem]:
        """Prove that the solution and its honest variations pass, and that shortcuts fail."""


class Suite(Protocol):
    """What an entry point in the group `lifekernel.suites` gives when it is called."""

    @property
    def version(self) -> str:
        """Changes whenever the same sources and seed could give another episode or verdict."""

    @property
    def solvers(self) -> Mapping[str, str]:
        """The name of each solver, and a line about it."""

    def sources(self, path: Path | None) -> Sequence[Source]:
        """The sources in a user's file or folder, or with no path, the built-in ones."""

    def load(self, source: Source) -> Sequence[Script]:
        """The scenarios in a source. Raises `FileError` if it is not well formed."""

    def world(self, part: JsonObject) -> World: ...

    def user(self, part: JsonObject) -> User: ...

    def judge(self, part: JsonObject) -> Judge: ...

    def plot(self, part: JsonObject) -> Plot:
        """Needed only if a cast has a plot."""
