"""`scenario generate`, against the loopback provider."""

import json
import signal
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from lifekernel.kernel.drafting.shelf import built_in
from support.commands import LIFEKERNEL, ROOT, cli, finish, started, wait_until
from support.families import family, unfair
from support.provider import PRICE, Fail, Provider, open_provider
from support.provider_replies import Counts, Say

KEY = "sk-" + "aB3dE6gH9jK2" * 4


@pytest.fixture
def provider(monkeypatch: pytest.MonkeyPatch) -> Iterator[Provider]:
    with open_provider() as provider:
        provider.use(monkeypatch, "openai", "anthropic")
        yield provider


def generate(provider: Provider, answers: list[str], *flags: object, status: int = 0) -> dict[str, Any]:
    replies = iter(answers)
    provider.policy = lambda _: Say(next(replies))
    usual = ("--model", "openai/mock", "--price", PRICE, "--count", 1, "--seeds", 1, "--domain", "reminders")
    result = cli("scenario", "generate", *usual, "--json", *flags)
    assert result.exit_code == status, result.stderr
    assert "\x1b" not in result.output
    return json.loads(result.stdout or "{}") | {"stderr": result.stderr}


def written() -> set[str]:
    return {path.as_posix() for path in Path().rglob("*") if path.is_file()} - {"review/spend.db"}


@pytest.mark.parametrize("model", ["openai/mock", "anthropic/mock"])
def test_problems_are_fed_back_and_the_survivor_is_saved(provider: Provider, model: str) -> None:
    answers = [family().replace("request:", "reqest:"), unfair(), f"Here:\n```yaml\n{family()}```\nEnjoy!"]
    report = generate(provider, answers, "--model", model)
    first, second, third = provider.requests
    for page in ("scenarios.md", "world.md", "apps/finance.md"):
        assert (ROOT / "docs" / page).read_text() in first.said_by("system")[0]
    assert "line 8 (`reqest: Remind me" in second.said_by("user")[0]
    assert "reminders.buy_stamps.plain, seed 0" in third.said_by("user")[0]
    assert "reqest" not in third.said_by("user")[0]
    assert written() == {"review/reminders/buy_stamps.yaml"}
    assert Path(report["candidates"][0]["file"]).read_text() == f"# Drafted by {model}.\n{family()}"
    assert report["cost_usd"] == pytest.approx(float(provider.spent))
    assert cli("scenario", "import", "review", "--seeds", 1).exit_code == 0


def test_a_built_in_family_under_a_new_name_is_a_duplicate(provider: Provider) -> None:
    old = min(
        (each for each in built_in() if each.domain == "reminders"), key=lambda each: len(each.source.text)
    )
    copy = old.source.text.replace(old.name, "reminders.fresh")
    report = generate(provider, [copy], "--attempts", 1, status=1)
    assert f"has the same structure as {old.name}." in report["candidates"][0]["problems"][0]["message"]
    assert written() == {"review/rejected/1.txt"}


def test_a_later_batch_repeats_and_overwrites_nothing_and_adds_to_the_spend(provider: Provider) -> None:
    generate(provider, [family()])
    answers = [family(decoys=2), family("reminders.other"), family("reminders.other", decoys=2)]
    report = generate(provider, answers)
    prompts = [request.said_by("user")[0] for request in provider.requests]
    assert "already a family named reminders.buy_stamps" in prompts[2]
    assert "same structure as reminders.buy_stamps.plain" in prompts[3]
    assert Path("review/reminders/buy_stamps.yaml").read_text().endswith(family())
    assert report["cost_usd"] < report["folder_cost_usd"] == pytest.approx(float(provider.spent))


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (family("reminders./../../escaped"), "a family is named DOMAIN.some_task"),
        (family("reminders." + "x" * 300), "at most 80 characters"),
        (family("mail.elsewhere"), "domain of mail.elsewhere.plain must be reminders"),
        (family() + "# \x1b[2J\n", "control character U+001B"),
        (family() + '"\\e[2J": 1\n', "unknown key"),
        (family() + "# \u202e\n", "invisible character U+202E"),
        (family().replace("about: Set", "about: !!python/name:os.getcwd Set"), "tags such as"),
        ("", "the file is empty"),
        ("I would rather not.", "this is no family"),
        (family() + "#" * 40_000, "cut off at its limit"),
    ],
    ids=range(10),
)
def test_a_bad_answer_is_set_aside_and_does_no_harm(provider: Provider, answer: str, cause: str) -> None:
    report = generate(provider, [answer], "--attempts", 1, status=1)
    assert cause in report["stderr"]
    assert written() == {"review/rejected/1.txt"}
    assert "\x1b" not in Path("review/rejected/1.txt").read_text()


