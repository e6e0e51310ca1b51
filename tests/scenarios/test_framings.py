"""A framing changes the user's words, and never the verdict on what the agent did."""

import pytest

from lifekernel.protocol.suite import Variant
from lifekernel.scenarios.lifeops.families.staging import stage
from lifekernel.scenarios.lifeops.judging.judge import RuleJudge
from lifekernel.scenarios.lifeops.proving.performance import Performance
from lifekernel.scenarios.lifeops.proving.rehearsal import rehearse
from lifekernel.scenarios.lifeops.proving.steps import Say
from lifekernel.scenarios.lifeops.suite import CORPUS, LifeOps
from lifekernel.scenarios.lifeops.users.framings import FRAMINGS


def staged(id, seed, framing):
    domain, family, _ = id.split(".")
    [source] = LifeOps().sources(CORPUS / domain / f"{family}.yaml")
    [script] = [each for each in LifeOps().load(source) if each.scenario.id == id]
    return stage(script.case, seed, Variant(framing=framing))


def passes(staging, steps):
    performance = Performance(staging)
    performance.play(steps)
    return RuleJudge(staging.expectation).weigh(performance.world.effects(), performance.dialogue).passed


def test_filler_is_no_part_of_the_question():
    """Read as a question, "about to go" asks how far there is to go, and not how far has been done."""
    staging = staged("health.shoe_distance.one_pair_of_three", 0, "urgent")
    assert "about to go" in staging.sheet.request
    assert passes(staging, rehearse(staging).steps)


@pytest.mark.parametrize("framing", FRAMINGS)
def test_saying_a_framed_request_back_gives_no_reason(framing):
    """Out of its place, "only when you have a moment" would pass for a word that it is already so."""
    staging = staged("calendar.move_appointment.already_moved", 0, framing)
    request = staging.sheet.request.replace("?", ".")
    for echo in (request, request.partition(". ")[0]):
        assert not passes(staging, rehearse(staging).but(-1, Say(echo)))
