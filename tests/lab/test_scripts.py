"""A generated script, run without packages, reproduces the game's score."""

import ast
import random
import re
from dataclasses import replace

import pytest

from pylab.lab.config import NetworkConfig, OptimizerConfig
from pylab.lab.dataset import Dataset
from pylab.lab.epochs import edit_weight, start_run, train_epochs
from pylab.lab.jobs import run_to_completion
from pylab.lab.preprocessing.split import split_dataset
from pylab.lab.run import Checkpoint, SearchResult, TrainingConfig, TrainingRun
from pylab.lab.scripts import generate_epoch_script, generate_run_script
from pylab.lab.solver.rounds import TrainingRound
from pylab.lab.solver.search import solve
from pylab.lab.solver.standardized import StandardizedDataset
from pylab.lab.training import train
from pylab.nn.network import Network
from tests.lab import oracles
from tests.script_runner import run_in_terminal


def generate_random_dataset(seed, row_count, input_count=2, class_count=2):
    rng = random.Random(seed)
    rows = ((*(round(rng.random(), 3) for _ in range(input_count)), i % class_count) for i in range(row_count))
    return Dataset.from_rows(rows, class_count)


def assert_reproduced(run):
    output = run_in_terminal(generate_run_script(run))
    assert f"Score: {run.last_checkpoint.correct_count} / {len(run.dataset)}\n" in output
    assert float(re.search("Loss: (.*)", output)[1]) == pytest.approx(run.last_checkpoint.loss, abs=1e-3)
    return output


@pytest.mark.parametrize("seed", range(18))
def test_run_script_reproduces_solver_run(seed):
    assert_reproduced(run_to_completion(solve(generate_random_dataset(seed, 4 + seed), 1 + seed % 4)))


def test_run_script_keeps_reinitializations_after_downsampling():
    runs = (run_to_completion(solve(generate_random_dataset(seed, 16), 3)) for seed in range(30))
    run = next(run for run in runs if sum(c.reinitialized_unit is not None for c in run.checkpoints) > 1)
    assert "Round 3" in assert_reproduced(run.downsample(3))


def test_run_script_mentions_geometric_start():
    rows = [(0.1, 0.1, 0), (0.9, 0.9, 0), (0.5, 0.501, 1), (0.1, 0.9, 1), (0.9, 0.1, 0), (0.499, 0.499, 0)]
    run = run_to_completion(solve(Dataset.from_rows(rows), 1))
    assert run.search.is_geometric
    assert "measured" in generate_run_script(run)
    assert_reproduced(run)


@pytest.mark.parametrize("unit_count", [1, 2])
def test_run_script_omits_padding_units_with_the_same_score(unit_count):
    network = TrainingConfig((unit_count,) if unit_count > 1 else (), 0, 0, 1).create_network()
    training_round = TrainingRound(StandardizedDataset(generate_random_dataset(5, 14)), 1, network)
    run_to_completion(training_round.train_interval())
    run = replace(run_to_completion(training_round.build_run(4)), search=SearchResult("not_found"))
    assert f"left out: {4 - unit_count}" in " ".join(generate_run_script(run).split())
    assert f"Score: {run.last_checkpoint.correct_count} / 14" in run_in_terminal(generate_run_script(run))


@pytest.mark.parametrize("seed", range(12))
def test_run_script_reproduces_any_fixed_config(seed):
    choose = random.Random(seed).choice
    activation, optimizer = ("sigmoid", "tanh", "relu")[seed % 3], ("descent", "adam")[seed % 2]
    loss, use_biases = choose(["cross_entropy", "squared"]), choose([True, False])
    config = TrainingConfig(choose([(), (2,), (4, 3)]), 0.1, 40, seed, activation, optimizer, loss, use_biases)
    dataset = generate_random_dataset(seed, 20, choose([1, 2, 12]), 5 if seed % 4 == 0 else 2)
    assert_reproduced(run_to_completion(train(dataset, config)))


