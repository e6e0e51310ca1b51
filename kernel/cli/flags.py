"""The flags that several commands take. Their defaults are those of `Options`."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

import click
from attrs import fields_dict

from lifekernel.kernel.runs.options import DEFAULT_COST_CAP, Options, flag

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
    option("mode", "static|live|all", "Only this mode."),
    option("subset", "smoke|core|full", "20 scenarios, 200 or all, balanced over domains and modes."),
    option("split", "train|dev|test", "Only the families, or a town's probe templates, of this split."),
    option("difficulty", "standard|hard", "Only this tier."),
    option("capability", "AREA", "Only this capability area. Repeatable."),
    option("framings", "", "Add the rewordings of each scenario."),
    option("limit", "N", "Only the first N scenarios.", int),
    option("suite", "NAME", "The suite, if --scenario does not make it plain."),
)

agent = together(
    option("agent", "NAME|FILE.py|zmq|mcp", "A built-in or installed agent, a Python file, zmq or mcp."),
    option("agent_cmd", "COMMAND", "A program that speaks the protocol, or with --agent mcp, an MCP client."),
    option("python", "PATH", "The interpreter for a Python agent. It need not have Lifekernel."),
    option("character", "FILE.json", "With --agent eliza: the character, which names its plugins."),
    option("listen", "ENDPOINT", "With --agent zmq: where agents connect."),
    option("curve_keys", "DIR", "CURVE keys for --listen. A new folder is filled with new keys."),
)

players = together(
    option("user_model", "PROVIDER/NAME|scripted", "Who plays the user in live scenarios."),
    option("judge_model", "PROVIDER/NAME|rules", "Who judges live scenarios, beside the state checks."),
    option("check_facts", "", "Have that model check the facts in each reply, in static scenarios too."),
)

models = together(
    option("model", "PROVIDER/NAME", "The agent's model: of openai, anthropic, cerebras or hermes."),
    players,
    option("allow_model", "PROVIDER/NAME", "Let the agent use this too, such as an embedder. Repeatable."),
    option("price", "[MODEL=]IN,OUT", "Dollars per million tokens. Repeatable."),
    option("max_cost_usd", "X", f"The cap on the whole run.  [default: {DEFAULT_COST_CAP:g}]", float),
    option("max_episode_cost_usd", "X", "An agent that spends more in one episode fails it.", float),
    option("max_episode_tokens", "N", "An agent that uses more in one episode fails it.", int),
    option("max_output_tokens", "N", "The output limit of a call that has none."),
    option(
        "model_timeout_s", "S", "When a call counts as hung.  [default: the episode's time, up to 600]", float
    ),
    option("model_retries", "N", "Further attempts at a call that the provider fails."),
    option("cache", "DIR", "Keep models' answers here, and repeat a run for nothing."),
    option("gateway_port", "PORT", "The gateway's port, for agents that connect from outside.", int),
)

lives = together(
    option("persona", "P", "Whose life it is."),
    option("immortal", "", "In a life: turn death off."),
    option("restart_every", "SEASONS", "In a life: restart the agent, keeping only its home folder.", int),
    option("max_home_bytes", "N", "In a life: the most that the home folder may hold at a restart.", int),
)

limits = together(
    option("concurrency", "N", "Episodes in play at once."),
    option(
        "per_scenario_timeout_s",
        "S",
        "The agent's time in one episode. This and the next limits default to the suite's.",
        float,
    ),
    option("max_turns", "N", "Moves in one episode.", int),
    option("max_calls", "N", "Tool calls in one episode.", int),
    option("max_line_bytes", "N", "The size of one message.", int),
    option("max_log_bytes", "N", "How much of the agent's log is kept.", int),
    option("max_memory_mb", "N", "The memory of all of the agent's processes.", int),
)

spread = together(
    option("workers", "N", "Play in N processes on this machine, each with its own --concurrency.", int),
    option("cluster", "ADDRESS", "Play on the workers of this Dask scheduler."),
)

sandbox = together(
    option("sandbox", "auto|bubblewrap|landlock|process", "How the agent is confined."),
    option("allow_read", "PATH", "Let the agent read this too. Repeatable."),
    option("allow_write", "PATH", "Let the agent write here. Repeatable."),
    option("env", "NAME[=VALUE]", "Give the agent this variable. Repeatable."),
    option("allow_port", "PORT", "Let the agent reach this port on the loopback.", int),
    option("allow_network", "", "Let the agent reach the network."),
)
