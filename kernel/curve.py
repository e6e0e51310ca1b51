"""Who may connect from outside: anyone on this machine, and elsewhere only the holders of CURVE keys."""

import ipaddress
import socket
from contextlib import suppress
from pathlib import Path

import trio
import zmq
from attrs import field, frozen
from zmq.auth.certs import create_certificates, load_certificate
from zmq.utils import z85

from lifekernel.kernel.bus import Socket, open_socket
from lifekernel.protocol.errors import InputError


@frozen
class Keys:
    secret: bytes = field(repr=False)
    agents: frozenset[bytes]
    """The public keys that are let in."""


def load_keys(folder: Path) -> Keys:
    """Read `kernel.key_secret`, and every other `*.key` as an agent's. A new folder gets a pair for each."""
    try:
        if not folder.exists():
            folder.mkdir(mode=0o700, parents=True)
            for name in ("kernel", "agent"):
                Path(create_certificates(folder, name)[1]).chmod(0o600)
        secret = load_certificate(folder / "kernel.key_secret")[1]
        agents = [load_certificate(file)[0] for file in folder.glob("*.key") if file.stem != "kernel"]
    except (OSError, ValueError) as error:
        raise InputError(
            f"cannot read the keys in {folder}: {error}; name a new folder to have them made"
        ) from None
    if secret is None or not agents or {len(key) for key in (secret, *agents)} != {40}:
        raise InputError(f"{folder} needs a valid kernel.key_secret, and at least one agent's NAME.key")
    return Keys(secret, frozenset(agents))


def check_endpoint(endpoint: str, keys: Keys | None) -> str:
    """The endpoint to bind, if it is safe to."""
    scheme, _, address = endpoint.partition("://")
    if scheme == "ipc":
        # A second bind would silently take the path over from the run that is using it.
        with socket.socket(socket.AF_UNIX) as probe, suppress(OSError):
            if Path(address).exists() and (not Path(address).is_socket() or probe.connect_ex(address) == 0):
                raise InputError(f"{address} is in use; listen on another path")
        return endpoint
    if scheme != "tcp" or ":" not in address:
        raise InputError(f"--listen takes tcp://HOST:PORT or ipc://PATH, not '{endpoint}'")
    host, _, port = address.rpartition(":")
    host = "127.0.0.1" if host == "localhost" else host
    with suppress(ValueError):
        if ipaddress.ip_address(host.strip("[]")).is_loopback:
            return f"tcp://{host}:{port}"
    if keys is None:
        raise InputError(
            f"other machines could reach {endpoint}, so it needs CURVE keys: add --curve-keys DIR"
        )
    return endpoint


async def admit(
    context: "zmq.Context[zmq.Socket[bytes]]", server: Socket, keys: Keys, task_status: trio.TaskStatus[None]
) -> None:
    """Encrypt `server`, and answer ZeroMQ's questions about who may connect. Alone, CURVE lets anyone in."""
    with open_socket(context, zmq.REP) as handler:
        handler.raw.bind("inproc://zeromq.zap.01")
        server.raw.curve_server, server.raw.curve_secretkey = True, keys.secret
        server.raw.zap_domain = b"lifekernel"
        task_status.started()
        while True:
            version, number, *_, key = await handler.receive()
            known = len(key) == 32 and z85.encode(key) in keys.agents
            handler.send([version, number, b"200" if known else b"400", b"", b"", b""])
