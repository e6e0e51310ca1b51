"""Claude Code, in print mode, with memory.md for its notes."""

import json
import os
from pathlib import Path
from typing import Any

from lifekernel.agents_sandbox.clients.bridge import Bridge
from lifekernel.agents_sandbox.clients.client import Client, Failed, Launch, Note, Setting
from lifekernel.agents_sandbox.clients.mcp import NAME

_VARIABLES = {
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
    "CLAUDE_CODE_DISABLE_EXPERIMENTAL_BETAS": "1",
    # Those notes would go with its other state, and be lost at a restart.
    "CLAUDE_CODE_DISABLE_AUTO_MEMORY": "1",
}
_FLAGS = (
    *("--print", "--output-format", "stream-json", "--verbose"),
    *("--autocompact", "100k"),
    # With no shell and no hooks from the home folder, only what the model writes out can be kept there.
    *("--tools", "Read,Write,Edit", "--setting-sources", "user"),
    *("--permission-mode", "acceptEdits", "--allowedTools", f"mcp__{NAME}"),
)


class ClaudeCode(Client):
    advice = (
        "Your working folder is your home folder. Keep whatever you may need later in memory.md there, "
        "because this conversation will be compacted."
    )

    def launch(self, setting: Setting, conversation: list[str], *, again: bool) -> Launch:
        state = setting.scratch / "claude"
        (state / ".claude").mkdir(parents=True, exist_ok=True)
        # An import, which it reads at each start and after each compaction.
        (state / ".claude" / "CLAUDE.md").write_text(f"@{Path.home() / 'memory.md'}\n")
        arguments = [
            *_FLAGS,
            *("--mcp-config", str(setting.server.config), "--strict-mcp-config"),
            *("--model", os.environ["LIFEKERNEL_MODEL"]),
            *("--append-system-prompt", setting.instructions),
            *["--continue"] * again,
        ]
        # It would take a message that starts with a slash for a command of its own.
        message = conversation[-1].strip() or "(nothing)"
        return Launch(
            arguments, {**_VARIABLES, "HOME": str(state)}, f'"{message}"' if message[0] == "/" else message
        )

    def notice(self, line: str) -> Note | None:
        event = _event(line)
        if event.get("subtype") != "compact_boundary":
            return None
        details = event.get("compact_metadata", {})
        counts = {name: details[name] for name in ("pre_tokens", "post_tokens") if name in details}
        return Note("The conversation was compacted.", "compaction", counts)

    def answer(self, status: int, printed: list[str]) -> str:
        result = next(
            (event for event in map(_event, reversed(printed)) if event.get("type") == "result"), None
        )
        if result is None:
            raise Failed(f"it exited with status {status}, and gave no result")
        # Its subtype is "success" even when the API has failed.
        if result.get("is_error"):
            raise Failed(result.get("result") or result.get("errors") or result.get("subtype"))
        return str(result.get("result") or "")


def _event(line: str) -> dict[str, Any]:
    try:
        return dict(json.loads(line))
    except (ValueError, TypeError):
        return {}


def build_agent() -> Bridge:
    return Bridge(ClaudeCode())
