"""The mistakes that show without playing a case: names, tools and arguments that do not exist.

Play stops at the first mistake that it meets. These are looked for then, so that it hides none of them.
"""

from collections.abc import Iterator

from lifekernel.scenarios.documents import MAX_PROBLEMS, Node
from lifekernel.scenarios.gathering import Findings, each
from lifekernel.scenarios.lifeops.families.family import BUILT_IN_NAMES, Case
from lifekernel.scenarios.lifeops.families.scope import REFERENCE, unknown_name
from lifekernel.scenarios.lifeops.proving.rehearsal import tool_of

_WORDED = ("vacate", "goal", "request", "then", "disruptions", "criteria", "solution", "expect", "naive")


def note_misspellings(case: Case, findings: Findings) -> None:
    with findings.noting():
        disruptions = case["disruptions"].entries().values()
        lines = [case["solution"], case["naive"], *(node.get("unaware") for node in disruptions)]
        steps = [step for line in lines for step in line.items()]
        with findings.noting():
            each(steps, tool_of)
        names = {
            *BUILT_IN_NAMES,
            *case.given,
            *(name for node in disruptions for name in node.get("given").entries()),
            *(step.get("as").text().lower() for step in steps if isinstance(step.content, dict)),
        } - {""}
        worded = (*case.given.values(), *case.facts.values(), *(case[key] for key in _WORDED))
        unknown = [(name, place) for node in worded for name, place in _references(node) if name not in names]
        findings.note(*(unknown_name(name, place, names) for name, place in unknown[:MAX_PROBLEMS]))


def _references(node: Node) -> Iterator[tuple[str, Node]]:
    if isinstance(node.content, str):
        paths = (found[1] or found[2] for found in REFERENCE.finditer(node.content))
        yield from ((path.partition(".")[0].lower(), node) for path in paths if path)
    for child in node.children():
        yield from _references(child)
