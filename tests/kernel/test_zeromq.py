"""Agents that connect from outside. The tests play the agents, one message at a time."""

import json
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pytest
import zmq
from zmq.auth import load_certificate

from support.commands import EXAMPLES, LIFEKERNEL, PATIENCE_S, cli, finish, rows, started
from support.errands import errands


class Dealer:
    def __init__(self, socket: "zmq.Socket[bytes]") -> None:
        self.socket = socket
        self.request = ""

    def send(self, kind: str, **fields: Any) -> None:
        self.socket.send_json({"type": kind, **fields})

    def receive(self, kind: str) -> Any:
        message = json.loads(self.socket.recv())
        assert message["type"] == kind, message
        return message

    def begin(self) -> None:
        self.send("ready", protocol=1)
        self.receive("start")
        self.request = self.receive("observation")["text"]

    def solve(self) -> None:
        self.send("calls", calls=[{"id": 1, "name": "create_reminder", "arguments": {"title": self.request}}])
        self.receive("results")
        self.send("reply", text="I have added it.")
        assert self.receive("end")["reason"] == "respond"


@pytest.fixture
def dial() -> Iterator[Callable[..., Dealer]]:
    context, sockets = zmq.Context(), []

    def connect(endpoint: str, **options: object) -> Dealer:
        sockets.append(socket := context.socket(zmq.DEALER))
        for name, value in {"rcvtimeo": PATIENCE_S * 1000, **options}.items():
            setattr(socket, name, value)
        socket.connect(endpoint)
        return Dealer(socket)

    yield connect
    context.destroy(linger=0)


@contextmanager
def listening(*flags: object, at: str = "tcp://127.0.0.1:*") -> Iterator[tuple[subprocess.Popen[str], str]]:
    with started(*LIFEKERNEL, "run", "--agent", "zmq", "--listen", at, "--out", "out", *flags) as run:
        assert run.stderr is not None
        yield run, next(found[1] for line in run.stderr if (found := re.search(r"endpoint=(\S+)", line)))


def test_several_agents_share_the_work_and_are_told_when_it_is_over(dial: Callable[..., Dealer]) -> None:
    with listening("--scenario", errands(), "--seeds", 4, "--json") as (run, endpoint):
        agents = [dial(endpoint), dial(endpoint)]
        for _ in range(2):
            for agent in agents:
                agent.begin()
            for agent in agents:
                agent.solve()
                agent.send("reply", text="This comes between end and ready, and is dropped.")
                agent.socket.send(b"So is this.")
        for agent in agents:
            agent.send("ready", protocol=1)
        assert [agent.receive("end")["reason"] for agent in agents] == ["shutdown"] * 2
        summary = json.loads(finish(run).stdout)
    assert (summary["pass_at_1"], summary["episodes"]["scored"], summary["sandbox"]) == (1, 4, "none")


def test_an_agent_that_goes_wrong_loses_only_the_episode_in_hand(dial: Callable[..., Dealer]) -> None:
    flags = ("--scenario", errands(), "--seeds", 5, "--concurrency", 1, "--max-line-bytes", 2000)
    with listening(*flags, at="ipc://agents") as (run, endpoint):
        vanishing, wordy, agent = dial(endpoint), dial(endpoint), dial(endpoint)
        vanishing.begin()
        vanishing.socket.close(linger=0)
        wordy.begin()
        wordy.send("reply", text="x" * 2000)
        agent.begin()
        agent.socket.send(b"{broken")
        assert agent.receive("end")["reason"] == "error"
        agent.begin()
        agent.begin()
        agent.solve()
        agent.send("ready", protocol=1)
        assert finish(run).returncode == 0
    causes = ["disconnected", "size limit", "broken JSON", "middle of an episode", ""]
    assert [row["fault"] for row in rows("out")] == ["agent"] * 4 + [None]
    assert all(cause in row["detail"] for cause, row in zip(causes, rows("out"), strict=True))


def test_curve_admits_only_the_keys_in_the_folder(dial: Callable[..., Dealer]) -> None:
    with listening("--scenario", "mail.amount_due.invoice_not_quote", "--curve-keys", "keys") as (
        run,
        endpoint,
    ):
        public, secret = zmq.curve_keypair()
        server = load_certificate("keys/kernel.key")[0]
        unknown = {"curve_publickey": public, "curve_secretkey": secret, "curve_serverkey": server}
        for options in (unknown, {}):
            stranger = dial(endpoint, **options)
            stranger.send("ready", protocol=1)
            assert not stranger.socket.poll(300)
        with started(sys.executable, EXAMPLES / "python/zmq_agent.py", endpoint, "keys") as agent:
            assert (finish(agent).returncode, finish(run).returncode) == (0, 0)
    assert [row["passed"] for row in rows("out")] == [True]
    assert Path("keys/kernel.key_secret").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("host", ["*", "0.0.0.0", "[::]", "eth0"])
def test_an_open_endpoint_needs_keys_and_is_never_bound(host: str, monkeypatch: pytest.MonkeyPatch) -> None:
    bind = zmq.Socket.bind

    def bind_only_inproc(socket: "zmq.Socket[bytes]", endpoint: str) -> object:
        assert endpoint.startswith("inproc://")
        return bind(socket, endpoint)

    monkeypatch.setattr(zmq.Socket, "bind", bind_only_inproc)
    result = cli("run", "--agent", "zmq", "--listen", f"tcp://{host}:5555", "--scenario", errands())
    assert (result.exit_code, "needs CURVE keys" in result.stderr) == (2, True)


def test_an_ipc_path_that_is_in_use_is_not_taken_over() -> None:
    Path("notes").write_text("mine")
    result = cli("run", "--agent", "zmq", "--listen", "ipc://notes", "--scenario", errands())
    assert (result.exit_code, Path("notes").read_text()) == (2, "mine")
