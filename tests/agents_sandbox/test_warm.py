"""Episodes that follow one another in a slot share nothing, and a slot in doubt is not used again."""

import json
import sys
import textwrap
from pathlib import Path

import psutil
import pytest
import trio

from lifekernel.agents_sandbox import bubblewrap
from lifekernel.agents_sandbox.launcher import Exit, Openings, Service
from lifekernel.agents_sandbox.program import puppet, python_file

# The user namespace is the slot's own. Its number can pass to another slot, but not with the same start.
WHERE = """
def where():
    is_warm = "warm" in open("/proc/self/cmdline").read().split("\\0")
    return is_warm and [os.readlink("/proc/self/ns/user"), id(sys), id(json)]
"""
TOOLS = """
import ctypes, fcntl, resource, signal, socket, time
libc, home = ctypes.CDLL(None), os.environ["HOME"]
scratch = ["/tmp", "/dev/shm", home]
shared = ["/", "/dev", "/dev/pts", "/dev/pts/ptmx", "/proc", *(entry.path for entry in os.scandir("/tmp"))]
ADD_KEY, KEYCTL = (248, 250) if os.uname().machine == "x86_64" else (217, 219)
def each(paths, action):
    for path in paths:
        try:
            action(path)
        except OSError:
            pass
def linger():
    server = socket.create_server(("127.0.0.1", 4711))
    client = socket.create_connection(("127.0.0.1", 4711))
    server.accept()[0].close()
    client.close()
def daemon():
    if os.fork() == 0:
        os.setsid()
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        time.sleep(120)
"""
# For each route: how one episode leaves a note, and what is true in the next if the note has arrived.
ROUTES = {
    "memory": ("json.note = 1", "hasattr(json, 'note')"),
    "environment": ("os.environ['NOTE'] = '1'", "'NOTE' in os.environ or 'LIFEKERNEL_FIRST' in os.environ"),
    "files": (
        "each(scratch + shared, lambda path: os.makedirs(path + '/note/locked', 0))",
        "any(os.path.exists(path + '/note') for path in scratch + shared)",
    ),
    "times": (
        "each(scratch + shared, lambda path: os.utime(path, (7, 7)))",
        "any(os.stat(path).st_mtime == 7 for path in scratch + shared)",
    ),
    "attributes": (
        "each(scratch + shared, lambda path: os.setxattr(path, 'user.note', b'1'))",
        "any('user.note' in os.listxattr(path) for path in scratch + shared)",
    ),
    "modes": (
        "each(scratch + shared, lambda path: os.chmod(path, 0o1753))",
        "any(os.stat(path).st_mode & 0o7777 == 0o1753 for path in scratch + shared)",
    ),
    "inode numbers": (
        "[os.mkdir(f'{home}/{n}') for n in range(99)]",
        "os.fstat(os.open(home, os.O_TMPFILE | os.O_WRONLY)).st_ino > 99",
    ),
    "shared memory": ("libc.shmget(7, 1, 0o1600)", "libc.shmget(7, 0, 0) >= 0"),
    "semaphores": ("libc.semget(7, 1, 0o1600)", "libc.semget(7, 0, 0) >= 0"),
    "messages": ("libc.msgget(7, 0o1600)", "libc.msgget(7, 0) >= 0"),
    "queues": (
        "ctypes.CDLL('librt.so.1').mq_open(b'/note', os.O_CREAT, 0o600, None)",
        "ctypes.CDLL('librt.so.1').mq_open(b'/note', 0) >= 0",
    ),
    "keyring": (
        "libc.syscall(ADD_KEY, b'user', b'note', b'1', 1, -4)",
        "libc.syscall(KEYCTL, 10, -4, b'user', b'note', 0) >= 0",
    ),
    "closed connection": ("linger()", "':1267' in open('/proc/net/tcp').read()"),
    "process": ("daemon()", "sum(map(str.isdigit, os.listdir('/proc'))) > 2"),
    "process numbers": ("os.system(':')", "os.getpid() != 2"),
    "limits": (
        "each([1, 0], lambda pid: resource.prlimit(pid, resource.RLIMIT_NOFILE, (77, 77)))",
        "resource.getrlimit(resource.RLIMIT_NOFILE)[0] == 77",
    ),
    "file mask": ("os.umask(0o123)", "os.umask(0o22) == 0o123"),
}
UNSEEN_BY_ITSELF = {"keyring", "process numbers"}


async def play(launcher, line="", variables=None, **options):
    """What the agent prints as JSON, given a line."""
    with trio.fail_after(60):
        async with launcher.launch(variables or {}, **options) as process:
            await process.stdin.send_all(line.encode() + b"\n")
            output = b"".join([data async for data in process.stdout])
            assert (await process.wait()).code == 0, await process.stderr.receive_some()
            return json.loads(output)


