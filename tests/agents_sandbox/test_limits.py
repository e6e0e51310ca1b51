"""Limits are enforced from outside, and no process outlives its episode."""

import os
import subprocess
import sys
import uuid
from contextlib import suppress

import psutil
import pytest
import trio

from lifekernel.agents_sandbox.launcher import Exit, choose_tier, landlock_problem
from lifekernel.agents_sandbox.program import Program
from lifekernel.protocol.errors import InputError

# Each gives up after two minutes, so that a failing test leaves nothing behind for long.
SPIN = "import signal; signal.alarm(120); print(1)\nwhile True: pass"
IGNORE_SIGTERM = "import signal; signal.signal(signal.SIGTERM, signal.SIG_IGN)\n" + SPIN
ESCAPE = """
import time
ready, told = os.pipe()
if os.fork() == 0:
    os.setsid()
    if os.fork() == 0:
        os.write(told, b".")
        time.sleep(120)
    os._exit(0)
os.wait()
os.read(ready, 1)
print(1)
"""
HOP = """
import time
for _ in range(100):
    if os.fork():
        os._exit(3)
    os.setsid()
time.sleep(120)
"""


@pytest.fixture
def tag() -> str:
    """A word for an agent's command line, by which its processes can be found."""
    return uuid.uuid4().hex


def tagged(tag: str) -> list[psutil.Process]:
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            found += [process] if tag in process.cmdline() else []
    return found


@pytest.mark.parametrize(
    "code", [SPIN, IGNORE_SIGTERM, ESCAPE + "time.sleep(120)"], ids=["spin", "deaf", "escape"]
)
async def test_cancelling_kills_the_whole_tree(sandbox, tag, code):
    with trio.CancelScope() as scope:
        async with sandbox.start(sandbox.python(code, tag)) as agent:
            await agent.receive()
            assert tagged(tag)
            scope.cancel()
            await trio.sleep_forever()
    assert not tagged(tag)
    assert await agent.process.wait() == Exit(137, "was killed by SIGKILL")


async def test_the_pipes_end_when_the_leader_exits(sandbox, tag):
    async with sandbox.start(sandbox.python(ESCAPE + "sys.exit(3)", tag)) as agent:
        assert (await agent.finish()).exit == Exit(3, "exited with status 3")
        assert not tagged(tag)


async def test_a_process_that_forks_and_exits_while_it_is_sought_is_found(sandbox, tag):
    async with sandbox.launcher(sandbox.python(HOP, tag)) as launcher:
        for _ in range(5):
            async with launcher.launch({}) as process:
                assert (await process.wait()).code == 3
    await trio.sleep(0.3)  # One that got away would have come to rest by now.
    assert not tagged(tag)


async def test_killing_just_after_spawning_leaks_nothing(sandbox, tag):
    async with sandbox.launcher(sandbox.python(SPIN, tag)) as launcher:
        descriptors = psutil.Process().num_fds()
        for attempt in range(30):
            async with launcher.launch({}):
                await trio.sleep(attempt / 3000)
        assert psutil.Process().num_fds() <= descriptors
    assert not tagged(tag)


async def test_an_error_leaves_the_block_as_it_was_raised(sandbox):
    with pytest.raises(KeyError):
        async with sandbox.start(sandbox.python(SPIN)):
            raise KeyError


async def test_a_signal_is_named(sandbox):
    outcome = await sandbox.run(sandbox.python("os.kill(os.getpid(), 11)"))
    assert outcome.exit == Exit(139, "was killed by SIGSEGV")


async def test_an_exit_is_noticed_without_a_pidfd(sandbox, monkeypatch):
    monkeypatch.delattr(os, "pidfd_open", raising=False)
    assert (await sandbox.run(sandbox.python("sys.exit(4)"))).exit.code == 4


async def test_a_program_that_cannot_start_says_why(sandbox):
    outcome = await sandbox.run(Program(("/no/such/program",), None))
    assert outcome.exit.code != 0
    assert "/no/such/program" in outcome.stderr


