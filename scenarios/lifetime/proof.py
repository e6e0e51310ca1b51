"""Proving a town fair on a seed, by playing it."""

from collections.abc import Iterator

from lifekernel.protocol.errors import Problem
from lifekernel.protocol.messages import Prompt
from lifekernel.protocol.suite import Life, Report, Solver
from lifekernel.scenarios.lifetime.fate import draw_fate
from lifekernel.scenarios.lifetime.life import TownLife
from lifekernel.scenarios.lifetime.players import Oracle
from lifekernel.scenarios.lifetime.town import Town


def play_out(life: Life, solver: Solver) -> Report:
    prompt: Prompt | None = life.observe()
    while prompt is not None:
        prompt = life.play(solver.move(prompt)).prompt
    return life.report()


def prove(town: Town, seed: int) -> Iterator[Problem]:
    """Full marks must be in each persona's reach: the oracle lives, meets every goal, makes the fortune."""
    file = f"{town.folder}/personas.yaml"
    for persona in town.personas.values():
        fate = draw_fate(town, persona, False, seed)
        lived = play_out(TownLife(fate), Oracle(fate)).effects
        who = f"seed {seed}: playing {persona.id}, the oracle"
        if lived["death"]:
            cause = f"dies of {lived['death']} in {town.calendar.date(lived['seasons'] - 1)}"
            yield Problem(file, persona.line, f"{who} {cause}; raise the wages, or soften the hard times")
            continue
        for key, goal in persona.goals.items():
            if not lived["goals"][key]:
                yield Problem(
                    file, goal.line, f"{who} never meets the goal '{key}'; make it cheaper or smaller"
                )
        if lived["wealth"] < persona.fortune:
            advice = "lower the fortune to a tenth below that, since other seeds may end with less"
            yield Problem(file, persona.fortune_line, f"{who} ends with {lived['wealth']}; {advice}")
