"""The shape of a family file. What its values mean is decided later, when there is a seed."""

import re
from collections.abc import Collection

from attrs import frozen

from lifekernel.protocol.errors import FileError, Problem, suggest
from lifekernel.protocol.suite import Scenario, Source
from lifekernel.scenarios.documents import Node, parse
from lifekernel.scenarios.lifeops.users.framings import FRAMINGS

FORMAT = "1"
MODES = ("static", "live")
DIFFICULTIES = ("standard", "hard")
CAPABILITIES = (
    *("temporal_triggers", "day_or_week", "escalation", "degraded_connectors", "identity_and_follow_up"),
    *("health_and_sleep", "focus_blockers", "finance_and_subscriptions", "travel_documents_approvals"),
    "locales_and_privacy",
)
BUILT_IN_NAMES = ("me", "now", "today", "copy")

_NAME = re.compile(r"[a-z][a-z0-9_]*")
_INHERITED = (
    *("mode", "capability", "difficulty", "world", "persona", "given", "vacate"),
    *("goal", "request", "verbatim", "facts", "then", "disruptions", "criteria", "solution", "expect"),
    "naive",
)


@frozen
class Case:
    """One scenario, with what it inherits from its family filled in."""

    scenario: Scenario
    node: Node
    given: dict[str, Node]
    facts: dict[str, Node]
    family: Node

    def __getitem__(self, key: str) -> Node:
        """The case's own value for `key`, or else the family's."""
        return self.node.get(key) if key in self.node.entries() else self.family.get(key)


def read_family(source: Source, domains: Collection[str]) -> list[Case]:
    """The cases in a file. The error names the problems of every case, not just the first."""
    root = parse(source)
    top = root.fields(("family", "about", "cases"), ("format", *_INHERITED))
    if "format" in top and top["format"].text() != FORMAT:
        raise top["format"].error(f"this Lifekernel reads format {FORMAT}; upgrade it to read this file")
    family = top["family"].text().lower()
    domain, _, name = family.partition(".")
    if not _NAME.fullmatch(name):
        raise top["family"].error("a family is named DOMAIN.some_task, in letters, digits and underscores")
    if domain not in domains:
        raise top["family"].error(f"unknown domain '{domain}'; {suggest(domain, domains)}")
    if not top["cases"].entries():
        raise top["cases"].error("a family needs at least one case")
    cases: list[Case] = []
    problems: list[Problem] = []
    for key, node in top["cases"].entries().items():
        try:
            _check_name(key, node)
            about = node.fields(("about",), ("without", *_INHERITED))["about"].text()
            mode, capability, difficulty = (
                node.entries().get(name) or top.get(name) for name in ("mode", "capability", "difficulty")
            )
            scenario = Scenario(
                f"{family}.{key}",
                family,
                domain,
                mode.word(MODES, "mode") if mode else "static",
                about,
                tuple(FRAMINGS),
                capability=capability.word(CAPABILITIES, "capability") if capability else "",
                difficulty=difficulty.word(DIFFICULTIES, "difficulty") if difficulty else "standard",
            )
            cases.append(_read_case(scenario, node, root))
        except FileError as error:
            problems += error.problems
    if problems:
        raise FileError(*dict.fromkeys(problems))
    return cases


def _read_case(scenario: Scenario, node: Node, family: Node) -> Case:
    given = {**family.get("given").entries(), **node.get("given").entries()}
    facts = {**family.get("facts").entries(), **node.get("facts").entries()}
    for item in node.get("without").items():
        name = item.word([*given, *facts], "name")
        given.pop(name, None)
        facts.pop(name, None)
    for name, value in given.items():
        _check_name(name, value)
        if name in BUILT_IN_NAMES:
            raise value.error(f"'{name}' is built in; choose another name")
    case = Case(scenario, node, given, facts, family)
    for key in ("request", "solution", "expect", *(["goal"] if scenario.mode == "live" else [])):
        if not case[key].items():
            raise node.error(f"'{key}' is missing from both the case and its family")
    return case


def _check_name(name: str, node: Node) -> None:
    if not _NAME.fullmatch(name):
        raise node.error(
            f"'{name}' is not a name: use letters, digits and underscores, starting with a letter"
        )
