"""Reading files of JSON or JSON Lines. An error never quotes a value, since it may be a secret."""

import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import orjson
from attrs import frozen

from lifekernel.protocol.codec import depth_exceeds
from lifekernel.protocol.errors import FileError, InputError, Problem

MAX_FILE_BYTES = 64 << 20
MAX_DEPTH = 64

# Files that were joined end to end have a byte-order mark in the middle.
_START = re.compile(r"[^\s\ufeff]")
_TOKEN = re.compile(r'("(?:[^"\\]++|\\.)*+")(\s*+:)?|[\[\]{}]')
_SURROGATE = re.compile("[\ud800-\udfff]")
_HINTS = {
    ("```",): "remove the Markdown fence",
    ("//", "/*", "#"): "JSON has no comments",
    ("}", "]"): "look for a spare comma or a missing value before this bracket",
    ("'", "\u201c"): "JSON takes only straight double quotes",
}


@frozen
class Number:
    """A number as it was spelled, so that 12.50 stays a price and no digit is rounded away."""

    text: str


class _Unfit(ValueError):
    """JSON that repeats a key, or is nested too deeply."""


def read_records(path: Path, shown: Callable[[str], str]) -> Iterator[tuple[int, Any]]:
    """Each top-level value, and the line where it starts. `shown` makes a key fit for an error message."""
    text, line, start, end = _text_of(path), 1, 0, 0
    while found := _START.search(text, end):
        line, start = line + text.count("\n", start, found.start()), found.start()
        try:
            value, end = _decode(text, start)
        except json.JSONDecodeError as error:
            raise FileError(Problem(str(path), *_syntax_fault(error, line))) from None
        except _Unfit:
            place, cause = next(_faults(text, start, shown), (start, "nested too deeply"))
            raise FileError(Problem(str(path), text.count("\n", 0, place) + 1, cause)) from None
        yield line, value


def embedded(text: str) -> Any:
    """The object or list that a string holds, as a call's arguments do. None if it holds anything else."""
    text = text.strip()
    if not text.startswith(("{", "[")):
        return None
    try:
        value, end = _decode(text, 0)
    except ValueError:
        return None
    return value if end == len(text) else None


def dumps(value: object) -> str:
    return orjson.dumps(value, default=lambda number: orjson.Fragment(number.text)).decode()


def well_formed(text: str) -> str:
    """JavaScript that cuts a string short often leaves half an emoji, which UTF-8 cannot hold."""
    return _SURROGATE.sub("\ufffd", text)


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    if len(data) > MAX_FILE_BYTES:
        raise FileError(
            Problem(str(path), 1, f"the file is larger than {MAX_FILE_BYTES >> 20} MiB; split it")
        )
    try:
        return data.decode(json.detect_encoding(data)).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise FileError(Problem(str(path), line, "this is not UTF-8 text; save the file as UTF-8")) from None


def _distinct(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(entries := dict(pairs)) < len(pairs):
        raise _Unfit
    return entries


_DECODER = json.JSONDecoder(
    object_pairs_hook=_distinct, parse_float=Number, parse_int=Number, parse_constant=lambda _: None
)


def _decode(text: str, start: int) -> tuple[Any, int]:
    try:
        value, end = _DECODER.raw_decode(text, start)
    except RecursionError:
        raise _Unfit from None
    if depth_exceeds(value, MAX_DEPTH):
        raise _Unfit
    return value, end


def _syntax_fault(error: json.JSONDecodeError, first_line: int) -> tuple[int, str]:
    if not error.doc[error.pos :].strip() or error.msg.startswith("Unterminated"):
        return first_line, "not valid JSON: the file ends in the middle of the record that starts here"
    cause = _cause(error)
    within = f", in the record that starts on line {first_line}" * (error.lineno != first_line)
    return error.lineno, f"not valid JSON at column {error.colno}{within}: {cause}"


def _cause(error: json.JSONDecodeError) -> str:
    if error.msg.startswith("Invalid control"):
        return "a line break or tab in a string"
    hints = (hint for mark, hint in _HINTS.items() if error.doc.startswith(mark, error.pos))
    return next(hints, error.msg.removesuffix(" at").lower())


def _faults(text: str, start: int, shown: Callable[[str], str]) -> Iterator[tuple[int, str]]:
    """Where a value is unfit, which the decoder does not tell."""
    open_keys: list[set[str]] = []
    for token in _TOKEN.finditer(text, start):
        if token[0] in ("{", "["):
            open_keys.append(set())
            if len(open_keys) > MAX_DEPTH:
                yield token.start(), f"nested more than {MAX_DEPTH} deep"
        elif token[0] in ("}", "]"):
            open_keys.pop()
        elif token[2]:
            if (key := json.loads(token[1])) in open_keys[-1]:
                yield token.start(), f"the key '{shown(key)[:60]}' appears twice"
            open_keys[-1].add(key)
