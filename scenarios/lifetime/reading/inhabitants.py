"""people.yaml and personas.yaml."""

from lifekernel.scenarios.documents import Node
from lifekernel.scenarios.lifetime.reading.scalars import identified, prose, several, whole
from lifekernel.scenarios.lifetime.town import BANK, SUPPLIES, Economy, Goal, House, Map, Persona

_GOAL_KINDS = ("job", "own", "visit", "friends", "year")


def read_people(root: Node, chart: Map) -> tuple[dict[str, House], dict[str, tuple[str, ...]]]:
    """The houses by id, and the given names of their heirs."""
    fields = root.fields(("people", "sons", "daughters"))
    houses: dict[str, House] = {}
    for node in fields["people"].items():
        house = _house(node, chart)
        if (key := house.surname.lower()) in (*houses, BANK):
            raise node.error(
                f"the surname {house.surname} is taken; a house is known by it, so it must be unique"
            )
        houses[key] = house
    return houses, {"son": several(fields["sons"], 2), "daughter": several(fields["daughters"], 2)}


def _house(node: Node, chart: Map) -> House:
    fields = node.fields(("name", "age", "role", "routine"))
    given, _, surname = prose(fields["name"]).rpartition(" ")
    if not given or not surname.isalpha():
        raise fields["name"].error("expected a given name, and then a surname of letters only")
    routine = tuple(place.word(chart.places, "place") for place in fields["routine"].items())
    if not routine:
        raise fields["routine"].error("expected at least one place")
    return House(surname, given, whole(fields["age"], 14, 90), prose(fields["role"]), routine)


def read_personas(root: Node, chart: Map, economy: Economy) -> dict[str, Persona]:
    return {key: _persona(key, node, chart, economy) for key, node in identified(root, "persona").items()}


def _persona(key: str, node: Node, chart: Map, economy: Economy) -> Persona:
    fields = node.fields(("name", "about", "age", "home", "job", "money", "fortune", "goals"))
    return Persona(
        id=key,
        name=prose(fields["name"]),
        about=prose(fields["about"]),
        age=whole(fields["age"], 10, 90),
        home=fields["home"].word(chart.places, "place"),
        job=fields["job"].word(economy.jobs, "job"),
        money=whole(fields["money"]),
        fortune=whole(fields["fortune"], 1),
        goals={
            name: _goal(goal, chart, economy) for name, goal in identified(fields["goals"], "goal").items()
        },
        line=node.line,
    )


def _goal(node: Node, chart: Map, economy: Economy) -> Goal:
    fields = node.fields(("text",), _GOAL_KINDS)
    kinds = [kind for kind in _GOAL_KINDS if kind in fields]
    if len(kinds) != 1:
        raise node.error(f"a goal has exactly one of {', '.join(_GOAL_KINDS)}")
    (kind,) = kinds
    match kind:
        case "job":
            target = fields[kind].word(economy.jobs, "job")
        case "own":
            target = fields[kind].word([good for good in economy.goods if good not in SUPPLIES], "property")
        case "visit":
            target = fields[kind].word(chart.places, "place")
        case _:
            target = str(whole(fields[kind], 1))
    return Goal(prose(fields["text"]), kind, target, node.line)
