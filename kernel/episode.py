"""One episode, from the director's cast to the judge's verdict."""

from collections.abc import Sequence

import trio
from attrs import evolve

from lifekernel.kernel.life import live
from lifekernel.kernel.stage import Stage
from lifekernel.kernel.table import Table
from lifekernel.protocol.errors import AgentFault, HarnessFault, InputError, Unscored, causes
from lifekernel.protocol.messages import Call, Calls, Result
from lifekernel.protocol.outcome import Entry, Outcome, Ticket
from lifekernel.protocol.requests import (
    Account,
    Act,
    Advance,
    Build,
    Disturb,
    Hear,
    OpenUser,
    OpenWorld,
    Rule,
)
from lifekernel.protocol.suite import Cast, Exchange, Speech


async def play(stage: Stage, ticket: Ticket) -> tuple[Outcome, Sequence[Entry]]:
    began = trio.current_time()
    async with Table.open(stage, ticket) as table:
        try:
            outcome = await _play(table)
        except* (Unscored, OSError) as group:
            cause = causes(group)[0]
            loss = cause if isinstance(cause, Unscored) else HarnessFault(str(cause))
            outcome = Outcome(fault=loss.fault, terminated_reason=loss.reason, detail=str(loss))
    return table.account(outcome, trio.current_time() - began), table.trace.entries()


async def _play(table: Table) -> Outcome:
    stage, ticket = table.stage, table.ticket
    variant = stage.variant.of(ticket.scenario)
    cast = await table.ask(
        Build(table.id, ticket.source, ticket.scenario.base, ticket.seed, variant, stage.solver)
    )

    dialogue: list[Exchange] = []
    fault: AgentFault | None = None
    try:
        reason = await (live(table, cast) if cast.user is None else _converse(table, cast, dialogue))
    except* AgentFault as group:
        fault = next(cause for cause in causes(group) if isinstance(cause, AgentFault))
        reason = fault.reason

    report = await table.ask(Account(table.id))
    table.trace.note("world", "report", report)
    ending = Outcome(
        state_hash=report.state_hash, terminated_reason=reason, persona=str(cast.persona.get("id", ""))
    )
    if fault is not None:
        return evolve(ending, passed=False, score=0.0, fault="agent", detail=str(fault))
    verdict = await table.consulting(Rule(table.id, cast.judge, report, tuple(dialogue)))
    table.trace.note("judge", "verdict", verdict)
    return evolve(
        ending, passed=verdict.passed, score=verdict.score, checks=verdict.checks, metrics=verdict.metrics
    )


async def _converse(table: Table, cast: Cast, dialogue: list[Exchange]) -> str:
    """Carry the turns until the user has no more to say, and return the user's reason."""
    assert cast.user is not None
    if table.stage.restart_every:
        raise InputError(f"--restart-every is for lives, and {table.ticket.scenario.id} is not one")
    await table.ask(OpenWorld(table.id, cast.world))
    async with table.seat(cast) as agent:
        speech = await table.consulting(OpenUser(table.id, cast.user))
        while speech.observation is not None:
            speech = await _direct(table, cast, speech)
            assert speech.observation is not None
            move = await agent.move(speech.observation)
            work: list[tuple[Call, Result]] = []
            while isinstance(move, Calls):
                answer = await table.ask(Act(table.id, move.calls, len(dialogue)))
                work += zip(move.calls, answer.results, strict=True)
                move = await agent.move(answer)
            shown = tuple(work if table.stage.variant.check_facts else ())
            dialogue.append(Exchange(speech, move.text, shown))
            speech = await table.consulting(Hear(table.id, move.text))
        agent.reason = speech.reason
    return speech.reason


async def _direct(table: Table, cast: Cast, speech: Speech) -> Speech:
    """Let the director have its say between the user's words and the agent's hearing them."""
    if speech.notes:
        table.trace.note("user", "notes", speech.notes)
    if cast.plot is None:
        return speech
    twist = await table.ask(Advance(table.id, speech))
    for disturbance in twist.disturbances:
        table.trace.note("director", "disturbance", disturbance)
        await table.ask(Disturb(table.id, disturbance))
    return evolve(speech, observation=twist.observation)
