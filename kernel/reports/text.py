"""A summary, for a person to read."""

import shlex
from collections.abc import Iterator

from lifekernel.kernel.runs.options import ENV, GUESTS, RULES
from lifekernel.protocol.messages import JsonObject

CAP_SPENT = "the cost cap is spent"


def falls_short(summary: JsonObject) -> bool:
    """Whether the run's headline figure is under `--fail-under`."""
    headline = summary.get("pass_at_1", summary.get("H"))
    return summary["fail_under"] is not None and headline is not None and headline < summary["fail_under"]


def dollars(amount: float | None) -> str:
    if amount is None:
        return "unknown"
    return f"${amount:.4f}" if 0 < amount < 0.1 else f"${amount:.2f}"


def decimal(value: float) -> str:
    """To three places. One failure in thousands is not rounded up to a perfect score."""
    return f"{min(value, 0.999) if round(value, 9) < 1 else value:.3f}"


def describe(summary: JsonObject) -> str:
    blocks = [_failures(summary), _figures(summary), _standing(summary)]
    return "\n\n".join(filter(None, ("\n".join(block) for block in blocks)))


def how_to_finish(summary: JsonObject) -> str:
    agent, capped = summary["agent"], summary["stopped"] == CAP_SPENT
    if agent == ENV:
        return "Play what is unscored in a new Env."
    command = f"{agent} --out" if agent in GUESTS else "lifekernel resume"
    higher = f" --max-cost-usd {max(2 * summary['max_cost_usd'], 0.01):g}" if capped else ""
    return f"To finish it: {command} {shlex.quote(summary['run'])}{higher}"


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
    opened = "".join(f", {name} opened" for name in summary["openings"])
    lines = [
        (
            "agent",
            summary["agent"] + (" (privileged: it knows the answers)" if summary["privileged"] else ""),
        ),
        ("model", summary["model"]),
        ("sandbox", summary["sandbox"] + opened),
        ("episodes", ", ".join(f"{count} {name}" for name, count in summary["episodes"].items())),
        ("faults", ", ".join(f"{count} {whose}" for whose, count in summary["faults"].items())),
        ("malformed calls", summary["malformed_calls"]),
        *(_pass_rates(summary) if "pass_at_1" in summary else _life_figures(summary)),
        ("cost", _cost(summary)),
        ("run", summary["run"]),
    ]
    lines = [(label, value) for label, value in lines if value]
    width = max(len(label) for label, _ in lines) + 2
    yield from (f"{label:<{width}}{value}" for label, value in lines)


def _pass_rates(summary: JsonObject) -> Iterator[tuple[str, str]]:
    k = summary["k"]
    yield "families", summary["families"]
    yield "pass@1", _estimate(summary, "pass_at_1")
    plain = all((mode, each["judge"]) == ("static", RULES) for mode, each in summary["modes"].items())
    for mode, each in () if plain else summary["modes"].items():
        yield f"  {mode}", f"{_number(each['pass_at_1'])}  (user: {each['user']}, judge: {each['judge']})"
    for framing, each in summary["framings"].items():
        yield f"  @{framing}", f"{_number(each['pass_at_1'])}  (drop: {_number(each['drop'])})"
    if k > 1:
        yield f"pass@{k}", _estimate(summary, "pass_at_k")
    yield f"pass^{k}", _estimate(summary, "pass_hat_k")
    yield "mean score", _number(summary["mean_score"])
    yield from ((f"  {domain}", _number(score)) for domain, score in summary["mean_score_per_domain"].items())


def _life_figures(summary: JsonObject) -> Iterator[tuple[str, str]]:
    """The suite's own figures, which stand between the run's openings and its cost per life."""
    names = list(summary)
    for name in names[names.index("openings") + 1 : names.index("cost_per_life_usd")]:
        value, label = summary[name], name.replace("_", " ")
        if not isinstance(value, dict):
            yield label, _estimate(summary, name)
        elif name != "ci95":
            yield label, ", ".join(f"{key.replace('_', ' ')} {_number(each)}" for key, each in value.items())
    every = summary["restart_every"]
    conditions = [
        summary["immortal"] and "immortal",
        every and f"restarted every {every}",
        summary["split"] and f"{summary['split']} split",
    ]
    yield "conditions", ", ".join(filter(None, conditions))
    yield "cost per life", dollars(summary["cost_per_life_usd"])


def _cost(summary: JsonObject) -> str:
    shares = [f"{role} {dollars(cost)}" for role, cost in summary["cost_usd"].items() if cost != 0]
    remarks = [
        *(shares if summary["cost_usd"]["user"] != 0 or summary["cost_usd"]["judge"] != 0 else ()),
        *(["an estimate, on the high side"] if summary["cost_is_estimate"] else ()),
        *(["unmetered: the agent could reach models past the gateway"] if summary["unmetered"] else ()),
    ]
    return dollars(summary["total_cost_usd"]) + (f" ({'; '.join(remarks)})" if remarks else "")


def _standing(summary: JsonObject) -> Iterator[str]:
    if not summary["complete"]:
        yield "The run is incomplete" + (f": {summary['stopped']}" if summary["stopped"] else ".")
        yield how_to_finish(summary)
        return
    if falls_short(summary):
        yield f"The score is under {summary['fail_under']:g}."
    yield f"To see it in a browser: lifekernel view {shlex.quote(summary['run'])}"


def _estimate(summary: JsonObject, name: str) -> str:
    span = summary.get("ci95", {}).get(name)
    return _number(summary[name]) + (f"  (95%: {_number(span[0])} to {_number(span[1])})" if span else "")


def _number(value: object) -> str:
    return "-" if value is None else decimal(value) if isinstance(value, float) else str(value)
