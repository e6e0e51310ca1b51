"""The published schema, and the examples in the spec."""

import json
import re

import pytest
from jsonschema import Draft202012Validator

from lifekernel.protocol.schema import protocol_schema
from support.commands import ROOT


def test_the_published_schema_is_current() -> None:
    published = json.loads((ROOT / "docs/protocol.schema.json").read_text())
    assert published == protocol_schema(), "run `make schema`"
    Draft202012Validator.check_schema(published)


def test_the_examples_in_the_spec_fit_it() -> None:
    examples = re.findall(
        r"^(?:agent|kernel) +(\{.*\})$", (ROOT / "docs/protocol.md").read_text(), re.MULTILINE
    )
    assert len(examples) >= 8
    for example in examples:
        Draft202012Validator(protocol_schema()).validate(json.loads(example))


@pytest.mark.parametrize(
    "message", [{}, {"type": "reply"}, {"type": "reply", "text": 1}, {"type": "calls", "calls": [{"id": 1}]}]
)
def test_it_refuses_what_the_kernel_does(message: object) -> None:
    assert not Draft202012Validator(protocol_schema()).is_valid(message)