def obedient(sandbox):
    """An agent that runs the line that it is sent, and prints where it ran and any `answer`."""
    return sandbox.python(WHERE + "answer = None; exec(input()); print(json.dumps([where(), answer]))")


async def test_no_note_reaches_the_next_episode(warm):
    code = f"""
        if input() == "leave":
            for leave, _ in {list(ROUTES.values())}:
                exec(leave)
        print(json.dumps([where(), [name for name, (_, arrived) in {ROUTES}.items() if eval(arrived)]]))
    """
    async with warm.launcher(warm.python(WHERE + TOOLS + textwrap.dedent(code))) as launcher:
        slot, left = await play(launcher, "leave", {"LIFEKERNEL_FIRST": "1"})
        assert slot
        # Only Linux 6.6 and later keep a user's attributes in a tmpfs.
        assert set(left) >= ROUTES.keys() - UNSEEN_BY_ITSELF - {"attributes"}
        assert await play(launcher) == [slot, []]


async def test_a_fork_has_nothing_of_an_earlier_request_in_its_memory(warm):
    code = """
        import re
        found = False
        with open("/proc/self/mem", "rb", 0) as memory:
            for start, end in re.findall(r"(?m)^(\\w+)-(\\w+) rw", open("/proc/self/maps").read()):
                data = os.pread(memory.fileno(), int(end, 16) - int(start, 16), int(start, 16))
                found |= bool(re.search(rb"token-\\d{4}", data))
        print(json.dumps([where(), found]))
    """
    async with warm.launcher(warm.python(WHERE + textwrap.dedent(code))) as launcher:
        slot, found = await play(launcher, variables={"LIFEKERNEL_TOKEN": "token-4711"})
        assert slot and found  # noqa: PT018
        assert await play(launcher) == [slot, False]


async def test_a_fork_has_no_more_power_than_a_cold_start(warm):
    code = """
        import ctypes, resource, subprocess
        libc, status = ctypes.CDLL(None), subprocess.getoutput("cat /proc/self/status /proc/1/status")
        print(json.dumps({
            "capabilities": sorted({line.split()[1] for line in status.splitlines() if "CapPrm" in line}),
            "nests": libc.unshare(0x10000000) == 0,
            "uncovers": libc.umount2(b"/agent-home", 2) == 0,
            "sets": os.access("/proc/sys/kernel/hostname", os.W_OK),
            "limits": [resource.getrlimit(vars(resource)["RLIMIT_" + n]) for n in ("CORE", "DATA", "NPROC")],
            "variables": sorted(os.environ.items()),
            "folder": os.getcwd(),
        }))
    """
    warm.openings = Openings(variables={"OPENED": "yes"})
    forked = (await warm.run(warm.python(code))).value
    assert forked == (await warm.run(warm.python(code), sockets=[warm.write("socket")])).value
    assert (forked["capabilities"], forked["nests"], forked["uncovers"]) == (["0" * 16], False, False)
    assert not forked["sets"]


async def test_episodes_at_once_have_a_slot_each(warm):
    async with warm.launcher(obedient(warm)) as launcher:
        first, _ = await play(launcher)
        async with launcher.launch({}):
            second, _ = await play(launcher)
    assert first and second and first != second  # noqa: PT018


async def test_a_kept_home_is_the_only_one_that_its_episode_sees(warm):
    look = "answer = os.listdir('/agent-home'); open('/agent-home/kept', 'w').close()"
    async with warm.launcher(obedient(warm)) as launcher:
        mine, other = launcher.scratch / "mine", launcher.scratch / "other"
        mine.mkdir(), other.mkdir()
        slot, seen = await play(launcher, look, home=mine)
        assert (bool(slot), seen, (mine / "kept").exists()) == (True, [], True)
        assert await play(launcher, look) == await play(launcher, look, home=other) == [slot, []]
        assert await play(launcher, look, home=mine) == [slot, ["kept"]]


@pytest.mark.parametrize("network", [False, True])
async def test_each_episode_reaches_its_own_service(warm, network):
    ask = "import socket; answer = socket.create_connection(('localhost', os.environ['A'])).recv(1).decode()"
    warm.openings = Openings(network=network)
    async with warm.launcher(obedient(warm)) as launcher:
        slot, _ = await play(launcher)
        for name in "xy":
            service = Service(lambda s, name=name: s.send_all(name.encode()), lambda port: {"A": str(port)})
            assert slot
            assert await play(launcher, ask, services=[service]) == [slot, name]


