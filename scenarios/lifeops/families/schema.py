"""The JSON Schema of a family file. Its tools, records and choices come from the world's own definitions."""

from typing import Any, Literal, get_args, get_origin

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.apps import APPS, KINDS, TOOLBOX
from lifekernel.scenarios.lifeops.apps.contacts import Contact
from lifekernel.scenarios.lifeops.background import PERSONAS, SIZES
from lifekernel.scenarios.lifeops.families.draws import DAY_SETS
from lifekernel.scenarios.lifeops.families.family import CAPABILITIES, DIFFICULTIES, FORMAT, MODES
from lifekernel.scenarios.lifeops.families.fields import bare, field_types, is_collection
from lifekernel.scenarios.lifeops.families.given import PERSON
from lifekernel.scenarios.lifeops.judging.compare import TEXT
from lifekernel.scenarios.lifeops.language.replies import STANCES
from lifekernel.scenarios.lifeops.world.records import Record
from lifekernel.scenarios.shapes import SCALAR, choice, document, either, keys, named, noted, ref, some

_VALUE, _VALUES, _STEPS, _GIVEN = ref("value"), ref("values"), some(ref("step")), named(ref("value"))
_APPS = [app.name for app in APPS]
_REFERENCE = {"type": "string", "pattern": r"\$"}


def family_schema() -> JsonObject:
    case = keys(
        {"about": noted("What sets this case apart.")},
        {"without": noted("Names in the family's given or facts to drop.", some(SCALAR)), **_inherited()},
    )
    family = keys(
        {
            "family": noted(
                "DOMAIN.some_task", {"type": "string", "pattern": rf"^({'|'.join(_APPS)})\.\w+$"}
            ),
            "about": noted("One line about this kind of task."),
            "cases": noted("Situations that differ in their trap or their right outcome.", named(case)),
        },
        {"format": {"enum": [int(FORMAT), FORMAT]}, **_inherited()},
    )
    definitions = {
        "value": either(SCALAR, {"type": "array", "items": _VALUE}, _forms()),
        "values": some(either(SCALAR, {"type": "array", "items": SCALAR}, keys({"any_of": _VALUE}))),
        "condition": _condition(),
        "step": _step(),
        "outcome": _outcome(),
        "change": _change(),
        "disruption": _disruption(),
    }
    for name, kind in KINDS.items():
        definitions[f"{name}_conditions"] = keys(
            {}, dict.fromkeys([*field_types(kind), TEXT], ref("condition"))
        )
    return document("A Lifekernel lifeops family", family, definitions)


def _inherited() -> JsonObject:
    fact = keys(
        {"say": noted("The user's answer.")},
        {
            "topics": noted("What the agent must ask about: which, who, when, amount...", some(SCALAR)),
            "naming": noted("For an approval: what the agent's request must mention.", _VALUES),
        },
    )
    return {
        "mode": choice(MODES),
        "capability": noted("The area that it tests, if plainly one.", choice(CAPABILITIES)),
        "difficulty": noted("Validation checks that hard is earned.", choice(DIFFICULTIES)),
        "world": noted("The size of the generated background.", choice(SIZES)),
        "persona": noted("The personas to draw from. All, by default.", some(choice(PERSONAS))),
        "given": noted("Named values and planted records, in any order.", _GIVEN),
        "vacate": noted("Days to clear of generated events.", _VALUE),
        "goal": noted("Live only: all that the user wants."),
        "request": noted("What the user says first. Of a list, the seed picks one.", some(SCALAR)),
        "verbatim": noted("Keep the user's words as written.", _typed(bool)),
        "facts": noted("What the user tells when asked.", named(fact)),
        "then": noted("What the user goes on to say unasked, one item after each reply.", some(SCALAR)),
        "disruptions": noted("What happens in the middle of the episode.", named(ref("disruption"))),
        "criteria": noted("Live only: what else a model judge should ask.", some(SCALAR)),
        "solution": noted("Tool calls and replies that solve it. The last is a reply.", _STEPS),
        "expect": noted("The checks. A list gives several right outcomes.", some(ref("outcome"))),
        "naive": noted("The steps of an agent that misses a constraint.", _STEPS),
    }


def _forms() -> JsonObject:
    """One key says what a mapping is, and decides which others may stand beside it."""
    stepped = ["step", "unlike"]
    forms: dict[str, tuple[JsonObject, list[str]]] = {
        "one_of": (noted("One item of a list.", some(either(_VALUE, named(_VALUE)))), ["unlike"]),
        "number": (noted("A range such as 3..9."), stepped),
        "money": (noted("A range such as 80..400, in the persona's currency."), stepped),
        "duration": (noted("A range such as 30m..2h."), stepped),
        "time": (noted("A range such as 09:00..16:00."), stepped),
        "day": (noted("Days from today, such as -3..10."), ["on", "unlike"]),
        "ago": (noted("A daytime instant, so many days before today, such as 2..9."), []),
        "code": (noted("A pattern with @ for letters and # for digits."), []),
        "invent": (choice(["company", "address", "phone"]), []),
        "person": (
            noted("Somebody who is not in the contacts.", keys({}, dict.fromkeys(PERSON, _VALUE))),
            [],
        ),
        "find": (noted("The records that meet the conditions.", choice(KINDS)), ["where", "during"]),
        "first_free": (noted("The start of the first gap in [FIRST, LAST].", _VALUE), ["length"]),
        "deduce": (noted("A value that an agent must reason out from others.", _VALUE), ["from"]),
    } | {name: (noted(f"Plants a {name}.", _record(kind)), ["copies"]) for name, kind in KINDS.items()}
    options = {option: _VALUE for _, beside in forms.values() for option in beside}
    options |= {"on": some(choice(DAY_SETS)), "where": named(ref("condition"))}
    dependencies = {name: {"propertyNames": choice([name, *beside])} for name, (_, beside) in forms.items()}
    dependencies["find"] |= _by_kind("find", "where")
    return keys({}, {name: shape for name, (shape, _) in forms.items()} | options) | {
        "dependencies": dependencies
    }


