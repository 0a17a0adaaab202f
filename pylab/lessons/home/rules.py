"""The hidden truth of a night: which creatures are friends."""

from dataclasses import dataclass
from typing import NamedTuple

from pylab.i18n import _
from pylab.lessons.home.creatures import AVERAGE_CREATURE, MAX_LEVEL, TRAIT_TEXTS, Species, get_level, replace_level


class Condition(NamedTuple):
    """The level of `trait` is from `low` to `high`, inclusive."""

    trait: int
    low: int
    high: int

    def is_met(self, creature: int) -> bool:
        return self.low <= get_level(creature, self.trait) <= self.high

    @property
    def typical_level(self) -> int:
        return 0 if self.low == 0 else MAX_LEVEL if self.high == MAX_LEVEL else (self.low + self.high) // 2

    @property
    def failing_levels(self) -> list[int]:
        """The ends of the ruler that do not meet the condition."""
        return [level for level in (0, MAX_LEVEL) if not self.low <= level <= self.high]


def require_high(trait: int) -> Condition:
    return Condition(trait, 5, MAX_LEVEL)


def require_low(trait: int) -> Condition:
    return Condition(trait, 0, 3)


def require_middle(trait: int) -> Condition:
    return Condition(trait, 3, 5)


@dataclass(frozen=True)
class Rule:
    """A friend meets all `conditions` or, if `is_disjunction`, at least one."""

    conditions: tuple[Condition, ...]
    is_disjunction: bool = False

    def get_label(self, creature: int) -> int:
        """Return 1 for a friend, and otherwise 0."""
        return int((any if self.is_disjunction else all)(each.is_met(creature) for each in self.conditions))

    def is_ambiguous(self, creature: int) -> bool:
        """Return whether `creature` is at a level just outside a condition. Such creatures never appear."""
        return any(get_level(creature, trait) in (low - 1, high + 1) for trait, low, high in self.conditions)

    @property
    def fence_count(self) -> int:
        """The number of straight boundaries between friends and others."""
        return sum(len(condition.failing_levels) for condition in self.conditions)

    @property
    def traits(self) -> set[int]:
        return {condition.trait for condition in self.conditions}

    def describe_friends(self, species: Species) -> str:
        """Return the translated conditions, of which there are at most two."""
        phrases = []
        for trait, low, high in self.conditions:
            text = TRAIT_TEXTS[species][trait]
            middle_phrase = f"{_(text.name)}: {_('in between')}"
            phrases.append(_(text.low) if low == 0 else _(text.high) if high == MAX_LEVEL else middle_phrase)
        if len(phrases) == 1:
            return phrases[0]
        values = {"first": phrases[0], "second": phrases[1]}
        return _("{first} OR {second}", **values) if self.is_disjunction else _("{first} AND {second}", **values)

    def get_prototypes(self, label: int) -> list[int]:
        """Return one clear creature for each way of having `label`."""
        base = AVERAGE_CREATURE
        for each in self.conditions:
            base = replace_level(
                base, each.trait, each.failing_levels[0] if self.is_disjunction else each.typical_level
            )
        if label != self.is_disjunction:
            return [base]
        return [
            replace_level(base, each.trait, level)
            for each in self.conditions
            for level in ([each.typical_level] if label else each.failing_levels)
        ]
