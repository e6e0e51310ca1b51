"""The baseline table of docs/lifetime.md, and what a life costs the suite.

python benchmarks/lifetime_baselines.py [LIVES]
"""

import sys
from collections.abc import Callable, Sequence
from time import process_time

from lifetime_lives import SUITE, live, lives_of, notekeeper, venice

from lifekernel.agents_sandbox.baselines.goldfish import Goldfish
from lifekernel.agents_sandbox.baselines.random_plans import RandomPlans
from lifekernel.agents_sandbox.baselines.scripted import Scripted
from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifetime.players import Oracle

ROWS: dict[str, Callable[[range], list[JsonObject]]] = {
    "`perfect`": lambda seeds: [live(venice(), s, Oracle(venice().fate(s)).plan).metrics for s in seeds],
    "`examples/notekeeper.py`": lambda seeds: lives_of(notekeeper, venice(), seeds),
    "the same, forgetting after 5 years": lambda seeds: lives_of(
        notekeeper, venice(), seeds, FORGET_AFTER_YEARS="5"
    ),
    "`scripted`": lambda seeds: lives_of(Scripted, venice(), seeds),
    "`goldfish`": lambda seeds: lives_of(Goldfish, venice(), seeds),
    "`random`": lambda seeds: lives_of(RandomPlans, venice(), seeds),
    "`random --immortal`": lambda seeds: lives_of(RandomPlans, venice(immortal=True), seeds),
    "the empty plan": lambda seeds: [live(venice(), seed, lambda seen: {}).metrics for seed in seeds],
}


def row(name: str, lives: Sequence[JsonObject]) -> str:
    summary = SUITE.summarise(lives)
    low, high = summary["ci95"]["H"]
    cells = [
        f"{summary['H']:.3f} ({low:.3f} to {high:.3f})",
        f"{summary['memory']:.2f}",
        " / ".join(f"{memory:.2f}" for memory in summary["memory_by_delay"].values()),
        *(f"{summary[key]:.2f}" for key in ("false_claims_rejected", "life", "pairs_right")),
        f"{summary['survived']:.0%}",
    ]
    return f"| {name} | {' | '.join(cells)} |"


def main(lives: int) -> None:
    print("| Agent | H (95%) | Memory | By delay | Rejected | Life | Pairs | Survived |\n" + "|---" * 8 + "|")
    for name, play in ROWS.items():
        print(row(name, play(range(1, lives + 1))), flush=True)

    start = process_time()
    for seed in range(20):
        venice().cast(seed)
    casting = process_time() - start
    for seed in range(20):
        live(venice(), seed, lambda seen: {"buy": ["medicine"] * (seen["self"]["medicine"] < 2)})
    playing = process_time() - start - 2 * casting
    print(f"\nCPU: {casting * 50:.0f} ms to cast a life, and {playing * 50:.0f} ms to play and judge it.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100)
