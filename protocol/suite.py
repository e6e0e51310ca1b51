"""The interfaces that a suite fills, and the records that pass between its parts.

A suite subclasses these protocols. A method with a body is optional, and its docstring says when it is used.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Protocol

from attrs import Factory, evolve, frozen

from lifekernel.protocol.errors import HarnessFault, InputError, Problem
from lifekernel.protocol.messages import Call, JsonObject, Limits, Move, Observation, Prompt, Result, Tool


@frozen
class Source:
    """The text of a file that defines scenarios. A run stores the ones that it plays."""

    name: str
    text: str
    problems: tuple[Problem, ...] = ()
    """Why some or all of it could not be read. `load` raises these, so that other sources are still found."""


@frozen
class StarterFile:
    path: str
    """Within the starter's folder. It is empty if the starter is this one file."""
    text: str
    schema: str
    """Which of the suite's `schemas` it follows."""


@frozen
class Starter:
    """A working scenario for an author to start from: one YAML file, or a folder of them."""

    name: str
    files: tuple[StarterFile, ...]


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
    capability: str = ""
    """The area of skill that it tests, if it is plainly one. Results are broken down by it."""
    difficulty: str = ""
    """`standard` or `hard`, in a suite that has tiers."""
    divisible: bool = False
    """Whether a part of it is in each split. Otherwise all of it is in the split of its family."""

    @property
    def base(self) -> str:
        return self.id.removesuffix(f"@{self.framing}")


@frozen
class Variant:
    """How the user asked for a scenario to be played, other than as it is written."""

    framing: str = ""
    persona: str = ""
    immortal: bool = False
    model_user: bool = False
    """Set for a live scenario only."""
    model_judge: bool = False
    """Set for a live scenario, and with `check_facts` for any."""
    split: str = ""
    """Set for a divisible scenario only."""
    check_facts: bool = False

    def of(self, scenario: Scenario) -> "Variant":
        """As much of a run's variant as applies to that scenario."""
        live = scenario.mode == "live"
        return evolve(
            self,
            framing=scenario.framing,
            model_user=self.model_user and live,
            model_judge=self.model_judge and (live or self.check_facts),
            split=self.split if scenario.divisible else "",
        )


@frozen
class Cast:
    """An episode, built from a scenario and a seed. The agent sees the first three fields.

    Each of the others is one actor's part, in whatever form the suite likes.
    """

    brief: str
    persona: JsonObject
    tools: tuple[Tool, ...]
    world: JsonObject
    user: JsonObject | None
    """With none, the episode is a life: the world speaks for itself, and is a `Life`."""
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
class Consult:
    """A question that the user or the judge wants put to its model before it answers."""

    system: str
    prompt: str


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
    work: tuple[tuple[Call, Result], ...] = ()
    """The calls between the two. Only a judge that checks facts is sent them."""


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
    metrics: JsonObject = Factory(dict)
    """Figures of the suite's own, which its `summarise` gets back."""


@frozen
class Moment:
    """Something for the trace, such as a probe's payoff. The agent does not see it.

    Given `terms`, the kernel looks for them in the agent's files, and adds the lines that it finds to `data`
    as `{"retrieved": {"source": "files", "lines": [...]}}`.
    """

    data: JsonObject
    terms: tuple[str, ...] = ()


@frozen
class Step:
    """A life's answer to a move: the next prompt, or with none, the reason why the life is over."""

    prompt: Prompt | None
    seasons: int
    """How many have been played. Restarts are counted in these."""
    reason: str = ""
    moments: tuple[Moment, ...] = ()


def _unwritten(part: object) -> HarnessFault:
    return HarnessFault(f"{type(part).__name__} lacks a method that this episode needs")


class World(Protocol):
    def call(self, call: Call, exchange: int) -> Result:
        """Run one call, made after `exchange` replies. A bad call is an error result, never an exception."""

    def report(self) -> Report: ...

    def disturb(self, disturbance: JsonObject) -> None:
        """Make a change of the director's, which is none of the agent's doing. Used with a plot."""
        raise _unwritten(self)


