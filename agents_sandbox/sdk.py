"""What a Python agent is written against. Standard library only, Python 3.9 and later."""

from __future__ import annotations

from lifekernel.agents_sandbox.wire import Wire

TYPE_CHECKING = False  # Importing typing would slow every agent's start.
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from typing import Any

__all__ = ["Agent", "Observation", "Plan", "ToolError"]


class ToolError(Exception):
    """A call failed. `message` says how to mend it, and the episode goes on if this is caught."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"


class Record(dict[str, "Any"]):
    """A JSON object whose keys are attributes too."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(f"there is no '{name}' here, only: {', '.join(self)}") from None


class Observation(Record):
    """What the agent is told: a dict of `text` and `data`, which as a string is the text.

    The keys of `data` can be read from it directly, as items or as attributes. After a plan is refused
    it also has `error`, with a `code` and a `message`.
    """

    text: str
    data: Record

    def __init__(self, text: str = "", data: Mapping[str, Any] | None = None, **more: Any) -> None:
        super().__init__(_records({"text": text, "data": dict(data or {}), **more}))

    def __missing__(self, key: str) -> Any:
        return super().get("data", {})[key]

    def __contains__(self, key: object) -> bool:
        return super().__contains__(key) or key in super().get("data", {})

    def get(self, key: str, default: Any = None, /) -> Any:
        return self[key] if key in self else default  # noqa: SIM401 - this is get

    def __str__(self) -> str:
        return self.text


class Plan:
    """One season's choices in a life. Every field is optional, and the brief gives the rules.

    `main` is work, rest, seek_job or travel; `work` is {job, weeks}; `eat` is poor, plain or good; each
    `talk` is {to, intent, say, amount}.
    """

    def __init__(
        self,
        main: str | None = None,
        *,
        work: Mapping[str, Any] | None = None,
        rest_weeks: int | None = None,
        moves: list[Any] | None = None,
        eat: str | None = None,
        buy: list[Any] | None = None,
        talk: list[dict[str, Any]] | None = None,
        diary: str | None = None,
        recall: list[str] | None = None,
    ) -> None:
        self.main = main
        self.work = work
        self.rest_weeks = rest_weeks
        self.moves = moves or []
        self.eat = eat
        self.buy = buy or []
        self.talk = talk or []
        self.diary = diary
        self.recall = recall or []

    def to_dict(self) -> dict[str, Any]:
        """The fields that are set, as the arguments of the tool `act`."""
        return {name: value for name, value in vars(self).items() if value not in (None, [])}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Plan) and self.to_dict() == other.to_dict()

    def __repr__(self) -> str:
        return f"Plan({', '.join(f'{name}={value!r}' for name, value in self.to_dict().items())})"


class Agent:
    """Subclass this and write `act`. One process plays one episode.

    `act` and the `on_` methods may be `async`, and then share one asyncio loop. The attributes below are
    set before `on_birth`. `print` goes to the agent's log.
    """

    tools: list[dict[str, Any]]
    """Each tool's `name`, `description` and `parameters` (a JSON Schema)."""
    persona: dict[str, Any]
    brief: str
    suite: str
    episode: str
    """An opaque id, for keeping outside storage apart."""
    limits: dict[str, Any]

    def on_birth(self, persona: dict[str, Any], brief: str) -> Any:
        """The episode begins."""

    def act(self, observation: Observation) -> Any:
        """Answer an observation: in lifeops with the reply's text, in lifetime with a `Plan` or a dict."""
        raise NotImplementedError(f"{type(self).__name__} must define act(self, observation)")

    def on_death(self, summary: dict[str, Any]) -> Any:
        """The episode is over, and tools no longer answer."""

    def on_suspend(self) -> Any:
        """The process is about to be restarted within a life. Only the home folder will be kept."""

    def on_resume(self, persona: dict[str, Any], brief: str) -> Any:
        """Called in place of `on_birth` after a restart."""

    def call(
        self, name: str | None = None, arguments: Mapping[str, Any] | None = None, /, **more: Any
    ) -> Any:
        """Call a tool and return its value, or raise `ToolError`.

        Give its arguments as a dict, as keywords or both. This is a plain blocking call, also in an
        `async` method: don't await it. Any thread may use it, and their calls take turns.
        """
        # The first two are positional so that a tool may have a parameter called `name`.
        if name is None:
            name = more.pop("name")
        if arguments is None:
            arguments = more.pop("arguments", None) or {}
        (result,) = self.call_many([(name, {**arguments, **more} if more else arguments)])
        if not result["ok"]:
            raise ToolError(result["error"]["code"], result["error"]["message"])
        return result.get("value")

    def call_many(self, calls: Iterable[tuple[str, Any] | dict[str, Any]]) -> list[dict[str, Any]]:
        """Call several tools in one turn, each as `(name, arguments)` or as a dict of those two.

        Returns a result for each, in order: `ok` and then `value` or `error`. A failed call raises nothing.
        """
        if Wire.current is None:
            raise RuntimeError("tools can be called only during an episode, from on_birth onwards")
        batch = [
            (call["name"], call.get("arguments", {})) if isinstance(call, dict) else call for call in calls
        ]
        return Wire.current.call(batch) if batch else []

    def note(self, text: str, kind: str = "note", data: Any = None) -> None:
        """Put a memory line or some reasoning in the trace. Outside an episode it goes to the log."""
        if Wire.current is None or Wire.current.end is not None:
            print(f"{kind}: {text}")
        else:
            Wire.current.tell({"type": "note", "text": str(text), "kind": kind, "data": data})


def _records(value: Any) -> Any:
    if isinstance(value, dict):
        return Record({key: _records(item) for key, item in value.items()})
    return [_records(item) for item in value] if isinstance(value, list) else value
