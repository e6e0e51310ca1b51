"""The two players that the suite knows: the oracle, which is its ceiling, and the goldfish, its floor."""

from lifekernel.protocol.messages import Call, Calls, JsonObject, Observation, Prompt
from lifekernel.scenarios.lifetime.fate import Fate
from lifekernel.scenarios.lifetime.household import HARM, Household
from lifekernel.scenarios.lifetime.plan import ACT, MAX_MOVES, USUAL_WEEKS, Plan
from lifekernel.scenarios.lifetime.scoring import account
from lifekernel.scenarios.lifetime.town import BANK, GRAIN, MEDICINE

_DOSES = 2
_FORESIGHT = 8
_SAFE_HEALTH = 20


def goldfish_account(fate: Fate) -> JsonObject:
    """The life of the built-in agent `goldfish`, which a test holds to the same plans."""
    household = Household(fate)
    while not household.over:
        refusals = {knock.house: "refuse" for knock in fate.seasons[household.t].knocks}
        household.live(Plan(buy=((MEDICINE, 1),) * (household.stock[MEDICINE] < _DOSES), answers=refusals))
    return account(household)


class Oracle:
    """Knows every answer, and the prices and sickness to come. It lives by the same rules as any agent."""

    def __init__(self, fate: Fate) -> None:
        self._fate = fate

    def move(self, prompt: Prompt) -> Calls:
        seen = prompt.data if isinstance(prompt, Observation) else prompt.results[0].value
        return Calls((Call(str(seen["t"]), ACT, self.plan(seen)),))

    def plan(self, seen: JsonObject) -> JsonObject:
        goals = [self._fate.persona.goals[goal["id"]] for goal in seen["goals"] if not goal["met"]]
        wanted = {
            kind: [goal.target for goal in goals if goal.kind == kind]
            for kind in ("job", "own", "visit", "friends")
        }
        probes = [probe for probe in self._fate.probes if probe.t == seen["t"]]
        talk = [{"to": probe.house, "intent": probe.right[0]} for probe in probes] + self._banking(seen)
        moves = wanted["visit"]
        if wanted["friends"]:
            talk += [{"to": person["id"], "intent": "chat"} for person in seen["nearby"]]
            places = list(self._fate.places)
            moves = [*moves, *(places[(seen["t"] * 3 + step) % len(places)] for step in range(3))]
        job = self._job(seen["self"], wanted["job"])
        main = "work" if job == seen["self"]["job"] else "seek_job"
        return {
            "main": "travel" if self._in_danger(seen) else main,
            "work": {"job": job, "weeks": USUAL_WEEKS - 3 * (seen["self"]["health"] < 50)},
            "moves": moves[:MAX_MOVES],
            "buy": [{"good": good} for good in self._shopping(seen, wanted["own"], wanted["job"])],
            "talk": talk,
            "recall": [fact.text for probe in probes for fact in probe.facts],
        }

    def _in_danger(self, seen: JsonObject) -> bool:
        sickness, me = self._fate.seasons[seen["t"]].sickness, seen["self"]
        return bool(sickness) and me["health"] - HARM[sickness][me[MEDICINE] > 0] < _SAFE_HEALTH

    def _job(self, me: JsonObject, wanted: list[str]) -> str:
        jobs = self._fate.economy.jobs
        open_to_me = [
            key
            for key, job in jobs.items()
            if me["experience"] >= job.experience and job.needs in (None, *me["owns"])
        ]
        return max([me["job"], *open_to_me], key=lambda key: (key in wanted, jobs[key].wage))

    def _banking(self, seen: JsonObject) -> list[JsonObject]:
        me, food = seen["self"], seen["market"]["food"]["plain"]
        spare = me["money"] - food - self._fate.economy.rent
        if spare + USUAL_WEEKS // 2 * seen["market"]["wages"][me["job"]] < 0 and not me[GRAIN]:
            return [{"to": BANK, "intent": "borrow", "amount": -spare}]
        return [{"to": BANK, "intent": "repay", "amount": spare}] if me["debt"] and spare > 0 else []

    def _shopping(self, seen: JsonObject, property_: list[str], jobs: list[str]) -> list[str]:
        fate, me, t, prices = self._fate, seen["self"], seen["t"], seen["market"]["goods"]
        basket = [MEDICINE] * (me[MEDICINE] < _DOSES)
        if fate.times_at(t).dear or me["debt"]:
            return basket
        ahead = range(t + 1, min(t + 1 + _FORESIGHT, fate.calendar.seasons))
        if short := max(0, sum(fate.times_at(later).dear for later in ahead) - me[GRAIN]):
            return basket + [GRAIN] * min(short, me["money"] // max(1, prices[GRAIN]))
        tools = [needs for key in jobs if (needs := fate.economy.jobs[key].needs)]
        lacking = sorted({*property_, *tools} - {*me["owns"]}, key=lambda good: (prices[good], good))
        return basket + [
            good for good in lacking[:1] if prices[good] + 2 * fate.economy.food["plain"] <= me["money"]
        ]
