"""Each place's script prints the game's own numbers."""

import pytest

from pylab.lab.jobs import run_to_completion
from pylab.lab.solver.search import solve
from pylab.lab.training import train
from pylab.lessons.command_block.state import PLACE_SCRIPTS
from pylab.lessons.four_corners import experiment
from pylab.lessons.granary import datasets
from pylab.lessons.lever_gate import network
from pylab.lessons.observatory import configs
from pylab.lessons.pasture.datasets import ONE_UNIT_CONFIG, RIVER, TWO_UNIT_CONFIG
from pylab.lessons.workshop.puzzles import ISLAND
from pylab.nn.network import Network
from tests.script_runner import SCRIPTS_DIRECTORY, run_in_terminal


def run_example(place_id, *expressions):
    """Return the script's output, followed by the value of each of `expressions`."""
    text = (SCRIPTS_DIRECTORY / f"{PLACE_SCRIPTS[place_id]}.py").read_text("utf-8")
    assert len(text.splitlines()) < 125
    output, _separator, values = run_in_terminal(f"{text}print('=', [{', '.join(expressions)}])").rpartition("= ")
    return output, *eval(values)


def approximate_weights(run):
    return pytest.approx(run.last_checkpoint.weights, abs=1e-9)


def test_pasture_script_matches_game():
    output, animals, weights = run_example("pasture", "ANIMALS", "sum(fences, []) + boss")
    one, two = (run_to_completion(train(RIVER, config)) for config in (ONE_UNIT_CONFIG, TWO_UNIT_CONFIG))
    assert (
        f"One neuron: 6 / 9, loss {one.last_checkpoint.loss:.4f}\n"
        f"Two and a boss: 9 / 9, loss {two.last_checkpoint.loss:.4f}\n" in output
    )
    assert (tuple(animals), weights) == (RIVER.rows, approximate_weights(two))


def test_workshop_script_matches_game():
    output, animals = run_example("workshop", "ANIMALS")
    assert tuple(animals) == ISLAND.dataset.rows
    for fences in (1, 2, 3):
        assert (
            f"Fences: {fences}, "
            f"best score {run_to_completion(solve(ISLAND.dataset, fences)).last_checkpoint.correct_count} / 18"
            in output
        )


def test_lever_gate_script_matches_game():
    output, sums = run_example("lever-gate", "[sums(a, b, -2) for a, b, _ in ROWS]")
    assert sums == [network.evaluate_row(row).sums for row in network.ROWS]
    for dial in network.DIAL_WEIGHTS:
        assert f"Dial {dial:4}: {4 - len(network.find_failing_rows(dial))} / 4" in output


def test_four_corners_script_matches_game():
    output, weights = run_example("four-corners", "sum(units, []) + output")
    for units in (1, 2):
        run = run_to_completion(experiment.train_trial(units, experiment.SEEDS[0]))
        trial = experiment.Trial.from_run(run)
        assert (
            f"units: {units}\n  trained on {trial.train_correct_count} / 400\n"
            f"  held out   {trial.test_correct_count} / 200" in output
        )
        for unit in range(units):
            corners = [
                experiment.CENTRES[corner] for corner in experiment.find_positive_corners(run.get_network(), unit)
            ]
            assert f"unit {unit + 1} is positive at {corners}" in output
    assert weights == approximate_weights(run)


def test_granary_script_matches_game():
    output, rows, weights = run_example("granary", "stores", "sum(sum(rows, []), [])")
    train_set = datasets.get_map_split().train
    assert tuple(rows) == train_set.rows
    for name, config in {"One raptor": datasets.ONE_UNIT_CONFIG, "Two rows": datasets.TWO_LAYER_CONFIG}.items():
        run = run_to_completion(train(train_set, config))
        assert (
            f"{name}: {train_set.evaluate(datasets.to_step_network(run.get_network())).correct_count} / 400" in output
        )
    assert weights == approximate_weights(run)
    for number, unit in enumerate(run.get_network().layers[0], 1):
        assert (
            f"Raptor {number} came to watch for {datasets.identify_feature(unit).corner.replace('-', ' and ')}"
            in output
        )


def test_observatory_script_matches_game():
    output, weights = run_example("observatory", "[w for n in (*hidden, output) for w in (*n.weights, n.bias)]")
    run = run_to_completion(configs.train_sorter())
    assert f"says {Network([[[0.5, 0.5, 0.1]]]).predict_proba([[0.8], [0.9]])[0]:.4f}" in output
    assert f"Pass 5000: loss {run.last_checkpoint.loss:.4f}" in output
    assert all(f"{p:.4f}" in output for p in run.get_network().predict_proba(run.dataset.columns))
    assert weights == approximate_weights(run)
