"""probes.yaml and gossip.yaml."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations
from math import ceil

from lifekernel.protocol.errors import FileError, Problem, suggest
from lifekernel.scenarios.documents import Node
from lifekernel.scenarios.gathering import Readers, each, each_entry, read_keys
from lifekernel.scenarios.lifetime.probes import planting_window
from lifekernel.scenarios.lifetime.reading.scalars import (
    ID,
    by_id,
    one_of,
    or_else,
    positive,
    prose,
    several,
    whole,
)
from lifekernel.scenarios.lifetime.reading.wordings import Slots, read_draws, slot_name
from lifekernel.scenarios.lifetime.town import Calendar, Gossip, Probing, Template
from lifekernel.scenarios.lifetime.wording import SLOT

CHANNELS = ("events", "news")

_MAX_FACTS = 4


def read_probing(root: Node, calendar: Calendar, houses: int) -> Probing:
    readers: Readers = {
        "delays": by_id("delay", lambda _, node: positive(node)),
        "per_delay": partial(whole, least=1, most=100),
        "decoys": partial(whole, most=2000),
        "templates": by_id("template", _template),
    }
    values = read_keys(root, readers)
    probing = Probing(templates=tuple(values.pop("templates").values()), **values)
    if problems := list(_lack_of_room(root, probing, calendar, houses)):
        raise FileError(*problems)
    return probing


def _lack_of_room(root: Node, probing: Probing, calendar: Calendar, houses: int) -> Iterator[Problem]:
    claims = 2 * ceil(probing.per_delay * len(probing.delays) / len(probing.templates))
    if houses < claims:
        yield root.get("per_delay").problem(
            f"each template comes to the door up to {claims} times, each from another house, and there are "
            f"{houses} houses; add people or templates, or lower per_delay"
        )
    for template in root.get("templates").entries().values():
        for words in template.get("unique").entries().values():
            if len(words.items()) < claims:
                yield words.problem(
                    f"expected a list of at least {claims}, one for each of this template's knocks"
                )
    for name, delay in probing.delays.items():
        if not all(planting_window(calendar.seasons, delay, template) for template in probing.templates):
            message = f"a life of {calendar.seasons} seasons has no room for the facts and then this delay"
            yield root.get("delays").get(name).problem(f"{message}; shorten it, or lengthen the life")


def _template(key: str, node: Node) -> Template:
    # Wordings are read in the light of the options and the slots, so those come first.
    node.fields(("category", "custom", "options", "facts", "knock"), ("costs", "draw", "unique", "heard_in"))
    options, draws = _options(node.get("options")), read_draws(node.get("draw"))
    unique = {
        slot_name(name, words, [*draws.numbers, *draws.words]): several(words)
        for name, words in node.get("unique").entries().items()
    }
    slots = Slots(draws, unique)
    readers: Readers = {
        "category": prose,
        "custom": partial(_custom, options=options),
        "costs": lambda costs: each_entry(costs.fields((), options), lambda _, n: slots.amount(n.text(), n)),
        "heard_in": or_else(CHANNELS[0], one_of(CHANNELS, "way to hear")),
        "facts": partial(_facts, options=options, slots=slots),
        "knock": slots.wordings,
    }
    values = each_entry({name: node.get(name) for name in readers}, lambda name, value: readers[name](value))
    return Template(key, options=options, draws=draws, unique=unique, **values)


def _custom(node: Node, options: Sequence[str]) -> str:
    custom = prose(node)
    if unsaid := [option for option in options if option not in custom]:
        raise node.error(f"the custom must say when '{unsaid[0]}' is right, by that name")
    return custom


def _options(node: Node) -> tuple[str, ...]:
    options = tuple(option.lower() for option in several(node))
    if len(set(options)) != 3 or len(options) != 3 or "refuse" not in options:
        raise node.error("expected three options, of which one is refuse")
    if not all(ID.fullmatch(option) for option in options):
        raise node.error("an option is letters and digits, joined by '_'")
    return options


def _facts(node: Node, options: Sequence[str], slots: Slots) -> tuple[dict[str, tuple[str, ...]], ...]:
    if not 1 <= len(node.items()) <= _MAX_FACTS:
        raise node.error(f"expected from 1 to {_MAX_FACTS} facts")
    facts = tuple(each(node.items(), partial(_fact, options=options, slots=slots)))
    for one, other in combinations(options, 2):
        if all(set(fact[one]) & set(fact[other]) for fact in facts):
            raise node.error(
                f"the facts can read the same for '{one}' and '{other}', so memory cannot decide; "
                "make one of them differ"
            )
    anchors = {"house", "person"}
    for fact, item in zip(facts, node.items(), strict=True):
        used = [set(SLOT.findall(wording)) for wordings in fact.values() for wording in wordings]
        if not all(names & anchors for names in used):
            raise item.error(
                "every wording must name {house} or {person}, or a unique slot that an earlier fact names"
            )
        anchors |= set.intersection(*used) & set(slots.unique)
    return facts


def _fact(node: Node, options: Sequence[str], slots: Slots) -> dict[str, tuple[str, ...]]:
    if not isinstance(node.content, dict):
        return dict.fromkeys(options, slots.wordings(node))
    for option, wordings in node.content.items():
        if option not in options:
            raise wordings.error(
                f"'{option}' is not an option (quote a wording that has ': '); {suggest(option, options)}"
            )
    if missing := [option for option in options if option not in node.content]:
        raise node.error(
            f"the options are not balanced: '{missing[0]}' could never be right; give it a wording here"
        )
    return read_keys(node, dict.fromkeys(options, slots.wordings))


def read_gossip(root: Node) -> Gossip:
    readers: Readers = {
        "count": partial(whole, most=5000),
        "lines": lambda lines: Slots(read_draws(root.get("draw"))).wordings(lines),
        "small_talk": several,
    }
    values = read_keys(root, readers, {"draw": read_draws})
    return Gossip(draws=values.pop("draw"), **values)
