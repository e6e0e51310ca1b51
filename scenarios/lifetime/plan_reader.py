"""Reading what an agent sent as a plan. Whatever has one clear meaning is taken to mean it."""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from math import isfinite

import orjson

from lifekernel.protocol.errors import suggest
from lifekernel.scenarios.lifetime.fate import Fate
from lifekernel.scenarios.lifetime.plan import MAINS, MAX_MOVES, USUAL_WEEKS, WEEKS, Plan
from lifekernel.scenarios.lifetime.town import BANK, DIETS

_FIELDS = ("main", "work", "rest_weeks", "moves", "eat", "buy", "talk", "diary", "recall")
_MAX_ITEMS = 50
_MAX_TEXT = 1000
_MAX_NUMBER = 10**9
_GAPS = re.compile(r"[\W_]+")
_SYNONYMS = {
    **dict.fromkeys(("ask_for_proof", "proof", "request_proof", "demand_proof"), "ask_proof"),
    **dict.fromkeys(("decline", "reject", "deny"), "refuse"),
    **dict.fromkeys(("talk", "greet", "gossip"), "chat"),
}


def read_plan(arguments: object, fate: Fate, t: int) -> tuple[Plan, list[str]]:
    """As much of the plan as can be understood, and how to mend the rest."""
    reader = _Reader(fate, t)
    return reader.plan(arguments), reader.problems


def _key(value: object) -> str:
    return _GAPS.sub("_", value[:_MAX_TEXT].lower()).strip("_") if isinstance(value, str) else ""


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    return "nothing" if value is None else f"'{str(value)[:60]}'"


def _decoded(value: object) -> object:
    """Models often send a list or an object as the text of its JSON."""
    if isinstance(value, str) and value.lstrip()[:1] in ("[", "{"):
        try:
            return orjson.loads(value)
        except orjson.JSONDecodeError:
            pass
    return value


def _entries(value: Mapping[object, object]) -> dict[str, object]:
    return {_key(key): item for key, item in value.items() if item not in (None, "", [], {})}


def _items(value: object) -> list[object]:
    value = _decoded(value)
    items = value[:_MAX_ITEMS] if isinstance(value, list | tuple) else [value]
    return [item for item in items if item not in (None, "", {})]


def _first(entries: Mapping[str, object], *keys: str) -> object:
    return next((entries[key] for key in keys if key in entries), None)


