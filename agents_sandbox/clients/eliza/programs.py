"""The kernel's side of elizaOS: finding the user's packages, or the server that they have started."""

import json
import shlex
from pathlib import Path
from urllib.parse import urlsplit

from attrs import evolve

from lifekernel.agents_sandbox import installs, program
from lifekernel.agents_sandbox.program import Program
from lifekernel.protocol.errors import InputError

NAME = "eliza"
URL, TOKEN = "ELIZA_BENCH_URL", "ELIZA_BENCH_TOKEN"
AGENT = Path(__file__).resolve().with_name("agent.mjs")
PACKAGES = {
    "@elizaos/core": "1.7.2",
    "@elizaos/plugin-sql": "1.7.2",
    "@elizaos/plugin-bootstrap": "1.7.2",
    "@elizaos/plugin-openai": "1.6.0",
}


def locate(folder: Path) -> Path:
    """The nearest node_modules, from `folder` upwards, that has elizaOS."""
    if not installs.find("node", folder):
        raise InputError(
            f"--agent {NAME} needs Node 20 or later on PATH; install it with `apt install nodejs`"
        )
    for modules in (parent / "node_modules" for parent in (folder, *folder.parents)):
        if all((modules / name).is_dir() for name in PACKAGES):
            return modules
    wanted = " ".join(f"{name}@{version}" for name, version in PACKAGES.items())
    raise InputError(
        f"--agent {NAME} needs elizaOS in {folder}; install it there with `npm install {wanted}`"
    )


def started(character: Path | None, base: Path) -> Program:
    """The bridge in the sandbox, where it sees the packages and the character's folder."""
    if character and not character.is_file():
        raise InputError(f"there is no character file at {character}")
    folder = character.parent if character else base
    modules = locate(folder)
    words = ["node", "--experimental-import-meta-resolve", AGENT, modules.parent, *filter(None, [character])]
    command = program.command(shlex.join(map(str, words)), folder)
    readable = (*command.readable, modules, AGENT.parent)
    return evolve(command, folder=command.folder if character else None, readable=readable)


def local_plugins(character: Path) -> list[Path]:
    """The plugins that a character names by their paths."""
    try:
        names = json.loads(character.read_bytes()).get("plugins") or []
        return [character.parent / name for name in names if name.startswith(".")]
    except (ValueError, AttributeError, TypeError) as error:
        raise InputError(f"{character} is not a character, as a JSON object: {error}") from None


def linked(url: str, token: str | None) -> Program:
    """What stands for a bridge that is already running."""
    try:
        address = urlsplit(url)
        is_local = (
            address.scheme == "http" and address.hostname in ("127.0.0.1", "localhost") and address.port
        )
    except ValueError:
        is_local = False
    if not is_local:
        raise InputError(f"{URL} must be http://127.0.0.1:PORT, because the gateway serves only this machine")
    if not token:
        raise InputError(f"{URL} is set, so {TOKEN} must hold that server's token")
    return evolve(program.bare_script("clients/eliza/link.py"), variables={URL: url, TOKEN: token})
