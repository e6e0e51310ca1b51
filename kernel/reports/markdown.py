"""The leaderboard as Markdown tables."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from lifekernel.kernel.reports.escaping import markdown_text
from lifekernel.kernel.reports.figures import FACETS
from lifekernel.kernel.reports.leaderboard import MARKS
from lifekernel.kernel.reports.text import decimal, dollars
from lifekernel.protocol.messages import JsonObject


def render(leaderboard: JsonObject) -> str:
    boards = leaderboard["boards"]
    used = {mark for board in boards for row in board["rows"] for mark in row["marks"]}
    blocks = [
        "# Leaderboard",
        "Brackets hold 95% intervals. Rows can be compared within a board, and not across boards.",
        *(block for board in boards for block in _board(board)),
        "\n".join(f"- **{mark}**: {meaning}." for mark, meaning in MARKS.items() if mark in used),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _board(board: JsonObject) -> Iterator[str]:
    rows, conditions = board["rows"], board["conditions"]
    names, by_passes = _names(rows), "pass_at_1" in rows[0]
    yield "## " + markdown_text(f"{board['suite']}: {_selection(conditions)}")
    yield markdown_text("; ".join(_conditions(conditions, by_passes=by_passes))) + "."
    cells = map(_pass_cells if by_passes else _life_cells, rows)
    yield _table(
        [
            {"Agent": name, "Model": row["model"], **each, "Marks": ", ".join(row["marks"])}
            for name, row, each in zip(names, rows, cells, strict=True)
        ]
    )
    labels = [" ".join(filter(None, [name, row["model"]])) for name, row in zip(names, rows, strict=True)]
    if by_passes:
        yield from _breakdowns(labels, rows)
    elif any(row.get("memory_by_delay") for row in rows):
        yield _delays(labels, rows)


def _selection(conditions: JsonObject) -> str:
    count, domains = conditions["scenarios"], conditions["domains"]
    where = ", ".join(domains) if len(domains) <= 3 else f"{len(domains)} domains"
    return conditions["scenario"] or f"{count} {' and '.join(conditions['modes'])} scenarios in {where}"


def _conditions(conditions: JsonObject, *, by_passes: bool) -> Iterator[str]:
    yield f"Version {conditions['suite_version']}"
    if conditions["judge_version"] != conditions["suite_version"]:
        yield f"judged by version {conditions['judge_version']}"
    yield f"sources {conditions['scenario_hash']}"
    yield f"selection {conditions['selection_hash']}"
    for name in ("user", "judge", "persona") if by_passes else ("persona", "split"):
        if conditions[name]:
            yield f"{name}: {conditions[name]}"
    if conditions["immortal"]:
        yield "immortal"
    if conditions["restart_every"]:
        yield f"restarted every {conditions['restart_every']} seasons"
    limits = conditions["limits"].items()
    yield ", ".join(f"{name} {value:.10g}" for name, value in limits if value is not None)


def _names(rows: Sequence[JsonObject]) -> list[str]:
    """Versions of one agent are told apart by the folder of their first run."""
    entrants = [(row["agent"], row["model"]) for row in rows]
    return [
        row["agent"] + (f" ({row['runs'][0]})" if entrants.count(entrant) > 1 else "")
        for row, entrant in zip(rows, entrants, strict=True)
    ]


def _pass_cells(row: JsonObject) -> JsonObject:
    return {
        "Episodes": _count(row),
        "Families": row["families"],
        "pass@1": _estimate(row, "pass_at_1"),
        "k": row["k"],
        "pass@k": _estimate(row, "pass_at_k"),
        "pass^k": _estimate(row, "pass_hat_k"),
        "Cost an episode": dollars(row["cost_per_episode_usd"]),
    }


def _life_cells(row: JsonObject) -> JsonObject:
    """The figures that the suite gives an interval for."""
    names = row.get("ci95") or ["mean_score"]
    return {
        "Lives": _count(row),
        **{name.replace("_", " ").capitalize(): _estimate(row, name) for name in names},
        "Cost a life": dollars(row["cost_per_life_usd"]),
    }


def _breakdowns(labels: Sequence[str], rows: Sequence[JsonObject]) -> Iterator[str]:
    for facet in FACETS:
        columns = [row["by"][facet] for row in rows]
        groups = sorted({group for column in columns for group in column})
        if len(groups) > 1:
            cells = [
                [_estimate(column.get(group, {}), "pass_at_1") for column in columns] for group in groups
            ]
            yield _grid([f"pass@1 by {facet}", *labels], zip(groups, *zip(*cells, strict=True), strict=True))


def _delays(labels: Sequence[str], rows: Sequence[JsonObject]) -> str:
    columns = [row.get("memory_by_delay", {}) for row in rows]
    delays = dict.fromkeys(delay for column in columns for delay in column)
    lines = ([delay.replace("_", " "), *(_estimate(column, delay) for column in columns)] for delay in delays)
    return _grid(["Memory by delay", *labels], lines)


def _count(row: JsonObject) -> str:
    return str(row["n"]) if row["n"] == row["planned"] else f"{row['n']} of {row['planned']}"


def _estimate(figures: JsonObject, name: str) -> str:
    value, span = figures.get(name), figures.get("ci95", {}).get(name)
    if value is None:
        return "-"
    return decimal(value) + (f" ({decimal(span[0])} to {decimal(span[1])})" if span else "")


def _table(records: Sequence[JsonObject]) -> str:
    return _grid(list(records[0]), (list(record.values()) for record in records))


def _grid(header: Sequence[str], lines: Iterable[Sequence[Any]]) -> str:
    cells = [[markdown_text("" if cell is None else str(cell)) for cell in line] for line in [header, *lines]]
    widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in cells)
