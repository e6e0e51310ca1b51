"""What every command shares: `--verbose`, the exit statuses, and errors without tracebacks."""

import os
import sys
from enum import IntEnum
from typing import Any

import click

from lifekernel.kernel.reports.escaping import printable
from lifekernel.protocol.errors import InputError, causes


class Status(IntEnum):
    OK = 0
    FAILED = 1
    BAD_INPUT = 2
    INCOMPLETE = 3


class Command(click.Command):
    """Its function may return a `Status`."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.params.append(click.Option(["--verbose"], is_flag=True, help="Show the traceback of an error."))

    def invoke(self, ctx: click.Context) -> None:
        verbose = ctx.params.pop("verbose")
        try:
            status = super().invoke(ctx) or Status.OK
            sys.stdout.flush()
        except BrokenPipeError:
            # The reader has had enough, as `head` does. Python must not try to flush again at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            status = Status.OK
        except KeyboardInterrupt:
            status = Status.INCOMPLETE
        except Exception as error:
            status = _report(error, verbose=verbose)
        ctx.exit(status)


def _report(error: Exception, *, verbose: bool) -> Status:
    if verbose:
        sys.excepthook(type(error), error, error.__traceback__)
    if isinstance(error, InputError):
        say(f"error: {error}", err=True)
        return Status.BAD_INPUT
    say(f"internal error: {causes(error)[0]!r}\nRun it again with --verbose to see where.", err=True)
    return Status.INCOMPLETE


def say(text: str = "", *, err: bool = False) -> None:
    stream = sys.stderr if err else sys.stdout
    encoding = stream.encoding or "utf-8"
    stream.write(printable(text).encode(encoding, "backslashreplace").decode(encoding) + "\n")


def say_json(value: object) -> None:
    import json

    sys.stdout.write(json.dumps(value, indent=2) + "\n")
