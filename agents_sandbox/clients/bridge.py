"""An agent that is played by an MCP client.

The client's calls, its output and its exit all arrive in one queue, and only the main thread acts on them.
"""

import os
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from lifekernel.agents_sandbox.adapters.loop import result_text
from lifekernel.agents_sandbox.clients.client import Client, Failed, Note, Setting
from lifekernel.agents_sandbox.clients.diary import Diary
from lifekernel.agents_sandbox.clients.mcp import Server, ToolCall
from lifekernel.agents_sandbox.sdk import Agent, Observation

_SAVE_SECONDS = 50.0
"""A little less than the kernel allows at a restart."""
_DRAIN_SECONDS = 3.0

_OWN_TOOLS: list[dict[str, Any]] = [
    {
        "name": "observe",
        "description": "Your brief, and what you have to answer now. It changes nothing.",
        "parameters": {"type": "object", "properties": {}},
    },
    {
        "name": "reply",
        "description": "Say something to the user. The result is what they say next, if they go on.",
        "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]},
    },
]
_HOW = "Go by the date given here, whatever your system says. Use the tools of the MCP server lifekernel."
_HOW_TO_HELP = "Answer the user with its tool reply, or with your final message."
_HOW_TO_LIVE = "Call act once, read the new season in its result, and go on like that. Never stop to report."
_RESUMED = "You have been restarted, and have only the files in your home folder."
_RESTARTING = (
    "That is done, and you are about to be restarted. Only the files in your home folder will be kept. "
    "Save what you need now, and then stop: the next season is shown after the restart."
)


@dataclass(frozen=True)
class _Exit:
    status: int
    printed: list[str]


class Bridge(Agent):
    def __init__(self, client: Client | None = None) -> None:
        self._client = client or Client()
        self._events: SimpleQueue[ToolCall | Note | _Exit] = SimpleQueue()
        self._diary = Diary(Path.home(), self._client.memory_files)
        self._conversation: list[str] = []
        self._process: subprocess.Popen[str] | None = None
        self._waiting: ToolCall | None = None
        """The call that is with the kernel."""
        self._has_started = False
        self._has_news = False
        """Whether anything new has been observed since the client last started."""

    def on_birth(self, persona: dict[str, Any], brief: str, preface: str = "") -> None:
        self._is_life = self.suite == "lifetime"
        how = [_HOW_TO_LIVE, self._client.advice, preface] if self._is_life else [_HOW_TO_HELP]
        scratch = Path(tempfile.mkdtemp(prefix=""))
        server = Server(scratch, [*self.tools, *_OWN_TOOLS], self._events.put)
        self._setting = Setting(server, scratch, f"{brief}\n\n{' '.join(filter(None, [_HOW, *how]))}")

    def on_resume(self, persona: dict[str, Any], brief: str) -> None:
        self.on_birth(persona, brief, _RESUMED)

    def act(self, observation: Observation) -> str:
        self._observe(observation.text)
        self._release(observation.text)
        while True:
            if self._process is None:
                self._start()
            event = self._events.get()
            for note in [event] if isinstance(event, Note) else self._diary.changes():
                self.note(note.text, note.kind, note.data)
            if isinstance(event, Note):
                continue
            reply = self._serve(event) if isinstance(event, ToolCall) else self._last_words(event)
            if reply is not None:
                self._conversation.append(f"You replied: {reply}")
                return reply

    def on_suspend(self) -> None:
        self._release(_RESTARTING)
        deadline = time.monotonic() + _SAVE_SECONDS
        with suppress(Empty):
            while self._process and (left := deadline - time.monotonic()) > 0:
                event = self._events.get(timeout=left)
                if isinstance(event, _Exit):
                    break
                if isinstance(event, ToolCall):
                    event.answer("Nothing was done, because you are being restarted. Stop now.", ok=False)
        self.on_death({})

    def on_death(self, summary: dict[str, Any]) -> None:
        """Its last call gets no answer, which would only buy another call of the model."""
        if self._process:
            self._process.kill()

    def _observe(self, text: str) -> None:
        self._current, self._has_news = text, True
        # Earlier seasons are for the client to remember.
        self._conversation = [text] if self._is_life else [*self._conversation, text]

    def _release(self, text: str, *, ok: bool = True) -> None:
        if self._waiting:
            self._waiting.answer(text, ok=ok)
        self._waiting = None

    def _serve(self, call: ToolCall) -> str | None:
        """Answer a call, or give the text of a reply, whose answer is the next observation."""
        self._waiting = call
        if call.name == "observe":
            self._release(f"{self._setting.instructions}\n\n{self._current}")
        elif call.name != "reply":
            (result,) = self.call_many([(call.name, call.arguments)])
            if self._is_life and result["ok"]:
                self._observe(result_text(result))
            self._release(result_text(result), ok=result["ok"])
        elif isinstance(text := call.arguments.get("text"), str):
            return text
        else:
            self._release("reply needs the argument text, a string", ok=False)
        return None

    def _last_words(self, exited: _Exit) -> str | None:
        """The reply of a client that has stopped, or None if it is simply to be started again."""
        self._process = None
        is_getting_on = self._is_life and self._has_news
        try:
            answer = self._client.answer(exited.status, exited.printed)
        except Failed as failure:
            if not is_getting_on:
                raise SystemExit(f"the client failed: {failure}") from None
            answer = str(failure)
        if is_getting_on or (self._has_news and not answer):
            self.note(answer[:2000], "continued")
            return None
        return answer

    def _start(self) -> None:
        launch = self._client.launch(self._setting, self._conversation, again=self._has_started)
        with tempfile.TemporaryFile("w+", errors="replace") as stdin:
            stdin.write(launch.stdin)
            stdin.seek(0)
            self._process = subprocess.Popen(
                [*self._client.argv, *launch.arguments],
                stdin=stdin,
                stdout=subprocess.PIPE,
                env=os.environ | launch.variables,
                errors="replace",
            )
        self._has_started, self._has_news = True, False
        threading.Thread(target=self._watch, args=(self._process,), daemon=True).start()

    def _watch(self, process: subprocess.Popen[str]) -> None:
        printed: list[str] = []

        def read() -> None:
            for line in process.stdout or ():
                printed.append(line)
                if note := self._client.notice(line):
                    self._events.put(note)

        reader = threading.Thread(target=read, daemon=True)
        reader.start()
        status = process.wait()
        reader.join(_DRAIN_SECONDS)  # A process that it left behind may hold its stdout open.
        self._events.put(_Exit(status, printed))
