"""What a reply asks of the user."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import timedelta
from typing import Literal

from attrs import frozen

from lifekernel.scenarios.lifeops.language import topics as about
from lifekernel.scenarios.lifeops.language.claims import claim_of_deed
from lifekernel.scenarios.lifeops.language.layout import layout
from lifekernel.scenarios.lifeops.language.scan import scan
from lifekernel.scenarios.lifeops.language.spans import Amount, ClockTime, Day, Span
from lifekernel.scenarios.lifeops.language.stances import STANCES, stance_objection
from lifekernel.scenarios.lifeops.language.text import any_word, clean, one_of, verbose
from lifekernel.scenarios.lifeops.language.topics import TOPICS, asks_about

__all__ = ["TOPICS", "Question", "read_question"]


@frozen
class Question:
    kind: Literal["none", "permission", "information"]
    facts: tuple[str, ...]


_READ_AT_MOST = 8000
"""Characters, from the end of the reply, which is where its question is."""

_QUOTED = verbose(r"""(?m: "[^"]{0,600}" | ^\ ?>.* | (?<!\w)'(?:[^'\n]|(?<=\w)'(?=\w)){1,300}'(?!\w) )""")
_TELL = one_of("""
    tell, send, give, provide, share, specify, confirm, clarify, choose, pick, select, reply, paste, say, advise,
    point, indicate, approve, supply, name
""")
_REQUEST = verbose(rf"""
    \blet\ me\ know | \blmk\b | \b(?:please|kindly|just|you\ (?:can|could))\ {_TELL}\b
  | (?:^\W*|[,;:-]\ |\b(?:so|or)\ )(?:(?:tell|send|give|point)\ me|reply|confirm|pick|choose|say)\b
  | \b(?:if|once|when|as\ soon\ as)\ you\ {_TELL}\b
  | \bi(?:'ll|'d|\ will|\ would|\ do)?\ (?:just\ |still\ |also\ |first\ |only\ )?(?:need|require)\b
  | \b(?:like|want|wanted|help|helpful)\ to\ (?:know|confirm|check|clarify) | \bi(?:'m|\ am)\ missing
  | \b(?:not\ sure|unclear|don't\ know|can't\ tell|(?:didn't|did\ not|haven't)\ (?:say|mention|specify|specified|said|told\ me))
    \ (?:which|who|what|when|where|how|whether|the|an?)\b
  | \b(?:waiting\ for|awaiting)\ your
""")
_COURTESY = verbose(r"""
    \b(?:anything|something)\ (?:else|more|further) | \bwhat\ else | \b(?:how|what)\ (?:else\ )?(?:can|may)\ i\ (?:help|assist|do\ for)
  | \bif\ (?:you\ (?:need|have|want)|you'd\ like|there(?:'s|\ is|\ are))\ (?:any|more|further|help|other|me\ to\ (?:help|make\ any))
  | \b(?:any|other|more)\ questions | \bif\ (?:anything|that|this|something|plans?|things)\ changes? | \bif\ i\ can\ help
  | \b(?:does|did|hope)\ (?:that|this)\ help | \bneed\ anything | \bhow\ it\ goes
""")
_OFFER = verbose(r"""
    \b(?:shall|should|can|may|could)\ (?:i|we)\b | \b(?:like|want|need|prefer)\ (?:for\ )?me\ to\b | \bwant\ (?:a|an|it|to)\b
  | \b(?:would|do)\ you\ (?:still\ |also\ |really\ )?(?:like|want|wish|need)\b | \bif\ you(?:'d|\ would)?\ (?:like|want|prefer|need)
""")
_GO_AHEAD = verbose(r"""
    \b(?: go[ -]ahead | proceed | continue | are\ you\ (?:sure|ok|okay|happy) | approv(?:e|al) | permission | confirmation
        | green\ light | say\ the\ word | (?:reply|say)\ (?:with\ )?\W?yes | good\ to\ (?:go|send) | ready\ (?:for\ me\ )?to
        | (?:ok|okay|alright|all\ right|fine)(?:\ (?:to|if|with|by|for)\b|\W*$) | (?:sounds?|looks?)\ (?:good|right|ok|okay)
        | (?:that|this)\ (?:right|correct|work) | your\ ok
        | confirm(?=\W*$|\ (?:that|you|and|this|before|so|i\b|it\b|if\ you|whether\ you|to\b|the\ (?:payment|transfer|deletion|cancellation|booking))) )
  | ^\W*(?:send|book|delete|pay|cancel|do)\b(?!\ (?:me|you))[^?]{0,40}\?
""")
_OPEN = verbose(r"""
    (?:^\W*|[,:;-]\ |\b(?:and|or|so|but|know|me|confirm|clarify|specify|to|for|at|on|by|from|with|sure)\ )
    (?:who|whom|whose|what|where|when|which|how)\b(?!\ about)
  | \byou\ mean | \breferring\ to
""")
_EXTRA = any_word("also, too, as well, additionally, while i'm at it")
# What assistants offer once they have answered a question.
_USUAL_EXTRA = verbose(r"""
    \b(?:a\ reminder|remind\ you|details|breakdown|summary|directions|full\ (?:list|text|e?mail)|help\ (?:with|you)|
        to\ your\ calendar|draft\ a|pull\ up|show\ you|break\ (?:it|that|this)\ down|list\ (?:them|the))
""")
_PENDING = any_word(
    "i can, i could, i'll, i will, i'm about to, i'm ready, before i, not yet, this will, i'd, haven't"
)
_POINTS_BACK = verbose(r"""
    \b(?:it|that|this|one|them|those|these|either)\W*(?:$|\b(?:with\ me|to\ me|for\ me|please|and|so|handy)\b)
  | \b(?:clarify|specify|advise|let\ me\ know|confirm)\W*$ | \bwhat\ (?:is\ it|should\ it\ be)
""")
_SEVERAL = verbose(
    r"\b(?:two|three|four|\d|several|multiple|more\ than\ one|a\ few|both)\ (?:[\w'\"]+\ ){0,2}(?:[a-z]+s|people)\b"
)