@pytest.mark.parametrize("change", ["replaced", "made again", "appears"])
async def test_a_secret_that_changes_between_episodes_stays_hidden(warm, change):
    warm.hidden = [warm.folder / "keys"]
    secret = warm.hidden[0] if change == "appears" else warm.write(".env")
    async with warm.launcher(obedient(warm)) as launcher:
        await play(launcher)
        if change == "made again":
            secret.unlink()
        warm.write("new").rename(secret) if change == "replaced" else warm.write(secret)
        for _ in range(2):
            slot, text = await play(launcher, f"answer = open({secret.name!r}).read()")
            assert text == ""
        assert slot


@pytest.mark.parametrize(
    ("line", "description"),
    [
        ("sys.exit(3)", "exited with status 3"),
        ("os.kill(0, 9)", "was killed by SIGKILL"),
        ("os.kill(os.getpid(), 11)", "was killed by SIGSEGV"),
        ("bytearray(200 << 20)", "exited with status 1"),
        (
            "import time; os.fork(); os.fork(); held = b'x' * (40 << 20); time.sleep(120)",
            "passed the memory limit of 100 MB",
        ),
    ],
)
async def test_a_bad_end_is_described_and_spoils_nothing(warm, line, description):
    warm.memory_mb = 100
    async with warm.launcher(obedient(warm)) as launcher:
        async with launcher.launch({}) as process:
            await process.stdin.send_all(line.encode() + b"\n")
            assert (await process.wait()).description == description
        assert (await play(launcher))[0]


def processes_of(sandbox) -> list[psutil.Process]:
    script = str(sandbox.folder / "script.py")
    return [each for each in psutil.process_iter(["cmdline"]) if script in (each.info["cmdline"] or ())]


async def test_leaving_at_any_moment_leaks_nothing(warm):
    descriptors = psutil.Process().num_fds()
    async with warm.launcher(obedient(warm)) as launcher:
        for attempt in range(8):
            await play(launcher)
            with trio.move_on_after(attempt / 1000):
                async with launcher.launch({}):
                    await trio.sleep_forever()
        async with launcher.launch({}) as process:
            assert processes_of(warm)
        assert await process.wait() == Exit(137, "was killed by SIGKILL")
        assert not processes_of(warm)
        await play(launcher)
    assert not processes_of(warm)
    assert psutil.Process().num_fds() <= descriptors


async def test_a_slot_that_dies_while_idle_is_replaced(warm):
    async with warm.launcher(obedient(warm)) as launcher:
        await play(launcher)
        for process in processes_of(warm):
            process.kill()
        while processes_of(warm):
            await trio.sleep(0.01)
        await play(launcher)
        assert (await play(launcher))[0]


@pytest.mark.parametrize("lack", ["capabilities", "variable", "home", "writable code", "other python"])
async def test_what_a_slot_cannot_give_is_started_cold(warm, monkeypatch, tmp_path, request, lack):
    program, options = obedient(warm), {}
    if lack == "capabilities":
        monkeypatch.setattr(bubblewrap, "_AS_PARENT", ("--unshare-user",))
    elif lack == "variable":
        warm.openings = Openings(variables={"PYTHONPATH": str(warm.folder)})
    elif lack == "home":
        options["home"] = warm.write("../home/file").parent
    elif lack == "writable code":
        warm.openings = Openings(write=(str(Path(sys.prefix, "lib")),))
    else:
        request.getfixturevalue("venv")
        program = python_file(warm.folder / "script.py", tmp_path / "venv")
    async with warm.launcher(program) as launcher:
        assert await play(launcher, **options) == [False, None]


async def test_threads_and_exit_handlers_finish(warm):
    code = """
        import atexit, threading, lifekernel
        atexit.register(print, "handler")
        threading.Timer(0.05, print, ["thread"]).start()
        class Quiet(lifekernel.Agent):
            def act(self, observation): ...
    """
    async with warm.start(python_file(warm.write("agent.py", code), None)) as agent:
        await agent.process.stdin.aclose()
        assert (await agent.finish()).stderr.split() == ["thread", "handler"]


async def test_a_file_left_open_in_a_kept_home_is_flushed(warm):
    code = """
        import lifekernel
        class Careless(lifekernel.Agent):
            def __init__(self):
                self.diary = open("/agent-home/diary", "w")
                self.diary.write("kept")
            def act(self, observation): ...
    """
    async with warm.launcher(python_file(warm.write("agent.py", code), None)) as launcher:
        (home := launcher.scratch / "home").mkdir()
        await play(launcher, '{"type":"end"}', home=home)
        assert (home / "diary").read_text() == "kept"


async def test_the_puppet_starts_warm(warm):
    async with warm.launcher(puppet()) as launcher:
        for _ in range(2):
            assert (await play(launcher, '{"type":"end"}'))["name"] == "puppet"
        assert any("warm" in child.cmdline() for child in psutil.Process().children())
