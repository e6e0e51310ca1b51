"""Finding the JSON object in a model's answer, which may come fenced or with a sentence around it."""

import json
from typing import Any

_MAX_STARTS = 50


def json_in(text: str, key: str) -> dict[str, Any] | None:
    """The one object in `text` that has `key`. Two that differ are as unreadable as none."""
    found: list[dict[str, Any]] = []
    at = 0
    for _ in range(_MAX_STARTS):
        if (at := text.find("{", at)) < 0:
            break
        try:
            value, at = json.JSONDecoder().raw_decode(text, at)
        except (ValueError, RecursionError):
            at += 1
            continue
        if key in value and value not in found:
            found.append(value)
    return found[0] if len(found) == 1 else None
