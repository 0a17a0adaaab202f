from itertools import islice

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import expit, softmax
from sklearn.metrics import confusion_matrix, log_loss

from pylab.lab import training
from pylab.lab.config import SEED_COUNT, NetworkConfig, OptimizerConfig
from pylab.lab.dataset import Dataset
from pylab.lab.epochs import MAX_EPOCH_CHECKPOINTS, MAX_WEIGHT, edit_weight, restore_run, start_run, train_epochs
from pylab.lab.geometry.projection import get_class_directions, project_hidden_layer, project_logits
from pylab.lab.jobs import run_to_completion
from pylab.lab.preprocessing.features import DEFAULT_FEATURES, FEATURES
from pylab.lab.preprocessing.split import split_dataset
from pylab.lab.synthetic import SHAPE_SAMPLERS, generate_dataset
from pylab.nn.network import Network
from pylab.nn.rng import Mulberry32

network_configs = st.builds(
    NetworkConfig,
    st.lists(st.integers(1, 4), max_size=3).map(tuple),
    st.sampled_from(["sigmoid", "tanh", "relu"]),
    st.integers(0, SEED_COUNT - 1),
)
optimizer_configs = st.builds(
    OptimizerConfig,
    st.sampled_from(["descent", "adam"]),
    st.sampled_from([0.003, 0.1]),
    st.sampled_from([0, 1, 7, 32]),
    st.sampled_from([0.0, 0.01]),
    st.sampled_from([0.0, 0.1]),
)


def create_dataset(row_count=40, class_count=2):
    """Return points of the circle dataset. More than two classes are labelled cyclically."""
    rows = generate_dataset("circle", row_count, 0.2, 1).rows
    return Dataset.from_rows(((x, y, i % class_count) for i, (x, y, _) in enumerate(rows)), class_count)


def create_run(config, dataset, features=DEFAULT_FEATURES):
    split = run_to_completion(split_dataset(dataset, features, 0.5, 1))
    return run_to_completion(start_run(split.training_set, split.test_set, config))


def train(run, last_epoch, **options):
    return run_to_completion(train_epochs(run, OptimizerConfig(**options), last_epoch))


def get_test_accuracy(run):
    return run.last_checkpoint.test_correct_count / len(run.test_set)


def train_with_numpy(run, config, epoch_count):
    """Return the weights after `epoch_count` epochs from the start of `run`, computed with matrices."""
    layers, rows = [np.array(layer) for layer in run.initial_network.layers], run.dataset.rows
    activate, differentiate = {
        "tanh": (np.tanh, lambda a: 1 - a * a),
        "sigmoid": (expit, lambda a: a * (1 - a)),
        "relu": (lambda z: np.maximum(z, 0), lambda a: a > 0),
    }[run.config.activation]
    first_moments, second_moments, t = [0] * len(layers), [0] * len(layers), 0
    for epoch in range(1, epoch_count + 1):
        Mulberry32(run.config.seed + SEED_COUNT * epoch).shuffle(shuffled := list(rows))
        for start in range(0, len(rows), batch_size := config.batch_size or len(rows)):
            batch, t = np.array(shuffled[start : start + batch_size]), t + 1
            activations, labels = [batch[:, :-1]], batch[:, -1:]
            for layer in layers:
                sums = activations[-1] @ layer[:, :-1].T + layer[:, -1]
                activations.append(activate(sums))
            is_binary = sums.shape[1] == 1
            errors = expit(sums) - labels if is_binary else softmax(sums, axis=1) - (labels == np.arange(sums.shape[1]))
            deltas = errors / len(batch)
            for i in reversed(range(len(layers))):
                weights = layers[i][:, :-1]
                penalty = config.l1 * np.sign(weights) + config.l2 * weights
                update = np.c_[deltas.T @ activations[i] + penalty, deltas.sum(0)]
                deltas = deltas @ weights * differentiate(activations[i])
                if config.optimizer == "adam":
                    first_moments[i] = 0.9 * first_moments[i] + 0.1 * update
                    second_moments[i] = 0.999 * second_moments[i] + 0.001 * update**2
                    update = first_moments[i] / (1 - 0.9**t) / (np.sqrt(second_moments[i] / (1 - 0.999**t)) + 1e-8)
                layers[i] = layers[i] - config.learning_rate * update
    return np.concatenate([layer.ravel() for layer in layers])


@given(network_configs, optimizer_configs, st.sampled_from([2, 3, 8]), st.sampled_from([1, training.CHUNK_OPERATIONS]))
def test_train_epochs_agrees_with_numpy_for_any_chunk_size(network, optimizer, class_count, chunk_operations):
    run = create_run(network, create_dataset(class_count=class_count))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(training, "CHUNK_OPERATIONS", chunk_operations)
        weights = run_to_completion(train_epochs(run, optimizer, 3)).last_checkpoint.weights
    assert weights == pytest.approx(train_with_numpy(run, optimizer, 3), abs=1e-6)


def test_checkpoint_metrics_agree_with_scikit_learn():
    run = train(create_run(NetworkConfig(), create_dataset(2000, 3)), 1, l2=0.1)
    last = run.last_checkpoint
    for dataset, loss, correct_count in (
        (run.dataset, last.loss, last.correct_count),
        (run.test_set, last.test_loss, last.test_correct_count),
    ):
        outputs = np.array(run.get_network().forward(dataset.columns)[-1]).T
        expected = confusion_matrix(dataset.labels, outputs.argmax(axis=1))
        assert (loss, correct_count) == pytest.approx((log_loss(dataset.labels, outputs), expected.trace()))
    assert list(map(list, last.confusion_matrix)) == expected.tolist()


