"""map.yaml, economy.yaml and history.yaml."""

import re
from collections.abc import Collection
from functools import partial

from lifekernel.protocol.errors import suggest
from lifekernel.scenarios.documents import Node
from lifekernel.scenarios.gathering import Readers, each, each_entry, read_keys
from lifekernel.scenarios.lifetime.reading.scalars import (
    by_id,
    decimal,
    one_of,
    or_else,
    positive,
    prose,
    whole,
)
from lifekernel.scenarios.lifetime.town import (
    DIETS,
    GRAIN,
    SEASONS,
    SUPPLIES,
    Calendar,
    Economy,
    Good,
    Happening,
    Job,
    Map,
    Place,
)

WATER, BRIDGE = "~", "="
PLACE_KINDS = ("church", "palace", "market", "workshop", "tavern", "quay", "square", "homes")
CONDITIONS = ("famine", "plague", "war")

_FACTOR = or_else(1.0, partial(decimal, most=20))
_CHANCE = or_else(0.0, partial(decimal, most=1))


def read_map(root: Node) -> Map:
    fields = root.fields(("districts", "tiles", "places"))
    districts = each_entry(fields["districts"].entries(), _district)
    tiles = _tiles(fields["tiles"], districts)
    return Map(
        tiles, districts, by_id("place", lambda _, node: _place(node, tiles, districts))(fields["places"])
    )


def _district(letter: str, name: Node) -> str:
    if not re.fullmatch("[a-z]", letter):
        raise name.error(f"a district's key is the one letter that marks its tiles, not '{letter}'")
    return prose(name)


def _tiles(rows: Node, districts: Collection[str]) -> tuple[str, ...]:
    if not rows.items():
        raise rows.error("expected a list of rows of tiles")
    width = len(rows.items()[0].text().lower())

    def read(node: Node) -> str:
        row = node.text().lower()
        if len(row) != width:
            raise node.error(f"this row has {len(row)} tiles, and the first has {width}; make them equal")
        if unknown := sorted(set(row) - {WATER, BRIDGE, *districts}):
            raise node.error(f"unknown tile '{unknown[0]}'; use {WATER}, {BRIDGE} or a district's letter")
        return row

    return tuple(each(rows.items(), read))


def _place(node: Node, tiles: tuple[str, ...], districts: dict[str, str]) -> Place:
    position = {"x": partial(whole, most=len(tiles[0]) - 1), "y": partial(whole, most=len(tiles) - 1)}
    values = read_keys(node, {"name": prose, "kind": one_of(PLACE_KINDS, "kind"), **position})
    x, y = values["x"], values["y"]
    if tiles[y][x] not in districts:
        raise node.error(f"the tile at x {x}, y {y} is not land; both count from 0 at the top left")
    return Place(**values, district=districts[tiles[y][x]])


def read_economy(root: Node, places: Collection[str]) -> Economy:
    readers: Readers = {
        "currency": prose,
        "rent": whole,
        "fare": whole,
        "credit": whole,
        "interest": partial(whole, most=100),
        "food": lambda node: read_keys(node, dict.fromkeys(DIETS, positive)),
        "goods": _goods,
        "jobs": by_id("job", lambda _, node: _job(node, places, root.get("goods").entries())),
    }
    return Economy(**read_keys(root, readers))


def _goods(node: Node) -> dict[str, Good]:
    goods = by_id("good", lambda _, good: Good(**read_keys(good, {"name": prose, "price": positive})))(node)
    if missing := [supply for supply in SUPPLIES if supply not in goods]:
        raise node.error(f"'{missing[0]}' is missing; every town sells {' and '.join(SUPPLIES)}")
    return goods


def _job(node: Node, places: Collection[str], goods: Collection[str]) -> Job:
    needs = or_else(None, one_of([good for good in goods if good not in SUPPLIES], "property"))
    required: Readers = {"name": prose, "place": one_of(places, "place"), "wage": positive}
    return Job(**read_keys(node, required, {"experience": or_else(0, whole), "needs": needs}))


def read_history(root: Node, calendar: Calendar, goods: Collection[str]) -> tuple[Happening, ...]:
    return tuple(each(root.items(), partial(_happening, calendar=calendar, goods=goods)))


def _happening(node: Node, calendar: Calendar, goods: Collection[str]) -> Happening:
    effects: Readers = {
        "seasons": or_else(1, positive),
        "omen": prose if "omen" in node.entries() else lambda _: "",
        "condition": or_else("", one_of(CONDITIONS, "condition")),
        "prices": lambda prices: each_entry(prices.entries(), partial(_price_factor, goods=goods)),
        "wages": _FACTOR,
        "contagion": _CHANCE,
        "toll": _CHANCE,
    }
    values = read_keys(node, {"when": partial(_season, calendar=calendar), "news": prose}, effects)
    if "contagion" in node.entries() and values["condition"] != "plague":
        raise node.get("contagion").error("contagion needs 'condition: plague', which is the agent's warning")
    return Happening(values.pop("when"), **values)


def _price_factor(good: str, factor: Node, goods: Collection[str]) -> float:
    priced = ["food", *(other for other in goods if other != GRAIN)]
    if good not in priced:
        raise factor.error(f"'{good}' has no price of its own; {suggest(good, priced)}")
    return _FACTOR(factor)


def _season(node: Node, calendar: Calendar) -> int:
    found = re.fullmatch(rf"({'|'.join(SEASONS)})\s+([0-9]{{1,4}})", node.text().lower())
    if not found:
        raise node.error(f"expected a season and a year, such as '{calendar.date(1).lower()}'")
    t = 4 * (int(found[2]) - calendar.first_year) + SEASONS.index(found[1])
    if not 0 <= t < calendar.seasons:
        raise node.error(f"a life runs from {calendar.date(0)} to {calendar.date(calendar.seasons - 1)}")
    return t
