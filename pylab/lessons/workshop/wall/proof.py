"""The first half of a `proof` puzzle: the player selects rows that no single line separates."""

from dataclasses import dataclass
from functools import partial
from itertools import combinations

from pylab import ui
from pylab.i18n import _
from pylab.lab import DecisionBoundary, Point
from pylab.lab.solver.separability import find_separating_line
from pylab.lesson_framework.editors.dataset_editor import find_nearest_row
from pylab.lessons.workshop.state import WorkshopRunner
from pylab.lessons.workshop.wall.stars import award_stars
from pylab.lessons.workshop.widgets import SECONDARY_CSS, render_link

_MAX_WITNESS_SIZE = 5


@dataclass
class _ProofState:
    counterexample: DecisionBoundary | None = None


def _toggle_row(runner: WorkshopRunner, point: Point) -> None:
    indices = runner.state.board.witness_indices
    if (index := find_nearest_row(runner.state.board_dataset, point)) is None:
        return
    if index in indices:
        indices.remove(index)
    elif len(indices) < _MAX_WITNESS_SIZE:
        indices.append(index)
    else:
        runner.session.notice = _("No rings are left. Tap one to take it off.")
    runner.get_transient_state(_ProofState).counterexample = None
    runner.session.effects.play_sound("tap")
    runner.session.effects.announce(_("Rings: {count}.", count=len(indices)))


def _check_witness(runner: WorkshopRunner) -> None:
    puzzle, board = runner.state.board_puzzle, runner.state.board
    subset = puzzle.dataset.select_rows(board.witness_indices)
    if len(set(subset.labels)) < 2:
        runner.session.notice = _("Ring some sheep and some zombies.")
        return
    line = runner.get_transient_state(_ProofState).counterexample = find_separating_line(subset)
    runner.session.effects.play_sound("wrong" if line else "solved")
    board.is_proved, board.hint_count = not line, board.hint_count if line else 0
    if board.is_proved and not board.is_assisted:
        award_stars(runner, puzzle, (True, len(subset) <= puzzle.witness_size, False))


def _take_hint(runner: WorkshopRunner) -> None:
    puzzle, board = runner.state.board_puzzle, runner.state.board
    runner.get_transient_state(_ProofState).counterexample = None
    board.hint_count += 1
    if board.hint_count > 1:
        for indices in combinations(range(len(puzzle.dataset)), puzzle.witness_size):
            subset = puzzle.dataset.select_rows(indices)
            if len(set(subset.labels)) == 2 and not find_separating_line(subset):
                board.witness_indices, board.is_assisted = list(indices), True
                return


def render_proof(runner: WorkshopRunner) -> ui.Screen:
    puzzle, board, theme = runner.state.board_puzzle, runner.state.board, runner.theme
    scene = ui.build_field_scene(puzzle.dataset, None, theme)
    scene.items[:0] = ui.build_witness_items(puzzle.dataset, board.witness_indices)

    def describe_point(x: float, y: float) -> str:
        index = find_nearest_row(puzzle.dataset, (x, y))
        return ui.describe_region(x, y) if index is None else _(theme.class_names[puzzle.dataset.labels[index]])

    ui.add_tap_handler(scene, partial(_toggle_row, runner), describe_point)
    speech = _("One fence cannot do this! Tap {count} animals that prove it.", count=puzzle.witness_size)
    if line := runner.get_transient_state(_ProofState).counterexample:
        scene.items.insert(0, ui.build_fence(0, line))
        speech = _("One fence can part those. Try other animals!")
    elif board.is_assisted:
        speech = _("No straight fence parts these. Press Prove it!")
    elif board.hint_count:
        speech = _("Join sheep to sheep, and zombie to zombie. Where do they meet?")
    hint_label = _("Show me, no stars") if board.hint_count else _("Hint")
    is_ready = len(board.witness_indices) >= puzzle.witness_size and not line
    controls = [
        ui.render_button("prove", _("Prove it"), partial(_check_witness, runner), icon="icon-eye", primary=is_ready),
        ui.render_button("hint", hint_label, partial(_take_hint, runner), icon="icon-hint", css=SECONDARY_CSS),
        render_link(runner, "puzzles"),
    ]
    return ui.Screen(speech, controls, scene, is_exercise=True, css="has-line-set")
