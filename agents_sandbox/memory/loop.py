"""The loop. Each season is a new conversation, so the memory is all that links one to the next."""

from __future__ import annotations

import os
from typing import Any

from lifekernel.agents_sandbox.adapters.anthropic import Messages
from lifekernel.agents_sandbox.adapters.loop import Dialect, ModelAgent, next_turn
from lifekernel.agents_sandbox.adapters.openai import Chat
from lifekernel.agents_sandbox.adapters.turns import Turn
from lifekernel.agents_sandbox.sdk import Agent, Observation

_RECALL_SHOWN = 12
"""A memory that returns no more lines than this has retrieved them, and they go into the plan's `recall`."""


def _dialect() -> type[Dialect]:
    return Messages if os.environ.get("LIFEKERNEL_PROVIDER") == "anthropic" else Chat


class Memory:
    """Subclass this, and write `write` and `recall`. As it stands, it remembers nothing.

    It is built anew after each restart, when only the files in the home folder are left.
    """

    def write(self, text: str) -> None:
        """Called once a season, with what was seen and what was done about it."""

    def recall(self, query: str) -> list[str]:
        """What to show the model. `query` is what the visitors say, or with none, the whole observation."""
        return []

    @property
    def room(self) -> int:
        """How many bytes the home folder may hold at a restart."""
        return int(Agent.limits["max_home_bytes"])

    def ask(self, instruction: str, text: str) -> str:
        """One metered call of the run's model, which is given the brief."""
        dialect = _dialect()(f"{Agent.brief}\n\n# Just now\n{instruction}", [])
        dialect.add_user(text)
        return next_turn(Agent(), dialect).text


class MemoryAgent(ModelAgent):
    """The run's model, with `memory`. Outside a life it is a plain adapter."""

    def __init__(self, memory: Memory) -> None:
        super().__init__(_dialect())
        self._memory = memory
        self._season: object = None
        self._turn = Turn("", [])
        self._recalled: list[str] = []

    def act(self, observation: Observation) -> Any:
        if self.suite != "lifetime":
            return super().act(observation)
        first_try = observation["t"] != self._season
        if first_try:
            self._begin_season(observation)
        elif self._turn.calls:
            refusal = {"ok": False, "error": observation.get("error") or "the only tool is act"}
            self._dialect.add_results(self._turn, [refusal] * len(self._turn.calls))
        else:
            self._dialect.add_user("Call the tool act with your plan.")
        self._turn = next_turn(self, self._dialect)
        plan = next((call.arguments for call in self._turn.calls if call.name == "act"), None)
        if first_try:
            # Before the plan is sent, because a restart may come in place of its result.
            self._memory.write(f"{observation.text}\n\n{_deeds(plan or {})}".strip())
        if plan is None:
            return self._turn.text
        retrieved = self._recalled if len(self._recalled) <= _RECALL_SHOWN and observation["visitors"] else []
        return {**plan, "recall": plan.get("recall") or [line[:1000] for line in retrieved]}

    def _begin_season(self, observation: Observation) -> None:
        self._season = observation["t"]
        query = "\n".join(f"{visitor['name']}: {visitor['says']}" for visitor in observation["visitors"])
        recalled = self._memory.recall(query or observation.text) or []
        self._recalled = [recalled] if isinstance(recalled, str) else [str(line) for line in recalled]
        remembered = "\n\n".join(self._recalled) or "Nothing."
        self._dialect = self._kind(self.brief, self.tools)
        self._dialect.add_user(f"# What you remember\n{remembered}\n\n# This season\n{observation.text}")


def _deeds(plan: dict[str, Any]) -> str:
    talks = plan["talk"] if isinstance(plan.get("talk"), list) else []
    said = [
        f"To {talk.get('to')} you said: {talk.get('intent')}." for talk in talks if isinstance(talk, dict)
    ]
    return " ".join([*said, str(plan.get("diary") or "")])
