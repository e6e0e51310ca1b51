"""Draws scenarios to be played blind, and counts how they went. docs/corpus.md has the method.

python benchmarks/blind_play.py draw SEED PLAYERS     # for each player, a line of flags for `lifekernel play`
python benchmarks/blind_play.py count RUN...          # the pass rate of each tier, and each failure
"""

import json
import subprocess
import sys
from collections import defaultdict
from random import Random
from typing import Any


def draw(seed: int, players: int) -> None:
    """Each player gets one scenario of each domain, mode and tier by turns, and no family twice."""
    chance, cells = Random(seed), defaultdict(list)
    for each in json.loads(_ask("list", "--json")):
        cells[each["domain"], each["mode"], each["difficulty"]].append(each)
    domains, drawn = sorted({domain for domain, _, _ in cells}), set()
    for player in range(players):
        hand: dict[str, str] = {}
        for number, domain in enumerate(domains):
            modes = ["static", "live"][:: 1 if (player + number) % 2 else -1]
            for mode, tier in zip(modes, ["standard", "hard"], strict=True):
                left = [each for each in cells[domain, mode, tier] if each["family"] not in hand]
                chosen = chance.choice([each for each in left if each["id"] not in drawn])
                hand[chosen["family"]] = chosen["id"]
                drawn.add(chosen["id"])
        names = chance.sample(list(hand.values()), len(hand))
        print("--mode all --seed", chance.randrange(10**6), *(f"--scenario {name}" for name in names))


def count(runs: list[str]) -> None:
    tiers = {each["id"]: each["difficulty"] for each in json.loads(_ask("list", "--json"))}
    rows: list[Any] = [json.loads(line) for run in runs for line in _ask("export", run).splitlines()]
    rows = [row for row in rows if row["scored"]]
    for tier in ("standard", "hard"):
        passes = [row["passed"] for row in rows if tiers[row["scenario"]] == tier]
        print(f"{tier}: {sum(passes)} of {len(passes)}")
    for row in rows:
        if not row["passed"]:
            print("failed:", row["scenario"], "seed", row["seed"])


def _ask(*words: str) -> str:
    return subprocess.check_output([sys.executable, "-m", "lifekernel", *words], text=True)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["draw", seed, players]:
            draw(int(seed), int(players))
        case ["count", *runs]:
            count(runs)
        case _:
            sys.exit(__doc__)
