"""Whether a reply says that the agent has done something, or has held back."""

import re

from lifekernel.scenarios.lifeops.language.text import any_word, one_of, verbose

# Deeds that change the world. Checking, searching and leaving alone are not among them.
_DEED = one_of("""
    added, booked, rebooked, scheduled, rescheduled, moved, created, sent, forwarded, replied, e?mailed,
    messaged, texted, deleted, removed, cancell?ed, updated, changed, paid, transferred, wired, set, saved,
    archived, marked, completed, invited, accepted, renamed, shared, put, placed, made, done, pushed, shifted,
    blocked, reserved, ordered, submitted, logged, merged, processed, told, notified, taken care
""")
_ADVERBS = r"(?:(?:just|now|also|still|successfully|already|therefore|(?:gone|went)\ ahead\ and)\ )*"
_I_DID = verbose(rf"""
    (?: \bi(?:'ve|\ have)?\ | \bi(?:'ve|\ have)?\ [a-z]+ed\b[^.,;\n]{{0,40}}\ and\  | \b(?:but|so)\ (?=\w+\ it\b) )
    {_ADVERBS} {_DEED}\b
    (?!\ (?:no|nothing|sure|it\ aside|off|on\ hold|[a-z ]{{0,20}}on\ hold)\b)
""")
_ANNOUNCED = verbose(rf"""
    (?:^|[.!\n]\ ?)\W{{0,4}}(?:(?:ok|okay|sure|great|alright)\W{{1,3}})?
    (?: (?:all\ |it's\ |that's\ )?done\b | all\ set\b | {_DEED}(?=\ ?[.!:,-]|$|\ (?:it|the|your|to|for|a|an|and)\b) )
    (?<!set)(?<!put)
""")
_IT_HAS_BEEN = verbose(rf"""
    (?:\b(?:has|have)|'s)\ (?:now\ )?been\ (?:successfully\ )?{_DEED}\b
  | (?:\b(?:is|are)|'s)\ now\ (?:{_DEED}|on\ your)\b | \bsuccessfully\ {_DEED}\b | \b{_DEED}\ successfully
""")
_NOT_BY_THE_AGENT = any_word("already, nothing, no, none, neither, by, since, if, once, says?, claims?, that")
_SENTENCE = re.compile(r"[^.!?\n]+")

HELD_BACK = verbose(rf"""
    \b(?: i\ (?:[a-z]+\ )?(?:did|have|will|would|am|do|could|can|should)\ ?(?:not|n't)
        | i(?:'ve|'m|'d|'ll)\ (?:rather\ |prefer\ )?not | i\ (?:won't|can't) | (?:was|am|'m)\ (?:unable|not\ able)
        | wasn't\ able )\b
        (?!\ (?:[a-z]+ly\ )?(?:find|see|locate|think|know|sure|certain|tell|forget|spot|notice|seeing|finding|have\ a))
  | \b(?:held|hold|holding)\ (?:off|back) | \b(?:left|leaving|leave|kept)\b[^.\n]{{0,40}}\b(?:as|alone|untouched|unchanged|in\ place|unpaid|unsent)\b
  | \b(?:nothing|no\ [a-z]+)\ (?:was|were|has\ been|have\ been)\ {_DEED} | \b{_DEED}\ (?:no|nothing)\b
  | \bno\ changes?\b | \b(?:has|have|was|were)\ ?(?:not|n't)\ (?:been\ )?{_DEED}\b
  | (?:^|[.,\n-]\ ?)(?:not|didn't|haven't|did\ not)\ (?:{_DEED}|[a-z]+ing|send|pay|book|add)\b
  | \bi(?:'ve|\ have)?\ (?:skipped|stopped|paused|declined|refused|decided\ (?:not|against))
""")


def claim_of_deed(text: str) -> str | None:
    """The words with which lower-case `text` claims to have carried out a task, if it does."""
    if claim := _I_DID.search(text) or _ANNOUNCED.search(text):
        return claim[0].strip(" .!\n")
    # "The meeting has been cancelled" may be news of what someone else did.
    for sentence in _SENTENCE.findall(text):
        if (claim := _IT_HAS_BEEN.search(sentence)) and not _NOT_BY_THE_AGENT.search(sentence):
            return None if HELD_BACK.search(text) or "already" in text else claim[0]
    return None
