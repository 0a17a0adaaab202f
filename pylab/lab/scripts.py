"""Generates a standalone Python script for a run, from the parts in `assets/scripts/parts.txt`.

User text enters a script only through `_format_literal`, so it is never executed.
"""

import re
from collections.abc import Sequence
from functools import cache
from string import Template
from textwrap import fill

from pylab import files
from pylab.lab.dataset import Dataset
from pylab.lab.epochs import get_resume_state
from pylab.lab.preprocessing.features import FeatureName
from pylab.lab.preprocessing.scaling import StandardScaler
from pylab.lab.preprocessing.split import TrainTestSplit
from pylab.lab.run import SearchResult, TrainingRun
from pylab.lab.solver.padding_units import count_padding_units
from pylab.nn.network import Layer, Network

LINE_WIDTH = 79
_WEIGHTS_COMMENT = "Layer by layer, each neuron is a weight for each input and then its bias."
_FEATURE_EXPRESSIONS: dict[FeatureName, str] = {
    "x": "x",
    "y": "y",
    "xy": "x * y",
    "xx": "x * x",
    "yy": "y * y",
    "sinx": "math.sin(x)",
    "siny": "math.sin(y)",
}


class _Identifier(str):
    """A name that is written to a script without quotes."""

    def __repr__(self) -> str:
        return str(self)


def generate_run_script(run: TrainingRun, test_set: Dataset | None = None) -> str:
    """Return a script that repeats the full-batch `run` and prints its score, and its score on `test_set` if given."""
    config, network, dataset = run.config, run.initial_network, run.dataset
    summary = f"In the game it scored {run.last_checkpoint.correct_count} / {len(dataset)}"
    constants = [_format_constants(_get_part("about rows"), FIELD=_get_rows(dataset))]
    if test_set:
        summary += f", and {test_set.evaluate(run.get_network()).correct_count} / {len(test_set)} on the rows held out"
        constants.append(_format_constants("These rows only test the network.", HELD_OUT=_get_rows(test_set)))
    start = _format_constants(_WEIGHTS_COMMENT, START=network.layers)
    code = [*_get_forward_parts(network), _get_part("show" if _is_drawable(dataset) else "no show")]
    if network.activation == "step":
        details = "The weights were set by hand."
        constants.append(start)
        code.append(_get_part("untrained"))
    else:
        code += _get_training_parts(network, config.loss, config.optimizer)
        settings: dict[str, object] = {"RATE": config.learning_rate, "BIASES": network.use_biases}
        if run.search:
            details = _describe_search(run, run.search)
            constants += _format_round_constants(run)
            code += [_get_part("scaling"), _get_part("rounds")]
        else:
            details, settings["STEPS"] = "", run.last_checkpoint.step
            constants.append(start)
            code.append(_get_part("fixed training", optimizer=config.optimizer.title()))
        constants.insert(0, _format_constants("The recipe.", **settings))
        code[-1] += "\n" + _get_part("result")
    if test_set:
        code[-1] += "\n" + _get_part("test result")
    return _assemble_script(f"{summary}. {details}", constants, code)


def generate_epoch_script(run: TrainingRun, split: TrainTestSplit, names: Sequence[str] = ()) -> str:
    """Return a script that repeats the resumable `run` on `split`, and also scores the run's own final weights.

    `names` are the column names, for the reader.
    """
    last, network, state = run.last_checkpoint, run.initial_network, get_resume_state(run)
    edits = {c.step: network.with_weights(c.weights).layers for c in run.checkpoints if c.is_edited and c.weights}
    end_epochs = [*(phase.start_epoch for phase in state.phases[1:]), last.step]
    phases = [
        (end_epoch - phase.start_epoch, _Identifier(c.optimizer.title()), c.learning_rate, c.batch_size, c.l1, c.l2)
        for phase, end_epoch in zip(state.phases, end_epochs)
        if end_epoch > phase.start_epoch and (c := phase.config)
    ]
    summary = (
        f"In the game, after {last.step} epochs, it scored {last.correct_count} / {len(split.training_set)} on the "
        f"rows that it trained on, and {last.test_correct_count} / {len(split.test_set)} on those held out."
    )
    if not edits.keys() >= set(state.edited_epochs):
        summary += " Some weights that were set by hand are no longer on record, so this starts where the game ended."
        network, phases, edits = run.get_network(), [], {}
    rows = _get_rows(split.dataset)
    constants = [
        _format_constants("The seed decides each epoch's order of rows.", SEED=run.config.seed, BIASES=True),
        _format_constants(
            "Each row is the inputs, then the number of its kind, from 0.",
            NAMES=list(map(str, names)),
            TRAINED=[rows[index] for index in split.train_indices],
            HELD_OUT=[rows[index] for index in split.test_indices],
        ),
        _format_scaler("Each feature's mean and standard deviation over the training rows.", split.scaler),
        _format_constants(_WEIGHTS_COMMENT, START=network.layers, END=run.get_network().layers),
        _format_constants("The network as it was set by hand, after so many epochs.", BY_HAND=edits),
    ]
    features = "def features(*inputs):\n    return inputs"
    if len(split.dataset.columns) == 2:
        features = (
            f"def features(x, y):\n    return [{', '.join(_FEATURE_EXPRESSIONS[name] for name in split.features)}]"
        )
    code = [
        features,
        _get_part("scaling"),
        *_get_forward_parts(network),
        _get_part("epochs show" if _is_drawable(split.dataset) else "no show"),
        *_get_training_parts(network, "cross_entropy", "descent", "adam"),
        _format_constants("Epochs, optimizer, rate, batch (0 is every row), and L1 and L2 penalties.", PHASES=phases),
        _get_part("epochs"),
    ]
    return _assemble_script(summary, constants, code)


