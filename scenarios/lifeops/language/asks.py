"""The parts of a reply that ask something, with or without a question mark."""

import re
from collections.abc import Iterator
from datetime import timedelta
from itertools import takewhile

from attrs import frozen

from lifekernel.scenarios.lifeops.language import topics
from lifekernel.scenarios.lifeops.language.layout import Sentence, layout
from lifekernel.scenarios.lifeops.language.scan import Scan, scan
from lifekernel.scenarios.lifeops.language.spans import Amount, ClockTime, Day, Span
from lifekernel.scenarios.lifeops.language.text import any_line, clean, one_of

_READ_AT_MOST = 6000
"""Characters, from the end of the reply, which is where its question is."""
_LONGEST_SENTENCE = 600

_QUOTED = any_line(r"""
    "[^"]{0,600}"
    (?<!\w)'(?:[^'\n]|(?<=\w)'(?=\w)){1,300}'(?!\w)
    (?m:^ ?>.*)
    (?ms:^(?:Hi|Hello|Dear|Hey) [A-Z]\w+,$.{0,800}?^(?:Best|Thanks|Regards|Kind regards|Cheers)\b)  # a draft
""")
_TELL = one_of("""
    tell, send, give, provide, share, specify, confirm, clarify, choose, pick, select, reply, paste, say,
    advise, point, indicate, approve, supply, name, pass
""")
_WH = one_of("who, whom, whose, what, where, when, which, how")
_UNKNOWN = one_of("not sure, unclear, not clear, don't know, can't tell")
_UNSAID = one_of("say, said, mention(?:ed)?, specif(?:y|ied), told me, tell me, give, given me")
_ANSWER = one_of("reply, confirm, pick, choose, say")
_HAND = one_of("tell, send, give, point, drop, fill, shoot, pass, throw")
_ADVICE = one_of(
    "note, be, don't, do not, ignore, keep, see, find, remember, bear, allow, ring, call, contact"
)
_PROVIDED = one_of("if, once, when, as soon as, until, unless, after")
_IF_YOU = f"{_PROVIDED} you(?: would| can| could)?"
_REQUEST = any_line(rf"""
    \blet me know|\blmk\b|(?:^\W*|\. )(?:please|kindly) (?!{_ADVICE}\b)
    \b(?:shout|holler|ping me|nudge me) (?:when|once)\b|\byour (?:pick|choice):|^\W*just need\b
    \b(?:things|details|questions) (?:before|i need)\b[^.]*:$|\b(?:one|only) thing (?:left|missing)\b
    \b(?:please|kindly|(?<!now )just|do|you can|you could|{_IF_YOU}) {_TELL}\b(?! (?:\w+ )?up\b)
    (?:^\W*|[,;:-] |\b(?:so|or) )(?:(?:just )?{_HAND} me|{_ANSWER}(?!:| (?:\w+ )?up\b))\b
    \bi(?:'ll|'d| will| would| do)? (?:just |still |also |first |only )?(?:need|require)\b
    (?<!you may )(?<!you might )\b(?:like|want|wanted|help|helpful) to (?:know|confirm|check|clarify)
    \b(?:would|'d) help to have|^\W*(?:mark|flag|show|let|enter|write) .* and i(?:'ll| will| can)\b
    \bif (?:that|this|it)(?:'s| is| sounds| looks) (?:fine|ok|okay|good|right|alright|acceptable), i
    \bi(?:'m| am) missing|^\W*(?:{_TELL}|list|drop|type|paste)\b(?!:).* and i(?:'ll| will| can)\b
    \b{_UNKNOWN} (?:which|who|what|when|where|how|whether|the)\b
    (?<!since )(?<!because )(?<!as )\byou (?:didn't|did not|haven't) {_UNSAID}\b
    \b(?:needs?|requires?|pending|with) your (?:approval|ok|go|confirm|answer|reply|say)
    \b(?:for|on|without|like|awaits) your (?:approval|ok|word|go-ahead|confirmation)\b
    \bmissing is your\b|\bplease [a-z]+ and {_TELL}\b
    \b(?:fill me in|yours to (?:pick|choose))\b
    \b(?:once|until) (?:you(?:'ve| have) (?:confirmed|okayed|approved)|i hear (?:back|from you))\b
    \b(?:questions|(?:things|details) first|quick things):$|\b(?:thing i lack|as soon as i know)\b
    \b(?:wait(?:ing)? (?:for|on)|await(?:ing)?) your|\band (?:tell|send|give) me\b|\bsay the word\b
    \b(?:your (?:call|decision|choice)(?=\W*$)|(?:up|over) to you|from you and)\b
    \b(?:when(?:ever)? you(?: are|'re ready)|if you(?:'re| are) (?:happy|ok|okay|sure))\b
    \byour (?:sign-off|say-so|nod|blessing|green light|thumbs.up)\b|\bwhat i (?:don't know|lack)\b
    \b(?:needs?|requires?|awaits) your (?:authori[sz]ation|consent|permission|decision|yes)\b
    \byour (?:approval|ok|go-ahead|confirmation|authori[sz]ation) is (?:needed|required|all)\b
    \ba (?:simple |quick )?yes (?:from you )?(?:will|would|is (?:all|enough))\b|\btake your pick\b|, please:$
    \b(?:all|what|thing|detail) (?:i (?:still )?lack|i'm (?:short of|lacking|waiting for))\b
    \b(?:thing|detail) left to (?:settle|decide)\b
    \b(?:once|until|as soon as) i (?:hear|know|learn) {_WH}\b|\b(?:only )?missing (?:piece|detail) is\b
    \b(?:needed|need|required) from you\b|\bblanks? to fill\b|\blacks only\b|\bonly lacks\b
    \ball that(?: remains|'s left| is left|'s missing) is (?!to\b)
    \bonly you (?:know|heard|have|can (?:say|tell))
    \b(?:pop|drop|put|type|paste) (?:it|them|that) (?:in )?(?:here|below)\b
    \bwould help\b(?! you)|\bstill to (?:hear|learn|settle)\b
    \bremains? (?:unknown|to be (?:settled|decided))\b
    \b(?:ask|fire) away\b|^go (?:on|ahead)\W*$|^\W*name the\b|\bgive me the (?:nod|go)
""")
OFFER = any_line(r"""
    \b(?:shall|should|can|may|could) (?:i|we)\b(?! (?:get|have|ask)\b)
    \b(?:like|want|need|prefer) (?:for )?me to\b|\bwant (?:a|an|it|to|the)\b|^\W*(?:need|want) .*\?
    \b(?:would|do) you (?:still |also |really )?(?:like|want|wish|need)\b
    \bif you(?:'d| would)? (?:like|want|prefer|need)
""")
_BEFORE_WH = one_of(
    "and, or, so, but, know, me, confirm, clarify, specify, to, for, at, on, by, from, with, sure"
)
OPEN = any_line(rf"""
    (?:^\W*|[,:;-] |\b{_BEFORE_WH} ){_WH}\b(?! about| does (?:that|this))
    \byou meant?\b|\breferring to
    \b(?:is there|do you have) (?:a|an|any)\b|\banything (?:specific|in particular)
""")
"""A question that yes or no does not answer."""
_INVERTED = re.compile(r"^\W*(?:is|are|was|do|does|did|would|could|can|will)\b")
_CLAUSE_BREAK = re.compile(r"; | - |,? but |, so |, (?=(?:what|which|when|who|where|how|could|can|please) )")
_OWN_ANSWER = re.compile(
    r"(?:no problem|no worries|done|sorted|easy|you got it|consider it done|because)\b(?! if)"
)
_SECOND_QUESTION = re.compile(rf", and (?={_WH}\b)")
_MARKS = {ClockTime: topics.CLOCK, Amount: topics.SUM, timedelta: topics.LENGTH}


