"""An episode that its world leads, season by season, with the agent's process restarted along the way."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from lifekernel.kernel.home import Home, open_home
from lifekernel.kernel.journal import Checkpoint
from lifekernel.kernel.memory import MemoryRecorder
from lifekernel.kernel.table import Table
from lifekernel.protocol import codec
from lifekernel.protocol.messages import Calls, Move, Prompt, Reply
from lifekernel.protocol.outcome import Entry
from lifekernel.protocol.requests import Live, Observe, OpenLife
from lifekernel.protocol.suite import Cast, Moment


async def live(table: Table, cast: Cast) -> str:
    """Play a life from its birth or its last checkpoint, and return why it ended."""
    await table.ask(OpenLife(table.id, cast.world))
    seasons, kept = await _catch_up(table)
    memory = MemoryRecorder(table.trace.entries())
    every = table.stage.restart_every
    while True:
        if table.meter:
            table.meter.begin_chapter(seasons)
        async with open_home(table.stage.scratch, kept, table.deadline.abort) as home:
            async with table.seat(cast, home.path, resumed=seasons > 0) as agent:
                prompt: Prompt | None = await table.ask(Observe(table.id))
                born = seasons
                while prompt is not None and not (every and seasons >= born + every):
                    step = await table.ask(Live(table.id, await agent.move(prompt)))
                    if edits := memory.look(home):
                        table.trace.add("agent", edits)
                    for moment in step.moments:
                        table.trace.add("world", {"type": "moment", **_with_retrieval(moment, home)})
                    prompt, seasons = step.prompt, step.seasons
                agent.reason = step.reason if prompt is None else "restart"
            if prompt is None:
                return step.reason
            kept = home.pack(table.stage.limits.max_home_bytes)
        _save(table, kept)


def _with_retrieval(moment: Moment, home: Home) -> dict[str, object]:
    lines = home.search(moment.terms) if moment.terms else []
    return moment.data | ({"retrieved": {"source": "files", "lines": lines}} if lines else {})


def _save(table: Table, home: bytes) -> None:
    rules, meter = table.rules, table.meter
    spent = (meter.tokens, meter.cost) if meter else (0, Decimal(0))
    checkpoint = Checkpoint(table.id, home, rules.turns, rules.calls, *spent)
    table.stage.journal.save(table.ticket.number, checkpoint, table.trace.unsaved())


async def _catch_up(table: Table) -> tuple[int, bytes]:
    """Bring the world to the last checkpoint by playing its moves again. Gives its season and home folder."""
    if table.saved is None:
        return 0, b""
    checkpoint, entries = table.saved
    table.trace.carry_on_from(entries)
    table.rules.turns, table.rules.calls = checkpoint.turns, checkpoint.calls
    if table.meter:
        table.meter.tokens, table.meter.cost = checkpoint.tokens, checkpoint.cost
    seasons = 0
    for message in _turns(entries):
        if isinstance(message, Calls | Reply):
            seasons = (await table.ask(Live(table.id, message))).seasons
        elif table.stage.solver:
            await table.solve(message)
    return seasons, checkpoint.home


def _turns(entries: Sequence[Entry]) -> Iterator[Move | Prompt]:
    for entry in entries:
        if entry.sender in ("agent", "kernel") and entry.message["type"] in codec.TURNS:
            yield codec.structure(entry.message, codec.TURNS[entry.message["type"]])
