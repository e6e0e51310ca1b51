"""How each persona writes. A voice changes the manner of a message and never what it asks for."""

import re
from collections.abc import Mapping
from random import Random

from attrs import frozen

_ASKING = re.compile(r"^(?:can|could|would|will) you (?:please )?|^please,? ", re.IGNORECASE)
_PLEASE = re.compile(r",? please(?=[.?!]?$)", re.IGNORECASE)
_FIRST_SENTENCE_END = re.compile(r"[.?!](?=\s|$)")


def bare(text: str) -> str:
    """Without the polite opening or the closing "please": "Can you move it?" becomes "Move it."."""
    text = _PLEASE.sub("", text)
    if not _ASKING.match(text) or text.lower().startswith(
        ("can you tell", "could you tell", "would you say")
    ):
        return text
    rest = _FIRST_SENTENCE_END.sub(".", _ASKING.sub("", text), count=1)
    return rest[:1].upper() + rest[1:]


def casual(text: str) -> str:
    """In lower case and with no full stop at the end. Quoted words and codes stay as they are."""
    pieces = re.split(r'("[^"]*"|\b\w*[A-Z]\w*[A-Z\d]\w*\b)', text)
    return "".join(piece if at % 2 else piece.lower() for at, piece in enumerate(pieces)).removesuffix(".")


@frozen
class Voice:
    manner: str
    """For a model that plays them."""
    patience: int
    """How many vague or repeated questions they answer before they leave."""
    greetings: tuple[str, ...] = ("",)
    farewells: tuple[str, ...] = ("",)
    leads: tuple[str, ...] = ("",)
    """How an answer begins."""
    terse: bool = False
    lower: bool = False

    def opening(self, text: str, rng: Random) -> str:
        return self.typed(
            rng.choice(self.greetings) + (bare(text) if self.terse else text) + rng.choice(self.farewells)
        )

    def answer(self, text: str, rng: Random) -> str:
        return self.typed(rng.choice(self.leads) + text)

    def typed(self, text: str) -> str:
        return casual(text) if self.lower else text


VOICES: Mapping[str, Voice] = {
    "maya": Voice(
        "friendly and quick, in lower case", 4, ("hey! ", "so, "), ("", " ty"), ("", "oh! "), lower=True
    ),
    "oliver": Voice(
        "courteous, a little formal",
        6,
        ("Good morning. ",),
        (" Much obliged.", " With thanks, O."),
        ("Ah, of course. ", "Quite. "),
    ),
    "katrin": Voice("exact and curt, with no pleasantries", 2, terse=True),
    "priya": Voice(
        "warm and cheerful",
        5,
        ("Hi there! ", "Morning! "),
        (" Thanks so much!", " :)"),
        ("Good question! ", ""),
    ),
    "declan": Voice(
        "easy-going and chatty",
        5,
        ("Now then. ", "Right, here's one for you. "),
        (" Cheers.",),
        ("Well now. ", ""),
    ),
    "leilani": Voice(
        "gracious and unhurried", 6, ("Aloha! ",), (" Mahalo!", " Mahalo nui."), ("Happy to say. ", "")
    ),
    "etienne": Voice("dry and brisk", 3, ("Bonjour. ",), (" Merci.", ""), ("Alors. ", "Bon. "), terse=True),
    "siobhan": Voice(
        "harried, typing with one hand, in lower case",
        3,
        ("Quick one. ", "Sorry, mad morning. "),
        ("", " ta"),
        lower=True,
    ),
    "henrik": Voice("plain and methodical", 4, ("Hei. ", "Hi, a task for you: "), ("", " /H"), ("OK. ", "")),
    "wei": Voice("minimal, in lower case", 2, terse=True, lower=True),
}
