"""`doctor`."""

import platform
import shutil
from pathlib import Path

import click

from lifekernel.kernel.cli import flags
from lifekernel.kernel.cli.command import Command, say, say_json


@click.command(cls=Command)
@flags.as_json
def doctor(*, as_json: bool) -> None:
    """Say what this machine supports, and which suites and agents it has."""
    from importlib.metadata import version

    import zmq

    from lifekernel.actors.suites import installed_suites, load_suite
    from lifekernel.agents_sandbox.clients.programs import readiness
    from lifekernel.agents_sandbox.launcher import bubblewrap_problem, choose_tier, landlock_problem
    from lifekernel.kernel.runs.agents import installed_agents

    solvers = {name: list(load_suite(name).solvers) for name in installed_suites()}
    findings = {
        "lifekernel": version("lifekernel"),
        "python": platform.python_version(),
        "system": f"{platform.system()} {platform.release()}",
        "sandbox": choose_tier("auto"),
        "bubblewrap": bubblewrap_problem() or "works: the agent sees no answers, and has no network",
        "landlock": landlock_problem() or "works: the agent reads no answers, and TCP is blocked",
        "zeromq": f"{zmq.zmq_version()}, {'with' if zmq.has('curve') else 'without'} CURVE",
        "node": shutil.which("node") or "not found; only agents written in JavaScript need it",
        "suites": list(solvers),
        "solvers": list(dict.fromkeys(name for names in solvers.values() for name in names)),
        "agents": sorted(installed_agents()),
        **readiness(Path.cwd()),
    }
    if as_json:
        say_json(findings)
        return
    for name, finding in findings.items():
        say(f"{name:<14}{finding if isinstance(finding, str) else ', '.join(finding) or 'none installed'}")
