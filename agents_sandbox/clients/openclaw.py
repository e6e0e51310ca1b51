"""The OpenClaw program, one embedded turn at a time. Its workspace is the home folder."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

from lifekernel.agents_sandbox.clients.bridge import Bridge
from lifekernel.agents_sandbox.clients.client import Client, Failed, Launch, Setting
from lifekernel.agents_sandbox.clients.mcp import NAME

_CONTEXT_TOKENS = 128_000
_OUTPUT_TOKENS = 8192
# The kernel keeps the time, so OpenClaw's own deadlines are put out of the way.
_PATIENCE_SECONDS = 3600


class OpenClaw(Client):
    memory_files = ("MEMORY.md", "memory.md", "memory/*.md")
    advice = (
        "Your workspace is your home folder. Keep whatever you may need later in MEMORY.md or memory/ there, "
        "because this conversation will be compacted. The tool observe repeats this brief."
    )

    def __init__(self) -> None:
        super().__init__()
        # Before `ready`, so that a Node which is too old for it stops the run, and is not scored.
        trial = subprocess.run([*self.argv, "--version"], capture_output=True, text=True, check=False)
        if trial.returncode:
            raise SystemExit(f"openclaw does not start: {trial.stderr.strip()}")

    def launch(self, setting: Setting, conversation: list[str], *, again: bool) -> Launch:
        state, message = setting.scratch / "openclaw", setting.scratch / "message"
        (state / ".openclaw").mkdir(parents=True, exist_ok=True)
        (state / ".openclaw" / "openclaw.json").write_text(json.dumps(_configuration(setting)))
        told = conversation[-1:] if again else [setting.instructions, *conversation]
        message.write_text("\n\n".join(told).strip() or "(nothing)", errors="replace")
        arguments = [
            *("agent", "--local", "--json", "--timeout", "0"),
            *("--session-id", "episode", "--message-file", str(message)),
        ]
        return Launch(arguments, {"HOME": str(state), "OPENCLAW_NO_AUTO_UPDATE": "1"})

    def answer(self, status: int, printed: list[str]) -> str:
        text = super().answer(status, printed)
        try:
            payloads = json.loads(text)["payloads"]
        except (ValueError, LookupError, TypeError):
            raise Failed(f"it gave no result\n{text[-2000:]}") from None
        # The earlier ones are what the model said between its calls.
        return next((str(each["text"]) for each in reversed(payloads) if each.get("text")), "")


def _configuration(setting: Setting) -> dict[str, Any]:
    model = os.environ["LIFEKERNEL_MODEL"]
    anthropic = os.environ["LIFEKERNEL_PROVIDER"] == "anthropic"
    provider = {
        "api": "anthropic-messages" if anthropic else "openai-completions",
        "baseUrl": os.environ["ANTHROPIC_BASE_URL" if anthropic else "OPENAI_BASE_URL"],
        "apiKey": os.environ["OPENAI_API_KEY"],
        "timeoutSeconds": _PATIENCE_SECONDS,
        "models": [
            {"id": model, "name": model, "contextWindow": _CONTEXT_TOKENS, "maxTokens": _OUTPUT_TOKENS}
        ],
    }
    agent = {
        "model": {"primary": f"gateway/{model}"},
        "workspace": str(Path.home()),
        "skipBootstrap": True,
        "skills": [],
    }
    return {
        "models": {"providers": {"gateway": provider}, "catalogRefresh": {"enabled": False}},
        "agents": {"defaults": agent},
        "mcp": {"servers": {NAME: setting.server.entries[NAME] | {"connectionTimeoutMs": 60_000}}},
        # With no shell, only what the model writes out can be kept in the workspace.
        "tools": {
            "allow": ["read", "write", "edit", "group:memory", "bundle-mcp"],
            "fs": {"workspaceOnly": True},
            "toolSearch": False,
        },
        "memory": {"search": {"provider": "none"}},
        "update": {"checkOnStart": False},
    }


def build_agent() -> Bridge:
    return Bridge(OpenClaw())
