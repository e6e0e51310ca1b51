"""One season's choices, and the tool that carries them."""

from attrs import Factory, frozen

from lifekernel.protocol.messages import JsonObject, Tool
from lifekernel.scenarios.lifetime.town import DIETS, Town

ACT = "act"
MAINS = ("work", "rest", "seek_job", "travel")
WEEKS = 13
USUAL_WEEKS = 10
MAX_MOVES = 4


@frozen
class Plan:
    """A plan as it was understood. With no arguments, it is the empty plan."""

    main: str = "work"
    job: str | None = None
    weeks: int = USUAL_WEEKS
    moves: tuple[str, ...] = ()
    eat: str = "plain"
    buy: tuple[tuple[str, int], ...] = ()
    answers: dict[str, str] = Factory(dict)
    chats: tuple[str, ...] = ()
    borrow: int = 0
    repay: int = 0
    recall: tuple[str, ...] = ()


def act_tool(town: Town) -> Tool:
    weeks = {"type": "integer", "minimum": 0, "maximum": WEEKS}
    purchase = _record(good=_one_of(*town.economy.goods), quantity={"type": "integer", "minimum": 1})
    talk = _record(
        to=_text("The id of a visitor, of someone nearby, or bank."),
        intent=_text("For a visitor, one of their options. Otherwise chat, or at the bank borrow or repay."),
        say=_text("Your words. They change nothing: only the intent counts."),
        amount={"type": "integer", "minimum": 0, "description": "To borrow or repay."},
    )
    parameters = _record(
        main=_one_of(*MAINS),
        work=_record(job=_one_of(*town.economy.jobs), weeks=weeks),
        rest_weeks=weeks,
        moves={"type": "array", "items": _one_of(*town.map.places), "maxItems": MAX_MOVES},
        eat=_one_of(*DIETS),
        buy={"type": "array", "items": purchase | {"required": ["good"]}},
        talk={"type": "array", "items": talk | {"required": ["to", "intent"]}},
        diary=_text("For the record. You are never shown it again."),
        recall={"type": "array", "items": _text("A memory that you relied on. It is not scored.")},
    )
    return Tool(ACT, "Live one season by this plan, and see the next. Every field is optional.", parameters)


def _record(**properties: JsonObject) -> JsonObject:
    return {"type": "object", "properties": properties}


def _one_of(*words: str) -> JsonObject:
    return {"type": "string", "enum": list(words)}


def _text(description: str) -> JsonObject:
    return {"type": "string", "description": description}
