"""A person as the agent: a line that they type is a call, a reply or a question about the tools."""

import re
from collections.abc import Callable, Iterable
from itertools import count

from lifekernel.kernel.guests import wording
from lifekernel.kernel.guests.arguments import Unreadable, looks_like_arguments, read_arguments, read_json
from lifekernel.kernel.guests.desk import Desk
from lifekernel.kernel.guests.sitting import Sitting
from lifekernel.kernel.reports.escaping import one_line
from lifekernel.protocol.errors import suggest
from lifekernel.protocol.messages import JsonObject

HELP = """\
TOOL key=value ...   call a tool: search_mail query=gas bill limit=5
                     (lists: a,b or JSON; inner keys: work.weeks=8; escapes: "one\\ntwo")
TOOL {"key": ...}    the same, in JSON
any other text       reply to the user; this may end the episode
/reply TEXT          reply with text that would be read as something else; "a JSON string" works too
{"type": ...}        send a message of the protocol as it is. Each line is a turn, so to group calls:
                     {"type": "calls", "calls": [{"id": 1, "name": TOOL, "arguments": {...}}, ...]}
/tools [WORD]        list the tools, or those that mention WORD
/help TOOL           a tool's arguments; /schema TOOL gives its JSON Schema
/brief, /look        show the brief, or the latest observation, again
/note TEXT           put a note in the trace
/skip                give this episode up, for a score of 0
/quit                stop; the run can be carried on from this very move
A line that ends with \\ goes on in the next."""

_FEW_TURNS = 10
_BARE_COMMANDS = {"help": "help", "?": "help", "tools": "tools", "quit": "quit", "exit": "quit"}
_TOOL_LIKE = re.compile(r"[a-z]+(_[a-z]+)+")


class Terminal:
    def __init__(self, read: Callable[[], str], write: Callable[[str, str], None]) -> None:
        """`read` gives a line, or raises `EOFError`. `write` takes text, and its role for colouring."""
        self._read, self._write = read, write
        self._ids = count(1)
        self._sitting: Sitting
        self.tools: dict[str, JsonObject] = {}
        self.commands: dict[str, Callable[[str], None]] = {
            "brief": lambda _: self._show(wording.opening(self._sitting.start)),
            "help": self._help,
            "look": lambda _: self._show(wording.observation(self._sitting.view), "heard"),
            "note": lambda text: self._sitting.send({"type": "note", "text": text}),
            "quit": self._quit,
            "reply": lambda text: self._reply(read_json(text) if re.fullmatch('".*"', text) else text),
            "schema": lambda name: self._show([one_line(self._tool(name))]),
            "skip": lambda _: self._sitting.forfeit(),
            "tools": self._list,
        }

    def play(self, desk: Desk) -> None:
        """Raises `EOFError` if the person leaves first."""
        while not desk.exhausted:
            self._sitting = sitting = desk.sit()
            self._show([f"== Episode {sitting.ticket.number + 1} of {desk.planned} =="], "heading")
            if sitting.outcome is None:
                self._introduce()
            while sitting.outcome is None:
                try:
                    self._obey(self._next_line())
                except Unreadable as problem:
                    self._show([f"Nothing was sent: {problem}"], "bad")
            headline, *reasons = wording.verdict(sitting.ticket, sitting.outcome)
            self._write(headline, "good" if sitting.outcome.passed else "bad")
            self._show(reasons)

    def _introduce(self) -> None:
        known, self.tools = self.tools, {tool["name"]: tool for tool in self._sitting.start["tools"]}
        self.commands["brief"]("")
        if known.keys() != self.tools.keys():
            self._show([f"tools: {', '.join(self.tools)}"])
            self._show(["Call a tool with TOOL key=value, or type your reply. /help says more."], "heading")
        self.commands["look"]("")

    def _next_line(self) -> str:
        line = self._read().strip()
        while line.endswith("\\"):
            line = f"{line[:-1]}\n{self._read().rstrip()}"
        return line.strip()

    def _obey(self, line: str) -> None:
        if not line:
            return
        word, rest = re.split(r"\s+|(?<=\w)(?=\{)|$", line, maxsplit=1)
        if line.startswith("{"):
            self._send(read_json(line))
        elif word.startswith("/"):
            if word[1:] not in self.commands:
                raise Unreadable(f"there is no {word}; {suggest(word, (f'/{n}' for n in self.commands))}")
            self.commands[word[1:]](rest)
        elif word in _BARE_COMMANDS and (not rest or rest in self.tools):
            self.commands[_BARE_COMMANDS[word]](rest)
        elif word == "reply":
            self.commands["reply"](rest)
        elif word in self.tools or _TOOL_LIKE.fullmatch(word) or looks_like_arguments(rest):
            # A mistyped name must not be taken for a reply, which could end the episode.
            arguments = read_arguments(rest, self._tool(word)["parameters"])
            call = {"id": str(next(self._ids)), "name": word, "arguments": arguments}
            self._send({"type": "calls", "calls": [call]})
        else:
            self._reply(line)

    def _reply(self, text: str) -> None:
        self._send({"type": "reply", "text": text})

    def _send(self, message: JsonObject) -> None:
        self._sitting.send(message)
        if self._sitting.outcome is not None or message.get("type") == "note":
            return
        if self._sitting.prompt["type"] == "observation":
            self.commands["look"]("")
        for result in self._sitting.prompt.get("results", ()):
            self._show(wording.result(result), "" if result["ok"] else "bad")
        left = self._sitting.start["limits"]["max_turns"] - self._sitting.turn + 1
        if left <= _FEW_TURNS:
            self._show([f"Turns left, with your last reply: {left}. /help shows how to group calls."], "bad")

    def _tool(self, name: str) -> JsonObject:
        if name not in self.tools:
            raise Unreadable(
                f"there is no tool '{name}'; {suggest(name, self.tools)} (to say it: /reply TEXT)"
            )
        return self.tools[name]

    def _help(self, name: str) -> None:
        self._show(wording.manual(self._tool(name)) if name else [HELP])

    def _list(self, word: str) -> None:
        entries = [f"{wording.signature(tool)}\n    {tool['description']}" for tool in self.tools.values()]
        found = [entry for entry in entries if word.lower() in entry.lower()]
        self._show(found or [f"No tool mentions '{word}'."])

    def _quit(self, _: str) -> None:
        raise EOFError

    def _show(self, lines: Iterable[str], role: str = "") -> None:
        self._write("\n".join(lines) + "\n", role)
