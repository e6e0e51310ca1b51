"""Reading scenario files: YAML in which every scalar is text and every node knows its line.

Nothing is guessed from a scalar's looks, so `no` and `15:30` stay what they are until their place in
the file says what they mean. No tag is honoured, so no file can run code.
"""

import codecs
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml
from attrs import evolve, frozen

from lifekernel.protocol.errors import FileError, Problem, suggest
from lifekernel.protocol.suite import Source

MAX_FILE_BYTES = 1 << 20
MAX_DEPTH = 32
MAX_NODES = 100_000
MAX_CHARACTERS = 2 * MAX_FILE_BYTES
"""These three hold with aliases expanded, so that a small file cannot stand for a huge one."""
MAX_PROBLEMS = 50
"""When this many are found in one list or mapping, the rest of it is not looked at."""

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_HINTS = {
    "\t": "indent with spaces, not tabs",
    "\xa0": "replace the no-break space on this line or the one before with a plain space",
    "```": "remove the Markdown fence",
    "maximum nesting": "look for brackets that are never closed",
}


@frozen(eq=False)
class Node:
    """A scalar, a list or a mapping. Each accessor raises a `FileError` if it is another."""

    content: "str | list[Node] | dict[str, Node]"
    file: str
    line: int
    quoted: bool = False

    def problem(self, message: str) -> Problem:
        return Problem(self.file, self.line, message)

    def error(self, message: str) -> FileError:
        return FileError(self.problem(message))

    @property
    def blank(self) -> bool:
        return self.content in ("", "~", "null") and not self.quoted

    def text(self) -> str:
        if not isinstance(self.content, str):
            raise self.error(
                "expected text here; if it holds ': ' or starts with a bracket, put it in quotes"
            )
        return self.content

    def word(self, choices: Collection[str], what: str) -> str:
        """One of `choices`, in any letter case."""
        word = self.text().strip().lower()
        if word not in choices:
            raise self.error(f"unknown {what} '{self.text()}'; {suggest(word, choices)}")
        return word

    def items(self) -> list["Node"]:
        """The items of a list, less the empty ones. Anything else is a list of one."""
        items = self.content if isinstance(self.content, list) else [self]
        return [item for item in items if not item.blank]

    def entries(self) -> dict[str, "Node"]:
        if self.blank:
            return {}
        if not isinstance(self.content, dict):
            raise self.error("expected 'key: value' pairs here")
        return self.content

    def fields(self, required: Collection[str] = (), optional: Collection[str] = ()) -> dict[str, "Node"]:
        """The entries of a mapping that has every required key, and none but the optional ones besides."""
        entries, known = self.entries(), [*required, *optional]
        unknown = [key for key in entries if key not in known][:MAX_PROBLEMS]
        problems = [_unknown_key(key, entries[key], known) for key in unknown] or [
            self.problem(f"'{key}' is missing; add it") for key in required if key not in entries
        ]
        if problems:
            raise FileError(*problems)
        return entries

    def children(self) -> Iterable["Node"]:
        if isinstance(self.content, str):
            return ()
        return self.content.values() if isinstance(self.content, dict) else self.content

    def get(self, key: str) -> "Node":
        """The value under `key`, or a blank."""
        return self.entries().get(key) or Node("", self.file, self.line)


def _unknown_key(key: str, value: Node, known: Collection[str]) -> Problem:
    # In `{title: Eggs, and milk}`, YAML takes what follows the comma for a key with no value.
    comma = "; or if it is text after a comma, put the whole text in quotes" if value.blank else ""
    return value.problem(f"unknown key '{key}'; {suggest(key, known)}{comma}")


