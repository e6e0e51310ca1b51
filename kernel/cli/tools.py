"""`tools`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from lifekernel.kernel.cli import flags
from lifekernel.kernel.cli.command import Command, say, say_json
from lifekernel.kernel.runs.options import Selection
from lifekernel.protocol.messages import JsonObject, Tool


@click.command(cls=Command)
@flags.option("suite", "NAME", "The suite.  [default: lifeops]")
@click.option(
    "--format", "form", type=click.Choice(["json", "markdown"], False), default="json", show_default=True
)
@flags.as_json
def tools(suite: str | None, form: str, *, as_json: bool) -> None:
    """Print the tools that an agent is given, with their JSON Schemas."""
    from lifekernel.kernel.runs.catalogue import select
    from lifekernel.protocol import codec

    manifest = select(Selection(suite=suite, limit=1), Path.cwd()).entries[0].script.cast(0).tools
    if as_json or form == "json":
        say_json([codec.unstructure(tool) for tool in manifest])
    else:
        say("\n".join(["# Tools", *(line for tool in manifest for line in _section(tool))]))


def _section(tool: Tool) -> Iterator[str]:
    yield from ("", f"## `{tool.name}`", "", tool.description)
    if arguments := tool.parameters.get("properties"):
        yield from ("", "| Argument | Type | Required | |", "|---|---|---|---|")
        for name, schema in arguments.items():
            required = "yes" if name in tool.parameters.get("required", ()) else ""
            cells = (f"`{name}`", _type(schema), required, schema.get("description", ""))
            yield "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _type(schema: JsonObject) -> str:
    if "enum" in schema:
        return ", ".join(f"`{choice}`" for choice in schema["enum"])
    kind: Any = schema.get("format") or schema.get("type", "any")
    return f"list of {_type(schema['items'])}" if "items" in schema else str(kind)
