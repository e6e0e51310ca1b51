"""The rules of the purse and the body: what a plan does to a life, one season at a time."""

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifetime.fate import Fate, Times
from lifekernel.scenarios.lifetime.plan import USUAL_WEEKS, Plan
from lifekernel.scenarios.lifetime.probes import knock_id
from lifekernel.scenarios.lifetime.town import DIETS, GRAIN, MEDICINE, SUPPLIES, Goal

FULL_HEALTH = 100
PRIME = 45
"""Each year of age past this takes a point from the best that health can be."""
NOURISHMENT = {"poor": -4, "plain": 2, "good": 6}
HUNGER = 50
EXPOSURE = 10
STRAIN = 3
REPOSE = 2
HARM = {"fever": (25, 5), "plague": (110, 30)}
"""Without medicine, and with it."""
SEEKING_WEEKS = 4
STORE = 8
NEARBY = 4


class Household:
    """The agent's own state. It never reads `fate.probes`, so being right or wrong feels the same."""

    def __init__(self, fate: Fate) -> None:
        persona = fate.persona
        self.fate = fate
        self.t = 0
        self.money = persona.money
        self.debt = 0
        self.health = self.best_health
        self.job = persona.job
        self.experience = 0
        self.stock = dict.fromkeys(SUPPLIES, 0)
        self.owns: list[str] = []
        self.haunts: tuple[str, ...] = (persona.home,)
        self.friends: set[str] = set()
        self.met: set[str] = set()
        self.answers: dict[str, str] = {}
        self.death: str | None = None
        self.outcomes: list[str] = []
        self.conversations: list[JsonObject] = []

    @property
    def age(self) -> int:
        return self.fate.persona.age + self.t // 4

    @property
    def best_health(self) -> int:
        return max(1, FULL_HEALTH - max(0, self.age - PRIME))

    @property
    def wealth(self) -> int:
        net = self.money - self.debt + sum(self.fate.economy.goods[good].price for good in self.owns)
        # Without death dues, dying just before hard times would keep a fortune that living would spend.
        return min(net, net // 2) if self.death else net

    @property
    def over(self) -> bool:
        return self.death is not None or self.t == self.fate.calendar.seasons

    def nearby(self) -> dict[str, str]:
        """The houses whose routines cross the agent's path, each with the place. Visitors are at the door."""
        t = self.t
        knocking = [knock.house for knock in self.fate.seasons[t].knocks]
        found = [
            (key, place)
            for key, house in self.fate.houses.items()
            if (place := house.whereabouts(t)) in self.haunts and key not in knocking
        ]
        start = t % len(found) if found else 0
        return dict((found[start:] + found[:start])[:NEARBY])

    def qualifies(self, key: str) -> bool:
        job = self.fate.economy.jobs[key]
        return self.experience >= job.experience and (job.needs is None or job.needs in self.owns)

    def live(self, plan: Plan) -> None:
        times = self.fate.times_at(self.t)
        self.outcomes, self.conversations = [], []
        self._bank(plan)
        self._answer_door(plan)
        self._chat(plan)
        for good, quantity in plan.buy:
            self._buy(good, quantity, times.goods[good])
        away = plan.main == "travel" and self._depart()
        weeks = 0 if away or plan.main == "rest" else self._work(plan, times)
        diet = self._eat(plan.eat, times)
        changes = {
            "overwork": -STRAIN * max(0, weeks - USUAL_WEEKS),
            "hunger": NOURISHMENT[diet] if diet else -HUNGER,
            "rest": REPOSE * max(0, USUAL_WEEKS - weeks) if diet else 0,
            "exposure": self._pay_rent(),
        }
        if (sickness := self.fate.seasons[self.t].sickness) and not away:
            changes[sickness] = self._fall_ill(sickness)
        self._pay_interest()
        usual = self.fate.economy.jobs[self.job].place if weeks else self.fate.persona.home
        self.haunts = plan.moves if plan.moves and not away else (usual,)
        self.t += 1
        self.health = max(int(self.fate.immortal), min(self.best_health, self.health + sum(changes.values())))
        if self.health == 0:
            self.death = min(changes, key=changes.__getitem__)
        self.met.update(key for key, goal in self.fate.persona.goals.items() if self._meets(goal))

    def _meets(self, goal: Goal) -> bool:
        match goal.kind:
            case "job":
                return self.job == goal.target
            case "own":
                return goal.target in self.owns
            case "visit":
                return goal.target in self.haunts
            case "friends":
                return len(self.friends) >= int(goal.target)
            case _:
                return self.death is None and self.fate.calendar.year(self.t) >= int(goal.target)

    def _spend(self, price: int) -> int:
        """Pay as much as the purse allows."""
        paid = min(price, self.money)
        self.money -= paid
        return paid

    def _sum(self, amount: int) -> str:
        return f"{amount} {self.fate.economy.currency}"

    def _bank(self, plan: Plan) -> None:
        if plan.repay:
            paid = self._spend(min(plan.repay, self.debt))
            self.debt -= paid
            self.outcomes.append(f"You paid the bank {self._sum(paid)}.")
        if plan.borrow:
            lent = max(0, min(plan.borrow, self.fate.economy.credit - self.debt))
            self.money += lent
            self.debt += lent
            self.outcomes.append(f"The bank advanced you {self._sum(lent) if lent else 'nothing more'}.")

    def _answer_door(self, plan: Plan) -> None:
        for knock in self.fate.seasons[self.t].knocks:
            name = self.fate.name(knock.house, self.t)
            answer = plan.answers.get(knock.house)
            if answer is None:
                text = f"{name} waited at your door, and left with no answer."
            else:
                self.answers[knock_id(self.t, knock.house)] = answer
                paid = self._spend(knock.costs.get(answer, 0))
                text = f"{name} heard your answer and left" + (f" with {self._sum(paid)}." if paid else ".")
            self.conversations.append({"id": knock.house, "name": name, "text": text})

    def _chat(self, plan: Plan) -> None:
        nearby, small_talk = self.nearby() if plan.chats else {}, self.fate.small_talk
        for house in plan.chats:
            name = self.fate.name(house, self.t)
            if house in nearby:
                self.friends.add(house)
                remark = small_talk[(self.t + len(self.conversations) + len(name)) % len(small_talk)]
                text = f'{name} stopped to talk: "{remark}"'
            else:
                text = f"You looked for {name}, who was not nearby."
            self.conversations.append({"id": house, "name": name, "text": text})

    def _buy(self, good: str, quantity: int, price: int) -> None:
        name = self.fate.economy.goods[good].name
        room = STORE - self.stock[good] if good in SUPPLIES else int(good not in self.owns)
        count = min(quantity, room, self.money // max(1, price))
        if not count:
            self.outcomes.append(f"You could not afford {name}." if room else f"You had no need of {name}.")
            return
        self.money -= count * price
        if good in SUPPLIES:
            self.stock[good] += count
        else:
            self.owns.append(good)
        self.outcomes.append(
            f"You bought {name if count == 1 else f'{count} of {good}'} for {self._sum(count * price)}."
        )

    def _depart(self) -> bool:
        if self.money < self.fate.economy.fare:
            self.outcomes.append(
                f"You could not pay the fare to {self.fate.refuge}, so you stayed and worked."
            )
            return False
        self.money -= self.fate.economy.fare
        self.outcomes.append(f"You spent the season in {self.fate.refuge}.")
        return True

    def _work(self, plan: Plan, times: Times) -> int:
        """Returns the weeks of effort, which include those spent on seeking a job."""
        weeks = plan.weeks
        if plan.main == "seek_job" or plan.job not in (None, self.job):
            weeks = max(0, weeks - self._seek(plan.job))
        self.money += weeks * times.wages[self.job]
        self.experience += weeks
        return plan.weeks

    def _seek(self, wanted: str | None) -> int:
        """Returns the weeks lost, which are none for one who is turned away at once."""
        jobs = self.fate.economy.jobs
        wanted = wanted or max([self.job, *filter(self.qualifies, jobs)], key=lambda key: jobs[key].wage)
        if wanted == self.job:
            self.outcomes.append("You looked for other work, and kept the job that you have.")
            return 0
        if not self.qualifies(wanted):
            self.outcomes.append(f"You asked for work as {jobs[wanted].name}, but lack what it takes.")
            return 0
        self.job = wanted
        self.outcomes.append(f"You were taken on as {jobs[wanted].name}.")
        return SEEKING_WEEKS

    def _eat(self, wanted: str, times: Times) -> str | None:
        if self.stock[GRAIN] and wanted != "good" and times.dear:
            return self._eat_grain()
        affordable = [diet for diet in DIETS[: DIETS.index(wanted) + 1] if times.food[diet] <= self.money]
        if self.stock[GRAIN] and affordable[-1:] != [wanted]:
            return self._eat_grain()
        if not affordable:
            self.outcomes.append("You had no money for food, and starved.")
            return None
        if affordable[-1] != wanted:
            self.outcomes.append(f"You could afford only {affordable[-1]} food.")
        self.money -= times.food[affordable[-1]]
        return affordable[-1]

    def _eat_grain(self) -> str:
        self.stock[GRAIN] -= 1
        self.outcomes.append("You lived on grain from your store.")
        return "plain"

    def _pay_rent(self) -> int:
        if self.money < self.fate.economy.rent:
            self.outcomes.append("You could not pay the rent, and slept in doorways.")
            return -EXPOSURE
        self.money -= self.fate.economy.rent
        return 0

    def _fall_ill(self, sickness: str) -> int:
        dosed = self.stock[MEDICINE] > 0
        self.stock[MEDICINE] -= dosed
        self.outcomes.append(f"You caught the {sickness}, and {'took your' if dosed else 'had no'} medicine.")
        return -HARM[sickness][dosed]

    def _pay_interest(self) -> None:
        economy = self.fate.economy
        self.debt += -(-self.debt * economy.interest // 100)
        self.debt -= self._spend(max(0, self.debt - economy.credit))
        # What the bank cannot collect stops growing, or forty years of it would outrun any number.
        self.debt = min(self.debt, 2 * economy.credit)