def read_source(path: Path, name: str) -> Source:
    """A file as text, whatever its Unicode encoding and line ends."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        cause = f"cannot read this file: {error.strerror}; check its path and permissions"
        raise FileError(Problem(name, 1, cause)) from None
    if len(data) > MAX_FILE_BYTES:
        raise FileError(Problem(name, 1, f"the file is larger than {MAX_FILE_BYTES >> 20} MiB; split it"))
    encoding = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), "utf-8-sig")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise FileError(Problem(name, line, "this is not UTF-8 text; save the file as UTF-8")) from None
    return Source(name, text.replace("\r\n", "\n").replace("\r", "\n"))


def try_source(path: Path, name: str) -> Source:
    """Like `read_source`, but what is wrong is left for `parse` to raise."""
    try:
        return read_source(path, name)
    except FileError as error:
        return Source(name, "", error.problems)


def parse(source: Source) -> Node:
    if source.problems:
        raise FileError(*source.problems)
    if control := _CONTROL.search(source.text):
        line = source.text.count("\n", 0, control.start()) + 1
        cause = f"control character U+{ord(control[0]):04X}; remove it, and save the file as UTF-8"
        raise FileError(Problem(source.name, line, cause))
    try:
        composed = unicodedata.normalize("NFC", source.text)
        return _Builder(source.name, yaml.parse(composed, _LOADER)).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        # The parser often stumbles a line after the character that is to blame.
        text = "".join(source.text.split("\n")[max(0, line - 1) : line + 1])
        hints = (hint for mark, hint in _HINTS.items() if mark in text or mark in str(error.problem))
        hint = next(hints, "check the indentation, and quote text with ': '")
        raise FileError(Problem(source.name, line + 1, f"not valid YAML: {error.problem}; {hint}")) from None


class _Builder:
    def __init__(self, file: str, events: Iterator[Any]) -> None:
        self._file = file
        self._events = events
        self._anchors: dict[str, Node] = {}
        self._nodes = self._characters = 0

    def document(self) -> Node:
        roots = [self._node(event, 0) for event in self._events if isinstance(event, yaml.NodeEvent)]
        roots = [root for root in roots if not root.blank]
        if not roots:
            raise FileError(Problem(self._file, 1, "the file is empty; fill it in, or remove it"))
        if len(roots) > 1:
            raise roots[1].error("a file holds one YAML document; move this one to a file of its own")
        return roots[0]

    def _node(self, event: Any, depth: int) -> Node:
        here = Node("", self._file, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise here.error(
                    f"no '&{event.anchor}' is complete before this alias; quote text that starts with '*'"
                )
            self._expand(self._anchors[event.anchor], depth, here)
            return self._anchors[event.anchor]
        if event.tag:
            raise here.error(f"tags such as '{event.tag}' are not allowed; quote text that starts with '!'")
        self._count(getattr(event, "value", ""), depth, here)
        node = Node(self._content(event, depth), here.file, here.line, bool(getattr(event, "style", None)))
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _content(self, event: Any, depth: int) -> str | list[Node] | dict[str, Node]:
        if isinstance(event, yaml.ScalarEvent):
            return str(event.value).strip()
        children = []
        while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
            children.append(self._node(child, depth + 1))
        if isinstance(event, yaml.SequenceStartEvent):
            return children
        entries: dict[str, Node] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if key.text().lower() in entries:
                raise key.error(f"the key '{key.text()}' appears twice; merge the two, or rename one")
            # A block starts below its key, and the key is where a reader looks for it.
            block = not isinstance(value.content, str)
            entries[key.text().lower()] = evolve(value, line=key.line) if block else value
        merged = [base.entries() for base in entries.pop("<<").items()] if "<<" in entries else []
        return {key: value for layer in [*merged[::-1], entries] for key, value in layer.items()}

    def _expand(self, node: Node, depth: int, alias: Node) -> None:
        self._count(node.content if isinstance(node.content, str) else "", depth, alias)
        for child in node.children():
            self._expand(child, depth + 1, alias)

    def _count(self, text: str, depth: int, here: Node) -> None:
        self._nodes += 1
        self._characters += len(text)
        if depth > MAX_DEPTH:
            raise here.error(f"nested more than {MAX_DEPTH} deep; look for brackets that are never closed")
        if self._nodes > MAX_NODES or self._characters > MAX_CHARACTERS:
            most = f"{MAX_NODES} nodes" if self._nodes > MAX_NODES else f"{MAX_CHARACTERS} characters"
            raise here.error(f"more than {most} once aliases are expanded; split the file")
