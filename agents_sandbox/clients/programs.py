"""The kernel's side: finding each client on this machine, and saying how to install one that is missing."""

import json
import shlex
from pathlib import Path

from attrs import frozen

from lifekernel.agents_sandbox import installs, program
from lifekernel.agents_sandbox.clients.client import ARGV
from lifekernel.agents_sandbox.clients.eliza import programs as eliza
from lifekernel.agents_sandbox.program import Program
from lifekernel.protocol.errors import InputError

MCP = "mcp"


@frozen
class Preset:
    executable: str
    module: str
    install: str
    memory_mb: int | None = None
    """In place of the suite's limit, if it cannot start within that."""


PRESETS = {
    "claude-code": Preset("claude", "claude_code", "npm install -g @anthropic-ai/claude-code"),
    # It uses about 1 GB, but each of its worker threads reserves much more than it uses.
    "openclaw-cli": Preset("openclaw", "openclaw", "npm install -g openclaw", memory_mb=8192),
}
NAMES = (*PRESETS, eliza.NAME)


def bridged(command: Program, module: str = "bridge") -> Program:
    """The bridge, with all that `command` needs in order to be started by it."""
    bridge = program.python_module(f"{__package__}.{module}")
    variables = {**bridge.variables, **command.variables, ARGV: json.dumps(command.argv)}
    return Program(bridge.argv, command.folder, (*bridge.readable, *command.readable), variables)


def locate(name: str, base: Path) -> Path:
    preset = PRESETS[name]
    if found := installs.find(preset.executable, base):
        return found
    raise InputError(
        f"--agent {name} needs the program '{preset.executable}' on PATH; install it with `{preset.install}`"
    )


def preset(name: str, base: Path) -> Program:
    """It works in its home, and so picks up no settings or instructions from the user's folder."""
    command = program.command(shlex.quote(str(locate(name, base))), base)
    return bridged(Program(command.argv, None, command.readable, command.variables), PRESETS[name].module)


def readiness(base: Path) -> dict[str, str]:
    """For each client, "ready" and where it is, or else what it lacks. None of them is started."""
    findings = {}
    for name in NAMES:
        try:
            findings[name] = f"ready: {eliza.locate(base) if name == eliza.NAME else locate(name, base)}"
        except InputError as error:
            findings[name] = str(error).removeprefix(f"--agent {name} ")
    return findings
