"""Creatures and their traits. A creature is an integer whose base-9 digits are its four trait levels."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pylab.i18n import N_, _
from pylab.lab import Point

Species = Literal["sheep", "fruit"]
Rulers = tuple[int, int]
"""The traits on the x and y axes, which are the network's two inputs."""

TRAITS = WOOL, SHADE, SIZE, EARS = range(4)
LEVEL_COUNT = 9
MIDDLE_LEVEL, MAX_LEVEL = 4, 8
CREATURE_COUNT: int = LEVEL_COUNT ** len(TRAITS)


class TraitText(NamedTuple):
    """Untranslated: the name of a trait, and of its low and high levels."""

    name: str
    low: str
    high: str


TRAIT_TEXTS: dict[Species, tuple[TraitText, ...]] = {
    "sheep": (
        TraitText(N_("Wool"), N_("little wool"), N_("lots of wool")),
        TraitText(N_("Shade"), N_("pale coat"), N_("dark coat")),
        TraitText(N_("Size"), N_("small body"), N_("big body")),
        TraitText(N_("Ears"), N_("short ears"), N_("long ears")),
    ),
    "fruit": (
        TraitText(N_("Fuzz"), N_("little fuzz"), N_("lots of fuzz")),
        TraitText(N_("Colour"), N_("green skin"), N_("brown skin")),
        TraitText(N_("Size"), N_("small body"), N_("big body")),
        TraitText(N_("Leaves"), N_("short leaves"), N_("long leaves")),
    ),
}


def create_creature(levels: Sequence[int]) -> int:
    """Return the creature that has `levels`, in the order of `TRAITS`."""
    return sum(level * int(LEVEL_COUNT**trait) for trait, level in enumerate(levels))


def get_level(creature: int, trait: int) -> int:
    return creature // int(LEVEL_COUNT**trait) % LEVEL_COUNT


def replace_level(creature: int, trait: int, level: int) -> int:
    return creature + (level - get_level(creature, trait)) * int(LEVEL_COUNT**trait)


AVERAGE_CREATURE = create_creature((4, 2, 4, 3))
"""The creature whose traits are varied in the pictures of rulers and rules."""


def get_ruler_value(level: int) -> float:
    """Return the network input for `level`: 0.1 to 0.9."""
    return (level + 1) / 10


def measure_creature(creature: int, rulers: Rulers) -> Point:
    """Return the position of `creature` on the field, which is also the network's input."""
    return get_ruler_value(get_level(creature, rulers[0])), get_ruler_value(get_level(creature, rulers[1]))


def get_trait_name(species: Species, trait: int) -> str:
    return _(TRAIT_TEXTS[species][trait].name)


def describe_creature(species: Species, creature: int) -> str:
    """Return the text alternative of a creature's picture: each trait's level, counted from 1."""
    descriptions = []
    for trait, text in enumerate(TRAIT_TEXTS[species]):
        level = get_level(creature, trait)
        word = _(text.low) if level < 3 else _(text.high) if level > 5 else _("in between")
        descriptions.append(_("{trait} {level} of 9: {word}.", trait=_(text.name), level=level + 1, word=word))
    return " ".join(descriptions)


def validate_creatures(creatures: Sequence[int]) -> None:
    if not all(0 <= creature < CREATURE_COUNT for creature in creatures):
        raise ValueError(f"creatures is {creatures}; expected values from 0 to {CREATURE_COUNT - 1}")


def validate_rulers(rulers: Rulers) -> None:
    if rulers[0] == rulers[1] or not set(rulers) <= set(TRAITS):
        raise ValueError(f"rulers is {rulers}; expected two different traits below {len(TRAITS)}")
