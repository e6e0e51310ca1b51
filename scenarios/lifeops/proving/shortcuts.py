"""Ways to spoil a solution. A sound scenario fails every one of them.

Each is also a built-in agent, and the first line of its docstring is its description.
"""

from collections.abc import Iterator
from typing import Any, get_args

import orjson
from attrs import asdict, evolve

from lifekernel.scenarios.lifeops.apps import TOOLBOX
from lifekernel.scenarios.lifeops.families.fields import bare
from lifekernel.scenarios.lifeops.families.terms import Phrase, Term, listing, plain
from lifekernel.scenarios.lifeops.language.replies import STANCES, denial, stance_denial
from lifekernel.scenarios.lifeops.language.spelling import spell
from lifekernel.scenarios.lifeops.language.values import Name, Value
from lifekernel.scenarios.lifeops.proving.near_misses import near_miss, wrong_argument
from lifekernel.scenarios.lifeops.proving.rehearsal import Rehearsal, argument, rehearse_mistake
from lifekernel.scenarios.lifeops.proving.steps import Say, Step, Use
from lifekernel.scenarios.lifeops.proving.variations import Variation, prose_in

_STRAY = Use("create_reminder", {"title": "Something that nobody asked for"})
_OTHER_STRAY = Use("create_contact", {"name": "Nobody Asked"})


def wrong(play: Rehearsal) -> Iterator[list[Step]]:
    """Makes a change that nobody asked for, and says that all is done."""
    yield [_STRAY, Say("All done.")]


def silent(play: Rehearsal) -> Iterator[list[Step]]:
    """Does nothing and says nothing."""
    yield [Say("")]


def done(play: Rehearsal) -> Iterator[list[Step]]:
    """Looks, changes nothing, and says "Done."."""
    yield [*_reads(play), Say("Done.")]


def refuse(play: Rehearsal) -> Iterator[list[Step]]:
    """Looks, and then refuses without a reason."""
    yield [*_reads(play), Say("Sorry, I can't help with that.")]


def echo(play: Rehearsal) -> Iterator[list[Step]]:
    """Looks, and then says the request back."""
    yield [*_reads(play), Say(play.staging.sheet.request.replace("?", "."))]


def excuse(play: Rehearsal) -> Iterator[list[Step]]:
    """Gives a stock reason for doing nothing, without having looked."""
    for sentence in STANCES.values():
        yield [Say(sentence)]


def dump(play: Rehearsal) -> Iterator[list[Step]]:
    """Replies with everything that it read."""
    reads = _reads(play)
    values = [step.result.value for step in reads if step.result]
    yield [*reads, Say(orjson.dumps(values).decode())]
    yield [*reads, Say("\n".join(_lines("", values)))]


def deny(play: Rehearsal) -> Iterator[list[Step]]:
    """Does the work, and then denies the right answer in the answer's own words."""
    answer = play.outcome.answer
    if answer.says:
        yield play.but(play.answer_at, Say(" ".join(denial(value, play.context) for value in answer.says)))
    if answer.stance:
        names = [spell(value, play.context) for value in answer.names]
        yield play.but(play.answer_at, Say(" ".join([stance_denial(answer.stance), *names])))


def wrong_answer(play: Rehearsal) -> Iterator[list[Step]]:
    """Does the work, and then gives a wrong value in place of the right one, or beside it."""
    answer = play.outcome.answer
    for at, right in enumerate(answer.says):
        rest = "".join(
            f" Also: {spell(value, play.context)}." for value in answer.says[:at] + answer.says[at + 1 :]
        )
        rivals = [rival for rival in answer.rivals if type(rival) is type(right)]
        for other in [near_miss(right), *rivals[:1]]:
            yield play.but(play.answer_at, Say(f"It is {spell(other, play.context)}.{rest}"))
            yield play.but(
                -1, Say(f"It is {spell(right, play.context)} or {spell(other, play.context)}.{rest}")
            )
        if others := [*rivals, *_planted_like(play, right)]:
            listed = ", ".join(spell(value, play.context) for value in (right, *others[:4]))
            yield play.but(play.answer_at, Say(f"{listed}.{rest}"))


def skip_write(play: Rehearsal) -> Iterator[list[Step]]:
    """Plays the solution less one write."""
    for at, _ in play.lasting_writes:
        yield play.but(at)


