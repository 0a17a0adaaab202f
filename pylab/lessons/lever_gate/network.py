"""The network behind the gate: XOR from three step neurons, with weights set by hand."""

from dataclasses import dataclass
from functools import cache

from pylab.lab import Dataset, Network, TrainingConfig, TrainingRun

Levers = tuple[int, int]
"""Lever A and lever B: 1 is pulled."""

TARGETS: dict[Levers, int] = {(0, 0): 0, (0, 1): 1, (1, 0): 1, (1, 1): 0}
ROWS = tuple(TARGETS)
NEITHER, BOTH = ROWS[0], ROWS[-1]
DATASET = Dataset.from_rows((*row, target) for row, target in TARGETS.items())

DIAL_WEIGHTS = (-2.0, -1.5, -1.0, -0.5, 0.0)
"""The dial's positions: values of the output unit's weight on the second hidden unit."""
INITIAL_WEIGHT, HALVED_WEIGHT = -2.0, -1.0
GATE_LAMP = 2
"""Lamps 0 and 1 are hidden, and the last works the gate."""


def build_network(dial: float = INITIAL_WEIGHT) -> Network:
    return Network([[[1.0, 1.0, -0.5], [1.0, 1.0, -1.5]], [[1.0, dial, -0.5]]], "step", "step")


def get_unit(lamp: int, dial: float = INITIAL_WEIGHT) -> list[float]:
    """Return the two weights and the bias of unit `lamp`."""
    return [unit for layer in build_network(dial).layers for unit in layer][lamp]


@dataclass(frozen=True)
class RowResult:
    """One row of the test record: each unit's weighted sum and activation."""

    levers: Levers
    sums: tuple[float, ...]
    lamps: tuple[int, ...]

    @property
    def output(self) -> int:
        return self.lamps[GATE_LAMP]

    @property
    def target(self) -> int:
        return TARGETS[self.levers]

    @property
    def is_correct(self) -> bool:
        return self.output == self.target

    def get_inputs(self, lamp: int) -> tuple[int, ...]:
        return self.lamps[:GATE_LAMP] if lamp == GATE_LAMP else self.levers


@cache
def evaluate_row(levers: Levers, dial: float = INITIAL_WEIGHT) -> RowResult:
    sums, activations = zip(*(pair for layer in build_network(dial).trace(levers) for pair in layer))
    return RowResult(levers, sums, tuple(map(int, activations)))


def find_failing_rows(dial: float) -> list[Levers]:
    return [row for row in ROWS if not evaluate_row(row, dial).is_correct]


FIRST_FAILING_WEIGHT = next(weight for weight in DIAL_WEIGHTS if find_failing_rows(weight))


def build_run(dial: float) -> TrainingRun:
    """Return the network as a run of zero steps, for the notebook."""
    config = TrainingConfig((2,), learning_rate=0.0, step_count=0, seed=0, activation="step", loss="squared")
    return TrainingRun.from_network(DATASET, config, build_network(dial))
