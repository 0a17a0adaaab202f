"""The night test of a solved puzzle, which awards its stars, and the Golem's run on the same puzzle."""

from dataclasses import replace
from functools import partial

from htpy import Node

from pylab import ui
from pylab.i18n import _, ngettext
from pylab.lab import Dataset, Network, Point, TrainingRun, solve
from pylab.lesson_framework import Finding, render_metrics, render_next_button, steps
from pylab.lesson_framework.editors.line_editor import build_ghost_items
from pylab.lesson_framework.editors.line_set_editor import build_line_scene
from pylab.lesson_framework.run_descriptions import describe_verdict
from pylab.lesson_framework.run_renderer import show_prediction
from pylab.lessons.workshop import prompts, trainer
from pylab.lessons.workshop.network_builder import render_network_screen
from pylab.lessons.workshop.night import describe_test_score, render_test_screen
from pylab.lessons.workshop.puzzles import PUZZLES, PUZZLES_BY_ID, Puzzle
from pylab.lessons.workshop.state import NO_STARS, Board, Outcome, Stars, WorkshopRunner, WorkshopState
from pylab.lessons.workshop.wall.board import RIVAL_SLOT, create_editor, render_board
from pylab.lessons.workshop.wall.overview import render_next_puzzle_button
from pylab.lessons.workshop.wall.stars import award_stars, render_goals
from pylab.lessons.workshop.widgets import SECONDARY_CSS, describe_fence_count, render_link, render_links


def _compute_outcome(runner: WorkshopRunner) -> Outcome | None:
    """Return the outcome of the trainer's run if one is displayed, or else of the board, if it solves its puzzle."""
    if runner.playback:
        puzzle, run = trainer.get_displayed_puzzle(runner), runner.playback.run
        result = runner.state.get_experiment(puzzle).find_result(run.first_layer_size)
        if puzzle.kind != "crowded" or not run.is_solved or not result or result.is_imported or not run.search:
            return None
        return Outcome(puzzle.id, run.first_layer_size, puzzle.test_set.evaluate(run.get_network()).correct_count)
    puzzle, editor = runner.state.board_puzzle, create_editor(runner)
    if editor.status != "solved" or not editor.network:
        return None
    correct_count = puzzle.test_set.evaluate(editor.network).correct_count
    return Outcome(puzzle.id, runner.state.board_fence_count, correct_count, runner.state.board.is_assisted)


def _compute_stars(runner: WorkshopRunner, outcome: Outcome) -> Stars:
    puzzle = PUZZLES_BY_ID[outcome.puzzle_id]
    is_at_par = outcome.fence_count <= puzzle.par
    if puzzle.kind == "proof":
        is_at_par = len(runner.state.board.witness_indices) <= puzzle.witness_size
    return NO_STARS if outcome.is_assisted else (True, is_at_par, outcome.test_correct_count >= puzzle.test_pass_count)


def _record_outcome(runner: WorkshopRunner) -> None:
    trainer.record_test_score(runner)
    if outcome := _compute_outcome(runner):
        runner.state.outcome, stars = outcome, _compute_stars(runner, outcome)
        award_stars(runner, PUZZLES_BY_ID[outcome.puzzle_id], stars)
        runner.session.effects.play_sound("night-safe" if stars[2] else "right")


def _create_finding(runner: WorkshopRunner) -> Finding | None:
    outcome = runner.state.outcome
    if not outcome or not (puzzle := PUZZLES_BY_ID.get(outcome.puzzle_id)):
        return None
    counts = {"hits": outcome.test_correct_count, "total": len(puzzle.test_set)}
    result = _("All safe by day. At night, {hits} out of {total}.", **counts)
    return Finding(
        _("{name}: how many fences keep them all safe?", name=_(puzzle.name)),
        describe_fence_count(outcome.fence_count),
        f"{result} {_('The Golem helped.')}" if outcome.is_assisted else result,
    )


def _render_next_puzzle(runner: WorkshopRunner, puzzle: Puzzle) -> Node:
    return render_next_puzzle_button(runner, PUZZLES.index(puzzle) + 1, _("Next"))


def _retry(runner: WorkshopRunner) -> None:
    """Return to the board. An assisted attempt starts again, and a proof that missed its par is reopened."""
    state = runner.state
    runner.go_to("fences")
    runner.get_undo_history().push()
    if state.board.is_assisted:
        state.board = Board()
    elif len(state.board.witness_indices) > state.board_puzzle.witness_size:
        state.board.is_proved = False


def _probe_network(runner: WorkshopRunner, network: Network, point: Point) -> None:
    runner.inspector.probe = point
    show_prediction(runner, network, point)


