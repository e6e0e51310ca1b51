"""Notes: text that the owner keeps, with no time attached."""

from datetime import datetime
from typing import Annotated, Any, ClassVar, Self

from attrs import evolve, field, frozen

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.world import fields
from lifekernel.scenarios.lifeops.world.app import App
from lifekernel.scenarios.lifeops.world.listing import PAGE, matching, page
from lifekernel.scenarios.lifeops.world.records import DERIVED, PROSE, Record, ToolError
from lifekernel.scenarios.lifeops.world.state import State

MAX_BODY = 20_000
SNIPPET = 120


@frozen(kw_only=True)
class Note(Record):
    kind: ClassVar[str] = "note"
    prefix: ClassVar[str] = "nte"

    title: str = field(metadata=PROSE)
    body: str = field(default="", metadata=PROSE)
    edited: datetime | None = field(default=None, metadata=DERIVED)

    def settled(self, state: State) -> Self:
        if len(self.body) > MAX_BODY:
            raise ToolError("bad_arguments", f"a note can have {MAX_BODY} characters; start another")
        return evolve(
            self,
            title=fields.required_line(self.title, "title"),
            body=self.body.strip(),
            edited=state.clock.minute(self.edited or state.clock.now),
        )

    def label(self) -> str:
        return self.title

    def searchable(self) -> str:
        return f"{self.title} {self.body}"

    def order(self) -> tuple[Any, ...]:
        return (-self.edited.timestamp() if self.edited else 0.0, self.title)


def search_notes(state: State, *, query: str = "", limit: int = PAGE, offset: int = 0) -> JsonObject:
    """Find the user's notes, last edited first. Gives snippets; get_note gives the body."""
    found, remark = matching(state, Note, query, lambda _: True)
    return page("notes", found, lambda note: _summary(state, note), limit, offset, remark)


def get_note(state: State, *, id: str) -> JsonObject:
    """Read a note in full."""
    return state.show(state.get(Note, id))


def create_note(state: State, *, title: str, body: str = "") -> JsonObject:
    """Add a note."""
    return state.show(state.add(Note(title=title, body=body)))


def update_note(
    state: State,
    *,
    id: str,
    title: str | None = None,
    body: str | None = None,
    append: Annotated[bool, "add body as a new line"] = False,
) -> JsonObject:
    """Replace a note's title or body, or append to it."""
    note = state.get(Note, id)
    if append and body is not None:
        body = f"{note.body}\n{body.strip()}"
    return state.show(
        state.edit(note, edited=state.clock.now, **fields.changes(Note, title=title, body=body))
    )


def delete_note(state: State, *, id: str) -> JsonObject:
    """Delete a note."""
    note = state.get(Note, id)
    state.remove(note)
    return state.show(note) | {"deleted": True}


def _summary(state: State, note: Note) -> JsonObject:
    # A cut inside a word could turn 1200 into 12.
    snippet = note.body if len(note.body) <= SNIPPET else note.body[: SNIPPET + 1].rsplit(None, 1)[0] + " ..."
    return state.show(note, omit=["body"]) | {"snippet": snippet}


APP = App("notes", (Note,), (search_notes, get_note), (create_note, update_note, delete_note))
