"""Independent reference implementations in scipy, numpy and exact fractions. None uses the package's arithmetic."""

from fractions import Fraction

import numpy as np
from scipy.optimize import linprog
from scipy.special import expit


def is_separable(rows):
    """Return whether a linear program finds a hyperplane with a margin of 1 between the classes of `rows`."""
    table = np.array(rows, dtype=float)
    signed = np.c_[table[:, :-1], np.ones(len(table))] * (2 * table[:, -1:] - 1)
    result = linprog(np.zeros(table.shape[1]), A_ub=-signed, b_ub=-np.ones(len(table)), bounds=(None, None))
    assert result.status in (0, 2)
    return result.status == 0


def compute_logits(layers, inputs, clamp=np.inf):
    """Return the output layer's sums, a row per example, under sigmoid hidden layers."""
    activations = np.array(inputs, dtype=float)
    for layer in map(np.array, layers):
        sums = np.clip(activations @ layer[:, :-1].T + layer[:, -1], -clamp, clamp)
        activations = expit(sums)
    return sums


def predict_labels(layers, inputs):
    logits = compute_logits(layers, inputs)
    return logits.argmax(axis=1) if logits.shape[1] > 1 else (expit(logits[:, 0]) >= 0.5).astype(int)


def count_correct(layers, rows):
    return int((predict_labels(layers, [row[:-1] for row in rows]) == [row[-1] for row in rows]).sum())


def count_correct_exactly(layers, rows):
    """Return `count_correct` for two classes, with the first layer's sums computed exactly on the decimals."""
    correct_count = 0
    for *inputs, label in rows:
        exact_inputs = [*(Fraction(str(value)) for value in inputs), 1]
        sums = [sum(Fraction(w) * x for w, x in zip(unit, exact_inputs)) for unit in layers[0]]
        activations = [expit(float(max(-999, min(999, z)))) for z in sums]
        prediction = predict_labels(layers[1:], [activations])[0] if layers[1:] else activations[0] >= 0.5
        correct_count += prediction == label
    return correct_count


def replay_run(run):
    """Return the final weights of a solver's `run`, recomputed from its last reinitialization and learning rate."""
    table = np.array(run.dataset.rows, dtype=float)
    inputs, labels = table[:, :-1], table[:, -1]
    mean, scale = inputs.mean(axis=0), inputs.std(axis=0)
    index = max(i for i, checkpoint in enumerate(run.checkpoints) if not i or checkpoint.reinitialized_unit is not None)
    layers = [np.array(layer) for layer in run.get_network(index).layers]
    layers[0] = np.c_[layers[0][:, :-1] * scale, layers[0][:, -1] + layers[0][:, :-1] @ mean]
    first_moments, second_moments = [0 * layer for layer in layers], [0 * layer for layer in layers]
    for t in range(1, run.last_checkpoint.step - run.checkpoints[index].step + 1):
        activations = [(inputs - mean) / scale]
        for layer in layers:
            activations.append(expit(np.clip(activations[-1] @ layer[:, :-1].T + layer[:, -1], -20, 20)))
        deltas = (activations.pop() - labels[:, None]) / len(labels)
        for i in reversed(range(len(layers))):
            gradient = deltas.T @ np.c_[activations[i], np.ones(len(labels))]
            deltas = deltas @ layers[i][:, :-1] * activations[i] * (1 - activations[i])
            first_moments[i] = 0.9 * first_moments[i] + 0.1 * gradient
            second_moments[i] = 0.999 * second_moments[i] + 0.001 * gradient**2
            update = first_moments[i] / (1 - 0.9**t) / (np.sqrt(second_moments[i] / (1 - 0.999**t)) + 1e-8)
            layers[i] -= run.config.learning_rate * update
    weights = layers[0][:, :-1] / scale
    layers[0] = np.c_[weights, layers[0][:, -1] - weights @ mean]
    return np.concatenate([layer.ravel() for layer in layers])
