"""The agent cannot see an answer. Every secret here is one that the test has planted."""

import os
import socket
from pathlib import Path

import pytest

import lifekernel.scenarios
from lifekernel.agents_sandbox.launcher import Openings
from lifekernel.agents_sandbox.program import command, python_file
from lifekernel.protocol.errors import InputError

SCENARIOS = Path(lifekernel.scenarios.__file__)


async def test_the_environment_is_clean(sandbox, monkeypatch):
    monkeypatch.setenv("PLANTED_KEY", "secret")
    sandbox.openings = Openings(variables={"OPENED": "yes"})
    program = sandbox.python("print(json.dumps(dict(os.environ)))")
    variables = (await sandbox.run(program, variables={"LIFEKERNEL_EPISODE": "e1"})).value
    assert "PLANTED_KEY" not in variables
    assert variables["HOME"] != str(Path.home())
    expected = {"OPENED": "yes", "LIFEKERNEL_EPISODE": "e1", "TZ": "UTC", "PYTHONHASHSEED": "0"}
    assert expected.items() <= variables.items()


async def test_an_episode_keeps_nothing_for_the_next(sandbox):
    program = sandbox.python("""
        folders = [os.environ["HOME"], os.environ["TMPDIR"]]
        before = [os.path.exists(folder + "/kept") for folder in folders]
        for folder in folders:
            os.makedirs(folder + "/kept/inner")
            os.chmod(folder + "/kept", 0o500)
        sys.exit(any(before) or print(folders[0]))
    """)
    async with sandbox.launcher(program) as launcher:
        for _ in range(2):
            async with launcher.launch({}) as process:
                assert (await process.wait()).code == 0
                home = (await process.stdout.receive_some()).decode().strip()
            assert not Path(home).exists()


async def test_secrets_in_the_agents_folder_are_hidden(bubblewrap):
    names = [".env", ".env.local", ".envrc", "deep/er/prod.env", ".git/config", "vendor/.git", ".ssh/id"]
    names += ["old/run.db", "old/export.jsonl", "run.db", "lifekernel-0.1.0-py3-none-any.whl", "mine.yaml"]
    secrets = [bubblewrap.write(name) for name in [*names, "cases/one.yaml", "../outside.txt"]]
    ordinary = [bubblewrap.write(name) for name in ("prompt.txt", "deep/er/data", "tests/a", "scenarios/a")]
    bubblewrap.hidden = [bubblewrap.folder / "mine.yaml", bubblewrap.folder / "cases"]
    assert await bubblewrap.readable(*secrets, *ordinary) == ordinary


async def test_a_virtualenv_called_dot_env_is_not_hidden(bubblewrap):
    file = bubblewrap.write(".env/pyvenv.cfg")
    assert await bubblewrap.readable(file) == [file]


@pytest.mark.parametrize("checkout", [".", "vendor/benchmark"])
async def test_a_checkout_shows_no_scenarios_tests_or_builds(bubblewrap, checkout):
    code = bubblewrap.write(f"{checkout}/agents_sandbox/sdk.py")
    names = ("scenarios/a.yaml", "tests/test_a.py", "dist/any.whl", "build/lib/lifekernel/scenarios/a.yaml")
    secrets = [bubblewrap.write(f"{checkout}/{name}") for name in names]
    assert await bubblewrap.readable(code, *secrets, SCENARIOS, SCENARIOS.resolve()) == [code]


async def test_links_do_not_get_round_it(bubblewrap, tmp_path):
    folder = bubblewrap.folder
    case, keys, plain = (bubblewrap.write(name) for name in ("cases/one.yaml", "config/keys", "plain"))
    links = {"a": case, "b": case.parent, "c": SCENARIOS.resolve(), ".env": keys, "loop": "loop", "d": plain}
    for name, target in links.items():
        (folder / name).symlink_to(target)
    alias = tmp_path / "alias"
    alias.symlink_to(folder)
    bubblewrap.hidden = [alias / "cases"]
    bubblewrap.openings = Openings(read=(str(alias),))
    tried = [
        root / name for root in (folder, alias) for name in ("a", "b/one.yaml", "c", ".env", "config/keys")
    ]
    assert await bubblewrap.readable(*tried, alias / "d") == [alias / "d"]


async def test_a_copy_in_the_users_virtualenv_is_hidden(bubblewrap, venv, tmp_path):
    copy, library = bubblewrap.write(venv / "lifekernel/scenarios/a.yaml"), bubblewrap.write(venv / "lib.txt")
    program = command(f"{tmp_path}/venv/bin/python script.py", bubblewrap.folder)
    bubblewrap.python(f"print(json.dumps([os.path.exists(p) for p in {[str(copy), str(library)]}]))")
    assert (await bubblewrap.run(program)).value == [False, True]


async def test_hidden_paths_may_come_and_go_during_a_run(bubblewrap):
    old = bubblewrap.write(".env")
    bubblewrap.hidden = [bubblewrap.folder / "runs"]
    async with bubblewrap.launcher(bubblewrap.python("sys.exit(len(os.listdir('runs')))")) as launcher:
        old.unlink()
        bubblewrap.write("runs/new/run.db")
        async with launcher.launch({}) as process:
            assert (await process.wait()).code == 0


