"""probes.yaml and gossip.yaml."""

from collections.abc import Sequence
from itertools import combinations
from math import ceil

from lifekernel.protocol.errors import FileError, Problem, suggest
from lifekernel.scenarios.documents import Node
from lifekernel.scenarios.lifetime.probes import planting_window
from lifekernel.scenarios.lifetime.reading.scalars import ID, identified, optional_word, prose, several, whole
from lifekernel.scenarios.lifetime.reading.wordings import Slots, read_draws, slot_name
from lifekernel.scenarios.lifetime.town import Calendar, Gossip, Probing, Template
from lifekernel.scenarios.lifetime.wording import SLOT

_MAX_FACTS = 4


def read_probing(root: Node, calendar: Calendar, houses: int) -> Probing:
    fields = root.fields(("delays", "per_delay", "decoys", "templates"))
    nodes = identified(fields["templates"], "template")
    delays = {name: whole(node, 1) for name, node in identified(fields["delays"], "delay").items()}
    per_delay = whole(fields["per_delay"], 1, 100)
    claims = 2 * ceil(per_delay * len(delays) / len(nodes))
    if houses < claims:
        raise fields["per_delay"].error(
            f"each template comes to the door up to {claims} times, each from another house, and there are "
            f"{houses} houses; add people or templates, or lower per_delay"
        )
    templates: list[Template] = []
    problems: list[Problem] = []
    for key, node in nodes.items():
        try:
            templates.append(_template(key, node, claims))
        except FileError as error:
            problems += error.problems
    for name, delay in delays.items():
        if not all(planting_window(calendar.seasons, delay, template) for template in templates):
            message = f"a life of {calendar.seasons} seasons has no room for the facts and then this delay"
            problems.append(fields["delays"].get(name).problem(message))
    if problems:
        raise FileError(*problems)
    return Probing(delays, per_delay, whole(fields["decoys"], most=2000), tuple(templates))


def _template(key: str, node: Node, claims: int) -> Template:
    fields = node.fields(
        ("category", "custom", "options", "facts", "knock"), ("costs", "draw", "unique", "heard_in")
    )
    options, draws = _options(fields["options"]), read_draws(node.get("draw"))
    unique = {
        slot_name(name, words, [*draws.numbers, *draws.words]): several(words, claims)
        for name, words in node.get("unique").entries().items()
    }
    slots, custom = Slots(draws, unique), prose(fields["custom"])
    if unsaid := [option for option in options if option not in custom]:
        raise fields["custom"].error(f"the custom must say when '{unsaid[0]}' is right, by that name")
    costs = node.get("costs").fields(optional=options)
    return Template(
        id=key,
        category=prose(fields["category"]),
        custom=custom,
        options=options,
        costs={option: slots.amount(cost.text(), cost) for option, cost in costs.items()},
        draws=draws,
        unique=unique,
        heard_in=optional_word(node.get("heard_in"), ("events", "news"), "way to hear") or "events",
        facts=_facts(fields["facts"], options, slots),
        knock=slots.wordings(fields["knock"]),
    )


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
    facts = tuple(_fact(item, options, slots) for item in node.items())
    for one, other in combinations(options, 2):
        if all(set(fact[one]) & set(fact[other]) for fact in facts):
            raise node.error(
                f"the facts can read the same for '{one}' and '{other}', so memory cannot decide"
            )
    anchors = {"house", "person"}
    for fact, item in zip(facts, node.items(), strict=True):
        used = [set(SLOT.findall(wording)) for wordings in fact.values() for wording in wordings]
        if not all(each & anchors for each in used):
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
            f"the options are not balanced: '{missing[0]}' has no wording here, so it could never be right"
        )
    return {option: slots.wordings(node.content[option]) for option in options}


def read_gossip(root: Node) -> Gossip:
    fields = root.fields(("count", "lines", "small_talk"), ("draw",))
    draws = read_draws(root.get("draw"))
    lines = Slots(draws).wordings(fields["lines"])
    return Gossip(whole(fields["count"], most=5000), draws, lines, several(fields["small_talk"]))
