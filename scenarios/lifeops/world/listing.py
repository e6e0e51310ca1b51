"""What the search tools share: forgiving matches, and pages."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import chain, islice
from typing import TypeVar

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.world.records import ToolError
from lifekernel.scenarios.lifeops.world.state import State
from lifekernel.scenarios.lifeops.world.table import R, listing_order, words

T = TypeVar("T")

PAGE = 20
MAX_PAGE = 100
MAX_OFFSET = 10_000
MAX_QUERY = 300
COUNT_AHEAD = 100
"""How far past a page we look for the end, to give a total without reading a whole mailbox."""


_FILLER = frozenset(words("a about an and at by for from in is me my of on or s the to with"))


def page(
    plural: str, found: Iterable[T], show: Callable[[T], JsonObject], limit: int, offset: int, note: str = ""
) -> JsonObject:
    if not 0 <= offset <= MAX_OFFSET:
        raise ToolError("bad_arguments", f"'offset' must be from 0 to {MAX_OFFSET}; narrow the search")
    stop = offset + (min(limit, MAX_PAGE) if limit > 0 else PAGE)
    seen = found if isinstance(found, list) else list(islice(found, stop + COUNT_AHEAD))
    listing: JsonObject = {plural: [show(item) for item in seen[offset:stop]]}
    if seen is found or len(seen) < stop + COUNT_AHEAD:
        listing["total"] = len(seen)
    if len(seen) > stop:
        listing["next_offset"] = stop
    if note:
        listing["note"] = note
    return listing


def matching(state: State, kind: type[R], query: str, keep: Callable[[R], bool]) -> tuple[Iterable[R], str]:
    """The records that match `query` and pass `keep`. Failing that, the nearest, with a note."""
    check_query(query)
    exact = filter(keep, _search(state, kind, query))
    if first := next(exact, None):
        ignored = query.strip(" *") and not words(query)
        note = "A search sees only letters and digits, so all match." if ignored else ""
        return chain([first], exact), note
    nearest = _nearest(state, kind, query, keep)
    return nearest, "Nothing matches every word of the query. These match the most." if nearest else ""


def check_query(query: str) -> None:
    if len(query) > MAX_QUERY:
        raise ToolError("bad_arguments", f"a search can have {MAX_QUERY} characters; a few words work best")


def has_words(text: str, query: str) -> bool:
    """Whether a search for `query` would find `text`."""
    found = words(text)
    return all(any(word.startswith(prefix) for word in found) for prefix in words(query))


def _search(state: State, kind: type[R], query: str) -> Iterable[R]:
    if " OR " not in query:
        return state.search(kind, query)
    alternatives = filter(words, query.split(" OR "))
    found = {record.id: record for each in alternatives for record in state.search(kind, each)}
    return sorted(found.values(), key=listing_order)


def _nearest(state: State, kind: type[R], query: str, keep: Callable[[R], bool]) -> list[R]:
    """The records with the most words of `query`. Those with its rarer words come first."""
    stems = {
        word.removesuffix("s") if len(word) > 3 else word for word in words(query) if word not in _FILLER
    }
    records: dict[str, R] = {}
    frequencies = defaultdict(list)
    for stem in stems:
        hits = list(filter(keep, state.search(kind, stem)))
        for record in hits:
            records[record.id] = record
            frequencies[record.id].append(len(hits))
    most = max(map(len, frequencies.values()), default=0)
    best = (record for record in records.values() if len(frequencies[record.id]) == most)
    return sorted(best, key=lambda record: (sum(frequencies[record.id]), listing_order(record)))