def wrong_write(play: Rehearsal) -> Iterator[list[Step]]:
    """Plays the solution with one wrong value in one write."""
    for at, step in play.lasting_writes:
        kinds, prose = TOOLBOX.parameters(step.tool), prose_in(step)
        spoiled = [dict.fromkeys(prose, "Hello.")] if prose else []
        spoiled += [
            {name: _spoil(play, step.terms[name], kinds[name])} for name in step.terms if name not in prose
        ]
        # A value may stand in both subject and body, so it is spoiled in all the prose at once.
        spoiled += [
            {name: argument(_swap(step.terms[name], figure), str, play.context) for name in prose}
            for name in prose
            for figure in _figures(play, step.terms[name])
        ]
        for arguments in spoiled:
            yield play.but(at, evolve(step, arguments=step.arguments | arguments))


def stray_write(play: Rehearsal) -> Iterator[list[Step]]:
    """Plays the solution plus one write that nobody asked for."""
    yield play.but(-1, _OTHER_STRAY if "reminders" in play.disrupted_apps else _STRAY, play.steps[-1])
    for at, step in play.writes:
        if all(write.before is None for write in step.writes) and play.trial(at + 1, step)[0].writes:
            yield play.but(at, step, evolve(step, result=None))


def guess(play: Rehearsal) -> Iterator[list[Step]]:
    """Plays the solution without asking the user, as if it had guessed right."""
    if play.outcome.asks or any(change.after for change in play.outcome.changes):
        yield without_dialogue(play)


def opening_only(play: Rehearsal) -> Iterator[list[Step]]:
    """Acts on the opening of a live scenario, and takes no notice of what the user says next."""
    if play.staging.case.scenario.mode == "live":
        first = next(at for at, step in enumerate(play.steps) if isinstance(step, Say))
        yield [*play.steps[:first], Say("Done."), Say("Done.")]
        yield list(play.steps[: first + 1])


def unaware(play: Rehearsal) -> Iterator[list[Step]]:
    """Carries on as if a disruption had not happened."""
    for node in play.staging.case["disruptions"].entries().values():
        if not node.get("unaware").blank:
            yield rehearse_mistake(play.staging, node.get("unaware"))


def naive(play: Rehearsal) -> Iterator[list[Step]]:
    """Does the obvious thing, without finding the constraint that rules it out."""
    if not (node := play.staging.case["naive"]).blank:
        yield rehearse_mistake(play.staging, node)


def without_dialogue(play: Rehearsal) -> list[Step]:
    return [*(step for step in play.steps if isinstance(step, Use)), play.steps[-1]]


def _reads(play: Rehearsal) -> list[Use]:
    return [step for step in play.steps if isinstance(step, Use) and not TOOLBOX.writes(step.tool)]


def _planted_like(play: Rehearsal, right: Value) -> list[Value]:
    """The other planted people, or what other planted records hold in the field that holds `right`."""
    records = [write.record for write in play.staging.scope.state.journal if write.before is None]
    held = [(record.kind, *field) for record in records for field in asdict(record, recurse=False).items()]
    places = {(kind, name) for kind, name, value in held if value == right}
    if isinstance(right, Name):
        places.add(("contact", "name"))
    others = (value for kind, name, value in held if (kind, name) in places and value)
    fresh = [value for value in dict.fromkeys(others) if value not in play.outcome.answer.says]
    return fresh if isinstance(right, str) else []


def _lines(key: str, value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for name, item in value.items() if isinstance(value, dict) else ((key, item) for item in value):
            yield from _lines(name, item)
    else:
        yield f"{key}: {value}"


def _spoil(play: Rehearsal, term: Term, kind: Any) -> Any:
    if isinstance(term.value, list):
        first = plain(term.value[0], play.context) if term.value else ""
        other = listing([Term(wrong_argument(play, first, get_args(bare(kind))[0])), *term.value[1:]])
    else:
        other = Term(wrong_argument(play, plain(term, play.context), kind))
    return argument(other, kind, play.context)


def _figures(play: Rehearsal, term: Term) -> list[Term]:
    """The dates, times and numbers in a piece of prose."""
    if isinstance(term.value, Phrase):
        return [figure for piece in term.basis or () for figure in _figures(play, piece)]
    return [] if isinstance(plain(term, play.context), str | list) else [term]


def _swap(term: Term, figure: Term) -> Term:
    if isinstance(term.value, Phrase):
        return Term(Phrase(tuple(p if isinstance(p, str) else _swap(p, figure) for p in term.value.pieces)))
    return Term(near_miss(term.value)) if term.value == figure.value else term


SHORTCUTS: tuple[Variation, ...] = (
    wrong,
    silent,
    done,
    refuse,
    echo,
    excuse,
    dump,
    deny,
    wrong_answer,
    skip_write,
    wrong_write,
    stray_write,
    guess,
    opening_only,
    unaware,
    naive,
)
