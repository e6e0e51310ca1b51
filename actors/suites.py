"""Finding suites. The built-in ones are found as any other package's are."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

from lifekernel.protocol.errors import InputError, suggest
from lifekernel.protocol.suite import Suite


@cache
def installed_suites() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="lifekernel.suites")}


def load_suite(name: str) -> Suite:
    if name not in installed_suites():
        raise InputError(f"no suite is named '{name}'; {suggest(name, installed_suites())}")
    suite: Suite = installed_suites()[name].load()()
    return suite
