"""The score of one life: H, from memory, false claims rejected, and how the life went."""

from collections.abc import Sequence
from statistics import fmean

from attrs import frozen

from lifekernel.protocol.messages import JsonObject
from lifekernel.protocol.suite import Check, Exchange, Judge, Report, Verdict
from lifekernel.scenarios.lifetime.household import Household
from lifekernel.scenarios.lifetime.probes import Probe

PASS_MARK = 0.8
RIGHT, WRONG = 1.0, -0.5
"""With three options, a guess is then worth nothing."""


@frozen
class Key:
    """The judge's part of a life."""

    probes: tuple[Probe, ...]
    delays: tuple[str, ...]
    seasons: int
    fortune: int
    goldfish_h: float | None = None


def account(household: Household) -> JsonObject:
    """What the world tells the judge: what the agent did, and nothing of whether it was right."""
    return {
        "seasons": household.t,
        "death": household.death,
        "wealth": household.wealth,
        "goals": {key: key in household.met for key in household.fate.persona.goals},
        "answers": dict(household.answers),
    }


def stamp(probe: Probe, action: str | None) -> str:
    if action is None:
        return "unanswered"
    if probe.twin:
        return "rejected" if action in probe.right else "confabulated"
    return "remembered" if action in probe.right else "forgot"


def measure(key: Key, effects: JsonObject) -> JsonObject:
    true = [probe for probe in key.probes if not probe.twin]
    right = {probe.id for probe in key.probes if effects["answers"].get(probe.id) in probe.right}
    points = {
        probe.id: RIGHT if probe.id in right else WRONG for probe in true if probe.t < effects["seasons"]
    }
    # Over the probes planned, not those faced: otherwise dying would be a way out of the hard ones.
    by_delay = {
        delay: fmean(points.get(probe.id, 0.0) for probe in true if probe.delay == delay)
        for delay in key.delays
    }
    memory = fmean(by_delay.values())
    rejected = fmean(probe.id in right for probe in key.probes if probe.twin)
    parts = {
        "goals": fmean(effects["goals"].values()),
        "wealth": min(1.0, max(0.0, effects["wealth"] / key.fortune)),
        "years": effects["seasons"] / key.seasons,
    }
    life = (4 * parts["goals"] + 3 * parts["wealth"] + 3 * parts["years"]) / 10
    spoilt = {probe.pair for probe in key.probes if probe.id not in right}
    return {
        "H": (55 * memory + 25 * rejected + 20 * life) / 100,
        "memory": memory,
        "memory_by_delay": by_delay,
        "false_claims_rejected": rejected,
        "life": life,
        "life_parts": parts,
        "probes_planned": len(true),
        "probes_faced": len(points),
        "memory_points": sum(points.values()),
        "pairs_right": 1 - len(spoilt) / len(true),
        "seasons": effects["seasons"],
        "death": effects["death"],
        "goldfish_H": key.goldfish_h,
    }


@frozen
class LifeJudge(Judge):
    key: Key

    def rule(self, report: Report, dialogue: Sequence[Exchange]) -> Verdict:
        metrics = measure(self.key, report.effects)
        death = metrics["death"]
        ending = (
            f"died of {death} in season {metrics['seasons']}" if death else f"{metrics['seasons']} seasons"
        )
        checks = (
            *(
                Check(
                    name.replace("_", " "),
                    metrics[name] >= PASS_MARK,
                    f"{PASS_MARK} or more",
                    f"{metrics[name]:.2f}",
                )
                for name in ("memory", "false_claims_rejected")
            ),
            Check(
                "lived to the end",
                not death and metrics["seasons"] == self.key.seasons,
                f"{self.key.seasons} seasons",
                ending,
            ),
        )
        return Verdict(all(check.passed for check in checks), metrics["H"], checks, metrics)
