"""The screen on which the player lays a puzzle's fences."""

from dataclasses import dataclass, replace
from functools import partial
from math import dist

from htpy import Node

from pylab import ui
from pylab.i18n import _, ngettext
from pylab.lab import DecisionBoundary, get_decision_boundaries
from pylab.lesson_framework.editors.dataset_editor import find_nearest_row
from pylab.lesson_framework.editors.line_set_editor import LineSetEditor, Status, build_line_scene
from pylab.lessons.workshop.puzzles import PUZZLES
from pylab.lessons.workshop.state import WorkshopRunner
from pylab.lessons.workshop.trainer import TRAINER_SLOT
from pylab.lessons.workshop.wall.proof import render_proof
from pylab.lessons.workshop.widgets import SECONDARY_CSS, render_link

RIVAL_SLOT = "rival"
_DRAG_THRESHOLD = 0.1
_EXAMPLE_STROKE = (0.5, 0.75), (0.5, 0.25)


@dataclass
class _MoveState:
    is_active: bool = False
    selected_index: int | None = None
    is_dragging: bool = False


def create_editor(runner: WorkshopRunner) -> LineSetEditor:
    state = runner.state
    return LineSetEditor(runner, state.board_dataset, state.board.lines, state.board_puzzle.fixed_lines)


def _handle_move(runner: WorkshopRunner, event: ui.PointerEvent) -> None:
    """Move one row, by a drag or by two taps. A row that was moved earlier returns to its position."""
    move, state, point = runner.get_transient_state(_MoveState), runner.state, (event.x, event.y)
    if move.selected_index is None:
        move.selected_index = find_nearest_row(state.board_dataset, point) if event.phase == "down" else None
        return
    distance = dist(state.board_dataset.rows[move.selected_index][:2], point)
    if not move.is_dragging and (event.phase == "down" or (event.phase == "move" and distance > _DRAG_THRESHOLD)):
        runner.get_undo_history().push()
        move.is_dragging = True
    if move.is_dragging:
        state.board.moved_index, state.board.moved_position = move.selected_index, point
        if event.phase == "up":
            vars(move).update(vars(_MoveState()))
            runner.session.effects.announce(_("Moved to the {region}.", region=ui.describe_region(*point)))


def _build_move_scene(runner: WorkshopRunner, editor: LineSetEditor) -> ui.Scene:
    dataset, index = runner.state.board_dataset, runner.get_transient_state(_MoveState).selected_index
    scene = build_line_scene(dataset, editor.network, runner.theme)
    scene.on_pointer, scene.describe_point = partial(_handle_move, runner), ui.describe_region
    if index is not None:
        scene.items.append(ui.build_ring((dataset.rows[index][0], dataset.rows[index][1]), ui.GOLD))
    return scene


def _get_hint_boundaries(runner: WorkshopRunner) -> list[DecisionBoundary]:
    """Return the boundaries of the Golem's run on the board's puzzle, if the player took that hint."""
    puzzle, run = runner.state.board_puzzle, runner.get_run(RIVAL_SLOT) if runner.state.board.is_assisted else None
    is_current = run and run.dataset == puzzle.solvable_dataset
    return get_decision_boundaries(run.get_network()) if run and is_current else []


def _describe_board(runner: WorkshopRunner, status: Status) -> str:
    puzzle, board = runner.state.board_puzzle, runner.state.board
    count, can_move = puzzle.par - len(puzzle.fixed_lines), puzzle.kind == "move" and board.moved_index is None
    if status == "solved":
        if runner.state.board_fence_count > puzzle.par and puzzle.kind != "proof":
            return ngettext("All safe! Can {n} fence do it?", "All safe! Can {n} fences do it?", puzzle.par)
        return _("All safe! Leave room, for new animals come at night.")
    if status == "inseparable":
        return _("My boss cannot add up these strings. Try them side by side, or as a pen.")
    if _get_hint_boundaries(runner):
        return _("The dots show my fences. Lay your strings along them.")
    if board.hint_count and can_move:
        return _("Who is far from its friends? Press Move, and take it home.")
    if board.hint_count:
        return ngettext(
            "Where is a long gap between sheep and zombies? Find {n}.",
            "Where are long gaps between sheep and zombies? Find {n}.",
            count,
        )
    if puzzle.kind == "proof" and status == "empty":
        return _("That proves it! Now save them all with more strings.")
    if can_move:
        return ngettext(
            "You may move one animal. Then {n} fence will do!",
            "You may move one animal. Then {n} fences will do!",
            count,
        )
    if puzzle.kind == "nailed":
        return ngettext(
            "Nailed fences stay put. Add only {n} string!", "Nailed fences stay put. Add only {n} strings!", count
        )
    return ngettext(
        "Drag to lay a string. Save them all with only {n} fence!",
        "Drag to lay strings. Save them all with only {n} fences!",
        count,
    )


def _render_primary_control(runner: WorkshopRunner, status: Status) -> Node:
    board = runner.state.board

    def start_test() -> None:
        runner.save_run(TRAINER_SLOT, None)  # The night step shows the board unless the trainer has a run.
        runner.go_to("night")

    def take_hint() -> None:
        if not board.hint_count:
            board.hint_count = 1
            return
        runner.get_undo_history().push()
        board.is_assisted = True
        runner.go_to("rival")

    if status == "solved":
        return ui.render_button("to-night", _("Night test"), start_test, icon="icon-moon", primary=True)
    label = _("Show me") if board.is_assisted else _("Show me, no stars")
    return ui.render_button("hint", label if board.hint_count else _("Hint"), take_hint, icon="icon-hint")


def render_board(runner: WorkshopRunner) -> ui.Screen:
    puzzle, board, move = runner.state.board_puzzle, runner.state.board, runner.get_transient_state(_MoveState)
    if puzzle.kind == "proof" and not board.is_proved:
        return render_proof(runner)
    editor, move_button = create_editor(runner), None
    status = editor.status
    if puzzle.kind == "move":
        css = f"{SECONDARY_CSS} highlighted" if board.moved_index is None and not move.is_active else SECONDARY_CSS
        toggle = partial(vars(move).update, vars(_MoveState(not move.is_active)))
        move_button = ui.render_button("move", _("Move"), toggle, icon="icon-move", pressed=move.is_active, css=css)
    controls = [_render_primary_control(runner, status), move_button, render_link(runner, "puzzles")]
    example_stroke = _EXAMPLE_STROKE if puzzle is PUZZLES[0] else None
    screen = editor.render(_describe_board(runner, status), controls, example_stroke)
    screen.is_exercise = status != "solved"
    if move.is_active:
        speech = _("Tap the animal to move.") if move.selected_index is None else _("Now tap where it should go.")
        return replace(screen, speech=speech, scene=_build_move_scene(runner, editor))
    nails = [ui.build_prop("icon-hammer", (line.x, line.y), 0.08) for line in puzzle.fixed_lines]
    hint_fences = [
        ui.build_fence(i, boundary, style="ghost") | {"key": f"ghost-{i}", "colour": ui.PAPER, "off_field": False}
        for i, boundary in enumerate(_get_hint_boundaries(runner))
    ]
    return screen.add_items(*nails, background=hint_fences)