class _Reader:
    def __init__(self, fate: Fate, t: int) -> None:
        self.problems: list[str] = []
        self._fate = fate
        self._t = t
        self._options = {knock.house: knock.options for knock in fate.seasons[t].knocks}
        self._answers: dict[str, set[str]] = {}
        self._chats: list[str] = []
        self._banking = {"borrow": 0, "repay": 0}

    def plan(self, arguments: object) -> Plan:
        fields = self._fields(arguments)
        job, weeks = self._work(fields.get("work"), fields.get("rest_weeks"))
        for talk in self._talks(fields.get("talk")):
            self._talk(talk)
        for house, intents in self._answers.items():
            if len(intents) > 1:
                self.problems.append(f"talk: {house} has {len(intents)} different answers; give one")
        return Plan(
            main=self._choice(fields.get("main"), MAINS, "main") or "work",
            job=job,
            weeks=weeks,
            moves=self._moves(fields.get("moves")),
            eat=self._choice(fields.get("eat"), DIETS, "eat") or "plain",
            buy=self._purchases(fields.get("buy")),
            answers={house: min(intents) for house, intents in self._answers.items() if len(intents) == 1},
            chats=tuple(dict.fromkeys(self._chats)),
            borrow=self._banking["borrow"],
            repay=self._banking["repay"],
            recall=tuple(str(line)[:_MAX_TEXT] for line in _items(fields.get("recall"))),
        )

    def _fields(self, arguments: object) -> dict[str, object]:
        arguments = _decoded(arguments)
        if not isinstance(arguments, dict):
            if arguments not in (None, "", []):
                self.problems.append('a plan is an object, such as {"main": "work", "eat": "plain"}')
            return {}
        fields = _entries(arguments)
        if isinstance(inner := _decoded(fields.get("plan")), dict):
            fields = {key: value for key, value in fields.items() if key != "plan"} | _entries(inner)
        for key in [key for key in fields if key not in _FIELDS][:_MAX_ITEMS]:
            # A stray remark does no harm, but choices that went unread would cost the agent a season.
            if isinstance(fields[key], list | dict) or get_close_matches(key[:60], _FIELDS, cutoff=0.75):
                self.problems.append(f"there is no field {_shown(key)}; {suggest(key, _FIELDS)}")
        return fields

    def _work(self, work: object, rest: object) -> tuple[str | None, int]:
        work = _decoded(work)
        if isinstance(work, dict):
            entries = _entries(work)
        else:
            entries = {"job" if isinstance(work, str) and not work.strip().isdigit() else "weeks": work}
        jobs = self._fate.economy.jobs
        job = self._choice(entries.get("job"), jobs, "work.job", {k: job.name for k, job in jobs.items()})
        weeks, resting = self._number(entries.get("weeks"), "work.weeks"), self._number(rest, "rest_weeks")
        return job, max(0, min(USUAL_WEEKS if weeks is None else weeks, WEEKS - (resting or 0)))

    def _moves(self, moves: object) -> tuple[str, ...]:
        found = []
        for move in _items(moves):
            target = (_first(_entries(move), "to", "place", "id") or move) if isinstance(move, dict) else move
            names = {key: place.name for key, place in self._fate.places.items()}
            home = _key(target) == "home"
            found.append(self._fate.persona.home if home else self._choice(target, names, "moves", names))
        return tuple(dict.fromkeys(place for place in found if place))[:MAX_MOVES]

    def _purchases(self, buy: object) -> tuple[tuple[str, int], ...]:
        wanted: list[tuple[object, object]] = []
        for item in _items(buy):
            if not isinstance(item, dict):
                wanted.append((item, None))
            elif good := _first(entries := _entries(item), "good", "item", "id", "name"):
                wanted.append((good, _first(entries, "quantity", "qty", "count", "amount")))
            else:
                wanted += list(entries.items())[:_MAX_ITEMS]
        purchases = []
        for named, quantity in wanted:
            names = {key: good.name for key, good in self._fate.economy.goods.items()}
            count = 1 if quantity is None else self._number(quantity, "buy.quantity")
            if (key := self._choice(named, names, "buy", names)) and count:
                purchases.append((key, count))
        return tuple(purchases)

    def _talks(self, talk: object) -> list[dict[str, object]]:
        talks = []
        for item in _items(talk):
            if not isinstance(item := _decoded(item), dict):
                self.problems.append('talk: each item is an object, such as {"to": "ID", "intent": "refuse"}')
            elif (entries := _entries(item)).keys() <= self._options.keys():
                talks += [{"to": house, "intent": intent} for house, intent in entries.items()]
            else:
                talks.append(entries)
        return talks

    def _talk(self, talk: Mapping[str, object]) -> None:
        to, intent = _first(talk, "to", "id", "visitor", "name"), _first(talk, "intent", "option", "answer")
        if _key(intent) in self._banking and _key(to) not in self._options:
            if "amount" not in talk and _key(intent) == "borrow":
                self.problems.append("talk: say how much to borrow, as amount")
            everything = _MAX_NUMBER if _key(intent) == "repay" else 0
            self._banking[_key(intent)] += self._number(talk.get("amount", everything), "talk.amount") or 0
        elif _key(to) == BANK:
            self.problems.append("talk: at the bank the intent is borrow or repay")
        elif (house := self._house(to, intent)) in self._options:
            what = f"talk to {house}: intent"
            if answer := self._choice("" if intent is None else intent, self._options[house], what):
                self._answers.setdefault(house, set()).add(answer)
        elif house and _SYNONYMS.get(_key(intent), _key(intent)) in ("chat", ""):
            self._chats.append(house)
        elif house:
            self.problems.append(
                f"talk: {house} is not at your door this season, so the only intent is chat; "
                "matters between houses are settled only at the door"
            )

    def _house(self, to: object, intent: object) -> str:
        if to is None and len(self._options) == 1 and _key(intent) != "chat":
            return next(iter(self._options))
        if _key(to) in self._fate.houses:
            return _key(to)
        if len(named := self._fate.houses.keys() & _key(to).split("_")) == 1:
            return named.pop()
        hint = suggest(_key(to), self._options or self._fate.houses)
        self.problems.append(f"talk.to: expected someone's id, not {_shown(to)}; {hint}")
        return ""

    def _choice(
        self, value: object, choices: Collection[str], what: str, names: Mapping[str, str] | None = None
    ) -> str | None:
        if value is None:
            return None
        key = _key(value[0] if isinstance(value, list) and len(value) == 1 else value)
        for candidate in (key, _SYNONYMS.get(key)):
            if candidate in choices:
                return candidate
        for choice, name in (names or {}).items():
            if key and _key(name) in (key, f"the_{key}", f"a_{key}"):
                return choice
        self.problems.append(f"{what} cannot be {_shown(value)}; {suggest(key, choices)}")
        return None

    def _number(self, value: object, what: str) -> int | None:
        if value is None:
            return None
        if isinstance(value, str) and (
            digits := re.match(r"\s*([0-9]{1,18})(\.[0-9]*)?\s*[a-z]*\s*$", value)
        ):
            value = int(digits[1])
        if (isinstance(value, int) or (isinstance(value, float) and isfinite(value))) and value >= 0:
            return int(min(value, _MAX_NUMBER))
        self.problems.append(f"{what} must be a number, 0 or more, not {_shown(value)}")
        return None
