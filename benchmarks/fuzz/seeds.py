"""Sound inputs for each target to start from."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import chdir
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from support.commands import ROOT
from support.short_life import short_life

_USAGE = {"prompt_tokens": 9, "completion_tokens": 2, "input_tokens": 9, "output_tokens": 2}


@cache
def short_town() -> dict[str, str]:
    with TemporaryDirectory() as folder, chdir(folder):
        return {file.name: file.read_text("utf-8") for file in sorted(Path(short_life()[-1]).iterdir())}


def _replies() -> list[Any]:
    rows = (ROOT / "tests/models/model_replies.jsonl").read_text("utf-8").splitlines()
    return [json.loads(row)["reply"] for row in rows]


def _lines() -> Iterator[str]:
    yield '{"type": "ready", "protocol": 1}\nA line of log.\n{"type": "reply", "text": "Done \\ud83d"}\n'
    yield '{"type": "calls", "calls": [{"id": "1", "name": "a", "arguments": {"b": [1, 2.5, null]}}]}\r\n'
    yield '\ufeff{"type": "note", "kind": "seen", "data": {"a": true}}'


def _tags() -> Iterator[str]:
    yield from (reply for reply in _replies() if isinstance(reply, str))
    yield "<think>Hm.</think><tool_call>{'tool': 'a', 'args': {'b': (-1, 2.5, None, 'c')}}</tool_call>"


def _answers() -> Iterator[str]:
    blocks = [{"type": "thinking", "thinking": "Hm."}, {"type": "text", "text": "Hello."}]
    call = {"type": "tool_use", "id": "1", "name": "a", "input": {"b": 1}}
    chats = [{"choices": [{"message": reply}]} for reply in _replies() if isinstance(reply, dict)]
    others = [{"content": [*blocks, call]}, {"error": {"code": 429, "type": "a", "message": "Wait."}}]
    for answer in (*chats, *others, {"type": "response.completed", "output": [], "data": []}):
        yield (text := json.dumps({"id": "1", "usage": _USAGE} | answer))
        yield f"event: message\ndata: {text}\n\ndata: [DONE]\n\n"
    yield "Wed, 21 Oct 2015 07:28:00 +0100"


def _families() -> Iterator[str]:
    """Each with its first case alone, so that a change falls on something that is validated."""
    for file in sorted((ROOT / "scenarios/lifeops/corpus").rglob("*.yaml")):
        head, mark, cases = file.read_text("utf-8").partition("\ncases:\n")
        yield head + mark + "".join(re.split(r"(?m)^(?=  \w+:)", cases)[:2])


def _towns() -> Iterator[str]:
    return (f"# {name}\n{text}" for name, text in short_town().items())


SEEDS: dict[str, Callable[[], Iterator[str]]] = {
    "lines": _lines,
    "tags": _tags,
    "answers": _answers,
    "family": _families,
    "town": _towns,
}
