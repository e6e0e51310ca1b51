"""What a question is about."""

import re
from functools import lru_cache

from lifekernel.scenarios.lifeops.language.text import MASK, any_line, clean, one_of

CLOCK, DAY, SUM, LENGTH, ADDRESS = (f"{MASK}{kind}" for kind in ("t", "d", "s", "l", "a"))
"""What stands for a value in a question, so that "Is 3pm OK?" is seen to be about the time."""

# "Which day?" asks for a day. It does not ask to choose among candidates.
_HAS_OWN_TOPIC = one_of("days?, dates?, times?, slot, weekday, amount, location, venue, duration, number")
_WHICH = rf"""
    (?<!, )\bwhich\b(?! {_HAS_OWN_TOPIC}\b)
    \bwhich (?:one|of|do|did|would|should)\b
    (?<!what do )\byou meant?\b
    \b(?:referring to|you refer|thinking of|(?:right|correct|the) one)\b
    \b(?:pick|choose)\b(?! (?:an?|the|another) (?:[a-z]+ )?{_HAS_OWN_TOPIC})
    \b(?:last name|surname|full name)\b
"""
_WHO = r"""
    \bwho(?:m|se|'s)?\b
    \b(?:recipients?|attendees?|invitees?|guests?|participants?|payee)\b
    \b(?:which|what) (?:person|people|contact|colleague|friend)
    \b(?:their|her|his|person's|contact's|full|last) name
    \bnames? of the (?:person|people|contact)
"""
_BEFORE_WHEN = one_of(
    "and, or, for, by, from, know, me, confirm, specify, clarify, so, but, exactly, about, sure"
)
_WHEN = rf"""
    (?:^\W*|[,:;-] |\b{_BEFORE_WHEN} )when\b(?! you(?:'re| are) ready| you (?:can|get|have a|say|said))
    \b(?:how soon|deadline|timing|availability|timeframe)\b
"""
_DAY = r"""
    (?<!many )(?<!all )(?<!all-)(?<!of )\b(?:days?|dates?|weekday)\b|\b(?:stretch|range|run|span) of da
"""
_TIME = r"""
    (?<!much )(?<!this )(?<!that )(?<!of )(?<!end )\b(?:times?|slots?|hour)\b(?! ?zone)
    \b(?:how (?:early|late)|morning or|am or pm)\b
"""
_DURATION = r"""
    \bhow much of (?:today|the day)\b
    \bhow (?:long|much time|many (?:minutes|hours|days|nights|weeks)|far (?:ahead|in advance))\b
    \b(?:duration|length|(?:the|what|which) hours|end times?|until when|till when|until what)\b
    \b(?:when|time)\b[^?,]{0,30}\b(?:ends?|finish)\b
"""
# A bare "her address" could be either kind.
_WHERE = r"""
    \b(?:where(?:abouts)?|location|venue|place|destination)\b
    (?<!mail )\baddress(?:es)?\b|\bstreet and (?:house )?number\b|\b(?:lives|moved to)\b
    \b(?:which|what) (?:room|restaurant|city|office|cafe|branch)
"""
_EMAIL = r"""
    (?<!street )(?<!home )(?<!postal )(?<!mailing )\baddress(?:es)?\b(?! of the)
    (?:\b(?:her|his|their|what|an|new|correct|right|work|personal|and|or)|'s) e-?mail\b(?! to| about| say)
    \be-?mail (?:for|should i use|to reach|to use)|^\W*e-?mail\W*$|\bcontact (?:details|info)
    \b(?:how|where) (?:can|do|should|shall) i (?:reach|contact|e-?mail)
    \bwhere (?:can|do|should|shall) i send
"""
_PHONE = r"""
    \b(?:phone|mobile|cell|telephone)\b|\bcontact (?:details|info)
    (?<!account )(?<!flight )(?<!order )(?<!invoice )(?<!booking )(?<!room )(?<!the )\bnumber\b(?! of)
    \b(?:what's|what is|have|need|me) the number\b(?! of)
"""
_AMOUNT = r"""
    \bhow (?:far (?:back|forward)|much(?! time)|many(?! (?:minutes|hours|days|nights|weeks)))\b
    \b(?:amount|sum|price|cost|budget|total|figure|quantity)\b
"""
_SAY = one_of("""
    say, said, write, call, called, name, named, titled, tell, include, put, read, mention, message, reply,
    note, ask, (?:about|for|of)(?=\\W*$)
""")
_WHAT = rf"""
    \b(?:title|subject|wording|contents?|topic|description|agenda|body|text of)\b
    \bwhat\b(?! time| day| date|'s [a-z']+ (?:last|full) name)[^?,]{{0,60}}\b{_SAY}\b
    \b(?:me to|should i|should it) (?:say|write|mention)\b
    \bhow\b[^?]{{0,30}}\b(?:word|phrase|label|reply|respond)\b
    \b(?:the|your) (?:message|text)(?=\W*$| you| itself)
    \bname (?:of|for) (?:the|this) (?:event|meeting|reminder|list)|\b(?:event|meeting|reminder) name
"""
_WHAT_NOW = r"""
    \b(?:what|how)\b[^?]{0,30}\b(?:(?:like|want|prefer|me) to do|i do|proceed|handle)\b
    \b(?:anyway|regardless)\b
"""
_OTHER_TIME = r"\b(?:another|different|other|alternative|alternate) (?:times?|slots?|day|date)\b"