async def test_an_agent_has_low_priority_and_dumps_no_core(sandbox):
    program = sandbox.python(
        "import resource as r; input(); print([os.nice(0), r.getrlimit(r.RLIMIT_CORE)[1]])"
    )
    async with sandbox.start(program) as agent:
        await agent.send("go")
        assert await agent.receive() == [min(os.nice(0) + 10, 19), 0]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux applies the data limit to every allocation")
async def test_one_large_allocation_fails(sandbox):
    sandbox.memory_mb = 100
    assert "MemoryError" in (await sandbox.run(sandbox.python("bytearray(200 << 20)"))).stderr


@pytest.mark.parametrize(
    "greed",
    [
        "os.fork(); os.fork(); held = b'x' * (40 << 20)",
        "held = mmap.mmap(-1, 150 << 20)\nfor _ in range(150): held.write(b'x' * (1 << 20))",
    ],
    ids=["children", "shared"],
)
async def test_the_memory_limit_holds_for_the_tree_and_spares_its_neighbour(sandbox, greed):
    sandbox.memory_mb = 100
    program = sandbox.python(
        f"import mmap, time\nif input() == 'modest': sys.exit()\n{greed}\ntime.sleep(120)"
    )
    with trio.fail_after(60):
        async with sandbox.launcher(program) as launcher, launcher.launch({}) as modest:
            async with launcher.launch({}) as greedy:
                await greedy.stdin.send_all(b"greedy\n")
                assert (await greedy.wait()).description == "passed the memory limit of 100 MB"
            await modest.stdin.send_all(b"modest\n")
            assert (await modest.wait()).code == 0


async def test_memory_that_forks_share_counts_once(best):
    best.memory_mb = 100
    program = best.python("import time; held = b'x' * (40 << 20); os.fork(); os.fork(); time.sleep(0.8)")
    assert (await best.run(program)).exit.code == 0


async def test_too_many_processes_end_the_tree(sandbox):
    program = Program(("/bin/sh", "-c", "for n in $(seq 300); do sleep 120 & done; wait"), None)
    assert (await sandbox.run(program)).exit.description == "passed the limit of 256 processes"


async def test_an_agent_does_not_outlive_a_killed_kernel(sandbox, tag, tmp_path):
    sandbox.python("os.fork()\n" + SPIN)
    kernel = f"""
import pathlib, sys, trio
from lifekernel.agents_sandbox import program
from lifekernel.agents_sandbox.launcher import Openings, open_launcher
async def main():
    agent = program.command(sys.executable + " script.py {tag}", pathlib.Path())
    opening = open_launcher(agent, tier="{sandbox.tier}", openings=Openings(), hidden=[], memory_mb=500)
    async with opening as launcher, launcher.launch({{}}) as process:
        print(await process.stdout.receive_some(), flush=True)
        await trio.sleep(120)
trio.run(main)
"""
    temporary = tmp_path / "tmp"
    temporary.mkdir()
    variables = {**os.environ, "TMPDIR": str(temporary)}
    argv = [sys.executable, "-c", kernel]
    process = await trio.lowlevel.open_process(
        argv, cwd=sandbox.folder, env=variables, stdout=subprocess.PIPE
    )
    with trio.fail_after(60):
        async with process.stdout:
            await process.stdout.receive_some()
            assert tagged(tag)
            process.kill()
            await process.wait()
        while tagged(tag) or any(temporary.iterdir()):
            await trio.sleep(0.05)


def test_without_bubblewrap_auto_falls_back_and_a_demand_is_refused(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert choose_tier("auto") == ("process" if landlock_problem() else "landlock")
    with pytest.raises(InputError, match=r"apt install bubblewrap|only for Linux"):
        choose_tier("bubblewrap")


@pytest.mark.skipif(sys.platform != "linux", reason="bubblewrap is looked for only on Linux")
def test_a_bubblewrap_that_cannot_start_is_quoted(monkeypatch, tmp_path):
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho 'No permissions to create new namespace' >&2; exit 1")
    (tmp_path / "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match="No permissions to create new namespace"):
        choose_tier("bubblewrap")