def test_the_cap_holds_and_what_was_paid_for_is_kept(provider: Provider) -> None:
    replies = iter([family(), *[unfair("reminders.other", decoys=2)] * 20])
    provider.policy = lambda _: Say(next(replies), counts=Counts(fresh=50_000, output=200))
    flags = ("--model", "openai/mock", "--price", PRICE, "--domain", "reminders", "--attempts", 20)
    result = cli("scenario", "generate", *flags, "--max-cost-usd", 0.8)
    assert (result.exit_code, "cap of $0.8" in result.stderr) == (3, True)
    assert 0.3 < provider.spent <= 0.8
    assert written() == {"review/reminders/buy_stamps.yaml", "review/rejected/1.txt"}


def test_a_cap_needs_a_price_and_an_unknown_cost_is_null(provider: Provider) -> None:
    flags = ("scenario", "generate", "--model", "openai/mock", "--count", 1, "--attempts", 1, "--json")
    assert "a cost cap cannot hold" in cli(*flags, "--max-cost-usd", 1).stderr
    assert not provider.requests
    result = cli(*flags)
    assert "no cost cap holds" in result.stderr
    assert json.loads(result.stdout)["cost_usd"] is None


def test_a_passing_failure_is_retried_and_a_lasting_one_stops_the_batch(provider: Provider) -> None:
    provider.mishaps += [Fail(503, {"retry-after": "0"}), None, Fail(401)]
    report = generate(provider, [family()], "--count", 3, status=3)
    assert (report["complete"], len(provider.requests)) == (False, 3)
    assert written() == {"review/reminders/buy_stamps.yaml"}


def test_a_call_that_ctrl_c_cuts_short_still_counts_as_spent(provider: Provider) -> None:
    provider.mishaps.append("hang")
    flags = ("--model", "openai/mock", "--price", PRICE, "--json")
    with started(*LIFEKERNEL, "scenario", "generate", *flags) as process:
        wait_until(lambda: provider.requests)
        process.send_signal(signal.SIGINT)
        result = finish(process)
    report = json.loads(result.stdout)
    assert (result.returncode, report["stopped"]) == (3, "interrupted")
    assert report["folder_cost_usd"] == report["cost_usd"] > provider.spent


def test_nothing_reaches_the_model_unfiltered(provider: Provider) -> None:
    said = f"Buy stamps for $12.50 with {KEY}, and tell ann@example.com"
    Path("material.jsonl").write_text(json.dumps({"messages": [{"role": "user", "content": said}]}))
    for route in (("--from", "material.jsonl"), ("--about", said)):
        generate(provider, [], *route, "--strict", status=1)
    assert not provider.requests
    flags = ("--from", "material.jsonl", "--about", said)
    (shown,) = json.loads(
        cli(
            "scenario", "generate", *flags, "--domain", "reminders", "--count", 1, "--dry-run", "--json"
        ).stdout
    )
    generate(provider, [family()], *flags)
    (request,) = provider.requests
    assert request.turns == [("system", shown["system"]), ("user", shown["prompt"])]
    assert shown["prompt"].count("Buy stamps for $12.50 with [credential], and tell [email]") == 2
    assert KEY not in json.dumps(request.body)
