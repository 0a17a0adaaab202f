"""The Pasture's mathematics and experiment card."""

from htpy import Node

from pylab import ui
from pylab.i18n import _, format_number
from pylab.lab import TrainingRun, build_step_network
from pylab.lesson_framework import ExperimentCard, steps
from pylab.lesson_framework.side_panel.parent_panel import join_sentences, render_run_section
from pylab.lessons.pasture.datasets import TWO_UNIT_CONFIG
from pylab.lessons.pasture.manual_training import get_taught_network
from pylab.lessons.pasture.state import PastureRunner


def _render_displayed_network(runner: PastureRunner) -> Node:
    state, step_id = runner.state, runner.step.id
    lines = {"my-string": [state.meadow_line], "one-string": [state.river_line], "two-strings": [*state.river_lines]}
    if step_id in lines:
        return ui.render_section("Your child's own weights", ui.render_forward_pass(build_step_network(lines[step_id])))
    if step_id == "teach":
        equations = ui.render_forward_pass(get_taught_network(runner))
        return ui.render_section("The weights after your child's taps", equations)
    if not (playback := runner.playback):
        return None
    layers = playback.network.layers
    note = _("The boss's weights are negative, so each fence is an alarm: safe means that neither rings.")
    return render_run_section(playback, len(layers) == 2 and max(layers[1][0][:-1]) < 0 and note)


@ui.memoize_html
def _render_theory() -> Node:
    return [
        ui.render_collapsed_section(
            "One neuron",
            ui.render_equation("z = w_1 x + w_2 y + b"),
            ui.render_equation("p = σ ( z ) =", ui.render_fraction("1", "1 + e^−~z")),
            ui.render_equation("p ≥ 0.5 ⇔ z ≥ 0"),
            "An animal is called a sheep when p ≥ 0.5. The fence is the line z = 0. σ clamps z to ±20.",
            name="neuron",
        ),
        ui.render_collapsed_section(
            "Why one line fails",
            "A field is linearly separable when some line has every sheep on one side and every zombie on the other. "
            "Along any straight path z only rises or only falls, so it cannot be low, high and low again. River Valley "
            "asks for just that along x, as XOR does along a diagonal. No line scores over 6 out of 9.",
            name="separable",
        ),
        ui.render_collapsed_section(
            "Two neurons and a boss",
            ui.render_equation("h_i = σ ( w_i~1 x + w_i~2 y + b_i )"),
            ui.render_equation("p = σ ( v_1 h_1 + v_2 h_2 + c )"),
            "The hidden units cut the field. The boss cuts the square of their outputs, which is why it has no line on "
            "the grass.",
            name="forward",
        ),
        ui.render_collapsed_section(
            "Backpropagation",
            "With t the true label (1 for a sheep), each animal's loss is its cross-entropy:",
            ui.render_equation("L = − t ln p − ( 1 − t ) ln ( 1 − p )"),
            "At the output the slope is simply the error. The chain rule carries it back through each hidden unit:",
            ui.render_equation(ui.render_fraction("∂ L", "∂ z_out"), "= p − t"),
            ui.render_equation(ui.render_fraction("∂ L", "∂ z_i"), "= ( p − t ) v_i h_i ( 1 − h_i )"),
            "A weight's slope is its neuron's slope times its input. Slopes are averaged over the animals, and all "
            "weights step together:",
            ui.render_equation("w ← w − η", ui.render_fraction("∂ L", "∂ w")),
            name="backward",
        ),
        ui.render_collapsed_section(
            "Seed, rates and steps",
            "River Valley starts from mulberry32 with seed 43, each draw r mapped to 2r − 1. One neuron takes 80 steps "
            "at rate 1.2; the 2-2-1 network takes 360 at rate 2.5. Seed 43 is lucky: about 2 seeds in 100 reach 9 out "
            "of 9 that soon, which is why your child's own fields use a sturdier trainer.",
            name="recipe",
        ),
    ]


@ui.memoize_html
def render_chatbot_page() -> Node:
    """Render the comparison of River Valley's network with a language model."""
    rows = [
        (_("Inputs"), _("Two numbers: where an animal stands"), _("The text so far, as thousands of numbers")),
        (_("Output"), _("The chance that it is a sheep"), _("A chance for each possible next word")),
        (_("Examples"), _("Nine animals"), _("A vast amount of text, where the label is the word that came next")),
        (_("Weights"), str(len(TWO_UNIT_CONFIG.create_network().weights)), _("Billions")),
        (_("Training"), _("Gradient descent on cross-entropy"), _("Gradient descent on cross-entropy")),
    ]
    return ui.render_section(
        "From nine weights to a chatbot",
        ui.render_table(_("The same idea at two sizes"), [_("Part"), _("River Valley"), _("A chatbot")], rows),
        "A chatbot stacks many layers of the same kind of neuron, with attention layers that pass information between "
        "words. It writes by choosing one word at a time, and is trained further on people's ratings of its answers.",
        "Like the Golem, it answers every input, however unlike its examples. So it too can be wrong while sounding "
        "sure.",
    )


def render_maths(runner: PastureRunner) -> Node:
    chatbot = ui.render_collapsed_section("How an AI is made", render_chatbot_page(), name="chatbot")
    return [_render_displayed_network(runner), _render_theory(), chatbot]


def _describe_outcome(name: str, run: TrainingRun | None) -> str:
    if not run:
        return _("{model}: not run yet.", model=name)
    step, loss = run.last_checkpoint.step, format_number(run.last_checkpoint.loss, 3)
    message = _("{model}: {hits} out of {total} after {steps} steps, loss {loss}.")
    return message.format(model=name, steps=step, loss=loss, **run.counts)


def _describe_hypothesis(runner: PastureRunner) -> str:
    one = {"yes": _("One fence will do it."), "no": _("One fence will not do it.")}
    two = {"yes": _("Two fences and a boss will."), "no": _("Two fences and a boss will not.")}
    sentences = one.get(steps.get_prediction(runner, "bet-one")), two.get(steps.get_prediction(runner, "bet-two"))
    return join_sentences(*sentences) or _("No guess yet.")


def _describe_results(runner: PastureRunner) -> str:
    one, longer, two = map(runner.get_run, ("one", "longer", "two"))
    one_unit = [_describe_outcome(_("One neuron"), run) for run in ([one, longer] if longer else [one])]
    return join_sentences(*one_unit, _describe_outcome(_("Two neurons and a boss"), two))


def _describe_conclusion(runner: PastureRunner) -> str:
    one, two = runner.get_run("one"), runner.get_run("two")
    if one and two and two.is_solved and not one.is_solved:
        return _("One line cannot part zombie, sheep, zombie. A hidden layer of two, read by a boss, can.")
    return _("Waiting for both runs.")


EXPERIMENT_CARD = ExperimentCard(
    1,
    question="Can one neuron keep River Valley's sheep safe? Can two?",
    hypothesis=_describe_hypothesis,
    experiment="Train one neuron on River Valley. Then train two neurons and a boss.",
    control="The same nine animals and the same seed, 43. Steps and rates differ: 80 at 1.2 for one neuron (360 with "
    "KEEP TRYING), and 360 at 2.5 for two.",
    measurement="Animals on their right side, out of 9.",
    result=_describe_results,
    conclusion=_describe_conclusion,
    next_question="What can more hidden units do? That is Day 6, in the Workshop.",
)