async def test_nothing_names_a_scenario_file_or_shows_the_host(bubblewrap, monkeypatch):
    monkeypatch.setenv("PLANTED_KEY", "dentist")
    bubblewrap.hidden = [bubblewrap.write("move_dentist.yaml")]
    program = bubblewrap.python("""
        pids = [name for name in os.listdir("/proc") if name.isdigit()]
        files = [f"/proc/{pid}/{name}" for pid in pids for name in ("cmdline", "environ", "mountinfo")]
        def text(path):
            try:
                return open(path).read()
            except PermissionError:
                return ""
        status = dict(line.split(":", 1) for line in open("/proc/self/status"))
        seen = "".join(map(text, files)) + " ".join(os.listdir("."))
        print(json.dumps([len(pids), int(status["CapEff"], 16), len(os.listdir("/proc/self/fd")), seen]))
    """)
    processes, capabilities, descriptors, seen = (await bubblewrap.run(program)).value
    assert (processes, capabilities, descriptors) == (2, 0, 4)
    assert "script.py" in seen
    assert "dentist" not in seen


async def test_only_scratch_folders_are_writable_and_they_are_capped(bubblewrap):
    bubblewrap.write(".git/config")
    program = bubblewrap.python("""
        folders = ["/", "/dev", "/usr", ".", ".git", sys.prefix, "/tmp", "/dev/shm", os.environ["HOME"]]
        sizes = {f: os.statvfs(f).f_blocks * os.statvfs(f).f_frsize for f in folders if os.access(f, os.W_OK)}
        print(json.dumps(sizes))
    """)
    assert (await bubblewrap.run(program)).value == dict.fromkeys(
        ["/tmp", "/dev/shm", "/agent-home"], 256 << 20
    )


async def test_openings_add_paths_but_not_their_secrets(bubblewrap, tmp_path):
    data, key = bubblewrap.write(tmp_path / "data/table"), bubblewrap.write(tmp_path / "data/.env")
    case = bubblewrap.write(tmp_path / "store/inner/case.yaml")
    bubblewrap.hidden = [case]
    bubblewrap.openings = Openings(read=(str(data.parent), str(case)), write=(str(tmp_path / "store"),))
    assert await bubblewrap.readable(data, key, case) == [data]

    program = bubblewrap.python(
        "open('../store/out', 'w').write('kept'); os.rename('../store/inner', '../store/x')"
    )
    assert "busy" in (await bubblewrap.run(program)).stderr
    assert (tmp_path / "store/out").read_text() == "kept"


async def test_an_agent_in_the_home_folder_sees_no_dot_files(bubblewrap, monkeypatch):
    monkeypatch.setenv("HOME", str(bubblewrap.folder))
    files = [bubblewrap.write(name) for name in ("notes", ".config/opened/a", ".config/tool/token", ".npmrc")]
    bubblewrap.openings = Openings(read=("~/.config/opened",))
    assert await bubblewrap.readable(*files) == files[:2]


async def test_a_folder_that_cannot_be_shown_is_refused(bubblewrap):
    with pytest.raises(InputError, match="all of /"):
        await bubblewrap.run(command("true", Path("/")))
    bubblewrap.hidden = [bubblewrap.folder.parent]
    with pytest.raises(InputError, match="move the agent out"):
        await bubblewrap.run(python_file(bubblewrap.write("agent.py"), None))


async def test_a_folder_that_the_sandbox_cannot_enter_spoils_nothing_but_itself(bubblewrap):
    secret, ordinary = bubblewrap.write("locked/inner/.env"), bubblewrap.write("plain")
    locked = bubblewrap.folder / "locked"
    program = command("true", locked)
    locked.chmod(0o600)
    if os.geteuid() == 0:
        os.chown(locked, 65534, 65534)
    try:
        assert await bubblewrap.readable(secret, ordinary) == [ordinary]
        with pytest.raises(InputError, match="cannot show the agent its files"):
            await bubblewrap.run(program)
    finally:
        locked.chmod(0o700)


async def test_a_command_that_names_proc_gets_its_own(bubblewrap):
    outcome = await bubblewrap.run(command("cat /proc/self/comm", bubblewrap.folder))
    assert outcome.stdout == "cat\n"


async def test_only_the_given_unix_socket_can_be_reached(bubblewrap, monkeypatch):
    (bubblewrap.folder / "bus").mkdir()
    monkeypatch.chdir(bubblewrap.folder)  # A socket's path holds about 100 bytes.
    names = ["bus/agent", "bus/world", "stray", "../outside"]
    listeners = [socket.create_server(name, family=socket.AF_UNIX) for name in names]
    bubblewrap.hidden = [bubblewrap.folder / "bus"]
    program = bubblewrap.python(f"""
        import socket
        print(json.dumps([name for name in {names} if socket.socket(socket.AF_UNIX).connect_ex(name) == 0]))
    """)
    outcome = await bubblewrap.run(program, sockets=[bubblewrap.folder / "bus/agent"])
    for listener in listeners:
        listener.close()
    assert outcome.value == ["bus/agent"]