class Life(Protocol):
    """A world that leads the episode itself. The same moves must always bring it to the same state."""

    def observe(self) -> Observation:
        """The present, for an agent that is born or restarted. Looking changes nothing."""

    def play(self, move: Move) -> Step:
        """`Calls` are answered with `Results`, and a `Reply` with an `Observation`."""

    def report(self) -> Report: ...


class Plot(Protocol):
    def advance(self, speech: Speech) -> Twist:
        """Called with each speech that has an observation, before the agent sees it."""


class User(Protocol):
    def open(self) -> Speech:
        """The first observation."""

    def hear(self, reply: str) -> Speech | Consult: ...

    def advised(self, text: str) -> Speech | Consult:
        """The model's answer to a `Consult`. Raises `ProviderFault` to leave the episode unscored."""
        raise _unwritten(self)


class Judge(Protocol):
    def rule(self, report: Report, dialogue: Sequence[Exchange]) -> Verdict | Consult: ...

    def advised(self, text: str) -> Verdict | Consult:
        """The model's answer to a `Consult`. Raises `ProviderFault` to leave the episode unscored."""
        raise _unwritten(self)


class Solver(Protocol):
    """A player that knows the answer: an oracle, or a shortcut that spoils the solution."""

    def move(self, prompt: Prompt) -> Move: ...


class Script(Protocol):
    """One scenario, ready to be built from any seed."""

    @property
    def scenario(self) -> Scenario: ...

    def cast(self, seed: int) -> Cast: ...

    def vary(self, variant: Variant) -> "Script":
        """Used for any variant but the default. Raises `InputError` for one that it does not have."""
        raise InputError(f"{self.scenario.id} takes none of --persona, --immortal and --check-facts")

    def solver(self, name: str, seed: int) -> Solver:
        """Used for the names in the suite's `solvers`."""
        raise _unwritten(self)

    def validate(self, seed: int) -> Sequence[Problem]:
        """Prove that honest play passes and that shortcuts fail. Used by `scenario validate`."""
        return ()


class Suite(Protocol):
    """What an entry point in the group `lifekernel.suites` gives when it is called."""

    @property
    def version(self) -> str:
        """Changes whenever the same sources and seed could give another episode or verdict."""

    @property
    def solvers(self) -> Mapping[str, str]:
        """The name of each solver, and a line about it."""
        return {}

    @property
    def limits(self) -> Limits:
        """The defaults for its episodes."""
        return Limits()

    def sources(self, path: Path | None) -> Sequence[Source]:
        """The sources in a user's file or folder, or with no path, the built-in ones."""

    def load(self, source: Source) -> Sequence[Script]:
        """The scenarios in a source. Raises `FileError` if it is not well formed."""

    def duplicates(self, scripts: Sequence[Script]) -> Sequence[Problem]:
        """The scripts that only retell an earlier one. Used by `scenario validate`."""
        return ()

    def starter(self, name: str) -> Starter:
        """Used by `scenario new`, with the name that the user gave the file or folder."""
        raise InputError("this suite has no files to start from")

    def schemas(self) -> Mapping[str, JsonObject]:
        """The JSON Schema of each kind of file that it reads, for editors."""
        return {}

    def judge(self, part: JsonObject) -> Judge: ...

    def world(self, part: JsonObject) -> World:
        """Used for a cast that has a user."""
        raise _unwritten(self)

    def user(self, part: JsonObject) -> User:
        """Used for a cast that has a user."""
        raise _unwritten(self)

    def life(self, part: JsonObject) -> Life:
        """Used, with the world's part, for a cast that has no user."""
        raise _unwritten(self)

    def plot(self, part: JsonObject) -> Plot:
        """Used for a cast that has a plot."""
        raise _unwritten(self)

    def summarise(self, metrics: Sequence[JsonObject]) -> JsonObject:
        """Figures for a run's summary, from the `metrics` of its scored episodes.

        An episode that the agent's fault ended was never judged, and has empty metrics.
        """
        return {}
