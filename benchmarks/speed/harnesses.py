"""Giving the errand to each harness. A run in which any episode fails is refused."""

import compileall
import json
import subprocess
import sys
from collections.abc import Mapping, Sequence
from importlib.resources import files
from pathlib import Path

from usage import Usage, measure

HERE = Path(__file__).resolve().parent
INSPECT = "inspect-ai==0.3.298"
CALLS = 5
AT_ONCE = 8

LIFEKERNEL = (sys.executable, "-m", "lifekernel")
LARGE_WORLD = (sys.executable, f"{HERE}/large_world.py")
PYTHON_AGENT = ("--agent", f"{HERE}/agents/python_agent.py")
COLD_AGENT = (
    *("--agent-cmd", f"'{sys.executable}' '{HERE}/agents/command_agent.py'"),
    *("--allow-read", f"{HERE}/agents"),
)


def compile_lifekernel() -> None:
    """pip has done this for Inspect. A checkout may have no bytecode, and never get any."""
    for part in files("lifekernel").iterdir():
        if part.is_dir():
            compileall.compile_dir(str(part), quiet=1)


def lifekernel(
    *flags: object, command: Sequence[str] = LIFEKERNEL, variables: Mapping[str, str] = {}
) -> Usage:
    return measure([*command, "run", "--sandbox", "bubblewrap", "--json", *map(str, flags)], variables)


def ours(
    episodes: int,
    calls: int = CALLS,
    *,
    agent: Sequence[str] = PYTHON_AGENT,
    at_once: int = AT_ONCE,
    command: Sequence[str] = LIFEKERNEL,
    variables: Mapping[str, str] = {},
) -> Usage:
    return lifekernel(
        *agent,
        *("--scenario", HERE / "errand.yaml", "--repeats", episodes, "--concurrency", at_once),
        *("--env", f"CALLS={calls}", "--max-turns", calls + 1, "--max-calls", calls, "--fail-under", 1),
        command=command,
        variables=variables,
    )


class Inspect:
    def __init__(self, virtualenv: Path) -> None:
        """Installs Inspect there, unless the folder exists."""
        self.programs = virtualenv.absolute() / "bin"
        if not virtualenv.exists():
            subprocess.run([sys.executable, "-m", "venv", virtualenv], check=True)
            subprocess.run([self.programs / "pip", "install", "--quiet", INSPECT], check=True)

    def __call__(self, episodes: int, calls: int = CALLS, *, at_once: int = AT_ONCE, wait: int = 0) -> Usage:
        sizes = map(str, (episodes, calls, at_once, wait))
        usage = measure([self.programs / "python", HERE / "inspect_errand.py", *sizes])
        if json.loads(usage.stdout)["passed"] != episodes:
            sys.exit("Inspect did not pass every episode")
        return usage

    def version(self) -> str:
        return measure([self.programs / "inspect", "--version"]).stdout.strip()
