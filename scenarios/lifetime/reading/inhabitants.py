"""people.yaml and personas.yaml."""

from collections.abc import Collection
from functools import partial
from typing import Any

from lifekernel.scenarios.documents import Node
from lifekernel.scenarios.gathering import Readers, each, read_keys
from lifekernel.scenarios.lifetime.reading.scalars import by_id, one_of, positive, prose, several, whole
from lifekernel.scenarios.lifetime.town import BANK, SUPPLIES, Goal, House, Persona


def read_people(root: Node, places: Collection[str]) -> dict[str, Any]:
    """The houses by id, and the given names of their heirs."""
    names = partial(several, least=2)
    values = read_keys(root, {"people": partial(_houses, places=places), "sons": names, "daughters": names})
    return {"houses": values["people"], "heirs": {"son": values["sons"], "daughter": values["daughters"]}}


def _houses(people: Node, places: Collection[str]) -> dict[str, House]:
    houses: dict[str, House] = {}

    def add(node: Node) -> None:
        house = _house(node, places)
        if (key := house.surname.lower()) in (*houses, BANK):
            raise node.error(
                f"the surname {house.surname} is taken; a house is known by it, so it must be unique"
            )
        houses[key] = house

    if not each(people.items(), add):
        raise people.error("expected a list of people, each of whom heads a house")
    return houses


def _house(node: Node, places: Collection[str]) -> House:
    age, routine = partial(whole, least=14, most=90), partial(_routine, places=places)
    values = read_keys(node, {"name": _name, "age": age, "role": prose, "routine": routine})
    given, surname = values.pop("name")
    return House(surname, given, **values)


def _name(node: Node) -> tuple[str, str]:
    given, _, surname = prose(node).rpartition(" ")
    if not given or not surname.isalpha():
        raise node.error(f"expected a given name, and then a surname of letters only, not {prose(node)!r}")
    return given, surname


def _routine(node: Node, places: Collection[str]) -> tuple[str, ...]:
    if not node.items():
        raise node.error("expected at least one place")
    return tuple(each(node.items(), one_of(places, "place")))


def read_personas(
    root: Node, places: Collection[str], jobs: Collection[str], goods: Collection[str]
) -> dict[str, Persona]:
    place, job = one_of(places, "place"), one_of(jobs, "job")
    own = one_of([good for good in goods if good not in SUPPLIES], "property")
    targets: Readers = {"job": job, "own": own, "visit": place, "friends": positive, "year": positive}
    readers: Readers = {
        "name": prose,
        "about": prose,
        "age": partial(whole, least=10, most=90),
        "home": place,
        "job": job,
        "money": whole,
        "fortune": positive,
        "goals": by_id("goal", lambda _, node: _goal(node, targets)),
    }

    def persona(key: str, node: Node) -> Persona:
        values = read_keys(node, readers)
        return Persona(key, **values, line=node.line, fortune_line=node.fields(readers)["fortune"].line)

    return by_id("persona", persona)(root)


def _goal(node: Node, targets: Readers) -> Goal:
    fields = node.fields(("text",), targets)
    kinds = [kind for kind in targets if kind in fields]
    if len(kinds) != 1:
        raise node.error(f"a goal has exactly one of {', '.join(targets)}")
    (kind,) = kinds
    values = read_keys(node, {"text": prose, kind: targets[kind]})
    return Goal(values["text"], kind, str(values[kind]), node.line)
