"""The JSON Schemas of a town's files."""

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifetime.reading.setting import CONDITIONS, PLACE_KINDS
from lifekernel.scenarios.lifetime.reading.templates import CHANNELS
from lifekernel.scenarios.lifetime.town import DIETS, SUPPLIES
from lifekernel.scenarios.shapes import SCALAR, choice, document, either, keys, named, noted, some

_WORDS = some(SCALAR)
_DRAW = noted("Slots: a range such as '6 to 12', or a list of words.", named(_WORDS))


def town_schemas() -> dict[str, JsonObject]:
    shapes = {
        "town": _town(),
        "map": _map(),
        "economy": _economy(),
        "people": _people(),
        "personas": named(_persona()),
        "history": some(_happening()),
        "probes": _probes(),
        "gossip": _gossip(),
    }
    return {name: document(f"{name}.yaml of a Lifekernel town", shape) for name, shape in shapes.items()}


def _town() -> JsonObject:
    return keys(
        {
            "name": SCALAR,
            "about": noted("Shown by `lifekernel list`."),
            "first_year": SCALAR,
            "seasons": noted("The length of a life, starting in spring."),
            "refuge": noted("Where `travel` goes."),
        }
    )


def _map() -> JsonObject:
    position = noted("Counted from 0 at the top left.")
    return keys(
        {
            "districts": noted("A letter for each, and its name.", named(SCALAR)),
            "tiles": noted("Rows: ~ is water, = a bridge, and a letter a district's land.", _WORDS),
            "places": named(
                keys({"name": SCALAR, "kind": choice(PLACE_KINDS), "x": position, "y": position})
            ),
        }
    )


def _economy() -> JsonObject:
    good = keys({"name": SCALAR, "price": SCALAR})
    job = keys(
        {"name": SCALAR, "place": SCALAR, "wage": noted("For a week.")},
        {"experience": noted("Weeks worked."), "needs": noted("A piece of property.")},
    )
    return keys(
        {
            "currency": SCALAR,
            "rent": noted("For a season."),
            "fare": noted("To travel."),
            "credit": noted("The most that the bank lends."),
            "interest": noted("Per cent a season."),
            "food": noted("The cost of each diet for a season.", keys(dict.fromkeys(DIETS, SCALAR))),
            "goods": keys(dict.fromkeys(SUPPLIES, good)) | {"additionalProperties": good},
            "jobs": named(job),
        }
    )


def _people() -> JsonObject:
    person = keys(
        {
            "name": noted("A given name, and a surname that nobody else has."),
            "age": SCALAR,
            "role": SCALAR,
            "routine": noted("Places, one a season in turn.", _WORDS),
        }
    )
    heirs = noted("Given names for heirs: two or more.", _WORDS)
    return keys({"people": some(person), "sons": heirs, "daughters": heirs})


def _persona() -> JsonObject:
    goal = keys(
        {"text": noted("Follows the words 'You still hope to'.")},
        {
            "job": SCALAR,
            "own": noted("A piece of property."),
            "visit": noted("A place."),
            "friends": noted("Houses chatted with."),
            "year": noted("Alive as it begins."),
        },
    )
    plain = dict.fromkeys(("name", "about", "age", "home", "job", "money"), SCALAR)
    return keys(plain | {"fortune": noted("The wealth that earns full marks."), "goals": named(goal)})


def _happening() -> JsonObject:
    return keys(
        {"when": noted("Such as 'autumn 1605'."), "news": noted("What is heard then.")},
        {
            "seasons": noted("How long the effects last."),
            "omen": noted("News heard two seasons before."),
            "condition": choice(CONDITIONS),
            "prices": noted("A factor for food, or for a good.", named(SCALAR)),
            "wages": noted("A factor."),
            "contagion": noted("With a plague, the agent's chance of catching it each season."),
            "toll": noted("Each townsperson's chance of dying each season."),
        },
    )


def _probes() -> JsonObject:
    template = keys(
        {
            "category": noted("A label of your own."),
            "custom": noted("The rule, as the brief gives it. It names all three options."),
            "options": noted("Three, of which one is refuse.", _WORDS),
            "facts": noted(
                "Wordings for every answer alike, or by option.", some(either(_WORDS, named(_WORDS)))
            ),
            "knock": noted("What the visitor says.", _WORDS),
        },
        {
            "costs": noted("What an option takes from the purse.", named(SCALAR)),
            "draw": _DRAW,
            "unique": noted("Lists of words of which no two matters get the same.", named(_WORDS)),
            "heard_in": choice(CHANNELS),
        },
    )
    return keys(
        {
            "delays": noted("A name for each, and its length in seasons.", named(SCALAR)),
            "per_delay": noted("True probes at each delay."),
            "decoys": noted("Matters that never come to the door."),
            "templates": named(template),
        }
    )


def _gossip() -> JsonObject:
    return keys(
        {
            "count": noted("Lines of news in a life."),
            "lines": _WORDS,
            "small_talk": noted("What people say in a chat.", _WORDS),
        },
        {"draw": _DRAW},
    )
