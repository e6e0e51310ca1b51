"""Storing a conversation's requests without its history in every one."""

from collections.abc import Iterable, Iterator
from typing import Any

from lifekernel.protocol.messages import JsonObject

_REMEMBERED = 8
"""An agent may keep several conversations going, each built on its own last request."""


class Abridger:
    """Writes a request as its difference from a recent one.

    `back` says how many requests ago that one was, `same` names the fields that are unchanged, `keep` gives
    for a list how many of its items are, and `body` holds the rest.
    """

    def __init__(self) -> None:
        self._recent: list[JsonObject] = []

    def abridge(self, body: JsonObject) -> JsonObject:
        body = _sharing(body, self._recent[-1]) if self._recent else body
        options = [_difference(body, base, back) for back, base in enumerate(reversed(self._recent), 1)]
        self._recent = [*self._recent[1 - _REMEMBERED :], body]
        return max(
            options, key=lambda each: (sum(each["keep"].values()), len(each["same"])), default={"body": body}
        )


def _sharing(body: JsonObject, base: JsonObject) -> JsonObject:
    """An equal request that holds the very items of `base`, so that each is kept and compared only once."""
    keep = _kept(body, base)
    return body | {name: base[name][:count] + body[name][count:] for name, count in keep.items()}


def _kept(body: JsonObject, base: JsonObject) -> dict[str, int]:
    return {
        name: _shared(value, base[name])
        for name, value in body.items()
        if isinstance(value, list) and isinstance(base.get(name), list)
    }


def _difference(body: JsonObject, base: JsonObject, back: int) -> JsonObject:
    keep = _kept(body, base)
    same = [name for name in body if name not in keep and name in base and base[name] == body[name]]
    rest = {
        name: value[keep[name] :] if name in keep else value
        for name, value in body.items()
        if name not in same
    }
    return {"back": back, "same": same, "keep": keep, "body": rest}


def _shared(these: list[Any], those: list[Any]) -> int:
    for at, (this, that) in enumerate(zip(these, those, strict=False)):
        if this is not that and this != that:
            return at
    return min(len(these), len(those))


def restore(abridged: Iterable[JsonObject]) -> Iterator[JsonObject]:
    """The whole requests, given all of an episode's in order."""
    recent: list[JsonObject] = []
    for each in abridged:
        body = dict(each["body"])
        if "back" in each:
            base = recent[-each["back"]]
            body |= {name: base[name] for name in each["same"]}
            body |= {name: base[name][:count] + body[name] for name, count in each["keep"].items()}
        recent = [*recent[1 - _REMEMBERED :], body]
        yield body
