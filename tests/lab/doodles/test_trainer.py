import numpy as np
import pytest
from scipy.linalg import hadamard
from scipy.special import softmax

from pylab.lab.doodles.features import compute_features
from pylab.lab.doodles.trainer import CONFIG, MAX_INPUTS, train_classifier
from pylab.lab.jobs import run_to_completion
from tests.sample_drawings import SHAPES, generate_classes, generate_drawing


def fit(classes):
    return run_to_completion(train_classifier(list(classes)))


def test_train_classifier_equals_gradient_descent_on_all_features():
    classes = list(generate_classes(["sun", "fish", "house"], 4).values())
    rows = np.array([compute_features(drawing) for drawings in classes for drawing in drawings])
    mean, targets = rows.mean(axis=0), np.repeat(np.eye(3), 4, axis=0)
    scale = 3 / np.sqrt(((rows - mean) ** 2).sum(axis=1).mean())
    inputs, rate = scale * (rows - mean), CONFIG.learning_rate
    hidden_weights, hidden_biases = np.zeros((rows.shape[1], 8)), np.zeros(8)
    output_weights, output_biases = 0.5 * hadamard(8)[1:4].T, np.zeros(3)
    for _ in range(CONFIG.step_count):
        hidden = np.tanh(inputs @ hidden_weights + hidden_biases)
        deltas = (softmax(hidden @ output_weights + output_biases, axis=1) - targets) / len(rows)
        hidden_deltas = deltas @ output_weights.T * (1 - hidden**2)
        output_weights -= rate * hidden.T @ deltas
        output_biases -= rate * deltas.sum(axis=0)
        hidden_weights -= rate * inputs.T @ hidden_deltas
        hidden_biases -= rate * hidden_deltas.sum(axis=0)
    drawing = generate_drawing("star", 1)
    hidden = np.tanh(scale * (compute_features(drawing) - mean) @ hidden_weights + hidden_biases)
    expected = softmax(hidden @ output_weights + output_biases)
    assert fit(classes).predict(drawing).probabilities == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize(
    ("shape_names", "class_sizes"),
    [
        (["sun", "fish"], [1, 1]),
        (["left-arrow", "right-arrow"], [3, 3]),
        (["sun", "balloon", "house"], [40, 1, 2]),
        (list(SHAPES), [8] * 8),
    ],
)
def test_train_classifier_recognizes_new_drawings(shape_names, class_sizes):
    classifier = fit(generate_classes([name], size)[name] for name, size in zip(shape_names, class_sizes))
    assert len(classifier.projection.basis) <= MAX_INPUTS
    for label, drawings in enumerate(generate_classes(shape_names, 3, first_seed=100).values()):
        assert [classifier.predict(drawing).label for drawing in drawings] == [label] * 3


def test_train_classifier_is_undecided_for_identical_classes():
    drawing = generate_drawing("sun", 1)
    assert fit([[drawing], [drawing] * 3]).predict(drawing).probabilities == pytest.approx([0.5, 0.5])


def test_train_classifier_is_undecided_only_on_drawing_in_two_classes():
    suns, fishes = generate_classes(["sun", "fish"], 3).values()
    shared = generate_drawing("star", 1)
    classifier = fit([[*suns, shared], [*fishes, shared]])
    assert classifier.predict(shared).probabilities == pytest.approx([0.5, 0.5], abs=0.1)
    assert [classifier.predict(drawing).label for drawing in (*suns, *fishes)] == [0, 0, 0, 1, 1, 1]
