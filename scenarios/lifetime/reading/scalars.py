"""Numbers, ids and words in a town's files."""

import re
from collections.abc import Callable, Collection
from typing import TypeVar

from lifekernel.scenarios.documents import Node
from lifekernel.scenarios.gathering import each_entry

T = TypeVar("T")

MOST = 1_000_000
ID = re.compile(r"[^\W_]+(_[^\W_]+)*")


def whole(node: Node, least: int = 0, most: int = MOST) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", node.text()) or not least <= int(node.text()) <= most:
        raise node.error(f"expected a whole number from {least} to {most}, not '{node.text()}'")
    return int(node.text())


def positive(node: Node) -> int:
    return whole(node, 1)


def decimal(node: Node, most: float) -> float:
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


def by_id(what: str, read: Callable[[str, Node], T]) -> Callable[[Node], dict[str, T]]:
    """The reader of a mapping, not empty, whose keys an agent or a user will have to type."""

    def entry(key: str, node: Node) -> T:
        if not ID.fullmatch(key):
            raise node.error(f"'{key}' cannot be the id of a {what}; use letters and digits, joined by '_'")
        return read(key, node)

    def mapping(node: Node) -> dict[str, T]:
        if not node.entries():
            raise node.error(f"expected at least one {what}")
        return each_entry(node.entries(), entry)

    return mapping


def one_of(choices: Collection[str], what: str) -> Callable[[Node], str]:
    return lambda node: node.word(choices, what)


def or_else(default: T, read: Callable[[Node], T]) -> Callable[[Node], T]:
    return lambda node: default if node.blank else read(node)