@settings(max_examples=20)
@given(network_configs, optimizer_configs, st.integers(0, 150))
def test_train_epochs_resumed_after_interruption_gives_the_same_checkpoint(network, optimizer, yield_count):
    runs = [initial := create_run(network, create_dataset())]
    list(islice(train_epochs(initial, optimizer, 40, runs.append), yield_count))
    restored = restore_run(initial.dataset, initial.test_set, network, runs[-1].checkpoints, runs[-1].resume_state)
    resumed, expected = (run_to_completion(train_epochs(run, optimizer, 40)) for run in (restored, initial))
    assert resumed.last_checkpoint == expected.last_checkpoint


def test_restore_run_rejects_checkpoints_of_another_shape():
    run = create_run(NetworkConfig(), create_dataset())
    with pytest.raises(ValueError, match="weights"):
        restore_run(run.dataset, run.test_set, NetworkConfig((3,)), run.checkpoints, run.resume_state)


def test_train_epochs_on_divergence_keeps_the_last_finite_checkpoint():
    run = train(
        create_run(NetworkConfig(activation="relu"), create_dataset()), 200, optimizer="descent", learning_rate=100
    )
    assert run.last_checkpoint.step < run.resume_state.diverged_epoch < 200
    assert max(map(abs, run.last_checkpoint.weights)) <= MAX_WEIGHT


def test_long_run_of_large_network_limits_stored_weights_and_keeps_edits():
    run = train(create_run(NetworkConfig((40, 40)), create_dataset(4)), 60)
    run = train(run_to_completion(edit_weight(run, 0, 5.0)), 150)
    assert [(c.step, c.weights[0]) for c in run.checkpoints if c.is_edited] == [(60, 5.0)]
    assert sum(len(checkpoint.weights) for checkpoint in run.checkpoints) <= 60_000


def test_long_run_limits_checkpoints_and_keeps_early_epochs():
    epochs = [
        checkpoint.step for checkpoint in train(create_run(NetworkConfig(()), create_dataset(4)), 3000).checkpoints
    ]
    assert len(epochs) <= MAX_EPOCH_CHECKPOINTS
    assert (epochs[:3], epochs[-1]) == ([0, 1, 2], 3000)


@pytest.mark.parametrize("hidden_sizes", [(1,) * 7, (129,), (64, 65), (0,)])
def test_network_config_rejects_sizes_beyond_limits(hidden_sizes):
    with pytest.raises(ValueError, match="hidden_sizes"):
        NetworkConfig(hidden_sizes)


@pytest.mark.parametrize("shape", SHAPE_SAMPLERS)
def test_default_configs_reach_90_percent_on_each_synthetic_dataset(shape):
    run = create_run(NetworkConfig(), generate_dataset(shape, 500, 0, 1))
    assert (len(run.test_set), sum(run.test_set.labels)) == (250, 125)
    while get_test_accuracy(run) < 0.9:
        assert run.last_checkpoint.step < 500
        run = train(run, run.last_checkpoint.step + 10)


def test_single_unit_learns_xor_only_with_product_feature():
    dataset = generate_dataset("xor", 200, 0.2, 1)
    plain, product = (
        get_test_accuracy(train(create_run(NetworkConfig(()), dataset, features), 40, learning_rate=0.3))
        for features in (DEFAULT_FEATURES, ("xy",))
    )
    assert plain < 0.75 < 0.95 < product


def test_split_dataset_standardizes_by_training_rows_alone():
    dataset = generate_dataset("spiral", 60, 0.5, 3)
    split = run_to_completion(split_dataset(dataset, tuple(FEATURES), 0.3, 3))
    x, y, _ = np.array(dataset.rows).T
    features = np.c_[x, y, x * y, x**2, y**2, np.sin(x), np.sin(y)]
    expected = (features - features[split.train_indices].mean(0)) / features[split.train_indices].std(0)
    assert sorted(split.train_indices + split.test_indices) == list(range(60))
    assert pytest.approx(expected[split.train_indices]) == np.array(split.training_set.columns).T
    assert pytest.approx(expected[split.test_indices]) == np.array(split.test_set.columns).T


@given(st.lists(st.sampled_from([0.0, 5e-324, 1e-300, 1.0, -1e100, 1e100]), min_size=8, max_size=8), network_configs)
def test_train_epochs_on_extreme_values_has_finite_test_loss(values, network):
    dataset = Dataset.from_rows((x, y, i % 2) for i, (x, y) in enumerate(zip(values[:4], values[4:])))
    assert (
        0 <= train(create_run(network, dataset, tuple(FEATURES)), 3, learning_rate=100).last_checkpoint.test_loss < 21
    )


def test_project_hidden_layer_gives_output_sum_and_orthogonal_principal_component():
    rng = np.random.default_rng(1)
    activations, unit = rng.normal(size=(5, 100)) * [[1], [4], [0.5], [1], [0.2]], rng.normal(size=6)
    xs, ys = project_hidden_layer(activations.tolist(), unit.tolist())
    direction = unit[:-1] / np.linalg.norm(unit[:-1])
    residuals = activations - np.outer(direction, direction @ activations)
    assert xs == pytest.approx(unit[:-1] @ activations + unit[-1])
    assert np.var(ys, ddof=1) == pytest.approx(np.linalg.eigvalsh(np.cov(residuals))[-1], rel=1e-3)


def test_project_logits_preserves_predictions_of_three_classes():
    logits = np.random.default_rng(1).normal(size=(3, 200))
    classifier = Network([get_class_directions(3)], output_activation="softmax")
    assert classifier.predict_labels(project_logits(logits.tolist())) == logits.argmax(axis=0).tolist()