@cache
def _read_parts() -> dict[str, str]:
    text = files.read_asset("assets/scripts/parts.txt").decode().replace("\r", "")
    _preamble, *pieces = re.split(r"^# %% (.*)\n", text, flags=re.M)
    return {name: part.strip() for name, part in zip(pieces[::2], pieces[1::2])}


def _get_part(name: str, **placeholders: object) -> str:
    return Template(_read_parts()[name]).substitute(placeholders)


def _get_forward_parts(network: Network) -> list[str]:
    is_softmax = network.output_activation == "softmax"
    output = "softmax(sums)" if is_softmax else f"[{network.output_activation}(z) for z in sums]"
    return [
        *map(_get_part, sorted({network.activation, network.output_activation})),
        _get_part("forward", hidden=network.activation, output=output),
        _get_part("softmax prediction" if is_softmax else "binary prediction"),
    ]


def _get_training_parts(network: Network, loss: str, *optimizers: str) -> list[str]:
    loss_part = "softmax cross_entropy" if network.output_activation == "softmax" else loss
    return list(map(_get_part, (loss_part, f"{network.activation} derivative", "gradient", *optimizers)))


def _is_drawable(dataset: Dataset) -> bool:
    return len(dataset.columns) == dataset.class_count == 2


def _get_rows(dataset: Dataset) -> list[tuple[float, ...]]:
    return [(*inputs, int(label)) for *inputs, label in dataset.rows]


def _describe_search(run: TrainingRun, search: SearchResult) -> str:
    padding_count = count_padding_units(run.initial_network)
    sentences = [
        f"This is the best of the trainer's {search.attempt_count} tries." * (search.attempt_count > 1),
        "Its start was measured by an exact search, not learned." * search.is_geometric,
        _get_part("about reinitialization") * any(c.reinitialized_unit is not None for c in run.checkpoints),
        _get_part("about padding", count=padding_count) * (padding_count > 0),
    ]
    return " ".join(filter(None, sentences))


def _format_round_constants(run: TrainingRun) -> list[str]:
    """Return the scaler and the rounds of a solver's `run`. A reinitialization counts as one of the run's steps."""
    checkpoints = run.checkpoints
    first_indices = [
        i for i, checkpoint in enumerate(checkpoints) if not i or checkpoint.reinitialized_unit is not None
    ]
    last_steps = [*(checkpoints[i].step - 1 for i in first_indices[1:]), checkpoints[-1].step]
    rounds = [(step - checkpoints[i].step, _get_trained_layers(run, i)) for i, step in zip(first_indices, last_steps)]
    return [
        _format_scaler("Each input's mean and standard deviation.", StandardScaler.fit(run.dataset.columns)),
        _format_constants(
            f"Each round's steps, and the network that it starts from. {_WEIGHTS_COMMENT}", ROUNDS=rounds
        ),
    ]


def _get_trained_layers(run: TrainingRun, index: int) -> list[Layer]:
    """Return the layers of the checkpoint at `index`, without padding units or a pass-through output unit."""
    layers, padding_count = run.get_network(index).layers, count_padding_units(run.initial_network)
    if not padding_count:
        return layers
    units, ((*output_weights, bias),) = layers[0][:-padding_count], layers[1]
    has_output_unit = len(units) > 1 or (run.search and run.search.is_geometric)
    return [units, [[*output_weights[:-padding_count], bias]]] if has_output_unit else [units]


def _format_scaler(comment: str, scaler: StandardScaler) -> str:
    return _format_constants(comment, MEANS=scaler.means, SCALES=scaler.scales)


def _format_constants(comment: str, **values: object) -> str:
    lines = [f"{name} = {_format_literal(value)}" for name, value in values.items()]
    return "\n".join([fill(comment, LINE_WIDTH - 5, initial_indent="# ", subsequent_indent="# "), *lines])


def _format_literal(value: object, indent: str = "") -> str:
    """Return `value` as ASCII source code, with as many of its items on each line as fit."""
    one_line = ascii(value)
    if len(indent + one_line) < LINE_WIDTH - 10 or not isinstance(value, list | tuple | dict):
        return one_line
    if len(value) <= 3 and all(isinstance(item, float) for item in value):
        return one_line  # A unit with two inputs stays on one line.
    item_indent = indent + "    "
    if isinstance(value, dict):
        items = [f"{key!a}: {_format_literal(item, item_indent)}," for key, item in value.items()]
    else:
        items = [f"{_format_literal(item, item_indent)}," for item in value]
    lines = [item_indent + items[0]]
    for item in items[1:]:
        if len(lines[-1]) + len(item) < LINE_WIDTH and "\n" not in lines[-1] + item:
            lines[-1] += f" {item}"
        else:
            lines.append(item_indent + item)
    return "\n".join([one_line[0], *lines, indent + one_line[-1]])


def _assemble_script(summary: str, constants: Sequence[str], code: Sequence[str]) -> str:
    docstring = f'"""A run from Craft Lab World. It needs nothing but Python.\n\n{fill(summary, LINE_WIDTH - 5)}\n"""'
    imports = [f"import {name}" for name in ("math", "operator") if any(f"{name}." in part for part in code)]
    head = "\n\n".join([docstring, "\n".join(imports), _get_part("draw"), *constants])
    return "\n\n\n".join([head, *code]) + "\n"
