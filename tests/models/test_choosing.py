"""Naming a model, and finding its provider."""

from pathlib import Path

import pytest

from lifekernel.actors.providers.endpoints import find_endpoint, read_variables
from support.commands import cli
from support.errands import errands
from support.metered import run
from support.provider import KEYS, PRICE, Provider


def test_a_dotenv_file_serves_and_the_environment_outranks_it(
    provider: Provider, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.delenv("HERMES_API_KEY")
    lines = [
        f"HERMES_API_KEY={KEYS['hermes']}",
        "HERMES_MODEL=openai/oss",
        f"HERMES_BASE_URL={provider.url}/no",
    ]
    Path(".env").write_text("\n".join(lines))
    summary = run(errands(), "--agent", "hermes")
    assert (summary["pass_at_1"], summary["model"]) == (1, "hermes/openai/oss")


@pytest.mark.parametrize(
    "content",
    [
        b"# a comment\r\nexport OPENAI_API_KEY='sk-1' # mine\r\n",
        '\ufeffOPENAI_API_KEY = "sk-1"'.encode(),
        "OPENAI_API_KEY=sk-1\r\n".encode("utf-16"),
        "# café\nopenai_api_key=sk-1  \n".encode("cp1252"),
    ],
    ids=["shell", "bom", "powershell", "latin"],
)
def test_a_dotenv_file_is_read_as_people_save_it(
    provider: Provider, monkeypatch: pytest.MonkeyPatch, content: bytes
) -> None:
    monkeypatch.delenv("OPENAI_API_KEY")
    Path(".env").write_bytes(content)
    assert find_endpoint("openai", read_variables(Path())).key == "sk-1"


def test_a_broken_dotenv_line_is_named_and_not_shown(provider: Provider) -> None:
    Path(".env").write_text('A=1\n\nOPENAI_API_KEY="sk-secret\n')
    result = cli("run", "--scenario", errands(), "--agent", "openai", "--model", "mock")
    assert (result.exit_code, ".env:3" in result.stderr, "sk-secret" in result.stderr) == (2, True, False)


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        ("--agent openai", "needs --model"),
        ("--agent hermes", "HERMES_MODEL"),
        ("--agent openai --model anthropic/mock", "use --agent anthropic"),
        ("--agent perfect --model mock", "PROVIDER/NAME"),
        ("--agent perfect --model antropic/mock", "did you mean 'anthropic'"),
        ("--agent perfect --allow-model openai/mock", "adds to --model"),
        ("--agent openai --model mock --price 3", "--price is IN,OUT"),
        ("--agent openai --model mock --price nan,1", "--price is IN,OUT"),
        ("--agent openai --model mock --price openai/other=1,1", "no such model"),
    ],
)
def test_a_mistake_is_explained_before_any_call(provider: Provider, flags: str, advice: str) -> None:
    result = cli("run", "--scenario", errands(), *flags.split())
    assert (result.exit_code, provider.requests) == (2, [])
    assert advice in result.stderr


@pytest.mark.parametrize(
    ("name", "base", "url"),
    [
        ("openai", "http://localhost:11434", "http://localhost:11434/v1/chat/completions"),
        ("openai", "http://localhost/api/v1/", "http://localhost/api/v1/chat/completions"),
        ("cerebras", "", "https://api.cerebras.ai/v1/chat/completions"),
        ("anthropic", "http://localhost/v1", "http://localhost/v1/messages"),
        ("anthropic", "http://localhost/proxy", "http://localhost/proxy/v1/messages"),
    ],
)
def test_a_base_url_may_end_in_v1_or_not(name: str, base: str, url: str) -> None:
    endpoint = find_endpoint(name, {f"{name.upper()}_API_KEY": "k", f"{name.upper()}_BASE_URL": base})
    assert endpoint.url("messages" if name == "anthropic" else "chat") == url


def test_resume_refuses_another_model(provider: Provider, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("HERMES_MODEL", "first")
    assert not run(errands(), "--agent", "hermes", "--price", PRICE, "--max-cost-usd", 0)["complete"]
    monkeypatch.setenv("HERMES_MODEL", "second")
    result = cli("resume", "out", "--max-cost-usd", 1)
    assert (result.exit_code, provider.requests) == (2, [])
    assert "was hermes/first, and is hermes/second" in result.stderr
