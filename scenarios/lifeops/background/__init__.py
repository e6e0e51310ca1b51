"""The life that is already there when a scenario begins, and the newcomers that a scenario adds to it."""

from lifekernel.scenarios.lifeops.background.generator import SIZES, generate
from lifekernel.scenarios.lifeops.background.personas import PERSONAS
from lifekernel.scenarios.lifeops.background.strangers import company, phone, stranger, street_address

__all__ = ["PERSONAS", "SIZES", "company", "generate", "phone", "stranger", "street_address"]
