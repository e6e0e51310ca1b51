"""Commands find their interpreters, and the sandbox shows what those need."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from lifekernel.agents_sandbox.program import command, puppet, python_file, python_module
from lifekernel.protocol.errors import InputError

AGENT = """
    from lifekernel import Agent
    class Packaged(Agent):
        def act(self, observation): ...
"""


def executable(path: Path) -> Path:
    path.chmod(0o755)
    return path


@pytest.mark.parametrize(
    ("line", "shell"),
    [
        ("echo a 'b | c' \"d; e\" --x=1 \\& '$HOME'", False),
        ("echo a | cat", True),
        ("cd . && echo", True),
        ("LEVEL=1 echo", True),
        ("echo 2>/dev/null", True),
        ('echo "$HOME"', True),
    ],
)
def test_a_command_gets_a_shell_only_if_it_needs_one(tmp_path, line, shell):
    assert (command(line, tmp_path).argv == ("/bin/sh", "-c", line)) is shell


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (" ", "is empty"),
        ("echo 'a", "no closing quotation"),
        ("no-such-program x", "not found on PATH"),
        ("./missing", "not found in"),
        ("./plain.py", "not executable"),
        ("runnable", r"write \./runnable"),
    ],
)
def test_a_bad_command_is_explained(tmp_path, line, message):
    (tmp_path / "plain.py").touch()
    (tmp_path / "runnable").touch(0o755)
    with pytest.raises(InputError, match=message):
        command(line, tmp_path)


def test_a_missing_file_interpreter_or_module_is_explained(tmp_path):
    with pytest.raises(InputError, match="no agent file"):
        python_file(tmp_path / "agent.py", None)
    with pytest.raises(InputError, match="no Python at"):
        python_file(Path(__file__), tmp_path / "python")
    with pytest.raises(InputError, match="not a working Python"):
        python_file(Path(__file__), Path("true"))
    for name in ("no_such_package.agent", "lifekernel.agents_sandbox.nobody"):
        with pytest.raises(InputError, match="not installed"):
            python_module(name)


def test_a_python_that_is_killed_while_it_is_looked_at_is_asked_again(tmp_path):
    python = tmp_path / "python"
    python.write_text(f'#!/bin/sh\nmkdir "$0.asked" && kill -9 $$\nexec {sys.executable} "$@"\n')
    python.chmod(0o755)
    assert python_file(Path(__file__), python).argv[0] == str(python)
    assert (tmp_path / "python.asked").exists()


@pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed")
async def test_node_runs_within_the_default_limits(sandbox):
    sandbox.write("../node_modules/hoisted/index.js", "module.exports = 7")
    sandbox.write("agent.js", "console.log(require('hoisted'))")
    assert (await sandbox.run(command("node agent.js", sandbox.folder))).value == 7


@pytest.mark.parametrize(
    "line", ["python ../outside.py", "LEVEL=1 python ../outside.py | cat", "./run.sh", "./own.py"]
)
async def test_a_command_runs_in_the_active_virtualenv(best, venv, tmp_path, monkeypatch, line):
    monkeypatch.setenv("PATH", f"{tmp_path}/venv/bin:/usr/bin:/bin")
    best.write(venv / "library.py", "print(7)")
    best.write("../outside.py", "import library")
    executable(best.write("run.sh", "#!/bin/sh\nexec python -m library"))
    executable(best.write("own.py", "#!/usr/bin/env python3\nimport library"))
    assert (await best.run(command(line, best.folder))).value == 7


async def test_a_shim_is_seen_through(best, tmp_path, monkeypatch):
    root = tmp_path / ".pyenv"
    executable(best.write(root / "shims/python", "#!/bin/sh\nexit 1"))
    executable(best.write(root / "libexec/pyenv", f"#!/bin/sh\necho {sys.executable}"))
    monkeypatch.setenv("PATH", str(root / "shims"), prepend=os.pathsep)
    assert (await best.run(command("python -c 'print(7)'", best.folder))).value == 7


async def test_a_tool_sees_its_libraries_but_not_the_files_beside_them(bubblewrap, tmp_path, monkeypatch):
    prefix = tmp_path / ".tool"
    bubblewrap.write(prefix / "lib/a", "library")
    bubblewrap.write(prefix / "config/a", "token")
    executable(bubblewrap.write(prefix / "bin/tool", f"#!/bin/sh\ncat {prefix}/*/a"))
    monkeypatch.setenv("PATH", f"{prefix}/bin:/usr/bin:/bin")
    assert (await bubblewrap.run(command("tool", bubblewrap.folder))).stdout == "library"


async def test_an_editable_install_is_readable(best, venv, tmp_path):
    source = best.write(tmp_path / "project/src/mine.py", AGENT)
    best.write(venv / "mine.pth", str(source.parent))
    agent = best.write("agent.py", "from mine import Packaged")
    async with best.start(python_file(agent, tmp_path / "venv")) as running:
        assert (await running.receive())["name"] == "Packaged"


@pytest.mark.parametrize("name", ["plugin.agents.one", "plugin.agents.one:Packaged"])
async def test_another_packages_module_runs_without_being_imported_here(best, tmp_path, monkeypatch, name):
    best.write(tmp_path / "site/plugin/__init__.py", "")
    best.write(tmp_path / "site/plugin/agents/one.py", AGENT)
    monkeypatch.syspath_prepend(tmp_path / "site")
    async with best.start(python_module(name)) as running:
        assert (await running.receive())["name"] == "Packaged"
    assert "plugin" not in sys.modules


async def test_the_puppet_makes_the_moves_that_it_is_cued(sandbox):
    assert python_module("lifekernel.agents_sandbox.puppet") == puppet()
    async with sandbox.start(puppet()) as agent:
        assert await agent.receive() == {"type": "ready", "protocol": 1, "name": "puppet"}
        await agent.process.stdin.send_all(
            b'{"type":"observation","text":"{\\"type\\":\\"end\\"}"}\n'
            b'{"type":"cue","move":{"type":"calls","calls":[]}}\n'
        )
        assert await agent.receive() == {"type": "calls", "calls": []}
        await agent.send({"move": {"type": "reply", "text": "é"}, "type": "cue"}, {"type": "end"})
        assert (await agent.finish()).value == {"type": "reply", "text": "é"}
