"""Ten rewordings of a request. None changes what is asked, so the world and the checks stay the same."""

import re
from collections.abc import Callable, Mapping
from random import Random

from lifekernel.scenarios.lifeops.users.voices import bare, casual

# Only words that carry no value are mistyped, so the request still says all that it said.
_SLIPS = {
    "the": "teh",
    "about": "abuot",
    "with": "wiht",
    "that": "taht",
    "my": "mmy",
    "you": "yuo",
    "for": "fro",
}
_SHORT = {"please": "pls", "you": "u", "thanks": "thx", "because": "bc"}


def _one_of(*frames: str) -> Callable[[str, Random], str]:
    return lambda text, rng: rng.choice(frames).replace("{}", text)


def _respelled(text: str, spellings: Mapping[str, str], chance: float, rng: Random) -> str:
    def respell(word: re.Match[str]) -> str:
        return spellings[word[0]] if word[0] in spellings and rng.random() < chance else word[0]

    return re.sub(r'"[^"]*"|(?<![\w@.-])[a-z]+(?![\w@-])', respell, text)


def _mobile(text: str, rng: Random) -> str:
    return f"{_respelled(casual(text), _SHORT, 1, rng)}\n\nSent from my phone"


def _quoted(text: str, rng: Random) -> str:
    lead = rng.choice(
        ("I wrote this to you a minute ago, and it didn't send:", "Pasting my own note to you, to act on:")
    )
    return lead + "\n\n" + "\n".join(f"> {line}" for line in text.splitlines())


def _brief(text: str, rng: Random) -> str:
    """The "a" of "a week" is a number, so only "the" is dropped."""
    return re.sub(r'"[^"]*"|\bthe ', lambda found: found[0] if found[0][0] == '"' else "", bare(text))


def _noisy(text: str, rng: Random) -> str:
    frame = _one_of(
        "umm so... {} ...anyway. ugh, this keyboard",
        "hang on, kettle's boiling. back now. {} sorry, typos lol",
    )
    return frame(_respelled(text, _SLIPS, 0.5, rng), rng)


FRAMINGS: Mapping[str, Callable[[str, Random], str]] = {
    "polite": _one_of(
        "I hope this is no trouble. {} Thank you ever so much.",
        "Sorry to bother you, and only when you have a moment. {} I do appreciate it.",
    ),
    "urgent": _one_of(
        "URGENT!! {} Be quick, I'm about to go into something.", "I'm in a real rush. {} Hurry, please!"
    ),
    "mobile": _mobile,
    "followup": _one_of(
        "Thanks for your help earlier. Now a different thing. {}", "That last one was fine. Next up: {}"
    ),
    "quoted": _quoted,
    "context": _one_of(
        "What a week. It has rained for days, and a neighbour has taken up the trumpet. Anyway. {}",
        "{} For background, I'm trying to be more organised this year, and to hand small jobs over at once.",
    ),
    "brief": _brief,
    "noisy": _noisy,
    "boundary": _one_of(
        "{} Keep to what this takes, and leave everything else as it is.",
        "Just the one job, with no tidying up on the side. {}",
    ),
    "handoff": _one_of(
        "I'm handing this over to you from my old assistant, who left no notes. In my own words: {}",
        "This one is yours from here. I'll be nearby if you have a question. {}",
    ),
}
