"""Working out which agent the flags mean."""

import os
from importlib.metadata import entry_points
from pathlib import Path

from attrs import evolve, frozen

from lifekernel.agents_sandbox import program
from lifekernel.agents_sandbox.clients import programs as clients
from lifekernel.agents_sandbox.clients.eliza import programs as eliza
from lifekernel.agents_sandbox.launcher import Openings
from lifekernel.agents_sandbox.program import Program
from lifekernel.kernel.runs import fingerprints
from lifekernel.kernel.runs.options import GUESTS, Options, flag
from lifekernel.protocol.errors import InputError, suggest
from lifekernel.protocol.suite import Suite

ZMQ = "zmq"

_SANDBOX_FLAGS = ("allow_read", "allow_write", "allow_port", "allow_network", "env")


@frozen
class Contestant:
    name: str
    program: Program | None
    """What the kernel starts. An agent that connects from outside has none."""
    files: dict[str, str]
    """The digest of each file that it is made of, so that `resume` can tell if it has changed."""
    solver: str | None = None
    over_zmq: bool = False
    is_link: bool = False
    """Whether the program only leads to an agent that runs elsewhere, unconfined."""


def installed_agents() -> dict[str, str]:
    """The module, or `module:attribute`, of each agent that a package has registered."""
    return {point.name: point.value for point in entry_points(group="lifekernel.agents")}


def with_room_for_agent(options: Options) -> Options:
    preset = clients.PRESETS.get(options.agent or "")
    return evolve(options, max_memory_mb=options.max_memory_mb or (preset.memory_mb if preset else None))


def resolve(options: Options, suite: Suite, base: Path) -> Contestant:
    _check_flags(options)
    name, python = options.agent, _interpreter(options.python, base)
    if options.agent_cmd is not None:
        command = program.command(options.agent_cmd, base)
        files = fingerprints.of_command(options.agent_cmd, base)
        command = clients.bridged(command) if name == clients.MCP else command
        return Contestant(options.agent_cmd, command, files, over_zmq=name == ZMQ)
    assert name is not None
    if name == ZMQ:
        return Contestant(name, None, {}, over_zmq=True)
    if name in GUESTS:
        return Contestant(name, None, {})
    if name in suite.solvers:
        return Contestant(name, program.puppet(), {}, solver=name)
    if name in clients.PRESETS:
        files = fingerprints.of_files([clients.locate(name, base)])
        return Contestant(name, clients.preset(name, base), files)
    if name == eliza.NAME:
        return _eliza(options, base)
    if module := installed_agents().get(name):
        return Contestant(name, program.python_module(module, python), fingerprints.of_module(module))
    if name.lower().endswith(".py") or (base / name).is_file():
        path = base / Path(name).expanduser()
        return Contestant(name, program.python_file(path, python), fingerprints.of_python(path))
    known = [*suite.solvers, *installed_agents(), *clients.NAMES, clients.MCP, ZMQ]
    raise InputError(f"no agent is named '{name}', and it is no .py file; {suggest(name, known)}")


def _eliza(options: Options, base: Path) -> Contestant:
    if url := os.environ.get(eliza.URL):
        if given := [
            name for name in ("character", "restart_every", *_SANDBOX_FLAGS) if getattr(options, name)
        ]:
            raise InputError(
                f"{flag(given[0])} cannot apply to a server that is already running; unset {eliza.URL}"
            )
        return Contestant(eliza.NAME, eliza.linked(url, os.environ.get(eliza.TOKEN)), {}, is_link=True)
    character = (base / Path(options.character).expanduser()).resolve() if options.character else None
    command = eliza.started(character, base)
    own = [character, *eliza.local_plugins(character)] if character else []
    return Contestant(eliza.NAME, command, fingerprints.of_files([eliza.AGENT, *own]))


def openings(options: Options, base: Path) -> Openings:
    variables = {}
    for name, equals, value in (setting.partition("=") for setting in options.env):
        if not equals and name not in os.environ:
            raise InputError(f"--env {name}: it is not set here; export it, or write {name}=VALUE")
        variables[name] = value if equals else os.environ[name]
    return Openings(
        read=tuple(str(base / Path(path).expanduser()) for path in options.allow_read),
        write=tuple(str(base / Path(path).expanduser()) for path in options.allow_write),
        variables=variables,
        port=options.allow_port,
        network=options.allow_network,
    )


def _interpreter(python: str | None, base: Path) -> Path | None:
    if python is None:
        return None
    path = base / Path(python).expanduser()
    return path if path.exists() or os.sep in python else Path(python)


def _check_client_flags(options: Options) -> None:
    if options.agent == clients.MCP and options.agent_cmd is None:
        raise InputError("--agent mcp needs --agent-cmd 'COMMAND', which starts your MCP client")
    if options.agent in clients.NAMES and not options.model:
        raise InputError(f"--agent {options.agent} needs --model PROVIDER/NAME")
    if options.character and options.agent != eliza.NAME:
        raise InputError("--character goes with --agent eliza")


def _check_flags(options: Options) -> None:
    agent, command = options.agent, options.agent_cmd
    if agent is None and command is None:
        raise InputError("name an agent: --agent NAME, --agent FILE.py or --agent-cmd 'COMMAND'")
    if command is not None and agent not in (None, ZMQ, clients.MCP):
        raise InputError("give either --agent or --agent-cmd; only --agent zmq or mcp goes with a command")
    _check_client_flags(options)
    if options.python and (command or agent in (ZMQ, *clients.NAMES)):
        raise InputError("--python is for a Python agent; in a command, name the interpreter yourself")
    if agent != ZMQ and (options.listen or options.curve_keys):
        raise InputError("--listen and --curve-keys go with --agent zmq")
    if agent == ZMQ and command is None:
        if options.listen is None:
            raise InputError("--agent zmq needs --listen ENDPOINT, or --agent-cmd to start the program")
        if opened := [flag(name) for name in _SANDBOX_FLAGS if getattr(options, name)]:
            raise InputError(
                f"{opened[0]} opens the sandbox, and an agent that connects from outside has none"
            )
