"""Lifekernel's own cost, beside Inspect AI's on the same work. docs/performance.md explains each row.

python benchmarks/speed --inspect VIRTUALENV [--size 0.1] [ROW ...]
"""

import os
import platform
from pathlib import Path

import click
from harnesses import Inspect, compile_lifekernel
from rows import ROWS, Rows
from usage import has_task_clock


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(ROWS))
@click.option(
    "--inspect",
    "virtualenv",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="Inspect's virtualenv. It is made if it is not there.",
)
@click.option("--size", default=1.0, type=click.FloatRange(0, min_open=True), help="Scales every count.")
def main(names: tuple[str, ...], virtualenv: Path, size: float) -> None:
    inspect = Inspect(virtualenv)
    compile_lifekernel()
    print(f"Inspect AI {inspect.version()}, Python {platform.python_version()}, {os.cpu_count()} cores")
    if not has_task_clock():
        print("perf_event_open is refused here, so processes that die with their sandbox are not counted.")
    print("\n| Row | What; against what | Measured | Against | Ratio | Target | Load |\n" + "|---" * 7 + "|")
    rows = Rows(inspect, size)
    for name in names or ROWS:
        for line in getattr(rows, name)():
            print(f"| `{name}` | {' | '.join(line)} | {os.getloadavg()[0]:.1f} |", flush=True)


main()
