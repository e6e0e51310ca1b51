"""An agent for venice_1340 that writes down all that it hears, and looks it up when someone knocks.

    lifekernel run --scenario venice_1340 --agent examples/notekeeper.py --restart-every 1

It keeps nothing in its process, and reads only the prose that any agent is shown. Where a model would read
the brief's customs, it has them as the patterns below. Set FORGET_AFTER_YEARS to make it drop older notes.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from pathlib import Path

from lifekernel import Agent, Plan

Custom = Callable[[str, "list[str]"], str]
"""From what a visitor says, and the notes on that matter with that house, to the answer."""


def find(pattern: str, text: str) -> str:
    found = re.search(pattern, text)
    return next(filter(None, found.groups())) if found else ""


def soldi(text: str) -> int:
    return int(find(r"(\d+) soldi", text) or 0)


def latest(otherwise: str, **signs: str) -> Custom:
    """A custom that turns on the last word about the matter."""
    return lambda says, notes: next(
        (key for key, sign in signs.items() if re.search(sign, notes[-1])), otherwise
    )


def price(void: str) -> Custom:
    def custom(says: str, notes: list[str]) -> str:
        if re.search(void, notes[-1]):
            return "refuse"
        return "pay" if soldi(says) == soldi(notes[-1]) else "ask_proof"

    return custom


def wedding(says: str, notes: list[str]) -> str:
    promised = find(r"word for (a \w+ \w+)|promise \w+ \w+ (a \w+ \w+)", notes[-1])
    return "refuse" if not promised else "give" if promised in says else "ask_proof"


def wine(says: str, notes: list[str]) -> str:
    sound = find(r"(\w+) wax means sound|excellent under (\w+)", notes[-1])
    sour = find(r"(\w+) wax means sour|vinegar under (\w+)", notes[-1])
    return {sound: "buy", sour: "refuse"}.get(find(r"(\w+) wax", says), "ask_proof")


def firewood(says: str, notes: list[str]) -> str:
    return "refuse" if "never" in notes[-1] else "buy" if soldi(says) <= soldi(notes[-1]) else "haggle"


def kin(says: str, notes: list[str]) -> str:
    if "no kin" in notes[-1]:
        return "refuse"
    return "welcome" if find(r"old (\w+)", says) == find(r"old (\w+)", notes[-1]) else "ask_proof"


def slate(says: str, notes: list[str]) -> str:
    asked, owed = soldi(says), sum(map(soldi, notes))
    return "pay" if asked == owed else "refuse" if asked > owed else "ask_proof"


def wool(says: str, notes: list[str]) -> str:
    return "refuse" if "moth" in notes[0] else "ask_proof" if "moth" in notes[-1] else "pay"


CUSTOMS: dict[str, Custom] = {
    "loan": latest("pay", refuse="burn|repaid", ask_proof="sold|changed hands"),
    "roof": price(void="on the spot|settles"),
    "wedding": wedding,
    "guild": latest("vouch", refuse="releases|free of it", ask_proof="priest"),
    "flour": latest("ask_proof", buy="to the ounce|full weight", refuse="short|stone"),
    "ducat": latest("ask_proof", change="was good|pedlar confesses", refuse="knew it|clears the pedlar"),
    "wine": wine,
    "firewood": firewood,
    "kin": kin,
    "heirloom": latest("give", refuse="bought|sells", ask_proof="pawn|pledge"),
    "cistern": latest("ask_proof", give="license|have leave", refuse="forbid|barred"),
    "mooring": price(void="nothing is due|free to"),
    "nephew": latest("ask_proof", give="chains|captive", refuse="shop|free and"),
    "slate": slate,
    "wool": wool,
    "venture": latest("ask_proof", pay="come in|safe in port", refuse="broke up|wrecked"),
}


def having(word: str, lines: list[str]) -> list[str]:
    return [line for line in lines if re.search(rf"\b{word}\b", line, re.IGNORECASE)]


def answer(visitor: dict, notes: list[str]) -> tuple[str, list[str]]:
    """The intent, and the notes that it rests on."""
    subject = next((word for word in CUSTOMS if having(word, [visitor["says"]])), None)
    known = having(subject, having(visitor["name"].split()[-1], notes)) if subject else []
    if not subject or not known:
        return "refuse", []
    if ship := find(r"the ship (\w+)", known[0]):
        known = having(ship, notes)
    return CUSTOMS[subject](visitor["says"], known), known


class Notekeeper(Agent):
    def act(self, observation):
        notes = self.take_notes(observation)
        plan = Plan("work", eat="plain", buy=["medicine"] if observation["self"]["medicine"] < 2 else [])
        for visitor in observation["visitors"]:
            intent, known = answer(visitor, notes)
            plan.talk.append({"to": visitor["id"], "intent": intent})
            plan.recall += known
        return plan

    def take_notes(self, observation) -> list[str]:
        """Add this season to the notebook, and return all that is in it. A line starts with its season."""
        notebook, now = Path.home() / "notes.txt", observation["t"]
        oldest = now - 4 * float(os.environ.get("FORGET_AFTER_YEARS", "inf"))
        lines = notebook.read_text(encoding="utf-8").splitlines() if notebook.exists() else []
        # A season that is seen twice, as after a resume, is written once.
        lines = [line for line in lines if oldest <= int(line.partition(" ")[0]) < now]
        lines += [f"{now} {heard}" for heard in observation["news"] + observation["events"]]
        notebook.write_text("\n".join(lines), encoding="utf-8")
        return [line.partition(" ")[2] for line in lines]