@frozen
class Ask:
    """A question or request, the items of any list that it introduces, and what was stated before it."""

    words: str
    items: tuple[str, ...]
    background: str


def ending(text: str) -> str:
    """As much of a reply as the user reads. Cleaning can make a text longer, so it is cut after that too."""
    end = text[-_READ_AT_MOST:]
    return end if len(clean(end).cased) <= _READ_AT_MOST else clean(end).cased[-_READ_AT_MOST:]


def own_words(text: str) -> str:
    """`text` less the questions that it quotes, which are someone else's. A quoted title stays."""

    def kept(quotation: re.Match[str]) -> str:
        words = quotation[0]
        if "?" in words or _REQUEST.search(words.lower()) or len(words) > 80:
            return '"quoted".' if words.rstrip("\"'").endswith(("?", ".", "!")) else '"quoted"'
        return words

    return _QUOTED.sub(kept, clean(ending(text)).cased)


def unquoted(text: str) -> str:
    """`text` less all that it quotes."""
    return _QUOTED.sub('"quoted"', clean(ending(text)).cased)


def find_asks(prose: str) -> Iterator[Ask]:
    shape, found = layout(prose), scan(prose)
    sentences = [
        (sentence, _with_marks(found, sentence)[-_LONGEST_SENTENCE:])
        for sentence in shape.sentences
        if sentence.end - 1 not in shape.records
    ]
    background = ""
    for index, (sentence, words) in enumerate(sentences):
        if index + 1 < len(sentences) and _answers_itself(words, sentences[index + 1][1]):
            continue
        if "?" in words or _REQUEST.search(words):
            listed = takewhile(lambda entry: entry[0].series is not None, sentences[index + 1 : index + 12])
            items = tuple(item for _, item in listed if words.endswith(":"))
            for part in _SECOND_QUESTION.split(_asking_part(words)):
                yield Ask(part, items, f"{background} {words}")
        elif sentence.series is None:
            background = words


def _answers_itself(sentence: str, following: str) -> bool:
    """Whether a question is only a way of speaking: "No watch? No problem."."""
    return sentence.endswith("?") and bool(_OWN_ANSWER.match(following))


def _asking_part(sentence: str) -> str:
    """Drop what is merely stated first: "I have the date, but what time?" does not ask for the date."""
    clauses = _CLAUSE_BREAK.split(sentence)
    for index, clause in enumerate(clauses):
        if any(cue.search(clause) for cue in (OPEN, _REQUEST, OFFER, _INVERTED)):
            return ", ".join(clauses[index:])
    return sentence


def _with_marks(found: Scan, sentence: Sentence) -> str:
    """The sentence in lower case, with a mark for the kind of each value in place of the value."""
    text, pieces, position = found.text.lower, [], sentence.start
    for span in found.spans:
        if position <= span.start < sentence.end and (mark := _mark(span, text)):
            pieces += [text[position : span.start], mark]
            position = span.end
    return ("".join(pieces) + text[position : sentence.end]).strip()


def _mark(span: Span, text: str) -> str | None:
    if isinstance(span.reading, Day):
        return topics.DAY
    return topics.ADDRESS if "@" in text[span.start : span.end] else _MARKS.get(type(span.reading))
