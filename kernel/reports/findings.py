"""What `compare` and `verify` found, for a person to read."""

from collections.abc import Iterator

from lifekernel.kernel.reports.comparison import MIN_FAMILIES
from lifekernel.kernel.reports.escaping import one_line
from lifekernel.kernel.reports.text import decimal
from lifekernel.protocol.messages import JsonObject

SHOWN = 20

_FIGURES = {"pass_at_1": "pass@1", "mean_score": "mean score"}


def describe_comparison(found: JsonObject) -> Iterator[str]:
    figure = _FIGURES[found["figure"]]
    for name in ("a", "b"):
        side = found[name]
        about = ", ".join(filter(None, [side["agent"], side["model"], *side["marks"]]))
        yield f"{name.upper()}      {figure} {decimal(side['value'])}  {side['run']} ({about})"
    span = found["ci95"]
    interval = f"95%: {span[0]:+.3f} to {span[1]:+.3f}" if span else "too few for an interval"
    families = f" in {found['units']} families" if found["unit"] == "families" else ""
    yield f"B - A  {found['difference']:+.3f}  ({interval}; shared worlds: {found['pairs']}{families})"
    yield from (f"       {count} left out: {reason}" for reason, count in found["left_out"].items())
    yield from _flips("Worse", [flip for flip in found["flips"] if flip["b"] < flip["a"]])
    yield from _flips("Better", [flip for flip in reversed(found["flips"]) if flip["b"] > flip["a"]])
    yield ""
    yield from _conclusion(found)


def _flips(title: str, flips: list[JsonObject]) -> Iterator[str]:
    if flips:
        yield f"\n{title} in B: {len(flips)}"
    for flip in flips[:SHOWN]:
        yield f"  {flip['scenario']}, seed {flip['seed']}: {flip['a']:.2g} to {flip['b']:.2g}"
    yield from _more(len(flips))


def _conclusion(found: JsonObject) -> Iterator[str]:
    verdict, drop = found["verdict"], found["detectable_drop"]
    yield "The difference is within noise." if verdict == "within noise" else f"B is {verdict} than A."
    if drop is not None:
        yield f"Runs of this size would detect a drop of about {drop:.3f} four times in five."
    elif verdict == "within noise":
        yield "These runs are too small to detect even a large drop; play more scenarios or seeds."
    if found["unit"] == "worlds" and found["figure"] == "pass_at_1":
        yield f"With fewer than {MIN_FAMILIES} families, this speaks of these scenarios only."
    if not found["complete"]:
        yield "A run is incomplete, so this may change when it is resumed."


def describe_verification(found: JsonObject) -> Iterator[str]:
    yield from map(_difference, found["differences"][:SHOWN])
    yield from _more(len(found["differences"]))
    unscored = f" ({found['unscored']} more are unscored)" if found["unscored"] else ""
    ending = "all is as recorded" if found["verified"] else f"differences: {len(found['differences'])}"
    yield f"Episodes replayed: {found['replayed']}{unscored}; {ending}."
    yield f"Scenario hash: {found['scenario_hash']}"


def describe_rejudging(found: JsonObject) -> Iterator[str]:
    yield f"{found['run']}: graded {found['graded']} again, and {found['changed']} changed"
    if found["kept"]:
        yield f"{len(found['kept'])} no longer replay as recorded, and keep their verdicts:"
    yield from map(_difference, found["kept"][:SHOWN])
    yield from _more(len(found["kept"]))


def _difference(found: JsonObject) -> str:
    place = "the run"
    if found["scenario"]:
        repeat = f", repeat {found['repeat']}" if found["repeat"] else ""
        place = f"{found['scenario']}, seed {found['seed']}{repeat}"
    sides = (f"\n  {side}: {one_line(found[side])[:200]}" for side in ("recorded", "replayed"))
    return f"DIFFERS {place}: {found['what']}" + "".join(
        sides if found["recorded"] != found["replayed"] else ()
    )


def _more(count: int) -> Iterator[str]:
    if count > SHOWN:
        yield f"  and {count - SHOWN} more"
