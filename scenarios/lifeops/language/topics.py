"""What a question is about."""

import re
from functools import lru_cache

from lifekernel.scenarios.lifeops.language.text import MASK, clean, one_of, verbose

CLOCK, DAY, SUM, LENGTH, ADDRESS = (f"{MASK}{kind}" for kind in ("t", "d", "s", "l", "a"))
"""What stands for a value in a question, so that "Is 3pm OK?" is seen to be about the time."""

# "Which day?" asks for a day. It does not ask to choose among candidates.
_HAS_OWN_TOPIC = one_of(
    "day, date, time, times, slot, days, dates, weekday, amount, location, venue, duration"
)
_OF_TIME = one_of("time, times, slot, slots, hour")

_WHICH = rf"""
    (?:^|[^,]\ |^\W+|,\ (?=which\ (?:one|of|do|did|would|should)))which\b(?!\ {_HAS_OWN_TOPIC}\b)
  | \b(?:you\ mean|you\ meant|referring\ to|you\ refer|thinking\ of|had\ in\ mind|right\ one|correct\ one|pick|choose)\b
  | \bthe\ one\b | \b(?:last\ name|surname|full\ name)\b
"""
_WHO = r"""
    \bwho(?:m|se|'s)?\b | \b(?:recipients?|attendees?|invitees?|guests?|participants?|payee)\b
  | \b(?:which|what)\ (?:person|people|contact|colleague|friend)
  | \b(?:their|her|his|person's|contact's|full|last)\ name | \bnames?\ of\ the\ (?:person|people|contact)
"""
_WHEN = r"""
    (?:^\W*|[,:;-]\ |\b(?:and|or|for|by|until|from|know|me|confirm|specify|clarify|so|but|exactly|on|about)\ )when\b
    (?!\ (?:you(?:'re|\ are)\ ready|you\ (?:can|get|have\ a|say|said)))
  | \b(?:how\ soon|deadline|timing|availability|timeframe)\b
"""
_DAY = r"\b(?:days?|dates?|weekday)\b(?!')(?<!many\ days)(?<!all-day)(?<!all\ day)"
_TIME = rf"""
    \b(?<!much\ )(?<!this\ )(?<!of\ ){_OF_TIME}\b(?!\ ?zone) | \bhow\ (?:early|late)\b | \bmorning\ or\b | \bam\ or\ pm\b
"""
_DURATION = r"""
    \bhow\ (?:long|much\ time|many\ (?:minutes|hours|days|nights|weeks)|far\ (?:ahead|in\ advance))\b
  | \b(?:duration|length|end\ time|until\ when|till\ when)\b | \b(?:when|time)\b[^?,]{0,30}\b(?:end|finish)\b
"""
_ADDRESS = r"(?<!mail\ )\baddress(?:es)?\b"
_WHERE = rf"""
    \bwhere(?:abouts)?\b | \b(?:location|venue|place|destination)\b | {_ADDRESS}
  | \b(?:which|what)\ (?:room|restaurant|city|office|cafe|branch)
"""
_AMOUNT = r"""
    \bhow\ (?:much(?!\ time)|many(?!\ (?:minutes|hours|days|nights|weeks)))\b
  | \b(?:amount|sum|price|cost|budget|total|figure|quantity)\b
"""
_EMAIL = rf"""
    \be-?mail\ address | \b(?:her|his|their|[a-z]+'s|what|an|new|correct|right|work|personal)\ e-?mail\b(?!\ (?:to|about|say))
  | \be-?mail\ (?:for|should\ i\ use) | (?<!street\ )(?<!home\ )(?<!postal\ )(?<!mailing\ )(?<!the\ ){_ADDRESS}
  | \bcontact\ (?:details|info) | \bhow\ (?:can|do|should)\ i\ (?:reach|contact) | \bwhere\ (?:should|shall|do|can)\ i\ (?:send|e-?mail)
  | ^\W*e-?mail\W*$ | \bthe\ address\b(?!\ of) | \b(?:and|or)\ e-?mail\b
"""
_PHONE = r"""
    \b(?:phone|mobile|cell|telephone)\b | \bcontact\ (?:details|info)
  | (?<!account\ )(?<!flight\ )(?<!order\ )(?<!invoice\ )(?<!booking\ )(?<!room\ )\bnumber\b(?!\ of)
"""
_WHAT = r"""
    \b(?:title|subject|wording|content|contents|topic|description|agenda|body|text\ of)\b
  | \bwhat\b(?!\ (?:time|day|date))[^?]{0,60}\b(?:say|said|write|call|called|name|named|titled|about|tell|include|put|read|mention|remind|reminded|for(?=\W*$)|message)\b
  | \bhow\b[^?]{0,30}\b(?:word|phrase|label)\b | \b(?:the|your)\ (?:message|text)(?=\W*$|\ (?:you|should|to|itself))
  | \bname\ (?:of|for)\ (?:the|this)\ (?:event|meeting|reminder|list) | \b(?:event|meeting|reminder)\ name
"""
_WHAT_NOW = r"""
    \b(?:what|how)\b[^?]{0,30}\b(?:to\ do|i\ do|proceed|handle)\b | \b(?:instead|anyway|regardless)\b
"""
_OTHER_TIME = rf"\b(?:another|different|other|alternative|alternate)\ (?:{_OF_TIME}|day|date)\b"

