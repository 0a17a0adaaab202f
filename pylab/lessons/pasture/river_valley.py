"""Level 2: River Valley, where one neuron is stuck and a 2-2-1 network succeeds."""

from functools import cache, partial

from htpy import Node

from pylab import ui
from pylab.i18n import N_, _
from pylab.lab import ManualLine, TrainingRun, build_step_network, run_to_completion, solve, train
from pylab.lesson_framework import YES_OR_NO, Chapter, render_next_button, steps
from pylab.lesson_framework.editors.line_editor import LineEditor
from pylab.lessons.pasture import prompts
from pylab.lessons.pasture.datasets import ONE_UNIT_CONFIG, ONE_UNIT_LONG_CONFIG, RIVER, TWO_UNIT_CONFIG
from pylab.lessons.pasture.illustrations import render_network_summary
from pylab.lessons.pasture.inference import add_costume, add_mystery_animals, render_next_after_query
from pylab.lessons.pasture.output_unit_game import has_streak, is_after_error, render_output_unit_game
from pylab.lessons.pasture.scenery import add_valley_scenery, render_valley
from pylab.lessons.pasture.state import PastureRunner, PastureState

_ONE_LINE_SPEECH = N_("Try your string. Then TRAIN my fence.")
_TWO_UNIT_SPEECH = N_("A boss has no fence. It just checks two answers.")


def _render_lines(runner: PastureRunner, *, line_count: int) -> ui.Screen:
    lines = [runner.state.river_line] if line_count == 1 else runner.state.river_lines
    return add_valley_scenery(LineEditor(runner, RIVER, lines).render())


def _is_separated(runner: PastureRunner) -> bool:
    return RIVER.evaluate(build_step_network(runner.state.river_lines)).is_perfect


def _demonstrate_two_lines(runner: PastureRunner) -> None:
    runner.state.river_lines = (ManualLine(0.68, 0.5, 180), ManualLine(0.3, 0.5, 0))


def _render_one_unit(runner: PastureRunner) -> ui.Screen:
    return add_mystery_animals(runner, render_valley(runner))


def _describe_stuck(_runner: PastureRunner, run: TrainingRun) -> str:
    return _("Stuck at {hits} out of {total}! I gave up and blocked everybody.", **run.counts)


def _render_stuck_controls(runner: PastureRunner, _run: TrainingRun) -> Node:
    keep_trying = ui.render_button("keep-trying", _("KEEP TRYING"), runner.go_next, icon="icon-train")
    return [keep_trying, render_next_button(runner, _("Why?"), to="proof", icon="icon-question")]


def _resume_where_stuck(runner: PastureRunner, _run: TrainingRun) -> None:
    playback = runner.require_playback()
    playback.seek(ONE_UNIT_CONFIG.step_count)
    playback.play()


def _describe_long_run(_runner: PastureRunner, run: TrainingRun) -> str:
    return _("{steps} nudges, and still {hits} out of {total}.", steps=run.last_checkpoint.step, **run.counts)


@cache
def _find_witness() -> tuple[int, ...]:
    search = run_to_completion(solve(RIVER, 1)).search
    return search.witness if search else ()


def _render_proof(runner: PastureRunner) -> ui.Screen:
    scene = ui.build_field_scene(RIVER, None, runner.theme)
    for index, item in enumerate(scene.items):
        item["translucent"] = index not in _find_witness()
    scene.items += ui.build_witness_items(RIVER, _find_witness())
    return add_valley_scenery(ui.Screen(scene=scene))


def _render_untrained(runner: PastureRunner) -> ui.Screen:
    scene = ui.build_field_scene(RIVER, TWO_UNIT_CONFIG.create_network(), runner.theme, shows_predictions=False)
    return add_valley_scenery(ui.Screen(scene=scene, score=render_network_summary()))


def _render_two_units(runner: PastureRunner) -> ui.Screen:
    return add_costume(runner, render_valley(runner)) if runner.playback else _render_untrained(runner)


