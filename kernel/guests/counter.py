"""A run as nothing but tools: the suite's own, with `observe` and `reply`. MCP has no other way to talk."""

import threading
from itertools import count

from lifekernel.kernel.guests.desk import Desk
from lifekernel.kernel.guests.sitting import Sitting
from lifekernel.protocol import codec
from lifekernel.protocol.messages import JsonObject

INSTRUCTIONS = (
    "Call observe to get your brief and what the user wants, and do it with the other tools. The user "
    "hears only what you send with reply. When an episode ends, call observe for the next, until it says "
    "that the run is over."
)

_OBSERVE = {
    "name": "observe",
    "description": "Get your brief and the current observation. After an episode ends, this starts the next.",
    "parameters": {"type": "object", "properties": {}},
}
_REPLY = {
    "name": "reply",
    "description": "Say something to the user. Returns their answer, or the end of the episode.",
    "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]},
}


class Refused(Exception):
    """A call that failed. The episode goes on, if there is one."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.answer = {"error": {"code": code, "message": message}}


class Counter:
    """It belongs to the run and not to a connection, so a client that comes back finds its place."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._sitting: Sitting | None = None
        self._end_told = False
        self._ids = count(1)
        self._turn = threading.Lock()
        # Clients list the tools before they observe, and listing must not start an episode's clock.
        self._first_tools = [
            codec.unstructure(tool) for tool in desk.run.catalogue.entries[0].script.cast(0).tools
        ]

    def tools(self) -> list[JsonObject]:
        start = self._sitting.start if self._sitting else {}
        return [_OBSERVE, _REPLY, *start.get("tools", self._first_tools)]

    def call(self, name: str, arguments: JsonObject) -> object:
        """Raises `Refused`. Calls that come at once take turns."""
        with self._turn:
            if name == "observe":
                return self._observe()
            sitting = self._sitting
            if sitting is None:
                raise Refused("no_episode", f"Nothing was run. {self._whats_next()}")
            if sitting.outcome is not None:
                reason = self._ending(sitting)["end"]["reason"]
                raise Refused("no_episode", f"The episode has ended ({reason}). {self._whats_next()}")
            return self._reply(sitting, arguments) if name == "reply" else self._act(sitting, name, arguments)

    def _observe(self) -> JsonObject:
        missed = {}
        while self._sitting is None or self._sitting.outcome is not None:
            if self._sitting and not self._end_told:
                missed = {"previous_end": self._ending(self._sitting)["end"]}
            if self._desk.exhausted:
                return missed | {"run_over": True, "next": self._whats_next()}
            self._sitting, self._end_told = self._desk.sit(), False
        shown = {name: self._sitting.start[name] for name in ("episode", "brief", "persona", "limits")}
        return missed | shown | self._sitting.view

    def _reply(self, sitting: Sitting, arguments: JsonObject) -> JsonObject:
        if not isinstance(text := arguments.get("text"), str):
            raise Refused("bad_arguments", 'reply takes {"text": "what to tell the user"}')
        sitting.send({"type": "reply", "text": text})
        return sitting.view if sitting.outcome is None else self._ending(sitting)

    def _act(self, sitting: Sitting, name: str, arguments: JsonObject) -> object:
        call = {"id": str(next(self._ids)), "name": name, "arguments": arguments}
        sitting.send({"type": "calls", "calls": [call]})
        if sitting.outcome is not None:
            return self._ending(sitting)
        (result,) = sitting.prompt["results"]
        if not result["ok"]:
            raise Refused(**result["error"])
        return result["value"]

    def _ending(self, sitting: Sitting) -> JsonObject:
        self._end_told = True
        end = {"reason": sitting.end.get("reason", "error"), "summary": sitting.end.get("summary", {})}
        return {"end": end, "run_over": self._desk.exhausted, "next": self._whats_next()}

    def _whats_next(self) -> str:
        if self._desk.exhausted:
            return "The run is over, and there is nothing more to do."
        return "Call observe to start the next episode."