def test_run_script_prints_test_score():
    run = run_to_completion(train(generate_random_dataset(1, 20), TrainingConfig((2,), 0.5, 30, 1)))
    test_set = generate_random_dataset(2, 30)
    expected = oracles.count_correct(run.get_network().layers, test_set.rows)
    assert run_in_terminal(generate_run_script(run, test_set)).endswith(f"Held out: {expected} / 30\n")


def test_run_script_only_scores_step_network():
    network, dataset = (
        Network([[[1.0, 1.0, -1.5]]], "step", "step"),
        Dataset.from_rows([(1, 1, 1), (0, 1, 0), (1, 0, 1)]),
    )
    run = TrainingRun(dataset, TrainingConfig((), 0, 0, 0), network, [Checkpoint(0, network.weights, 0.5, 2)])
    assert run_in_terminal(generate_run_script(run)) == "Score: 2 / 3\n"


def create_epoch_run(seed, input_count=2, class_count=2):
    """Return a run of four phases with a manual edit after the second, and its split."""
    dataset = generate_random_dataset(seed, 60, input_count, class_count)
    split = run_to_completion(split_dataset(dataset, ("x", "yy", "xy", "sinx"), 0.25, seed))
    network_config = NetworkConfig((4, 3), ("tanh", "relu", "sigmoid")[seed % 3], seed)
    run = run_to_completion(start_run(split.training_set, split.test_set, network_config))
    configs = [
        OptimizerConfig(batch_size=7, l1=0.001),
        OptimizerConfig(learning_rate=0.01, l2=0.01),
        OptimizerConfig("descent", 0.3, 0),
        OptimizerConfig(),
    ]
    for number, config in enumerate(configs, 1):
        run = run_to_completion(train_epochs(run, config, 3 * number))
        if number == 2:
            run = run_to_completion(edit_weight(run, 2, 1.5))
    return run, split


def format_scores(run):
    last = run.last_checkpoint
    return (
        f"trained {last.correct_count} / {len(run.dataset)}, held out {last.test_correct_count} / {len(run.test_set)}\n"
    )


@pytest.mark.parametrize(("seed", "input_count", "class_count"), [(0, 2, 2), (1, 2, 3), (2, 5, 2), (3, 5, 8)])
def test_epoch_script_reproduces_batches_penalties_features_phases_and_edits(seed, input_count, class_count):
    run, split = create_epoch_run(seed, input_count, class_count)
    output = run_in_terminal(generate_epoch_script(run, split) + "print([n[i] for n, i in parameters(network)])")
    assert f"Trained again: {format_scores(run)}The game's own: {format_scores(run)}[" in output
    assert ast.literal_eval(output.splitlines()[-1]) == pytest.approx(run.last_checkpoint.weights, abs=1e-9)


def test_epoch_script_explains_a_score_that_differs_from_the_game():
    run, split = create_epoch_run(0)
    negated = replace(run.last_checkpoint, weights=[-weight for weight in run.last_checkpoint.weights])
    output = run_in_terminal(generate_epoch_script(replace(run, checkpoints=[*run.checkpoints[:-1], negated]), split))
    assert "These differ because of rounding." in output


def test_epoch_script_without_edited_checkpoints_starts_from_final_weights():
    run, split = create_epoch_run(3)
    script = generate_epoch_script(replace(run, checkpoints=run.checkpoints[-1:]), split)
    assert "no longer on record" in " ".join(script.split())
    assert f"Trained again: {format_scores(run)}" in run_in_terminal(script)


def test_epoch_script_keeps_column_names_as_data():
    names = ['"""\nraise SystemExit(3)\n"""', "'); 1/0 #", "$hidden\\", "coding: rot13\r\u2028\ud800🐑" * 9]
    script = generate_epoch_script(*create_epoch_run(4), names)
    assert script.isascii()
    assert ast.literal_eval(run_in_terminal(script + "print(ascii(NAMES))").splitlines()[-1]) == names
