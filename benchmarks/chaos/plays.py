"""What is played under the faults, and the model that plays it."""

import random
import time

from attrs import evolve

from support.errand_model import do_the_errand
from support.errands import errands
from support.provider import PRICE
from support.provider_replies import Counts, Say
from support.provider_requests import Request
from support.short_life import short_life

_MODEL = ("--model", "openai/mock", "--price", PRICE, "--max-output-tokens", 100_000, "--model-timeout-s", 3)


def write_plays(size: int) -> dict[str, tuple[object, ...]]:
    """Write the scenarios into the working folder, and give the flags of each kind of run."""
    life = (*short_life(), "--immortal", "--restart-every", 2)
    return {
        "errands": (*_MODEL, "--agent", "openai", "--scenario", errands(), "--seeds", 4 * size),
        "lives": (*_MODEL, "--agent", "memory-full", *life, "--seeds", size),
    }


def spendthrift(request: Request) -> Say:
    """It uses all the output that it may, so that no slack in a reservation can hide a leak in the cap."""
    time.sleep(random.uniform(0, 0.1))
    if "# This season" in (prompt := request.said_by("user")[0]):
        # The diary depends on all that is remembered, so a checkpoint that is stale or doubled shows.
        said = Say(calls=[("act", {"eat": "plain", "diary": f"I had {len(prompt)} letters to read."})])
    else:
        said = do_the_errand(request)
    return evolve(said, counts=Counts(request.tokens, request.output_limit or 1))
