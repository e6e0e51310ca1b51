"""`check-agent`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click
from attrs import asdict

from lifekernel.kernel.cli import flags
from lifekernel.kernel.cli.command import Command, Status, say, say_json
from lifekernel.kernel.cli.flags import option
from lifekernel.kernel.runs.options import RULES, SCRIPTED, Options
from lifekernel.protocol.errors import RunHalted

if TYPE_CHECKING:
    from lifekernel.kernel.conformance.drills import Finding

SHOWN_CHARACTERS = 400


@click.command("check-agent", cls=Command)
@flags.agent
@option("suite", "NAME", "The suite that the agent is for.  [default: lifeops]")
@option("scenario", "ID|PATH", "The scenario to play.  [default: the suite's first]")
@option("model", "PROVIDER/NAME", "The agent's model, if it needs one.")
@option("allow_model", "PROVIDER/NAME", "Let the agent use this too, such as an embedder. Repeatable.")
@option("price", "[MODEL=]IN,OUT", "Dollars per million tokens. Repeatable.")
@option("max_cost_usd", "X", "The cap on the whole check.", float)
@option("per_scenario_timeout_s", "S", "The agent's time in one drill.  [default: 20, or the suite's]", float)
@flags.sandbox
@flags.as_json
def check_agent(*, as_json: bool, **given: Any) -> Status:
    """Check that an agent keeps to the protocol, and show where it does not. Its score plays no part."""
    from lifekernel.kernel.cli.progress import open_watcher
    from lifekernel.kernel.conformance.drills import check

    findings: list[Finding] = []

    def report(finding: "Finding") -> None:
        findings.append(finding)
        say("\n".join(_describe(finding)), err=as_json)

    try:
        with open_watcher():
            check(Options(user_model=SCRIPTED, judge_model=RULES, **given), report)
    except RunHalted as stop:
        say(f"The check could not be finished: {stop}", err=True)
        return Status.INCOMPLETE
    conforms = findings[-1].breach is None
    if as_json:
        say_json({"conforms": conforms, "drills": [asdict(finding) for finding in findings]})
    elif conforms:
        say("The agent keeps to protocol 1.")
    return Status.OK if conforms else Status.FAILED


def _describe(finding: "Finding") -> Iterator[str]:
    breach = finding.breach
    yield f"{'FAIL' if breach else 'ok':<6}{finding.drill}" + (
        f", but {finding.advice}" if finding.advice else ""
    )
    if breach:
        facts = {"rule": breach.rule, "fault": breach.detail, "after": breach.after, "line": breach.line}
        for label, text in [*facts.items(), *(("log", line) for line in breach.log.splitlines())]:
            if text:
                yield f"      {label + ':':<7}{text[:SHOWN_CHARACTERS]}" + "..." * (
                    len(text) > SHOWN_CHARACTERS
                )
