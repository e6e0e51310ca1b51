"""What there is to see of a town on one seed, for the viewer. It includes what the agent is never told."""

from functools import lru_cache

from attrs import asdict

from lifekernel.protocol.messages import JsonObject
from lifekernel.protocol.suite import Source
from lifekernel.scenarios.lifetime.people import lineages
from lifekernel.scenarios.lifetime.probes import draw_matters
from lifekernel.scenarios.lifetime.reading.folder import read_town

_read_town = lru_cache(maxsize=4)(read_town)


def scenery(source: Source, seed: int) -> JsonObject:
    town = _read_town(source)
    lines = lineages(town, seed)
    return {
        "name": town.name,
        "first_year": town.calendar.first_year,
        "seasons": town.calendar.seasons,
        "currency": town.economy.currency,
        "tiles": town.map.tiles,
        "places": {key: asdict(place) for key, place in town.map.places.items()},
        "jobs": {key: job.name for key, job in town.economy.jobs.items()},
        "houses": [
            {"id": key, "role": house.role, "routine": house.routine, "heads": list(map(asdict, lines[key]))}
            for key, house in town.houses.items()
        ],
        "troubles": [
            {"condition": each.condition, "start": each.start, "seasons": each.seasons, "news": each.news}
            for each in town.history
            if each.condition
        ],
        "knocks": sorted(probe.t for probe in draw_matters(town, lines, seed).probes),
    }
