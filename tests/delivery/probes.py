"""Functions that run in the shipped Pyodide. Imports are local, so that one probe's imports cannot mask another's."""


def play_walkthrough(place_id, actions):
    """Return whether the reward is held after `actions` and a reload."""
    from tests.headless_driver import HeadlessDriver

    driver = HeadlessDriver(place_id)
    driver.press("talk")
    for action in actions:
        driver.perform(action)
    driver.press("dad")
    driver.reload()
    return driver.runner.has_reward


def import_game_modules():
    """Import every shipped module of `pylab`, and return the names that are then loaded."""
    import os
    import sys
    from importlib import import_module

    for directory, _subdirectories, filenames in os.walk("/game/pylab"):
        package = directory.removeprefix("/game/").replace("/", ".")
        for filename in filenames:
            if filename.endswith(".pyc"):
                import_module(f"{package}.{filename.removesuffix('.pyc')}".removesuffix(".__init__"))
    return sorted(name for name in sys.modules if name.partition(".")[0] == "pylab")


def train_river_valley(rows):
    """Return, for one unit and for two, [*weights, loss, correct count] by step."""
    from pylab.lab.dataset import Dataset
    from pylab.lab.jobs import run_to_completion
    from pylab.lab.run import TrainingConfig
    from pylab.lab.training import train

    configs = TrainingConfig((), 1.2, 80, 43), TrainingConfig((2,), 2.5, 360, 43)
    runs = [run_to_completion(train(Dataset.from_rows(rows), config)) for config in configs]
    return [
        {
            checkpoint.step: [*checkpoint.weights, checkpoint.loss, checkpoint.correct_count]
            for checkpoint in run.checkpoints
        }
        for run in runs
    ]


def train_every_network_type(rows):
    """Return the concatenated weights after 12 steps, for each combination of options."""
    from itertools import product

    from pylab.lab.dataset import Dataset
    from pylab.lab.jobs import run_to_completion
    from pylab.lab.run import TrainingConfig
    from pylab.lab.training import train
    from pylab.nn.losses import LOSSES
    from pylab.nn.optimizers import OPTIMIZERS

    combinations = product([(), (3,), (9, 2)], ["sigmoid", "tanh", "relu"], OPTIMIZERS, LOSSES, [True, False])
    configs = [TrainingConfig(sizes, 0.1, 12, seed, *options) for seed, (sizes, *options) in enumerate(combinations)]
    runs = [run_to_completion(train(Dataset.from_rows(rows), config)) for config in configs]
    return [weight for run in runs for weight in run.last_checkpoint.weights]


def read_tables(hex_files):
    """Return each table's input names, followed by its first column."""
    from pylab.lab.examples import examples_of
    from pylab.lab.jobs import run_to_completion
    from pylab.lab.table import read_table

    tables = [run_to_completion(examples_of(read_table(bytes.fromhex(content)))) for content in hex_files]
    return [[*table.inputs, *table.field.columns[0]] for table in tables]


def fuzz_lessons(place_ids, input_count):
    """Return, by place id, the ids of the steps that random input reached there."""
    from tests.fuzzer import Fuzzer

    step_ids = {}
    for place_id in place_ids:
        fuzzer = Fuzzer(1, place_id)
        fuzzer.press("talk")
        fuzzer.visited_steps.add(fuzzer.location)
        fuzzer.send_random_inputs(input_count, place_id)
        step_ids[place_id] = [step for place, step in filter(None, fuzzer.visited_steps) if place == place_id]
    return step_ids


def open_share_links(links):
    """Return, for each share link, the final speech and the run that it opens."""
    from tests.headless_driver import HeadlessDriver

    results = []
    for link in links:
        driver = HeadlessDriver(link)
        driver.press("train")
        run = driver.runner.playback.run
        results.append({"speech": driver.speech, "verdict": run.search.verdict, "weights": run.last_checkpoint.weights})
    return results
