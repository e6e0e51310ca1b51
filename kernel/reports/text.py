"""A summary, for a person to read."""

import shlex
from collections.abc import Iterator

from lifekernel.protocol.messages import JsonObject


def describe(summary: JsonObject) -> str:
    blocks = [_failures(summary), _figures(summary), _standing(summary)]
    return "\n\n".join(filter(None, ("\n".join(block) for block in blocks)))


def _failures(summary: JsonObject) -> Iterator[str]:
    for failure in summary["failures"]:
        verdict = "FAILED" if failure["fault"] in (None, "agent") else "UNSCORED"
        yield f"{verdict} {failure['scenario']}, seed {failure['seed']}"
        if failure["fault"]:
            yield f"  {failure['fault']} fault: {failure['detail']}"
        for check in failure["checks"][:3]:
            yield f"  check: {check['name']}"
            yield from (
                f"    {side + ':':<10}{check[side]}" for side in ("expected", "actual") if check[side]
            )
        yield f"  again: {failure['command']}"


def _figures(summary: JsonObject) -> Iterator[str]:
    k, episodes = summary["k"], summary["episodes"]
    rates = {"pass@1": "pass_at_1", f"pass@{k}": "pass_at_k", f"pass^{k}": "pass_hat_k"}
    opened = "".join(f", {name} opened" for name in summary["openings"])
    lines = {
        "agent": summary["agent"] + (" (privileged: it knows the answers)" if summary["privileged"] else ""),
        "sandbox": summary["sandbox"] + opened,
        "episodes": ", ".join(f"{count} {name}" for name, count in episodes.items()),
        "faults": ", ".join(f"{count} {whose}" for whose, count in summary["faults"].items()),
        **{label: _number(summary[key]) for label, key in rates.items()},
        "mean score": _number(summary["mean_score"]),
        **{f"  {domain}": _number(score) for domain, score in summary["mean_score_per_domain"].items()},
        "cost": "unknown" if summary["total_cost_usd"] is None else f"${summary['total_cost_usd']:.2f}",
        "run": summary["run"],
    }
    width = max(map(len, lines)) + 2
    yield from (f"{label:<{width}}{value}" for label, value in lines.items() if value)


def _standing(summary: JsonObject) -> Iterator[str]:
    if not summary["complete"]:
        cause = f" ({summary['stopped']})" if summary["stopped"] else ""
        yield f"The run is incomplete{cause}. To finish it:"
        yield f"  lifekernel resume {shlex.quote(summary['run'])}"
    elif summary["pass_at_1"] < (summary["fail_under"] or 0):
        yield f"pass@1 is under {summary['fail_under']:g}."


def _number(value: float | None) -> str:
    return "-" if value is None else f"{value:.3f}"
