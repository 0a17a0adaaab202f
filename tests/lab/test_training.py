import pytest
from sklearn.metrics import confusion_matrix, log_loss

from pylab.lab.dataset import Dataset
from pylab.lab.jobs import run_to_completion
from pylab.lab.run import TrainingConfig
from pylab.lab.training import evaluate_chunks, split_into_chunks, train
from pylab.lessons.pasture.datasets import ONE_UNIT_CONFIG, RIVER, TWO_UNIT_CONFIG
from pylab.nn.rng import Mulberry32


@pytest.mark.parametrize(
    ("config", "name"), [(ONE_UNIT_CONFIG, "one_neuron_by_step"), (TWO_UNIT_CONFIG, "two_neurons_and_boss_by_step")]
)
def test_train_matches_river_valley_reference(reference, config, name):
    assert Dataset.from_rows(reference["river_valley"]["animals_x_y_sheep"]) == RIVER
    run = run_to_completion(train(RIVER, config))
    for step, expected in reference["river_valley"][name].items():
        units = [*expected.get("hidden", []), expected.get("boss") or expected["neuron"]]
        checkpoint, metrics = run.checkpoints[int(step)], RIVER.evaluate(run.get_network(int(step)))
        assert checkpoint.weights == pytest.approx([w for neuron in units for w in neuron], abs=1e-9, rel=0)
        assert checkpoint.loss == pytest.approx(expected["loss"], abs=1e-9, rel=0)
        assert (metrics.true_positive_count, metrics.true_negative_count) == (
            expected["sheep_safe"],
            expected["zombies_blocked"],
        )


def generate_noisy_prototypes(class_count, input_count, row_count):
    rng = Mulberry32(1)
    prototypes = [[rng.random() for _ in range(input_count)] for _ in range(class_count)]
    labels = [index % class_count for index in range(row_count)]
    return Dataset.from_rows(((*(x + rng.uniform_signed() for x in prototypes[y]), y) for y in labels), class_count)


@pytest.mark.parametrize("class_count", [2, 3, 8])
def test_evaluate_chunks_agrees_with_scikit_learn(class_count):
    dataset = generate_noisy_prototypes(class_count, 3, 50)
    network = TrainingConfig((4,), 0.1, 0, 1).create_network(3, class_count)
    metrics = run_to_completion(evaluate_chunks(network, split_into_chunks(dataset.rows, 10_000)))
    probabilities = list(zip(*(network.predict_proba(dataset.columns, label) for label in range(class_count))))
    expected = confusion_matrix(dataset.labels, [row.index(max(row)) for row in probabilities])
    assert list(map(list, metrics.confusion_matrix)) == expected.tolist()
    assert (metrics.class_correct_counts, metrics.class_totals) == (list(expected.diagonal()), list(expected.sum(1)))
    assert metrics.loss == pytest.approx(log_loss(dataset.labels, probabilities))
    assert dataset.evaluate(network) == metrics


def test_train_generalizes_with_hundreds_of_inputs_and_eight_classes():
    dataset = generate_noisy_prototypes(8, 256, 96)
    run = run_to_completion(train(dataset.select_rows(range(56)), TrainingConfig((), 0.05, 25, 1, optimizer="adam")))
    assert run.is_solved
    assert dataset.select_rows(range(56, 96)).evaluate(run.get_network()).accuracy > 0.5


@pytest.mark.parametrize(("rows", "class_count"), [([(0, 2)], 2), ([(0, 0)], 9), ([(0, 0), (0, 0, 1)], 2), ([(0,)], 2)])
def test_dataset_rejects_invalid_rows(rows, class_count):
    with pytest.raises(ValueError, match=r"class_count|row"):
        Dataset.from_rows(rows, class_count)
