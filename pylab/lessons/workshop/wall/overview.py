"""The wall's pages of puzzle cards."""

from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _, ngettext
from pylab.lessons.workshop.puzzles import LOST_SHEEP, PAGES, PUZZLES, Puzzle
from pylab.lessons.workshop.state import Board, WorkshopRunner
from pylab.lessons.workshop.trainer import load_trainer
from pylab.lessons.workshop.wall.stars import MAX_STAR_COUNT
from pylab.lessons.workshop.widgets import render_card_thumbnail, render_link, render_links

_KIND_ICONS = {"nailed": "icon-hammer", "move": "icon-move", "proof": "icon-eye"}


def open_puzzle(runner: WorkshopRunner, puzzle: Puzzle) -> None:
    """Resume the attempt at `puzzle`. The current attempt is saved, and its undo history is dropped."""
    state = runner.state
    state.page_index = next(index for index, page in enumerate(PAGES) if puzzle in page.puzzles)
    if puzzle.kind == "crowded":
        return load_trainer(runner, puzzle, 1, None, "build")
    if puzzle.id != state.board_puzzle_id:
        state.saved_boards[state.board_puzzle_id] = state.board
        state.board_puzzle_id, state.board = puzzle.id, state.saved_boards.pop(puzzle.id, Board())
        runner.get_undo_history(runner.lesson.steps["fences"]).stack.entries.clear()
    return runner.go_to("fences")


def render_next_puzzle_button(runner: WorkshopRunner, start_index: int = 0, label: str = "") -> Node:
    """Lead to the first unsolved puzzle from `start_index` onwards, or else to one with a missing star."""
    get_stars = runner.state.get_stars
    candidates = [puzzle for puzzle in PUZZLES[start_index:] + PUZZLES[:start_index] if not all(get_stars(puzzle))]
    if not candidates:
        return render_link(runner, "make", primary=True)
    puzzle = min(candidates, key=lambda puzzle: any(get_stars(puzzle)))
    on_press = partial(open_puzzle, runner, puzzle)
    return ui.render_button("next", label or _(puzzle.name), on_press, icon="icon-next", primary=True)


def _render_card_label(puzzle: Puzzle, marks: Node) -> Node:
    icon = ui.render_sprite(_KIND_ICONS[puzzle.kind], "puzzle-kind") if puzzle.kind in _KIND_ICONS else None
    thumbnail = render_card_thumbnail(puzzle.dataset)
    return [thumbnail, icon, h.span(".puzzle-name")[_(puzzle.name)], h.span(".card-marks")[marks]]


def _render_card(runner: WorkshopRunner, puzzle: Puzzle) -> Node:
    stars = runner.state.get_stars(puzzle)
    marks = [ui.render_sprite("icon-star" if is_won else "icon-star-empty") for is_won in stars]
    marks.append(ui.render_hidden_text(ngettext("{n} star.", "{n} stars.", sum(stars))))
    label = _render_card_label(puzzle, marks)
    return ui.render_button(f"puzzle-{puzzle.id}", label, partial(open_puzzle, runner, puzzle), css="card puzzle-card")


def render_overview(runner: WorkshopRunner) -> ui.Screen:
    state, page = runner.state, PAGES[runner.state.page_index]
    cards = [_render_card(runner, puzzle) for puzzle in page.puzzles]
    if page is PAGES[-1]:
        label = _render_card_label(LOST_SHEEP, ui.render_sprite("icon-book", label=_("A story")))
        start_story = partial(runner.start_chapter, "stray")
        cards.append(ui.render_button("to-stray", label, start_story, css="card puzzle-card"))
    tabs = []
    for index, (title, _speech, icon, _puzzles) in enumerate(PAGES):
        select, is_open = partial(setattr, state, "page_index", index), index == state.page_index
        tabs.append(ui.render_button(f"page-{index}", _(title), select, icon=icon, pressed=is_open, css="tool"))
    next_button = render_next_puzzle_button(runner, PUZZLES.index(page.puzzles[0]))
    is_complete = state.star_count == MAX_STAR_COUNT
    speech = _("You won every star! Now can you stump me?") if is_complete else _(page.speech)
    total = _("{count} of {total} stars", count=state.star_count, total=MAX_STAR_COUNT)
    board = h.div(".puzzle-wall")[h.h2[ui.render_sprite("icon-star"), total], h.div(".puzzle-cards")[cards]]
    return ui.Screen(speech, [next_button, render_links(runner, "stump", "bench")], board=board, tools=tabs)
