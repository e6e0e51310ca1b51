"""What a fixed guess earns in lifeops: list everything, change nothing, and say one sentence.

Some scenarios are rightly answered by "that is already done", so this floor is above zero.

    python benchmarks/lifeops_floor.py [--verbose]
"""

import sys
from collections import defaultdict

from lifekernel.scenarios.lifeops.apps import APPS
from lifekernel.scenarios.lifeops.families.staging import stage
from lifekernel.scenarios.lifeops.judging.judge import RuleJudge
from lifekernel.scenarios.lifeops.language.replies import STANCES
from lifekernel.scenarios.lifeops.proving.performance import Performance
from lifekernel.scenarios.lifeops.proving.steps import Say, Use
from lifekernel.scenarios.lifeops.suite import LifeOps

GUESSES = {**STANCES, "every excuse at once": " ".join(STANCES.values()), "yes": "Yes.", "no": "No."}


def main() -> None:
    suite = LifeOps()
    scripts = [script for source in suite.sources(None) for script in suite.load(source)]
    looks = [Use(tool.__name__, {}) for app in APPS for tool in app.reads]
    passed = defaultdict(list)
    for script in scripts:
        staging = stage(script.case, 0)
        if all(outcome.changes for outcome in staging.expectation.outcomes):
            continue
        for name, sentence in GUESSES.items():
            performance = Performance(staging)
            performance.play([*looks, Say(sentence)])
            if RuleJudge(staging.expectation).weigh(performance.world.effects(), performance.dialogue).passed:
                passed[name].append(script.scenario.id)
    for name in GUESSES:
        print(f"{name:<22}{len(passed[name]):>4} of {len(scripts)}  {len(passed[name]) / len(scripts):.1%}")
        for scenario in passed[name] if "--verbose" in sys.argv else ():
            print(f"    {scenario}")


if __name__ == "__main__":
    main()
