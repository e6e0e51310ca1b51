"""What Landlock must stop with no namespace to help. Every target is the test's own process or socket."""

import os
import socket
import uuid
from pathlib import Path

import pytest

from lifekernel.agents_sandbox import launcher
from lifekernel.agents_sandbox.landlock import Landlock, find_landlock
from lifekernel.protocol.errors import InputError


async def succeeding(sandbox, **attempts: str) -> list[str]:
    """The names of the attempts that raise no `OSError` in the sandbox."""
    code = f"""
        from socket import *
        def works(attempt):
            try:
                exec(attempt)
            except OSError:
                return False
            return True
        print(json.dumps([name for name, attempt in {attempts!r}.items() if works(attempt)]))
    """
    return (await sandbox.run(sandbox.python(code))).value


async def test_proc_shows_nothing_of_another_process(landlock):
    kernel, own = Path(f"/proc/{os.getpid()}"), Path("/proc/self/status")
    roundabout = kernel / "root" / landlock.write(".env").relative_to("/")
    tried = [kernel / name for name in ("cmdline", "environ", "status", "maps")]
    assert await landlock.readable(*tried, roundabout, Path("/proc/self/net/unix"), own) == [own]


async def test_it_has_no_capabilities_and_writes_only_to_its_scratch_folders(landlock, tmp_path):
    assert await succeeding(
        landlock,
        powerless="assert 'CapPrm:\\t0000000000000000' in open('/proc/self/status').read()",
        home="open(os.environ['HOME'] + '/a', 'w')",
        move="os.rename(os.environ['HOME'] + '/a', os.environ['TMPDIR'] + '/a')",
        others="os.listdir(os.environ['HOME'] + '/../..')",
        folder="open('new', 'w')",
        truncate="os.truncate('script.py', 0)",
        outside=f"open('{tmp_path}/new', 'w')",
    ) == ["powerless", "home", "move"]


async def test_a_hidden_folder_that_appears_later_is_hidden_too(landlock):
    landlock.hidden = [landlock.folder / "runs"]
    async with landlock.launcher(landlock.python("open('new'); print(1); open('runs/a')")) as opened:
        landlock.write("new"), landlock.write("runs/a")
        async with opened.launch({}) as process:
            assert ((await process.wait()).code, (await process.stdout.receive_some())[:1]) == (1, b"1")


@pytest.mark.parametrize("version", [4, 6, 9])
async def test_each_version_stops_what_it_claims(landlock, monkeypatch, version):
    if find_landlock().version < version:
        pytest.skip("this Landlock is older")
    monkeypatch.setattr(launcher, "find_landlock", lambda: Landlock(version))
    monkeypatch.chdir(landlock.folder)  # A socket's path holds about 100 bytes.
    abstract = f"\0{uuid.uuid4()}"
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        socket.create_server("../named", family=socket.AF_UNIX),
        socket.create_server(abstract, family=socket.AF_UNIX),
    ):
        address = server.getsockname()
        assert await succeeding(
            landlock,
            tcp=f"socket().connect({address})",
            fast_open=f"socket().sendto(b'.', MSG_FASTOPEN, {address})",
            multipath="socket(AF_INET, SOCK_STREAM, 262)",
            udp="socket(AF_INET, SOCK_DGRAM)",
            named="socket(AF_UNIX).connect('../named')",
            abstract=f"socket(AF_UNIX).connect({abstract!r})",
            pair="socketpair()",
            signal=f"os.kill({os.getpid()}, 0)",
        ) == (["pair"] if version >= 6 else ["pair", "signal"])


def test_a_kernel_that_has_landlock_passes_the_probe():
    """Otherwise a broken tier would only skip its tests."""
    found = find_landlock()
    assert isinstance(found, Landlock) or not any(sign in found for sign in ("Invalid", "cannot confine"))


def test_with_neither_tier_auto_falls_back_and_a_demand_is_refused(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(launcher, "find_landlock", lambda: "it is switched off")
    assert launcher.choose_tier("auto") == "process"
    with pytest.raises(InputError, match="switched off"):
        launcher.choose_tier("landlock")
