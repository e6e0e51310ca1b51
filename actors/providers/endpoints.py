"""Where each provider is, and the key to it, from the environment or a `.env` file."""

import codecs
import io
import os
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import urlsplit

from attrs import field, frozen
from dotenv.parser import parse_stream

from lifekernel.protocol.errors import FileError, InputError, Problem
from lifekernel.protocol.models.calls import PATHS, Api

ANTHROPIC_VERSION = "2023-06-01"
MAX_ENV_BYTES = 1 << 20

_HOMES = {
    "openai": "https://api.openai.com/v1",
    "anthropic": "https://api.anthropic.com",
    "cerebras": "https://api.cerebras.ai",
    "hermes": "",
}


@frozen
class Endpoint:
    provider: str
    base_url: str
    key: str = field(repr=False)

    @property
    def host(self) -> str:
        return urlsplit(self.base_url).hostname or ""

    def url(self, api: Api) -> str:
        """The makers' SDKs disagree on whether a base URL ends in /v1, so either is taken."""
        base = self.base_url.rstrip("/")
        lacks_version = not urlsplit(base).path or (self.provider == "anthropic" and not base.endswith("/v1"))
        return base + ("/v1" if lacks_version else "") + PATHS[api]

    def headers(self) -> dict[str, str]:
        if self.provider == "anthropic":
            return {"anthropic-version": ANTHROPIC_VERSION} | ({"x-api-key": self.key} if self.key else {})
        return {"authorization": f"Bearer {self.key}"} if self.key else {}

    def scrub(self, text: str) -> str:
        """A provider may quote the key in an error. A short one is a local server's dummy, and no secret."""
        return text.replace(self.key, "[key]") if len(self.key) >= 8 else text


def find_endpoint(provider: str, variables: Mapping[str, str]) -> Endpoint:
    key_name, url_name = f"{provider.upper()}_API_KEY", f"{provider.upper()}_BASE_URL"
    key, url = variables.get(key_name, "").strip(), variables.get(url_name, "").strip()
    if not url and not (key and _HOMES[provider]):
        wanted = f"{key_name}, or {url_name} for a server of your own," if _HOMES[provider] else url_name
        raise InputError(f"set {wanted} in the environment or in .env")
    if url and not _is_http(url):
        raise InputError(f"{url_name} must be a URL such as http://127.0.0.1:8080/v1")
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"{key_name} holds a character that no key has; paste it again")
    return Endpoint(provider, url or _HOMES[provider], key)


def _is_http(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def read_variables(folder: Path) -> dict[str, str]:
    """The environment, over the folder's `.env`. The file's values are not put into the environment."""
    path, found = folder / ".env", {}
    for binding in parse_stream(io.StringIO(_text_of(path) if path.is_file() else "")):
        if binding.error:
            # The line itself is not shown, because it may hold a key.
            text = binding.original.string
            line = binding.original.line + text[: len(text) - len(text.lstrip())].count("\n")
            raise FileError(Problem(str(path), line, "expected NAME=VALUE, with any quotes closed"))
        if binding.key and binding.value:
            found[binding.key.upper()] = binding.value
    return found | {name: value for name, value in os.environ.items() if value}


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_ENV_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    if len(data) > MAX_ENV_BYTES:
        raise InputError(f"{path} is larger than {MAX_ENV_BYTES >> 20} MiB")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if wide else "utf-8-sig", errors="replace")
