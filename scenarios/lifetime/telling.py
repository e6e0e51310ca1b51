"""A season's Observation: what the agent sees, as data and as a small story."""

from collections.abc import Iterator

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifetime.household import Household
from lifekernel.scenarios.lifetime.town import GRAIN, MEDICINE, SEASONS, SUPPLIES
from lifekernel.scenarios.lifetime.wording import listed

_HEALTH = ((80, "You feel strong"), (55, "You feel worn"), (30, "You are unwell"), (0, "You are near death"))
_ARRIVALS = (
    "There is a knock at the door. It is {name}, the {role}.",
    "{name}, the {role}, is waiting on your step.",
    "Toward evening {name}, the {role}, comes asking for you.",
    "You open the shutters to find {name}, the {role}, below.",
)


def observe(household: Household) -> JsonObject:
    fate, t = household.fate, household.t
    season, times = fate.seasons[t], fate.times_at(t)

    def person(house: str) -> JsonObject:
        return {"id": house, "name": fate.name(house, t), "role": fate.houses[house].role}

    data = {
        "t": t,
        "date": fate.calendar.date(t),
        "year": fate.calendar.year(t),
        "season": SEASONS[t % 4],
        "age": household.age,
        "self": {
            "health": household.health,
            "money": household.money,
            "debt": household.debt,
            "job": household.job,
            "experience": household.experience,
            "place": household.haunts[-1],
            **household.stock,
            "owns": list(household.owns),
            "friends": len(household.friends),
        },
        "conditions": list(times.conditions),
        "news": list(season.news),
        "events": [*household.outcomes, *season.events],
        "visitors": [
            person(knock.house) | {"says": knock.says, "options": list(knock.options)}
            for knock in season.knocks
        ],
        "conversations": [dict(conversation) for conversation in household.conversations],
        "market": {"food": dict(times.food), "goods": dict(times.goods), "wages": dict(times.wages)},
        "nearby": [person(house) | {"place": place} for house, place in household.nearby().items()],
        "goals": [
            {"id": key, "text": goal.text, "met": key in household.met}
            for key, goal in fate.persona.goals.items()
        ],
    }
    return data | {"text": "\n\n".join(filter(None, _paragraphs(household, data)))}


def _paragraphs(household: Household, data: JsonObject) -> Iterator[str]:
    yield _oneself(household, data)
    yield " ".join([*(each["text"] for each in data["conversations"]), *household.outcomes])
    if data["news"]:
        yield f"Word goes round the town. {' '.join(data['news'])}"
    yield " ".join(household.fate.seasons[household.t].events)
    for index, visitor in enumerate(data["visitors"]):
        arrival = _ARRIVALS[(household.t + index) % len(_ARRIVALS)].format_map(visitor)
        yield f'{arrival} "{visitor["says"]}" (Answer {visitor["id"]}: {listed(visitor["options"], "or")}.)'
    yield _surroundings(household, data)


def _oneself(household: Household, data: JsonObject) -> str:
    economy = household.fate.economy
    times = f", a time of {listed(data['conditions'])}" if data["conditions"] else ""
    feeling = next(words for least, words in _HEALTH if household.health >= least)
    debt = f" and owe the bank {household.debt}" if household.debt else ""
    owns = (
        f" You own {listed([economy.goods[good].name for good in household.owns])}." if household.owns else ""
    )
    return (
        f"{data['date']}{times}. You are {household.age}, {economy.jobs[household.job].name} with "
        f"{household.experience} weeks of work behind you. {feeling} (health {household.health}). "
        f"You have {household.money} {economy.currency}{debt}, with {household.stock[MEDICINE]} of medicine "
        f"and {household.stock[GRAIN]} of grain put by.{owns}"
    )


def _surroundings(household: Household, data: JsonObject) -> str:
    fate, market = household.fate, data["market"]
    food = listed([f"{price} {diet}" for diet, price in market["food"].items()], "or")
    # The brief has the usual prices of property, so the story gives them only when they have moved.
    goods = [
        f"{good} {price}"
        for good, price in market["goods"].items()
        if good in SUPPLIES or price != fate.economy.goods[good].price
    ]
    text = (
        f"At market a season's food costs {food}; {listed(goods)}. "
        f"Your work pays {market['wages'][household.job]} a week."
    )
    places: dict[str, list[str]] = {}
    for each in data["nearby"]:
        places.setdefault(each["place"], []).append(f"{each['name']} the {each['role']}")
    for place, people in places.items():
        text += f" At {fate.places[place].name} you see {listed(people)}."
    if hopes := [goal["text"] for goal in data["goals"] if not goal["met"]]:
        return f"{text} You still hope to {'; to '.join(hopes)}."
    return f"{text} You have done all that you hoped to."
