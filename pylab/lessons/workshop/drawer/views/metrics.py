"""Renders a run's score, legend, learning curves and confusion matrix."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _
from pylab.lab import Checkpoint, TrainingRun
from pylab.lab.table import abbreviate
from pylab.lessons.workshop.drawer.training_controller import LoadedRun, RunSnapshot
from pylab.lessons.workshop.drawer.views.descriptions import format_accuracy
from pylab.lessons.workshop.drawer.views.scatter_plot import CLASS_MARKERS

_SHAPE_OUTLINES = {"triangle": "M5 1L9.5 9H.5Z", "circle": "M1 5a4 4 0 0 0 8 0a4 4 0 0 0-8 0", "square": "M1 1H9V9H1Z"}


class ChartedRun(NamedTuple):
    run: TrainingRun
    training_name: str
    test_name: str


def render_score(snapshot: RunSnapshot) -> Node:
    """Render the epoch and accuracies of `snapshot`, and the plot's legend."""
    loaded, checkpoint = snapshot

    def render_accuracy(name: str, label: str, correct_count: int, total_count: int) -> Node:
        counts = h.small(id=f"{name}-score")[f"{correct_count}/{total_count}"]
        return h.span[label, " ", h.b[format_accuracy(correct_count, total_count)], " ", counts, " "]

    class_keys = [
        h.span[h.svg(viewBox="0 0 10 10", aria_hidden="true")[h.path(d=_SHAPE_OUTLINES[shape], fill=colour)], " ", name]
        for (colour, shape), name in zip(CLASS_MARKERS, map(abbreviate, loaded.data.class_names))
    ]
    is_multiclass = len(class_keys) > 2  # Its legend may scroll.
    return [
        h.p(".score.drawer-metrics")[
            h.span[_("Epoch"), " ", h.b("#epoch")[checkpoint.step], " "],
            render_accuracy("training", _("Training"), checkpoint.correct_count, len(loaded.run.dataset)),
            render_accuracy("test", _("Held out"), checkpoint.test_correct_count, len(loaded.data.split.test_set)),
        ],
        h.p(class_=["drawer-legend", is_multiclass and "is-multiclass"], tabindex=0 if is_multiclass else None)[
            class_keys, h.span["△○ ", _("held out")], h.span[h.span(".error-marker")["×"], " ", _("wrong")]
        ],
    ]


def render_curves(runs: Sequence[ChartedRun], checkpoint: Checkpoint | None = None) -> Node:
    """Render the loss and accuracy of `runs`, with a marker at `checkpoint` of the first or else at their ends."""
    marked_epoch = checkpoint.step if checkpoint else None

    def render_chart(title: str, get_values: Callable[[TrainingRun, Checkpoint], tuple[float, float]]) -> Node:
        curves = []
        for run, training_name, test_name in runs:
            # A manual edit gives an epoch a second checkpoint, and the displayed one takes precedence.
            displayed = [checkpoint] if checkpoint and run is runs[0].run else []
            values = {other.step: get_values(run, other) for other in [*run.checkpoints, *displayed]}
            curves.append(ui.Curve(training_name, [(epoch, value) for epoch, (value, _test) in values.items()]))
            if run.test_set:
                curves.append(ui.Curve(test_name, [(epoch, value) for epoch, (_training, value) in values.items()]))
        return h.div[h.h3[title], ui.render_line_chart(title, curves, marked_epoch, epochs=True)]

    def get_accuracies(run: TrainingRun, other: Checkpoint) -> tuple[float, float]:
        return other.correct_count / len(run.dataset), other.test_correct_count / len(run.test_set or run.dataset)

    losses = render_chart(_("Loss"), lambda _run, other: (other.loss, other.test_loss))
    return [losses, render_chart(_("Accuracy"), get_accuracies)]


def render_confusion_matrix(loaded: LoadedRun, checkpoint: Checkpoint) -> Node:
    """Render the confusion matrix of `checkpoint`, or nothing for two classes."""
    if not checkpoint.confusion_matrix:
        return None
    names = [f"{number}. {abbreviate(name)}" for number, name in enumerate(loaded.data.class_names, 1)]
    rows = [
        [name, *(h.b[count] if prediction == label else str(count) for prediction, count in enumerate(counts))]
        for label, (name, counts) in enumerate(zip(names, checkpoint.confusion_matrix))
    ]
    caption = _("Confusion matrix of the held-out rows") if loaded.run.test_set else _("Confusion matrix")
    header = [_("True ↓ Predicted →"), *(f"{number}." for number in range(1, len(names) + 1))]
    return h.div(".confusion-matrix")[ui.render_table(caption, header, rows)]
