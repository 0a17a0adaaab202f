"""Samples the creatures of a day and of a night."""

from collections.abc import Callable, Collection, Sequence

from pylab.lessons.home.creatures import CREATURE_COUNT, SHADE, get_level, measure_creature, replace_level
from pylab.lessons.home.nights import HILL_FLOCK_CELLS, HILL_FLOCK_MIN_SHADE, Cell, Night
from pylab.nn.rng import Mulberry32

TEST_SET_SIZE = 20
_DISTINCT_POSITION_TRIES = 60
_CELL_TRIES = 400


def is_hill_flock(creature: int) -> bool:
    return get_level(creature, SHADE) >= HILL_FLOCK_MIN_SHADE


class CreatureSampler:
    """Samples unambiguous creatures without replacement, avoiding `excluded_creatures`."""

    def __init__(self, night: Night, seed: int, excluded_creatures: Collection[int] = ()) -> None:
        self._night, self._rng, self._excluded = night, Mulberry32(seed), set(excluded_creatures)
        self._positions: set[tuple[float, float]] = set()

    def sample_in_cell(self, cell: Cell) -> list[int]:
        """Return one creature at `cell` of the night's rulers, or none if all of them are excluded."""
        for _ in range(_CELL_TRIES):
            creature = self._rng.randrange(CREATURE_COUNT)
            for trait, level in zip(self._night.rulers, cell):
                creature = replace_level(creature, trait, level)
            if creature not in self._excluded:
                return [self._take_creature(creature)]
        return []

    def sample_class(self, label: int, is_eligible: Callable[[int], bool] = lambda _creature: True) -> int:
        """Return an eligible creature that has `label`, if possible at a position that no earlier sample has."""
        rule, try_count = self._night.rule, 0
        while True:
            creature = self._rng.randrange(CREATURE_COUNT)
            if rule and (rule.get_label(creature) != label or rule.is_ambiguous(creature)):
                continue
            if creature not in self._excluded and is_eligible(creature):
                try_count += 1
                is_distinct = measure_creature(creature, self._night.rulers) not in self._positions
                if is_distinct or try_count > _DISTINCT_POSITION_TRIES:
                    return self._take_creature(creature)

    def sample_balanced(self, count: int, initial_creatures: Sequence[int] = ()) -> list[int]:
        """Return `initial_creatures` and `count` new ones of alternating labels, shuffled together."""
        offset = self._rng.randrange(2)
        creatures = [*initial_creatures, *(self.sample_class((index + offset) % 2) for index in range(count))]
        self._rng.shuffle(creatures)
        return creatures

    def sample_test_set(self) -> list[int]:
        """Return a night's creatures. With sampling bias, the under-represented friends are a minority of them."""
        if self._night.flaw != "sampling_bias":
            return self.sample_balanced(TEST_SET_SIZE)
        creatures = [creature for cell in HILL_FLOCK_CELLS for creature in self.sample_in_cell(cell)]
        creatures += [self.sample_class(1, lambda creature: not is_hill_flock(creature)) for _ in range(8)]
        creatures += [self.sample_class(0, is_hill_flock) for _ in range(TEST_SET_SIZE - len(creatures) - 1)]
        creatures.append(self.sample_class(0, lambda creature: not is_hill_flock(creature)))
        return self.sample_balanced(0, creatures)

    def _take_creature(self, creature: int) -> int:
        self._excluded.add(creature)
        self._positions.add(measure_creature(creature, self._night.rulers))
        return creature
