"""The official TypeScript MCP client. It runs with its server in one sandbox that has no network."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.commands import LIFEKERNEL, PATIENCE_S, ROOT, needs_bubblewrap, needs_node, rows
from support.errands import errands

pytestmark = [needs_bubblewrap, needs_node]


@pytest.fixture(scope="module")
def client(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = shutil.copytree(
        Path(__file__).with_name("mcp_client"), tmp_path_factory.mktemp("npm") / "client"
    )
    subprocess.run(["npm", "install", "--ignore-scripts", "--no-audit"], cwd=folder, check=True, timeout=600)
    return folder / "client.js"


def sealed(*words: object, readable: Path) -> list[str]:
    node = Path(shutil.which("node")).resolve()
    system = ["/usr", "/bin", "/lib", "/lib64", "/etc/ld.so.cache"]
    seen = [*system, sys.prefix, sys.base_prefix, node, ROOT, readable]
    command = [
        *("bwrap", "--unshare-all", "--die-with-parent", "--clearenv", "--cap-drop", "ALL"),
        *("--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"),
        *(word for path in seen for word in ("--ro-bind-try", path, path)),
        *(
            "--bind",
            Path.cwd(),
            Path.cwd(),
            "--setenv",
            "HOME",
            "/tmp",
            "--setenv",
            "PYTHONPATH",
            ROOT / ".pkg",
        ),
        *(node, *words),
    ]
    return list(map(str, command))


@pytest.mark.parametrize("handshake", ["legacy", "auto"])
@pytest.mark.parametrize("transport", ["stdio", "http"])
def test_it_finishes_an_episode(client: Path, transport: str, handshake: str) -> None:
    serve = (*LIFEKERNEL, "serve", "--scenario", errands(), "--out", "run")
    command = sealed(client, transport, handshake, *serve, readable=client.parent)
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_S)
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout)
    assert (report["version"] >= "2026-07-28") == (handshake == "auto")
    assert {"observe", "reply", "create_reminder"} <= set(report["tools"])
    assert report["ending"]["run_over"]
    assert [row["passed"] for row in rows("run")] == [True]
    if transport == "http":
        assert (report["refused"], report["status"]) == (True, 0)