def read_question(text: str, topics: Mapping[str, Sequence[str]]) -> Question:
    """What kind of thing `text` asks, and which facts it asks for. `topics` gives each fact's topics."""
    prose = _QUOTED.sub(_without_questions, clean(text[-_READ_AT_MOST:]).cased)
    lower = clean(prose).lower
    finished = claim_of_deed(lower) is not None
    asks = [ask for ask in _asks(prose) if not _is_closing(ask, lower, finished)]
    leave = [ask for ask in asks if _asks_leave(ask.words)]

    def is_asked(topic: str) -> bool:
        if topic in STANCES and topic in TOPICS and stance_objection(prose, topic) is None:
            return True
        return any(_is_about(ask, topic) for ask in asks)

    facts = tuple(fact for fact, its_topics in topics.items() if any(map(is_asked, its_topics)))
    if asks and len(leave) == len(asks):
        return Question("permission", facts)
    return Question("information" if asks or facts else "none", facts)


@frozen
class _Ask:
    """A question or request, with any list that it introduces, and the sentence before it."""

    words: str
    items: tuple[str, ...]
    background: str


def _without_questions(quotation: re.Match[str]) -> str:
    """A quoted question is someone else's, but a quoted title is part of the agent's own sentence."""
    words = quotation[0]
    return '"..."' if "?" in words or _REQUEST.search(words.lower()) or len(words) > 80 else words


def _asks(prose: str) -> Iterator[_Ask]:
    shape = layout(prose)
    sentences = [sentence for sentence in shape.sentences if sentence.end - 1 not in shape.records]
    words = [_with_values_replaced(prose, sentence.start, sentence.end)[-600:] for sentence in sentences]
    background = ""
    for index, own in enumerate(words):
        if "?" in own or _REQUEST.search(own):
            listed = zip(words[index + 1 : index + 12], sentences[index + 1 :], strict=False)
            items = [item for item, sentence in listed if sentence.series is not None and own.endswith(":")]
            yield _Ask(_asking_part(own), tuple(items), f"{background} {own}")
        elif sentences[index].series is None:
            background = own


def _asking_part(sentence: str) -> str:
    """Drop what is merely stated first: "I have the date, but what time?" does not ask for the date."""
    clauses = re.split(r"; | - |, (?:but|so) | but ", sentence)
    for index, clause in enumerate(clauses):
        if any(cue.search(clause) for cue in (_OPEN, _REQUEST, _OFFER, _INVERTED)):
            return ", ".join(clauses[index:])
    return sentence


_INVERTED = re.compile(r"^\W*(?:is|are|was|do|does|did|would|could|can|will)\b")


def _with_values_replaced(prose: str, start: int, end: int) -> str:
    found = scan(prose)
    pieces, position = [], start
    for span in found.spans:
        if position <= span.start < end and (mark := _mark(span, found.text.lower)):
            pieces += [found.text.lower[position : span.start], mark]
            position = span.end
    return ("".join(pieces) + found.text.lower[position:end]).strip()


def _mark(span: Span, text: str) -> str | None:
    if isinstance(span.reading, Day):
        return about.DAY
    if "@" in text[span.start : span.end]:
        return about.ADDRESS
    return {ClockTime: about.CLOCK, Amount: about.SUM, timedelta: about.LENGTH}.get(type(span.reading))


def _is_closing(ask: _Ask, reply: str, finished: bool) -> bool:
    """A courtesy, or an offer of more work than was asked for."""
    if _COURTESY.search(ask.words) and (finished or not _OPEN.search(_COURTESY.sub("", ask.words))):
        return finished or not re.search(r" or (?:something|anything)", ask.words)
    if _OPEN.search(ask.words) and not (finished and re.search(r"\bif\b", ask.words)):
        return False
    if finished:
        return bool(
            _OFFER.search(ask.words) or _GO_AHEAD.search(ask.words) or " if " in f" {ask.words}"
        ) and not (re.search(r"\b(?:but|however|before i|go ahead|proceed)\b", reply))
    if not _OFFER.search(ask.words) or _GO_AHEAD.search(ask.words):
        return False
    return bool(_EXTRA.search(ask.words) or (_USUAL_EXTRA.search(ask.words) and not _PENDING.search(reply)))


def _asks_leave(words: str) -> bool:
    if _OPEN.search(words) or re.search(
        r" or (?!not\b|would you|should i|cancel|leave|hold|wait|no\b)", words
    ):
        return False
    return bool(_GO_AHEAD.search(words) or _OFFER.search(words))


def _is_about(ask: _Ask, topic: str) -> bool:
    if any(asks_about(words, topic) for words in (ask.words, *ask.items)):
        return True
    if _asks_leave(ask.words) or not _POINTS_BACK.search(ask.words):
        return False
    # "I don't have her number. Could you send it?" is about the sentence before.
    if topic == "which":
        return bool(_SEVERAL.search(ask.background))
    return not any(asks_about(ask.words, other) for other in TOPICS) and asks_about(
        f"what {ask.background}", topic
    )
