"""Hyperparameters of resumable mini-batch training."""

from dataclasses import dataclass
from math import sqrt

from pylab.nn.activations import ActivationName
from pylab.nn.network import Network, count_output_units
from pylab.nn.optimizers import OptimizerName
from pylab.nn.rng import Mulberry32

MAX_HIDDEN_LAYERS, MAX_HIDDEN_UNITS = 6, 128
"""The second limit is on the sum over all hidden layers."""
SEED_COUNT = 1_000_000


@dataclass(frozen=True)
class NetworkConfig:
    """The shape of a network, and the seed of its weights and of each epoch's shuffle."""

    hidden_sizes: tuple[int, ...] = (8, 8)
    activation: ActivationName = "tanh"
    seed: int = 1

    def __post_init__(self) -> None:
        sizes = self.hidden_sizes
        if len(sizes) > MAX_HIDDEN_LAYERS or sum(sizes) > MAX_HIDDEN_UNITS or min(sizes, default=1) < 1:
            raise ValueError(
                f"hidden_sizes is {sizes}; expected at most {MAX_HIDDEN_LAYERS} non-empty layers "
                f"and {MAX_HIDDEN_UNITS} units"
            )
        if not 0 <= self.seed < SEED_COUNT:
            raise ValueError(f"seed is {self.seed}; expected 0 to {SEED_COUNT - 1}")

    def create_network(self, input_count: int, class_count: int = 2) -> Network:
        """Return the untrained network. A unit with n inputs has weights uniform in ±√(3/n) (LeCun's scale).

        The first hidden layer's biases are uniform in ±2, to spread its boundaries over standardized data.
        All other biases are 0.
        """
        layer_sizes = (input_count, *self.hidden_sizes, count_output_units(class_count))
        network = Network.initialize(layer_sizes, Mulberry32(self.seed).uniform_signed, self.activation)
        layers = []
        for depth, layer in enumerate(network.layers):
            bias_scale = 2.0 if depth == 0 and self.hidden_sizes else 0.0
            layers.append([[*(w * sqrt(3 / len(ws)) for w in ws), bias_scale * bias] for *ws, bias in layer])
        return network.with_layers(layers)


@dataclass(frozen=True)
class OptimizerConfig:
    """A `batch_size` of 0 means full-batch. The penalty is l1·Σ|w| + ½·l2·Σw², over the weights but not the biases."""

    optimizer: OptimizerName = "adam"
    learning_rate: float = 0.03
    batch_size: int = 32
    l1: float = 0.0
    l2: float = 0.0

    def __post_init__(self) -> None:
        if not (0 < self.learning_rate <= 1000 and self.batch_size >= 0 and 0 <= self.l1 <= 10 and 0 <= self.l2 <= 10):
            raise ValueError(f"got {self}; expected learning_rate in (0, 1000], batch_size >= 0, l1 and l2 in [0, 10]")
