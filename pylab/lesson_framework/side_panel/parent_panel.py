"""The parent panel ("Dad Track"): discussion prompt, live mathematics, experiment card and notes."""

from collections.abc import Iterable, Sequence
from typing import Any

import htpy as h
from htpy import Node

from pylab.i18n import N_, _, format_number, ngettext
from pylab.lab.dataset import Dataset
from pylab.lab.run import TrainingRun
from pylab.lab.solver.padding_units import count_padding_units
from pylab.lesson_framework.definition import Step, resolve_speech
from pylab.lesson_framework.progress import MAX_NOTE_LENGTH
from pylab.lesson_framework.runner import LessonRunner
from pylab.lesson_framework.side_panel.script_links import render_script_links
from pylab.runtime.playback import Playback
from pylab.ui.plots.charts import render_loss_chart
from pylab.ui.plots.equations import render_forward_pass
from pylab.ui.widgets.controls import render_details, render_text_input
from pylab.ui.widgets.prose import render_section

CARD_HEADINGS = (
    N_("Question"),
    N_("Hypothesis"),
    N_("Experiment"),
    N_("Control"),
    N_("Measurement"),
    N_("Result"),
    N_("Conclusion"),
    N_("Next question"),
)
NOTE_HEADINGS = (
    N_("Wanted to learn"),
    N_("Learned"),
    N_("Built"),
    N_("Confused me"),
    N_("Failed"),
    N_("Taught the Young Scientist"),
    N_("Tomorrow"),
)


def render_discussion_prompt(runner: LessonRunner[Any]) -> Node:
    prompt = runner.lesson.get_prompt(runner.step)
    opening = (
        prompt
        and h.div(".discussion-prompt")[
            h.p[_(prompt.summary)],
            h.p[h.b[_("Ask:")], " ", _(prompt.question)],
            h.p[h.b[_("A good answer:")], " ", _(prompt.example_answer)],
        ]
    )
    return [h.p(".secondary-text")[_("For any grown-up.")], opening]


def render_maths_tab(runner: LessonRunner[Any], test_set: Dataset | None = None) -> Node:
    links = None if runner.overlay else render_script_links(runner, test_set=test_set)
    render_maths = runner.step.render_maths or runner.lesson.render_maths
    return [render_discussion_prompt(runner), render_maths and render_maths(runner), links]


def render_training_summary(run: TrainingRun) -> Node:
    """Render the hyperparameters of `run`, in enough detail to reproduce it."""
    config, search = run.config, run.search
    if not config.step_count and not search:
        return h.p[_("These weights were set by hand. Nothing was trained.")]
    text = _(
        "Shape {shape}. {optimiser} at rate {rate} on {loss}, {steps} full-batch steps, seed {seed}.",
        shape="-".join(map(str, run.initial_network.layer_sizes)),
        optimiser="Adam" if config.optimizer == "adam" else _("Gradient descent"),
        rate=format_number(config.learning_rate, len(f"{config.learning_rate:g}".partition(".")[2])),
        loss=_("mean cross-entropy") if config.loss == "cross_entropy" else _("squared error"),
        steps=run.last_checkpoint.step,
        seed=config.seed,
    )
    if not search:
        return h.p[text]
    reinitialization_count = sum(checkpoint.reinitialized_unit is not None for checkpoint in run.checkpoints)
    return h.p[
        text,
        " ",
        _("It trains on centred, scaled inputs; the weights shown are in the field's own units."),
        " ",
        ngettext("The trainer made {n} try.", "The trainer made {n} tries; this is the best.", search.attempt_count),
        " ",
        ngettext("It re-seated a fence {n} time.", "It re-seated a fence {n} times.", reinitialization_count)
        if reinitialization_count
        else None,
        " ",
        _("This start was measured by an exact search, not learned.") if search.is_geometric else None,
        " ",
        ngettext(
            "A smaller network did better, so {n} fence is spare: the boss's weight on it is 0.",
            "A smaller network did better, so {n} fences are spare: the boss's weight on each is 0.",
            padding_count,
        )
        if (padding_count := count_padding_units(run.initial_network))
        else None,
    ]


def render_run_section(playback: Playback, *content: Node, input_names: Sequence[str] = ("x", "y")) -> Node:
    """Render the equations of the displayed network, `content`, and the run's loss curve and hyperparameters."""
    heading = _("This run, at step {step}", step=playback.checkpoint.step)
    equations = render_forward_pass(playback.network, input_names)
    return render_section(
        heading, equations, *content, render_loss_chart(playback), render_training_summary(playback.run)
    )


def join_sentences(*sentences: str | None) -> str:
    return " ".join(filter(None, sentences))


def render_experiment_card(runner: LessonRunner[Any]) -> Node:
    if not runner.lesson.experiment_card:
        return None
    number, *parts = runner.lesson.experiment_card
    entries = [[h.dt[_(name)], h.dd[resolve_speech(part, runner)]] for name, part in zip(CARD_HEADINGS, parts)]
    card = h.article(".experiment")[h.h3[f"EXP-{number:03}"], h.dl[entries]]
    findings = render_findings(runner, runner.lesson.steps.values())
    return [card, [h.h3[_("First answers")], findings] if findings else None]


def render_findings(runner: LessonRunner[Any], steps: Iterable[Step[Any]]) -> list[Node]:
    """Render the player's first answer at each of `steps` that has one, with its outcome."""
    return [
        h.p[h.b[question], " ", h.br, _("My bet: {bet}", bet=answer), " ", h.br, _("Result: {result}", result=result)]
        for question, answer, result in filter(None, (step.get_finding(runner) for step in steps))
    ]


def render_notes(runner: LessonRunner[Any]) -> Node:
    def set_notes(text: str) -> None:
        runner.progress.notes = text

    lab_notes = h.dl[
        [[h.dt[_(name)], h.dd[_(text)]] for name, text in zip(NOTE_HEADINGS, runner.lesson.lab_notes or ())]
    ]
    label = _("Your own notes (kept on this device)")
    return [
        render_details("lab-notes", _("Dad's Lab Notes"), lab_notes) if runner.lesson.lab_notes else None,
        render_text_input("notes", label, runner.progress.notes, set_notes, max_length=MAX_NOTE_LENGTH, line_count=8),
    ]
