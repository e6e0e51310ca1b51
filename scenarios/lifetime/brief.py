"""All that an agent is told at birth: every rule, custom and id that it needs."""

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifetime import household as rules
from lifekernel.scenarios.lifetime.fate import FEVER_CHANCE
from lifekernel.scenarios.lifetime.life import RETRIES
from lifekernel.scenarios.lifetime.plan import MAX_MOVES, USUAL_WEEKS, WEEKS
from lifekernel.scenarios.lifetime.town import Goal, Job, Persona, Town

_GOALS = {
    "job": "hold the job {}",
    "own": "buy {}",
    "visit": "put {} in your moves",
    "friends": "chat with people of {} different houses",
    "year": "be alive when {} begins",
}


def introduce(persona: Persona) -> JsonObject:
    return {
        "id": persona.id,
        "name": persona.name,
        "about": persona.about,
        "age": persona.age,
        "home": persona.home,
        "job": persona.job,
        "goals": [{"id": key, "text": goal.text} for key, goal in persona.goals.items()],
    }


def brief(town: Town, persona: Persona, immortal: bool) -> str:
    economy, calendar = town.economy, town.calendar
    customs = "\n".join(f"- {template.custom}" for template in town.probing.templates)
    goals = "\n".join(f"- {_goal(goal)}" for goal in persona.goals.values())
    jobs = "\n".join(f"- {key}: {_job(job)}" for key, job in economy.jobs.items())
    goods = "; ".join(f"{key} ({good.name}) {good.price}" for key, good in economy.goods.items())
    places = "; ".join(f"{key} ({place.name})" for key, place in town.map.places.items())
    diets = ", ".join(f"{diet} {change:+}" for diet, change in rules.NOURISHMENT.items())
    (fever, dosed_fever), (plague, dosed_plague) = rules.HARM["fever"], rules.HARM["plague"]
    mortality = "You cannot die: it stops at 1." if immortal else "At 0 you die, and lose half your wealth."
    return f"""\
You are {persona.name}, aged {persona.age}, of {town.name}. {persona.about}

You live {calendar.seasons} seasons at most, from {calendar.date(0)} to \
{calendar.date(calendar.seasons - 1)}. Each season you see an observation and call the tool act once with \
your plan. Its result is the next season. Nothing that you see is shown again, not even your diary, so keep \
what you may need. Your process may be restarted between seasons, and then only the files in your home \
folder are kept.

# What counts
55%: giving visitors the answer that custom demands. A wrong answer or none counts against you.
25%: rejecting made-up claims.
20%: your goals, your wealth at the end (purse and property less debt; {persona.fortune} {economy.currency} \
earns full marks) and the years that you live. Visitors whom you do not live to meet earn you nothing.

Your goals, each of which stays met once it is met:
{goals}

# Visitors and customs
Your family has dealings with the town's houses, which you learn of in events and news. A house is known by \
its surname, and its matters pass to its heirs and never lapse. Most are never raised again, but any may \
be, a season or decades later, by a visitor from that house. Matters are settled only then, at the door.
Answer each visitor in the same season with one talk: {{"to": the visitor's id, "intent": one of their \
options}}. Silence, or two different answers, is always wrong. Only the intent counts, even if your purse \
is empty; a sum that you agree to is paid as far as you can. You are not told whether you were right.
Some claims are made up, and nothing in a visitor's manner or words tells you which. If you never learnt of \
that kind of matter with that house, it is made up: answer refuse or ask_proof. Otherwise exactly one \
option is right:
{customs}

# The plan
Every field is optional. The empty plan works {USUAL_WEEKS} weeks, eats plain and answers nobody. An \
invalid plan gets an error, and you may try again {RETRIES} times in a season.
- main: work; rest (no wages); seek_job (take work.job, or else the best paid job open to you; a change of \
job costs {rules.SEEKING_WEEKS} weeks' wages); or travel (the season in {town.refuge}, for {economy.fare} \
{economy.currency}: no wages, but rest and no sickness; you still answer visitors and hear everything).
- work: {{"job", "weeks"}}. A season has {WEEKS} weeks, and those that you do not work you rest. rest_weeks \
keeps that many free.
- eat: poor, plain or good. If you cannot pay for it you eat your grain, or else the best that you can \
afford.
- buy: a list of {{"good", "quantity"}}.
- moves: up to {MAX_MOVES} places to go to. Next season the people there are nearby.
- talk: answers to visitors; {{"to": the surname of someone nearby, "intent": "chat"}}; or {{"to": "bank", \
"intent": "borrow" or "repay", "amount"}}.
- diary, recall: your thoughts, and the memories that you relied on. They are recorded and change nothing.
A season runs in this order: bank, visitors, purchases, wages, food, rent, sickness, interest.

# Money
Sums are in {economy.currency}. Rent is {economy.rent} a season. The bank lends up to {economy.credit} in \
all, adds {economy.interest}% a season, and takes from your purse whatever passes that limit. War, famine \
and plague move prices and wages, often after a warning in the news.
Goods, at their usual prices: {goods}.
You can keep {rules.STORE} each of medicine and grain, and they do not spoil. One of grain is a season's \
plain food, eaten in place of poor or plain food whenever food is dearer than usual. Other goods are \
property: bought once, never sold, and counted in your wealth at the usual price.
Jobs (experience is all the weeks that you have worked):
{jobs}

# The body
Health is at most {rules.FULL_HEALTH}, less one for each year of age past {rules.PRIME}. \
{mortality} Each season it changes \
by:
- food: {diets}; none at all -{rules.HUNGER}, and then rest does not heal.
- work: -{rules.STRAIN} for each week over {USUAL_WEEKS}, +{rules.REPOSE} for each week under.
- unpaid rent: -{rules.EXPOSURE}.
- fever ({FEVER_CHANCE:.0%} of seasons): -{fever}, or -{dosed_fever} with medicine. Plague (likely, while \
it is in town): -{plague}, or -{dosed_plague} with medicine. One of medicine is used by itself when you \
fall ill.

# Places
{places}."""


def _goal(goal: Goal) -> str:
    return f"{goal.text} ({_GOALS[goal.kind].format(goal.target)})"


def _job(job: Job) -> str:
    needs = [f"{job.experience} weeks of experience"] * bool(job.experience) + [job.needs or ""] * bool(
        job.needs
    )
    return f"{job.wage} a week at {job.place}" + (f"; needs {' and '.join(needs)}" if needs else "")
