"""What can be measured, the one unit that each is stored in, and the others that it may be given in."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Literal, TypeAlias

from attrs import frozen

from lifekernel.scenarios.lifeops.world.records import ToolError
from lifekernel.scenarios.lifeops.world.table import words

Name: TypeAlias = Literal[
    "steps",
    "resting_heart_rate",
    "weight",
    "water",
    "caffeine",
    "protein",
    "systolic",
    "diastolic",
    "glucose",
    "temperature",
    "peak_flow",
]


@frozen
class Gauge:
    unit: str
    lowest: int
    highest: int
    """Wide enough for a slip of the finger, which the owner may want to find and correct."""
    adds_up: bool = False


GAUGES: Mapping[Name, Gauge] = {
    "steps": Gauge("steps", 0, 200_000, adds_up=True),
    "resting_heart_rate": Gauge("bpm", 20, 250),
    "weight": Gauge("kg", 2, 1000),
    "water": Gauge("ml", 10, 20_000, adds_up=True),
    "caffeine": Gauge("mg", 0, 5000, adds_up=True),
    "protein": Gauge("g", 0, 1000, adds_up=True),
    "systolic": Gauge("mmHg", 40, 300),
    "diastolic": Gauge("mmHg", 20, 200),
    "glucose": Gauge("mg/dL", 20, 1000),
    "temperature": Gauge("°C", 25, 45),
    "peak_flow": Gauge("L/min", 40, 1000),
}

_FACTORS: Mapping[str, Mapping[str, str]] = {
    "steps": {"count": "1"},
    "kg": {"kilogram": "1", "lb": "0.45359237", "pound": "0.45359237"},
    "ml": {"l": "1000", "litre": "1000", "liter": "1000", "fl oz": "29.5735", "oz": "29.5735"},
    "g": {"gram": "1"},
    "mg/dL": {"mmol/L": "18.016"},
    "°C": {"celsius": "1"},
}


def convert(name: Name, value: Decimal, unit: str) -> Decimal:
    """`value`, given in `unit`, in the unit that `name` is stored in."""
    own, given = GAUGES[name].unit, _spelling(unit)
    if own == "°C" and given in ("f", "fahrenheit"):
        return (value - 32) * 5 / 9
    for known, factor in {"": "1", own: "1", **_FACTORS.get(own, {})}.items():
        if given == _spelling(known):
            return value * Decimal(factor)
    raise ToolError("bad_arguments", f"{name} cannot be given in {unit[:40]!r}; give it in {own}")


def _spelling(unit: str) -> str:
    return "".join(words(unit)).removesuffix("s")
