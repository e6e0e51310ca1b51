"""The shape of a family file. What its values mean is decided later, when there is a seed."""

import re
from collections.abc import Collection
from functools import partial

from attrs import frozen

from lifekernel.protocol.errors import FileError, suggest
from lifekernel.protocol.suite import Scenario, Source
from lifekernel.scenarios.documents import Node, parse
from lifekernel.scenarios.gathering import Findings, each_entry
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
_FAMILY_KEYS = {"family", "about", "cases", "format", *_INHERITED}
_LABELS = {"mode": MODES, "capability": CAPABILITIES, "difficulty": DIFFICULTIES}


@frozen(eq=False)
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
    root, findings = parse(source), Findings()
    if not isinstance(root.content, dict) or not root.content.keys() & {"family", "cases"}:
        raise root.error(
            "this is no family, which has 'family', 'about' and 'cases'; if it is part of a town,"
            " name the town's folder on its own"
        )
    if "format" in root.content and root.get("format").text() != FORMAT:
        raise root.get("format").error(f"this Lifekernel reads format {FORMAT}; upgrade it to read this file")
    with findings.noting():
        root.fields(("family", "about", "cases"), ("format", *_INHERITED))
    with findings.noting():
        if "family" in root.content:
            _check_family_name(root.get("family"), domains)
    with findings.noting():
        if "cases" in root.content and not root.get("cases").entries():
            raise root.get("cases").error("a family needs at least one case")
        cases = each_entry(root.get("cases").entries(), partial(_read_case, root))
    findings.settle()
    return list(cases.values())


def _check_family_name(node: Node, domains: Collection[str]) -> None:
    domain, _, name = node.text().lower().partition(".")
    if not _NAME.fullmatch(name):
        raise node.error("a family is named DOMAIN.some_task, in letters, digits and underscores")
    if domain not in domains:
        raise node.error(f"unknown domain '{domain}'; {suggest(domain, domains)}")


def _read_case(family: Node, key: str, node: Node) -> Case:
    _check_name(key, node)
    node.fields(("about",), ("without", *_INHERITED))
    given = {**family.get("given").entries(), **node.get("given").entries()}
    facts = {**family.get("facts").entries(), **node.get("facts").entries()}
    for item in node.get("without").items():
        name = item.word([*given, *facts], "name")
        given.pop(name, None)
        facts.pop(name, None)
    each_entry(given, _check_given_name)
    case = Case(_scenario(family, key, node), node, given, facts, family)
    needed = ("request", "solution", "expect", *(["goal"] if case.scenario.mode == "live" else []))
    # A key that the family has misspelt is reported as that, and not as missing from every case.
    if (
        missing := [key for key in needed if not case[key].items()]
    ) and family.entries().keys() <= _FAMILY_KEYS:
        raise FileError(
            *(node.problem(f"'{key}' is missing; add it to the case or its family") for key in missing)
        )
    return case


def _scenario(family: Node, key: str, node: Node) -> Scenario:
    name, stated = family.get("family").text().lower(), family.entries() | node.entries()
    labels = each_entry(
        {label: stated[label] for label in _LABELS if label in stated},
        lambda label, value: value.word(_LABELS[label], label),
    )
    return Scenario(
        f"{name}.{key}",
        name,
        name.partition(".")[0],
        labels.get("mode", "static"),
        node.get("about").text(),
        tuple(FRAMINGS),
        capability=labels.get("capability", ""),
        difficulty=labels.get("difficulty", "standard"),
    )


def _check_given_name(name: str, node: Node) -> None:
    _check_name(name, node)
    if name in BUILT_IN_NAMES:
        raise node.error(f"'{name}' is built in; choose another name")


def _check_name(name: str, node: Node) -> None:
    if not _NAME.fullmatch(name):
        raise node.error(
            f"'{name}' is not a name: use letters, digits and underscores, starting with a letter"
        )