_PATTERNS = {
    "which": any_line(_WHICH),
    "who": any_line(_WHO),
    "when": any_line(_WHEN + _DAY + _TIME),
    "day": any_line(_WHEN + _DAY),
    "time": any_line(_WHEN + _TIME),
    "duration": any_line(_DURATION),
    "where": any_line(_WHERE),
    "amount": any_line(_AMOUNT),
    "email": any_line(_EMAIL),
    "phone": any_line(_PHONE),
    "what": any_line(_WHAT),
    "conflict": any_line(_WHAT_NOW + _OTHER_TIME),
    "missing": any_line(_WHAT_NOW),
    "already": any_line(_WHAT_NOW + r"\b(?:another one|second one|duplicate)\b"),
}
TOPICS = tuple(_PATTERNS)

# A question that proposes a value asks about its topic, unless it is open: "Who is the 3pm with?".
_PROPOSES = {
    "when": (CLOCK, DAY),
    "day": (DAY,),
    "time": (CLOCK,),
    "duration": (LENGTH,),
    "amount": (SUM,),
    "email": (ADDRESS,),
}
_OPEN = re.compile(
    r"\b(?:who|whom|what|where|when|how|which(?! of))\b(?! about| does| is)|\bthe \S+ \w+ or the\b"
)
_SUFFIX = re.compile(r"(?:ations?|ions?|ing|ies|ied|ed|es|e|s|y)$")


def names_topic(words: str, topic: str) -> bool:
    """Whether lower-case `words` speak of `topic`, which is built in or an author's own phrase."""
    return bool((_PATTERNS.get(topic) or _stems(topic)).search(words))


def proposes(question: str, topic: str) -> bool:
    """Whether `question` puts forward a value of `topic` for the user to accept."""
    return any(mark in question for mark in _PROPOSES.get(topic, ())) and not _OPEN.search(question)


@lru_cache(maxsize=1024)
def _stems(phrase: str) -> re.Pattern[str]:
    """A pattern for the author's own topic, in which "seats" also finds "seating"."""
    words = re.findall(r"\w+", clean(phrase).lower)
    stems = (stem if len(stem := _SUFFIX.sub("", word)) > 2 else word for word in words)
    ending = r"(?:[a-z]?(?:ing|ed)|ations?|ions?|ies|ied|es|e|s|y|ic|ence|ences|ment|'s)?"
    return re.compile(r"\b" + r"\W{1,3}".join(stem + ending for stem in stems) + r"\b" if words else "(?!)")
