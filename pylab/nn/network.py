"""The multilayer perceptron: fully connected layers that end in one sigmoid or step unit, or in a softmax."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise, repeat

from pylab.nn.activations import ACTIVATIONS, ActivationName, OutputActivationName, softmax
from pylab.nn.columns import Column, compute_weighted_sums, dot

Unit = list[float]
"""A weight for each input, then the bias."""
Layer = list[Unit]


def count_output_units(class_count: int) -> int:
    """Return the size of the output layer: one unit for two classes, and otherwise one per class."""
    return 1 if class_count == 2 else class_count


def predict_from_outputs(outputs: Sequence[Column]) -> list[int]:
    """Return each row's predicted label: whether a single output is at least 0.5, or else the index of the largest."""
    if len(outputs) == 1:
        return [1 if p >= 0.5 else 0 for p in outputs[0]]
    return [row.index(max(row)) for row in zip(*outputs)]


@dataclass(frozen=True)
class Network:
    """An immutable network. If `use_biases` is false, the gradient of every bias is 0."""

    layers: list[Layer]
    activation: ActivationName = "sigmoid"
    output_activation: OutputActivationName = "sigmoid"
    use_biases: bool = True

    @classmethod
    def initialize(
        cls,
        layer_sizes: Sequence[int],
        sample_weight: Callable[[], float],
        activation: ActivationName = "sigmoid",
        *,
        use_biases: bool = True,
        randomize_biases: bool = True,
    ) -> "Network":
        """Return a network of `layer_sizes`, such as (2, 2, 1), with `sample_weight` called in the order of `weights`.

        An output layer of several units is a softmax.
        """
        sample_bias = sample_weight if use_biases and randomize_biases else float
        layers = [
            [[*(sample_weight() for _ in range(input_count)), sample_bias()] for _ in range(unit_count)]
            for input_count, unit_count in pairwise(layer_sizes)
        ]
        return cls(layers, activation, "sigmoid" if layer_sizes[-1] == 1 else "softmax", use_biases)

    @property
    def layer_sizes(self) -> tuple[int, ...]:
        """The number of inputs, then the number of units in each layer."""
        return len(self.layers[0][0]) - 1, *map(len, self.layers)

    @property
    def weights(self) -> list[float]:
        """Every weight and bias, layer by layer and unit by unit."""
        return [weight for layer in self.layers for unit in layer for weight in unit]

    def with_weights(self, weights: Sequence[float]) -> "Network":
        """Return a network of the same shape that holds `weights`."""
        values, layers, start = list(weights), [], 0
        for layer in self.layers:
            width = len(layer[0])
            end = start + width * len(layer)
            layers.append([values[i : i + width] for i in range(start, end, width)])
            start = end
        return self.with_layers(layers)

    def with_layers(self, layers: list[Layer]) -> "Network":
        """Return a network of `layers` with the same activation functions."""
        return Network(layers, self.activation, self.output_activation, self.use_biases)

    def forward(self, inputs: Sequence[Column]) -> list[Sequence[Column]]:
        """Return `inputs`, then each layer's activations as a column per unit. The last item is the outputs."""
        activations = [inputs]
        for layer in self.layers:
            name = self.output_activation if layer is self.layers[-1] else self.activation
            sums = compute_weighted_sums(layer, activations[-1])
            activations.append(softmax(sums) if name == "softmax" else list(map(ACTIVATIONS[name].apply, sums)))
        return activations

    def predict_proba(self, inputs: Sequence[Column], label: int = 1) -> Column:
        """Return the probability of class `label` for each row of `inputs`."""
        outputs = self.forward(inputs)[-1]
        if len(outputs) > 1:
            return outputs[label]
        return outputs[0] if label else [1.0 - p for p in outputs[0]]

    def predict_labels(self, inputs: Sequence[Column]) -> list[int]:
        """Return the most probable label for each row of `inputs`."""
        return predict_from_outputs(self.forward(inputs)[-1])

    def predict_point(self, point: Sequence[float]) -> float:
        """Return the first output for the single row `point`."""
        return self.trace(point)[-1][0][1]

    def trace(self, point: Sequence[float]) -> list[list[tuple[float, float]]]:
        """Return the (sum, activation) of every unit for the single row `point`, layer by layer."""
        activations = self.forward([[value] for value in point])
        return [
            [(sums[0], column[0]) for sums, column in zip(compute_weighted_sums(layer, inputs), outputs)]
            for layer, inputs, outputs in zip(self.layers, activations, activations[1:])
        ]

    def backward(self, activations: Sequence[Sequence[Column]], *output_deltas: Column) -> list[list[Column]]:
        """Backpropagate ∂loss/∂sum of each output unit, and return it for every unit, layer by layer.

        `activations` is the result of `forward`.
        """
        apply_derivative = ACTIVATIONS[self.activation].backward
        deltas = [list(output_deltas)]
        for layer, inputs in zip(self.layers[:0:-1], activations[-2:0:-1]):
            transposed = list(zip(*layer, [0.0] * len(inputs)))  # Each gets a bias of 0.
            deltas.insert(0, list(map(apply_derivative, compute_weighted_sums(transposed, deltas[0]), inputs)))
        return deltas

    def compute_gradients(self, activations: Sequence[Sequence[Column]], *output_deltas: Column) -> list[float]:
        """Return ∂loss/∂weight in the order of `weights`. The parameters are those of `backward`."""
        gradients: list[float] = []
        for inputs, layer_deltas in zip(activations, self.backward(activations, *output_deltas)):
            for unit_deltas in layer_deltas:
                gradients += map(dot, repeat(unit_deltas), inputs)
                gradients.append(sum(unit_deltas) if self.use_biases else 0.0)
        return gradients
