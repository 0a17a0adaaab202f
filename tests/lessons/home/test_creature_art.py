import random
from itertools import pairwise

import pytest

from pylab.lessons.home.creature_art import SHADE_RAMPS, get_creature_sprite, rasterize_creature
from pylab.lessons.home.creatures import CREATURE_COUNT, LEVEL_COUNT, TRAITS, replace_level


def compute_luma(colour):
    return sum(weight * channel for weight, channel in zip((0.299, 0.587, 0.114), bytes.fromhex(colour[1:])))


@pytest.mark.parametrize("species", SHADE_RAMPS)
def test_shade_darkens_at_every_level_in_greyscale(species):
    assert all(compute_luma(a) - compute_luma(b) > 7 for a, b in pairwise(SHADE_RAMPS[species]))


@pytest.mark.parametrize("species", SHADE_RAMPS)
def test_every_level_has_its_own_picture_inside_the_frame(species):
    for creature in (CREATURE_COUNT - 1, *random.Random(0).sample(range(CREATURE_COUNT), 3)):
        for trait in TRAITS:
            variants = [replace_level(creature, trait, level) for level in range(LEVEL_COUNT)]
            assert len({get_creature_sprite(species, variant) for variant in variants}) == LEVEL_COUNT
            assert all(
                -19 <= x < 19 and -35 <= y < 0 for each in variants for x, y in rasterize_creature(species, each)
            )
