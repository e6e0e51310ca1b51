"""A town with only the probe templates of one split."""

from itertools import cycle
from math import ceil

from attrs import evolve

from lifekernel.protocol.errors import InputError
from lifekernel.scenarios.lifetime.town import Town

_DEAL = ("train", "test", "train", "dev")
"""Templates are dealt in the order of their file, so that adding one at the end moves no other."""


def divided(town: Town, split: str) -> Town:
    """Its lives have as many probes as the whole town's, and its brief only the customs that they need."""
    probing = town.probing
    templates = tuple(each for each, dealt in zip(probing.templates, cycle(_DEAL)) if dealt == split)
    too_small = f"{town.id} is too small for --split {split}"
    if not templates:
        raise InputError(f"{too_small}: it needs {_DEAL.index(split) + 1} probe templates")
    claims = 2 * ceil(probing.per_delay * len(probing.delays) / len(templates))
    supplies = {"houses": len(town.houses)} | {
        f"words for '{slot}' in '{each.id}'": len(words)
        for each in templates
        for slot, words in each.unique.items()
    }
    for what, count in supplies.items():
        if count < claims:
            raise InputError(f"{too_small}: it needs {claims} {what}, and has {count}; or lower per_delay")
    return evolve(town, probing=evolve(probing, templates=templates))
