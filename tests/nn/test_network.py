import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit
from scipy.special import softmax as reference_softmax
from sklearn.neural_network._stochastic_optimizers import AdamOptimizer

from pylab.nn.activations import softmax
from pylab.nn.losses import LOSSES, compute_loss, compute_output_deltas
from pylab.nn.network import Network, count_output_units
from pylab.nn.optimizers import Adam
from pylab.nn.rng import Mulberry32

shapes = st.tuples(st.integers(1, 4), st.lists(st.integers(1, 4), max_size=3), st.sampled_from([2, 2, 3, 8]))
seeds = st.integers(0, 2**32 - 1)


def create_case(shape, seed, activation, use_biases=True):
    """Return a random network of `shape` (inputs, hidden sizes, classes), six rows as columns, and their labels."""
    rng, (input_count, hidden_sizes, class_count) = Mulberry32(seed), shape
    layer_sizes = (input_count, *hidden_sizes, count_output_units(class_count))
    network = Network.initialize(layer_sizes, rng.uniform_signed, activation, use_biases=use_biases)
    columns = [[rng.uniform_signed() for _ in range(6)] for _ in range(input_count)]
    return network, columns, [rng.randrange(class_count) for _ in range(6)]


def test_mulberry32_matches_reference_sequence(reference):
    rng = Mulberry32(43)
    assert [rng.random() for _ in range(9)] == reference["mulberry32_seed_43_first_draws"]


@given(shapes, seeds, st.sampled_from(["sigmoid", "tanh", "relu", "step"]))
def test_forward_agrees_with_numpy(shape, seed, activation):
    network, columns, _ = create_case(shape, seed, activation)
    functions = {
        "sigmoid": expit,
        "tanh": np.tanh,
        "relu": lambda z: np.maximum(z, 0),
        "step": lambda z: (z >= 0) * 1.0,
    }
    activations = np.array(columns)
    for layer in map(np.array, network.layers):
        sums = layer[:, :-1] @ activations + layer[:, -1:]
        activations = functions[activation](sums)
    expected = expit(sums) if shape[2] == 2 else reference_softmax(sums, axis=0)
    assert np.array(network.forward(columns)[-1]) == pytest.approx(expected, abs=1e-12)


def test_softmax_of_huge_sums_has_finite_outputs_and_loss():
    outputs = softmax([[1e9], [-1e9], [1e9]])
    assert outputs == [(0.5,), (0.0,), (0.5,)]
    assert compute_loss(outputs, [1]) == pytest.approx(20)


@given(shapes, seeds, st.sampled_from(["sigmoid", "tanh", "relu"]), st.sampled_from(list(LOSSES)))
def test_compute_gradients_matches_finite_differences(shape, seed, activation, loss):
    network, columns, labels = create_case(shape, seed, activation)
    activations = network.forward(columns)

    def compute_shifted_loss(index, shift):
        weights = [weight + shift * (i == index) for i, weight in enumerate(network.weights)]
        return compute_loss(network.with_weights(weights).forward(columns)[-1], labels, loss)

    gradients = network.compute_gradients(activations, *compute_output_deltas(activations[-1], labels, loss))
    expected = [(compute_shifted_loss(i, 1e-6) - compute_shifted_loss(i, -1e-6)) / 2e-6 for i in range(len(gradients))]
    assert gradients == pytest.approx(expected, abs=1e-6)


def test_network_without_biases_keeps_them_zero_after_update():
    network, columns, _ = create_case((2, [3], 2), 1, "sigmoid", use_biases=False)
    gradients = network.compute_gradients(network.forward(columns), [1.0] * 6)
    updated = network.with_weights(Adam(0.1)(network.weights, gradients))
    assert updated != network
    assert {unit[-1] for layer in updated.layers for unit in layer} == {0}


def test_adam_agrees_with_scikit_learn():
    rng, optimizer, weights = Mulberry32(3), Adam(0.05), [0.5, -0.5]
    expected = [np.array(weights)]
    reference_optimizer = AdamOptimizer(expected, 0.05)
    for _ in range(30):
        gradients = [rng.uniform_signed(), rng.uniform_signed()]
        weights = optimizer(weights, gradients)
        reference_optimizer.update_params(expected, [np.array(gradients)])
    assert weights == pytest.approx(expected[0], abs=1e-6)
