"""How long the viewer takes to open a run of 10,000 episodes. It exits with status 1 at 2 seconds or more.

    python benchmarks/viewer_open.py

The run has every built-in scenario on several seeds. To save playing them all, its results and traces are
copies of forty real episodes. Each trial starts a new `lifekernel view` and a new page, so nothing is cached.
"""

import random
import re
import statistics
import subprocess
import sys
import time
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import Browser

import lifekernel
from lifekernel.kernel.runs.catalogue import select
from lifekernel.kernel.runs.options import Selection
from lifekernel.kernel.store.folder import create_run, hold_run, read_run
from lifekernel.kernel.viewer.export import export
from lifekernel.kernel.viewer.library import Library
from lifekernel.protocol.outcome import Ticket

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.browser import open_browser

EPISODES = 10_000
TRIALS = 5
TARGET_S = 2.0


def make_run(scratch: Path) -> Path:
    played = []
    for agent in ("perfect", "wrong-write"):
        lifekernel.run(agent, mode="all", limit=20, out=scratch / agent)
        with read_run(scratch / agent) as db:
            settings = db.settings()
            played += [(row.outcome, db.trace(row.ticket.number)) for row in db.rows()]
    entries = select(Selection(mode="all"), scratch).entries
    plan = islice(((entry, seed) for seed in count() for entry in entries), EPISODES)
    tickets = [Ticket(n, entry.scenario, entry.source.name, seed) for n, (entry, seed) in enumerate(plan)]
    create_run(scratch / "large", settings, {entry.source for entry in entries}, tickets)
    rng = random.Random(0)
    with hold_run(scratch / "large") as db:
        for ticket in tickets:
            db.record(ticket, *rng.choice(played))
    return scratch / "large"


def cpu_seconds() -> float:
    """Of the server and the browser. On a busy machine this says more than the clock does."""
    return sum(sum(child.cpu_times()[:4]) for child in psutil.Process().children(recursive=True))


def served(browser: Browser, run: Path, path: str, sign: str) -> tuple[float, float]:
    """From giving the command to seeing `sign` on the page, by the clock and in CPU time."""
    with browser.new_page() as page:
        began = time.perf_counter(), cpu_seconds()
        command = [sys.executable, "-m", "lifekernel", "view", str(run)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                page.goto(re.findall(r"http\S+", server.stdout.readline())[0] + path)
                page.wait_for_selector(sign)
                return time.perf_counter() - began[0], cpu_seconds() - began[1]
            finally:
                server.terminate()


def exported(browser: Browser, file: Path, path: str, sign: str) -> tuple[float, float]:
    with browser.new_page() as page:
        began = time.perf_counter(), cpu_seconds()
        page.goto(file.as_uri() + path)
        page.wait_for_selector(sign)
        return time.perf_counter() - began[0], cpu_seconds() - began[1]


def main() -> int:
    with TemporaryDirectory() as scratch:
        run, file = make_run(Path(scratch)), Path(scratch, "large.html")
        library = Library([run])
        written = export(library, file, 20_000_000)
        print(
            f"exported: {written.size / 1e6:.1f} MB, with {EPISODES - written.left_out} of {EPISODES} traces"
        )
        views = {"board": ("", ".leaders"), "episodes": (f"#/{library.refresh()[0].id}", ".checks")}
        slowest = 0.0
        with open_browser() as browser:
            for way, target in ((served, run), (exported, file)):
                for name, view in views.items():
                    trials = [way(browser, target, *view) for _ in range(TRIALS)]
                    clock, cpu = map(statistics.median, zip(*trials, strict=True))
                    print(
                        f"{way.__name__} {name}: {clock:.2f} s ({cpu:.2f} s of CPU), the median of {TRIALS}"
                    )
                    slowest = max(slowest, clock)
    return int(slowest >= TARGET_S)


if __name__ == "__main__":
    sys.exit(main())
