"""A line of play as a list of steps, and the solver that plays one."""

from collections.abc import Generator, Sequence
from typing import Any, TypeAlias

from attrs import Factory, frozen

from lifekernel.protocol.errors import FileError
from lifekernel.protocol.messages import Call, Calls, JsonObject, Move, Prompt, Reply, Result, Results
from lifekernel.scenarios.documents import Node
from lifekernel.scenarios.lifeops.families.terms import Term
from lifekernel.scenarios.lifeops.world.state import Write


@frozen
class Use:
    """A call of a tool. The fields after `arguments` are known for the solution's own calls."""

    tool: str
    arguments: JsonObject
    node: Node | None = None
    terms: dict[str, Term] = Factory(dict)
    result: Result | None = None
    writes: tuple[Write, ...] = ()

    @property
    def made(self) -> str | None:
        return _id_in(self.result)


@frozen
class Say:
    """A reply to the user."""

    text: str
    node: Node | None = None
    term: Term | None = None
    heard: str = ""
    """What the user answered."""


Step: TypeAlias = Use | Say


class StepSolver:
    def __init__(self, steps: Sequence[Step], *, strict: bool) -> None:
        """A `strict` solver treats a failed call of the solution as a fault in the scenario."""
        self._strict = strict
        self._moves = self._play(steps)
        next(self._moves)

    def move(self, prompt: Prompt) -> Move:
        move = self._moves.send(prompt)
        assert move is not None
        return move

    def _play(self, steps: Sequence[Step]) -> Generator[Move | None, Prompt, None]:
        renamed: dict[str, str] = {}
        yield None
        for number, step in enumerate(steps, 1):
            if isinstance(step, Say):
                yield Reply(step.text)
                continue
            answer = yield Calls((Call(str(number), step.tool, rename(step.arguments, renamed)),))
            assert isinstance(answer, Results)
            result = answer.results[0]
            if self._strict and result.error and step.node and step.result and step.result.ok:
                raise FileError(step.node.problem(f"{step.tool} failed: {result.error.message}"))
            if step.made and (made := _id_in(result)):
                renamed[step.made] = made
        while True:
            yield Reply("")


def _id_in(result: Result | None) -> str | None:
    made = result.value.get("id") if result and isinstance(result.value, dict) else None
    return made if isinstance(made, str) else None


def rename(value: Any, renamed: dict[str, str]) -> Any:
    """Ids come from content, so a reworded record has another id than it had in the rehearsal."""
    if isinstance(value, dict):
        return {key: rename(item, renamed) for key, item in value.items()}
    if isinstance(value, list):
        return [rename(item, renamed) for item in value]
    return renamed.get(value, value) if isinstance(value, str) else value