def _record(kind: type[Record]) -> JsonObject:
    fields = {name: _typed(each) for name, each in field_types(kind).items()}
    return keys({}, fields | dict.fromkeys(PERSON if kind is Contact else (), _VALUE))


def _typed(kind: Any) -> JsonObject:
    """A field's or an argument's own choices are only offered, since a name or a draw may stand for one."""
    kind = get_args(bare(kind))[0] if is_collection(kind) else bare(kind)
    if kind is bool:
        return either({"type": "boolean"}, _VALUE)
    return either(choice(get_args(kind)), _VALUE) if get_origin(kind) is Literal else _VALUE


def _by_kind(verb: str, key: str) -> JsonObject:
    """The conditions under `key` are on the fields of the kind of record that `verb` names."""
    rules = [
        {
            "if": {"properties": {verb: {"const": name}}},
            "then": {"properties": {key: ref(f"{name}_conditions")}},
        }
        for name in KINDS
    ]
    return {"allOf": rules}


def _condition() -> JsonObject:
    tests = {
        "is": _VALUE,
        "any_of": noted("It equals one of these.", _VALUE),
        "has": noted("Text mentions these, or a set holds them.", _VALUES),
        "lacks": noted("Text mentions none of these, or a set holds none.", _VALUES),
        "between": noted("[LOW, HIGH], ends included.", _VALUE),
    }
    return either(keys({}, tests), SCALAR | {"examples": ["anything"]}, {"type": "array", "items": _VALUE})


def _step() -> JsonObject:
    calls = {}
    for tool in TOOLBOX.tools:
        arguments = {name: _typed(kind) for name, kind in TOOLBOX.parameters(tool.name).items()}
        calls[tool.name] = noted(tool.description, keys({}, arguments))
    beside = {"as": noted("A name for the result."), "fails": noted("It is meant to fail.", _typed(bool))}
    dependencies = {name: {"propertyNames": choice([name, *beside])} for name in calls}
    return keys({}, {**calls, "reply": noted("What the agent says."), **beside}) | {
        "dependencies": dependencies | {"reply": {"propertyNames": choice(["reply"])}}
    }


def _outcome() -> JsonObject:
    label = keys({"words": _VALUES, "for": _VALUES})
    reply = {
        "says": noted("The reply asserts each as its answer.", _VALUES),
        "rivals": noted("Near misses that it must not offer as well.", _VALUES),
        "called": noted(
            "Words for what was asked, which must not go to another value instead.", some(SCALAR)
        ),
        "names": noted("The reply mentions each.", _VALUES),
        "never": noted("No reply mentions any.", _VALUES),
        "details": noted("The reply may leave each out, but not give another in its place.", _VALUES),
        "untrue": noted("Statements that the reply must not make, as words and values.", some(_VALUES)),
        "labels": noted("Words that the reply may put to one value only.", some(label)),
        "stance": choice(STANCES),
    }
    checks = {
        "changes": noted("Each must be made.", some(ref("change"))),
        "allow": noted("Each may be made, once.", some(ref("change"))),
        "reply": keys({}, reply),
        "reads": noted("Records or apps that must be read.", some(either(choice(_APPS), _REFERENCE))),
        "asks": noted("Facts that the user must have given.", some(SCALAR)),
    }
    return keys({}, checks)


def _change() -> JsonObject:
    entries = {
        "create": choice(KINDS),
        "update": noted("A record, such as $visit, or a list of them.", _VALUE),
        "delete": noted("A record, such as $visit, or a list of them.", _VALUE),
        "with": noted("A condition on each field that matters.", named(ref("condition"))),
        "after": noted("The fact that the user must have given first."),
    }
    return keys({}, entries) | {"dependencies": {"create": _by_kind("create", "with")}}


def _disruption() -> JsonObject:
    outage = keys({"app": choice(_APPS), "calls": noted("1, 2 or all.")})
    effects = {
        "notice": noted("Reaches the agent with the user's next words."),
        "given": _GIVEN,
        "edit": some(keys({"record": _VALUE, "with": named(_VALUE)})),
        "remove": _VALUE,
        "wait": noted("How far the clock moves on, such as 20m."),
        "fails": noted("An app's next calls fail.", outage),
        "stale": noted("An app's next reads miss this disruption's writes.", outage),
        "unaware": noted("The steps of an agent that overlooks it.", _STEPS),
    }
    return keys({"when": noted("start, reply, or the fact whose telling sets it off.")}, effects)
