"""The forward and backward pass of one row through a network with one hidden layer, for display."""

from collections.abc import Sequence
from typing import NamedTuple

from pylab.nn.losses import LOSSES, LossName
from pylab.nn.network import Network


class BackwardPass(NamedTuple):
    """A delta is the derivative of the row's loss with respect to a unit's weighted sum."""

    hidden_activations: list[float]
    output: float
    output_delta: float
    hidden_deltas: list[float]

    @property
    def delta_fractions(self) -> list[float]:
        """Each hidden unit's |delta| as a fraction of their sum."""
        total = sum(map(abs, self.hidden_deltas)) or 1.0
        return [abs(delta) / total for delta in self.hidden_deltas]


def compute_backward_pass(network: Network, row: Sequence[float], loss: LossName) -> BackwardPass:
    """Return the pass of `row`, which holds the inputs and then the label."""
    activations = network.forward([[value] for value in row[:-1]])
    deltas = network.backward(activations, LOSSES[loss].compute_deltas(activations[-1][0], [int(row[-1])]))
    hidden_activations, hidden_deltas = ([column[0] for column in layer] for layer in (activations[1], deltas[0]))
    return BackwardPass(hidden_activations, activations[-1][0][0], deltas[-1][0][0], hidden_deltas)
