"""The agent cannot see an answer. Every secret here is one that the test has planted."""

import os
import socket
from pathlib import Path

import pytest

import lifekernel.scenarios
from lifekernel.agents_sandbox.landlock import find_landlock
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


async def test_secrets_in_the_agents_folder_are_hidden(confined):
    names = [".env", ".env.local", ".envrc", "deep/er/prod.env", ".git/config", "vendor/.git", ".ssh/id"]
    names += ["old/run.db", "old/export.jsonl", "run.db", "lifekernel-0.1.0-py3-none-any.whl", "mine.yaml"]
    secrets = [confined.write(name) for name in [*names, "cases/one.yaml", "../outside.txt"]]
    ordinary = [confined.write(name) for name in ("prompt.txt", "deep/er/data", "tests/a", "scenarios/a")]
    confined.hidden = [confined.folder / "mine.yaml", confined.folder / "cases"]
    assert await confined.readable(*secrets, *ordinary) == ordinary


async def test_a_virtualenv_called_dot_env_is_not_hidden(confined):
    file = confined.write(".env/pyvenv.cfg")
    assert await confined.readable(file) == [file]


@pytest.mark.parametrize("checkout", [".", "vendor/benchmark"])
async def test_a_checkout_shows_no_scenarios_tests_or_builds(confined, checkout):
    code = confined.write(f"{checkout}/agents_sandbox/sdk.py")
    names = ("scenarios/a.yaml", "tests/test_a.py", "dist/any.whl", "build/lib/lifekernel/scenarios/a.yaml")
    secrets = [confined.write(f"{checkout}/{name}") for name in names]
    assert await confined.readable(code, *secrets, SCENARIOS, SCENARIOS.resolve()) == [code]


async def test_links_do_not_get_round_it(confined, tmp_path):
    folder = confined.folder
    case, keys, plain = (confined.write(name) for name in ("cases/one.yaml", "config/keys", "plain"))
    links = {"a": case, "b": case.parent, "c": SCENARIOS.resolve(), ".env": keys, "loop": "loop", "d": plain}
    for name, target in links.items():
        (folder / name).symlink_to(target)
    alias = tmp_path / "alias"
    alias.symlink_to(folder)
    confined.hidden = [alias / "cases"]
    confined.openings = Openings(read=(str(alias),))
    tried = [
        root / name for root in (folder, alias) for name in ("a", "b/one.yaml", "c", ".env", "config/keys")
    ]
    assert await confined.readable(*tried, alias / "d") == [alias / "d"]


async def test_a_copy_in_the_users_virtualenv_is_hidden(confined, venv, tmp_path):
    copy, library = confined.write(venv / "lifekernel/scenarios/a.yaml"), confined.write(venv / "lib.txt")
    program = command(f"{tmp_path}/venv/bin/python script.py", confined.folder)
    confined.write("script.py", f"print(open({str(library)!r}).read()); print(open({str(copy)!r}).read())")
    assert (await confined.run(program)).stdout == "secret\n"


async def test_hidden_paths_may_come_and_go_during_a_run(namespaced):
    old = namespaced.write(".env")
    namespaced.hidden = [namespaced.folder / "runs"]
    async with namespaced.launcher(namespaced.python("sys.exit(len(os.listdir('runs')))")) as launcher:
        old.unlink()
        namespaced.write("runs/new/run.db")
        async with launcher.launch({}) as process:
            assert (await process.wait()).code == 0


async def test_nothing_names_a_scenario_file_or_shows_the_host(namespaced, monkeypatch):
    monkeypatch.setenv("PLANTED_KEY", "dentist")
    namespaced.hidden = [namespaced.write("move_dentist.yaml")]
    program = namespaced.python("""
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
    processes, capabilities, descriptors, seen = (await namespaced.run(program)).value
    assert (processes, capabilities, descriptors) == (2, 0, 4)
    assert "script.py" in seen
    assert "dentist" not in seen


async def test_only_scratch_folders_are_writable_and_they_are_capped(namespaced):
    namespaced.write(".git/config")
    program = namespaced.python("""
        folders = ["/", "/dev", "/usr", ".", ".git", sys.prefix, "/tmp", "/dev/shm", os.environ["HOME"]]
        sizes = {f: os.statvfs(f).f_blocks * os.statvfs(f).f_frsize for f in folders if os.access(f, os.W_OK)}
        print(json.dumps(sizes))
    """)
    assert (await namespaced.run(program)).value == dict.fromkeys(
        ["/tmp", "/dev/shm", "/agent-home"], 256 << 20
    )


async def test_openings_add_paths_but_not_their_secrets(confined, tmp_path):
    data, key = confined.write(tmp_path / "data/table"), confined.write(tmp_path / "data/.env")
    case = confined.write(tmp_path / "store/inner/case.yaml")
    confined.hidden = [case]
    confined.openings = Openings(read=(str(data.parent), str(case)), write=(str(tmp_path / "store"),))
    assert await confined.readable(data, key, case) == [data]

    (tmp_path / "store/out").mkdir()
    program = confined.python(
        "open('../store/out/a', 'w').write('kept'); os.rename('../store/inner', '../store/out/x')"
    )
    assert (await confined.run(program)).exit.code == 1
    assert (tmp_path / "store/out/a").read_text() == "kept"
    assert case.exists()


async def test_an_agent_in_the_home_folder_sees_no_dot_files(confined, monkeypatch):
    monkeypatch.setenv("HOME", str(confined.folder))
    files = [confined.write(name) for name in ("notes", ".config/opened/a", ".config/tool/token", ".npmrc")]
    confined.openings = Openings(read=("~/.config/opened",))
    assert await confined.readable(*files) == files[:2]


async def test_a_folder_that_cannot_be_shown_is_refused(confined):
    with pytest.raises(InputError, match="all of /"):
        await confined.run(command("true", Path("/")))
    confined.hidden = [confined.folder.parent]
    with pytest.raises(InputError, match="move the agent out"):
        await confined.run(python_file(confined.write("agent.py"), None))


async def test_a_folder_that_the_sandbox_cannot_enter_spoils_nothing_but_itself(confined):
    secret, ordinary = confined.write("locked/inner/.env"), confined.write("plain")
    locked = confined.folder / "locked"
    program = command("true", locked)
    locked.chmod(0o600)
    if os.geteuid() == 0:
        os.chown(locked, 65534, 65534)
    try:
        assert await confined.readable(secret, ordinary) == [ordinary]
        with pytest.raises(InputError, match="cannot show the agent its files"):
            await confined.run(program)
    finally:
        locked.chmod(0o700)


async def test_a_command_that_names_proc_gets_its_own(confined):
    outcome = await confined.run(command("cat /proc/self/comm", confined.folder))
    assert outcome.stdout == "cat\n"


async def test_only_the_given_unix_socket_can_be_reached(confined, monkeypatch):
    if confined.tier == "landlock" and find_landlock().version < 9:
        pytest.skip("this Landlock cannot tell one unix socket from another")
    (confined.folder / "bus").mkdir()
    monkeypatch.chdir(confined.folder)  # A socket's path holds about 100 bytes.
    names = ["bus/agent", "bus/world", "stray", "../outside"]
    listeners = [socket.create_server(name, family=socket.AF_UNIX) for name in names]
    confined.hidden = [confined.folder / "bus"]
    program = confined.python(f"""
        import socket
        print(json.dumps([name for name in {names} if socket.socket(socket.AF_UNIX).connect_ex(name) == 0]))
    """)
    outcome = await confined.run(program, sockets=[confined.folder / "bus/agent"])
    for listener in listeners:
        listener.close()
    assert outcome.value == ["bus/agent"]
