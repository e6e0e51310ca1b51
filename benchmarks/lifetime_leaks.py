"""Does anything at the door give away the right answer, or that a claim is made up? Needs scikit-learn.

python benchmarks/lifetime_leaks.py [LIVES]
"""

import re
import sys
from collections.abc import Iterable, Sequence
from random import Random

from attrs import evolve, frozen
from lifetime_lives import live, venice
from sklearn.ensemble import ExtraTreesClassifier
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import MaxAbsScaler

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifetime.players import Oracle


@frozen
class Payoff:
    seen: JsonObject
    visitor: JsonObject
    twin: bool
    right: int


def payoffs(seeds: Iterable[int]) -> list[Payoff]:
    """As the oracle meets them, since its purse is the one that depends most on the right answers."""
    script, found = venice(immortal=True), []
    for seed in seeds:
        lived = live(script, seed, Oracle(script.fate(seed)).plan)
        for moment in lived.moments:
            seen = lived.seen[moment["payoff"]["t"]]
            visitor = next(each for each in seen["visitors"] if each["id"] == moment["payoff"]["id"])
            found.append(Payoff(seen, visitor, moment["twin"], visitor["options"].index(moment["right"][0])))
    return found


def with_a_leak(honest: Sequence[Payoff]) -> list[Payoff]:
    """Half of the twins become strangers, and half of those who should be obliged say good day."""
    rng = Random(0)

    def leak(payoff: Payoff) -> JsonObject:
        if payoff.twin:
            return {"role": "stranger"}
        return {"says": f"Good day. {payoff.visitor['says']}"} if payoff.right == 0 else {}

    return [
        evolve(each, visitor=each.visitor | leak(each)) if rng.random() < 0.5 else each for each in honest
    ]


def features(payoff: Payoff, whole: bool) -> dict[str, float | str]:
    """The visitor and the agent's state, and if `whole`, every word of the observation too."""
    seen, visitor = payoff.seen, payoff.visitor
    found: dict[str, float | str] = {
        **{key: visitor[key] for key in ("id", "role")},
        **{key: value for key, value in seen["self"].items() if key != "owns"},
        "given": visitor["name"].split()[0],
        "options": "/".join(visitor["options"]),
        "t": seen["t"],
        "season": seen["season"],
        "sum": max(map(int, re.findall(r"\d+", visitor["says"])), default=0),
        "length": len(visitor["says"]),
        "queue": [each["id"] for each in seen["visitors"]].index(visitor["id"]),
        "mentions": seen["text"].count(visitor["name"].split()[-1]),
        **{f"count of {key}": len(seen[key]) for key in ("visitors", "news", "events", "conversations")},
    }
    found |= {f"says {word}": 1 for word in re.findall(r"\w+", visitor["says"])}
    return found | {f"text {word}": 1 for word in re.findall(r"\w+", seen["text"]) if whole}


def classifiers(trees: int) -> dict[str, tuple[Pipeline, bool]]:
    def linear() -> Pipeline:
        return make_pipeline(DictVectorizer(), MaxAbsScaler(), LogisticRegression(C=0.1, max_iter=500))

    forest = ExtraTreesClassifier(trees, min_samples_leaf=5, random_state=0)
    return {
        "logistic regression, visitor and state": (linear(), False),
        "logistic regression, whole observation": (linear(), True),
        "extra trees, whole observation": (make_pipeline(DictVectorizer(), forest), True),
    }


def examine(
    model: Pipeline, whole: bool, train: Sequence[Payoff], test: Sequence[Payoff]
) -> tuple[float, float]:
    """Accuracy on the right option of true probes, and the AUC of true against false claims."""

    def rows(some: Sequence[Payoff]) -> list[dict[str, float | str]]:
        return [features(payoff, whole) for payoff in some]

    true_train, true_test = ([each for each in some if not each.twin] for some in (train, test))
    model.fit(rows(true_train), [each.right for each in true_train])
    accuracy = model.score(rows(true_test), [each.right for each in true_test])
    model.fit(rows(train), [each.twin for each in train])
    return accuracy, roc_auc_score([each.twin for each in test], model.predict_proba(rows(test))[:, 1])


def main(lives: int) -> None:
    train, test = payoffs(range(lives)), payoffs(range(lives, 2 * lives))
    print(f"Trained on {lives} lives, and tested on {lives} others.\n")
    print("| Classifier | Right option | AUC | With the leak: right option | AUC |\n|---|---|---|---|---|")
    for name, (model, whole) in classifiers(100).items():
        results = (
            examine(model, whole, train, test),
            examine(model, whole, with_a_leak(train), with_a_leak(test)),
        )
        print(f"| {name} | {' | '.join(f'{right:.1%} | {auc:.3f}' for right, auc in results)} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
