"""Playing one episode with a Python agent. Standard library only, Python 3.9 and later."""

from __future__ import annotations

import sys

from lifekernel.agents_sandbox import loading
from lifekernel.agents_sandbox.sdk import Agent, Observation, Plan
from lifekernel.agents_sandbox.wire import Ended, Wire

TYPE_CHECKING = False  # Importing typing would slow every agent's start.
if TYPE_CHECKING:
    from asyncio import AbstractEventLoop
    from collections.abc import Callable
    from typing import Any

_FROM_START = ("tools", "persona", "brief", "suite", "episode", "limits")
_MACHINERY = {f"lifekernel.agents_sandbox.{name}" for name in ("host", "loading", "sdk", "wire")}


class Host:
    """Turns the kernel's messages into calls of an agent's methods."""

    def __init__(self, wire: Wire, build: Callable[[], object]) -> None:
        self._wire = wire
        self._loop: AbstractEventLoop | None = None
        self._agent = self._finish(build())
        if callable(self._agent) and not hasattr(self._agent, "act"):
            from lifekernel.agents_sandbox.adapters.function import function_agent

            self._agent = function_agent(self._agent, self._finish)
        if getattr(type(self._agent), "act", Agent.act) is Agent.act and "act" not in _own(self._agent):
            raise loading.NoAgent(f"the agent, a {type(self._agent).__name__}, has no act(self, observation)")

    def play(self) -> None:
        try:
            start = self._wire.exchange({"type": "ready", "protocol": 1, "name": type(self._agent).__name__})
        except Ended:
            return
        self._until_end(lambda: self._live(start))
        end = self._wire.end
        if end and end.get("reason") == "restart":
            self._until_end(lambda: self._invoke("on_suspend"))
        elif end:
            self._until_end(lambda: self._invoke("on_death", end.get("summary", {})))

    def _live(self, start: dict[str, Any]) -> None:
        for name in _FROM_START:
            # On the class too, so that an agent which wraps another need not pass these on.
            setattr(Agent, name, start.get(name))
            if not getattr(self._agent, name, None):
                _own(self._agent)[name] = start.get(name)
        try:
            # Until the first observation it is not the agent's turn, and on_birth may call tools.
            observation = _observation(self._wire.receive())
        finally:
            Wire.current = self._wire
            self._invoke(
                "on_resume" if start.get("resumed") else "on_birth", start["persona"], start["brief"]
            )
        while True:
            answer = self._invoke("act", observation)
            if start["suite"] == "lifetime" and not isinstance(answer, str):
                observation = self._plan(answer, observation)
            else:
                observation = self._reply(answer)

    def _reply(self, text: object) -> Observation:
        if text is not None and not isinstance(text, str):
            raise TypeError(
                f"act must return the reply as a string in this suite, not a {type(text).__name__}"
            )
        return _observation(self._wire.exchange({"type": "reply", "text": text or ""}))

    def _plan(self, plan: object, observation: Observation) -> Observation:
        if plan is not None and not isinstance(plan, (Plan, dict)):
            raise TypeError(f"act must return a Plan or a dict in this suite, not a {type(plan).__name__}")
        (result,) = self._wire.call([("act", plan or {})])
        if result["ok"]:
            return Observation(result["value"].get("text", ""), result["value"])
        return Observation(observation.text, observation.data, error=result["error"])

    def _until_end(self, step: Callable[[], object]) -> None:
        try:
            step()
        except Ended:
            pass
        except BaseException as error:
            if not _holds_ended(error):
                raise

    def _invoke(self, method: str, *arguments: object) -> Any:
        function = getattr(self._agent, method, None)
        return self._finish(function(*arguments)) if function else None

    def _finish(self, value: Any) -> Any:
        """The value, awaited if need be. One loop serves throughout, as async clients expect."""
        if not hasattr(type(value), "__await__"):
            return value
        import asyncio

        self._loop = self._loop or asyncio.new_event_loop()
        asyncio.set_event_loop(self._loop)
        return self._loop.run_until_complete(value)


def main(kind: str, *target: str) -> int:
    wire = Wire()
    try:
        Host(wire, loading.from_file(*target) if kind == "file" else loading.from_module(*target)).play()
    except loading.NoAgent as error:
        print(error, file=sys.stderr)
        return 1
    except Exception as error:
        _trim_traceback(error)
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    return 0


def _observation(message: dict[str, Any]) -> Observation:
    return Observation(message["text"], message.get("data"))


def _own(agent: object) -> dict[str, Any]:
    """An object's own attributes, which can be set this way even if it is a frozen dataclass."""
    return getattr(agent, "__dict__", {})


def _holds_ended(error: BaseException | None) -> bool:
    """Whether this is the end of the episode, wrapped by a task group or by a framework's own error."""
    if error is None or isinstance(error, Ended):
        return error is not None
    return any(map(_holds_ended, [error.__context__, *getattr(error, "exceptions", ())]))


def _trim_traceback(error: BaseException) -> None:
    """Leave only the frames that the agent's author can do something about."""
    kept = []
    entry = error.__traceback__
    while entry is not None:
        module = entry.tb_frame.f_globals.get("__name__", "")
        if module not in _MACHINERY and not module.startswith(("importlib", "_frozen_importlib", "asyncio.")):
            kept.append(entry)
        entry = entry.tb_next
    for earlier in reversed(kept):
        earlier.tb_next, entry = entry, earlier
    error.__traceback__ = entry
