"""The first chapter: add a unit, lay two lines by hand, then size a network for an enclosed class."""

from dataclasses import replace
from functools import partial

from pylab import ui
from pylab.i18n import N_, _, ngettext
from pylab.lab import ManualLine, solve
from pylab.lesson_framework import Chapter, Choice, RequiredRun, render_next_button, render_run, steps
from pylab.lesson_framework.editors.line_set_editor import LineSetEditor
from pylab.lesson_framework.run_descriptions import with_mood
from pylab.lessons.workshop import prompts, trainer
from pylab.lessons.workshop.network_builder import render_network_screen, render_unit_stepper
from pylab.lessons.workshop.night import describe_test_score, render_test_screen
from pylab.lessons.workshop.puzzles import ISLAND, STRIP
from pylab.lessons.workshop.puzzles.geometric import POND
from pylab.lessons.workshop.state import WorkshopRunner, WorkshopState
from pylab.lessons.workshop.widgets import render_link


def _render_welcome(runner: WorkshopRunner) -> ui.Screen:
    unit_count, set_unit_count = runner.state.unit_count, runner.create_setter("unit_count")
    speech = _("Welcome! Here you build my brain: add a neuron.")
    button = ui.render_button("grow", _("Add a neuron"), partial(set_unit_count, 2), icon="icon-plus", primary=True)
    if unit_count > 1:
        speech = ngettext(
            "{n} neuron makes {n} fence! Add more, or take some away.",
            "{n} neurons make {n} fences! Add more, or take some away.",
            unit_count,
        )
        button = render_next_button(runner, _("First puzzle"))
    screen = render_network_screen(runner, STRIP.dataset, unit_count)
    stepper = render_unit_stepper(runner, unit_count, set_unit_count)
    return replace(screen, speech=speech, controls=[button, render_link(runner, "bench")], tools=stepper)


def _create_editor(runner: WorkshopRunner) -> LineSetEditor:
    return LineSetEditor(runner, STRIP.dataset, runner.state.introduction_lines)


def _demonstrate_strip(runner: WorkshopRunner) -> None:
    runner.get_undo_history().push()
    runner.state.introduction_lines = [ManualLine(0.39, 0.39, 45), ManualLine(0.61, 0.61, 45)]


def _render_island(runner: WorkshopRunner) -> ui.Screen:
    return trainer.render_trainer(runner, ISLAND, render_next_button(runner, _("Night test"), icon="icon-moon"))


def _is_island_solved(runner: WorkshopRunner) -> bool:
    run = runner.get_run("island")
    return bool(run and run.is_solved)


def _describe_island_result(runner: WorkshopRunner) -> str:
    run = runner.get_run("island")
    return ngettext("{n} fence works!", "{n} fences work!", run.first_layer_size) if run and run.is_solved else ""


def _render_pond(runner: WorkshopRunner) -> ui.Screen:
    return with_mood(runner, render_run(runner, dataset=POND, shows_witness=False))


CHAPTER = Chapter[WorkshopState](
    "welcome",
    N_("Build a brain"),
    [
        steps.CustomStep("welcome", _render_welcome, prompt=prompts.WELCOME),
        steps.ExerciseStep(
            "strip-by-hand",
            N_("You go first! Drag a string along each gap."),
            lambda runner: _create_editor(runner).render(example_stroke=((0.2, 0.58), (0.58, 0.2))),
            is_complete=lambda runner: _create_editor(runner).status == "solved",
            success_speech=N_("All safe! The boss learned its rule from your strings."),
            hints=[N_("Zombies stand on two sides. Lay a string on each side."), N_("Like this: one on each side.")],
            demonstrate=_demonstrate_strip,
            undo_fields=("introduction_lines",),
            prompt=prompts.WALL,
        ),
        steps.PredictionStep(
            "island-guess",
            N_("My turn! How many fences will I need for this island?"),
            trainer.UNIT_COUNT_CHOICES,
            partial(render_run, dataset=ISLAND.dataset),
            on_select=lambda runner, choice_id: trainer.record_prediction(runner, ISLAND, choice_id),
            describe_result=_describe_island_result,
            prompt=prompts.PREDICTION,
        ),
        steps.CustomStep(
            "island",
            _render_island,
            is_complete=_is_island_solved,
            run_slot="island",
            describes_checkpoint=True,
            prompt=prompts.TRAINING,
        ),
        steps.DialogueStep(
            "island-night",
            partial(describe_test_score, test_set=ISLAND.test_set),
            partial(render_test_screen, test_set=ISLAND.test_set),
            required_runs=[RequiredRun("island", lambda _runner: solve(ISLAND.dataset, ISLAND.par))],
            on_enter=trainer.record_test_score,
            prompt=prompts.TEST_SET,
        ),
        steps.MultipleChoiceStep(
            "pond",
            N_("Now the zombies are in the middle! How few straight fences close them in?"),
            {
                "1": Choice(N_("One"), "workshop-one"),
                "2": Choice(N_("Two"), "workshop-two"),
                "3": Choice(N_("Three"), "workshop-three"),
            },
            _render_pond,
            correct_id="3",
            replies={
                "1": N_("One fence leaves a whole side open. How many close them in?"),
                "2": N_("Two fences still leave a gap. How many close them in?"),
            },
            success_speech=N_("Yes, a triangle! Three fences close them in."),
            is_shuffled=False,
            on_select=lambda runner, choice_id: runner.start_training(solve(POND, int(choice_id))),
            run_slot="pond",
            describes_checkpoint=True,
            prompt=prompts.CHECK,
        ),
    ],
    state_fields=("unit_count", "introduction_lines"),
    run_slots=("island", "pond"),
)
