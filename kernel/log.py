"""The kernel's log. It goes to stderr, also when a program that calls us has not set structlog up."""

import sys
from collections.abc import Callable

import structlog


class _Stderr:
    """Looks stderr up for each line, because a progress bar stands in for it while it is shown."""

    def __getattr__(self, level: str) -> Callable[[str], None]:
        return lambda line: print(line, file=sys.stderr)


log: structlog.typing.FilteringBoundLogger = structlog.wrap_logger(_Stderr())
