"""`play`."""

import os
import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

import click

from lifekernel.kernel.cli import flags
from lifekernel.kernel.cli.command import Command, Status, say
from lifekernel.kernel.cli.flags import option
from lifekernel.kernel.reports.escaping import printable
from lifekernel.kernel.reports.text import describe
from lifekernel.kernel.runs.options import PLAY, Options
from lifekernel.protocol.errors import InputError

_PROMPT = "> "

guest_flags = flags.together(
    flags.selection,
    option("seed", "N", "The first seed: any 64-bit number."),
    option("seeds", "K", "Play seeds N to N+K-1, each another world."),
    option("repeats", "R", "Play each world this many times."),
    option("persona", "P", "Whose life it is."),
    option("immortal", "", "In a life: turn death off."),
    flags.players,
    option("price", "[MODEL=]IN,OUT", "Dollars per million tokens. Repeatable."),
    option("max_cost_usd", "X", "The cap on what those two models may cost.", float),
    option("max_turns", "N", "Moves in one episode.  [default: the suite's]", int),
    option("max_calls", "N", "Tool calls in one episode.  [default: the suite's]", int),
    option("out", "DIR", "The run folder, or an unfinished one to carry on.  [default: a new one in runs/]"),
)


@click.command(cls=Command)
@guest_flags
@option("per_scenario_timeout_s", "S", "Your time in one episode.  [default: no limit]", float)
@click.option(
    "--input",
    "source",
    metavar="PATH",
    type=click.Path(path_type=Path),
    help="Read lines from this file, not stdin. A FIFO stays open from one writer to the next.",
)
def play(source: Path | None, **given: Any) -> Status:
    """Be the agent yourself: see what an agent sees, and then the verdict."""
    from lifekernel.kernel.cli.progress import open_watcher
    from lifekernel.kernel.guests.desk import Desk
    from lifekernel.kernel.guests.terminal import Terminal

    with ExitStack() as stack:
        stack.enter_context(open_watcher())
        if source is None and sys.stdin.isatty():
            read = _keyboard(lambda: [*terminal.tools, *(f"/{name}" for name in terminal.commands)])
        else:
            read = partial(_echo_line, stack.enter_context(_open(source)) if source else sys.stdin.buffer)
        terminal = Terminal(read, _write)
        desk = stack.enter_context(Desk(Options(agent=PLAY, **given)))
        try:
            terminal.play(desk)
        except (EOFError, KeyboardInterrupt):
            say()
    summary = desk.close()
    # Each failure has been shown already, with its verdict.
    say(describe(summary | {"failures": []}))
    return Status.OK if summary["complete"] else Status.INCOMPLETE


def _open(path: Path) -> BinaryIO:
    try:
        # While we too hold a FIFO open for writing, it does not end when a writer closes it.
        return os.fdopen(os.open(path, os.O_RDWR), "rb") if path.is_fifo() else path.open("rb")
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None


def _echo_line(stream: BinaryIO) -> str:
    """The next line, shown as if it had been typed."""
    if not (data := stream.readline()):
        raise EOFError
    line = data.decode(errors="replace").rstrip("\r\n")
    say(_PROMPT + line)
    return line


def _keyboard(words: Callable[[], Iterable[str]]) -> Callable[[], str]:
    def complete(text: str, index: int) -> str | None:
        return [*(f"{word} " for word in words() if word.startswith(text)), None][index]

    with suppress(ImportError):
        import readline

        readline.set_completer(complete)
        readline.set_completer_delims(" ")
        readline.parse_and_bind(
            "bind ^I rl_complete" if "libedit" in str(readline.__doc__) else "tab: complete"
        )
    return lambda: input(_PROMPT).encode(errors="replace").decode()


def _write(text: str, role: str) -> None:
    if sys.stdout.isatty():
        from rich.console import Console

        styles = {"heading": "bold", "heard": "cyan", "good": "bold green", "bad": "red"}
        Console().print(printable(text), style=styles.get(role), markup=False, highlight=False, emoji=False)
    else:
        say(text)
    sys.stdout.flush()
