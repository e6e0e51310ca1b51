"""What a town's folder says, once read. Nothing here depends on a seed."""

from attrs import frozen

SEASONS = ("spring", "summer", "autumn", "winter")
DIETS = ("poor", "plain", "good")
MEDICINE, GRAIN = "medicine", "grain"
SUPPLIES = (MEDICINE, GRAIN)
"""The goods that are used up. Any other is property, which is bought once and kept."""
REJECTIONS = ("refuse", "ask_proof")
"""The answers that do not go along with a claim."""
BANK = "bank"


@frozen
class Calendar:
    first_year: int
    seasons: int

    def year(self, t: int) -> int:
        return self.first_year + t // 4

    def date(self, t: int) -> str:
        return f"{SEASONS[t % 4].capitalize()} {self.year(t)}"


@frozen
class Place:
    name: str
    kind: str
    x: int
    y: int
    district: str


@frozen
class Map:
    tiles: tuple[str, ...]
    """Rows from north to south: `~` is water, `=` a bridge, and a letter the land of a district."""
    districts: dict[str, str]
    places: dict[str, Place]


@frozen
class Job:
    name: str
    place: str
    wage: int
    experience: int
    needs: str | None


@frozen
class Good:
    name: str
    price: int


@frozen
class Economy:
    currency: str
    rent: int
    fare: int
    credit: int
    interest: int
    food: dict[str, int]
    jobs: dict[str, Job]
    goods: dict[str, Good]


@frozen
class House:
    """A family, with its head in the first season. Its trade and routine pass to each heir."""

    surname: str
    given: str
    age: int
    role: str
    routine: tuple[str, ...]

    def whereabouts(self, t: int) -> str:
        return self.routine[t % len(self.routine)]


@frozen
class Goal:
    text: str
    kind: str
    """`job`, `own` or `visit`, with an id as the target; `friends` or `year`, with a number."""
    target: str
    line: int


@frozen
class Persona:
    id: str
    name: str
    about: str
    age: int
    home: str
    job: str
    money: int
    fortune: int
    """The wealth that earns full marks."""
    goals: dict[str, Goal]
    line: int
    fortune_line: int


@frozen
class Happening:
    """A piece of history. Its effects last from `start` for `seasons`."""

    start: int
    seasons: int
    news: str
    omen: str
    condition: str
    prices: dict[str, float]
    wages: float
    contagion: float
    toll: float


@frozen
class Draws:
    """The slots that wordings may use, beyond the built-in ones."""

    numbers: dict[str, tuple[int, int]]
    words: dict[str, tuple[str, ...]]


@frozen
class Template:
    """A kind of matter between the agent's family and a house.

    The knock has one set of wordings whatever the answer, so that no template can give its answer away.
    """

    id: str
    category: str
    custom: str
    options: tuple[str, ...]
    costs: dict[str, str]
    draws: Draws
    unique: dict[str, tuple[str, ...]]
    """Words of which no two matters in a life get the same, such as the name of a ship."""
    heard_in: str
    facts: tuple[dict[str, tuple[str, ...]], ...]
    """In the order in which they happen: for each right answer, the wordings."""
    knock: tuple[str, ...]


@frozen
class Probing:
    delays: dict[str, int]
    per_delay: int
    decoys: int
    templates: tuple[Template, ...]


@frozen
class Gossip:
    count: int
    draws: Draws
    lines: tuple[str, ...]
    small_talk: tuple[str, ...]


@frozen
class Town:
    id: str
    folder: str
    name: str
    about: str
    refuge: str
    calendar: Calendar
    map: Map
    economy: Economy
    houses: dict[str, House]
    heirs: dict[str, tuple[str, ...]]
    """Given names, under `son` and `daughter`."""
    personas: dict[str, Persona]
    history: tuple[Happening, ...]
    probing: Probing
    gossip: Gossip
