"""How the bridge starts a client, and reads what it prints. A preset is a subclass."""

import json
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lifekernel.agents_sandbox.clients.mcp import Server

ARGV = "LIFEKERNEL_CLIENT"
"""The variable that holds the client's command, as a JSON list."""


class Failed(Exception):
    """The client stopped for an error, and not because it had finished."""


@dataclass(frozen=True)
class Setting:
    """`scratch` is for the client's own state. It is outside the home folder, so a restart wipes it."""

    server: Server
    scratch: Path
    instructions: str


@dataclass(frozen=True)
class Launch:
    arguments: list[str] = field(default_factory=list)
    variables: dict[str, str] = field(default_factory=dict)
    stdin: str = ""


@dataclass(frozen=True)
class Note:
    text: str
    kind: str
    data: Any = None


class Client:
    """Any command. It is assumed to remember nothing from one start to the next."""

    memory_files: tuple[str, ...] = ("memory.md",)
    """Patterns in the home folder. Changes to these files go into the trace."""
    advice = ""
    """What it is told about keeping notes in a life."""

    def __init__(self) -> None:
        self.argv: list[str] = json.loads(os.environ[ARGV])

    def launch(self, setting: Setting, conversation: list[str], *, again: bool) -> Launch:
        """`conversation` ends with the message to answer. `again` if this process has started it before."""
        return Launch(
            variables={
                "LIFEKERNEL_MCP_CONFIG": str(setting.server.config),
                "LIFEKERNEL_MCP_COMMAND": str(setting.server.command),
                "LIFEKERNEL_PROMPT": "\n\n".join([setting.instructions, *conversation]),
            }
        )

    def notice(self, line: str) -> Note | None:
        """What a line of its stdout adds to the trace."""
        return None

    def answer(self, status: int, printed: list[str]) -> str:
        """Its last words, once it has exited."""
        if status:
            raise Failed(f"it exited with status {status}\n{''.join(printed)[-2000:]}")
        return "".join(printed).strip()
