"""What a model judge is shown of a conversation."""

from collections.abc import Iterable, Sequence

import orjson

from lifekernel.protocol.messages import Call, JsonObject, Result
from lifekernel.protocol.suite import Exchange
from lifekernel.scenarios.lifeops.language.layout import LONGEST_REPLY

MAX_WORK_SHOWN = 200_000
"""Characters of all the calls and their results together."""
CUT = " [cut short]"


def conversation(dialogue: Sequence[Exchange]) -> list[JsonObject]:
    work = [[_written(call, result) for call, result in each.work] for each in dialogue]
    room = _fair_share((len(text) for steps in work for step in steps for text in step), MAX_WORK_SHOWN)
    return [
        {
            "person": each.speech.observation and each.speech.observation.text,
            **({"calls": [_within(room, *step) for step in steps]} if steps else {}),
            "assistant": each.reply[:LONGEST_REPLY],
        }
        for each, steps in zip(dialogue, work, strict=True)
    ]


def _written(call: Call, result: Result) -> tuple[str, str]:
    outcome = f"failed: {result.error.message}" if result.error else _compact(result.value)
    return f"{call.name} {_compact(call.arguments)}", outcome


def _compact(value: object) -> str:
    """Single quotes need no escaping once this is itself a JSON string."""
    return orjson.dumps(value).decode().replace('"', "'")


def _fair_share(lengths: Iterable[int], total: int) -> int:
    """Where the longest must be cut for all to fit. So no flood of listings pushes out a short mail."""
    rest = sorted(lengths, reverse=True)
    while rest and rest[-1] * len(rest) <= total:
        total -= rest.pop()
    return total // len(rest) if rest else MAX_WORK_SHOWN


def _within(room: int, call: str, result: str) -> JsonObject:
    """The two stay apart, so that the agent's arguments cannot pass for a result."""
    texts = {"call": call, "result": result}
    return {key: text if len(text) <= room else text[:room] + CUT for key, text in texts.items()}
