"""What an agent can reach over TCP. Every server here is the test's own, on loopback."""

import socket
from functools import partial

import pytest
import trio

from lifekernel.agents_sandbox.launcher import Openings, Service
from lifekernel.protocol.errors import InputError

ASK = """
import socket
def ask(port, text="hello"):
    with socket.create_connection(("localhost", int(port))) as connection:
        connection.sendall(text.encode())
        connection.shutdown(socket.SHUT_WR)
        return connection.makefile().read()
"""


async def answer(prefix: bytes, stream: trio.SocketStream) -> None:
    await stream.send_all(prefix + b"".join([data async for data in stream]))


def service(name: str) -> Service:
    return Service(partial(answer, name.encode()), lambda port: {name: str(port)})


@pytest.fixture
async def database(nursery: trio.Nursery) -> int:
    serve = partial(trio.serve_tcp, partial(answer, b"db "), 0, host="127.0.0.1")
    (listener,) = await nursery.start(serve)
    return listener.socket.getsockname()[1]


@pytest.mark.parametrize("network", [False, True])
async def test_services_and_the_opened_port_answer(sandbox, database, network):
    sandbox.openings = Openings(port=database, network=network)
    ports = f"[os.environ['A'], os.environ['B'], {database}]"
    program = sandbox.python(ASK + f"print(json.dumps([ask(port) for port in {ports}]))")
    outcome = await sandbox.run(program, services=[service("A"), service("B")])
    assert outcome.value == ["Ahello", "Bhello", "db hello"]


async def test_much_data_passes_through_the_opened_port(namespaced, database):
    namespaced.openings = Openings(port=database)
    program = namespaced.python(ASK + f"print(len(ask({database}, 'x' * 5_000_000)))")
    assert (await namespaced.run(program)).value == 5_000_003


async def test_the_hosts_loopback_is_shut(confined, database):
    outcome = await confined.run(confined.python(ASK + f"ask({database})"), services=[service("A")])
    assert ("PermissionError" if confined.tier == "landlock" else "ConnectionRefusedError") in outcome.stderr


async def test_an_opened_port_with_no_server_hangs_up(namespaced):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        port = reserved.getsockname()[1]
        namespaced.openings = Openings(port=port)
        program = namespaced.python(
            ASK + f"print(len(socket.create_connection(('127.0.0.1', {port})).recv(1)))"
        )
        assert (await namespaced.run(program)).value == 0


async def test_a_handler_is_cancelled_when_the_launch_ends(sandbox):
    started, stopped = trio.Event(), trio.Event()

    async def hang(stream: trio.SocketStream) -> None:
        started.set()
        try:
            await trio.sleep_forever()
        finally:
            stopped.set()

    hanging = Service(hang, lambda port: {"A": str(port)})
    async with sandbox.start(sandbox.python(ASK + "ask(os.environ['A'])"), services=[hanging]):
        await started.wait()
    assert stopped.is_set()


async def test_an_agent_that_hangs_up_does_not_break_the_service(sandbox):
    async def flood(stream: trio.SocketStream) -> None:
        while True:
            await stream.send_all(b"x" * 65536)

    program = sandbox.python("""
        import socket
        print(sum(len(socket.create_connection(("127.0.0.1", os.environ["A"])).recv(1)) for _ in range(200)))
    """)
    assert (await sandbox.run(program, services=[Service(flood, lambda port: {"A": str(port)})])).value == 200


@pytest.mark.parametrize(
    ("openings", "message"),
    [
        (Openings(port=80), "from 1024"),
        (Openings(read=("/no/such/folder",)), "no such file"),
        (Openings(variables={"": "x"}), "NAME=VALUE"),
    ],
)
async def test_a_bad_opening_is_refused(best, openings, message):
    best.openings = openings
    with pytest.raises(InputError, match=message):
        await best.run(best.python(""))
