"""The Dad Track: the classifier's features, shape, training and current outputs."""

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _, format_number, format_percent
from pylab.lab.doodles.trainer import CONFIG, MAX_INPUTS
from pylab.lessons.drawing_hut.workspace import Runner, Workspace


def _render_outputs(workspace: Workspace) -> Node:
    drawing_set, prediction = workspace.drawing_set, workspace.predict_draft()
    if not prediction:
        return h.p[_("Draw on the pad to see the network's numbers for that drawing.")]
    rows = [
        (drawing_set.get_name(label), format_percent(probability))
        for label, probability in enumerate(prediction.probabilities)
    ]
    activations = "; ".join(map(format_number, prediction.hidden_activations))
    return [
        ui.render_table(_("The drawing on the pad"), (_("Class"), _("Output")), rows),
        h.p[_("Hidden activations: {values}", values=activations)],
    ]


def render_maths(runner: Runner) -> Node:
    workspace = Workspace(runner)
    method = ui.render_collapsed_section(
        "From strokes to numbers",
        "The strokes are centred, scaled and cut into short pieces. Nine histograms count the pieces by position, "
        "direction, bend, stroke size and drawing order. The Brain tab shows the largest: 4 directions in 6 × 6 "
        "patches. Each is mixed with its mirror image, so a fish may face either way.",
        name="features",
    )
    if not (classifier := workspace.classifier):
        return [h.p[_("The network's numbers appear here once it has been trained.")], method]
    input_count, hidden_count, output_count = classifier.network.layer_sizes
    summary = _(
        "A drawing becomes {features} features. The training drawings differ along only a few directions (at most "
        "{limit} are kept), so the network takes {inputs} inputs. It has {hidden} tanh neurons, and was trained by "
        "{steps} steps of gradient descent at rate {rate} on mean cross-entropy. Small piles are repeated to even them "
        "out.",
        features=len(classifier.projection.mean),
        limit=MAX_INPUTS,
        inputs=input_count,
        hidden=hidden_count,
        steps=CONFIG.step_count,
        rate=format_number(CONFIG.learning_rate, 1),
    )
    if output_count == 1:
        outputs = _("With two classes, one sigmoid output is the boss, as in the Pasture.")
    else:
        outputs = _("Each class has a boss, and a softmax makes their outputs add up to 100%.")
    losses = [(checkpoint.step, checkpoint.loss) for checkpoint in classifier.run.checkpoints]
    chart = ui.render_line_chart(_("The loss curve"), [ui.Curve(_("Loss"), losses)])
    return [_render_outputs(workspace), h.p[summary, " ", outputs], chart, method]