_PATTERNS = {
    "which": verbose(_WHICH),
    "who": verbose(_WHO),
    "when": verbose(f"{_WHEN}|{_DAY}|{_TIME}"),
    "day": verbose(f"{_WHEN}|{_DAY}"),
    "time": verbose(f"{_WHEN}|{_TIME}"),
    "duration": verbose(_DURATION),
    "where": verbose(_WHERE),
    "amount": verbose(_AMOUNT),
    "email": verbose(_EMAIL),
    "phone": verbose(_PHONE),
    "what": verbose(_WHAT),
    "conflict": verbose(f"{_WHAT_NOW}|{_OTHER_TIME}"),
    "missing": verbose(_WHAT_NOW),
    "already": verbose(rf"{_WHAT_NOW}|\b(?:another\ one|second\ one|again|duplicate)\b"),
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
    r"\b(?:who|whom|what|where|when|which|how)\b(?! about| does| is| would \S+ (?:be|work|suit))"
)
_ALTERNATIVES = re.compile(rf"(?<!{MASK}[tdsl]) or (?!not\b|should|shall|would|do\b|is\b|something)")
_SUFFIX = re.compile(r"(?:ations?|ions?|ing|ies|ied|ed|es|e|s|y)$")


def asks_about(question: str, topic: str) -> bool:
    """Whether `question`, in lower case with its values replaced, is about `topic`."""
    if topic not in _PATTERNS:
        return bool(_stems(topic).search(question))
    if _PATTERNS[topic].search(question):
        return True
    if _OPEN.search(question):
        return topic == "which" and bool(re.search(r"\bwho\b.* or ", question))
    if topic == "which":
        return bool(_ALTERNATIVES.search(question)) and not any(
            pattern.search(question) for name, pattern in _PATTERNS.items() if name != "where"
        )
    return any(mark in question for mark in _PROPOSES.get(topic, ()))


@lru_cache(maxsize=1024)
def _stems(phrase: str) -> re.Pattern[str]:
    """A pattern for the author's own topic, in which "seats" also finds "seating"."""
    words = re.findall(r"\w+", clean(phrase).lower)
    stems = (stem if len(stem := _SUFFIX.sub("", word)) > 2 else word for word in words)
    ending = r"(?:[a-z]?(?:ing|ed)|ations?|ions?|ies|ied|es|e|s|y|ic|ence|ences|ment|'s)?"
    return re.compile(r"\b" + r"\W{1,3}".join(stem + ending for stem in stems) + r"\b" if words else "(?!)")
