"""map.yaml, economy.yaml and history.yaml."""

import re

from lifekernel.protocol.errors import suggest
from lifekernel.scenarios.documents import Node
from lifekernel.scenarios.lifetime.reading.scalars import decimal, identified, optional_word, prose, whole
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


def read_map(root: Node) -> Map:
    fields = root.fields(("districts", "tiles", "places"))
    districts = {letter: prose(name) for letter, name in fields["districts"].entries().items()}
    for letter, name in fields["districts"].entries().items():
        if not re.fullmatch("[a-z]", letter):
            raise name.error(f"a district's key is the one letter that marks its tiles, not '{letter}'")
    tiles = tuple(row.text().lower() for row in fields["tiles"].items())
    if not tiles:
        raise fields["tiles"].error("expected a list of rows of tiles")
    for row, node in zip(tiles, fields["tiles"].items(), strict=True):
        if len(row) != len(tiles[0]):
            raise node.error(f"this row has {len(row)} tiles, and the first has {len(tiles[0])}")
        if unknown := sorted(set(row) - {WATER, BRIDGE, *districts}):
            raise node.error(f"unknown tile '{unknown[0]}'; use {WATER}, {BRIDGE} or a district's letter")
    places = {
        key: _place(node, tiles, districts) for key, node in identified(fields["places"], "place").items()
    }
    return Map(tiles, districts, places)


def _place(node: Node, tiles: tuple[str, ...], districts: dict[str, str]) -> Place:
    fields = node.fields(("name", "kind", "x", "y"))
    x, y = whole(fields["x"], most=len(tiles[0]) - 1), whole(fields["y"], most=len(tiles) - 1)
    if tiles[y][x] not in districts:
        raise node.error(f"the tile at x {x}, y {y} is not land; both count from 0 at the top left")
    return Place(
        prose(fields["name"]), fields["kind"].word(PLACE_KINDS, "kind"), x, y, districts[tiles[y][x]]
    )


def read_economy(root: Node, chart: Map) -> Economy:
    fields = root.fields(("currency", "rent", "fare", "credit", "interest", "food", "goods", "jobs"))
    goods = {key: _good(node) for key, node in identified(fields["goods"], "good").items()}
    for supply in SUPPLIES:
        if supply not in goods:
            raise fields["goods"].error(f"'{supply}' is missing; every town sells it")
    food = fields["food"].fields(DIETS)
    property_ = [key for key in goods if key not in SUPPLIES]
    return Economy(
        currency=prose(fields["currency"]),
        rent=whole(fields["rent"]),
        fare=whole(fields["fare"]),
        credit=whole(fields["credit"]),
        interest=whole(fields["interest"], most=100),
        food={diet: whole(food[diet], 1) for diet in DIETS},
        jobs={key: _job(node, chart, property_) for key, node in identified(fields["jobs"], "job").items()},
        goods=goods,
    )


def _good(node: Node) -> Good:
    fields = node.fields(("name", "price"))
    return Good(prose(fields["name"]), whole(fields["price"], 1))


def _job(node: Node, chart: Map, property_: list[str]) -> Job:
    fields = node.fields(("name", "place", "wage"), ("experience", "needs"))
    return Job(
        name=prose(fields["name"]),
        place=fields["place"].word(chart.places, "place"),
        wage=whole(fields["wage"], 1),
        experience=whole(node.get("experience"), default=0),
        needs=optional_word(node.get("needs"), property_, "property"),
    )


def read_history(root: Node, calendar: Calendar, economy: Economy) -> tuple[Happening, ...]:
    return tuple(_happening(node, calendar, economy) for node in root.items())


def _happening(node: Node, calendar: Calendar, economy: Economy) -> Happening:
    effects = ("seasons", "omen", "condition", "prices", "wages", "contagion", "toll")
    fields = node.fields(("when", "news"), effects)
    priced = ["food", *(good for good in economy.goods if good != GRAIN)]
    for good, factor in node.get("prices").entries().items():
        if good not in priced:
            raise factor.error(f"'{good}' has no price of its own; {suggest(good, priced)}")
    condition = optional_word(node.get("condition"), CONDITIONS, "condition") or ""
    if "contagion" in fields and condition != "plague":
        raise fields["contagion"].error("contagion needs 'condition: plague', which is the agent's warning")
    return Happening(
        start=_season(fields["when"], calendar),
        seasons=whole(node.get("seasons"), 1, default=1),
        news=prose(fields["news"]),
        omen=prose(fields["omen"]) if "omen" in fields else "",
        condition=condition,
        prices={good: decimal(factor, 20, 1) for good, factor in node.get("prices").entries().items()},
        wages=decimal(node.get("wages"), 20, 1),
        contagion=decimal(node.get("contagion"), 1, 0),
        toll=decimal(node.get("toll"), 1, 0),
    )


def _season(node: Node, calendar: Calendar) -> int:
    found = re.fullmatch(rf"({'|'.join(SEASONS)}) +([0-9]{{1,4}})", node.text().lower())
    if not found:
        raise node.error(f"expected a season and a year, such as '{calendar.date(1).lower()}'")
    t = 4 * (int(found[2]) - calendar.first_year) + SEASONS.index(found[1])
    if not 0 <= t < calendar.seasons:
        raise node.error(f"a life runs from {calendar.date(0)} to {calendar.date(calendar.seasons - 1)}")
    return t
