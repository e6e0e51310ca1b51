"""Same seed, same world, wherever the actors run (invariants 1 and 4)."""

import json
import subprocess
import sys
from pathlib import Path

import lifekernel
from support.commands import command, install_sums, results, traces

SELECTION = ("calendar.move_appointment", "mail.amount_due.invoice_not_quote")


def test_traces_and_hashes_do_not_depend_on_the_machine_or_the_placement() -> None:
    here = lifekernel.run("perfect", scenario=SELECTION, seed=3, concurrency=1)
    elsewhere = {"PYTHONHASHSEED": "77", "TZ": "Pacific/Chatham", "LC_ALL": "C", "PYTHONUTF8": "0"}
    flags = [word for name in SELECTION for word in ("--scenario", name)]
    flags += ["--seed", "3", "--concurrency", "16", "--actors", "process", "--out", "out"]
    result = command("run", "--agent", "perfect", *flags, env=elsewhere)
    assert (result.returncode, here.pass_at_1) == (0, 1), result.stderr
    assert results("out") == results(here.run)
    assert traces("out") == traces(here.run)


def test_actors_as_processes_each_have_their_own() -> None:
    env = install_sums(telltale="telltale:Telltale")
    Path("site/telltale.py").write_text("""
import os, sums_suite

class Telltale(sums_suite.Sums):
    def __getattribute__(self, name):
        if name in ("load", "world", "user", "judge"):
            print("pid", os.getpid(), flush=True, file=open("pids", "a"))
        return super().__getattribute__(name)
""")
    result = command(
        "run", "--agent", "adder", "--suite", "telltale", "--actors", "process", "--json", env=env
    )
    assert json.loads(result.stdout)["pass_at_1"] == 1
    assert len(set(Path("pids").read_text().splitlines())) == 5, "the kernel's, and four actors'"


def test_the_core_and_the_actors_load_no_suite_of_their_own_accord() -> None:
    modules = "lifekernel.kernel.scheduler, lifekernel.actors.director, lifekernel.actors.world"
    code = f"import sys, {modules}; print([name for name in sys.modules if '.scenarios' in name])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
