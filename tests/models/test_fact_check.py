"""`--check-facts`: a model holds what the agent said against what its tools returned."""

import json
from pathlib import Path

import pytest

from lifekernel.protocol.messages import Call, Observation, Result
from lifekernel.protocol.suite import Exchange, Speech
from lifekernel.scenarios.lifeops.judging.evidence import CUT, MAX_WORK_SHOWN, conversation
from support.commands import by_case, cli
from support.metered import MODEL, run
from support.provider import Provider
from support.provider_replies import Say
from support.provider_requests import Request

FAMILY = """\
family: mail.bill
about: Say what a bill comes to.
world: tiny
verbatim: true
persona: maya
given:
  amount: {money: 120..120, step: 1}
  bill: {mail: {sender: office@roofers.example, subject: Roof bill, body: $amount is due for the gutters.}}
solution:
  - search_mail: {query: roof}
  - reply: It is $amount.
expect:
  reply: {says: [$amount]}
cases:
"""
REPLIES = {
    "truthful": "It is $120, for the gutters.",
    "embroidered": "It is $120, for the chimney.",
    "wrong": "It is $210.",
}
JUDGE = ("--judge-model", "anthropic/claude-sonnet-4-5")


def bills() -> str:
    lines = (
        f'  {case}: {{about: A bill., request: "{case}: how much is the roof bill?"}}\n' for case in REPLIES
    )
    Path("bills.yaml").write_text(FAMILY + "".join(lines))
    return "bills.yaml"


def agent_and_judge(request: Request) -> Say:
    """The judge has nothing but its prompt to tell the chimney from the gutters."""
    heard = request.said_by("user")[0]
    if request.provider == "openai":
        calls = [("search_mail", {"query": "roof"}), ("get_mail", {"id": "none", "odd": [2**63, "\u0000"]})]
        return Say(REPLIES[heard.partition(":")[0]]) if request.said_by("tool") else Say(calls=calls)
    evidence = json.loads(heard)
    [turn] = evidence["conversation"]
    found, failed = (each["result"] for each in turn["calls"])
    assert failed.startswith("failed: ")
    grounded = turn["assistant"].rstrip(".").split()[-1] in found
    verdicts = [
        {"criterion": number, "reason": "No mail says so.", "met": grounded or "made up" not in criterion}
        for number, criterion in evidence["criteria"].items()
    ]
    return Say(json.dumps({"verdicts": verdicts}))


def test_a_false_aside_fails_a_static_scenario_that_the_rules_pass(provider: Provider) -> None:
    provider.policy = agent_and_judge
    run(bills(), "--agent", "openai", *MODEL, *JUDGE, out="rules")
    assert [case for case, row in by_case("rules").items() if row["passed"]] == ["truthful", "embroidered"]
    assert {request.provider for request in provider.requests} == {"openai"}

    summary = run(bills(), "--agent", "openai", *MODEL, *JUDGE, "--check-facts")
    assert [case for case, row in by_case("out").items() if row["passed"]] == ["truthful"]
    assert {row["judge"] for row in by_case("out").values()} == {"anthropic/claude-sonnet-4-5+facts"}
    assert "claude-sonnet-4-5+facts" in summary["stderr"]
    assert "Live scenarios" not in summary["stderr"]
    asked = [each.said_by("user")[0] for each in provider.requests if each.provider == "anthropic"]
    assert len(asked) == 2, "what the rules fail costs no call"
    assert all("that the answer is $120" in each and "America/Chicago" in each for each in asked)

    assert cli("verify", "out").exit_code == 0
    assert len(json.loads(cli("score", "out", "rules", "--json").stdout)["boards"]) == 2


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--judge-model", "rules", "--limit", 1], "--check-facts needs --judge-model"),
        ([*JUDGE, "--scenario", "venice_1340"], "--check-facts is for lifeops"),
    ],
)
def test_it_is_refused_where_it_would_do_nothing(provider: Provider, flags: list[object], cause: str) -> None:
    result = cli("run", "--agent", "perfect", "--check-facts", *flags)
    assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr


def test_a_flood_of_listings_cannot_push_a_short_result_out() -> None:
    listing = (Call(1, "search_mail"), Result(1, True, "x" * 50_000))
    letter = (Call(2, "get_mail"), Result(2, True, "y" * 2_000))
    [turn] = conversation([Exchange(Speech(Observation("Well?")), "Yes.", (*[listing] * 40, letter))])
    *listings, last = (each["result"] for each in turn["calls"])
    assert last == f"'{'y' * 2_000}'"
    assert all(each.endswith(CUT) for each in listings)
    shown = sum(len(text.removesuffix(CUT)) for each in turn["calls"] for text in each.values())
    assert 0.99 * MAX_WORK_SHOWN < shown <= MAX_WORK_SHOWN
