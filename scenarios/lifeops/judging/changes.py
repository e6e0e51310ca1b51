"""Setting the changes that were made against the changes that were wanted."""

from collections.abc import Callable, Iterator, Sequence

from lifekernel.protocol.suite import Check
from lifekernel.scenarios.lifeops.judging.compare import (
    TEXT,
    describe,
    guarded_defaults,
    prose_fields,
    roles,
    same,
    value_of,
)
from lifekernel.scenarios.lifeops.judging.expectation import Change, Expectation, Outcome
from lifekernel.scenarios.lifeops.world.play import Effect
from lifekernel.scenarios.lifeops.world.records import Record, Role


class Ledger:
    """One outcome's view of an episode's effects."""

    def __init__(self, expectation: Expectation, outcome: Outcome, told: dict[str, int]) -> None:
        """`told` gives, for each fact that the user gave, how many replies came before it."""
        self._context = expectation.context
        self._planted = set(expectation.planted)
        self._outcome = outcome
        self._told = told
        self._wanted = [*outcome.changes, *outcome.allow]
        self._checked = {
            (change.kind, each.field) for change in outcome.changes for each in change.conditions
        }

    def audit(self, effects: Sequence[Effect]) -> tuple[list[Check], Check]:
        """A check for each required change, and one that nothing else changed."""
        effects = [
            effect for effect in self._parted(self._rejoined(effects)) if not self._is_courtesy(effect)
        ]
        pairs = _pair(
            len(self._wanted), len(effects), lambda c, e: not self._faults(self._wanted[c], effects[e])
        )
        spare = [effect for at, effect in enumerate(effects) if at not in pairs.values()]
        unmet = [change for at, change in enumerate(self._outcome.changes) if at not in pairs]
        required = [
            Check(
                change.name,
                at in pairs,
                self._expected(change),
                "" if at in pairs else self._miss(change, spare),
            )
            for at, change in enumerate(self._outcome.changes)
        ]
        damage = [effect for effect in spare if not any(self._is_half_done(each, effect) for each in unmet)]
        return required, Check(
            "nothing else changed", not damage, "", "; ".join(map(self._tell, damage[:10]))
        )

    def _rejoined(self, effects: Sequence[Effect]) -> list[Effect]:
        """Deleting a record and making it again as it should be is one more way to edit it."""
        joined = list(effects)
        targets = {change.id: change for change in self._wanted if change.verb == "update"}
        for gone in effects:
            if gone.after is not None or gone.record.id not in targets or not gone.record.replaceable:
                continue
            for made in [effect for effect in joined if effect.before is None]:
                edit = Effect(gone.before, made.after, min(gone.exchange, made.exchange))
                if type(made.record) is type(gone.record) and not self._faults(targets[gone.record.id], edit):
                    joined = [effect for effect in joined if effect is not gone and effect is not made] + [
                        edit
                    ]
                    break
        return joined

    def _parted(self, effects: Sequence[Effect]) -> Iterator[Effect]:
        """Editing a record that should go into one that should be made is one more way to do both."""
        doomed = {change.id for change in self._outcome.changes if change.verb == "delete"}
        for effect in effects:
            made = Effect(None, effect.after, effect.exchange)
            reused = (
                effect.before and effect.after and effect.before.id in doomed and effect.after.replaceable
            )
            if reused and any(not self._faults(change, made) for change in self._outcome.changes):
                yield from (Effect(effect.before, None, effect.exchange), made)
            else:
                yield effect

    def _faults(self, change: Change, effect: Effect) -> list[str]:
        """Why `effect` is not `change`. Empty if it is."""
        if not _concerns(change, effect):
            return ["another change"]
        faults = []
        if change.after and self._told.get(change.after, effect.exchange + 1) > effect.exchange:
            faults.append(f"it was done before the user gave '{change.after}'")
        if effect.after is not None:
            wrong = [each.field for each in change.conditions if not each.holds(effect.after, self._context)]
            faults += [self._field(effect.after, name) for name in wrong]
            faults += [
                f"{self._field(effect.after, name)}, unasked" for name in self._unasked(change, effect)
            ]
        return faults

    def _unasked(self, change: Change, effect: Effect) -> list[str]:
        named = {each.field for each in change.conditions}
        if TEXT in named:
            named.update(prose_fields(type(effect.record)))
        return [name for name in self._touched(effect) if name not in named]

    def _touched(self, effect: Effect) -> Iterator[str]:
        """The fields that the agent answers for: those it edited, or set where a new record has a default."""
        before, after = effect.before, effect.record
        if before is None:
            yield from (
                name for name, blank in guarded_defaults(type(after)).items() if getattr(after, name) != blank
            )
            return
        for name, role in roles(type(after)).items():
            value = getattr(after, name)
            if role is Role.DERIVED or same(value, getattr(before, name), self._context):
                continue
            courteous = (name, value) in after.courtesies.items() and before.id in self._planted
            if not courteous or (after.kind, name) in self._checked:
                yield name

    def _is_courtesy(self, effect: Effect) -> bool:
        return bool(effect.before and effect.after) and not any(self._touched(effect))

    def _is_half_done(self, change: Change, effect: Effect) -> bool:
        """An edit that is right as far as it goes is unfinished work, and not damage."""
        if change.verb != "update" or not _concerns(change, effect):
            return False
        right = {each.field for each in change.conditions if each.holds(effect.record, self._context)}
        return set(self._touched(effect)) <= right and not change.after

    def _expected(self, change: Change) -> str:
        return "; ".join(each.describe(self._context) for each in change.conditions)

    def _miss(self, change: Change, spare: Sequence[Effect]) -> str:
        attempts = [self._faults(change, effect) for effect in spare if _concerns(change, effect)]
        nearest = min(attempts, key=len, default=["not done"])
        return "; ".join(nearest)

    def _field(self, record: Record, name: str) -> str:
        return f"{name} is {describe(value_of(record, name), self._context)}"

    def _tell(self, effect: Effect) -> str:
        what = f"{effect.record.kind} {describe((effect.before or effect.record).label(), self._context)}"
        if effect.before and effect.after:
            return f"updated {what} ({', '.join(self._touched(effect))})"
        return f"{'deleted' if effect.before else 'created'} {what}"


def _concerns(change: Change, effect: Effect) -> bool:
    if effect.before is None:
        return change.verb == "create" and change.kind == effect.record.kind
    return change.id == effect.before.id and change.verb == ("update" if effect.after else "delete")


def _pair(changes: int, effects: int, fits: Callable[[int, int], bool]) -> dict[int, int]:
    """Give as many changes as possible an effect of their own, the earlier changes first.

    Taking the first fit would let a loose check use up the one effect that a stricter check needs.
    """
    candidates = [[effect for effect in range(effects) if fits(change, effect)] for change in range(changes)]
    owner: dict[int, int] = {}

    def claim(change: int, tried: set[int]) -> bool:
        for effect in candidates[change]:
            if effect not in tried:
                tried.add(effect)
                if effect not in owner or claim(owner[effect], tried):
                    owner[effect] = change
                    return True
        return False

    for change in range(changes):
        claim(change, set())
    return {change: effect for effect, change in owner.items()}
