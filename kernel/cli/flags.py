"""The flags that several commands take. Their defaults are those of `Options`."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

import click
from attrs import fields_dict

from lifekernel.kernel.runs.options import Options, flag

F = TypeVar("F", bound=Callable[..., Any])
Decorator: TypeAlias = Callable[[F], F]


def option(name: str, metavar: str, help: str, kind: Any = None) -> Decorator[Any]:
    """The flag for a field of `Options`."""
    default = fields_dict(Options)[name].default
    if default is False:
        return click.option(flag(name), is_flag=True, help=help)
    return click.option(
        flag(name),
        metavar=metavar,
        type=kind,
        default=default,
        show_default=default not in (None, ()),
        multiple=default == (),
        help=help,
    )


def together(*decorators: Decorator[Any]) -> Callable[[F], F]:
    def apply(function: F) -> F:
        for decorate in reversed(decorators):
            function = decorate(function)
        return function

    return apply


as_json = click.option(
    "--json", "as_json", is_flag=True, help="Print one JSON value, and nothing else, on stdout."
)

selection = together(
    option("scenario", "ID|GLOB|PATH", "A scenario, a family, a glob, or your own PATH[::GLOB]. Repeatable."),
    option("domain", "D", "Only this domain. Repeatable."),
    option("mode", "static|live", "Only this mode."),
    option("limit", "N", "Only the first N scenarios.", int),
    option("suite", "NAME", "The suite, if --scenario does not make it plain."),
)

agent = together(
    option("agent", "NAME|FILE.py|zmq", "A built-in or installed agent, a Python file, or zmq."),
    option("agent_cmd", "COMMAND", "A program that speaks the protocol on stdin and stdout."),
    option("python", "PATH", "The interpreter for a Python agent. It need not have Lifekernel."),
    option("listen", "ENDPOINT", "With --agent zmq: where agents connect."),
    option("curve_keys", "DIR", "CURVE keys for --listen. A new folder is filled with new keys."),
)

limits = together(
    option("concurrency", "N", "Episodes in play at once."),
    option("per_scenario_timeout_s", "S", "The agent's time in one episode."),
    option("max_turns", "N", "Moves in one episode."),
    option("max_calls", "N", "Tool calls in one episode."),
    option("max_line_bytes", "N", "The size of one message."),
    option("max_log_bytes", "N", "How much of the agent's log is kept."),
    option("max_memory_mb", "N", "The memory of all of the agent's processes."),
)

sandbox = together(
    option("sandbox", "auto|bubblewrap|process", "How the agent is confined."),
    option("allow_read", "PATH", "Let the agent read this too. Repeatable."),
    option("allow_write", "PATH", "Let the agent write here. Repeatable."),
    option("env", "NAME[=VALUE]", "Give the agent this variable. Repeatable."),
    option("allow_port", "PORT", "Let the agent reach this port on the loopback.", int),
    option("allow_network", "", "Let the agent reach the network."),
)
