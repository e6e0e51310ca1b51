"""A run as JUnit XML, which CI services show as a test report."""

from collections.abc import Sequence
from typing import TextIO
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from lifekernel.kernel.reports.escaping import xml_text
from lifekernel.kernel.reports.figures import grouped
from lifekernel.kernel.store.database import Database, Row

_COUNTED = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def write_junit(db: Database, out: TextIO) -> None:
    """A test suite for each family, and a test case for each planned episode."""
    root = Element("testsuites", name=xml_text(f"lifekernel {db.settings()['suite']}"))
    for family, rows in grouped(db.rows(), lambda row: row.ticket.scenario.family).items():
        suite = SubElement(root, "testsuite", name=xml_text(family))
        suite.extend([_case(row) for row in rows])
        _total(suite, list(suite))
    _total(root, list(root.iter("testcase")))
    indent(root)
    out.write(f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n')


def _case(row: Row) -> Element:
    ticket, outcome = row.ticket, row.outcome
    name = f"{ticket.scenario.id}, seed {ticket.seed}" + (
        f", repeat {ticket.repeat}" if ticket.repeat else ""
    )
    case = Element(
        "testcase",
        classname=xml_text(ticket.scenario.family),
        name=xml_text(name),
        time=f"{outcome.seconds:.3f}",
    )
    if outcome.fault:
        tag = "failure" if outcome.scored else "error"
        SubElement(case, tag, type=f"{outcome.fault} fault", message=xml_text(outcome.detail))
    elif not outcome.scored:
        SubElement(case, "skipped", message="not played")
    elif not outcome.passed:
        failed = [check for check in outcome.checks if not check.passed]
        failure = SubElement(
            case, "failure", type="check", message=xml_text("; ".join(c.name for c in failed))
        )
        lines = (
            f"{check.name}\n  expected: {check.expected}\n  actual:   {check.actual}" for check in failed
        )
        failure.text = xml_text("\n".join(lines))
    return case


def _total(element: Element, cases: Sequence[Element]) -> None:
    element.set("tests", str(len(cases)))
    for name, tag in _COUNTED.items():
        element.set(name, str(sum(case.find(tag) is not None for case in cases)))
    element.set("time", f"{sum(float(case.attrib['time']) for case in cases):.3f}")
