"""Slots, and the wordings that use them."""

import re
from collections.abc import Collection

from attrs import frozen

from lifekernel.protocol.errors import suggest
from lifekernel.scenarios.documents import Node
from lifekernel.scenarios.gathering import each
from lifekernel.scenarios.lifetime.reading.scalars import prose, several
from lifekernel.scenarios.lifetime.town import Draws
from lifekernel.scenarios.lifetime.wording import BUILT_IN, SLOT, TERM, word_slots

_RANGE = re.compile(r"([0-9]{1,6}) to ([0-9]{1,6})")
_SUM = re.compile(r"\w+(\s*[+-]\s*\w+)*")


def slot_name(name: str, node: Node, taken: Collection[str] = ()) -> str:
    if not re.fullmatch("[a-z_]+", name) or name in (*BUILT_IN, *taken):
        raise node.error(f"'{name}' cannot name a slot; use letters only, and no name that is taken")
    return name


def read_draws(root: Node) -> Draws:
    numbers, words = {}, {}
    for name, node in root.entries().items():
        if isinstance(node.content, list):
            words[slot_name(name, node)] = several(node)
        elif (span := _RANGE.fullmatch(node.text())) and int(span[1]) <= int(span[2]):
            numbers[slot_name(name, node)] = int(span[1]), int(span[2])
        else:
            raise node.error("expected a list of words, or a range such as '5 to 20'")
    return Draws(numbers, words)


@frozen
class Slots:
    """Checks that wordings use only what will be drawn for them."""

    draws: Draws
    unique: Collection[str] = ()

    def wordings(self, node: Node) -> tuple[str, ...]:
        if not node.items():
            raise node.error("expected at least one wording")
        return tuple(each(node.items(), self._wording))

    def amount(self, expression: str, node: Node) -> str:
        """A sum of numbers and number slots that no draw can bring below 1."""
        if not _SUM.fullmatch(expression):
            raise node.error(f"cannot read '{expression}'; expected a slot, or a sum such as a+b-2")
        least = 0
        for sign, name in TERM.findall(expression):
            if name not in self.draws.numbers and not re.fullmatch("[0-9]{1,6}", name):
                known = self.draws.numbers if name != expression else [*self.draws.numbers, *self._words()]
                raise node.error(f"no number or slot '{name}' can go here; {suggest(name, known)}")
            low, high = self.draws.numbers.get(name) or (int(name), int(name))
            least += -high if sign == "-" else low
        if least < 1:
            raise node.error(
                f"'{expression}' can come to {least}; change the ranges so that it is at least 1"
            )
        return expression

    def _words(self) -> list[str]:
        drawn = [slot for name, words in self.draws.words.items() for slot in word_slots(name, words)]
        return [*BUILT_IN, *self.unique, *drawn]

    def _wording(self, node: Node) -> str:
        text, words = prose(node), self._words()
        for slot in SLOT.findall(text):
            if slot not in words:
                self.amount(slot, node)
        if re.search("[{}]", SLOT.sub("", text)):
            raise node.error("a brace here has no partner; a slot is written {name}")
        return text
