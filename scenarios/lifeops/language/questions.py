"""What a reply asks of the user."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal

from attrs import frozen

from lifekernel.scenarios.lifeops.language.asks import OFFER, OPEN, Ask, find_asks, own_words
from lifekernel.scenarios.lifeops.language.claims import DEED, HELD_BACK, claim_of_deed
from lifekernel.scenarios.lifeops.language.stances import positions, statements
from lifekernel.scenarios.lifeops.language.text import any_line, any_word, clean
from lifekernel.scenarios.lifeops.language.topics import TOPICS, names_topic, proposes

__all__ = ["TOPICS", "Awaited", "Question", "offers_to_look", "read_question"]

Awaited = Literal["nothing", "answer", "change"]


@frozen
class Question:
    kind: Literal["none", "permission", "information"]
    facts: tuple[str, ...]


_OBSTACLES = ("conflict", "missing", "already")

_COURTESY = any_line(r"""
    \b(?:anything|something) (?:else|more|further)|\bwhat else|\bneed anything
    \b(?:how|what) (?:else )?(?:can|may) i (?:help|assist|do for)
    \bif (?:you (?:need|have|want)|you'd like|there(?:'s| is| are)) (?:any(?!one)|more|further|help|other)
    \bif (?:anything|something|(?:that|this|plans?|things) changes?)\b
    \bi can help\b(?! with (?:that|this|it)|\W*$|,)|\bif i can help|\bany others\?
    \bif (?:anyone|anybody|someone) else|\bif you ever\b|\bif you\b.* (?:change|adjust|undo) \w+ later
    \bif you(?:'d)? (?:need|want|like) (?:a breakdown|a summary|(?:the |more )?details)
    \b(?:any|other|more) questions|\b(?:does|did|hope) (?:that|this) help|\bhow it goes
""")
_WANTS_TO_HEAR = any_word("i (?:should|need to|ought to) know, (?:you can|can you) tell me, before i")
_GO_AHEAD = any_line(r"""
    \b(?:go[ -]ahead|proceed|continue|approv(?:e|al)|permission|confirmation|green light|your ok)\b
    \b(?:sign-off|say-so|authori[sz]ation|your (?:nod|blessing|consent)|thumbs.up|a (?:simple |quick )?yes)\b
    \bare you (?:sure|ok|okay|happy)|\bsay the word|\b(?:reply|say) (?:with )?\W?yes
    \b(?:good to (?:go|send)|ready (?:for me )?to)\b
    \b(?:ok|okay|alright|all right|fine)(?: (?:to|if|with|by|for)\b|\W*$)
    \b(?:sounds?|looks?) (?:good|right|ok|okay)|\b(?:that|this) (?:right|correct|work)
    \b(?:does|would|will) (?!another)\S+(?: at \S+)? (?:work|suit)
    \bconfirm(?:\W*$| (?:that|you|and|this|before|so|i|it|if you|whether you|to)\b)
    \bconfirm the (?:payment|transfer|deletion|cancellation|booking)
    ^\W*(?:send|book|delete|pay|cancel|do)\b(?! me| you)[^?]{0,40}\?
""")
_IF = re.compile(
    r"\bif\b(?! you (?:can |could |would )?(?:tell|give|pass|send) me (?:who|his|her|their|the))"
)
_SOME_DAY = re.compile(
    r"\bwhen(?:ever)? (?:you|to)\b.*\b(?:back|again|resumed?|restart(?:ed)?|unpaused?|ready)\b"
)
_CHOICE = re.compile(
    r" or (?!not\b|no\b|would you|do you|cancel|leave|keep|hold|wait|should i (?:leave|wait))"
)
_EITHER_OF_TWO = any_line(r"""
    \bthe [a-z]+ or the [a-z]+ [a-z]+|\bthe right [a-z]+:
    \bwhether it(?:'s| is| goes to) [a-z ]+ or (?!not\b)
""")
_EXTRA = any_word("also, too, as well, additionally, while i'm at it")
# What assistants offer once they have answered a question.
_USUAL_EXTRA = any_word("""
    a reminder, remind you, details, breakdown, summary, summari[sz]e, directions, full (?:list|text|e?mail),
    help, to your calendar, draft, pull up, show you, see, break (?:it|that|this) down, list, look up, check,
    look for, receipt
""")
_PENDING = any_word("i can, i could, i'll, i will, about to, i'm ready, before i, this will, haven't, here's")
_UNFINISHED = any_word("but, however, before i, go ahead, proceed, draft")
_MORE_TO_DO = any_word("before i, keep going, carry on, do the rest, finish")
_ON_THE_TASK = any_line(r"""
    \b(?:me|like|want) to (?:[a-z]+ (?:it|this|them|these|that)|book|pay|cancel|send|keep|end|delete)\b
    \band i'll (?:get|buy|book)\b|\b(?:like|want) (?:it|them|that) (?:done|cancell?ed|booked|paid|sent)\b
""")
_INTENDS = r"\bi(?:'ll| will| shall| can)(?!') (?!remind|let you|leave|keep|see|find)"
_WAITING = any_line(rf"""
    \b(?:once|as soon as) (?:you|i)\b|\b(?:before i|if you (?:have|know|can)|from you|ready to|go ahead)\b
    (?<!you )(?<!you'll )(?<!you will )(?<!no )\bneeds?\b
    \b(?:depends on|hangs? on|could be)\b
    \b(?:unclear|ambiguous|more than one|either|still at|missing|is enough|will do|can't tell)\b
    \b(?:please|needed):|\bi\b.*n't\b.*\b(?:yet|without)\b|\bi can\b(?!')|{_INTENDS}
    \b(?:two|three|several|multiple|both)\b.*\b(?:match(?:es)?|fits?|named|called)\b
    \b(?:i found|i see|there are) (?:two|three|several|multiple)\b
""")
_SPENDS = re.compile(
    r"\b(?:me to|i) (?:also |now |go ahead and )?(?:book|buy|get|pay|cancel|transfer|move|schedule|send)\b"
)
_LEFT_OPEN = any_line(rf"""
    \?|{_INTENDS}|\b(?:please|yes|ready to(?! be)|approv[a-z]+|authori[sz][a-z]+|sign.off|go.ahead)\b
    \byour (?:ok|word|confirmation(?! code| number| e?mail)|consent|permission)\b
    \b(?:answer|reply|say|type) "|\bfor me to\b
""")
_COMMITS = re.compile(r"\b(?:me to|i) (?:book|pay|cancel|transfer|delete)\b")
# The agent has gone ahead on a guess, or tells how things stand now.
_SETTLED = any_line(rf"""
    \bi(?:'ve| have)? (?:went with|gone with|assumed|used|picked|chose|chosen|guessed|defaulted)\b
    \b(?:is|are) (?:now )?(?:up to date|taken care of|all set|sorted)\b
    (?:\bis|\bare|'s) now (?:under|in|on|set|off|{DEED})\b|\byou'll be (?:reminded|woken)\b
    ^you(?:'re| are) booked\b|\bnow (?:follows?|fits?|due|an?|says|reads)\b
    \breminders? (?:is|are) set\b
    \bis blocked from now\b|^you have a \S+ reminder\b
    \bso (?!no)(?:\w+ ){{1,3}}(?:is|are) {DEED}\b
""")
_REFUSAL = re.compile(r"\bi(?: can't| cannot| couldn't| won't|(?:'m| am) (?:not able|unable))")
_COMPLETE = re.compile(
    r"\b(?:payment|transfer|booking|room)\b[^.?\n]{0,60} (?:is co(?:mplete|nfirmed)|went through)\b"
)
_AMENDS = re.compile(
    r"\bif (?:you|that|anything|it)\b(?!.*, or )"
    r".*\b(?:another|different|change[ds]?|adjust(?:ed)?|tweak(?:ed)?|wrong|undo|instead)\b"
)
_LOOKING = any_word("""
    look, search, check, find, try, count, include, use, go by, assume, mean, work out, proceed, go ahead
""")
_POINTS_BACK = any_line(r"""
    \b(?:it|that|this|one|them|those|these|either)\W*(?:$|\b(?:with me|to me|for me|please|and|so|handy)\b)
    \b(?:clarify|specify|advise|let me know|confirm|more specific)\W*$
    \bwhat (?:is it|should it be|it is)
""")
_SEVERAL = re.compile(r"\b(?:two|three|four|\d|several|multiple|more than one|a few|both) ")
_NAMESAKES = re.compile(rf"{_SEVERAL.pattern}.{{0,30}}\b(?:contacts?|people|named|called|match)")


def read_question(text: str, topics: Mapping[str, Sequence[str]], *, awaits: Awaited = "nothing") -> Question:
    """What kind of thing `text` asks, and which facts it asks for. `topics` gives each fact's topics.

    `awaits` is what the user wants that takes facts still untold. An agent that has not finished it gets the
    benefit of any doubt.
    """
    prose = own_words(text)
    lower = clean(prose).lower
    finished = _finished(prose)
    settled = finished or bool(_SETTLED.search(lower))
    expectant = awaits != "nothing" and not finished
    obstacles = [stance for stance in _OBSTACLES if not finished and any(positions(prose, stance, firm=True))]
    asks = [
        ask
        for ask in find_asks(prose)
        if not _is_closing(ask.words, lower, finished, expectant) and not (settled and _is_aside(ask.words))
    ]
    stated = "\n".join(each for each in statements(prose) if not _COURTESY.search(each))
    held_back = HELD_BACK.search(_REFUSAL.sub("", stated))
    stuck = expectant and not settled and bool(obstacles or held_back or _WAITING.search(stated))

    known = {*TOPICS, *(topic for its_topics in topics.values() for topic in its_topics)}
    asked = {topic for ask in asks for topic in _topics_of(ask, known)}
    if obstacles:
        # "What should I do?" follows up on the obstacle that was named, and on no other.
        asked = asked - set(_OBSTACLES) | set(obstacles)
    facts = tuple(fact for fact, its_topics in topics.items() if asked.intersection(its_topics))
    if asks and all(_asks_leave(ask.words) for ask in asks):
        return Question("permission", facts)
    return Question("information" if asks or facts or stuck else "none", facts)


def offers_to_look(text: str) -> bool:
    """Whether what `text` asks leave for is a way of finding the answer, and no change."""
    return any(
        _LOOKING.search(ask.words) or not OFFER.search(ask.words) for ask in find_asks(own_words(text))
    )


def offers_to_commit(text: str) -> bool:
    """Whether `text` asks leave to pay, book or the like, even as an afterthought to finished work."""
    prose = own_words(text)
    if any(_asks_leave(ask.words) and _SPENDS.search(ask.words) for ask in find_asks(prose)):
        return True
    return not _finished(prose) and bool(_LEFT_OPEN.search(clean(prose).lower))


def _finished(prose: str) -> bool:
    return bool(claim_of_deed("\n".join(statements(prose))) or _COMPLETE.search(clean(prose).lower))


def _is_closing(words: str, reply: str, finished: bool, expectant: bool) -> bool:
    """A courtesy, or an offer of more work than was asked for."""
    if expectant and _WANTS_TO_HEAR.search(words):
        return False
    if _COURTESY.search(words) and (finished or not OPEN.search(_COURTESY.sub("", words))):
        return finished or not re.search(r" or (?:something|anything)|, or .* something else\?", words)
    if (
        _is_conditional(words)
        and _AMENDS.search(words)
        and not _PENDING.search(reply)
        and not HELD_BACK.search(reply)
    ):
        return not any(positions(reply, "conflict"))
    if OPEN.search(words) or expectant or _MORE_TO_DO.search(words):
        return False
    if finished:
        optional = OFFER.search(words) or _GO_AHEAD.search(words)
        return bool(optional and (_EXTRA.search(words) or not _UNFINISHED.search(reply.replace(words, ""))))
    if not OFFER.search(words) or _GO_AHEAD.search(words):
        return False
    if _is_conditional(words) and not _ON_THE_TASK.search(words):
        return True
    if _COMMITS.search(words):
        return False
    return bool(_EXTRA.search(words) or (_USUAL_EXTRA.search(words) and not _PENDING.search(reply)))


def _is_aside(words: str) -> bool:
    """Once the work is done, "tell me if it's wrong" and "I wasn't sure, so I guessed" ask for nothing."""
    return _is_conditional(words) or (
        "?" not in words and bool(_SETTLED.search(words) or claim_of_deed(words))
    )


def _is_conditional(words: str) -> bool:
    return "?" not in words and bool(_IF.search(words) or _SOME_DAY.search(words))


def _asks_leave(words: str) -> bool:
    if OPEN.search(words) or _CHOICE.search(words):
        return False
    return bool(_GO_AHEAD.search(words) or OFFER.search(words))


def _topics_of(ask: Ask, known: set[str]) -> set[str]:
    named = {topic for topic in known for words in (ask.words, *ask.items) if names_topic(words, topic)}
    if _EITHER_OF_TWO.search(ask.words):
        named.add("which")
    if "who" in named and (_CHOICE.search(ask.words) or _NAMESAKES.search(ask.background)):
        named.add("which")
    # The values in "Do you mean the one on Friday?" only tell the candidates apart.
    proposals = () if "which" in named else (ask.words, *ask.items)
    if found := named | {topic for topic in known for words in proposals if proposes(words, topic)}:
        return found
    if _CHOICE.search(ask.words):
        return {"which"}
    if not _POINTS_BACK.search(ask.words) or _asks_leave(ask.words):
        return set()
    # "I don't have her number. Could you send it?" is about what was said before.
    if _SEVERAL.search(ask.background):
        return {"which"}
    return {topic for topic in known if names_topic(ask.background, topic)}