def _render_board_test(runner: WorkshopRunner, outcome: Outcome) -> ui.Screen:
    puzzle, network, stars = runner.state.board_puzzle, create_editor(runner).network, _compute_stars(runner, outcome)
    assert network
    scene = build_line_scene(puzzle.test_set, network, runner.theme, len(puzzle.fixed_lines), is_night=True)
    ui.add_tap_handler(scene, partial(_probe_network, runner, network))
    if point := runner.inspector.probe:
        scene.items.append(ui.build_ring(point, ui.PAPER))
    metrics = puzzle.test_set.evaluate(network)
    if outcome.is_assisted:
        speech = _("We did that one together. Try it alone to win stars!")
    elif stars[2]:
        speech = _("New animals came in the night. You got all {total} right!", total=len(puzzle.test_set))
    else:
        speech = _("At night you got {hits} out of {total}. Leave more room on both sides!", **metrics.counts)
    if all(stars):
        scene.items.append(ui.build_confetti())
    retry, render_retry = partial(_retry, runner), partial(ui.render_button, "retry", icon="icon-replay")
    if outcome.is_assisted:
        controls = [render_retry(_("Try alone"), retry, primary=True), render_link(runner, "puzzles")]
    else:
        again = render_retry(_("Again"), retry, css=SECONDARY_CSS)
        controls = [_render_next_puzzle(runner, puzzle), again, render_links(runner, "rival", "puzzles")]
    score = render_metrics(metrics, runner.theme)
    return ui.Screen(speech, controls, scene, score=score, tools=render_goals(puzzle, stars))


def _render_night(runner: WorkshopRunner) -> ui.Screen:
    outcome, puzzle = _compute_outcome(runner), trainer.get_displayed_puzzle(runner)
    if not runner.playback:
        return _render_board_test(runner, outcome) if outcome else render_board(runner)
    speech = describe_test_score(runner, puzzle.test_set)
    if not outcome:
        return render_test_screen(runner, speech, render_next_button(runner, to="compare"), test_set=puzzle.test_set)
    controls = [_render_next_puzzle(runner, puzzle), render_links(runner, "retrain", "compare", "puzzles")]
    screen = render_test_screen(runner, speech, controls, test_set=puzzle.test_set)
    return replace(screen, tools=render_goals(puzzle, _compute_stars(runner, outcome)))


def _get_rival_task(state: WorkshopState) -> tuple[Dataset, int]:
    """Return the dataset and unit count: those of par for the last hint, and otherwise the player's own."""
    if state.board.is_assisted:
        return state.board_puzzle.solvable_dataset, state.board_puzzle.par
    return state.board_dataset, max(1, state.board_fence_count)


def _describe_rival(runner: WorkshopRunner, run: TrainingRun) -> str:
    puzzle, outcome = runner.state.board_puzzle, runner.state.outcome
    if runner.state.board.is_assisted and run.is_solved:
        if puzzle.kind == "move":
            return _("I moved the odd one home first. Now you try it!")
        par = puzzle.par
        return ngettext("I did it with {n} fence. Now you try it!", "I did it with {n} fences. Now you try it!", par)
    if not (run.is_solved and outcome):
        return describe_verdict(run)
    golem_count, player_count = puzzle.test_set.evaluate(run.get_network()).correct_count, outcome.test_correct_count
    verdict = _("You win!") if player_count > golem_count else _("I win!")
    scores = _("At night, you got {player} right and I got {golem}.", player=player_count, golem=golem_count)
    return f"{scores} {_('A draw!') if player_count == golem_count else verdict}"


def _render_rival(runner: WorkshopRunner) -> ui.Screen:
    state, puzzle = runner.state, runner.state.board_puzzle
    if state.board.is_assisted or runner.is_training or not (runner.playback and runner.playback.run.is_solved):
        _dataset, unit_count = _get_rival_task(state)
        screen = render_network_screen(runner, state.board_dataset, unit_count, _(puzzle.name))
    else:
        screen = render_test_screen(runner, test_set=puzzle.test_set)
    screen.require_scene().remove_items("confetti")  # The win is the Golem's.
    player_lines = [] if state.board.is_assisted else [*puzzle.fixed_lines, *state.board.lines]
    return screen.add_items(*build_ghost_items(player_lines))


def _render_rival_controls(runner: WorkshopRunner, run: TrainingRun) -> Node:
    if runner.state.board.is_assisted:
        return render_next_button(runner, _("My turn"), to="fences")
    open_trainer = partial(trainer.open_run, runner, run)
    brain = ui.render_button("to-build", _("Brain"), open_trainer, icon="icon-brain", css=SECONDARY_CSS)
    return [_render_next_puzzle(runner, runner.state.board_puzzle), brain, render_link(runner, "puzzles")]


RIVAL_STEP = steps.TrainingStep[WorkshopState](
    "rival",
    lambda runner: solve(*_get_rival_task(runner.state)),
    _render_rival,
    run_slot=RIVAL_SLOT,
    title_id="rival",
    starts_on_enter=True,
    describe_result=_describe_rival,
    render_result_controls=_render_rival_controls,
    is_optional=True,
)
NIGHT_STEP = steps.CustomStep[WorkshopState](
    "night",
    _render_night,
    run_slot=trainer.TRAINER_SLOT,
    on_enter=_record_outcome,
    is_complete=lambda runner: runner.state.outcome is not None,
    create_finding=_create_finding,
    prompt=prompts.TEST_SET,
)
