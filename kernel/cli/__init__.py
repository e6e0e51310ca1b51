"""The `lifekernel` command. A command imports what it needs when it runs, so that `--help` is quick."""

import gc

import click

from lifekernel.kernel.cli import (
    browsing,
    check_agent,
    doctor,
    drafting,
    play,
    results,
    running,
    scenario,
    serve,
    tools,
    view,
)


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="lifekernel")
def main() -> None:
    """A benchmark for personal agents.

    Start with: lifekernel run --agent perfect --domain calendar
    """
    # Imports and worlds make many objects and few cycles, so the usual 700 has them searched in vain.
    gc.set_threshold(50_000)


for _command in (running.run, running.resume, browsing.list_scenarios, browsing.export, doctor.doctor):
    main.add_command(_command)
for _command in (results.score, results.compare, results.verify, view.view):
    main.add_command(_command)
for _command in (drafting.generate, drafting.import_reviewed, drafting.ingest):
    scenario.scenario.add_command(_command)
main.add_command(scenario.scenario)
main.add_command(tools.tools)
for _command in (play.play, serve.serve, check_agent.check_agent):
    main.add_command(_command)