def _describe_two_units(runner: PastureRunner, run: TrainingRun) -> str:
    fact = _("{hits} out of {total}! Now sneak in as a zombie.", **run.counts)
    return steps.describe_prediction_outcome(runner, "bet-two", run.is_solved, fact)


def _describe_score(slot: str, runner: PastureRunner) -> str:
    return _("It got {hits} out of {total}.", **runner.require_run(slot).counts)


CHAPTER = Chapter[PastureState](
    "bet-one",
    N_("Level 2: River Valley"),
    [
        steps.PredictionStep(
            "bet-one",
            N_("Zombies on both sides! Can one straight fence do it?"),
            YES_OR_NO,
            render_valley,
            result_step_id="one-neuron",
            describe_result=partial(_describe_score, "one"),
            correct_id="no",
            prompt=prompts.RIVER,
        ),
        steps.ExerciseStep(
            "one-string",
            _ONE_LINE_SPEECH,
            partial(_render_lines, line_count=1),
            is_complete=lambda runner: runner.state.river_line != PastureState().river_line,
            hints=[N_("Tap the field to move the string there.")],
            shows_check_mark=False,
            next_label=N_("TRAIN"),
            next_icon="icon-train",
        ),
        steps.TrainingStep(
            "one-neuron",
            lambda _runner: train(RIVER, ONE_UNIT_CONFIG),
            _render_one_unit,
            run_slot="one",
            title_id="river",
            prediction_id="bet-one",
            starts_on_enter=True,
            progress_speech=_ONE_LINE_SPEECH,
            describe_result=_describe_stuck,
            render_result_controls=_render_stuck_controls,
            prompt=prompts.STUCK,
        ),
        steps.TrainingStep(
            "keep-trying",
            lambda _runner: train(RIVER, ONE_UNIT_LONG_CONFIG),
            _render_one_unit,
            run_slot="longer",
            title_id="river",
            prediction_id="bet-one",
            starts_on_enter=True,
            is_optional=True,
            progress_speech=N_("Nudge, nudge, nudge…"),
            describe_result=_describe_long_run,
            render_result_controls=lambda runner, _run: render_next_button(runner, _("Why?"), icon="icon-question"),
            on_trained=_resume_where_stuck,
            prompt=prompts.LONGER,
        ),
        steps.DialogueStep(
            "proof",
            steps.reveal_prediction("bet-one", N_("No straight fence can part these three.")),
            _render_proof,
            next_label=N_("ADD A NEURON"),
            next_icon="icon-plus",
            prompt=prompts.PROOF,
        ),
        steps.PredictionStep(
            "bet-two",
            N_("Two fences and a boss! Can they do it?"),
            YES_OR_NO,
            _render_untrained,
            result_step_id="two-neurons",
            describe_result=partial(_describe_score, "two"),
            prompt=prompts.TEAM,
        ),
        steps.ExerciseStep(
            "two-strings",
            N_("Keep just the sheep between two strings."),
            partial(_render_lines, line_count=2),
            is_complete=_is_separated,
            hints=[N_("Slide one string to each side of the sheep."), N_("Look, one on each side.")],
            demonstrate=_demonstrate_two_lines,
        ),
        steps.ExerciseStep(
            "be-the-boss",
            N_("Be the boss! Use the flags: sheep or zombie?"),
            render_output_unit_game,
            is_complete=has_streak,
            hints=[N_("Look at the cards below. What flags did the sheep get?"), N_("Two safe flags mean a sheep.")],
            offers_hint=is_after_error,
            prompt=prompts.OUTPUT_UNIT,
        ),
        steps.TrainingStep(
            "two-neurons",
            lambda _runner: train(RIVER, TWO_UNIT_CONFIG),
            _render_two_units,
            run_slot="two",
            title_id="river",
            prediction_id="bet-two",
            invitation=_TWO_UNIT_SPEECH,
            progress_speech=_TWO_UNIT_SPEECH,
            describe_result=_describe_two_units,
            render_result_controls=render_next_after_query,
            prompt=prompts.SOLVED,
        ),
    ],
    state_fields=("river_line", "river_lines", "output_unit_answers"),
)
