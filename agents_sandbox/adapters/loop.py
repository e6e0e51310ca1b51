"""The loop that every adapter shares. A `Dialect` is all that differs between them."""

from __future__ import annotations

import json
from typing import Any, Protocol

from lifekernel.agents_sandbox.adapters.turns import Malformed, Turn
from lifekernel.agents_sandbox.sdk import Agent, Observation

MAX_MALFORMED_IN_A_ROW = 5


class Dialect(Protocol):
    """A conversation with a model, in one API's or prompt format's terms."""

    def __init__(self, system: str, tools: list[dict[str, Any]]) -> None: ...

    def add_user(self, text: str) -> None: ...

    def add_results(self, turn: Turn, results: list[dict[str, Any]]) -> None:
        """The results of the calls in the turn that `ask` last gave, in their order."""

    def ask(self) -> Turn:
        """The model's next turn, which joins the conversation even if this raises `Malformed`."""


def next_turn(agent: Agent, dialect: Dialect) -> Turn:
    """A turn that can be read. One that cannot is counted, and sent back to the model to be written again."""
    for _ in range(MAX_MALFORMED_IN_A_ROW):
        try:
            turn = dialect.ask()
            if not (turn.calls or turn.text):
                raise Malformed("it held neither a tool call nor a reply")
        except Malformed as problem:
            agent.note(str(problem), kind="malformed")
            dialect.add_user(
                f"Your last message could not be used, and nothing was run: {problem}. Send it again."
            )
            continue
        if thought := "\n".join(filter(None, [turn.reasoning, turn.text if turn.calls else ""])):
            agent.note(thought[:100_000], kind="reasoning")
        return turn
    raise SystemExit(f"the model sent {MAX_MALFORMED_IN_A_ROW} unusable messages in a row")


def result_text(result: dict[str, Any]) -> str:
    value = result.get("value") if result["ok"] else {"error": result["error"]}
    # A season's observation says everything twice, as data and as prose.
    if isinstance(value, dict) and "season" in value and isinstance(value.get("text"), str):
        return str(value["text"])
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


class ModelAgent(Agent):
    def __init__(self, dialect: type[Dialect]) -> None:
        self._kind = dialect

    def on_birth(self, persona: dict[str, Any], brief: str) -> None:
        self._dialect = self._kind(brief, self.tools)

    on_resume = on_birth

    def act(self, observation: Observation) -> str:
        self._dialect.add_user(observation.text)
        while (turn := next_turn(self, self._dialect)).calls:
            self._dialect.add_results(turn, self.call_many(turn.calls))
        return turn.text
