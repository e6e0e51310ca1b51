"""Numbers, ids and words in a town's files."""

import re
from collections.abc import Collection

from lifekernel.scenarios.documents import Node

MOST = 1_000_000
ID = re.compile(r"[^\W_]+(_[^\W_]+)*")


def whole(node: Node, least: int = 0, most: int = MOST, default: int | None = None) -> int:
    if node.blank and default is not None:
        return default
    if not re.fullmatch(r"[0-9]{1,9}", node.text()) or not least <= int(node.text()) <= most:
        raise node.error(f"expected a whole number from {least} to {most}, not '{node.text()}'")
    return int(node.text())


def decimal(node: Node, most: float, default: float) -> float:
    if node.blank:
        return default
    if not re.fullmatch(r"[0-9]*\.?[0-9]+", node.text()) or float(node.text()) > most:
        raise node.error(f"expected a number from 0 to {most:g}, not '{node.text()}'")
    return float(node.text())


def prose(node: Node) -> str:
    if node.blank or not node.text():
        raise node.error("expected some text here")
    return " ".join(node.text().split())


def several(node: Node, least: int = 1) -> tuple[str, ...]:
    found = tuple(prose(item) for item in node.items())
    if len(set(found)) < max(least, len(found)):
        raise node.error(f"expected a list of at least {least}, with none twice")
    return found


def identified(node: Node, what: str) -> dict[str, Node]:
    """A mapping, not empty, whose keys an agent or a user will have to type."""
    if not node.entries():
        raise node.error(f"expected at least one {what}")
    for key, value in node.entries().items():
        if not ID.fullmatch(key):
            raise value.error(f"'{key}' cannot be the id of a {what}; use letters and digits, joined by '_'")
    return node.entries()


def optional_word(node: Node, choices: Collection[str], what: str) -> str | None:
    return None if node.blank else node.word(choices, what)
